// Compares two views: which symbols changed, and which uses that broke.
import { Refusal } from '../../base/refusal.js';
import { pause } from '../../base/slices.js';
import { resolverFor, type Resolver } from '../../resolve/index.js';
import { Pending, type AskOptions, type View, type ViewSource } from '../../workspace/view.js';
import { brokenBy, mayBreak, oldUsesOf, type BrokenCaller, type OldUse } from './broken-callers.js';
import { changesBetween, type Change } from './changes.js';
import { outlinesOf, topLevelOf, type Outline } from './outlines.js';

/** The callers of only so many changes are looked for, the most disruptive first. */
const MAX_CHECKED = 300;

export interface Diff {
  changes: Change[];
  /** By place. */
  broken: BrokenCaller[];
  /** How many changes may have broken callers that were not looked for. */
  unchecked: number;
}

/** Compares an older version with the view of a question. Only the files that differ are read. */
export async function diffFrom(older: ViewSource, resolver: Resolver, options: AskOptions): Promise<Diff> {
  const { view } = resolver;
  const { signal } = options;
  // Each side has its own driver, so a question to one must touch no facts of the other.
  const askOlder = async <T>(question: (old: View) => T | Promise<T>): Promise<T> => {
    const { value, incomplete } = await older.ask(question, options);
    if (incomplete) throw new Refusal('The older version is still being parsed. Ask again soon.');
    return value;
  };
  const changedPaths = await askOlder((old) => differing(old, view));
  const after = await outline(view, changedPaths, signal);
  const before = await askOlder((old) => outline(old, changedPaths, signal));
  const inBoth = (own: Side, other: Side) => [...own.tops].flatMap(([path, top]) => (other.tops.has(path) ? top : []));
  const changes = changesBetween(
    [...before.symbols, ...inBoth(before, after)],
    [...after.symbols, ...inBoth(after, before)],
  );

  const risky = changes.filter(mayBreak);
  const checked = risky.slice(0, MAX_CHECKED);
  const oldUses = new Map<Change, OldUse[]>();
  await askOlder(async (old) => {
    for (const change of checked) {
      if (change.previous && !oldUses.has(change))
        oldUses.set(change, await oldUsesOf(resolverFor(old), change.previous));
      await pause(signal);
    }
  });
  const broken = new Map<string, BrokenCaller>();
  for (const change of checked) {
    for (const caller of await brokenBy(resolver, change, oldUses.get(change) ?? [], changedPaths)) {
      const key = `${caller.file.path} ${caller.at}`;
      if (!broken.has(key)) broken.set(key, caller);
    }
    await pause(signal);
  }
  const byPlace = (a: BrokenCaller, b: BrokenCaller) =>
    a.file === b.file ? a.at - b.at : a.file.path < b.file.path ? -1 : 1;
  return { changes, broken: [...broken.values()].sort(byPlace), unchecked: risky.length - checked.length };
}

function differing(a: View, b: View): Set<string> {
  const paths = [...a.files.keys(), ...b.files.keys()];
  return new Set(paths.filter((path) => a.files.get(path)?.hash !== b.files.get(path)?.hash).sort());
}

interface Side {
  symbols: Outline[];
  /** The top-level code of each file. */
  tops: Map<string, Outline>;
}

async function outline(view: View, paths: ReadonlySet<string>, signal: AbortSignal | undefined): Promise<Side> {
  const unparsed = [...paths].filter((path) => view.has(path) && !view.files.get(path)?.packed);
  if (unparsed.length) throw new Pending(unparsed);
  const side: Side = { symbols: [], tops: new Map() };
  for (const path of paths) {
    const file = resolverFor(view).file(path);
    if (!file) continue;
    for (const each of outlinesOf(file)) side.symbols.push(each);
    side.tops.set(path, topLevelOf(file));
    await pause(signal);
  }
  return side;
}
