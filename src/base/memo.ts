/** Remembers a function's result for each key, also where that is undefined. */
export function memoised<T, Key = string>(compute: (key: Key) => T): (key: Key) => T {
  const results = new Map<Key, { value: T }>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = { value: compute(key) }));
    return result.value;
  };
}

export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** The same for keys that are objects, each result ending with its key. */
export function weaklyMemoised<Key extends object, T extends object>(compute: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}
