// Finds lore by its text: literally, or ranked by BM25. It reads each lore once, and keeps what it needs in memory.
import type { Lore } from '../model.js';
import { fold, queryTermsOf, termsOf, wordsOf } from './words.js';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

export interface HasLore {
  lore: Lore;
}

export type Scores<Item> = Map<Item, number>;

const foldedFields = new WeakMap<Lore, readonly string[]>();
const termCounts = new WeakMap<Lore, { counts: ReadonlyMap<string, number>; length: number }>();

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
  return items.filter(({ lore }) => fieldsOf(lore).some(matches));
}

/** For those that have any word of the text, as a share of the best score. */
export function wordScores<Item extends HasLore>(text: string, items: readonly Item[]): Scores<Item> {
  const terms = new Map<string, readonly string[]>();
  const documents = items.map((item) => ({ item, document: countsOf(item.lore, terms) }));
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

function fieldsOf(lore: Lore): readonly string[] {
  let fields = foldedFields.get(lore);
  if (!fields)
    foldedFields.set(lore, (fields = [fold(lore.content), fold(lore.why ?? ''), lore.sigils.map(fold).join('\n')]));
  return fields;
}

/** `termsByWord` spares stemming a word again for each lore that has it. */
function countsOf(lore: Lore, termsByWord: Map<string, readonly string[]>) {
  const known = termCounts.get(lore);
  if (known) return known;
  const document = { counts: new Map<string, number>(), length: 0 };
  for (const word of wordsOf([lore.content, lore.why, ...lore.sigils].join(' '))) {
    const terms = termsByWord.get(word) ?? termsOf(word);
    termsByWord.set(word, terms);
    for (const term of terms) document.counts.set(term, (document.counts.get(term) ?? 0) + 1);
    document.length += terms.length;
  }
  termCounts.set(lore, document);
  return document;
}
