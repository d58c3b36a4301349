import { expect, it } from "vitest";
import { diskPrintHost } from "../../compiler/host/print-host.ts";
import { cardRecords } from "../../compiler/index.ts";
import { cleaned, measure } from "../../compiler/print/draw/typeset.ts";
import { Press } from "../../compiler/print/press.ts";
import { wordsOf } from "../../compiler/tools/words/index.ts";
import { compileFolders, packOf } from "../support/packs.ts";
import { GAME, printPdf, spell } from "./support.ts";

const base = {
  ...GAME,
  kinds: { ...GAME.kinds, curse: { is: "spell", faces: "lit" } },
  terms: { "lit <curse>": { if: "that curse is in a player's hand" } },
  zones: { hand: { per: "player" } },
  verbs: {
    "gain <N> gold": { does: "Increase your gold by 1.", "one at a time": true },
    "burn <spell in your hand>": "Remove that spell from the game.",
    "tidy up": "Gain 1 gold.",
  },
  style: { icons: { gold: { icon: "two-coins", "in text": true }, cost: { icon: "drop", "in text": true } } },
  cards: [
    spell("Miser's Luck", { effect: "Gain 2 gold." }),
    spell("Pyre", { effect: "Burn a spell. Set that spell's cost to 1." }),
    {
      name: "Hex",
      kind: "curse",
      rules: "Whenever you burn a spell, gain 1 gold.",
      effect: "Gain 3 gold.",
      lit: { cost: 1 },
    },
  ],
};
const mod = { pack: "mod", extends: "game", patches: [{ card: "Hex", set: { copies: 2 } }], cards: [spell("Dud")] };
const pack = packOf(await compileFolders({ mod: { "pack.yaml": mod }, game: { "pack.yaml": base } }));

it("says in a reference what a player needs of a card, a kind and a verb", async () => {
  const { text } = await printPdf(pack);
  expect(text).toContain("gain 1 gold. Effect: Gain 3 gold.");
  expect(text).toContain("Curses a kind of spell · 1 card");
  expect(text).toContain("Burn a spell in your hand:");
  expect(text).toContain("Repeat N times: Increase your gold by 1.");
  expect(text).toMatch(/Miser’s Luck.*spell’s cost/);
  expect(cardRecords(pack, "en")[1].text).toContain("spell's cost");
});

it("prints with a mod's own cards those that it patches, and the key to their icons", async () => {
  const { text, printed } = await printPdf(pack, { packs: ["mod"] });
  expect(text.match(/Miser|Pyre|Hex|Dud/g)).toEqual(["Hex", "Dud"]);
  expect(text).toMatch(/Icons Gold mod/);
  expect(printed).toMatchObject({ cards: 2, faces: 3 });
});

it("breaks no line at the hyphen of a short word, and curls quotation marks", async () => {
  const { fonts } = await Press.open(pack, diskPrintHost, { language: "fr" });
  const spans = [{ text: "attirez-le ce tour-ci au-dessus porte-bannière", role: "text" as const, colour: "#000" }];
  const words = measure({ spans }, fonts, () => {}).words.map(({ fragments }) => fragments[0].text.trim());
  expect(words).toEqual(["attirez-le", "ce", "tour-ci", "au-dessus", "porte-", "bannière"]);
  expect(cleaned("Say 'it's so' to l'ami")).toBe("Say ‘it’s so’ to l’ami");
});

it("lists first the words that cards use, with their sentences, limits and faces", () => {
  const words = wordsOf(pack, "en", { examples: 0 });
  expect(words.filter(({ sort }) => sort === "verb")).toMatchObject([
    { meaning: "Repeat N times:\n  Increase your gold by 1.", used: true },
    { wording: "burn <spell in your hand>", used: true },
    { wording: "tidy up", used: false },
  ]);
  const [burn] = wordsOf(pack, "en", { word: "burn", examples: 2 });
  expect(burn.examples).toMatchObject([{ text: "Burn a spell.", card: "Pyre" }, { card: "Hex" }]);
  expect(words.find(({ wording }) => wording === "curse")?.meaning).toMatch(/Faces.*: lit\.$/);
});
