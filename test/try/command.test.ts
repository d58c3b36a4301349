// `try`, and the warnings of `test`, as a designer calls them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cartouche, tempFolder } from "../support/packs.ts";

const mod = (cards: string, more = "") => `pack: mod\nformat: 1\nextends: starter\n${more}cards:\n${cards}`;
const GIFT = "  - { name: Gift, kind: spell, cost: 1, effect: Gain 3 mana. }\n";
const DUD = "  - name: Dud\n    kind: spell\n    cost: 1\n    effect: Destroy a creature with at least 900 attack.\n";

it("tries one card of the pack in the current folder", () => {
  const { status, stdout } = cartouche(["try", "Gift"], tempFolder({ "pack.yaml": mod(GIFT) }));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^✓ Gift\n {2}Given: .*\n {4}Ann plays Gift\.\n.*\n {4}“Gain 3 mana”\n {6}Ann's mana: \d+ → \d+\n$/,
  );
});

it("gives every card that has a text, and only those", () => {
  const { status, stdout } = cartouche(["try", "--json"], tempFolder({ "pack.yaml": mod(GIFT + DUD) }));
  const acts = Object.fromEntries(JSON.parse(stdout).cards.map((card) => [card.name, card.acts]));
  expect(status).toBe(0);
  expect(acts).toMatchObject({ Spark: true, Gift: true, Dud: false });
  expect(acts).not.toHaveProperty("Wolf");
});

it("suggests a card for a name that is misspelt", () => {
  const { status, stderr } = cartouche(["try", "starter", "Sprak"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Did you mean “Spark”?")]);
});

it("keeps nothing in a shipped pack", () => {
  const { status, stderr } = cartouche(["try", "starter", "Spark", "--keep"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--extends starter")]);
});

it("has `test` warn of a card that no scenario names, and still succeed", () => {
  const named = DUD.replace("Dud", "Named Dud");
  const scenario = "scenarios: [{ name: one, given: Named Dud is in Ann's hand., steps: [expect: Ann has 0 mana.] }]\n";
  const { status, stdout } = cartouche(["test"], tempFolder({ "pack.yaml": mod(GIFT + DUD + named, scenario) }));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /! Dud never did anything.*\n {2}pack\.yaml:10:13: “Destroy a creature with at least 900 attack”/,
  );
  expect(stdout).toMatch(/Tried 2 cards that no scenario names: 1 warning\..*\n1 passed, 0 failed\.\n$/);
});

it("keeps scenarios that pass, in new files, and that fail once the cards stop working", () => {
  const cards = (gain: number, who: string) => `pack: mod
format: 1
langue: fr
extends: starter
cartes:
  - { nom: Don, sorte: sort, coût: 1, effet: "Lancez un dé. Si sa valeur est au moins 5, gagnez ${gain} manas." }
  - { nom: Moine, sorte: créature, coût: 1, attaque: 1, vie: 2, règles: ${who} ne peut pas attaquer. }
`;
  const mine = "# Mes notes, pas encore un scénario.\n";
  const folder = tempFolder({ "pack.yaml": cards(3, "Cette créature"), "scenarios/don.yaml": mine });
  const kept = JSON.parse(cartouche(["try", "--own", "--keep", "--json"], folder).stdout).cards.map(
    (card) => card.kept,
  );
  expect(kept.map(({ file }) => file.replace("\\", "/"))).toEqual(["scenarios/don-2.yaml", "scenarios/moine.yaml"]);
  expect(readFileSync(join(folder, "scenarios/don.yaml"), "utf8")).toBe(mine);
  const files = Object.fromEntries(
    readdirSync(join(folder, "scenarios")).map((name) => [
      `scenarios/${name}`,
      readFileSync(join(folder, "scenarios", name), "utf8"),
    ]),
  );
  expect(files["scenarios/don-2.yaml"]).toMatch(/^scénarios:.*étapes:.*faire: Ann joue Don\./ms);
  const outcome = (at: string) => JSON.parse(cartouche(["test", "--json"], at).stdout);
  expect(outcome(folder)).toMatchObject({
    passed: kept.flatMap(({ scenarios }) => scenarios).length,
    failed: 0,
    tried: [],
  });
  const broken = outcome(tempFolder({ ...files, "pack.yaml": cards(0, "Une créature avec au moins 9 en attaque") }));
  const failed = broken.scenarios.filter(({ ok }) => !ok).map(({ name }) => name);
  expect(failed).toEqual(["Don (1)", "Moine"]);
});
