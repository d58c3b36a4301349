// Full lists of next words in Inferno, against `yaml` alone on Inferno's files and its parents'.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../compiler/host/disk.ts";
import { compileFolder } from "../../compiler/index.ts";
import { nextWords } from "../../compiler/service/completion/index.ts";
import { duration, median, now, ROUNDS, type Row, timeYaml } from "./support/measure.ts";

/** Model-written. No text begins another that follows it, so each request parses its own words. */
const TEXTS = {
  en: [
    ["effect", ""],
    ["effect", "Deal 2 damage to a mage "],
    ["rules", "Whenever a mage "],
    ["effect", "If you "],
    ["effect", "Choose a mage. That mage "],
    ["effect", "Gain 1 PP for each "],
    ["rules", "At the end of your turn, "],
    ["effect", "Summon an Arpia in "],
    ["effect", "Draw 2 spells, then d"],
    ["effect", "If you have at least 4 damage, deal 1 damage to each unit in your room, then place 2 instability in "],
  ],
  fr: [
    ["effect", ""],
    ["effect", "Infligez 2 dégâts à un "],
    ["rules", "Chaque fois qu'un mage "],
    ["effect", "Si vous "],
    ["effect", "Choisissez un mage. Ce mage "],
    ["effect", "Piochez un sort, puis "],
    ["rules", "À la fin de votre tour, "],
    ["effect", "Gagnez 1 PP pour chaque "],
    ["effect", "Chaque mage p"],
    ["effect", "Si vous avez au moins 4 dégâts, infligez 1 dégât à chaque unité dans votre salle, puis activez une "],
  ],
} as const;

export async function measure(): Promise<Row[]> {
  const { pack } = await compileFolder("inferno");
  const { definitions } = pack;
  const folders = definitions.layers.map(({ id }) => join(PACKAGE_ROOT, "cards", id));
  const yaml = median(Array.from({ length: ROUNDS }, () => timeYaml(folders)));
  const [first, later]: number[][] = [[], []];
  for (const language of ["en", "fr"] as const) {
    for (const [index, [sort, text]] of TEXTS[language].entries()) {
      const setting = { self: { kind: sort === "rules" ? "evocation" : "spell", exact: true }, you: true };
      const start = now();
      const { words } = await nextWords({ definitions, words: pack, setting, sort, language }, text);
      (index === 0 ? first : later).push(now() - start);
      assert.equal(words[0]?.rank, "sure", `No sure word follows “${text}”.`);
    }
  }
  const row = (work: string, time: number): Row => ({
    work: `A full list of completions in Inferno, against \`yaml\` alone: ${work}`,
    figures: `${duration(time)} against ${duration(yaml)}`,
    value: time / yaml,
    atMost: 0.5,
  });
  return [
    row(`the median of ${first.length + later.length}`, median([...first, ...later])),
    row("the worst, after the first of each language", Math.max(...later)),
    row("the first of a language, which builds its tables", Math.max(...first)),
  ];
}
