// Keeps a few linked worktrees open beside the served checkout, for calls whose paths lie in one of them.
import { statsOf } from '../workspace/disk/read.js';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace-api.js';
import { openWorkspace } from '../workspace/workspace.js';

const MAX_OPEN = 4;

/** The workspaces share the fact cache, so a new one parses little. */
export class WorktreeWorkspaces {
  /** The most recently used first. */
  private workspaces: Workspace[] = [];

  open(options: WorkspaceOptions): Workspace {
    const wanted = options.roots.join('\0');
    const workspace = this.workspaces.find(({ roots }) => roots.join('\0') === wanted) ?? openWorkspace(options);
    const others = this.workspaces.filter((other) => other !== workspace);
    const kept = others.filter(({ roots }) => roots.every(statsOf)).slice(0, MAX_OPEN - 1);
    for (const other of others) if (!kept.includes(other)) void other.close();
    this.workspaces = [workspace, ...kept];
    return workspace;
  }

  async closeAll(): Promise<void> {
    await Promise.all(this.workspaces.splice(0).map((workspace) => workspace.close()));
  }
}
