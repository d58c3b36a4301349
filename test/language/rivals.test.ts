// A sentence that reads two ways gets one warning, with both readings as sentences that get none.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { testPack } from "../../compiler/bundle/index.ts";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { recheckPassage } from "../../compiler/service/recheck.ts";
import { printText } from "../../grammar/printer/text.ts";
import { compileMod, loadPack, packOf } from "../support/packs.ts";

const ARENA = "test/packs/arena";
const arena = await loadPack(ARENA);
const families = parse(readFileSync(new URL("rivals.yaml", import.meta.url), "utf8"));

const isRule = (text: string) => /^(When|Chaque fois)| (have|has|a|ont) \+/.test(text);

/** As the rules of Bramble, a creature that costs 2, or as the effect of a spell. */
function read(text: string, language = "en", pack = arena) {
  const reporter = new Reporter();
  const origin = { pack: pack.definitions.id, language };
  const written = { type: "scalar", text, origin, file: { path: "text", text }, start: 0, end: text.length };
  const { id, kind } = [...pack.definitions.cards.values()].find(
    (card) => card.written.text === (isRule(text) ? "Bramble" : "Spark"),
  );
  const texts = [{ sort: isRule(text) ? "rules" : "effect", written }];
  const setting = { self: { kind, exact: true, card: id }, you: true };
  const [checked] = recheckPassage(pack, { setting, texts }, pack, reporter);
  const found = reporter.diagnostics.map(({ code, fields, place }) => ({
    code,
    at: text.slice(place.start, place.end),
    taken: fields.taken,
    other: fields.other,
  }));
  return { checked, found };
}

describe.each(Object.keys(families))("%s", (family) => {
  for (const [language, { warned, clear = [] }] of Object.entries<{ warned; clear }>(families[family])) {
    for (const [text, taken, other] of warned)
      it(`warns of: ${text}`, () => {
        expect(read(text, language).found).toEqual([{ code: "rival-reading", at: text.slice(0, -1), taken, other }]);
        expect([taken, other].flatMap((each) => read(each, language).found)).toEqual([]);
      });

    for (const text of clear)
      it(`neither warns of this nor prints it in doubt: ${text}`, () => {
        const { checked, found } = read(text, language);
        expect(found).toEqual([]);
        for (const code of ["en", "fr"]) {
          const printed = printText(checked.block, checked.sort, arena.lexicons[code]);
          expect(read(printed, code).found, printed).toEqual([]);
        }
      });
  }
});

it("is what docs/language.md says", () => {
  const page = readFileSync(new URL("../../docs/language.md", import.meta.url), "utf8");
  const rows = page
    .split("## Rival readings")[1]
    .split("\n## ")[0]
    .match(/^\| .*\. \|$/gm);
  expect(rows.length).toBeGreaterThan(3);
  for (const [text, taken, other] of rows.map((row) => row.slice(2, -2).split(" | ")))
    expect(read(text).found).toMatchObject([{ taken, other }]);
});

it("warns of each sentence where it stands, under a colon too", () => {
  const text =
    "Draw a card. Choose one:\n  Destroy a Wolf or a Crow you control.\n  Draw a card and gain 1 mana per Wolf.";
  expect(read(text).found.map(({ at }) => at)).toEqual([
    "Destroy a Wolf or a Crow you control",
    "Draw a card and gain 1 mana per Wolf",
  ]);
});

it("answers in the language of the sentence, whatever that of its file", () => {
  expect(read("Détruisez un Loup ou une créature que vous contrôlez.", "en").found).toMatchObject([
    { taken: "Détruisez une créature que vous contrôlez ou un Loup." },
  ]);
});

it("finds no doubt in “an opponent” when there is only one", async () => {
  expect(read("Destroy all creatures an opponent controls.", "en", await loadPack("starter")).found).toEqual([]);
});

it("gives a text at most 10 such warnings", () => {
  expect(read("Destroy a Wolf or a Crow you control. ".repeat(12)).found).toHaveLength(10);
});

describe("the sentence plays as the reading that is taken, and not as its rival", async () => {
  const CASES = [
    {
      text: "Destroy all Wolves and all Crows you control.",
      given: "Wolf is in Bob's field.",
      expect: "Wolf is in Bob's discard pile.",
    },
    { text: "Gain 1 mana and draw a card if you control a Wolf.", given: "", expect: "Ann's mana is 0." },
    { text: "Gain 1 mana and draw a card for each Wolf.", given: "", expect: "Ann's mana is 1." },
    {
      text: "Deal 1 damage to each unit in a flooded square.",
      given: "Ann is in A1. Bob is in B2. A1 is flooded. B2 is flooded.",
      choose: ["A1"],
      expect: "Ann's damage is 1. Bob's damage is 1.",
    },
    { text: "Whenever you play a card, gain 1 mana.", given: "", expect: "Ann's mana is 1." },
    { text: "Whenever you play a creature from your hand, gain 1 mana.", given: "", expect: "Ann's mana is 1." },
  ];
  const scenarios = CASES.flatMap(({ text, given, choose, expect: outcome }) => {
    const [{ taken, other }] = read(text).found;
    return [text, taken, other].map((name) => ({
      name,
      cards: [
        isRule(text)
          ? { name: "Sample", kind: "creature", health: 1, rules: name }
          : { name: "Sample", kind: "spell", effect: name },
      ],
      given: `Sample is in Ann's hand. Ann's mana is 0. ${given}`,
      steps: [{ do: "Ann plays Sample.", ...(choose && name === other && { choose }) }, { expect: outcome }],
    }));
  });
  const outcomes = await testPack(packOf(await compileMod({ scenarios }, ARENA)), { language: "en" });

  it.each(CASES)("$text", ({ text, expect: outcome }) => {
    const [{ taken, other }] = read(text).found;
    const [typed, played, rival] = [text, taken, other].map((each) => outcomes.find(({ name }) => name === each));
    expect([typed.message, played.message]).toEqual(["", ""]);
    expect(
      outcome.split(". ").some((fact) => rival.message.includes(fact.replace(/\.$/, ""))),
      rival.message,
    ).toBe(true);
  });
});

describe("a condition about “this way” after a trigger's first instructions", async () => {
  const rules =
    "When this creature enters play, deal 2 damage to Wolf and gain 1 mana if Wolf was destroyed this way. Otherwise, take 1 damage.";
  const scenario = (name: string, given: string, outcome: string) => ({
    name,
    cards: [{ name: "Sample", kind: "creature", health: 1, rules }],
    given: `Sample is in Ann's hand. Ann's mana is 0. Wolf is in Bob's field. ${given}`,
    steps: [{ do: "Ann plays Sample." }, { expect: outcome }],
  });
  const scenarios = [
    scenario("met", "", "Wolf is in Bob's discard pile. Ann's mana is 1. Ann's damage is 0."),
    scenario("not met", "Wolf's health is 5.", "Wolf's damage is 2. Ann's mana is 0. Ann's damage is 1."),
  ];
  const compilation = await compileMod({ scenarios });
  const outcomes = await testPack(packOf(compilation), { language: "en" });

  it("gets no warning", () => expect(compilation.diagnostics).toEqual([]));

  it.each(scenarios)("covers only the last when it is $name", ({ name }) => {
    expect(outcomes.find((each) => each.name === name)).toMatchObject({ ok: true, message: "" });
  });
});
