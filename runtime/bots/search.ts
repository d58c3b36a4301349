// The search bot, which needs nothing from the pack: it plays each answer out at random many times, and keeps the best.
import { type Bot, type DecisionPoint, type Picks, Rng } from "./bot.ts";
import { goalsOf, outcomeFor, rollOut } from "./lookahead.ts";
import { candidateAnswers, hasOneAnswer, randomAnswer } from "./random.ts";
import { Deal } from "./redeal.ts";

export const DEFAULT_PLAYOUTS = 24;
const MOST_CANDIDATES = 12;
/** A playout is cut off after so many steps: few where goals can judge the position, many where only the end can. */
const HORIZON = { withGoals: 12, without: 400 };
/** A gain in goals of this size is worth half of what a win is. */
const NOTABLE_GAIN = 20;

interface Candidate {
  readonly picks: Picks;
  score: number;
}

/** From -1 to 1. A quick win beats a slow one, or a bot that is sure to win would never get round to it. */
function playOut(point: DecisionPoint, picks: Picks, deal: Deal): number {
  const { engine, ask } = point;
  const rng = new Rng(deal.seed + 1);
  const horizon = engine.pack.goals.length > 0 ? HORIZON.withGoals : HORIZON.without;
  let steps = 0;
  let before: number | undefined;
  const ended = rollOut(point, {
    deal,
    redeals: true,
    answer(next) {
      if (before !== undefined) return randomAnswer(next, rng);
      before = goalsOf(engine, ask.player);
      return picks;
    },
    goesOn: () => ++steps < horizon,
  });
  if (!ended) return 0;
  const outcome = outcomeFor(engine, ask.player);
  if (outcome !== 0) return outcome * (1 - steps / (2 * HORIZON.without));
  const gain = goalsOf(engine, ask.player) - (before ?? 0);
  return gain / (Math.abs(gain) + NOTABLE_GAIN);
}

/** Successive halving: each round gives every candidate the same deals, then drops the worse half. */
function search(point: DecisionPoint, rng: Rng, playouts: number): Picks {
  const answers = candidateAnswers(point.engine, point.ask, rng, MOST_CANDIDATES);
  let candidates = answers.map((picks): Candidate => ({ picks, score: 0 }));
  const rounds = Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    for (let deals = Math.ceil(playouts / rounds / candidates.length); deals > 0; deals--) {
      const deal = new Deal(rng.nextSeed());
      for (const candidate of candidates) candidate.score += playOut(point, candidate.picks, deal);
    }
    candidates = candidates.sort((a, b) => b.score - a.score).slice(0, Math.ceil(candidates.length / 2));
  }
  return (candidates[0] as Candidate).picks;
}

export function searchBot(rng: Rng, playouts: number = DEFAULT_PLAYOUTS): Bot {
  const quickAnswer: Bot["quickAnswer"] = (ask) => (hasOneAnswer(ask) ? randomAnswer(ask, rng) : undefined);
  return { quickAnswer, search: (point) => search(point, rng, playouts) };
}
