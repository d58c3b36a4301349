import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cardPassages } from "../../compiler/check/passages.ts";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { type NextWord, nextWords, type Surroundings } from "../../compiler/service/completion/index.ts";
import { printText } from "../../grammar/printer/text.ts";
import { lex } from "../../grammar/words.ts";
import { loadPack } from "../support/packs.ts";

/** Set COMPLETION_RUNS to a large number, or to "all", to try more than a sample. */
const RUNS = process.env.COMPLETION_RUNS;
const SEED = RUNS ? {} : { seed: 9 };

const starter = await loadPack("starter");

function on(kind: string, sort: Surroundings["sort"], language: "en" | "fr" = "en"): Surroundings {
  return {
    definitions: starter.definitions,
    words: starter,
    setting: { self: { kind, exact: true }, you: true },
    sort,
    language,
  };
}

const picked = (text: string, word: NextWord) => `${text.slice(0, word.from)}${word.text} `;
const labels = (around: Surroundings, text: string) => nextWords(around, text).words.map(({ label }) => label);

/** Writes a text by picking alone. Only line breaks are typed, and the first letter of each word, which narrows the list. */
function writeByPicking(around: Surroundings, wanted: string) {
  const { language } = around.words.lexicons[around.language];
  // An elision hides the gender of an article until its noun is picked.
  const keyOf = ({ key }) => ({ la: "le", son: "sa" })[key] ?? key;
  const lexemes = lex(wanted, language);
  const keys = lexemes.map(keyOf);
  let text = "";
  for (let at = 0; at < lexemes.length; ) {
    const { key, start, typed } = lexemes[at];
    const margin = /\n\s*(•\s*)?$/.exec(wanted.slice(0, key === "•" ? lexemes[at + 1].start : start))?.[0];
    if (margin && !text.endsWith(margin)) text = text.trimEnd() + margin;
    const letters = /^\d+$/.test(typed) ? typed : "";
    const begins = (label: string) => {
      const own = lex(label.replace(/^(['-]\p{L})/u, "x$1"), language)
        .map(keyOf)
        .slice(Number(/^['-]\p{L}/u.test(label)));
      return own.length > 0 && own.every((each, index) => each === keys[at + index]);
    };
    const count = (word: NextWord) => lex(picked(text, word), language).length;
    const fits = (word: NextWord) =>
      count(word) > at && lex(picked(text, word), language).every((each, index) => keyOf(each) === keys[index]);
    const isExact = ({ label }: NextWord) => Number(label.toLowerCase().startsWith(key));
    const word =
      key === "•"
        ? undefined
        : nextWords(around, text + letters, begins)
            .words.filter(fits)
            .toSorted((a, b) => isExact(b) - isExact(a) || count(b) - count(a))[0];
    if (!word && key !== "•") return `${text}[${typed}]`;
    text = word ? picked(text, word) : text;
    at = lex(text, language).length;
  }
  return undefined;
}

describe("a shipped card", () => {
  it("can be written by picking alone, in either language", async () => {
    const packs = await Promise.all(shippedPacks().map(loadPack));
    const cases = packs.flatMap((pack) => {
      const own = [...pack.definitions.cards.values()].filter(
        ({ written }) => written.origin.pack === pack.definitions.id,
      );
      return own.flatMap(cardPassages).flatMap(({ setting, texts: [{ sort, written }] }) =>
        (["en", "fr"] as const).map((language) => () => {
          const text = printText(pack.texts.get(written).block, sort, pack.lexicons[language]);
          return writeByPicking({ definitions: pack.definitions, words: pack, setting, sort, language }, text) ?? [];
        }),
      );
    });
    const sample =
      RUNS === "all" ? cases : fc.sample(fc.constantFrom(...cases), { numRuns: Number(RUNS ?? 4), ...SEED });
    expect(sample.length).toBeGreaterThan(0);
    expect(sample.flatMap((write) => write())).toEqual([]);
  }, 3_600_000);
});

describe("the next words", () => {
  it("leave out a kind that the verb does not take, and a reference to nothing", () => {
    expect(labels(on("spell", "effect"), "Destroy a ")).toContain("creature");
    expect(labels(on("spell", "effect"), "Discard a tu")).toEqual([]);
    expect(labels(on("spell", "effect"), "Destroy that cr")).toEqual([]);
    expect(labels(on("spell", "effect"), "Choose a creature. Destroy that cr")).toContain("creature");
  });

  it("offer the full stop only once the sentence is whole and its letters are defined", () => {
    const stops = (text: string) => nextWords(on("spell", "effect"), text, (label) => label === ".").words.length > 0;
    expect(["Deal 2 damage ", "Gain X mana ", "Gain X mana, where X is 2 ", "Draw a card "].map(stops)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  it("can each be followed by another, or by the full stop", () => {
    const around = on("spell", "effect");
    const words = nextWords(around, "Destroy a ").words.filter(({ label }) => /ed$/.test(label));
    expect(words.length).toBeGreaterThan(1);
    const goesOn = (word: NextWord) =>
      nextWords(around, picked("Destroy a ", word), (label) => /^(\.|creature|card)$/.test(label)).words.length > 0;
    expect(words.filter((word) => !goesOn(word))).toEqual([]);
  });

  it("mend the word before them", () => {
    const pick = (around: Surroundings, text: string, label: string) =>
      picked(text, nextWords(around, text, (each) => each === label).words[0]);
    expect(pick(on("spell", "effect"), "Destroy a en", "enemy")).toBe("Destroy an enemy ");
    expect(pick(on("creature", "rules", "fr"), "Chaque fois que ", "une")).toBe("Chaque fois qu'une ");
    expect(pick(on("creature", "rules", "fr"), "Au début de ", "le")).toBe("Au début du ");
  });

  it("follow a sentence in the other language, typed without accents", () => {
    expect(labels(on("spell", "effect"), "Detruisez une cre")).toContain("créature");
  });

  it("know the block that a line is in", () => {
    const rule = "Whenever a creature dies:\n";
    expect(labels(on("creature", "rules"), `${rule}  Dra`)).toEqual(["Draw"]);
    expect(labels(on("creature", "rules"), `${rule}  Draw a card.\nWhene`)).toEqual(["Whenever"]);
  });
});
