// The paths by which a host starts this installation. They are absolute, since hosts often have a bare `PATH`.
import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { PACKAGE_ROOT } from '../../base/assets.js';
import { PROGRAM_FOLDER } from '../../workspace/data-folder.js';
import { pathWithin, realPathOf } from '../../workspace/disk/roots.js';

/** A folder whose name has Node's version, or a snap's revision, goes with the next upgrade. */
export const VERSION_IN_PATH = /\d+\.\d+\.\d+[^\\/]*|(?<=^\/snap\/node\/)\d+/;
/** These folders are on `PATH` for one shell or one `npx` only. */
const PASSING_FOLDER = /multishells|node_modules/;

export const scriptIn = (packageRoot: string): string => join(packageRoot, 'bin', 'loregrep.js');

/** What `setup` keeps in the data folder, where this Node or this installation will not last. */
export function keptProgramIn(dataDir: string) {
  const folder = join(dataDir, PROGRAM_FOLDER);
  return { folder, nodeScript: join(folder, 'node'), packageRoot: join(folder, 'node_modules', 'loregrep-mcp') };
}

export const foldersOnPath = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);

/** A path to the running Node that outlasts an upgrade, if there is one. */
export function lastingNode(): string | undefined {
  const node = process.execPath;
  if (!VERSION_IN_PATH.test(node)) return node;
  const links = [
    node.replace(/\/Cellar\/([^/]+)\/[^/]+/, '/opt/$1'),
    ...foldersOnPath().map((folder) => join(folder, basename(node))),
    node.replace(VERSION_IN_PATH, 'current'),
    // fnm's link to its default version.
    node.replace(/node-versions[\\/][^\\/]+[\\/]installation/, join('aliases', 'default')),
  ];
  return links.find(
    (link) => !VERSION_IN_PATH.test(link) && !PASSING_FOLDER.test(link) && realPathOf(link) === realPathOf(node),
  );
}

/**
 * The `node_modules` folder or the package to copy, if this installation will not last: it is in the cache of `npx` or
 * `pnpm dlx`, or among the global packages of one version of Node.
 */
export function passingFolder(): string | undefined {
  const cached = /^.*[\\/](?:_npx|dlx)[\\/].*?node_modules(?=[\\/])/.exec(PACKAGE_ROOT)?.[0];
  if (cached && existsSync(join(cached, 'loregrep-mcp'))) return cached;
  const prefix = process.platform === 'win32' ? dirname(process.execPath) : dirname(dirname(process.execPath));
  return VERSION_IN_PATH.test(prefix) && pathWithin(prefix, PACKAGE_ROOT) ? PACKAGE_ROOT : undefined;
}
