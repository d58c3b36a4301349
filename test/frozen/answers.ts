// Random answers that depend on nothing that a release may change.
import type { Game } from "../../runtime/index.ts";

export function answersOf(seed: number) {
  let state = seed;
  const below = (bound: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state >>> 4) % bound;
  };
  return ({ question }: Game) => {
    const ids = question.options.map(({ id }) => id);
    const count = question.min + below(question.max - question.min + 1);
    return Array.from({ length: count }, () => ids.splice(below(ids.length), 1)[0]);
  };
}
