import type { Command } from 'commander';
import { collect, withCommonOptions } from './options.js';

export function addCall(program: Command): void {
  const call = withCommonOptions(program.command('call'))
    .description('run one tool and print its answer')
    .usage('<tool> [--name value ...] [options]')
    .option('--root <dir>', 'the folder to index; repeatable [LOREGREP_ROOT]', collect)
    .enablePositionalOptions(false);
  program.hook('preSubcommand', async (_, chosen) => {
    if (chosen === call) (await import('./tool-commands.js')).addToolCommands(call);
  });
}
