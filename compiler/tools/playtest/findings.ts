// Ranks and groups a simulation's results, for both the terminal report and the HTML report.
import { groupBy } from "../../../grammar/memo.ts";
import type { Change } from "../../../runtime/simulation/compare.ts";
import type { CardReport, Report } from "../../../runtime/simulation/report.ts";
import { type Estimate, rate } from "../../../runtime/simulation/statistics.ts";
import type { ReportWording } from "./wording.ts";

type Failure = Report["failures"][number];
export type WinRow = readonly [name: string, wins: number, rate: Estimate];

/** The wins of each seat, then the draws, and the wins of each bot. */
export function winRows(
  words: ReportWording,
  { seats, bots, draws, finished }: Report,
): Record<"bySeat" | "byBot", WinRow[]> {
  const bySeat = seats.map(({ seat, wins, winRate }): WinRow => [words.seat(seat), wins, winRate]);
  if (draws > 0) bySeat.push([words.say("nobody"), draws, rate({ hits: draws, trials: finished })]);
  return { bySeat, byBot: bots.map(({ bot, wins, winRate }) => [bot, wins, winRate]) };
}

export const CARD_COLUMNS = ["card", "usedIn", "usesAGame", "winRate", "lift"] as const;
export const CHANGE_COLUMNS = ["measure", "thisPack", "otherPack", "gap"] as const;

/** A card's cells under `CARD_COLUMNS`, except its lift, which each report draws in its own way. */
export function cardCells(words: ReportWording, report: Report, { name, games, uses, winRate }: CardReport): string[] {
  const wins = winRate ? words.percent(winRate.value) : "";
  return [name, words.percent(games / report.games), words.number(uses / report.games, 2), wins];
}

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
export function lengthLines(words: ReportWording, { phases, length }: Report): string[] {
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
export function groupedFailures({ failures }: Report): [Failure, ...Failure[]][] {
  const groups = groupBy(failures, ({ message }) => message);
  return [...groups.values()].sort((a, b) => b.length - a.length) as [Failure, ...Failure[]][];
}

export interface Comparison {
  /** The other version's. */
  readonly report: Report;
  readonly changes: readonly Change[];
}

/** What is measured, its value in each version, and the gap with its interval. */
export function changeCells(words: ReportWording, { measure, about, ours, theirs, gap }: Change): string[] {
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
