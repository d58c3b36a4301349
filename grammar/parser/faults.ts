// Why a sentence could not be read, in the game's words.
import { distance } from "fastest-levenshtein";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Span } from "../tree.ts";
import type { LanguageCode } from "../vocabulary.ts";
import { isWord, type Lexeme, Quoted, withoutAccents } from "../words.ts";
import type { Frontier } from "./parser.ts";

/** A sentence that cannot be read, for whoever looks for its mend. */
export interface Refusal {
  readonly lexemes: readonly Lexeme[];
  readonly category: string;
  readonly labels: ReadonlySet<string>;
  /** The index of the word at fault, or the length of a sentence that stops too soon. */
  readonly at: number;
  /** The phrases that were under way at that word. */
  readonly walks: Frontier["walks"];
}

/** What a whole sentence may be read as. */
export type SentenceSort = "instruction" | "event" | "condition" | "thing";

export type Fault = { readonly span: Span; readonly language: LanguageCode } & (
  | {
      readonly problem: "unknown word";
      readonly refusal: Refusal;
      readonly word: string;
      readonly near: readonly string[];
      /** The sentence reads with the first near word, and in no other way. */
      readonly isSure: boolean;
    }
  | { readonly problem: "unexpected word" | "unfinished"; readonly refusal: Refusal }
  | {
      readonly problem: "wrong sort";
      readonly refusal: Refusal;
      readonly found: SentenceSort;
      readonly wanted: SentenceSort;
    }
  | { readonly problem: "accents"; readonly word: string; readonly near: readonly string[] }
  | { readonly problem: "mixed logic" | "no block" | "stray block" | "too long" | "rule" }
);

export function isKnown({ key, token }: Lexeme, lexicon: Lexicon): boolean {
  return (
    token.tokenType !== Quoted && (!isWord(key) || /^(\d+|\p{L})$/u.test(key) || lexicon.words.has(withoutAccents(key)))
  );
}

/** Known words that are a slip or two away, nearest first. */
export function nearWords(word: string, known: Iterable<string>): string[] {
  const plain = withoutAccents(word.toLowerCase());
  const sorted = (text: string): string => [...text].sort().join("");
  const gapTo = (other: string): number => {
    const gap = distance(plain, other);
    return gap === 2 && sorted(plain) === sorted(other) ? 1 : gap;
  };
  const limit = plain.length > 8 ? 3 : plain.length > 4 ? 2 : 1;
  return [...known]
    .map((other) => ({ other, gap: gapTo(withoutAccents(other.toLowerCase())) }))
    .filter(({ gap }) => gap <= limit)
    .sort((a, b) => a.gap - b.gap)
    .map(({ other }) => other);
}

/** A slip of the hand seldom changes how a word begins: "tie" is no slip for "die", nor "steal" for "deal". */
export function isLikelySlip(typed: string, meant: string): boolean {
  const [one, other] = [withoutAccents(typed), withoutAccents(meant)];
  if (one[0] === other[0] || (one[0] === other[1] && one[1] === other[0])) return true;
  return distance(one, other) === 1 && (one.length > 4 || other.slice(1) === one || one.slice(1) === other);
}

/** The verbs of which a word is a form. */
export function lemmasOf(key: string, lexicon: Lexicon): string[] {
  const keys = lexicon.words.get(withoutAccents(key)) ?? [];
  return [...new Set(keys.flatMap((each) => lexicon.lemmasInAnyForm(each)))];
}
