// The user's data holds notes and copies of source, so no other account may read it.
import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/errors.js';

/** At the top of a checkout: the one place outside the data folder where we keep anything. */
export const LORE_FOLDER = '.lore';

/** In the data folder: what `loregrep setup` keeps so that its entries go on working. */
export const PROGRAM_FOLDER = 'program';

const OWN_ENTRY = /^(lore\.db(-wal|-shm|-journal)?|snapshots|compiler|program)$/;
const OWNER_ONLY = 0o700;

/** Creates the data folder, or closes one that was made in another way. Call it before writing there. */
export function prepareDataFolder(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: OWNER_ONLY });
  const names = readdirSync(dataDir);
  const own = names.filter((name) => OWN_ENTRY.test(name));
  for (const name of own) keepToOwner(join(dataDir, name));
  // A folder that has other uses too, such as /tmp, is not ours to close.
  if (own.length === names.length) keepToOwner(dataDir);
}

/** Creates a folder inside the data folder. */
export function makePrivateFolder(dataDir: string, folder: string): void {
  prepareDataFolder(dataDir);
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
}

/** Some file systems have no modes, and a read-only one must still be read. */
function keepToOwner(path: string): void {
  attempt(() => {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & OWNER_ONLY);
  });
}
