import { join } from 'node:path';
import type { Command } from 'commander';
import { PACKAGE_ROOT } from '../base/assets.js';
import { chooseRoots } from '../library/roots.js';
import { InvalidArguments } from '../tools/errors.js';
import { HOSTS, hostNamed, snippetFor, type Host } from './hosts.js';
import { settingsFrom, typedOptions, withCommonOptions } from './options.js';

const HOST_NAMES = [...HOSTS.keys()].join(', ');

export function addConfig(program: Command): void {
  withCommonOptions(program.command('config'))
    .description("print a host's configuration for this installation; nothing is edited")
    .argument('<host>', HOST_NAMES)
    .argument('[root...]', 'the folders to serve')
    .action(async (name: string, roots: string[], _options: unknown, command: Command) => {
      const host = hostNamed(name);
      if (!host) throw new InvalidArguments(`Unknown host "${name}". Use one of: ${HOST_NAMES}.`);
      // Bad options are refused now, and not later inside the host.
      settingsFrom(command);
      const args = [join(PACKAGE_ROOT, 'bin', 'loregrep.js'), ...rootArguments(host, roots), ...typedOptions(command)];
      console.error(`Add this to ${host.file}:`);
      console.log(await snippetFor(host, args));
      if (/[\\/]_npx[\\/]/.test(PACKAGE_ROOT))
        console.error(
          "This copy is in npx's cache, which npm may empty. For a lasting one, use a clone or npm install -g.",
        );
    });
}

function rootArguments(host: Host, given: readonly string[]): string[] {
  if (given.length || host.root === 'written') return chooseRoots(given);
  return host.root === 'host' ? [] : [host.root];
}
