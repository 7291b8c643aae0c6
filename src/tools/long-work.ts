// Work on a whole workspace, which goes on when its call has had to answer.
import { cached } from '../base/cache.js';
import type { AskOptions, Answered, LongWork, Progress } from '../workspace/view.js';
import { waitFor } from '../workspace/views/driver.js';
import type { Workspace } from '../workspace/workspace-api.js';

/** However late it starts, work gets this long. */
const MIN_WORK_MS = 250;

/** By tool: the work that no call waits for any more. */
const leftRunningIn = cached<Workspace, Map<string, AbortController>>(() => new Map());

/** Waits for work until the deadline. The tool's next work stops it, and so do a cancelled call and a closed workspace. */
export async function runLongWork<T>(
  workspace: Workspace,
  tool: string,
  start: (work: LongWork) => Promise<T>,
  options: AskOptions & { deadline: number },
): Promise<Answered<T | undefined>> {
  workspace.closing.throwIfAborted();
  const leftRunning = leftRunningIn(workspace);
  leftRunning.get(tool)?.abort();
  const stopper = new AbortController();
  const stop = () => stopper.abort(workspace.closing.reason);
  workspace.closing.addEventListener('abort', stop);
  const work: LongWork = { signal: stopper.signal };
  const running = start(work)
    .then((value) => ({ value }))
    .finally(() => workspace.closing.removeEventListener('abort', stop));
  const progress = (): Progress => work.progress ?? { files_done: 0, files_total: 0 };
  try {
    const deadline = Math.max(options.deadline, performance.now() + MIN_WORK_MS);
    const done = await waitFor(running, deadline, { progress }, options);
    if (done) return done;
    leftRunning.get(tool)?.abort();
    leftRunning.set(tool, stopper);
    return { value: undefined, incomplete: progress() };
  } catch (error) {
    stopper.abort();
    throw error;
  }
}
