// Compares the symbols of two views. Only the files that differ are read.
import { Refusal } from '../../base/refusal.js';
import { pause } from '../../base/slices.js';
import { lastSegmentOf } from '../../base/text.js';
import { DEFAULT_EXPORT, FileFlag } from '../../facts/model.js';
import { routesOf } from '../../frameworks/frameworks.js';
import { isAccessor, resolverFor, type CodeFile, type Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import { Pending, type AskOptions, type View, type ViewSource } from '../../workspace/view.js';
import { nameInUses } from '../nodes.js';
import { changesBetween, type Change } from './changes.js';
import { outlineOfRoute, outlinesOf, topLevelOf, type Outline } from './outlines.js';
import { withPrototypesAsDefinitions } from './prototypes.js';

/** A name that other code may have relied on, and that is no longer where it was. */
export interface LostName {
  name: string;
  language: Language;
  /** For a name that a module only imported or passed on, the word by which other files name that module. */
  through?: string | undefined;
}

export interface Comparison {
  older: ViewSource;
  /** The source files that differ, sorted. */
  paths: ReadonlySet<string>;
  changes: Change[];
  lostNames: LostName[];
  /** For each file of both versions, the names that its imports now bind otherwise. That of a wildcard is ''. */
  reboundNames: ReadonlyMap<string, ReadonlySet<string>>;
  /** For each new file whose symbols came from a file that is gone, that file. */
  formerPaths: ReadonlyMap<string, string>;
  /** The changed files that the parser could not read whole, in either version, and those that a snapshot leaves out. */
  illegible: string[];
  /** The first probable one in each file that had none. */
  syntaxErrors: { path: string; line: number }[];
}

/** Each version has its own driver, so a question to the older one must touch no facts of the newer. */
export async function askOlder<T>(
  older: ViewSource,
  options: AskOptions,
  question: (old: View) => T | Promise<T>,
): Promise<T> {
  const { value, incomplete } = await older.ask(question, options);
  if (incomplete) throw new Refusal('The older version is still being parsed. Ask again soon.');
  return value;
}

export async function compare(older: ViewSource, resolver: Resolver, options: AskOptions): Promise<Comparison> {
  const { view } = resolver;
  const { signal } = options;
  const { paths, unkept } = await askOlder(older, options, (old) => differing(old, view));
  const after = await sideOf(view, paths, signal);
  const before = await askOlder(older, options, (old) => sideOf(old, paths, signal));
  // A file that was not parsed would seem to have lost all its symbols.
  const unread = [...paths].filter((path) => before.get(path)?.isUnread || after.get(path)?.isUnread);
  for (const side of [before, after]) for (const path of unread) side.delete(path);
  const languages = [...new Set([...before.values(), ...after.values()].map(({ language }) => language))];
  const routesIn = (each: View) => routesOf(resolverFor(each), languages).map(outlineOfRoute);
  const symbolsOf = (own: Side, other: Side) =>
    [...own].flatMap(([path, { symbols, top }]) => (other.has(path) ? [...symbols, top] : symbols));
  const changes = changesBetween(
    [...symbolsOf(before, after), ...(await askOlder(older, options, routesIn))],
    [...symbolsOf(after, before), ...routesIn(view)],
  );
  const moves = changes.flatMap(({ symbol: { path }, previous }): [string, string][] =>
    previous && !before.has(path) && !after.has(previous.path) ? [[path, previous.path]] : [],
  );
  return {
    ...{ older, paths },
    changes: withPrototypesAsDefinitions(changes, symbolsOf(after, before)),
    lostNames: lostNamesOf(changes, before, after),
    reboundNames: new Map(
      [...after].flatMap(([path, now]) => {
        const old = before.get(path);
        return old ? [[path, reboundIn(now, old)]] : [];
      }),
    ),
    formerPaths: new Map(moves),
    illegible: [
      ...unkept,
      ...unread,
      ...[...paths].filter((path) => before.get(path)?.problemLine ?? after.get(path)?.problemLine),
    ],
    syntaxErrors: [...after].flatMap(([path, { problemLine: line }]) =>
      line && !before.get(path)?.problemLine ? { path, line } : [],
    ),
  };
}

/** A snapshot from before a dialect was read lacks its files, which are not new for that. */
function differing(a: View, b: View): { paths: Set<string>; unkept: string[] } {
  const all = [...a.files.keys(), ...b.files.keys()];
  const paths = new Set(all.filter((path) => a.files.get(path)?.hash !== b.files.get(path)?.hash).sort());
  const isUnkept = (path: string, holder: View, { keptDialects }: View) => {
    const file = holder.files.get(path);
    return file && keptDialects?.includes(file.dialect.id) === false;
  };
  const unkept = [...paths].filter((path) => isUnkept(path, a, b) || isUnkept(path, b, a));
  for (const path of unkept) paths.delete(path);
  return { paths, unkept };
}

interface FileOutline {
  language: Language;
  symbols: Outline[];
  /** Its top-level code. */
  top: Outline;
  /** What other files call it. */
  moduleName: string;
  /** The names that it imports or exports apart from their declarations. */
  passedOn: string[];
  /** The name that each import binds, by what it imports. */
  bindings: ReadonlyMap<string, string>;
  /** The methods that a tool writes for its fields. */
  accessors: string[];
  namespaces: string;
  isUnread: boolean;
  /** Of its first syntax error. */
  problemLine: number | undefined;
}

type Side = Map<string, FileOutline>;

async function sideOf(view: View, paths: ReadonlySet<string>, signal: AbortSignal | undefined): Promise<Side> {
  const unparsed = [...paths].filter((path) => view.has(path) && !view.files.get(path)?.packed);
  if (unparsed.length) throw new Pending(unparsed);
  const side = new Map<string, FileOutline>();
  for (const path of paths) {
    const resolver = resolverFor(view);
    const file = resolver.file(path);
    if (file) side.set(path, outlineOfFile(resolver, file));
    await pause(signal);
  }
  return side;
}

function outlineOfFile(resolver: Resolver, file: CodeFile): FileOutline {
  const { language, facts, symbols, syntaxErrors } = file;
  const namespaces = symbols.filter(({ kind }) => kind === 'namespace').map(({ name }) => name);
  return {
    ...{ language, symbols: outlinesOf(resolver, file), top: topLevelOf(file), moduleName: nameInUses(file) },
    passedOn: [...facts.imports.map(({ local }) => local), ...facts.exports.map(({ name }) => name)],
    bindings: new Map(facts.imports.map(({ module, name, local }) => [`${module} ${name} ${local}`, local])),
    accessors: symbols.filter(isAccessor).map(({ name }) => name),
    namespaces: [facts.packageName, ...namespaces].join(),
    isUnread: (facts.flags & FileFlag.Unread) !== 0,
    problemLine: syntaxErrors[0] && facts.lineAt(syntaxErrors[0].start),
  };
}

function reboundIn(now: FileOutline, old: FileOutline): Set<string> {
  const onlyIn = (own: FileOutline, other: FileOutline) =>
    [...own.bindings].flatMap(([key, local]) => (other.bindings.has(key) ? [] : local));
  return new Set([...onlyIn(now, old), ...onlyIn(old, now), ...(now.namespaces === old.namespaces ? [] : [''])]);
}

function lostNamesOf(changes: readonly Change[], before: Side, after: Side): LostName[] {
  const lost = new Map<string, LostName>();
  const add = (name: string, { language }: FileOutline, through?: string) =>
    name && lost.set(`${language.id} ${name} ${through}`, { name, language, through });
  for (const { kind, previous } of changes) {
    const file = previous && previous.kind !== 'route' ? before.get(previous.path) : undefined;
    if (!file || !previous || kind === 'body' || kind === 'signature') continue;
    add(previous.kind === 'constructor' ? lastSegmentOf(previous.container) : previous.name, file);
  }
  for (const [path, old] of before) {
    const now = after.get(path);
    const kept = new Set(now && [...now.passedOn, ...now.accessors]);
    const gone = old.passedOn.filter((name) => !kept.has(name));
    for (const name of gone) add(name, old, old.moduleName);
    if (!now || gone.includes(DEFAULT_EXPORT)) add(old.moduleName, old, old.moduleName);
    for (const name of old.accessors) if (!kept.has(name)) add(name, old);
    if (now && now.namespaces !== old.namespaces)
      for (const { name, container } of old.symbols) if (!container) add(name, old);
  }
  return [...lost.values()];
}
