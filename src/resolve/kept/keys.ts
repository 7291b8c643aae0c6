// The keys of all that resolving can read. Two things may share a key, which only has a result made again needlessly.
import { nameKey } from '../../facts/names.js';

function combine(first: number, second: number): number {
  const hash = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second;
  return Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
}

export const keyOfText = (text: string): number => nameKey(text) | 0;

/** What cannot be told apart any further. Every edit changes `Anything`. */
export const ViewKey = { Anything: 1, Paths: 2, Manifests: 3, Texts: 4 } as const;

/** Which source files lie directly in a folder. */
export const keyOfFolder = (folder: string): number => combine(keyOfText(folder), 1);

/** Which files use a name in a role, in one folder or anywhere. `nameAndRole` is as in a file's name table. */
export const keyOfUsers = (nameAndRole: number, folder = '/'): number => combine(keyOfFolder(folder), nameAndRole | 0);

/** The parts of one file. A key of declarations covers all that they and the scopes around them say, but no position. */
export class FileKeys {
  readonly existence: number;
  /** Every edit of the file changes it. */
  readonly text: number;
  /** Its flags and its package's name. */
  readonly header: number;
  readonly declarations: number;
  readonly imports: number;
  readonly exports: number;

  constructor(path: string) {
    const key = keyOfText(path);
    this.existence = combine(key, 2);
    this.text = combine(key, 3);
    this.header = combine(key, 4);
    this.declarations = combine(key, 5);
    this.imports = combine(key, 6);
    this.exports = combine(key, 7);
  }

  named(name: string): number {
    return combine(this.declarations, keyOfText(name));
  }

  /** A scope goes by its name, and the file's own by undefined. */
  childrenOf(scope: string | undefined): number {
    return combine(this.header, scope === undefined ? 1 : keyOfText(scope));
  }

  /** Whether it uses a name in a role. */
  uses(nameAndRole: number): number {
    return combine(this.existence, nameAndRole | 0);
  }

  importsAs(local: string): number {
    return combine(this.imports, keyOfText(local));
  }
}
