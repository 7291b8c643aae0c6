import { isRouteName } from '../../graph/names/route-search.js';
import { sourceKindOf } from '../../languages/index.js';

/** The path of `path#name`, and its qualified name, which is empty for a file. Either may contain a `#`. */
export function splitId(id: string): { path: string; name: string } {
  for (let at = id.indexOf('#'); at >= 0; at = id.indexOf('#', at + 1)) {
    if (sourceKindOf(id.slice(0, at))) return { path: id.slice(0, at), name: id.slice(at + 1) };
  }
  return { path: id, name: '' };
}

export const joinId = (path: string, name: string): string => (name ? `${path}#${name}` : path);

/** An anchor's folder is written `src/billing/`, and the realm's top `./`. */
export const folderId = (path: string): string => `${path || '.'}/`;

/** Not `app.ts#GET /`, which is a route. */
export const isFolderId = (id: string): boolean => id.endsWith('/') && !splitId(id).name;

export const folderIn = (id: string): string => id.replace(/^\.\/$|\/$/, '');

/** Without what tells namesakes apart: `(int)`, `<T>`, `~2`. */
export const plainName = (name: string): string =>
  isRouteName(name) ? name : name.replace(/(?<=[\p{ID_Continue}$])[(<~].*/u, '');

/** The names of a symbol's containers, then its own. `GET /feed.xml` is one name. */
export const namePartsOf = (name: string): string[] => (isRouteName(name) ? [name] : plainName(name).split('.'));

export function plainId(id: string): string {
  const { path, name } = splitId(id);
  return joinId(path, plainName(name));
}

export const lastName = (name: string): string => namePartsOf(name).at(-1) ?? '';

/** The id itself, then those of the symbols around it, then its file's. */
export function idsAround(id: string): string[] {
  const { path, name } = splitId(id);
  const parts = namePartsOf(name);
  return [...new Set([id, ...parts.map((_, i) => joinId(path, parts.slice(0, -i - 1).join('.')))])];
}
