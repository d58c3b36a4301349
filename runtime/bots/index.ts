// The bots, by name.
import { type Bot, Rng } from "./bot.ts";
import { goalsBot } from "./goals.ts";
import { randomBot } from "./random.ts";
import { searchBot } from "./search.ts";

export const BOT_NAMES = ["random", "goals", "search"] as const;

export type BotName = (typeof BOT_NAMES)[number];

export function isBotName(name: string): name is BotName {
  return BOT_NAMES.some((known) => known === name);
}

export function botNamed(name: BotName, seed: string, playouts?: number): Bot {
  const rng = new Rng(seed);
  if (name === "search") return searchBot(rng, playouts);
  return name === "goals" ? goalsBot(rng) : randomBot(rng);
}
