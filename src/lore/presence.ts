import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE, LORE_FOLDER } from './model.js';
import { homeOf, isSparse } from './realms/home.js';

/** Cheap enough for every question about code, so that those who keep no lore never load the knowledge base. */
export const mayHaveLore = (dataDir: string, roots: readonly string[]): boolean =>
  existsSync(join(dataDir, DATABASE_FILE)) ||
  roots.map(homeOf).some(({ top, gitDir }) => existsSync(join(top, LORE_FOLDER)) || isSparse(gitDir));
