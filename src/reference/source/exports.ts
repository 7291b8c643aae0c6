// Works out a module's public names from its declarations, exports and re-exports, by its language's library rules.
import { EVERY_NAME, FILE_SCOPE, Flag, MODULE_VALUE, isListed, type Expr } from '../../facts/model.js';
import type { LibraryRules, TextOf } from '../../languages/library.js';
import {
  NAME_USAGES,
  alternativesOf,
  isInScope,
  moduleKey,
  type CodeFile,
  type CodeSymbol,
  type ModuleValue,
  type NameUsage,
  type Resolver,
  type Value,
} from '../../resolve/index.js';
import { PendingFiles } from '../../workspace/view.js';
import { MAIN_PACKAGE_FOLDER } from './package-resolver.js';

const MAX_ALIASES = 8;

/** What one public name stands for. With neither symbols nor a module, its declaration could not be found. */
export interface Item {
  name: string;
  symbols: CodeSymbol[];
  module?: ModuleValue | undefined;
  /** The module that it is imported from. */
  from?: string | undefined;
}

export interface Offer {
  items: Map<string, Item>;
  /** What replaces the whole module, as by `export =`. */
  whole?: Item | undefined;
  /** The modules that it passes on whole, but that could not be read. */
  unread: string[];
}

/** Does all that can be done, and then asks for every file that was lacking at once, so that they parse together. */
export function forEachParsed<T>(items: Iterable<T>, work: (item: T) => void): void {
  const pending = new PendingFiles();
  for (const item of items) pending.attempt(() => work(item));
  pending.throwIfAny();
}

/** Lists the names that modules offer to other packages. */
export class Exports {
  constructor(
    private readonly resolver: Resolver,
    private readonly rules: LibraryRules,
    private readonly textOf: TextOf,
  ) {}

  ofModule(module: ModuleValue, visited = new Set<string>()): Offer {
    const offer: Offer = { items: new Map(), unread: [] };
    const { at } = module;
    if (visited.has(moduleKey(module))) return offer;
    visited.add(moduleKey(module));
    const file = at.kind === 'file' ? this.resolver.file(at.path) : undefined;
    if (file) this.addFile(offer, module, file, visited);
    if (at.kind === 'declared')
      for (const part of namesakesOf(at.symbol))
        if (part.kind === 'module') this.addScope(offer, part.file, part.index, visited);
    return offer;
  }

  /** The top-level names of every file, for languages in which the files of a package share them. */
  ofPackage(): Offer {
    const offer: Offer = { items: new Map(), unread: [] };
    for (const file of this.allFiles()) {
      const scopes = [FILE_SCOPE, ...file.symbols.filter(({ kind }) => kind === 'namespace').map(({ index }) => index)];
      for (const scope of scopes) this.addDeclared(offer, file, scope);
    }
    return offer;
  }

  /** What needs no import. */
  ofGlobals(): Offer {
    const offer: Offer = { items: new Map(), unread: [] };
    for (const file of this.allFiles()) {
      for (const symbol of this.rules.globalsOf?.(file) ?? [])
        if (symbol.name && !symbol.is(Flag.Implicit)) add(offer, { name: symbol.name, symbols: [symbol] });
    }
    return offer;
  }

  /** The macros that a package offers at its top, wherever in it they are written. */
  addMacros(offer: Offer): void {
    const { view } = this.resolver;
    const { exportedMacros } = this.rules;
    if (!exportedMacros) return;
    view.requireParsed(exportedMacros.marker);
    for (const { path, packed } of view.files.values()) {
      const symbols = packed && path.startsWith(MAIN_PACKAGE_FOLDER) ? (this.resolver.file(path)?.symbols ?? []) : [];
      for (const symbol of symbols)
        if (symbol.kind === 'macro' && this.isOffered(symbol))
          add(offer, { name: exportedMacros.listedName(symbol.name), symbols: [symbol] });
    }
  }

  private allFiles(): CodeFile[] {
    const { view } = this.resolver;
    view.requireParsed();
    const paths = [...view.files.keys()].filter((path) => path.startsWith(MAIN_PACKAGE_FOLDER));
    return paths.flatMap((path) => this.resolver.file(path) ?? []);
  }

  private addFile(offer: Offer, module: ModuleValue, file: CodeFile, visited: Set<string>): void {
    const { exports } = file.facts;
    // Where nothing has to be exported, a list of exports is all that is meant for use.
    const isListComplete = exports.length > 0 && !file.rules.explicitExports;
    const addExport = ({ name, value }: { name: string; value: Expr }) => {
      const item = isListComplete
        ? this.itemOf(name, (usage) => this.resolver.exportOf(module, name, usage))
        : this.itemAt(name, file, value);
      add(offer, { ...item, from: file.importsAs(value.kind === 'name' ? value.name : name)[0]?.module });
    };
    const steps = exports.map((entry) => () => addExport(entry));
    if (!isListComplete) steps.push(() => this.addScope(offer, file, FILE_SCOPE, visited));
    forEachParsed(steps, (step) => step());
  }

  private addScope(offer: Offer, file: CodeFile, scope: number, visited: Set<string>): void {
    this.addDeclared(offer, file, scope);
    const owner = file.symbolAt(scope);
    for (const name of (owner && this.rules.listedIn?.(owner, this.textOf)) ?? [])
      add(offer, this.itemAt(name, file, { kind: 'name', name, scope }));
    const passed = file.facts.imports.filter(
      (entry) => entry.scope === scope && this.rules.passesOn?.(entry, file, this.textOf),
    );
    const wildcardsLast = passed.toSorted((a, b) => Number(a.name === EVERY_NAME) - Number(b.name === EVERY_NAME));
    forEachParsed(wildcardsLast, (entry) => {
      if (entry.name !== EVERY_NAME) {
        const item = this.itemOf(entry.local, (usage) => this.resolver.importedBy(file, entry, usage));
        return add(offer, { ...item, from: entry.module });
      }
      const source = this.itemOf('', (usage) => this.resolver.importedBy(file, entry, usage));
      const variants = source.symbols.flatMap((symbol) =>
        symbol.kind === 'enum' ? symbol.file.childrenOf(symbol.index) : [],
      );
      for (const symbol of variants) add(offer, { name: symbol.name, symbols: [symbol] });
      if (source.module) passOn(offer, this.ofModule(source.module, visited), this.rules);
      else if (variants.length === 0) offer.unread.push(entry.module);
    });
  }

  private addDeclared(offer: Offer, file: CodeFile, scope: number): void {
    for (const symbol of file.childrenOf(scope)) {
      const { name, kind, declaration } = symbol;
      if (!name || kind === 'namespace' || kind === 'macro' || !isInScope(symbol) || !this.isOffered(symbol)) continue;
      if (!symbol.is(Flag.Implicit)) add(offer, this.itemFor(name, [symbol]));
      else if (declaration.value && symbol.is(Flag.Exported)) add(offer, this.itemAt(name, file, declaration.value));
    }
  }

  private isOffered(symbol: CodeSymbol): boolean {
    const { rules, textOf } = this;
    if (symbol.is(Flag.Test) || !(rules.offers?.(symbol, textOf) ?? symbol.is(Flag.Public))) return false;
    return !rules.hides?.(symbol, textOf);
  }

  private itemAt(name: string, file: CodeFile, value: Expr, aliases = 0): Item {
    return this.itemOf(name, (usage) => this.resolver.lookUp(file, value, usage), aliases);
  }

  /** A name may stand for a type and a value at once, so it is looked up for each use. */
  private itemOf(name: string, find: (usage: NameUsage) => Value | undefined, aliases = 0): Item {
    const values = NAME_USAGES.flatMap((usage) => find(usage) ?? []).flatMap(alternativesOf);
    const found = values.flatMap((value) => {
      if (value.kind === 'declared') return value.members.map(({ symbol }) => symbol);
      if (value.kind === 'module' && value.at.kind === 'declared') return [value.at.symbol];
      return value.kind === 'instance' && value.symbol.kind === 'object' ? [value.symbol] : [];
    });
    const symbols = [...new Set(found.flatMap(namesakesOf))].filter(({ file }) => !file.isStandard);
    const [first] = symbols;
    const target = first?.is(Flag.Implicit) && first.is(Flag.Exported) ? first.declaration.value : undefined;
    if (first && target && aliases < MAX_ALIASES) return this.itemAt(name, first.file, target, aliases + 1);
    const item = this.itemFor(name, symbols);
    for (const value of values) if (value.kind === 'module' && value.at.kind === 'file') item.module ??= value;
    return item;
  }

  private itemFor(name: string, symbols: CodeSymbol[]): Item {
    const symbol = symbols.find(({ kind }) => kind === 'module');
    const module: ModuleValue | undefined = symbol && {
      kind: 'module',
      language: symbol.file.language,
      at: { kind: 'declared', symbol },
    };
    return { name, symbols, module };
  }
}

/** Overloads and merged declarations. */
function namesakesOf(symbol: CodeSymbol): CodeSymbol[] {
  const { name, file, parent, declaration } = symbol;
  if (!name || declaration.owner || file.language.library.neverMergesNames) return [symbol];
  const isWritten = (other: CodeSymbol) => other === symbol || isListed(other.primary.declaration);
  return file.named(name).filter((other) => other.parent === parent && !other.declaration.owner && isWritten(other));
}

function add(offer: Offer, item: Item): void {
  const known = item.name === MODULE_VALUE ? offer.whole : offer.items.get(item.name);
  const merged = known
    ? { ...known, symbols: [...new Set([...known.symbols, ...item.symbols])], module: known.module ?? item.module }
    : item;
  if (item.name === MODULE_VALUE) offer.whole = merged;
  else offer.items.set(item.name, merged);
}

/** A wildcard passes on the names that the module does not have itself, but no default export. */
function passOn(offer: Offer, { items, unread }: Offer, { defaultExport }: LibraryRules): void {
  offer.unread.push(...unread);
  for (const [name, item] of items) if (!offer.items.has(name) && name !== defaultExport) offer.items.set(name, item);
}
