import { stemmer } from 'stemmer';
import { memoised } from '../base/memo.js';
import { foldCase } from '../graph/names/name-index.js';
import { identifiersIn, isStopWord, wordsOf } from '../graph/search/terms.js';
import { entriesHaving } from './listing-text.js';
import { qualifiedName, type Entry, type Listing } from './model.js';

const MAX_WORDS = 12;
const EXACT = 100;
/** Most questions are about something to call, and options repeat its words. */
const DATA_PENALTY = 2;
/** A few words more often ask for a function that can be imported than for a member or a type. */
const FUNCTION_BONUS = 0.75;
const WEIGHT = { nameWord: 3, namePart: 1.5, place: 2, doc: 1 };

const squeezed = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_!-]+|\(\)$/g, '')
    .replace(/::|#/g, '.');

interface Word {
  stem: string;
  /** The start that all its forms share. */
  root: string;
  /** Finds any form of it anywhere, and at the start of a word. */
  anywhere: RegExp;
  atStart: RegExp;
}

function wordFor(written: string): Word {
  const stem = stemmer(written);
  let shared = 0;
  while (shared < stem.length && stem[shared] === written[shared]) shared++;
  // It holds only letters and digits, so it needs no escaping.
  const root = shared < 3 ? written : written.slice(0, shared);
  return {
    stem,
    root: foldCase(root),
    anywhere: new RegExp(root, 'i'),
    atStart: new RegExp(/^\w/.test(root) ? `\\b${root}` : root, 'i'),
  };
}

/** Scores declarations for a name or a few words. */
export class TextMatcher {
  private readonly words: Word[];
  private readonly whole: string;
  private readonly isPhrase: boolean;
  private readonly stemsOf = memoised((name) => wordsOf(name).map(stemmer));

  constructor(query: string) {
    const all = [...new Set(identifiersIn(query).flatMap(wordsOf))];
    this.isPhrase = /\s/.test(query);
    const telling = all.filter((word) => !this.isPhrase || !isStopWord(word));
    this.words = (telling.length > 0 ? telling : all).slice(0, MAX_WORDS).map(wordFor);
    this.whole = squeezed(query.trim());
  }

  /** The few entries of a listing that are worth scoring. */
  candidatesIn(listing: Listing): readonly Entry[] {
    const { module, entries } = listing;
    if (this.words.length === 0) return entries;
    const inModule = this.words.filter(({ atStart }) => atStart.test(module)).length;
    const roots = this.words.map(({ root }) => root);
    return entriesHaving(listing, roots, Math.max(1, Math.floor(roots.length / 2) + 1 - inModule));
  }

  /** Higher is better. Undefined unless more than half of the words are there, one of them outside the module's name. */
  scoreOf(entry: Entry, module: string): number | undefined {
    const { name, container, doc } = entry;
    if (!this.words.some(({ anywhere, atStart }) => anywhere.test(name) || atStart.test(doc)))
      return name === this.whole ? EXACT : undefined;
    let [found, weight, inName] = [0, 0, 0];
    for (const { stem, anywhere, atStart } of this.words) {
      const isPart = anywhere.test(name);
      const isWord = isPart && this.stemsOf(name).includes(stem);
      const isPlace = !isWord && (anywhere.test(container) || atStart.test(module));
      const best = isWord ? WEIGHT.nameWord : isPlace ? WEIGHT.place : isPart ? WEIGHT.namePart : 0;
      const gained = best || (atStart.test(doc) ? WEIGHT.doc : 0);
      [found, weight, inName] = [found + Math.sign(gained), weight + gained, inName + Number(isWord)];
    }
    if (2 * found <= this.words.length) return undefined;
    const data = entry.kind === 'field' || entry.kind === 'variant' ? DATA_PENALTY : 0;
    if (!this.isPhrase && found === this.words.length && this.isExact(entry, module)) return EXACT - data;
    // A name with nothing else in it is the better match.
    const tightness = inName > 0 ? inName / this.stemsOf(name).length : 0;
    const bonus = this.isPhrase && entry.kind === 'function' ? FUNCTION_BONUS : 0;
    return (10 * found + weight) / this.words.length + tightness + bonus - data;
  }

  private isExact(entry: Entry, module: string): boolean {
    const full = squeezed(`.${module}.${qualifiedName(entry)}`).replace(/[/:]/g, '.');
    return full.endsWith(`.${this.whole.replace(/[/:]/g, '.')}`);
  }
}
