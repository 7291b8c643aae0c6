// Gets a file ready for the parser, which then runs once. Comments, strings and hashes come from the file's own tokens,
// so they also cover what the parser was not given.
import { Conditionals } from '../../../../syntax/conditionals.js';
import { TokenHashes } from '../../../../syntax/token-hashes.js';
import { firstSpanFrom, type Parse, type Span, type SyntaxTree } from '../../../../syntax/tree.js';
import { withoutAttributes } from './attributes.js';
import { withoutRivalBranches } from './branches.js';
import { Draft } from './draft.js';
import { lex, type Directive, type Lexed, type Token } from './lexer.js';
import { hideMacroUses } from './macro-uses.js';
import { TokenList } from './token-list.js';
import { CPP_KEYWORDS, C_KEYWORDS } from './words.js';

export interface Preprocessed {
  source: string;
  isCpp: boolean;
  tree: SyntaxTree;
  tokens: readonly Token[];
  /** Without those of an include guard. */
  directives: readonly Directive[];
  guard: readonly Directive[];
  /** Without that of an include guard. */
  conditionals: Conditionals;
  draft: Draft;
}

/** The tree reader reports no more problems than this. */
const MAX_PROBLEMS = 100;

export function preprocess(source: string, parse: Parse, isCpp: boolean): Preprocessed {
  const lexed = lex(source, isCpp ? CPP_KEYWORDS : C_KEYWORDS);
  const guard = guardOf(lexed);
  const directives = lexed.directives.filter((directive) => !guard.includes(directive));
  const conditionals = new Conditionals(source.length);
  for (const directive of directives) conditionals.add(directive.keyword, directive);

  const draft = new Draft(source);
  for (const span of [...lexed.comments, ...lexed.directives]) draft.fill(span);
  const code = withoutRivalBranches(lexed.code, conditionals.groups, draft);
  hideMacroUses(new TokenList(withoutAttributes(new TokenList(code, isCpp), draft), isCpp), draft);

  const { root, problems } = parse(draft.toString().trimEnd());
  const last = problems[MAX_PROBLEMS - 1];
  if (last) last.end = source.length;
  const tree = { root, problems, comments: lexed.comments, ...describe(source, lexed.all) };
  return { source, isCpp, tree, tokens: lexed.all, directives, guard, conditionals, draft };
}

/** The `#ifndef A_H` and `#define A_H` that come before all code. */
function guardOf({ directives, code }: Lexed): Directive[] {
  const place = directives.findIndex(({ keyword }) => keyword !== 'pragma' && keyword !== 'include');
  const [test, definition] = [directives[place], directives[place + 1]];
  if (!test || definition?.keyword !== 'define' || firstSpanFrom(code, test.start) > 0) return [];
  const [name, value, ...rest] = definition.tokens;
  const condition = test.keyword + test.tokens.map(({ text }) => text.replace(/^[()]$/, '')).join('');
  const isTested = condition === `ifndef${name?.text}` || condition === `if!defined${name?.text}`;
  // `#ifndef SIZE`, `#define SIZE 1` and `#endif` only give a default.
  const isDefault =
    rest.length > 0 ||
    (value !== undefined &&
      directives[place + 2]?.keyword === 'endif' &&
      firstSpanFrom(code, directives[place + 2]?.start ?? 0) === 0);
  return isTested && !isDefault ? [test, definition] : [];
}

function describe(source: string, all: readonly Token[]): Pick<SyntaxTree, 'strings' | 'keywords' | 'tokens'> {
  const strings: Span[] = [];
  const keywords: number[] = [];
  const tokens = new TokenHashes();
  all.forEach((token, place) => {
    const { kind, text, start, end } = token;
    if (kind === 'string') strings.push(token);
    else if (kind === 'keyword' || text === 'override' || text === 'final' || isAttributeName(all, place))
      keywords.push(start);
    const isTrailingComma = text === ',' && all[place + 1]?.text === '}';
    if (!isTrailingComma) tokens.addToken(source, start, end, 0, true);
  });
  return { strings, keywords, tokens };
}

/** The `cleanup` of `__attribute__((cleanup(release)))`, but not its argument, nor a macro. */
function isAttributeName(all: readonly Token[], place: number): boolean {
  const token = all[place];
  if (token?.kind !== 'name' || !token.leads || /^[A-Z]/.test(token.text)) return false;
  return all[place - 1]?.text !== '(' || all[place - 2]?.kind !== 'name';
}
