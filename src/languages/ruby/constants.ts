// Which declarations a constant's full name has. Constants are global, so no file need require another.
import { cached } from '../../base/cache.js';
import { NONE, groupBy } from '../../base/collections.js';
import { fileNameOf } from '../../base/paths.js';
import { isTypeKind } from '../../facts/model.js';
import { searchFor, type CodeSymbol, type Engine } from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { isLibraryName } from './libraries.js';

const constantsNamed = searchFor('constant', ({ kind }) => isTypeKind(kind) || kind === 'variable');

const tablesOf = cached(({ memo }: Engine) => ({
  fullNames: memo.table<CodeSymbol, string>(''),
  writtenNames: memo.table<string, ReadonlySet<string>>(new Set()),
  byFullName: memo.table<string, ReadonlyMap<string, readonly CodeSymbol[]>>(new Map()),
  parts: memo.table<CodeSymbol, readonly CodeSymbol[]>(NONE),
}));

export const joinNames = (outer: string, name: string): string => (outer ? `${outer}::${name}` : name);

export const lastNameOf = (fullName: string): string => fullName.slice(fullName.lastIndexOf(':') + 1);

export const isNamedType = ({ kind, name }: CodeSymbol): boolean => isTypeKind(kind) && name !== '';

/** The `A` and `B` of `class A::B::C`. */
export const qualifiersOf = ({ declaration: { owner } }: CodeSymbol): readonly string[] =>
  owner?.kind === 'named' ? owner.path : NONE;

/** As it is nested and written, with nothing looked up. */
const writtenNameOf = (symbol: CodeSymbol | undefined): string =>
  symbol ? [...qualifiersOf(symbol), symbol.name].reduce(joinNames, writtenNameOf(symbol.parent)) : '';

/** Such as `Shop::Order`. What has no name gets one that no code can write. */
export function fullNameOf(engine: Engine, symbol: CodeSymbol | undefined): string {
  if (!symbol) return '';
  if (!isNamedType(symbol) && symbol.kind !== 'variable') return `${symbol.index} ${symbol.file.path}`;
  return tablesOf(engine).fullNames(symbol, () =>
    [...qualifiersOf(symbol), symbol.name].reduce(joinNames, fullNameOf(engine, homeOf(engine, symbol))),
  );
}

/** The class or module in which the first name of a declaration's path lies. */
function homeOf(engine: Engine, symbol: CodeSymbol): CodeSymbol | undefined {
  const [first] = qualifiersOf(symbol);
  if (first === undefined || !symbol.parent) return symbol.parent;
  const written = tablesOf(engine).writtenNames(
    first,
    () => new Set(constantsNamed(engine, symbol.file.language, first).map(writtenNameOf)),
  );
  for (let scope: CodeSymbol | undefined = symbol.parent; scope; scope = scope.parent)
    if (written.has(joinNames(writtenNameOf(scope), first))) return scope;
  return written.has(first) || isLibraryName(first) ? undefined : symbol.parent;
}

/** The declarations of all constants with a last name, by their full names. Each list starts with its main part. */
export const constantsByFullName = (engine: Engine, language: Language, name: string) =>
  tablesOf(engine).byFullName(name, () =>
    groupBy(inOrderOfLoading(constantsNamed(engine, language, name)), (symbol) => fullNameOf(engine, symbol)),
  );

/** No file says which is loaded first. That is usually the one named after the constant, or the one with the superclass. */
function inOrderOfLoading(symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
  if (symbols.length < 2) return symbols;
  const ranked = symbols.map((symbol) => {
    const { file, name, declaration } = symbol;
    const isInOwnFile = fileNameOf(file.path).replace(/[-_]|\.rb$/g, '') === name.toLowerCase();
    const signs = [file.language.isTestPath(file.path), !isInOwnFile, !declaration.signature.includes('<')];
    return { symbol, rank: signs.reduce((rank, sign) => 2 * rank + Number(sign), 0) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ symbol }) => symbol);
}

const applicationOf = ({ modules }: Engine, language: Language, path: string) =>
  modules.lookupFor(language).projectsOf?.(path)[0];

/** Two applications in one checkout may each have a `User`. The modules that hold their classes are shared. */
export function seenFrom(engine: Engine, path: string, namesakes: readonly CodeSymbol[]): readonly CodeSymbol[] {
  const [first] = namesakes;
  if (!first || namesakes.length === 1 || first.kind === 'mixin') return namesakes;
  const { language } = first.file;
  const own = applicationOf(engine, language, path);
  const near = namesakes.filter(({ file }) => applicationOf(engine, language, file.path) === own);
  return near.length > 0 ? near : namesakes;
}

/** Every declaration of a class or module. */
export function partsOfType(engine: Engine, type: CodeSymbol): readonly CodeSymbol[] {
  const { file, name } = type;
  if (!isNamedType(type) || !file.isOwn) return [type];
  return tablesOf(engine).parts(type, () => {
    const namesakes = constantsByFullName(engine, file.language, name).get(fullNameOf(engine, type)) ?? [type];
    const [first] = namesakes;
    if (first && first !== type && first.kind === 'mixin' && type.kind === 'mixin') return partsOfType(engine, first);
    return seenFrom(
      engine,
      file.path,
      namesakes.filter(({ kind }) => kind === type.kind),
    );
  });
}
