// Decides which folders to serve, from the arguments, the environment or the MCP client, and says why one will not do.
import { realpathSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, resolve } from 'node:path';
import { isMissing, messageOf } from '../base/errors.js';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import { isNoProject } from '../workspace/disk/roots.js';
import { folderPathOf } from '../workspace/disk/spellings.js';

const MAX_PROBLEM_CHARS = 300;
const HOW_TO_SET = "Set the root: put the repository's absolute path in the server's arguments, or in LOREGREP_ROOT.";

const isUnexpanded = (path: string): boolean => /\$\{[^}]*\}|^\$[A-Za-z_]\w*(\/|$)|^%\w+%/.test(path);

/** The roots that the user named, in arguments or in the environment. */
function namedRoots(args: readonly string[]): readonly string[] {
  const given = args.filter(Boolean);
  return given.length ? given : (process.env.LOREGREP_ROOT ?? '').split(delimiter).filter(Boolean);
}

/** Whether the root is settled without asking the client, so that the scan can start before the handshake. */
export const isRootFixed = (args: readonly string[]): boolean =>
  namedRoots(args).length > 0 || Boolean(process.env.CLAUDE_PROJECT_DIR);

/** The first of: the arguments, `LOREGREP_ROOT`, `CLAUDE_PROJECT_DIR`, the working directory. */
export function chooseRoots(args: readonly string[]): string[] {
  const named = namedRoots(args);
  try {
    return named.length ? [...new Set(named.map(realFolder))] : [projectFolder(process.env.CLAUDE_PROJECT_DIR || '.')];
  } catch (error) {
    throw withoutRoot(messageOf(error));
  }
}

/** Those of a client's roots that can be served, and why the others cannot. Throws if none can. */
export function chooseClientRoots(listed: readonly string[]): { roots: string[]; problems: string[] } {
  const roots = new Set<string>();
  const problems: string[] = [];
  for (const given of listed) {
    try {
      // A relative path would be taken from the server's working directory, which the client does not mean.
      if (!isAbsolute(pathOf(given))) throw new Refusal(`The root "${given}" is not an absolute path.`);
      roots.add(projectFolder(given));
    } catch (error) {
      problems.push(shorten(messageOf(error), MAX_PROBLEM_CHARS));
    }
  }
  if (roots.size === 0) throw withoutRoot(problems.join(' '));
  return { roots: [...roots], problems: problems.map((problem) => `${problem} It is not served.`) };
}

export const withoutRoot = (cause: string): Refusal => new Refusal(`${cause} ${HOW_TO_SET}`);

/** For a root that the user has not named. */
function projectFolder(given: string): string {
  const folder = realFolder(given);
  if (isNoProject(folder)) throw new Refusal(`${folder} is not a project, so it is scanned only if you name it.`);
  return folder;
}

function pathOf(given: string): string {
  if (isUnexpanded(given)) throw new Refusal(`The root "${given}" holds a variable that was not expanded.`);
  const path = folderPathOf(given);
  if (/^(?:file:|[a-z][\w+.-]+:\/\/)/i.test(path))
    throw new Refusal(`The root "${given}" is not a folder on this computer.`);
  return path;
}

function realFolder(given: string): string {
  const path = resolve(pathOf(given));
  try {
    const folder = realpathSync.native(path);
    if (statSync(folder).isDirectory()) return folder;
  } catch (error) {
    throw new Refusal(
      `The root "${given}" ${isMissing(error) ? 'does not exist' : `cannot be read (${messageOf(error)})`}.`,
    );
  }
  throw new Refusal(`The root "${given}" is not a folder.`);
}
