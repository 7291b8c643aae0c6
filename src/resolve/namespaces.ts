import { groupBy } from '../base/collections.js';
import { EVERY_NAME, FILE_SCOPE, Flag, ImportFlag, isTypeKind } from '../facts/model.js';
import { GLOBAL_IMPORT_MARK, Role } from '../facts/names.js';
import type { Language } from '../workspace/language.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { FileImport } from './imports.js';
import type { Resolver } from './resolver.js';
import { nearestTo, type Lookup } from './scopes.js';
import { withArity } from './standard.js';
import { declared, type ModuleValue, type Value } from './values.js';

const join = (namespace: string, name: string) => (namespace ? `${namespace}.${name}` : name);

/** The full name of the namespace that a symbol is, or is declared in. */
export function namespaceOf(symbol: CodeSymbol | undefined): string {
  if (!symbol) return '';
  return symbol.kind === 'namespace' ? join(namespaceOf(symbol.parent), symbol.name) : namespaceOf(symbol.parent);
}

/** Java's packages and C#'s namespaces, which any number of files add to. */
export class Namespaces {
  private readonly typesByNamespace;
  private readonly existence;
  private readonly projectImports;
  private readonly within;

  constructor(private readonly resolver: Resolver) {
    const { memo } = resolver;
    this.typesByNamespace = memo.table<string, ReadonlyMap<string, CodeSymbol[]>>(new Map());
    this.existence = memo.table<string, boolean>(false);
    this.projectImports = memo.table<string, FileImport[]>([]);
    this.within = memo.table<string, Value | undefined>(undefined);
  }

  /** The top-level types of one name in a namespace, wherever they are declared. */
  typesIn(language: Language, namespace: string, name: string): readonly CodeSymbol[] {
    const byNamespace = this.typesByNamespace(`${language.id} ${name}`, () => {
      const symbols = this.resolver.declarationsNamed(name, { language });
      return groupBy(
        symbols.filter(({ kind, parent }) => isTypeKind(kind) && (!parent || parent.kind === 'namespace')),
        namespaceOf,
      );
    });
    return byNamespace.get(namespace) ?? [];
  }

  typeIn(language: Language, namespace: string, { name, want, arity }: Lookup, from = ''): Value | undefined {
    if (want === 'callee') return undefined;
    const symbols = withArity(this.typesIn(language, namespace, name), arity);
    const isOtherArity =
      language.semantics.namespaces === 'nested' &&
      symbols.every(({ declaration }) => declaration.generics.length !== arity);
    return arity !== undefined && isOtherArity ? undefined : declared(nearestTo(from, symbols));
  }

  /** What follows a namespace in a path. Anything but a type is taken for a further namespace. */
  next(language: Language, namespace: string, lookup: Lookup, from?: string): Value {
    const name = join(namespace, lookup.name);
    const isStandard = language.semantics.standardNamespaces?.some((root) => name.startsWith(`${root}.`));
    return (
      this.typeIn(language, namespace, lookup, from) ??
      (isStandard ? this.resolver.standard.lookUp(language, lookup) : undefined) ??
      namespaceValue(language, name)
    );
  }

  lookUpWithin(scope: CodeSymbol, lookup: Lookup): Value | undefined {
    if (lookup.except) return this.search(scope, lookup);
    return this.within(`${lookup.want} ${lookup.arity} ${lookup.name} ${scope.index} ${scope.file.path}`, () =>
      this.search(scope, lookup),
    );
  }

  lookUpInFile(file: CodeFile, lookup: Lookup): Value | undefined {
    const { scopes, imports } = this.resolver;
    const shared = lookup.except ? [] : this.importsOfProject(file);
    const alias = shared.find(({ entry }) => entry.local === lookup.name);
    const wildcards = shared.filter(({ entry }) => entry.name === EVERY_NAME);
    return (
      scopes.ownName(file, FILE_SCOPE, lookup) ??
      this.typeIn(file.language, '', lookup, file.path) ??
      (alias && imports.valueOf(alias.file, alias.entry, lookup.want)) ??
      scopes.throughWildcards(file, FILE_SCOPE, lookup) ??
      imports.throughWildcards(wildcards, lookup)
    );
  }

  /** Whether any file declares this namespace or one inside it. */
  exists(language: Language, namespace: string): boolean {
    const declares = (symbol: CodeSymbol) =>
      symbol.kind === 'namespace' && `${namespaceOf(symbol)}.`.startsWith(`${namespace}.`);
    return this.existence(`${language.id} ${namespace}`, () => {
      const paths = this.resolver.view.filesUsing(namespace.slice(namespace.lastIndexOf('.') + 1), Role.Declares, {
        language,
      });
      return paths.some((path) => this.resolver.file(path)?.symbols.some(declares));
    });
  }

  /** Whether a file sees the extension methods of a class. */
  sees(file: CodeFile, container: CodeSymbol): boolean {
    const namespace = namespaceOf(container);
    const isWithin = (symbol: CodeSymbol) =>
      symbol.kind === 'namespace' && `${namespaceOf(symbol)}.`.startsWith(`${namespace}.`);
    if (namespace === '' || file.symbols.some(isWithin)) return true;
    return [...file.facts.imports, ...this.importsOfProject(file).map(({ entry }) => entry)].some(
      ({ module, name }) => {
        return (
          name === EVERY_NAME &&
          [namespace, join(namespace, container.name)].some((full) => `.${full}`.endsWith(`.${module}`))
        );
      },
    );
  }

  /** All the declarations of a partial type. */
  partsOf(symbol: CodeSymbol): readonly CodeSymbol[] {
    const { language, path } = symbol.file;
    const lookup = this.resolver.modules.lookupFor(language);
    const project = lookup.projectOf(path);
    const parts = this.resolver.declarationsNamed(symbol.name, { language }).filter((other) => {
      if (!other.is(Flag.Partial) || other.declaration.generics.length !== symbol.declaration.generics.length)
        return false;
      return namespaceOf(other) === namespaceOf(symbol) && other.qualifiedName === symbol.qualifiedName;
    });
    return parts.filter((part) => isTypeKind(part.kind) && lookup.projectOf(part.file.path) === project);
  }

  private search(scope: CodeSymbol, lookup: Lookup): Value | undefined {
    const { file } = scope;
    const { language } = file;
    const { scopes } = this.resolver;
    const namespace = namespaceOf(scope);
    if (language.semantics.namespaces === 'flat') {
      return scopes.ownName(file, FILE_SCOPE, lookup) ?? this.typeIn(language, namespace, lookup, file.path);
    }
    const outer = namespaceOf(scope.parent);
    for (let name = namespace; name.length > outer.length; name = name.slice(0, Math.max(0, name.lastIndexOf('.')))) {
      const found = this.typeIn(language, name, lookup, file.path) ?? this.namespaceIn(language, name, lookup);
      if (found) return found;
      if (name !== namespace || lookup.except) continue;
      const imported = scopes.ownName(file, scope.index, lookup) ?? scopes.throughWildcards(file, scope.index, lookup);
      if (imported && !hasOtherArity(imported, lookup.arity)) return imported;
    }
    return undefined;
  }

  private namespaceIn(language: Language, parent: string, { name, want }: Lookup): Value | undefined {
    const full = join(parent, name);
    return want === 'qualifier' && this.exists(language, full) ? namespaceValue(language, full) : undefined;
  }

  private importsOfProject({ language, path }: CodeFile): FileImport[] {
    if (language.semantics.namespaces !== 'nested') return [];
    const lookup = this.resolver.modules.lookupFor(language);
    const project = lookup.projectOf(path);
    return this.projectImports(`${language.id} ${project}`, () =>
      this.resolver
        .filesUsing(GLOBAL_IMPORT_MARK, Role.Declares, { language })
        .filter((file) => lookup.projectOf(file.path) === project)
        .flatMap((file) =>
          file.facts.imports.filter(({ flags }) => flags & ImportFlag.Global).map((entry) => ({ file, entry })),
        ),
    );
  }
}

function hasOtherArity(found: Value, arity: number | undefined): boolean {
  return (
    arity !== undefined &&
    found.kind === 'declared' &&
    found.members.every(({ symbol }) => symbol.declaration.generics.length !== arity)
  );
}

export const namespaceValue = (language: Language, name: string): ModuleValue => ({
  kind: 'module',
  language,
  at: { kind: 'namespace', name },
});
