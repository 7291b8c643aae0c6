import type { Command } from 'commander';
import { printable } from '../base/printable.js';
import { Refusal } from '../base/refusal.js';
import { InvalidArguments } from '../tools/errors.js';
import type { Services } from '../tools/services.js';
import type { Tool } from '../tools/tool.js';
import { HOSTS, hostNamed, namesOf } from './hosts/table.js';
import { withSession } from './one-shot.js';
import { collect, settingsFrom, withCommonOptions } from './options.js';

interface CheckOptions {
  since?: string;
  path?: string;
  hook?: string;
  timeout: string;
  root?: string[];
}

const HOOK_HOSTS = namesOf(HOSTS.filter(({ hook }) => hook));

export function addCheck(program: Command): void {
  withCommonOptions(program.command('check'))
    .description('say whether a change is complete; exits with 1 if something is broken')
    .argument('[root...]', 'the workspace')
    .option('--root <dir>', 'the same; repeatable [LOREGREP_ROOT]', collect)
    .option('--since <ref>', 'a git ref or a snapshot; by default HEAD, or without git the newest snapshot')
    .option('--path <path>', 'only the changes in this file or folder')
    .option('--hook <host>', `run as the hook that ends an agent's turn in ${HOOK_HOSTS}`)
    .option('--timeout <seconds>', 'how long the hook may take before it lets the agent go on', '25')
    .action(async (given: string[], options: CheckOptions, command: Command) => {
      const roots = [...given, ...(options.root ?? [])];
      if (options.hook === undefined) return check(command, roots, options);
      const keepWorking = hostNamed(options.hook).hook?.keepWorking;
      if (!keepWorking)
        throw new InvalidArguments(`"${options.hook}" has no hook that is known. Use one of: ${HOOK_HOSTS}.`);
      const seconds = Number(options.timeout);
      if (!(seconds > 0)) throw new InvalidArguments(`--timeout takes a number of seconds, not "${options.timeout}".`);
      const { runHook } = await import('./hook.js');
      await runHook({ command, roots, keepWorking, seconds, sinceIn: (services) => sinceIn(services, options.since) });
    });
}

async function check(command: Command, roots: readonly string[], { since, path }: CheckOptions): Promise<void> {
  const settings = settingsFrom(command);
  const text = await withSession({ ...settings, format: settings.format ?? 'text' }, roots, async (services) => {
    const [{ runTool }, { checkChanges }, name] = await Promise.all([
      import('../tools/runner.js'),
      import('../tools/context/check-changes.js'),
      sinceIn(services, since),
    ]);
    const run: Tool['run'] = async (args, context) => {
      const answer = await checkChanges.run(args, context);
      if ('broken_total' in answer && answer.broken_total !== 0) process.exitCode = 1;
      return answer;
    };
    return runTool({ ...checkChanges, run }, { since: name, path }, services);
  });
  console.log(printable(text));
}

/** A command has no `start` to fall back on: it would compare the files with themselves, and pass. */
async function sinceIn(services: Services, given: string | undefined): Promise<string> {
  if (given === 'start' || given === 'workspace')
    throw new InvalidArguments(
      `--since ${given} would compare the files with themselves. Pass a git ref or a snapshot.`,
    );
  if (given !== undefined) return given;
  const workspace = await services.workspace();
  const [{ whyNoCommit }, { snapshotsOf }] = await Promise.all([
    import('../workspace/revisions/revision.js'),
    import('../workspace/snapshots/snapshots.js'),
  ]);
  const cause = await whyNoCommit(workspace, 'HEAD');
  if (cause === undefined) return 'HEAD';
  const [newest] = await snapshotsOf(workspace, services.settings.dataDir).list();
  if (newest) return newest.id;
  throw new Refusal(
    `There is nothing to compare with: ${cause}, and there is no snapshot. Commit, or run "loregrep snapshot create", before the change.`,
  );
}
