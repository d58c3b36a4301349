// Running the step of a waiting game again, up to its question.
import type { Picks } from "../bots/bot.ts";
import { step } from "./flow.ts";
import { indexesOfIds, type Match } from "./match.ts";

const CAUGHT_UP = new Error("The step has reached its question.");

/** Gives the step's answers so far, as indexes. Call it inside `match.atStepStart`. */
export function replayStep({ engine, answers }: Match, onAnswer?: () => void): Picks[] {
  const picks: Picks[] = [];
  engine.decider = (ask) => {
    const ids = answers[picks.length];
    if (!ids) throw CAUGHT_UP;
    picks.push(indexesOfIds(engine, ask, ids) ?? []);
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
