// The results of work on a whole workspace, kept from view to view. Each is stored with the keys of what making it read,
// and is dropped when an edit changes one of them. So it may hold ids, but no symbol and no position in another file.
import { Cache, cached } from '../../base/cache.js';
import { firstAbove } from '../../base/collections.js';
import { LoggedResults } from '../../base/read-log.js';
import { Outdated, type View } from '../../workspace/view.js';
import type { CodeFile } from '../code-file.js';
import { resolverFor, type Resolver } from '../resolver.js';
import { changedKeys, type Contents } from './changed-keys.js';
import { FileKeys } from './keys.js';
import { LoggedView } from './logged-view.js';
import { Probes } from './probes.js';

interface Kept<T> {
  value: T;
  /** Sorted. */
  reads: Int32Array;
}

/** One kind of result, by path or by any other name. */
export type KeptTable<T> = Map<string, Kept<T>>;

type Basis = Contents & Pick<View, 'rootName' | 'surroundings' | 'compiled'>;

export class KeptResults {
  /** For the tables. */
  readonly cache = new Cache();
  private readonly tables: KeptTable<unknown>[] = [];
  private probes = new Probes();
  /** What the results are true of. It is not the view itself, which would keep all that was derived from it. */
  private basis: Basis | undefined;

  table<T>(): KeptTable<T> {
    const table: KeptTable<T> = new Map();
    this.tables.push(table);
    return table;
  }

  /** Drops what does not hold for this view. A pass over an earlier view then throws `Outdated` at its next step. */
  passOver(view: View): Pass {
    view.requireParsed();
    const { files, manifests, texts, rootName, surroundings, compiled } = view;
    const older = this.basis;
    const isComparable =
      older?.rootName === rootName && older.surroundings === surroundings && older.compiled === compiled;
    if (!isComparable) this.probes = new Probes();
    const logged = new LoggedView(view, this.probes);
    const changed = isComparable ? changedKeys(older, view) : undefined;
    if (changed) this.probes.addChanged(logged, changed);
    const basis = older && changed?.size === 0 ? older : { files, manifests, texts, rootName, surroundings, compiled };
    this.basis = basis;
    if (basis !== older) this.drop(changed);
    return new Pass(logged, () => this.basis === basis);
  }

  private drop(changed: ReadonlySet<number> | undefined): void {
    for (const table of this.tables)
      for (const [name, { reads }] of table) if (!changed || hasAny(reads, changed)) table.delete(name);
  }
}

/** A search among the reads takes about as long as looking up this many of them. */
const SEARCH_COST = 4;

function hasAny(reads: Int32Array, keys: ReadonlySet<number>): boolean {
  if (keys.size * SEARCH_COST > reads.length) return reads.some((key) => keys.has(key));
  for (const key of keys) if (reads[firstAbove(reads, key) - 1] === key) return true;
  return false;
}

/** Those of a workspace, or of anything else whose views follow each other. */
export const keptResultsOf = cached(() => new KeptResults());

/** One question's use of the kept results. Its resolver reads no installed package, and ends with it. */
export class Pass {
  constructor(
    private readonly logged: LoggedView,
    private readonly isCurrent: () => boolean,
  ) {}

  known<T>(table: KeptTable<T>, name: string): T | undefined {
    return this.entry(table, name)?.value;
  }

  /** Keeps the result of `work`, which may build on the known one: it then rests on the reads of both. */
  keep<T>(table: KeptTable<T>, name: string, work: (resolver: Resolver) => T): T {
    const keys = new Set(this.entry(table, name)?.reads);
    const value = this.logged.log.collect(keys, () => work(resolverFor(this.logged)));
    table.set(name, { value, reads: Int32Array.from(keys).sort() });
    return value;
  }

  /** The same for a result about one file, which ends with any edit of that file. */
  keepFor<T>(table: KeptTable<T>, path: string, work: (resolver: Resolver, file: CodeFile) => T): T {
    return this.keep(table, path, (resolver) => {
      const file = resolver.file(path);
      if (!file) throw new Error(`${path} is not a source file of this view.`);
      this.logged.log.note(new FileKeys(path).text);
      return work(resolver, file);
    });
  }

  /** Lets results depend on something outside the view. Later passes run `ask` again, so it must hold on to no view. */
  probingDisk<T>(name: string, ask: (path: string) => T): (path: string) => T {
    const answers = new LoggedResults<string, T>(this.logged.log);
    return (path) =>
      answers.get(path, () => this.logged.probes.ofDisk(this.logged, `${name} ${path}`, ask.bind(null, path)));
  }

  private entry<T>(table: KeptTable<T>, name: string): Kept<T> | undefined {
    if (!this.isCurrent()) throw new Outdated('The workspace');
    return table.get(name);
  }
}
