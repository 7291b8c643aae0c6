// ES modules, CommonJS and scripts.
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { DEFAULT_EXPORT, FILE_SCOPE, FileFlag, Flag, ImportFlag, MODULE_VALUE } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  anyOf,
  bestFor,
  declared,
  external,
  isInScope,
  nearestTo,
  searchFor,
  unknownFrom,
  type CodeFile,
  type Engine,
  type Lookup,
  type ModuleValue,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { dynamicRules, lookUpInTypeBody } from '../../resolve/strategies/dynamic.js';
import type { Language } from '../../workspace/language.js';
import { lookUpGlobalComponent } from './components/global-components.js';

export const nameRules = {
  explicitExports: true,

  // `enum Size { Small = 1, Default = Small }`
  lookUpInScope: (engine, scope, lookup, start) =>
    scope.kind === 'enum' && start !== undefined
      ? lookUpInTypeBody(scope, lookup, start)
      : DEFAULT_RULES.lookUpInScope(engine, scope, lookup, start),

  // In `exports.save()`, a CommonJS module names itself.
  lookUpInFile: (engine, file, lookup) =>
    DEFAULT_RULES.lookUpInFile(engine, file, lookup) ??
    (lookup.name === 'exports'
      ? engine.modules.around(file, FILE_SCOPE)
      : (lookUpGlobal(engine, file, lookup) ?? globalOfPackage(engine, file, lookup))),

  findExport(engine, module, lookup, from) {
    const { at } = module;
    // `import express from 'express'` is the library itself.
    if (at.kind === 'external' && lookup.name === DEFAULT_EXPORT)
      return at.standard ? module : at.isUnexplained ? unknownFrom(at.name) : external(at.name);
    const user = at.kind === 'external' && at.name === '#components' && from ? engine.file(from) : undefined;
    if (user) return lookUpGlobalComponent(engine, user, lookup) ?? UNKNOWN;
    const described = at.kind === 'external' ? describedExport(engine, module.language, at.name, lookup) : undefined;
    if (described) return described;
    const file = at.kind === 'file' ? engine.file(at.path) : undefined;
    return file
      ? findExportOfFile(engine, module, file, lookup)
      : dynamicRules.findExport(engine, module, lookup, from);
  },
} satisfies Partial<Rules>;

/** A function that `libraries.stub` declares for a package. */
export function describedExport(
  { standard }: Engine,
  language: Language,
  specifier: string,
  { name }: Lookup,
): Value | undefined {
  const stub = standard.fileOf(language);
  const block = stub.named(specifier).find(({ kind }) => kind === 'module');
  return block && declared(stub.childrenNamed(block.index, name).filter(({ kind }) => kind === 'function'));
}

/** Types may say `React.FC` without an import, since React's declarations make that name global. */
function globalOfPackage({ modules }: Engine, file: CodeFile, { name }: Lookup): Value | undefined {
  return name === 'React' ? modules.locate(file, 'react') : undefined;
}

const possibleGlobalsNamed = searchFor(
  'global',
  (_, parent) => !parent || (parent.kind === 'module' && parent.name === 'global'),
);

/** The top-level names of a file without imports or exports are everyone's, as is what `declare global {}` holds. */
function lookUpGlobal(engine: Engine, { language, path }: CodeFile, { name, usage }: Lookup): Value | undefined {
  if (engine.standard.lookUp(language, { name, usage })) return undefined;
  const symbols = possibleGlobalsNamed(engine, language, name).filter((symbol) => {
    const { parent, file } = symbol;
    if (parent) return true;
    if (symbol.is(Flag.Exported) && engine.modules.lookupFor(language).isImportedAutomatically?.(file.path, path))
      return true;
    return !(file.facts.flags & FileFlag.Module) && isInScope(symbol) && !language.isTestPath(file.path);
  });
  return declared(bestFor(usage, nearestTo(path, symbols)));
}

const exportsByNameIn = cached(({ facts }: CodeFile) => groupBy(facts.exports, ({ name }) => name));

function findExportOfFile(engine: Engine, module: ModuleValue, file: CodeFile, lookup: Lookup): Value | undefined {
  const { name, usage } = lookup;
  const { expressions, imports, members, scopes } = engine;
  const { exports } = file.facts;
  const marked = file.childrenNamed(FILE_SCOPE, name).filter((symbol) => symbol.is(Flag.Exported));
  const reexports = file.importsAs(name).filter(({ flags }) => flags & ImportFlag.Reexport);
  // `export function a`, else `export { b as a }` or `export { a } from './c'`
  const found =
    declared(bestFor(usage, marked)) ??
    anyOf([
      ...(exportsByNameIn(file).get(name) ?? []).map(({ value }) => expressions.lookUp(file, value, usage)),
      ...reexports.map((entry) => imports.lookUp(file, entry, usage)),
    ]);
  if (found || name === MODULE_VALUE) return found;
  // A CommonJS module is its own default export.
  if (name === DEFAULT_EXPORT) return exports.length > 0 ? module : undefined;
  // `module.exports = { a }`, else `export * from './c'`
  const whole = exportsByNameIn(file).get(MODULE_VALUE)?.at(-1);
  if (whole) return members.ofLookedUp(expressions.lookUp(file, whole.value, 'qualifier'), { name, usage }, file);
  return (
    scopes.throughWildcards(file, FILE_SCOPE, lookup, ImportFlag.Reexport) ??
    // A package's declaration file may leave `export` out.
    (file.isOwn || exports.length > 0
      ? undefined
      : declared(
          bestFor(
            usage,
            file.named(name).filter(({ parent }) => !parent),
          ),
        ))
  );
}
