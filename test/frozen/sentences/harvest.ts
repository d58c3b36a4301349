// The sentences that the project has today, from which the corpus is recorded.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { cardPassages } from "../../../compiler/check/passages.ts";
import { sentenceTablesIn } from "../../docs/pages.ts";
import { loadPack, ROOT } from "../../support/packs.ts";
import type { Sentence } from "./reading.ts";

/** The frozen cards that stand in for a card which names itself. */
const NAMESAKES = { spell: "Spark", creature: "Wolf" };

const FRENCH = /[àâçéèêîôùû]|\b(vous|votre|cette|une?|les?|la|des?|du)\b/i;

const sentenceOf = (text: string, sort: string, kind: string): Sentence => ({
  text: text.trim(),
  language: FRENCH.test(text) ? "fr" : "en",
  sort,
  kind,
});

/** The rows of the manual's tables. Of a rewording, only what is typed. */
export function manualSentences() {
  return sentenceTablesIn("docs/language.md").flatMap(({ sort, kind, reworded, rows }) =>
    rows.flatMap((row) => row.slice(0, reworded ? 1 : 2)).map((text) => sentenceOf(text, sort, kind)),
  );
}

export function writtenSentences() {
  const groups = parse(readFileSync(join(ROOT, "test/frozen/sentences/more.yaml"), "utf8"));
  return Object.entries<string[]>(groups).flatMap(([heading, texts]) => {
    const [sort, kind] = heading.split(/ of an? /);
    return texts.map((text) => sentenceOf(text, sort, kind));
  });
}

/** The texts of the cards in test/packs, those of their scenarios included. */
export async function sampleSentences() {
  const sentences: Sentence[] = [];
  for (const folder of readdirSync(join(ROOT, "test/packs"))) {
    if (!existsSync(join(ROOT, "test/packs", folder, "pack.yaml"))) continue;
    const { definitions } = await loadPack(`test/packs/${folder}`);
    const cards = [...definitions.cards.values(), ...definitions.scenarios.flatMap((scenario) => scenario.cards)];
    const names = new Map(cards.map(({ id, written }) => [id, written.text]));
    for (const { setting, texts } of cards.flatMap(cardPassages)) {
      const { kind, card } = setting.self;
      const [name, namesake] = [names.get(card), NAMESAKES[kind]];
      const { sort, written } = texts[0];
      if (!namesake || !written.text.includes(name)) sentences.push(sentenceOf(written.text, sort, kind));
      else
        sentences.push({
          ...sentenceOf(written.text.replaceAll(name, namesake), sort, kind),
          card: namesake.toLowerCase(),
        });
    }
  }
  return sentences;
}
