/** Remembers a function's result for each key, also where that is undefined. */
export function memoised<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, { value: T }>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = { value: compute(key) }));
    return result.value;
  };
}
