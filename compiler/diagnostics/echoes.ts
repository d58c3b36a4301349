// A word whose definition has an error is unknown to every text that uses it. Those texts get no message for that.
import { withoutAccents } from "../../grammar/words.ts";
import type { Code } from "./catalogue.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { SENTENCE_ENTRIES } from "./sentences.ts";

const ECHOING: ReadonlySet<string> = new Set([
  ...Object.keys(SENTENCE_ENTRIES),
  ...(["unknown-name", "missing-target", "blank-place"] satisfies Code[]),
]);

const plain = (text: string): string => withoutAccents(text.toLowerCase()).replaceAll("’", "'");

export class LostWords {
  private readonly names = new Set<string>();
  private readonly stems = new Set<string>();

  /** The name of a card. Only a fault inside it is put down to it. */
  addName(name: string): void {
    if (/\p{L}/u.test(name) && name.length <= 80) this.names.add(plain(name.trim()));
  }

  /** A wording, known by how its first word of some length begins. Any fault in its sentence is put down to it. */
  addWording(wording: string): void {
    const words = plain(wording.replace(/<[^>]*>|\(\p{L}{1,2}\)/gu, " ")).match(/\p{L}+/gu) ?? [];
    const word = words.find(({ length }) => length > 2) ?? words[0];
    if (word) this.stems.add(word.replace(/(?<=\p{L}{3})(?:er|ir|re|e|y)$/u, ""));
  }

  explain({ code, place: { file, start } }: Diagnostic): boolean {
    if (this.names.size + this.stems.size === 0 || !ECHOING.has(code)) return false;
    const before = plain(/[^.\n]*$/.exec(file.text.slice(Math.max(0, start - 400), start))?.[0] ?? "");
    const sentence = before + plain(/^[^.\n]*/.exec(file.text.slice(start, start + 400))?.[0] ?? "");
    const holdsFault = (name: string): boolean => {
      const at = sentence.lastIndexOf(name, before.length);
      return at >= 0 && at + name.length > before.length && !/^\p{L}{2}/u.test(sentence.slice(at + name.length));
    };
    if ([...this.names].some(holdsFault)) return true;
    // An unknown name in a wording is the fault itself.
    const words = code === "unknown-name" ? [] : (sentence.match(/\p{L}+/gu) ?? []);
    return words.some((word) => [...this.stems].some((stem) => word.startsWith(stem)));
  }
}
