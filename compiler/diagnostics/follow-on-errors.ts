// Hides follow-on errors. When a word's definition has an error, the texts that use the word get no error of their own for it.
import { withoutAccents } from "../../grammar/words.ts";
import type { Code } from "./catalogue.ts";
import type { Diagnostic, Place } from "./diagnostic.ts";
import { SENTENCE_ENTRIES } from "./sentences.ts";

const FOLLOW_ON_CODES: ReadonlySet<string> = new Set([
  ...Object.keys(SENTENCE_ENTRIES),
  ...(["unknown-name", "missing-target", "blank-place"] satisfies Code[]),
]);

const plain = (text: string): string => withoutAccents(text.toLowerCase()).replaceAll("’", "'");

const wordsOf = (wording: string): string[] =>
  plain(wording.replace(/<[^>]*>?|\(\p{L}{1,2}\)/gu, " ")).match(/\p{L}+/gu) ?? [];

export const stemOf = (word: string): string => word.replace(/(?<=\p{L}{3})(?:er|ir|re|e|y)$/u, "");

/** What a card is told when its kind's default target or subject is missing. */
const MISSING_DEFAULT_CODES: ReadonlySet<Code> = new Set<Code>([
  "no-target",
  "not-mentioned",
  "no-such-property",
  "wrong-target",
  "cannot-describe",
]);

export class BrokenDefinitions {
  private readonly names = new Set<string>();
  private readonly stems = new Set<string>();
  /** Each is the stems that a sentence must all have. */
  private readonly phrases: (readonly string[])[] = [];
  private readonly unsupplied: Place[] = [];

  /** The name of a card. Only a fault that touches it is blamed on it. */
  addName(name: string): void {
    if (/\p{L}/u.test(name) && name.length <= 80) this.names.add(plain(name.trim()));
  }

  /** A wording, known by the stem of its first long word. Any fault in its sentence is blamed on it. */
  addWording(wording: string): void {
    const words = wordsOf(wording);
    const word = words.find(({ length }) => length > 2) ?? words[0];
    if (word) this.stems.add(stemOf(word));
  }

  /** A phrase's pattern, which may be faulty itself. It is known by the words outside its brackets, or else by any of its words. */
  addPhrase(pattern: string): void {
    const stems = (text: string): string[] =>
      wordsOf(text)
        .filter(({ length }) => length > 2)
        .map(stemOf);
    const fixed = pattern.includes("|") && !/[([{]/.test(pattern) ? [] : stems(pattern.replace(/[([{][^)\]}]*/g, " "));
    this.phrases.push(...(fixed.length > 0 ? [fixed] : stems(pattern).map((stem) => [stem])));
  }

  /** A text of a card whose kind has a faulty default. */
  addUnsupplied(text: Place): void {
    this.unsupplied.push(text);
  }

  explain({ code, place: { file, start, end } }: Diagnostic): boolean {
    const holds = (text: Place): boolean => text.file === file && text.start <= start && start < text.end;
    if (MISSING_DEFAULT_CODES.has(code) && this.unsupplied.some(holds)) return true;
    if (this.names.size + this.stems.size + this.phrases.length === 0 || !FOLLOW_ON_CODES.has(code)) return false;
    const before = plain(/[^.\n]*$/.exec(file.text.slice(Math.max(0, start - 400), start))?.[0] ?? "");
    const sentence = before + plain(/^[^.\n]*/.exec(file.text.slice(start, start + 400))?.[0] ?? "");
    const holdsFault = (name: string): boolean => {
      const at = sentence.lastIndexOf(name, before.length + Math.max(0, end - start - 1));
      return at >= 0 && at + name.length > before.length && !/^\p{L}{2}/u.test(sentence.slice(at + name.length));
    };
    if ([...this.names].some(holdsFault)) return true;
    // An unknown name in a wording is the fault itself.
    return code !== "unknown-name" && this.areIn(sentence);
  }

  /** Whether a sentence seems to use a lost wording or phrase. */
  areIn(sentence: string): boolean {
    const words = plain(sentence).match(/\p{L}+/gu) ?? [];
    const isThere = (stem: string): boolean => words.some((word) => word.startsWith(stem));
    return [...this.stems].some(isThere) || this.phrases.some((stems) => stems.every(isThere));
  }
}
