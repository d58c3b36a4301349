import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { locatePack, shippedPacks } from "../../compiler/host/disk.ts";
import { translateFolder } from "../../compiler/host/translation.ts";
import { type CheckedPack, cardRecords, testPack } from "../../compiler/index.ts";
import { cardRows, csvOf } from "../../compiler/tools/rewrite/export.ts";
import { translatePack } from "../../compiler/tools/rewrite/translate/index.ts";
import { workbookOf } from "../../compiler/tools/rewrite/workbook.ts";
import { wordsOf } from "../../compiler/tools/words/index.ts";
import { compileMod, loadPack, packOf, tempFolder } from "../support/packs.ts";
import { briefly, compileFiles, type Files, GAME, messagesOf } from "./support.ts";

const textOf = (content: string | Uint8Array | undefined) => Buffer.from(content ?? "").toString();
const printed = (pack: CheckedPack) =>
  (["en", "fr"] as const).map((language) =>
    cardRecords(pack, language).map(({ id, name, text, copies, note }) => ({ id, name, text, copies, note })),
  );

async function translated(files: Files, to: "en" | "fr" = "fr") {
  const all = { "pack.yaml": GAME, ...files };
  const before = packOf(await compileFiles(all));
  const raw = Object.entries(all).map(([path, content]) => ({ path, content }));
  const { files: changed, added, left } = await translatePack(before, raw, to);
  const result: Files = { ...all, ...Object.fromEntries([...changed, ...added]) };
  const after = packOf(await compileFiles(result));
  expect(printed(after)).toEqual(printed(before));
  return { result, left: left.map(({ key }) => key) };
}

describe("translate", () => {
  it("gives a starter that is French throughout, prints the same, and passes the same scenarios", async () => {
    const starter = await loadPack("starter");
    const { files, pack, changed } = await translateFolder(await locatePack("starter"), starter, "fr", tempFolder());
    const french = [...files]
      .filter(([name]) => name !== "en.yaml")
      .map(([, content]) =>
        textOf(content)
          .replace(/^(---\n)?langue: en\n.*/ms, "")
          .replace(/^ *#.*|^ *- nom: .*\n *joueurs|\bid: .*|\(en\): .*/gm, ""),
      );
    expect(french.join("\n")).not.toMatch(
      /\b(cards|name|kinds?|cost|effect|rules|does|given|steps|has|words|language|colour):|\b(creature|Draw|damage|number)\b/,
    );
    expect(changed).toEqual([]);
    expect(pack.definitions.language).toBe("fr");
    const outcomes = await testPack(pack);
    expect(outcomes.filter(({ ok }) => ok)).toHaveLength(starter.scenarios.length);
  });

  it.each(shippedPacks())("leaves %s printing and playing the same", async (name) => {
    const before = await loadPack(name);
    const to = before.definitions.language === "en" ? "fr" : "en";
    const { pack, changed } = await translateFolder(await locatePack(name), before, to, tempFolder());
    expect(changed).toEqual([]);
    expect((await testPack(pack)).filter(({ ok }) => ok)).toHaveLength(before.scenarios.length);
  });

  const CARDS = `# My cards\r
cards:\r
  - name: Gust # the first\r
    kind: spell\r
    effect: | # two lines\r
      If your mana is 0:\r
        Draw a card.\r
\r
  # Still to do\r
  - { name: Moon, kind: spell, draft: yes, effect: Juggle the moon. }\r
  - { name: Elk, kind: creature, flying: true, tribes: [elf, wolf], invented: "flying, tribes" }\r
  - { name: Twin, kind: spell, effect: Draw a card. Gain 2 mana. }\r
words:\r
  # Counted so\r
  health: { unit: heart(s) }\r
---\r
language: fr\r
words:\r
  Gust: Rafale # a gust of wind\r
  Elk: un Élan\r
`;

  it("keeps comments, line ends, ids and drafts, and comes back", async () => {
    const { result, left } = await translated({ "cards.yaml": CARDS });
    const text = textOf(result["cards.yaml"]);
    expect(text).toContain(
      "# My cards\r\ncartes:\r\n  - nom: Rafale # the first\r\n    id: gust\r\n    sorte: sort\r\n    effet: | # two lines\r\n",
    );
    expect(text).toContain("{ nom: Moon, sorte: sort, brouillon: oui, effet: Juggle the moon. }");
    expect(text).toContain(
      '{ nom: Élan, id: elk, sorte: créature, volant: oui, tribus: [elfe, loup], inventé: "volant, tribus" }',
    );
    expect(text.match(/#.*/g)?.sort()).toEqual(CARDS.match(/#.*/g)?.sort());
    expect(left).toEqual(["Moon", "Twin", "Both verbs are in use"]);
    const back = textOf((await translated(result, "en")).result["cards.yaml"]);
    expect(back).toContain("- name: Gust # the first");
    expect(back).toContain("effect: Draw a card. Gain 2 mana. }");
  });

  it("rewrites the cells of a CSV file and of a workbook", async () => {
    const { result } = await translated({
      "more.csv": "Name;Type;Effect;# Mine\nGust;spell;Draw a card.;Draw a card.\n",
      "cards.xlsx": readFileSync(join(import.meta.dirname, "workbooks/cards.xlsx")),
      "fr.yaml": "language: fr\nwords:\n  Gust: Rafale\n",
    });
    expect(textOf(result["more.csv"])).toBe(
      "nom;sorte;effet;# Mine;id\nRafale;sort;Piochez une carte.;Draw a card.;gust\n",
    );
  });
});

describe("export", () => {
  const CARDS = `cards:
${["=1+1", "+1 Sword", "-1", "'=x", "'Tis", "@home", "016", "1/2", "#N/A", "# one", "Total", 'A "b"; c, d'].map((name, at) => `  - { name: ${JSON.stringify(name)}, id: c${at}, kind: spell }`).join("\n")}
  - name: Épée
    kind: spell
    copies: 0
    effect: |
      If your mana is 0:
        Draw a card.
    offers: [Draw a card., Gain 1 mana.]
    note: "Two\\nlines"
    invented: [effect]
  - { name: Elk, kind: creature, attack: -2, tribes: [elf, wolf], invented: true }
  - { name: Moon, kind: spell, draft: true, effect: Juggle the moon. }
`;

  it.each([
    ["cards.csv", ",", undefined],
    ["cards.csv", ";", "fr"],
    ["cards.xlsx", "", undefined],
  ] as const)("%s (%s %s) reads back the same", async (name, separator, language) => {
    const pack = packOf(await compileFiles({ "cards.yaml": CARDS }));
    const rows = cardRows(pack, [...pack.definitions.cards.values()], language);
    const again = await compileFiles({
      [name]: separator ? csvOf(rows, separator) : workbookOf([{ name: "Cards", rows }]),
    });
    expect(again.diagnostics.map(briefly)).toEqual([]);
    expect(cardRecords(packOf(again), "en")).toEqual(cardRecords(pack, "en"));
  });

  it("keeps a spreadsheet from taking a name for a formula or a date", () => {
    expect(csvOf([["=1+1", "+1 Sword", "1/2", "-2", "Elk"]], ",")).toBe("\ufeff'=1+1,'+1 Sword,'1/2,-2,Elk\r\n");
  });

  it("gives each key of a face a column", async () => {
    const rules = "terms:\n  wild <creature>: { if: that creature is flying }\nkinds:\n  creature: { faces: wild }\n";
    const cards = "cards:\n  - { name: Elk, kind: creature, attack: 1, wild: { attack: 3, invented: attack } }\n";
    const pack = packOf(await compileFiles({ "rules.yaml": rules, "cards.yaml": cards }));
    const rows = cardRows(pack, [...pack.definitions.cards.values()]);
    expect(rows[0]).toEqual(["name", "kind", "copies", "attack", "wild: attack", "wild: invented"]);
    const again = packOf(await compileFiles({ "rules.yaml": rules, "cards.csv": csvOf(rows, ",") }));
    expect(cardRecords(again, "en")).toEqual(cardRecords(pack, "en"));
  });
});

describe("words", () => {
  it.each(["en", "fr"] as const)(
    "gives every word of the starter an example that a card can carry, in %s",
    async (language) => {
      const words = wordsOf(await loadPack("starter"), language, { examples: 2 });
      expect(words.filter(({ examples }) => examples.length === 0).map(({ wording }) => wording)).toEqual([]);
      const cards = words
        .flatMap(({ examples }) => examples)
        .map(({ text, as }, index) => ({
          name: `Example ${index}`,
          kind: as === "effect" ? "spell" : "creature",
          [as]: text,
        }));
      expect(packOf(await compileMod({ language, cards })).definitions.cards.size).toBeGreaterThan(100);
    },
  );

  it("has an example for an event, and for a list whose values another property shares", async () => {
    const kinds = 'kinds:\n  creature: { has: { alarm: event, rivals: "one of elf, wolf" } }\n';
    const words = wordsOf(packOf(await compileFiles({ "more.yaml": kinds })), "en");
    const exampleOf = (name: string) => words.find(({ wording }) => wording === name)?.examples[0]?.text;
    expect(exampleOf("alarm")).toMatch(/^When this creature's alarm happens, /);
    expect(exampleOf("rivals")).toMatch(/rivals (is|are) elf/);
  });

  it("finds a verb by any of its forms, and shows all that it gives", async () => {
    const [draw] = wordsOf(await loadPack("starter"), "en", { word: "Piochez" });
    expect(draw).toMatchObject({
      sort: "verb",
      wording: "draw <N> card(s)",
      meaning: expect.stringContaining("your hand"),
    });
    expect(draw.examples.map(({ text }) => text.split(" ", 3).join(" "))).toEqual(
      expect.arrayContaining(["Draw 2 cards.", "Whenever you draw", "If you would", "You cannot draw", "If you have"]),
    );
  });
});

it("lists the keys of a card in the language of its file, whichever the pack was written in", async () => {
  const french =
    "langue: fr\nsortes:\n  piège: { est: card, a: { portée: nombre } }\ncartes:\n  - { nom: A, sorte: piège, zzzz: 1 }\n";
  const { diagnostics } = await compileFiles({ "fr.yaml": french, "en.yaml": "words:\n  portée: reach\n" });
  const known = diagnostics.find(({ code }) => code === "unknown-key")?.fields.known;
  expect(known).toMatchObject({ fr: expect.stringMatching(/« nom ».*« coût ».*« portée »/) });
});

describe("a missing translation", () => {
  const cards = (...names: string[]) =>
    `cards:\n${names.map((name) => `  - { name: ${name}, kind: spell }\n`).join("")}`;
  const missing = async (files: Files) =>
    (await messagesOf(files)).filter((message) => message.startsWith("missing-translation"));

  it("is a warning at each new word of a game that has another language", async () => {
    expect(await missing({ "more.yaml": "zones:\n  vault: {}\nverbs:\n  rest: Gain 1 mana.\n" })).toEqual([
      "missing-translation 2:3",
      "missing-translation 4:3",
    ]);
  });

  it("concerns the notes of a mod that has no glossary", async () => {
    const { diagnostics } = await compileMod({ cards: [{ name: "Gust", kind: "spell", note: "A cold wind." }] });
    expect(diagnostics.map(({ code, fields }) => [code, fields.word])).toEqual([
      ["missing-translation", "A cold wind."],
    ]);
  });

  it("concerns names only once one is translated, and many of them get one warning", async () => {
    const french = { "fr.yaml": "language: fr\nwords:\n  Gust: Rafale\n" };
    expect(await missing({ "cards.yaml": cards("Gust", "Hail") })).toEqual([]);
    expect(await missing({ ...french, "cards.yaml": cards("Gust", "Hail") })).toEqual(["missing-translation 3:13"]);
    expect(
      await missing({ ...french, "cards.yaml": cards("Gust", ..."abcdefgh".split("").map((end) => `Hail ${end}`)) }),
    ).toHaveLength(1);
  });
});
