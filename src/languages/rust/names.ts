// Rust's modules and paths.
import { cached } from '../../base/cache.js';
import { lastSegmentOf } from '../../base/text.js';
import { EVERY_NAME, FILE_SCOPE, ImportFlag, type Import } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  anyOf,
  external,
  fromMembers,
  isImportedAnywhere,
  searchFor,
  type CodeFile,
  type Engine,
  type FileImport,
  type Lookup,
  type ModuleValue,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { implsOf } from './impls.js';

const NUMBER_TYPE = /^(?:[iu](?:8|16|32|64|128|size)|f32|f64)$/;
const NUMBER_CONSTANT = /^(?:MIN|MAX|NAN|INFINITY|NEG_INFINITY|EPSILON)$/;

export const nameRules = {
  pathSeparator: '::',
  separateFunctionNames: true,

  // A module sees nothing of the modules around it, except through `super`.
  lookUpName(engine, file, scope, lookup) {
    if (lookup.name === 'self') return moduleAround(engine, file, scope);
    if (lookup.name === 'super') return parentModuleOf(engine, moduleAround(engine, file, scope));
    return engine.scopes.searchOutwards(file, scope, lookup, ({ kind }) => kind === 'module');
  },

  // The code of a file that `include!` takes in sees the names of the including module.
  lookUpInFile(engine, file, lookup) {
    const own = visibleInFile(engine, file, lookup);
    const includer = own || lookup.except ? undefined : includerOf(engine, file);
    return includer ? file.rules.lookUpName(engine, includer.file, includer.entry.scope, lookup) : own;
  },

  // In `items.map(parse)` a function is a value, and in `serde::from_str(text)` a crate needs no import.
  lookUpUndeclared: (engine, file, scope, lookup) =>
    (lookup.usage === 'value'
      ? file.rules.lookUpName(engine, file, scope, { ...lookup, usage: 'callee' })
      : undefined) ??
    engine.standard.lookUp(file.language, lookup) ??
    (lookup.usage === 'qualifier' ? engine.modules.locate(file, lookup.name) : undefined),

  lookUpFirstSegment(engine, file, entry, name) {
    const { modules, standard } = engine;
    const lookup: Lookup = { name, usage: 'qualifier', except: entry };
    const inScope = () => file.rules.lookUpName(engine, file, entry.scope, lookup);
    if (name === 'self' || name === 'super') return inScope();
    const crate = modules.locate(file, name);
    if (name === 'crate' || entry.module.startsWith('::') || (crate?.at.kind === 'external' && crate.at.standard))
      return crate;
    const found = crate && isCrateAlone(engine, file, entry, lookup, crate) ? undefined : inScope();
    if (found || crate?.at.kind !== 'external') return found ?? crate;
    return lookUpInCrateRoot(engine, file, entry, lookup) ?? standard.lookUp(file.language, lookup) ?? crate;
  },

  findExport(engine, module, lookup, from) {
    const { at } = module;
    // `super::super::parse`
    if (at.kind !== 'external' && lookup.name === 'super') return parentModuleOf(engine, module);
    const ofNumber =
      at.kind === 'external' ? memberOfNumber(engine, module, lastSegmentOf(at.name), lookup) : undefined;
    return ofNumber ?? DEFAULT_RULES.findExport(engine, module, lookup, from);
  },
} satisfies Partial<Rules>;

const pathStartsNamed = searchFor(
  'start of a path',
  ({ kind }) => kind !== 'function' && kind !== 'method' && kind !== 'field',
);

/**
 * Whether the `rayon` of `use super::*; use rayon::prelude::*;` is sure to be in no scope. To look through the first glob
 * would lead round to the second one of every sibling module.
 */
function isCrateAlone(engine: Engine, file: CodeFile, entry: Import, lookup: Lookup, crate: ModuleValue): boolean {
  const { language } = file;
  const followsGlob = entry.name === EVERY_NAME && file.importsAs('').some(({ at }) => at < entry.at);
  // The glob of an installed package may bring in any name, though not that of a crate which is there.
  const mayBeOfPackage = !file.isOwn || (engine.followImport && crate.at.kind === 'external');
  return (
    followsGlob &&
    !mayBeOfPackage &&
    !engine.standard.lookUp(language, lookup) &&
    pathStartsNamed(engine, language, lookup.name).length === 0 &&
    !isImportedAnywhere(engine, language, lookup.name)
  );
}

/** In `f64::from(x)` and `u8::MAX`, what looks like a crate is the type of a number. */
function memberOfNumber(engine: Engine, { language }: ModuleValue, name: string, lookup: Lookup): Value | undefined {
  if (!NUMBER_TYPE.test(name)) return undefined;
  const type = external(name, name);
  if (NUMBER_CONSTANT.test(lookup.name)) return type;
  return fromMembers(implsOf(engine).findMembers(language, type, lookup, { kind: 'class', of: type }));
}

/** Beside `#[cfg(unix)] use posix::open;`, a `use common::*;` brings in the `open` of the other systems. */
function visibleInFile({ scopes }: Engine, file: CodeFile, lookup: Lookup): Value | undefined {
  const named = scopes.namedIn(file, FILE_SCOPE, lookup);
  if (!named) return scopes.throughWildcards(file, FILE_SCOPE, lookup);
  const [only, ...others] = file.importsAs(lookup.name).filter(({ scope }) => scope === FILE_SCOPE);
  const mayBeAbsent = only && others.length === 0 && only.flags & ImportFlag.Conditional;
  const wildcard = mayBeAbsent ? scopes.throughWildcards(file, FILE_SCOPE, lookup) : undefined;
  return wildcard?.kind === 'declared' ? anyOf([named, wildcard]) : named;
}

/** The `include!` that takes a file in. */
function includerOf(engine: Engine, file: CodeFile): FileImport | undefined {
  const at = engine.modules.locate(file, 'super')?.at;
  const parent = at?.kind === 'file' ? engine.file(at.path) : undefined;
  if (!parent?.importsAs('').length) return undefined;
  const entry = includesIn(parent).find((each) => engine.imports.targetOf(parent, each).path === file.path);
  return entry && { file: parent, entry };
}

const includesIn = cached((file: CodeFile) => file.importsAs('').filter(({ flags }) => flags & ImportFlag.Submodule));

function moduleAround(engine: Engine, file: CodeFile, scope: number): ModuleValue {
  const module = engine.modules.around(file, scope);
  const includer = module.at.kind === 'file' && includerOf(engine, file);
  return includer ? engine.modules.around(includer.file, includer.entry.scope) : module;
}

function parentModuleOf(engine: Engine, { at }: ModuleValue): Value {
  if (at.kind === 'declared') return engine.modules.around(at.symbol.file, at.symbol.declaration.parent);
  const file = at.kind === 'file' ? engine.file(at.path) : undefined;
  return (file && engine.modules.locate(file, 'super')) ?? UNKNOWN;
}

/** Before the 2018 edition, `use util::parse;` started at the crate's root wherever it stood. */
function lookUpInCrateRoot(engine: Engine, file: CodeFile, { scope }: Import, lookup: Lookup): Value | undefined {
  const at = engine.modules.locate(file, 'crate')?.at;
  if (at?.kind !== 'file' || (at.path === file.path && scope === FILE_SCOPE)) return undefined;
  const root = engine.file(at.path);
  return root && engine.scopes.namedIn(root, FILE_SCOPE, lookup);
}
