// Memoization: a table of computed values, with a bound on its size.

interface Table<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value of a key in a Map or a WeakMap. It is made and stored if the table has none. */
export function cached<Key, Value>(table: Table<Key, Value>, key: Key, make: (key: Key) => NoInfer<Value>): Value {
  const known = table.get(key);
  if (known !== undefined || table.has(key)) return known as Value;
  const value = make(key);
  table.set(key, value);
  return value;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

/** A Map that empties itself when it is full, so that a long-running editor does not grow without end. */
export class BoundedMap<Value> extends Map<string, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  override set(key: string, value: Value): this {
    if (this.size >= this.limit) this.clear();
    return super.set(key, value);
  }
}

/** Memoizes a function by its first argument, an object, which must determine any others. */
export function memoize<Key extends object, Rest extends unknown[], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const table = new WeakMap<Key, Value>();
  return (key, ...rest) => table.get(key) ?? cached(table, key, () => make(key, ...rest));
}

/** Memoizes a function of a text and an object, such as a language, for at most `limit` texts. */
export function memoizeByText<Owner extends object, Value>(
  limit: number,
  make: (text: string, owner: Owner) => Value,
): (text: string, owner: Owner) => Value {
  const tableOf = memoize((_: Owner) => new BoundedMap<Value>(limit));
  return (text, owner) => tableOf(owner).get(text) ?? cached(tableOf(owner), text, () => make(text, owner));
}
