// The names whose sites are worth resolving. One that only its own folder can use is wanted only there.
import { folderOf } from '../../base/paths.js';
import { FileFacts } from '../../facts/file-facts.js';
import { Role } from '../../facts/names.js';
import type { SourceFile } from '../../workspace/view.js';

/** With more new names than this, going through a file's own names is quicker. */
const MAX_LOOKED_UP = 200;

/** It only grows, so links that cover the first so many names need only those that came after them. */
export class WantedNames {
  /** By folder, or by undefined for everywhere: the place of each name in `names`. */
  private readonly places = new Map<string | undefined, Map<string, number>>();
  private readonly names: string[] = [];

  get size(): number {
    return this.names.length;
  }

  add(name: string, folder?: string): void {
    let places = this.places.get(folder);
    if (!places) this.places.set(folder, (places = new Map<string, number>()));
    if (!places.has(name)) places.set(name, this.names.push(name) - 1);
  }

  /** Whether a name is wanted in a folder, and was not by the first `known`. */
  isNew(name: string, folder: string, known = 0): boolean {
    const [anywhere, here] = [this.places.get(undefined)?.get(name), this.places.get(folder)?.get(name)];
    return (anywhere ?? here) !== undefined && Math.min(anywhere ?? Infinity, here ?? Infinity) >= known;
  }

  /** False only if a file certainly has no new name. */
  mayHaveNew({ path, packed, dialect }: SourceFile, known: number): boolean {
    if (!packed || known === this.size) return false;
    if (this.size - known > MAX_LOOKED_UP || dialect.rules?.foreignNamesBehind) return true;
    const isUsed = (name: string) => new FileFacts(packed).mayUse(name, Role.Mentions);
    return this.names.slice(known).some((name) => this.isNew(name, folderOf(path), known) && isUsed(name));
  }
}
