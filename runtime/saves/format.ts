// A save: the state at the start of the move, and the answers given since. All that comes from the pack is named by id.
import type { SavedAliases } from "../aliases.ts";
import type { LogEntry, Memory, Result } from "../state.ts";

export const SAVE_FORMAT = 1;

/** A thing is named by its serial number, which tells its stays apart. */
export type SavedValue =
  | null
  | number
  | boolean
  | string
  | readonly SavedValue[]
  | { readonly thing: number }
  | { readonly zone: string; readonly holder: number }
  | { readonly property: string }
  | { readonly kind: string }
  | { readonly card: string };

export interface SavedThing {
  readonly id: number;
  readonly serial: number;
  readonly kind: string;
  readonly card?: string | undefined;
  readonly name?: string | undefined;
  readonly copy: number;
  /** Only what differs from the card. */
  readonly values: readonly (readonly [property: string, value: SavedValue])[];
  readonly lastValues?: readonly (readonly [property: string, value: SavedValue])[] | undefined;
  readonly pile?: SavedValue | undefined;
  readonly place?: number | undefined;
  readonly owner?: number | undefined;
  readonly takenBy?: number | undefined;
  readonly successor?: number | undefined;
  readonly movedBy: number;
  readonly shownTo: number;
  readonly inPlay: boolean;
  readonly removed: boolean;
  readonly ended: boolean;
  /** The clock when its rules began to work. */
  readonly since?: number | undefined;
}

export interface SavedLease {
  readonly rule: string;
  readonly self: number;
  readonly kept: readonly SavedValue[];
  readonly since: number;
  readonly you?: number | undefined;
  readonly source?: number | undefined;
  readonly origin?: { readonly thing: number; readonly property: string } | undefined;
  readonly once: boolean;
  readonly until?:
    | {
        readonly edge: "start" | "end";
        readonly kind: string;
        readonly whose?: number | undefined;
        readonly ahead: number;
      }
    | undefined;
  readonly ahead: number;
  readonly period?: number | undefined;
}

export interface SavedEvent {
  readonly verb: string;
  readonly args: readonly SavedValue[];
  readonly given?: SavedValue | undefined;
  readonly you?: number | undefined;
  readonly doer?: number | undefined;
  readonly source?: number | undefined;
  readonly run: number;
  readonly start: number;
  readonly end: number;
}

export interface SavedFrame {
  /** The id of its phase; absent once the last phase of a lap is over. */
  readonly phase?: string | undefined;
  /** Which of its siblings with that id it is. */
  readonly occurrence: number;
  readonly waiting?: readonly number[] | undefined;
  readonly subject?: number | undefined;
  readonly period?: number | undefined;
  readonly stage: "next" | "body" | "lap" | "end";
}

export interface SavedState {
  readonly forms: readonly SavedThing[];
  readonly things: readonly number[];
  readonly piles: readonly { readonly zone: string; readonly holder: number; readonly things: readonly number[] }[];
  readonly seats: readonly number[];
  readonly places: readonly number[];
  readonly periods: readonly number[];
  readonly won: readonly number[];
  readonly lost: readonly number[];
  readonly leases: readonly SavedLease[];
  readonly memory: readonly (readonly [key: string, memory: Memory])[];
  readonly history: readonly SavedEvent[];
  readonly log: readonly LogEntry[];
  readonly frames?: readonly SavedFrame[] | undefined;
  readonly result?: Result | undefined;
  readonly clock: number;
  readonly seed: number;
  readonly draws: number;
}

export interface Save {
  readonly format: number;
  readonly pack: string;
  readonly state: SavedState;
  readonly answers: readonly (readonly string[])[];
  readonly ids: SavedAliases;
  readonly checksum: string;
}
