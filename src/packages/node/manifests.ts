import picomatch from 'picomatch';
import { isTable, listAt, stringAt, stringsIn, valueAt } from '../../base/config-values.js';
import { append } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath, relativeTo } from '../../base/paths.js';
import { readJson } from '../json.js';
import { readYaml } from '../yaml.js';
import { DENO_MANIFESTS } from './import-maps.js';

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const MAIN_FIELDS = ['source', 'main', 'module', 'types', 'typings'];

export interface Package {
  folder: string;
  json: unknown;
}

/** The `package.json` and `deno.json` files of a workspace. */
export class Packages {
  private readonly byFolder = new Map<string, Package>();
  private readonly byName = new Map<string, Package[]>();
  private readonly pnpmWorkspaceAt = memoised((root) =>
    readYaml(this.manifests.get(joinPath(root, 'pnpm-workspace.yaml'))),
  );

  constructor(private readonly manifests: ReadonlyMap<string, string>) {
    const isPackage = (path: string) => [...DENO_MANIFESTS, 'package.json'].includes(fileNameOf(path));
    // Of two in one folder, `package.json` comes last, and so wins.
    for (const path of [...manifests.keys()].filter(isPackage).sort()) {
      const [folder, json] = [folderOf(path), readJson(manifests.get(path))];
      const beside = this.byFolder.get(folder)?.json;
      this.byFolder.set(folder, { folder, json: isTable(beside) && isTable(json) ? { ...beside, ...json } : json });
    }
    for (const found of this.byFolder.values()) {
      const name = stringAt(found.json, 'name');
      if (name) append(this.byName, name, found);
    }
  }

  at(folder: string): Package | undefined {
    return this.byFolder.get(folder);
  }

  /** The packages that hold a folder, nearest first. */
  around(folder: string): Package[] {
    return foldersUpFrom(folder).flatMap((above) => this.byFolder.get(above) ?? []);
  }

  /** Whether a package that holds a folder names a library, or its types, as a dependency. */
  dependsOn(name: string, folder: string): boolean {
    return this.around(folder).some(
      ({ json }) => (versionOf(json, name) ?? versionOf(json, `@types/${name}`)) !== undefined,
    );
  }

  /** The package of the workspace that a name means in a folder. */
  named(written: string, from: string): Package | undefined {
    const around = this.around(from);
    const user = around.find(({ json }) => versionOf(json, written) !== undefined);
    const version = user ? this.withoutCatalog(versionOf(user.json, written) ?? '', written, user) : '';
    const linked = /^(?:(?:file|link|portal):|(?:workspace:)?(?=\.\.?\/))(.+)/.exec(version)?.[1];
    if (user && linked) return this.byFolder.get(joinPath(user.folder, linked));
    // `"water": "workspace:@bay/tides@*"`
    const name = /^(?:workspace|npm):(@?[a-z][^@]*)(?:@|$)/i.exec(version)?.[1] ?? written;
    const candidates = this.byName.get(name) ?? [];
    const closeness = ({ folder }: Package) => foldersUpFrom(from).findIndex((above) => isInside(folder, above));
    const [nearest] = candidates.toSorted((a, b) => closeness(a) - closeness(b) || a.folder.length - b.folder.length);
    if (!nearest || around.includes(nearest) || this.isWorkspaceMember(nearest)) return nearest;
    // An example or fixture may have the name of a library that is installed from the registry.
    return version === '' || version === '*' || version.startsWith('workspace:') ? nearest : undefined;
  }

  /** What `catalog:` or `catalog:name` stands for, in pnpm's or Bun's catalogs. */
  private withoutCatalog(version: string, name: string, { folder }: Package): string {
    const catalog = /^catalog:(.*)/.exec(version)?.[1];
    if (catalog === undefined) return version;
    const holders = foldersUpFrom(folder).flatMap((root) => {
      const json = this.byFolder.get(root)?.json;
      return [this.pnpmWorkspaceAt(root), valueAt(json, 'workspaces'), json];
    });
    const listed = holders.flatMap(
      (holder) =>
        stringAt(holder, 'catalogs', catalog || 'default', name) ??
        (catalog === '' || catalog === 'default' ? stringAt(holder, 'catalog', name) : undefined) ??
        [],
    );
    return listed[0] ?? version;
  }

  /** Globs for the `package.json` of every member of a package manager's workspace. */
  memberManifests(): string[] {
    return [...new Set([...this.manifests.keys()].map(folderOf))].flatMap((root) =>
      this.memberGlobsOf(root).flatMap((glob) => (glob.startsWith('!') ? [] : joinPath(root, glob, 'package.json'))),
    );
  }

  private memberGlobsOf(root: string): string[] {
    const json = this.byFolder.get(root)?.json;
    const lerna = readJson(this.manifests.get(joinPath(root, 'lerna.json')));
    return [
      ...stringsIn([listAt(json, 'workspaces'), listAt(json, 'workspaces', 'packages'), valueAt(json, 'workspace')]),
      ...stringsIn([listAt(lerna, 'packages'), listAt(this.pnpmWorkspaceAt(root), 'packages')]),
    ].map((glob) => glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''));
  }

  private isWorkspaceMember({ folder }: Package): boolean {
    return foldersUpFrom(folder)
      .slice(1)
      .some((root) => {
        const globs = this.memberGlobsOf(root);
        const matches = (glob: string) => glob !== '' && picomatch.isMatch(relativeTo(root, folder), glob);
        const isExcluded = globs.some((glob) => glob.startsWith('!') && matches(glob.slice(1)));
        return !isExcluded && globs.some((glob) => !glob.startsWith('!') && matches(glob));
      });
  }
}

const versionOf = (json: unknown, name: string): string | undefined =>
  DEPENDENCY_FIELDS.map((field) => stringAt(json, field, name)).find((version) => version !== undefined);

export const mainFiles = ({ json }: Package): string[] => MAIN_FIELDS.flatMap((field) => stringAt(json, field) ?? []);

/**
 * What `exports` or `imports` gives for a key, under every condition: the build that a condition names is often
 * missing from a checkout, while another one names the source.
 */
export function mappedTargets(map: unknown, key: string): string[] {
  if (!isTable(map) || !Object.keys(map).some((entry) => /^[.#]/.test(entry))) return key === '.' ? stringsIn(map) : [];
  if (Object.hasOwn(map, key)) return stringsIn(map[key]);
  const [best] = Object.keys(map)
    .map((pattern) => pattern.split('*'))
    .filter(([prefix = '', suffix]) => suffix !== undefined && key.startsWith(prefix) && key.endsWith(suffix))
    .sort(([a = ''], [b = '']) => b.length - a.length);
  if (!best) return [];
  const middle = key.slice(best[0]?.length, key.length - (best[1]?.length ?? 0));
  return stringsIn(map[best.join('*')]).map((target) => target.replaceAll('*', () => middle));
}
