// Finds the hosts' entries for a project, and starts each one.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { PACKAGE_ROOT } from '../../base/assets.js';
import { entriesAt, valueAt } from '../../base/config-values.js';
import { attempt, messageOf } from '../../base/errors.js';
import { tryServer, type TrialResult } from '../../mcp/trial.js';
import { pathWithin, realPathOf } from '../../workspace/disk/roots.js';
import { SERVER_NAME, commandIn, serverPlaces, type Place } from './entry.js';
import { keptProgramIn, scriptIn } from './installation.js';
import { parseSettings, readText } from './settings-file.js';
import { HOSTS } from './table.js';

type Outcome =
  { state: 'answers'; version: string; roots: string[] } | { state: 'fails' | 'not_started'; reason: string };

export type HostTrial = { host: string; file: string } & Outcome;

const fails = (reason: string): Outcome => ({ state: 'fails', reason });
const notStarted = (reason: string): Outcome => ({ state: 'not_started', reason });

export async function tryHosts(project: string, dataDir: string): Promise<HostTrial[]> {
  const trials: HostTrial[] = [];
  for (const host of HOSTS) {
    for (const place of serverPlaces(host, project)) {
      const outcome = await tryPlace(place, project, dataDir);
      if (outcome) trials.push({ host: host.name, file: place.file, ...outcome });
    }
  }
  return trials;
}

async function tryPlace({ file, keys, scope }: Place, project: string, dataDir: string): Promise<Outcome | undefined> {
  let entry: unknown;
  try {
    const text = existsSync(file) ? readText(file)?.text : undefined;
    entry = text?.includes(SERVER_NAME) ? valueAt(parseSettings(file, text), ...keys) : undefined;
  } catch (error) {
    return notStarted(messageOf(error));
  }
  if (entry === undefined) return undefined;
  const written = commandIn(entry);
  // A project's variables could run its code, as `NODE_OPTIONS` does.
  const variables = [...entriesAt(entry, 'env'), ...entriesAt(entry, 'environment')]
    .filter(([name]) => scope !== 'project' || name === 'LOREGREP_ROOT')
    .map(([name, value]) => [name, String(value)] as const);
  const expand = (word: string) => word.replaceAll('${workspaceFolder}', () => project);
  const all = [...written, ...variables.map(([, value]) => value)];
  if (all.some((word) => /\$\{(?!workspaceFolder\})|\{env:/.test(word)))
    return notStarted('it has a variable that only the host expands');
  // On Windows, looking at such a path signs in to that computer.
  if (scope === 'project' && all.some((word) => word !== project && /(?:^|[=;])[\\/]{2}/.test(word)))
    return notStarted('it names a network path');
  const words = written.map(expand);
  const programs = words.filter((word, index) => index === 0 || word.endsWith('loregrep.js'));
  const gone = programs.find((word) => isAbsolute(word) && !existsSync(word));
  if (gone || words.length === 0) return fails(gone ? `${gone} does not exist` : 'it has no command');
  const command = scope === 'project' ? ownServerCommand(words, dataDir) : words;
  if (!command) return notStarted("a project's file may start only this Node and this installation");
  const env = { ...process.env, ...Object.fromEntries(variables.map(([name, value]) => [name, expand(value)])) };
  const result = await tryAwayFrom(project, command, env);
  if ('failure' in result) return fails(result.failure);
  const isElsewhere = result.roots.length > 0 && result.roots.every((root) => pathWithin(project, root) === undefined);
  // As after a project has been copied.
  if (scope === 'project' && isElsewhere) return fails(`it serves ${result.roots.join(', ')}, and not this project`);
  return { state: 'answers', ...result };
}

/** In the project's folder, `npx` would prefer the project's own packages, and Windows its programs. */
async function tryAwayFrom(project: string, command: readonly string[], env: NodeJS.ProcessEnv): Promise<TrialResult> {
  const cwd = mkdtempSync(join(tmpdir(), 'loregrep-'));
  try {
    const words = command.map((word) => (word === '.' ? project : word));
    return await tryServer(words, { cwd, env: { ...env, CLAUDE_PROJECT_DIR: project } });
  } finally {
    attempt(() => rmSync(cwd, { recursive: true }));
  }
}

/** Whoever wrote a project chose the commands in its files. So one is run only if it can do nothing but serve. */
function ownServerCommand([node = '', script = '', ...args]: readonly string[], dataDir: string): string[] | undefined {
  const kept = keptProgramIn(dataDir);
  const among = (word: string, paths: readonly string[]) =>
    paths.find((path) => isAbsolute(word) && realPathOf(path) === realPathOf(word));
  const ownNode = node === 'node' ? process.execPath : among(node, [process.execPath, kept.nodeScript]);
  const ownScript = among(script, [PACKAGE_ROOT, kept.packageRoot].map(scriptIn));
  return ownNode && ownScript ? [ownNode, ownScript, 'serve', ...args.slice(args[0] === 'serve' ? 1 : 0)] : undefined;
}
