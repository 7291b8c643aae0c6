// Deno's import maps: in `deno.json`, or in the file that its `importMap` names.
import { entriesAt, stringAt, valueAt } from '../../base/config-values.js';
import { memoised } from '../../base/memo.js';
import { folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { readJson } from '../json.js';

export const DENO_MANIFESTS = ['deno.json', 'deno.jsonc'];
/** A map of this name is usually passed on the command line. */
export const USUAL_IMPORT_MAP = 'import_map.json';

/** A place in the workspace, or a specifier such as `npm:zod@4` or a URL. */
export type Mapped = { path: string } | { specifier: string };

/** The file that a `deno.json` takes its import map from. */
export function importMapNamedBy(path: string, json: unknown): string | undefined {
  const named = stringAt(json, 'importMap');
  return named === undefined ? undefined : joinPath(folderOf(path), named);
}

export class ImportMaps {
  private readonly json = memoised((path) => readJson(this.manifests.get(path)));
  /** The tables of `imports` and `scopes` that hold in a folder, the most specific first. A member inherits its workspace's. */
  private readonly tablesFor = memoised((folder) =>
    foldersUpFrom(folder)
      .flatMap((above) => [...DENO_MANIFESTS, USUAL_IMPORT_MAP].map((name) => joinPath(above, name)))
      .filter((path) => this.manifests.has(path))
      .map((path) => importMapNamedBy(path, this.json(path)) ?? path)
      .flatMap((path) => {
        const base = folderOf(path);
        const scopes = entriesAt(this.json(path), 'scopes')
          .filter(([scope]) => isInside(folder, joinPath(base, scope)))
          .sort(([a], [b]) => b.length - a.length)
          .map(([, table]) => table);
        return [...scopes, valueAt(this.json(path), 'imports')].map((table) => ({ base, table }));
      }),
  );

  constructor(private readonly manifests: ReadonlyMap<string, string>) {}

  map(specifier: string, folder: string): Mapped | undefined {
    for (const { base, table } of this.tablesFor(folder)) {
      // `"std": "jsr:@std/fs"` maps `std/walk` too.
      const isPrefix = (key: string, target: unknown) =>
        specifier.startsWith(key.endsWith('/') ? key : `${key}/`) &&
        (key.endsWith('/') || /^(?:npm|jsr):/.test(String(target)));
      const [best] = entriesAt(table)
        .filter(([key, target]) => key === specifier || isPrefix(key, target))
        .sort(([a], [b]) => b.length - a.length);
      if (typeof best?.[1] !== 'string') continue;
      const target = best[1] + specifier.slice(best[0].length);
      return /^\.{0,2}\//.test(target) ? { path: joinPath(base, `./${target}`) } : { specifier: target };
    }
    return undefined;
  }
}
