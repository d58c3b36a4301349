// Prints a verb's definition for a reference: what each slot accepts, and the body with its "Repeat N times".
import { type PrintedLine, plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import { oneOfKind } from "../../check/parse.ts";
import type { SlotDefinition, VerbDefinition } from "../../load/definitions.ts";
import { printsFreeWords, proseLines } from "./prose.ts";

const REPEAT: InEach<(letter: string) => string> = {
  en: (letter) => `Repeat ${letter} times:`,
  fr: (letter) => `Répétez ${letter} fois\u00a0:`,
};

/** One of the things that a slot takes, with its limit: "a card in your hand". */
export function slotPhrase(
  pack: CheckedPack,
  { kind = "thing", limit }: SlotDefinition,
  language: LanguageCode,
): string {
  const description = limit && checked(pack, limit).block.lines[0]?.[0];
  const runs =
    description && printPhrase({ type: "selection", quantity: "one", description }, "things", pack.lexicons[language]);
  return runs ? plainText(runs) : oneOfKind(kind, pack)[language];
}

export function bodyLines(
  pack: CheckedPack,
  { does, slots, oneAtATime }: VerbDefinition,
  language: LanguageCode,
): PrintedLine[] {
  if (!does) return [];
  const repeats = oneAtATime && !printsFreeWords(pack, does, 0, language);
  const letters = repeats ? slots.filter(({ sort }) => sort === "number").map(({ name = "N" }) => name) : [];
  const lines = proseLines(pack, does, language);
  // Inside the body, the letter stands for 1.
  const once = (text: string): string =>
    text.replace(/(?<![\p{L}\p{N}])[B-Z](?![\p{L}\p{N}'])/gu, (letter) => (letters.includes(letter) ? "1" : letter));
  return [
    ...letters.map((letter, depth) => ({ depth, runs: [{ text: REPEAT[language](letter) }] })),
    ...lines.map(({ depth, runs }) => ({
      depth: depth + letters.length,
      runs: runs.map((run) => (run.italic ? run : { ...run, text: once(run.text) })),
    })),
  ];
}
