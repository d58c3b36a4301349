// A bot's answer to a game that waits on its question.
import { GameError } from "../errors.ts";
import { step } from "../flow.ts";
import { type Game, matchOf } from "../game.ts";
import { indexesAmong, type Match } from "../match.ts";
import { optionId } from "../question.ts";
import type { Picks } from "./bot.ts";
import { BOT_NAMES, type BotName, botNamed, isBotName } from "./index.ts";

export interface BotSettings {
  /** It defaults to `search`. */
  readonly bot?: BotName | undefined;
  /** With one seed, one position always gets one answer. */
  readonly seed?: number | string | undefined;
  /** How many games the search bot imagines. */
  readonly playouts?: number | undefined;
}

const CAUGHT_UP = new Error("The step has reached its question.");

/** The answers given so far in this step, as indexes. The game must stand at the step's start. */
function picksSoFar({ engine, answers }: Match): Picks[] {
  const picks: Picks[] = [];
  engine.decider = (ask) => {
    const ids = answers[picks.length];
    if (!ids) throw CAUGHT_UP;
    const known = ask.options.map((_, index) => optionId(engine, ask, index));
    picks.push(indexesAmong(known, ask, ids) ?? []);
    return picks.at(-1) as Picks;
  };
  try {
    step(engine);
  } catch (error) {
    if (error !== CAUGHT_UP) throw error;
  }
  return picks;
}

/** The ids to give to `game.answer`. The game is left as it was. */
export function botAnswer(game: Game, { bot: name = "search", seed = 0, playouts }: BotSettings = {}): string[] {
  const match = matchOf(game);
  const { engine, ask, stepStart: mark, language } = match;
  if (!isBotName(name)) throw new RangeError(`“bot” takes ${BOT_NAMES.join(", ")}.`);
  if (!ask) throw new GameError("answer", { en: "The game is over.", fr: "La partie est finie." }, language);
  const bot = botNamed(name, `${seed}/${engine.state.clock}/${match.answers.length}`, playouts);
  const picks =
    bot.reflex(ask, engine) ?? match.aside(() => bot.ponder?.({ engine, mark, answers: picksSoFar(match), ask }) ?? []);
  // Looking ahead runs the step again, and the question is then made anew.
  const asked = match.ask ?? ask;
  return picks.map((index) => optionId(engine, asked, index, match.aliases?.of(asked.player)));
}
