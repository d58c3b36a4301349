// Finds the numbers that a text says without writing them, for `drift.ts`: the other side of a bound, or a repeated word.
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";

/** "At most 4" and "less than 5" both keep what is below 4.5. An end of a range, as in "4-5", only parts two rows. */
export interface Bound {
  readonly cut: number;
  readonly keeps: "below" | "above" | undefined;
}

type Cue = readonly [before: RegExp, after: RegExp | undefined, offset: number, keeps: Bound["keeps"]];

const CUES: InEach<readonly Cue[]> = {
  en: [
    [/(at most|no more than|≤) ?$/, /^ or (less|fewer|lower)/, 0.5, "below"],
    [/(at least|no (less|fewer) than|≥) ?$/, /^( or (more|higher|greater)|\+(?! ?\d))/, -0.5, "above"],
    [/((less|fewer|lower) than|below|under|<) ?$/, undefined, -0.5, "below"],
    [/((more|greater|higher) than|above|over|>) ?$/, undefined, 0.5, "above"],
  ],
  fr: [
    [/(au plus|pas plus de|≤) ?$/, /^ ou moins/, 0.5, "below"],
    [/(au moins|pas moins de|≥) ?$/, /^( ou plus|\+(?! ?\d))/, -0.5, "above"],
    [/(moins de|inférieure?s? à|<) ?$/, undefined, -0.5, "below"],
    [/(plus de|supérieure?s? à|>) ?$/, undefined, 0.5, "above"],
  ],
};

/** `after` follows the number, and `afterUnit` what it counts. */
export function boundOf(
  value: number,
  before: string,
  after: string,
  afterUnit: string,
  language: LanguageCode,
): Bound | undefined {
  const lead = before.slice(-20).toLowerCase();
  if (/^[-–]\d/.test(after)) return { cut: value - 0.5, keeps: undefined };
  if (/\d[-–]$/.test(lead)) return { cut: value + 0.5, keeps: undefined };
  const cue = CUES[language].find(([left, right]) => left.test(lead) || right?.test(after) || right?.test(afterUnit));
  return cue && { cut: value + cue[2], keeps: cue[3] };
}

export function isSameBound(one: Bound, other: Bound): boolean {
  return one.cut === other.cut && (one.keeps === other.keeps || !one.keeps !== !other.keeps);
}

/** How many times in a row a word is listed, as in "Red → Red → Blue". */
export function repeatsIn(text: string): number[] {
  const lists = text.matchAll(/(?<!\p{L})(\p{L}{3,30})(?:\s*(?:[,+→>/]|->|then|puis)\s*\1(?!\p{L}))+/giu);
  return Array.from(lists, ([list, word = ""]) => list.toLowerCase().split(word.toLowerCase()).length - 1);
}
