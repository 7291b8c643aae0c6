// A file's facts as symbols, with the tables for looking them up.
import { Cache } from '../base/cache.js';
import { NONE, firstAbove, groupBy } from '../base/collections.js';
import type { FileFacts } from '../facts/file-facts.js';
import { FILE_SCOPE, isListed, type Import, type SyntaxProblem } from '../facts/model.js';
import { isInstalledPath } from '../workspace/installed-packages.js';
import type { Dialect, Language } from '../workspace/language.js';
import { CodeSymbol } from './code-symbol.js';
import { stretchesOf, type Stretches } from './owners.js';
import type { Rules } from './rules.js';

const FEW = 8;

/** Within one resolver there is one per path. */
export class CodeFile {
  readonly path: string;
  readonly language: Language;
  /** Undefined for the standard library's description. */
  readonly dialect: Dialect | undefined;
  readonly rules: Rules;
  /** Whether it is a file of the view, and neither the standard library's description nor an installed package's. */
  readonly isOwn: boolean;
  readonly isInstalled: boolean;
  protected ownCache: Cache | undefined;
  private ownStretches: Stretches | undefined;
  protected allSymbols: readonly CodeSymbol[] | undefined;
  private symbolsByName: Map<string, CodeSymbol[]> | undefined;
  private symbolsByParent: Map<number, CodeSymbol[]> | undefined;
  private importsByLocal: Map<string, Import[]> | undefined;

  constructor(
    { path, language, dialect }: { path: string; language: Language; dialect?: Dialect },
    readonly facts: FileFacts,
    /** Whether this is the description of the standard library, and no file of the view. */
    readonly isStandard = false,
  ) {
    this.path = path;
    this.language = language;
    this.dialect = dialect;
    this.isInstalled = isInstalledPath(path);
    this.isOwn = !isStandard && !this.isInstalled;
    this.rules = dialect?.rules ?? language.rules;
  }

  get cache(): Cache {
    return (this.ownCache ??= new Cache());
  }

  /** What the grammar could not read, if that is a sign of a mistake in the file. */
  get syntaxErrors(): readonly SyntaxProblem[] {
    return this.dialect?.failsOnValidCode ? NONE : this.facts.problems;
  }

  /** One per declaration, nameless ones and repeats included. */
  get symbols(): readonly CodeSymbol[] {
    return (this.allSymbols ??= this.facts.declarations.map((declaration) => new CodeSymbol(this, declaration)));
  }

  /** The symbols that tools show, in source order. */
  get listed(): CodeSymbol[] {
    return this.symbols.filter(({ declaration }) => isListed(declaration));
  }

  /** Undefined for `FILE_SCOPE`. */
  symbolAt(index: number): CodeSymbol | undefined {
    return index === FILE_SCOPE ? undefined : this.symbols[index];
  }

  named(name: string): readonly CodeSymbol[] {
    return (this.symbolsByName ??= groupBy(this.symbols, (symbol) => symbol.name)).get(name) ?? NONE;
  }

  childrenOf(scope: number): readonly CodeSymbol[] {
    return (this.symbolsByParent ??= groupBy(this.symbols, ({ declaration }) => declaration.parent)).get(scope) ?? NONE;
  }

  /** A table may have thousands of keys of one name, and a scope thousands of children, so the shorter list is searched. */
  childrenNamed(scope: number, name: string): CodeSymbol[] {
    const namesakes = this.named(name);
    const children = namesakes.length > FEW ? this.childrenOf(scope) : namesakes;
    return (children.length < namesakes.length ? children : namesakes).filter(
      ({ declaration }) => declaration.parent === scope && declaration.name === name,
    );
  }

  /** The imports whose `local` is this name. Those of every name have the local ''. */
  importsAs(local: string): readonly Import[] {
    return (this.importsByLocal ??= groupBy(this.facts.imports, (entry) => entry.local)).get(local) ?? NONE;
  }

  get stretches(): Stretches {
    return (this.ownStretches ??= stretchesOf(this.symbols));
  }

  /**
   * Whose code stands at an offset: the innermost function, type or test, else the innermost other symbol, else nobody's.
   * The keys of an object literal are part of whatever holds it.
   */
  ownerAt(offset: number): CodeSymbol | undefined {
    const { starts, owners } = this.stretches;
    return owners[firstAbove(starts, offset) - 1];
  }
}
