/** The topics of a change: one bit for each property (several share one), one for the flow and its periods, and one for all else. */
export const TOPIC = { table: 1 << 16, time: 1 << 17, always: 1 << 18, all: (1 << 19) - 1 } as const;

export function topicOf(property: number): number {
  return 1 << (property & 15);
}

/** Every write to a game goes through here, so that a move, a trial or an undo can be rolled back. */
export class Journal {
  /** A game that is never rolled back, but for its trials, may turn this off. */
  records = true;
  /** The topics of all that has been written since the state rules last ran. */
  touched: number = TOPIC.all;
  // Triples of target, key and former value, kept flat to spare an allocation on each write.
  private readonly entries: unknown[] = [];

  get mark(): number {
    return this.entries.length;
  }

  /** Notes a write that the caller then makes. Hot paths prefer it to `set`, whose own store cannot be specialised. */
  note<T extends object, K extends keyof T>(target: T, key: K, former: T[K], topic: number = TOPIC.table): void {
    this.touched |= topic;
    if (this.records === true) this.entries.push(target, key, former);
  }

  set<T extends object, K extends keyof T>(target: T, key: K, value: T[K]): void {
    this.note(target, key, target[key]);
    target[key] = value;
  }

  push<T>(list: T[], item: T): void {
    this.note(list, "length", list.length);
    list.push(item);
  }

  /** Sets a key of a map; `undefined` deletes it. */
  put<K, V>(map: Map<K, V>, key: K, value: V | undefined): void {
    this.touched |= TOPIC.table;
    if (this.records) this.entries.push(map, key, map.get(key));
    if (value === undefined) map.delete(key);
    else map.set(key, value);
  }

  rollBack(mark: number): void {
    const { entries } = this;
    this.touched = TOPIC.all;
    while (entries.length > mark) {
      const former = entries.pop();
      const key = entries.pop();
      const target = entries.pop();
      if (typeof key === "number" && Array.isArray(target)) target[key] = former;
      else if (key === "length" && Array.isArray(target)) while (target.length > (former as number)) target.pop();
      else if (!(target instanceof Map)) (target as Record<string, unknown>)[key as string] = former;
      else if (former === undefined) target.delete(key);
      else target.set(key, former);
    }
  }

  forget(): void {
    if (this.entries.length > 0) this.entries.length = 0;
  }
}
