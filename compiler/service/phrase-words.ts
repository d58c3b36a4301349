// The words of a pack's phrase between its holes, which hover looks for and completion offers.
import type { Lexicon } from "../../grammar/lexicon/lexicon.ts";
import { memoize } from "../../grammar/memo.ts";
import { parseKnownNotation, sequencesOf } from "../../grammar/notation.ts";
import { literalPart } from "../../grammar/template.ts";
import type { PhraseWord } from "../../grammar/vocabulary.ts";
import { keysOf, type Lexeme, withoutAccents } from "../../grammar/words.ts";

interface PatternWord {
  /** As it is written, then as it may agree. A verb is in the infinitive. */
  readonly forms: readonly string[];
  /** Those of each form, without accents. */
  readonly keys: readonly (readonly string[])[];
}

/** The words between two holes. */
export type WordRun = readonly PatternWord[];

/** For each way to word a phrase, its runs of words. The first way takes the first of each choice. */
export const wordRunsOf = memoize(({ pattern }: PhraseWord, { language }: Lexicon): WordRun[][] =>
  sequencesOf(parseKnownNotation(pattern), (piece) => [piece]).map((pieces) => {
    const runs: PatternWord[][] = [[]];
    for (const piece of pieces) {
      const part = piece.piece === "hole" ? undefined : literalPart(piece, language);
      const forms = part?.part === "verb" ? [part.lemma, ...(part.others ?? [])] : [];
      if (part?.part === "word") forms.push(...new Set(part.forms));
      if (part) runs.at(-1)?.push({ forms, keys: forms.map((form) => keysOf(form, language).map(withoutAccents)) });
      else runs.push([]);
    }
    return runs.filter(({ length }) => length > 0);
  }),
);

/** For each word of a text, the keys of a pattern that it matches: itself and its infinitives, all without accents. */
export function matchingKeys(lexemes: readonly Lexeme[], { extended }: Lexicon): string[][] {
  return lexemes.map(({ key }) => [key, ...extended.lemmasInAnyForm(key)].map(withoutAccents));
}

/** Where a run of words ends in a text, if it starts at `from`. */
export function endOf(run: WordRun, text: ReturnType<typeof matchingKeys>, from: number): number | undefined {
  let end = from;
  for (const { keys } of run) {
    const found = keys.find((form) => form.every((key, offset) => text[end + offset]?.includes(key)));
    if (!found) return undefined;
    end += found.length;
  }
  return end;
}
