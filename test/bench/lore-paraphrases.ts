// How well lore is found by other words. Run it with: npm run bench:paraphrases
// The scales in src/lore/search/ come from the calibration set alone.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cache } from '../../src/base/cache.js';
import { KnowledgeBase } from '../../src/lore/knowledge-base.js';
import { PROBE_TEXTS, scalesFrom } from '../../src/lore/search/calibration.js';
import { dotProduct, scoreOn } from '../../src/lore/search/embedder.js';
import { Search, lexicalScores } from '../../src/lore/search/search.js';

const sets = JSON.parse(readFileSync(new URL('../fixtures/lore/paraphrases.json', import.meta.url), 'utf8'));
const rounded = (value: number) => Math.round(1000 * value) / 1000;

function separation(pairs, isAbove) {
  const [related, unrelated] = [true, false].map((wanted) => pairs.filter(({ isRelated }) => isRelated === wanted));
  const [hits, mistakes] = [related, unrelated].map((each) => each.filter(isAbove).length);
  const f1 = rounded((2 * hits) / (hits + mistakes + related.length));
  return { related: `${hits}/${related.length}`, unrelated: `${mistakes}/${unrelated.length}`, f1 };
}

function bestCosine(pairs) {
  const cuts = Array.from({ length: 100 }, (_, i) => i / 100);
  const tried = cuts.map((cut) => ({ cut, ...separation(pairs, ({ cosine }) => cosine >= cut) }));
  return tried.sort((a, b) => b.f1 - a.f1)[0];
}

async function measure(name: string, field: 'query' | 'everyday', folder: string) {
  const base = new KnowledgeBase({ dataDir: join(folder, name, field) });
  const { vectors } = base;
  const search = new Search(vectors, await base.store());
  const scales = await vectors.embedder.scales();
  // The scales that this model would get as an endpoint.
  const probed = scalesFrom(await vectors.embedder.embed(PROBE_TEXTS));
  const items = sets[name].map((item, i) => ({
    ...item,
    lore: { id: `${i}`, content: item.lore, sigils: [] },
    cache: new Cache(),
  }));
  const ranks = { lexical: [], semantic: [], hybrid: [] };
  const pairs = { query: [], lore: [] };
  for (const item of items) {
    const { [field]: query, restated } = item;
    const lexical = [...lexicalScores(query, items)].sort(([, a], [, b]) => b - a).map(([each]) => each);
    ranks.lexical.push(lexical.indexOf(item) + 1);
    for (const mode of ['semantic', 'hybrid'] as const)
      ranks[mode].push((await search.find(query, mode, items, 0)).items.indexOf(item) + 1);
    for (const [kind, text] of [
      ['query', query],
      ['lore', restated],
    ] as const) {
      const vector = await vectors.ofText(text);
      for (const other of items) {
        const cosine = dotProduct(vector, vectors.of(other, vector.length));
        const [score, probedScore] = [scales, probed].map((each) => scoreOn(each[kind], cosine));
        pairs[kind].push({ isRelated: other === item, cosine, score, probedScore });
      }
    }
  }
  await base.close();

  console.log(`\n${name}, ${field}: ${items.length} lores`);
  console.table(
    Object.entries(ranks).map(([mode, found]) => ({
      mode,
      first: found.filter((rank) => rank === 1).length,
      top5: found.filter((rank) => rank && rank <= 5).length,
      mrr: rounded(found.reduce((sum, rank) => sum + (rank && 1 / rank), 0) / found.length),
    })),
  );
  console.table({
    'query at 0.7': separation(pairs.query, ({ score }) => score >= 0.7),
    'query at 0.5': separation(pairs.query, ({ score }) => score >= 0.5),
    'lore at 0.5': separation(pairs.lore, ({ score }) => score >= 0.5),
    'query at 0.7, as an endpoint': separation(pairs.query, ({ probedScore }) => probedScore >= 0.7),
    'lore at 0.5, as an endpoint': separation(pairs.lore, ({ probedScore }) => probedScore >= 0.5),
    'query at a plain cosine of 0.7': separation(pairs.query, ({ cosine }) => cosine >= 0.7),
  });
  if (name !== 'calibration') return;
  const unrelated = pairs.query.filter(({ isRelated }) => !isRelated).map(({ cosine }) => cosine);
  console.log('cosine with the best F1:', { query: bestCosine(pairs.query), lore: bestCosine(pairs.lore) });
  console.log(
    'cosine that 90% of unrelated queries stay under:',
    rounded(unrelated.sort((a, b) => a - b)[Math.floor(0.9 * unrelated.length)]),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'loregrep-bench-'));
try {
  await measure('calibration', 'query', folder);
  await measure('evaluation', 'query', folder);
  await measure('evaluation', 'everyday', folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
