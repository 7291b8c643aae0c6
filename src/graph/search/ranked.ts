// Ranked search. Each file's index is built by the first search that covers it, and lasts until it is edited.
// Nothing else is kept between searches, so an edit costs the index of one file.
import { cached } from '../../base/cache.js';
import { pause } from '../../base/slices.js';
import { FileFacts } from '../../facts/file-facts.js';
import { CodeFile, type Resolver } from '../../resolve/index.js';
import { Pending, type SourceFile, type TextFile, type View } from '../../workspace/view.js';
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
  signal?: AbortSignal,
): Promise<Ranking> {
  const indexed = await indexesOf(resolver.view, files, texts, signal);
  const scored = await scoreFiles(indexed, query.words, signal);
  const { hits, matching } = bestHits(scored.files, query);
  const relations = new Relations(resolver);
  const ranked = relations.raiseFiles(rankFiles(relations.raiseHits(hits), { ...query, words: scored.words }));
  return { found: orderResults(resolver, ranked), matching };
}

async function indexesOf(
  view: View,
  files: readonly SourceFile[],
  texts: readonly TextFile[],
  signal?: AbortSignal,
): Promise<Map<string, FileIndex>> {
  const unparsed = files.filter(({ packed }) => !packed).map(({ path }) => path);
  if (unparsed.length) throw new Pending(unparsed);
  const found = new Map<string, FileIndex>();
  try {
    for (const file of files) {
      const { path, packed } = file;
      const terms = termsOfFile(file);
      if (packed && !terms.index) {
        terms.index = indexFile(new CodeFile(file, new FileFacts(packed)), view.sourceOf(path));
        await pause(signal);
      }
      if (terms.index) found.set(path, terms.index);
    }
    for (const file of texts.filter(({ path }) => isMarkdown(path))) {
      const terms = termsOfFile(file);
      terms.index ??= indexMarkdown(file.path, searchableText(file) ?? '');
      found.set(file.path, terms.index);
      await pause(signal);
    }
  } finally {
    forgetTerms();
  }
  return found;
}
