import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../tools/text.js';
import { withSession } from '../one-shot.js';
import { settingsFrom, withCommonOptions } from '../options.js';
import { withProgressBar } from '../progress-bar.js';
import { isSymbolKind, totalCalls, type MapData } from './data.js';

export function addMap(program: Command): void {
  withCommonOptions(program.command('map'))
    .description('write one HTML page that shows folders, symbols, calls, routes and lore')
    .argument('[root...]', 'the folders to map [LOREGREP_ROOT]')
    .requiredOption('-o, --output <file>', 'where to write the page: a new file, an empty one or an earlier map')
    .action(async (roots: string[], { output }: { output: string }, command: Command) => {
      const settings = settingsFrom(command);
      const [{ collectMap }, { htmlOf }, { checkOutput, writeOutput }] = await Promise.all([
        import('./collect.js'),
        import('./html.js'),
        import('./output.js'),
      ]);
      await checkOutput(output);
      const data = await withSession(settings, roots, (services) =>
        withProgressBar((onProgress) => collectMap(services, { onProgress })),
      );
      await writeOutput(output, htmlOf(data));
      const summary = summaryOf(resolve(output), data);
      console.log(settings.format === 'json' ? JSON.stringify(summary) : summaryText(summary));
    });
}

const summaryOf = (output: string, { files, nodes, lore }: MapData) => ({
  output,
  files: files.length,
  symbols: nodes.filter(([, , kind]) => isSymbolKind(kind)).length,
  routes: nodes.filter(([, , kind]) => kind === 'route').length,
  lores: lore.length,
  calls: totalCalls(files),
});

const summaryText = ({ output, files, symbols, calls }: ReturnType<typeof summaryOf>): string =>
  `Wrote ${output}: ${plural(files, 'file')}, ${plural(symbols, 'symbol')}. ` +
  `Calls: ${calls.workspace} to the workspace, ${calls.library} to libraries, ${calls.unknown} unknown.`;
