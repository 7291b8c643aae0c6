import type { Command } from 'commander';
import { collect, withCommonOptions } from './options.js';

export function addLore(program: Command): void {
  const lore = withCommonOptions(program.command('lore'))
    .description('add, find, export, import and share notes about the code')
    .option('--root <dir>', 'the repository; repeatable [LOREGREP_ROOT]', collect)
    .enablePositionalOptions(false);
  program.hook('preSubcommand', async (_, chosen) => {
    if (chosen === lore) (await import('./lore-commands.js')).addLoreCommands(lore);
  });
}
