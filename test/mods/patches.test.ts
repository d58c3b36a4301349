import { describe, expect, it } from "vitest";
import { packOf } from "../support/packs.ts";
import { cardOf, codes, expectScenariosToPass, messages, stack } from "./support.ts";

describe("a patch of a card", () => {
  it("sets, adds and removes, and leaves the other fields", async () => {
    const mod = await stack({
      mod: `
keywords:
  Sturdy: This creature has +1 health.
patches:
  - { card: Spark, set: { cost: 2 } }
  - { card: Wolf, add: { rules: Warded. } }
  - { card: Crow, remove: true }
  - { card: Bramble, remove: { rules: Thorns 1. }, add: { rules: Sturdy. } }
  - { card: wildfire, remove: note }
scenarios:
  - name: patched
    given: |
      Ann's mana is 2.
      Spark is in Ann's hand.
      Wolf is in Ann's field.
      Bramble is in Bob's field.
    steps:
      - do: Wolf attacks Bramble.
      - do: Ann plays Spark.
        choose: [Bob]
      - expect: |
          Ann's mana is 0.
          Wolf's damage is 0.
          Bramble's health is 5.
`,
    });
    expect(cardOf(mod, "spark")).toMatchObject({
      copies: 3,
      text: "Deal 2 damage to a unit.",
      properties: { cost: 2 },
    });
    expect(cardOf(mod, "wolf")?.text).toContain("Warded");
    expect(cardOf(mod, "bramble")?.text).toMatch(/^Warded.*Sturdy/s);
    expect(cardOf(mod, "crow")).toBeUndefined();
    expect(packOf(mod).definitions.cards.get("wildfire")?.note).toBeUndefined();
    await expectScenariosToPass(mod, 1);
  });

  it("is written in French too", async () => {
    const mod = await stack({
      mod: `
langue: fr
retouches:
  - { carte: Étincelle, fixer: { coût: 2, effet: Infligez 3 dégâts à une unité. } }
  - { carte: Loup, ajouter: { règles: Épines 2. } }
  - { carte: Corbeau, retirer: oui }
  - { verbe: gagner <N> point(s) de mana, fixer: { fait: Piochez N cartes. } }
  - { mot-clé: Protégé, fixer: { signifie: Cette créature ne peut pas subir de dégâts. } }
  - { sorte: joueur, fixer: { commence avec: { vie: 20 } } }
`,
    });
    const { verbs, kinds } = packOf(mod).definitions;
    expect(cardOf(mod, "spark")).toMatchObject({ text: "Deal 3 damage to a unit.", properties: { cost: 2 } });
    expect(cardOf(mod, "wolf")?.text).toContain("Thorns 2");
    expect(cardOf(mod, "crow")).toBeUndefined();
    expect(verbs.get("gain <N> mana")?.does?.written.text).toBe("Piochez N cartes.");
    expect(kinds.get("player")?.values.get("health")).toMatchObject({ value: 20 });
  });

  it("clears the invented mark of what it sets, and of nothing else", async () => {
    const mod = await stack({
      mod: `
extends: base
patches:
  - { card: Imp, set: { attack: 2 } }
  - { card: Ogre, set: { cost: 5 } }
  - { card: Newt, set: { cost: 1 } }
  - { card: Bat, set: { tired: { attack: 0 } } }
  - { verb: rest, set: { does: Gain 2 mana. } }
`,
      base: `
kinds:
  creature: { faces: tired }
verbs:
  rest: { does: Gain 1 mana., invented: true }
cards:
  - { name: Imp, kind: creature, cost: 1, attack: 1, health: 1, invented: [attack, health] }
  - { name: Ogre, kind: creature, cost: 4, attack: 4, invented: true }
  - { name: Newt, kind: creature, cost: 0, invented: cost }
  - { name: Bat, kind: creature, tired: { attack: 1, health: 1, invented: true } }
`,
    });
    const { cards, verbs } = packOf(mod).definitions;
    expect(["imp", "ogre", "newt"].map((id) => cards.get(id)?.invented)).toEqual([["health"], ["attack"], false]);
    expect(cards.get("bat")?.invented).toEqual(["tired.health"]);
    expect(verbs.get("rest")?.invented).toBe(false);
  });
});

it("patches verbs, keywords, terms, rules, kinds, zones, phases and the setup", async () => {
  const mod = await stack({
    mod: `
patches:
  - { verb: gain <N> mana, set: { does: "Increase your mana by X, where X is N plus 1." } }
  - { verb: play <card>, remove: requires }
  - { keyword: Thorns, set: { means: This creature has +N attack. } }
  - { term: damaged <unit>, set: { if: that unit has at least 2 damage } }
  - rule: As soon as a player's damage is at least their health, that player loses the game.
    set: As soon as a player has at least 5 damage, that player loses the game.
  - { rule: "As soon as a creature's damage…", remove: true }
  - { kind: player, set: { starts with: { health: 20 }, has: { mana: number from 0 to 99 } } }
  - { zone: hand, set: { seen by: everyone } }
  - { phase: turn, add: { start: Take 1 damage. }, remove: { offers: Play a card. } }
  - { flow: setup, set: Each player gains 20 mana. }
scenarios:
  - name: words
    given: |
      Bramble is in Bob's field.
      Wildfire is in Bob's hand.
    steps:
      - force: Ann gains 1 mana. Bramble takes 1 damage.
      - expect: Ann's mana is 2. Bramble's attack is 2. Bramble is not damaged. Ann's health is 20.
      - force: Bramble takes 9 damage.
      - expect: Bramble is in Bob's field. Ann sees Wildfire.
      - force: Bob plays Wildfire.
      - expect: Wildfire is not in Bob's hand.
  - name: flow
    setup: true
    steps:
      - expect: Ann's mana is 25. Ann's damage is 1. The number of cards in Ann's deck is 0.
`,
  });
  await expectScenariosToPass(mod, 2);
  const { kinds, phases } = packOf(mod).definitions;
  expect(kinds.get("game")?.rules.map(({ written }) => written.text)).toEqual([expect.stringContaining("at least 5")]);
  expect(phases[0].offers).toHaveLength(2);
});

it("adds sentences to an effect, and patches many cards at once", async () => {
  const mod = await stack({
    mod: `
patches:
  - { card: Spark, add: { effect: Gagnez 1 point de mana. } }
  - { verb: gain <N> mana, add: { does: Take 1 damage. } }
  - { keyword: Warded, add: { means: This creature has +1 attack. } }
  - { card: [Crow, Captain], remove: true }
  - { cards: { pack: starter, kind: unit }, add: { rules: This creature has +1 health. } }
scenarios:
  - name: longer
    given: Ann's mana is 1. Spark is in Ann's hand. Bramble is in Bob's field. Wolf is in Bob's field.
    steps:
      - { do: Ann plays Spark., choose: [Bob] }
      - expect: Bob's damage is 2. Ann's mana is 1. Ann's damage is 1. Bramble's attack is 2. Wolf's health is 3.
`,
  });
  await expectScenariosToPass(mod, 1);
  expect(cardOf(mod, "spark")?.text).toBe("Deal 2 damage to a unit.\nGain 1 mana.");
  expect([cardOf(mod, "crow"), cardOf(mod, "captain")]).toEqual([undefined, undefined]);
});

it("patches a board, an option and a table", async () => {
  const mod = await stack(
    {
      mod: `
extends: base
patches:
  - { board: map, add: { graph: [[Ford, Keep]] }, remove: { graph: [[Mill, Ford]] } }
  - { option: pace, set: { default: fast } }
  - { table: reward, add: { rows: [{ prize: 9 }] } }
  - { scenario: old, remove: true }
`,
      base: `
board: { zone: map, graph: [[Gate, Mill], [Mill, Ford]] }
options:
  pace: { type: "one of slow, fast" }
tables:
  reward: { has: { prize: number }, rows: [{ prize: 1 }] }
scenarios:
  - { name: old, steps: [{ expect: Ann's mana is 9. }] }
`,
    },
    { inherited: true },
  );
  const { board, kinds, scenarios } = packOf(mod).definitions;
  expect(scenarios.map(({ written }) => written.text)).toContain("A creature arrives tired");
  expect(board?.sites.map(({ name, neighbours }) => [name, neighbours])).toEqual([
    ["Gate", [1]],
    ["Mill", [0]],
    ["Ford", [3]],
    ["Keep", [2]],
  ]);
  expect(kinds.get("game")?.values.get("pace")).toMatchObject({ value: "fast" });
  expect(kinds.get("reward")?.table?.rows).toHaveLength(2);
  expect(scenarios.map(({ written }) => written.text)).not.toContain("old");
});

const REFUSED = [
  ["{ card: Sparc, set: { cost: 2 } }", "missing-target", "Did you mean “Spark”?"],
  ["{ verb: destroy <spell>, remove: true }", "missing-target", "inherits no verb"],
  ["{ rule: Nobody wins., remove: true }", "missing-target", "inherits no rule"],
  ["{ rule: As soon as…, remove: true }", "vague-patch", "could be"],
  ["{ card: Spark, set: { cots: 2 } }", "unknown-key", "“cost”"],
  ["{ card: Spark, set: { cost: -1 } }", "out-of-range", "at least 0"],
  ["{ card: Spark, set: { effect: Deal 2 dammage to a unit. } }", "unknown-word", "dammage"],
  ["{ card: Spark, set: { cost: } }", "blank-patch", "blank"],
  ["{ card: Frenzy, add: { effect: Draw a crad. } }", "unknown-word", "crad"],
  ["{ cards: { kind: place }, remove: true }", "missing-target", "place"],
  ["{ card: Spark }", "idle-patch", "needs"],
  ["{ card: Spark, remove: true, set: { cost: 1 } }", "idle-patch", "alone"],
  ["{ card: Spark, verb: draw, remove: true }", "one-key-of", "Exactly one"],
  ["{ card: Spark, add: { cost: 1 } }", "cannot-add", "cards.yaml:4"],
  ["{ card: Spark, set: { id: flash } }", "fixed-field", "saved games"],
  ["{ verb: draw <N> cards, add: { also: pull <N> cards } }", "fixed-field", "also"],
  ["{ card: Bramble, remove: { rules: Thorns 2. } }", "nothing-to-remove", "Thorns 1. Warded."],
  ["{ card: Spark, remove: note }", "nothing-to-remove", "note"],
  ["{ card: Spark, remove: false }", "nothing-to-remove", "false"],
  ["{ flow: setup, remove: start }", "no-fields", "one text"],
];

it("refuses each wrong patch with its cause, all in one run", async () => {
  const found = messages(await stack({ mod: `patches:\n${REFUSED.map(([patch]) => `  - ${patch}\n`).join("")}` }));
  expect(found.map(({ code, line, message, hint }) => [line, code, `${message} ${hint}`])).toEqual(
    REFUSED.map(([, code, words], index) => [index + 2, code, expect.stringContaining(words)]),
  );
});

describe("two mods", () => {
  const cost = (value: number) => `patches: [{ card: Spark, set: { cost: ${value} } }]\n`;

  it("may patch two fields of one card", async () => {
    const both = await stack({ a: cost(2), b: "patches: [{ card: Spark, set: { copies: 1 } }]" });
    expect(cardOf(both, "spark")).toMatchObject({ copies: 1, properties: { cost: 2 } });
  });

  it("agree when one extends the other", async () => {
    expect(cardOf(await stack({ b: `extends: a\n${cost(3)}`, a: cost(2) }), "spark")?.properties.cost).toBe(3);
  });

  it("say who removed the target of a patch", async () => {
    const found = messages(await stack({ b: `extends: a\n${cost(3)}`, a: "patches: [{ card: Spark, remove: true }]" }));
    expect(found).toMatchObject([{ code: "removed-target", message: expect.stringContaining("a/mod.yaml:1") }]);
  });

  it("do not patch each other's cards unless they say so", async () => {
    const a = "cards: [{ name: Imp, kind: creature }]";
    expect(codes(await stack({ a, b: "patches: [{ card: Imp, remove: true }]" }))).toEqual(["missing-target"]);
  });
});
