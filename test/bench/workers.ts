// `simulate` on two worker threads and on one. The time is always the clock's, since sharing work saves no processor time.
import assert from "node:assert/strict";
import { CLI, duration, type Row, timeNode } from "./support/measure.ts";

// One long round, since each worker warms up for seconds.
const GAMES = 20_000;

function simulate(workers: number) {
  const call = ["simulate", "starter", "--games", String(GAMES), "--workers", String(workers), "--json"];
  const { seconds, ...report } = JSON.parse(timeNode([CLI, ...call]).stdout);
  return { seconds, report };
}

export async function measure(): Promise<Row[]> {
  const [two, one] = [simulate(2), simulate(1)];
  assert.deepEqual(two.report, one.report);
  const figures = `${GAMES.toLocaleString("en")} starter games in ${duration(two.seconds)} against ${duration(one.seconds)}`;
  return [{ work: "Two workers against one", figures, value: one.seconds / two.seconds, atLeast: 1.7 }];
}
