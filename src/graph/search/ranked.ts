// Ranked search. Each file's index is built by the first search that covers it, and lasts until it is edited.
// Nothing else is kept between searches, so an edit costs the index of one file.
import { cached } from '../../base/cache.js';
import { FileFacts } from '../../facts/file-facts.js';
import { CodeFile, type Resolver } from '../../resolve/index.js';
import { prepareFiles } from '../../workspace/prepare-files.js';
import type { InTime, SourceFile, TextFile, View } from '../../workspace/view.js';
import { scoreFiles } from './bm25.js';
import { indexFile, indexMarkdown, type FileIndex } from './file-index.js';
import { rankFiles } from './file-ranking.js';
import { bestHits, type Place } from './hits.js';
import { orderResults } from './order.js';
import type { Query } from './query.js';
import { Relations } from './relations.js';
import { isMarkdown } from './sections.js';
import { forgetTerms } from './terms.js';
import { searchableText } from './text-matches.js';

const termsOfFile = cached<SourceFile | TextFile, { index?: FileIndex }>(() => ({}));

export interface Ranking {
  found: Place[];
  /** How many documents have any of the terms. */
  matching: number;
}

export async function searchRanked(
  resolver: Resolver,
  files: readonly SourceFile[],
  texts: readonly TextFile[],
  query: Query,
  { signal, inTime }: { signal: AbortSignal; inTime: InTime },
): Promise<Ranking> {
  const indexed = await indexesOf(resolver.view, [...files, ...texts.filter(({ path }) => isMarkdown(path))], inTime);
  const scored = await scoreFiles(indexed, query.words, signal);
  const { hits, matching } = bestHits(scored.files, query);
  const relations = new Relations(resolver);
  const ranked = relations.raiseFiles(rankFiles(relations.raiseHits(hits), { ...query, words: scored.words }));
  return { found: orderResults(resolver, ranked, (path) => indexed.has(path)), matching };
}

/** By path. The files for which there is no time are left out. */
async function indexesOf(
  view: View,
  files: readonly (SourceFile | TextFile)[],
  inTime: InTime,
): Promise<Map<string, FileIndex>> {
  const isDone = (file: SourceFile | TextFile) => termsOfFile(file).index !== undefined;
  const build = (file: SourceFile | TextFile) => {
    if ('read' in file) termsOfFile(file).index = indexMarkdown(file.path, searchableText(file) ?? '');
    else if (file.packed)
      termsOfFile(file).index = indexFile(new CodeFile(file, new FileFacts(file.packed)), view.sourceOf(file.path));
  };
  await prepareFiles(view, files, isDone, build, (start) => inTime((work) => start(work).finally(forgetTerms)));
  const found = new Map<string, FileIndex>();
  for (const file of files) {
    const { index } = termsOfFile(file);
    if (index) found.set(file.path, index);
  }
  return found;
}
