// The one search for the uses of a symbol. It takes the sites that have one of its names, and resolves each.
// Callers, references, impact, the map and rename all filter what `useAt` says, so they agree.
import { folderOf } from '../../base/paths.js';
import { sortedBySigns } from '../../base/signs.js';
import { pause } from '../../base/slices.js';
import type { Evidence } from '../../facts/evidence.js';
import { Flag, isFunctionKind, withoutCall, type Expr, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  accessorsOf,
  typeNameOf,
  withoutClass,
  withoutNarrowing,
  type CodeFile,
  type CodeSymbol,
  type Resolution,
  type Resolver,
} from '../../resolve/index.js';
import { PendingFiles } from '../../workspace/view.js';
import { declarationsOf, isMember, nameInUses, inherits } from '../nodes.js';
import { candidatesFor } from './candidates.js';
import { FILE_EFFORT, type Effort } from './edge-model.js';
import { linkedBy } from './occurrences.js';

/** A site that means a symbol, or may. */
export interface Use {
  file: CodeFile;
  site: Site;
  resolution: Resolution;
  evidence: Evidence;
  /** Nothing rules it out, but its shape speaks against it. Only a full list of references has it. */
  isRemote: boolean;
}

export const isCertain = (evidence: Evidence): boolean =>
  evidence !== 'dispatch' && evidence !== 'name_candidate' && evidence !== 'runtime_unknown';

/** Whether it is a use of the code's own, and not only a name that a full list or a rename must have. */
export const isProper = ({ site, isRemote }: Use): boolean => !isRemote && site.kind !== 'repeat';

/** In the order of their paths. With a limited effort, the nearest files come first. */
export async function searchUses(resolver: Resolver, target: CodeSymbol, effort?: Effort): Promise<Use[]> {
  const uses: Use[] = [];
  const candidates = await candidatesFor(resolver, target);
  // The variables that a component exports may be its props.
  const hasKeys = isMember(target) || (target.kind === 'variable' && target.file.symbolAt(0)?.is(Flag.WholeFile));
  const pending = new PendingFiles();
  for (const { file, sites } of effort ? sortedBySigns(candidates, ({ file }) => distance(target, file)) : candidates) {
    if (effort?.isSpent) {
      effort.unsearched.add(file.path);
      continue;
    }
    const found = sites().filter(({ kind }) => hasKeys || kind !== 'key');
    effort?.spend(FILE_EFFORT + found.length);
    for (const site of found) {
      const use = pending.attempt(() => useAt(resolver, target, file, site, resolver.resolve(file, site)));
      if (use) uses.push(use);
    }
    await pause();
  }
  pending.throwIfAny();
  return uses;
}

function distance({ file: home, containers }: CodeSymbol, file: CodeFile): boolean[] {
  const container = containers.at(-1);
  return [
    file !== home,
    folderOf(file.path) !== folderOf(home.path),
    container === undefined || !file.facts.mayUse(container, Role.Mentions),
  ];
}

/** Undefined only if the site is known not to mean `target`. */
export function useAt(
  resolver: Resolver,
  target: CodeSymbol,
  file: CodeFile,
  site: Site,
  resolution: Resolution,
): Use | undefined {
  const isThroughKey =
    site.name === target.name && file !== target.file && isExportedBy(resolver, target, resolution.targets);
  const evidence = isThroughKey ? resolution.evidence : evidenceFor(resolver, target, site, resolution);
  if (evidence) return { file, site, resolution, evidence, isRemote: false };
  const named = (site.kind === 'call' && accessorsOf(target).find(({ name }) => name === site.name)) || target;
  const mayMeanIt = resolution.hasUnknownReceiver && canName(named, file, site);
  if (!mayMeanIt && !(site.name === target.name && mayBeSameAtRunTime(resolver, target, site, resolution)))
    return undefined;
  return {
    file,
    site,
    resolution,
    evidence: 'name_candidate',
    isRemote: !mayMeanIt || !suits(resolver, named, file, site),
  };
}

/** Whether a key is the `save` of `module.exports = { save: store }`, whose importers are found to mean `store`. */
export function isExportedBy(resolver: Resolver, key: CodeSymbol, meant: readonly CodeSymbol[]): boolean {
  if (key.kind !== 'field' || key.parent?.kind !== 'object' || meant.length === 0) return false;
  const entry = key.file.facts.exports.find(({ at }) => at === key.declaration.nameAt);
  return !!entry && linkedBy(resolver, key.file, entry).symbols.some((symbol) => meant.includes(symbol));
}

function evidenceFor(resolver: Resolver, target: CodeSymbol, site: Site, resolution: Resolution): Evidence | undefined {
  const { targets, undecided, dispatches, receiver } = resolution;
  if (targets.includes(target)) return resolution.evidence;
  if (undecided.includes(target)) return 'name_candidate';
  const implied = resolution.implied.find(({ symbol }) => symbol === target);
  if (implied) return implied.evidence;
  const named = [...targets, ...undecided];
  if (named.length === 0)
    return site.name === target.name && isOfSubtype(resolver, target, resolution) ? 'dispatch' : undefined;
  const withAccessors = (symbol: CodeSymbol) => [
    symbol,
    ...accessorsOf(symbol).filter(({ name }) => name === site.name),
  ];
  const isOverridden = (base: CodeSymbol) =>
    withAccessors(target).some((own) => resolver.overrides(own, base, receiver));
  return dispatches && named.flatMap(withAccessors).some(isOverridden) ? 'dispatch' : undefined;
}

/** `page.serve()`, where only a library's base or a subclass of `Page` has a `serve`. */
function isOfSubtype(resolver: Resolver, target: CodeSymbol, resolution: Resolution): boolean {
  if (resolution.hasUnknownReceiver || !target.file.rules.typesAreValues) return false;
  const type = ownTypeOf(resolution);
  const owner = type && resolver.ownerOf(target);
  return !!owner && inherits(resolver, owner, type);
}

/** Where members are found at run time, another declaration, or none, does not always rule a member out. */
function mayBeSameAtRunTime(resolver: Resolver, target: CodeSymbol, site: Site, resolution: Resolution): boolean {
  const { targets } = resolution;
  if (!target.file.rules.typesAreValues || !isMember(target)) return false;
  // That a library's base class has the member is only a guess.
  if (targets.length === 0)
    return (
      site.kind !== 'key' && (ownTypeOf(resolution) !== undefined || isOnLibraryBase(resolver, target, resolution))
    );
  // A subclass sets its base's field again, or one nameless shape is passed as another.
  const isShapeBeside = (other: CodeSymbol) =>
    other.file === target.file && [other, target].some(({ parent }) => parent?.kind === 'object');
  return (
    target.kind === 'field' &&
    targets.some((other) => other.kind === 'field' && (resolver.overrides(other, target) || isShapeBeside(other)))
  );
}

/** `error.status` on an `Error`, beside `class HttpError extends Error { status }`. */
function isOnLibraryBase(resolver: Resolver, target: CodeSymbol, { receiver }: Resolution): boolean {
  const isOfLibrary =
    receiver?.kind === 'external' || (receiver?.kind === 'instance' && receiver.symbol.file.isStandard);
  const name = isOfLibrary ? typeNameOf(receiver) : undefined;
  const owner = name && resolver.ownerOf(target);
  return !!owner && resolver.extendsLibraryType(owner, name);
}

function ownTypeOf({ receiver }: Resolution): CodeSymbol | undefined {
  const held = receiver && withoutClass(receiver);
  const type = held?.kind === 'variable' ? held.owner : held?.kind === 'instance' ? held.symbol : undefined;
  return type?.file.isStandard ? undefined : type;
}

/** Whether a site whose meaning is not known is likely enough to name `target` that it is shown as a possible use. */
export const mayName = (resolver: Resolver, target: CodeSymbol, file: CodeFile, site: Site): boolean =>
  canName(target, file, site) && suits(resolver, target, file, site);

/** What the language allows. */
function canName(target: CodeSymbol, file: CodeFile, site: Site): boolean {
  const { rules } = target.file;
  const hasName =
    site.name === target.name ||
    (site.kind !== 'call' && file.rules.namesForForeignSymbol?.(target).includes(site.name));
  if (!hasName || (target.file !== file && !rules.mayBeNamedFrom(target, file))) return false;
  if (site.kind === 'key') return isMember(target);
  if (!isQualified(withoutCall(site.expr)))
    return isMember(target) ? file.rules.mayBeNamedBare(target) : !target.is(Flag.Local);
  return isMember(target) || rules.mayFollowUnknownQualifier(target, site);
}

function suits(resolver: Resolver, target: CodeSymbol, file: CodeFile, site: Site): boolean {
  const { expr, kind } = site;
  if (kind === 'key') return false;
  if (expr.kind !== 'call' && expr.kind !== 'new')
    return isMember(target) || !isQualified(expr) || mayHoldModuleOf(target, file);
  if (!isQualified(expr.callee)) return true;
  if (!isFunctionKind(target.kind)) return !holdsPlainData(target);
  // A library may make functions of other shapes from a literal, as a store does from its reducers.
  const isHandedOver = target.parent?.kind === 'object' && target.parent.declaration.context !== undefined;
  return (
    isHandedOver ||
    target.kind === 'property' ||
    declarationsOf(target).some((symbol) => resolver.mayTakeArguments(symbol, file, expr))
  );
}

/** A variable counts, since an unresolved call of one has taken it from a member: `const { save } = store`. */
function isQualified(written: Expr): boolean {
  const expr = withoutNarrowing(written);
  if (expr.kind === 'type') return expr.type.kind !== 'named' || expr.type.path.length > 1;
  return expr.kind === 'member' || expr.kind === 'local' || expr.kind === 'either';
}

/** `order.state` is no use of a function `state` in a module that the file never names. */
const mayHoldModuleOf = ({ file: home }: CodeSymbol, file: CodeFile) =>
  home === file || !home.rules.typesAreValues || file.facts.mayUse(nameInUses(home), Role.Imports);

/** `rows.map(...)` does not call the key of `{ map: { fill: 'blue' } }`. */
function holdsPlainData({ file, declaration: { type, value } }: CodeSymbol): boolean {
  if (type || !value) return false;
  if (value.kind === 'declaration') return file.symbolAt(value.index)?.kind === 'object';
  return value.kind === 'list' || (value.kind === 'literal' && value.type !== 'null');
}
