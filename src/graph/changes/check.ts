// Answers "is my change complete?": what it breaks, which files it may have missed, and which tests to run.
import { isInside } from '../../base/paths.js';
import type { Resolver } from '../../resolve/index.js';
import type { CommitPaths, OlderFiles } from '../../workspace/older-files.js';
import type { ViewSource } from '../../workspace/view.js';
import type { CodeNode } from '../nodes.js';
import { breakageOf, type Broken } from './broken/broken.js';
import type { Disk } from '../excuses.js';
import type { Change } from './changes.js';
import { compare, type Comparison } from './comparison.js';
import { editsOf } from './edits.js';
import { Inquiry } from './files/clues.js';
import { openFilesOf, type OpenFiles } from './files/ranking.js';
import { testCommandsFor } from './test-commands.js';
import { testFilesAmong, testsNear } from './tests.js';

/** Where no test reaches the changed code, as for a template or a setting, those among the first files stand in. */
const FIRST_FILES = 10;

export interface CheckOptions {
  /** Only the changes in this file or folder count. What they break may lie anywhere. */
  area: string;
  history: Promise<CommitPaths[]> | undefined;
  signal: AbortSignal | undefined;
}

export interface Check extends OpenFiles {
  changedPaths: string[];
  changes: Change[];
  broken: Broken[];
  tests: CodeNode[];
  testCommands: string[];
  /** The changed files that were compared only as text, or not at all. */
  notCompared: string[];
  syntaxErrors: Comparison['syntaxErrors'];
  /** Whether the older version has the files that are not source. */
  hasTexts: boolean;
  /** How many were read. */
  commits: number;
}

export async function checkOf(
  { resolver, workspace }: { resolver: Resolver; workspace: Disk },
  older: { source: ViewSource; files: OlderFiles },
  options: CheckOptions,
): Promise<Check> {
  const { view } = resolver;
  const { area, signal } = options;
  const isInArea = (path: string | undefined) => path !== undefined && isInside(path, area);
  const concernsArea = (change: Change | undefined) =>
    isInArea(change?.symbol.path) || isInArea(change?.previous?.path);
  const comparison = await compare(older.source, resolver, options);
  const texts = await older.files.differingTexts(view);
  const allPaths = new Set([...comparison.paths, ...(texts ?? [])].sort());
  const changedPaths = [...allPaths].filter(isInArea);
  const changes = comparison.changes.filter(concernsArea);
  const breakage = await breakageOf(resolver, comparison, workspace, options);
  const isWanted = ({ file, change }: Broken) => isInArea(file.path) || concernsArea(change);
  const [broken, doubtful] = [breakage.broken.filter(isWanted), breakage.doubtful.filter(isWanted)];
  const lacks = breakage.lacks.filter(({ file }) => isInArea(file.path));
  const inquiry = new Inquiry(resolver, changes, await editsOf(view, older.files, changedPaths, signal), allPaths);
  const isChanged = changedPaths.length > 0;
  const openFiles = isChanged
    ? await openFilesOf(inquiry, { broken, doubtful, lacks }, options.history, signal)
    : { files: [], searched: 0, unsearched: 0, unfollowed: 0 };
  const reaching = await testsNear(resolver, changes, broken, signal);
  const tests = reaching.length
    ? reaching
    : testFilesAmong(
        resolver,
        openFiles.files.slice(0, FIRST_FILES).map(({ path }) => path),
      );
  return {
    ...openFiles,
    ...{ changedPaths, changes, broken, tests, testCommands: testCommandsFor(view, tests) },
    notCompared: [...comparison.illegible, ...(texts ?? [])].filter(isInArea).sort(),
    syntaxErrors: comparison.syntaxErrors.filter(({ path }) => isInArea(path)),
    hasTexts: texts !== undefined,
    commits: (isChanged && (await options.history)?.length) || 0,
  };
}
