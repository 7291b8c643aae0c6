import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../../base/printable.js';
import { chooseRoots } from '../../library/roots.js';
import { InvalidArguments } from '../../tools/errors.js';
import { lines, section } from '../../tools/text.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { HOSTS, hostNamed, namesOf } from '../hosts/table.js';
import { settingsFrom, typedOptions, withCommonOptions } from '../options.js';
import type { Change } from './changes.js';
import type { SetupReport } from './run.js';
import { posixCommand } from './shell-command.js';

interface SetupOptions {
  root?: string;
  dryRun?: boolean;
  remove?: boolean;
}

export function addSetup(program: Command): void {
  withCommonOptions(program.command('setup'))
    .description(
      "connect hosts to a project: the server, a few lines of guidance, and the hook that checks an agent's change",
    )
    .argument('[host...]', `by default those that are installed: ${namesOf(HOSTS)}`)
    .option('--root <dir>', 'the project; by default the current folder')
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--remove', 'take out what setup has added')
    .action(async (names: string[], { root, dryRun = false, remove }: SetupOptions, command: Command) => {
      const named = names.map(hostNamed);
      const { dataDir } = settingsFrom(command);
      const [folder, second] = chooseRoots(root === undefined ? [] : [root]);
      if (!folder || second) throw new InvalidArguments('LOREGREP_ROOT names several folders. Pass one with --root.');
      const { connectHosts, disconnectHosts } = await import('./run.js');
      const report = await (remove ? disconnectHosts : connectHosts)({
        folder,
        hosts: HOSTS.filter((host) => named.includes(host)),
        options: typedOptions(command),
        dataDir,
        isDryRun: dryRun,
      });
      console.log(printable(reportText(report, folder, dryRun)));
      const problems = report.hosts.flatMap(({ host, problems }) => problems.map((problem) => `${host}: ${problem}`));
      for (const problem of problems) console.error(`error: ${printable(problem)}`);
      if (problems.length) process.exitCode = 1;
    });
}

function reportText({ hosts, changes, notes }: SetupReport, folder: string, isDryRun: boolean): string {
  function changeText({ action, what, file }: Change): string {
    const inHome = sep === '/' && pathWithin(homedir(), file);
    const shown = pathWithin(folder, file) ?? (inHome ? `~/${inHome}` : file);
    return `${action} ${what} ${{ added: 'to', updated: 'in', removed: 'from' }[action]} ${shown}`;
  }
  return lines(
    isDryRun && 'This is a dry run: nothing is written.',
    hosts.map(({ host, command, changes, notes, problems }) =>
      section(host, [
        ...changes.map(changeText),
        ...(changes.length && command ? [`command: ${posixCommand(command)}`] : []),
        ...(changes.length || problems.length ? [] : ['nothing to change']),
        ...notes,
      ]),
    ),
    changes.map(changeText),
    hosts.length + changes.length === 0 && 'Nothing of LoreGrep was found.',
    notes,
  );
}
