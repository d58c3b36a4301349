// A game that stops at each question. To go on, the step under way is rolled back and run again with one more answer.
import type { Picks } from "../bots/bot.ts";
import { type Ask, EndlessChain, type Engine } from "../engine.ts";
import { GameError } from "../errors.ts";
import { inLanguage } from "../pack.ts";
import { optionId } from "../questions/question.ts";
import { inEach, type Message } from "../text/languages.ts";
import type { VerbObserver } from "../text/log.ts";
import { nameOf } from "../text/names.ts";
import type { Aliases, IdOf } from "../views/aliases.ts";
import { step } from "./flow.ts";

// Preallocated, because a stack trace at every question would cost more than the move itself.
const SUSPEND = new Error("A question is waiting for its answer.");
const MISMATCH = new Error("A recorded answer does not fit its question.");

/** How many steps may go by with nobody to ask before the game counts as stalled. */
export const IDLE_STEPS = 20_000;

const STALLED: Message = {
  en: "The game has stalled: its flow goes round with nothing to decide.",
  fr: "La partie est bloquée : son déroulement tourne sans que personne n'ait rien à décider.",
};

const RESUMED: Message = {
  en: "An answer in this save no longer fits its question, so play resumes at the start of that move.",
  fr: "Une réponse de cette sauvegarde ne convient plus à sa question : la partie reprend au début de ce coup.",
};

/** Each is a list of option ids, as the engine gives them. */
type Answers = readonly (readonly string[])[];

interface ReplayPoint {
  readonly stepStart: number;
  readonly answers: Answers;
}

interface Checkpoint extends ReplayPoint {
  readonly disclosures: number;
}

export function describeChain(chain: EndlessChain, language: string): string {
  const names = [...new Set(chain.culprits.map((thing) => nameOf(thing, language)))].join(", ");
  const words: Message = {
    en: `An endless chain was stopped. It runs through ${names || "the game's own rules"}.`,
    fr: `Un enchaînement sans fin a été arrêté. Il passe par ${names || "les règles du jeu"}.`,
  };
  return inLanguage(words, language);
}

/** The indexes of the options with these ids, if they make an answer. */
export function indexesOfIds(engine: Engine, ask: Ask, ids: readonly string[], idOf?: IdOf): number[] | undefined {
  const { options, min, max } = ask;
  const known = options.map((_, index) => optionId(engine, ask, index, idOf));
  const indexes = ids.map((id) => known.indexOf(id));
  const fits = ids.length >= min && ids.length <= max && !indexes.includes(-1) && new Set(ids).size === ids.length;
  return fits ? indexes : undefined;
}

export class Match {
  /** What must be decided next, or nothing once the game is over. */
  ask: Ask | undefined = undefined;
  /** The journal's mark at the start of the step under way, and the answers given since. */
  stepStart: number;
  answers: Answers = [];
  private readonly checkpoints: Checkpoint[] = [];
  /** Where to replay from, to see again what the last answer did. An undo or a load leaves none. */
  private lastRun: ReplayPoint | undefined;
  private observer: VerbObserver | undefined = undefined;

  constructor(
    readonly engine: Engine,
    readonly language: string = engine.pack.language,
    readonly aliases?: Aliases,
  ) {
    aliases?.update();
    this.stepStart = engine.journal.mark;
    this.lastRun = { stepStart: this.stepStart, answers: [] };
    if (aliases) engine.onVerb = this.notify;
    this.run(this.lastRun);
  }

  private readonly notify: VerbObserver = (edge, event, line) => {
    this.aliases?.notice();
    this.observer?.(edge, event, line);
  };

  /** Starts again with the answers of a save. If they cannot be followed, it leaves them out and says why. */
  resume(answers: Answers, meanTheSame: () => boolean): string | undefined {
    const { stepStart } = this.lastRun ?? this;
    this.lastRun = undefined;
    try {
      this.run({ stepStart, answers });
      if (!meanTheSame()) throw MISMATCH;
      return undefined;
    } catch (error) {
      if (error instanceof EndlessChain) return this.withdraw(error, stepStart).message;
      if (error !== MISMATCH) throw error;
      this.run({ stepStart, answers: [] });
      return inLanguage(RESUMED, this.language);
    }
  }

  /** Answers with indexes into the options of `ask`. */
  decide(indexes: readonly number[]): void {
    const { ask, engine, stepStart, answers, checkpoints } = this;
    if (!ask) return;
    const answer = indexes.map((index) => optionId(engine, ask, index));
    const { disclosures } = engine.state;
    const next = { stepStart, answers: [...answers, answer] };
    try {
      this.run(next);
    } catch (error) {
      if (error instanceof EndlessChain) throw this.withdraw(error, stepStart);
      this.run({ stepStart, answers });
      throw error;
    }
    checkpoints.push({ stepStart, answers, disclosures });
    this.lastRun = next;
  }

  private withdraw(chain: EndlessChain, stepStart: number): GameError {
    const withdrawn: Message = { en: "The move is withdrawn.", fr: "Le coup est annulé." };
    const words = inEach((language) => `${describeChain(chain, language)} ${withdrawn[language]}`);
    while (this.checkpoints.at(-1)?.stepStart === stepStart) this.checkpoints.pop();
    this.lastRun = undefined;
    this.run({ stepStart, answers: [] });
    return new GameError("endless", words, this.language);
  }

  get canUndo(): boolean {
    return this.checkpoints.at(-1)?.disclosures === this.engine.state.disclosures;
  }

  undo(): boolean {
    const last = this.canUndo ? this.checkpoints.pop() : undefined;
    if (!last) return false;
    this.lastRun = undefined;
    this.run(last);
    return true;
  }

  /** Runs `work` on the state at the start of the step. Whatever it does to the game is then taken back. */
  atStepStart<T>(work: () => T): T {
    const { engine, stepStart, answers } = this;
    const { logging } = engine;
    engine.journal.rollBack(stepStart);
    try {
      return work();
    } finally {
      engine.logging = logging;
      this.run({ stepStart, answers });
    }
  }

  /** Inside `atStepStart`: runs the step again up to its question, and gives its answers as indexes. */
  replayStep(onAnswer?: () => void): Picks[] {
    const { engine, answers } = this;
    const picks: Picks[] = [];
    engine.decider = (ask) => {
      const ids = answers[picks.length];
      if (!ids) throw SUSPEND;
      picks.push(indexesOfIds(engine, ask, ids) ?? []);
      onAnswer?.();
      return picks.at(-1) as Picks;
    };
    try {
      step(engine);
    } catch (error) {
      if (error !== SUSPEND) throw error;
    }
    return picks;
  }

  /** Plays again what followed the last answer. `watch` is called as it begins, and `read` once it has ended. */
  replayLastAnswer<T>(watch: () => { readonly observer: VerbObserver; read(): T }): T | undefined {
    const { engine, lastRun } = this;
    if (!lastRun) return undefined;
    let collector: ReturnType<typeof watch> | undefined;
    engine.onVerb = this.notify;
    try {
      this.run(lastRun, () => {
        collector = watch();
        this.observer = collector.observer;
      });
      return collector?.read();
    } finally {
      this.observer = undefined;
    }
  }

  /** Runs from the start of a step to the first question that has no answer. It calls `caughtUp` once all are used. */
  private run({ stepStart, answers }: ReplayPoint, caughtUp?: () => void): void {
    const { engine, aliases } = this;
    const { journal, state } = engine;
    let used = 0;
    let inMove = false;
    journal.rollBack(stepStart);
    [this.stepStart, this.answers, this.ask] = [stepStart, answers, undefined];
    engine.decider = (ask) => {
      inMove ||= ask.sort === "move";
      aliases?.update();
      const ids = this.answers[used++];
      if (!ids) this.ask = ask;
      const indexes = ids && indexesOfIds(engine, ask, ids);
      if (!indexes) throw ids ? MISMATCH : SUSPEND;
      if (used === answers.length) caughtUp?.();
      return indexes;
    };
    if (answers.length === 0) caughtUp?.();
    try {
      for (let idle = 0; !state.result; idle++) {
        if (idle === IDLE_STEPS) return this.halt(inLanguage(STALLED, this.language));
        step(engine);
        if (used < this.answers.length) throw MISMATCH;
        aliases?.update();
        [this.stepStart, this.answers, used, inMove] = [journal.mark, [], 0, false];
      }
    } catch (error) {
      if (error instanceof EndlessChain && !inMove) this.halt(describeChain(error, this.language));
      else if (error !== SUSPEND) throw error;
    }
  }

  private halt(message: string): void {
    const { journal, state } = this.engine;
    journal.rollBack(this.stepStart);
    journal.set(state, "result", { winners: [], losers: [], draw: false, halted: message });
    [this.stepStart, this.answers] = [journal.mark, []];
  }
}
