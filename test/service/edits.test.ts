// An edit is checked alone, and must give what a cold check of the whole pack gives.
import { describe, expect, it } from "vitest";
import { coldCheck, serviceOf, worded } from "./support.ts";

const CARDS = `# Spells first.
cards:
  - name: Bolt
    kind: spell
    cost: 1
    effect: Deal 3 damage to a unit.
  # This one is wrong on purpose.
  - name: Fizzle
    kind: spell
    effect: |
      Draw a card.
      Destroy a player.
  - { name: Rat, kind: creature, health: 1, rules: Thorns 1. }
  - name: Summons
    kind: spell
    effect: Create a Rat in your field.
verbs:
  rest:
    does: Gain 1 mana.
  nap:
    does: Gain 1 manna.
scenarios:
  - name: Resting
    steps:
      - force: Rest.
      - expect: Ann's mana is 1.
`;

const SHEET =
  'Spells\r\nname;kind;cost;effect\r\nZap;spell;1;Draw a card.\r\nOops;spell;2;"Draw a card.\nDraw a crad."\r\nLast;spell;x;Gain 1 mana.\r\n';

const FILES = { "cards.yaml": CARDS, "more.csv": SHEET };

type Edit = [what: string, path: keyof typeof FILES, from: string, to: string];

const ALONE: Edit[] = [
  ["a slip in a sentence", "cards.yaml", "3 damage", "3 damge"],
  ["its fix", "cards.yaml", "3 damge", "30 damage"],
  ["a line that pushes the others down", "cards.yaml", "    cost: 1\n", "    cost: 1\n    cots: 2\n    note: Fast.\n"],
  ["a mistake taken out", "cards.yaml", "      Destroy a player.\n", ""],
  ["a card in braces", "cards.yaml", "health: 1", "health: lots"],
  [
    "a new card",
    "cards.yaml",
    "  - name: Summons",
    "  - name: Gust\n    kind: spell\n    effect: Draw.\n  - name: Summons",
  ],
  ["a name that nothing uses", "cards.yaml", "name: Bolt", "name: Big Bolt"],
  ["a card taken out", "cards.yaml", "  - name: Gust\n    kind: spell\n    effect: Draw.\n", ""],
  ["a card at the end of the list", "cards.yaml", "verbs:", "  - name: Tail\n    kind: spel\nverbs:"],
  ["a verb's body", "cards.yaml", "does: Gain 1 mana.", "does: Gain 1 mana, then destroy that creature."],
  ["the same body again", "cards.yaml", "that creature", "a creature"],
  ["a scenario's step", "cards.yaml", "Ann's mana is 1", "Anne's mana is 1"],
  ["a cell", "more.csv", "Zap;spell;1;Draw a card.", "Zap;spell;1;Draw a carp."],
  ["a new row", "more.csv", "Oops;", "Newt;creature;1;\r\nOops;"],
  ["a row taken out", "more.csv", "Zap;spell;1;Draw a carp.\r\n", ""],
];

const WHOLE: Edit[] = [
  ["a name that another card uses", "cards.yaml", "name: Rat", "name: Mouse"],
  ["a name that the game already has", "cards.yaml", "name: Bolt", "name: Spark"],
  ["a name that a spreadsheet has", "cards.yaml", "name: Bolt", "name: Zap"],
  ["a kind that another card counts on", "cards.yaml", "kind: creature", "kind: spell"],
  ["a verb's wording", "cards.yaml", "  rest:", "  sleep:"],
  ["a line that leaves the list", "cards.yaml", "    cost: 1\n", "cost: 1\n"],
  ["a spreadsheet's header", "more.csv", "cost", "cots"],
];

describe("an edit", () => {
  it("of one card or one text is checked alone, as a cold check would", async () => {
    const files = { ...FILES };
    const service = serviceOf(FILES);
    const { kinds } = (await service.analysis).pack.definitions;
    for (const [what, path, from, to] of ALONE) {
      expect(files[path], what).toContain(from);
      files[path] = files[path].replace(from, to);
      const analysis = await service.edit(path, files[path]);
      expect(analysis.pack.definitions.kinds, `${what} loaded the whole pack again`).toBe(kinds);
      expect(worded(analysis.diagnostics), what).toEqual(await coldCheck(files));
    }
  });

  it.each(WHOLE)("of %s is checked with all that it concerns", async (_, path, from, to) => {
    const service = serviceOf(FILES);
    const before = worded((await service.analysis).diagnostics);
    const files = { ...FILES, [path]: FILES[path].replace(from, to) };
    const after = worded((await service.edit(path, files[path])).diagnostics);
    expect(after).not.toEqual(before);
    expect(after).toEqual(await coldCheck(files));
  });

  it("that makes terms define each other is confirmed by a whole check", async () => {
    const terms = "terms:\n  odd <unit>:\n    if: that unit is damaged\n  weird <unit>:\n    if: that unit is odd\n";
    const service = serviceOf({ "terms.yaml": terms });
    await service.analysis;
    const edited = await service.edit("terms.yaml", terms.replace("is damaged", "is weird"));
    expect(edited.provisional).toBe(true);
    expect((await service.settle()).diagnostics.map(({ code }) => code)).toEqual(["circular-term"]);
  });
});
