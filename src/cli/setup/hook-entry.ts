// Adds and removes the hook that runs `loregrep check` at the end of an agent's turn.
import { listAt, stringAt, valueAt } from '../../base/config-values.js';
import { placesAmong, type Place } from '../hosts/entry.js';
import type { HookProtocol, Host } from '../hosts/table.js';
import type { HostReport } from './changes.js';
import type { Project } from './project.js';
import { choosePlace, keepOutOfGit, removeSetting, setSettings, settingsIn, type Setting } from './settings.js';
import { isOneCommand, posixCommand, powerShellCommand } from './shell-command.js';
import { endUse, noteUse } from './users.js';

const WHAT = 'the hook';
const RUNS_CHECK = /\bloregrep\S* check .*--hook\b/;

/** Any other was written or changed by the user. */
const isFromSetup = (command: string) =>
  isOneCommand(command) && /loregrep\.js'? check /.test(command) && !/ --(?:since|timeout|path)\b/.test(command);

function hookOf({ files, event, isGrouped }: HookProtocol, project: Project) {
  const keys = ['hooks', event];
  const places = placesAmong(files, project.folder, keys);
  function checkIn({ file }: Place) {
    const items = listAt(settingsIn(project, file), ...keys).flatMap((item, index) =>
      isGrouped
        ? listAt(item, 'hooks').map((inner, place) => ({ path: [...keys, index, 'hooks', place], item: inner }))
        : [{ path: [...keys, index], item }],
    );
    return items
      .map(({ path, item }) => ({ path, command: stringAt(item, 'command') ?? '' }))
      .find(({ command }) => RUNS_CHECK.test(command));
  }
  const place = choosePlace(project, places, (each) => checkIn(each) !== undefined);
  const existing = place && checkIn(place);
  const isUsers = existing && !isFromSetup(existing.command);
  return { place, existing, whyKept: place?.isShared ? 'it is shared through git' : isUsers && 'you wrote it' };
}

export function addHook(
  host: Host,
  project: Project,
  launcher: readonly string[],
  options: readonly string[],
  report: HostReport,
): void {
  const { hook } = host;
  if (!hook) return;
  const { place, existing, whyKept } = hookOf(hook, project);
  if (!place) return void report.notes.push(`${hook.files.project[0]} is shared through git, so no hook was added.`);
  const { file, keys, scope } = place;
  if (whyKept) return void report.notes.push(`The hook in ${file} stays as it is: ${whyKept}.`);
  // The agent may have started in a folder below the project.
  const root = scope === 'project' && host.root === 'written' ? [project.folder] : [];
  const fields = commandFields(hook, [...launcher, 'check', ...root, '--hook', host.name, ...withoutFormat(options)]);
  const old = settingsIn(project, file);
  const command = { type: 'command', ...fields };
  const settings: Setting[] = existing
    ? Object.entries(fields).map(([key, value]) => [[...existing.path, key], value])
    : [
        ...Object.entries(hook.header ?? {}).map(([key, value]): Setting => [[key], valueAt(old, key) ?? value]),
        // Last, since Codex remembers by position which hooks the user trusts.
        [[...keys, listAt(old, ...keys).length], hook.isGrouped ? { hooks: [command] } : command],
      ];
  const isChanged = setSettings(project, file, settings);
  keepOutOfGit(project, file, report);
  noteUse(project, place);
  if (isChanged) report.changes.push({ action: existing ? 'updated' : 'added', what: WHAT, file });
}

const withoutFormat = (options: readonly string[]) =>
  options.filter((option, index) => option !== '--format' && options[index - 1] !== '--format');

function commandFields({ windowsShell }: HookProtocol, words: readonly string[]): Record<string, string> {
  if (process.platform !== 'win32' || windowsShell === 'posix') return { command: posixCommand(words) };
  return { command: powerShellCommand(words), ...(windowsShell === 'named' && { shell: 'powershell' }) };
}

export function removeHook({ hook }: Host, project: Project, report: HostReport): void {
  if (!hook) return;
  const { place, existing, whyKept } = hookOf(hook, project);
  if (!place || !existing) return;
  const reason = whyKept || endUse(project, place);
  if (reason) report.notes.push(`The hook in ${place.file} stays: ${reason}.`);
  else if (removeSetting(project, place.file, existing.path, hook.header))
    report.changes.push({ action: 'removed', what: WHAT, file: place.file });
}
