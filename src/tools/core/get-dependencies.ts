import { z } from 'zod';
import { distinctBy } from '../../base/collections.js';
import { nameInUses } from '../../graph/nodes.js';
import { importersOf } from '../../graph/uses/importers.js';
import { pathArgument } from '../arguments.js';
import { mentionFieldsFor, mentionsText } from '../mentions.js';
import { pageArguments, paged } from '../paging.js';
import { fileFor } from '../paths.js';
import { lines, moreText, section } from '../text.js';
import { defineTool, type Code } from '../tool.js';
import { exportEntries, exportsText, importEntries, importText } from './module-entries.js';

const DEFAULT_LIMIT = 200;

export const getDependencies = defineTool({
  name: 'get_dependencies',
  title: 'Get dependencies',
  description: "List a file's imports with the files that they resolve to, its exports, and the files that import it.",
  toolset: 'core',
  cacheable: true,
  input: z.strictObject({ file_path: pathArgument, ...pageArguments(DEFAULT_LIMIT) }),
  run: (args, context) =>
    context.ask(async (code) => {
      const file = fileFor(code, args.file_path);
      const importers = await importerEntries(code, file.path);
      await context.countFilesOutside(code, [nameInUses(file)]);
      const mentionFields = await mentionFieldsFor(code, [file], context);
      const imports = importEntries(code.resolver, file);
      const exports = exportEntries(file);
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        file_path: file.path,
        imports: page.list(imports, (entry) => entry),
        exports: page.list(exports, (entry) => entry),
        imported_by: page.list(importers, (entry) => entry),
        exports_total: exports.length,
        imported_by_total: importers.length,
        ...mentionFields(page),
      }));
    }),
  text: (answer) =>
    lines(
      answer.file_path,
      section(`imports (${answer.total})`, answer.imports.map(importText)),
      exportsText(answer.exports),
      section(
        `imported by (${answer.imported_by_total})`,
        answer.imported_by.map((each) => `${each.file_path}:${each.line_number}`),
      ),
      !answer.imported_by_total && `No ${answer.mentions_total ? 'parsed ' : ''}file imports it.`,
      mentionsText(answer),
      moreText(answer),
    ),
});

/** One for each importing statement. */
async function importerEntries({ resolver }: Code, path: string) {
  const entries = (await importersOf(resolver, path)).map(({ file, entry }) => ({
    file_path: file.path,
    line_number: file.facts.lineAt(entry.statementAt),
  }));
  return distinctBy(entries, (each) => `${each.line_number} ${each.file_path}`);
}
