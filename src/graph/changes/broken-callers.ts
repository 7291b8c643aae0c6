// The uses that a change has left without a target, or with the wrong arguments.
import { isFunctionKind, withoutCall, type Site } from '../../facts/model.js';
import {
  NO_BINDINGS,
  UNKNOWN,
  matchArguments,
  type CodeFile,
  type CodeSymbol,
  type Resolution,
  type Resolver,
} from '../../resolve/index.js';
import { isGuess } from '../context/impact.js';
import { declarationsOf, idOf, type CodeNode } from '../nodes.js';
import { nodeAt } from '../owners.js';
import { edgesTo } from '../uses/edges.js';
import type { Change } from './changes.js';
import type { Outline } from './outlines.js';

/** A use that was sound in the old version. */
export interface OldUse {
  path: string;
  at: number;
  name: string;
  user: string;
}

export interface BrokenCaller {
  file: CodeFile;
  at: number;
  user: CodeNode;
  change: Change;
  reason: string;
}

export const mayBreak = ({ kind }: Change): boolean => kind !== 'added' && kind !== 'body';

async function sureUses(resolver: Resolver, { path, index }: Outline): Promise<{ file: CodeFile; site: Site }[]> {
  const symbol = resolver.file(path)?.symbolAt(index);
  const edges = symbol ? await edgesTo(resolver, symbol) : [];
  return edges
    .filter(({ evidence }) => !isGuess(evidence) && evidence !== 'dispatch' && evidence !== 'framework')
    .flatMap(({ file, at }) => file.facts.sitesIn(at, at + 1).map((site) => ({ file, site })));
}

/** The uses of a symbol in the old version. One that looks broken there too is misread, and so is left out. */
export async function oldUsesOf(resolver: Resolver, symbol: Outline): Promise<OldUse[]> {
  return (await sureUses(resolver, symbol))
    .filter(({ file, site }) => takesArguments(site, resolver.resolve(file, site)))
    .map(({ file, site }) => ({ path: file.path, at: site.at, name: site.name, user: idOf(nodeAt(file, site.at)) }));
}

/** The uses in the new version that a change has left without a target, or with the wrong arguments. */
export async function brokenBy(
  resolver: Resolver,
  change: Change,
  oldUses: readonly OldUse[],
  changedPaths: ReadonlySet<string>,
): Promise<BrokenCaller[]> {
  const sites = new Map<string, { file: CodeFile; site: Site }>();
  const add = (file: CodeFile, site: Site) => sites.set(`${site.at} ${file.path}`, { file, site });
  for (const { path, at, name, user } of oldUses) {
    const file = resolver.file(path);
    if (!file) continue;
    // In an edited file a use has no fixed place, so it is known by its name and by whose code it is.
    const isSameUse = (site: Site) =>
      changedPaths.has(path) ? !isMemberUse(site) || idOf(nodeAt(file, site.at)) === user : site.at === at;
    for (const site of file.facts.sitesNamed(name)) if (isSameUse(site)) add(file, site);
  }
  if (change.kind === 'signature')
    for (const { file, site } of await sureUses(resolver, change.symbol))
      if (changedPaths.has(file.path)) add(file, site);
  return [...sites.values()].flatMap(({ file, site }) => {
    const reason = faultOf(resolver, file, site, change, changedPaths);
    return reason ? [{ file, at: site.at, user: nodeAt(file, site.at), change, reason }] : [];
  });
}

const isMemberUse = ({ expr }: Site) => withoutCall(expr).kind === 'member';

function faultOf(
  resolver: Resolver,
  file: CodeFile,
  site: Site,
  change: Change,
  changedPaths: ReadonlySet<string>,
): string | undefined {
  const resolution = resolver.resolve(file, site);
  const found = [...resolution.targets, ...resolution.undecided, ...resolution.implied.map(({ symbol }) => symbol)];
  const { kind, symbol, previous = symbol } = change;
  if (found.length === 0) {
    if (changedPaths.has(file.path) && isFromLibrary(resolver, file, site)) return undefined;
    if (kind === 'removed') return `${previous.id} was removed`;
    if (kind === 'visibility') return `${symbol.id} is no longer visible here`;
    if (kind !== 'signature') return `${previous.id} was ${kind} to ${symbol.id}`;
    return undefined;
  }
  if (
    kind === 'visibility' &&
    found.every((target) => target.file !== file && target.file.rules.isHiddenFrom(target, file))
  )
    return `${symbol.id} is no longer visible here`;
  if (takesArguments(site, resolution)) return undefined;
  return kind === 'removed'
    ? `${previous.id} was removed, and no overload takes these arguments`
    : `the arguments do not fit ${symbol.signature}`;
}

/** Whether the name now comes from a library, which is a fair way to replace what was removed. */
function isFromLibrary(resolver: Resolver, file: CodeFile, { name, expr }: Site): boolean {
  const named = withoutCall(expr);
  const local = named.kind === 'member' && named.object.kind === 'name' ? named.object.name : name;
  return file.importsAs(local).some((entry) => resolver.importTarget(file, entry).external);
}

/** Whether the number and the names of a call's arguments suit any of the functions that it names. */
function takesArguments({ expr }: Site, { targets, undecided, receiver }: Resolution): boolean {
  if (expr.kind !== 'call' && expr.kind !== 'new') return true;
  const functions = [...targets, ...undecided].filter(
    ({ kind }) => isFunctionKind(kind) && kind !== 'macro' && kind !== 'property',
  );
  const fits = (symbol: CodeSymbol) => {
    const member = {
      symbol,
      bindings: NO_BINDINGS,
      receiver: symbol.kind === 'constructor' ? UNKNOWN : receiver?.kind === 'module' ? undefined : receiver,
    };
    return matchArguments(member, expr).isPossible;
  };
  return functions.length === 0 || functions.flatMap(declarationsOf).some(fits);
}
