// `cartouche words`: lists a game's words with examples, or explains one of them.
import type { Command } from "commander";
import { nearWords } from "../../../../grammar/parser/faults.ts";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { printable } from "../../../diagnostics/render.ts";
import { CommandError } from "../../../host/failures.ts";
import { type GameWord, WORD_SORTS, wordsOf } from "../../../tools/words/index.ts";
import { Call, type CommonOptions } from "../call.ts";
import { packCommand } from "../command.ts";
import { isPack } from "../lookup.ts";

const UNDER_RULES = { en: "(rules)", fr: "(règles)" };
const ALSO = { en: "Also read:", fr: "Se lit aussi :" };
const UNUSED = { en: "Words that no card uses", fr: "Mots qu'aucune carte n'emploie" };
const MORE = {
  en: "“cartouche words PACK WORD” gives one word's meaning and all its uses. “(rules)” marks a card's standing rule.",
  fr: "« cartouche words PACK MOT » donne le sens d'un mot et tous ses emplois. « (règles) » signale une règle permanente.",
};

function linesOf({ paint }: Call, word: GameWord, language: LanguageCode, isWhole: boolean): string[] {
  const { sort, wording, also, synonyms, meaning, examples } = word;
  const isDefinition = sort !== "verb" || isWhole;
  const indented = (text: string, margin: string): string => printable(text).replace(/^/gm, margin);
  return [
    `  ${paint("bold", printable([wording, ...also].join("  |  ")))}`,
    ...(isWhole && synonyms.length > 0 ? [indented(`${ALSO[language]} ${synonyms.join("; ")}`, "    ")] : []),
    ...(meaning && isDefinition ? [paint("dim", indented(meaning, "    "))] : []),
    ...examples.slice(0, isWhole || sort !== "core verb" ? undefined : 1).map(({ text, as, card }) => {
      const marks = [as === "rules" ? UNDER_RULES[language] : [], card ? `— ${printable(card)}` : []].flat();
      const mark = marks.length > 0 ? ` ${paint("dim", marks.join(" "))}` : "";
      return `    › ${paint("green", indented(text, "      ").trimStart())}${mark}`;
    }),
  ];
}

/** Only their wordings, by sort. */
function unusedLines({ paint }: Call, words: readonly GameWord[], language: LanguageCode): string {
  const lines = Object.entries(WORD_SORTS).flatMap(([sort, title]) => {
    const wordings = words.filter((each) => each.sort === sort).map(({ wording }) => wording);
    return wordings.length === 0 ? [] : `  ${paint("bold", title[language])}  ${printable(wordings.join(" · "))}`;
  });
  return lines.length === 0 ? "" : [paint("yellow", UNUSED[language]), ...lines].join("\n");
}

function unknown(pack: CheckedPack, word: string, language: LanguageCode): CommandError {
  const known = wordsOf(pack, language, { examples: 0 }).flatMap(({ wording }) => wording.match(/\p{L}{3,}/gu) ?? []);
  const [near] = nearWords(word, known);
  return new CommandError({
    en: `The game has no word “${word}”. ${near ? `Did you mean “${near}”?` : "Leave it out to see them all."}`,
    fr: `Le jeu n'a pas le mot « ${word} ». ${near ? `Vouliez-vous dire « ${near} » ?` : "Omettez-le pour les voir tous."}`,
  });
}

export function register(program: Command): void {
  packCommand(program, "words", "show what a designer can say in this game, with examples")
    .argument("[word]", "only this word, with its meaning and all its uses")
    .action(async (first: string, second: string | undefined, options: CommonOptions) => {
      const call = new Call(options);
      // Inside a pack's folder, the word may come alone.
      const isWord = second === undefined && !/[./\\]/.test(first) && !(await isPack(first)) && (await isPack("."));
      const [reference, word] = isWord ? [".", first] : [first, second];
      const pack = await call.pack(reference, {}, { words: [] });
      const language = call.languageOf(pack);
      const words = wordsOf(pack, language, { word, examples: word === undefined ? 2 : undefined });
      if (word !== undefined && words.length === 0) throw unknown(pack, word, language);
      const isListed = ({ used, sort }: GameWord): boolean => used || word !== undefined || sort === "core verb";
      const sections = Object.entries(WORD_SORTS).flatMap(([sort, title]) => {
        const lines = words
          .filter((each) => each.sort === sort && isListed(each))
          .flatMap((each) => linesOf(call, each, language, word !== undefined));
        return lines.length === 0 ? [] : [[call.paint("yellow", title[language]), ...lines].join("\n")];
      });
      const unused = words.filter((each) => !isListed(each));
      const ending = word === undefined ? [unusedLines(call, unused, language), MORE[language]] : [];
      call.result({ words }, () => [...sections, ...ending].filter(Boolean).join("\n\n"));
    });
}
