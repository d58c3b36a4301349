// What every bot has in common.
import type { Ask, Engine } from "../engine.ts";
import { drawBelow, seedFrom } from "../state/random.ts";

/** An answer, as the indexes of the chosen options. */
export type Picks = readonly number[];

/** A question, and the way back to it: roll the journal back to `mark`, then run one step with `answers`. */
export interface DecisionPoint {
  readonly engine: Engine;
  readonly mark: number;
  readonly answers: readonly Picks[];
  readonly ask: Ask;
}

export interface Bot {
  /** An answer given while the step runs, or nothing if the bot must ponder. */
  quickAnswer(ask: Ask, engine: Engine): Picks | undefined;
  /** An answer given while the step is suspended. It may leave the game anywhere after the position's mark. */
  search?(point: DecisionPoint): Picks;
}

/** A bot's own randomness, which never draws on the game's. */
export class Rng {
  private readonly seed: number;
  private draws = 0;

  constructor(seed: number | string) {
    this.seed = typeof seed === "number" ? seed : seedFrom(seed);
  }

  below(bound: number): number {
    return drawBelow(this.seed, ++this.draws, bound);
  }

  nextSeed(): number {
    return this.below(2 ** 30);
  }
}
