// What is derived from a view, a file or a workspace is kept on that object, and so ends with it.
import type { ReadLog, Reads } from './read-log.js';

/** Holds one value for each function that `cached` has made. */
export class Cache {
  readonly entries = new Map<object, object>();

  /** With a log, whoever gets a value again is noted to have read what making it did. */
  constructor(readonly log?: ReadLog) {}
}

/**
 * Makes a function whose result is computed once for each owner. If `compute` throws, nothing is kept.
 *
 *     const importGraphsOf = cached((view: View) => new Map<Language, ImportGraph>());
 */
export function cached<Owner extends { readonly cache: Cache }, T>(compute: (owner: Owner) => T): (owner: Owner) => T {
  // A class of its own lets `instanceof` give an entry its type back.
  class Entry {
    constructor(
      readonly value: T,
      readonly reads: Reads,
    ) {}
  }
  return (owner) => {
    const { entries, log } = owner.cache;
    const known = entries.get(Entry);
    if (known instanceof Entry) {
      log?.note(known.reads);
      return known.value;
    }
    const position = log?.position ?? 0;
    const value = compute(owner);
    entries.set(Entry, new Entry(value, log?.groupFrom(position)));
    return value;
  };
}
