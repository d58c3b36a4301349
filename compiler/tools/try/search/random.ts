// Weighted random draws.
import type { Rng } from "../../../../runtime/bots/bot.ts";

export type Weights<T> = Map<T, number>;

const GRAIN = 1 << 20;

export const chance = (rng: Rng, odds: number): boolean => rng.below(GRAIN) < odds * GRAIN;

export function anyOf<T>(rng: Rng, items: readonly T[]): T | undefined {
  return items.length > 0 ? items[rng.below(items.length)] : undefined;
}

/** An item of weight 0 is never drawn. */
export function drawBy<T>(rng: Rng, items: readonly T[], weigh: (item: T) => number): T | undefined {
  const weights = items.map(weigh);
  let left = (weights.reduce((sum, weight) => sum + weight, 0) * rng.below(GRAIN)) / GRAIN;
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[index];
  }
  return undefined;
}

export function draw<T>(rng: Rng, weights: ReadonlyMap<T, number>): T | undefined {
  return drawBy(rng, [...weights.keys()], (item) => weights.get(item) ?? 0);
}

export function raise<T>(weights: Weights<T>, item: T | undefined, weight: number): void {
  if (item !== undefined && weight > (weights.get(item) ?? 0)) weights.set(item, weight);
}
