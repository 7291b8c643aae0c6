// What is derived from a view, a file or a workspace is kept on that object, and so ends with it.

/** Holds one value for each function that `cached` has made. */
export class Cache {
  readonly entries = new Map<object, object>();
}

/**
 * Makes a function whose result is computed once for each owner. If `compute` throws, nothing is kept.
 *
 *     const importGraphsOf = cached((view: View) => new Map<Language, ImportGraph>());
 */
export function cached<Owner extends { readonly cache: Cache }, T>(compute: (owner: Owner) => T): (owner: Owner) => T {
  // A class of its own lets `instanceof` give an entry its type back.
  class Entry {
    constructor(readonly value: T) {}
  }
  return (owner) => {
    const known = owner.cache.entries.get(Entry);
    if (known instanceof Entry) return known.value;
    const value = compute(owner);
    owner.cache.entries.set(Entry, new Entry(value));
    return value;
  };
}
