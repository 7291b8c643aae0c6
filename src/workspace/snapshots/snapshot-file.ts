// A snapshot is one file: a line of JSON that says what it is, a compressed index, and each source file compressed.
// It shares nothing with the others, so removing one is deleting a file.
import { closeSync, fsyncSync, openSync, readSync, writeFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { contentHash } from '../content-hash.js';
import type { Surroundings } from '../outside/surroundings.js';
import type { ViewContents } from '../workspace-api.js';

const SNAPSHOT_FORMAT = 1;
const MAX_HEADER_BYTES = 1024;
/** What a snapshot holds that does not list its dialects. */
const FIRST_DIALECTS = ['ts', 'tsx', 'js', 'python', 'rust', 'go', 'java', 'csharp'];

const versioned = z.object({ loregrep_snapshot: z.int() });
const headerSchema = versioned.extend({
  id: z.string(),
  created_at: z.string(),
  files: z.int(),
  index_bytes: z.int().min(0),
});
const indexSchema = z.object({
  root_name: z.string(),
  dialects: z.array(z.string()).default(FIRST_DIALECTS),
  manifests: z.array(z.tuple([z.string(), z.string()])),
  surroundings: z
    .object({
      topName: z.string(),
      places: z.array(z.object({ path: z.string(), place: z.string() })),
      manifests: z.array(z.tuple([z.string(), z.string()])),
      sources: z.array(z.string()),
    })
    .optional(),
  /** Path, content hash, and where the compressed bytes lie after the index. */
  files: z.array(z.tuple([z.string(), z.string(), z.int().min(0), z.int().min(0)])),
});

export type SnapshotHeader = z.infer<typeof headerSchema>;

/** Collects a snapshot's files. Equal files are stored once. */
export class SnapshotWriter {
  private readonly files: z.infer<typeof indexSchema>['files'] = [];
  private readonly places = new Map<string, [offset: number, length: number]>();
  private readonly chunks: Buffer[] = [];
  private size = 0;

  constructor(
    readonly id: string,
    private readonly rootName: string,
    private readonly manifests: ReadonlyMap<string, string>,
    private readonly surroundings: Surroundings | undefined,
    private readonly dialects: readonly string[],
  ) {}

  add(path: string, hash: string, bytes: Uint8Array): void {
    let place = this.places.get(hash);
    if (!place) {
      // The copy frees zlib's larger buffer.
      const chunk = Buffer.from(deflateSync(bytes, { level: 3 }));
      this.places.set(hash, (place = [this.size, chunk.length]));
      this.chunks.push(chunk);
      this.size += chunk.length;
    }
    this.files.push([path, hash, ...place]);
  }

  /** Returns once the bytes are on the disk. */
  writeTo(path: string, createdAt: Date): void {
    const { rootName, manifests, surroundings, dialects, files } = this;
    const index = deflateSync(
      JSON.stringify({ root_name: rootName, manifests: [...manifests], surroundings, dialects, files }),
    );
    const header: SnapshotHeader = {
      loregrep_snapshot: SNAPSHOT_FORMAT,
      id: this.id,
      created_at: createdAt.toISOString(),
      files: this.files.length,
      index_bytes: index.length,
    };
    const descriptor = openSync(path, 'wx', 0o600);
    try {
      for (const part of [`${JSON.stringify(header)}\n`, index, ...this.chunks]) writeFileSync(descriptor, part);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

/** Throws a `Refusal` for a file that is damaged or of a newer format. */
export function readHeader(path: string): SnapshotHeader & { indexAt: number } {
  const start = readPart(path, 0, MAX_HEADER_BYTES);
  const indexAt = start.indexOf(10) + 1;
  const json: unknown = attempt(() => JSON.parse(start.toString('utf8', 0, indexAt)));
  const format = versioned.safeParse(json).data?.loregrep_snapshot ?? SNAPSHOT_FORMAT;
  if (format > SNAPSHOT_FORMAT)
    throw new Refusal(`${path} has snapshot format ${format}. Upgrade LoreGrep to read it.`);
  const header = headerSchema.safeParse(json).data;
  if (!header) throw damaged(path);
  return { ...header, indexAt };
}

export function readSnapshot(path: string): ViewContents {
  const { indexAt, index_bytes } = readHeader(path);
  const json: unknown = attempt(() => JSON.parse(inflateSync(readPart(path, indexAt, index_bytes)).toString()));
  const index = indexSchema.safeParse(json).data;
  if (!index) throw damaged(path);
  const entries = new Map(index.files.map(([file, ...rest]) => [file, rest]));
  return {
    rootName: index.root_name,
    manifests: new Map(index.manifests),
    surroundings: index.surroundings,
    keptDialects: index.dialects,
    files: index.files.map(([file, hash]) => ({ path: file, hash })),
    read(file) {
      const [hash, offset = 0, length = 0] = entries.get(file) ?? [];
      const bytes = inflateSync(readPart(path, indexAt + index_bytes + offset, length));
      if (contentHash(bytes) !== hash) throw damaged(path);
      return bytes;
    },
  };
}

const damaged = (path: string) => new Refusal(`The snapshot ${path} is damaged. Delete it, or use another.`);

function readPart(path: string, position: number, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}
