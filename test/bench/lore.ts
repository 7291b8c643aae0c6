// Search times over stdio with 10,000 lores, all embedded by the bundled model: npm run bench:lore [COUNT]
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLore } from '../../src/lore/editing.js';
import { KnowledgeBase } from '../../src/lore/knowledge-base.js';
import { RealmFinder } from '../../src/lore/realms/finder.js';
import { realPathOf } from '../../src/workspace/disk/roots.js';
import { median, printTable, quantile, scratch, serve } from './harness.js';

const count = Number(process.argv[2] ?? 10_000);
const { calibration, evaluation } = JSON.parse(
  readFileSync(new URL('../fixtures/lore/paraphrases.json', import.meta.url), 'utf8'),
);
const items = [...calibration, ...evaluation];
const home = realPathOf(scratch());
const root = join(home, 'project');
mkdirSync(root);
writeFileSync(join(root, 'a.ts'), 'export function run() {}\n');

const base = new KnowledgeBase({ dataDir: join(home, 'data') });
const store = await base.store();
const realm = await new RealmFinder(base, store, () => [root], console.warn).toWrite(undefined);
await store.database.write(() => {
  for (let i = 0; i < count; i++) {
    const [item, other] = [items[i % items.length], items[Math.floor(i / items.length) % items.length]];
    createLore(realm, {
      content: `${item.lore} (ticket ${i})`,
      why: other.restated,
      type: 'wisdom',
      sigils: [`team${i % 20}`],
    });
  }
});
const embeddingStart = performance.now();
await base.vectors.rebuild(store, realm.reread().all());
console.log(`Embedded ${count} lores in ${Math.round((performance.now() - embeddingStart) / 1000)} s.`);
await base.close();

const server = await serve(root, { home });
await server.ready();
const longWords = ({ lore }) => lore.match(/\w{5,}/g) ?? [lore];
const searches = [
  ['literal, a word', 'literal', 10, items.map((item) => longWords(item)[0])],
  [
    'literal, wildcards',
    'literal',
    10,
    items.map((item) =>
      longWords(item)
        .slice(0, 2)
        .join('*')
        .replace(/[aeiou]/, '?'),
    ),
  ],
  ['hybrid', 'hybrid', 150, items.map(({ query }) => query)],
  ['semantic', 'semantic', undefined, items.map(({ query }) => query)],
] as const;
const rows = [];
for (const [search, mode, target, queries] of searches) {
  const first = await server.timed('search_lores', { query: 'warm up', mode });
  const times = [];
  for (const query of queries) {
    const { ms, data } = await server.timed('search_lores', { query, mode });
    if (data.mode !== mode) throw new Error(data.notice);
    times.push(ms);
  }
  rows.push({ search, 'first ms': first.ms, 'median ms': median(times), 'p95 ms': quantile(times, 0.95), target });
}
await server.close();
printTable(rows);
if (rows.some((row) => row['median ms'] > row.target)) process.exitCode = 1;
