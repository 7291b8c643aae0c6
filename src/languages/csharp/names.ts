// C#'s nested namespaces, `global using` and partial types.
import { cached } from '../../base/cache.js';
import { append, groupBy } from '../../base/collections.js';
import { lastSegmentOf } from '../../base/text.js';
import { EVERY_NAME, FILE_SCOPE, Flag, ImportFlag, isTypeKind, type Import } from '../../facts/model.js';
import { GLOBAL_IMPORT_MARK, Role } from '../../facts/names.js';
import {
  isNamespaceWithin,
  joinNamespace,
  namespaceOf,
  type CodeFile,
  type CodeSymbol,
  type Declared,
  type Engine,
  type FileImport,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import { Namespaces, namespaceValue } from '../../resolve/strategies/namespaces.js';
import type { Language } from '../../workspace/language.js';

export const namespacesOf = cached((engine: Engine) => new NestedNamespaces(engine));

class NestedNamespaces extends Namespaces {
  protected readonly standardRoot = 'System';
  private readonly globalImports = this.engine.memo.table<CodeFile, FileImport[]>([]);
  private readonly writtenGlobalImports = this.engine.memo.table<Language, ReadonlyMap<string, FileImport[]>>(
    new Map(),
  );
  private readonly parts = this.engine.memo.table<CodeSymbol, readonly CodeSymbol[]>([]);

  // `Result` and `Result<T>` are two types, which may be in different namespaces.
  override typeIn(language: Language, namespace: string, lookup: Lookup, from?: string): Declared | undefined {
    const found = super.typeIn(language, namespace, lookup, from);
    return found && hasOtherArity(found, lookup) ? undefined : found;
  }

  override lookUpInFile(file: CodeFile, lookup: Lookup): Value | undefined {
    const { scopes, imports } = this.engine;
    const globals = lookup.except ? [] : this.globalImportsOf(file);
    const alias = globals.find(({ entry }) => entry.local === lookup.name);
    const wildcards = globals.filter(({ entry }) => entry.name === EVERY_NAME);
    return (
      this.namedInFile(file, lookup) ??
      (alias && imports.lookUp(alias.file, alias.entry, lookup.usage)) ??
      scopes.throughWildcards(file, FILE_SCOPE, lookup) ??
      imports.throughWildcards(wildcards, lookup)
    );
  }

  /** Those of some extension methods that a call in a file may mean. */
  visibleExtensions(file: CodeFile, methods: readonly CodeSymbol[]): readonly CodeSymbol[] {
    const imported = methods.filter(({ parent }) => parent && this.importsExtensionsOf(file, parent));
    if (imported.length < 2) return imported;
    // A build may refer to a project in ways that are not read, so the others only give way.
    const reachable = imported.filter(
      (method) =>
        this.isReferenced(method, file) &&
        (!method.is(Flag.Private) || method.file === file || method.parent?.is(Flag.Partial)),
    );
    const bySignature = groupBy(reachable.length > 0 ? reachable : imported, (method) =>
      [
        namespaceOf(method),
        method.qualifiedName,
        ...method.declaration.parameters.map(({ typeText }) => typeText),
      ].join(),
    );
    return [...bySignature.values()].flatMap((copies) => this.inNearestProject(file.language, file.path, copies));
  }

  /** Whether a file's project is, or refers to, that of a symbol. */
  isReferenced(symbol: CodeSymbol, { language, path }: CodeFile): boolean {
    return symbol.file.isStandard || this.distanceBetween(language, path, symbol.file.path) < Infinity;
  }

  /** Whether a file is in the namespace of a static class, or has a `using` for that namespace or class. */
  private importsExtensionsOf(file: CodeFile, container: CodeSymbol): boolean {
    const namespace = namespaceOf(container);
    if (namespace === '' || file.symbols.some((symbol) => isNamespaceWithin(symbol, namespace))) return true;
    const paths = [namespace, joinNamespace(namespace, container.name)];
    return [...file.facts.imports, ...this.globalImportsOf(file).map(({ entry }) => entry)].some(
      ({ module, name }) => name === EVERY_NAME && paths.some((path) => `.${path}`.endsWith(`.${module}`)),
    );
  }

  /** All the declarations of a `partial class` in its project. */
  partsOf(type: CodeSymbol): readonly CodeSymbol[] {
    return this.parts(type, () => {
      const { language, path } = type.file;
      const isPart = (other: CodeSymbol) =>
        other.is(Flag.Partial) &&
        isTypeKind(other.kind) &&
        other.declaration.generics.length === type.declaration.generics.length &&
        namespaceOf(other) === namespaceOf(type) &&
        other.qualifiedName === type.qualifiedName &&
        this.distanceBetween(language, path, other.file.path) === 0;
      return this.engine.declarationsNamed(type.name, { language }).filter(isPart);
    });
  }

  // Code in `namespace A.B` sees `A.B`, then the `using`s inside that declaration, and then `A`.
  protected search(scope: CodeSymbol, lookup: Lookup): Value | undefined {
    const { file } = scope;
    const namespace = namespaceOf(scope);
    const outer = namespaceOf(scope.parent);
    for (let name = namespace; name.length > outer.length; name = name.slice(0, Math.max(0, name.lastIndexOf('.')))) {
      const found =
        this.typeIn(file.language, name, lookup, file.path) ?? this.namespaceIn(file.language, name, lookup);
      if (found) return found;
      if (name !== namespace || lookup.except) continue;
      const imported = this.engine.scopes.visibleIn(file, scope.index, lookup);
      if (imported && !hasOtherArity(imported, lookup)) return imported;
    }
    return undefined;
  }

  private namespaceIn(language: Language, parent: string, { name, usage }: Lookup): Value | undefined {
    const full = joinNamespace(parent, name);
    const isNamespace = usage === 'qualifier' && this.engine.modules.hasNamespace(language, full);
    return isNamespace ? namespaceValue(language, full) : undefined;
  }

  /** The `global using`s of the files that are compiled with one, and the `Using` items of its project. */
  private globalImportsOf(user: CodeFile): FileImport[] {
    const { language, path } = user;
    return this.globalImports(user, () => {
      const written = this.projectsOf(user).flatMap(
        (project) => this.globalImportsByProject(language).get(project) ?? [],
      );
      const listed = this.engine.modules.lookupFor(language).projectImportsOf?.(path) ?? [];
      return [...listed.map((each) => ({ file: user, entry: globalImport(each.path, each.alias) })), ...written];
    });
  }

  private globalImportsByProject(language: Language): ReadonlyMap<string, FileImport[]> {
    return this.writtenGlobalImports(language, () => {
      const byProject = new Map<string, FileImport[]>();
      for (const file of this.engine.filesUsing(GLOBAL_IMPORT_MARK, Role.Declares, { language }))
        for (const entry of file.facts.imports.filter(({ flags }) => flags & ImportFlag.Global))
          for (const project of this.projectsOf(file)) append(byProject, project, { file, entry });
      return byProject;
    });
  }

  /** A file that no project compiles is still read like its neighbours. */
  private projectsOf({ language, path }: CodeFile): readonly string[] {
    const lookup = this.engine.modules.lookupFor(language);
    const projects = lookup.projectsOf?.(path) ?? [];
    return projects.length > 0 ? projects : [lookup.projectOf(path)];
  }
}

function globalImport(path: string, alias: string | undefined): Import {
  const name = alias ? lastSegmentOf(path) : EVERY_NAME;
  const module = alias ? path.slice(0, -name.length - 1) : path;
  const nowhere = { at: 0, nameAt: 0, localAt: 0, statementAt: 0 };
  return { module, name, local: alias ?? '', flags: ImportFlag.Global, scope: FILE_SCOPE, ...nowhere };
}

const hasOtherArity = (found: Value, { arity }: Lookup) =>
  arity !== undefined &&
  found.kind === 'declared' &&
  found.members.every(({ symbol }) => symbol.declaration.generics.length !== arity);
