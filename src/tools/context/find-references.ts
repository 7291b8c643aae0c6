import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { isInside } from '../../base/paths.js';
import { idOf, nameInUses } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import { onePerLine, type Mention } from '../../graph/uses/mentions.js';
import type { Occurrence, Place } from '../../graph/uses/occurrences.js';
import { ROLES, referencesTo, symbolAt, type Reference } from '../../graph/uses/references.js';
import { pathArgument } from '../arguments.js';
import { SECRET_TEXT, mentionEntry, placeReader, warnOfUnsearched } from '../mentions.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { symbolArguments, symbolFor } from '../symbols.js';
import { lines, moreText, plural } from '../text.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 200;

export const findReferences = defineTool({
  name: 'find_references',
  title: 'Find references',
  description:
    'Use this instead of grep for a name. It finds every use of a field, constant, type or function, in code, templates, SQL, configuration and documents. ' +
    'It covers each line that grep -w finds, adds aliases and other spellings, and only counts the lines known to mean something else.',
  useFor: 'every use of a field, type or function, in templates and configuration too',
  isEssential: true,
  toolset: 'context',
  input: z.strictObject({
    ...symbolArguments,
    path: pathArgument.optional().describe('Only in this folder or file'),
    role: z.enum(ROLES).optional(),
    include_namesakes: z.boolean().default(false),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  run: (args, context) =>
    context.ask(async (code) => {
      const area = areaFor(code, args.path);
      const target = await symbolFor(code, args);
      const found = await referencesTo(code.resolver, target, context.signal);
      await context.countFilesOutside(code, [nameInUses(target)]);
      warnOfUnsearched(context, found.notSearched);
      const inArea = <T extends Place>(places: readonly T[]) => places.filter(({ path }) => isInside(path, area));
      const chosen = (all: readonly Reference[]) =>
        onePerLine(
          inArea(all).filter(({ role }) => role === (args.role ?? role)),
          ({ role }) => role,
        );
      const [references, possible] = [chosen(found.references), chosen(found.possible)];
      const [mentions, namesakes] = [inArea(found.mentions), onePerLine(inArea(found.namesakes))];
      const placeOf = placeReader(code.view);
      const referenceEntry = memoised((reference: Reference) => {
        const { role, evidence, file, at } = reference;
        return { ...placeOf(reference), role, evidence, owner: idOf(nodeAt(file, at)) };
      });
      const entryOfMention = memoised((mention: Mention) => mentionEntry(placeOf, mention));
      const namesakeEntry = memoised((each: Occurrence) => ({
        ...placeOf(each),
        target: symbolAt(code.resolver, each)?.id,
      }));
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        symbol: target.id,
        references: page.list(references, referenceEntry),
        references_total: references.length,
        possible_references: page.list(possible, referenceEntry),
        possible_references_total: possible.length,
        mentions: page.list(mentions, entryOfMention),
        mentions_total: mentions.length,
        namesakes: args.include_namesakes ? page.list(namesakes, namesakeEntry) : undefined,
        namesakes_total: namesakes.length,
      }));
    }),
  text(answer) {
    const { references_total, possible_references_total: possible, mentions_total, namesakes_total } = answer;
    const marked = [
      ...answer.references.map((each) => ({ ...each, mark: SHORT_ROLES[each.role] ?? each.role })),
      ...answer.possible_references.map((each) => ({ ...each, mark: `${SHORT_ROLES[each.role] ?? each.role}?` })),
      ...answer.mentions.map((each) => ({ ...each, mark: each.kind })),
      ...(answer.namesakes ?? []).map((each) => ({ ...each, mark: 'other' })),
    ];
    const counts = [
      plural(references_total, 'reference'),
      possible && `${possible} possible (?)`,
      mentions_total && plural(mentions_total, 'mention'),
      namesakes_total && `${plural(namesakes_total, 'namesake')}${answer.namesakes ? '' : ' left out'}`,
    ];
    return lines(
      counts.filter(Boolean).join(', '),
      Array.from(
        groupBy(marked, (each) => each.file_path),
        ([path, inFile]) => lines(path, linesText(inFile)),
      ),
      moreText(answer),
    );
  },
});

const SHORT_ROLES: Partial<Record<Reference['role'], string>> = { definition: 'def', implementation: 'impl' };

/** A line that is in several lists is shown once, with all its marks. */
function linesText(entries: readonly { line_number: number; mark: string; snippet: string | undefined }[]): string[] {
  const inOrder = entries.toSorted((a, b) => a.line_number - b.line_number);
  return Array.from(
    groupBy(inOrder, (each) => each.line_number),
    ([line, marks]) => `${line} ${marks.map(({ mark }) => mark).join(',')}: ${marks[0]?.snippet ?? SECRET_TEXT}`,
  );
}
