import { FileFacts } from '../facts/file-facts.js';
import { FILE_SCOPE, isTypeKind, type LiteralType } from '../facts/model.js';
import type { StandardRole } from '../languages/semantics.js';
import type { Language } from '../workspace/language.js';
import { standardLibraryOf } from '../workspace/standard-stubs.js';
import { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Lookup } from './scopes.js';
import { NOTHING, declared, external, instance, type Value } from './values.js';
import { bestFor } from './wants.js';

const files = new Map<Language, CodeFile>();

/** What each language's `standard.stub` declares. Its names are flat: `java.util.List` is `List`. */
export class StandardLibrary {
  fileOf(language: Language): CodeFile {
    let file = files.get(language);
    if (!file)
      files.set(
        language,
        (file = new CodeFile(`<${language.id}>`, language, new FileFacts(standardLibraryOf(language)), true)),
      );
    return file;
  }

  lookUp(language: Language, { name, want, arity }: Lookup): Value | undefined {
    return declared(withArity(bestFor(want, this.named(language, name)), arity));
  }

  instanceOf(language: Language, name: string, args: readonly Value[] = []): Value {
    const symbol = this.named(language, name).find(({ kind }) => isTypeKind(kind));
    return symbol ? instance(symbol, args) : external(name, name, args);
  }

  literal(language: Language, type: LiteralType, text?: string): Value {
    if (type === 'null') return NOTHING;
    const name = language.semantics.literals[type];
    const value = name ? this.instanceOf(language, name) : external('');
    return text && value.kind === 'instance' ? { ...value, text } : value;
  }

  private named(language: Language, name: string): CodeSymbol[] {
    const { aliases } = language.semantics;
    const symbols = this.fileOf(language).named((aliases && Object.hasOwn(aliases, name) && aliases[name]) || name);
    return symbols.filter(
      ({ kind, declaration }) => (declaration.parent === FILE_SCOPE && !declaration.owner) || kind === 'variant',
    );
  }
}

export const isStandardType = ({ file, name }: CodeSymbol, role: StandardRole): boolean =>
  file.isStandard && file.language.semantics.roles?.[name] === role;

/** Of types that differ only in their number of type parameters, those that have this many. */
export function withArity(symbols: readonly CodeSymbol[], arity = 0): readonly CodeSymbol[] {
  if (symbols.length < 2) return symbols;
  const matching = symbols.filter(
    ({ kind, declaration }) => !isTypeKind(kind) || declaration.generics.length === arity,
  );
  return matching.length ? matching : symbols;
}
