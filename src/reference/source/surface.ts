// Turns a module's public names into the entries that the reference tools list and search.
import { memoised } from '../../base/memo.js';
import { pause } from '../../base/slices.js';
import { shorten } from '../../base/text.js';
import { Flag, isFunctionKind } from '../../facts/model.js';
import type { LibraryRules, TextOf } from '../../languages/library.js';
import type { SourceModule, Sources } from '../../packages/installed/model.js';
import { moduleKey, type CodeSymbol } from '../../resolve/index.js';
import { docText } from '../../syntax/docs.js';
import type { View } from '../../workspace/view.js';
import { entryOf, mostUsefulFirst, summarise, type Naming } from '../entries.js';
import { qualifiedName, type Description, type Entry, type Listing } from '../model.js';
import { aliasedSignatures, type DocumentedEntry } from './aliases.js';
import { Exports, forEachParsed, type Item, type Offer } from './exports.js';
import { membersOf, type MemberItem } from './members.js';
import { PackageResolver } from './package-resolver.js';

const DOC_CHARS = 3000;
/** How deep inner modules are followed. */
const MAX_NESTING = 4;

type AnyItem = Item & Partial<MemberItem>;

/** The public face of the packages in one view. */
export class Surface {
  readonly resolver: PackageResolver;
  /** Set when an answer lacked something that a package outside the view may have. */
  needsOtherPackages = false;
  private readonly exports: Exports;
  private readonly textOf: TextOf;
  private readonly entries = new Map<CodeSymbol, Entry>();

  constructor(
    view: View,
    mounted: readonly Sources[],
    private readonly rules: LibraryRules,
  ) {
    const texts = memoised((path) => view.sourceOf(path));
    this.textOf = ({ path }) => texts(path);
    this.resolver = new PackageResolver(view, mounted);
    this.exports = new Exports(this.resolver, rules, this.textOf);
  }

  /** A module's declarations, or those of the name that `path` leads to, with its members. */
  describe(module: SourceModule, path: readonly string[]): Description {
    const offer = this.offerOf(module);
    let place = { module: module.name, container: '', own: new Array<Entry>(), unread: offer.unread };
    let [items, members] = [[...offer.items.values()], new Array<MemberItem>()];
    for (const name of path) {
      const all = [...items, ...members];
      const macro = this.rules.exportedMacros?.listedName(name);
      const item = all.find((each) => each.name === name) ?? all.find((each) => each.name === macro);
      if (!item) return { module: place.module, entries: [], gaps: [], offered: all.map((each) => each.name) };
      const inner = item.module && this.expanded(this.exports.ofModule(item.module));
      const submodule = submoduleName(place.module, item);
      const own = submodule ? [] : this.documented(item, place.container);
      const container = submodule ? '' : qualifiedName({ container: place.container, name });
      place = { module: submodule ?? place.module, container, own, unread: inner?.unread ?? [] };
      [items, members] = [[...(inner?.items.values() ?? [])], this.membersOf(item, true, new Set())];
      // Its base classes may be in another package.
      this.needsOtherPackages ||= !submodule && !item.symbols[0]?.file.language.library.hasImplBlocks;
    }
    const entries = [
      ...mostUsefulFirst(items.flatMap((item) => summarise(this.entriesOf(item, place.container)))),
      ...members.flatMap((member) => this.entriesOf(member, place.container)),
    ].sort((a, b) => Number(a.deprecated) - Number(b.deprecated));
    const gaps = [...new Set(place.unread)].map(
      (from) => `It also passes on all of ${from}, which has no source here.`,
    );
    return { module: place.module, entries: [...place.own, ...entries], gaps };
  }

  /** Everything that can be reached from a module: its declarations, their members, and its inner modules. */
  async list(module: SourceModule): Promise<Omit<Listing, 'cache'>[]> {
    const listings = new Map<string, Entry[]>();
    const queue = [{ name: module.name, container: '', offer: this.offerOf(module), depth: 0 }];
    // A type's members may be in any file, and to find that out one type at a time would be slower.
    if (this.resolver.moduleFor(module)?.language.library.hasImplBlocks) this.resolver.view.requireParsed();
    const visited = new Set<string>();
    const listed = new Set<CodeSymbol>();
    const done = new Set<CodeSymbol>();
    for (const { name, container, offer, depth } of queue) {
      await pause();
      const entries = listings.get(name) ?? [];
      listings.set(name, entries);
      const items = [...offer.items.values()].filter(
        ({ symbols: [first] }) => !container || !first || !listed.has(first),
      );
      for (const symbol of items.flatMap(({ symbols }) => symbols)) done.add(symbol);
      forEachParsed(items, (item) => {
        for (const symbol of item.symbols) listed.add(symbol);
        entries.push(...this.entriesOf(item, container));
        const inside = qualifiedName({ container, name: item.name });
        for (const member of this.membersOf(item, false, done)) entries.push(...this.entriesOf(member, inside));
        if (!item.module || depth === MAX_NESTING || visited.has(moduleKey(item.module))) return;
        // Where a package has submodules without importing them, each is a module of the library already.
        if (this.resolver.moduleLookupOf(item.module.language).submodule) return;
        visited.add(moduleKey(item.module));
        const submodule = submoduleName(name, item);
        queue.push({
          name: submodule ?? name,
          container: submodule ? '' : inside,
          offer: this.expanded(this.exports.ofModule(item.module)),
          depth: depth + 1,
        });
      });
    }
    return [...listings].map(([name, entries]) => ({ module: name, entries }));
  }

  private offerOf(module: SourceModule): Offer {
    if (module.entry.kind === 'package') return this.exports.ofPackage();
    if (module.entry.kind === 'globals') return this.exports.ofGlobals();
    const value = this.resolver.moduleFor(module);
    if (!value) return { items: new Map(), unread: [module.name] };
    const offer = this.expanded(this.exports.ofModule(value));
    this.exports.addMacros(offer);
    return offer;
  }

  /** A module that is replaced by one value offers that value's members, and the value itself as its default. */
  private expanded(offer: Offer, depth = 0): Offer {
    const { whole, items, unread } = offer;
    const inner =
      whole?.module && depth < MAX_NESTING ? this.expanded(this.exports.ofModule(whole.module), depth + 1) : undefined;
    const members = whole ? this.membersOf(whole, true, new Set()) : [];
    const statics = members.filter(({ isStatic, symbols }) => isStatic || symbols.some((each) => each.is(Flag.Static)));
    for (const item of [...(inner?.items.values() ?? []), ...statics])
      if (!items.has(item.name)) items.set(item.name, item);
    const callable = whole?.symbols.filter(({ kind }) => kind !== 'module' && kind !== 'object') ?? [];
    const name = this.rules.defaultExport;
    if (name && callable.length > 0 && !items.has(name)) items.set(name, { name, symbols: callable });
    if (whole?.from && !whole.module && whole.symbols.length === 0) unread.push(whole.from);
    unread.push(...(inner?.unread ?? []));
    this.needsOtherPackages ||=
      unread.length > 0 || [...items.values()].some(({ symbols, module }) => !module && !symbols.length);
    return offer;
  }

  private membersOf(item: Item, throughVariables: boolean, done: Set<CodeSymbol>): MemberItem[] {
    const isHidden = (symbol: CodeSymbol) => this.rules.hides?.(symbol, this.textOf) ?? false;
    return membersOf(this.resolver, item, { throughVariables, done, isHidden });
  }

  private entriesOf(item: AnyItem, container: string): Entry[] {
    if (item.symbols.length === 0) return [this.withoutSymbol(item, namingOf(item, container))];
    return this.declaredBy(item, container).map(({ entry }) => entry);
  }

  private declaredBy(item: AnyItem, container: string): DocumentedEntry[] {
    const naming = namingOf(item, container);
    return signaturesOf(item).flatMap((symbol) => {
      const known = this.entries.get(symbol);
      if (known?.name === naming.name && known.container === naming.container)
        return { entry: known, documentedBy: symbol };
      const aliased = aliasedSignatures(this.resolver, symbol, naming);
      if (aliased.length > 0) return aliased;
      const entry = entryOf(symbol, naming);
      this.entries.set(symbol, entry);
      return { entry, documentedBy: symbol };
    });
  }

  private withoutSymbol({ module, from }: Item, { name, container }: Naming): Entry {
    const path = module?.at.kind === 'file' ? module.at.path : undefined;
    const unknown = from ? `${name} (from ${from}; no declaration in source)` : name;
    return {
      id: `${path ?? from}#${container}.${name}`,
      name,
      container,
      kind: module ? 'module' : 'export',
      signature: module ? `module ${name}` : unknown,
      doc: (path && this.resolver.file(path)?.facts.summary) || '',
      deprecated: false,
    };
  }

  /** With the whole documentation: once, where overloads repeat it. */
  private documented(item: AnyItem, container: string): Entry[] {
    if (item.symbols.length === 0) return this.entriesOf(item, container);
    const shown = new Set<string>();
    return this.declaredBy(item, container).map(({ entry, documentedBy: { declaration, file } }) => {
      const { docStart, docEnd } = declaration;
      const doc = shown.has(entry.doc) ? '' : docText(this.textOf(file).slice(docStart, docEnd));
      if (doc) shown.add(entry.doc);
      return { ...entry, doc: shorten(doc, DOC_CHARS) };
    });
  }
}

const namingOf = ({ name, inheritedFrom, isStatic }: AnyItem, container: string): Naming => ({
  name,
  container: inheritedFrom || container,
  isStatic,
});

/** The name to import an inner module by, in the languages where it has one. */
function submoduleName(parent: string, { name, module }: Item): string | undefined {
  if (!module || module.language.rules.explicitExports) return undefined;
  return `${parent}${module.language.rules.pathSeparator ?? '.'}${name}`;
}

/** The declarations of a name that are worth showing, the most telling first, without repeats. */
function signaturesOf({ symbols }: Item): CodeSymbol[] {
  const rank = ({ kind }: CodeSymbol) => (kind === 'module' ? 2 : isFunctionKind(kind) || kind === 'class' ? 0 : 1);
  const bySignature = new Map<string, CodeSymbol>();
  for (const symbol of symbols.toSorted((a, b) => rank(a) - rank(b))) {
    const known = bySignature.get(symbol.declaration.signature);
    if (!known?.declaration.summary) bySignature.set(symbol.declaration.signature, symbol);
  }
  return [...bySignature.values()];
}
