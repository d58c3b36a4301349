import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cardPassages } from "../../compiler/check/passages.ts";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { type NextWord, nextWords, type Surroundings } from "../../compiler/service/completion/index.ts";
import { printText } from "../../grammar/printer/text.ts";
import { grownText } from "../language/grown-text.ts";
import { loadPack } from "../support/packs.ts";
import { picked, writeByPicking } from "./picking.ts";

const LANGUAGES = ["en", "fr"] as const;

const starter = await loadPack("starter");

function on(kind: string, sort: Surroundings["sort"], language: "en" | "fr" = "en", pack = starter): Surroundings {
  const setting = { self: { kind, exact: true }, you: true };
  return { definitions: pack.definitions, words: pack, setting, sort, language };
}

const spell = on("spell", "effect");

async function ranks(around: Surroundings, text: string) {
  return Object.fromEntries((await nextWords(around, text)).words.map(({ label, rank }) => [label, rank]));
}

const isGood = ({ rank }: NextWord) => rank === "sure" || rank === "rare";

describe("picking alone writes", () => {
  it("the shipped cards, in either language", async () => {
    const packs = await Promise.all(shippedPacks().map(loadPack));
    const cases = packs.flatMap((pack) => {
      const { definitions } = pack;
      const own = [...definitions.cards.values()].filter(({ written }) => written.origin.pack === definitions.id);
      return own.flatMap(cardPassages).flatMap(({ setting, texts: [{ sort, written }] }) =>
        LANGUAGES.map((language) => ({
          around: { definitions, words: pack, setting, sort, language },
          text: () => printText(pack.texts.get(written).block, sort, pack.lexicons[language]),
        })),
      );
    });
    expect(cases.length).toBeGreaterThan(10);
    for (const { around, text } of cases) expect((await writeByPicking(around, text())).stuck).toBeUndefined();
  });

  it("generated sentences", async () => {
    const pack = await loadPack("test/packs/arena");
    const { setting } = on("scout", "effect");
    const property = fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat())), async (numbers) => {
      const grown = grownText(pack, setting, (bound) => numbers.next().value % bound);
      fc.pre(grown !== undefined);
      const { stuck } = await writeByPicking(on("scout", grown.sort, grown.language, pack), grown.text);
      expect(stuck, grown.text).toBeUndefined();
    });
    await fc.assert(property, { seed: 9, numRuns: 400, endOnFailure: true });
  });

  it.each([
    ["rules", "Chaque fois que vous jouez 2 sorts à la suite, piochez une carte."],
    ["effect", "Si vous n'avez joué aucune créature ce tour-ci, piochez une carte."],
  ] as const)("a sentence whose start is right only once it has ended: %s", async (sort, text) => {
    expect((await writeByPicking(on("creature", sort, "fr"), text, true)).stuck).toBeUndefined();
  });
});

describe("a long list", async () => {
  const inferno = await loadPack("inferno");
  const lists = [
    ["effect", "en", "Deal 2 damage to a "],
    ["rules", "en", "Whenever a mage "],
    ["effect", "fr", "Infligez 2 dégâts à un "],
  ] as const;
  const around = (sort, language) => on(sort === "rules" ? "evocation" : "spell", sort, language, inferno);

  it.each(lists)("begins with checked words, and leaves others unchecked: %s, %s, %s", async (sort, language, text) => {
    const { words } = await nextWords(around(sort, language), text);
    const found = words.map(({ rank }) => rank);
    expect(found.slice(0, 10)).toEqual(Array(10).fill("sure"));
    expect(found.lastIndexOf("sure")).toBeLessThan(found.indexOf("unchecked"));
    expect(found.indexOf("unchecked")).toBeLessThan(found.indexOf("doubtful"));
  });

  it("has its unchecked words checked once their first letters are typed", async () => {
    const rules = around("rules", "en");
    expect(await ranks(rules, "Whenever a mage ")).toMatchObject({ takes: "unchecked" });
    expect(await ranks(rules, "Whenever a mage tak")).toMatchObject({ takes: "sure", take: "doubtful" });
  });

  it("is the same after other requests and with pauses, and begins as the list of usual words does", async () => {
    const [effect, text] = [around("effect", "en"), "Deal 2 damage to "];
    const { words } = await nextWords(effect, text);
    const usual = await nextWords(effect, text, { usual: true });
    await nextWords(effect, "Deal 2 damage to e");
    expect((await nextWords(effect, text, { pause: () => setImmediate() })).words).toEqual(words);
    const sure = (list: readonly NextWord[]) => list.filter(({ rank, uses }) => rank === "sure" && uses > 0);
    expect(sure(words).length).toBeGreaterThan(3);
    expect(sure(usual.words)).toEqual(sure(words));
  });
});

describe("the next words", () => {
  it("doubt a kind that the verb does not take, a reference to nothing, and a form that does not agree", async () => {
    expect(await ranks(spell, "Destroy a cr")).toMatchObject({ creature: "sure", creatures: "doubtful" });
    expect(await ranks(spell, "Destroy a min")).toMatchObject({ minion: "rare" });
    expect(await ranks(spell, "Discard a tu")).toMatchObject({ turn: "doubtful" });
    expect(await ranks(spell, "Destroy that cr")).toMatchObject({ creature: "doubtful" });
    expect(await ranks(spell, "Choose a creature. Destroy that cr")).toMatchObject({ creature: "sure" });
    expect(await ranks(on("spell", "effect", "fr"), "Détruisez une créature ép")).toEqual({
      épuisée: "sure",
      épuisé: "doubtful",
      épuisées: "doubtful",
      épuisés: "doubtful",
    });
  });

  it("leave out what the parser cannot take", async () => {
    expect(await ranks(spell, "Destroy a whene")).toEqual({});
  });

  it("offer the full stop only once the sentence is whole and its letters are defined", async () => {
    const stops = async (text: string) =>
      (await nextWords(spell, text, { wanted: (label) => label === "." })).words.length > 0;
    const texts = ["Deal 2 damage ", "Gain X mana ", "Gain X mana, where X is 2 ", "Draw a card "];
    expect(await Promise.all(texts.map(stops))).toEqual([false, false, true, true]);
  });

  it("nearly always follow a word that was not doubted with another, or with the full stop", async () => {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 9, numRuns: 500_000 });
    const below = (bound: number) => numbers.pop() % bound;
    const deadEnds: string[] = [];
    let steps = 0;
    for (let walk = 0; walk < 30; walk++) {
      const around = on("creature", below(2) ? "effect" : "rules", LANGUAGES[walk % 2]);
      for (let [text, picks] = ["", 0]; picks < 12 && !/[.:] $/.test(text); picks++) {
        const { words } = await nextWords(around, text, { ranked: false });
        const labels = words.map(({ label }) => label);
        const goodAmong = async (few: string[]) => {
          // A label in the list may have gained a capital, and the words that must follow it.
          const begun = few.map((label) => `${label.toLowerCase()} `);
          const wanted = (label: string) => begun.some((each) => each.startsWith(`${label.toLowerCase()} `));
          return (await nextWords(around, text, { wanted })).words.filter(
            (each) => few.includes(each.label) && isGood(each),
          );
        };
        // Only the start of a long list is ranked, so its words are drawn a few at a time. If four draws have no good
        // word, one is taken from the start of the list, before the others are tried.
        let word: NextWord | undefined;
        for (let draws = 0; !word && labels.length > 0; draws++) {
          const good =
            draws === 4
              ? (await nextWords(around, text)).words.filter(isGood)
              : await goodAmong([0, 1, 2].flatMap(() => labels.splice(below(labels.length || 1), 1)));
          word = good[below(good.length || 1)];
        }
        steps++;
        if (!word) deadEnds.push(text);
        text = word ? picked(text, word) : ". ";
      }
    }
    expect(deadEnds.length / steps, deadEnds.join("\n")).toBeLessThan(1 / 50);
  });

  it("fix the word before them", async () => {
    const pick = async (around: Surroundings, text: string, label: string) =>
      picked(text, (await nextWords(around, text, { wanted: (each) => each === label })).words[0]);
    expect(await pick(spell, "Destroy a en", "enemy")).toBe("Destroy an enemy ");
    expect(await pick(on("creature", "rules", "fr"), "Chaque fois que ", "une")).toBe("Chaque fois qu'une ");
    expect(await pick(on("creature", "rules", "fr"), "Au début de ", "le")).toBe("Au début du ");
  });

  it("follow a sentence in the other language, typed without accents", async () => {
    expect(await ranks(spell, "Detruisez une cre")).toMatchObject({ créature: "sure" });
  });

  it("know the block that a line is in", async () => {
    const [around, rule] = [on("creature", "rules"), "Whenever a creature dies:\n"];
    expect(await ranks(around, `${rule}  Dra`)).toMatchObject({ Draw: "sure" });
    expect(await ranks(around, `${rule}  Whene`)).not.toMatchObject({ Whenever: "sure" });
    expect(await ranks(around, `${rule}  Draw a card.\nWhene`)).toEqual({ Whenever: "sure" });
  });
});
