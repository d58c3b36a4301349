// Copies of short lists. Node 20 runs `with`, `toSpliced`, `from` and spreads several times slower than these loops.

export const NONE: readonly never[] = [];

export function inserted<T>(list: readonly T[], at: number, item: T): T[] {
  const copy = new Array<T>(list.length + 1);
  for (let index = 0; index < at; index++) copy[index] = list[index] as T;
  copy[at] = item;
  for (let index = at; index < list.length; index++) copy[index + 1] = list[index] as T;
  return copy;
}

export function appended<T>(list: readonly T[], item: T): T[] {
  return inserted(list, list.length, item);
}

export function times<T>(count: number, make: () => T): T[] {
  const items: T[] = [];
  for (let done = 1; done <= count; done++) items.push(make());
  return items;
}

/** It gives the list itself if the item is not in it. */
export function without<T>(list: readonly T[], item: T): readonly T[] {
  let at = list.length - 1;
  while (at >= 0 && list[at] !== item) at--;
  if (at < 0) return list;
  const copy = new Array<T>(list.length - 1);
  for (let index = 0; index < at; index++) copy[index] = list[index] as T;
  for (let index = at + 1; index < list.length; index++) copy[index - 1] = list[index] as T;
  return copy;
}

export function replaced<T>(list: readonly T[], at: number, item: T): T[] {
  const copy = list.slice();
  copy[at] = item;
  return copy;
}

/** Shortens a list in place. Setting its length costs more. */
export function truncate(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}
