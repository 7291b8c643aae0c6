import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { closeNames } from '../base/close-names.js';
import { UnknownCommand, didYouMean } from '../tools/errors.js';
import { settingsFrom, withCommonOptions } from './options.js';

export function addServe(program: Command): void {
  withCommonOptions(program.command('serve', { isDefault: true }))
    .description('serve MCP on stdio (the default command)')
    .argument('[root...]', 'the folders to index [LOREGREP_ROOT]')
    .action(async (roots: string[], _options: unknown, command: Command) => {
      if (program.args[0] !== 'serve') refuseMistypedCommand(program, roots[0]);
      const settings = settingsFrom(command);
      if (process.stdin.isTTY)
        console.error('Serving MCP on stdio. For the commands meant for people, run loregrep --help.');
      const { serve } = await import('../mcp/serve.js');
      await serve(roots, settings);
    });
}

/** A plain word that names no folder was meant as a command. */
function refuseMistypedCommand(program: Command, word = ''): void {
  if (!/^[\w-]+$/.test(word) || existsSync(word)) return;
  const commands = program.commands.map((command) => command.name());
  if (commands.includes(word)) throw new UnknownCommand(`Put the options after the command: loregrep ${word} ...`);
  throw new UnknownCommand(
    `"${word}" is neither a command nor a folder.${didYouMean(closeNames(word, commands))} See loregrep --help.`,
  );
}
