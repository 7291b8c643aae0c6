// Which of a host's settings files setup uses, and how it leaves one.
import { statsOf } from '../../workspace/disk/read.js';
import type { Place } from '../hosts/entry.js';
import { parseSettings } from '../hosts/settings-file.js';
import type { HostReport } from './changes.js';
import type { JsonPath } from './json-edits.js';
import type { Project } from './project.js';
import { withSetting } from './settings-edits.js';

export type Setting = [path: JsonPath, value: unknown];

export const settingsIn = ({ drafts }: Project, file: string): unknown =>
  drafts.read(file, (text) => parseSettings(file, text));

/**
 * The first place that is not shared through git, since a setting has paths of this machine. If a shared file has the
 * setting already, that one is given with `isShared`.
 */
export function choosePlace(
  project: Project,
  places: readonly Place[],
  hasSetting: (place: Place) => boolean,
): (Place & { isShared?: boolean }) | undefined {
  const section = places.find(({ scope }) => scope === 'section');
  if (section) return section;
  const own = places.filter(({ scope }) => scope === 'project');
  const used = own.find(hasSetting);
  if (used) return { ...used, isShared: project.isShared(used.file) };
  const free = own.filter(({ file }) => !project.isShared(file));
  return (
    free.find(({ file }) => project.drafts.exists(file)) ?? free[0] ?? places.find(({ scope }) => scope === 'user')
  );
}

/** Sets all of these or none. Says whether that changes the file. */
export const setSettings = ({ drafts }: Project, file: string, settings: readonly Setting[]): boolean =>
  drafts.edit(file, (text) => settings.reduce((rest, [path, value]) => withSetting(file, rest, path, value), text));

export function keepOutOfGit(project: Project, file: string, report: HostReport): void {
  if (project.exclude(file) && statsOf(file))
    report.notes.push(`Git now ignores ${file}, and would overwrite it with a branch that has such a file.`);
}

/** Deletes the file if nothing is left in it but its `header`. Says whether there was anything to remove. */
export function removeSetting(project: Project, file: string, path: JsonPath, header: object = {}): boolean {
  // opencode adds `$schema` to each file that it reads.
  const headerKeys = ['$schema', ...Object.keys(header)];
  return project.drafts.edit(file, (text) => {
    const rest = withSetting(file, text, path, undefined);
    if (rest === text || statsOf(file)?.isSymbolicLink()) return rest;
    const bare = headerKeys.reduce((left, key) => withSetting(file, left, [key], undefined), rest);
    return /^(?:\{\})?$/.test(bare.trim()) ? undefined : rest;
  });
}
