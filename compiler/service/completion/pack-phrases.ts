// The words with which a pack's own phrases begin, or go on from what is typed.
import type { Lexeme } from "../../../grammar/words.ts";
import { endOf, type WordRun, wordRunsOf } from "../phrase-words.ts";
import type { CandidateWords, Phrase } from "./candidate-words.ts";

/** Each way to finish a stretch: as it is written, and with its first word as a verb in each person. */
function picksOf(words: WordRun, stock: CandidateWords): Phrase[] {
  const { lexicon } = stock;
  const [first = "", ...rest] = words.map(({ forms }) => forms[0] ?? "");
  const tail = rest.map((text) => stock.phrase(text, "word"));
  const isVerb = lexicon.lemmasInAnyForm(first).includes(first);
  const verbs = isVerb ? [...stock.verb(first, "imperative"), ...stock.verb(first, "present")] : [];
  return [...verbs, stock.phrase(first, "word")].map((head) => ({
    sort: head.sort,
    pieces: [head, ...tail].flatMap(({ pieces }) => pieces),
    keys: [head, ...tail].flatMap(({ keys }) => keys),
  }));
}

/** Until a letter is typed, a phrase is offered in its first wording alone. */
export function phrasePicks(typed: readonly Lexeme[], hasLetters: boolean, stock: CandidateWords): Phrase[][] {
  const { lexicon } = stock;
  const phrases = (lexicon.vocabulary.phrases ?? []).filter(({ language }) => language === lexicon.language.code);
  const endsWith = (words: WordRun): boolean =>
    typed.some((_, from) => endOf(words, typed, from, lexicon) === typed.length);
  const rests = phrases.flatMap((phrase) =>
    wordRunsOf(phrase, lexicon).flatMap((runs, way) =>
      runs.flatMap((words, index) => {
        const isBegun = (run: WordRun): boolean =>
          typed.some((_, from) => endOf(run, typed, from, lexicon) !== undefined);
        if (typed.length === 0 && /^\W*</.test(phrase.pattern)) return [];
        if (!runs.slice(0, index).every(isBegun)) return [];
        const behind = words.findLastIndex((_, count) => count > 0 && endsWith(words.slice(0, count)));
        return [...(behind > 0 ? [words.slice(behind)] : []), ...(way === 0 || hasLetters || index > 0 ? [words] : [])];
      }),
    ),
  );
  const distinct = new Map(rests.map((words) => [words.map(({ forms }) => forms[0]).join(" "), words]));
  return [...distinct.values()].map((words) => picksOf(words, stock));
}
