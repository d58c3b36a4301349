import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { diffPacks } from "../../compiler/index.ts";
import { cartouche, loadPack, packOf, tempFolder } from "../support/packs.ts";
import { stack } from "./support.ts";

const MOD = `
cards: [{ name: Imp, kind: creature, cost: 1 }]
patches:
  - { card: Spark, set: { cost: 2 } }
  - { card: Wildfire, set: { effect: Infligez deux dégâts à chaque créature ennemie. Piochez une carte. } }
  - { card: Crow, remove: true }
  - { keyword: Warded, set: This creature cannot take damage. }
`;

it("compares printed text, so that a card written anew in other words has not changed", async () => {
  const { added, removed, changed, rules } = diffPacks(
    await loadPack("starter"),
    packOf(await stack({ mod: MOD })),
    "en",
  );
  expect([added, removed, changed].map((cards) => cards.map(({ id }) => id))).toEqual([["imp"], ["crow"], ["spark"]]);
  expect(changed[0]).toMatchObject({ before: { properties: { cost: 1 } }, after: { properties: { cost: 2 } } });
  expect(rules).toMatchObject({
    added: [],
    removed: [],
    changed: [{ name: "Warded", after: { text: "This creature cannot take damage." } }],
  });
});

it("writes a mod's patch notes, in French too", () => {
  const { status, stdout } = cartouche(
    ["diff", "--lang", "fr"],
    tempFolder({ "pack.yaml": `pack: mod\nextends: starter${MOD}` }),
  );
  expect(status).toBe(0);
  expect(stdout).toContain(
    "Étincelle\n  - sort · ×3 · Coût : 1\n  + sort · ×3 · Coût : 2\n    Infligez 2 dégâts à une unité.".replaceAll(
      " :",
      "\u00a0:",
    ),
  );
  expect(stdout).toMatch(/## Cartes retirées \(1\)\n\nCorbeau/);
});

it("shows with --inherited which scenarios a mod changes, and leaves out those that its parent had changed", () => {
  const scenarios = ["Bodyguard", "Captain", "Crow", "Wolf"].map((name) => ({
    name: `probe ${name}`,
    given: `${name} is in Ann's field.`,
    steps: [{ expect: `${name}'s cost is at most 4.` }],
  }));
  const folder = tempFolder({
    "game/pack.yaml": { pack: "game", extends: "starter", scenarios },
    "parent/pack.yaml": "pack: parent\nextends: ../game\npatches: [{ card: Bodyguard, remove: true }]",
    "mod/pack.yaml":
      "pack: mod\nextends: ../parent\npatches: [{ card: Captain, remove: true }, { card: Wolf, set: { cost: 5 } }]",
  });
  const { status, stdout } = cartouche(["test", "mod", "--inherited", "--filter", "probe ", "--json"], folder);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      passed: 1,
      failed: 2,
      skipped: 1,
      scenarios: [
        { name: "probe Crow", ok: true },
        { name: "probe Wolf", ok: false, pack: "game" },
        { name: "probe Captain", message: expect.stringContaining("no word “Captain”") },
      ],
    },
  ]);
});

it("does not build over a program's own files", () => {
  const folder = tempFolder({ "index.js": "main();" });
  const { status, stderr } = cartouche(["build", "starter", "--out", "."], folder);
  expect([status, readFileSync(join(folder, "index.js"), "utf8"), existsSync(join(folder, "index.ts"))]).toEqual([
    2,
    "main();",
    false,
  ]);
  expect(stderr).toContain("would be lost");
});
