import { cached } from '../base/cache.js';
import { lruMap } from '../base/lru.js';
import type { View } from '../workspace/view.js';

const MAX_ANSWERS = 64;
const MAX_KEY_CHARS = 2000;

// An edit makes a new view, so no answer outlives the code that it describes.
const answersOf = cached(() => lruMap<{ text: string; expires: number }>(MAX_ANSWERS));

export function keptAnswer(view: View, key: string): string | undefined {
  const kept = answersOf(view).get(key);
  return kept && kept.expires > Date.now() ? kept.text : undefined;
}

export function keepAnswer(view: View, key: string, text: string, ttlSeconds: number): void {
  if (key.length > MAX_KEY_CHARS) return;
  answersOf(view).set(key, { text, expires: Date.now() + 1000 * ttlSeconds });
}
