// Estimates with their 95% confidence intervals.

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** An estimate of a difference, with the chance of one so large where there is truly none. */
export interface Difference extends Estimate {
  readonly p: number;
}

/** A share of some trials. Trials that are not independent count for fewer, so neither number need be whole. */
export interface Share {
  readonly hits: number;
  readonly trials: number;
}

const Z = 1.959964;
const SIGNIFICANCE = 0.05;

/** The chance that a normal variable is further than `z` from its mean (Abramowitz and Stegun, 7.1.26). */
function twoTailed(z: number): number {
  const x = Math.abs(z) / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * x);
  const series = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return Math.min(1, series.reduce((sum, term) => (sum + term) * t, 0) * Math.exp(-x * x));
}

/** Wilson's score interval, which stays sound near 0 and 1. */
export function rate({ hits, trials }: Share): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const weight = (Z * Z) / trials;
  const centre = (value + weight / 2) / (1 + weight);
  const margin = (Z * Math.sqrt((value * (1 - value) + weight / 4) / trials)) / (1 + weight);
  return { value, low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

/** The first share less the second, with Newcombe's interval and the pooled score test. */
export function gapBetweenShares(one: Share, other: Share): Difference {
  const [a, b] = [rate(one), rate(other)];
  const value = a.value - b.value;
  const pooled = (one.hits + other.hits) / (one.trials + other.trials);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / one.trials + 1 / other.trials));
  const low = value - Math.hypot(a.value - a.low, b.high - b.value);
  const high = value + Math.hypot(a.high - a.value, b.value - b.low);
  return { value, low, high, p: error > 0 ? twoTailed(value / error) : 1 };
}

/** From pairs of a value and the number of times that it came up. */
export function meanOf(counts: readonly (readonly [value: number, times: number])[]): Estimate {
  const size = counts.reduce((sum, [, times]) => sum + times, 0);
  const value = counts.reduce((sum, [each, times]) => sum + each * times, 0) / (size || 1);
  const squares = counts.reduce((sum, [each, times]) => sum + (each - value) ** 2 * times, 0);
  const margin = size > 1 ? Z * Math.sqrt(squares / (size - 1) / size) : 0;
  return { value, low: value - margin, high: value + margin };
}

/** The first less the second, for independent estimates. */
export function gapBetweenEstimates(one: Estimate, other: Estimate): Difference {
  const value = one.value - other.value;
  const margin = Math.hypot(one.high - one.low, other.high - other.low) / 2;
  return { value, low: value - margin, high: value + margin, p: margin > 0 ? twoTailed((value * Z) / margin) : 1 };
}

/** Those that stand out once the number of tests is allowed for (Holm): one report in 20 has a false one, at most. */
export function significantAmong<T extends Difference>(differences: readonly T[]): Set<T> {
  const sorted = differences.toSorted((a, b) => a.p - b.p);
  const firstDoubtful = sorted.findIndex(({ p }, rank) => p * (sorted.length - rank) >= SIGNIFICANCE);
  return new Set(firstDoubtful < 0 ? sorted : sorted.slice(0, firstDoubtful));
}
