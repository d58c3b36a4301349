// Looks a key up in a Map or a WeakMap, and computes its value the first time.

interface Cache<Key, Value> {
  readonly size?: number;
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Once a Map has `limit` entries, new values are computed and not kept. */
export function cached<Key, Value>(
  cache: Cache<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
  limit = Infinity,
): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = make();
  if ((cache.size ?? 0) < limit) cache.set(key, value);
  return value;
}
