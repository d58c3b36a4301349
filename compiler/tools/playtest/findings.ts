// Ranks and groups a simulation's results, for both the terminal report and the HTML report.
import type { Change } from "../../../runtime/simulation/compare.ts";
import type { CardReport, Report } from "../../../runtime/simulation/report.ts";
import type { Wording } from "./wording.ts";

type Failures = readonly [Report["failures"][number], ...Report["failures"]];

/** The cards that were used, from the one whose users win most to the one whose users win least. */
export function rankedCards({ cards }: Report): CardReport[] {
  const rank = ({ lift }: CardReport): number => lift?.value ?? -2;
  return cards.filter(({ uses }) => uses > 0).sort((a, b) => rank(b) - rank(a) || b.uses - a.uses);
}

export function namesOf({ cards }: Report, ids: readonly string[]): string[] {
  const wanted = new Set(ids);
  return cards.filter(({ id }) => wanted.has(id)).map(({ name }) => name);
}

const MOST_PHASES = 3;

/** A game's length in its outermost phases, then in decisions. A phase with an outer one's count is left out. */
export function lengthLines(words: Wording, { phases, length }: Report): string[] {
  const telling = phases.filter(
    ({ mean, max }, index) =>
      max > 1 && phases.slice(0, index).every((outer) => Math.abs(outer.mean.value - mean.value) > 1),
  );
  return [...telling.slice(0, MOST_PHASES), { ...length, name: words.say("decisions") }].map(
    ({ mean, name, min, median, max }) =>
      words.say("lengthLine", `${words.number(mean.value, 1)} ${words.bounds(mean, 1)} ${name}`, min, median, max),
  );
}

/** Failures with the same message, the commonest first. */
export function groupedFailures({ failures }: Report): Failures[] {
  const groups = new Map<string, [Failures[0], ...Failures[0][]]>();
  for (const failure of failures) {
    const group = groups.get(failure.message);
    if (group) group.push(failure);
    else groups.set(failure.message, [failure]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export interface Comparison {
  /** The other version's. */
  readonly report: Report;
  readonly changes: readonly Change[];
}

/** What is measured, its value in each version, and the gap with its interval. */
export function changeCells(words: Wording, { measure, about, ours, theirs, gap }: Change): string[] {
  const scale = measure === "length" ? 1 : 100;
  const figure = (value: number | null): string => {
    if (value === null) return "—";
    if (measure === "length") return words.number(value, 1);
    return measure === "lift" ? words.signed(value * scale) : words.percent(value);
  };
  return [
    words.say(`${measure}Measure`, words.seat(about)),
    figure(ours),
    figure(theirs),
    `${words.signed(gap.value * scale)} ${words.bounds(gap, scale, true)}`,
  ];
}
