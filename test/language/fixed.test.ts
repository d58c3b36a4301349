// Each fixed sentence is read the same in both languages, printed in both, and played in both.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { instantiate, testPack } from "../../compiler/bundle/index.ts";
import { fingerprint } from "../../grammar/nodes.ts";
import { printText } from "../../grammar/printer/text.ts";
import { createGame } from "../../runtime/index.ts";
import { compileMod, loadPack, packOf } from "../support/packs.ts";

const LANGUAGES = ["en", "fr"];
const rows = parse(readFileSync(new URL("fixed.yaml", import.meta.url), "utf8"), { schema: "failsafe" });

function scenarioOf({ need, rules, given = "", choose = [], steps, ...texts }, language) {
  const name = `${need} ${language}`;
  const text = texts[language];
  if (rules) {
    const cards = [{ name: "Sample", kind: "creature", attack: 1, health: 5, rules: text }];
    return { name, cards, given: `Sample is in Ann's field. ${given}`, steps };
  }
  return {
    name,
    cards: [{ name: "Sample", kind: "spell", effect: text }],
    given: `Sample is in Ann's hand. ${given}`,
    steps: [{ do: "Ann plays Sample.", choose }, ...steps],
  };
}

const scenarios = rows.flatMap((row) => LANGUAGES.map((language) => scenarioOf(row, language)));
const pack = packOf(await compileMod({ scenarios }));
const outcomes = await testPack(pack, { language: "en" });

function textOf(name) {
  const [card] = pack.scenarios.find(({ written }) => written.text === name).cards;
  return pack.texts.get((card.rules[0] ?? card.values.get("effect")).written);
}

describe.each(rows)("$need", (row) => {
  const [english, french] = LANGUAGES.map((language) => textOf(`${row.need} ${language}`));

  it("is one tree in both languages", () => expect(fingerprint(french.block)).toBe(fingerprint(english.block)));

  it.each(LANGUAGES)("prints in %s", (language) => {
    expect(printText(english.block, english.sort, pack.lexicons[language])).toBe(row[language]);
  });

  it.each(LANGUAGES)("plays as written in %s", (language) => {
    expect(outcomes.find(({ name }) => name === `${row.need} ${language}`)).toMatchObject({ ok: true, message: "" });
  });
});

describe("a verb is also a move, a log line and a scenario's step", async () => {
  const { pack: starter } = await instantiate(await loadPack("starter"));

  it.each([
    ["en", "Play a card", "Ann gains 3 mana."],
    ["fr", "Jouez une carte", "Ann gagne 3 points de mana."],
  ])("in %s", (lang, move, line) => {
    const game = createGame(starter, { players: ["Ann", "Bob"], seed: 1, lang });
    expect(game.question.options.map(({ label }) => label)).toContain(move);
    expect(game.log("Ann")).toContain(line);
  });

  it("and the log words a step as the step was written", async () => {
    const steps = [{ force: "Ann deals 2 damage to Wolf." }, { expect: "Wolf is in Bob's field." }];
    const mod = packOf(await compileMod({ scenarios: [{ name: "lethal", given: "Wolf is in Bob's field.", steps }] }));
    const [{ message }] = await testPack(mod, { language: "en" });
    expect(message).toContain("Log:\n  Ann deals 2 damage to Wolf.");
  });
});
