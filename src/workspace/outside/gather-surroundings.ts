// Finds what module lookup needs from outside the roots, without walking the checkout.
import { basename } from 'node:path';
import picomatch from 'picomatch';
import { fileNameOf, foldersUpFrom, isInside } from '../../base/paths.js';
import { joinPath } from '../disk/roots.js';
import { VERSION_CONTROL, isDependencyName } from '../disk/selection.js';
import { pathsIncludedBy } from '../included-manifests.js';
import type { LanguageTable } from '../language.js';
import type { Placement } from './placement.js';
import { placeOf, type Surroundings } from './surroundings.js';

/** How deep `**` looks in a pattern such as `packages/**`. */
const MAX_GLOB_DEPTH = 4;

/** A checkout's files, by their paths from its top. */
export interface CheckoutReader {
  list(folder: string): { files: readonly string[]; folders: readonly string[] };
  /** Undefined for a file that cannot be read. */
  text(path: string): string | undefined;
}

/** `inside` has the manifests of the roots, by the workspace's paths. */
export function gatherSurroundings(
  languageTable: LanguageTable,
  placements: readonly Placement[],
  inside: ReadonlyMap<string, string>,
  readerFor: (placement: Placement) => CheckoutReader,
): Surroundings | undefined {
  const [first] = placements;
  if (!first) return undefined;
  const places = placements.flatMap(({ prefix, roots }) =>
    roots.map(({ path, within }) => ({ path, place: joinPath(prefix, within) })),
  );
  const known = new Map(Array.from(inside, ([path, text]) => [placeOf(places, path), text]));
  const manifests: [string, string][] = [];
  const sources = new Set<string>();
  const checkouts = placements.map((placement) => ({ placement, reader: readerFor(placement) }));

  function take({ prefix, roots }: Placement, reader: CheckoutReader, path: string, isIncluded = false): void {
    const place = joinPath(prefix, path);
    if (known.has(place) || !(isIncluded || languageTable.isManifest(fileNameOf(path)))) return;
    if (roots.some(({ within }) => isInside(path, within))) return;
    const text = reader.text(path);
    if (text === undefined) return;
    known.set(place, text);
    manifests.push([place, text]);
  }

  for (const { placement, reader } of checkouts) {
    for (const folder of new Set(placement.roots.flatMap(({ within }) => foldersUpFrom(within).slice(1)))) {
      for (const name of reader.list(folder).files) {
        take(placement, reader, joinPath(folder, name));
        if (languageTable.sourceKindOf(name)) sources.add(joinPath(placement.prefix, joinPath(folder, name)));
      }
    }
  }
  // A manifest that is found may name further ones.
  for (let count = -1; count < manifests.length;) {
    count = manifests.length;
    const patterns = languageTable.languages.flatMap((language) => language.manifestsNamedBy?.(known) ?? []);
    const included = new Set(pathsIncludedBy(languageTable, known));
    for (const pattern of new Set([...patterns, ...included])) {
      const { placement, reader } = checkouts.find(({ placement }) => isInside(pattern, placement.prefix)) ?? {};
      if (!placement || !reader) continue;
      const segments = pattern.slice(placement.prefix.length).split('/').filter(Boolean);
      for (const path of filesMatching(reader, '', segments)) take(placement, reader, path, included.has(pattern));
    }
  }
  const topName = first.prefix === '' ? basename(first.top) : '';
  return { topName, places, manifests: manifests.sort(), sources: [...sources].sort() };
}

/** It goes only by listed names, so it follows no link and cannot leave the checkout. */
function filesMatching(reader: CheckoutReader, folder: string, segments: readonly string[], depth = 0): string[] {
  const [segment = '', ...rest] = segments;
  const { files, folders } = reader.list(folder);
  const isGlob = segment.includes('*') || segment.includes('{');
  const matches = isGlob ? picomatch(segment) : (name: string) => name === segment;
  if (rest.length === 0) return files.filter((name) => matches(name)).map((name) => joinPath(folder, name));
  const siblings = new Set(files);
  const children = folders
    .filter((name) => matches(name) && !VERSION_CONTROL.has(name) && !isDependencyName(name, siblings))
    .map((name) => joinPath(folder, name));
  if (segment !== '**') return children.flatMap((child) => filesMatching(reader, child, rest, depth));
  const below = depth < MAX_GLOB_DEPTH ? children : [];
  return [
    ...filesMatching(reader, folder, rest, depth),
    ...below.flatMap((child) => filesMatching(reader, child, segments, depth + 1)),
  ];
}
