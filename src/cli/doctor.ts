import type { Command } from 'commander';
import { printable } from '../base/printable.js';
import { settingsFrom, withCommonOptions } from './options.js';

export function addDoctor(program: Command): void {
  withCommonOptions(program.command('doctor'))
    .description(
      "say what would be indexed, what is skipped and why, and what is misconfigured; starts the hosts' entries",
    )
    .argument('[root...]', 'the folders to check [LOREGREP_ROOT]')
    .action(async (roots: string[], _options: unknown, command: Command) => {
      const settings = settingsFrom(command);
      const { examine, reportText } = await import('./examination.js');
      const report = await examine(settings, roots);
      console.log(printable(settings.format === 'json' ? JSON.stringify(report) : reportText(report)));
      if (report.findings.some(({ level }) => level === 'error')) process.exitCode = 1;
    });
}
