// Drawing by lot, where some items are likelier than others.
import type { Luck } from "../../../runtime/bots/bot.ts";

export type Weights<T> = Map<T, number>;

const GRAIN = 1 << 20;

export const chance = (luck: Luck, odds: number): boolean => luck.below(GRAIN) < odds * GRAIN;

export function anyOf<T>(luck: Luck, items: readonly T[]): T | undefined {
  return items.length > 0 ? items[luck.below(items.length)] : undefined;
}

/** What weighs nothing is never drawn. */
export function drawBy<T>(luck: Luck, items: readonly T[], weigh: (item: T) => number): T | undefined {
  const weights = items.map(weigh);
  let left = (weights.reduce((sum, weight) => sum + weight, 0) * luck.below(GRAIN)) / GRAIN;
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[index];
  }
  return undefined;
}

export function draw<T>(luck: Luck, weights: ReadonlyMap<T, number>): T | undefined {
  return drawBy(luck, [...weights.keys()], (item) => weights.get(item) ?? 0);
}

export function raise<T>(weights: Weights<T>, item: T | undefined, weight: number): void {
  if (item !== undefined && weight > (weights.get(item) ?? 0)) weights.set(item, weight);
}
