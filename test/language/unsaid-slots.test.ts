// A wording that lets a required slot go unsaid: the slot takes its default, or the sentence is refused.
import { describe, expect, it } from "vitest";
import { testPack } from "../../compiler/bundle/index.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { printText } from "../../grammar/printer/text.ts";
import { compileFolders, packOf } from "../support/packs.ts";

const DEAL = "deal <N> damage to <unit>";
const SHORT_DEAL = { synonyms: { [DEAL]: "deal <N> damage [to <unit>]" } };
const aimedAt = (unit: string) => ({ patches: [{ verb: DEAL, set: { default: { unit } } }] });
const zap = (more: object) => ({ verbs: { "zap <unit>": { does: "Deal 2 damage to that unit.", ...more } } });
const ZAP_IN_FRENCH = { language: "fr", words: { "zap <unit>": "foudroyer [<unit>]" } };

function compile({ words, french = {}, text, given = "", choose = [], outcome = "Ann's damage is 0." }) {
  const cards = [{ name: "Sample", kind: "spell", effect: text }];
  const steps = [{ do: "Ann plays Sample.", choose }, { expect: outcome }];
  const scenarios = [{ name: "sample", given: `Sample is in Ann's hand. ${given}`, steps }];
  return compileFolders({
    mod: {
      "pack.yaml": { pack: "mod", format: 1, extends: "starter" },
      "cards.yaml": { ...words, cards, scenarios },
      "fr.yaml": { language: "fr", ...french },
    },
  });
}

describe("a slot that goes unsaid takes its default", () => {
  it.each([
    {
      by: "a synonym",
      words: { ...SHORT_DEAL, ...aimedAt("a unit") },
      text: "Deal 2 damage.",
      printed: "Deal 2 damage to a unit.",
      choose: ["Bob"],
      outcome: "Bob's damage is 2.",
    },
    {
      by: "a synonym's choice of words",
      words: { synonyms: { [DEAL]: "deal <N> damage (to <unit>|blindly)" }, ...aimedAt("each opponent") },
      text: "Deal 2 damage blindly.",
      printed: "Deal 2 damage to each opponent.",
      outcome: "Bob's damage is 2. Ann's damage is 0.",
    },
    {
      by: "a second wording",
      words: zap({ also: "jolt [<unit>]", default: { unit: "an opponent" } }),
      text: "Jolt.",
      printed: "Jolt an opponent.",
      outcome: "Bob's damage is 2.",
    },
    {
      by: "a translation",
      words: zap({ default: { unit: "an opponent" } }),
      french: ZAP_IN_FRENCH,
      text: "Foudroyez.",
      printed: "Zap an opponent.",
      outcome: "Bob's damage is 2.",
    },
    {
      by: "a synonym, under a subject whose own the default is",
      words: {
        synonyms: { "discard <card>": "toss [<card>]" },
        patches: [{ verb: "discard <card>", set: { default: { card: "a card in your hand" } } }],
      },
      text: "Each opponent tosses.",
      printed: "Each opponent discards a card.",
      given: "Wolf is in Bob's hand. Crow is in Ann's hand.",
      outcome: "Wolf is in Bob's discard pile. Crow is in Ann's hand.",
    },
    {
      by: "a second wording, under a subject who is the default",
      words: zap({ also: "jolt [<unit>]", default: { unit: "you" } }),
      text: "Each opponent jolts.",
      printed: "Each opponent jolts themselves.",
      outcome: "Bob's damage is 2. Ann's damage is 0.",
    },
    {
      by: "a signed synonym with one number less",
      words: {
        verbs: { "trade <N> health for <M> mana": "Take N damage. Gain M mana." },
        synonyms: { "trade <N> health for <M> mana": "+<M> mana [for <N> health]" },
      },
      text: "+2 mana.",
      printed: "Trade 1 health for 2 mana.",
      outcome: "Ann's damage is 1.",
    },
    {
      by: "a term's synonym with no number",
      words: {
        terms: { "<card> worth <N>": { if: "that card's cost is N" } },
        synonyms: { "<card> worth <N>": "<card> worth nothing" },
      },
      text: "Discard each card worth nothing.",
      printed: "Discard each card worth 0.",
      given: "Blood Pact is in Ann's hand. Crow is in Ann's hand.",
      outcome: "Blood Pact is in Ann's discard pile. Crow is in Ann's hand.",
    },
  ])("with $by", async (row) => {
    const pack = packOf(await compile(row));
    const card = [...pack.definitions.cards.values()].find(({ written }) => written.text === "Sample");
    const { block } = pack.texts.get(card.values.get("effect").written);
    expect(printText(block, "effect", pack.lexicons.en)).toBe(row.printed);
    expect(printText(block, "effect", pack.lexicons.fr)).not.toBe("");
    const outcomes = await testPack(pack, { language: "en" });
    expect(outcomes.find(({ name }) => name === "sample")).toMatchObject({ ok: true, message: "" });
  });
});

describe("with no default, the sentence is refused", () => {
  it.each([
    { words: SHORT_DEAL, text: "Deal 2 damage.", slot: "<unit>" },
    { words: zap({ also: "jolt [<unit>]" }), text: "Jolt.", slot: "<unit>" },
    { words: zap({}), french: ZAP_IN_FRENCH, text: "Foudroyez.", slot: "<unit>" },
    { words: { synonyms: { "Thorns <N>": "Spikes [<N>]" } }, text: "A creature gains Spikes.", slot: "<N>" },
    {
      words: {
        terms: { "<card> dearer than <creature>": { if: "that card's cost is more than that creature's cost" } },
        synonyms: { "<card> dearer than <creature>": "<card> pricier [than <creature>]" },
      },
      text: "Discard a card pricier.",
      slot: "<creature>",
    },
  ])("$text", async (row) => {
    const { diagnostics } = await compile(row);
    const errors = diagnostics.map((each) => wordDiagnostic(each, "en")).filter(({ severity }) => severity === "error");
    expect(errors).toMatchObject([
      { code: "missing-slot", message: expect.stringContaining(`leaves out ${row.slot}`) },
    ]);
  });
});

it("takes no default for a slot that the subject fills, or that an event leaves open", async () => {
  const row = {
    words: { ...SHORT_DEAL, ...aimedAt("you") },
    text: "This turn, whenever you deal damage, gain 1 mana. Each opponent takes 1 damage.",
    given: "Ann's mana is 0.",
    outcome: "Bob's damage is 1. Ann's damage is 0. Ann's mana is 1.",
  };
  const outcomes = await testPack(packOf(await compile(row)), { language: "en" });
  expect(outcomes.find(({ name }) => name === "sample")).toMatchObject({ ok: true, message: "" });
});
