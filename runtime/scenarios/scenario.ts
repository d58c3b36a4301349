// A compiled scenario.
import type { Context } from "../context/context.ts";
import type { Card, Property, Value } from "../pack.ts";
import type { StoredEvent } from "../rules/rules.ts";
import type { Pile, Thing } from "../state/thing.ts";

export interface Quoted {
  readonly text: string;
  /** Its file and line. */
  readonly place: string;
}

export interface Sentence extends Quoted {
  /** The things that it names, each with its copy number. */
  readonly names: readonly (readonly [id: string, copy: number])[];
}

export interface Answers {
  readonly choose: readonly (readonly string[])[];
  readonly roll: readonly number[];
  readonly questions?: readonly ExpectedQuestion[];
}

/** What an `asked` step says of a question. */
export interface ExpectedQuestion extends Quoted {
  /** The index, in `choose`, of the answer that the question takes. */
  readonly answer: number;
  readonly player: string;
  readonly offered: readonly string[];
  readonly notOffered: readonly string[];
  readonly onlyOffered?: readonly string[];
  readonly expect: readonly ExpectStep[];
}

/** Sets up facts. */
export interface Stage {
  /** Puts things in a pile, under those that earlier facts have put there. */
  lay(things: readonly Thing[], pile: Pile | undefined): void;
  state(things: readonly Thing[], property: Property, value: Value): void;
  giveOwner(things: readonly Thing[], player: Thing | undefined): void;
  giveControl(things: readonly Thing[], player: Thing | undefined): void;
}

export interface Given extends Sentence {
  runs(c: Context, stage: Stage): void;
}

export interface MoveStep extends Sentence, Answers {
  readonly type: "do" | "allow" | "refuse";
  readonly move: StoredEvent;
  readonly numbers: readonly number[];
  /** It describes some thing, and does not just name them. */
  readonly describes: boolean;
}

interface ForceStep extends Sentence, Answers {
  readonly type: "force";
  runs(c: Context): void;
}

export interface ExpectStep extends Sentence {
  readonly type: "expect";
  holds(c: Context): boolean;
  found?(c: Context): Value | readonly Thing[];
  /** The condition is about who owns, or controls, what is found. */
  readonly link?: "own" | "control";
}

interface InvalidStep {
  readonly type: "invalid";
  readonly code: string;
  /** The codes that the card got when it was checked. */
  readonly faults: readonly string[];
}

export interface Scenario extends Answers {
  readonly name: string;
  readonly tags: readonly string[];
  readonly players: readonly string[];
  readonly options: readonly (readonly [name: string, value: string])[];
  readonly seed: string | undefined;
  readonly setup: boolean;
  readonly phase: string | undefined;
  readonly cards: readonly Card[];
  readonly given: readonly Given[];
  readonly steps: readonly (MoveStep | ForceStep | ExpectStep | InvalidStep)[];
}

export interface Outcome {
  readonly name: string;
  readonly tags: readonly string[];
  readonly ok: boolean;
  /** Why it failed, with the log. */
  readonly message: string;
}
