// A sentence that would not play as it reads gets one diagnostic, at the words at fault.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { wordDiagnostic } from "../../compiler/diagnostics/render.ts";
import { compileFolders, compileMod, ROOT } from "../support/packs.ts";

const groups = parse(readFileSync(new URL("misreadings.yaml", import.meta.url), "utf8"));

const cases = groups.flatMap(({ pack, card, key, clear = [], ...codes }) => [
  ...clear.map((text) => ({ pack, text, card: { ...card, [key]: text }, found: [] })),
  ...Object.entries(codes).flatMap(([code, texts]) =>
    Object.entries(texts).map(([text, at]) => ({ pack, text, card: { ...card, [key]: text }, found: [{ code, at }] })),
  ),
]);

for (const pack of new Set<string>(cases.map((each) => each.pack))) {
  const own = cases.filter((each) => each.pack === pack);
  const files = own.map(({ card }, index) => [`${index}.yaml`, { cards: [{ name: `Sample S${index}`, ...card }] }]);
  const manifest = { pack: "mod", format: 1, extends: pack.includes("/") ? join(ROOT, pack) : pack };
  const { diagnostics } = await compileFolders({ mod: { "pack.yaml": manifest, ...Object.fromEntries(files) } });

  describe(pack, () => {
    it.each(own.map((each, index) => ({ ...each, index })))("$text", ({ index, found }) => {
      const reported = diagnostics
        .filter(({ place }) => place.file.path === `mod/${index}.yaml`)
        .map(({ code, place }) => ({ code, at: place.file.text.slice(place.start, place.end).replace(/\s+/g, " ") }));
      expect(reported).toEqual(found);
    });
  });
}

describe("a trap", async () => {
  const card = (name) => ({ name, kind: "spell", effect: "Draw 2 cards." });
  const { diagnostics } = await compileFolders({
    mod: { "pack.yaml": { pack: "mod", format: 1, extends: "game", cards: [card("Theirs")] } },
    game: {
      "pack.yaml": { pack: "game", format: 1, language: "fr", extends: "starter", cards: [card("Ours")] },
      "traps.yaml": {
        pièges: [{ formulation: "piochez X cartes", sur: "sort", avertissement: "Gare.", écrire: "Gardez-la." }],
      },
      "en.yaml": { language: "en", words: { "Gare.": "Beware.", "Gardez-la.": "Keep it." } },
    },
  });

  it("warns the cards of a mod, and not those of its own pack", () => {
    expect(diagnostics.map(({ code, place }) => [code, place.file.path])).toEqual([["game-trap", "mod/pack.yaml"]]);
  });

  it("speaks the reader's language", () => {
    expect(wordDiagnostic(diagnostics[0], "en")).toMatchObject({
      message: "“Draw 2 cards”: Beware.",
      hint: "Keep it.",
    });
    expect(wordDiagnostic(diagnostics[0], "fr").hint).toBe("Gardez-la.");
  });

  it("is refused for a kind that the game lacks", async () => {
    const traps = [{ wording: "you", on: "sorcery", warning: "Beware.", write: "Do not." }];
    expect((await compileMod({ traps })).diagnostics.map(({ code }) => code)).toEqual(["unknown-name"]);
  });
});
