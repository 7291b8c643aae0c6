// Names in languages whose files declare their namespace, to which any number of files add: `package a.b;`.
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { FILE_SCOPE, isTypeKind, type TypeRef } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { staticMemberOfModel } from '../library-models.js';
import { isTypeScope, nearestTo, withArity, type Lookup } from '../names/lookup.js';
import { joinNamespace, namespaceOf } from '../names/modules.js';
import { topLevelTypesNamed } from '../names/outlines.js';
import { DEFAULT_NAME_RULES } from '../names/rules.js';
import type { Rules } from '../rules.js';
import type { NamedType } from '../types/types.js';
import { UNKNOWN, declared, instance, type Declared, type ModuleValue, type Value } from '../values.js';

/** Makes a search by name give what it finds under the full name of each namespace. */
export function byNamespace(search: (engine: Engine, language: Language, name: string) => readonly CodeSymbol[]) {
  const tableOf = cached((engine: Engine) =>
    engine.memo.table<string, ReadonlyMap<string, readonly CodeSymbol[]>>(new Map()),
  );
  return (engine: Engine, language: Language, name: string): ReadonlyMap<string, readonly CodeSymbol[]> =>
    tableOf(engine)(`${language.id} ${name}`, () => groupBy(search(engine, language, name), namespaceOf));
}

const typesByNamespace = byNamespace(topLevelTypesNamed);

/** A language extends this with its own order of lookup. One lives as long as its engine. */
export abstract class Namespaces {
  /** The first segment of the standard library's namespaces. */
  protected abstract readonly standardRoot: string;
  private readonly withinScopes;

  constructor(protected readonly engine: Engine) {
    this.withinScopes = engine.memo.table<string, Value | undefined>(undefined);
  }

  /** What a bare name means through the namespace declaration that it stands in. */
  protected abstract search(scope: CodeSymbol, lookup: Lookup): Value | undefined;

  lookUpWithin(scope: CodeSymbol, lookup: Lookup): Value | undefined {
    if (lookup.except) return this.search(scope, lookup);
    const key = `${lookup.usage} ${lookup.arity} ${lookup.name} ${scope.index} ${scope.file.path}`;
    return this.withinScopes(key, () => this.search(scope, lookup));
  }

  lookUpInFile(file: CodeFile, lookup: Lookup): Value | undefined {
    return this.namedInFile(file, lookup) ?? this.engine.scopes.throughWildcards(file, FILE_SCOPE, lookup);
  }

  /** A top-level type of a namespace. Of namesakes in several projects, those nearest to the path `from` are meant. */
  typeIn(language: Language, namespace: string, { name, usage, arity }: Lookup, from = ''): Declared | undefined {
    if (usage === 'callee') return undefined;
    const symbols = withArity(typesByNamespace(this.engine, language, name).get(namespace) ?? [], arity);
    return declared(nearestTo(from, this.inNearestProject(language, from, symbols)));
  }

  /** Of namesakes, those of the file's own project, or else of the nearest that it depends on. Failing that, all. */
  inNearestProject(language: Language, from: string, symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
    if (symbols.length < 2) return symbols;
    const distances = symbols.map(({ file }) => this.distanceBetween(language, from, file.path));
    const least = distances.reduce((a, b) => Math.min(a, b));
    return symbols.filter((_, i) => distances[i] === least);
  }

  protected distanceBetween(language: Language, from: string, to: string): number {
    return this.engine.modules.lookupFor(language).distanceBetween?.(from, to) ?? 0;
  }

  /** What follows a namespace in a path. Anything but a type is taken for a further namespace. */
  memberOf(language: Language, namespace: string, lookup: Lookup, from?: string): Value {
    const name = joinNamespace(namespace, lookup.name);
    return (
      this.typeIn(language, namespace, lookup, from) ??
      (name.startsWith(`${this.standardRoot}.`) ? this.engine.standard.lookUp(language, lookup) : undefined) ??
      staticMemberOfModel(this.engine, language, namespace, lookup) ??
      namespaceValue(language, name)
    );
  }

  /** What a file declares or imports by name, and the types that are in no namespace. */
  protected namedInFile(file: CodeFile, lookup: Lookup): Value | undefined {
    return this.engine.scopes.namedIn(file, FILE_SCOPE, lookup) ?? this.typeIn(file.language, '', lookup, file.path);
  }
}

export const namespaceRules = (namespacesOf: (engine: Engine) => Namespaces) =>
  ({
    pathSeparator: '.',

    lookUpInScope(engine, scope, lookup, start) {
      if (scope.kind === 'namespace') return namespacesOf(engine).lookUpWithin(scope, lookup);
      if (isTypeScope(scope)) return lookUpAmongMembers(engine, scope, lookup);
      return DEFAULT_NAME_RULES.lookUpInScope(engine, scope, lookup, start);
    },

    lookUpInFile: (engine, file, lookup) => namespacesOf(engine).lookUpInFile(file, lookup),

    // `com.shop.Order` needs no import.
    lookUpUndeclared: ({ standard, modules }, file, _scope, lookup) =>
      standard.lookUp(file.language, lookup) ??
      (lookup.usage === 'qualifier' ? modules.locate(file, lookup.name) : undefined),

    // In `namespace Shop { using Orders; }`, the path may start at `Shop`.
    lookUpFirstSegment(engine, file, entry, name) {
      const lookup: Lookup = { name, usage: 'qualifier', except: entry };
      const relative = entry.scope === FILE_SCOPE ? undefined : engine.scopes.searchOutwards(file, entry.scope, lookup);
      if (relative) return relative;
      return name
        ? namespacesOf(engine).memberOf(file.language, '', lookup, file.path)
        : namespaceValue(file.language, '');
    },

    findExport: (engine, { at, language }, lookup, from) =>
      at.kind === 'namespace' ? namespacesOf(engine).memberOf(language, at.name, lookup, from) : undefined,

    // `import a.*` brings in the types of `a`, and not its namespaces.
    findWildcardExport: (engine, { at, language }, lookup, from) =>
      at.kind === 'namespace'
        ? (namespacesOf(engine).typeIn(language, at.name, lookup, from) ??
          staticMemberOfModel(engine, language, at.name, lookup))
        : undefined,

    // In the type `Color.Shade`, the first segment is a type even if a field is named `Color` too.
    lookUpType({ types, scopes }, file, type) {
      const [name = '', ...rest] = type.path;
      const start = rest.length ? scopes.searchOutwards(file, type.scope, { name, usage: 'type' }) : undefined;
      return types.followPath(file, type, start);
    },

    basesOf: basesSeenFromOutside,

    // An import names a type, whatever its file is called.
    possibleImportersOf({ view }, { listed, language }) {
      const names = listed.filter(({ parent }) => !parent || parent.kind === 'namespace').map(({ name }) => name);
      return [...new Set(names.flatMap((name) => view.filesUsing(name, Role.Imports, { language })))].sort();
    },
  }) satisfies Partial<Rules>;

/** In `class A { void f() { g(); } }`, `g` may be a member of `A` or of its bases. */
function lookUpAmongMembers({ types, members }: Engine, scope: CodeSymbol, lookup: Lookup): Value | undefined {
  const found = members.find(scope.kind === 'variant' ? instance(scope) : types.selfIn(scope), lookup, scope.file);
  if (found?.kind !== 'declared') return undefined;
  // `List<int>` is not the member `List`.
  return lookup.arity && found.members.every(({ symbol }) => symbol.declaration.generics.length === 0)
    ? undefined
    : found;
}

/** A base is looked up from outside its type, since the type's members are not known before its bases are. */
export function basesSeenFromOutside({ hierarchy, types, scopes }: Engine, part: CodeSymbol): Value[] {
  const { file, declaration } = part;
  const typeOfNamed = (type: NamedType, inside?: Value) =>
    types.instantiate(
      inside ?? types.lookUp(file, { ...type, scope: declaration.parent }),
      type.args.map(typeOfArgument),
    );
  // In `class Box<T> : Base<T, Lid> { class Lid {} }`, the arguments may be the type's own.
  const typeOfArgument = (type: TypeRef): Value => {
    if (type.kind !== 'named') return types.of(file, type);
    const [name = '', ...rest] = type.path;
    if (rest.length) return typeOfNamed(type);
    const nested = file.childrenNamed(part.index, name).filter(({ kind }) => isTypeKind(kind));
    return typeOfNamed(type, scopes.typeParameterOf(part, { name, usage: 'type' }) ?? declared(nested));
  };
  // `template <class Base> struct Gate : Base` may have any member.
  const isParameter = ({ path: [name] }: NamedType) => declaration.generics.some((each) => each.name === name);
  return hierarchy.writtenBasesOf(part, (type) => (isParameter(type) ? UNKNOWN : typeOfNamed(type)));
}

export const namespaceValue = (language: Language, name: string): ModuleValue => ({
  kind: 'module',
  language,
  at: { kind: 'namespace', name },
});
