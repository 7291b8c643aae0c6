import { z } from 'zod';
import { once } from '../../base/memo.js';
import { shorten } from '../../base/text.js';
import { nameArgument, pathArgument } from '../arguments.js';
import { brokenEntry, countOutsideUsesOf, loreAboutChanges } from '../changes.js';
import { nodeEntry } from '../entries.js';
import { loreFields } from '../lore/related.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { plural } from '../text.js';
import { defineTool } from '../tool.js';
import { ONLY_SOURCE, versionNamed } from '../versions.js';
import { checkText } from './check-text.js';

const DEFAULT_LIMIT = 10;
const MAX_BROKEN = 20;
const MAX_TESTS = 10;
const DETAIL_CHARS = 200;

export const checkChanges = defineTool({
  name: 'check_changes',
  title: 'Check that a change is complete',
  description:
    'Call this after editing and before you finish. It compares the workspace with HEAD, and lists what is now certainly broken, the other files that probably need an edit (leftover names, layers that lack a new field, usual companions), and the tests to run.',
  useFor: 'after you edit and before you finish: what broke, which files you missed, which tests to run',
  isEssential: true,
  toolset: 'context',
  input: z.strictObject({
    since: nameArgument.optional().describe('Git ref or snapshot; by default HEAD'),
    path: pathArgument.optional().describe('Only the changes in this file or folder'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const { signal } = context;
    const [older, { checkOf }] = await Promise.all([
      versionNamed(context, args.since),
      import('../../graph/changes/check.js'),
    ]);
    const history = older.files.history?.();
    history?.catch(() => undefined);
    return context.ask(
      async (code) => {
        const check = await checkOf(code, older, { area: areaFor(code, args.path), history, signal });
        const { changes, broken, tests, notCompared } = check;
        for (const { path, line } of check.syntaxErrors)
          context.warn(`${path}:${line} probably has a new syntax error, so that file was not checked.`);
        if (!check.hasTexts) context.warn(ONLY_SOURCE);
        if (check.unsearched)
          context.warn(`There was no time to search ${plural(check.unsearched, 'file')}. Ask again.`);
        if (check.unfollowed)
          context.warn(
            `Unedited uses are not listed for ${plural(check.unfollowed, 'changed signature')}. Pass a path.`,
          );
        await countOutsideUsesOf(context, code, changes);
        const lore = await loreAboutChanges(context, code, changes);
        const entries = check.files.map(({ path, certainty, reasons }) =>
          once(() => ({
            file_path: path,
            certainty,
            reasons: reasons().map(({ kind, line, detail }) => ({
              kind,
              line_number: line,
              detail: shorten(detail, DETAIL_CHARS),
            })),
          })),
        );
        return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
          since: older.name,
          limit: args.limit ?? (args.offset ? DEFAULT_LIMIT : undefined),
          checked: {
            changed_files: check.changedPaths.length,
            changed_symbols: changes.length,
            files_searched: check.searched,
            commits: check.commits,
          },
          broken: page.side(broken, brokenEntry, Math.min(2 * page.size, args.limit ? Infinity : MAX_BROKEN)),
          broken_total: broken.length,
          files: page.list(entries, (entry) => entry()),
          tests: page.side(tests, (test) => nodeEntry(test), Math.min(MAX_TESTS, page.size)),
          tests_total: tests.length,
          test_commands: page.side(check.testCommands, (command) => command, page.size),
          ...loreFields(context, page, lore),
          not_compared: page.side(notCompared, (path) => path, 2 * page.size),
          not_compared_total: notCompared.length,
        }));
      },
      await context.services.workspace(),
    );
  },
  text: checkText,
});
