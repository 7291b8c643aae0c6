import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { cached } from '../../base/cache.js';
import { isInside } from '../../base/paths.js';
import { findDeadCode } from '../../graph/dead-code/dead-code.js';
import { INCLUDABLE, type Includable } from '../../graph/dead-code/keep-rules.js';
import type { Candidate, DeadCode } from '../../graph/dead-code/reachability.js';
import { keptResultsOf } from '../../resolve/index.js';
import { GitFailure } from '../../workspace/git.js';
import { namesOutsideAmong } from '../../workspace/outside/outside-search.js';
import { pathArgument } from '../arguments.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { tally } from '../statistics.js';
import { lines, moreText, pairsText, plural, sectionsByFile, shortId, span } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';

const DEFAULT_LIMIT = 50;
const NAMED_USERS = 3;

export const findDeadCodeTool = defineTool({
  name: 'find_dead_code',
  title: 'Find dead code',
  description:
    'Find the functions and types that no live code reaches, dead cycles too. Public API, entry points, tests, overrides, hooks and anything with a possible caller are kept out. Check a candidate before deleting it.',
  useFor: 'what nothing uses',
  toolset: 'review',
  input: z.strictObject({
    path: pathArgument.optional().describe('Only in this folder or file'),
    include: z.array(z.enum(INCLUDABLE)).default([]).describe('Also judge these'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  run: (args, context) =>
    context.ask(async (code) => {
      const area = areaFor(code, args.path);
      const found = code.view.hasStandIns ? undefined : await deadCodeOf(code, args.include, context);
      if (!found) context.warn('Nothing is listed until every file is done, since any may hold a use.');
      const { candidates = [], kept = [] } = found ?? {};
      const inArea = candidates.filter(({ path }) => isInside(path, area));
      const suppressed = tally(kept.filter(({ path }) => isInside(path, area)).map(({ rule }) => rule));
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        candidates: page.list(inArea, candidateEntry),
        suppressed,
      }));
    }),
  text: (answer) =>
    lines(
      plural(answer.total, 'candidate'),
      sectionsByFile(
        answer.candidates,
        (each) => `${span(each)} ${each.kind} ${shortId(each.symbol, each.file_path)}: ${each.reason}`,
      ),
      `Kept by rule: ${pairsText(answer.suppressed) || 'none'}.`,
      moreText(answer),
    ),
});

interface Search {
  key: string;
  found: DeadCode;
  /** The names that were looked for outside the root, and those found there. */
  asked: readonly string[];
  outside: readonly string[];
}

/** Kept so that the next page needs no new search. */
const searchesOf = cached((): { last?: Search } => ({}));

async function deadCodeOf(code: Code, included: Includable[], context: ToolContext): Promise<DeadCode | undefined> {
  const { view, workspace } = code;
  const key = included.toSorted().join();
  const namesOutside = async (names: readonly string[]) =>
    namesOutsideAmong(workspace.roots, view.surroundings ? names : []).catch((error: unknown) => {
      if (!(error instanceof GitFailure)) throw error;
      context.warn(`The checkout's files outside the root may use these, but were not searched: ${error.message}.`);
      return [];
    });
  const known = searchesOf(view).last;
  if (known?.key === key && isDeepStrictEqual(await namesOutside(known.asked), known.outside)) return known.found;
  let asked: readonly string[] = [];
  let outside: readonly string[] = [];
  const options = {
    included,
    namesOutside: async (names: readonly string[]) => (outside = await namesOutside((asked = names))),
  };
  const found = await context.inTime((work) => findDeadCode(view, keptResultsOf(workspace), options, work));
  if (found) searchesOf(view).last = { key, found, asked, outside };
  return found;
}

function candidateEntry({ id, name, kind, path, startLine, endLine, users }: Candidate) {
  const named = users.slice(0, NAMED_USERS).map((user) => shortId(user, path));
  const more = users.length > named.length ? ` and ${users.length - named.length} more` : '';
  return {
    symbol: id,
    name,
    kind,
    file_path: path,
    start_line: startLine,
    end_line: endLine,
    reason: users.length ? `used only by dead code: ${named.join(', ')}${more}` : 'nothing else uses it',
  };
}
