// One game's state, with the means to change it: the journal, the clock, chance, dry runs and the step budget.
import type { TextRun } from "./context/text-run.ts";
import type { Pack, Prompt, Words } from "./pack.ts";
import type { Finding } from "./questions/exclusions.ts";
import type { EventRecord, Offer } from "./rules/rules.ts";
import { Journal } from "./state/journal.ts";
import { truncate } from "./state/lists.ts";
import { drawBelow } from "./state/random.ts";
import { type Rulebook, rulebookOf } from "./state/rulebook.ts";
import { type DryRun, Scratch } from "./state/scratch.ts";
import { State } from "./state/state.ts";
import type { Thing } from "./state/thing.ts";
import type { VerbObserver } from "./text/log.ts";

/** One option of a question. */
export type Choice =
  | Thing
  | {
      readonly id: string;
      readonly label: Words;
      readonly says?: Prompt | undefined;
      readonly about?: Thing | undefined;
      readonly offer?: Offer;
    };

/** A question as the engine holds it, before it is worded for a player. */
export interface Ask {
  readonly player: Thing;
  readonly prompt: Prompt;
  /** The text that asks, and on whose behalf. */
  readonly from: { readonly run: TextRun; readonly you: Thing | undefined; readonly doer: Thing | undefined };
  readonly about: Thing | undefined;
  readonly options: readonly Choice[];
  readonly min: number;
  readonly max: number;
  /** `move` is the list of offers. A `forced` question has one possible answer. */
  readonly sort: "move" | "choice" | "forced";
}

/** Gives the indexes of the chosen options, or throws to suspend the step. */
type Decider = (ask: Ask) => readonly number[];

/** What a scenario uses to steer and watch a move. While there is one, the decider gets forced questions too. */
export interface Driver {
  roll(sides: number): number | undefined;
  /** Called for each verb that a move itself orders, outside its prices. */
  ordered(event: EventRecord): void;
  /** Called before a choice of mode, with the text of each, even of those that are left out. */
  offersModes?(prompt: Prompt, modes: readonly Words[]): void;
}

const STEP_BUDGET = 40_000;
const DEPTH_BUDGET = 120;
const TRACED_STEPS = 400;
/** The cards of a chain are traced only from this depth on, or when the budget is nearly spent. */
const USUAL_DEPTH = 20;

export class EndlessChain extends Error {
  constructor(
    /** What kept the chain going. */
    readonly culprits: readonly Thing[],
  ) {
    super("An endless chain of effects was stopped.");
  }
}

export class Engine {
  readonly rulebook: Rulebook;
  readonly state: State;
  readonly journal = new Journal();
  scratch = new Scratch();
  /** The topics that have been read. A state rule clears it before it runs, to learn what it depends on. */
  reads = 0;
  decider: Decider = (ask) => ask.options.slice(0, ask.min).map((_, index) => index);
  driver: Driver | undefined = undefined;
  /** Called for every event outside dry runs. It must change nothing. */
  onEvent: ((event: EventRecord) => void) | undefined = undefined;
  /** Called with the card of each replacement that applies, since its events keep the source of what it replaced. */
  onReplacement: ((bearer: Thing, you: Thing | undefined) => void) | undefined = undefined;
  /** Called with what dry runs find. While it is set, they try every candidate instead of stopping at the first that fits. */
  onFinding: ((finding: Finding) => void) | undefined = undefined;
  onVerb: VerbObserver | undefined = undefined;
  /** While a scenario states its facts, nothing is forbidden, replaced, recorded or triggered. */
  statingFacts = false;
  logging = true;
  /** While a rollout replays a step up to its question: what is left of that step's `scratch.outcomes`, last first. */
  knownOutcomes: boolean[] = [];

  constructor(readonly pack: Pack) {
    this.rulebook = rulebookOf(pack);
    this.state = new State(pack.kinds.length, this.rulebook.channels);
  }

  get game(): Thing {
    return this.state.things[0] as Thing;
  }

  /** Whether instructions have stopped having any effect. */
  get halted(): boolean {
    const { dryRun } = this.scratch;
    return (dryRun !== undefined && dryRun.verdict !== undefined) || this.state.result !== undefined;
  }

  // No rule reads these counters, so they touch no topic. A dry run puts the clock back by itself.
  tick(): number {
    const { state, journal } = this;
    if (journal.hasClock === false && this.scratch.dryRun === undefined) {
      journal.note(state, "clock", state.clock, 0);
      journal.hasClock = journal.records;
    }
    return ++state.clock;
  }

  /** A random whole number under `bound`. */
  below(bound: number): number {
    const { state } = this;
    this.disclose();
    this.journal.note(state, "draws", state.draws, 0);
    return drawBelow(state.seed, ++state.draws, bound);
  }

  /** Notes that chance or a hidden thing has been seen, which an undo must not take back. */
  disclose(): void {
    const { state } = this;
    this.journal.note(state, "disclosures", state.disclosures++, 0);
    if (this.scratch.dryRun) this.scratch.dryRun.peeked = true;
  }

  /** Spends one step of the budget on behalf of `source`. */
  spend(source: Thing | undefined): void {
    const { scratch } = this;
    if (++scratch.steps >= STEP_BUDGET - TRACED_STEPS || scratch.depth >= USUAL_DEPTH) this.traceChain(source);
  }

  private traceChain(source: Thing | undefined): void {
    const { trail, steps, depth } = this.scratch;
    if (trail.push(source) > TRACED_STEPS) trail.shift();
    if (steps < STEP_BUDGET && depth < DEPTH_BUDGET) return;
    const ids = trail.flatMap((thing) => (thing && thing.id > 0 ? [thing.id] : []));
    const recurring = new Set(ids.filter((id, index) => ids.indexOf(id, index + 1) > 0));
    throw new EndlessChain([...recurring].sort((a, b) => a - b).flatMap((id) => this.state.things[id] ?? []));
  }

  /** Notes that an instruction has changed the game. */
  changed(): void {
    const { scratch } = this;
    scratch.changes++;
    if (scratch.dryRun?.checks === "any") scratch.dryRun.verdict ??= true;
  }

  /** Notes that an instruction could not be carried out in full. */
  missed(): void {
    const { scratch } = this;
    scratch.misses++;
    const { dryRun } = scratch;
    if (dryRun && dryRun.checks !== "any" && scratch.lenient === 0) dryRun.verdict ??= false;
  }

  /** A dry run whose verdict is recorded, so that a rollout which replays the step need not run it again. */
  testOnce<T>(checks: DryRun["checks"], attempt: (subject: T) => unknown, subject?: T): boolean {
    const { scratch, knownOutcomes } = this;
    if (scratch.dryRun !== undefined || this.journal.records === false) return this.test(checks, attempt, subject);
    if (knownOutcomes.length > 0) return knownOutcomes.pop() as boolean;
    const verdict = this.test(checks, attempt, subject);
    scratch.outcomes.push(verdict);
    return verdict;
  }

  /** A dry run: runs `attempt` and takes it back. Hot paths pass it a `subject`, which costs less than a closure. */
  test<T>(checks: DryRun["checks"], attempt: (subject: T) => unknown, subject?: T): boolean {
    const { scratch, journal, state } = this;
    const { dryRun: outer, changes, misses, stops, lenient, departedListeners, departedThings } = scratch;
    const listenersGone = departedListeners.length;
    const thingsGone = departedThings.length;
    const { size, records, touched } = journal;
    const { clock } = state;
    const dryRun: DryRun = { checks, verdict: undefined, peeked: false };
    journal.records = true;
    scratch.dryRun = dryRun;
    scratch.lenient = 0;
    scratch.depth++;
    try {
      attempt(subject as T);
    } finally {
      state.clock = clock;
      scratch.dryRun = outer;
    }
    scratch.depth--;
    if (journal.size > size) {
      journal.rollBack(size);
      truncate(departedListeners, listenersGone);
      truncate(departedThings, thingsGone);
    }
    journal.records = records;
    journal.touched = touched;
    scratch.changes = changes;
    scratch.misses = misses;
    scratch.stops = stops;
    scratch.lenient = lenient;
    return dryRun.verdict ?? checks === "whole";
  }
}
