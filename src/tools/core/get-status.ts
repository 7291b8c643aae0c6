import { z } from 'zod';
import { nameIndexBytes } from '../../graph/names/name-index.js';
import { snapshotsOf } from '../../workspace/snapshots/snapshots.js';
import { EXTRACTOR_VERSION, VERSION } from '../../workspace/versions.js';
import { pageArguments, paged } from '../paging.js';
import { snapshotText } from '../snapshot-text.js';
import { tally } from '../statistics.js';
import { lines, moreText, pairsText, plural, section } from '../text.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 20;

export const getStatus = defineTool({
  name: 'get_status',
  title: 'Get index status',
  description: 'Say what is indexed: the roots, the state of the scan, and which files were skipped and why.',
  useFor: 'why something seems to be missing',
  toolset: 'core',
  input: z.strictObject({
    wait: z.boolean().default(false).describe('Wait for the scan to end'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const workspace = await context.services.workspace();
    const status = await workspace.status({ wait: args.wait, signal: context.signal, onProgress: context.onProgress });
    for (const problem of status.gitProblems) context.warn(problem);
    const indexBytes = status.indexBytes + (status.view ? nameIndexBytes(status.view) : 0);
    const { dataDir, snapshot } = context.services.settings;
    const snapshots = await snapshotsOf(workspace, dataDir).list();
    const skippedByReason = tally(status.skipped.map(({ reason }) => reason));
    return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
      state: status.state,
      roots: workspace.roots,
      files: status.files_total,
      files_done: status.files_done,
      files_parsed: status.parsed,
      files_cached: status.cached,
      watcher: status.watcher,
      timings: Object.fromEntries(Object.entries(status.timings).map(([step, ms]) => [step, Math.round(ms)])),
      memory: { index_bytes: indexBytes, rss_bytes: process.memoryUsage.rss() },
      snapshots,
      default_snapshot: snapshot,
      versions: { loregrep: VERSION, extractor: EXTRACTOR_VERSION, node: process.versions.node },
      skipped_by_reason: skippedByReason,
      skipped: page.list(status.skipped, (entry) => entry),
    }));
  },
  text: (answer) =>
    lines(
      `${answer.state}: ${answer.files_done} of ${plural(answer.files, 'file')}`,
      // As in the JSON form, so that what starts a host's entry can read the roots whatever its `--format`.
      `"roots":${JSON.stringify(answer.roots)}`,
      `parsed ${answer.files_parsed}, from the cache ${answer.files_cached}`,
      `watcher: ${answer.watcher.mode}${answer.watcher.reason ? ` (${answer.watcher.reason})` : ''}`,
      `timings (ms): ${pairsText(answer.timings)}`,
      `memory: index ${megabytes(answer.memory.index_bytes)}, process ${megabytes(answer.memory.rss_bytes)}`,
      `versions: ${pairsText(answer.versions)}`,
      section('snapshots', answer.snapshots.map(snapshotText)),
      answer.default_snapshot && `Tools read snapshot ${answer.default_snapshot} by default.`,
      section(
        `skipped (${pairsText(answer.skipped_by_reason)})`,
        answer.skipped.map(({ file_path, reason, detail }) => `${file_path}: ${reason}${detail ? ` (${detail})` : ''}`),
      ),
      moreText(answer),
    ),
});

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
