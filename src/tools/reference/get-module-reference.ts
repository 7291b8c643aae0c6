import { z } from 'zod';
import { segmentsOf } from '../../packages/installed/module-names.js';
import type { Described } from '../../reference/lookup.js';
import { languageArgument, nameArgument } from '../arguments.js';
import { pageArguments, paged } from '../paging.js';
import { lines, moreText, plural } from '../text.js';
import { defineTool } from '../tool.js';
import { declarationEntry, declarationText, languageFor, placeText, type DeclarationEntry } from './declarations.js';

const DEFAULT_LIMIT = 100;

export const getModuleReference = defineTool({
  name: 'get_module_reference',
  title: 'Read a library module',
  description:
    'List what an installed dependency or standard library module exports, with signatures, docs and its version. Use it instead of recalling an API. With name, gives that declaration in full, with its overloads and members.',
  useFor: 'what the installed version of a library offers',
  toolset: 'reference',
  input: z.strictObject({
    module: nameArgument.describe('As imported: zod, node:fs, os.path, std::fs, net/http, java.util'),
    name: nameArgument.optional().describe('Such as Path or Path.exists'),
    language: languageArgument,
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const reference = await import('../../reference/index.js');
    const { module, name } = args;
    const language = languageFor(args.language);
    const { own, view, workspace } = await context.ask((code) => {
      const file = code.view.files.get(module);
      return { ...code, own: file && reference.listingOf(code.view, file).entries };
    });
    const inLibraries = async () => {
      const found = await reference.catalogOf(workspace).find(view, language, reference.splitVersion(module).name);
      return reference.describeModule(found, module, name, context);
    };
    const described: Described[] = own
      ? reference.withName([reference.describeListed(module, own, segmentsOf(name ?? ''))], name)
      : await inLibraries();
    const all = described.flatMap((place) => place.entries.map((entry) => ({ entry, place })));
    const notes = described.flatMap(({ gaps }) => gaps);
    return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
      module: described[0]?.module ?? module,
      package: described[0]?.library?.name,
      version: described[0]?.library?.version ?? null,
      declarations: page.list(all, ({ entry, place }) => declarationEntry(entry, place, page.tight)),
      notes: notes.length ? page.side(notes, (note) => note) : undefined,
      notes_total: notes.length || undefined,
    }));
  },
  text({ module, package: name, version, declarations, notes = [], ...page }) {
    const origin = version ? ` (${name === module ? '' : `${name} `}${version})` : '';
    return lines(
      `${module}${origin}: ${page.count} of ${plural(page.total, 'declaration')}`,
      notes,
      declarations.map((entry, i) => lines(headingOf(entry, declarations[i - 1]), declarationText(entry))),
      moreText(page),
    );
  },
});

/** Marks where the members of a type start, or the part that another library adds. */
function headingOf(entry: DeclarationEntry, previous: DeclarationEntry | undefined): string {
  if (previous && placeText(entry) !== placeText(previous)) return `From ${placeText(entry)}:`;
  return entry.container && entry.container !== previous?.container ? `Members of ${entry.container}:` : '';
}
