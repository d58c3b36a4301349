// The words of a pack's phrase between its holes, which hover looks for and completion offers.
import type { Lexicon } from "../../grammar/lexicon/lexicon.ts";
import { parseKnownNotation, sequencesOf } from "../../grammar/notation.ts";
import { literalPart } from "../../grammar/template.ts";
import type { PhraseWord } from "../../grammar/vocabulary.ts";
import { keysOf, type Lexeme, withoutAccents } from "../../grammar/words.ts";
import { memoized } from "./memoized.ts";

export interface PatternWord {
  /** As it is written, then as it may agree. A verb is in the infinitive. */
  readonly forms: readonly string[];
  readonly keys: readonly (readonly string[])[];
}

export type WordRun = readonly PatternWord[];

/** For each way to word a phrase, its stretches of words. The first way takes the first of each choice. */
export const wordRunsOf = memoized(({ pattern }: PhraseWord, { language }: Lexicon): WordRun[][] =>
  sequencesOf(parseKnownNotation(pattern), (piece) => [piece]).map((pieces) => {
    const runs: PatternWord[][] = [[]];
    for (const piece of pieces) {
      const part = piece.piece === "hole" ? undefined : literalPart(piece, language);
      const forms = part?.part === "verb" ? [part.lemma, ...(part.others ?? [])] : [];
      if (part?.part === "word") forms.push(...new Set(part.forms));
      if (part) runs.at(-1)?.push({ forms, keys: forms.map((form) => keysOf(form, language)) });
      else runs.push([]);
    }
    return runs.filter(({ length }) => length > 0);
  }),
);

/** Where some words of a pattern end, if they are those of a text from a position on. */
export function endOf(words: WordRun, lexemes: readonly Lexeme[], from: number, lexicon: Lexicon): number | undefined {
  const isAt = (wanted: string, at: number): boolean => {
    const key = lexemes[at]?.key ?? "";
    return withoutAccents(key) === withoutAccents(wanted) || lexicon.extended.lemmasInAnyForm(key).includes(wanted);
  };
  let end = from;
  for (const { keys } of words) {
    const found = keys.find((form) => form.every((key, offset) => isAt(key, end + offset)));
    if (!found) return undefined;
    end += found.length;
  }
  return end;
}
