// Adds and removes a host's entry for the server.
import { delimiter } from 'node:path';
import { isTable, stringAt, valueAt } from '../../base/config-values.js';
import { isFolder } from '../../workspace/disk/read.js';
import { realPathOf } from '../../workspace/disk/roots.js';
import { folderPathOf } from '../../workspace/disk/spellings.js';
import { commandFields, commandIn, defaultRoots, serverPlaces, withTextFormat, type Place } from '../hosts/entry.js';
import type { Host } from '../hosts/table.js';
import { readServerArguments } from '../options.js';
import type { HostReport } from './changes.js';
import type { Project } from './project.js';
import { choosePlace, keepOutOfGit, removeSetting, setSettings, settingsIn, type Setting } from './settings.js';
import { endUse, noteUse } from './users.js';

const WHAT = 'the server';
/** The script, the command, or what `npx` was given: `loregrep-mcp@latest`, a tarball or a git URL. */
const PROGRAM = /(?:^|[\\/])loregrep(?:\.js|\.cmd|\.git|-mcp(?:@.*|-.*\.tgz)?)?$/;

function entryOf(host: Host, project: Project) {
  const entryAt = ({ file, keys }: Place) => valueAt(settingsIn(project, file), ...keys);
  const place = choosePlace(project, serverPlaces(host, project.folder), (each) => entryAt(each) !== undefined);
  if (!place) throw new Error(`${host.name} has no settings file.`);
  return { place, entry: entryAt(place) };
}

/** What an entry passes to LoreGrep, however it starts it. */
function argumentsIn(entry: unknown): { roots: string[]; options: string[] } {
  const words = commandIn(entry);
  const program = words.findIndex((word) => PROGRAM.test(word));
  const { roots, options } = readServerArguments(program < 0 ? [] : words.slice(program + 1));
  return { roots: roots.length ? roots : (stringAt(entry, 'env', 'LOREGREP_ROOT')?.split(delimiter) ?? []), options };
}

/** A host that has no projects has one entry, which names each project that was set up. */
const servesAllProjects = (host: Host) => host.files.project.length === 0;

const isProject = (project: Project, root: string) => realPathOf(folderPathOf(root)) === project.folder;

const settingsUnder = ({ keys }: Place, fields: Record<string, unknown>) =>
  Object.entries(fields).map(([key, value]): Setting => [[...keys, key], value]);

export function isConnected(host: Host, project: Project): boolean {
  const { entry } = entryOf(host, project);
  if (entry === undefined) return false;
  return !servesAllProjects(host) || argumentsIn(entry).roots.some((root) => isProject(project, root));
}

/** An entry that is there keeps its other fields, and its options unless some are typed. Gives the options that hold. */
export function addServer(
  host: Host,
  project: Project,
  launcher: readonly string[],
  typedOptions: readonly string[],
  report: HostReport,
): readonly string[] {
  const { place, entry } = entryOf(host, project);
  const { file, keys, scope } = place;
  if (place.isShared) {
    report.notes.push(`${file} is shared through git, so its entry stays as it is.`);
    return typedOptions;
  }
  const old = argumentsIn(entry);
  const options = typedOptions.length ? typedOptions : old.options;
  const roots = rootsFor(host, project, place, old.roots);
  const words = [...launcher, ...roots, ...withTextFormat(options)];
  const command = commandFields(host, words);
  const settings: Setting[] = isTable(entry)
    ? settingsUnder(place, { ...host.fields, ...entry, ...command })
    : [[keys, { ...host.fields, ...command }]];
  const isChanged = setSettings(project, file, settings);
  keepOutOfGit(project, file, report);
  if (!servesAllProjects(host)) noteUse(project, place);
  if (isChanged) report.changes.push({ action: entry ? 'updated' : 'added', what: WHAT, file });
  if (scope === 'user' && !servesAllProjects(host))
    report.notes.push(`${host.files.project[0]} is shared through git, so the entry is yours, for every project.`);
  for (const root of old.roots) if (!roots.includes(root)) report.notes.push(`The entry no longer names ${root}.`);
  report.command = words;
  return options;
}

function rootsFor(host: Host, project: Project, { scope }: Place, oldRoots: readonly string[]): readonly string[] {
  const hasVariable = (root: string) => root.includes('${');
  // One missing root would keep the server from answering about the others.
  const kept = oldRoots.filter((root) => hasVariable(root) || isFolder(folderPathOf(root)));
  if (kept.some((root) => hasVariable(root) || isProject(project, root))) return kept;
  if (servesAllProjects(host)) return [...kept, project.folder];
  return scope === 'user' ? [] : defaultRoots(host, () => [project.folder]);
}

export function removeServer(host: Host, project: Project, report: HostReport): void {
  if (!isConnected(host, project)) return;
  const { place, entry } = entryOf(host, project);
  const { file, keys } = place;
  const whyKept = place.isShared ? 'it is shared through git' : !servesAllProjects(host) && endUse(project, place);
  if (whyKept) report.notes.push(`The entry in ${file} stays: ${whyKept}.`);
  else if (servesAllProjects(host) && argumentsIn(entry).roots.some((root) => !isProject(project, root))) {
    const words = commandIn(entry).filter((word) => !isProject(project, word));
    if (setSettings(project, file, settingsUnder(place, commandFields(host, words))))
      report.changes.push({ action: 'removed', what: 'this project', file });
  } else if (removeSetting(project, file, keys)) report.changes.push({ action: 'removed', what: WHAT, file });
}
