// How well ranked search orders labelled queries, by NDCG@10 as the Semble benchmark scores it.
// Usage: npm run bench:ranking -- [--corpora FOLDER] LABELS.json...
// `flask.json` or `search-flask.json` is asked of the corpus `search-flask`, or with --corpora of FOLDER's folder of its name.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { corpusFolder } from './corpora.js';
import { printTable, serve } from './harness.js';

const TOP = 10;

const target = z.union([
  z.string().transform((path) => ({ path, start_line: undefined, end_line: undefined })),
  z.object({ path: z.string(), start_line: z.number().optional(), end_line: z.number().optional() }),
]);
const labels = z.array(
  z.object({ query: z.string(), relevant: z.array(target), secondary: z.array(target).default([]) }),
);
type Target = z.infer<typeof target>;
type Server = Awaited<ReturnType<typeof serve>>;

interface Result {
  symbol: string;
  file_path: string;
  line_number: number;
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers: number[]) => sum(numbers) / numbers.length;
const gainAt = (rank: number) => (rank < 0 ? 0 : 1 / Math.log2(rank + 2));

/** A label's path starts at its repository's top, and a corpus may be a folder below that. */
function inCorpus(root: string, targets: Target[]): Target[] {
  return targets.flatMap((each) => {
    const endings = each.path.split('/').map((_, i, segments) => segments.slice(i).join('/'));
    const path = endings.find((ending) => existsSync(join(root, ending)));
    return path ? [{ ...each, path }] : [];
  });
}

/** Of the first result in the target's file, and in its lines if it has any. Otherwise -1. */
async function rankOf(server: Server, results: Result[], { path, start_line, end_line }: Target): Promise<number> {
  for (const [rank, { symbol, file_path, line_number }] of results.entries()) {
    if (file_path !== path) continue;
    if (!start_line || !end_line) return rank;
    const span = symbol === path ? {} : await server.call('get_symbol', { symbol, include_source: false });
    if ((span.start_line ?? line_number) <= end_line && (span.end_line ?? line_number) >= start_line) return rank;
  }
  return -1;
}

async function measure(labelFile: string, corpora: string | undefined) {
  const corpus = basename(labelFile, '.json');
  const root = corpora ? resolve(corpora, corpus) : corpusFolder(corpus.replace(/^(?:search-)?/, 'search-'));
  const all = labels.parse(JSON.parse(readFileSync(labelFile, 'utf8')));
  const usable = all.filter(({ relevant }) => inCorpus(root, relevant).length > 0);
  if (usable.length === 0) throw new Error(`None of the files that ${labelFile} labels is in ${root}.`);
  const server = await serve(root);
  await server.ready();
  const scores: number[] = [];
  for (const { query, relevant, secondary } of usable) {
    const { results } = await server.call('search_code', { query, limit: TOP });
    const targets = inCorpus(root, [...relevant, ...secondary]);
    const ranks = await Promise.all(targets.map((each) => rankOf(server, results, each)));
    scores.push(sum(ranks.map(gainAt)) / sum(targets.slice(0, TOP).map((_, rank) => gainAt(rank))));
  }
  await server.close();
  return { corpus, queries: usable.length, dropped: all.length - usable.length, 'NDCG@10': mean(scores) };
}

const { values, positionals } = parseArgs({ options: { corpora: { type: 'string' } }, allowPositionals: true });
if (positionals.length === 0) throw new Error('Name a file of labels. docs/accuracy.md says where to get them.');
const rows: Awaited<ReturnType<typeof measure>>[] = [];
for (const labelFile of positionals) rows.push(await measure(labelFile, values.corpora));
printTable([
  ...rows,
  {
    corpus: 'mean of the corpora',
    queries: sum(rows.map(({ queries }) => queries)),
    dropped: sum(rows.map(({ dropped }) => dropped)),
    'NDCG@10': mean(rows.map((row) => row['NDCG@10'])),
  },
]);
