import { LRUCache } from 'lru-cache';

/** A map that drops its least recently used entry beyond `limit`. `max` would reserve all that room at once. */
export const lruMap = <Value extends object>(limit: number): LRUCache<string, Value> =>
  new LRUCache<string, Value>({ maxSize: limit, sizeCalculation: () => 1 });
