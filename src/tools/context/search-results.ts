// The results of `search_code`: ranked symbols and sections, or the lines that match. Only those on a page are made.
import { groupBy } from '../../base/collections.js';
import { memoised } from '../../base/memo.js';
import { fileNameOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { shorten } from '../../base/text.js';
import { searchRoutes } from '../../graph/names/route-search.js';
import { isSymbol, lineOf, type CodeNode } from '../../graph/nodes.js';
import { nodeAt } from '../../graph/owners.js';
import type { Place } from '../../graph/search/hits.js';
import { sectionsOf } from '../../graph/search/sections.js';
import { MAX_MATCHES, searchableText, searchText, type TextMatch } from '../../graph/search/text-matches.js';
import type { CodeFile } from '../../resolve/index.js';
import type { SourceFile, TextFile, View } from '../../workspace/view.js';
import { docOf, nodeEntry, signatureOf } from '../entries.js';
import { snippetAround, snippetReader } from '../source.js';
import type { Code, ToolContext } from '../tool.js';

const SIGNATURE_CHARS = 160;

export interface Result {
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

const resultAt = (node: CodeNode, line: number, snippet: string): Result => ({ ...nodeEntry(node, line), snippet });

/** A text file is its own symbol. */
const resultInText = (path: string, text: string, at: number): Result => ({
  symbol: path,
  name: fileNameOf(path),
  file_path: path,
  line_number: text.slice(0, at).split('\n').length,
  snippet: snippetAround(text, at),
});

export const rankedResults: Search = async ({ view, resolver }, { files, texts }, { query }, context) => {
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
    const index = indexOfLargest(hits);
    return resultAt(file, index + 1, snippetReader(view)(file, lineStarts[index] ?? 0));
  };
  const resultOf = (node: CodeNode): Result =>
    isSymbol(node)
      ? {
          ...resultAt(node, lineOf(node), shorten(signatureOf(node), SIGNATURE_CHARS)),
          doc: docOf(resolver, node) ?? undefined,
        }
      : bestLine(node);
  // The heading says what a section is about, and its best line why it was found.
  const sectionResult = ({ path, place: at }: Place): Result => {
    const text = textIn(view, path);
    const body =
      sectionsOf(text)
        .find((section) => section.at === at)
        ?.text.split('\n') ?? [];
    const hits = body.map((line) => new Set(askedTermsIn(line)).size);
    const best = indexOfLargest(hits);
    const start = at + body.slice(0, best).reduce((length, line) => length + line.length + 1, 0);
    const heading = best > 0 && body[0]?.startsWith('#') ? shorten(body[0].trim(), SIGNATURE_CHARS) : undefined;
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

export const matchingLines: Search = async ({ view, resolver }, { files, texts }, { query, mode }, { signal }) => {
  const matches = await searchText(
    view,
    [...files, ...texts].map(({ path }) => path),
    { query, isRegex: mode === 'regex' },
    signal,
  );
  const snippetAt = snippetReader(view);
  const textOf = memoised((path: string) => textIn(view, path));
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

function textIn(view: View, path: string): string {
  const file = view.texts?.get(path);
  return (file && searchableText(file)) ?? '';
}

const indexOfLargest = (counts: readonly number[]) => counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0));
