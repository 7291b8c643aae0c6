import { groupBy } from '../../base/collections.js';
import { printable } from '../../base/printable.js';
import { LORE_TYPES, type Relation } from '../model.js';
import type { Export } from './export.js';

/** Whatever users wrote shows as they wrote it, and never as markup. */
const escaped = (text: string) =>
  printable(text)
    .replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replace(/^([ \t]*)([#+=-])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])/gm, '$1\\$2');

const inline = (text: string) => escaped(text.replace(/\s+/g, ' '));
const paragraphs = (text: string) => escaped(text.trim()).replace(/(?<=\S)\r?\n(?=\S)/g, '  \n');

/** For people to read. It cannot be imported. */
export function markdownOf({ exported_at, realms, lores, relations }: Export): string {
  const outgoing = groupBy(relations, ({ from_lore_id }) => from_lore_id);
  const groups = groupBy(lores, ({ realm_id, type }) => `${realm_id} ${type}`);
  const blocks = realms.flatMap((realm) => [
    `# Lore of ${inline(realm.name)}`,
    `Exported ${exported_at}.`,
    ...LORE_TYPES.flatMap((type) => {
      const group = groups.get(`${realm.id} ${type}`);
      return group ? [`## ${type}`, ...group.flatMap((lore) => blocksOf(lore, outgoing.get(lore.id) ?? []))] : [];
    }),
  ]);
  return `${blocks.join('\n\n')}\n`;
}

function blocksOf(lore: Export['lores'][number], relations: readonly Relation[]): string[] {
  const facts = {
    Status: [`${lore.status}, confidence ${lore.confidence}`],
    Sigils: lore.sigils,
    Provinces: lore.provinces,
    Code: lore.anchors.map(({ symbol }) => symbol),
    Relations: relations.map(({ type, to_lore_id }) => `${type} ${to_lore_id}`),
    Updated: [lore.updated_at],
  };
  return [
    `### ${inline(lore.id)}`,
    paragraphs(lore.content),
    ...(lore.why ? [`**Why:** ${paragraphs(lore.why)}`] : []),
    ...(lore.other_versions ?? []).map(({ content }) => `**Another version:** ${paragraphs(content)}`),
    Object.entries(facts)
      .flatMap(([name, values]) => (values.length ? `- ${name}: ${inline(values.join(', '))}` : []))
      .join('\n'),
  ];
}
