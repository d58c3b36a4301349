// The words and verbs of a pattern, as the parts of a form.
import type { Language } from "../language.ts";
import { type Part, verbPart, wordPart } from "../template.ts";
import { type Choice, type Piece, parsePattern } from "./notation.ts";

export function literalPart({ piece, text }: Piece, language: Language): Part {
  if (piece === "verb") return verbPart(text);
  if (piece === "sign") return { part: "word", forms: [text, text, text, text], agrees: "nothing", yields: false };
  return wordPart(text, language, false);
}

/** For a pattern that is known to be sound: the core's, or one that the loader has passed. */
export function soundPattern(text: string): Choice {
  const choice = parsePattern(text);
  if (typeof choice === "number") throw new Error(`This pattern is faulty at ${choice}: ${text}`);
  return choice;
}
