import { describe, expect, it } from "vitest";
import { emit } from "../../compiler/bundle/index.ts";
import { proseLines } from "../../compiler/print/text/prose.ts";
import { linesToText } from "../../grammar/printer/text.ts";
import { compileFolders, compileMod, packOf } from "../support/packs.ts";
import { codes, creature, found, messages, printed, spell, withCard } from "./support.ts";

const THAW = { effect: "Shake off the cold, and draw 2 cards.", "effect means": "Gain 1 mana. Draw 2 cards." };
const THAW_PRINTED = ["Shake off the cold, and draw 2 cards.", "Gagnez 1 point de mana. Piochez 2 cartes."];
const MANIFEST = { pack: "mod", format: 1, extends: "starter" };
const withSheet = (csv: string) => compileFolders({ mod: { "pack.yaml": MANIFEST, "cards.csv": csv } });

describe("free words and their meaning", () => {
  it("prints the words, and runs and translates the meaning", async () => {
    const compilation = await withCard(spell(THAW));
    expect(codes(compilation)).toEqual([]);
    expect(printed(compilation)).toEqual(THAW_PRINTED);
    const handlerOf = async (fields) =>
      (await emit(packOf(await withCard(spell(fields)))))
        .split("\n")
        .filter((line) => !/^\s*(\/\/|\/\*|\*)/.test(line));
    expect(await handlerOf(THAW)).toEqual(await handlerOf({ effect: THAW["effect means"] }));
  });

  it.each(["effet signifie", "Effect Means", "effect_means", "effect (means)", "effect meaning"])(
    "takes the key %s, before or after its text",
    async (key) => {
      expect(printed(await withCard(spell({ [key]: THAW["effect means"], effect: THAW.effect })))).toEqual(
        THAW_PRINTED,
      );
    },
  );

  it("takes free words in the other language too", async () => {
    const compilation = await withCard(spell({ ...THAW, "effect (fr)": "Secouez-vous : piochez deux cartes !" }));
    expect(printed(compilation)[1]).toBe("Secouez-vous\u00a0: piochez deux cartes\u00a0!");
    expect(codes(await withCard(spell({ ...THAW, "effect (fr)": "Piochez 3 cartes." })))).toEqual(["means-differs"]);
  });

  it("pairs the items of a list, or takes them together", async () => {
    const wanted = "It bites back.\nWarded.";
    const paired = creature({ rules: ["It bites back.", "Warded."], "rules means": ["Thorns 1.", ""] });
    const together = creature({ rules: [{ text: "It bites back.", means: "Thorns 1." }, "Warded."] });
    for (const card of [paired, together]) expect(printed(await withCard(card))[0]).toBe(wanted);
    expect(codes(await withCard({ ...paired, "rules means": "Thorns 1." }))).toEqual(["companion-count"]);
  });

  it("reads a spreadsheet's columns, where a blank cell needs no meaning", async () => {
    const compilation = await withSheet(
      [
        "name,kind,health,effect,effect means,rules,rules 2,rules 2 means,rules (fr)",
        `Thaw,spell,,"${THAW.effect}",${THAW["effect means"]},,,,`,
        "Study,spell,,Draw two cards.,,,,,",
        "Hedge,creature,2,,,,It bites back.,Thorns 1.,",
        'Owl,creature,2,,,"When this creature dies, draw a card.",,,"Quand cette créature meurt, tu pioches une carte."',
      ].join("\n"),
    );
    expect(codes(compilation)).toEqual([]);
    expect(printed(compilation)).toEqual(THAW_PRINTED);
    expect(printed(compilation, "study")[0]).toBe("Draw two cards.");
    expect(printed(compilation, "hedge")[0]).toBe("It bites back.");
    expect(printed(compilation, "owl")[1]).toBe("Quand cette créature meurt, tu pioches une carte.");
  });

  it("gives a keyword, a verb, a term and a game's rule their words", async () => {
    const compilation = await withCard(
      creature({ rules: "Wise 2.", offers: ["If this creature is big, study.", "Nap."] }),
      {
        keywords: {
          "Wise <N>": { text: "Its death teaches N card(s).", means: "When this creature dies, draw N cards." },
        },
        verbs: {
          study: {
            does: "Hit the books for 2 cards.",
            "does means": "Draw 2 cards.",
            "does (fr)": "Révisez : 2 cartes.",
          },
          nap: { text: "Rest for a mana.", means: "Gain 1 mana." },
        },
        terms: {
          "big <creature>": { if: "it hits for 4 or more", "if means": "that creature's attack is at least 4" },
        },
        rules: [{ rule: "Death pays a card.", "rule means": "Whenever a creature dies, each player draws a card." }],
      },
    );
    expect(codes(compilation)).toEqual([]);
    const pack = packOf(compilation);
    const { keywords, verbs, terms, kinds } = pack.definitions;
    const last = (items) => [...items.values()].at(-1);
    const say = (prose, language = "en") => linesToText(proseLines(pack, prose, language as "en"));
    const study = [...verbs.values()].at(-2).does;
    expect(
      [last(keywords).means, study, last(verbs).does, last(terms).meaning, last(kinds.get("game").rules)].map((each) =>
        say(each),
      ),
    ).toEqual([
      "Its death teaches N card(s).",
      "Hit the books for 2 cards.",
      "Rest for a mana.",
      "It hits for 4 or more.",
      "Death pays a card.",
    ]);
    expect([say(study, "fr"), say(last(verbs).does, "fr")]).toEqual([
      "Révisez\u00a0: 2 cartes.",
      "Gagnez 1 point de mana.",
    ]);
  });

  it("puts a mistake of the meaning on the meaning", async () => {
    const [{ place }] = found(await withCard(spell({ effect: "Brr.", "effect means": "Draw a crad." })));
    expect(place.file.text.slice(place.start, place.end)).toContain("crad");
  });

  it("leaves a property called like a companion alone", async () => {
    const kinds = { spell: { has: { "effect means": "text", "french name": "text" } } };
    const card = spell({ effect: "Draw a card.", "effect means": "Anything", "french name": "Dégel" });
    const { values } = packOf(await withCard(card, { kinds })).definitions.cards.get("thaw");
    expect([...values.keys()]).toEqual(["effect", "effect means", "french name"]);
  });

  it("prints a draft's words, and reads neither side", async () => {
    const card = spell({ draft: true, effect: "Brr, 3 times.", "effect means": "Shiver 2 times." });
    expect(printed(await withCard(card))).toEqual(["Brr, 3 times.", "Brr, 3 times."]);
  });
});

describe("drift", () => {
  const drift = (effect: string, means: string, more = {}) => withCard(spell({ effect, "effect means": means }), more);

  it.each([
    ["Brr: draw 3 cards.", "Draw 2 cards.", "the words say “3 cards”, and the meaning says “2 cards”"],
    [
      "Brr: over 5 mana, draw.",
      "If you have at most 4 mana, draw a card.",
      "the words say “5 mana”, and the meaning says “4 mana”",
    ],
    [
      "Brr: at least 5 mana, draw.",
      "If you have at most 4 mana, draw a card.",
      "the words say “5 mana”, and the meaning says “4 mana”",
    ],
    ["Brr: draw 2-4.", "Draw 2 cards.", "only the printed words say “4”"],
    ["Brr: card, card.", "Draw 3 cards.", "only the meaning says “3 cards”"],
    ["Brr: draw three.", "Draw a card.", "only the printed words say “three”"],
    ["Brr: draw some.", "Draw two cards.", "only the meaning says “two cards”"],
    [
      "Brr: 3 cards and 2 mana.",
      "Draw 2 cards. Gain 3 mana.",
      "the words say “3 cards”, and the meaning says “2 cards”",
    ],
    [
      "Brr: with 1 mana, draw.",
      "If you have 0 mana, draw a card.",
      "the words say “1 mana”, and the meaning says “0 mana”",
    ],
    [
      "Brr: a beast has -2 attack for now.",
      "A creature gets +2 attack until the end of the turn.",
      "the words say “-2 attack”, and the meaning says “+2 attack”",
    ],
    ["Howl for a Crow.", "Create a Wolf in your field.", "the words say “Crow”, and the meaning says “Wolf”"],
    ["Howl for a friend.", "Create a Wolf in your field.", "only the meaning says “Wolf”"],
    ["Brr: the Wolves bring a card.", "Draw a card.", "only the printed words say “Wolves”"],
  ])("refuses %s as %s", async (words, means, difference) => {
    expect(messages(await drift(words, means))).toEqual([
      `The printed words and their meaning disagree: ${difference}.`,
    ]);
  });

  it.each([
    ["Brr: you may draw.", "Draw a card."],
    ["Brr: draw.", "You may draw a card."],
    ["Brr: if you don't have a beast, draw.", "If you control a creature, draw a card."],
    ["Brr: with a beast, draw.", "If you control no creature, draw a card."],
  ])("warns of %s as %s", async (words, means) => {
    expect(codes(await drift(words, means))).toEqual(["means-may-differ"]);
  });

  it("quotes the whole of a negation, and takes “no matter” for none", async () => {
    expect(messages(await drift("Brr: draw if it doesn't rain.", "Draw a card."))[0]).toContain(
      "“doesn't”, a negation",
    );
    expect(codes(await drift("Brr: draw, doesn't matter which.", "Draw a card."))).toEqual([]);
  });

  it.each([
    ["Brr: empty your pool, and draw.", "Set your mana to 0. Draw 1 card."],
    ["Brr: draw twice.", "Draw 2 cards."],
    ["Brr: the two of you draw.", "Each player draws a card."],
    ["Brr: card, card.", "Draw 2 cards."],
    ["Brr: under 5 mana, draw.", "If you have at most 4 mana, draw a card."],
    [
      "Brr: 4-5 draws, and 6 ends the turn.",
      "Roll a die. If that die's value is at least 6, end the turn. Otherwise, if that die's value is at least 4, draw a card.",
    ],
    ["Brr: two wolves answer.", "Create 2 Wolves in your field."],
    ["Spark an idea: Thaw draws a card.", "Draw a card."],
    ["Brr: without a beast, you can draw.", "If you control no creature, you may draw a card."],
  ])("accepts %s as %s", async (words, means) => {
    expect(codes(await drift(words, means))).toEqual([]);
  });

  it("reads French words against an English meaning", async () => {
    const french = { language: "fr" };
    expect(codes(await drift("Brr : trois cartes.", "Draw two cards.", french))).toEqual(["means-differs"]);
    expect(codes(await drift("Brr : deux cartes.", "Draw two cards.", french))).toEqual([]);
  });

  it("does not take a preposition and its number for a name", async () => {
    const cards = [
      { name: "A2", kind: "spell" },
      spell({ effect: "Brr : 2 cartes.", "effect means": "Piochez jusqu'à 2 cartes." }),
    ];
    expect(codes(await compileMod({ language: "fr", cards }))).not.toContain("means-differs");
  });

  it("takes a letter for a number, and not for a negation", async () => {
    const keywords = {
      "Sage <N>": { text: "Sa mort donne N cartes.", means: "When this creature dies, draw N cards." },
    };
    expect(codes(await withCard(creature({ rules: "Sage 2." }), { language: "fr", keywords }))).toEqual([]);
  });

  it("says when the words no longer need their meaning, and not when it corrects their reading", async () => {
    expect(codes(await drift("Draw a card, then gain 2 mana.", "Draw 1 card. Gain 2 mana."))).toEqual([
      "needless-means",
    ]);
    expect(codes(await drift("Destroy a creature.", "Destroy an enemy creature."))).toEqual([]);
  });
});

describe("patches", () => {
  const patched = (...patches: object[]) =>
    compileFolders({
      top: { "pack.yaml": { pack: "top", extends: "mod", patches } },
      mod: {
        "pack.yaml": {
          ...MANIFEST,
          cards: [spell(THAW)],
          rules: [{ text: "Death pays a card.", means: "Whenever a creature dies, each player draws a card." }],
        },
      },
    });

  it("changes a meaning under its words, and holds it to them", async () => {
    const set = (means: string) => patched({ card: "Thaw", set: { "effect means": means } });
    expect(printed(await set("Draw 2 cards."))).toEqual([THAW.effect, "Piochez 2 cartes."]);
    expect(codes(await set("Draw 3 cards."))).toEqual(["means-differs"]);
  });

  it("never leaves an old meaning under new words", async () => {
    expect(printed(await patched({ card: "Thaw", set: { effect: "Gain two mana." } }))).toEqual([
      "Gain two mana.",
      "Gagnez 2 points de mana.",
    ]);
    expect((await patched({ card: "Thaw", set: { effect: "Shiver, and draw 2 cards." } })).pack).toBeUndefined();
    expect((await patched({ card: "Thaw", remove: "effect means" })).pack).toBeUndefined();
  });

  it("adds a piece with its own words", async () => {
    const add = { effect: "Warm up by 3.", "effect means": "Gain 3 mana." };
    expect(printed(await patched({ card: "Thaw", add }, { card: "Spark", add }))).toEqual([
      `${THAW.effect}\nWarm up by 3.`,
      `${THAW_PRINTED[1]}\nGagnez 3 points de mana.`,
    ]);
    const own = { effect: "Then gain three mana.", "effect (fr)": "Tu gagnes 3 mana." };
    expect(printed(await patched({ card: "Thaw", add: own }))[1]).toBe(`${THAW_PRINTED[1]}\nTu gagnes 3 mana.`);
  });

  it("translates a parent's card", async () => {
    const set = { "effect (fr)": "Inflige 2 dégâts à une unité." };
    expect(printed(await patched({ card: "Spark", set }), "spark")).toEqual([
      "Deal 2 damage to a unit.",
      set["effect (fr)"],
    ]);
  });

  it("finds a rule by its words or by its meaning", async () => {
    const count = async (...patches) => packOf(await patched(...patches)).definitions.kinds.get("game").rules.length;
    for (const rule of ["Death pays a card.", "Whenever a creature dies, each player draws a card."])
      expect(await count({ rule, remove: true })).toBe((await count()) - 1);
  });

  it("refuses a meaning for a text that the card lacks", async () => {
    expect(codes(await compileMod({ patches: [{ card: "Wolf", set: { "rules means": "Thorns 1." } }] }))).toEqual([
      "means-alone",
    ]);
  });
});
