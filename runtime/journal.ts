/** Every write to a game goes through here, so that a move, a trial or an undo can be rolled back. */
export class Journal {
  // Triples of target, key and former value, kept flat to spare an allocation on each write.
  private readonly entries: unknown[] = [];

  get mark(): number {
    return this.entries.length;
  }

  set<T extends object, K extends keyof T>(target: T, key: K, value: T[K]): void {
    this.entries.push(target, key, target[key]);
    target[key] = value;
  }

  push<T>(list: T[], item: T): void {
    this.entries.push(list, "length", list.length);
    list.push(item);
  }

  /** Sets a key of a map; `undefined` deletes it. */
  put<K, V>(map: Map<K, V>, key: K, value: V | undefined): void {
    this.entries.push(map, key, map.get(key));
    if (value === undefined) map.delete(key);
    else map.set(key, value);
  }

  rollBack(mark: number): void {
    const { entries } = this;
    while (entries.length > mark) {
      const former = entries.pop();
      const key = entries.pop();
      const target = entries.pop();
      if (!(target instanceof Map)) (target as Record<string, unknown>)[key as string] = former;
      else if (former === undefined) target.delete(key);
      else target.set(key, former);
    }
  }

  forget(): void {
    this.entries.length = 0;
  }
}
