// A greedy bot: it tries each answer to the end of the move, and takes the one that does most for the pack's goals.
import { sees } from "../control.ts";
import { Thing } from "../thing.ts";
import type { Bot, Luck, Picks, Position } from "./bot.ts";
import { fateOf, goalsOf, imagine } from "./lookahead.ts";
import { candidateAnswers, hasOneAnswer, randomAnswer } from "./random.ts";

const MOST_CANDIDATES = 24;
/** The lines of play that the candidates share, when they lead to further questions. */
const LINES = 8;
const MOST_QUESTIONS_IN_A_LINE = 6;
/** One answer in so many is random, so that a goal which rewards standing still cannot stall the game. */
const WHIM = 25;
const WORTH_OF_A_WIN = 1e9;
/** Of two equal gains, the one that takes fewer questions is the surer. */
const COST_OF_A_QUESTION = 1e-3;

interface Trial {
  readonly gain: number;
  /** It met further questions, so another line could go better. */
  readonly branches: boolean;
  readonly disclosed: boolean;
}

/** Plays one answer, then random ones, until the goals gain or the move ends. */
function tryLine(position: Position, picks: Picks, luck: Luck, seed: number, redeals: boolean): Trial {
  const { engine, ask } = position;
  const worth = (): number => goalsOf(engine, ask.player) + fateOf(engine, ask.player) * WORTH_OF_A_WIN;
  let questions = 0;
  let branches = false;
  let before = 0;
  let disclosures = 0;
  const ended = imagine(position, {
    seed,
    redeals,
    answer(next) {
      if (questions++ === 0) {
        before = worth();
        disclosures = engine.state.disclosures;
        return picks;
      }
      if (questions > MOST_QUESTIONS_IN_A_LINE || worth() > before) return undefined;
      branches ||= !hasOneAnswer(next);
      return randomAnswer(next, luck);
    },
    goesOn: () => false,
  });
  const gain = ended ? worth() - before : 0;
  const disclosed = engine.state.disclosures > disclosures;
  return { gain: gain > 0 ? gain - questions * COST_OF_A_QUESTION : gain, branches, disclosed };
}

function ponder(position: Position, luck: Luck): Picks {
  const { engine, ask } = position;
  const candidates = candidateAnswers(ask, luck, MOST_CANDIDATES);
  const linesEach = Math.ceil(LINES / candidates.length);
  const seed = luck.nextSeed();
  let redeals = ask.options.some((option) => option instanceof Thing && !sees(engine, ask.player, option));
  const tryFairly = (picks: Picks): Trial => {
    const trial = tryLine(position, picks, luck, seed, redeals);
    if (redeals || !trial.disclosed) return trial;
    redeals = true;
    return tryFairly(picks);
  };
  const gains = candidates.map((picks) => {
    let { gain, branches } = tryFairly(picks);
    for (let line = 1; branches && line < linesEach; line++) gain = Math.max(gain, tryFairly(picks).gain);
    return gain;
  });
  return candidates[gains.indexOf(Math.max(...gains))] as Picks;
}

export function goalsBot(luck: Luck): Bot {
  return {
    reflex: (ask) => (hasOneAnswer(ask) || luck.below(WHIM) === 0 ? randomAnswer(ask, luck) : undefined),
    ponder: (position) => ponder(position, luck),
  };
}
