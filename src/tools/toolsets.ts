export const TOOLSETS = ['core', 'context', 'review', 'edit', 'reference', 'lore', 'lore-admin'] as const;
export type Toolset = (typeof TOOLSETS)[number];

/** What `all` stands for. `edit` changes code, so it has to be named. */
export const ALL_TOOLSETS: readonly Toolset[] = TOOLSETS.filter((name) => name !== 'edit');
