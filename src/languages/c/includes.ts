// Which files a file sees, through its includes and theirs.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { fileNameOf } from '../../base/paths.js';
import { Role } from '../../facts/names.js';
import type { CodeFile, CodeSymbol, Engine } from '../../resolve/rules.js';
import { PendingFiles } from '../../workspace/view.js';

export const includesOf = cached((engine: Engine) => new Includes(engine));

const NO_PATHS: ReadonlySet<string> = new Set();

class Includes {
  private readonly direct;
  private readonly reached;
  private readonly declarers;
  private readonly included;

  constructor(private readonly engine: Engine) {
    const { memo } = engine;
    this.direct = memo.table<string, readonly string[]>(NONE);
    this.reached = memo.table<CodeFile, ReadonlySet<string>>(NO_PATHS);
    this.declarers = memo.table<string, ReadonlySet<string>>(NO_PATHS);
    this.included = memo.table<CodeFile, boolean>(false);
  }

  /** Its own path comes first. */
  reachedFrom(file: CodeFile): ReadonlySet<string> {
    return this.reached(file, () => {
      const paths = new Set([file.path]);
      const pending = new PendingFiles();
      for (const path of paths)
        for (const next of pending.attempt(() => this.includedBy(path)) ?? NONE) paths.add(next);
      pending.throwIfAny();
      return paths;
    });
  }

  /** The declarations of a name in the files that a file sees. Of the two lists of files, the shorter is gone through. */
  visibleNamed(file: CodeFile, name: string): readonly CodeSymbol[] {
    const { engine } = this;
    const declarers = this.declarers(
      name,
      () => new Set(engine.view.filesUsing(name, Role.Declares, { language: file.language })),
    );
    if (declarers.size === 0) return NONE;
    if (declarers.size === 1 && declarers.has(file.path)) return file.named(name);
    const reached = this.reachedFrom(file);
    const [fewer, more] = declarers.size < reached.size ? [declarers, reached] : [reached, declarers];
    const paths = [...fewer].filter((path) => more.has(path)).sort();
    return flatMap(paths, (path) => engine.file(path)?.named(name) ?? NONE);
  }

  /** Whether another file includes it, as a unity build or a test of its static functions does. */
  isIncluded(file: CodeFile): boolean {
    return this.included(file, () =>
      possibleIncludersOf(this.engine, file).some((path) => this.includedBy(path).includes(file.path)),
    );
  }

  private includedBy(path: string): readonly string[] {
    return this.direct(path, () => {
      const file = this.engine.file(path);
      return flatMap(file?.facts.imports ?? NONE, ({ module }) => {
        const at = file && this.engine.modules.lookupFor(file.language).locate(module, path);
        return at?.kind === 'file' ? [at.path, ...(at.variants ?? NONE)] : NONE;
      });
    });
  }
}

/** An include always writes the name of its file. */
export function possibleIncludersOf({ view }: Engine, { path, language }: CodeFile): readonly string[] {
  const lists = fileNameOf(path)
    .split(/[^\w$\u0080-\uffff]+/)
    .flatMap((word) => (word ? [view.filesUsing(word, Role.Imports, { language })] : []));
  const [shortest = NONE, ...others] = lists.sort((a, b) => a.length - b.length);
  const sets = others.map((list) => new Set(list));
  return shortest.filter((each) => sets.every((set) => set.has(each)));
}
