// A file's facts as symbols, with the tables for looking them up.
import { Cache } from '../base/cache.js';
import { groupBy } from '../base/collections.js';
import type { FileFacts } from '../facts/file-facts.js';
import { FILE_SCOPE, Flag, isFunctionKind, isListed, type Import } from '../facts/model.js';
import type { Dialect, Language } from '../workspace/language.js';
import { CodeSymbol } from './code-symbol.js';
import type { Rules } from './rules.js';

const NONE: readonly never[] = [];

/** Within one resolver there is one per path. */
export class CodeFile {
  readonly path: string;
  readonly language: Language;
  readonly rules: Rules;
  private ownCache: Cache | undefined;
  private allSymbols: readonly CodeSymbol[] | undefined;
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
    this.rules = dialect?.rules ?? language.rules;
  }

  get cache(): Cache {
    return (this.ownCache ??= new Cache());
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

  /** The imports whose `local` is this name. Those of every name have the local ''. */
  importsAs(local: string): readonly Import[] {
    return (this.importsByLocal ??= groupBy(this.facts.imports, (entry) => entry.local)).get(local) ?? NONE;
  }

  /** Whose code stands at an offset: the innermost function or test, else the innermost other symbol, else nobody's. */
  ownerAt(offset: number): CodeSymbol | undefined {
    let owner: CodeSymbol | undefined;
    let ownerRuns = false;
    for (const symbol of this.symbols) {
      const { name, kind, flags, outerStart, end } = symbol.declaration;
      if (offset < outerStart || offset >= end || name === '' || kind === 'namespace' || flags & Flag.Implicit)
        continue;
      const runs = isFunctionKind(kind) || kind === 'test';
      if (runs || !ownerRuns) [owner, ownerRuns] = [symbol, runs];
    }
    return owner?.primary;
  }
}
