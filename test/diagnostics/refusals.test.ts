// What is said of a sentence that cannot be read.
import { describe, expect, it } from "vitest";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { mendsOf } from "../../compiler/service/mends.ts";
import { recheckPassage } from "../../compiler/service/recheck.ts";
import { compileMod, packOf } from "../support/packs.ts";

const pack = packOf(await compileMod({ verbs: { "sting <unit>": "Deal 1 damage to that unit." } }));

function faultsOf(text, sort = "effect", language = "en", reporter = new Reporter()) {
  const origin = { pack: "mod", language };
  const file = { path: `text ${reporter.errors}`, text };
  const written = { type: "scalar", text, origin, file, start: 0, end: text.length };
  const setting = { self: { kind: "creature", exact: true }, you: true };
  recheckPassage(pack, { setting, texts: [{ sort, written }] }, pack, reporter);
  return reporter.diagnostics.filter(({ place }) => place.file === file);
}

function said(text, sort?, language = "en") {
  const [diagnostic, ...others] = faultsOf(text, sort, language);
  expect(others).toEqual([]);
  return { ...wordDiagnostic(diagnostic, language), at: text.slice(diagnostic.place.start, diagnostic.place.end) };
}

describe("a repair", () => {
  it.each([
    ["effect", "en", "Deal 2 damage to.", "to", "Deal 2 damage to a unit."],
    ["effect", "en", "Deal 2 damage at a creature.", "at", "Deal 2 damage to a creature."],
    ["effect", "en", "Destroy a creature gently.", "gently", "Destroy a creature."],
    [
      "effect",
      "en",
      "Discard 2 cards. Gain 1 mana for each card discarded this.",
      "this",
      "Gain 1 mana for each card discarded this way.",
    ],
    [
      "rules",
      "en",
      "Whenever you have at least 5 mana, draw a card.",
      "Whenever",
      "As soon as you have at least 5 mana, draw a card.",
    ],
    ["rules", "en", "This creature cannot be attack.", "attack", "This creature cannot be attacked."],
    ["rules", "en", "At the start of turn your, draw a card.", "turn your", "At the start of your turn, draw a card."],
    ["effect", "fr", "Infligez 2 dégâts à.", "à", "Infligez 2 dégâts à une unité."],
    ["effect", "fr", "Détruisez une créature créature ennemie.", "créature", "Détruisez une créature ennemie."],
  ])("of the %s in %s “%s” is a whole sentence that checks", (sort, language, text, at, repaired) => {
    expect(said(text, sort, language)).toMatchObject({ at, hint: expect.stringContaining(repaired), fixable: false });
    expect(faultsOf(text.replace(/[^.]+\.$/, ` ${repaired}`).trim(), sort, language)).toEqual([]);
  });

  it("is not shown if it reads but does not check", () => {
    expect(said("Choose a creature. Destroy that creature gently.").hint).toContain("“Destroy that creature.”");
    expect(said("Destroy that creature gently.").hint).not.toContain("Destroy that creature");
  });

  it("leans on no sentence that could not be read", () => {
    const hints = faultsOf("Juggle a moon. Destroy that creature gently.").map(
      (each) => wordDiagnostic(each, "en").hint,
    );
    expect(hints).toEqual([expect.any(String), expect.not.stringContaining("Destroy that creature")]);
  });

  it("is offered to an editor in place of its own sentence alone", () => {
    const text = "Draw a card. Deal 2 damage at a creature. Gain 1 mana.";
    const mended = mendsOf(faultsOf(text)[0]).map(
      (mend) => text.slice(0, mend.start) + mend.text + text.slice(mend.end),
    );
    expect(mended).toEqual(["Draw a card. Deal 2 damage to a creature. Gain 1 mana."]);
  });

  it("is no longer looked for after many refusals, which get the verb's wordings under the same code", () => {
    const reporter = new Reporter();
    const all = Array.from({ length: 51 }, () =>
      wordDiagnostic(faultsOf("Destroy.", "effect", "en", reporter)[0], "en"),
    );
    expect(all[49].hint).toContain("“Destroy a creature.”");
    expect(all[50]).toMatchObject({
      code: all[49].code,
      hint: expect.stringMatching(/^The verb is written “destroy <creature>”/),
    });
  });
});

describe("with no repair", () => {
  it("shows how the verb is written, and a card that uses it", () => {
    expect(said("Deal a creature a creature to 2.").hint).toBe(
      "The verb is written “deal <number> damage to <unit>” or “<unit> takes <number> damage”. Spark has “Deal 2 damage to a unit.”",
    );
  });

  it("blames the verb before a comma when what follows the comma is sound", () => {
    expect(said("Whenever a creature leaves this creature, that creature takes 1 damage.", "rules").at).toBe("leaves");
  });

  it("says what sort of text was written, and what sort is needed", () => {
    expect(said("A creature.", "event")).toMatchObject({
      code: "wrong-sort",
      message: "This is the name of something, but an event is needed here.",
    });
  });
});

describe("an unknown word", () => {
  it("is not taken for a slip of an unrelated one", () => {
    expect(said("If there is a tie, draw a card.").hint).toContain("“cartouche words”");
    expect(said("Gelez une créature.", "effect", "fr")).toMatchObject({
      hint: expect.stringContaining("« détruire »"),
      fixable: false,
    });
  });

  it("is answered with the game's words that check in its place", () => {
    expect(said("Destroy a monster.").hint).toMatch(/^Words that fit here include “card”, “unit” and “creature”\./);
  });

  it("points to “forms” when it may be an irregular form", () => {
    expect(said("Whenever this creature is stung, draw a card.", "rules").hint).toMatch(/“sting”.*“stinged”.*“forms”/);
  });
});
