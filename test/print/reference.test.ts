import { describe, expect, it } from "vitest";
import { diskPrintHost } from "../../compiler/host/print-host.ts";
import { cardRecords, printPack } from "../../compiler/index.ts";
import { PrintContext } from "../../compiler/print/context.ts";
import { cleaned, measure } from "../../compiler/print/draw/typeset.ts";
import { wordsOf } from "../../compiler/tools/words/index.ts";
import { compileFolders, packOf } from "../support/packs.ts";
import { bytesOf, GAME, printPdf, spell } from "./support.ts";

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
  const { fonts } = await PrintContext.open(pack, diskPrintHost, { language: "fr" });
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

describe("rules and words", async () => {
  const game = {
    ...GAME,
    kinds: { ...GAME.kinds, player: { has: { gold: "number" }, rules: "Whenever you tidy up, gain 1 gold." } },
    rules: "As soon as a player has at least 9 gold, that player wins the game.",
    keywords: {
      "Toll <N>": {
        text: "Playing it costs N coin(s).",
        means: "Whenever you tidy up, decrease your gold by N.",
      },
    },
    terms: {
      "wealth of <player>": { is: "that player's gold plus 1" },
      "<player> richer than <N>": { if: "that player's wealth is greater than N" },
    },
    verbs: {
      "tidy up": "Sweep.",
      sweep: "Gain 1 gold.",
      count: "Gain 1 gold.",
      "gain <N> gold": "Increase your gold by N.",
      "mint <N> coin(s)": {
        requires: "your gold is at least 1",
        "one at a time": true,
        does: "Take N coins from the bank, if you have one to copy.",
        "does (fr)": "Prenez N pièces dans la banque, si vous en avez une à copier.",
        "does means": "Count. Gain N gold.",
      },
    },
    cards: [spell("Forgery", { rules: "Toll 2.", effect: "Each player richer than 3 mints 2 coins." })],
  };
  const compiled = async (more) =>
    packOf(
      await compileFolders({
        mod: { "pack.yaml": { pack: "mod", extends: "game", ...more } },
        game: { "pack.yaml": game },
      }),
    );
  const house = await compiled({
    rules: "Whenever a player mints coins, that player boasts.",
    verbs: { boast: "Gain 2 gold." },
  });
  const { text } = await printPdf(house);

  it("prints the rules of the game and of its players", () => {
    expect(text).toMatch(/Rules • As soon as a player has at least 9 gold.* • Whenever a player mints coins/);
    expect(text).toContain("Player: Whenever you tidy up, gain 1 gold.");
  });

  it("gives free words as the whole entry, in each language", async () => {
    expect(text).toContain("Mint N coins: Take N coins from the bank, if you have one to copy.");
    expect(text).toContain("Toll N: Playing it costs N coins.");
    expect(text).not.toMatch(/Only if|Repeat|Count/);
    expect((await printPdf(house, { language: "fr" })).text).toContain("Prenez N pièces dans la banque");
  });

  it("explains the words that rules and entries use in turn", () => {
    expect(text).toContain("Tidy up: Sweep.");
    expect(text).toContain("Sweep: Gain 1 gold.");
    expect(text).toContain("Richer than N (said of a player): That player’s wealth is greater than N.");
    expect(text).toContain("Wealth (said of a player): That player’s gold plus 1.");
  });

  it("prints the meaning again in the standard wording", async () => {
    const standard = await printPdf(house, { wording: "standard" });
    expect(standard.text).toContain("Mint N coins: Only if your gold is at least 1. Repeat N times: Count.");
  });

  it("gives a mod with no card a reference of its own rules and words", async () => {
    const own = await printPdf(house, { packs: ["mod"] });
    expect(own.text).toMatch(
      /Reference Rules • Whenever a player mints coins, that player boasts\. Glossary Boast: Gain 2 gold\. /,
    );
    expect(own.text).not.toMatch(/Forgery|9 gold|Toll|Mint|tidy/);
    const page = String(await bytesOf(await printPack(house, { as: "html", packs: ["mod"] })));
    expect(page).toContain("<p>Whenever a player mints coins, that player boasts.</p>");
    expect(page).toContain("<h2>Règles</h2>");
    expect(page).not.toContain("9 gold");
  });

  it("shows what a mod changes in its parent's verb, which the parent's free words cannot say", async () => {
    const strict = await compiled({ patches: [{ verb: "mint <N> coin(s)", set: { requires: "your gold is 0" } }] });
    const own = await printPdf(strict, { packs: ["mod"] });
    expect(own.text).toContain("Mint N coins: Only if your gold is 0. Take N coins from the bank");
  });

  it("gives a card that is picked out its keywords alone", async () => {
    const excerpt = await printPdf(house, { cards: ["forgery"] });
    expect(excerpt.text).toContain("Keywords Toll N:");
    expect(excerpt.text).not.toMatch(/Rules|Glossary/);
  });
});
