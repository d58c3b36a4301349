// Runs a replay with the tracer on. A question whose recorded answer no longer fits gets a bot's, or the first options.
import type { Rng } from "../../../../runtime/bots/bot.ts";
import { type Ask, type Choice, type Driver, EndlessChain, type Engine } from "../../../../runtime/engine.ts";
import { beginStep, freshContext, isEnding } from "../../../../runtime/flow/flow.ts";
import type { EventRecord } from "../../../../runtime/rules/rules.ts";
import { settle } from "../../../../runtime/rules/settle.ts";
import { NEXT_MOVE } from "../../../../runtime/scenarios/attempt.ts";
import { Failure } from "../../../../runtime/scenarios/failure.ts";
import { runToNextMove } from "../../../../runtime/scenarios/next-move.ts";
import { Thing } from "../../../../runtime/state/thing.ts";
import { labelOf } from "../../../../runtime/text/names.ts";
import type { CardDefinition } from "../../../load/definitions.ts";
import type { Part } from "../parts.ts";
import { type Engines, firstOptions, runCall } from "./engines.ts";
import type { Move, Replay, VerbCall } from "./replay.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { Trace, type Tracer } from "./tracer.ts";

/** A build with probes, ready to play. */
export interface ProbedBuild {
  readonly engines: Engines;
  readonly tracer: Tracer;
  /** Count only changes that last to the end of their move, which is when a scenario can check them. */
  readonly mustLast?: boolean;
}

/** A bot that makes the choices that a replay leaves open. */
export interface Explorer {
  readonly rng: Rng;
  /** How many moves to play after the replay's own. */
  readonly extraMoves: number;
  begin(engine: Engine): void;
  /** A verb call to force as the next move, if any. */
  force(engine: Engine): VerbCall | undefined;
  answer(engine: Engine, ask: Ask): readonly number[];
}

export interface PlayOptions {
  readonly watched?: ReadonlySet<Part>;
  readonly muted?: ReadonlySet<Part>;
  readonly explorer?: Explorer;
  /** Keep the log, and a snapshot after each move. */
  readonly records?: boolean;
}

export interface Question {
  readonly ask: Ask;
  readonly keys: readonly string[];
  readonly picks: readonly number[];
  /** It was asked between picking the move and calling its verb, so the move's sentence may answer it. */
  readonly isEarly: boolean;
}

export interface PlayedMove extends Move {
  readonly questions: readonly Question[];
  /** The first verb that the move itself called. */
  readonly deed: EventRecord | undefined;
  readonly after: Snapshot | undefined;
  /** The length of the log after it. */
  readonly logLine: number;
}

export interface ReplayResult extends Replay {
  readonly moves: readonly PlayedMove[];
  readonly trace: Trace;
  readonly before: Snapshot | undefined;
  /** How many events happened. */
  readonly events: number;
  /** The error that cut the last move short, if the card caused it. */
  readonly fault: Error | undefined;
}

const NO_PARTS: ReadonlySet<Part> = new Set();
const MOST_QUESTIONS = 200;
const MOST_STEPS = 300;

function keyOf(engine: Engine, option: Choice): string {
  if (!(option instanceof Thing))
    return option.about ? `${option.id.replace(/@\d+$/, "")}@${keyOf(engine, option.about)}` : option.id;
  const { card } = option.template;
  if (card) return `${card.id} ${option.copy}`;
  return option.id < 0 ? String(option.values[0]) : labelOf(engine, option, engine.pack.language);
}

function indexesOf(answer: readonly string[], keys: readonly string[], { min, max }: Ask): number[] | undefined {
  const indexes: number[] = [];
  for (const key of answer) indexes.push(keys.findIndex((each, index) => each === key && !indexes.includes(index)));
  return indexes.includes(-1) || indexes.length < min || indexes.length > max ? undefined : indexes;
}

class MovePlayer implements Driver {
  readonly questions: Question[] = [];
  readonly rolls: number[] = [];
  deed: EventRecord | undefined;
  private hasMoved: boolean;
  private readonly unused: (readonly string[])[];

  constructor(
    private readonly engine: Engine,
    private readonly move: Move,
    private readonly explorer: Explorer | undefined,
  ) {
    this.hasMoved = move.call !== undefined;
    this.unused = [...move.answers];
  }

  roll(sides: number): number {
    const value = Math.min(sides, this.move.rolls[this.rolls.length] ?? (this.explorer?.rng.below(sides) ?? 0) + 1);
    this.rolls.push(value);
    return value;
  }

  ordered(event: EventRecord): void {
    this.deed ??= event;
  }

  private recorded(keys: readonly string[], ask: Ask): number[] | undefined {
    const at = this.unused.findIndex((answer) => indexesOf(answer, keys, ask));
    return at < 0 ? undefined : indexesOf(this.unused.splice(at, 1)[0] ?? [], keys, ask);
  }

  private decide(ask: Ask): readonly number[] {
    const { engine, questions } = this;
    if (ask.sort === "move" && this.hasMoved) throw NEXT_MOVE;
    if (questions.length === MOST_QUESTIONS) throw new Failure("tooOpen");
    const keys = ask.options.map((option) => keyOf(engine, option));
    const given = ask.sort === "forced" ? undefined : (this.recorded(keys, ask) ?? this.explorer?.answer(engine, ask));
    if (ask.sort === "move" && !given) {
      questions.push({ ask, keys, picks: [], isEarly: false });
      throw new Failure("noMove");
    }
    const picks = given ?? firstOptions(ask);
    const isEarly = !this.move.call && this.hasMoved && !this.deed && engine.scratch.paying === 0;
    questions.push({ ask, keys, picks, isEarly });
    this.hasMoved ||= ask.sort === "move";
    return picks;
  }

  play(): void {
    const { engine, move } = this;
    engine.driver = this;
    engine.decider = (ask) => this.decide(ask);
    beginStep(engine);
    if (move.call) {
      runCall(engine, move.call);
      settle(engine);
    }
    if (!move.call || isEnding(engine)) runToNextMove(engine, MOST_STEPS);
  }

  played(records: boolean): PlayedMove {
    const { engine, questions, rolls, deed } = this;
    const answers = questions
      .filter(({ ask }) => ask.sort !== "forced")
      .map(({ keys, picks }) => picks.map((index) => keys[index] as string));
    const after = records ? snapshotOf(engine) : undefined;
    return { call: this.move.call, answers, rolls, questions, deed, after, logLine: engine.state.log.length };
  }
}

/** Undefined if the position cannot be set up, or breaks one of the game's invariants. */
function lay({ engines }: ProbedBuild, { position }: Replay): Engine | undefined {
  try {
    const engine = engines.lay(position);
    return engine.pack.invariants.every(({ holds }) => holds(freshContext(engine, engine.game))) ? engine : undefined;
  } catch {
    return undefined;
  }
}

export function play(
  build: ProbedBuild,
  card: CardDefinition,
  replay: Replay,
  options: PlayOptions,
): ReplayResult | undefined {
  const { watched = NO_PARTS, muted = NO_PARTS, explorer, records = false } = options;
  const engine = lay(build, replay);
  if (!engine) return undefined;
  const trace = new Trace(engine, card, watched, muted);
  const moves: PlayedMove[] = [];
  let events = 0;
  let fault: Error | undefined;
  let player: MovePlayer | undefined;
  engine.logging = records;
  engine.onEvent = () => void events++;
  build.tracer.follow(trace);
  explorer?.begin(engine);
  // A rule that changes a value applies only when that value is read.
  const reads = records || [...watched].some(({ type }) => type === "rule");
  const before = reads ? snapshotOf(engine) : undefined;
  try {
    for (let index = 0; index < replay.moves.length + (explorer?.extraMoves ?? 0) && !engine.state.result; index++) {
      trace.move = index;
      const move = replay.moves[index] ?? { call: explorer?.force(engine), answers: [], rolls: [] };
      player = new MovePlayer(engine, move, explorer);
      player.play();
      moves.push(player.played(records));
    }
    if (reads && !records) snapshotOf(engine);
  } catch (signal) {
    // A random position may be one that the game cannot continue from, which is not the card's fault.
    const isCulprit =
      signal instanceof EndlessChain && signal.culprits.some(({ template }) => template.card?.id === card.id);
    if (signal instanceof Error && (isCulprit || (build.tracer.isInCard && !(signal instanceof EndlessChain))))
      fault = signal;
    beginStep(engine);
    const isCut = !(signal instanceof Failure) || signal.reason !== "noMove";
    if (player && (fault || !isCut)) moves.push(player.played(records));
    else for (const [part, { move }] of trace.seen) if (move === trace.move) trace.seen.delete(part);
  }
  build.tracer.follow(undefined);
  return { position: replay.position, moves, trace, before, events, fault };
}
