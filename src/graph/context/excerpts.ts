// Chooses the lines of a capsule's target that fit a number of tokens.
import { largestFitting } from '../../base/fitting.js';
import { memoised } from '../../base/memo.js';
import { declarationsOf, isSymbol, type CodeNode } from '../nodes.js';
import { linesOf, type LineRange } from './node-lines.js';

/** Shown above the line that was asked about. */
const LINES_BEFORE = 10;
/** Shown at the start of a part that is skipped. */
const OPENING_LINES = 3;
/** Fewer lines are not worth a gap. */
const MIN_GAP_LINES = 6;

export interface ExcerptRange extends LineRange {
  target: CodeNode;
  /** The line that was asked about. */
  focus: number | undefined;
}

export interface Excerpt {
  runs: LineRange[];
  cost: number;
  linesLeft: number;
  has(line: number): boolean;
}

export function excerptRange(target: CodeNode, focus: number | undefined): ExcerptRange {
  const { first, last } = linesOf(target);
  if (isSymbol(target)) return { target, first, last, focus };
  return { target, first: Math.min(last, Math.max(1, (focus ?? 1) - LINES_BEFORE)), last, focus: undefined };
}

/** `tokensOf` gives the price of showing some runs of the target's lines. */
export function excerptsOf(range: ExcerptRange, tokensOf: (runs: readonly LineRange[]) => number) {
  const { first, last, focus } = range;

  /** Gives, for a number of tokens, the longest excerpt that skips the lines of `gap`. */
  const skipping = (gap?: LineRange) => {
    const skipped = gap ? gap.last - gap.first + 1 : 0;
    const ofLines = memoised((count: number): Excerpt => {
      const end = first + count - 1;
      const runs =
        gap && end >= gap.first
          ? [
              { first, last: gap.first - 1 },
              { first: gap.last + 1, last: end + skipped },
            ]
          : [{ first, last: end }];
      const has = (line: number) => runs.some((run) => holds(run, line));
      return { runs, cost: tokensOf(runs), linesLeft: last - end, has };
    });
    return (tokens: number) =>
      largestFitting(last - first + 1 - skipped, ofLines, ({ cost }) => cost <= tokens) ?? ofLines(0);
  };

  const fromStart = skipping();
  const docGap = worthSkipping(documentationOf(range));
  const withoutDoc = docGap && (focus === undefined || !holds(docGap, focus)) ? skipping(docGap) : fromStart;
  const focusGap = worthSkipping(beforeFocus(range));
  const fromFocus = focusGap ? skipping(focusGap) : withoutDoc;
  return {
    /** All but the long documentation, if that fits. */
    allCode(tokens: number): Excerpt | undefined {
      const excerpt = withoutDoc(tokens);
      return excerpt.has(last) ? excerpt : undefined;
    },
    /** As much as fits. Long documentation gives way first, then the code far above the line that was asked about. */
    within(tokens: number): Excerpt {
      const whole = fromStart(tokens);
      if (whole.linesLeft === 0) return whole;
      const code = withoutDoc(tokens);
      return focus === undefined || code.has(focus) ? code : fromFocus(tokens);
    },
  };
}

const holds = ({ first, last }: LineRange, line: number) => first <= line && line <= last;

const worthSkipping = (gap: LineRange | undefined) => (gap && gap.last - gap.first >= MIN_GAP_LINES ? gap : undefined);

/** The longest documentation among the overloads, without its opening and its closing line. */
function documentationOf(range: ExcerptRange): LineRange | undefined {
  const { target } = range;
  if (!isSymbol(target)) return undefined;
  const { facts } = target.file;
  return declarationsOf(target)
    .map(({ declaration: { docStart, docEnd } }) => ({
      first: facts.lineAt(docStart) + OPENING_LINES,
      last: facts.lineAt(Math.max(0, docEnd - 1)) - 1,
    }))
    .filter((doc) => holds(range, doc.first - 1) && holds(range, doc.last + 1))
    .sort((a, b) => b.last - b.first - (a.last - a.first))[0];
}

function beforeFocus({ target, first, focus }: ExcerptRange): LineRange | undefined {
  if (focus === undefined || !isSymbol(target)) return undefined;
  const signatureLine = target.startLine - first <= LINES_BEFORE ? Math.max(first, target.startLine) : first;
  return { first: signatureLine + OPENING_LINES, last: focus - LINES_BEFORE - 1 };
}
