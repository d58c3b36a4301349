// Random answers: the random bot, and the candidates that the other bots compare.
import type { Ask, Engine } from "../engine.ts";
import { firstIdentical } from "../questions/identical-copies.ts";
import { shuffled } from "../state/random.ts";
import type { Bot, Picks, Rng } from "./bot.ts";

/** Every size is as likely as the others, and so is every answer of one size. */
export function randomAnswer({ options, min, max }: Ask, rng: Rng): Picks {
  const size = min === max ? min : min + rng.below(max - min + 1);
  if (size === 1) return [rng.below(options.length)];
  const indexes = options.map((_, index) => index);
  return shuffled(indexes, rng).slice(0, size);
}

export function hasOneAnswer({ options, min, max, sort }: Ask): boolean {
  return sort === "forced" || (options.length === 1 && min === max);
}

/** At most so many different answers, in random order: all of them where only one option can be picked. */
export function candidateAnswers(engine: Engine, ask: Ask, rng: Rng, most: number): Picks[] {
  const { options, min, max } = ask;
  const answers: Picks[] = min === 0 ? [[]] : [];
  // When there are too many to try, ten copies of one card must not crowd out the only copy of another.
  const firsts = min <= 1 && options.length > most ? new Set(firstIdentical(engine, ask)) : undefined;
  if (firsts) for (const index of firsts) answers.push([index]);
  else if (min <= 1) for (let index = 0; index < options.length; index++) answers.push([index]);
  for (let drawn = 0; max > 1 && drawn < most; drawn++) {
    const picks = randomAnswer(ask, rng);
    const isSame = (other: Picks): boolean =>
      other.length === picks.length && other.every((pick, at) => pick === picks[at]);
    if (!answers.some(isSame)) answers.push(picks);
  }
  return shuffled(answers, rng).slice(0, most);
}

export function randomBot(rng: Rng): Bot {
  return { quickAnswer: (ask) => randomAnswer(ask, rng) };
}
