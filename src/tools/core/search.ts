// What `search_functions` and `search_structs` share.
import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import { isInside } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { isFunctionKind, isTypeKind } from '../../facts/model.js';
import type { NameGroup } from '../../graph/names/name-index.js';
import { searchNames, type NameMatch, type NameQuery } from '../../graph/names/name-search.js';
import { routesFitting, searchRoutes } from '../../graph/names/route-search.js';
import { symbolsNamed } from '../../graph/names/symbol-lookup.js';
import { CodeSymbol } from '../../resolve/index.js';
import { hasLabel } from '../../syntax/dialect.js';
import { languageArgument, languageLabel, pathArgument, patternArgument } from '../arguments.js';
import { pageArguments, paged, type Paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { lines, moreText, plural } from '../text.js';
import type { Code, ToolContext } from '../tool.js';

const DEFAULT_LIMIT = 20;

export const searchInput = z.strictObject({
  pattern: patternArgument.describe('Substring (any case), Type.member, glob (get*Id) or regex'),
  language: languageArgument,
  path: pathArgument.optional().describe('Only in this folder or file'),
  ...pageArguments(DEFAULT_LIMIT),
});

export interface SearchAnswer<Entry> extends Paged {
  pattern: string;
  results: Entry[];
  note?: string | undefined;
}

export function search<Entry>(
  args: z.output<typeof searchInput>,
  context: ToolContext,
  group: NameGroup,
  entryOf: (symbol: CodeSymbol, tight: boolean, code: Code) => Entry,
): Promise<SearchAnswer<Entry>> {
  const { pattern } = args;
  const label = languageLabel(args.language);
  return context.ask(async (code) => {
    const query = { pattern, group, label, area: areaFor(code, args.path) };
    const matches = await matchesOf(code, query);
    const note = matches.length ? undefined : await skippedNote(code);
    const symbolOf = (match: Match) => {
      if (match instanceof CodeSymbol) return match;
      const { path, index } = match;
      const symbol = code.resolver.file(path)?.symbolAt(index);
      if (!symbol) throw new Error(`The name index is out of step with ${path}.`);
      return symbol;
    };
    const fullEntry = memoised((match: Match) => entryOf(symbolOf(match), false, code));
    return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
      pattern,
      results: page.list(matches, page.tight ? (match) => entryOf(symbolOf(match), true, code) : fullEntry),
      note,
    }));
  });
}

type Match = NameMatch | CodeSymbol;

async function matchesOf(code: Code, query: NameQuery): Promise<Match[]> {
  const { pattern, group } = query;
  const isWanted = ({ file }: CodeSymbol) => isInScope(code, file.path, query);
  const routes = group === 'function' ? searchRoutes(code.resolver, pattern, isWanted) : [];
  // No function has a slash or a space in its name, and a path such as `/a/{id}` is no valid regex.
  if (routes.length && /[/ ]|\\s/.test(pattern)) return routes;
  const named = (pattern.match(/\w(\.|::)\w/) && inModules(code, query)) || (await mainPartsNamed(code, query));
  if (routes.length) return [...routes, ...named];
  return named.length || group !== 'function' ? named : routesFitting(code.resolver, pattern).filter(isWanted);
}

/** A prototype is listed only if its definition is not. */
async function mainPartsNamed(code: Code, query: NameQuery): Promise<NameMatch[]> {
  const { view, resolver } = code;
  const listed: NameMatch[] = [];
  for (const match of await searchNames(view, query)) {
    const part = match.mayBeLesserPart ? resolver.file(match.path)?.symbolAt(match.index) : undefined;
    const isOther = (main: CodeSymbol) => main !== part && isInScope(code, main.file.path, query);
    if (!part || !resolver.mainPartsOf([part]).some(isOther)) listed.push(match);
    if (part) await pause();
  }
  return listed;
}

const isInScope = ({ view }: Code, path: string, { area, label }: NameQuery) =>
  isInside(path, area) && (!label || hasLabel(view.files.get(path)?.dialect, label));

/** What a name such as `strings.Split` means, if its qualifier is a module, which the name index does not hold. */
function inModules(code: Code, query: NameQuery): NameMatch[] | undefined {
  const { pattern, group } = query;
  if (!/^[\p{ID_Continue}.:]+$/u.test(pattern)) return undefined;
  const symbols = symbolsNamed(code, pattern);
  if (symbols.some(({ qualifiedName }) => qualifiedName.includes(pattern.replaceAll('::', '.')))) return undefined;
  const matches = symbols
    .filter(({ kind }) => (group === 'function' ? isFunctionKind(kind) : isTypeKind(kind)))
    .map(({ file, index }) => ({ path: file.path, index, rank: 0 }))
    .filter(({ path }) => isInScope(code, path, query));
  return matches.length ? matches : undefined;
}

/** So that nobody takes an empty list for proof of absence. */
async function skippedNote({ workspace }: Code): Promise<string | undefined> {
  const count = (await workspace.status()).skipped.length;
  return count ? `Not searched: ${plural(count, 'skipped file')}; see get_status.` : undefined;
}

export const searchText = <Entry>(answer: SearchAnswer<Entry>, entryText: (entry: Entry) => string): string =>
  lines(
    `${answer.count} of ${answer.total} for "${answer.pattern}"`,
    answer.results.map(entryText),
    answer.note,
    moreText(answer),
  );
