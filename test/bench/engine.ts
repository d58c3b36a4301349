// Random games of the starter, in Cartouche, in boardgame.io and by hand.
import assert from "node:assert/strict";
import { playByHand } from "./starter/by-hand.ts";
import { playInBoardgameIo } from "./starter/in-boardgame-io.ts";
import { playInCartouche } from "./starter/in-cartouche.ts";
import { built, pace } from "./support/games.ts";
import { median, ROUNDS, type Row, rounded } from "./support/measure.ts";

const COMPARED_GAMES = 500;
const SECONDS = 1;

export async function measure(): Promise<Row[]> {
  const pack = await built("starter");
  const versions = [(seed: string) => playInCartouche(pack, seed), playInBoardgameIo, playByHand];
  // This also warms all three up.
  for (let game = 1; game <= COMPARED_GAMES; game++) {
    const [ours, ...others] = versions.map((play) => play(String(game)));
    for (const theirs of others) assert.deepEqual(theirs, ours, `Game ${game} is not the same in every version.`);
  }
  const rounds = Array.from({ length: 2 * ROUNDS + 1 }, () =>
    versions.map((play) => pace(SECONDS, (game) => play(String(game)).decisions).decisions),
  );
  const [ours, framework, byHand] = versions.map((_, version) => median(rounds.map((round) => round[version])));
  const row = (against: string, theirs: number, atLeast: number): Row => ({
    work: `Random starter games, against ${against}`,
    figures: `${rounded(ours)} decisions a second against ${rounded(theirs)}`,
    value: ours / theirs,
    atLeast,
  });
  return [row("boardgame.io", framework, 25), row("plain TypeScript", byHand, 0.15)];
}
