// Code that finds other code without naming it: by a pattern of paths, or by a base type.
import picomatch from 'picomatch';
import { attempt } from '../../base/errors.js';
import { folderOf, joinPath } from '../../base/paths.js';
import { ImportFlag, WHOLE_MODULE, calledNameOf, type Expr } from '../../facts/model.js';
import { selfAndSubtypes, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { COMPUTED, textsOf } from '../reading/arguments.js';
import { ownTypeOf } from '../reading/library.js';
import { Tracer } from '../reading/tracer.js';
import { callsNamedIn, type CallSite } from '../scan.js';

/** The calls that load modules by a pattern, each with what it appends to its first argument. */
const LOADERS = new Map([
  ...['glob', 'globEager', 'import', 'require'].map((name) => [name, ''] as const),
  ['context', '/**'],
]);

/** They test a type against a base, or list a base's subtypes. */
const SUBTYPE_SCANS = [
  ...['IsAssignableFrom', 'IsAssignableTo', 'IsSubclassOf', 'AssignableTo', 'AssignableToAny', 'AsClosedTypesOf'],
  ...['getSubTypesOf', 'getClassesImplementing', 'getSubclasses', 'AssignableTypeFilter', '__subclasses__'],
];

/** The modules that `import.meta.glob('./pages/*.ts')`, `require.context('./pages')` or a computed `import()` may load. */
export function modulesLoadedByPattern(resolver: Resolver, file: CodeFile): { at: number; paths: string[] }[] {
  if (!file.rules.explicitExports) return [];
  return callsNamedIn(file, ...LOADERS.keys(), '').flatMap((site) => {
    const globs = globsOf(resolver, site);
    const matches = globs.length > 0 && attempt(() => picomatch(globs, { dot: true }));
    return matches ? [{ at: site.at, paths: [...resolver.view.files.keys()].filter((path) => matches(path)) }] : [];
  });
}

function globsOf(resolver: Resolver, { file, name, call }: CallSite): string[] {
  const [expr] = call.args;
  const texts = expr ? textsOf(new Tracer(resolver), { file, expr }) : [];
  const suffix = LOADERS.get(name) ?? '';
  return texts.flatMap((text) => {
    const glob = text.replaceAll(COMPUTED, '*') + suffix;
    if (!glob.includes('*') || !/^(?:\.{0,2}|[@~])\//.test(glob)) return [];
    // A root or an alias may stand for any folder.
    const path = glob.startsWith('.')
      ? joinPath(folderOf(file.path).replace(/[()[\]{}]/g, '\\$&'), glob)
      : glob.replace(/^[@~]?/, '**');
    return [path, `${path}.*`, `${path}/index.*`];
  });
}

/** The modules whose value is handed on whole, as in `lazy(() => import('./Page'))`. Whoever gets it takes its default. */
export const modulesLoadedLazily = (resolver: Resolver, file: CodeFile): { at: number; path: string }[] =>
  file.facts.imports.flatMap((entry) => {
    const isLazy = file.rules.explicitExports && entry.name === WHOLE_MODULE && entry.flags & ImportFlag.NoBinding;
    const { path } = isLazy ? resolver.importTarget(file, entry) : {};
    return path ? [{ at: entry.at, path }] : [];
  });

/** The types that reflection finds by their base, as in `typeof(IEndpoint).IsAssignableFrom(type)`. */
export function typesFoundByBase(resolver: Resolver, file: CodeFile): { at: number; types: CodeSymbol[] }[] {
  const scans = callsNamedIn(file, ...SUBTYPE_SCANS).map(({ at, call: { callee, args, typeArgs } }) => {
    const written: Expr[] = [...args, ...(callee.kind === 'member' ? [callee.object] : [])];
    const values = [
      ...written.map((expr) => resolver.typeOfExpression(file, expr)),
      ...typeArgs.map((type) => resolver.typeOfAnnotation(file, type)),
    ];
    const isOnSelf = calledNameOf(callee) === '__subclasses__' && values.every(({ kind }) => kind === 'class');
    const bases = values.flatMap(
      (value) => ownTypeOf(value) ?? (isOnSelf ? file.ownerAt(at)?.parent : undefined) ?? [],
    );
    return { at, bases };
  });
  // Python's way for a base to register its subclasses.
  const registering = file
    .named('__init_subclass__')
    .map(({ declaration, parent }) => ({ at: declaration.nameAt, bases: parent ? [parent] : [] }));
  return [...scans, ...registering].map(({ at, bases }) => ({
    at,
    types: bases.flatMap((base) => selfAndSubtypes(resolver, base)),
  }));
}
