// Finds the uses of a symbol: it takes the sites that have one of its names, and resolves each.
import { LRUCache } from 'lru-cache';
import { cached } from '../../base/cache.js';
import { folderOf, isInside } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import type { Evidence } from '../../facts/evidence.js';
import { Flag, isFunctionKind, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { reflectionOn } from '../../frameworks/reflection.js';
import { typeNameOf, type CodeFile, type CodeSymbol, type Resolution, type Resolver } from '../../resolve/index.js';
import { declarationsOf } from '../nodes.js';
import { aliasesOf } from './aliases.js';
import { mentionsOf, sitesOf } from './candidates.js';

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

/** Paging and a capsule ask about the same symbols again. */
const recentUsesOf = cached<Resolver, LRUCache<CodeSymbol, Uses>>(() => new LRUCache({ max: 64 }));

export async function callersOf(
  resolver: Resolver,
  target: CodeSymbol,
  folder = '',
): Promise<Omit<Uses, 'references'> & { otherReferences: number }> {
  const { callers, possible, references } = await usesOf(resolver, target);
  const within = (calls: Call[]) => (folder === '' ? calls : calls.filter(({ file }) => isInside(file.path, folder)));
  const certain = within(references).filter(({ evidence }) => evidence !== 'name_candidate');
  return { callers: within(callers), possible: within(possible), otherReferences: certain.length };
}

export async function usesOf(resolver: Resolver, symbol: CodeSymbol): Promise<Uses> {
  const target = symbol.primary;
  const known = recentUsesOf(resolver);
  const uses = known.get(target) ?? (await findUses(resolver, target));
  known.set(target, uses);
  return uses;
}

/** Every call of a name, and the calls of whatever has that name through an alias. */
export async function callsNamed(resolver: Resolver, name: string, folder = ''): Promise<Call[]> {
  const calls: Call[] = [];
  for (const { file, sites } of sitesOf(resolver, await aliasesOf(resolver, name, {}), {})) {
    for (const site of isInside(file.path, folder) ? sites() : []) {
      if (site.kind !== 'call') continue;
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

async function findUses(resolver: Resolver, target: CodeSymbol): Promise<Uses> {
  const uses: Uses = { callers: [], possible: [], references: [] };
  for (const { file, sites } of await mentionsOf(resolver, target)) {
    for (const site of sites()) {
      const resolution = resolver.resolve(file, site);
      const evidence = evidenceFor(resolver, target, file, site, resolution);
      if (!evidence) continue;
      const isCertain = evidence !== 'dispatch' && evidence !== 'name_candidate';
      const call = callAt(file, site, resolution, isCertain ? target : resolution.targets[0], evidence);
      (site.kind !== 'call' ? uses.references : isCertain ? uses.callers : uses.possible).push(call);
    }
    await pause();
  }
  for (const { file, site, evidence } of reflectionOn(resolver, target))
    uses.possible.push({ file, site, target: undefined, evidence, isMethodCall: false, receiverType: null });
  const ranks = new Map(uses.possible.map((call) => [call, likelihood(target, call)]));
  uses.possible.sort((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0));
  return uses;
}

/** How a site is known to mean `target`; undefined if it does not. */
export function evidenceFor(
  resolver: Resolver,
  target: CodeSymbol,
  file: CodeFile,
  site: Site,
  resolution: Resolution,
): Evidence | undefined {
  const { targets, undecided, dispatches, receiver } = resolution;
  if (targets.includes(target)) return resolution.evidence;
  if (undecided.includes(target)) return 'name_candidate';
  const implied = resolution.implied.find(({ symbol }) => symbol === target);
  if (implied) return implied.evidence;
  if (dispatches && [...targets, ...undecided].some((base) => resolver.overrides(target, base, receiver)))
    return 'dispatch';
  return resolution.hasUnknownReceiver && mayName(target, file, site) ? 'name_candidate' : undefined;
}

/** Whether a site whose meaning is not known could be naming `target`. */
export function mayName(target: CodeSymbol, file: CodeFile, { name, expr }: Site): boolean {
  const { rules } = target.file;
  if (name !== target.name || (target.file !== file && !rules.mayBeNamedFrom(target, file))) return false;
  const call = expr.kind === 'call' || expr.kind === 'new' ? expr : undefined;
  const isMember =
    target.declaration.owner !== undefined ||
    (target.parent !== undefined && !['module', 'namespace'].includes(target.parent.kind) && !target.is(Flag.Local));
  if ((call?.callee ?? expr).kind !== 'member') return !isMember && !target.is(Flag.Local);
  if (!isMember && !rules.mayFollowUnknownQualifier(target)) return false;
  if (!call || !isFunctionKind(target.kind) || target.kind === 'property') return true;
  return declarationsOf(target).some((symbol) => rules.mayTakeArguments(symbol, call));
}

/** Dispatch first; then calls near the definition, or on a receiver that is named like its type. */
function likelihood(target: CodeSymbol, { file, site, evidence }: Call): number {
  const container = target.containers.at(-1) ?? '';
  const callee = site.expr.kind === 'call' ? site.expr.callee : undefined;
  const receiverName =
    callee?.kind === 'member' && 'name' in callee.object ? callee.object.name.replaceAll('_', '').toLowerCase() : '';
  const signs = [
    evidence === 'dispatch',
    evidence !== 'runtime_unknown',
    file === target.file,
    receiverName.length > 2 && container.toLowerCase().includes(receiverName),
    container !== '' && file.facts.mayUse(container, Role.Mentions),
    folderOf(file.path) === folderOf(target.file.path),
    !file.language.isTestPath(file.path),
  ];
  return signs.reduce((rank, sign) => 2 * rank + Number(sign), 0);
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
