// Games a second for each shipped pack, on one thread, with the checks and the counts of `simulate`.
import assert from "node:assert/strict";
import { shippedPacks } from "../../compiler/host/disk.ts";
import type { BotName } from "../../runtime/bots/index.ts";
import type { Pack } from "../../runtime/pack.ts";
import { playGames } from "../../runtime/simulation/games.ts";
import { planOf } from "../../runtime/simulation/plan.ts";
import { built, pace } from "./support/games.ts";
import { ROUNDS, type Row, rounded } from "./support/measure.ts";

const WARM_UP_SECONDS = 3;

function rowOf(name: string, pack: Pack, bot: BotName): Row {
  const plan = planOf(pack, { bot });
  const play = (game: number) => {
    const { totals, failures } = playGames(pack, plan, [game]);
    assert.deepEqual(
      failures.map(({ seed, message }) => `${name} ${seed}: ${message.en}`),
      [],
    );
    return totals.get("decisions") ?? 0;
  };
  pace(WARM_UP_SECONDS, play);
  const { games, decisions } = pace(ROUNDS, play);
  return {
    work: `\`${name}\`, ${plan.players} players, ${bot} bot`,
    figures: `${rounded(decisions)} decisions a second, ${rounded(Math.round(decisions / games))} a game`,
    value: games,
    unit: "games a second",
  };
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of shippedPacks()) {
    const pack = await built(name);
    // A pack that is only words and cards for others to share has no game of its own.
    if (pack.phases.length === 0) continue;
    rows.push(rowOf(name, pack, pack.goals.length > 0 ? "goals" : "random"));
    if (name === "starter") rows.push(rowOf(name, pack, "search"));
  }
  return rows;
}
