import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import { Refusal } from '../../base/refusal.js';
import { originAt, originOfChanges } from '../../graph/context/impact-origin.js';
import { DIRECTIONS, testsAmong, walk, type Reached } from '../../graph/context/impact.js';
import { fileOf, idOf, isSymbol } from '../../graph/nodes.js';
import { Effort } from '../../graph/uses/edge-model.js';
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
const MAX_TESTS = 20;
const MAX_FILES = 20;

export const getImpact = defineTool({
  name: 'get_impact',
  title: 'Get the impact of a change',
  description:
    'Find what a change to a symbol or file may break (upstream) or what it depends on (downstream), by distance, with the tests to run.',
  useFor: 'what a change may break, and which tests to run',
  toolset: 'context',
  input: z.strictObject({
    ...symbolArguments,
    since: nameArgument.optional().describe('Git ref: start from what changed since'),
    direction: z.enum(DIRECTIONS).default('upstream'),
    max_hops: z.int().min(1).max(20).default(3),
    snapshot: snapshotArgument,
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const { direction, max_hops, since } = args;
    if (since && (args.symbol || args.line)) throw new Refusal('Pass either a symbol or since, not both.');
    const older = since ? await versionNamed(context, since) : undefined;
    return context.ask(async (code) => {
      const origin = older
        ? await originOfChanges(code.resolver, older.source, code.workspace, areaFor(code, args.file_path), context)
        : originAt(code.resolver, await nodeFor(code, args));
      const { starts } = origin;
      if (direction === 'upstream') await context.countFilesOutside(code, origin.names);
      const firstSteps = direction === 'upstream' ? origin.firstSteps : [];
      const effort = new Effort(MAX_SITES);
      const options = { direction, maxHops: max_hops, effort, firstSteps, signal: context.signal };
      const { reached, unfollowed } = await walk(code.resolver, starts, options);
      const nodes = reached.map(({ node }) => node);
      const tests = testsAmong([...starts.filter((node) => older || isSymbol(node)), ...nodes]);
      const files = [...new Set(nodes.map((node) => fileOf(node).path))];
      const entryOf = memoised((step: Reached) => affectedEntry(step, direction));
      const testFiles = tests.length > MAX_TESTS ? testFileEntries(tests) : undefined;
      const evidenceOf = new Map(reached.map(({ node, evidence }) => [node, evidence]));
      const isCut = unfollowed > 0 || effort.unsearched.size > 0;
      const startIds = origin.changed ?? starts.map(idOf);
      const lore = await loreAbout(context, code, [...startIds, ...nodes.map(idOf)], []);
      const mentionFields = await mentionFieldsFor(code, direction === 'upstream' ? origin.named : [], context);
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        symbol: origin.symbol,
        since,
        changed: origin.changed && page.side(origin.changed, (id) => id),
        changed_total: origin.changed?.length,
        direction,
        max_hops,
        affected: page.list(reached, entryOf),
        tests: page.side(tests, (node) => testEntry(node, evidenceOf.get(node)), MAX_TESTS),
        tests_total: tests.length,
        test_files: testFiles && page.side(testFiles, (entry) => entry, MAX_FILES),
        test_files_total: testFiles?.length,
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
