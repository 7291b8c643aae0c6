// What frameworks run although no code names it.
import { cached } from '../../base/cache.js';
import { LoggedResults } from '../../base/read-log.js';
import { DEFAULT_EXPORT, Flag, calledNameOf, isFunctionKind, isTypeKind, type TypeRef } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { ownTypeOf, selfAndSupertypes } from '../reading/library.js';
import type { Convention } from './convention.js';
import { DOTNET } from './dotnet.js';
import { JAVA } from './java.js';
import { PHP } from './php.js';
import { PYTHON } from './python.js';
import { RUBY } from './ruby.js';
import { SWIFT } from './swift.js';
import { TYPESCRIPT } from './typescript.js';

const CONVENTIONS: Readonly<Record<string, readonly Convention[]>> = {
  typescript: TYPESCRIPT,
  python: PYTHON,
  csharp: DOTNET,
  java: JAVA,
  ruby: RUBY,
  php: PHP,
  swift: SWIFT,
};

/** `owner` is the type that the symbol is a member of. */
export function isRunByConvention(resolver: Resolver, symbol: CodeSymbol, owner: CodeSymbol | undefined): boolean {
  const { language, path: home } = symbol.file;
  const isUsed = (word: string) => resolver.view.filesUsing(word, Role.Mentions, { language }).length > 0;
  return (CONVENTIONS[language.id] ?? []).some(
    ({ words, path, name, is, base }) =>
      (!path || path.test(home)) &&
      (!is || KINDS[is](symbol, owner)) &&
      (!name ||
        name.test(symbol.name) ||
        (name.test(DEFAULT_EXPORT) && exportNamesOf(symbol).includes(DEFAULT_EXPORT))) &&
      (!base || libraryBasesOf(resolver, is === 'member' ? owner : symbol).some((each) => base.test(each))) &&
      (!words || words.some(isUsed)),
  );
}

type KindTest = (symbol: CodeSymbol, owner: CodeSymbol | undefined) => boolean;

const KINDS: Readonly<Record<NonNullable<Convention['is']>, KindTest>> = {
  type: ({ kind }) => isTypeKind(kind),
  function: (symbol, owner) => !owner && isFunctionKind(symbol.kind) && !symbol.is(Flag.Local),
  export: (symbol, owner) => !owner && !symbol.is(Flag.Local) && symbol.is(Flag.Public),
  member: (_, owner) => owner !== undefined,
  accessor: (symbol) => symbol.is(Flag.Public) && !symbol.is(Flag.Static) && isAccessor(symbol),
  // XAML's `Grid.Row="1"` calls `SetRow`, which stands beside `RowProperty`.
  attached: ({ name, file }) => /^[GS]et/.test(name) && file.named(`${name.slice(3)}Property`).length > 0,
};

function isAccessor({ kind, name, declaration: { parameters } }: CodeSymbol): boolean {
  return kind === 'property' || (parameters.length === 0 ? /^(?:get|is)[A-Z]/ : /^set[A-Z]/).test(name);
}

function exportNamesOf({ file, name, index }: CodeSymbol): string[] {
  const isIt = file.facts.exports.filter(({ value }) =>
    value.kind === 'declaration' ? value.index === index : value.kind === 'name' && calledNameOf(value) === name,
  );
  return isIt.map((entry) => entry.name);
}

/** Every member of a type asks, for each convention. */
const knownBasesOf = cached(({ cache }: Resolver) => new LoggedResults<CodeSymbol, string[]>(cache.log));

/** The last names of the libraries' types that it derives from, also through the workspace's own types. */
const libraryBasesOf = (resolver: Resolver, type: CodeSymbol | undefined): string[] =>
  type ? knownBasesOf(resolver).get(type, () => findLibraryBases(resolver, type)) : [];

function findLibraryBases(resolver: Resolver, type: CodeSymbol): string[] {
  const parts = selfAndSupertypes(resolver, type).flatMap((each) => resolver.partsOf(each));
  return parts.flatMap(({ file, declaration }) => {
    const isOwn = (base: TypeRef) => ownTypeOf(resolver.typeOfAnnotation(file, base)) !== undefined;
    return declaration.supers.flatMap((base) => (base.kind === 'named' && !isOwn(base) && base.path.at(-1)) || []);
  });
}
