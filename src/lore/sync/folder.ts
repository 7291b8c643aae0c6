import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { contentHash } from '../../workspace/content-hash.js';
import { LORE_FOLDER } from '../../workspace/data-folder.js';
import { matches, readFile, statsOf, type Stamp } from '../../workspace/disk/read.js';
import { replaceFile } from '../../workspace/disk/replace-file.js';
import { isLoreFileName } from './file-format.js';
import { LoreFiles, parseLoreFile, type LoreFile } from './files.js';
import { HiddenFiles } from './sparse.js';

const MAX_FILE_BYTES = 64 << 20;

interface Reading {
  file: LoreFile;
  stamp?: Stamp | undefined;
  hash?: string | undefined;
}

/** The `.lore` folder at the top of a checkout. It parses a file again only when that has changed. */
export class LoreFolder {
  readonly path: string;
  readonly hidden: HiddenFiles;
  private readings = new Map<string, Reading>();
  private last = new LoreFiles([]);

  constructor(top: string) {
    this.path = join(top, LORE_FOLDER);
    this.hidden = new HiddenFiles(top);
  }

  /** With the files that a sparse checkout hides, as of `hidden.refresh`. The same object while nothing changes. */
  read(): LoreFiles {
    const { names, fault = this.hidden.fault } = this.list();
    this.readings = new Map(names.map((name) => [name, this.readFile(name)]));
    const files = [
      ...Array.from(this.readings.values(), ({ file }) => file),
      ...this.hidden.files.filter(({ name }) => !this.readings.has(name)),
    ];
    const { all, folderFault } = this.last;
    if (fault !== folderFault || files.length !== all.length || files.some((file, i) => file !== all[i]))
      this.last = new LoreFiles(files, fault);
    return this.last;
  }

  /** A text of `undefined` removes the file. */
  write(texts: ReadonlyMap<string, string | undefined>): void {
    try {
      for (const [name, text] of texts) {
        if (text === undefined) rmSync(join(this.path, name), { force: true });
        else this.replace(name, text);
      }
    } catch (error) {
      throw new Refusal(`Cannot write ${this.path}: ${messageOf(error)}. No lore is lost; sync again.`);
    }
  }

  private list(): { names: string[]; fault?: string } {
    const stats = statsOf(this.path);
    if (!stats) return { names: [] };
    if (!stats.isDirectory()) return { names: [], fault: 'it is a file or a link, not a folder; move it away' };
    try {
      return { names: readdirSync(this.path).filter(isLoreFileName).sort() };
    } catch (error) {
      return { names: [], fault: messageOf(error) };
    }
  }

  private readFile(name: string): Reading {
    const path = join(this.path, name);
    const known = this.readings.get(name);
    if (known && matches(known.stamp, statsOf(path))) return known;
    try {
      const { bytes, stamp } = readFile(path, MAX_FILE_BYTES);
      if (!bytes) throw new Refusal('it is too large, or not a regular file');
      const hash = contentHash(bytes);
      return { stamp, hash, file: hash === known?.hash ? known.file : parseLoreFile(name, bytes) };
    } catch (error) {
      return { file: { name, versions: [], fault: messageOf(error) } };
    }
  }

  private replace(name: string, text: string): void {
    mkdirSync(this.path, { recursive: true });
    replaceFile(join(this.path, name), (draft) => writeFileSync(draft, text, { flag: 'wx' }));
  }
}
