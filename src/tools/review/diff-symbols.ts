import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { shorten } from '../../base/text.js';
import { breakageOf } from '../../graph/changes/broken/broken.js';
import type { Change } from '../../graph/changes/changes.js';
import { compare } from '../../graph/changes/comparison.js';
import type { View } from '../../workspace/view.js';
import { nameArgument } from '../arguments.js';
import { brokenEntry, countOutsideUsesOf, loreAboutChanges } from '../changes.js';
import { loreFields, loreSection } from '../lore/related.js';
import { pageArguments, paged } from '../paging.js';
import { cappedSection, lines, moreText, plural, section, shortId } from '../text.js';
import { defineTool, type ToolContext } from '../tool.js';
import { ONLY_SOURCE, WORKSPACE, versionNamed, type Version } from '../versions.js';

const DEFAULT_LIMIT = 100;
const MAX_BROKEN = 30;
const MAX_NOT_COMPARED = 20;
const SIGNATURE_CHARS = 200;

export const diffSymbols = defineTool({
  name: 'diff_symbols',
  title: 'Compare symbols between versions',
  description:
    'List the symbols that were added, removed, renamed, moved or changed between two versions, and the callers that this broke. Formatting and comments are no change. By default it compares HEAD with the workspace.',
  useFor: 'what an edit or a branch changed and broke',
  toolset: 'review',
  input: z.strictObject({
    from: nameArgument.optional().describe('Git ref, snapshot id, "start" (as first scanned) or "workspace"'),
    to: nameArgument.default(WORKSPACE).describe('The same'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const from = await versionNamed(context, args.from);
    const to = await versionNamed(context, args.to);
    return context.ask(async (code) => {
      const comparison = await compare(from.source, code.resolver, context);
      const { changes, illegible } = comparison;
      const { broken } = await breakageOf(code.resolver, comparison, code.workspace, context);
      const notCompared = [...illegible, ...(await differingTexts(from, to, code.view, context))].sort();
      await countOutsideUsesOf(context, code, changes);
      const lore = await loreAboutChanges(context, code, changes);
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        from: from.name,
        to: to.name,
        changes: page.list(changes, changeEntry),
        broken_callers: page.side(broken, brokenEntry, Math.min(MAX_BROKEN, context.services.settings.maxOutput / 800)),
        broken_callers_total: broken.length,
        ...loreFields(context, page, lore),
        not_compared: page.side(notCompared, (path) => path, MAX_NOT_COMPARED),
        not_compared_total: notCompared.length,
      }));
    }, to.source);
  },
  text: (answer) =>
    lines(
      `${plural(answer.total, 'change')} from ${answer.from} to ${answer.to}, ${plural(answer.broken_callers_total, 'broken caller')}`,
      section(
        'broken callers',
        answer.broken_callers.map((each) => `${each.file_path}:${each.line_number} ${each.reason}`),
      ),
      [...groupBy(answer.changes, ({ change }) => change)].map(([change, group]) =>
        section(change, group.map(changeText)),
      ),
      loreSection(answer),
      cappedSection('also changed, but not compared as symbols', answer.not_compared, answer.not_compared_total),
      moreText(answer),
    ),
});

/** The changed files that are not source. `view` is that of `to`. */
async function differingTexts(from: Version, to: Version, view: View, context: ToolContext): Promise<string[]> {
  if (from.files.hashes && to.files.hashes) {
    const [before, after] = [from.files.hashes(), to.files.hashes()];
    return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
  }
  const paths =
    from.name === WORKSPACE
      ? (await from.source.ask((now) => to.files.differingTexts(now))).value
      : view.texts && (await from.files.differingTexts(view));
  if (!paths && from.name !== to.name) context.warn(ONLY_SOURCE);
  return paths ?? [];
}

function changeEntry({ kind, symbol, previous = symbol }: Change) {
  return {
    change: kind,
    symbol: symbol.id,
    name: symbol.name,
    kind: symbol.kind,
    file_path: symbol.path,
    line_number: symbol.line,
    signature: shorten(symbol.signature, SIGNATURE_CHARS),
    previous_symbol: previous.id === symbol.id ? undefined : previous.id,
    previous_signature:
      kind === 'body' || previous.signature === symbol.signature
        ? undefined
        : shorten(previous.signature, SIGNATURE_CHARS),
  };
}

function changeText(entry: ReturnType<typeof changeEntry>): string {
  const { change, symbol, file_path, line_number, signature, previous_symbol, previous_signature } = entry;
  const place =
    symbol === file_path ? `${file_path} (top level)` : `${file_path}:${line_number} ${shortId(symbol, file_path)}`;
  if (change === 'renamed' || change === 'moved')
    return `${place} (was ${shortId(previous_symbol ?? symbol, file_path)})`;
  if (change === 'body' || change === 'removed') return place;
  return `${place}: ${signature}${previous_signature ? ` (was ${previous_signature})` : ''}`;
}
