import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { isInside } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { searchRoutes } from '../../graph/names/route-search.js';
import { fileOf, idOf, isSymbol, lineOf, nameOf, type CodeNode } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import { MAX_MATCHES, searchText, type TextMatch } from '../../graph/search/text-matches.js';
import type { CodeFile } from '../../resolve/index.js';
import type { SourceFile } from '../../workspace/view.js';
import { languageArgument, languageLabel, pathArgument, patternArgument, snapshotArgument } from '../arguments.js';
import { docOf, signatureOf } from '../entries.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { snippetReader } from '../source.js';
import { clip, lines, moreText, plural, section, shortId } from '../text.js';
import { defineTool, type Code } from '../tool.js';

const DEFAULT_LIMIT = 20;
const SIGNATURE_CHARS = 160;

export const searchCode = defineTool({
  name: 'search_code',
  title: 'Search code',
  description:
    'Find code by what it does, best first (ranked), or find lines by exact text (literal) or regex. Each result names its symbol.',
  useFor: 'where something is done, when you know no name',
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
      const files = [...code.view.files.values()]
        .filter(({ path, dialect }) => isInside(path, area) && (!label || dialect.label === label))
        .sort((a, b) => (a.path < b.path ? -1 : 1));
      const { results, note } = await (mode === 'ranked' ? ranked : matched)(code, files, args, context.signal);
      const { skipped } = await code.workspace.status();
      const notSearched = skipped.filter(({ file_path }) => isInside(file_path, area)).length;
      const entryOf = memoised((result: () => Result) => result());
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        query,
        mode,
        results: page.list(results, entryOf),
        not_searched: notSearched,
        note,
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
        : [...groupBy(answer.results, (each) => each.file_path)].map(([path, group]) =>
            section(path, group.map(resultText)),
          ),
      answer.note,
      answer.total === 0 && 'Only source files are searched.',
      answer.not_searched && `Not searched: ${plural(answer.not_searched, 'skipped file')}; see get_status.`,
      moreText(answer),
    );
  },
});

interface Result {
  symbol: string;
  name: string;
  file_path: string;
  line_number: number;
  snippet: string;
  doc?: string | undefined;
}

type Search = (
  code: Code,
  files: readonly SourceFile[],
  request: { query: string; mode: string },
  signal: AbortSignal,
) => Promise<{ results: (() => Result)[]; note: string | undefined }>;

const resultAt = (node: CodeNode, line: number, snippet: string): Result => ({
  symbol: idOf(node),
  name: nameOf(node),
  file_path: fileOf(node).path,
  line_number: line,
  snippet,
});

const ranked: Search = async ({ view, resolver }, files, { query }, signal) => {
  const [{ queryTerms, searchRanked }, { termsIn }] = await Promise.all([
    import('../../graph/search/ranked.js'),
    import('../../graph/search/terms.js'),
  ]);
  const terms = queryTerms(query);
  const paths = new Set(files.map(({ path }) => path));
  const routes = searchRoutes(resolver, query).filter(({ file }) => paths.has(file.path));
  if (terms.size === 0 && routes.length === 0)
    throw new Refusal('The query has no word to rank by. Pass mode "literal" to find it as it is.');
  const { nodes, matching } = await searchRanked(resolver, files, query, signal);
  const bestLine = (file: CodeFile) => {
    const source = view.sourceOf(file.path);
    const { lineStarts } = file.facts;
    const hits = lineStarts.map((start, i) =>
      nodeAt(file, start) === file
        ? termsIn(source.slice(start, lineStarts[i + 1])).filter((term) => terms.has(term)).length
        : 0,
    );
    const index = hits.indexOf(hits.reduce((a, b) => Math.max(a, b), 0));
    return resultAt(file, index + 1, snippetReader(view)(file, lineStarts[index] ?? 0));
  };
  const resultOf = (node: CodeNode): Result =>
    isSymbol(node)
      ? { ...resultAt(node, lineOf(node), clip(signatureOf(node), SIGNATURE_CHARS)), doc: docOf(node) ?? undefined }
      : bestLine(node);
  return {
    results: [...routes, ...nodes].map((node) => () => resultOf(node)),
    note: matching > nodes.length ? `These are the best of ${matching} that have any of the words.` : undefined,
  };
};

const matched: Search = async ({ view, resolver }, files, { query, mode }, signal) => {
  const matches = await searchText(view, files, { query, isRegex: mode === 'regex' }, signal);
  const snippetAt = snippetReader(view);
  const resultOf = ({ path, at }: TextMatch) => {
    const file = resolver.file(path);
    if (!file) throw new Error(`${path} was searched, but is not in the view.`);
    return resultAt(nodeAt(file, at), file.facts.lineAt(at), snippetAt(file, at));
  };
  return {
    results: matches.map((match) => () => resultOf(match)),
    note: matches.length === MAX_MATCHES ? `The search stopped at ${MAX_MATCHES} lines. Narrow it.` : undefined,
  };
};
