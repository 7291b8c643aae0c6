// Which projects rely on a setting in the user's own files, so that removing one project leaves it for the others.
import { join } from 'node:path';
import { stringsIn } from '../../base/config-values.js';
import { isFolder } from '../../workspace/disk/read.js';
import type { Place } from '../hosts/entry.js';
import { keptProgramIn } from '../hosts/installation.js';
import { parseSettings } from '../hosts/settings-file.js';
import type { Project } from './project.js';

export const usersFileOf = ({ dataDir }: Project): string => join(keptProgramIn(dataDir).folder, 'projects.json');

/** Gives the projects that used the setting until now, without those that are gone. */
function setUse(project: Project, { file, keys }: Place, isUsed: boolean): string[] {
  const [usersFile, setting] = [usersFileOf(project), `${file}#${keys.join('.')}`];
  const { [setting]: listed, ...others } = project.drafts.read(usersFile, (text) => parseSettings(usersFile, text));
  const users = stringsIn(listed).filter(isFolder);
  if (users.includes(project.folder) === isUsed) return users;
  const now = isUsed ? [...users, project.folder] : users.filter((user) => user !== project.folder);
  const all = { ...others, ...(now.length > 0 && { [setting]: now }) };
  project.drafts.edit(usersFile, () => (Object.keys(all).length ? `${JSON.stringify(all, null, 2)}\n` : undefined));
  return users;
}

export function noteUse(project: Project, place: Place): void {
  if (place.scope !== 'project') setUse(project, place, true);
}

/** Ends this project's use of a setting. Gives the reason if the setting must stay. */
export function endUse(project: Project, place: Place): string | undefined {
  if (place.scope === 'project') return undefined;
  const users = setUse(project, place, false);
  const other = users.find((user) => user !== project.folder);
  if (other) return `${other} still uses it`;
  return place.scope === 'user' && users.length === 0 ? 'setup did not add it for this project' : undefined;
}
