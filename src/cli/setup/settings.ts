// Which of a host's settings files setup uses, and how it leaves one.
import { statsOf } from '../../workspace/disk/read.js';
import type { Place } from '../hosts/entry.js';
import { parseSettings } from '../hosts/settings-file.js';
import type { JsonPath } from './json-edits.js';
import type { Project } from './project.js';
import { withSetting } from './settings-edits.js';

export const settingsIn = ({ drafts }: Project, file: string): unknown =>
  drafts.read(file, (text) => parseSettings(file, text));

/**
 * The first place that git does not track, since a setting has paths of this machine. If a tracked file has the setting
 * already, that one is given with `isCommitted`.
 */
export function choosePlace(
  project: Project,
  places: readonly Place[],
  hasSetting: (place: Place) => boolean,
): (Place & { isCommitted?: boolean }) | undefined {
  const section = places.find(({ scope }) => scope === 'section');
  if (section) return section;
  const own = places.filter(({ scope }) => scope === 'project');
  const used = own.find(hasSetting);
  if (used) return { ...used, isCommitted: project.isTracked(used.file) };
  const free = own.filter(({ file }) => !project.isTracked(file));
  return (
    free.find(({ file }) => project.drafts.exists(file)) ?? free[0] ?? places.find(({ scope }) => scope === 'user')
  );
}

/** Sets all of these values or none, and keeps the file out of git. Says whether that changes the file. */
export function setSettings(project: Project, file: string, values: readonly [JsonPath, unknown][]): boolean {
  const changed = (text: string) => values.reduce((rest, [path, value]) => withSetting(file, rest, path, value), text);
  // A file that cannot be edited is not hidden from git either.
  const text = project.drafts.read(file, changed);
  project.setExcluded(file, true);
  return project.drafts.edit(file, () => text);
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
