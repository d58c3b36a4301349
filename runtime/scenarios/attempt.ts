// One way of playing a scenario's step. A move's sentence does not say which offer it is, nor which question each of
// its names answers, so every way is tried until one orders what the sentence says and uses every answer.
import type { Ask, Choice, Driver, Engine } from "../engine.ts";
import { freshContext } from "../flow/flow.ts";
import type { Prompt, Words } from "../pack.ts";
import type { EventRecord } from "../rules/rules.ts";
import { Thing } from "../state/thing.ts";
import { readLog } from "../text/log.ts";
import { Asking } from "./asking.ts";
import { Failure } from "./failure.ts";
import { Obstacles } from "./obstacles.ts";
import { wrongQuestion } from "./questions.ts";
import type { Answers, ExpectedQuestion, MoveStep } from "./scenario.ts";

/** Thrown where the flow reaches the next move, and where a move proves legal when that is all that was asked. */
export const NEXT_MOVE = Symbol("next move");
export const LEGAL = Symbol("legal");

interface Way {
  readonly indexes: readonly number[];
  /** It uses up an answer of `choose`. */
  readonly answered: boolean;
  /** The move's own sentence gives it. */
  readonly fromSentence?: true;
}

function subsets([first, ...others]: readonly number[], most: number): number[][] {
  if (first === undefined || most === 0) return [[]];
  return [...subsets(others, most - 1).map((rest) => [first, ...rest]), ...subsets(others, most)];
}

export class Attempt implements Driver {
  /** For each question met, how many ways it had. */
  readonly widths: number[] = [];
  /** Whether the move that the sentence asks for has been ordered. */
  matched: boolean;
  /** The moves that were on offer. */
  menu: Ask | undefined;
  answersUsed = 0;
  /** The next answer is one that a question could have offered, and did not. */
  isLeftOut = false;
  /** The names that some question took, or knew as the words of a mode. */
  readonly taken: string[] = [];
  /** What stands in the way of the move that the sentence asks for. */
  moveObstacles: readonly string[] = [];
  /** The first `asked` step that proved wrong. It does not stop the attempt, so that it has no say in which way is played. */
  mismatch: Failure | undefined;
  readonly obstacles: Obstacles;
  private modes: readonly [prompt: Prompt, texts: readonly Words[]] | undefined;
  /** Why the next answer was left out of the forced questions that have passed it by. */
  private passedBy: string[] = [];
  private rolled = 0;
  private readonly answers: Answers;
  private readonly wanted: MoveStep | undefined;

  /** `path` says which way to take at each question. When `lenient`, a question with no answer takes its first options. */
  constructor(
    private readonly engine: Engine,
    step: Answers | MoveStep,
    private readonly path: readonly number[],
    private readonly language: string,
    private readonly lenient: boolean,
  ) {
    this.answers = step;
    this.wanted = "move" in step ? step : undefined;
    this.matched = !this.wanted;
    this.obstacles = new Obstacles(engine, language, (event) => this.isOfMove(event));
  }

  roll(sides: number): number | undefined {
    const { roll } = this.answers;
    const value = roll[this.rolled++];
    if (value === undefined && roll.length > 0) throw new Failure("missingRoll");
    if (value !== undefined && value > sides) throw new Failure("badRoll", value, sides);
    return value;
  }

  private isMove(event: EventRecord): boolean {
    const { wanted, engine } = this;
    if (!wanted || event.verb.id !== wanted.move.on) return false;
    return wanted.move.matches(freshContext(engine, engine.game).by(event.you), engine.game, event);
  }

  /** Whether an event is the move that is yet to be made, or the choice of one of its things. */
  private isOfMove(event: EventRecord): boolean {
    if (this.matched) return false;
    const [chosen] = event.verb === this.engine.rulebook.choosing.verb ? event.args : [];
    return chosen instanceof Thing ? this.isInSentence(chosen) : this.isMove(event);
  }

  ordered(event: EventRecord): void {
    if (this.matched) return;
    this.matched = this.isMove(event);
    if (this.matched && this.wanted?.type === "refuse" && this.wanted.choose.length === 0) throw LEGAL;
  }

  offersModes(prompt: Prompt, modes: readonly Words[]): void {
    this.modes = [prompt, modes];
  }

  /** Fails if anything that the step gave was not needed. */
  finish(): void {
    const { choose, roll } = this.answers;
    if (!this.matched) throw new Failure("noMove");
    if (this.answersUsed < choose.length)
      throw new Failure("unused", choose[this.answersUsed]?.join(", ") ?? "").because(this.passedBy).at(this.answering);
    if (this.rolled < roll.length) throw new Failure("unrolled", roll[this.rolled] ?? 0);
  }

  decide(ask: Ask): readonly number[] {
    const obstacles = this.obstacles.before(ask);
    const modes = this.modes?.[0] === ask.prompt ? this.modes[1] : [];
    const asking = new Asking(this.engine, ask, modes, obstacles, this.language);
    if (ask.sort === "move" && !this.menu)
      this.moveObstacles = obstacles.flatMap(({ stopsMove, text }) => (stopsMove ? text : []));
    const ways = this.waysFor(asking);
    const way = ways[this.path[this.widths.length] ?? 0];
    const answer = this.wanted?.type === "refuse" && ask.sort !== "move" && this.answers.choose[this.answersUsed];
    if (answer && way?.answered) {
      this.taken.push(...answer);
      this.isLeftOut = false;
    } else if (answer && !ways.some(({ answered, fromSentence }) => answered || fromSentence)) {
      this.isLeftOut ||= asking.couldOffer(answer);
      this.taken.push(...asking.modesIn(answer));
    }
    const next = this.answers.choose[this.answersUsed];
    if (!way) throw asking.failureFor(next, this.passedBy).at(this.answering);
    if (way.answered) this.passedBy = [];
    else if (next && ask.sort === "forced" && !way.fromSentence && this.engine.onFinding)
      this.passedBy.push(...asking.reasonsAgainst(next));
    this.widths.push(ways.length);
    if (way.answered) {
      this.check(asking);
      this.answersUsed++;
    }
    return way.indexes;
  }

  /** The `asked` step that gives the next answer, or that gave the last. */
  private get answering(): ExpectedQuestion | undefined {
    return this.answers.questions?.findLast(({ answer }) => answer <= this.answersUsed);
  }

  private check(asking: Asking): void {
    const { engine, language, answering } = this;
    if (this.mismatch || answering?.answer !== this.answersUsed) return;
    this.mismatch = wrongQuestion(engine, asking, answering, language);
    if (this.mismatch) this.mismatch.log = readLog(engine, undefined, language);
  }

  private waysFor(asking: Asking): Way[] {
    const { ask } = asking;
    const all = ask.options.map((_, index) => index);
    if (ask.sort === "move") {
      if (this.menu || !this.wanted) throw NEXT_MOVE;
      this.menu = ask;
      return all.map((index) => ({ indexes: [index], answered: false }));
    }
    const answer = this.answers.choose[this.answersUsed];
    const indexes = answer && asking.indexesFor(answer);
    const named =
      this.matched || this.engine.scratch.paying > 0
        ? []
        : all.filter((index) => this.isInSentence(ask.options[index] as Choice));
    const fromSentence = subsets(named.slice(0, 8), ask.max).filter(({ length }) => length >= Math.max(1, ask.min));
    const silent = ask.sort === "forced" || (this.lenient && !answer) ? [all.slice(0, ask.min)] : [];
    const unanswered = (some: readonly number[]): Way => ({ indexes: some, answered: false });
    return [
      ...fromSentence.map((some): Way => ({ ...unanswered(some), fromSentence: true })),
      ...(indexes ? [{ indexes, answered: true }] : []),
      ...(fromSentence.length > 0 ? [] : silent.map(unanswered)),
    ];
  }

  private isInSentence(option: Choice): boolean {
    const { names = [], numbers = [], describes = false } = this.wanted ?? {};
    if (!(option instanceof Thing)) return numbers.includes(Number(option.id));
    const { card } = option.template;
    if (describes) return true;
    return names.some(([id, copy]) => (card ? card.id === id && option.copy === copy : option.name === id));
  }
}
