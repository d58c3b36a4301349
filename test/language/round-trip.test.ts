// The law: in each language, reading the printed text of a checked tree gives that tree.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { passagesOf } from "../../compiler/check/passages.ts";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { printText } from "../../grammar/printer/text.ts";
import { loadPack } from "../support/packs.ts";
import { readPassage, roundTrip } from "../support/texts.ts";
import { grownText } from "./grown-text.ts";

const LANGUAGES = ["en", "fr"];

function expectLaw(pack, setting, checked) {
  for (const language of LANGUAGES) {
    const { printed, before, after } = roundTrip(pack, setting, checked, language);
    expect(after, printed).toBe(before);
  }
}

describe("reading what was printed gives the same tree", () => {
  it("for generated trees", async () => {
    const pack = await loadPack("test/packs/arena");
    const setting = { self: { kind: "scout", exact: true }, you: true };
    const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const checked = grownText(pack, setting, (bound) => numbers.next().value % bound)?.checked;
      fc.pre(checked !== undefined);
      expectLaw(pack, setting, checked);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.TREES ?? 1000), endOnFailure: true });
  });

  it.each(shippedPacks())("for every text of %s", async (name) => {
    const pack = await loadPack(name);
    const own = passagesOf(pack.definitions).filter(
      ({ texts }) => texts[0]?.written.origin.pack === pack.definitions.id && texts[0].sort !== "slot",
    );
    expect(own.length).toBeGreaterThan(0);
    for (const { setting, texts } of own)
      expectLaw(
        pack,
        setting,
        texts.map(({ written }) => pack.texts.get(written)),
      );
  });
});

it.each([
  "(Take 1 damage to draw a card), then increase Wolf's attack by 1.",
  "Choose a creature. (Take 1 damage to draw a card), then shuffle its owner's deck.",
])("keeps the parentheses of a sentence that has a possessive: %s", async (text) => {
  const pack = await loadPack("starter");
  const { checked } = readPassage(
    pack,
    { self: { kind: "spell", exact: true }, you: true },
    [{ sort: "effect", text }],
    "en",
  );
  expect(printText(checked[0].block, "effect", pack.lexicons.en)).toBe(text);
});
