/**
 * Something that a framework finds by its name, its place or its base, and then runs. All that is given must hold.
 * A member lives as long as its type does.
 */
export interface Convention {
  /** Some file of the language must use one of these, as a name or as part of an imported module's path. */
  words?: readonly string[];
  path?: RegExp;
  /** A default export also goes by `default`. */
  name?: RegExp;
  /** A `member` belongs to a type, and so does a nested type. The others stand outside any. */
  is?: 'type' | 'function' | 'export' | 'member' | 'accessor' | 'attached';
  /** The name of a library's type from which it, or the type of a member, derives. */
  base?: RegExp;
}

/** Any of these names, each of which may be a regex. */
export const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);
