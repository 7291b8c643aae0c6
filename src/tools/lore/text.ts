// The text forms of the lore tools. Anyone who can commit can write a lore, so its control characters are escaped.
import { printable } from '../../base/printable.js';
import { shorten } from '../../base/text.js';
import type { RelationKey } from '../../lore/model.js';
import { lines, moreText, plural } from '../text.js';
import type { LoreAnswer } from './answers.js';

const indented = (text: string) => text.replaceAll('\r\n', '\n').replace(/(?<=^|\n)/g, '  ');

function loreText(lore: LoreAnswer): string {
  const facts = [
    lore.type,
    lore.status,
    lore.not_in_checkout && 'no file in this checkout',
    `confidence ${lore.confidence}`,
    lore.score !== undefined && `score ${lore.score}`,
    lore.superseded_by && `superseded by ${lore.superseded_by.join(', ')}`,
  ];
  const body = lines(
    lore.content,
    lore.why && `why: ${lore.why}`,
    lore.sigils.length && `sigils: ${lore.sigils.join(', ')}`,
    lore.provinces.length && `provinces: ${lore.provinces.join(', ')}`,
    lore.anchors.map(({ symbol, state }) => `anchor: ${symbol} (${state})`),
    lore.other_versions?.map(({ content, why }) => `another version: ${content}${why ? ` Why: ${why}` : ''}`),
    lore.next_offset && `Cut short: pass offset ${lore.next_offset} to get_lore.`,
  );
  return printable(`${shorten(lore.id, 200)} (${facts.filter(Boolean).join(', ')})\n${indented(body)}`);
}

export const oneLoreText = ({ lore }: { lore: LoreAnswer }): string => loreText(lore);

export const loreListText = (answer: {
  lores: readonly LoreAnswer[];
  nearest?: readonly LoreAnswer[] | undefined;
  total: number;
  notice?: string | undefined;
  next_offset?: number | undefined;
}): string =>
  lines(
    answer.notice && printable(answer.notice),
    answer.lores.length < answer.total
      ? `${answer.lores.length} of ${plural(answer.total, 'lore')}`
      : plural(answer.total, 'lore'),
    answer.lores.map(loreText),
    answer.nearest?.length && 'None has that very text. The nearest:',
    answer.nearest?.map(loreText),
    moreText(answer),
  );

export const relationText = ({ from_lore_id, type, to_lore_id }: RelationKey): string =>
  printable(`${from_lore_id} ${type} ${to_lore_id}`);
