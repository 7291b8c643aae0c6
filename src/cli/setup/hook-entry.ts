// Adds and removes the hook that runs `loregrep check` at the end of an agent's turn.
import { join } from 'node:path';
import { listAt, stringAt, valueAt } from '../../base/config-values.js';
import type { Place } from '../hosts/entry.js';
import type { HookProtocol, Host } from '../hosts/table.js';
import type { HostReport } from './changes.js';
import type { JsonPath } from './json-edits.js';
import type { Project } from './project.js';
import { choosePlace, removeSetting, setSettings, settingsIn } from './settings.js';
import { posixCommand, powerShellCommand } from './shell-command.js';

const WHAT = 'the hook';
const OUR_COMMAND = /\bloregrep(?:\.js|-mcp)?['"]? check .*--hook\b/;

function hookOf({ files, event, isGrouped }: HookProtocol, project: Project) {
  const keys = ['hooks', event];
  const places: Place[] = files.project.map((name) => ({ file: join(project.folder, name), keys, scope: 'project' }));
  if (files.user) places.push({ file: files.user(), keys, scope: 'user' });
  function oursIn({ file }: Place) {
    const commands = listAt(settingsIn(project, file), ...keys).flatMap((item, index) =>
      isGrouped
        ? listAt(item, 'hooks').map((inner, place) => ({ path: [...keys, index, 'hooks', place], item: inner }))
        : [{ path: [...keys, index], item }],
    );
    return commands.find(({ item }) => OUR_COMMAND.test(stringAt(item, 'command') ?? ''));
  }
  const place = choosePlace(project, places, (each) => oursIn(each) !== undefined);
  return { place, ours: place && oursIn(place) };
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
  const { place, ours } = hookOf(hook, project);
  if (!place || place.isCommitted)
    return void report.notes.push(`Git tracks ${hook.files.project[0]}, so it stays as it is.`);
  const { file, keys, scope } = place;
  // The agent may have started in a folder below the project.
  const root = scope === 'project' && host.root === 'written' ? [project.folder] : [];
  const fields = commandFields(hook, [...launcher, 'check', ...root, '--hook', host.name, ...withoutFormat(options)]);
  const settings = settingsIn(project, file);
  const command = { type: 'command', ...fields };
  const values: [JsonPath, unknown][] = ours
    ? Object.entries(fields).map(([key, value]) => [[...ours.path, key], value])
    : [
        ...Object.entries(hook.header ?? {}).map(([key, value]): [JsonPath, unknown] => [
          [key],
          valueAt(settings, key) ?? value,
        ]),
        // Last, since Codex remembers by position which hooks the user trusts.
        [[...keys, listAt(settings, ...keys).length], hook.isGrouped ? { hooks: [command] } : command],
      ];
  if (setSettings(project, file, values)) report.changes.push({ action: ours ? 'updated' : 'added', what: WHAT, file });
}

const withoutFormat = (options: readonly string[]) =>
  options.filter((option, index) => !option.startsWith('--format') && options[index - 1] !== '--format');

function commandFields({ windowsShell }: HookProtocol, words: readonly string[]): Record<string, string> {
  if (process.platform !== 'win32' || windowsShell === 'posix') return { command: posixCommand(words) };
  return { command: powerShellCommand(words), ...(windowsShell === 'named' && { shell: 'powershell' }) };
}

export function removeHook({ hook }: Host, project: Project, report: HostReport): void {
  if (!hook) return;
  const { place, ours } = hookOf(hook, project);
  if (!place || !ours) return;
  if (place.isCommitted) report.notes.push(`Git tracks ${place.file}, so its hook stays as it is.`);
  else if (removeSetting(project, place.file, ours.path, hook.header))
    report.changes.push({ action: 'removed', what: WHAT, file: place.file });
}
