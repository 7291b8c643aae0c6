import { waitUntil } from '../../base/waiting.js';
import { SEARCH_THRESHOLD, type SearchMode } from '../model.js';
import type { Store } from '../storage/store.js';
import { EmbedderUnavailable, dotProduct, embeddedText, scoreOn, type Comparison } from './embedder.js';
import { literalMatches, wordScores, type HasLore, type Scores } from './lexical.js';
import type { EmbedOptions, Vectors } from './vectors.js';

/** In hybrid search, a lore that shares no word with the query must score this by meaning. */
const HYBRID_FLOOR = 0.4;
const LEXICAL_WEIGHT = 0.2;
/** A literal search did not ask for the model, so it does not wait long for it. */
const NEAREST_TIMEOUT_MS = 5000;
const MAX_NEAREST = 5;

export interface Found<Item> {
  /** Best first. */
  items: Item[];
  /** For a literal search with no result. */
  nearest?: Item[] | undefined;
  scores?: Scores<Item> | undefined;
  /** How they were really found: `lexical` where the model could not be used. */
  mode: SearchMode | 'lexical';
  notice?: string | undefined;
}

export class Search {
  constructor(
    private readonly vectors: Vectors,
    private readonly store: Store,
    private readonly options: EmbedOptions = {},
  ) {}

  async find<Item extends HasLore>(
    query: string,
    mode: SearchMode,
    items: readonly Item[],
    threshold = SEARCH_THRESHOLD,
  ): Promise<Found<Item>> {
    if (mode === 'literal') return this.literal(query, items);
    const { scores, notice } = await this.byMeaning(query, 'query', items);
    if (!scores) return { ...ranked(lexicalScores(query, items)), mode: 'lexical', notice };
    if (mode === 'semantic') return above(threshold, scores, notice);
    const literal = literalMatches(query, items);
    return { ...ranked(blend(scores, lexicalScores(query, items, literal), literal)), mode, notice };
  }

  async similar<Item extends HasLore>(item: Item, items: readonly Item[], threshold: number): Promise<Found<Item>> {
    const text = embeddedText(item.lore);
    const { scores, notice } = await this.byMeaning(text, 'lore', items);
    // The lore itself is the best lexical match, so the others are scored against it.
    const all = scores ?? wordScores(text, items);
    all.delete(item);
    return scores ? above(threshold, scores, notice) : { ...ranked(all), mode: 'lexical', notice };
  }

  private async literal<Item extends HasLore>(query: string, items: readonly Item[]): Promise<Found<Item>> {
    const matches = literalMatches(query, items);
    if (matches.length) return { items: matches, mode: 'literal' };
    const timeoutMs = Math.min(this.options.timeoutMs ?? Infinity, NEAREST_TIMEOUT_MS);
    const hybrid = await new Search(this.vectors, this.store, { ...this.options, timeoutMs }).find(
      query,
      'hybrid',
      items,
    );
    return { ...hybrid, items: [], nearest: hybrid.items.slice(0, MAX_NEAREST), mode: 'literal' };
  }

  private async byMeaning<Item extends HasLore>(
    text: string,
    comparison: Comparison,
    items: readonly Item[],
  ): Promise<{ scores?: Scores<Item>; notice?: string | undefined }> {
    if (!items.length) return { scores: new Map() };
    const { vectors, store, options } = this;
    const without = (cause: string) => ({ notice: `${cause} The ranking is lexical.` });
    const cannotRead = 'The embedding model cannot read this text.';
    if (!vectors.embedder.canRead(text)) return without(cannotRead);
    const { signal, timeoutMs = Infinity } = options;
    const deadline = performance.now() + timeoutMs;
    signal?.throwIfAborted();
    try {
      const preparing = Promise.all([vectors.ofText(text), vectors.embedder.scales()]);
      const prepared = await waitUntil(preparing, deadline, signal);
      if (!prepared) return without('The embedding model did not answer in time.');
      const [vector, scales] = prepared;
      if (!vector.length) return without(cannotRead);
      await waitUntil(vectors.catchUp(store, items, vector.length, { ...options, deadline }), deadline, signal);
      const scores: Scores<Item> = new Map();
      let [pending, unreadable] = [0, 0];
      for (const item of items) {
        const other = vectors.of(item, vector.length);
        if (other?.length) scores.set(item, scoreOn(scales[comparison], dotProduct(vector, other)));
        else if (other) unreadable++;
        else pending++;
      }
      const notices = [
        unreadable && `The model cannot read ${unreadable} of the lores; only their words can match, in hybrid mode.`,
        pending && `${pending} of the lores are not embedded yet. Ask again, or run "loregrep lore embed".`,
      ];
      return { scores, notice: notices.filter(Boolean).join(' ') || undefined };
    } catch (error) {
      if (error instanceof EmbedderUnavailable) return without(error.message);
      throw error;
    }
  }
}

/** Literal matches, then BM25 over the query's words. */
export function lexicalScores<Item extends HasLore>(
  query: string,
  items: readonly Item[],
  literal = literalMatches(query, items),
): Scores<Item> {
  const scores = wordScores(query, items);
  if (literal.length) for (const [item, score] of scores) scores.set(item, score / 2);
  for (const item of literal) scores.set(item, 0.5 + (scores.get(item) ?? 0));
  return scores;
}

/** A literal match, and a lore that the model cannot read, are not held back by their score for meaning. */
function blend<Item>(meaning: Scores<Item>, lexical: Scores<Item>, literal: readonly Item[]): Scores<Item> {
  const exact = new Set(literal);
  const scores: Scores<Item> = new Map();
  for (const [item, score] of meaning) if (score >= HYBRID_FLOOR) scores.set(item, (1 - LEXICAL_WEIGHT) * score);
  for (const [item, score] of lexical) {
    const byMeaning = Math.max(meaning.get(item) ?? SEARCH_THRESHOLD * score, exact.has(item) ? SEARCH_THRESHOLD : 0);
    scores.set(item, (1 - LEXICAL_WEIGHT) * byMeaning + LEXICAL_WEIGHT * score);
  }
  return scores;
}

/** An empty list must not be taken for proof that nothing is related. */
function above<Item>(threshold: number, scores: Scores<Item>, notice: string | undefined): Found<Item> {
  const found = ranked(scores, threshold);
  if (found.items.length || !scores.size) return { ...found, mode: 'semantic', notice };
  const best = Math.floor(100 * [...scores.values()].reduce((a, b) => Math.max(a, b))) / 100;
  const advice = `The best score is ${best}, under the threshold of ${threshold}. Lower that, or use search_lores with mode hybrid.`;
  return { ...found, mode: 'semantic', notice: notice ? `${advice} ${notice}` : advice };
}

function ranked<Item>(scores: Scores<Item>, threshold = 0): Pick<Found<Item>, 'items' | 'scores'> {
  const kept = [...scores].filter(([, score]) => score >= threshold).sort(([, a], [, b]) => b - a);
  return { items: kept.map(([item]) => item), scores };
}
