// Looks for names in the rest of a checkout that a root is part of. Git does it, so nothing there is held or watched.
import { join } from 'node:path';
import { LORE_FOLDER } from '../data-folder.js';
import { ignoreFilesTest } from '../disk/ignore-file.js';
import { OWN_IGNORE } from '../disk/ignore-rules.js';
import { arrangeRoots } from '../disk/roots.js';
import { isDependencyName } from '../disk/selection.js';
import { gitText } from '../git.js';
import { isPartial, placeRoots, type Placement } from './placement.js';

const TIMEOUT_MS = 5000;
/** These also overrule the user's `grep.*` and `color.*` settings. */
const GREP = ['grep', '-z', '-I', '-w', '-E', '--no-color', '--no-line-number', '--no-column'];
/** The first leaves out untracked files, and the second submodules and the tracked files that an ignore rule matches. */
const SCOPES = [['--recurse-submodules'], ['--untracked', '--no-recurse-submodules']];
const NO_SIBLINGS = new Set<string>();

/** The absolute paths of the files outside the roots that have any of the names as a whole word. Rejects with a `GitFailure`. */
export async function filesOutsideWith(roots: readonly string[], names: readonly string[]): Promise<string[]> {
  const found = await search(roots, names, '--files-with-matches', /([^\0]+)\0/g);
  return [...new Set(found.map(({ path }) => path))];
}

/** Those of the names that a file outside the roots has as a whole word. Rejects with a `GitFailure`. */
export async function namesOutsideAmong(roots: readonly string[], names: readonly string[]): Promise<string[]> {
  const found = new Set((await search(roots, names, '--only-matching', /([^\0]+)\0(.*)\n/g)).map(({ text }) => text));
  return names.filter((name) => found.has(name));
}

/** `record` takes a path, and perhaps the matching text, from what git prints in that mode. */
async function search(roots: readonly string[], names: readonly string[], mode: string, record: RegExp) {
  const words = names.filter((name) => /^[^\0\n]+$/.test(name));
  if (words.length === 0) return [];
  // Git would run through each file once for every pattern.
  const input = words.map((word) => word.replace(/[\\^$.*+?()[{|]/g, '\\$&')).join('|');
  const searchIn = async ({ top, roots: inside }: Placement) => {
    const args = [mode, '-f', '-', '--', '.', ...inside.map(({ within }) => `:(exclude,literal)${within}`)];
    const options = { input, timeoutMs: TIMEOUT_MS, mayFindNothing: true };
    const output = (await Promise.all(SCOPES.map((scope) => gitText(top, [...GREP, ...scope, ...args], options)))).join(
      '',
    );
    const isLeftOut = leftOutTest(top);
    const matches = Array.from(output.matchAll(record), ([, path = '', text]) => ({ path, text }));
    return matches.filter(({ path }) => !isLeftOut(path)).map(({ path, text }) => ({ path: join(top, path), text }));
  };
  return (await Promise.all(placeRoots(arrangeRoots(roots)).filter(isPartial).map(searchIn))).flat();
}

/** For what git lists but a scan from the top would not read. Lore quotes code, and does not use it. */
function leftOutTest(top: string): (path: string) => boolean {
  const isIgnored = ignoreFilesTest(top, OWN_IGNORE);
  return (path) =>
    path.split('/').some((name) => name === LORE_FOLDER || isDependencyName(name, NO_SIBLINGS)) || isIgnored(path);
}
