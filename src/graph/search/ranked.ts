// BM25 over the fields of symbols. Each file's index is built by the first search that covers it, and lasts until it is edited.
import { cached } from '../../base/cache.js';
import { pause } from '../../base/slices.js';
import { FileFacts } from '../../facts/file-facts.js';
import { CodeFile, type Resolver } from '../../resolve/index.js';
import { Pending, type SourceFile, type TextFile, type View } from '../../workspace/view.js';
import { NameCounts } from '../names/name-counts.js';
import { isSymbol, type CodeNode } from '../nodes.js';
import { COUNT_MASK, Field, indexFile, indexMarkdown, postingsOf, type FileIndex } from './file-index.js';
import { isMarkdown } from './sections.js';
import { forgetTerms, identifiersIn, isStopWord, termOf, wordsOf } from './terms.js';
import { searchableText } from './text-matches.js';

const SATURATION = 2;
const LENGTH_NORMALISATION = 0.6;
/** What standing in a field is worth, in occurrences in source of average length. */
const WORTH = { name: 4, summary: 3, place: 1, signature: 0.7 };
/** For a name all of whose words are in the query. */
const WHOLE_NAME_BONUS = 0.25;
/** For a name that is written in the query as it is. */
const EXACT_NAME_BONUS = 0.3;
const USAGE_BONUS = 0.03;
/** Code shortens words to their start, as `config` and `init` do. Such a start counts for this much of its word. */
const SHORTENED_WORTH = 0.5;
const MAX_WORDS = 32;
/** Only so many are ranked in the end; nobody pages further. */
const MAX_RESULTS = 200;

const termsOfFile = cached<SourceFile | TextFile, { index?: FileIndex }>(() => ({}));
const namesOfView = cached<View, { counts?: NameCounts }>(() => ({}));

interface Scored {
  path: string;
  place: number;
  score: number;
}

/** Where a section of Markdown starts. */
export interface SectionStart {
  textFile: TextFile;
  at: number;
}

export interface Ranking {
  found: (CodeNode | SectionStart)[];
  /** How many documents have any of the terms. */
  matching: number;
}

export async function searchRanked(
  resolver: Resolver,
  files: readonly SourceFile[],
  texts: readonly TextFile[],
  query: string,
  signal?: AbortSignal,
): Promise<Ranking> {
  const { view } = resolver;
  const indexed = await indexesOf(view, files, texts, signal);
  const scored = await score(indexed, queryTerms(query), signal);
  const usage = (namesOfView(view).counts ??= await NameCounts.of(view));
  const written = new Set(identifiersIn(query));
  const best = scored
    .sort(byScore)
    .slice(0, MAX_RESULTS)
    .flatMap(({ path, place, score }): { node: Ranking['found'][number]; score: number }[] => {
      const textFile = view.texts?.get(path);
      if (textFile) return [{ node: { textFile, at: place }, score }];
      const file = resolver.file(path);
      const node = file?.symbolAt(place) ?? file;
      if (!node || !isSymbol(node)) return node ? [{ node, score }] : [];
      const isExact = written.has(node.name) && (written.size === 1 || wordsOf(node.name).length > 1);
      const bonus = (isExact ? EXACT_NAME_BONUS : 0) + USAGE_BONUS * Math.log1p(usage.ofName(node.name));
      return [{ node, score: score * (1 + bonus) }];
    });
  return { found: best.sort(byScore).map(({ node }) => node), matching: scored.length };
}

const byScore = (a: { score: number }, b: { score: number }) => b.score - a.score;

/** The terms to look for, each with its worth. */
export function queryTerms(query: string): Map<number, number> {
  const words = identifiersIn(query)
    .flatMap(wordsOf)
    .filter((word) => !isStopWord(word))
    .slice(0, MAX_WORDS);
  const terms = new Map<number, number>();
  for (const word of words)
    for (let length = 3; length <= Math.min(6, word.length - 3); length++)
      terms.set(termOf(word.slice(0, length)), SHORTENED_WORTH);
  for (const word of words) terms.set(termOf(word), 1);
  return terms;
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

async function score(
  indexed: ReadonlyMap<string, FileIndex>,
  terms: ReadonlyMap<number, number>,
  signal?: AbortSignal,
): Promise<Scored[]> {
  let [documents, length] = [0, 0];
  for (const { lengths } of indexed.values()) {
    documents += lengths.length;
    for (const each of lengths) length += each;
  }
  const weighted = [...terms].map(([term, worth]) => {
    let holding = 0;
    for (const index of indexed.values()) holding += postingsOf(index, term)?.length ?? 0;
    return { term, weight: worth * Math.log(1 + (documents - holding + 0.5) / (holding + 0.5)) };
  });
  const scored: Scored[] = [];
  for (const [path, index] of indexed) {
    const sums = new Map<number, { score: number; inName: number }>();
    for (const { term, weight } of weighted) {
      for (const posting of postingsOf(index, term) ?? []) {
        const document = posting >> 8;
        const frequency = frequencyOf(posting, ((index.lengths[document] ?? 0) * documents) / (length || 1));
        const sum = sums.get(document) ?? { score: 0, inName: 0 };
        sum.score += (weight * frequency) / (frequency + SATURATION);
        if (posting & Field.Name) sum.inName++;
        sums.set(document, sum);
      }
    }
    for (const [document, { score, inName }] of sums) {
      const bonus = (WHOLE_NAME_BONUS * inName) / (index.nameLengths[document] || 1);
      scored.push({
        path,
        place: index.places[document] ?? 0,
        score: score * (1 + bonus) * (index.weights[document] ?? 1),
      });
    }
    await pause(signal);
  }
  return scored;
}

function frequencyOf(posting: number, relativeLength: number): number {
  return (
    (posting & COUNT_MASK) / (1 - LENGTH_NORMALISATION + LENGTH_NORMALISATION * relativeLength) +
    (posting & Field.Name ? WORTH.name : 0) +
    (posting & Field.Summary ? WORTH.summary : 0) +
    (posting & Field.Place ? WORTH.place : 0) +
    (posting & Field.Signature ? WORTH.signature : 0)
  );
}
