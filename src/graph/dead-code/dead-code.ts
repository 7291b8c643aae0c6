// Finds what no live code leads to. It covers a whole view, so it keeps ids and no symbols.
import { groupBy } from '../../base/collections.js';
import { pause } from '../../base/slices.js';
import { Flag, ParameterFlag, WHOLE_MODULE, isTypeKind, type DeclarationKind } from '../../facts/model.js';
import { resolverFor, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import { idOf, isSymbol } from '../nodes.js';
import { nodeAround, nodeAt } from '../owners.js';
import { edgesWithin } from '../uses/edges.js';
import { isJudged, keepReasonOf, type Includable, type KeepReason, type KeepRule } from './keep-rules.js';
import { Mentions } from './mentions.js';
import { discoveredBy, modulesUsedWhole, reexportedByEntry } from './whole-modules.js';

/** A function or type that is dead unless something live leads to it. */
export interface Suspect {
  id: string;
  name: string;
  kind: DeclarationKind;
  path: string;
  startLine: number;
  endLine: number;
  /** The type that it is a member of. */
  owner: string | undefined;
  /** What it is declared in. */
  around: string;
  keepReason: KeepReason | undefined;
  /** Whether it is called on a value of another type, so that its own type need not be named. */
  isExtension: boolean;
  /** The suspects that use it. */
  users: Set<string>;
}

export interface DeadCode {
  /** By path and line. What is inside a candidate is not listed again. */
  candidates: Suspect[];
  /** For each symbol that a rule keeps: its file, and the rule. */
  kept: { path: string; rule: KeepRule }[];
}

export interface DeadCodeOptions {
  included: readonly Includable[];
  /** Those of some names that stand in the checkout's files outside the root. */
  namesOutside: (names: readonly string[]) => Promise<readonly string[]>;
  signal?: AbortSignal | undefined;
}

/** Stands for all code that is alive in any case. */
const ROOT = '';
const guessAt = (name: string) => `\0${name}`;

export async function findDeadCode(view: View, options: DeadCodeOptions): Promise<DeadCode> {
  view.requireParsed();
  const search = new Search(options.included);
  const eachFile = async (visit: (resolver: Resolver, file: CodeFile) => void | Promise<void>) => {
    for (const path of [...view.files.keys()].sort()) {
      const resolver = resolverFor(view).withoutPackages;
      const file = resolver.file(path);
      if (file) await visit(resolver, file);
      await pause(options.signal);
    }
  };
  await eachFile((resolver, file) => search.judge(resolver, file));
  const names = search.namesInDoubt();
  const mentions = new Mentions(names);
  const wanted = new Set([...names, ...search.implicitNames]);
  await eachFile((resolver, file) => {
    mentions.addFile(file, view.sourceOf(file.path));
    return search.link(resolver, file, wanted);
  });
  for (const file of view.texts?.values() ?? []) {
    mentions.addTextFile(file);
    await pause(options.signal);
  }
  for (const { path, name } of search.unreached()) {
    const file = resolverFor(view).file(path);
    if (file) mentions.addIfUnexplained(file, view.sourceOf(path), name);
    await pause(options.signal);
  }
  const unreachedNames = new Set(Array.from(search.unreached(), ({ name }) => name));
  mentions.addWords((await options.namesOutside([...unreachedNames])).join(' '));
  return search.finish(mentions);
}

class Search {
  private readonly suspects = new Map<string, Suspect>();
  /** The other names by which a use may run a suspect: `Audited` for `AuditedAttribute`, and those that modules give it. */
  readonly implicitNames = new Set<string>();
  private readonly kept: DeadCode['kept'] = [];
  /** What each suspect, or the root, leads to. */
  private readonly links = new Map<string, Set<string>>();
  private readonly alive = new Set<string>();

  constructor(private readonly included: readonly Includable[]) {}

  judge(resolver: Resolver, file: CodeFile): void {
    for (const { name, local } of file.facts.imports)
      if (name !== local && name !== WHOLE_MODULE) this.implicitNames.add(local);
    for (const { name } of file.facts.exports) this.implicitNames.add(name);
    for (const symbol of file.listed) {
      if (!isJudged(symbol)) continue;
      const owner = symbol.is(Flag.Local) ? undefined : ownerOf(resolver, symbol);
      const keepReason = keepReasonOf(resolver, symbol, owner, this.included);
      if (keepReason) this.kept.push({ path: file.path, rule: keepReason.rule });
      if (keepReason && !keepReason.withOwner) {
        if (owner) this.addLink(ROOT, owner.id);
        continue;
      }
      const { id, name, kind, startLine, endLine } = symbol;
      const implicitNames = file.rules.implicitNamesOf(symbol);
      for (const other of implicitNames === 'any' ? [] : implicitNames) this.implicitNames.add(other);
      // Conditional variants live and die together, whichever of them a use resolves to.
      for (const twin of symbol.is(Flag.Conditional) ? file.named(name) : [])
        if (twin.parent === symbol.parent) this.addLink(twin.id, id);
      this.suspects.set(id, {
        ...{ id, name, kind, path: file.path, startLine, endLine, keepReason, users: new Set() },
        owner: owner?.id,
        isExtension: isExtension(symbol),
        around: idOf(nodeAround(symbol)),
      });
    }
  }

  /** Also ties members to their types. What lives with a type that is alive in any case is in no doubt. */
  namesInDoubt(): Set<string> {
    for (const { id, owner, keepReason } of [...this.suspects.values()])
      if (keepReason && owner !== undefined && !this.suspects.has(owner)) this.suspects.delete(id);
    for (const { id, owner, keepReason } of this.suspects.values()) {
      if (owner === undefined) continue;
      this.addLink(id, owner);
      if (keepReason) this.addLink(owner, id);
    }
    return new Set(Array.from(this.suspects.values(), ({ name }) => name));
  }

  async link(resolver: Resolver, file: CodeFile, names: ReadonlySet<string>): Promise<void> {
    const { edges, open } = await edgesWithin(resolver, file, (name) => names.has(name));
    const sourceOf = (id: string) => (this.suspects.has(id) ? id : ROOT);
    for (const { from, to } of edges) {
      const suspect = this.suspects.get(idOf(to));
      if (!suspect) continue;
      // A field is part of its type, so the type that it holds lives no longer than that.
      const user = sourceOf(idOf(isSymbol(from) && isPartOfType(from) ? (from.parent ?? from) : from));
      this.addLink(user, suspect.id);
      if (user !== ROOT && user !== suspect.id && this.suspects.get(user)?.owner !== suspect.id)
        suspect.users.add(user);
    }
    for (const { from, site } of open) this.addLink(sourceOf(idOf(from)), guessAt(site.name));
    for (const { at, offered } of [...modulesUsedWhole(resolver, file), ...discoveredBy(resolver, file)])
      for (const { id } of offered) this.addLink(sourceOf(idOf(nodeAt(file, at))), id);
    for (const { id } of reexportedByEntry(resolver, file)) this.addLink(ROOT, id);
    // The parts of a type live and die together.
    for (const part of file.listed.filter((symbol) => isTypeKind(symbol.kind) && symbol.is(Flag.Partial)))
      for (const { id } of resolver.partsOf(part)) this.addLink(sourceOf(part.id), id);
    for (const { value } of this.included.includes('public') ? [] : file.facts.exports) {
      const exported = value.kind === 'name' ? file.named(value.name) : [];
      for (const { id } of exported) this.addLink(ROOT, id);
    }
  }

  /** Call it only once every file is linked. */
  unreached(): Suspect[] {
    this.revive(ROOT);
    return [...this.suspects.values()].filter(({ id }) => !this.alive.has(id));
  }

  finish(mentions: Mentions): DeadCode {
    const keep = (rule: KeepRule, { id, path, keepReason }: Suspect) => {
      if (!keepReason && !this.alive.has(id)) this.kept.push({ path, rule });
      this.revive(id);
    };
    // A member that lives with its type says nothing about the type by its name alone.
    const byName = groupBy(
      this.unreached().filter(({ keepReason, isExtension }) => !keepReason || isExtension),
      ({ name }) => name,
    );
    for (const [name, namesakes] of byName)
      if (mentions.has(name)) for (const each of namesakes) keep('mentioned', each);
    for (let before = -1; before !== this.alive.size;) {
      before = this.alive.size;
      for (const [name, namesakes] of byName)
        if (this.alive.has(guessAt(name))) for (const each of namesakes) keep('possible_caller', each);
    }
    const isDead = (id: string | undefined) => id !== undefined && this.suspects.has(id) && !this.alive.has(id);
    return {
      candidates: this.unreached().filter(({ owner, around }) => !isDead(owner) && !isDead(around)),
      kept: this.kept,
    };
  }

  private addLink(from: string, to: string): void {
    this.links.set(from, (this.links.get(from) ?? new Set<string>()).add(to));
  }

  private revive(first: string): void {
    const stack = [first];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      if (this.alive.has(id)) continue;
      this.alive.add(id);
      for (const next of this.links.get(id) ?? []) stack.push(next);
    }
  }
}

const isExtension = (symbol: CodeSymbol) =>
  !symbol.file.rules.typesAreValues &&
  symbol.is(Flag.Static) &&
  ((symbol.declaration.parameters[0]?.flags ?? 0) & ParameterFlag.Receiver) !== 0;

const isPartOfType = ({ kind, parent }: CodeSymbol) =>
  (kind === 'field' || kind === 'variant') && parent !== undefined && isTypeKind(parent.kind);

function ownerOf(resolver: Resolver, symbol: CodeSymbol): CodeSymbol | undefined {
  const { parent, declaration } = symbol;
  const isAttached = declaration.owner !== undefined || parent?.kind === 'impl' || parent?.kind === 'variant';
  const owner = isAttached ? resolver.ownerOf(symbol) : parent && isTypeKind(parent.kind) ? parent : undefined;
  const type = owner?.kind === 'variant' ? owner.parent : owner;
  return type?.name ? type.primary : undefined;
}
