import { pause } from '../base/slices.js';
import { Pending, type InTime, type SourceFile, type TextFile, type View } from './view.js';

/**
 * Does work that is kept on each file, for as many as time allows. It does the parsed ones before it throws `Pending`
 * for the rest, so that a call which runs out of time during the scan has something to answer from.
 */
export async function prepareFiles<File extends SourceFile | TextFile>(
  { hasStandIns }: View,
  files: readonly File[],
  isDone: (file: File) => boolean,
  prepare: (file: File) => void,
  inTime: InTime,
): Promise<void> {
  const isUnparsed = (file: File) => 'packed' in file && !file.packed;
  const waiting = files.filter((file) => !isDone(file));
  if (waiting.length === 0 || hasStandIns) return;
  const hasEnded = await inTime(async (work) => {
    const progress = (work.progress = { files_done: files.length - waiting.length, files_total: files.length });
    for (const file of waiting) {
      if (isUnparsed(file)) continue;
      if (!isDone(file)) prepare(file);
      progress.files_done++;
      await pause(work.signal);
    }
    return true;
  });
  const left = hasEnded ? waiting.filter((file) => !isDone(file)) : [];
  if (left.length > 0) throw new Pending(left.map(({ path }) => path));
}
