// A bot's answer to a game that waits on its question.
import { GameError } from "../errors.ts";
import { type Game, matchOf } from "../game.ts";
import { optionId } from "../questions/question.ts";
import { decisionPoint } from "./bot.ts";
import { BOT_NAMES, type BotName, botNamed, isBotName } from "./index.ts";

export interface BotSettings {
  /** It defaults to `search`. */
  readonly bot?: BotName | undefined;
  /** With one seed, one position always gets one answer. */
  readonly seed?: number | string | undefined;
  /** How many games the search bot plays out. */
  readonly playouts?: number | undefined;
}

/** The ids to give to `game.answer`. The game is left as it was. */
export function botAnswer(game: Game, { bot: name = "search", seed = 0, playouts }: BotSettings = {}): string[] {
  const match = matchOf(game);
  const { engine, ask, stepStart: mark, language } = match;
  if (!isBotName(name)) throw new RangeError(`“bot” takes ${BOT_NAMES.join(", ")}.`);
  if (!ask) throw new GameError("answer", { en: "The game is over.", fr: "La partie est finie." }, language);
  const bot = botNamed(name, `${seed}/${engine.state.clock}/${match.answers.length}`, playouts);
  const picks =
    bot.quickAnswer(ask, engine) ??
    match.atStepStart(() => bot.search?.(decisionPoint(engine, mark, match.replayStep(), ask)) ?? []);
  // A search runs the step again, which makes a new object for the question.
  const asked = match.ask ?? ask;
  return picks.map((index) => optionId(engine, asked, index, match.aliases?.of(asked.player)));
}
