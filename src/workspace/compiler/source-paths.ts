// Finds the files that a compiler names. It may have run in another folder or on another machine.
import { dirname, isAbsolute, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '../../base/errors.js';
import { foldersUpFrom, isInside } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { ancestry } from '../ancestry.js';
import type { View } from '../view.js';
import type { Workspace } from '../workspace-api.js';
import { projectFolders } from './projects.js';

export const NOT_SOURCE = 'it is not a source file of the workspace';

const MAX_STARTS = 24;
/** This many paths are enough to tell where all of them start. */
const SAMPLE_SIZE = 100;

/** Where an index or a log lies, and the workspace that it is taken into. */
export interface InputSite {
  /** Absolute. */
  file: string;
  workspace: Pick<Workspace, 'roots' | 'locate'>;
}

/** Takes `start` off a written path, and puts the rest under `base`. */
interface Move {
  start: string;
  base: string;
}

/** A `file:` URI or a relative reference as a path with `/`. */
export function pathOfUri(uri: string): string {
  const path = attempt(() => (uri.startsWith('file:') ? fileURLToPath(uri) : decodeURIComponent(uri))) ?? uri;
  return path.replaceAll('\\', '/');
}

/** With a `/` at its end, unless it is empty. */
export const asFolder = (path: string): string => path.replace(/(?<=[^/])$/, '/');

/** The workspace's path for what exists at a path, whether it is source or not. */
export function existingPath({ workspace }: InputSite, path: string): string | undefined {
  const located = attempt(() => workspace.locate(path));
  return located && located.kind !== 'outside' && located.kind !== 'missing' ? located.path : undefined;
}

/** By each written path that names a file of the workspace, source or not: the workspace's path. */
export function matchPaths(view: View, paths: readonly string[], site: InputSite): Map<string, string> {
  const written = [...new Set(paths)].filter(Boolean);
  // Windows' rule covers `/a` as well as `C:/a`.
  const absolute = written.filter((path) => win32.isAbsolute(path));
  const relative = written.filter((path) => !win32.isAbsolute(path));
  return new Map([...matchAbsolute(absolute, site), ...matchRelative(view, relative, site)]);
}

function matchAbsolute(paths: readonly string[], site: InputSite): Map<string, string> {
  const isHere = (path: string) => isAbsolute(path) && attempt(() => site.workspace.locate(path).kind !== 'outside');
  if (paths.some(isHere)) return filesAfter({ start: '', base: '' }, paths, site);
  const bases = basesOf(site);
  const moves = commonStarts(paths).flatMap((start) => bases.map((base) => ({ start, base })));
  const sample = sampleOf(paths);
  const [best] = bestOf(moves, (move) => filesAfter(move, sample, site).size);
  return best ? filesAfter(best, paths, site) : new Map();
}

/** Such paths start at the folder where the program ran, which is taken to be the one that has most of them. */
function matchRelative(view: View, paths: readonly string[], site: InputSite): Map<string, string> {
  const sample = sampleOf(paths);
  const projects = projectFolders(view);
  const inputFolders = foldersUpFrom(existingPath(site, dirname(site.file)) ?? '');
  const project = inputFolders.find((folder) => projects.has(folder)) ?? '';
  // A log that lies in a project is about that project, even if another has files of the same names.
  const countFound = (move: Move) => {
    const found = [...filesAfter(move, sample, site).values()];
    return found.some((path) => isInside(path, project)) ? found.length : 0;
  };
  const holders = foldersHolding(view, sample);
  // `lib/index.js` is not the root's `index.js`, where the root has a `lib` or another folder has that very path.
  const isForeign = (start: string) => !existingPath(site, start.slice(0, start.indexOf('/')));
  const starts = holders.length > 0 ? [] : commonStarts(paths).filter(isForeign);
  const bases = basesOf(site);
  const likely = ['', ...starts].flatMap((start) => bases.map((base) => ({ start, base })));
  const [usual] = bestOf(likely, countFound);
  // Any other folder must have more than one of the files, since one `index.js` proves nothing.
  const toBeat = Math.max(1, usual ? countFound(usual) : 0);
  const others = toBeat < sample.length ? holders.map((base) => ({ start: '', base })) : [];
  const [best = usual, rival] = bestOf(others, (move) => countFound(move) - toBeat);
  if (best && rival)
    throw new Refusal(
      `The paths in ${site.file} fit both ${best.base} and ${rival.base}. Put it in the folder where it was made.`,
    );
  return best ? filesAfter(best, paths, site) : new Map();
}

/** The folders where the program may have run, likeliest first. */
function basesOf(site: InputSite): string[] {
  const { roots } = site.workspace;
  const aroundInput = ancestry(dirname(site.file));
  const belowRoot = aroundInput.filter((folder) => existingPath(site, folder));
  return [...new Set([...belowRoot, process.cwd(), ...roots, ...aroundInput, ...roots.flatMap(ancestry)])];
}

function foldersHolding(view: View, paths: readonly string[]): string[] {
  const endings = paths.map((path) => `/${path.replace(/^\.\//, '')}`);
  const folders = [...view.files.keys()].flatMap((file) =>
    endings.flatMap((ending) => (file.endsWith(ending) ? file.slice(0, -ending.length) : [])),
  );
  return [...new Set(folders)].sort();
}

function filesAfter({ start, base }: Move, paths: readonly string[], site: InputSite): Map<string, string> {
  const found = new Map<string, string>();
  for (const path of paths.filter((each) => each.startsWith(start))) {
    const located = existingPath(site, base ? `${base}/${path.slice(start.length)}` : path);
    if (located) found.set(path, located);
  }
  return found;
}

/** The moves that share the highest score above zero, in their order. */
function bestOf(moves: readonly Move[], scoreOf: (move: Move) => number): Move[] {
  const scores = moves.map(scoreOf);
  const highest = scores.reduce((a, b) => Math.max(a, b), 1);
  return moves.filter((_, i) => scores[i] === highest);
}

const sampleOf = (paths: readonly string[]): string[] =>
  paths.filter((_, i) => i % Math.ceil(paths.length / SAMPLE_SIZE) === 0);

/** The folders, outermost first, that hold the most paths. */
function commonStarts(paths: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const parts = path.split('/', MAX_STARTS + 1).slice(0, -1);
    for (const depth of parts.keys()) {
      const start = `${parts.slice(0, depth + 1).join('/')}/`;
      counts.set(start, (counts.get(start) ?? 0) + 1);
    }
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_STARTS)
    .map(([start]) => start);
}
