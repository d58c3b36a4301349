import { describe, expect, it } from "vitest";
import { withWording } from "../../compiler/print/text/prose.ts";
import { loadPack, packOf } from "../support/packs.ts";
import { cardOf, codes, expectScenariosToPass, messages, stack } from "./support.ts";

describe("two mods that know nothing of each other", () => {
  /** One compilation for all the rows: each is a document of one line. */
  async function expectEachToClash(code: string, rows: readonly (readonly [a: string, b?: string])[]) {
    const file = (lines: string[]) => lines.join("\n---\n");
    const found = await stack({ a: file(rows.map(([a]) => a)), b: file(rows.map(([a, b = a]) => b)) });
    expect(messages(found)).toMatchObject(
      rows.map((_, index) => ({
        code,
        file: "b/mod.yaml",
        line: 2 * index + 1,
        message: expect.stringMatching(`a/mod.yaml:${2 * index + 1}\\b`),
      })),
    );
  }

  it("cannot define one name: the error names both files", () =>
    expectEachToClash("defined-twice", [
      ["cards: [{ name: Imp, kind: creature }]"],
      ["verbs: { rest: Gain 1 mana. }"],
      ["keywords: { Swift: This creature has +1 attack. }"],
      ["terms: { big <unit>: { if: that unit has at least 5 health } }"],
      ["zones: { vault: { per: player } }"],
      ["kinds: { relic: { is: card, has: { charges: number } } }"],
      ["kinds: { creature: { has: { venom: number } } }"],
      [
        "kinds: { spell: { has: { school: 'one of fire, ice' } } }",
        "kinds: { spell: { has: { mood: 'one of calm, fire' } } }",
      ],
      ["options: { pace: { type: number, default: 1 } }"],
      ["flow: { phases: [{ name: dusk, for: each player, start: Draw a card. }] }"],
    ]));

  it("cannot both replace one value", () =>
    expectEachToClash("mods-conflict", [
      ["kinds: { player: { starts with: { health: 20 } } }", "kinds: { player: { starts with: { health: 25 } } }"],
      [
        "patches: [{ kind: player, set: { starts with: { mana: 2 } } }]",
        "kinds: { player: { starts with: { mana: 1 } } }",
      ],
      ["board: { zone: map, grid: 2 x 2 }", "board: { zone: map, grid: 3 x 3 }"],
      ["flow: { phases: [{ name: turn, until: your mana is 0 }] }"],
      ["words: { Spark: Flash }", "words: { Spark: Glint }"],
    ]));

  it("cannot both patch one field", () =>
    expectEachToClash("mods-conflict", [
      ["patches: [{ card: Spark, set: { cost: 2 } }]", "patches: [{ card: Spark, set: { cost: 3 } }]"],
      ["patches: [{ card: Wolf, add: { rules: Warded. } }]"],
      ["patches: [{ card: Crow, remove: true }]", "patches: [{ card: Crow, set: { cost: 3 } }]"],
      ["patches: [{ card: Captain, set: { cost: 3 } }]", "patches: [{ card: Captain, remove: true }]"],
      [
        "patches: [{ verb: gain <N> mana, set: Draw a card. }]",
        "patches: [{ verb: gain <X> mana, set: Take N damage. }]",
      ],
      [
        "patches: [{ rule: As soon as a player's…, set: Players have +1 health. }]",
        "patches: [{ rule: As soon as a player's…, remove: true }]",
      ],
    ]));

  it("may both add to one kind and one phase", async () => {
    const adding = (property: string, start: string) =>
      `kinds: { player: { has: { ${property}: number } } }\nflow: { phases: [{ name: turn, start: ${start} }] }\n`;
    const scenario = "scenarios: [{ name: both, setup: true, steps: [{ expect: Ann's luck is 1. Ann's mana is 5. }] }]";
    const both = await stack({
      a: adding("luck", "Increase your luck by 1.") + scenario,
      b: adding("fame", "Gain 2 mana."),
    });
    await expectScenariosToPass(both, 1);
  });

  it("do not read each other's words", async () => {
    const found = await stack({
      a: "verbs: { rest: Gain 1 mana. }",
      b: "cards: [{ name: Nap, kind: spell, effect: Rest. }]",
    });
    expect(codes(found)).toEqual(["unexpected-word"]);
  });
});

it("lets a mod replace what the mod that it extends has replaced", async () => {
  const health = (value: number) => `kinds: { player: { starts with: { health: ${value} } } }\n`;
  const found = await stack({
    b: `extends: a\n${health(25)}`,
    a: health(20),
    c: "cards: [{ name: Imp, kind: creature }]",
  });
  expect(packOf(found).definitions.kinds.get("player")?.values.get("health")).toMatchObject({ value: 25 });
});

it.each([
  ["base@^1.2", "1.4", []],
  ["base @ >=1 <2", "2.0.0-beta", ["wrong-version"]],
  ["base@1", "1.9.3", []],
  ["base@^2", "1.4.0", ["wrong-version"]],
  ["base@^1", undefined, ["wrong-version"]],
  ["base@^1", "draft 1", ["wrong-version"]],
  ["nowhere@^1", "1", ["missing-parent"]],
])("holds %s against version %s", async (reference, version, expected) => {
  const found = await stack({ mod: { extends: reference }, base: { extends: [], version } });
  expect(codes(found)).toEqual(expected);
});

it("gives one message for a cycle, and none for what it leaves undefined", async () => {
  const found = await stack({ a: "extends: b\ncards: [{ name: Imp, kind: creature }]", b: "extends: a" });
  expect(messages(found)).toMatchObject([{ code: "extends-cycle", message: expect.stringContaining("a → b → a") }]);
});

describe("removing what a parent still names", () => {
  it.each([
    ["{ verb: discard, remove: true }", "", "starter"],
    [
      "{ card: Imp, remove: true }",
      "cards: [{ name: Imp, kind: creature }, { name: Call, kind: spell, effect: Create an Imp in your field. }]",
      "base/mod.yaml:1",
    ],
    [
      "{ card: Mill, remove: true }",
      "board: { zone: map, graph: [[Mill, Ford]] }\ncards: [{ name: Mill, kind: place }]",
      "base/mod.yaml:1",
    ],
  ])("is one message, at the patch: %s", async (patch, base, other) => {
    expect(messages(await stack({ mod: `extends: base\npatches: [${patch}]`, base }))).toMatchObject([
      { code: "still-named", file: "mod/mod.yaml", line: 2, message: expect.stringContaining(other) },
    ]);
  });

  it("is no error in a scenario, which is set aside", async () => {
    const { pack, broken } = await stack({ mod: "patches: [{ card: Crow, remove: true }]" }, { inherited: true });
    const names = (scenarios: readonly { written: { text: string } }[] = []) =>
      scenarios.map(({ written }) => written.text);
    expect(names(broken?.map(({ scenario }) => scenario))).toContain("Spark kills a wolf, and the crow notices");
    expect(names(pack?.scenarios)).toContain("A creature arrives tired");
    expect(names(pack?.scenarios)).not.toContain("Spark kills a wolf, and the crow notices");
  });
});

describe("a word that a mod defines again", () => {
  const base = "verbs: { rest: Gain 1 mana., doze: Rest. }\nsynonyms: { doze: nap }\n";

  it("is the mod's if no text of the parent uses it", async () => {
    const scenario = "scenarios: [{ name: own, steps: [{ force: Doze. }, { expect: Ann's mana is 5. }] }]";
    await expectScenariosToPass(
      await stack({ mod: `extends: base\nverbs: { doze: Gain 5 mana. }\n${scenario}`, base }),
      1,
    );
  });

  it("is an error if one does, or if another mod defines it too", async () => {
    const found = await stack({
      a: "extends: base\nverbs: { doze: Gain 5 mana., rest: Draw a card. }",
      b: "extends: base\nverbs: { doze: Gain 6 mana. }",
      base,
    });
    expect(messages(found)).toMatchObject([
      { code: "defined-twice", file: "a/mod.yaml", message: expect.stringMatching(/“rest”.*base.mod.yaml/) },
      { code: "defined-twice", file: "b/mod.yaml", message: expect.stringMatching(/“doze”.*a.mod.yaml/) },
    ]);
  });
});

it("renames a card in print, and keeps its id and the texts that name it", async () => {
  const mod = await stack({
    mod: "extends: base\npatches: [{ card: Wolf, set: { name: Dire Wolf, attack: 3 } }]",
    base: "cards: [{ name: Howl, kind: spell, effect: Create a Wolf in your field. }]",
  });
  expect(cardOf(mod, "wolf")).toMatchObject({ name: "Dire Wolf", properties: { attack: 3 } });
  expect(cardOf(mod, "howl")?.text).toBe("Create a Dire Wolf in your field.");
});

describe("a mod's words", () => {
  // Each would swallow a part of some sentence of the starter, were that read with the mod's words.
  const greedy = `
kinds:
  enemy creature: { is: creature }
  top card: { is: card }
  spell: { is: creature }
verbs:
  draw a card: Take 5 damage.
  deal 2 damage to <unit>: Gain 1 mana.
  discard a card: Take 1 damage.
terms:
  <creature> you control: { if: that creature is tired }
  other <creature>: { if: that creature is tired }
cards:
  - { name: Damaged Unit, kind: creature }
  - { name: Mana, kind: creature }
words:
  damage: harm
`;

  it("never change how a parent's sentence reads", async () => {
    const [alone, modded] = [await loadPack("starter"), packOf(await stack({ mod: greedy }))];
    const trees = ({ texts }: typeof alone) =>
      new Map(
        [...texts]
          .filter(([{ origin }]) => origin.pack === "starter")
          .map(([{ file, start }, { block }]) => [`${file.path}:${start}`, block]),
      );
    // A parent's scenarios are not read under a mod.
    const [before, after] = [trees(alone), trees(modded)];
    expect(after.size).toBeGreaterThan(60);
    expect(after).toEqual(new Map([...before].filter(([place]) => after.has(place))));
  });

  it("outrank a parent's synonyms in its own sentences", async () => {
    const found = await stack({
      mod: `
keywords: { Taunt: This creature has +1 health. }
zones: { graveyard: { per: player } }
kinds: { minion: { is: creature } }
verbs: { kill <creature>: Put that creature into its owner's graveyard. }
cards:
  - { name: Imp, kind: minion, rules: Taunt. }
  - { name: Cull, kind: spell, effect: Kill a minion. Slay a creature in your graveyard. }
`,
    });
    const standard = { ...found, pack: withWording(packOf(found), "standard") };
    expect(["imp", "cull"].map((id) => cardOf(standard, id)?.text)).toEqual([
      "Taunt.",
      "Kill a minion. Destroy a creature in your graveyard.",
    ]);
  });

  it("do change how its own sentences read", async () => {
    const scenario = "scenarios: [{ name: own, steps: [{ force: Draw a card. }, { expect: Ann's damage is 5. }] }]";
    await expectScenariosToPass(await stack({ mod: `verbs: { draw a card: Take 5 damage. }\n${scenario}` }), 1);
  });

  it("do not reach into the part of an effect that the parent wrote", async () => {
    const mod = await stack({
      mod: `
verbs: { draw a card: Take 5 damage. }
patches: [{ card: Wildfire, add: { effect: Draw a card. } }]
scenarios:
  - name: once each
    given: Ann's mana is 4. Wildfire is in Ann's hand. Wolf is in Ann's deck.
    steps: [{ do: Ann plays Wildfire. }, { expect: Ann's damage is 5. Wolf is in Ann's hand. }]
`,
    });
    await expectScenariosToPass(mod, 1);
  });

  it("leave a parent's French keys their meaning", async () => {
    const found = await stack({
      mod: "extends: base\nlangue: fr\nmots: { cost: le prix, creature: une bête }",
      base: "langue: fr\ncartes: [{ nom: Lutin, sorte: créature, coût: 2, règles: Les autres créatures ont +1 en attaque. }]",
    });
    expect(cardOf(found, "lutin", "fr")).toMatchObject({
      text: "Les autres bêtes ont +1 en attaque.",
      properties: { cost: 2 },
    });
  });
});
