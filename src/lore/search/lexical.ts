// Finds lore by its text: literally, or ranked by BM25. It reads each lore once, and keeps what it needs in memory.
import { cached, type Cache } from '../../base/cache.js';
import { lruMap } from '../../base/lru.js';
import type { Lore } from '../model.js';
import { fold, queryTermsOf, termsOf, wordsOf } from './words.js';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
const MAX_STEMMED_WORDS = 20_000;

export interface HasLore {
  lore: Lore;
  /** For what is derived from this text of the lore. */
  readonly cache: Cache;
}

export type Scores<Item> = Map<Item, number>;

/** Those that have the query anywhere in their content, reason or sigils. Only `*` and `?` are special. */
export function literalMatches<Item extends HasLore>(query: string, items: readonly Item[]): Item[] {
  const pieces = fold(query)
    .split('*')
    .filter(Boolean)
    .map((piece) => new RegExp(piece.replace(/[\\^$.+()[\]{}|]/g, '\\$&').replaceAll('?', '.'), 'gsu'));
  // Taking the first place of each piece in turn needs no backtracking.
  const matches = (text: string) => {
    let from = 0;
    for (const piece of pieces) {
      piece.lastIndex = from;
      if (!piece.test(text)) return false;
      from = piece.lastIndex;
    }
    return true;
  };
  return items.filter((item) => fieldsOf(item).some(matches));
}

/** For those that have any word of the text, as a share of the best score. */
export function wordScores<Item extends HasLore>(text: string, items: readonly Item[]): Scores<Item> {
  const documents = items.map((item) => ({ item, document: countsOf(item) }));
  const usualLength = documents.reduce((sum, { document }) => sum + document.length, 0) / documents.length;
  const scores: Scores<Item> = new Map();
  for (const term of queryTermsOf(text)) {
    const having = documents.filter(({ document }) => document.counts.has(term));
    const rarity = Math.log(1 + (documents.length - having.length + 0.5) / (having.length + 0.5));
    for (const { item, document } of having) {
      const count = document.counts.get(term) ?? 0;
      const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * document.length) / usualLength);
      scores.set(item, (scores.get(item) ?? 0) + (rarity * count) / (count + damping));
    }
  }
  const best = [...scores.values()].reduce((a, b) => Math.max(a, b), 0);
  for (const [item, score] of scores) scores.set(item, score / best);
  return scores;
}

const fieldsOf = cached(({ lore }: HasLore) => [
  fold(lore.content),
  fold(lore.why ?? ''),
  lore.sigils.map(fold).join('\n'),
]);

/** Many lores share a word, and stemming is most of the cost of reading them. */
const termsByWord = lruMap<readonly string[]>(MAX_STEMMED_WORDS);

const countsOf = cached(({ lore }: HasLore) => {
  const document = { counts: new Map<string, number>(), length: 0 };
  for (const word of wordsOf([lore.content, lore.why, ...lore.sigils].join(' '))) {
    let terms = termsByWord.get(word);
    if (!terms) termsByWord.set(word, (terms = termsOf(word)));
    for (const term of terms) document.counts.set(term, (document.counts.get(term) ?? 0) + 1);
    document.length += terms.length;
  }
  return document;
});
