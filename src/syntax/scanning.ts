// Steps through text, for the extractors that read some of a file without a grammar. Each gives the offset to go on from.

const COMMENT_MARK = /\/\*|\*\//g;

/** Where a sticky pattern's match ends, or `from` without one. */
export function endOfMatch(pattern: RegExp, source: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(source) ? pattern.lastIndex : from;
}

/** Just after the next `closer`, or the end of the text without one. */
export function endAfter(closer: string, source: string, from: number): number {
  const at = source.indexOf(closer, from);
  return at < 0 ? source.length : at + closer.length;
}

/** For a block comment that starts at `from` and may hold others. Undefined if it never ends. */
export function endOfNestedComment(source: string, from: number): number | undefined {
  COMMENT_MARK.lastIndex = from;
  for (let depth = 0, mark; (mark = COMMENT_MARK.exec(source));)
    if ((depth += mark[0] === '/*' ? 1 : -1) === 0) return COMMENT_MARK.lastIndex;
  return undefined;
}
