// Finds the faults in the new version that a change may have caused: all in the changed code, and elsewhere those
// that concern a changed name. Whether each is new is decided afterwards.
import { groupBy } from '../../../base/collections.js';
import { memoised } from '../../../base/memo.js';
import { folderOf } from '../../../base/paths.js';
import { pause } from '../../../base/slices.js';
import { lastSegmentOf } from '../../../base/text.js';
import { Flag, isFunctionKind, isTypeKind, withoutCall, type Import, type Site } from '../../../facts/model.js';
import { Role } from '../../../facts/names.js';
import { conventionsOf } from '../../../languages/conventions.js';
import type { CodeFile, CodeSymbol, Fault, Resolver } from '../../../resolve/index.js';
import { isInsideFunction } from '../../nodes.js';
import { isCertain, isProper, searchUses } from '../../uses/search.js';
import { changedSymbolOf, isReshaped, type Change } from '../changes.js';
import type { Comparison, LostName } from '../comparison.js';
import { isCompared } from '../outlines.js';

export interface Suspect {
  file: CodeFile;
  fault: Fault;
}

/** A literal is found through the functions that take its type, and through the types that hold it, this far. */
const MAX_HOLDERS = 2;
/** Code in these folders is data for tests, and is often meant to be wrong. */
const TEST_DATA = /(?:^|\/)(?:testdata|_*fixtures_*)\//;

export const namesAny = ({ name, module }: Import, names: ReadonlySet<string>): boolean =>
  names.has(name) || module.split(/[^\w-]+/).some((part) => names.has(part));

export async function suspectsOf(
  resolver: Resolver,
  comparison: Comparison,
  signal: AbortSignal | undefined,
): Promise<Suspect[]> {
  const plan = new Plan(resolver);
  const changesByPath = groupBy(comparison.changes, ({ symbol }) => symbol.path);
  for (const path of comparison.paths) {
    const file = resolver.file(path);
    if (file) plan.add(file, changedSitesOf(file, changesByPath.get(path) ?? [], comparison.reboundNames.get(path)));
  }
  for (const lost of comparison.lostNames) {
    plan.addName(lost);
    await pause(signal);
  }
  for (const change of comparison.changes) {
    await plan.addUsersOf(change);
    await pause(signal);
  }
  const lostNames = new Set(comparison.lostNames.map(({ name }) => name));
  const suspects: Suspect[] = [];
  for (const [file, sites] of plan.sitesByFile) {
    if (file.facts.problems.length > 0 || TEST_DATA.test(file.path)) continue;
    const faults = [
      ...file.facts.imports
        .filter((entry) => comparison.paths.has(file.path) || namesAny(entry, lostNames))
        .flatMap((entry) => resolver.faultOfImport(file, entry) ?? []),
      ...[...sites.values()].flatMap((site) => resolver.faultsAt(file, site)),
      ...resolver.faultsOfShapes(file),
    ];
    for (const fault of faults) suspects.push({ file, fault });
    await pause(signal);
  }
  return suspects;
}

/** A function that is as it was can break only through a name that has changed, and is checked at that name. */
function changedSitesOf(file: CodeFile, changes: readonly Change[], rebound: ReadonlySet<string> | undefined): Site[] {
  const sites = file.facts.sitesIn();
  if (!rebound || rebound.has('')) return sites;
  const changed = new Set(changes.flatMap(({ kind, symbol }) => (kind === 'removed' ? [] : symbol.index)));
  const isUnchanged = (owner: CodeSymbol | undefined): boolean => {
    if (!owner || changed.has(owner.primary.index)) return false;
    if (isInsideFunction(owner)) return isUnchanged(owner.parent);
    const isInChangedType = owner.parent !== undefined && changed.has(owner.parent.index);
    return isFunctionKind(owner.kind) && isCompared(owner) && !isInChangedType;
  };
  const takesRebound = ({ name, expr }: Site) => {
    const named = withoutCall(expr);
    return (
      rebound.has(name) || (named.kind === 'member' && named.object.kind === 'name' && rebound.has(named.object.name))
    );
  };
  return sites.filter((site) => !isUnchanged(file.ownerAt(site.at)) || takesRebound(site));
}

/** The files to check, each with its sites. A file's types and literals are always checked. */
class Plan {
  readonly sitesByFile = new Map<CodeFile, Map<string, Site>>();
  private readonly names = new Set<string>();
  /** With how many holders each was followed. */
  private readonly followed = new Map<CodeSymbol, number>();
  private readonly subtypesOf = memoised((type: CodeSymbol) => {
    const { resolver } = this;
    // `super(...)` runs the constructor without naming it.
    for (const file of resolver.filesUsing(type.name, Role.Extends, { language: type.file.language }))
      this.add(
        file,
        file.rules.constructorKeywords.flatMap((word) => file.facts.sitesNamed(word)),
      );
    return resolver.subtypesOf(type).filter(({ name }) => name !== '');
  });

  constructor(private readonly resolver: Resolver) {}

  add(file: CodeFile, sites: readonly Site[]): void {
    const known = this.sitesByFile.get(file) ?? new Map<string, Site>();
    for (const site of sites) known.set(`${site.at} ${site.kind}`, site);
    this.sitesByFile.set(file, known);
  }

  /** What a module only passed on is reached `through` that module. */
  addName({ name, language, through }: LostName): void {
    const key = `${language.id} ${name} ${through}`;
    if (this.names.has(key)) return;
    this.names.add(key);
    for (const file of this.resolver.filesUsing(name, Role.Mentions, { language })) {
      if (through === undefined) this.add(file, file.facts.sitesNamed(name));
      else if (file.facts.mayUse(through, Role.Mentions))
        this.add(
          file,
          file.facts.sitesNamed(name).filter(({ expr }) => withoutCall(expr).kind === 'member'),
        );
    }
  }

  async addUsersOf(change: Change): Promise<void> {
    const { kind, symbol: outline } = change;
    if (kind === 'body' && !isReshaped(change)) return;
    const symbol = changedSymbolOf(this.resolver, change);
    const type = symbol ? this.typeAround(symbol) : this.typeNamed(outline.path, outline.container);
    // A definition must go on fitting its prototype.
    for (const part of symbol?.file.rules.describingPartOf ? this.resolver.partsOf(symbol) : [])
      this.add(part.file, []);
    // No import gives a member another name, and many may share theirs.
    if (symbol && kind !== 'added') await (type ? this.addName(outline) : this.addUses(symbol, 0));
    const isObligation = outline.kind === 'field' || outline.kind === 'constructor' || symbol?.is(Flag.Bodiless);
    if (!type || (kind === 'added' && !isObligation)) return;
    const { satisfiesByShape } = conventionsOf(type.file);
    const types = new Set([type]);
    for (const each of types) {
      if (isObligation || satisfiesByShape) await this.addUses(each, satisfiesByShape ? MAX_HOLDERS : 0);
      for (const subtype of this.subtypesOf(each)) types.add(subtype);
    }
  }

  private async addUses(symbol: CodeSymbol, holders: number): Promise<void> {
    if ((this.followed.get(symbol) ?? -1) >= holders) return;
    this.followed.set(symbol, holders);
    const uses = (await searchUses(this.resolver, symbol)).filter((use) => isProper(use) && isCertain(use.evidence));
    for (const { file, site } of uses) {
      this.add(file, [site]);
      const holder = holders > 0 && site.kind === 'type' ? file.ownerAt(site.at) : undefined;
      if (holder && isInHeadOf(holder, site)) await this.addUses(holder, isTypeKind(holder.kind) ? holders - 1 : 0);
    }
  }

  /** The variant for its field, and the alias for a field of an object type. */
  private typeAround(member: CodeSymbol): CodeSymbol | undefined {
    const { parent } = member;
    if (parent?.kind === 'variant') return parent;
    return parent?.kind === 'object' ? parent.parent : this.resolver.ownerOf(member);
  }

  /** A method may be declared in another file of its type's folder. */
  private typeNamed(path: string, container: string): CodeSymbol | undefined {
    const named = container
      ? this.resolver.declarationsNamed(lastSegmentOf(container), { folder: folderOf(path) })
      : [];
    const types = named.filter(({ kind }) => isTypeKind(kind));
    return types.find(({ file }) => file.path === path) ?? types[0];
  }
}

/** A type that is only named in a function's body does not pass through its callers. */
const isInHeadOf = ({ kind, declaration }: CodeSymbol, { name }: Site) =>
  isTypeKind(kind) || declaration.signature.includes(name) || declaration.context !== undefined;
