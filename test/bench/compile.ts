// `check` and `build` on large packs. Each figure is a whole process, from start to exit.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cardAt, largePack } from "./support/large-pack.ts";
import { CLI, duration, median, ROUNDS, type Row, scratchFolder, timeNode } from "./support/measure.ts";

const [SMALL, LARGE] = [1000, 10_000];

const YAML_ALONE = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { parse } = require("yaml");
  const files = readdirSync(process.argv[1]).map((name) => parse(readFileSync(process.argv[1] + "/" + name, "utf8")));
  console.log(files.flatMap((file) => file.cards ?? []).length);`;

function check(folder: string, cards: number) {
  const run = timeNode([CLI, "check", folder, "--json"]);
  assert.ok(JSON.parse(run.stdout).cards >= cards);
  return run;
}

/** Every round has new folders, so nothing is left of an earlier one. */
function round() {
  const [small, large] = [scratchFolder(largePack(SMALL)), scratchFolder(largePack(LARGE))];
  const [smallOut, largeOut] = [scratchFolder(), scratchFolder()];
  const yaml = timeNode(["-e", YAML_ALONE, large]);
  assert.equal(Number(yaml.stdout), LARGE);
  const [checkSmall, checkLarge] = [check(small, SMALL), check(large, LARGE)];
  const buildSmall = timeNode([CLI, "build", small, "--out", smallOut]);
  const buildLarge = timeNode([CLI, "build", large, "--out", largeOut]);
  const edited = join(large, "cards-7.yaml");
  writeFileSync(edited, readFileSync(edited, "utf8").replace(/Deal \d+ damage/, "Deal 4321 damage"));
  const rebuild = timeNode([CLI, "build", large, "--out", largeOut]);
  for (const ending of [".ts", ".js", "cards.json"]) {
    const files = readdirSync(largeOut, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(ending));
    const holdsEdit = (name: string) => /4321 damage|, 4321,/.test(readFileSync(join(largeOut, name), "utf8"));
    assert.ok(files.some(holdsEdit), `The edit did not reach any ${ending} file.`);
  }
  return { yaml, checkSmall, checkLarge, buildSmall, buildLarge, rebuild };
}

export async function measure(): Promise<Row[]> {
  const texts = Array.from({ length: LARGE }, (_, index) => cardAt(index)).map((card) => card.effect ?? card.rules);
  assert.equal(new Set(texts).size, LARGE);
  const rounds = Array.from({ length: ROUNDS }, round);
  type Run = keyof (typeof rounds)[number];
  const ratio = (work: string, one: Run, other: Run, atMost: number): Row => {
    const [time, base] = [one, other].map((run) => median(rounds.map((runs) => runs[run].seconds)));
    return { work, figures: `${duration(time)} against ${duration(base)}`, value: time / base, atMost };
  };
  const megabytes = Math.max(...rounds.map(({ checkLarge }) => checkLarge.megabytes));
  return [
    ratio("`check` on 10,000 cards, against `yaml` alone", "checkLarge", "yaml", 2.5),
    { work: "`check` on 10,000 cards", figures: "peak resident memory", value: megabytes, unit: "MB", atMost: 600 },
    ratio("`check` on 10,000 cards, against 1,000", "checkLarge", "checkSmall", 11),
    ratio("`build` on 10,000 cards, against 1,000", "buildLarge", "buildSmall", 11),
    ratio("`build` after one edit, against a cold build", "rebuild", "buildLarge", 0.2),
  ];
}
