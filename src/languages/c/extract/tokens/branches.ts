// The branches of an `#if` are read one after the other. Where that would be no valid code, as when each opens the same
// block, one branch stands for all, and of the others only the whole statements at their starts are parsed.
import type { Branches } from '../../../../syntax/conditionals.js';
import { firstSpanFrom } from '../../../../syntax/tree.js';
import type { Draft } from './draft.js';
import type { Token } from './lexer.js';
import { isCloser, isOpener } from './token-list.js';
import { looksLikeMacro } from './words.js';

interface Branch {
  tokens: Token[];
  /** How many brackets it leaves open, or closes beyond its own. */
  imbalance: number;
  /** How many of its tokens, from the first, make whole statements, declarations or items of a list. */
  wholeCount: number;
}

/** Conditionals inside this many others are left as they are, which keeps the work linear. */
const MAX_DEPTH = 16;

const BOUNDARIES = new Set(['', ';', '{', '}', ':', ',']);

/** The code without the parts of branches that cannot follow each other. */
export function withoutRivalBranches(code: Token[], groups: readonly Branches[], draft: Draft): Token[] {
  const hidden = new Set<Token>();
  for (const group of choicesAmong(groups).reverse()) {
    const before = firstSpanFrom(code, group[0]?.start ?? 0) - 1;
    const branches = group.map(({ start, end }) => {
      const tokens = code.slice(firstSpanFrom(code, start), firstSpanFrom(code, end));
      return branchOf(
        tokens.filter((token) => !hidden.has(token)),
        code[before]?.text === ',',
      );
    });
    const isAtBoundary = BOUNDARIES.has(code[before]?.text ?? '') || isMacroLine(code, before);
    for (const tokens of rivalsAmong(branches, isAtBoundary)) {
      for (const token of tokens) hidden.add(token);
      draft.hide(tokens);
    }
  }
  return hidden.size > 0 ? code.filter((token) => !hidden.has(token)) : code;
}

function choicesAmong(groups: readonly Branches[]): Branches[] {
  const openEnds: number[] = [];
  return groups.filter((group) => {
    if (group.length === 1) return false;
    while ((openEnds.at(-1) ?? Infinity) <= (group[0]?.start ?? 0)) openEnds.pop();
    return openEnds.push(group.at(-1)?.end ?? 0) <= MAX_DEPTH;
  });
}

function rivalsAmong(branches: readonly Branch[], isAtBoundary: boolean): Token[][] {
  const isWhole = ({ tokens, wholeCount }: Branch) => wholeCount === tokens.length;
  if (branches.every(isWhole) && isAtBoundary) return [];
  // Brackets that one branch leaves open are closed elsewhere. Among equals, the last is most often the usual case.
  const weightOf = (branch: Branch) =>
    branch.tokens.length === 0 ? -1 : 2 * Math.abs(branch.imbalance) + Number(!isWhole(branch));
  const kept = branches.reduce((best, branch) => (weightOf(branch) >= weightOf(best) ? branch : best));
  const endsAtBoundary = BOUNDARIES.has(kept.tokens.at(-1)?.text ?? '');
  const place = branches.indexOf(kept);
  return branches.flatMap((branch, i) =>
    i === place ? [] : [branch.tokens.slice((i < place ? isAtBoundary : endsAtBoundary) ? branch.wholeCount : 0)],
  );
}

function branchOf(tokens: Token[], isInList: boolean): Branch {
  let [depth, wholeCount] = [0, 0];
  let isCut = tokens[0]?.text === 'else';
  tokens.forEach(({ text }, at) => {
    if (isOpener(text)) depth++;
    else if (isCloser(text) && --depth < 0) isCut = true;
    if (depth !== 0 || isCut) return;
    const next = tokens[at + 1];
    const endsBlock = text === '}' && (!next || (next.startsLine && next.text !== 'else'));
    const endsBranch = !next && (text === ',' || text === ':' || isMacroLine(tokens, at));
    if (text === ';' || (isInList ? text === ',' : endsBlock) || endsBranch) wholeCount = at + 1;
  });
  return { tokens, imbalance: depth, wholeCount };
}

/** A macro call is looked for this many tokens back. */
const MAX_LINE_TOKENS = 60;

/** Whether the line that ends at a place holds only a macro, which needs no `;`. A test's head is none. */
function isMacroLine(tokens: readonly Token[], last: number): boolean {
  let first = last;
  while (first > 0 && last - first < MAX_LINE_TOKENS && !tokens[first]?.startsLine) first--;
  const name = tokens[first]?.text ?? '';
  const isCall = tokens[first + 1]?.text === '(' && tokens[last]?.text === ')';
  return looksLikeMacro(name) && !name.includes('TEST') && (first === last || isCall);
}
