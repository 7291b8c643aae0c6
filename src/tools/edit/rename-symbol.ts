import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { Refusal } from '../../base/refusal.js';
import { nameInUses } from '../../graph/nodes.js';
import { expectationOf, requireNameFree, requireSameMeanings } from '../../graph/rename/clashes.js';
import { planRename, type Leftover } from '../../graph/rename/plan.js';
import { rewriteFiles } from '../../workspace/disk/rewrite.js';
import { nameArgument } from '../arguments.js';
import { SECRET_TEXT, placeReader, warnOfUnsearched } from '../mentions.js';
import { pageArguments, paged } from '../paging.js';
import { snippetAround } from '../source.js';
import { symbolArguments, symbolFor } from '../symbols.js';
import { lines, moreText, plural, section } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';
import { editedFilesOf, viewWith, type EditedFile } from './edited-files.js';

const DEFAULT_LIMIT = 100;
const MAX_FILES = 50;
const MAX_LEFT = 30;

const input = z.strictObject({
  ...symbolArguments,
  new_name: nameArgument,
  apply: z.boolean().default(false).describe('Write the files. Otherwise the edits are only shown'),
  ...pageArguments(DEFAULT_LIMIT),
});

export const renameSymbol = defineTool({
  name: 'rename_symbol',
  title: 'Rename a symbol',
  description:
    'Rename a symbol everywhere, with its overrides and implementations. It shows the edits, and writes them only with apply. ' +
    'left lists what may mean it but is not touched, such as templates and strings: check those by hand.',
  useFor: 'renaming a symbol in all files at once',
  toolset: 'edit',
  effect: 'destroys',
  input,
  async run(args, context) {
    if (args.apply && !context.services.settings.toolsets.includes('edit'))
      throw new Refusal('No code is changed unless the edit toolset is named. Add --toolsets edit.');
    if (args.apply && args.offset) throw new Refusal('offset pages through a preview. Leave it out to apply.');
    const workspace = await context.services.workspace();
    const { files, expectation, edited, answer } = await context.ask((code) => prepare(code, args, context), workspace);
    await context.ask(({ resolver }) => requireSameMeanings(resolver, expectation), edited);
    if (context.isIncomplete) throw new Refusal('The scan has not ended, so some uses may be unknown. Ask again soon.');
    if (!args.apply) return answer;
    if (!context.fits(answer))
      throw new Refusal('The answer would be over --max-output, so nothing was changed. Raise it.');
    context.signal.throwIfAborted();
    rewriteFiles(files);
    workspace.noteChanges();
    return { ...answer, applied: true, next_offset: undefined };
  },
  text(answer) {
    const { applied, certain, total, files_total, left_total } = answer;
    const byFile = (
      entries: readonly { file_path: string; line_number: number; snippet: string | undefined; kind?: string }[],
    ) =>
      Array.from(
        groupBy(entries, (each) => each.file_path),
        ([path, group]) =>
          lines(path, [
            ...new Set(
              group.map(
                ({ line_number, kind, snippet = SECRET_TEXT }) =>
                  `  ${line_number}${kind ? ` ${kind}` : ''}: ${snippet}`,
              ),
            ),
          ]),
      );
    return lines(
      `${applied ? 'Renamed' : 'Would rename'} ${answer.symbol} to ${answer.new_name}: ${plural(total, 'edit')} in ${plural(files_total, 'file')}.`,
      certain ? 'Certain: nothing is left but comments and prose.' : 'Not certain: check what is left.',
      answer.doubts,
      answer.files.flatMap(({ file_path, new_path }) => (new_path ? `${file_path} becomes ${new_path}.` : [])),
      applied
        ? section(
            'files',
            answer.files.map((each) => `${each.file_path} (${each.edits})`),
          )
        : byFile(answer.edits),
      answer.left.length > 0 &&
        `left as it is${answer.left.length < left_total ? ` (${answer.left.length} of ${left_total}; a literal search_code finds the rest)` : ''}:`,
      byFile(answer.left),
      !applied && 'Pass apply to write the edits.',
      moreText(answer),
    );
  },
});

async function prepare(code: Code, args: z.output<typeof input>, context: ToolContext) {
  const target = await symbolFor(code, args);
  const plan = await planRename(code.resolver, target.primary, args.new_name, context.signal);
  requireNameFree(code.resolver, plan);
  const outside = await context.countFilesOutside(code, [nameInUses(target)]);
  warnOfUnsearched(context, plan.notSearched);
  const files = editedFilesOf(code, plan);
  const placeOf = placeReader(code.view);
  const leftEntry = memoised((leftover: Leftover) => ({ ...placeOf(leftover), kind: leftover.kind }));
  const edits = files.flatMap(editEntries);
  const certain =
    plan.left.every(({ isProse }) => isProse) && plan.doubts.length + plan.notSearched === 0 && outside === 0;
  const answer = paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
    symbol: target.id,
    new_name: args.new_name,
    applied: false,
    certain,
    doubts: page.side(plan.doubts, (doubt) => doubt),
    edits: page.list(edits, (entry) => entry()),
    left: page.side(plan.left, leftEntry, args.limit ? page.size : Math.min(page.size, MAX_LEFT)),
    left_total: plan.left.length,
    files: page.side(files, fileEntry, Math.min(page.size, MAX_FILES)),
    files_total: files.length,
  }));
  return { files, answer, expectation: expectationOf(code.resolver, plan), edited: viewWith(code, files) };
}

const fileEntry = ({ name, newPath, edits }: EditedFile) => ({
  file_path: name,
  edits: edits.length,
  new_path: newPath === name ? undefined : newPath,
});

/** Each shows its line as it will be. */
function editEntries({ name, edits, text }: EditedFile) {
  let shift = 0;
  return edits.map(({ at, line, column, length, text: replacement }) => {
    const newAt = at + shift;
    shift += replacement.length - length;
    return () => ({ file_path: name, line_number: line, column, snippet: snippetAround(text, newAt) });
  });
}
