// The keys of the name table, which say whether a file uses a name without decoding it.
/** How a file uses a name. A file's name table holds one key per name: its hash, with these in the low bits. */
export const Role = {
  /** In any way: a site, a declaration, an import or an export. Every name in the table has this role. */
  Mentions: 0,
  Declares: 1,
  /** As a supertype, as the type or trait of an `impl`, or as the owner of a member declared outside it. */
  Extends: 2,
  /** As a name that it imports, exports or re-exports, or as a segment of an imported module's path. */
  Imports: 4,
} as const;

export type NameRole = (typeof Role)[keyof typeof Role];

export const ROLE_MASK = 7;

/** Declared by any file with a project-wide import. It is also the keyword that such a file must contain. */
export const GLOBAL_IMPORT_MARK = 'global';

/** The name's key without roles. Different names may share one, so whatever it finds is only a candidate. */
export function nameKey(name: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) & ~ROLE_MASK) >>> 0;
}
