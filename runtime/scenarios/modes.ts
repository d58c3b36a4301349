// Finds the mode that a scenario names by some of its words.
import type { Words } from "../pack.ts";
import { plain } from "./answers.ts";

const spaced = (text: string): string => ` ${(plain(text).match(/[+-]?\d+|\p{L}+/gu) ?? []).join(" ")} `;

/** The numbers, from 1, of the modes that have these words in a row. A mode's whole text wins over a part of another's. */
export function modesSaying(modes: readonly Words[], words: string): number[] {
  const wanted = spaced(words);
  const numbers = (fits: (text: string) => boolean): number[] =>
    modes.flatMap((mode, index) => (Object.values(mode).map(spaced).some(fits) ? index + 1 : []));
  if (!/\p{L}/u.test(wanted)) return [];
  const whole = numbers((text) => text === wanted);
  return whole.length > 0 ? whole : numbers((text) => text.includes(wanted));
}
