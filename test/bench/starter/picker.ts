// The random player that all three versions of the starter share.
import { Rng } from "../../../runtime/bots/bot.ts";

/** Two versions that give the same have played the same game. */
export interface Played {
  readonly loser: number;
  readonly damage: readonly number[];
  readonly decisions: number;
  /** A digest of the number of options at every decision. */
  readonly trace: number;
}

export class Picker {
  private readonly rng: Rng;
  private decisions = 0;
  private trace = 0;

  constructor(seed: string) {
    this.rng = new Rng(`${seed}/picker`);
  }

  /** A single option is no decision. */
  below(options: number) {
    if (options === 1) return 0;
    this.decisions++;
    this.trace = (Math.imul(this.trace, 31) + options) & 0x3fffffff;
    return this.rng.below(options);
  }

  among<T>(options: readonly T[]) {
    return options[this.below(options.length)];
  }

  played(loser: number, damage: readonly number[]): Played {
    return { loser, damage, decisions: this.decisions, trace: this.trace };
  }
}
