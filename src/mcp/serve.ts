import { messageOf } from '../base/errors.js';
import { chooseClientRoots, chooseRoots, isRootFixed } from '../library/roots.js';
import { Session } from '../library/session.js';
import type { Settings } from '../tools/settings.js';
import { exitWithClient } from './lifetime.js';

/** Serves until the client goes. Where the root is known, the scan starts before the SDK and the tools are loaded. */
export async function serve(rootArguments: readonly string[], settings: Settings): Promise<void> {
  const { log } = settings;
  const fixed = isRootFixed(rootArguments);
  let rootProblems: readonly string[] = [];
  async function currentRoots(): Promise<string[]> {
    rootProblems = [];
    const listed = fixed ? [] : await server.clientRoots.list();
    if (listed.length === 0) return chooseRoots(rootArguments);
    const { roots, problems } = chooseClientRoots(listed);
    rootProblems = problems;
    return roots;
  }
  const session = new Session(settings, currentRoots, () => rootProblems);
  const scan = () => void session.rechooseRoots().catch((error) => log.warn({}, messageOf(error)));
  if (fixed) scan();
  const { StdioServer } = await import('./server.js');
  const server = new StdioServer(session, fixed ? undefined : scan);
  exitWithClient({ settled: () => server.settled(), close: () => session.close(), log });
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  await server.listen();
}
