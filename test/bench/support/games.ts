// Packs and stopwatches for the suites that play games.
import { compileFolder, instantiate, renderDiagnostic } from "../../../compiler/index.ts";
import { now } from "./measure.ts";

export async function built(reference: string) {
  const { pack, diagnostics } = await compileFolder(reference);
  if (!pack) throw new Error(diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, "en")).join("\n\n"));
  return (await instantiate(pack)).pack;
}

/** Plays game 1, 2, 3… for so many seconds. `play` gives the number of decisions in a game. */
export function pace(seconds: number, play: (game: number) => number) {
  const start = now();
  let [games, decisions, elapsed] = [0, 0, 0];
  for (let batch = 1; elapsed < seconds; elapsed = now() - start) {
    for (let left = batch; left > 0; left--) decisions += play(++games);
    if (elapsed < seconds / 50) batch *= 2;
  }
  return { games: games / elapsed, decisions: decisions / elapsed };
}
