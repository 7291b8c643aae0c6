/** What `make` gives for the largest size from 1 to `max` that fits. It tries no size far above that one. */
export function largestFitting<T>(max: number, make: (size: number) => T, fits: (made: T) => boolean): T | undefined {
  let best: T | undefined;
  let [low, high] = [0, max + 1];
  while (high - low > 1) {
    const size = high > max ? Math.min(max, Math.max(64, 2 * low)) : Math.floor((low + high) / 2);
    const made = make(size);
    if (fits(made)) [best, low] = [made, size];
    else high = size;
  }
  return best;
}
