// Keeps compilers' evidence in the data folder. Each record holds for one content of one file.
import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { makePrivateFolder } from '../data-folder.js';
import { replaceFile } from '../disk/replace-file.js';
import type { Definition, StoredFinding, UsesRecord } from './records.js';

const FORMAT = 1;

interface Version {
  readonly path: string;
  readonly hash: string;
}

/** Its parts are JSON texts, which are parsed only for the files that a question reaches. */
export interface Entry extends Version {
  uses?: string | undefined;
  findings?: string | undefined;
}

/** An immutable reading of the store. */
export class Compiled {
  private readonly uses = new Map<Entry, ReadonlyMap<number, readonly Definition[]>>();

  constructor(readonly entries: ReadonlyMap<string, Entry>) {}

  entryFor(file: Version | undefined): Entry | undefined {
    const entry = file && this.entries.get(file.path);
    return entry?.hash === file?.hash ? entry : undefined;
  }

  covers(file: Version | undefined): boolean {
    return this.entryFor(file)?.uses !== undefined;
  }

  /** By offset, where each name is defined. An empty list means: outside the index. */
  usesIn(file: Version | undefined): ReadonlyMap<number, readonly Definition[]> | undefined {
    const entry = this.entryFor(file);
    if (!entry?.uses) return undefined;
    const uses = this.uses.get(entry) ?? byOffset(JSON.parse(entry.uses));
    this.uses.set(entry, uses);
    return uses;
  }

  findingsIn(file: Version | undefined): readonly StoredFinding[] {
    return JSON.parse(this.entryFor(file)?.findings ?? '[]');
  }
}

function byOffset({ definitions, uses }: UsesRecord): Map<number, Definition[]> {
  const found = new Map<number, Definition[]>();
  for (let i = 0; i < uses.length; i += 2) {
    const [at = 0, definition] = [uses[i], definitions[uses[i + 1] ?? -1]];
    found.set(at, [...(found.get(at) ?? []), ...(definition ? [definition] : [])]);
  }
  return found;
}

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** One file for each set of roots: a line with the format and a checksum, and then the entries. */
export class CompilerStore {
  private readonly folder: string;
  private readonly path: string;
  private last: { stamp: string; compiled: Compiled | undefined } | undefined;

  constructor(
    private readonly dataDir: string,
    roots: readonly string[],
  ) {
    this.folder = join(dataDir, 'compiler');
    this.path = join(this.folder, `${digestOf(roots.join('\0')).slice(0, 16)}.v${FORMAT}.jsonl`);
  }

  /** The same object for as long as the stored file is the same. A damaged one counts as none. */
  current(): Compiled | undefined {
    const stats = attempt(() => statSync(this.path, { throwIfNoEntry: false }));
    if (!stats) return undefined;
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    if (this.last?.stamp !== stamp) this.last = { stamp, compiled: attempt(() => this.read()) };
    return this.last.compiled;
  }

  save(entries: readonly Entry[]): void {
    const body = JSON.stringify(entries);
    const head = JSON.stringify({ format: FORMAT, sha256: digestOf(body) });
    try {
      makePrivateFolder(this.dataDir, this.folder);
      replaceFile(this.path, (draft) => writeFileSync(draft, `${head}\n${body}`));
    } catch (error) {
      throw new Refusal(`Nothing was taken in, because ${this.folder} cannot be written: ${messageOf(error)}`);
    }
  }

  private read(): Compiled | undefined {
    const [head = '', body = ''] = readFileSync(this.path, 'utf8').split('\n');
    const { format, sha256 }: Record<string, unknown> = JSON.parse(head);
    if (format !== FORMAT || sha256 !== digestOf(body)) return undefined;
    const entries: Entry[] = JSON.parse(body);
    return new Compiled(new Map(entries.map((entry) => [entry.path, entry])));
  }
}
