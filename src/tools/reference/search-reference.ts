import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { languageArgument, nameArgument, patternArgument } from '../arguments.js';
import { pageArguments, paged } from '../paging.js';
import { lines, moreText, plural, section } from '../text.js';
import { defineTool } from '../tool.js';
import { declarationEntry, declarationText, languageFor, placeText, type DeclarationEntry } from './declarations.js';

const DEFAULT_LIMIT = 10;

export const searchReference = defineTool({
  name: 'search_reference',
  title: 'Search library APIs',
  description:
    'Search the public API of the workspace, its installed dependencies and the standard library, at the installed versions. Give a name, a few words, or a type shape such as "string, number -> boolean" or "A[] -> A" (any parameter order; capital letters are type variables).',
  useFor: 'which library function does something',
  toolset: 'reference',
  input: z.strictObject({
    query: patternArgument.trim().min(1),
    language: languageArgument,
    module: nameArgument.optional().describe('Only this package or module'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const reference = await import('../../reference/index.js');
    const { module } = args;
    const { inTime } = context;
    const language = languageFor(args.language);
    const query = reference.compileQuery(args.query);
    const { own, view, workspace } = await context.ask(async (code) => ({
      ...code,
      own: await reference.ownListings(code.view, { language, module, inTime }),
    }));
    const catalog = reference.catalogOf(workspace);
    const found = await catalog.find(view, language, module && reference.splitVersion(module).name);
    const options = { inTime, isOwnModule: own.length > 0 || context.isIncomplete };
    const { modules, skipped } = await reference.indexLibraries(catalog, found, module, options);
    const { hits, nearest } = reference.search(query, [...own, ...modules]);
    return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
      results: page.list(hits, ({ entry, indexed }) => declarationEntry(entry, indexed, page.tight)),
      message: hits.length ? undefined : 'No match among the public declarations.',
      nearest: nearest.length
        ? page.side(nearest, ({ entry, indexed }) => declarationEntry(entry, indexed))
        : undefined,
      not_searched: skipped.length ? page.side(skipped, (each) => each) : undefined,
      not_searched_total: skipped.length || undefined,
    }));
  },
  text({ results, message, nearest = [], not_searched = [], not_searched_total = 0, ...page }) {
    const reasons = [...groupBy(not_searched, ({ reason }) => reason)];
    return lines(
      message ?? `${page.count} of ${plural(page.total, 'result')}:`,
      results.map(hitText),
      nearest.length > 0 && ['The nearest:', ...nearest.map(hitText)],
      moreText(page),
      section(
        `Not searched (${not_searched_total})`,
        reasons.map(([reason, libraries]) => `${libraries.map(({ name }) => name).join(', ')}: ${reason}`),
      ),
    );
  },
});

const hitText = (hit: DeclarationEntry): string =>
  `[${placeText(hit)}${hit.container ? `, in ${hit.container}` : ''}] ${declarationText(hit)}`;
