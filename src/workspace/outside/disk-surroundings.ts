import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { attempt } from '../../base/errors.js';
import { memoised } from '../../base/memo.js';
import { ChangeProbes, textOf } from '../disk/read.js';
import type { Root } from '../disk/roots.js';
import type { LanguageTable } from '../language.js';
import { gatherSurroundings, type CheckoutReader } from './gather-surroundings.js';
import { placeRoots, type Placement } from './placement.js';
import type { Surroundings } from './surroundings.js';

/** The roots' surroundings as they are on the disk. While nothing changes, it costs a `stat` for each thing read. */
export class DiskSurroundings {
  private last: { placements: Placement[]; inside: ReadonlyMap<string, string> } | undefined;
  private surroundings: Surroundings | undefined;
  private probes = new ChangeProbes();

  constructor(
    private readonly roots: readonly Root[],
    private readonly languageTable: LanguageTable,
  ) {}

  /** The same object until something in it changes. `inside` has the manifests of the roots. */
  current(inside: ReadonlyMap<string, string>): Surroundings | undefined {
    const placements = placeRoots(this.roots);
    const isSameRequest = this.last?.inside === inside && isDeepStrictEqual(this.last.placements, placements);
    if (isSameRequest && !this.probes.haveChanged()) return this.surroundings;
    this.last = { placements, inside };
    this.probes = new ChangeProbes();
    const gathered = gatherSurroundings(this.languageTable, placements, inside, ({ top }) => this.readerOf(top));
    if (!isDeepStrictEqual(gathered, this.surroundings)) this.surroundings = gathered;
    return this.surroundings;
  }

  private readerOf(top: string): CheckoutReader {
    const probed = (path: string) => {
      const absolute = join(top, path);
      this.probes.add(absolute);
      return absolute;
    };
    const list = memoised((folder) => {
      const dirents = attempt(() => readdirSync(probed(folder), { withFileTypes: true })) ?? [];
      return {
        files: dirents.filter((dirent) => dirent.isFile()).map(({ name }) => name),
        folders: dirents.filter((dirent) => dirent.isDirectory()).map(({ name }) => name),
      };
    });
    return { list, text: (path) => textOf(probed(path)) };
  }
}
