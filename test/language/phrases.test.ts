// What a mod can add to the language with `phrases`, and what it is told when a phrase, a sense or a default is wrong.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { testPack } from "../../compiler/bundle/index.ts";
import type { CheckedPack } from "../../compiler/check/index.ts";
import { textsOf } from "../../compiler/check/passages.ts";
import { PHRASE_FAULTS } from "../../compiler/diagnostics/phrases.ts";
import { wordDiagnostic } from "../../compiler/diagnostics/render.ts";
import { printText } from "../../grammar/printer/text.ts";
import { compileFolders, compileMod, packOf } from "../support/packs.ts";

const CASES = parse(readFileSync(new URL("phrases.yaml", import.meta.url), "utf8"));
const LANGUAGES = ["en", "fr"];

function mod(files, base = "starter") {
  return compileFolders({ mod: { "pack.yaml": { pack: "mod", format: 1, extends: base }, ...files } });
}

const spell = (effect, name = "Trial") => ({ name, kind: "spell", cost: 0, effect });
const creature = (rules, name = "Trial") => ({ name, kind: "creature", cost: 9, attack: 1, health: 3, rules });
const phrasesIn = (language, phrases) => ({ language, [language === "fr" ? "tournures" : "phrases"]: phrases });

/** The standard wording of each text of a card, in each language. */
function printed(pack, name) {
  const card = [...pack.definitions.cards.values()].find(({ written }) => written.text === name);
  const texts = textsOf(card).map(({ written }) => pack.texts.get(written));
  return LANGUAGES.map((code) =>
    texts.map(({ block, sort }) => printText(block, sort, pack.lexicons[code])).join("\n"),
  );
}

/** Each message, with the text that it marks. */
const messages = ({ diagnostics }) =>
  diagnostics.map((each) => {
    const { file, start, end } = each.place;
    return {
      code: each.code,
      file: file.path,
      at: file.text.slice(start, end),
      says: wordDiagnostic(each, "en").message,
    };
  });

const errorsOf = (compilation) => messages(compilation).filter(({ code }) => !/translat|unused/.test(code));

describe.each(LANGUAGES)("a mod in %s adds", (language) => {
  const cases = CASES.map((each, index) => ({ ...each, name: `Trial${"abcdefghijklmnopqrstuvwxyz"[index]}x` }));
  const cardOf = ({ rules }, text, name) => (rules ? creature(text, name) : spell(text, name));
  const scenarioOf = ({ what, name, rules, force, expect: facts }) => ({
    name: what,
    given: [
      `${name} is in Ann's ${rules ? "field" : "hand"}. Ann's mana is 1. Spark is in Ann's deck.`,
      "Wolf is in Bob's field. Bodyguard is in Bob's field.",
    ].join("\n"),
    steps: [
      rules ? { force: force.replace("Trial", name) } : { do: `Ann plays ${name}.` },
      { expect: facts.replace("Trial", name) },
    ],
  });
  let pack: CheckedPack;
  let outcomes: Awaited<ReturnType<typeof testPack>>;

  beforeAll(async () => {
    const twins = cases.map((each) => cardOf(each, each.rules ?? each.effect, `${each.name}twin`));
    pack = packOf(
      await mod({
        "phrases.yaml": phrasesIn(language, Object.fromEntries(cases.map((each) => each[language]))),
        "cards.yaml": { language, cards: cases.map((each) => cardOf(each, each[language][2], each.name)) },
        "twins.yaml": { language: "en", cards: twins, scenarios: cases.map(scenarioOf) },
      }),
    );
    outcomes = await testPack(pack, { language: "en" });
  });

  it.each(cases)("$what", ({ what, name, [language]: [pattern, , text] }) => {
    const [english, french] = printed(pack, name);
    expect([english, french]).toEqual(printed(pack, `${name}twin`));
    expect(french).not.toBe(english);
    expect([...pack.texts.values()].find(({ written }) => written.text === text).wordings).toContain(pattern);
    expect(outcomes.find((outcome) => outcome.name === what).message).toBe("");
  });
});

it("reads a range in a game that has a board", async () => {
  const cards = [
    { name: "Trial", kind: "spell", effect: "Deal 1 damage to a mage next door." },
    { name: "Twin", kind: "spell", effect: "Deal 1 damage to a mage within range 1." },
  ];
  const phrases = { "<unit> next door": "<unit> within range 1" };
  const pack = packOf(await mod({ "cards.yaml": { phrases, cards } }, "inferno"));
  expect(printed(pack, "Trial")).toEqual(printed(pack, "Twin"));
});

it("reads a meaning through seven other phrases", async () => {
  const words = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"];
  const phrases = Object.fromEntries(
    words.map((word, at) => [`${word} <unit>`, `${words[at + 1] ?? "deal 1 damage to"} <unit>`]),
  );
  const pack = packOf(await mod({ "cards.yaml": { phrases, cards: [spell("Alpha a creature.")] } }));
  expect(printed(pack, "Trial")[0]).toBe("Deal 1 damage to a creature.");
});

describe("a faulty phrase", () => {
  const SOUND = { "Surge <N>": "gain <N> mana" };
  const MANY = "(a|b|c|d) ".repeat(5);
  // Its reason, the phrases, what the message marks, and a card's text that uses it.
  const FAULTY = [
    ["notation", { "zorch <unit> hard)": "deal 3 damage to <unit>" }, ")", "Zorch a creature hard."],
    ["notation", { "zorch <unit": "deal 3 damage to <unit>" }, "<", "Zorch a creature."],
    ["hole", { "zorch <monster>": "destroy <monster>" }, "<monster>", "Zorch a creature."],
    ["ways", { [`zorch ${MANY}now`]: "draw a card" }, `zorch ${MANY}now`, "Zorch a b c d a now."],
    [
      "holes",
      { "zorch <B> <C> <D> <E> <F> <G> <H>": "draw <B> cards" },
      "zorch <B> <C> <D> <E> <F> <G> <H>",
      "Zorch 1 2 3 4 5 6 7.",
    ],
    ["wordless", { "(zorch|) <unit>": "deal 1 damage to <unit>" }, "(zorch|) <unit>", "Zorch a creature."],
    ["twice", { "zorch <unit> with <unit>": "deal 1 damage to <unit>" }, "<unit>", "Zorch a creature with a player."],
    ["unfilled", { "zorch <unit>": "deal <N> damage to <unit>" }, "<N>", "Zorch a creature."],
    ["dropped", { "zorch <unit> by <N>": "deal 1 damage to <unit>" }, "<N>", "Zorch a creature by 2."],
    ["repeated", { "zorch <creature>": "tire <creature> and destroy <creature>" }, "<creature>", "Zorch a creature."],
    ["repeated", { "zorch <effect>": "<effect>, then <effect>" }, "<effect>", "Zorch discard a card."],
    ["loop", { "zorch <unit>": "zorch <unit> twice" }, "zorch <unit> twice", "Zorch a creature."],
    [
      "loop",
      { "zorch <unit>": "blorp <unit>", "blorp <unit>": "zorch <unit>" },
      "blorp <unit>",
      "Blorp a creature. Zorch it.",
    ],
    ["unread", { "zorch <unit>": "frighten <unit> away" }, "frighten <unit> away", "Zorch a creature. Destroy it."],
    ["unread", { "Zorch: <effect>": "when pigs fly, <effect>" }, "when pigs fly, <effect>", "Zorch: Draw a card."],
    ["unread", { zorch: "frighten them", "blorp now": "zorch twice" }, "frighten them", "Blorp now."],
    ["dropped", { "zorch <N>": "draw a card", "blorp now": "zorch 2" }, "<N>", "Blorp now."],
    ["mismatch", { "zorch <player>": "destroy <player>" }, "destroy <player>", "Zorch a player."],
    [
      "mismatch",
      { "zorch <creature>": "increase <creature>'s mana by 1" },
      "increase <creature>'s mana by 1",
      "Zorch a creature.",
    ],
    ["mismatch", { zorch: "set your remaining health to 2" }, "set your remaining health to 2", "Zorch."],
  ] as const;

  it("is tried for every reason", () => {
    expect(new Set(FAULTY.map(([reason]) => reason))).toEqual(new Set(Object.keys(PHRASE_FAULTS)));
  });

  it.each(FAULTY)("%s: %j", async (reason, phrases, at, text) => {
    const compilation = await mod({
      "phrases.yaml": { phrases: { ...SOUND, ...phrases } },
      "cards.yaml": { cards: [spell(text), spell("Surge 2.", "Sound")] },
    });
    const says = expect.stringContaining(PHRASE_FAULTS[reason](at).reason.en);
    expect(errorsOf(compilation)).toEqual([{ code: "bad-phrase", file: "mod/phrases.yaml", at, says }]);
  });

  it("in French is not blamed on the card that conjugates it", async () => {
    const compilation = await mod({
      "phrases.yaml": phrasesIn("fr", { "roussir <unité>": "effrayez <unité>" }),
      "cards.yaml": { language: "fr", cards: [spell("Roussissez une créature.")] },
    });
    expect(errorsOf(compilation)).toMatchObject([{ code: "bad-phrase", at: "effrayez <unité>" }]);
  });

  it("in French is known to loop through its conjugated verb", async () => {
    const compilation = await mod({ "a.yaml": phrasesIn("fr", { "zapper <unité>": "zappez <unité> 2 fois" }) });
    expect(errorsOf(compilation)).toMatchObject([{ says: expect.stringContaining(PHRASE_FAULTS.loop("").reason.en) }]);
  });

  it.each(["[draw a card, gain 1 mana]", "{ does: draw a card }", "", '""'])("whose meaning is `%s`", async (value) => {
    const compilation = await mod({
      "phrases.yaml": `phrases:\n  zorch now: ${value}\n`,
      "cards.yaml": { cards: [spell("Zorch now.")] },
    });
    expect(errorsOf(compilation)).toMatchObject([{ file: "mod/phrases.yaml" }]);
  });

  it("hides no mistake of a card that has only one of its words", async () => {
    const compilation = await mod({
      "phrases.yaml": { phrases: { "draw <N> quickly": "draw a card" } },
      "cards.yaml": { cards: [spell("Draw 2 bananas.")] },
    });
    expect(errorsOf(compilation).map(({ code }) => code)).toEqual(["unknown-word", "bad-phrase"]);
  });
});

describe("a sense", () => {
  const withSense = (sense, text) =>
    mod({
      "words.yaml": { verbs: { "scrap <creature>": { sense, does: "Destroy that creature." } } },
      "cards.yaml": { cards: [spell(text)] },
    });

  it("gives a verb its wordings", async () => {
    expect(printed(packOf(await withSense("recover", "Reclaim a creature.")), "Trial")[0]).toBe("Scrap a creature.");
  });

  it.each([
    ["recovr", "unknown-name", "Reclaim a creature."],
    ["banana", "unknown-name", "Scrap a creature."],
    ["gain", "unfit-sense", "Scrap a creature."],
  ])("written %s is one error", async (sense, code, text) => {
    expect(errorsOf(await withSense(sense, text))).toMatchObject([{ code, file: "mod/words.yaml", at: sense }]);
  });
});

describe("a kind's default", () => {
  const withDefault = (key, value, text) =>
    mod({
      "words.yaml": { kinds: { beast: { is: "creature", [key]: value } } },
      "cards.yaml": { cards: [{ ...creature(`At the start of your turn, ${text}.`), kind: "beast" }] },
    });

  it.each([
    ["target", "an enemy creature", "2 damage", "deal 2 damage to an enemy creature"],
    ["subject", ["this creature", "you"], "+1 attack this turn", "this creature gets +1 attack"],
  ])("%s fills a fragment", async (key, value, text, standard) => {
    expect(printed(packOf(await withDefault(key, value, text)), "Trial")[0]).toContain(standard);
  });

  it.each([
    ["target", "an enemy gremlin", "gremlin", "2 damage"],
    ["target", "draw a card", "draw", "2 damage"],
    ["target", "that creature", "that creature", "2 damage"],
    ["target", "a tired player", "tired", "2 damage"],
    ["subject", "this gremlin", "gremlin", "+1 attack this turn"],
    ["subject", "that creature", "that creature", "+1 attack this turn"],
  ])("%s written “%s” is one error", async (key, value, at, text) => {
    const errors = errorsOf(await withDefault(key, value, text));
    expect(errors).toMatchObject([{ file: "mod/words.yaml", at: expect.stringContaining(at) }]);
  });
});

describe("a phrase does not change", () => {
  const phrases = {
    "draw <N> card(s)": "gain <N> mana",
    "draw a card": "gain 9 mana",
    "<creature> you control": "tired <creature>",
    "deal <N> damage to <unit>": "heal <N> damage from <unit>",
    "<effect>, then <effect 2>": "<effect 2> and <effect>",
    "<effect> . gain <N> mana": "<effect> <N> times",
    "whenever <event>, <effect>": "once per turn, whenever <event>, <effect>",
    "Thorns <N>": "this creature has +<N> attack",
  };
  const cards = [
    spell("Draw 2 cards, then discard a card.", "One"),
    spell("Draw a card. Gain 2 mana.", "Two"),
    spell("Deal 2 damage to a creature you control.", "Three"),
    creature("Thorns 2. Whenever another creature dies, draw a card.", "Four"),
  ];

  it("what the standard wording reads, in its own cards or its parent's", async () => {
    const [plain, phrased] = [
      packOf(await mod({ "a.yaml": { cards } })),
      packOf(await mod({ "a.yaml": { cards, phrases } })),
    ];
    const names = [...plain.definitions.cards.values()].map(({ written }) => written.text);
    expect(names).toEqual(expect.arrayContaining(["Four", "Spark"]));
    expect(names.map((name) => printed(phrased, name))).toEqual(names.map((name) => printed(plain, name)));
  });

  it("what its parent wrote in another wording", async () => {
    const pack = packOf(
      await compileFolders({
        mod: {
          "pack.yaml": { pack: "mod", format: 1, extends: "parent", phrases: { "+ <N> mana": "draw <N> cards" } },
        },
        parent: { "pack.yaml": { pack: "parent", format: 1, extends: "starter", cards: [spell("+2 mana")] } },
      }),
    );
    expect(printed(pack, "Trial")[0]).toBe("Gain 2 mana.");
  });
});

it("reads other sentences as before, beside a phrase that begins and ends with a hole", async () => {
  const phrases = { "<zone> shelters <creature>": "<creature> is in <zone>" };
  const cards = [{ name: "Drum", kind: "creature", health: 1, rules: "Passive: creatures have +1 attack." }];
  expect((await compileMod({ phrases, cards })).pack).toBeDefined();
});
