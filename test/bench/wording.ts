// `check` on mods of Inferno: one card, then many in the standard wording, in other wordings, and refused.
// Each figure is a whole process.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../compiler/host/disk.ts";
import { compileFolder } from "../../compiler/index.ts";
import { CARDS, infernoMod, type Wording } from "./support/inferno-cards.ts";
import { CLI, duration, median, ROUNDS, type Row, scratchFolder, timeNode, timeYaml } from "./support/measure.ts";

const ONE_CARD = `
pack: hexes
format: 1
extends: inferno
cards:
  - { name: Hex, kind: spell, effect: Deal 2 damage to a contender within range 1. }`;

/** A new definition may bear on any of the parents' texts, so none comes from the cache. */
const WITH_KIND = `${ONE_CARD}
kinds:
  omen: { is: card }`;

function checkOneCard(pack: string) {
  const run = timeNode([CLI, "check", scratchFolder({ "pack.yaml": pack }), "--json"]);
  assert.ok(JSON.parse(run.stdout).cards > 0);
  return run.seconds;
}

function check(wording: Wording) {
  const isRefused = wording === "refused";
  const run = timeNode([CLI, "check", scratchFolder(infernoMod(wording)), "--json"], PACKAGE_ROOT, Number(isRefused));
  const errors = JSON.parse(run.stdout).diagnostics.filter(({ severity }) => severity === "error");
  assert.equal(new Set(errors.map(({ file, line }) => `${file} ${line}`)).size, isRefused ? CARDS : 0);
  return run.seconds;
}

export async function measure(): Promise<Row[]> {
  const { pack } = await compileFolder("inferno");
  const parents = pack.definitions.layers.map(({ id }) => join(PACKAGE_ROOT, "cards", id));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    yaml: timeYaml([...parents, scratchFolder(infernoMod("standard"))]),
    yamlOneCard: timeYaml([...parents, scratchFolder({ "pack.yaml": ONE_CARD })]),
    oneCard: checkOneCard(ONE_CARD),
    withKind: checkOneCard(WITH_KIND),
    standard: check("standard"),
    other: check("other"),
    refused: check("refused"),
  }));
  type Run = keyof (typeof rounds)[number];
  const ratio = (work: string, one: Run, other: Run, atMost?: number): Row => {
    const [time, base] = [one, other].map((run) => median(rounds.map((runs) => runs[run])));
    return { work, figures: `${duration(time)} against ${duration(base)}`, value: time / base, atMost };
  };
  const refused = `${CARDS} refused cards (model-written, English and French: unknown words, typos, notions that the language lacks)`;
  return [
    ratio("`check` on a mod of Inferno with one card, against `yaml` alone", "oneCard", "yamlOneCard", 2.5),
    ratio("The same with a new kind, so that its parents are checked again", "withKind", "yamlOneCard"),
    ratio(`\`check\` on a mod of Inferno with ${CARDS} cards, against \`yaml\` alone`, "standard", "yaml", 10),
    ratio("The same mod in other wordings, against `yaml` alone", "other", "yaml", 10),
    ratio(`\`check\` on ${refused}, against ${CARDS} in the standard wording`, "refused", "standard", 2),
  ];
}
