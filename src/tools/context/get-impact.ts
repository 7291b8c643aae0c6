import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import { Refusal } from '../../base/refusal.js';
import { originAt, originOfChanges } from '../../graph/context/impact-origin.js';
import { DIRECTIONS, walk, type Reached } from '../../graph/context/impact.js';
import { testsAmong } from '../../graph/context/tests.js';
import { trace } from '../../graph/context/trace.js';
import { fileOf, idOf, isSymbol, withContents } from '../../graph/nodes.js';
import { Effort, RELATIONS, type Edge } from '../../graph/uses/edge-model.js';
import { nameArgument, snapshotArgument } from '../arguments.js';
import { loreAbout, loreFields } from '../lore/related.js';
import { mentionFieldsFor } from '../mentions.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { symbolArguments } from '../symbols.js';
import { defineTool } from '../tool.js';
import { versionNamed } from '../versions.js';
import { affectedEntry, impactText, testEntry, testFileEntries } from './impact-entries.js';
import { nodeFor } from './target.js';

const DEFAULT_LIMIT = 100;
/** About half a second's work. */
const MAX_SITES = 15_000;
const DEFAULT_HOPS = 3;
/** From a button to a query is seldom further. */
const DEFAULT_HOPS_TO_TARGET = 12;
const MAX_TESTS = 20;
const MAX_FILES = 20;

export const getImpact = defineTool({
  name: 'get_impact',
  title: 'Get the impact of a change',
  description:
    'Find what a change to a symbol or file may break (upstream) or what it depends on (downstream), by distance, with the tests to run. Follows HTTP requests.',
  useFor: 'what a change may break, and which tests to run',
  toolset: 'context',
  input: z.strictObject({
    ...symbolArguments,
    since: nameArgument.optional().describe('Git ref: start from what changed since'),
    to: nameArgument.optional().describe('Only the paths that reach this symbol'),
    relations: z.array(z.enum(RELATIONS)).optional().describe('Follow only these'),
    direction: z.enum(DIRECTIONS).default('upstream'),
    max_hops: z
      .int()
      .min(1)
      .max(20)
      .optional()
      .describe(`Default ${DEFAULT_HOPS}, or ${DEFAULT_HOPS_TO_TARGET} with to`),
    snapshot: snapshotArgument,
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const { direction, since, relations = [], max_hops = args.to ? DEFAULT_HOPS_TO_TARGET : DEFAULT_HOPS } = args;
    if (since && (args.symbol || args.line)) throw new Refusal('Pass either a symbol or since, not both.');
    const older = since ? await versionNamed(context, since) : undefined;
    return context.ask(async (code) => {
      const origin = older
        ? await originOfChanges(code.resolver, older.source, code.workspace, areaFor(code, args.file_path), context)
        : originAt(code.resolver, await nodeFor(code, args));
      const { starts } = origin;
      if (direction === 'upstream') await context.countFilesOutside(code, origin.names);
      const target = args.to ? await nodeFor(code, { symbol: args.to }) : undefined;
      const follows = ({ relation }: Edge) => relations.length === 0 || relations.includes(relation);
      const firstSteps = direction === 'upstream' ? origin.firstSteps.filter(({ edge }) => follows(edge)) : [];
      const effort = new Effort(MAX_SITES);
      const options = { direction, maxHops: max_hops, effort, firstSteps, follows, signal: context.signal };
      const { reached, testsBeyond, unfollowed } = target
        ? await trace(code.resolver, starts, withContents(code.resolver, target), options)
        : await walk(code.resolver, starts, { ...options, findsTests: direction === 'upstream' });
      const nodes = reached.map(({ node }) => node);
      const steps = [...reached, ...testsBeyond];
      const tests = testsAmong(
        starts.filter((node) => older || isSymbol(node)),
        steps,
      );
      const files = [...new Set(nodes.map((node) => fileOf(node).path))];
      const entryOf = memoised((step: Reached) => affectedEntry(step, direction));
      const testFiles = testFileEntries(tests);
      const evidenceOf = new Map(steps.map(({ node, evidence }) => [node, evidence]));
      const isCut = unfollowed > 0 || effort.unsearched.size > 0;
      const startIds = origin.changed ?? starts.map(idOf);
      const lore = await loreAbout(context, code, [...startIds, ...nodes.map(idOf)], []);
      const mentionFields = await mentionFieldsFor(code, direction === 'upstream' ? origin.named : [], context);
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        symbol: origin.symbol,
        since,
        to: target && idOf(target),
        changed: origin.changed && page.side(origin.changed, (id) => id),
        changed_total: origin.changed?.length,
        direction,
        max_hops,
        affected: page.list(reached, entryOf),
        tests: page.side(tests, (node) => testEntry(node, evidenceOf.get(node)), MAX_TESTS),
        tests_total: tests.length,
        test_files: page.side(testFiles, (entry) => entry, MAX_FILES),
        test_files_total: testFiles.length,
        files: page.side(files, (path) => path, MAX_FILES),
        files_total: files.length,
        ...mentionFields(page),
        ...loreFields(context, page, lore),
        cut: isCut ? { symbols_not_followed: unfollowed, files_not_searched: effort.unsearched.size } : undefined,
      }));
    }, args.snapshot);
  },
  text: impactText,
});
