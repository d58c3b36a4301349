// The counts of many games. They are whole numbers, so tallies add up to the same in any order and any grouping.
import type { Words } from "../pack.ts";
import type { Save } from "../saves/format.ts";
import type { FaultCode } from "./faults.ts";

export interface Failure {
  readonly game: number;
  readonly seed: string;
  readonly code: FaultCode;
  readonly message: Words;
  /** The last lines of the log, with nothing hidden. */
  readonly log: readonly string[];
  /** The game at the start of the step that failed, and that step's answers; or the file that holds this. */
  readonly save: Save | string;
}

/** A count for each key, as a list of pairs once it is JSON. */
export type Counts = Map<string, number>;

const COUNTERS = [
  /** `games`, `decisions` and `draws`. */
  "totals",
  /** Wins, by the number of the seat, or by the name of a player that is a card. */
  "seatWins",
  /** Seats taken, and seats won, by the name of the bot. */
  "botSeats",
  "botWins",
  /** Finished games, by their number of decisions. */
  "lengths",
  /** Finished games, by how many times a phase began, then its id. */
  "phaseLengths",
  /** Finished games that ended with a card in a player's zones, unused, by its id. */
  "cardsHeld",
  /** Uses, and games with a use, by the id of the card. */
  "cardUses",
  "cardGames",
  /** The sums of `countOutcomes`. */
  "cardOutcomes",
  /** Times that it happened, and games in which it did, by the id of the verb or the phase. */
  "events",
  "eventGames",
] as const;

export type Tally = { readonly [Counter in (typeof COUNTERS)[number]]: Counts } & { readonly failures: Failure[] };

export type PlainTally = { readonly [Counter in (typeof COUNTERS)[number]]: readonly (readonly [string, number])[] } & {
  readonly failures: readonly Failure[];
};

export function count(counts: Counts, key: string | number, amount = 1): void {
  counts.set(String(key), (counts.get(String(key)) ?? 0) + amount);
}

export function emptyTally(): Tally {
  return { ...Object.fromEntries(COUNTERS.map((counter) => [counter, new Map()])), failures: [] } as unknown as Tally;
}

export function addTally(sum: Tally, more: Tally | PlainTally): Tally {
  for (const counter of COUNTERS) for (const [key, amount] of more[counter]) count(sum[counter], key, amount);
  for (const failure of more.failures) sum.failures.push(failure);
  return sum;
}

/** The same tally as JSON, in one order whatever the order of its games. */
export function plainTally(tally: Tally): PlainTally {
  const sorted = COUNTERS.map((counter) => [counter, [...tally[counter]].sort(([a], [b]) => (a < b ? -1 : 1))]);
  return { ...Object.fromEntries(sorted), failures: tally.failures.toSorted((a, b) => a.game - b.game) };
}
