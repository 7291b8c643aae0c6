// The lore that the code tools show beside their answers.
import { printable } from '../../facts/printable.js';
import { lastName, splitId } from '../../lore/anchors/symbol-ids.js';
import type { AnchorState, LoreStatus, LoreType } from '../../lore/model.js';
import { mayHaveLore } from '../../lore/presence.js';
import type { Page } from '../paging.js';
import { clip, lines, section } from '../text.js';
import type { Code, ToolContext } from '../tool.js';

const SHOWN_CHARS = 600;
const SIDE_LIST_CHARS = 2400;

export interface RelatedLore {
  id: string;
  type: LoreType;
  content: string;
  why: string | undefined;
  /** Left out for `living`. */
  status: LoreStatus | undefined;
  /** What it is anchored to. */
  symbol: string;
  line_number: number;
  state: AnchorState;
  superseded_by: string[] | undefined;
}

export interface LoreAbout {
  items: RelatedLore[];
  /** Why some may be missing. */
  notice?: string | undefined;
}

/**
 * The lore anchored at or around these symbols and files, or inside the `opened`, nearest first.
 * Call it inside a question. It creates no database.
 */
export async function loreAbout(
  { services }: Pick<ToolContext, 'services'>,
  code: Code,
  ids: readonly string[],
  opened = ids,
): Promise<LoreAbout> {
  const { roots } = code.workspace;
  if (!ids.length || !mayHaveLore(services.settings.dataDir, roots)) return { items: [] };
  const { concernsOf, readableRealms } = await import('../../lore/anchors/concerns.js');
  const { realms, notice } = await readableRealms(await services.lore(), roots);
  const items = concernsOf(realms, code, ids, opened).map(({ shown: { lore }, anchor, successors }) => ({
    id: lore.id,
    type: lore.type,
    content: clip(lore.content, SHOWN_CHARS),
    why: lore.why && clip(lore.why, SHOWN_CHARS / 2),
    status: lore.status === 'living' ? undefined : lore.status,
    symbol: anchor.symbol,
    line_number: lineOf(code, anchor.symbol),
    state: anchor.state,
    superseded_by: successors.length ? successors : undefined,
  }));
  return { items, notice: notice && clip(notice, SHOWN_CHARS) };
}

function lineOf({ resolver }: Code, id: string): number {
  const { path, name } = splitId(id);
  return (
    resolver
      .file(path)
      ?.named(lastName(name))
      .find((symbol) => symbol.id === id)?.startLine ?? 1
  );
}

/** The fields for an answer: as much of the lore as a fifth of the budget holds, and how much there is. */
export function loreFields({ services }: Pick<ToolContext, 'services'>, page: Page, { items, notice }: LoreAbout) {
  let room = Math.min(SIDE_LIST_CHARS, services.settings.maxOutput / 5);
  const shown = page.side(items, (each) => each).filter((each) => (room -= JSON.stringify(each).length) >= 0);
  return { lore: shown, lore_total: items.length, lore_notice: notice };
}

export function loreSection({ lore, lore_total, lore_notice }: ReturnType<typeof loreFields>): string {
  const rest = lore_total - lore.length;
  const items = [...lore.map(relatedLoreText), ...(rest ? [`${rest} not shown: use search_lores with symbol`] : [])];
  return printable(lines(section('lore', items), lore_notice));
}

/** What to know before trusting it. */
export const loreMarks = ({ type, status, state, superseded_by }: Partial<RelatedLore>): string =>
  [type, status, `anchor ${state}`, superseded_by && `superseded by ${superseded_by.join(', ')}`]
    .filter(Boolean)
    .join(', ');

export const loreWords = ({ content, why }: RelatedLore): string => (why ? `${content} Why: ${why}` : content);

const relatedLoreText = (lore: RelatedLore): string =>
  `${lore.id} on ${lore.symbol} (${loreMarks(lore)}): ${loreWords(lore).replace(/\s+/g, ' ')}`;
