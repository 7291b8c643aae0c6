import { join } from 'node:path';
import { memoised } from '../../base/memo.js';
import { absolutePathIn, arrangeRoots, joinPath, pathWithin, type Root } from '../../workspace/disk/roots.js';
import { folderIn, isFolderId, joinId, splitId } from './symbol-ids.js';

/** Translates ids between a workspace and a realm, whose top may lie above the root or be one of several roots. */
export class RealmPaths {
  private readonly roots: readonly Root[];
  private readonly inWorkspace = memoised((path) => this.workspacePath(join(this.top, path)));

  constructor(
    roots: readonly string[],
    readonly top: string,
  ) {
    this.roots = arrangeRoots(roots);
  }

  /** Undefined for code outside the realm, and empty for its top. */
  toRealm(id: string): string | undefined {
    const { path, name } = splitId(id);
    const absolute = absolutePathIn(this.roots, path);
    const within = absolute && pathWithin(this.top, absolute);
    return within && joinId(within, name);
  }

  /** Whether a folder of the realm has a root inside it. */
  holdsRoot(folder: string): boolean {
    return this.roots.some(({ absolute }) => pathWithin(join(this.top, folder), absolute) !== undefined);
  }

  /** Undefined for code outside the roots, and empty for the only root. */
  toWorkspace(id: string): string | undefined {
    const { path, name } = splitId(id);
    const found = this.inWorkspace(path);
    return found && joinId(found, name);
  }

  /** The same for an id as an anchor stores it, where a folder's ends in `/`. */
  anchorToWorkspace(id: string): string | undefined {
    return this.toWorkspace(isFolderId(id) ? folderIn(id) : id);
  }

  private workspacePath(absolute: string): string | undefined {
    for (const root of this.roots) {
      const within = pathWithin(root.absolute, absolute);
      if (within !== undefined) return joinPath(root.path, within);
    }
    return undefined;
  }
}
