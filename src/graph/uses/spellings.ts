// How other layers spell the name of a field, a constant or a variant.
import { outerNamesOf } from '../../frameworks/outer-names.js';
import { accessorsOf, type CodeSymbol } from '../../resolve/index.js';
import { caseStylesOf } from '../names/name-parts.js';

export interface Spelling {
  word: string;
  /** Whether it is made from the name, so that a rename may change it. A tag's name stays. */
  followsName: boolean;
}

const DATA_KINDS = new Set(['field', 'property', 'variable', 'variant']);
/** `HTTPPort2` is `HTTP` and `Port2`. */
const WORDS = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?\p{Ll}+\p{N}*|\p{N}+/gu;

export function otherSpellingsOf(symbol: CodeSymbol): Spelling[] {
  if (!DATA_KINDS.has(symbol.kind)) return [];
  const followsName = new Map<string, boolean>();
  for (const word of [...otherCasesOf(symbol.name), ...accessorsOf(symbol).map(({ name }) => name)])
    followsName.set(word, true);
  for (const word of outerNamesOf(symbol)) followsName.set(word, false);
  followsName.delete(symbol.name);
  return Array.from(followsName, ([word, follows]) => ({ word, followsName: follows }));
}

function otherCasesOf(name: string): string[] {
  const words = (name.match(WORDS) ?? []).map((word) => word.toLowerCase());
  if (words.length < 2) return [];
  const { snake, pascal, camel } = caseStylesOf(words);
  return [snake, snake.toUpperCase(), words.join('-'), pascal, camel];
}
