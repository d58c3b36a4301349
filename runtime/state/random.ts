// A counter-based generator: the nth number depends on the seed and on n alone, so its whole state is two integers.

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

export function seedFrom(seed: number | string): number {
  let hash = 0x9e3779b9;
  for (const character of String(seed)) hash = scramble(hash + (character.codePointAt(0) ?? 0));
  return hash;
}

/** The `draw`th whole number from 0 up to, but not including, `bound`. */
export function drawBelow(seed: number, draw: number, bound: number): number {
  const bits = scramble(scramble(seed + Math.imul(draw, 0x9e3779b9)) ^ seed);
  return Math.floor((bits / 2 ** 32) * bound);
}

export function shuffled<T>(items: readonly T[], chance: { below(bound: number): number }): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = chance.below(last + 1);
    const item = result[last] as T;
    result[last] = result[other] as T;
    result[other] = item;
  }
  return result;
}
