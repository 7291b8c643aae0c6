// What each language's `standard.stub` declares. Its names are flat: `java.util.List` is `List`.
import { cached } from '../base/cache.js';
import { NONE, groupBy } from '../base/collections.js';
import { FileFacts } from '../facts/file-facts.js';
import { FILE_SCOPE, isTypeKind, type DeclarationKind, type LiteralType, type Operator } from '../facts/model.js';
import type { Dialect, Language } from '../workspace/language.js';
import { standardLibraryOf } from '../workspace/standard-stubs.js';
import { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { bestFor, withArity, type Lookup } from './names/lookup.js';
import { NOTHING, declared, external, instance, typeNameOf, withTexts, type Value } from './values.js';

export type StandardRole =
  /** Stands for the class of its argument, as `type[Order]` does. */
  | 'class'
  /** Its argument or null. For a reference type, that is the argument itself. */
  | 'nullable'
  /** A base that adds no members, such as `Generic[T]`. */
  | 'marker'
  /** A base whose subclasses come apart into their fields, such as `NamedTuple`. */
  | 'record';

/** What a stub cannot say about its own types. */
export interface StandardTypes {
  literals?: Partial<Record<LiteralType, string>>;
  /** The type of a list literal, and of a parameter that takes any number of arguments. */
  list?: string;
  /** The type of a parameter that takes any named arguments. */
  map?: string;
  /** What every type inherits from. */
  root?: string;
  /** The keyword for the type that has no value. */
  void?: string;
  /** What an async function's result comes wrapped in, and whether its declared result leaves that out. */
  asyncResult?: { wrapper: string; isImplied: boolean };
  /** Other names of the stub's types. */
  aliases?: Readonly<Record<string, string>>;
  roles?: Readonly<Record<string, StandardRole>>;
  /** Types of well-known libraries that behave like one of the stub's. */
  lookalikes?: ReadonlyMap<string, string>;
  /** For each type, those that it converts to without a cast, nearest first. */
  conversions?: Readonly<Record<string, readonly string[]>>;
  /** The further types that an integer literal converts to, each with its rank in steps of `conversions`. */
  constantConversions?: ReadonlyMap<string, number>;
  /** The types that cannot be null. */
  valueTypes?: readonly string[];
  /** The kinds of the workspace's types that cannot be null. */
  valueKinds?: readonly DeclarationKind[];
  /** The variables that every program has, and that the stub leaves out. */
  globals?: readonly string[];
  /** The types that nothing extends, beyond the value types. */
  sealedTypes?: readonly string[];
  /** The supertypes that many of the stub's types, and enums, have although the stub does not say so. They extend nothing else. */
  omittedSupertypes?: readonly string[];
  /**
   * The chains of members that an operator may stand for; methods among them are called. A member named like the
   * operator (`__element`, `__index`) comes first, so that a stub can give the result directly.
   */
  operators?: Partial<Record<Operator | 'index', readonly (readonly string[])[]>>;
}

/** A stub never changes, so all resolvers share its symbols. */
const stubFiles = new Map<Language | Dialect, CodeFile>();

export class StandardLibrary {
  /** The language's stub, or the one that a dialect adds to it. */
  fileOf(language: Language, dialect?: Dialect): CodeFile {
    let file = stubFiles.get(dialect ?? language);
    if (!file) {
      const source = { path: `<${(dialect ?? language).id}>`, language, ...(dialect && { dialect }) };
      file = new CodeFile(source, new FileFacts(standardLibraryOf(language, dialect)), true);
      stubFiles.set(dialect ?? language, file);
    }
    return file;
  }

  /** What a file's dialect adds to the standard library under a name. The language's other dialects do not see it. */
  addedFor({ language, dialect }: CodeFile, name: string): readonly CodeSymbol[] {
    return (dialect?.addsStub && topLevelSymbolsOf(this.fileOf(language, dialect)).get(name)) || NONE;
  }

  lookUp(language: Language, { name, usage, arity }: Lookup): Value | undefined {
    return declared(withArity(bestFor(usage, this.named(language, name)), arity));
  }

  instanceOf(language: Language, name: string | undefined, args: readonly Value[] = []): Value {
    if (!name) return external('', '', args);
    const symbol = this.named(language, name).find(({ kind }) => isTypeKind(kind));
    return symbol ? instance(symbol, args) : external(name, name, args);
  }

  listOf(language: Language, element: Value): Value {
    return this.instanceOf(language, language.rules.standardTypes.list, [element]);
  }

  /** `rules` are a dialect's, where its literals have other types than the language's. */
  literal(language: Language, type: LiteralType, text?: string, rules = language.rules): Value {
    if (type === 'null') return NOTHING;
    const value = this.instanceOf(language, rules.standardTypes.literals?.[type]);
    return text && value.kind === 'instance' ? withTexts(value, [text]) : value;
  }

  private named(language: Language, name: string): readonly CodeSymbol[] {
    const { aliases } = language.rules.standardTypes;
    const meant = (aliases && Object.hasOwn(aliases, name) && aliases[name]) || name;
    return topLevelSymbolsOf(this.fileOf(language)).get(meant) ?? NONE;
  }
}

const topLevelSymbolsOf = cached(({ symbols }: CodeFile) => {
  const isTopLevel = ({ kind, declaration }: CodeSymbol) =>
    (declaration.parent === FILE_SCOPE && !declaration.owner && kind !== 'module') || kind === 'variant';
  return groupBy(symbols.filter(isTopLevel), ({ name }) => name);
});

export const hasRole = ({ file, name }: CodeSymbol, role: StandardRole): boolean =>
  file.isStandard && file.rules.standardTypes.roles?.[name] === role;

/** The name of a value's type, if the stub declares that. */
export const standardNameOf = (value: Value): string | undefined =>
  value.kind === 'instance' && value.symbol.file.isStandard ? typeNameOf(value) : undefined;
