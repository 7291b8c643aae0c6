// The ways in which editors, shells and hosts spell a path.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '../../base/errors.js';

/** `/c:/a` and `/c%3A/a` are the paths of editors' URIs. `/c/a` is Git Bash's, `/cygdrive/c/a` Cygwin's and `/mnt/c/a` WSL's. */
const DRIVE = /^\/(?:cygdrive\/|mnt\/)?([a-z])(:|%3A)?(?=\/|$)/i;

/** The path as this system spells it. What is not known to mean another is given back as it is. */
export function nativePathOf(given: string): string {
  // Not every client escapes a folder's name, as in `C#` or `100%`.
  const escaped = () => given.replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent);
  if (/^file:/i.test(given)) return attempt(() => fileURLToPath(escaped())) ?? given;
  const [start, drive, colon] = (process.platform === 'win32' && DRIVE.exec(given)) || [];
  if (start === undefined) return given;
  const path = colon?.startsWith('%') ? (attempt(() => decodeURIComponent(escaped())) ?? given) : given;
  return `${drive}:${path.replace(DRIVE, '') || '/'}`;
}

/** For a folder that is named where no shell expands `~`, such as in a host's settings. */
export const folderPathOf = (given: string): string => nativePathOf(given).replace(/^~(?=$|[\\/])/, () => homedir());

/** Whether the disk takes a folder's name in other letter case, as it usually does on Windows and macOS. */
export function ignoresCase(folder: string): boolean {
  const name = basename(folder);
  const other = name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase();
  if (other === name) return dirname(folder) === folder ? process.platform === 'win32' : ignoresCase(dirname(folder));
  const [own, twin] = [name, other].map((each) =>
    attempt(() => statSync(join(dirname(folder), each), { bigint: true })),
  );
  return twin !== undefined && twin.ino === own?.ino && twin.dev === own.dev;
}
