import { gitBytes } from '../git.js';

/** The paths in git's index, kept as git prints them: sorted by their bytes, each ended by a NUL. */
export class TrackedFiles {
  constructor(private readonly listing: Buffer = Buffer.alloc(0)) {}

  /** Those in and below a folder, relative to the top. Rejects with a `GitFailure`. */
  static async read(folder: string): Promise<TrackedFiles> {
    // `--ignored` would print less, but it fails in a sparse partial clone that lacks a `.gitignore`.
    return new TrackedFiles(await gitBytes(folder, ['ls-files', '-z', '--full-name', '--cached']));
  }

  /** A folder ends in `/`, and is tracked if it is a submodule or holds a tracked file. */
  has(path: string): boolean {
    return (path.endsWith('/') && this.hasPrefix(path)) || this.hasPrefix(`${path.replace(/\/$/, '')}\0`);
  }

  private hasPrefix(text: string): boolean {
    const { listing } = this;
    const prefix = Buffer.from(text);
    for (let low = 0, high = listing.length; low < high;) {
      const middle = (low + high) >>> 1;
      const start = middle === 0 ? 0 : listing.lastIndexOf(0, middle - 1) + 1;
      const order = prefix.compare(listing.subarray(start, start + prefix.length));
      if (order === 0) return true;
      if (order < 0) high = start;
      else low = listing.indexOf(0, middle) + 1;
    }
    return false;
  }
}
