// Reads valid syntax that a grammar lacks, by parsing a text of the same length that the grammar knows.
// Offsets stay as they are, and names are read from the real source.
import type { Parse, SyntaxNode, SyntaxTree } from './tree.js';

export type Respelling = readonly [
  pattern: RegExp,
  /** Gives a text as long as `text`. */
  replace: (text: string, match: RegExpExecArray, parse: Parse) => string,
  /** The types of the tokens in which alone it is wanted, if the pattern cannot tell. */
  onlyInside?: ReadonlySet<string>,
];

/** How deep the brackets that `bracketPattern` matches may nest. */
const MAX_BRACKET_DEPTH = 8;

/** Spaces for everything but line breaks. */
export const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** Spaces for line breaks too. */
export const spaces = ({ length }: string): string => ' '.repeat(length);

/** One plain name in place of anything. */
export const underscores = ({ length }: string): string => '_'.repeat(length);

/** A name in place of a keyword. */
export const asName = (keyword: string): string => keyword.toUpperCase();

/** The source of a pattern for a pair of brackets and its content. Brackets in `skipped` do not count. */
export function bracketPattern(pair: '()' | '[]' | '<>', skipped = /(?!)/): string {
  const [open, close] = [...pair].map((bracket) => `\\${bracket}`);
  // Text that starts like `skipped` is never read in two ways, so a failure takes linear time.
  const plain = `${skipped.source}|(?!${skipped.source})[^${open}${close}]`;
  let pattern = `${open}(?:${plain})*${close}`;
  for (let depth = 1; depth < MAX_BRACKET_DEPTH; depth++) pattern = `${open}(?:${plain}|${pattern})*${close}`;
  return pattern;
}

/** Parses again with the respellings if there are errors, and keeps the tree that reads the most. */
export function parseRespelled(source: string, parse: Parse, respellings: readonly Respelling[]): SyntaxTree {
  const plain = parse(source);
  if (plain.problems.length === 0) return plain;
  const all = respell(source, parse, respellings);
  if (all.used.length === 0) return plain;
  let { used } = all;
  let tree = parse(all.text, 0, source);
  // A pattern may also match code that was fine, and break it.
  for (const suspect of all.used) {
    if (tree.problems.length === 0 || used.length === 1) break;
    const fewer = respell(
      source,
      parse,
      used.filter((respelling) => respelling !== suspect),
    );
    const other = parse(fewer.text, 0, source);
    if (unreadLengthOf(other) < unreadLengthOf(tree)) [tree, used] = [other, fewer.used];
  }
  return unreadLengthOf(tree) < unreadLengthOf(plain) ? tree : plain;
}

/** How much of the text the parser could not read. */
export const unreadLengthOf = ({ problems }: SyntaxTree): number =>
  problems.reduce((sum, { start, end }) => sum + 1 + end - start, 0);

function respell(
  source: string,
  parse: Parse,
  respellings: readonly Respelling[],
): { text: string; used: Respelling[] } {
  let text = source;
  const used: Respelling[] = [];
  for (const respelling of respellings) {
    const [pattern, replace, onlyInside] = respelling;
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) continue;
    const before = text;
    const replaced = (wanted: RegExpExecArray[]) =>
      replaceMatches(before, wanted, (match) => replace(match[0], match, parse));
    text = replaced(matches);
    if (onlyInside) {
      const { root } = parse(text);
      text = replaced(matches.filter(({ index }) => onlyInside.has(tokenAt(root, index).type)));
    }
    if (text !== before) used.push(respelling);
  }
  return { text, used };
}

function replaceMatches(text: string, matches: RegExpExecArray[], replace: (match: RegExpExecArray) => string): string {
  let result = '';
  for (const match of matches) result += text.slice(result.length, match.index) + replace(match);
  return result + text.slice(result.length);
}

/** The innermost node around an offset. */
function tokenAt(root: SyntaxNode, offset: number): SyntaxNode {
  for (let node = root; ;) {
    const { children } = node;
    let low = 0;
    for (let high = children.length; low < high;) {
      const middle = (low + high) >>> 1;
      if ((children[middle]?.end ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    const child = children[low];
    if (!child || child.start > offset) return node;
    node = child;
  }
}
