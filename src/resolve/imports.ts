import { EVERY_NAME, FILE_SCOPE, ImportFlag, WHOLE_MODULE, type Import } from '../facts/model.js';
import type { CodeFile } from './code-file.js';
import { namespaceValue } from './namespaces.js';
import type { Resolver } from './resolver.js';
import type { Lookup } from './scopes.js';
import { UNKNOWN, WANTS, alternativesOf, anyOf, moduleKey, type Value, type Want } from './values.js';

export interface FileImport {
  file: CodeFile;
  entry: Import;
}

/** Where an import leads. Without a path, and not external, it is broken. */
export interface ImportTarget {
  /** A file, or a package's folder. */
  path: string | undefined;
  external: boolean;
}

/** What imports bind. */
export class Imports {
  private readonly sources;
  private readonly values;

  constructor(private readonly resolver: Resolver) {
    this.sources = resolver.memo.table<Import, Value>(UNKNOWN);
    this.values = WANTS.map(() => resolver.memo.table<Import, Value | undefined>(undefined));
  }

  /** Undefined if the module has the name only for other uses, as a type where a function is wanted. */
  valueOf(file: CodeFile, entry: Import, want: Want): Value | undefined {
    return this.values[WANTS.indexOf(want)]?.(entry, () => {
      const { modules, members } = this.resolver;
      if (entry.flags & ImportFlag.BindsRoot) return modules.locate(file, entry.local) ?? UNKNOWN;
      const source = this.sourceOf(file, entry);
      if (entry.name === WHOLE_MODULE || entry.name === EVERY_NAME) {
        return want === 'callee' && source.kind === 'module' && file.language.semantics.closedModules
          ? undefined
          : source;
      }
      const isOwnModule = source.kind === 'module' && source.at.kind === 'file' && source.at.path === file.path;
      const lookup = { name: entry.name, want, except: isOwnModule ? entry : undefined };
      const found = members.ofFound(source, lookup, file);
      return found ?? (file.language.semantics.pathSeparator ? undefined : UNKNOWN);
    });
  }

  /** The module or type that an import takes its name from. */
  sourceOf(file: CodeFile, entry: Import): Value {
    return this.sources(entry, () => {
      const { modules, members } = this.resolver;
      if (entry.flags & ImportFlag.Submodule)
        return modules.locate(file, entry.module, inlineModulesAround(file, entry.scope)) ?? UNKNOWN;
      const { pathSeparator } = file.language.semantics;
      if (!pathSeparator) return modules.locate(file, entry.module) ?? UNKNOWN;
      const [first = '', ...rest] = entry.module.split(pathSeparator).filter((segment) => segment !== '');
      const follow = (from: Value, name: string) => members.ofFound(from, { name, want: 'qualifier' }, file) ?? UNKNOWN;
      return rest.reduce(follow, this.firstSegment(file, entry, first));
    });
  }

  throughWildcards(wildcards: readonly FileImport[], { name, want, arity, visited }: Lookup): Value | undefined {
    if (wildcards.length === 0) return undefined;
    const lookup = { name, want, arity, visited: visited ?? new Set<string>() };
    const found: (Value | undefined)[] = [];
    for (const { file, entry } of wildcards) {
      for (const source of alternativesOf(this.sourceOf(file, entry))) found.push(this.offeredBy(source, lookup, file));
    }
    // Overloads from several classes compete; elsewhere a clash is an error, or the last import wins.
    const { overloads } = wildcards[0]?.file.language.semantics ?? {};
    if (!overloads || want !== 'callee') return found.findLast((value) => value?.kind === 'declared') ?? anyOf(found);
    const members = found.flatMap((value) => (value?.kind === 'declared' ? value.members : []));
    return members.length ? { kind: 'declared', members } : undefined;
  }

  /** The package that a name means, for imports that bind the name in the package's own clause. */
  packageNamed(file: CodeFile, { name, want }: Lookup): Value | undefined {
    if (want !== 'qualifier') return undefined;
    const unnamed = file.facts.imports.filter(({ flags }) => flags & ImportFlag.BindsPackageName);
    const guessed = unnamed.find(({ local }) => local === name);
    if (guessed) return this.sourceOf(file, guessed);
    // An import whose guessed name the file does use has been guessed right.
    return unnamed
      .filter(({ flags }) => flags & ImportFlag.Unused)
      .map((entry) => this.sourceOf(file, entry))
      .find(
        (source) =>
          source.kind === 'module' &&
          source.at.kind === 'folder' &&
          this.resolver.modules.packageNameOf(file.language, source.at.path) === name,
      );
  }

  targetOf(file: CodeFile, entry: Import): ImportTarget {
    const source = this.sourceOf(file, entry);
    const { pathSeparator, explicitExports } = file.language.semantics;
    const isNamed = entry.name !== WHOLE_MODULE && entry.name !== EVERY_NAME && !explicitExports;
    const named = isNamed ? this.valueOf(file, entry, 'qualifier') : undefined;
    const isInNamespace = source.kind === 'module' && source.at.kind === 'namespace';
    const isSubmodule =
      named?.kind === 'module' &&
      named.at.kind === 'file' &&
      source.kind === 'module' &&
      (pathSeparator || this.resolver.modules.lookupFor(file.language).submodule);
    return this.placeOf(named && (isInNamespace || (isSubmodule && isOwn(source))) ? named : source, isNamed);
  }

  private placeOf(value: Value, isNamed: boolean): ImportTarget {
    const [first = UNKNOWN] = alternativesOf(value);
    const at = first.kind === 'module' ? first.at : undefined;
    const symbol =
      first.kind === 'declared' ? first.members[0]?.symbol : at?.kind === 'declared' ? at.symbol : undefined;
    if (symbol)
      return symbol.file.isStandard ? { path: undefined, external: true } : { path: symbol.file.path, external: false };
    if (at && 'path' in at) return { path: at.path, external: false };
    const isOwnNamespace =
      first.kind === 'module' &&
      at?.kind === 'namespace' &&
      !isNamed &&
      this.resolver.namespaces.exists(first.language, at.name);
    return { path: undefined, external: first.kind !== 'unknown' && !isOwnNamespace };
  }

  private firstSegment(file: CodeFile, entry: Import, name: string): Value {
    const { modules, scopes } = this.resolver;
    const { namespaces } = file.language.semantics;
    const lookup: Lookup = { name, want: 'qualifier', except: entry };
    if (namespaces) {
      const relative = entry.scope === FILE_SCOPE ? undefined : scopes.find(file, entry.scope, lookup);
      return (
        relative ??
        (name ? this.resolver.namespaces.next(file.language, '', lookup, file.path) : namespaceValue(file.language, ''))
      );
    }
    if (name === 'self' || name === 'super') return scopes.find(file, entry.scope, lookup) ?? UNKNOWN;
    const located = modules.locate(file, name);
    const isCertain =
      name === 'crate' || (located?.at.kind === 'external' && located.at.standard) || entry.module.startsWith('::');
    if (isCertain) return located ?? UNKNOWN;
    const inScope = scopes.find(file, entry.scope, lookup);
    if (inScope || located?.at.kind !== 'external') return inScope ?? located ?? UNKNOWN;
    // Before its 2018 edition, Rust took every path from the crate's root.
    const root = modules.locate(file, 'crate');
    const isRoot = root?.at.kind === 'file' && root.at.path === file.path;
    const rootFile =
      root?.at.kind === 'file' && !(isRoot && entry.scope === FILE_SCOPE)
        ? this.resolver.file(root.at.path)
        : undefined;
    return (
      (rootFile && scopes.ownName(rootFile, FILE_SCOPE, lookup)) ??
      this.resolver.standard.lookUp(file.language, lookup) ??
      located
    );
  }

  private offeredBy(source: Value, lookup: Lookup & { visited: Set<string> }, importer: CodeFile): Value | undefined {
    const { members, modules, namespaces, expressions } = this.resolver;
    const settled = source.kind === 'declared' ? expressions.settle(source) : source;
    if (settled.kind === 'class') return members.declaredIn(settled, lookup);
    if (settled.kind !== 'module' || settled.at.kind === 'external' || settled.at.kind === 'outside') return undefined;
    if (settled.at.kind === 'namespace')
      return namespaces.typeIn(settled.language, settled.at.name, lookup, importer.path);
    const key = moduleKey(settled);
    if (
      lookup.visited.has(key) ||
      !this.wildcardIncludes(settled.at.kind === 'file' ? settled.at.path : '', lookup.name)
    )
      return undefined;
    lookup.visited.add(key);
    return this.resolver.memo.step(() => modules.member(settled, lookup));
  }

  /** Where any name can be imported, a module's list of exports says which of them a wildcard takes. */
  private wildcardIncludes(path: string, name: string): boolean {
    const file = this.resolver.file(path);
    const { dynamic, explicitExports } = file?.language.semantics ?? {};
    if (!file || !dynamic || explicitExports) return true;
    return file.facts.exports.some((entry) => entry.name === name) || !name.startsWith('_');
  }
}

const isOwn = (source: Value) => source.kind === 'module' && source.at.kind !== 'external';

function inlineModulesAround(file: CodeFile, scope: number): string[] {
  const names: string[] = [];
  for (let symbol = file.symbolAt(scope); symbol; symbol = symbol.parent)
    if (symbol.kind === 'module') names.unshift(symbol.name);
  return names;
}
