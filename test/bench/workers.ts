// `simulate` on two worker threads and on one. The time is always the clock's, since sharing work saves no processor time.
import assert from "node:assert/strict";
import { CLI, duration, median, ROUNDS, type Row, timeNode } from "./support/measure.ts";

const GAMES = 20_000 * ROUNDS;

function simulate(workers: number) {
  const call = ["simulate", "starter", "--games", String(GAMES), "--workers", String(workers), "--json"];
  const { seconds, ...report } = JSON.parse(timeNode([CLI, ...call]).stdout);
  return { seconds, report };
}

export async function measure(): Promise<Row[]> {
  const rounds = Array.from({ length: ROUNDS }, () => [simulate(2), simulate(1)]);
  for (const [two, one] of rounds) assert.deepEqual(two.report, one.report);
  const [two, one] = [0, 1].map((side) => median(rounds.map((round) => round[side].seconds)));
  const figures = `${GAMES.toLocaleString("en")} starter games in ${duration(two)} against ${duration(one)}`;
  return [{ work: "Two workers against one", figures, value: one / two, atLeast: 1.7 }];
}
