// The targets of SwiftPM packages. `Package.swift` is a program, so only what it writes out plainly is read.
import { append } from '../../base/collections.js';
import { fileNameOf, folderOf, foldersUpFrom, joinPath, relativeTo } from '../../base/paths.js';

export const MANIFEST = 'Package.swift';

/** A module, and the folder that holds its files. */
export interface Target {
  name: string;
  folder: string;
  /** Every string in its declaration, some of which name the modules that it depends on. */
  words: readonly string[];
}

const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?:\b(\w+)\s*:\s*)?"((?:[^"\\\n]|\\.)*)"|(?:\.(\w+)\s*)?\(|\)/g;
const SOURCE_FOLDERS = ['Sources', 'Source', 'src', 'srcs'];
const FOLDERS_BY_KIND = new Map([
  ...['target', 'executableTarget', 'macro'].map((kind) => [kind, SOURCE_FOLDERS] as const),
  ['testTarget', ['Tests', ...SOURCE_FOLDERS]],
  ['plugin', ['Plugins']],
]);
const USUAL_FOLDER = /^(?:Sources|Tests|Plugins)\/([^/]+)(?:\/|$)/;

export class SwiftTargets {
  private readonly packages = new Set<string>();
  private readonly byFolder = new Map<string, Target>();
  private readonly byName = new Map<string, Target[]>();

  constructor(manifests: ReadonlyMap<string, string>) {
    for (const path of [...manifests.keys()].filter((each) => fileNameOf(each) === MANIFEST).sort()) {
      this.packages.add(folderOf(path));
      for (const target of targetsIn(manifests.get(path) ?? '', folderOf(path))) {
        this.byFolder.set(target.folder, target);
        append(this.byName, target.name, target);
      }
    }
  }

  /** Without a `path`, a target has one for each folder that SwiftPM would look in. */
  named(name: string): readonly Target[] {
    return this.byName.get(name) ?? [];
  }

  get packageFolders(): Iterable<string> {
    return this.packages;
  }

  packageAround(folder: string): string | undefined {
    return foldersUpFrom(folder).find((above) => this.packages.has(above));
  }

  /** A target that the manifest makes in code is known by its usual place. */
  around(folder: string): Target | undefined {
    for (const above of foldersUpFrom(folder)) {
      const target = this.byFolder.get(above);
      if (target) return target;
      if (!this.packages.has(above)) continue;
      const [usual, name] = USUAL_FOLDER.exec(relativeTo(above, folder)) ?? [];
      return usual && name ? { name, folder: joinPath(above, usual), words: [] } : undefined;
    }
    return undefined;
  }
}

function targetsIn(manifest: string, home: string): Target[] {
  const targets: Target[] = [];
  let depth = 0;
  let open: { depth: number; folders: readonly string[]; keys: Map<string, string>; words: string[] } | undefined;
  for (const [token, key, text, callee = ''] of manifest.matchAll(TOKEN)) {
    if (text !== undefined) {
      open?.words.push(text);
      if (key && open?.depth === depth) open.keys.set(key, text);
    } else if (token === ')') {
      if (open?.depth !== depth--) continue;
      const { keys, folders, words } = open;
      const [name, path] = [keys.get('name'), keys.get('path')];
      // `.plugin(name:package:)` uses one.
      for (const folder of !name || keys.has('package')
        ? []
        : path === undefined
          ? folders.map((each) => `${each}/${name}`)
          : [path])
        targets.push({ name: (name ?? '').replace(/\W/g, '_'), folder: joinPath(home, folder), words });
      open = undefined;
    } else if (!token.startsWith('/')) {
      const folders = FOLDERS_BY_KIND.get(callee);
      depth++;
      if (folders) open ??= { depth, folders, keys: new Map(), words: [] };
    }
  }
  return targets;
}
