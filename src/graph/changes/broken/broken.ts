// Says which faults a change has caused. One counts if it is certain and the older version did not have it.
// One with a doubt counts only if the same use meant a symbol that the change has taken away or altered.
import { groupBy } from '../../../base/collections.js';
import { memoised } from '../../../base/memo.js';
import { byPath, folderOf } from '../../../base/paths.js';
import { pause } from '../../../base/slices.js';
import { EVERY_NAME, WHOLE_MODULE, withoutCall, type Import } from '../../../facts/model.js';
import { Role } from '../../../facts/names.js';
import { resolverFor, type CodeFile, type Fault, type Resolver } from '../../../resolve/index.js';
import type { AskOptions } from '../../../workspace/view.js';
import { idOf, type CodeNode } from '../../nodes.js';
import { nodeAt } from '../../owners.js';
import { isLoss, type Change } from '../changes.js';
import { askOlder, type Comparison } from '../comparison.js';
import { isExcused, isOfLibrary, isPlainPath, type Disk } from '../../excuses.js';
import { formerFile, importKey, type FormerFile, type FormerUse } from './former-uses.js';
import { namesAny, suspectsOf, type Suspect } from './suspects.js';

export interface Broken {
  file: CodeFile;
  at: number;
  user: CodeNode;
  /** Unset for new code that uses what never existed. */
  change: Change | undefined;
  reason: string;
}

/** A file, or the folder of a package, that lacks a name which new code uses. */
export interface Lack {
  home: string;
  name: string;
  file: CodeFile;
  at: number;
  isCertain: boolean;
}

export interface Breakage {
  /** By place. */
  broken: Broken[];
  /** The uses of what is gone that a library or a subtype may yet serve. */
  doubtful: Broken[];
  lacks: Lack[];
}

export async function breakageOf(
  resolver: Resolver,
  comparison: Comparison,
  disk: Disk,
  options: AskOptions,
): Promise<Breakage> {
  const judge = new Judge(resolver, comparison, { namesIn: memoised((folder) => disk.namesIn(folder)) });
  const suspects = (await suspectsOf(resolver, comparison, options.signal)).filter((each) => judge.mayCount(each));
  const byFile = groupBy(suspects, ({ file }) => file);
  const former = new Map<CodeFile, FormerFile | undefined>();
  if (suspects.length > 0)
    await askOlder(comparison.older, options, async (old) => {
      for (const [file, group] of byFile) {
        if (former.has(file)) continue;
        const oldResolver = resolverFor(old);
        const oldFile = oldResolver.file(comparison.formerPaths.get(file.path) ?? file.path);
        const names = new Set(group.flatMap(({ fault }) => [fault.name, fault.entry?.local ?? fault.name]));
        // A fault of a handover has the name of the method, and lies at a call of something else.
        for (const { fault } of group)
          if (fault.kind !== 'absent')
            for (const { name } of file.facts.sitesIn(fault.at, fault.at + 1)) names.add(name);
        former.set(file, oldFile && formerFile(oldResolver, oldFile, names));
        await pause(options.signal);
      }
    });
  for (const suspect of suspects) judge.decide(suspect, former.get(suspect.file));
  const onePerPlace = new Map(judge.broken.reverse().map((each) => [`${each.file.path} ${each.at}`, each]));
  const byPlace = (a: Broken, b: Broken) => (a.file === b.file ? a.at - b.at : byPath(a.file, b.file));
  return { broken: [...onePerPlace.values()].sort(byPlace), doubtful: judge.doubtful, lacks: judge.lacks };
}

class Judge {
  readonly broken: Broken[] = [];
  readonly doubtful: Broken[] = [];
  readonly lacks: Lack[] = [];
  private readonly lostNames: ReadonlySet<string>;
  private readonly byFormerId: ReadonlyMap<string, Change>;
  private readonly byId: ReadonlyMap<string, Change>;
  private readonly lossesByName: ReadonlyMap<string, Change[]>;

  constructor(
    private readonly resolver: Resolver,
    private readonly comparison: Comparison,
    private readonly disk: Disk,
  ) {
    const changes = comparison.changes.filter(({ kind }) => kind !== 'body');
    this.lostNames = new Set(comparison.lostNames.map(({ name }) => name));
    this.byFormerId = new Map(changes.flatMap((change) => (change.previous ? [[change.previous.id, change]] : [])));
    this.byId = new Map(changes.map((change) => [change.symbol.id, change]));
    this.lossesByName = groupBy(changes.filter(isLoss), ({ previous }) => previous?.name ?? '');
  }

  /** Spares the older version the many doubtful faults that are only uses of libraries. */
  mayCount({ file, fault }: Suspect): boolean {
    const { doubt, name, entry, symbol, home } = fault;
    if (!doubt || this.lostNames.has(name) || (symbol && this.byId.has(symbol.id))) return true;
    const isChanged = this.comparison.paths.has(file.path);
    if (!entry) return isChanged && home !== undefined;
    return (isChanged && isPlainPath(this.resolver.view, file, entry)) || namesAny(entry, this.lostNames);
  }

  decide({ file, fault }: Suspect, former: FormerFile | undefined): void {
    const { view } = this.resolver;
    const isEdited = this.comparison.paths.has(file.path);
    const isOld = fault.entry
      ? former?.imports.get(importKey(fault.entry)) === false
      : former?.faults.some(
          ({ kind, name, at }) => kind === fault.kind && name === fault.name && (isEdited || at === fault.at),
        );
    if (isOld || isExcused(view, this.disk, file, fault)) return;
    if (fault.entry) return this.decideImport(file, fault, fault.entry, former);
    const user = idOf(nodeAt(file, fault.at));
    // In an edited file a use has no fixed place, so it is known by its name and by whose code it is.
    const use = former?.uses.find(
      (each) => each.name === fault.name && (isEdited ? !each.isMember || each.user === user : each.at === fault.at),
    );
    const change = this.changeBehind(fault, use);
    if (!fault.doubt || (use && isSettled(file, fault, use, change, former))) this.report(file, fault, change);
    else if (use && change && isLoss(change) && !use.isMarkedOverride) this.report(file, fault, change, this.doubtful);
    const home =
      fault.home ??
      (file.rules.importsNameFolders && !fault.doubt && fault.kind === 'absent' ? folderOf(file.path) : undefined);
    if (!use && !(change && isLoss(change) && fault.kind === 'absent')) this.noteLack(file, { ...fault, home });
  }

  private decideImport(file: CodeFile, fault: Fault, entry: Import, former: FormerFile | undefined): void {
    const wasSound = former?.imports.get(importKey(entry)) === true;
    const isNewPath = !wasSound && fault.home === undefined && isPlainPath(this.resolver.view, file, entry);
    const change = this.changeBehind(
      fault,
      wasSound ? former.uses.find(({ name }) => name === entry.local) : undefined,
    );
    if (!wasSound && !change) this.noteLack(file, fault);
    // Others may add to a namespace that the workspace has left.
    const isOfNamespace = entry.name === EVERY_NAME && file.rules.pathSeparator !== undefined;
    if (fault.doubt && !isNewPath && (!wasSound || isOfNamespace || isOfLibrary(this.resolver, file, entry))) return;
    const isByName = wasSound && entry.name !== WHOLE_MODULE && entry.name !== EVERY_NAME;
    const uses = isByName
      ? file.facts.sitesNamed(entry.local).filter(({ kind }) => kind !== 'repeat' && kind !== 'key')
      : [];
    const bare = uses.filter(({ expr }) => ['name', 'type'].includes(withoutCall(expr).kind));
    for (const { at } of bare.length ? bare : [fault]) this.report(file, { ...fault, at }, change);
  }

  private changeBehind({ kind, name, symbol, home }: Fault, use: FormerUse | undefined): Change | undefined {
    const [meant] = use?.targets.flatMap((id) => this.byFormerId.get(id) ?? []) ?? [];
    if (meant || kind !== 'absent') return meant ?? (symbol && this.byId.get(symbol.id));
    return this.lossesByName.get(name)?.find(({ previous }) => previous?.path === home);
  }

  private report(file: CodeFile, fault: Fault, change: Change | undefined, list = this.broken): void {
    list.push({ file, at: fault.at, user: nodeAt(file, fault.at), change, reason: reasonFor(fault, change) });
  }

  private noteLack(file: CodeFile, { home, name, at, doubt }: Fault): void {
    // What a library's base class has is used elsewhere too.
    const isNew =
      doubt !== 'inherited' ||
      this.resolver.view.filesUsing(name, Role.Mentions).every((path) => this.comparison.paths.has(path));
    if (home !== undefined && isNew) this.lacks.push({ home, name, file, at, isCertain: !doubt });
  }
}

/** Whether the older version takes a fault's doubt away. */
function isSettled(
  file: CodeFile,
  { kind, doubt }: Fault,
  use: FormerUse,
  change: Change | undefined,
  former: FormerFile | undefined,
): boolean {
  if (kind === 'hidden')
    return change?.kind === 'visibility' || change?.kind === 'signature' || change?.kind === 'moved';
  if (kind !== 'absent') return change !== undefined;
  if (doubt === 'inherited')
    return change !== undefined && !use.isMarkedOverride && (change.kind === 'renamed' || !use.mayBeOverride);
  if (use.isMember) return change !== undefined && isLoss(change);
  // A library may have taken its place.
  return file.importsAs('').every((entry) => former?.wildcards.includes(importKey(entry)));
}

function reasonFor({ kind, reason }: Fault, change: Change | undefined): string {
  const { symbol, previous } = change ?? {};
  if (!change || !symbol || !previous) return reason;
  if (kind === 'hidden' || (kind === 'absent' && change.kind === 'visibility'))
    return `${symbol.id} is no longer visible here`;
  if (kind === 'arguments' && change.kind === 'removed') return `${previous.id} was removed, and ${reason}`;
  if (kind !== 'absent' || !isLoss(change)) return reason;
  return change.kind === 'removed' ? `${previous.id} was removed` : `${previous.id} was ${change.kind} to ${symbol.id}`;
}
