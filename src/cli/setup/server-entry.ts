// Adds and removes a host's entry for the server.
import { isTable, valueAt } from '../../base/config-values.js';
import { isFolder } from '../../workspace/disk/read.js';
import { realPathOf } from '../../workspace/disk/roots.js';
import {
  argumentsIn,
  commandFields,
  commandIn,
  defaultRoots,
  serverPlaces,
  withTextFormat,
  type Place,
} from '../hosts/entry.js';
import type { Host } from '../hosts/table.js';
import type { HostReport } from './changes.js';
import type { JsonPath } from './json-edits.js';
import type { Project } from './project.js';
import { choosePlace, removeSetting, setSettings, settingsIn } from './settings.js';

const WHAT = 'the server';

function entryOf(host: Host, project: Project) {
  const entryAt = ({ file, keys }: Place) => valueAt(settingsIn(project, file), ...keys);
  const place = choosePlace(project, serverPlaces(host, project.folder), (each) => entryAt(each) !== undefined);
  if (!place) throw new Error(`${host.name} has no settings file.`);
  return { place, entry: entryAt(place) };
}

/** A host that has no projects has one entry, which names each project that was set up. */
const servesAllProjects = (host: Host) => host.files.project.length === 0;

const isProject = (project: Project, root: string) => realPathOf(root) === project.folder;

const commandValues = (host: Host, { keys }: Place, words: readonly string[]) =>
  Object.entries(commandFields(host, words)).map(([key, value]): [JsonPath, unknown] => [[...keys, key], value]);

export function isConnected(host: Host, project: Project): boolean {
  const { entry } = entryOf(host, project);
  return (
    entry !== undefined &&
    (!servesAllProjects(host) || argumentsIn(entry).roots.some((root) => isProject(project, root)))
  );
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
  if (place.isCommitted) {
    report.notes.push(`Git tracks ${place.file}, so its entry stays as it is.`);
    return typedOptions;
  }
  const old = argumentsIn(entry);
  const options = typedOptions.length ? typedOptions : old.options;
  const words = [...launcher, ...rootsFor(host, project, place, old.roots), ...withTextFormat(options)];
  const values: [JsonPath, unknown][] = isTable(entry)
    ? [
        ...commandValues(host, place, words),
        ...Object.entries(host.fields ?? {}).map(([key, value]): [JsonPath, unknown] => [
          [...place.keys, key],
          entry[key] ?? value,
        ]),
      ]
    : [[place.keys, { ...host.fields, ...commandFields(host, words) }]];
  if (setSettings(project, place.file, values))
    report.changes.push({ action: entry ? 'updated' : 'added', what: WHAT, file: place.file });
  if (place.scope === 'user' && !servesAllProjects(host))
    report.notes.push(`Git tracks ${host.files.project[0]}, so the entry is in your own settings, for every project.`);
  report.command = words;
  return options;
}

function rootsFor(host: Host, project: Project, { scope }: Place, oldRoots: readonly string[]): readonly string[] {
  // One missing root would keep the server from answering about the others.
  const kept = oldRoots.filter((root) => root === host.root || isFolder(root));
  if (kept.some((root) => root === host.root || isProject(project, root))) return kept;
  if (servesAllProjects(host)) return [...kept, project.folder];
  return scope === 'user' ? [] : defaultRoots(host, () => [project.folder]);
}

export function removeServer(host: Host, project: Project, report: HostReport): void {
  if (!isConnected(host, project)) return;
  const { place, entry } = entryOf(host, project);
  const { file, keys } = place;
  if (place.isCommitted) return void report.notes.push(`Git tracks ${file}, so its entry stays as it is.`);
  if (servesAllProjects(host) && argumentsIn(entry).roots.some((root) => !isProject(project, root))) {
    const words = commandIn(entry).filter((word) => !isProject(project, word));
    setSettings(project, file, commandValues(host, place, words));
    report.changes.push({ action: 'removed', what: 'this project', file });
  } else if (removeSetting(project, file, keys)) report.changes.push({ action: 'removed', what: WHAT, file });
}
