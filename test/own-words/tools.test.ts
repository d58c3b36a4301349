import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { translateFolder } from "../../compiler/host/translation.ts";
import { compileFolder } from "../../compiler/index.ts";
import { cardRecords } from "../../compiler/print/text/card-records.ts";
import { withWording } from "../../compiler/print/text/prose.ts";
import { diffPacks } from "../../compiler/tools/diff/index.ts";
import { articlesOf } from "../../compiler/tools/diff/rulebook.ts";
import { cardRows, csvOf } from "../../compiler/tools/rewrite/export.ts";
import { cartouche, compileFolders, packOf, tempFolder } from "../support/packs.ts";
import { spell, withCard } from "./support.ts";

const MANIFEST = "pack: mod\nextends: starter\n";

const CARDS = `cards:
  - name: Thaw
    kind: spell
    effect: Shake off the cold, and draw 2 cards. # free
    effect means: Gain 1 mana. Draw 2 cards.
  - name: Melt
    kind: spell
    effect: Drip, drip, 3 cards.
    effect (fr): Ploc, ploc, 3 cartes.
    effect means: Draw 3 cards.
  - name: Study
    kind: spell
    effect: |
      Draw two cards (quietly).
      +1 mana
  - { name: Nap, kind: spell, effect: "+2 mana. draw 1" }
  - name: Plain
    kind: spell
    effect: Draw a card.
  - name: Both
    kind: spell
    effect: Draw a card.
    effect (fr): Pioche une carte.
  - name: Hedge
    kind: creature
    health: 2
    rules:
      - warded
      - { text: It bites back., means: Thorns 1. }
  - name: Owl
    kind: creature
    health: 2
    rules: [warded, Thorns 2.]
  - name: Moth
    kind: creature
    health: 2
    rules: [It bites back., Warded.]
    rules means: [Thorns 1., ""]
`;

const DEFINITIONS = `keywords:
  Wise: { text: Its death teaches a card., means: "When this creature dies, draw a card." }
verbs:
  study:
    does: Hit the books for 2 cards.
    does means: Draw 2 cards.
    does (fr): Révisez 2 cartes.
  nap:
    text: Rest for a mana.
    does: Gain 1 mana.
terms:
  big <creature>: { text: It hits for 4 or more., if: that creature's attack is at least 4 }
rules:
  - text: Death pays a card.
    means: Whenever a creature dies, each player draws a card.
`;

/** All that a pack prints and means, in both languages. */
const everything = (pack) =>
  [pack, withWording(pack, "standard")].flatMap((each) =>
    (["en", "fr"] as const).map((code) => cardRecords(each, code).map(({ id, text }) => `${id}: ${text}`)),
  );

const inMemory = async (files) => packOf(await compileFolders({ mod: files }));
const ownCards = (pack) => [...pack.definitions.cards.values()].filter(({ written }) => written.origin.pack === "mod");

it("check counts the texts that need a meaning", () => {
  const { stdout } = cartouche(["check", tempFolder({ "pack.yaml": MANIFEST + CARDS })]);
  expect(stdout).toContain("texts with a “means”.");
});

describe("export", () => {
  it.each([
    [undefined, "en"],
    ["en", "en"],
    ["fr", "en"],
    ["fr", "fr"],
  ] as const)("with --lang %s keeps every word, for a pack in %s", async (language, home) => {
    const pack = await inMemory({ "pack.yaml": MANIFEST, "cards.yaml": CARDS });
    const rows = cardRows(pack, ownCards(pack), language);
    const again = await inMemory({ "pack.yaml": `${MANIFEST}language: ${home}\n`, "cards.csv": csvOf(rows, ",") });
    expect(everything(again)).toEqual(everything(pack));
  });

  it("puts each companion beside its text", async () => {
    const pack = await inMemory({ "pack.yaml": MANIFEST, "cards.yaml": CARDS });
    expect(cardRows(pack, ownCards(pack))[0].join()).toContain("effect,effect means,effect (fr),");
  });
});

describe("translate", () => {
  const translated = async (files, to) => {
    const [folder, out] = [tempFolder(files), tempFolder()];
    const pack = packOf(await compileFolder(folder));
    const result = await translateFolder(folder, pack, to, out);
    const texts = Object.fromEntries(
      [...result.files].map(([name, content]) => [name, Buffer.from(content).toString()]),
    );
    return { before: pack, after: result.pack, texts };
  };

  it("keeps a card's own words under their language, there and back", async () => {
    const there = await translated({ "pack.yaml": MANIFEST, "cards.yaml": CARDS }, "fr");
    expect(everything(there.after)).toEqual(everything(there.before));
    const [thaw, melt, , nap, plain, both] = parse(there.texts["cards.yaml"]).cartes;
    expect(thaw).toMatchObject({
      "effet (en)": "Shake off the cold, and draw 2 cards.",
      "effet signifie": "Gagnez 1 point de mana. Piochez 2 cartes.",
    });
    expect(melt).toMatchObject({ effet: "Ploc, ploc, 3 cartes.", "effet (en)": "Drip, drip, 3 cards." });
    expect(nap["effet (en)"]).toBe("+2 mana. draw 1");
    expect([plain, both].map(Object.keys)).toEqual([0, 1].map(() => ["nom", "sorte", "effet"]));
    expect(there.texts["cards.yaml"]).toContain("# free");
    const back = await translated(there.texts, "en");
    expect(everything(back.after)).toEqual(everything(there.before));
    expect(parse(back.texts["cards.yaml"]).cards.slice(0, 6)).toEqual(parse(CARDS).cards.slice(0, 6));
  });

  it("does the same in a spreadsheet", async () => {
    const pack = await inMemory({ "pack.yaml": MANIFEST, "cards.yaml": CARDS });
    const there = await translated(
      { "pack.yaml": MANIFEST, "cards.csv": csvOf(cardRows(pack, ownCards(pack)), ",") },
      "fr",
    );
    expect(everything(there.after)).toEqual(everything(pack));
    expect(there.texts["cards.csv"]).toContain("effet,effet signifie,effet (en)");
    expect(everything((await translated(there.texts, "en")).after)).toEqual(everything(pack));
  });

  it("keeps the free words of definitions", async () => {
    const { before, after, texts } = await translated({ "pack.yaml": MANIFEST + DEFINITIONS }, "fr");
    const free = (pack) =>
      (["en", "fr"] as const).map((code) =>
        articlesOf(pack, code).flatMap(({ meanings }) => meanings.filter(({ words }) => words.en)),
      );
    expect(free(before)[0]).toHaveLength(7);
    expect(free(after)).toEqual(free(before));
    expect(texts["pack.yaml"]).toContain("fait signifie: Piochez 2 cartes.");
  });
});

describe("diff", () => {
  const card = (effect: string, means: string) => spell({ effect, "effect means": means });
  const alone = async (fields, language: "en" | "fr" = "en") => {
    const packs = await Promise.all([card("Brr: a card.", "Draw a card."), fields].map((each) => withCard(each)));
    return diffPacks(packOf(packs[0]), packOf(packs[1]), language).changed.map((change) => change.alone);
  };

  it("points out a side that changed without the other, in either language", async () => {
    for (const language of ["en", "fr"] as const) {
      expect(await alone(card("Brr: a card.", "Discard a card."), language)).toEqual(["meaning"]);
      expect(await alone(card("Brr: lose a card.", "Draw a card."), language)).toEqual(["words"]);
    }
    expect(await alone(card("Brr: lose a card.", "Discard a card."))).toEqual([undefined]);
    expect(await alone(card("Brr: a card.", "draw a card"))).toEqual([]);
  });

  it("shows the meaning of a rule that changed under its words", () => {
    const [old, fresh] = [0, 1].map(() => tempFolder({ "pack.yaml": MANIFEST + DEFINITIONS }));
    const path = join(fresh, "pack.yaml");
    writeFileSync(path, readFileSync(path, "utf8").replace("player draws", "player discards"));
    const { stdout } = cartouche(["diff", old, fresh]);
    expect(stdout).toContain("+ Means: Whenever a creature dies, each player discards a card.");
    expect(stdout).toContain("! The meaning changed, and the printed words did not.");
  });
});
