// The undo log. Every write to a game goes through it, so that a move, a dry run or a bot's rollout can be taken back.

/** What a write is about, as bits: 16 that the properties share, `time` for the flow, and `table` for all else. */
export const TOPIC = { table: 1 << 16, time: 1 << 17, always: 1 << 18, all: (1 << 19) - 1 } as const;

export function topicOf(property: number): number {
  return 1 << (property & 15);
}

/** Stands for the former value of an item that was pushed on a list. */
const ABSENT = Symbol("absent");

function write(target: unknown, key: unknown, value: unknown): void {
  if (typeof key === "number" && Array.isArray(target)) {
    if (value === ABSENT) target.pop();
    else target[key] = value;
  } else if (typeof target === "function") target();
  else if (!(target instanceof Map)) (target as Record<string, unknown>)[key as string] = value;
  else if (value === undefined) target.delete(key);
  else target.set(key, value);
}

export class Journal {
  /** A game that is rolled back only by its dry runs may turn this off. */
  records = true;
  /** The topics of all that has been written since the state rules last ran. */
  touched: number = TOPIC.all;
  /** The same for what was written before they ran, until the audit clears it. */
  touchedBefore = 0;
  /** The clock has been noted since the last mark, so its later ticks need no entry. */
  hasClock = false;
  /** How much of `entries` is in use. Writing at an index costs less than pushing and popping. */
  size = 0;
  // Triples of target, key and former value, kept flat to spare an allocation on each write.
  private readonly entries: unknown[] = [undefined];

  /** A point to roll back to. */
  get mark(): number {
    this.hasClock = false;
    return this.size;
  }

  private add(target: unknown, key: unknown, former: unknown): void {
    const { entries, size } = this;
    entries[size] = target;
    entries[size + 1] = key;
    entries[size + 2] = former;
    this.size = size + 3;
  }

  /** Notes a write that the caller then makes. Hot paths prefer it to `set`, whose own store cannot be specialised. */
  note<T extends object, K extends keyof T>(target: T, key: K, former: T[K], topic: number = TOPIC.table): void {
    this.touched |= topic;
    if (this.records === true) this.add(target, key, former);
  }

  /** Notes many writes at once, with the function that takes them back. `explore` cannot redo these. */
  noteUndo(undo: () => void): void {
    this.touched = TOPIC.all;
    if (this.records) this.add(undo, undefined, undefined);
  }

  set<T extends object, K extends keyof T>(target: T, key: K, value: T[K]): void {
    this.note(target, key, target[key]);
    target[key] = value;
  }

  push<T>(list: T[], item: T): void {
    this.note<unknown[], number>(list, list.length, ABSENT);
    list.push(item);
  }

  /** Sets a key of a map; `undefined` deletes it. */
  put<K, V>(map: Map<K, V>, key: K, value: V | undefined): void {
    this.touched |= TOPIC.table;
    if (this.records) this.add(map, key, map.get(key));
    if (value === undefined) map.delete(key);
    else map.set(key, value);
  }

  rollBack(mark: number): void {
    const { entries } = this;
    this.touched = TOPIC.all;
    this.hasClock = false;
    for (let at = this.size - 3; at >= mark; at -= 3) write(entries[at], entries[at + 1], entries[at + 2]);
    this.size = Math.min(mark, this.size);
  }

  /** Lets `work` roll back and write as it likes, then puts the game back as it is now, with the same objects. */
  explore<T>(work: () => T): T {
    const entries = this.entries.slice(0, this.size);
    const latest: unknown[] = [];
    for (let at = 0; at < entries.length; at += 3) {
      const target = entries[at] as Map<unknown, unknown> | Record<string, unknown>;
      latest.push(target instanceof Map ? target.get(entries[at + 1]) : target[entries[at + 1] as string]);
    }
    try {
      return work();
    } finally {
      this.rollBack(0);
      for (let at = 0; at < entries.length; at += 3) {
        write(entries[at], entries[at + 1], latest[at / 3]);
        this.add(entries[at], entries[at + 1], entries[at + 2]);
      }
    }
  }

  forget(): void {
    this.hasClock = false;
    this.size = 0;
  }
}
