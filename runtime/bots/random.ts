// Answers drawn by lot: the random bot, and the candidates that the other bots weigh.
import type { Ask, Engine } from "../engine.ts";
import { firstTwins } from "../questions/identical-copies.ts";
import { shuffled } from "../state/random.ts";
import type { Bot, Luck, Picks } from "./bot.ts";

/** Every size is as likely as the others, and so is every answer of one size. */
export function randomAnswer({ options, min, max }: Ask, luck: Luck): Picks {
  const size = min === max ? min : min + luck.below(max - min + 1);
  if (size === 1) return [luck.below(options.length)];
  return shuffled([...options.keys()], (bound) => luck.below(bound)).slice(0, size);
}

export function hasOneAnswer({ options, min, max, sort }: Ask): boolean {
  return sort === "forced" || (options.length === 1 && min === max);
}

/** At most so many different answers, in random order: all of them where only one option can be picked. */
export function candidateAnswers(engine: Engine, ask: Ask, luck: Luck, most: number): Picks[] {
  const { options, min, max } = ask;
  // Where not all can be weighed, ten copies of one card must not crowd out the only copy of another.
  const different = options.length > most ? new Set(firstTwins(engine, ask)) : options.keys();
  const singles = min <= 1 ? [...different].map((index) => [index]) : [];
  const groups = max > 1 ? Array.from({ length: most }, () => randomAnswer(ask, luck)) : [];
  const distinct = new Map([...(min === 0 ? [[]] : []), ...singles, ...groups].map((picks) => [picks.join(), picks]));
  return shuffled([...distinct.values()], (bound) => luck.below(bound)).slice(0, most);
}

export function randomBot(luck: Luck): Bot {
  return { reflex: (ask) => randomAnswer(ask, luck) };
}
