import { join } from 'node:path';
import { LORE_FOLDER } from '../workspace/data-folder.js';
import { mayExist } from '../workspace/disk/read.js';
import { DATABASE_FILE } from './model.js';
import { homeOf, isSparse } from './realms/home.js';

/** Cheap enough for every question about code, so that those who keep no lore never load the knowledge base. */
export const mayHaveLore = (dataDir: string, roots: readonly string[]): boolean =>
  mayExist(join(dataDir, DATABASE_FILE)) ||
  roots.map(homeOf).some(({ top, gitDir }) => mayExist(join(top, LORE_FOLDER)) || isSparse(gitDir));
