// Inferno with the goal bot, against version 1.0.0, which is built from the repository's history.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../../compiler/host/disk.ts";
import { pace } from "./support/games.ts";
import { median, ROUNDS, type Row, rounded, scratchFolder, timeNode } from "./support/measure.ts";

const RELEASE = "9bbcfe9";
const WARM_UP_SECONDS = 10;
const SECONDS = 3;

/** The folder of a built 1.0.0, or nothing without that commit. It uses today's dependencies. */
function builtRelease() {
  const folder = scratchFolder();
  const archive = join(folder, "release.tar");
  if (spawnSync("git", ["archive", "--output", archive, RELEASE], { cwd: PACKAGE_ROOT }).status !== 0) return undefined;
  execFileSync("tar", ["-xf", "release.tar"], { cwd: folder });
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  timeNode(["build.mjs"], folder);
  return folder;
}

/** Plays a game of that version's own Inferno through its public API, and gives the number of decisions. */
async function playerIn(root: string) {
  const load = (name: string) => import(pathToFileURL(join(root, "dist", name)).href);
  const [{ compileFolder, instantiate }, { simulate }] = [await load("index.js"), await load("runtime.js")];
  const { pack } = await instantiate((await compileFolder(join(root, "cards", "inferno"))).pack);
  return (seed: string): number => {
    const { finished, decisions } = simulate(pack, { games: 1, seed, bot: "goals" });
    assert.equal(finished, 1, `The game ${seed} did not finish in ${root}.`);
    return decisions;
  };
}

export async function measure(): Promise<Row[]> {
  const release = builtRelease();
  if (!release) {
    console.error(
      `Skipped: 1.0.0 is built from the commit ${RELEASE}, and this copy has no git history that holds it.`,
    );
    return [];
  }
  const versions = [await playerIn(PACKAGE_ROOT), await playerIn(release)];
  const round = (name: string, seconds: number) =>
    versions.map((play) => pace(seconds, (game) => play(`${name} ${game}`)).decisions);
  round("warm-up", WARM_UP_SECONDS);
  const rounds = Array.from({ length: ROUNDS }, (_, index) => round(`round ${index}`, SECONDS));
  const [ours, theirs] = versions.map((_, version) => median(rounds.map((each) => each[version])));
  const figures = `${rounded(ours)} decisions a second against ${rounded(theirs)}`;
  return [{ work: "Inferno with the goal bot, against 1.0.0", figures, value: ours / theirs, atLeast: 5 }];
}
