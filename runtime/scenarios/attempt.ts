// One way of playing a scenario's step. A move's sentence does not say which offer it is, nor which question each of
// its names answers, so every way is tried until one orders what the sentence says and uses every answer.
import type { Ask, Choice, Driver, Engine } from "../engine.ts";
import { freshContext } from "../flow/flow.ts";
import { promptText } from "../questions/prompts.ts";
import type { EventRecord } from "../rules/rules.ts";
import { Thing } from "../state/thing.ts";
import { nameOf } from "../text/names.ts";
import { Viewpoint } from "../views/view.ts";
import { indexesFor, optionName } from "./answers.ts";
import { Failure } from "./failure.ts";
import { couldAnswer } from "./refusals.ts";
import type { Answers, MoveStep } from "./scenario.ts";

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
  /** The names that some question took. */
  readonly taken: string[] = [];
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
  }

  roll(sides: number): number | undefined {
    const { roll } = this.answers;
    const value = roll[this.rolled++];
    if (value === undefined && roll.length > 0) throw new Failure("missingRoll");
    if (value !== undefined && value > sides) throw new Failure("badRoll", value, sides);
    return value;
  }

  ordered(event: EventRecord): void {
    const { wanted, engine } = this;
    if (!wanted || this.matched || event.verb.id !== wanted.move.on) return;
    this.matched = wanted.move.matches(freshContext(engine, engine.game).by(event.you), engine.game, event);
    if (this.matched && wanted.type === "refuse" && wanted.choose.length === 0) throw LEGAL;
  }

  /** Fails if anything that the step gave was not needed. */
  finish(): void {
    const { choose, roll } = this.answers;
    if (!this.matched) throw new Failure("noMove");
    if (this.answersUsed < choose.length) throw new Failure("unused", choose[this.answersUsed]?.join(", ") ?? "");
    if (this.rolled < roll.length) throw new Failure("unrolled", roll[this.rolled] ?? 0);
  }

  decide(ask: Ask): readonly number[] {
    const ways = this.waysFor(ask);
    const way = ways[this.path[this.widths.length] ?? 0];
    const answer = this.wanted?.type === "refuse" && ask.sort !== "move" && this.answers.choose[this.answersUsed];
    if (answer && way?.answered) {
      this.taken.push(...answer);
      this.isLeftOut = false;
    } else if (answer && !ways.some(({ answered, fromSentence }) => answered || fromSentence))
      this.isLeftOut ||= couldAnswer(this.engine, ask, answer);
    if (!way) throw this.failureFor(ask);
    this.widths.push(ways.length);
    if (way.answered) this.answersUsed++;
    return way.indexes;
  }

  private waysFor(ask: Ask): Way[] {
    const all = ask.options.map((_, index) => index);
    if (ask.sort === "move") {
      if (this.menu || !this.wanted) throw NEXT_MOVE;
      this.menu = ask;
      return all.map((index) => ({ indexes: [index], answered: false }));
    }
    const answer = this.answers.choose[this.answersUsed];
    const indexes = answer && indexesFor(this.engine, ask, answer);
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

  private failureFor({ player, prompt, options, min, max }: Ask): Failure {
    const { engine, language } = this;
    const fields = [
      nameOf(player, language),
      promptText(new Viewpoint(engine, undefined, language), prompt),
      options.map((option) => optionName(engine, option, language)).join(", "),
    ];
    const answer = this.answers.choose[this.answersUsed];
    return answer
      ? new Failure("notAllowed", ...fields, answer.join(", "), min === max ? min : `${min}–${max}`)
      : new Failure("missing", ...fields);
  }
}
