// `simulate`: has bots play many games, and reports on them.
import { checkBuild } from "../build-format.ts";
import type { Pack } from "../pack.ts";
import { playGames } from "./games.ts";
import { planOf, type SimulationSettings } from "./plan.ts";
import { type Report, reportOf, subjectOf } from "./report.ts";
import { plainTally } from "./tally.ts";

export type { SimulationSettings } from "./plan.ts";
export type { CardReport, Report } from "./report.ts";

/** Has bots play whole games on this thread. The report depends on the pack and the settings alone. */
export function simulate(pack: Pack, settings: SimulationSettings = {}): Report {
  checkBuild(pack, settings.lang);
  const plan = planOf(pack, settings);
  const games = Array.from({ length: plan.games }, (_, index) => index + 1);
  return reportOf(subjectOf(pack), plan, plainTally(playGames(pack, plan, games)), settings.lang ?? pack.language);
}
