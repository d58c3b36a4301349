// Reads and prints the default subjects and targets of kinds. They are checked on each card that takes them, and not alone.
import { type ReadText, readText } from "../../../grammar/parser/text.ts";
import { printText } from "../../../grammar/printer/text.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Definitions, Prose } from "../../load/definitions.ts";
import type { Words } from "../parse.ts";

export function defaultsIn({ kinds }: Definitions): Prose<"things">[] {
  return [...kinds.values()].flatMap(({ subjects, targets }) => [...subjects, ...targets]);
}

export function readDefault({ lexicons }: Words, { written }: Prose): ReadText<"things"> {
  return readText(written.text, "things", lexicons, written.origin.language);
}

export function defaultText(words: Words, prose: Prose, language: LanguageCode): string {
  return printText(readDefault(words, prose).block, "things", words.lexicons[language]);
}
