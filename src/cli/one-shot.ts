import type { Command } from 'commander';
import { NO_TIMEOUT_MS } from '../library/default-settings.js';
import { chooseRoots } from '../library/roots.js';
import type { Services } from '../tools/services.js';
import type { Settings } from '../tools/settings.js';

/** The folders that `--root` names. */
export const rootsOf = (command: Command): string[] => command.getOptionValue('root') ?? [];

/** Runs a command's work on a session that watches nothing and is closed afterwards. */
export async function withSession<T>(
  settings: Settings,
  roots: readonly string[],
  work: (services: Services) => Promise<T>,
): Promise<T> {
  const { Session } = await import('../library/session.js');
  const session = new Session({ ...settings, freshness: 'manual', isShortLived: true, timeoutMs: NO_TIMEOUT_MS }, () =>
    chooseRoots(roots),
  );
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
