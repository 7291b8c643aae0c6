// The settings that hold where the user has set nothing.
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Settings } from '../tools/settings.js';

/** Where no host is about to time out, a command or a program waits for its complete answer. */
export const NO_TIMEOUT_MS = 24 * 3600 * 1000;

const ignore = () => {};

export function defaultSettings(): Settings {
  const usual = envPaths('loregrep', { suffix: '' });
  return {
    toolsets: ['core', 'context', 'reference', 'lore'],
    format: undefined,
    maxOutput: 24_000,
    cacheTtlSeconds: 300,
    freshness: 'events',
    cacheDir: resolve(process.env.LOREGREP_CACHE_DIR || usual.cache),
    dataDir: resolve(process.env.LOREGREP_DATA_DIR || usual.data),
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  };
}
