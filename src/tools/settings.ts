import type { EmbeddingsEndpoint } from '../lore/model.js';
import type { WorkspaceOptions } from '../workspace/workspace-api.js';
import type { Toolset } from './toolsets.js';

export type Format = 'json' | 'text';

/** Everything that a user can set, whichever door they came in by. */
export interface Settings extends Omit<WorkspaceOptions, 'roots' | 'languageTable'> {
  toolsets: readonly Toolset[];
  /** By default each toolset has its own. */
  format: Format | undefined;
  maxOutput: number;
  cacheTtlSeconds: number;
  dataDir: string;
  /** Used in place of the bundled embedding model. */
  embeddings?: EmbeddingsEndpoint | undefined;
  /** The snapshot that is read unless a call names another. */
  snapshot?: string | undefined;
}
