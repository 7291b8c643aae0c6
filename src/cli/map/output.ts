// Puts the page on the disk. It replaces nothing but an earlier map or an empty file.
import { constants, lstatSync, statSync, writeFileSync } from 'node:fs';
import { access, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { replaceFile } from '../../workspace/disk/replace-file.js';
import { realPathOf } from '../../workspace/disk/roots.js';
import { startsLikeMap } from './html.js';

const HEAD_BYTES = 1024;

/** Refuses an output that holds anything of the user's. */
export async function checkOutput(output: string): Promise<void> {
  const obstacle = await obstacleAt(output).catch(messageOf);
  if (obstacle) throw refusal(output, obstacle);
}

/** An earlier map stays whole until the new one is. */
export async function writeOutput(output: string, html: string): Promise<void> {
  // A file may have been saved there during the scan.
  await checkOutput(output);
  const path = realPathOf(output) ?? output;
  try {
    await mkdir(dirname(path), { recursive: true });
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    replaceFile(path, (draft) => writeFileSync(draft, html, { flush: true, mode }));
  } catch (error) {
    throw refusal(output, messageOf(error));
  }
}

const refusal = (output: string, cause: string) =>
  new Refusal(`The map cannot be written to "${output}": ${cause}. Give another path as --output.`);

async function obstacleAt(path: string): Promise<string | undefined> {
  if (!lstatSync(path, { throwIfNoEntry: false })) return obstacleAbove(path);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return 'it is a link to a missing file';
  if (!stats.isFile()) return stats.isDirectory() ? 'it is a folder' : 'it is not a regular file';
  if (stats.size > 0 && !startsLikeMap(await headOf(path))) return 'that file exists and is not a LoreGrep map';
  await access(path, constants.W_OK);
  return undefined;
}

/** Looks at the nearest thing that exists on the way to a new file. */
async function obstacleAbove(path: string): Promise<string | undefined> {
  const folder = dirname(path);
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return folder === path ? `"${folder}" does not exist` : obstacleAbove(folder);
  if (!stats.isDirectory()) return `"${folder}" is not a folder`;
  await access(folder, constants.W_OK);
  return undefined;
}

async function headOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ length: HEAD_BYTES });
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await file.close();
  }
}
