// Puts a front door's long-lived parts together: the workspace, those of linked worktrees, and the knowledge base.
// It does not import the tools, so a scan can start before they load.
import { LANGUAGE_TABLE } from '../languages/index.js';
import type { KnowledgeBase } from '../lore/knowledge-base.js';
import type { Services } from '../tools/services.js';
import type { Settings } from '../tools/settings.js';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace-api.js';
import { openWorkspace } from '../workspace/workspace.js';
import { WorktreeWorkspaces } from './worktree-workspaces.js';

/** Gives absolute folders, or throws a `Refusal` that says how to set the root. */
export type ChooseRoots = () => readonly string[] | Promise<readonly string[]>;

/** What a workspace needs from the layers above it. */
const UPPER_LAYERS: Pick<WorkspaceOptions, 'languageTable' | 'openPackageFinder'> = {
  languageTable: LANGUAGE_TABLE,
  openPackageFinder: async (workspace, manifests) =>
    new (await import('../reference/imported-packages.js')).ImportedPackages(workspace, manifests),
};

/** Owns what outlives a call. Every front door has one. */
export class Session implements Services {
  private opening: Promise<Workspace> | undefined;
  private open: { roots: string; workspace: Workspace } | undefined;
  private knowledgeBase: Promise<KnowledgeBase> | undefined;
  private readonly worktrees = new WorktreeWorkspaces();
  private closed = false;

  constructor(
    readonly settings: Settings,
    private readonly chooseRoots: ChooseRoots,
    readonly rootProblems: Services['rootProblems'] = () => [],
  ) {}

  workspace(): Promise<Workspace> {
    return this.opening ?? this.rechooseRoots();
  }

  async roots(): Promise<readonly string[]> {
    return this.opening ? (await this.opening).roots : this.chooseRoots();
  }

  inWorktree(roots: readonly string[]): Services {
    // The default snapshot was taken of the served roots, so it does not apply to a worktree.
    const settings = { ...this.settings, snapshot: undefined };
    return {
      settings,
      workspace: async () => {
        this.requireOpen();
        return this.worktrees.open({ ...settings, roots, ...UPPER_LAYERS });
      },
      roots: async () => roots,
      rootProblems: this.rootProblems,
      inWorktree: (others) => this.inWorktree(others),
      lore: () => this.lore(),
    };
  }

  async lore(): Promise<KnowledgeBase> {
    this.requireOpen();
    this.knowledgeBase ??= import('../lore/knowledge-base.js').then((lore) => new lore.KnowledgeBase(this.settings));
    return this.knowledgeBase;
  }

  /** Keeps the open workspace if the roots turn out the same. Calls made from now on wait for the outcome. */
  rechooseRoots(): Promise<Workspace> {
    const opening = this.openAfter(this.opening);
    this.opening = opening;
    // A root that is missing now may be there by the next call.
    opening.catch(() => {
      if (this.opening === opening) this.opening = undefined;
    });
    return opening;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worktrees.closeAll();
    const base = this.knowledgeBase?.catch(() => undefined);
    await Promise.all([this.open?.workspace.close(), base?.then((open) => open?.close())]);
  }

  private requireOpen(): void {
    if (this.closed) throw new Error('LoreGrep has been closed.');
  }

  private async openAfter(previous: Promise<unknown> | undefined): Promise<Workspace> {
    if (previous) await Promise.allSettled([previous]);
    const roots = await this.chooseRoots();
    this.requireOpen();
    const old = this.open;
    // With no watcher, a worktree sees edits only when it is opened again.
    if (old) void this.worktrees.closeAll();
    if (old?.roots === roots.join('\0')) return old.workspace;
    const workspace = openWorkspace({ ...this.settings, roots, ...UPPER_LAYERS });
    this.open = { roots: roots.join('\0'), workspace };
    this.settings.log.info({ roots }, 'scanning');
    await old?.workspace.close();
    return workspace;
  }
}
