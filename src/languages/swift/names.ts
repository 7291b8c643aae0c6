// What a bare name means: a member of a type around it, or something at the top of a module.
import { FILE_SCOPE, Flag, isTypeKind } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  asClass,
  declared,
  external,
  instance,
  isTypeScope,
  nearestTo,
  searchFor,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { MACRO_MARK } from './extract/labels.js';
import { isView, libraryClass, mayBeAddedByExtension, modifierOf } from './library-members.js';
import { hasLabels, isFunction } from './functions.js';
import { declaredIn } from './members.js';
import { typesOf } from './supertypes.js';
import { Reach, fileIn, reachOf } from './visibility.js';

const topLevelSymbolsNamed = searchFor('top level', (_, parent) => !parent);

export const nameRules = {
  lookUpName(engine, file, start, lookup) {
    const { scopes } = engine;
    let isStatic = false;
    for (let scope = file.symbolAt(start); scope; scope = scope.parent) {
      const isType = isTypeScope(scope) && scope.kind !== 'variant' && scope.kind !== 'type';
      const found =
        scopes.typeParameterOf(scope, { name: lookup.name, usage: 'type' }) ??
        (isType ? inType(engine, scope, lookup, isStatic) : scopes.namedIn(file, scope.index, lookup));
      if (found) return found;
      isStatic ||= isType || scope.is(Flag.Static);
    }
    return scopes.searchOutwards(file, FILE_SCOPE, lookup);
  },

  lookUpInFile: (engine, file, lookup) =>
    atTopLevel(engine, file, lookup, (symbol) => reachOf(engine, symbol, file), Reach.Imported),

  lookUpUndeclared(engine, file, scope, lookup) {
    const { name, usage } = lookup;
    const { language } = file;
    const container = file.isStandard || usage === 'type' ? undefined : engine.types.enclosing(file, scope);
    const types = container ? typesOf(engine, language, selfTypeOf(engine, container)) : [];
    const found =
      inStandardLibrary(engine, file, lookup) ??
      atTopLevel(engine, file, lookup, (symbol) => reachOf(engine, symbol, file), Reach.ThroughImports) ??
      (usage === 'qualifier' ? moduleNamed(engine, file, name) : undefined);
    if (found) return found;
    if (mayBeAddedByExtension(engine, language, types, name, file)) return UNKNOWN;
    // A build may join modules in ways that are not read.
    if (topLevelSymbolsNamed(engine, language, name).some((symbol) => symbol.is(Flag.Public))) return UNKNOWN;
    if (/^\p{Lu}/u.test(name)) return usage === 'type' ? undefined : libraryClass(name);
    return usage === 'callee' && container?.kind === 'impl' && isView(types) ? modifierOf(engine, language) : undefined;
  },

  // `Shop.Order`
  findExport(engine, { at, language }, lookup) {
    if (at.kind === 'external') {
      const isValue = lookup.usage !== 'type' && /^\p{Lu}/u.test(lookup.name);
      const origin = `${at.name}.${lookup.name}`;
      const standard = at.standard ? engine.standard.lookUp(language, lookup) : undefined;
      return standard ?? (isValue ? libraryClass(lookup.name, origin) : external(origin));
    }
    if (at.kind !== 'folder') return UNKNOWN;
    const path = fileIn(at.path);
    const distanceOf = ({ file }: CodeSymbol) =>
      engine.modules.lookupFor(language).distanceBetween?.(path, file.path) ?? 0;
    return atTopLevel(engine, { language, path }, lookup, distanceOf, Reach.Module) ?? UNKNOWN;
  },

  selfTypeIn: (engine, scope) =>
    scope.kind === 'impl' ? selfTypeOf(engine, scope) : DEFAULT_RULES.selfTypeIn(engine, scope),
} satisfies Partial<Rules>;

/** In an extension, the type's parameters are those that its `where` clause has bounded. */
function selfTypeOf({ types }: Engine, container: CodeSymbol): Value {
  if (container.kind !== 'impl') return types.selfIn(container);
  const { generics, type: written } = container.declaration;
  const extended = types.ownType(container);
  const bounded = (name: string) => {
    const generic = generics.find((each) => each.name === name);
    return generic && types.variable(container, generic);
  };
  const self = bounded('Self');
  if (self || extended.kind !== 'instance' || (written?.kind === 'named' && written.args.length > 0))
    return self ?? extended;
  const { symbol } = extended;
  const own = symbol.declaration.generics;
  if (!own.some(({ name }) => bounded(name))) return types.selfIn(symbol);
  return instance(
    symbol,
    own.map((generic) => bounded(generic.name) ?? types.variable(symbol, generic)),
  );
}

function inType(engine: Engine, scope: CodeSymbol, lookup: Lookup, isStatic: boolean): Value | undefined {
  const { file } = scope;
  const self = selfTypeOf(engine, scope);
  if (lookup.name === 'Self') return asClass(self);
  // A nested type needs no supertypes, which may themselves be nested types.
  const nested = file.childrenNamed(scope.index, lookup.name).filter(({ kind }) => isTypeKind(kind));
  if (nested.length > 0 || file.isStandard) return declared(nested);
  const types = typesOf(engine, file.language, self);
  const search = (receiver: Value) =>
    declaredIn(engine, file.language, types, lookup, { self, receiver, file, user: file });
  return (isStatic ? undefined : search(self)) ?? search(asClass(self)) ?? outerTypeParameter(engine, scope, lookup);
}

/** `extension Box.Lid` sees the `T` of `Box<T>`. */
function outerTypeParameter({ types, scopes }: Engine, scope: CodeSymbol, { name }: Lookup): Value | undefined {
  const extended = scope.kind === 'impl' ? types.ownType(scope) : undefined;
  const outer = extended?.kind === 'instance' ? extended.symbol.parent : undefined;
  return outer && scopes.typeParameterOf(outer, { name, usage: 'type' });
}

/** All the overloads that are in reach, or the nearest of anything else. */
function atTopLevel(
  engine: Engine,
  file: Pick<CodeFile, 'language' | 'path'>,
  lookup: Lookup,
  reachOfSymbol: (symbol: CodeSymbol) => number,
  furthest: number,
): Value | undefined {
  const inReach = suitableAmong(lookup, (name) => topLevelSymbolsNamed(engine, file.language, name)).filter(
    (symbol) => reachOfSymbol(symbol) <= furthest,
  );
  const functions = inReach.filter(isFunction);
  if (inReach.length < 2 || (lookup.usage === 'callee' && functions.length === inReach.length))
    return declared(inReach);
  const others = functions.length < inReach.length ? inReach.filter((symbol) => !isFunction(symbol)) : inReach;
  const least = others.reduce((reach, symbol) => Math.min(reach, reachOfSymbol(symbol)), Infinity);
  const nearest = others.filter((symbol) => reachOfSymbol(symbol) === least);
  return declared(nearest.every((symbol) => symbol.is(Flag.Conditional)) ? nearest : nearestTo(file.path, nearest));
}

function suitableAmong(
  { name: written, usage }: Lookup,
  symbolsNamed: (name: string) => readonly CodeSymbol[],
): CodeSymbol[] {
  const isMacro = written.startsWith(MACRO_MARK);
  const [name = '', labels] = written.slice(Number(isMacro)).split(/(?=\()/);
  // An attribute, which starts with a capital, may be a macro too.
  const isWanted = (symbol: CodeSymbol) =>
    usage === 'type'
      ? isTypeKind(symbol.kind)
      : (symbol.kind === 'macro') === isMacro || (!isMacro && /^\p{Lu}/u.test(name));
  return symbolsNamed(name).filter((symbol) => isWanted(symbol) && hasLabels(symbol, labels));
}

export function inStandardLibrary({ standard }: Engine, { language }: CodeFile, lookup: Lookup): Value | undefined {
  const stub = standard.fileOf(language);
  return declared(suitableAmong(lookup, (name) => stub.childrenNamed(FILE_SCOPE, name)));
}

/** `Swift`, a module that the file imports, or its own. */
function moduleNamed({ modules }: Engine, file: CodeFile, name: string): Value | undefined {
  const isImported = name === 'Swift' || file.importsAs('').some(({ module }) => module === name);
  const module = isImported || file.path.split('/').includes(name) ? modules.locate(file, name) : undefined;
  if (module?.at.kind === 'folder') return module;
  // A library's module often has a type of its own name, as in `Sentry.start()`.
  return module?.at.kind === 'external' && module.at.standard ? module : undefined;
}
