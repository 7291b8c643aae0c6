// The lore that the code tools show beside their answers.
import { printable } from '../../base/printable.js';
import { shorten } from '../../base/text.js';
import { lastName, splitId } from '../../lore/anchors/symbol-ids.js';
import type { AnchorState, LoreStatus, LoreType } from '../../lore/model.js';
import { mayHaveLore } from '../../lore/presence.js';
import type { Page } from '../paging.js';
import { section } from '../text.js';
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

/**
 * The lore that is anchored to these symbols and files, to what holds them, or to anything inside `opened`; nearest first.
 * Call it inside a question. It creates no database.
 */
export async function loreAbout(
  context: Pick<ToolContext, 'services' | 'warn'>,
  code: Code,
  ids: readonly string[],
  opened = ids,
): Promise<RelatedLore[]> {
  const { services } = context;
  const { roots } = code.workspace;
  if (!ids.length || !mayHaveLore(services.settings.dataDir, roots)) return [];
  const { concernsOf, readableRealms } = await import('../../lore/anchors/concerns.js');
  const realms = await readableRealms(await services.lore(), roots, (message) => context.warn(message));
  return concernsOf(realms, code, ids, opened).map(({ shown: { lore }, anchor, successors }) => ({
    id: lore.id,
    type: lore.type,
    content: shorten(lore.content, SHOWN_CHARS),
    why: lore.why && shorten(lore.why, SHOWN_CHARS / 2),
    status: lore.status === 'living' ? undefined : lore.status,
    symbol: anchor.symbol,
    line_number: lineOf(code, anchor.symbol),
    state: anchor.state,
    superseded_by: successors.length ? successors : undefined,
  }));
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
export function loreFields({ services }: Pick<ToolContext, 'services'>, page: Page, lore: readonly RelatedLore[]) {
  let room = Math.min(SIDE_LIST_CHARS, services.settings.maxOutput / 5);
  const shown = page.side(lore, (each) => each).filter((each) => (room -= JSON.stringify(each).length) >= 0);
  return { lore: shown, lore_total: lore.length };
}

export function loreSection({ lore, lore_total }: ReturnType<typeof loreFields>): string {
  const rest = lore_total - lore.length;
  const items = [...lore.map(relatedLoreText), ...(rest ? [`${rest} not shown: use search_lores with symbol`] : [])];
  return printable(section('lore', items));
}

/** What to know before trusting it. */
export const loreMarks = ({ type, status, state, superseded_by }: Partial<RelatedLore>): string =>
  [type, status, `anchor ${state}`, superseded_by && `superseded by ${superseded_by.join(', ')}`]
    .filter(Boolean)
    .join(', ');

export const loreWords = ({ content, why }: RelatedLore): string => (why ? `${content} Why: ${why}` : content);

const relatedLoreText = (lore: RelatedLore): string =>
  `${lore.id} on ${lore.symbol} (${loreMarks(lore)}): ${loreWords(lore).replace(/\s+/g, ' ')}`;
