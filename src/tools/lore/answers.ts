// Fits lore into an answer's budget.
import { largestFitting } from '../../base/fitting.js';
import { shorten } from '../../base/text.js';
import type { ShownLore } from '../../lore/realm-lore.js';
import type { Found } from '../../lore/search/search.js';
import type { LoreService, LoreView } from '../../lore/service.js';
import { USUAL_CHARS, paged, type PageRequest } from '../paging.js';
import type { ToolContext } from '../tool.js';

/** The least that a lore's entry can take, which bounds how many a page can hold. */
const MIN_ENTRY_CHARS = 30;
const NEAREST_CHARS = 400;

export interface LoreAnswer extends LoreView {
  /** Set when it was cut to fit. An export has all of it. */
  truncated?: true | undefined;
  /** For `get_lore`, to go on through `content` and `why`. */
  next_offset?: number | undefined;
}

/** One lore, cut to the budget if need be. `offset` skips that much of its texts. */
export const oneLore = (context: ToolContext, view: LoreView, offset = 0): { lore: LoreAnswer } => ({
  lore: fitted(view, (lore) => context.fits({ lore }), offset),
});

export async function pageOfLore(
  context: ToolContext,
  service: LoreService,
  { items, scores, mode, ...found }: Pick<Found<ShownLore>, 'items'> & Partial<Found<ShownLore>>,
  request: PageRequest,
) {
  const { offset = 0, limit = request.defaultLimit } = request;
  const size = Math.min(limit, Math.ceil(context.services.settings.maxOutput / MIN_ENTRY_CHARS));
  const shown = items.slice(offset, offset + size);
  const views = new Map((await service.views(shown, scores)).map((view, i) => [shown[i], view]));
  const how = { mode, notice: found.notice };
  const paging = { count: 1, total: items.length, next_offset: items.length };
  const alone = (view: LoreView) => fitted(view, (each) => context.fits({ ...how, lores: [each], ...paging }));
  const answer = paged(context, { ...request, limit: request.limit && size }, (page) => ({
    ...how,
    lores: page
      .list(items, (item) => views.get(item))
      .flatMap((view) => (view ? (page.tight ? alone(view) : view) : [])),
  }));
  if (!found.nearest) return answer;
  const nearest = (await service.views(found.nearest, scores)).map(shortened);
  const withNearest = (count: number) => ({ ...answer, nearest: nearest.slice(0, count) });
  return largestFitting(nearest.length, withNearest, (each) => context.fits(each, USUAL_CHARS)) ?? withNearest(0);
}

function shortened(view: LoreView): LoreAnswer {
  const [content, why] = [shorten(view.content, NEAREST_CHARS), view.why && shorten(view.why, NEAREST_CHARS)];
  return content === view.content && why === view.why ? view : { ...view, content, why, truncated: true };
}

/** As much of a lore as fits. A write must never look as if it failed because its answer is long. */
function fitted(view: LoreView, fits: (view: LoreAnswer) => boolean, offset = 0): LoreAnswer {
  const left = Math.max(view.content.length, view.why?.length ?? 0) - offset;
  const whole = { ...view, content: view.content.slice(offset), why: view.why?.slice(offset) };
  if (fits(whole)) return whole;
  const cut = (from: LoreView) => (chars: number) => ({
    ...from,
    content: from.content.slice(0, chars),
    why: from.why?.slice(0, chars),
    other_versions: undefined,
    truncated: true as const,
    next_offset: chars < left ? offset + chars : undefined,
  });
  const bare = { ...whole, origin: undefined, sigils: [], provinces: [], anchors: [], superseded_by: undefined };
  const most = Math.max(1, left);
  return largestFitting(most, cut(whole), fits) ?? largestFitting(most, cut(bare), fits) ?? cut(bare)(1);
}
