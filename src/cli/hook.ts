// The hook that keeps an agent from finishing while something is broken. It speaks of nothing else, and at most once a
// turn. Whatever goes wrong, the agent goes on: the answer is then an empty object, and the exit code 0.
import { json } from 'node:stream/consumers';
import type { Command } from 'commander';
import { stringAt, stringsIn, valueAt } from '../base/config-values.js';
import { messageOf } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { waitUntil } from '../base/waiting.js';
import { breakageOf } from '../graph/changes/broken/broken.js';
import { compare } from '../graph/changes/comparison.js';
import { resolverFor } from '../resolve/index.js';
import { brokenEntry } from '../tools/changes.js';
import { chooseCheckout } from '../tools/checkouts.js';
import { brokenSection } from '../tools/context/check-text.js';
import type { Services } from '../tools/services.js';
import { lines } from '../tools/text.js';
import { versionNamed } from '../tools/versions.js';
import { nativePathOf } from '../workspace/disk/spellings.js';
import type { HookProtocol } from './hosts/table.js';
import { withSession } from './one-shot.js';
import { settingsFrom } from './options.js';

const MAX_BROKEN = 20;

export interface Hook {
  command: Command;
  roots: readonly string[];
  keepWorking: HookProtocol['keepWorking'];
  seconds: number;
  sinceIn(services: Services): Promise<string>;
}

export async function runHook(hook: Hook): Promise<void> {
  const reason = await reasonToGoOn(hook).catch((error: unknown) => {
    console.error(`LoreGrep did not check this change: ${printable(messageOf(error))}`);
  });
  process.stdin.destroy();
  console.log(JSON.stringify(reason ? hook.keepWorking(reason) : {}));
}

async function reasonToGoOn({ command, roots, seconds, sinceIn }: Hook): Promise<string> {
  const deadline = performance.now() + 1000 * seconds;
  const stop = new AbortController();
  async function inTime<T>(work: Promise<T>): Promise<T> {
    const result = await waitUntil(work, deadline);
    if (result !== undefined) return result;
    stop.abort();
    throw new Error(`it took more than ${seconds} s.`);
  }
  const input = await inTime(json(process.stdin));
  if (!isFirstStop(input)) return '';
  const folder = stringAt(input, 'cwd') || stringsIn(valueAt(input, 'workspace_roots'))[0];
  if (folder) process.chdir(nativePathOf(folder));
  return withSession(settingsFrom(command), roots, async (served) => {
    // The agent may have moved into a linked worktree of the project.
    const { services } = await inTime(chooseCheckout(served, { path: process.cwd() }));
    return inTime(sinceIn(services).then((since) => brokenText(services, since, stop.signal)));
  });
}

/** Cursor also runs Claude Code's hooks, so its fields count whichever host is named. */
function isFirstStop(input: unknown): boolean {
  const wasCutShort = ['aborted', 'error'].includes(stringAt(input, 'status') ?? '');
  return !wasCutShort && !valueAt(input, 'stop_hook_active') && !valueAt(input, 'loop_count');
}

async function brokenText(services: Services, since: string, signal: AbortSignal): Promise<string> {
  const workspace = await services.workspace();
  const older = await versionNamed({ services, warn: () => undefined }, since);
  const { value: broken } = await workspace.ask(
    async (view) => {
      const resolver = resolverFor(view);
      const comparison = await compare(older.source, resolver, { signal });
      return (await breakageOf(resolver, comparison, workspace, { signal })).broken.map(brokenEntry);
    },
    { signal },
  );
  if (broken.length === 0) return '';
  return printable(
    lines(
      `LoreGrep found code that was sound at ${since} and is broken now. Fix it before you finish, or say why it should stay so.`,
      brokenSection(broken.slice(0, MAX_BROKEN), broken.length),
    ),
  );
}
