// A barrel passes on the names of many modules: a thousand lines of `export * from './a'`. To ask each of them for each
// name would be quadratic, so the search starts at the files that have the name and goes back along the imports.
import { NONE } from '../../base/collections.js';
import type { Import } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { View } from '../../workspace/view.js';
import type { CodeFile } from '../code-file.js';
import { Engine } from '../engine.js';
import { probed } from '../kept/logged-view.js';
import { fileModule, moduleKey } from '../values.js';
import { followWildcards, type BarrelGraph } from './barrel-graph.js';
import type { Lookup } from './lookup.js';
import { pathsPassingOn } from './outlines.js';

/** A scope with more wildcard imports than this is a barrel. */
const FEW_WILDCARDS = 12;

/** The engines that were made to follow one barrel. They follow any other in place. */
const followers = new WeakSet<Engine>();

export class Barrels {
  private readonly graphs;
  private readonly holders;

  constructor(private readonly engine: Engine) {
    this.graphs = engine.memo.table<readonly Import[], BarrelGraph | undefined>(undefined);
    this.holders = engine.memo.table<string, readonly string[]>(NONE);
  }

  /** Leaves out wildcards that cannot offer a name. `wildcards` are all those of the scope, and always the same array. */
  narrow(file: CodeFile, scope: number, wildcards: readonly Import[], { name, visited }: Lookup): readonly Import[] {
    if (wildcards.length <= FEW_WILDCARDS) return wildcards;
    const graph = this.graphs(wildcards, () => this.graphOf(file, scope));
    if (!graph) return wildcards;
    const onTheWay = new Set(this.holders(`${name} ${scope} ${file.path}`, () => this.holdersOf(file, graph, name)));
    const found = new Set(graph.openWildcards);
    for (const path of onTheWay) {
      const reached = graph.files.get(path);
      if (!reached || visited?.has(moduleKey(fileModule(file.language, path)))) continue;
      for (const place of reached.wildcards) found.add(place);
      for (const importer of reached.importers) onTheWay.add(importer);
    }
    return [...found].sort((a, b) => a - b).flatMap((place) => wildcards[place] ?? []);
  }

  /** The reached files that may have a name without taking it from another of them. */
  private holdersOf(file: CodeFile, { files, openFiles, packages }: BarrelGraph, name: string): string[] {
    const { engine } = this;
    const view = engine.files.viewOf(file.path);
    // Those that are reached are all parsed.
    const filter = { language: file.language, parsedOnly: true };
    const writers = [...view.filesUsing(name, Role.Declares, filter), ...pathsPassingOn(view, name, filter)];
    const mayBeSubmodule = packages.length > 0 && view.hasName(name);
    const parents = mayBeSubmodule
      ? packages.filter((path) => engine.modules.submoduleOf(fileModule(file.language, path), name))
      : [];
    return [...writers.filter((path) => files.has(path)), ...openFiles, ...parents];
  }

  private graphOf(file: CodeFile, scope: number): BarrelGraph | undefined {
    const { engine } = this;
    if (engine.followImport || followers.has(engine)) return followWildcards(engine, file, scope);
    const { modules } = engine;
    const question = `barrel ${modules.skipsTypings} ${scope} ${file.path}`;
    const found = probed(engine.view, question, followingApart(file.path, scope, modules.skipsTypings));
    modules.hasMetLibrary ||= found.hasMetLibrary;
    modules.hasMetTypings ||= found.hasMetTypings;
    return found.graph;
  }
}

/** With an engine of its own, the files on the way fill no resolver, and a kept result rests on the graph and not on each. */
const followingApart = (path: string, scope: number, skipsTypings: boolean) => (view: View) => {
  const engine = new Engine(view);
  const { modules, memo } = engine;
  followers.add(engine);
  modules.skipsTypings = skipsTypings;
  const file = engine.file(path);
  const graph = file && memo.ask(() => followWildcards(engine, file, scope), undefined);
  return { graph, hasMetLibrary: modules.hasMetLibrary, hasMetTypings: modules.hasMetTypings };
};
