// Answers drawn by lot: the random bot, and the candidates that the other bots weigh.
import type { Ask, Engine } from "../engine.ts";
import { firstIdentical } from "../questions/identical-copies.ts";
import { shuffled } from "../state/random.ts";
import type { Bot, Picks, Rng } from "./bot.ts";

/** Every size is as likely as the others, and so is every answer of one size. */
export function randomAnswer({ options, min, max }: Ask, rng: Rng): Picks {
  const size = min === max ? min : min + rng.below(max - min + 1);
  if (size === 1) return [rng.below(options.length)];
  return shuffled([...options.keys()], (bound) => rng.below(bound)).slice(0, size);
}

export function hasOneAnswer({ options, min, max, sort }: Ask): boolean {
  return sort === "forced" || (options.length === 1 && min === max);
}

/** At most so many different answers, in random order: all of them where only one option can be picked. */
export function candidateAnswers(engine: Engine, ask: Ask, rng: Rng, most: number): Picks[] {
  const { options, min, max } = ask;
  // Where not all can be weighed, ten copies of one card must not crowd out the only copy of another.
  const different = options.length > most ? new Set(firstIdentical(engine, ask)) : options.keys();
  const singles = min <= 1 ? [...different].map((index) => [index]) : [];
  const groups = max > 1 ? Array.from({ length: most }, () => randomAnswer(ask, rng)) : [];
  const distinct = new Map([...(min === 0 ? [[]] : []), ...singles, ...groups].map((picks) => [picks.join(), picks]));
  return shuffled([...distinct.values()], (bound) => rng.below(bound)).slice(0, most);
}

export function randomBot(rng: Rng): Bot {
  return { quickAnswer: (ask) => randomAnswer(ask, rng) };
}
