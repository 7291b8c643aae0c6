// The files as first scanned, for a comparison with `start`. Where git does not have their text, a copy is kept in a
// temporary file that has no name, so that it takes no memory and ends with the process.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { attempt } from '../base/errors.js';
import { isInside } from '../base/paths.js';
import { contentHash } from './content-hash.js';
import { COARSE_TICK_MS, readFile, statsOf } from './disk/read.js';
import { readableText, type OlderFiles } from './older-files.js';
import { readBlobs } from './revisions/git-objects.js';
import type { View } from './view.js';
import type { Workspace, WorkspaceRepository } from './workspace-api.js';

const MAX_KEPT_BYTES = 256 << 20;
/** So many are copied before the first answer, and the rest once the scan is over. */
const KEPT_AT_ONCE = 300;
/** The rest are copied in short bursts, so that the first questions do not wait. */
const KEPT_IN_A_ROW = 25;
const REST_MS = 5;

export class FirstFiles implements OlderFiles {
  private readonly listedAt = Date.now();
  private readonly kept = new Map<string, { at: number; length: number }>();
  private readonly repositories: readonly WorkspaceRepository[];
  private waiting: string[] = [];
  private descriptor: number | undefined;
  private size = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly first: Pick<View, 'files' | 'texts'>,
    private readonly maxFileSize: number,
  ) {
    this.repositories = workspace.repositories().filter(hasCommits);
  }

  /** Starts the copy of the files that are in no repository with commits. `keepRest` finishes it. */
  keepSome(): void {
    const { files, texts = new Map<string, never>() } = this.first;
    if (this.repositories.some(({ path }) => path === '')) return;
    const others = [...texts.values()].filter(({ kind }) => kind !== 'secret').map(({ path }) => path);
    this.waiting = [...files.keys(), ...others].filter((path) => !this.repositoryOf(path)).reverse();
    const path = join(tmpdir(), `loregrep-${randomUUID()}`);
    this.descriptor = attempt(() => openSync(path, 'wx+', 0o600));
    attempt(() => rmSync(path, { force: true }));
    for (let count = 0; count < KEPT_AT_ONCE; count++) this.keepNext();
  }

  async keepRest(): Promise<void> {
    for (let count = 1; this.keepNext(); count++)
      if (count % KEPT_IN_A_ROW === 0) await setTimeout(REST_MS, undefined, { ref: false });
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  async differingTexts(view: View): Promise<string[]> {
    const paths = new Set([...(this.first.texts?.keys() ?? []), ...(view.texts?.keys() ?? [])]);
    return [...paths].filter((path) => {
      if (!this.first.texts?.has(path) || !view.texts?.has(path)) return true;
      const changedAt = statsOf(this.workspace.absolutePathOf(path))?.ctimeMs ?? Infinity;
      if (changedAt < this.listedAt - COARSE_TICK_MS) return false;
      const before = this.keptBytes(path);
      return before ? !this.readNow(path)?.bytes?.equals(before) : changedAt > this.listedAt + 1;
    });
  }

  async textsOf(paths: readonly string[]): Promise<Map<string, string>> {
    const { files, texts } = this.first;
    const blobs = new Map<string, Buffer>();
    for (const repository of this.repositories) {
      const hashes = paths.flatMap((path) => (this.repositoryOf(path) === repository && files.get(path)?.hash) || []);
      const found = await readBlobs(repository.absolute, hashes).catch(() => []);
      for (const [hash, bytes] of found) blobs.set(hash, bytes);
    }
    return new Map(
      paths.flatMap((path): [string, string][] => {
        if (!files.has(path) && !texts?.has(path)) return [[path, '']];
        const text = readableText(path, this.keptBytes(path) ?? blobs.get(files.get(path)?.hash ?? ''));
        return text === undefined ? [] : [[path, text]];
      }),
    );
  }

  /** False once there is nothing more to do. */
  private keepNext(): boolean {
    const { descriptor, size } = this;
    const path = this.waiting.pop();
    if (path === undefined || descriptor === undefined || size > MAX_KEPT_BYTES) return false;
    const { bytes, stats } = this.readNow(path) ?? {};
    if (!bytes || !stats) return true;
    const hash = this.first.files.get(path)?.hash;
    const isFirst = stats.ctimeMs <= this.listedAt + 1 || hash === contentHash(bytes);
    const isKept = isFirst && (hash !== undefined || readableText(path, bytes) !== undefined);
    if (!isKept || attempt(() => writeSync(descriptor, bytes, 0, bytes.length, size)) !== bytes.length) return true;
    this.kept.set(path, { at: size, length: bytes.length });
    this.size += bytes.length;
    return true;
  }

  private keptBytes(path: string): Buffer | undefined {
    const place = this.kept.get(path);
    if (!place || this.descriptor === undefined) return undefined;
    const bytes = Buffer.alloc(place.length);
    readSync(this.descriptor, bytes, 0, place.length, place.at);
    return bytes;
  }

  private readNow(path: string) {
    return attempt(() => readFile(this.workspace.absolutePathOf(path), this.maxFileSize));
  }

  private repositoryOf(path: string): WorkspaceRepository | undefined {
    return this.repositories.findLast((repository) => isInside(path, repository.path));
  }
}

/** Git starts its log with the first commit or checkout. A wrong no costs only a copy. */
const hasCommits = ({ checkout, isIgnored }: WorkspaceRepository) =>
  !isIgnored && statsOf(join(checkout.gitDir, 'logs', 'HEAD')) !== undefined;
