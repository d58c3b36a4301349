// Running the step of a waiting game again, up to its question.
import type { Picks } from "../bots/bot.ts";
import { optionId } from "../questions/question.ts";
import { step } from "./flow.ts";
import { indexesAmong, type Match } from "./match.ts";

const CAUGHT_UP = new Error("The step has reached its question.");

/** Gives the step's answers so far, as indexes. It belongs inside `match.aside`. */
export function replayStep({ engine, answers }: Match, onAnswer?: () => void): Picks[] {
  const picks: Picks[] = [];
  engine.decider = (ask) => {
    const ids = answers[picks.length];
    if (!ids) throw CAUGHT_UP;
    const known = ask.options.map((_, index) => optionId(engine, ask, index));
    picks.push(indexesAmong(known, ask, ids) ?? []);
    onAnswer?.();
    return picks.at(-1) as Picks;
  };
  try {
    step(engine);
  } catch (error) {
    if (error !== CAUGHT_UP) throw error;
  }
  return picks;
}
