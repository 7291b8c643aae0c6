// The questions that can be put to the resolver. Each may be asked at any time and in any order.
// One that needs a file which is not parsed yet throws `Pending`, and can be asked again.
import { Cache, cached } from '../base/cache.js';
import { isTypeKind, type CallExpr, type Expr, type Import, type Site, type TypeRef } from '../facts/model.js';
import type { NameRole } from '../facts/names.js';
import type { Language } from '../workspace/language.js';
import type { NameFilter, View } from '../workspace/view.js';
import type { Invocation } from './calls/calls.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { Engine, type FollowImport } from './engine.js';
import { absenceOfImport } from './faults/absence.js';
import { faultsAt, faultsOfShapes } from './faults/faults.js';
import type { Fault } from './faults/model.js';
import { InstalledTypes } from './installed.js';
import type { ImportTarget } from './names/imports.js';
import type { NameUsage } from './names/lookup.js';
import type { ModuleLookup } from './names/module-lookup.js';
import { describingPartOf, mainPartsOf, mayBeLesserPart } from './parts.js';
import { withProof } from './proof.js';
import { UNRESOLVED, resolveSite, type Resolution } from './sites.js';
import { UNKNOWN, typeNameOf, type ModuleValue, type Value } from './values.js';

/** A resolver that holds more than this is replaced, which bounds the memory that questions leave behind. */
const MAX_RESULTS = 200_000;
const MAX_OPEN_BYTES = 12 << 20;

export class Resolver {
  /** For what is derived from this resolver's symbols. */
  readonly cache: Cache;
  private readonly engine: Engine;
  private readonly installed: InstalledTypes | undefined;

  constructor(
    readonly view: View,
    followImport?: FollowImport,
    /** The resolver whose symbols and results this one shares, though it reads no installed package. */
    twin?: Resolver,
  ) {
    this.cache = new Cache(view.cache.log);
    this.engine = twin?.engine ?? new Engine(view, followImport);
    this.installed = view.installed && !twin ? new InstalledTypes(this.engine) : undefined;
  }

  /** For work on a whole workspace, which would have to start again for each package that it meets. */
  get withoutPackages(): Resolver {
    return this.installed ? twinOf(this) : this;
  }

  /** Runs work that knows libraries by their import paths, which the workspace's own typings of one would hide. */
  byImportPaths<T>(work: (resolver: Resolver) => T): T {
    const result = this.engine.modules.hasMetTypings ? undefined : work(this.withoutPackages);
    if (result !== undefined && !this.engine.modules.hasMetTypings) return result;
    const separate = separateResolverOf(this.withoutPackages);
    separate.engine.modules.skipsTypings = true;
    return work(separate);
  }

  get isFull(): boolean {
    const results = this.engine.memo.size + (this.installed?.engine.memo.size ?? 0);
    return results > MAX_RESULTS || this.engine.files.bytes > MAX_OPEN_BYTES;
  }

  // Files and names

  file(path: string): CodeFile | undefined {
    return this.engine.file(path);
  }

  filesUsing(name: string, role: NameRole, filter?: NameFilter): CodeFile[] {
    return this.engine.filesUsing(name, role, filter);
  }

  /** Every declaration of a name, in the order of their paths. */
  declarationsNamed(name: string, filter?: NameFilter): readonly CodeSymbol[] {
    return this.engine.declarationsNamed(name, filter);
  }

  /** What one use of a name means. */
  resolve(file: CodeFile, site: Site): Resolution {
    const own = this.ask((engine) => resolveSite(engine, file, site), UNRESOLVED);
    const found = this.installed?.resolve(file, site, own) ?? own;
    return this.view.compiled ? this.ask((engine) => withProof(engine, file, site, found), found) : found;
  }

  /** Whether a use runs what it names, as a call does, and as `RETRY(save)` does if that macro calls its argument. */
  isCall(file: CodeFile, site: Site): boolean {
    const { isCalledAt } = file.rules;
    if (site.kind !== 'reference' || !isCalledAt) return site.kind === 'call';
    return this.ask((engine) => isCalledAt(engine, file, site), false);
  }

  /** The declarations that a name or member means. Any other expression gives its type. */
  lookUp(file: CodeFile, expr: Expr, usage: NameUsage): Value {
    return this.ask(({ expressions }) => expressions.lookUp(file, expr, usage), UNKNOWN);
  }

  /** What a call may invoke, with the parameter that each argument goes to. */
  invocationsOf(file: CodeFile, call: CallExpr): Invocation[] {
    return this.ask(({ calls }) => calls.invocationsOf(file, call), []);
  }

  /** Whether a call whose callee is not known has arguments that suit a function. */
  mayTakeArguments(symbol: CodeSymbol, file: CodeFile, call: CallExpr): boolean {
    const { rules } = symbol.file;
    return (
      rules.mayTakeArguments(symbol, call) &&
      this.ask((engine) => rules.mayTakeValues(engine, symbol, file, call), true)
    );
  }

  // Types

  /** With `usage`, a name or member is read as that and not as a value. */
  typeOfExpression(file: CodeFile, expr: Expr, usage?: NameUsage): Value {
    return this.ask(
      ({ expressions }) =>
        usage ? expressions.typeOfDeclarations(expressions.lookUp(file, expr, usage)) : expressions.typeOf(file, expr),
      UNKNOWN,
    );
  }

  /** A value of a type that is written in a file. */
  typeOfAnnotation(file: CodeFile, type: TypeRef | undefined): Value {
    return this.ask(({ types }) => types.of(file, type), UNKNOWN);
  }

  /** What a variable holds, a type as a class, or a function as itself. */
  typeOfSymbol(symbol: CodeSymbol): Value {
    return this.ask(({ expressions }) => expressions.typeOfSymbol(symbol), UNKNOWN);
  }

  resultTypeOf(symbol: CodeSymbol): Value {
    return this.ask(({ functions }) => functions.resultOf(symbol), UNKNOWN);
  }

  // Modules and imports

  /** Where a language's import paths lead, and which files start its programs. */
  moduleLookupOf(language: Language): ModuleLookup {
    return this.engine.modules.lookupFor(language);
  }

  importTarget(file: CodeFile, entry: Import): ImportTarget {
    return this.ask(({ imports }) => imports.targetOf(file, entry), { path: undefined, external: false });
  }

  /** What an import binds. For a wildcard, that is the module or type that it takes its names from. */
  importedBy(file: CodeFile, entry: Import, usage: NameUsage): Value | undefined {
    return this.ask(({ imports }) => imports.lookUp(file, entry, usage), undefined);
  }

  exportOf(module: ModuleValue, name: string, usage: NameUsage): Value | undefined {
    return this.ask(({ modules }) => modules.findExport(module, { name, usage }), undefined);
  }

  /** Whether an import has a purpose although its file never writes the name that it binds. */
  isImportNeeded(file: CodeFile, entry: Import): boolean {
    return this.ask((engine) => file.rules.isImportNeeded(engine, file, entry), true);
  }

  /** The paths of all the files that may import a file. Undefined if no name narrows them down. */
  possibleImportersOf(file: CodeFile): readonly string[] | undefined {
    return this.ask((engine) => file.rules.possibleImportersOf(engine, file), undefined);
  }

  // Members and inheritance

  /** The type, or the object literal, that a member belongs to. */
  ownerOf(member: CodeSymbol): CodeSymbol | undefined {
    return this.ask(({ inheritance }) => inheritance.ownerOf(member), undefined);
  }

  /** All the declarations of a symbol that is written in several parts. */
  partsOf(symbol: CodeSymbol): readonly CodeSymbol[] {
    const mayHaveParts = isTypeKind(symbol.kind) || symbol.file.rules.mainPartsOf;
    return mayHaveParts ? this.ask(({ hierarchy }) => hierarchy.partsOf(symbol), [symbol]) : [symbol];
  }

  /** What answers show for some declarations: for a prototype its definition, and for most each itself. */
  mainPartsOf(symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
    return this.ask((engine) => mainPartsOf(engine, symbols), symbols);
  }

  /** The declaration that gives a symbol its visibility and its documentation. For most, that is the symbol itself. */
  describingPartOf(symbol: CodeSymbol): CodeSymbol {
    return symbol.file.rules.describingPartOf ? this.ask((engine) => describingPartOf(engine, symbol), symbol) : symbol;
  }

  /** Whether answers show it, and not another declaration in its place. */
  isMainPart(symbol: CodeSymbol): boolean {
    return !mayBeLesserPart(symbol) || this.mainPartsOf([symbol]).includes(symbol);
  }

  /** A type's own members, wherever they are declared. */
  membersOf(type: CodeSymbol): CodeSymbol[] {
    return this.ask(
      (engine) => [...new Set(mainPartsOf(engine, engine.inheritance.membersOf(type)).map(({ primary }) => primary))],
      [],
    );
  }

  /** The workspace's types that a type names as its bases, interfaces or traits. */
  basesOf(type: CodeSymbol): CodeSymbol[] {
    return this.ask(({ inheritance }) => inheritance.basesOf(type), []);
  }

  /** Everything that a type inherits from, a library's types too, nearest first. */
  supertypesOf(type: CodeSymbol): readonly Value[] {
    return this.ask(({ hierarchy }) => hierarchy.supertypesOf(type), []);
  }

  /** Whether a type inherits from a library's type of this name. */
  extendsLibraryType(type: CodeSymbol, name: string): boolean {
    const bases = this.supertypesOf(type).filter((base) => base.kind !== 'instance' || !base.symbol.file.isOwn);
    if (bases.some((base) => typeNameOf(base) === name)) return true;
    return bases.length > 0 && (this.installed?.libraryBasesOf(type).includes(name) ?? false);
  }

  /** Whether a type has a supertype whose members are not known. */
  hasLibraryBase(type: CodeSymbol): boolean {
    return this.ask(({ inheritance }) => inheritance.hasLibraryBase(type), true);
  }

  /** The types that name this one as a base, or that implement it by having its methods. */
  subtypesOf(type: CodeSymbol): CodeSymbol[] {
    return this.ask(({ inheritance }) => inheritance.subtypesOf(type), []);
  }

  /** Whether a call of `base`, on `receiver` if that is given, may run `method`. */
  overrides(method: CodeSymbol, base: CodeSymbol, receiver?: Value): boolean {
    const test = ({ inheritance, memo }: Engine) =>
      memo.ask(() => inheritance.overrides(method, base, receiver), false);
    // What a literal implements may follow from the library's function that it is passed to.
    const inPackages = method.parent?.kind === 'object' ? this.installed?.engine : undefined;
    return test(this.engine) || (inPackages !== undefined && test(inPackages));
  }

  /** The methods that may run when `method` is called. */
  implementationsOf(method: CodeSymbol): CodeSymbol[] {
    return this.engine.inheritance
      .namesakesOf(method)
      .filter((other) => this.overrides(other, method) && this.isMainPart(other));
  }

  /** The methods of supertypes and interfaces through which `method` may be called. */
  overriddenBy(method: CodeSymbol): CodeSymbol[] {
    return this.engine.inheritance
      .namesakesOf(method)
      .filter((other) => this.overrides(method, other) && this.isMainPart(other));
  }

  /** Whether a method of `owner` may run for a call of another method, which may be a library's. */
  mayBeOverride(method: CodeSymbol, owner: CodeSymbol): boolean {
    return this.ask((engine) => method.file.rules.mayBeOverride(engine, method, owner), true);
  }

  /** Whether a type may be used although no code names it. */
  mayBeUsedUnnamed(type: CodeSymbol): boolean {
    return this.ask((engine) => type.file.rules.mayBeUsedUnnamed(engine, type), true);
  }

  doubtAboutRename(symbol: CodeSymbol, newName: string): string | undefined {
    const fallback = `The uses of ${symbol.id} could not all be followed.`;
    return this.ask((engine) => symbol.file.rules.doubtAboutRename(engine, symbol, newName), fallback);
  }

  // Faults

  faultsAt(file: CodeFile, site: Site): Fault[] {
    const resolution = this.withoutPackages.resolve(file, site);
    return this.ask((engine) => faultsAt(engine, file, site, resolution), []);
  }

  /** An import of a library has a fault too, with a doubt: the resolver cannot tell it from one of a deleted module. */
  faultOfImport(file: CodeFile, entry: Import): Fault | undefined {
    return this.ask((engine) => absenceOfImport(engine, file, entry), undefined);
  }

  /** Those of a file's types and literals, which may lack what their supertypes or their places require. */
  faultsOfShapes(file: CodeFile): Fault[] {
    return this.ask((engine) => faultsOfShapes(engine, file), []);
  }

  private ask<T>(question: (engine: Engine) => T, whenGivenUp: T): T {
    return this.engine.memo.ask(() => question(this.engine), whenGivenUp);
  }
}

/** It shares no results, so it may read imports in another way. */
const separateResolverOf = cached(({ view }: Resolver) => new Resolver(view).withoutPackages);
const twinOf = cached((resolver: Resolver) => new Resolver(resolver.view, undefined, resolver));

const sharedResolverOf = cached((view: View) => ({ current: new Resolver(view) }));

/**
 * The resolver that questions about a view share. Symbols are comparable only within one resolver, so a question
 * keeps the one that it got. Work that covers a whole workspace asks again for each file, and keeps only ids.
 */
export function resolverFor(view: View): Resolver {
  const shared = sharedResolverOf(view);
  if (shared.current.isFull) shared.current = new Resolver(view);
  return shared.current;
}
