// Turns a row's template into the plain sequences of parts that it stands for.
import type { Features, Language, Mood } from "./language.ts";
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

export interface Variant {
  readonly parts: readonly Part[];
  /** It takes the first of each choice of words, so the printer may use it. */
  readonly printable: boolean;
}

const MOODS: readonly string[] = [
  "imperative",
  "present",
  "infinitive",
  "perfect",
  "passive",
  "gerund",
] satisfies Mood[];

export const moodAmong = (marks: readonly string[]): Mood | undefined =>
  marks.find((mark): mark is Mood => MOODS.includes(mark));

// A backslash makes the next sign an ordinary word. A word may end in a mark of agreement, such as "(s)".
const PIECES = /\\.|<[^>]*>|\{[^}]*\}|[^\s<{()[\]|,:\\]+(?:\(\p{L}{1,5}\))*|[()[\]|,:]/gu;

export function wordPart(written: string, language: Language, afterCount: boolean): WordPart {
  const yields = written.startsWith("^");
  const word = yields || written.startsWith("\\") ? written.slice(1) : written;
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

function partOf(piece: string, language: Language, afterCount: boolean): Part {
  if (piece.startsWith("<")) {
    const [head = "", ...marks] = piece.slice(1, -1).split(" ");
    const [field = "", sort = field] = head.split(":");
    return { part: "slot", field, sort, marks, mood: moodAmong(marks) };
  }
  if (!piece.startsWith("{")) return wordPart(piece, language, afterCount);
  return verbPart(piece.slice(1, -1));
}

export function verbPart(written: string): VerbPart {
  const [verbs = "", mood = ""] = written.split(":");
  const negation = verbs.endsWith("?") ? "optional" : verbs.endsWith("!") ? "always" : "never";
  const [lemma = "", ...others] = verbs.replace(/[?!]/g, "").split("|");
  return { part: "verb", lemma, ...(others.length > 0 && { others }), negation, mood: moodAmong([mood]) };
}

export function isCountSlot(part: Part | undefined): boolean {
  return part?.part === "slot" && ["count", "tally", "allowance", "figure"].includes(part.sort);
}

export function expandTemplate(template: string, language: Language): Variant[] {
  const pieces = template.match(PIECES) ?? [];
  let position = 0;
  let afterCount = false;
  const choice = (): Variant[] => {
    const variants = sequence();
    while (pieces[position] === "|") {
      position++;
      variants.push(...sequence().map(({ parts }) => ({ parts, printable: false })));
    }
    position++;
    return variants;
  };
  const sequence = (): Variant[] => {
    let variants: Variant[] = [{ parts: [], printable: true }];
    for (let piece = pieces[position]; piece !== undefined && !")]|".includes(piece); piece = pieces[position]) {
      position++;
      let next: Variant[];
      if (piece === "(") next = choice();
      else if (piece === "[") next = [...choice(), { parts: [], printable: true }];
      else {
        const part = partOf(piece, language, afterCount);
        if (part.part === "slot") afterCount = isCountSlot(part);
        next = [{ parts: [part], printable: true }];
      }
      variants = variants.flatMap((head) =>
        next.map((tail) => ({ parts: [...head.parts, ...tail.parts], printable: head.printable && tail.printable })),
      );
    }
    return variants;
  };
  return choice();
}
