// What lasts only while one step runs. It is wiped with the step, so it needs no journal.

import type { Reaction } from "../rules/rules.ts";
import { truncate } from "./lists.ts";
import type { Listener, Origin } from "./state.ts";
import type { Thing } from "./thing.ts";

/** A dry run, which asks whether an order can begin, can change anything, or can be carried out whole. */
export interface DryRun {
  readonly checks: "begin" | "any" | "whole";
  verdict: boolean | undefined;
  /** It has touched chance or hidden things, so what follows must not depend on its outcome. */
  peeked: boolean;
}

export interface Pending {
  readonly listener: Listener;
  readonly reaction: Reaction;
  readonly you: Thing | undefined;
}

interface Departure<T> {
  readonly what: T;
  readonly at: number;
}

export class Scratch {
  dryRun: DryRun | undefined = undefined;
  /** How many batches are open. The game settles only outside them. */
  batches = 0;
  batchStart = 0;
  depth = 0;
  steps = 0;
  /** Counts of what changed the game, what fell short, and what a rule stopped. */
  changes = 0;
  misses = 0;
  stops = 0;
  /** Above 0 inside "each", where leaving a thing as it is does not make a price fall short. */
  lenient = 0;
  /** Above 0 inside a price. */
  paying = 0;
  /** Above 0 inside a verb of the pack, whose own log line tells enough. */
  inVerb = 0;
  /** The run of the offer being taken. */
  move = -1;
  /** The runs of every offer taken in this step, those of running verbs too. */
  readonly offerRuns: number[] = [];
  /** Goes up at every step and every pass of the state rules. A thing's `cause` holds only within one lull. */
  settlePass = 0;
  pending: Pending[] = [];
  readonly departedListeners: Departure<Listener>[] = [];
  readonly departedThings: Departure<Thing>[] = [];
  readonly resolving: Origin[] = [];
  /** The values being computed, so that a rule that reads what it changes sees the base value. */
  readonly computing: number[] = [];
  /** What has been at work lately, once a chain has grown suspiciously long or deep. */
  readonly trail: (Thing | undefined)[] = [];

  /** A step that was suspended leaves anything behind. */
  wipe(clock: number): void {
    this.dryRun = undefined;
    this.batches = this.depth = this.steps = this.changes = this.misses = this.stops = 0;
    this.lenient = this.paying = this.inVerb = 0;
    this.batchStart = clock + 1;
    this.move = -1;
    this.settlePass++;
    truncate(this.offerRuns, 0);
    truncate(this.pending, 0);
    truncate(this.departedListeners, 0);
    truncate(this.departedThings, 0);
    truncate(this.resolving, 0);
    truncate(this.computing, 0);
    truncate(this.trail, 0);
  }
}
