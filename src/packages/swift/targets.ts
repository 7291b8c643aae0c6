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

/** A call such as `.target(...)`, as far as it has been read. */
interface TargetCall {
  /** How many parentheses are open at its own arguments. */
  depth: number;
  /** Where SwiftPM looks for a target of this kind. */
  folders: readonly string[];
  /** Its string arguments, by label. */
  labelled: Map<string, string>;
  words: string[];
}

function targetsIn(manifest: string, home: string): Target[] {
  const targets: Target[] = [];
  let depth = 0;
  let open: TargetCall | undefined;
  for (const [token, key, text, callee = ''] of manifest.matchAll(TOKEN)) {
    if (text !== undefined) {
      open?.words.push(text);
      if (key && open?.depth === depth) open.labelled.set(key, text);
    } else if (token === ')') {
      if (open?.depth !== depth--) continue;
      targets.push(...targetsOf(open, home));
      open = undefined;
    } else if (!token.startsWith('/')) {
      const folders = FOLDERS_BY_KIND.get(callee);
      depth++;
      if (folders) open ??= { depth, folders, labelled: new Map(), words: [] };
    }
  }
  return targets;
}

function targetsOf({ labelled, folders, words }: TargetCall, home: string): Target[] {
  const [name, path] = [labelled.get('name'), labelled.get('path')];
  // `.plugin(name:package:)` uses another package's plugin, and declares none.
  if (!name || labelled.has('package')) return [];
  const places = path === undefined ? folders.map((folder) => `${folder}/${name}`) : [path];
  return places.map((place) => ({ name: name.replace(/\W/g, '_'), folder: joinPath(home, place), words }));
}
