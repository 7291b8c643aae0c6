import { readFileSync } from 'node:fs';
import { decode } from '../base/decode.js';
import { attempt } from '../base/errors.js';
import { statsOf } from './disk/read.js';
import type { SkippedFile, Workspace } from './workspace-api.js';

const MAX_BYTES = 32 << 20;
const CODE_REASONS = new Set<SkippedFile['reason']>([
  'minified',
  'too_large',
  'unsupported_language',
  'language_disabled',
  'parser_failed',
  'max_files',
]);

export interface SkippedTexts {
  /** Differs whenever one of the files does. */
  stamp: string;
  read: () => Iterable<string>;
}

/** The files that are code but were not parsed. Their text is for looking up names in, and is never shown. */
export async function skippedTexts(workspace: Workspace): Promise<SkippedTexts> {
  const { skipped } = await workspace.status();
  const files = skipped.flatMap(({ file_path, reason }) => {
    const path = CODE_REASONS.has(reason) ? workspace.absolutePathOf(file_path) : undefined;
    const stats = path === undefined ? undefined : statsOf(path);
    return path && stats?.isFile() && stats.size <= MAX_BYTES ? [{ path, size: stats.size, time: stats.ctimeMs }] : [];
  });
  return {
    stamp: JSON.stringify(files),
    *read() {
      for (const { path } of files) yield attempt(() => decode(readFileSync(path))) ?? '';
    },
  };
}
