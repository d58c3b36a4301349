// Random phrases and mangled sentences in other wordings give diagnostics, and nothing worse. FUZZ_SEED and FUZZ_SCALE try others.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emit } from "../../compiler/bundle/index.ts";
import { textsOf } from "../../compiler/check/passages.ts";
import { isError } from "../../compiler/diagnostics/diagnostic.ts";
import { renderDiagnostic } from "../../compiler/index.ts";
import { proseLines } from "../../compiler/print/text/prose.ts";
import { linesToText } from "../../grammar/printer/text.ts";
import { compileFolders, loadPack, packOf } from "../support/packs.ts";
import { entriesOf, readOn } from "../wording/examples.ts";

const seed = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const LANGUAGES = ["en", "fr"] as const;

const SIGNS = [
  ..."()[]{}<>|\\,:.;/+-=\"'«»•",
  "->",
  "\n",
  "<>",
  "0",
  "2",
  "X",
  "999999999999",
  "constructor",
  "__proto__",
];
const wordsOf = (text) => text.match(/<[^<>]*>|[\p{L}\d'-]+|\S/gu) ?? [];

/** A text with a few of its words dropped, doubled or replaced, or with a stretch of another text put in. */
function mangled(first, others, most) {
  const edit = fc.tuple(fc.nat(5), fc.nat(), fc.nat(), fc.constantFrom(...others), fc.constantFrom(...SIGNS));
  return fc.tuple(first, fc.array(edit, { maxLength: most })).map(([text, edits]) => {
    const words = wordsOf(text);
    for (const [how, here, there, other, sign] of edits) {
      const [at, more] = [here % (words.length + 1), wordsOf(other)];
      const from = there % more.length;
      if (how === 0) words.splice(at, 1);
      if (how === 1) words.splice(at, 0, ...words.slice(at, at + 2));
      if (how === 2) words.splice(at, 1, more[from]);
      if (how === 3) words.splice(at, 0, sign);
      if (how === 4) words.splice(at, words.length, ...more.slice(from));
      if (how === 5) words.push(...(words.at(-1) === "." ? [] : [","]), ...more);
    }
    return edits.length > 0 ? words.join(" ") : text;
  });
}

const GAMES = {
  starter: [(effect) => ({ kind: "spell", effect }), (rules) => ({ kind: "creature", rules })],
  equipements: [
    (effect) => ({ kind: "ability", rank: "novice", effect }),
    (rules) => ({ kind: "equipment", trigger: "Draw a card.", arming: "You play an ability.", rules }),
    (arming) => ({ kind: "equipment", trigger: "Draw a card.", arming }),
  ],
};

/** Each item has a file of its own. Whatever has an error is taken out, and the rest must print and emit. */
async function survivors(base, items) {
  let files = Object.fromEntries(items.map((item, index) => [`${index}.yaml`, item]));
  for (;;) {
    const compilation = await compileFolders({
      mod: { "pack.yaml": { pack: "mod", format: 1, extends: base }, ...files },
    });
    const { diagnostics } = compilation;
    for (const each of diagnostics)
      for (const code of LANGUAGES) expect(renderDiagnostic(each, code)).not.toMatch(/undefined|\[object/);
    const faulty = new Set(diagnostics.filter(isError).map(({ place }) => place.file.path));
    const left = Object.entries(files).filter(([name]) => !faulty.has(`mod/${name}`));
    if (left.length < Object.keys(files).length) {
      files = Object.fromEntries(left);
      continue;
    }
    const pack = packOf(compilation);
    const cards = [...pack.definitions.cards.values()].filter(({ written }) => written.origin.pack === "mod");
    for (const prose of cards.flatMap(textsOf)) {
      const says = pack.texts.get(prose.written).block.lines.length > 0;
      for (const code of LANGUAGES) expect(/\S/.test(linesToText(proseLines(pack, prose, code)))).toBe(says);
    }
    expect(await emit(pack)).toContain(cards.at(-1)?.written.text ?? "");
    return left.length;
  }
}

const nameOf = (index) => `Zz${[...String(index)].map((digit) => "bcdfghjklm"[digit]).join("")}`;

describe(`seed ${seed}`, () => {
  it.each(Object.keys(GAMES))("mangled sentences on %s", async (base) => {
    const items = LANGUAGES.flatMap((language) => {
      const examples = entriesOf(language).map(({ example }) => example);
      const card = fc.tuple(fc.constantFrom(...GAMES[base]), mangled(fc.constantFrom(...examples), examples, 2));
      return fc
        .sample(card, { seed, numRuns: 50 * SCALE, unbiased: true })
        .map(([bear, text]) => ({ language, card: bear(text) }));
    }).map(({ language, card }, index) => ({ language, cards: [{ name: nameOf(index), ...card }] }));
    const accepted = await survivors(base, items);
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBeLessThan(items.length);
  });

  // A pattern, with @ for a word of its own, its meaning, and whether it is a rule.
  const PHRASES = {
    en: [
      ["@ <player>", "<player> draws a card"],
      ["@ <N> [card(s)]", "draw <N> cards"],
      ["@: <effect>", "at the start of your turn, <effect>", "rule"],
      ["<effect>, @ <condition>", "if <condition>, <effect>"],
      ["<effect> @ <effect 2>", "<effect>. <effect 2>"],
      ["{@|zap} <card> (from|out of) <zone>", "put <card> in <zone> into your hand"],
      ["@ <event>, <effect>", "whenever <event>, <effect>", "rule"],
      ["@ <amount>", "draw cards equal to <amount>"],
      ["@ - <rule>", "during your turn, <rule>", "rule"],
      ["@ <duration>", "you cannot draw cards <duration>"],
    ],
    fr: [
      ["@er <joueur>", "<joueur> pioche une carte"],
      ["@ <N> [carte(s)]", "piochez <N> cartes"],
      ["@ : <effet>", "au début de votre tour, <effet>", "rule"],
      ["<effet>, @ <condition>", "si <condition>, <effet>"],
      ["se @er (de|avec) <carte>", "défaussez <carte>"],
      ["@ <événement>, <effet>", "chaque fois que <événement>, <effet>", "rule"],
    ],
  };
  const FILLERS = {
    en: {
      player: "each player",
      card: "a card",
      effect: "draw a card",
      condition: "your hand is empty",
      zone: "your discard pile",
      event: "you draw a card",
      rule: "you cannot draw cards",
      duration: "this turn",
    },
    fr: {
      joueur: "chaque joueur",
      carte: "une carte",
      effet: "piochez une carte",
      condition: "votre main est vide",
      événement: "vous piochez une carte",
    },
  };

  /** A card's text that follows a pattern, taking the first of each choice. */
  const useOf = (pattern, language) =>
    pattern
      .replace(/<(\p{L}+)[^<>]*>/gu, (_, name) =>
        Object.hasOwn(FILLERS[language], name) ? FILLERS[language][name] : "2",
      )
      .replace(/\(s\)|\|[^)\]}]*|[()[\]{}]/g, "");

  it.each(Object.keys(GAMES))("mangled phrases on %s", async (base) => {
    const samples = LANGUAGES.flatMap((language) => {
      const pool = PHRASES[language].flatMap((each) => each.slice(0, 2));
      const phrase = fc
        .constantFrom(...PHRASES[language])
        .chain(([pattern, meaning, isRule]) =>
          fc.tuple(mangled(fc.constant(pattern), pool, 1), mangled(fc.constant(meaning), pool, 1), fc.constant(isRule)),
        );
      return fc.sample(phrase, { seed, numRuns: 15 * SCALE, unbiased: true }).map((each) => [language, ...each]);
    });
    const items = samples.map(([language, pattern, meaning, isRule], index) => {
      const named = (text, at) => text.replace(/@ ?(?=er)|@/g, nameOf(at + 100).toLowerCase());
      const card = GAMES[base][isRule ? 1 : 0](useOf(named(pattern, index), language));
      // A meaning that takes in a pattern's word needs its own phrase, or a neighbour's.
      const phrases = { [named(pattern, index)]: named(meaning, index - (index % 3) + 1) };
      return { language, phrases, cards: [{ name: nameOf(index), ...card }] };
    });
    const accepted = await survivors(base, items);
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBeLessThan(items.length);
  });
});

describe("a sentence with very many partial readings is refused", () => {
  const times = (count, text, joiner = ", ") => Array(count).fill(text).join(joiner);

  it.each([
    ["fragments", `${times(10, "2 dmg, range 3, +1 armour")}, of`],
    ["targets", `${times(12, "adjacent enemy: 1 dmg each hero")} of`],
    ["alternatives", `${times(12, "draw 1 or +1 armour", " and ")} of`],
    ["parentheses in a row", `2 dmg ${times(25, "(range 2)", " ")} of`],
    ["nested parentheses", `${times(15, "2 dmg (", " ")}range 2${")".repeat(15)} of`],
    ["reminders", `${times(30, "draw (a banana)", " ")} of`],
    ["labels", `${times(15, "4+ wounds:", " ")} of`],
    ["short sentences", `${times(40, "range 3", ". ")} of`],
  ])("%s", async (_, text) => {
    const { standard, diagnostics } = readOn(await loadPack("equipements"), "ability", "effect", text, "en");
    expect(standard).toBeUndefined();
    expect(diagnostics.length).toBeGreaterThan(0);
  });
});

describe("phrases that multiply are refused", () => {
  const word = (index) => nameOf(index).toLowerCase();
  const chain = (length, meaning) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [word(at), at === 0 ? "draw a card" : meaning(word(at - 1))]));

  it.each([
    ["a hole that doubles", { "dbl <amount>": "<amount> + <amount>" }, `Gain mana equal to ${"dbl ".repeat(40)}2.`],
    ["meanings that double", chain(12, (next) => `${next}, then ${next}`), word(11)],
    ["a long chain", chain(12, (next) => next), word(11)],
    [
      "many loops",
      Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((at) => [`(zorch|${word(at)})`, "zorch"])),
      "Zorch.",
    ],
  ])("%s", async (_, phrases, effect) => {
    const cards = [{ name: "Trial", kind: "spell", effect }];
    const { pack, diagnostics } = await compileFolders({
      mod: { "pack.yaml": { pack: "mod", format: 1, extends: "starter", phrases, cards } },
    });
    expect(pack).toBeUndefined();
    expect(diagnostics.filter(isError)).toHaveLength(1);
  });
});
