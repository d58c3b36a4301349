// The order in which every report shows cards and failures.
import type { CardReport, Report } from "../../runtime/simulation/report.ts";

type Failures = readonly [Report["failures"][number], ...Report["failures"]];

/** The cards that were used, from the one whose users win most to the one whose users win least. */
export function rankedCards({ cards }: Report): CardReport[] {
  const rank = ({ lift }: CardReport): number => lift?.value ?? -2;
  return cards.filter(({ uses }) => uses > 0).sort((a, b) => rank(b) - rank(a) || b.uses - a.uses);
}

export function unusedCards({ cards }: Report): string[] {
  return cards.filter(({ uses }) => uses === 0).map(({ name }) => name);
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
