// Reads a question as the words to look for, each in the spellings that code gives it.
import { nameKey } from '../../facts/names.js';
import { caseStylesOf } from '../names/name-parts.js';
import { identifiersIn, isStopWord, termOf, wordsOf } from './terms.js';

/** A set of the query's words fits the bits of one number. */
const MAX_WORDS = 32;
/** What another spelling counts for, beside the word itself. */
const WORTH = { shortened: 0.5, related: 0.8, joined: 1, otherCase: 0.5 };
const MIN_ROOT_CHARS = 3;
const AGENT_ENDING = /[eo]rs?$/;
const OTHER_ENDING = /(?:ing|ed|es|s|e|ation|ion|y)$/;
/** "test client" asks for no test. */
const ASKS_FOR_TESTS = /\b(?:tests|tested|unit test|test (?:cases?|for|of|that))\b/i;

export interface QueryWord {
  text: string;
  term: number;
  /** The terms that stand for it, its own among them, each with its worth. */
  spellings: Map<number, number>;
}

export interface Query {
  words: QueryWord[];
  /** The `plainNameKey`s of the words that are written as names of code, each with its worth. */
  names: Map<number, number>;
  /** Whether it is a name and nothing else. */
  isName: boolean;
  wantsTests: boolean;
}

/** `$Schema` and `_parse` are asked for without their marks. */
export const plainNameKey = (name: string): number => nameKey(name.replace(/^[$_#]+/, ''));

export function parseQuery(text: string): Query {
  const identifiers = identifiersIn(text);
  return {
    words: queryWordsOf(identifiers.flatMap(wordsOf)),
    names: new Map(namesAmong(identifiers).map(([name, worth]) => [plainNameKey(name), worth])),
    isName: identifiers.length === 1,
    wantsTests: ASKS_FOR_TESTS.test(text),
  };
}

export const hasTerm = ({ words }: Query, term: number): boolean => words.some(({ spellings }) => spellings.has(term));

/** The least worth first. */
function namesAmong(identifiers: readonly string[]): [string, number][] {
  const [first = '', ...others] = identifiers;
  if (others.length === 0) {
    const cases = Object.values(caseStylesOf(wordsOf(first)));
    return [...cases.map((name): [string, number] => [name, WORTH.otherCase]), [first, 1]];
  }
  // In a sentence, `parseDate` and `Router` are names. Any word may start it with a capital.
  const isName = (word: string, i: number) => wordsOf(word).length > 1 || (i > 0 && /^\p{Lu}\p{Ll}/u.test(word));
  return identifiers.filter(isName).map((name) => [name, 1]);
}

function queryWordsOf(written: readonly string[]): QueryWord[] {
  const ownTerms = new Set(written.map(termOf));
  const words = new Map<number, QueryWord>();
  for (const [i, text] of written.entries()) {
    if (isStopWord(text) || words.size === MAX_WORDS) continue;
    const term = termOf(text);
    const word = words.get(term) ?? { text, term, spellings: new Map([[term, 1]]) };
    words.set(term, word);
    for (const [spelling, worth] of otherSpellingsOf(text, written[i - 1], written[i + 1]))
      if (!ownTerms.has(termOf(spelling))) word.spellings.set(termOf(spelling), worth);
  }
  return [...words.values()];
}

/** The least worth first. */
function* otherSpellingsOf(word: string, before?: string, after?: string): Generator<[string, number]> {
  // `config` and `init`.
  for (let length = 3; length <= Math.min(6, word.length - 3); length++) yield [word.slice(0, length), WORTH.shortened];
  // The stemmer keeps `logger` apart from `logging`.
  const isAgent = AGENT_ENDING.test(word);
  const root = word.replace(isAgent ? AGENT_ENDING : OTHER_ENDING, '');
  if (root.length >= MIN_ROOT_CHARS) yield [root + (isAgent ? 'ing' : 'er'), WORTH.related];
  // `filename` and `login`.
  if (before) yield [before + word, WORTH.joined];
  if (after) yield [word + after, WORTH.joined];
}
