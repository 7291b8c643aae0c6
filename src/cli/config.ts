import type { Command } from 'commander';
import { PACKAGE_ROOT } from '../base/assets.js';
import { chooseRoots } from '../library/roots.js';
import { SERVER_NAME, commandFields, defaultRoots, isToml, withTextFormat } from './hosts/entry.js';
import { lastingNode, passingFolder, scriptIn } from './hosts/installation.js';
import { HOSTS, hostNamed, namesOf } from './hosts/table.js';
import { settingsFrom, typedOptions, withCommonOptions } from './options.js';

export function addConfig(program: Command): void {
  withCommonOptions(program.command('config'))
    .description("print a host's configuration for this installation; nothing is edited")
    .argument('<host>', namesOf(HOSTS))
    .argument('[root...]', 'the folders to serve')
    .action(async (name: string, given: string[], _options: unknown, command: Command) => {
      const host = hostNamed(name);
      // Bad options are refused now, and not later inside the host.
      settingsFrom(command);
      const node = lastingNode();
      const roots = given.length ? chooseRoots(given) : defaultRoots(host, () => chooseRoots([]));
      const words = [node ?? process.execPath, scriptIn(PACKAGE_ROOT), ...roots];
      const entry = { ...host.fields, ...commandFields(host, [...words, ...withTextFormat(typedOptions(command))]) };
      const config = { [host.key]: { [SERVER_NAME]: entry } };
      const file = host.files.project[0] ?? host.files.user();
      console.error(`Add this to ${file}:`);
      console.log(
        isToml(file) ? (await import('smol-toml')).stringify(config).trimEnd() : JSON.stringify(config, null, 2),
      );
      if (!node || passingFolder())
        console.error(
          `These paths may end with a Node upgrade or a cleared npx cache. "loregrep setup ${host.name}" writes ones that last.`,
        );
    });
}
