import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { fileNameOf, isInside, byPath } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { searchRoutes } from '../../graph/names/route-search.js';
import { fileOf, idOf, isSymbol, lineOf, nameOf, type CodeNode } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import type { Place } from '../../graph/search/hits.js';
import { sectionsOf } from '../../graph/search/sections.js';
import {
  MAX_MATCHES,
  isSearchable,
  searchableText,
  searchText,
  type TextMatch,
} from '../../graph/search/text-matches.js';
import type { CodeFile } from '../../resolve/index.js';
import { hasLabel } from '../../syntax/dialect.js';
import type { SourceFile, TextFile } from '../../workspace/view.js';
import { languageArgument, languageLabel, pathArgument, patternArgument, snapshotArgument } from '../arguments.js';
import { docOf, signatureOf } from '../entries.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { snippetAround, snippetReader } from '../source.js';
import { cappedSection, clip, lines, moreText, plural, section, shortId } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';

const DEFAULT_LIMIT = 20;
const MAX_FILES = 20;
const SIGNATURE_CHARS = 160;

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
      const search = mode === 'ranked' ? ranked : matched;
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
        : [...groupBy(answer.results, (each) => each.file_path)].map(([path, group]) =>
            section(path, group.map(resultText)),
          ),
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
  searched: { files: readonly SourceFile[]; texts: readonly TextFile[] },
  request: { query: string; mode: string },
  context: ToolContext,
) => Promise<{ results: (() => Result)[]; counts?: { file_path: string; count: number }[]; note: string | undefined }>;

const resultAt = (node: CodeNode, line: number, snippet: string): Result => ({
  symbol: idOf(node),
  name: nameOf(node),
  file_path: fileOf(node).path,
  line_number: line,
  snippet,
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

/** A text file is its own symbol. */
const resultInText = (path: string, text: string, at: number): Result => ({
  symbol: path,
  name: fileNameOf(path),
  file_path: path,
  line_number: text.slice(0, at).split('\n').length,
  snippet: snippetAround(text, at),
});

const ranked: Search = async ({ view, resolver }, { files, texts }, { query }, context) => {
  const [{ searchRanked }, { hasTerm, parseQuery }, { termsIn }] = await Promise.all([
    import('../../graph/search/ranked.js'),
    import('../../graph/search/query.js'),
    import('../../graph/search/terms.js'),
  ]);
  const parsed = parseQuery(query);
  const askedTermsIn = (line: string) => termsIn(line).filter((term) => hasTerm(parsed, term));
  const paths = new Set(files.map(({ path }) => path));
  const routes = searchRoutes(resolver, query).filter(({ file }) => paths.has(file.path));
  if (parsed.words.length === 0 && routes.length === 0)
    throw new Refusal('The query has no word to rank by. Pass mode "literal" to find it as it is.');
  const { found, matching } = await searchRanked(resolver, files, texts, parsed, context);
  const bestLine = (file: CodeFile) => {
    const source = view.sourceOf(file.path);
    const { lineStarts } = file.facts;
    const hits = lineStarts.map((start, i) =>
      nodeAt(file, start) === file ? askedTermsIn(source.slice(start, lineStarts[i + 1])).length : 0,
    );
    const index = hits.indexOf(hits.reduce((a, b) => Math.max(a, b), 0));
    return resultAt(file, index + 1, snippetReader(view)(file, lineStarts[index] ?? 0));
  };
  const resultOf = (node: CodeNode): Result =>
    isSymbol(node)
      ? {
          ...resultAt(node, lineOf(node), clip(signatureOf(node), SIGNATURE_CHARS)),
          doc: docOf(resolver, node) ?? undefined,
        }
      : bestLine(node);
  // The heading says what a section is about, and its best line why it was found.
  const sectionResult = ({ path, place: at }: Place): Result => {
    const textFile = view.texts?.get(path);
    const text = (textFile && searchableText(textFile)) ?? '';
    const body =
      sectionsOf(text)
        .find((section) => section.at === at)
        ?.text.split('\n') ?? [];
    const hits = body.map((line) => new Set(askedTermsIn(line)).size);
    const best = hits.indexOf(hits.reduce((a, b) => Math.max(a, b), 0));
    const start = at + body.slice(0, best).reduce((length, line) => length + line.length + 1, 0);
    const heading = best > 0 && body[0]?.startsWith('#') ? clip(body[0].trim(), SIGNATURE_CHARS) : undefined;
    return { ...resultInText(path, text, start), doc: heading };
  };
  const resultOfPlace = ({ path, place }: Place): Result => {
    const file = resolver.file(path);
    return file ? resultOf(file.symbolAt(place) ?? file) : sectionResult({ path, place });
  };
  return {
    results: [...routes.map((route) => () => resultOf(route)), ...found.map((place) => () => resultOfPlace(place))],
    note: matching > found.length ? `These are the best of ${matching} that have any of the words.` : undefined,
  };
};

const matched: Search = async ({ view, resolver }, { files, texts }, { query, mode }, { signal }) => {
  const matches = await searchText(
    view,
    [...files, ...texts].map(({ path }) => path),
    { query, isRegex: mode === 'regex' },
    signal,
  );
  const snippetAt = snippetReader(view);
  const textOf = memoised((path: string) => {
    const file = view.texts?.get(path);
    return (file && searchableText(file)) ?? '';
  });
  const counts = Array.from(
    groupBy(matches, ({ path }) => path),
    ([path, { length }]) => ({ file_path: path, count: length }),
  );
  const resultOf = ({ path, at }: TextMatch) => {
    const file = resolver.file(path);
    if (!file) return resultInText(path, textOf(path), at);
    return resultAt(nodeAt(file, at), file.facts.lineAt(at), snippetAt(file, at));
  };
  return {
    results: matches.map((match) => () => resultOf(match)),
    counts: counts.sort((a, b) => b.count - a.count),
    note: matches.length === MAX_MATCHES ? `The search stopped at ${MAX_MATCHES} lines. Narrow it.` : undefined,
  };
};
