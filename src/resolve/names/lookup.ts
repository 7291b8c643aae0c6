// A search for one name, and how to choose among the declarations that have it.
import { FILE_SCOPE, Flag, isFunctionKind, isTypeKind, type Import } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';

/** What a name is used as, since a type, a function and a field may share it. A `qualifier` is the `a` of `a.b`. */
export const NAME_USAGES = ['value', 'callee', 'type', 'qualifier'] as const;
export type NameUsage = (typeof NAME_USAGES)[number];

export interface Lookup {
  name: string;
  usage: NameUsage;
  /** The import whose own path is being resolved. It, and the wildcards that could need it, are passed over. */
  except?: Import | undefined;
  /** The modules that wildcard imports have led to so far. */
  visited?: Set<string> | undefined;
  /** How many type arguments the name is written with, where that tells types apart. */
  arity?: number | undefined;
}

export type WildcardLookup = Lookup & { visited: Set<string> };

const UNSUITABLE = Infinity;

/** The symbols of one name that suit a usage best. Empty if none can be meant. */
export function bestFor(usage: NameUsage, symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
  const [first] = symbols;
  if (!first || (symbols.length === 1 && rankFor(usage, first) !== UNSUITABLE)) return symbols;
  const ranks = symbols.map((symbol) => rankFor(usage, symbol));
  const best = ranks.reduce((a, b) => Math.min(a, b));
  return best === UNSUITABLE ? [] : symbols.filter((_, i) => ranks[i] === best);
}

/** Lower is better. With `interface A {}` and `const A = 1`, `x: A` means the first and `f(A)` the second. */
function rankFor(usage: NameUsage, { kind, name, parent, file }: CodeSymbol): number {
  const { typesAreValues, separateFunctionNames } = file.rules;
  if (kind === 'test' || kind === 'namespace' || kind === 'macro') return UNSUITABLE;
  // In `class Order { Order() {} }`, the name means the class.
  if (kind === 'constructor' && name === parent?.name) return UNSUITABLE;
  const holdsValue = kind === 'variable' || kind === 'field' || kind === 'property';
  const isFunction = !holdsValue && isFunctionKind(kind);
  const isOnlyType = kind === 'interface' || kind === 'type';
  switch (usage) {
    case 'type':
      if (isTypeKind(kind)) return 0;
      if (kind === 'module' || kind === 'variant') return 1;
      return typesAreValues ? 2 : UNSUITABLE;
    case 'callee':
      if (holdsValue) return separateFunctionNames && kind !== 'variable' ? UNSUITABLE : 1;
      if (kind === 'module') return UNSUITABLE;
      return isFunction || (typesAreValues && kind === 'class') ? 0 : isOnlyType ? 3 : 2;
    case 'value':
    case 'qualifier':
      if (isFunction) return separateFunctionNames ? UNSUITABLE : 3;
      if (kind === 'module') return usage === 'qualifier' ? 2 : typesAreValues ? 4 : UNSUITABLE;
      return holdsValue ? 0 : isOnlyType ? 5 : 1;
  }
}

/** Of `Task` and `Task<T>`, the one that has this many type parameters. */
export function withArity(symbols: readonly CodeSymbol[], arity = 0): readonly CodeSymbol[] {
  if (symbols.length < 2) return symbols;
  const matching = symbols.filter(
    ({ kind, declaration }) => !isTypeKind(kind) || declaration.generics.length === arity,
  );
  return matching.length ? matching : symbols;
}

/** Of namesakes in several projects, those that share the most folders with `path`. */
export function nearestTo(path: string, symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
  if (symbols.length < 2) return symbols;
  const folders = path.split('/');
  const shared = symbols.map(({ file }) => {
    const differsAt = file.path.split('/').findIndex((part, i) => part !== folders[i]);
    return differsAt < 0 ? folders.length : differsAt;
  });
  const most = shared.reduce((a, b) => Math.max(a, b));
  return symbols.filter((_, i) => shared[i] === most);
}

/** Whether a bare name in its scope can mean it. */
export function isInScope(symbol: CodeSymbol): boolean {
  const { owner, parent } = symbol.declaration;
  if (owner || symbol.kind === 'field' || symbol.kind === 'method' || symbol.is(Flag.WholeFile)) return false;
  // The extractor has bound each use of a function that is declared in a block.
  if (symbol.is(Flag.Local) && symbol.kind === 'function') return false;
  return !symbol.is(Flag.Local) || parent !== FILE_SCOPE || isTypeKind(symbol.kind);
}

/** Whether what is declared in it are members. */
export const isTypeScope = ({ kind }: CodeSymbol): boolean =>
  isTypeKind(kind) || kind === 'object' || kind === 'impl' || kind === 'variant';
