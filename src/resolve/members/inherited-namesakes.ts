// The members that a method may override, found from its type's supertypes. The name index would give every `toString`.
import { cached } from '../../base/cache.js';
import { NONE, flatMap, groupBy } from '../../base/collections.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { MAX_BOUND_DEPTH, alternativesOf, type Value } from '../values.js';

/** Up to this many namesakes in a file are simply gone through. */
const FEW = 100;

export function inheritedNamesakesOf(engine: Engine, method: CodeSymbol, owner: CodeSymbol): CodeSymbol[] {
  const { hierarchy, functions } = engine;
  // A literal implements what its place expects.
  const expected = owner.kind === 'object' ? alternativesOf(functions.expectedTypeOf(owner)) : NONE;
  const types = [...hierarchy.supertypesOf(owner), ...flatMap(expected, (type) => withSupertypes(engine, type))];
  const parts = flatMap(types, (type) => (type.kind === 'instance' ? hierarchy.partsOf(type.symbol) : NONE));
  const ownParts = parts.filter(({ file }) => file.isOwn);
  return flatMap(flatMap(ownParts, withVariants), (part) => namesakesIn(engine, part, method));
}

function withSupertypes(engine: Engine, type: Value, depth = 0): readonly Value[] {
  if (type.kind === 'instance') return [type, ...engine.hierarchy.supertypesOf(type.symbol)];
  const bounds = depth > MAX_BOUND_DEPTH ? NONE : engine.types.boundsOf(type);
  return flatMap(bounds, (bound) => withSupertypes(engine, bound, depth + 1));
}

/** A type may be declared once for each of several conditions. */
const withVariants = (type: CodeSymbol) =>
  type.name ? type.file.childrenNamed(type.declaration.parent, type.name) : [type];

const overloadsOf = cached((engine: Engine) =>
  engine.memo.table<string, ReadonlyMap<CodeSymbol | undefined, CodeSymbol[]>>(new Map()),
);

/** `visit(Order)` overrides no `visit(Invoice)`, though it may a `visit(T)`. */
function namesakesIn(engine: Engine, { file, index }: CodeSymbol, method: CodeSymbol): readonly CodeSymbol[] {
  const { name } = method;
  if (!file.rules.hasOverloads || file.named(name).length <= FEW) return file.childrenNamed(index, name);
  const byFirstType = overloadsOf(engine)(`${name} ${index} ${file.path}`, () =>
    groupBy(file.childrenNamed(index, name), (each) => firstTypeOf(engine, each)),
  );
  const type = firstTypeOf(engine, method);
  return [...((type && byFirstType.get(type)) ?? NONE), ...(byFirstType.get(undefined) ?? NONE)];
}

function firstTypeOf({ types }: Engine, { file, declaration }: CodeSymbol): CodeSymbol | undefined {
  const type = types.of(file, declaration.parameters[0]?.type);
  return type.kind === 'instance' ? type.symbol : undefined;
}
