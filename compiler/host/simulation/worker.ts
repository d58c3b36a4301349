// The simulation's worker thread: it loads one built pack, then plays the games that it is given.
import { workerData } from "piscina";
import { playGames } from "../../../runtime/simulation/games.ts";
import type { Plan } from "../../../runtime/simulation/plan.ts";
import type { Tally } from "../../../runtime/simulation/tally.ts";
import { runScript } from "../../bundle/script.ts";

export interface WorkerData {
  readonly script: string;
  readonly plan: Plan;
}

const { script, plan } = workerData as WorkerData;
const { pack } = runScript(script);

export default function play(games: readonly number[]): Tally {
  return playGames(pack, plan, games);
}
