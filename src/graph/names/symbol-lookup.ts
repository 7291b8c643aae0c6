// Finds the symbol that a user means by a name, a qualified name or an id.
import { Flag, isFunctionKind, isListed, isTypeKind } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { conventionsOf } from '../../languages/conventions.js';
import { LANGUAGES } from '../../languages/index.js';
import { isAccessor, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import { isSubsequence, standsForFolder } from './name-parts.js';

interface Code {
  view: View;
  resolver: Resolver;
}

export interface SymbolName {
  qualifiers: string[];
  name: string;
  /** What tells namesakes apart in an id: `(int)`, `<T>`, `~2`. */
  suffix: string;
  /** Set for `Order#save`, which by custom is no static member. */
  isOfInstance?: boolean;
}

/** Whether the `!` after a name is a part of it. It is not after a macro's name. */
type TakesMark = (name: string) => boolean;

const takesMarkIn = (holder: Parameters<typeof conventionsOf>[0], name: string) =>
  conventionsOf(holder).identifier?.test(`${name}!`) ?? false;

export const takesMarkInView =
  (view: View): TakesMark =>
  (name) =>
    LANGUAGES.some(
      (language) =>
        takesMarkIn({ language, dialect: undefined }, name) &&
        [name, `${name}!`].some((each) => view.filesUsing(each, Role.Mentions, { language }).length > 0),
    );

/** As a first qualifier, it stands for the root folder. */
const ROOT = '';

export function parseSymbolName(text: string, takesMark?: TakesMark): SymbolName {
  const plain = LANGUAGES.reduce((name, { conventions }) => conventions.plainName?.(name) ?? name, text)
    // Type arguments, as in `List<T>.add`, tell nothing apart.
    .replace(/(::)?<[^<>]*>(?=::|\.)/g, '');
  const suffixAt = plain.search(/(?<=[\p{ID_Continue}$][?!]?)[(<~]|(?<=\p{ID_Continue})=(?:~\d+)?$/u);
  const path = suffixAt < 0 ? plain : plain.slice(0, suffixAt);
  const parts = path.split(/::|[./]|(?<=\p{ID_Continue})#/u).filter(Boolean);
  const last = parts.pop() ?? text;
  const name = text.endsWith(`${last}!`) && takesMark?.(last) ? `${last}!` : last;
  const isOfInstance = parts.length > 0 && text.replace('#@', '#').includes(`#${name}`);
  return { name, qualifiers: parts, suffix: plain.slice(path.length).replaceAll(' ', ''), isOfInstance };
}

/** Every listed symbol of exactly this name. It needs only the files that declare it to be parsed. */
export const definitionsOf = ({ resolver }: Code, name: string): CodeSymbol[] =>
  resolver.declarationsNamed(name).filter((symbol) => isShown(symbol) && resolver.isMainPart(symbol));

/** `getSize` stands for the field that it is generated for. */
function fieldsAccessedAs({ resolver }: Code, name: string): CodeSymbol[] {
  const accessors = resolver.declarationsNamed(name).filter(isAccessor);
  return [...new Set(accessors.map(({ primary }) => primary))];
}

/** `FastTill.total` may name a field whose main part is in `Till`. */
function throughLesserParts({ resolver }: Code, wanted: SymbolName): CodeSymbol[] {
  const parts = resolver.declarationsNamed(wanted.name).filter(isShown);
  return [...resolver.mainPartsOf(likeliest(parts, wanted))];
}

/** The symbols that a bare or qualified name most likely means. More than one means that it is ambiguous. */
export function symbolsNamed(code: Code, text: string): CodeSymbol[] {
  const wanted = parseSymbolName(text, takesMarkInView(code.view));
  const namesakes = definitionsOf(code, wanted.name);
  const shown = likeliest(namesakes.length ? namesakes : fieldsAccessedAs(code, wanted.name), wanted);
  const found = shown.length || !namesakes.length ? shown : throughLesserParts(code, wanted);
  // The root folder is in no path, yet it often names the package.
  const [first = '', ...rest] = wanted.qualifiers;
  if (found.length || asIdentifier(first) !== asIdentifier(code.view.rootName)) return found;
  return likeliest(namesakes, { ...wanted, qualifiers: [ROOT, ...rest] });
}

/** The same within one file, where the text may also be the end of an id. */
export function symbolsIn(file: CodeFile, text: string): CodeSymbol[] {
  const wanted = parseSymbolName(text, (name) => takesMarkIn(file, name));
  const namesakes = file.named(wanted.name).filter(isShown);
  const id = `${file.path}#${text}`;
  // Test titles and quoted keys can hold any characters, so they do not parse as names.
  const exact = (namesakes.length && !wanted.suffix.startsWith('~') ? namesakes : file.listed).find(
    (symbol) => symbol.id === id,
  );
  return exact ? [exact] : likeliest(namesakes, wanted);
}

/** The innermost symbol, of this name if one is given, that has the line in any of its declarations. */
export function symbolAtLine(file: CodeFile, line: number, text?: string): CodeSymbol | undefined {
  const around = file.symbols.filter(
    (symbol) =>
      symbol.name !== '' && file.facts.lineAt(symbol.declaration.outerStart) <= line && line <= symbol.endLine,
  );
  const name = text && parseSymbolName(text, (each) => takesMarkIn(file, each)).name;
  const fitting = around.filter((symbol) =>
    text ? symbol.name === name || symbol.name === text : symbol.kind !== 'namespace',
  );
  // In `type Data struct { Data []byte }`, the line says which of the two is meant.
  const isNamedOnLine = ({ declaration }: CodeSymbol) => file.facts.lineAt(declaration.nameAt) === line;
  const weight = (symbol: CodeSymbol) =>
    Number(!isShown(symbol.primary)) +
    (text ? Number(!isFunctionOrType(symbol)) + 2 * Number(!isNamedOnLine(symbol)) : 0);
  return bestBy(fitting, weight).at(-1)?.primary;
}

const isShown = (symbol: CodeSymbol) => isListed(symbol.declaration);
const isFunctionOrType = ({ kind }: CodeSymbol) => isFunctionKind(kind) || isTypeKind(kind);

function likeliest(namesakes: readonly CodeSymbol[], { qualifiers, suffix, isOfInstance }: SymbolName): CodeSymbol[] {
  const placed = bestBy(namesakes, (symbol) => qualifierFit(symbol, qualifiers));
  const hasSuffix = (symbol: CodeSymbol) =>
    symbol.id.endsWith(suffix) ||
    symbol.file.rules.distinctionOf?.(symbol).endsWith(suffix) ||
    conventionsOf(symbol.file).usualSuffixOf?.(symbol) === suffix ||
    (suffix === '=' && symbol.kind === 'property');
  const suffixed = suffix ? placed.filter(hasSuffix) : [];
  // Only a language that tells them apart in ids has both under one name, or a setter beside its getter.
  const unasked = (isOfInstance ? Flag.Static : 0) | (suffix ? 0 : Flag.Setter);
  const isSecondChoice = (symbol: CodeSymbol) => symbol.file.rules.distinctionOf !== undefined && symbol.is(unasked);
  return bestBy(bestBy(suffixed.length ? suffixed : placed, kindWeight), (symbol) => Number(isSecondChoice(symbol)));
}

/** A name means a function or type before a field, and a class before its constructors. */
function kindWeight(symbol: CodeSymbol): number {
  if (symbol.kind === 'constructor' && symbol.parent?.name === symbol.name) return 1;
  if (isFunctionOrType(symbol)) return 0;
  return symbol.kind === 'namespace' || symbol.kind === 'test' ? 3 : 2;
}

/** The items of least weight. Those of infinite weight do not count. */
function bestBy<T>(items: readonly T[], weightOf: (item: T) => number): T[] {
  const weights = items.map(weightOf);
  const least = weights.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE);
  return items.filter((_, i) => weights[i] === least);
}

function qualifierFit(symbol: CodeSymbol, written: readonly string[]): number {
  if (!written.length) return 0;
  const { containers } = symbol;
  const { pathKeywords = [], isOmittedFromPaths } = conventionsOf(symbol.file);
  const qualifiers = written.filter((part, i) => i > 0 || !(part === ROOT || pathKeywords.includes(part)));
  if (qualifiers.join('.') === containers.join('.')) return 0;
  if (!qualifiers.length) return Infinity;
  const { parent } = symbol;
  if (parent && isOmittedFromPaths?.(parent) && qualifiers.at(-1) !== parent.name)
    return 0.5 + qualifierFit(parent, written);
  const wanted = qualifiers.map(asIdentifier);
  const places = placesOf(symbol).map((place) => [...place, ...containers].map(asIdentifier));
  if (places.some((place) => wanted.every((part, i) => place.at(i - wanted.length) === part))) return 1;
  // A re-export leaves modules out of the path, as in `django.db.models.Model`, but never the type.
  const keepsType = !containers.length || containers.at(-1) === qualifiers.at(-1);
  return keepsType && places.some((place) => isSubsequence(wanted, place)) ? 2 : Infinity;
}

const asIdentifier = (part: string) => part.replaceAll('-', '_');

/** The paths that may lead to a symbol's file: by its namespace, by its module and by its package. */
function placesOf(symbol: CodeSymbol): string[][] {
  const namespaces: string[] = [];
  for (let scope = symbol.parent; scope; scope = scope.parent)
    if (scope.kind === 'namespace') namespaces.unshift(...scope.name.split('.'));
  const { path, facts, language } = symbol.file;
  const folders = path.split('/').filter((part) => part !== 'src');
  const [stem = ''] = (folders.pop() ?? '').split('.');
  const places = [namespaces, [...folders, stem]];
  if (standsForFolder(language, stem) || facts.packageName) places.push(folders);
  if (facts.packageName) places.push([...folders.slice(0, -1), facts.packageName]);
  return places;
}
