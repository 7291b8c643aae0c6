import { append } from '../../base/collections.js';
import type { View } from '../view.js';
import type { Definition, Intake, UsesRecord } from './records.js';
import { isLocal, placeOccurrences, type Placed } from './scip-match.js';
import type { ScipIndex } from './scip-reader.js';
import { NOT_SOURCE, asFolder, matchPaths, pathOfUri, type InputSite } from './source-paths.js';

/** More definitions than this of one symbol are the parts of a namespace, which no use depends on. */
const MAX_DEFINITIONS = 64;

/** Where each name in the matching documents is defined. The view must be parsed. */
export function takeScip(view: View, index: ScipIndex, site: InputSite): Intake<UsesRecord> {
  const root = asFolder(pathOfUri(index.projectRoot));
  const pathOf = ({ path }: { path: string }) => root + path.replaceAll('\\', '/');
  const located = matchPaths(view, index.documents.map(pathOf), site);
  const intake: Intake<UsesRecord> = { tools: [index.tool || 'unknown'], accepted: new Map(), refused: [] };
  const documents = new Map<string, Placed[]>();
  const unplaced = new Set<string>();
  const packages = new Set<string>();
  for (const document of index.documents) {
    const path = located.get(pathOf(document));
    const placed = path !== undefined && view.has(path) ? placeOccurrences(view, path, document) : NOT_SOURCE;
    if (typeof placed === 'string') intake.refused.push({ file_path: path ?? document.path, reason: placed });
    // A file that several projects share is there once for each.
    else if (path !== undefined && !documents.has(path)) documents.set(path, placed);
    const defined = new Set(typeof placed === 'string' ? [] : definedSymbols(placed));
    for (const symbol of definedSymbols(document.occurrences)) {
      if (!isLocal(symbol)) packages.add(packageOf(symbol));
      if (!defined.has(symbol)) unplaced.add(keyOf(symbol, path ?? ''));
    }
  }
  const definitions = definitionsIn(view, documents);
  // An indexer may omit the definition of one of the project's own symbols. That does not make it external.
  const isUnplaced = (symbol: string, path: string) =>
    unplaced.has(keyOf(symbol, path)) || (!definitions.has(keyOf(symbol, path)) && packages.has(packageOf(symbol)));
  for (const [path, placed] of documents) intake.accepted.set(path, recordOf(path, placed, definitions, isUnplaced));
  return intake;
}

const definedSymbols = (occurrences: readonly Pick<Placed, 'symbol' | 'isDefinition'>[]): string[] =>
  occurrences.flatMap(({ symbol, isDefinition }) => (isDefinition ? symbol : []));

/** A symbol starts with its scheme, package manager, package and version. */
const packageOf = (symbol: string) => symbol.split(' ', 4).join(' ');

const keyOf = (symbol: string, path: string) => (isLocal(symbol) ? `${symbol}\0${path}` : symbol);

function definitionsIn(view: View, documents: ReadonlyMap<string, Placed[]>): Map<string, Definition[]> {
  const definitions = new Map<string, Definition[]>();
  for (const [path, placed] of documents) {
    const hash = view.files.get(path)?.hash ?? '';
    for (const { symbol, at } of placed.filter(({ isDefinition }) => isDefinition))
      append(definitions, keyOf(symbol, path), { path, hash, at });
  }
  return definitions;
}

/** A use of a symbol whose definition could not be placed is left out, and so left to the resolver. */
function recordOf(
  path: string,
  placed: readonly Placed[],
  definitions: ReadonlyMap<string, Definition[]>,
  isUnplaced: (symbol: string, path: string) => boolean,
): UsesRecord {
  const sites = new Set(placed.flatMap(({ symbol, at }) => (isUnplaced(symbol, path) ? at : [])));
  const places = new Map<Definition, number>();
  const uses: number[] = [];
  for (const { symbol, at, isDefinition } of placed) {
    const found = definitions.get(keyOf(symbol, path));
    if (isDefinition || sites.has(at) || (found ? found.length > MAX_DEFINITIONS : isLocal(symbol))) continue;
    if (!found) uses.push(at, -1);
    for (const definition of found ?? []) {
      const place = places.get(definition) ?? places.size;
      places.set(definition, place);
      uses.push(at, place);
    }
  }
  return { definitions: [...places.keys()], uses };
}
