// A barrel passes on the names of many modules: a thousand lines of `export * from './a'`. To ask each of them for each
// name would be quadratic, so the search starts at the files that have the name and goes back along the imports.
import { cached } from '../../base/cache.js';
import { NONE } from '../../base/collections.js';
import { FileFacts } from '../../facts/file-facts.js';
import { EVERY_NAME, FILE_SCOPE, MODULE_VALUE, type Import } from '../../facts/model.js';
import { Role, type NameRole } from '../../facts/names.js';
import { Pending, PendingFiles, type SourceFile } from '../../workspace/view.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { alternativesOf, moduleKey, type ModuleValue } from '../values.js';
import type { Lookup } from './lookup.js';
import { namesPassedOnBy } from './outlines.js';

/** A scope with more wildcard imports than this is a barrel. */
const FEW_WILDCARDS = 12;

/** A file that a barrel's wildcards lead to, directly or not. */
interface Reached {
  module: ModuleValue;
  key: string;
  /** The places of the barrel's own wildcards that name it. */
  wildcards: number[];
  /** The reached files that have a wildcard import of it. */
  importers: Reached[];
}

interface Barrel {
  byPath: Map<string, Reached>;
  /** The wildcards, and the files, that may offer a name which no reached file writes: `use Color::*`. */
  openWildcards: number[];
  openFiles: Set<Reached>;
  /** The files that also offer their submodules. */
  packages: Reached[];
}

const isPassingOn = ({ name, scope }: Import) => name === EVERY_NAME && scope === FILE_SCOPE;

/** It spares opening the files at which the imports end, which could be more than a resolver holds. */
const waysOnFrom = cached(({ packed }: SourceFile) => {
  const { imports = NONE, exports = NONE } = packed ? new FileFacts(packed) : {};
  return { hasWildcards: imports.some(isPassingOn), exportsValue: exports.some(({ name }) => name === MODULE_VALUE) };
});

export class Barrels {
  private readonly barrels;
  private readonly holders;

  constructor(private readonly engine: Engine) {
    this.barrels = engine.memo.table<readonly Import[], Barrel | undefined>(undefined);
    this.holders = engine.memo.table<string, readonly Reached[]>(NONE);
  }

  /** Leaves out wildcards that cannot offer a name. `wildcards` are those of one scope, and always the same array. */
  narrow(file: CodeFile, wildcards: readonly Import[], { name, visited }: Lookup): readonly Import[] {
    if (wildcards.length <= FEW_WILDCARDS) return wildcards;
    const barrel = this.barrels(wildcards, () => this.follow(file, wildcards));
    if (!barrel) return wildcards;
    const key = `${name} ${wildcards[0]?.scope} ${file.path}`;
    const onTheWay = new Set(this.holders(key, () => this.holdersOf(file, barrel, name)));
    const found = new Set(barrel.openWildcards);
    for (const reached of onTheWay) {
      if (visited?.has(reached.key)) continue;
      for (const place of reached.wildcards) found.add(place);
      for (const importer of reached.importers) onTheWay.add(importer);
    }
    return [...found].sort((a, b) => a - b).flatMap((place) => wildcards[place] ?? []);
  }

  /** The reached files that may have a name without taking it from another of them. */
  private holdersOf({ path, language }: CodeFile, { byPath, openFiles, packages }: Barrel, name: string): Reached[] {
    const { files, modules } = this.engine;
    const view = files.viewOf(path);
    const using = (role: NameRole) => view.filesUsing(name, role, { language, parsedOnly: true });
    const passesItOn = (each: string) => {
      const source = byPath.has(each) && view.files.get(each);
      return source && namesPassedOnBy(source).has(name);
    };
    const paths = [...using(Role.Declares), ...using(Role.Imports).filter(passesItOn)];
    const parents = view.hasName(name) ? packages.filter(({ module }) => modules.submoduleOf(module, name)) : NONE;
    return [...paths.flatMap((each) => byPath.get(each) ?? []), ...openFiles, ...parents];
  }

  private follow(start: CodeFile, wildcards: readonly Import[]): Barrel {
    const { engine } = this;
    const view = engine.files.viewOf(start.path);
    const lookup = engine.modules.lookupFor(start.language, start.path);
    const barrel: Barrel = { byPath: new Map(), openWildcards: [], openFiles: new Set(), packages: [] };
    const pending = new PendingFiles();

    /** Undefined stands for a source that is more than one plain file. A library offers nothing. */
    const reach = (file: CodeFile, entry: Import) =>
      alternativesOf(engine.imports.sourceOf(file, entry)).flatMap((module) => {
        if (module.kind === 'unknown' || module.kind === 'external') return [];
        if (module.kind !== 'module') return undefined;
        const { at } = module;
        if (at.kind === 'external' || at.kind === 'outside') return [];
        if (at.kind !== 'file' || at.variants || view.files.get(at.path)?.language !== start.language) return undefined;
        const reached = barrel.byPath.get(at.path) ?? { module, key: moduleKey(module), wildcards: [], importers: [] };
        barrel.byPath.set(at.path, reached);
        return reached;
      });

    for (const [place, entry] of wildcards.entries())
      for (const reached of pending.attempt(() => reach(start, entry)) ?? NONE)
        (reached?.wildcards ?? barrel.openWildcards).push(place);
    for (const [path, importer] of barrel.byPath) {
      pending.attempt(() => {
        const source = view.files.get(path);
        if (!source?.packed) throw new Pending([path]);
        const { hasWildcards, exportsValue } = waysOnFrom(source);
        if (exportsValue) barrel.openFiles.add(importer);
        if (lookup.isPackage?.(path)) barrel.packages.push(importer);
        const file = hasWildcards ? engine.file(path) : undefined;
        for (const reached of file?.importsAs('').flatMap((entry) => (isPassingOn(entry) ? reach(file, entry) : [])) ??
          NONE)
          if (reached) reached.importers.push(importer);
          else barrel.openFiles.add(importer);
      });
    }
    pending.throwIfAny();
    return barrel;
  }
}
