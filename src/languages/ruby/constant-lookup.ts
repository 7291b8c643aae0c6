// What a constant means: first in the classes and modules around it, then in the ancestors of the innermost, then at the top.
import type { TypeRef } from '../../facts/model.js';
import {
  UNKNOWN,
  declared,
  external,
  instance,
  unknownFrom,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';
import { ancestorNamesOf, namespaceOf, topLevelMixinNames } from './ancestors.js';
import { constantsByFullName, fullNameOf, isNamedType, joinNames, qualifiersOf, seenFrom } from './constants.js';
import { isLibraryName } from './libraries.js';
import { ROOT, mixinOf } from './extract/marks.js';

type AncestorsOf = (type: CodeSymbol) => readonly string[];

export function lookUpConstant(engine: Engine, file: CodeFile, scope: number, name: string, ancestorsOf?: AncestorsOf) {
  if (name === ROOT) return engine.standard.lookUp(file.language, { name: 'Object', usage: 'type' });
  const candidates = constantsByFullName(engine, file.language, name);
  if (candidates.size === 0 || file.isStandard) return undefined;
  const within = (names: readonly string[]) => firstIn(engine, file, names, name);
  if (candidates.size === 1 && candidates.has(name)) return within(['']);
  const nesting: CodeSymbol[] = [];
  for (let around = file.symbolAt(scope); around; around = around.parent) if (isNamedType(around)) nesting.push(around);
  const [innermost] = nesting;
  const inherited =
    ancestorsOf ?? ((type) => ancestorNamesOf(engine, file.language, namespaceOf(engine, instance(type))));
  return (
    within(nesting.map((type) => fullNameOf(engine, type))) ??
    (innermost && within(inherited(innermost))) ??
    within(['']) ??
    (ancestorsOf ? undefined : within(topLevelMixinNames(engine, file.language)))
  );
}

/** The constant in the first of some classes and modules that has it. */
function firstIn(engine: Engine, file: CodeFile, holders: readonly string[], name: string): Value | undefined {
  const candidates = constantsByFullName(engine, file.language, name);
  const found = holders.map((holder) => candidates.get(joinNames(holder, name))).find(Boolean);
  const seen = found ? seenFrom(engine, file.path, found) : [];
  // One part stands for a class, but each assignment to a constant may be the one that counts.
  const type = seen.find(isNamedType);
  return declared(type ? [type] : seen);
}

/** A constant that the lookup has not found is a library's, unless a way to one of ours may have been missed. */
export const undeclaredConstant = (engine: Engine, file: CodeFile, name: string): Value =>
  engine.standard.lookUp(file.language, { name, usage: 'type' }) ??
  (constantsByFullName(engine, file.language, name).size > 0 && !isLibraryName(name)
    ? unknownFrom(name)
    : external(name));

/** `Shop::Order`. No file need declare `Shop`, since an autoloader makes a module of each folder. */
export function constantIn(engine: Engine, file: CodeFile, holder: Value, name: string): Value {
  const origin = holder.kind === 'unknown' ? holder.origin : undefined;
  const namespace = namespaceOf(engine, holder);
  const holderName = origin ?? namespace?.name;
  if (!holderName) return UNKNOWN;
  if (holderName === 'Object') return firstIn(engine, file, [''], name) ?? undeclaredConstant(engine, file, name);
  const fullName = joinNames(holderName, name);
  const candidates = constantsByFullName(engine, file.language, name);
  const found =
    firstIn(engine, file, [holderName], name) ??
    (candidates.size > 0 ? firstIn(engine, file, ancestorNamesOf(engine, file.language, namespace), name) : undefined);
  if (found || (namespace?.type && !isLibraryName(holderName))) return found ?? unknownFrom(fullName);
  // In `module Api`, `V1::Order` means `class Api::V1::Order`.
  const inside = [...candidates].filter(
    ([full, [first]]) => full.endsWith(`::${fullName}`) && first && qualifiersOf(first).length > 0,
  );
  if (inside.length > 1 || isLibraryName(holderName)) return inside.length > 1 ? UNKNOWN : external(fullName);
  return declared(inside[0]?.[1].slice(0, 1) ?? []) ?? (origin ? unknownFrom(fullName) : external(fullName));
}

/** The name of a superclass or a mixin. It sees only the ancestors that are written before it, which keeps it from a cycle. */
export function lookUpType(engine: Engine, file: CodeFile, type: TypeRef & { kind: 'named' }): Value {
  const [first = ''] = type.path;
  const earlierAncestorsOf = ({ declaration: { supers, index } }: CodeSymbol) => {
    const isIt = (base: TypeRef) =>
      base.kind === 'named' && base.scope === index && base.path.join() === type.path.join();
    const earlier = supers.slice(0, supers.some(isIt) ? supers.findIndex(isIt) : undefined);
    return earlier
      .filter((base) => !mixinOf(base)?.startsWith('extend'))
      .reverse()
      .flatMap((base) => ancestorNamesOf(engine, file.language, namespaceOf(engine, engine.types.of(file, base))));
  };
  const start =
    lookUpConstant(engine, file, type.scope, first, earlierAncestorsOf) ?? undeclaredConstant(engine, file, first);
  return engine.types.followPath(file, type, start);
}
