// Types as shape search compares them: the same for every language and spelling.
import { lruMap } from '../../base/lru.js';
import { LANGUAGES } from '../../languages/index.js';
import type { TypeNames } from '../../languages/library.js';

export interface Term {
  /** In lower case. A variable's name starts with `'` in a declaration and with `?` in a query. */
  name: string;
  args: readonly Term[];
}

export interface Shape {
  /** The receiver first. Those that must be passed come before the optional ones. */
  parameters: readonly Term[];
  required: number;
  /** The type of any further arguments. */
  rest: Term | undefined;
  result: Term;
  /** How many of its types are references, pointers or nullable. */
  indirections: number;
}

/** A query may also use these, which belong to no one language. */
const QUERY_SPELLINGS: TypeNames['spellings'] = { void: 'unit', any: '_', map: 'table', option: 'maybe' };

const TYPE_NAMES = LANGUAGES.map(({ library }) => library.typeNames);
const USUAL_NAMES = new Map(
  [QUERY_SPELLINGS, ...TYPE_NAMES.map(({ spellings }) => spellings)]
    .flatMap((spellings) => Object.entries(spellings))
    .flatMap(([usual, others]) => others.split(' ').map((other) => [other, usual] as const)),
);

/** A query for a type also finds it inside one of these. */
export const WRAPPERS: ReadonlySet<string> = new Set([
  ...['promise', 'result', 'option', 'literal'],
  ...TYPE_NAMES.flatMap(({ wrappers = [] }) => wrappers),
]);

/** The bounds that stand for a type. Others, such as `Clone` or `comparable`, hold for too many. */
export const CONCRETE_BOUNDS: ReadonlySet<string> = new Set([
  ...['->', 'list', 'map', 'iterable', 'string', 'number'],
  ...TYPE_NAMES.flatMap(({ conversions = [] }) => conversions),
]);

const NO_ARGS: readonly Term[] = [];
const MAX_SHARED = 50_000;
/** Terms without arguments are shared, which saves memory and lets a union drop its repeats. */
const simpleTerms = lruMap<Term>(MAX_SHARED);

export function term(name: string, args: readonly Term[] = NO_ARGS): Term {
  if (args.length > 0) return { name, args };
  let shared = simpleTerms.get(name);
  if (!shared) simpleTerms.set(name, (shared = { name, args: NO_ARGS }));
  return shared;
}

export const ANY = term('any');
export const VOID = term('void');

export function namedTerm(written: string, args: readonly Term[] = NO_ARGS): Term {
  const spelling = written.toLowerCase();
  const name = USUAL_NAMES.get(spelling) ?? spelling;
  return name === 'bytes' ? term('list', [term('byte')]) : term(name, args);
}

export const functionTerm = (parameters: readonly Term[], result: Term): Term => term('->', [result, ...parameters]);

/** `(T, error)` is the same as `Result<T>`. */
export function tupleTerm(items: readonly Term[]): Term {
  if (items.length < 2) return items[0] ?? VOID;
  return items.at(-1)?.name === 'error' ? term('result', [tupleTerm(items.slice(0, -1))]) : term(',', items);
}

/** `T | null` is the same as `Option<T>`. */
export function unionTerm(items: readonly Term[]): Term {
  const present = [...new Set(items)].filter(({ name }) => name !== 'void');
  const [first = VOID] = present;
  const some = present.length > 1 ? term('|', present) : first;
  return present.length > 0 && items.some(({ name }) => name === 'void') ? term('option', [some]) : some;
}

export const isVariable = ({ name }: Term): boolean => name[0] === "'" || name[0] === '?';
