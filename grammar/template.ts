// Expands a template into the plain sequences of parts that it stands for. `notation.ts` parses it.
import type { Features, Language, Mood } from "./language.ts";
import { memoizeByText } from "./memo.ts";
import { type Piece, parseKnownNotation, variantsOf } from "./notation.ts";
import type { Forms } from "./vocabulary.ts";

export interface WordPart {
  readonly part: "word";
  readonly forms: Forms;
  /** Whose number and gender pick the form. */
  readonly agrees: "nothing" | "count" | "subject" | "noun";
  readonly yields: boolean;
  /** It is a noun that a determiner before it agrees with. */
  readonly noun?: Features;
}

export interface VerbPart {
  readonly part: "verb";
  readonly lemma: string;
  /** Other verbs that may stand for it. */
  readonly others?: readonly string[];
  readonly negation: "never" | "optional" | "always";
  readonly mood: Mood | undefined;
}

export interface SlotPart {
  readonly part: "slot";
  /** The field that it fills, or an index into `args`. */
  readonly field: string;
  readonly sort: string;
  readonly marks: readonly string[];
  readonly mood: Mood | undefined;
}

export type Part = WordPart | VerbPart | SlotPart;

export type Variant = Readonly<{ parts: readonly Part[]; printable: boolean }>;

export const MOODS: readonly Mood[] = ["imperative", "present", "infinitive", "perfect", "passive", "gerund"];

export const moodAmong = (marks: readonly string[]): Mood | undefined =>
  marks.find((mark): mark is Mood => MOODS.includes(mark as Mood));

function wordPart(written: string, language: Language, afterCount: boolean): WordPart {
  const yields = written.startsWith("^");
  const word = yields ? written.slice(1) : written;
  const determiner = word.endsWith("~") ? language.determiners.get(word.slice(0, -1)) : undefined;
  if (determiner) return { part: "word", forms: determiner, agrees: "noun", yields };
  const marked = word.length > 1 && /[(/]/.test(word);
  if (!marked) return { part: "word", forms: [word, word, word, word], agrees: "nothing", yields };
  if (!afterCount || !/^[^(]*(\((s|x|es)\))?$/.test(word))
    return { part: "word", forms: language.adjective(word), agrees: "subject", yields };
  const [singular = "", plural = ""] = word.includes("/")
    ? word.split("/")
    : [word.replace(/\(.*\)/, ""), word.replace(/[()]/g, "")];
  return { part: "word", forms: [singular, plural, singular, plural], agrees: "count", yields };
}

/** A word, a sign or a verb. After a number, a word's "(s)" agrees with that number. */
export function literalPart({ piece, text }: Piece, language: Language, afterCount = false): Part {
  if (piece === "verb") return verbPart(text);
  if (piece === "sign") return { part: "word", forms: [text, text, text, text], agrees: "nothing", yields: false };
  return wordPart(text, language, afterCount);
}

function slotPart(written: string): SlotPart {
  const [head = "", ...marks] = written.split(" ");
  const [field = "", sort = field] = head.split(":");
  return { part: "slot", field, sort, marks, mood: moodAmong(marks) };
}

function verbPart(written: string): VerbPart {
  const [verbs = "", mood = ""] = written.split(":");
  const negation = verbs.endsWith("?") ? "optional" : verbs.endsWith("!") ? "always" : "never";
  const [lemma = "", ...others] = verbs.replace(/[?!]/g, "").split("|");
  return { part: "verb", lemma, ...(others.length > 0 && { others }), negation, mood: moodAmong([mood]) };
}

export function isCountSlot(part: Part | undefined): boolean {
  return part?.part === "slot" && ["count", "tally", "allowance", "figure"].includes(part.sort);
}

const MOST_TEMPLATES = 10_000;

export const expandTemplate = memoizeByText(MOST_TEMPLATES, (template, language: Language): readonly Variant[] => {
  let afterCount = false;
  return variantsOf<Part>(parseKnownNotation(template), (piece) => {
    if (piece.piece !== "hole") return [literalPart(piece, language, afterCount)];
    const slot = slotPart(piece.text);
    afterCount = isCountSlot(slot);
    return [slot];
  });
});
