// A module that is used as a whole, as in `Object.values(handlers)`, may have any of its exports run.
import {
  DEFAULT_EXPORT,
  FILE_SCOPE,
  MODULE_VALUE,
  ImportFlag,
  WHOLE_MODULE,
  withoutCall,
  type Expr,
} from '../../facts/model.js';
import {
  modulesLoadedByPattern,
  modulesLoadedLazily,
  typesFoundByBase,
} from '../../frameworks/conventions/discovery.js';
import {
  UNKNOWN,
  fileModule,
  membersIn,
  type CodeFile,
  type CodeSymbol,
  type Resolver,
  type Value,
} from '../../resolve/index.js';

interface Offer {
  at: number;
  offered: CodeSymbol[];
}

/** Each place in a file that uses a module as a whole, with all that the module offers. */
export function modulesUsedWhole(resolver: Resolver, file: CodeFile): Offer[] {
  if (!file.rules.typesAreValues) return [];
  const names = new Set(file.facts.imports.map(({ local }) => local));
  let qualifiers: Set<Expr> | undefined;
  return [...names]
    .flatMap((name) => file.facts.sitesNamed(name))
    .flatMap(({ kind, at, expr }) => {
      const value = kind === 'reference' ? resolver.lookUp(file, expr, 'value') : UNKNOWN;
      if (value.kind !== 'module' || value.at.kind !== 'file') return [];
      qualifiers ??= qualifiersIn(file);
      return qualifiers.has(expr) ? [] : [{ at, offered: offeredBy(resolver, value, new Set()) }];
    });
}

/** Each place in a file that finds code without naming it, with all that it may find. */
export function discoveredBy(resolver: Resolver, file: CodeFile): Offer[] {
  const defaultsOf = (path: string) =>
    [DEFAULT_EXPORT, MODULE_VALUE].flatMap(
      (name) => resolver.exportOf(fileModule(file.language, path), name, 'value') ?? [],
    );
  const offeredByAll = (values: readonly Value[]) => values.flatMap((value) => offeredBy(resolver, value, new Set()));
  return [
    ...modulesLoadedLazily(resolver, file).map(({ at, path }) => ({ at, offered: offeredByAll(defaultsOf(path)) })),
    ...modulesLoadedByPattern(resolver, file).map(({ at, paths }) => ({
      at,
      offered: offeredByAll(paths.map((path) => fileModule(file.language, path))),
    })),
    ...typesFoundByBase(resolver, file).map(({ at, types }) => ({ at, offered: types })),
  ];
}

/** What a package's entry file passes on from other modules is its public face too. */
export function reexportedByEntry(resolver: Resolver, file: CodeFile): CodeSymbol[] {
  const passesOn = file.rules.explicitExports && file.facts.imports.some(({ flags }) => flags & ImportFlag.Reexport);
  const isEntry = passesOn && resolver.moduleLookupOf(file.language).isEntryPoint(file.path);
  return isEntry ? offeredBy(resolver, fileModule(file.language, file.path), new Set()) : [];
}

/** The `a` of each `a.b` and of each `const { b } = a`, but not of `const { b, ...rest } = a`. */
function qualifiersIn({ facts }: CodeFile): Set<Expr> {
  const values = [...facts.declarations, ...facts.locals].flatMap(({ value }) => value ?? []);
  const named = facts.sitesIn().map(({ expr }) => withoutCall(expr));
  const qualifiers = new Set([...named, ...values].flatMap((expr) => (expr.kind === 'member' ? [expr.object] : [])));
  for (const value of values) qualifiers.delete(value);
  return qualifiers;
}

function offeredBy(resolver: Resolver, module: Value, visited: Set<CodeFile>): CodeSymbol[] {
  const file = module.kind === 'module' && module.at.kind === 'file' && resolver.file(module.at.path);
  if (!file || visited.has(file)) return membersIn(module).map(({ symbol }) => symbol.primary);
  visited.add(file);
  const { exports, imports } = file.facts;
  const passedOn = imports.filter(({ flags }) => !file.rules.explicitExports || flags & ImportFlag.Reexport);
  const names = [DEFAULT_EXPORT, ...[...file.childrenOf(FILE_SCOPE), ...exports].map(({ name }) => name)];
  // `export * from './a'` and `export * as a from './a'` lead on, and a plain `import a` does not.
  const values = [
    ...names.map((name) => resolver.exportOf(module, name, 'value')),
    ...passedOn
      .filter(({ name, flags }) => name !== WHOLE_MODULE || flags & ImportFlag.Reexport)
      .map((entry) => resolver.importedBy(file, entry, 'value')),
  ];
  return values.flatMap((value) => (value ? offeredBy(resolver, value, visited) : []));
}
