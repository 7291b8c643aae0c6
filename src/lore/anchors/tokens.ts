// Reads a piece of code as the tokens that matter: no spacing, comments, docstrings or marks that formatters move.
// It needs no grammar, because stored text is a fragment and must compare the same in every later version.
import { SOURCE_KINDS } from '../../languages/index.js';
import type { DialectSyntax, FormattingSyntax } from '../../syntax/dialect.js';

const NEW_LINE = '\n';
const BLOCK_END = '\f';
const OPENERS = new Set('([{');
const CLOSERS = new Set(')]}');

const WORD = /[\p{ID_Continue}$]+/u;
const MARK = /=>|\+\+|--|\S/u;
const LINE_START = /\n[ \t]*/u;

type Syntax = Pick<DialectSyntax, 'lexical' | 'formatting'>;

function scannerFor({ lexical, formatting }: Syntax): RegExp {
  const kept = [...lexical.strings, ...(formatting.indentation ? [LINE_START] : []), WORD, MARK];
  return new RegExp([`(?<skipped>${lexical.comment.source})`, ...kept.map(({ source }) => source)].join('|'), 'gu');
}

/** For an anchor whose file is in no language that this version knows. */
const PLAIN_SCANNER = new RegExp(`${WORD.source}|${MARK.source}`, 'gu');
const SCANNERS = new Map<Syntax, RegExp>(SOURCE_KINDS.map(({ dialect }) => [dialect, scannerFor(dialect)]));

export const isWord = (token: string): boolean => /^[\p{ID_Continue}$]/u.test(token);
export const isString = (token: string): boolean => token.length > 1 && token.startsWith('"');

export function tokensOf(code: string, dialect: Syntax | undefined): string[] {
  const text = code.replaceAll('\r\n', '\n');
  if (!dialect) return scan(text, PLAIN_SCANNER);
  const scanner = SCANNERS.get(dialect) ?? scannerFor(dialect);
  const { formatting } = dialect;
  const { indentation, valueBraces, beforeUnion } = formatting;
  let tokens = indentation ? withBlocks(scan(`\n${text}`, scanner), indentation) : scan(text, scanner);
  if (valueBraces?.within.test(text)) tokens = withoutValueBraces(tokens, valueBraces.after);
  if (beforeUnion) tokens = withoutLeadingBars(tokens, beforeUnion);
  return withoutOptionalMarks(tokens, formatting);
}

function scan(text: string, pattern: RegExp): string[] {
  const tokens: string[] = [];
  for (const { 0: token, groups } of text.matchAll(pattern))
    if (groups?.skipped === undefined) tokens.push(inDoubleQuotes(token));
  return tokens;
}

function inDoubleQuotes(token: string): string {
  if (token.length < 2 || !/^['"]/.test(token)) return token;
  const width = /^('''|""")/.test(token) ? 3 : 1;
  return `"${token.slice(width, -width).replace(/\\(["'])|(\\[^])/g, '$1$2')}"`;
}

type Indentation = NonNullable<FormattingSyntax['indentation']>;

interface Line {
  indent: number;
  tokens: string[];
  /** Whether it has a colon outside brackets with more after it, as `if a: b` has. */
  continuesColon: boolean;
}

function logicalLines(tokens: readonly string[], { docPrefix }: Indentation): Line[] {
  const lines: Line[] = [];
  let depth = 0;
  for (const token of tokens) {
    const line = lines.at(-1);
    if (token.startsWith('\n')) {
      if (depth <= 0) lines.push({ indent: token.length, tokens: [], continuesColon: false });
    } else if (line) {
      line.continuesColon ||= depth === 0 && line.tokens.at(-1) === ':' && token !== '=';
      line.tokens.push(token);
      depth += Number(OPENERS.has(token)) - Number(CLOSERS.has(token));
    }
  }
  // A string that stands alone is documentation.
  return lines.filter(
    (line) => !line.tokens.every((token) => isString(token) || docPrefix.test(token)) || isName(line),
  );
}

const isName = ({ tokens }: Line) => tokens.length === 1 && !tokens.some(isString);

function withBlocks(tokens: readonly string[], indentation: Indentation): string[] {
  const indents: number[] = [];
  const parts = logicalLines(tokens, indentation).flatMap(({ indent, tokens: own, continuesColon }) => {
    const ends: string[] = [];
    for (; indents.length > 1 && indent < (indents.at(-1) ?? 0); indents.pop()) ends.push(BLOCK_END);
    if (indent > (indents.at(-1) ?? 0)) indents.push(indent);
    const isWholeBlock = continuesColon && indentation.blockKeywords.includes(own[0] ?? '');
    return [...ends, ...own, NEW_LINE, ...(isWholeBlock ? [BLOCK_END] : [])];
  });
  return [...parts, ...indents.slice(1).map(() => BLOCK_END)];
}

/** A union that is spread over lines starts with a bar. */
const withoutLeadingBars = (tokens: readonly string[], after: readonly string[]): string[] =>
  tokens.filter((token, i) => token !== '|' || !after.includes(tokens[i - 1] ?? ''));

/** Drops the braces of arms and closures, and all commas in braces, since an arm in braces needs none. */
function withoutValueBraces(tokens: readonly string[], after: readonly string[]): string[] {
  const open: { opener: string; isKept: boolean }[] = [];
  return tokens.filter((token, i) => {
    if (CLOSERS.has(token)) return open.pop()?.isKept ?? true;
    if (!OPENERS.has(token)) return token !== ',' || open.at(-1)?.opener !== '{';
    const isKept = token !== '{' || !after.includes(tokens[i - 1] ?? '');
    open.push({ opener: token, isKept });
    return isKept;
  });
}

/** Drops semicolons, trailing commas and the parentheses around a whole value or a lone parameter. */
function withoutOptionalMarks(tokens: readonly string[], formatting: FormattingSyntax): string[] {
  const { beforeValue, beforeList = [], beforeOperand = [], beforeLambda = [] } = formatting;
  const isIndented = formatting.indentation !== undefined;
  const dropped = new Set<number>();
  const open: { at: number; commas: number }[] = [];
  const leads = new Set(['=', '=>', ...beforeValue, ...beforeList]);
  tokens.forEach((token, i) => {
    const [before = '', after = ''] = [tokens[i - 1], tokens[i + 1]];
    const group = open.at(-1);
    if (token === ';' || token === NEW_LINE || (token === ',' && ['>', '{', ';'].includes(after))) dropped.add(i);
    else if (token === ',' && group) group.commas++;
    else if (OPENERS.has(token)) open.push({ at: i, commas: 0 });
    else if (CLOSERS.has(token) && group) {
      open.pop();
      const lead = tokens[group.at - 1] ?? '';
      const isCall = (isWord(lead) && !beforeOperand.includes(lead)) || CLOSERS.has(lead);
      const isTupleOfOne = isIndented && token === ')' && group.commas === 1 && !isCall;
      if (before === ',' && !isTupleOfOne) dropped.add(i - 1);
      if (token !== ')') return;
      const isValue = leads.has(lead) && !(lead === '=' && /^[=!<>]$/.test(tokens[group.at - 2] ?? ''));
      const isWhole =
        ['', ';', ',', ':', NEW_LINE].includes(after) || CLOSERS.has(after) || (!isIndented && isWord(after));
      const isLoneParameter =
        after === '=>' && i === group.at + 2 && (!isWord(lead) || beforeLambda.includes(lead) || !isCall);
      if (isLoneParameter || (isValue && isWhole && (!group.commas || beforeList.includes(lead))))
        dropped.add(group.at).add(i);
    }
  });
  return tokens.filter((_, i) => !dropped.has(i));
}
