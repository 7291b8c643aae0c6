// The sites that could mean a symbol, going by their names. None of them is resolved here.
import { cached } from '../../base/cache.js';
import { byPath } from '../../base/paths.js';
import { append } from '../../base/collections.js';
import { pause } from '../../base/slices.js';
import { Flag, isTypeKind, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  accessorsOf,
  contains,
  isCallable,
  selfAndSubtypes,
  type CodeFile,
  type CodeSymbol,
  type Resolver,
  type Value,
} from '../../resolve/index.js';
import type { NameFilter, View } from '../../workspace/view.js';
import { aliasesOf, type Aliases } from './aliases.js';

export interface Candidates {
  file: CodeFile;
  sites(): Site[];
}

export async function candidatesFor(resolver: Resolver, target: CodeSymbol): Promise<Candidates[]> {
  const { file, name } = target;
  if (isConfined(target)) return [{ file, sites: () => file.facts.sitesNamed(name) }];
  const filter = { language: file.language, folder: file.rules.confiningFolderOf(target) };
  const names = await namesOf(resolver, target, filter);
  const implicitNames = file.rules.implicitNamesOf(target);
  if (implicitNames === 'any')
    return withEveryCallIn(await filesNearInstances(resolver, target), sitesOf(resolver, names, filter));
  for (const accessor of accessorsOf(target)) names.set(accessor.name, undefined);
  for (const other of [...implicitNames, ...constructingAliasesOf(resolver, target)]) names.set(other, undefined);
  for (const [foreignName, files] of foreignNamesOf(resolver, target))
    if (!names.has(foreignName)) names.set(foreignName, files);
  return sitesOf(resolver, names, filter);
}

const dialectsIn = cached(({ files }: View) => new Set(Array.from(files.values(), ({ dialect }) => dialect)));

/** The aliases by whose names a type's constructors may be called. */
function constructingAliasesOf(resolver: Resolver, { kind, name, file: { language } }: CodeSymbol): string[] {
  const mayHaveSome = () => [...dialectsIn(resolver.view)].some(({ rules }) => rules?.constructsThroughAliases);
  if (!(isTypeKind(kind) || kind === 'constructor') || !mayHaveSome()) return [];
  const isAlias = ({ kind, declaration: { type } }: CodeSymbol) =>
    kind === 'type' && type?.kind === 'named' && type.path.at(-1) === name;
  return resolver
    .filesUsing(name, Role.Extends, { language })
    .flatMap(({ rules, listed }) => (rules.constructsThroughAliases ? listed.filter(isAlias) : []))
    .map((alias) => alias.name);
}

/** The names that other dialects have for a symbol, each with the files of that dialect which have it. */
export function foreignNamesOf(resolver: Resolver, target: CodeSymbol): [string, Set<CodeFile>][] {
  const { view } = resolver;
  const { language } = target.file;
  return language.dialects.flatMap((dialect) => {
    const names = dialect.rules?.namesForForeignSymbol?.(target) ?? [];
    if (names.length === 0 || !dialectsIn(view).has(dialect)) return [];
    return names.map((name): [string, Set<CodeFile>] => {
      const paths = view.filesUsing(name, Role.Mentions, { language });
      const own = paths.filter((path) => view.files.get(path)?.dialect === dialect);
      return [name, new Set(own.flatMap((path) => resolver.file(path) ?? []))];
    });
  });
}

/** A function that is declared in another leaves its file only as a key of the same name: `return { drain }`. */
export function isConfined(symbol: CodeSymbol): boolean {
  const { file, name, kind } = symbol;
  const isLocal = symbol.is(Flag.Local) && !symbol.is(Flag.Public) && !isTypeKind(kind) && kind !== 'method';
  return isLocal && !file.named(name).some(({ parent }) => parent?.kind === 'object');
}

/** The files that name a method's type or a subtype, or a variable, field or function that gives an instance of one. */
async function filesNearInstances(resolver: Resolver, method: CodeSymbol): Promise<Set<CodeFile>> {
  const filter = { language: method.file.language };
  const near = new Set<CodeFile>();
  const searched = new Set<string>();
  async function addFilesNaming({ name }: CodeSymbol) {
    if (searched.has(name)) return;
    searched.add(name);
    for (const { file } of sitesOf(resolver, await aliasesOf(resolver, name, filter), filter)) near.add(file);
  }
  const owner = resolver.ownerOf(method);
  const types = new Set(owner?.name ? selfAndSubtypes(resolver, owner) : []);
  for (const type of types) await addFilesNaming(type);
  const isInstance = (value: Value) => value.kind === 'instance' && types.has(value.symbol);
  const givesInstance = (symbol: CodeSymbol) =>
    !isTypeKind(symbol.kind) &&
    contains(isCallable(symbol) ? resolver.resultTypeOf(symbol) : resolver.typeOfSymbol(symbol), isInstance);
  for (const { listed } of [...near]) {
    for (const source of listed.filter(givesInstance)) await addFilesNaming(source);
    await pause();
  }
  return near;
}

function withEveryCallIn(files: ReadonlySet<CodeFile>, named: readonly Candidates[]): Candidates[] {
  const namedIn = new Map(named.map(({ file, sites }) => [file, sites]));
  return [...new Set([...namedIn.keys(), ...files])].sort(byPath).map((file) => ({
    file,
    sites() {
      const calls = files.has(file)
        ? file.facts.sitesIn().filter(({ kind }) => kind === 'call' || kind === 'decorator')
        : [];
      const called = new Set(calls.map(({ at }) => at));
      return [...calls, ...(namedIn.get(file)?.() ?? []).filter(({ at }) => !called.has(at))].sort(
        (a, b) => a.at - b.at,
      );
    },
  }));
}

export async function namesOf(resolver: Resolver, target: CodeSymbol, filter: NameFilter): Promise<Aliases> {
  const { rules } = target.file;
  const isMember = target.kind === 'method' || target.kind === 'field' || target.kind === 'property';
  const keepsName = !rules.importsCanRename || (isMember && target.parent?.kind !== 'object');
  if (keepsName) return new Map([[target.name, undefined]]);
  const type = target.kind === 'constructor' ? resolver.ownerOf(target) : undefined;
  if (!type) return aliasesOf(resolver, target.name, filter);
  // A constructor is called by the names of its type and of the types that inherit it, and by those that chain to it.
  const names: Aliases = new Map([[target.name, undefined]]);
  const types = rules.inheritsConstructors ? selfAndSubtypes(resolver, type) : [type, ...resolver.subtypesOf(type)];
  const files = new Set([type.file]);
  for (const each of types) {
    for (const [name] of each.name ? await aliasesOf(resolver, each.name, filter) : []) names.set(name, undefined);
    files.add(each.file);
  }
  for (const keyword of rules.constructorKeywords) if (!names.has(keyword)) names.set(keyword, files);
  // In `enum Size { SMALL(1) }`, each constant calls the constructor.
  for (const { name, kind } of type.file.childrenOf(type.index))
    if (kind === 'variant' && !names.has(name)) names.set(name, new Set([type.file]));
  return names;
}

/** The sites of some names, file by file in the order of their paths. */
export function sitesOf(resolver: Resolver, aliases: Aliases, filter: NameFilter): Candidates[] {
  const namesByFile = new Map<CodeFile, string[]>();
  for (const [name, files] of aliases) {
    for (const file of files ?? resolver.filesUsing(name, Role.Mentions, filter)) append(namesByFile, file, name);
  }
  return [...namesByFile]
    .sort(([a], [b]) => byPath(a, b))
    .map(([file, names]) => ({
      file,
      sites: () =>
        [...names.flatMap((name) => file.facts.sitesNamed(name)), ...renamedCallsIn(file, names)].sort(
          (a, b) => a.at - b.at,
        ),
    }));
}

/** The `empty()` that follows `const { drain: empty } = kettle`. */
function renamedCallsIn({ facts }: CodeFile, names: readonly string[]): Site[] {
  const locals = facts.aliases
    .filter(({ name, local }) => names.includes(name) && !names.includes(local))
    .map(({ local }) => local);
  return [...new Set(locals)].flatMap((local) => facts.sitesNamed(local)).filter(({ kind }) => kind === 'call');
}
