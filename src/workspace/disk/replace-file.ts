import { randomUUID } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../../base/errors.js';

/** Only a process that is killed leaves a draft behind. */
export const DRAFT_SUFFIX = '.tmp';

export const draftBeside = (path: string): string => join(dirname(path), `.${randomUUID()}${DRAFT_SUFFIX}`);

export const isDraft = (name: string): boolean => name.endsWith(DRAFT_SUFFIX) && /^\.[\da-f-]{36}\.\w+$/.test(name);

/** `write` fills a draft beside the file. A reader or a crash meets the old file or the new one, and never a part. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = draftBeside(path);
  try {
    write(draft);
    renameSync(draft, path);
  } catch (error) {
    attempt(() => rmSync(draft, { force: true }));
    throw error;
  }
}
