import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { attempt } from '../../base/errors.js';
import { isInside } from '../../base/paths.js';

export interface Root {
  /** Its real path. */
  absolute: string;
  /** Where it lies among the workspace's paths: '' for the only root. */
  path: string;
  /** The roots that lie inside it, relative to it. They are read as part of it, whatever ignores them. */
  inner: readonly string[];
}

export const realPathOf = (path: string): string | undefined => attempt(() => realpathSync.native(path));

/** The top of a disk, the home folder and Windows' own, where it starts programs. Each is scanned only if the user names it. */
export function isNoProject(realPath: string): boolean {
  const system = process.platform === 'win32' ? realPathOf(process.env.SystemRoot ?? 'C:\\Windows') : undefined;
  const inSystem = system && pathWithin(system, realPath);
  if (inSystem !== undefined && /^(?:system32|syswow64)?$/i.test(inSystem)) return true;
  return dirname(realPath) === realPath || realPath === attempt(() => realPathOf(homedir()));
}

/** For names as the disk lists them. Unlike the `joinPath` of `base/`, it does not normalise, which a scan cannot afford. */
export const joinPath = (folder: string, name: string): string =>
  folder && name ? `${folder}/${name}` : folder + name;

/** `path` relative to `folder`, with `/`; undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const isPlainlyInside =
    sep === '/' && path[folder.length] === sep && path.startsWith(folder) && !path.includes('/..');
  if (isPlainlyInside) return path.slice(folder.length + 1);
  const within = relative(folder, path);
  const isOutside = within === '..' || within.startsWith(`..${sep}`) || isAbsolute(within);
  return isOutside ? undefined : within.split(sep).join('/');
}

/** The outermost of these real paths, each with a name of its own. */
export function arrangeRoots(folders: readonly string[]): Root[] {
  const taken = new Set<string>();
  const outermost = folders.filter((folder) => !folders.some((other) => pathWithin(other, folder)));
  return outermost.map((absolute) => {
    const name = basename(absolute) || 'root';
    let path = name;
    for (let n = 2; taken.has(path); n++) path = `${name}-${n}`;
    taken.add(path);
    const inner = folders.flatMap((other) => pathWithin(absolute, other) || []);
    return { absolute, path: folders.length === 1 ? '' : path, inner };
  });
}

/** Undefined for a path that starts with no root's name. */
export function absolutePathIn(roots: readonly Root[], path: string): string | undefined {
  const root = roots.find((each) => isInside(path, each.path));
  return root && resolve(root.absolute, `./${path.slice(root.path.length)}`);
}
