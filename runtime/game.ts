// A game as a program sees it: a question, and the answer that moves it on.
import { type Ask, EndlessChain, type Engine } from "./engine.ts";
import { GameError } from "./errors.ts";
import { step } from "./flow.ts";
import { readLog } from "./log.ts";
import { nameOf } from "./names.ts";
import type { Pack } from "./pack.ts";
import { SAVE_FORMAT, type Save } from "./saves/format.ts";
import { readState } from "./saves/read.ts";
import { writeState } from "./saves/write.ts";
import type { Result } from "./state.ts";
import { checkPlayers, layTable, type TableSettings } from "./table.ts";
import type { Thing } from "./thing.ts";
import { optionId, type Question, questionOf, type View, viewOf } from "./view.ts";

export interface GameSettings extends TableSettings {
  /** The language of questions, views and the log. It defaults to the pack's. */
  readonly lang?: string | undefined;
}

// Preallocated, because a stack trace at every question would cost more than the move itself.
const SUSPEND = new Error("A question is waiting for its answer.");
const MISFIT = new Error("A recorded answer does not fit its question.");

/** How many steps may go by with nobody to ask before the game counts as stalled. */
export const IDLE_STEPS = 20_000;

type Answers = readonly (readonly string[])[];

interface Checkpoint {
  readonly mark: number;
  readonly answers: Answers;
  readonly disclosures: number;
}

export function describeChain(chain: EndlessChain, language: string): string {
  const names = [...new Set(chain.culprits.map((thing) => nameOf(thing, language)))];
  return `An endless chain was stopped. It runs through ${names.length > 0 ? names.join(", ") : "the game's own rules"}.`;
}

function indexesOf(engine: Engine, ask: Ask, ids: readonly string[]): number[] | undefined {
  const known = ask.options.map((_, index) => optionId(engine, ask, index));
  const indexes = ids.map((id) => known.indexOf(id));
  const fits =
    ids.length >= ask.min && ids.length <= ask.max && !indexes.includes(-1) && new Set(ids).size === ids.length;
  return fits ? indexes : undefined;
}

export class Game {
  /** What the last load had to give up, if anything. */
  notice: string | undefined = undefined;
  private readonly engine: Engine;
  private readonly language: string;
  private readonly checkpoints: Checkpoint[] = [];
  private ask: Ask | undefined = undefined;
  private worded: Question | undefined = undefined;
  /** The journal's mark at the start of the step, and the answers given since. */
  private mark = 0;
  private answers: Answers = [];

  constructor(engine: Engine, language: string | undefined, answers: Answers = []) {
    this.engine = engine;
    this.language = language ?? engine.pack.language;
    try {
      this.replay(answers);
    } catch (error) {
      if (error !== MISFIT) throw error;
      this.notice = "An answer in this save no longer fits its question, so play resumes at the start of that move.";
      this.replay([]);
    }
  }

  /** What must be decided next, or nothing once the game is over. */
  get question(): Question | undefined {
    this.worded ??= this.ask && questionOf(this.engine, this.ask, this.language);
    return this.worded;
  }

  get result(): Result | undefined {
    return this.ask ? undefined : this.engine.state.result;
  }

  /** Answers the question with the ids of the chosen options. An answer that is refused changes nothing. */
  answer(ids: readonly string[]): void {
    const { ask, engine } = this;
    if (!ask) throw new GameError("answer", "The game is over: there is no question to answer.");
    if (!Array.isArray(ids) || !indexesOf(engine, ask, ids)) {
      const count = ask.min === ask.max ? `${ask.min}` : `${ask.min} to ${ask.max}`;
      const known = this.question?.options.map(({ id }) => id).join(", ");
      throw new GameError("answer", `${JSON.stringify(ids)} is not an answer. Give a list of ${count} of: ${known}.`);
    }
    this.checkpoints.push({ mark: this.mark, answers: this.answers, disclosures: engine.state.disclosures });
    this.replay([...this.answers, [...ids]]);
  }

  /** Takes back the last answer, unless chance or a hidden thing has been seen since. Tells whether it did. */
  undo(): boolean {
    const last = this.checkpoints.at(-1);
    if (last?.disclosures !== this.engine.state.disclosures) return false;
    this.checkpoints.pop();
    this.mark = last.mark;
    this.replay(last.answers);
    return true;
  }

  view(player: string): View {
    return viewOf(this.engine, this.seat(player), this.language);
  }

  log(player: string): string[] {
    return readLog(this.engine, this.seat(player), this.language);
  }

  save(): Save {
    const { engine, answers } = this;
    engine.journal.rollBack(this.mark);
    const save = { format: SAVE_FORMAT, pack: engine.pack.id, state: writeState(engine), answers };
    this.replay(answers);
    return save;
  }

  private seat(name: string): Thing {
    const seat = this.engine.state.seats.find((player) => player.name === name);
    if (!seat) throw new GameError("players", `Nobody called ${JSON.stringify(name)} is in this game.`);
    return seat;
  }

  /** Runs the present step again with these answers, then goes on to the first question that has none. */
  private replay(answers: Answers): void {
    const { engine } = this;
    const { journal, state } = engine;
    let used = 0;
    let inMove = false;
    journal.rollBack(this.mark);
    this.answers = answers;
    this.ask = this.worded = undefined;
    engine.decider = (ask) => {
      inMove ||= ask.sort === "move";
      const ids = this.answers[used++];
      if (!ids) this.ask = ask;
      const indexes = ids && indexesOf(engine, ask, ids);
      if (!indexes) throw ids ? MISFIT : SUSPEND;
      return indexes;
    };
    try {
      for (let idle = 0; !state.result; idle++) {
        if (idle === IDLE_STEPS) return this.halt("The game has stalled: its flow goes round with nothing to decide.");
        step(engine);
        [this.mark, this.answers, used, inMove] = [journal.mark, [], 0, false];
      }
    } catch (error) {
      if (error === SUSPEND) return;
      if (!(error instanceof EndlessChain)) throw error;
      const message = describeChain(error, this.language);
      if (!inMove) return this.halt(message);
      while (this.checkpoints.at(-1)?.mark === this.mark) this.checkpoints.pop();
      this.replay([]);
      throw new GameError("endless", `${message} The move is withdrawn.`);
    }
  }

  private halt(message: string): void {
    const { journal, state } = this.engine;
    journal.rollBack(this.mark);
    journal.set(state, "result", { winners: [], losers: [], draw: false, halted: message });
    [this.mark, this.answers] = [journal.mark, []];
  }
}

export function createGame(pack: Pack, settings: GameSettings): Game {
  checkPlayers(pack, settings.players);
  return new Game(layTable(pack, settings), settings.lang);
}

export function loadGame(pack: Pack, save: Save, settings: Pick<GameSettings, "lang"> = {}): Game {
  if (typeof save?.format !== "number" || !save.state || !Array.isArray(save.answers))
    throw new GameError("save", "This is not a saved game.");
  if (save.format > SAVE_FORMAT) {
    throw new GameError(
      "save",
      `This save has format ${save.format}, and this version of Cartouche reads up to ${SAVE_FORMAT}. Upgrade Cartouche.`,
    );
  }
  return new Game(readState(pack, save.state), settings.lang, save.answers);
}
