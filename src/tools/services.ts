import type { KnowledgeBase } from '../lore/knowledge-base.js';
import type { Workspace } from '../workspace/workspace-api.js';
import type { Settings } from './settings.js';

/** The long-lived things that tools share. `Session` provides them. */
export interface Services {
  readonly settings: Settings;
  /** Rejects with a `Refusal` while there is no usable root. */
  workspace(): Promise<Workspace>;
  /** The workspace's roots, without starting a scan. It rejects likewise. */
  roots(): Promise<readonly string[]>;
  /** It opens no database before that is needed. */
  lore(): Promise<KnowledgeBase>;
}
