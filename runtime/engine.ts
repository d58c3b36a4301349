import { Journal } from "./journal.ts";
import type { Pack, Words } from "./pack.ts";
import { drawBelow } from "./random.ts";
import { type Rulebook, rulebookOf } from "./rulebook.ts";
import type { Happening, Reaction } from "./rules.ts";
import { type Listener, type Origin, State } from "./state.ts";
import type { Thing } from "./thing.ts";

export type Choice = Thing | { readonly id: string; readonly label: Words; readonly about?: Thing | undefined };

export interface Ask {
  readonly player: Thing;
  readonly prompt: Words;
  readonly about: Thing | undefined;
  readonly options: readonly Choice[];
  readonly min: number;
  readonly max: number;
  /** `move` is the list of offers. A `forced` question has one possible answer. */
  readonly sort: "move" | "choice" | "forced";
}

/** Gives the indexes of the chosen options, or throws to suspend the step. */
export type Decider = (ask: Ask) => readonly number[];

/** What a scenario uses to steer and watch a move. While there is one, the decider gets forced questions too. */
export interface Director {
  roll(sides: number): number | undefined;
  /** Hears each verb that a move itself orders, outside its prices. */
  ordered(event: Happening): void;
}

/** A dry run, which asks whether an order can begin, can change anything, or can be carried out whole. */
export interface Trial {
  readonly asks: "begin" | "any" | "whole";
  verdict: boolean | undefined;
  /** It has touched chance or hidden things, so what follows must not depend on its outcome. */
  peeked: boolean;
}

export interface Pending {
  readonly listener: Listener;
  readonly reaction: Reaction;
  readonly you: Thing | undefined;
}

export interface Departure<T> {
  readonly what: T;
  readonly at: number;
}

const STEP_BUDGET = 40_000;
const DEPTH_BUDGET = 120;
const WITNESSED_STEPS = 400;

export class EndlessChain extends Error {
  /** What kept the chain going. */
  readonly culprits: readonly Thing[];

  constructor(culprits: readonly Thing[]) {
    super("An endless chain of effects was stopped.");
    this.culprits = culprits;
  }
}

/** What lasts only while one step runs. It is thrown away with the step, so it needs no journal. */
export class Scratch {
  trial: Trial | undefined = undefined;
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
  /** The source of the last change to each thing since the game last settled. */
  readonly causes = new Map<Thing, Thing>();
  pending: Pending[] = [];
  departedListeners: Departure<Listener>[] = [];
  departedThings: Departure<Thing>[] = [];
  resolving: Origin[] = [];
  /** The values being computed, so that a rule that reads what it changes sees the base value. */
  computing: number[] = [];
  readonly trail: (Thing | undefined)[] = [];
}

export class Engine {
  readonly rulebook: Rulebook;
  readonly pack: Pack;
  readonly state: State;
  readonly journal = new Journal();
  scratch = new Scratch();
  decider: Decider = (ask) => ask.options.slice(0, ask.min).map((_, index) => index);
  director: Director | undefined = undefined;
  /** Hears every event that really happens, and changes nothing. */
  witness: ((event: Happening) => void) | undefined = undefined;
  /** Facts are being stated: nothing is forbidden, replaced, recorded or triggered. */
  quiet = false;
  logging = true;

  constructor(pack: Pack) {
    this.pack = pack;
    this.rulebook = rulebookOf(pack);
    this.state = new State(pack.kinds.length);
  }

  get game(): Thing {
    return this.state.things[0] as Thing;
  }

  /** Whether instructions have stopped having any effect. */
  get halted(): boolean {
    return this.scratch.trial?.verdict !== undefined || this.state.result !== undefined;
  }

  tick(): number {
    this.journal.set(this.state, "clock", this.state.clock + 1);
    return this.state.clock;
  }

  below(bound: number): number {
    this.disclose();
    this.journal.set(this.state, "draws", this.state.draws + 1);
    return drawBelow(this.state.seed, this.state.draws, bound);
  }

  disclose(): void {
    this.journal.set(this.state, "disclosures", this.state.disclosures + 1);
    if (this.scratch.trial) this.scratch.trial.peeked = true;
  }

  /** Spends one step of the budget on behalf of `source`. */
  spend(source: Thing | undefined): void {
    const { scratch } = this;
    scratch.trail[scratch.steps++ % WITNESSED_STEPS] = source;
    if (scratch.steps < STEP_BUDGET && scratch.depth < DEPTH_BUDGET) return;
    const ids = scratch.trail.flatMap((thing) => (thing && thing.id > 0 ? [thing.id] : []));
    const recurring = new Set(ids.filter((id, index) => ids.indexOf(id, index + 1) > 0));
    throw new EndlessChain([...recurring].sort((a, b) => a - b).flatMap((id) => this.state.things[id] ?? []));
  }

  changed(): void {
    const { scratch } = this;
    scratch.changes++;
    if (scratch.trial?.asks === "any") scratch.trial.verdict ??= true;
  }

  /** Notes that an instruction could not be carried out in full. */
  missed(): void {
    const { scratch } = this;
    scratch.misses++;
    const { trial } = scratch;
    if (trial && trial.asks !== "any" && scratch.lenient === 0) trial.verdict ??= false;
  }

  /** Runs `attempt` and takes it back. */
  test(asks: Trial["asks"], attempt: (trial: Trial) => void): boolean {
    const { scratch, journal } = this;
    const { trial: outer, changes, misses, stops, lenient } = scratch;
    const departed = [scratch.departedListeners.length, scratch.departedThings.length] as const;
    const mark = journal.mark;
    const trial: Trial = { asks, verdict: undefined, peeked: false };
    scratch.trial = trial;
    scratch.lenient = 0;
    scratch.depth++;
    attempt(trial);
    scratch.depth--;
    journal.rollBack(mark);
    scratch.trial = outer;
    scratch.changes = changes;
    scratch.misses = misses;
    scratch.stops = stops;
    scratch.lenient = lenient;
    [scratch.departedListeners.length, scratch.departedThings.length] = departed;
    return trial.verdict ?? asks === "whole";
  }
}
