// What the code of one file leads to. Only the sites that may name a suspect are resolved.
import { folderOf } from '../../base/paths.js';
import { Flag, WHOLE_MODULE, isTypeKind } from '../../facts/model.js';
import type { CodeFile, CodeSymbol, Resolver } from '../../resolve/index.js';
import { idOf, isSymbol, nameOf } from '../nodes.js';
import { nodeAt } from '../owners.js';
import { edgesNamed, heldBy } from '../uses/code-edges.js';
import type { Edge } from '../uses/edge-model.js';
import { unnamedEdgesIn } from '../uses/framework-edges.js';
import { isJudged } from './keep-rules.js';
import { LinkSet, ROOT, type Links, type NodeNumbers } from './node-numbers.js';
import type { WantedNames } from './wanted-names.js';
import { discoveredBy, modulesUsedWhole, reexportedByEntry } from './whole-modules.js';

export interface FileLinks {
  folder: string;
  /** From code to the functions and types that it uses. */
  uses: Links;
  /** The uses by a name that is not the target's own, as `Order()` runs `__init__`. They count only while it is wanted. */
  usesByName: readonly (readonly [name: string, uses: Links])[];
  /** From code to what it may run without being said to use it. */
  others: Links;
  /** How many of the wanted names it covers. */
  names: number;
}

/** Adds to `known` what the names that it does not cover lead to. */
export function linksOf(
  resolver: Resolver,
  file: CodeFile,
  known: FileLinks | undefined,
  wanted: WantedNames,
  nodes: NodeNumbers,
): FileLinks {
  const [uses, others] = [new LinkSet(known?.uses), new LinkSet(known?.others)];
  const usesByName = [...(known?.usesByName ?? [])];
  const renamed = new Set(file.facts.aliases.map(({ local }) => local));
  // `const make = require('./orders')` may give a wanted symbol any name.
  for (const { name, local } of file.rules.explicitExports ? file.facts.imports : [])
    if (name === WHOLE_MODULE) renamed.add(local);
  const folder = folderOf(file.path);
  for (const name of file.facts.siteCounts().keys()) {
    const mayBeAnother = renamed.has(name);
    const meant = [name, ...(file.rules.foreignNamesBehind?.(name) ?? [])];
    if (mayBeAnother ? known : !meant.some((each) => wanted.isNew(each, folder, known?.names))) continue;
    const { edges, open } = edgesNamed(resolver, file, name);
    const isDirect = ({ to }: Edge) => mayBeAnother || meant.includes(nameOf(to));
    const indirect = new LinkSet();
    addUses(uses, edges.filter(isDirect), nodes);
    addUses(
      indirect,
      edges.filter((edge) => !isDirect(edge)),
      nodes,
    );
    if (!indirect.isEmpty) usesByName.push([name, indirect.pack()]);
    for (const { from } of open)
      for (const where of [undefined, folder])
        for (const each of meant) others.add(nodes.of(idOf(from)), nodes.ofGuess(each, where));
  }
  if (!known) {
    addUses(uses, [...heldBy(resolver, file), ...unnamedEdgesIn(resolver, file)], nodes);
    addOthers(others, resolver, file, nodes);
  }
  return { folder, uses: uses.pack(), usesByName, others: others.pack(), names: wanted.size };
}

/** The uses that a search for just these names would find, whatever earlier ones have wanted. */
export const usesUnder = (names: WantedNames, { uses, usesByName, folder }: FileLinks): Links[] => [
  uses,
  ...usesByName.filter(([name]) => names.isNew(name, folder)).map(([, links]) => links),
];

export function addUses(uses: LinkSet, edges: readonly Edge[], nodes: NodeNumbers): void {
  for (const { from, to } of edges) {
    // A field is part of its type, so the type that it holds lives no longer than that.
    const user = isSymbol(from) && isPartOfType(from) ? (from.parent ?? from) : from;
    if (isSymbol(to) && isJudged(to.primary)) uses.add(nodes.of(idOf(user)), nodes.of(to.id));
  }
}

function addOthers(others: LinkSet, resolver: Resolver, file: CodeFile, nodes: NodeNumbers): void {
  for (const { at, offered } of [...modulesUsedWhole(resolver, file), ...discoveredBy(resolver, file)])
    for (const { id } of offered) others.add(nodes.of(idOf(nodeAt(file, at))), nodes.of(id));
  for (const { id } of reexportedByEntry(resolver, file)) others.add(ROOT, nodes.of(id));
  // The parts of a symbol live and die together. A prototype is not judged, and so would keep its definition alive.
  for (const part of file.listed.filter((each) => isJudged(each) && each.is(Flag.Partial) && resolver.isMainPart(each)))
    for (const other of resolver.partsOf(part)) {
      others.add(nodes.of(part.id), nodes.of(other.id));
      if (!other.is(Flag.Partial)) others.add(nodes.of(other.id), nodes.of(part.id));
    }
}

const isPartOfType = ({ kind, parent }: CodeSymbol) =>
  (kind === 'field' || kind === 'variant') && parent !== undefined && isTypeKind(parent.kind);
