import { z } from 'zod';
import { largestFitting } from '../base/fitting.js';
import type { ToolContext } from './tool.js';

/** Some hosts put anything longer in a file instead of showing it to the model. */
export const USUAL_CHARS = 8000;
const SIDE_LIST_ITEMS = 10;

/** `limit` shows its default without taking it, so that `paged` can tell when a caller asked for one. */
export const pageArguments = (defaultLimit: number) => ({
  limit: z.int().min(1).optional().meta({ default: defaultLimit }),
  offset: z.int().min(0).optional().describe('From next_offset'),
});

export interface PageRequest {
  limit?: number | undefined;
  offset?: number | undefined;
  defaultLimit: number;
}

/** `count` and `total` describe the first list. */
export interface Paged {
  count: number;
  total: number;
  next_offset?: number | undefined;
}

export interface Page {
  /** This page's part of a list. The offset counts across the lists in the order of these calls. */
  list<T, Shown>(items: readonly T[], show: (item: T) => Shown): Shown[];
  /** The start of a list that is not paged, on the first page only. Give its length as a `*_total`. */
  side<T, Shown>(items: readonly T[], show: (item: T) => Shown, cap?: number): Shown[];
  /** How many entries the page has room for. */
  readonly size: number;
  /** Set when not even one entry fits: leave out what you can. */
  readonly tight: boolean;
}

/** Builds the largest page that keeps to the limit and the budget. `build` is tried with several sizes. */
export function paged<Answer extends object>(
  context: Pick<ToolContext, 'fits'>,
  request: PageRequest,
  build: (page: Page) => Answer,
): Answer & Paged {
  const { limit = request.defaultLimit, offset = 0 } = request;
  const chars = request.limit === undefined ? USUAL_CHARS : Infinity;
  const ofSize = (size: number) => buildPage(offset, size, false, build);
  const answer = largestFitting(limit, ofSize, (page) => context.fits(page, chars));
  if (answer) return answer;
  const single = ofSize(1);
  return context.fits(single) ? single : buildPage(offset, 1, true, build);
}

function buildPage<Answer>(
  offset: number,
  size: number,
  tight: boolean,
  build: (page: Page) => Answer,
): Answer & Paged {
  let first: Paged | undefined;
  let passed = 0;
  const answer = build({
    size,
    tight,
    list(items, show) {
      const shown = items.slice(Math.max(0, offset - passed), Math.max(0, offset + size - passed));
      first ??= { count: shown.length, total: items.length };
      passed += items.length;
      return shown.map((item) => show(item));
    },
    side: (items, show, cap = SIDE_LIST_ITEMS) =>
      offset || tight ? [] : items.slice(0, cap).map((item) => show(item)),
  });
  return { ...answer, count: 0, total: 0, ...first, next_offset: offset + size < passed ? offset + size : undefined };
}
