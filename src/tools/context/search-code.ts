import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import { byPath, isInside } from '../../base/paths.js';
import { isSearchable } from '../../graph/search/text-matches.js';
import { hasLabel } from '../../syntax/dialect.js';
import type { TextFile } from '../../workspace/view.js';
import { languageArgument, languageLabel, pathArgument, patternArgument, snapshotArgument } from '../arguments.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { cappedSection, lines, moreText, plural, sectionsByFile, shortId } from '../text.js';
import { defineTool, type Code } from '../tool.js';
import { matchingLines, rankedResults, type Result } from './search-results.js';

const DEFAULT_LIMIT = 20;
const MAX_FILES = 20;

export const searchCode = defineTool({
  name: 'search_code',
  title: 'Search code',
  description:
    'Find code and Markdown by what it does, best first (ranked), or lines of all text files by exact text (literal) or regex. Each result names its symbol.',
  useFor: 'where something is done, when you know no name',
  isEssential: true,
  toolset: 'context',
  input: z.strictObject({
    query: patternArgument.min(1),
    mode: z.enum(['ranked', 'literal', 'regex']).default('ranked'),
    path: pathArgument.optional().describe('Only in this folder or file'),
    language: languageArgument,
    snapshot: snapshotArgument,
    ...pageArguments(DEFAULT_LIMIT),
  }),
  run(args, context) {
    const { query, mode } = args;
    const label = languageLabel(args.language);
    return context.ask(async (code) => {
      const area = areaFor(code, args.path);
      const { view } = code;
      const files = [...view.files.values()]
        .filter(({ path, dialect }) => isInside(path, area) && (!label || hasLabel(dialect, label)))
        .sort(byPath);
      const texts = label
        ? []
        : [...(view.texts?.values() ?? [])].filter(({ path }) => isInside(path, area)).sort(byPath);
      const search = mode === 'ranked' ? rankedResults : matchingLines;
      const { results, counts, note } = await search(code, { files, texts }, args, context);
      const notSearched = await countLeftOut(code, area, texts, mode);
      const entryOf = memoised((result: () => Result) => result());
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        query,
        mode,
        results: page.list(results, entryOf),
        files: counts && page.side(counts, (entry) => entry, MAX_FILES),
        files_total: counts?.length,
        not_searched: notSearched,
        note: lines(note, !view.texts && 'A snapshot holds only source files.') || undefined,
      }));
    }, args.snapshot);
  },
  text(answer) {
    const named = ({ symbol, file_path }: Result) => (symbol === file_path ? '' : ` ${shortId(symbol, file_path)}`);
    const resultText = (each: Result) =>
      `${each.line_number}${named(each)}: ${each.snippet}${each.doc ? ` // ${each.doc}` : ''}`;
    return lines(
      `${answer.count} of ${plural(answer.total, answer.mode === 'ranked' ? 'result' : 'line')}`,
      answer.mode === 'ranked'
        ? answer.results.map((each) => `${each.file_path}:${resultText(each)}`)
        : sectionsByFile(answer.results, resultText),
      answer.note,
      answer.next_offset !== undefined &&
        cappedSection(
          'lines by file',
          answer.files?.map((each) => `${each.file_path} ${each.count}`) ?? [],
          answer.files_total ?? 0,
        ),
      answer.total === 0 &&
        answer.mode === 'ranked' &&
        'Only code and Markdown are ranked; mode "literal" searches all text.',
      answer.not_searched &&
        `Not searched: ${plural(answer.not_searched, 'file')} (binary, minified, oversized, secret or skipped).`,
      moreText(answer),
    );
  },
});

/** Ranked search reads no text but Markdown, so for it skipped source in other languages is left out too. */
async function countLeftOut(
  { view, workspace }: Code,
  area: string,
  texts: readonly TextFile[],
  mode: string,
): Promise<number> {
  const { skipped } = await workspace.status();
  const isSearched = (path: string) =>
    view.has(path) || (mode !== 'ranked' && view.texts?.get(path)?.kind === 'unread');
  return new Set([
    ...skipped.map(({ file_path }) => file_path).filter((path) => isInside(path, area) && !isSearched(path)),
    ...texts.filter((file) => mode !== 'ranked' && (file.isLeftOut || !isSearchable(file))).map(({ path }) => path),
  ]).size;
}
