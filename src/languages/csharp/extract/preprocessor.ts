// A directive may cut code anywhere, and the grammar knows only a few such places. So the directives are blanked and
// all branches are read one after the other. Where that is no valid code, the later ones are parsed separately.
import { Conditionals, type Branches } from '../../../syntax/conditionals.js';
import { blank, parseRespelled, unreadLengthOf } from '../../../syntax/respelling.js';
import type { Parse, Span, SyntaxNode, SyntaxTree } from '../../../syntax/tree.js';
import { RESPELLINGS } from './respellings.js';

const DIRECTIVE =
  /^[ \t]*#(?:[:!]|[ \t]*(if|elif|else|endif|region|endregion|define|undef|pragma|nullable|line|error|warning)\b).*/gm;
/** Such a line is the end of a comment or string that only looks like a directive. */
const CLOSES_TEXT = /^(?!.*\/\*).*\*\/|"[;,)]+\s*$/;
/** Each further branch costs a parse of the whole file. */
const MAX_BRANCHES = 6;
const NAMED_MEMBERS = new Set(['method_declaration', 'constructor_declaration', 'property_declaration']);

/** Code that the main tree lacks, from a parse with `branch` in place of the first one. It may reach beyond that. */
export interface Alternative {
  node: SyntaxNode;
  branch: Span;
  isMember: boolean;
}

export interface Preprocessed {
  /** The source without its directives. */
  text: string;
  source: string;
  directives: Span[];
  tree: SyntaxTree;
  conditionals: Conditionals;
  /** In source order. */
  alternatives: Alternative[];
}

export function preprocess(source: string, parseText: Parse): Preprocessed {
  const parse = (code: string) => parseRespelled(code, parseText, RESPELLINGS);
  const { text, conditionals, directives } = withoutDirectives(source);
  const choices = conditionals.groups.filter((group) => group.length > 1);
  let tree = parse(text);
  let exclusive: Branches[] = [];
  if (tree.problems.length > 0) {
    const offending = choices.filter((group) => !group.every((branch) => standsAlone(text, branch)));
    for (const attempt of offending.length < choices.length ? [offending, choices] : [choices]) {
      if (attempt.length === 0 || tree.problems.length === 0) continue;
      const next = parse(withBranch(text, attempt, 0));
      if (unreadLengthOf(next) < unreadLengthOf(tree)) [tree, exclusive] = [next, attempt];
    }
  }
  const alternatives: Alternative[] = [];
  for (let place = 1; place < MAX_BRANCHES; place++) {
    const branches = exclusive.flatMap((group) => group[place] ?? []);
    if (branches.length === 0) break;
    collectAlternatives(parse(withBranch(text, exclusive, place)).root, branches, alternatives);
  }
  alternatives.sort((a, b) => a.branch.start - b.branch.start);
  return { text, source, directives, tree, conditionals, alternatives };
}

function withoutDirectives(source: string): { text: string; conditionals: Conditionals; directives: Span[] } {
  const directives: Span[] = [];
  const conditionals = new Conditionals(source.length);
  const text = source.replace(DIRECTIVE, (line: string, keyword: string | undefined, at: number) => {
    if (CLOSES_TEXT.test(line)) return line;
    const directive = { start: at, end: at + line.length };
    directives.push(directive);
    conditionals.add(keyword ?? '', directive);
    return blank(line);
  });
  return { text, conditionals, directives };
}

/** Whether the branch looks like whole statements or members, so that another may follow it. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const code = text
    .slice(start, end)
    .replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'/g, '')
    .trim();
  const count = (bracket: string) => code.split(bracket).length;
  const isWhole = code === '' || (/^(?!(?:else|catch|finally)\b)[\w[@~(]/.test(code) && /[;}\]]$/.test(code));
  return isWhole && count('{') === count('}') && count('(') === count(')');
}

/** The text with only the branch at `place` of each group, or its first if it has no such branch. */
function withBranch(text: string, groups: Branches[], place: number): string {
  const hidden = groups.flatMap((group) => group.filter((branch) => branch !== (group[place] ?? group[0])));
  let result = '';
  for (const { start, end } of hidden.sort((a, b) => a.start - b.start)) {
    if (start >= result.length) result += text.slice(result.length, start) + blank(text.slice(start, end));
  }
  return result + text.slice(result.length);
}

/** Finds the outermost members, statements and calls that the branches hold or name. */
function collectAlternatives(parent: SyntaxNode, candidates: Span[], found: Alternative[]): void {
  for (const node of parent.children) {
    const branches = candidates.filter(({ start, end }) => start < node.end && node.start < end);
    if (branches.length === 0) continue;
    const holding = (at: number | undefined) =>
      at === undefined ? undefined : branches.find(({ start, end }) => start <= at && at <= end);
    const whole = branches.find(({ start, end }) => start <= node.start && node.end <= end);
    const isMember = ['declaration_list', 'compilation_unit', 'enum_member_declaration_list'].includes(parent.type);
    let branch: Span | undefined;
    if (isMember) branch = whole ?? (NAMED_MEMBERS.has(node.type) ? holding(node.child('name')?.end) : undefined);
    else if (node.type === 'invocation_expression') branch = holding(node.child('function')?.end);
    else if (node.type === 'object_creation_expression') branch = holding(node.child('type')?.end);
    else if (/_(?:statement|expression)$|^block$/.test(node.type)) branch = whole;
    if (branch) found.push({ node, branch, isMember });
    else collectAlternatives(node, branches, found);
  }
}
