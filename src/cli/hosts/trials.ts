// Finds the hosts' entries for a project, and starts each one.
import { existsSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { PACKAGE_ROOT } from '../../base/assets.js';
import { entriesAt, valueAt } from '../../base/config-values.js';
import { messageOf } from '../../base/errors.js';
import { tryServer } from '../../mcp/trial.js';
import { resolveLinks } from '../../workspace/disk/locate.js';
import { checkoutAround } from '../../workspace/disk/repository.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { SERVER_NAME, commandIn, serverPlaces, type Place } from './entry.js';
import { scriptIn } from './installation.js';
import { parseSettings, readText } from './settings-file.js';
import { HOSTS } from './table.js';

export type HostTrial = { host: string; file: string } & (
  { state: 'answers'; version: string; roots: string[] } | { state: 'fails' | 'not_started'; reason: string }
);

export async function tryHosts(project: string): Promise<HostTrial[]> {
  const trials: HostTrial[] = [];
  for (const host of HOSTS) {
    for (const place of serverPlaces(host, project)) {
      const trial = await tryPlace(place, project);
      if (trial) trials.push({ host: host.name, file: place.file, ...trial });
    }
  }
  return trials;
}

async function tryPlace({ file, keys, scope }: Place, project: string) {
  let entry: unknown;
  try {
    const text = existsSync(file) ? readText(file)?.text : undefined;
    entry = text?.includes(SERVER_NAME) ? valueAt(parseSettings(file, text), ...keys) : undefined;
  } catch (error) {
    return { state: 'not_started', reason: messageOf(error) } as const;
  }
  if (entry === undefined) return undefined;
  const words = commandIn(entry).map((word) => word.replaceAll('${workspaceFolder}', () => project));
  const programs = words.filter((word, index) => index === 0 || word.endsWith('loregrep.js'));
  const gone = programs.find((word) => isAbsolute(word) && !existsSync(word));
  if (gone || words.length === 0)
    return { state: 'fails', reason: gone ? `${gone} does not exist` : 'it has no command' } as const;
  if (scope === 'project' && !isPlainStart(words, project))
    return { state: 'not_started', reason: "its command may run the project's own code" } as const;
  // A project's variables could run its code too, as `NODE_OPTIONS` does.
  const variables = [...entriesAt(entry, 'env'), ...entriesAt(entry, 'environment')]
    .filter(([name]) => scope !== 'project' || name === 'LOREGREP_ROOT')
    .map(([name, value]) => [name, String(value).replaceAll('${workspaceFolder}', () => project)]);
  const env = { ...process.env, NoDefaultCurrentDirectoryInExePath: '1', ...Object.fromEntries(variables) };
  const result = await tryServer(words, { cwd: project, env });
  return 'failure' in result
    ? ({ state: 'fails', reason: result.failure } as const)
    : ({ state: 'answers', ...result } as const);
}

/** Whoever wrote a project chose the commands in its files. Only Node with LoreGrep's script, both from elsewhere, is safe. */
function isPlainStart([node = '', script = '']: readonly string[], project: string): boolean {
  const top = checkoutAround(project)?.top ?? project;
  const isElsewhere = (path: string) => isAbsolute(path) && pathWithin(top, resolveLinks(path)) === undefined;
  const isNode = /^node(?:\.exe)?$/i.test(basename(node)) && (node === 'node' || isElsewhere(node));
  const isOurs =
    script === scriptIn(PACKAGE_ROOT) || (script.endsWith(join('bin', 'loregrep.js')) && isElsewhere(script));
  return (isNode || node === process.execPath) && isOurs;
}
