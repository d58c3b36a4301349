// Workers and shards: however the games are shared out, the report is the same.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { mergeShards, withChecksum } from "../../compiler/apps/cli/simulation/shards.ts";
import { prepare, runGames, simulatePack } from "../../compiler/host/simulation/run.ts";
import { reportOf } from "../../runtime/simulation/report.ts";
import { builtPack, simulate } from "../support/games.ts";
import { cartouche, tempFolder } from "../support/packs.ts";
import { toy } from "./support.ts";

const SETTINGS = { games: 31, seed: "s", bot: ["random", "goals"], limit: 9 };
const whole = simulate(toy.pack, SETTINGS);

describe("workers", () => {
  it("give the report of a single thread, failures included", async () => {
    const progress = [];
    const report = await simulatePack(toy.checked, {
      ...SETTINGS,
      workers: 3,
      onProgress: (done) => progress.push(done),
    });
    expect(Math.min(whole.stalled, whole.finished)).toBeGreaterThan(0);
    expect(report).toEqual(whole);
    expect(progress.at(-1)).toBe(31);
  });

  it("stop when they are told to", async () => {
    const stop = new AbortController();
    const settings = {
      games: 1e8,
      workers: 1,
      signal: stop.signal,
      onProgress: () => stop.abort(new Error("Enough.")),
    };
    await expect(simulatePack(toy.checked, settings)).rejects.toThrow("Enough.");
  });
});

describe("shards", async () => {
  const prepared = await prepare(toy.checked, SETTINGS);
  const parts = [];
  for (const index of [1, 2]) {
    const shard = { index, count: 2 };
    parts.push({ runs: [await runGames(prepared, { shard, workers: 1 })], replays: [""], seconds: 1, shard });
  }
  const merge = (...files) => {
    const names = files.map((_, at) => `${at + 1}.json`);
    const texts = files.map((file) => (typeof file === "string" ? file : JSON.stringify(withChecksum(file))));
    const folder = tempFolder(Object.fromEntries(names.map((name, at) => [name, texts[at]])));
    return mergeShards(names.map((name) => join(folder, name)));
  };

  it("add up to the unsharded report, in any order", async () => {
    const [{ subject, plan, tally }] = (await merge(parts[1], parts[0])).runs;
    expect(JSON.stringify(reportOf(subject, plan, tally, "en"))).toBe(JSON.stringify(whole));
  });

  it("are refused when one is missing, doubled, cut, edited or from another run", async () => {
    const [run] = parts[1].runs;
    const text = JSON.stringify(withChecksum(parts[1]));
    const stranger = { ...parts[1], runs: [{ ...run, plan: { ...run.plan, seed: "t" } }] };
    await expect(merge(parts[0])).rejects.toThrow("Run and add these: 2/2.");
    await expect(merge(parts[0], parts[0])).rejects.toThrow(/Shard 1\/2 .* is given twice/);
    await expect(merge(parts[0], text.slice(0, -9))).rejects.toThrow("2.json is not a whole shard");
    await expect(merge(parts[0], text.replace('["games",15]', '["games",16]'))).rejects.toThrow("not a whole shard");
    await expect(merge(parts[0], stranger)).rejects.toThrow("not parts of one run");
  });
});

describe("the command", () => {
  it("writes a shard with the saves of its stalls, then reports on it", async () => {
    const folder = tempFolder();
    const shard = cartouche(["simulate", "starter", "--games", "4", "--limit", "120", "--shard", "1/1"], folder);
    writeFileSync(join(folder, "part.json"), shard.stdout);
    const merged = cartouche(["simulate", "--merge", "part.json", "--json", "--out", "report.html"], folder);
    const { failures, seconds, ...report } = JSON.parse(merged.stdout);
    const { failures: expected, ...counts } = simulate(await builtPack("starter"), { games: 4, limit: 120 });
    expect([shard.status, merged.status]).toEqual([1, 1]);
    expect(report).toEqual(counts);
    expect(JSON.parse(readFileSync(join(folder, failures[0].save), "utf8"))).toEqual(expected[0].save);
    expect(readFileSync(join(folder, "report.html"), "utf8")).toContain(failures[0].save);
  });

  it.each([
    ["--shard 3/2", "i from 1 to n"],
    ["--out report.pdf", ".html or .json"],
  ])("refuses %s before it plays", (call, advice) => {
    const { status, stderr } = cartouche(["simulate", "starter", ...call.split(" ")]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
  });
});
