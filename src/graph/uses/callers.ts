// Sorts the uses of a symbol into callers, possible callers and the rest.
import { LRUCache } from 'lru-cache';
import { cached } from '../../base/cache.js';
import { folderOf, isInside } from '../../base/paths.js';
import { sortedBySigns } from '../../base/signs.js';
import { pause } from '../../base/slices.js';
import type { Evidence } from '../../facts/evidence.js';
import type { Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { reflectionOn } from '../../frameworks/reflection.js';
import {
  UNRESOLVED,
  typeNameOf,
  type CodeFile,
  type CodeSymbol,
  type Resolution,
  type Resolver,
} from '../../resolve/index.js';
import { aliasesOf } from './aliases.js';
import { sitesOf } from './candidates.js';
import { isCertain, isProper, searchUses, type Use } from './search.js';

/** One use of a name, and what it was found to mean. */
export interface Call {
  file: CodeFile;
  site: Site;
  target: CodeSymbol | undefined;
  evidence: Evidence;
  isMethodCall: boolean;
  receiverType: string | null;
}

/** All that uses one symbol. */
export interface Uses {
  /** The calls that statically resolve to it. */
  callers: Call[];
  /** Those that may reach it, best first. */
  possible: Call[];
  /** The uses that are not calls. Those on an unknown receiver are `name_candidate`s. */
  references: Call[];
}

/** Paging asks about the same symbols again. */
const recentUsesOf = cached<Resolver, LRUCache<CodeSymbol, readonly Use[]>>(() => new LRUCache({ max: 64 }));

/** What the search finds, and the reflection that may reach the symbol. */
export async function allUsesOf(resolver: Resolver, target: CodeSymbol): Promise<readonly Use[]> {
  const known = recentUsesOf(resolver);
  const uses = known.get(target) ?? [
    ...(await searchUses(resolver, target)),
    ...reflectionOn(resolver, target).map((use) => ({ ...use, resolution: UNRESOLVED, isRemote: false })),
  ];
  known.set(target, uses);
  return uses;
}

export async function callersOf(
  resolver: Resolver,
  target: CodeSymbol,
  folder = '',
): Promise<Omit<Uses, 'references'> & { otherReferences: number; possibleReferences: number }> {
  const { callers, possible, references } = await usesOf(resolver, target);
  const within = (calls: Call[]) => (folder === '' ? calls : calls.filter(({ file }) => isInside(file.path, folder)));
  const others = within(references);
  const otherReferences = others.filter(({ evidence }) => evidence !== 'name_candidate').length;
  return {
    callers: within(callers),
    possible: within(possible),
    otherReferences,
    possibleReferences: others.length - otherReferences,
  };
}

export async function usesOf(resolver: Resolver, symbol: CodeSymbol): Promise<Uses> {
  const target = symbol.primary;
  const uses: Uses = { callers: [], possible: [], references: [] };
  for (const { file, site, resolution, evidence } of (await allUsesOf(resolver, target)).filter(isProper)) {
    const call = callAt(file, site, resolution, isCertain(evidence) ? target : resolution.targets[0], evidence);
    (!resolver.isCall(file, site) ? uses.references : isCertain(evidence) ? uses.callers : uses.possible).push(call);
  }
  return { ...uses, possible: sortedBySigns(uses.possible, (call) => signsAgainst(target, call)) };
}

/** Every call of a name, and the calls of whatever has that name through an alias. */
export async function callsNamed(resolver: Resolver, name: string, folder = ''): Promise<Call[]> {
  const calls: Call[] = [];
  for (const { file, sites } of sitesOf(resolver, await aliasesOf(resolver, name, {}), {})) {
    for (const site of isInside(file.path, folder) ? sites() : []) {
      if (!resolver.isCall(file, site)) continue;
      const resolution = resolver.resolve(file, site);
      const target =
        resolution.targets.find((each) => each.name === name) ??
        (site.name === name ? resolution.targets[0] : undefined);
      if (site.name !== name && !target && !file.importsAs(site.name).some((entry) => entry.name === name)) continue;
      const isUnsure = !target && (resolution.hasUnknownReceiver || resolution.undecided.length > 0);
      calls.push(callAt(file, site, resolution, target, isUnsure ? 'name_candidate' : resolution.evidence));
    }
    await pause();
  }
  return calls;
}

/** Dispatch first; then calls near the definition, or on a receiver that is named like its type. */
function signsAgainst(target: CodeSymbol, { file, site, evidence }: Call): boolean[] {
  const container = target.containers.at(-1) ?? '';
  const callee = site.expr.kind === 'call' ? site.expr.callee : undefined;
  const receiverName =
    callee?.kind === 'member' && 'name' in callee.object ? callee.object.name.replaceAll('_', '').toLowerCase() : '';
  const isNamedLikeType = receiverName.length > 2 && container.toLowerCase().includes(receiverName);
  return [
    evidence !== 'dispatch',
    evidence === 'runtime_unknown',
    file !== target.file,
    !isNamedLikeType,
    container === '' || !file.facts.mayUse(container, Role.Mentions),
    folderOf(file.path) !== folderOf(target.file.path),
    file.language.isTestPath(file.path),
  ];
}

function callAt(
  file: CodeFile,
  site: Site,
  { receiver }: Resolution,
  target: CodeSymbol | undefined,
  evidence: Evidence,
): Call {
  const isMethodCall = receiver !== undefined && file.rules.isMethodReceiver(receiver);
  return { file, site, target, evidence, isMethodCall, receiverType: (receiver && typeNameOf(receiver)) || null };
}
