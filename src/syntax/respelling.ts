// Reads valid syntax that a grammar lacks, by parsing a text of the same length that the grammar knows.
import type { Parse, SyntaxTree } from './tree.js';

/** Valid syntax that a grammar lacks, and text of the same length that it reads instead. */
export type Respelling = readonly [pattern: RegExp, replace: (match: string) => string];

/** Spaces for everything but line breaks. */
export const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** One plain name in place of anything. */
export const underscores = ({ length }: string): string => '_'.repeat(length);

/** Parses again with the respellings if there are errors. Names are still read from the real source. */
export function parseRespelled(source: string, parse: Parse, respellings: readonly Respelling[]): SyntaxTree {
  const tree = parse(source);
  if (tree.problems.length === 0) return tree;
  const respelled = respellings.reduce((text, [pattern, replace]) => text.replace(pattern, replace), source);
  if (respelled === source) return tree;
  const second = parse(respelled);
  return unreadLengthOf(second) < unreadLengthOf(tree) ? second : tree;
}

/** How much of the text the parser could not read. */
export const unreadLengthOf = ({ problems }: SyntaxTree): number =>
  problems.reduce((sum, { start, end }) => sum + 1 + end - start, 0);
