// Reads Java packages from a zip or jar of source without unpacking it.
import { readFileSync } from 'node:fs';
import { unzipSync, type Unzipped } from 'fflate';
import { folderOf } from '../../base/paths.js';
import { contentHash } from '../../workspace/content-hash.js';
import { stampAt } from '../installed/disk.js';
import type { SourceModule } from '../installed/model.js';

const MAX_SOURCE_BYTES = 8 << 20;

export class SourceArchive {
  private held: WeakRef<Buffer> | undefined;

  constructor(private readonly path: string) {}

  /** `isWanted` is asked about every Java file. */
  unzip(isWanted: (path: string) => boolean): Unzipped {
    const bytes = this.held?.deref() ?? readFileSync(this.path);
    this.held = new WeakRef(bytes);
    return unzipSync(bytes, {
      filter: ({ name, originalSize }) => name.endsWith('.java') && originalSize <= MAX_SOURCE_BYTES && isWanted(name),
    });
  }

  /** Those that have Java files. */
  folders(): string[] {
    const folders = new Set<string>();
    // Turning down every file lists the archive without unpacking any.
    this.unzip((path) => {
      folders.add(folderOf(path));
      return false;
    });
    return [...folders];
  }

  packageIn(folder: string, name: string, onRequest: boolean): SourceModule {
    const load = async () => {
      const contents = this.unzip((path) => path.startsWith(folder) && folderOf(path) === folder);
      const files = Object.entries(contents).map(([path, bytes]) => ({ path, hash: contentHash(bytes) }));
      return { files, read: (path: string) => contents[path] ?? new Uint8Array() };
    };
    return { name, onRequest, entry: { kind: 'package' }, sources: { key: `${stampAt(this.path)} ${folder}`, load } };
  }
}
