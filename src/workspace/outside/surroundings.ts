// What lies around a root that is only part of its checkout. Paths from the checkout's top are called places.
import { isInside, joinPath } from '../../base/paths.js';

/** Where each root lies: among the workspace's paths, and in its checkout. */
type Places = readonly { path: string; place: string }[];

/** What module lookup needs of the rest of the checkout. */
export interface Surroundings {
  /** The name of the top folder. */
  topName: string;
  places: Places;
  /** The place and text of the manifests above the roots, and of those that any manifest refers to. */
  manifests: readonly (readonly [string, string])[];
  /** The source files in the folders above the roots, such as `__init__.py` and `lib.rs`. They are not read. */
  sources: readonly string[];
}

const rebase = (path: string, from: string, to: string): string => joinPath(to, `./${path.slice(from.length)}`);

export function placeOf(places: Places, path: string): string {
  const root = places.find((each) => isInside(path, each.path));
  return root ? rebase(path, root.path, root.place) : path;
}

/** Undefined for a place outside the roots. */
export function pathOf(places: Places, place: string): string | undefined {
  const root = places.find((each) => isInside(place, each.place));
  return root && rebase(place, root.place, root.path);
}
