// A host's entry for the server, and the command line that is in it.
import { basename, dirname, join } from 'node:path';
import { stringsIn, valueAt } from '../../base/config-values.js';
import { checkoutAround, type Checkout } from '../../workspace/disk/repository.js';
import type { Host, SettingsFiles } from './table.js';

export const SERVER_NAME = 'loregrep';

/** A file that may have an entry, and the keys that lead to it. */
export interface Place {
  file: string;
  keys: readonly string[];
  /** In the project, in the user's section for this project, or among the user's settings for all projects. */
  scope: 'project' | 'section' | 'user';
}

export const isToml = (file: string): boolean => file.endsWith('.toml');

/** The project's files first. */
export const placesAmong = (files: SettingsFiles, project: string, keys: readonly string[]): Place[] => [
  ...files.project.map((name): Place => ({ file: join(project, name), keys, scope: 'project' })),
  ...(files.user ? [{ file: files.user(), keys, scope: 'user' } as const] : []),
];

/** Every place from which a host takes a server for a project. */
export function serverPlaces({ files, key, hasProjectSections }: Host, project: string): Place[] {
  const keys = [key, SERVER_NAME];
  const places = placesAmong(files, project, keys);
  if (!hasProjectSections) return places;
  const section: Place = { file: files.user(), keys: ['projects', sectionName(project), ...keys], scope: 'section' };
  return places.toSpliced(-1, 0, section);
}

/** The main worktree of a checkout's repository. That of a bare one is the checkout itself. */
export const mainFolderOf = ({ top, commonDir }: Checkout): string =>
  basename(commonDir) === '.git' ? dirname(commonDir) : top;

/** Claude Code has one section for a repository, with all its folders and worktrees. */
function sectionName(project: string): string {
  const checkout = checkoutAround(project);
  const folder = checkout ? mainFolderOf(checkout) : project;
  return process.platform === 'win32' ? folder.replaceAll('\\', '/') : folder;
}

/** The roots to write for a project, unless the user names some. */
export const defaultRoots = ({ root }: Host, project: () => string[]): string[] =>
  root === 'host' ? [] : root === 'written' ? project() : [root];

/** A model reads text in fewer tokens than JSON. */
export const withTextFormat = (options: readonly string[]): string[] =>
  options.includes('--format') ? [...options] : [...options, '--format', 'text'];

/**
 * No shell comes between: under `cmd /c`, a project's own `node.cmd` would run in Node's place, and a folder named
 * `R&D` would start a command.
 */
export const commandFields = ({ hasCommandList }: Host, words: readonly string[]): Record<string, unknown> =>
  hasCommandList ? { command: words } : { command: words[0], args: words.slice(1) };

export const commandIn = (entry: unknown): string[] => stringsIn([valueAt(entry, 'command'), valueAt(entry, 'args')]);
