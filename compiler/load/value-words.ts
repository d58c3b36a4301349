// The words that a pack's values use outside sentences, such as "yes" and "2 to 4". Any file may use those of any language.

import type { InEach, LanguageCode } from "../../grammar/vocabulary.ts";
import { folded } from "./data.ts";

/** The first is the one that is written. */
type Words = readonly [string, ...string[]];
type ByGender = readonly [masculine: string, feminine: string];

export interface Notation {
  /** What each language calls this one. */
  readonly name: InEach<string>;
  /** A flag's value. */
  readonly true: Words;
  readonly false: Words;
  /** A scenario's answer to a question. */
  readonly answers: readonly [yes: string, no: string];
  /** In a spreadsheet: the letter that ticks a box, what marks a cell as not applicable, and a header for `name`. */
  readonly tick: string;
  readonly notApplicable: Words;
  readonly nameHeader: string;
  /** "2 to 4", "from 2 to 4", "from 2", "up to 4". */
  readonly to: string;
  readonly between: string;
  readonly from: string;
  readonly upTo: string;
  /** "<card called target>". */
  readonly called: ByGender;
  /** Each is given before a consonant, then before a vowel. */
  readonly of: readonly [string, string];
  readonly articles: readonly [masculine: readonly [string, string], feminine: readonly [string, string]];
  /** The words of a property's type. */
  readonly types: Readonly<
    Record<(typeof PLAIN_SORTS)[number] | "number" | "description" | "required" | "response", string>
  >;
  readonly "one of": Words;
  readonly "some of": Words;
}

export const PLAIN_SORTS = ["flag", "effect", "event", "condition", "text"] as const;

export const NOTATIONS: InEach<Notation> = {
  en: {
    name: { en: "English", fr: "anglais" },
    true: ["true", "yes"],
    false: ["false", "no"],
    answers: ["yes", "no"],
    tick: "y",
    notApplicable: ["n/a", "na"],
    nameHeader: "card name",
    to: "to",
    between: "from",
    from: "from",
    upTo: "up to",
    called: ["called", "called"],
    of: ["of", "of"],
    articles: [
      ["a", "an"],
      ["a", "an"],
    ],
    types: {
      number: "number",
      flag: "flag",
      effect: "effect",
      event: "event",
      condition: "condition",
      text: "text",
      description: "description",
      required: "required",
      response: "effect in response to",
    },
    "one of": ["one of"],
    "some of": ["some of"],
  },
  fr: {
    name: { en: "French", fr: "français" },
    true: ["oui", "vrai"],
    false: ["non", "faux"],
    answers: ["oui", "non"],
    tick: "o",
    notApplicable: ["s.o.", "s.o", "so.", "so"],
    nameHeader: "nom de la carte",
    to: "à",
    between: "de",
    from: "à partir de",
    upTo: "jusqu'à",
    called: ["appelé", "appelée"],
    of: ["de", "d'"],
    articles: [
      ["un", "un"],
      ["une", "une"],
    ],
    types: {
      number: "nombre",
      flag: "indicateur",
      effect: "effet",
      event: "événement",
      condition: "condition",
      text: "texte",
      description: "description",
      required: "obligatoire",
      response: "effet en réponse à",
    },
    "one of": ["un parmi", "une parmi"],
    "some of": ["plusieurs parmi"],
  },
};

type Picker = (notation: Notation) => string | readonly string[];

export function inAnyLanguage(pick: Picker): string[] {
  return [...new Set(Object.values(NOTATIONS).flatMap(pick))];
}

/** A pattern for one of some words with the space after it, which an elided word may go without. */
export function leading(pick: Picker): string {
  const words = inAnyLanguage(pick).map((word) =>
    word.endsWith("'") ? `${word.slice(0, -1)}['’]\\s*` : `${word}\\s+`,
  );
  return `(?:${words.join("|")})`;
}

/** The pattern for the "of " in "remaining health of <unit>". */
export const OF = leading(({ of }) => of);

function before([plain, beforeVowel]: readonly [string, string], noun: string): string {
  const word = /^[aeiouàâéèêîô]/i.test(noun) ? beforeVowel : plain;
  return word.endsWith("'") ? word + noun : `${word} ${noun}`;
}

export function withOf(noun: string, language: LanguageCode): string {
  return before(NOTATIONS[language].of, noun);
}

export function withArticle(noun: string, feminine: boolean | undefined, language: LanguageCode): string {
  return before(NOTATIONS[language].articles[feminine ? 1 : 0], noun);
}

const TRUTHS = new Map([
  ...inAnyLanguage((notation) => notation.true).map((word) => [folded(word), true] as const),
  ...inAnyLanguage((notation) => notation.false).map((word) => [folded(word), false] as const),
]);

export function truthOf(text: string): boolean | undefined {
  return TRUTHS.get(folded(text));
}

export function truthText(truth: boolean, language: LanguageCode): string {
  return NOTATIONS[language][`${truth}`][0];
}

export function answerText(truth: boolean, language: LanguageCode): string {
  return NOTATIONS[language].answers[truth ? 0 : 1];
}

/** A text as a regular expression that matches only it. */
export const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
