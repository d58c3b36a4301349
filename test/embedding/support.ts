import { instantiate } from "../../compiler/index.ts";
import { type Game, GameError } from "../../runtime/index.ts";
import { drawBelow, shuffled } from "../../runtime/state/random.ts";
import { compileMod, packOf } from "../support/packs.ts";

export const PLAYERS = ["Ann", "Bob"];

export async function starterWith(mod: string) {
  return (await instantiate(packOf(await compileMod(mod)))).pack;
}

/** Answers with the options whose labels hold these words. */
export function choose(game: Game, ...words: string[]) {
  const options = game.question?.options ?? [];
  const idOf = (word: string) => options.find(({ label }) => label.includes(word))?.id;
  const missing = words.find((word) => !idOf(word));
  if (missing) throw new Error(`No option says ${missing}: ${options.map(({ label }) => label).join(" | ")}`);
  game.answer(words.map((word) => idOf(word) ?? ""));
}

/** Gives a legal answer at random each time that it is called. */
export function randomAnswers(seed: number) {
  let draws = 0;
  const below = (bound: number) => drawBelow(seed, ++draws, bound);
  return ({ question }: Game) => {
    const { options = [], min = 0, max = 0 } = question ?? {};
    return shuffled(options, { below })
      .slice(0, min + below(max - min + 1))
      .map(({ id }) => id);
  };
}

/** All that one player is told, byte for byte. */
export function toldTo(game: Game, player: string) {
  const question = game.question?.player === player ? game.question : game.question?.player;
  return JSON.stringify({ view: game.view(player), log: game.log(player), question, result: game.result });
}

export const toldToAll = (game: Game) => game.players.map((player) => toldTo(game, player)).join("\n");

export function refusalOf(call: () => unknown) {
  try {
    call();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
  throw new Error("The call was not refused.");
}
