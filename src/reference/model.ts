// The declarations that the reference lists and searches, in the same shapes for every language.
import type { Cache } from '../base/cache.js';
import type { Shape } from './shapes/terms.js';

/** One signature of a public declaration. It holds on to no facts and no source. */
export interface Entry {
  /** Shared by overloads, and by one declaration that several modules offer under one name. */
  id: string;
  name: string;
  /** The type or namespace that it is a member of, or ''. */
  container: string;
  kind: string;
  signature: string;
  doc: string;
  deprecated: boolean;
  shape?: Shape | undefined;
  /** How many more signatures it has than this one, where they are not listed. */
  overloads?: number | undefined;
}

export interface Listing {
  module: string;
  entries: readonly Entry[];
  /** For what is derived from its entries. */
  readonly cache: Cache;
}

/** The answer about a module, or about one name in it. */
export interface Description {
  module: string;
  entries: readonly Entry[];
  /** What the list lacks, and why. */
  gaps: readonly string[];
  /** Set instead of entries when the name is not there: the names that are. */
  offered?: readonly string[] | undefined;
}

export const qualifiedName = ({ container, name }: Pick<Entry, 'container' | 'name'>): string =>
  container ? `${container}.${name}` : name;
