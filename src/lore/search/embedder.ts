import { Refusal } from '../../base/refusal.js';
import { idFrom } from '../ids.js';
import type { Lore } from '../model.js';

/** A short query scores lower against a lore than another lore does, so each has its own scale. */
export type Comparison = 'query' | 'lore';

/** Rising cosines, and the scores from 0 to 1 that they stand for. The tools' thresholds are such scores. */
export type Scale = readonly (readonly [cosine: number, score: number])[];
export type Scales = Record<Comparison, Scale>;

export interface Embedder {
  /** Recorded with each vector. Vectors of different models are never compared. */
  readonly model: string;
  canRead(text: string): boolean;
  /** One vector for each text; an empty one for a text that the model turns down. Rejects with `EmbedderUnavailable`. */
  embed(texts: readonly string[]): Promise<number[][]>;
  /** Rejects likewise. */
  scales(): Promise<Scales>;
  close(): Promise<void>;
}

/** Search goes on without the model, and passes this message on. */
export class EmbedderUnavailable extends Refusal {}

type Texts = Pick<Lore, 'content' | 'why'>;

export const embeddedText = ({ content, why }: Texts): string => (why ? `${content}\n${why}` : content);

export const embeddedDigest = (lore: Texts): string => idFrom(embeddedText(lore));

export function scoreOn(scale: Scale, cosine: number): number {
  const next = scale.findIndex(([point]) => cosine <= point);
  const [from, to] = [scale[next - 1], scale[next]];
  if (!from || !to) return to ? 0 : 1;
  return from[1] + ((to[1] - from[1]) * (cosine - from[0])) / (to[0] - from[0]);
}

export function unitVector(values: readonly number[]): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(dotProduct(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function dotProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}
