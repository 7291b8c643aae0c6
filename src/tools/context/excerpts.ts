// Chooses the lines of a capsule's target that fit a number of tokens.
import { estimateTokens } from '../../graph/context/tokens.js';
import { declarationsOf, fileOf, isSymbol, type CodeNode } from '../../graph/nodes.js';
import type { View } from '../../workspace/view.js';
import { largestFitting, remembering } from '../paging.js';
import type { LineRange } from '../source.js';
import { itemOf, sourceText, type Item } from './capsule-items.js';
import { linesOf } from './target.js';

/** Shown above the line that was asked about. */
const LINES_BEFORE = 10;
/** Shown of what is otherwise passed over. */
const OPENING_LINES = 3;
/** Fewer lines are not worth a gap. */
const MIN_GAP_LINES = 6;

export interface ExcerptRange extends LineRange {
  target: CodeNode;
  /** The line that was asked about. */
  focus: number | undefined;
}

export interface Excerpt {
  /** Each a run of exact lines. */
  parts: Item[];
  cost: number;
  linesLeft: number;
  has(line: number): boolean;
}

export function excerptRange(target: CodeNode, focus: number | undefined): ExcerptRange {
  const { first, last } = linesOf(target);
  if (isSymbol(target)) return { target, first, last, focus };
  return { target, first: Math.min(last, Math.max(1, (focus ?? 1) - LINES_BEFORE)), last, focus: undefined };
}

export function excerptsOf(view: View, range: ExcerptRange) {
  const { target, first, last, focus } = range;
  const { path, facts } = fileOf(target);
  const source = view.sourceOf(path);
  const startOf = (line: number) => facts.lineStarts[line - 1] ?? source.length;
  const part = (run: LineRange): Item => ({
    ...itemOf(target, source.slice(startOf(run.first), startOf(run.last + 1))),
    line_number: run.first,
    end_line: last,
    next_line: run.last < last ? run.last + 1 : undefined,
  });

  /** Gives the longest excerpt that passes over a gap and keeps to some tokens. */
  const passing = (gap?: LineRange) => {
    const passed = gap ? gap.last - gap.first + 1 : 0;
    const ofLines = remembering((count: number): Excerpt => {
      const end = first + count - 1;
      const runs =
        gap && end >= gap.first
          ? [
              { first, last: gap.first - 1 },
              { first: gap.last + 1, last: end + passed },
            ]
          : [{ first, last: end }];
      const parts = runs.map(part);
      const has = (line: number) => runs.some((run) => holds(run, line));
      return { parts, cost: estimateTokens(sourceText(parts)) + 1, linesLeft: last - end, has };
    });
    return (tokens: number) =>
      largestFitting(last - first + 1 - passed, ofLines, ({ cost }) => cost <= tokens) ?? ofLines(0);
  };

  const fromStart = passing();
  const docGap = worthPassing(documentationOf(range));
  const withoutDoc = docGap && (focus === undefined || !holds(docGap, focus)) ? passing(docGap) : fromStart;
  const focusGap = worthPassing(beforeFocus(range));
  const fromFocus = focusGap ? passing(focusGap) : withoutDoc;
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

const worthPassing = (gap: LineRange | undefined) => (gap && gap.last - gap.first >= MIN_GAP_LINES ? gap : undefined);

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
