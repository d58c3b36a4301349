// A diagnostic is data: a code, a place, and the values that its message needs. It is worded only when it is shown.
import { type InEach, inEach, type LanguageCode } from "../../grammar/vocabulary.ts";
import type { Advice } from "./advice.ts";
import { CATALOGUE, type Code } from "./catalogue.ts";
import { BrokenDefinitions } from "./follow-on-errors.ts";
import { positionOf } from "./position.ts";

/** Rows and columns count from 1. */
export interface Cell {
  readonly start: number;
  readonly row: number;
  readonly column: number;
}

export interface SourceFile {
  /** As it is shown to the user. */
  readonly path: string;
  readonly text: string;
  /** Set for a spreadsheet, whose text is then its cells, each starting a line. */
  readonly sheet?: { readonly name: string | undefined; readonly cells: readonly Cell[] };
}

export interface Place {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export type Field = string | number | InEach<string> | Place | undefined;

export type Fields = Readonly<Record<string, Field>>;

/** The one sure fix of a mistake: what to write in place of a stretch of its file. */
export interface Fix extends Place {
  readonly text: string;
}

export interface Diagnostic {
  readonly code: Code;
  readonly place: Place;
  readonly fields: Fields;
  readonly fix?: Fix | undefined;
  /** It is worked out when it is first shown, since it quotes cards that are checked later. */
  readonly advice?: (() => Advice) | undefined;
}

export function isError({ code }: Diagnostic): boolean {
  return CATALOGUE[code].severity === "error";
}

const rowOf = (place: Place): number => (place.file.sheet ? positionOf(place).line : 0);
const nameOf = ({ path, sheet }: SourceFile): string => (sheet?.name ? `${path}\n${sheet.name}` : path);

export class Reporter {
  private readonly found = new Map<string, Diagnostic>();
  /** A 1 for each character of a file that is in doubt. */
  private readonly doubtful = new Map<SourceFile, Uint8Array>();
  private readonly errorKeys: string[] = [];
  /** The language of the pack that was asked for, which is read first. */
  language: LanguageCode | undefined;
  /** The words whose definition has an error. */
  readonly lost = new BrokenDefinitions();

  /** A second report of one code at one place is dropped. */
  add(code: Code, { file, start, end }: Place, fields: Fields = {}, fix?: Fix, advice?: () => Advice): undefined {
    const diagnostic = { code, place: { file, start, end }, fields, fix, ...(advice && { advice }) };
    const about = typeof fields.key === "string" ? fields.key : "";
    const key = `${code} ${start} ${rowOf(diagnostic.place)} ${nameOf(file)} ${about}`;
    if (this.found.has(key) || this.doubtful.get(file)?.[start]) return undefined;
    this.found.set(key, diagnostic);
    if (isError(diagnostic)) this.errorKeys.push(key);
    return undefined;
  }

  /** Gives the errors that came after the first `count` to `revise`, and keeps only those that it gives back. */
  revise(count: number, revise: (errors: readonly Diagnostic[]) => readonly (Diagnostic | undefined)[]): void {
    const keys = this.errorKeys.splice(count);
    const revised = revise(keys.map((key) => this.found.get(key) as Diagnostic));
    for (const [index, key] of keys.entries()) {
      const diagnostic = revised[index];
      if (diagnostic) this.found.set(key, diagnostic);
      if (diagnostic) this.errorKeys.push(key);
      else this.found.delete(key);
    }
  }

  /** Drops what is reported from now on in a stretch that has an error, and whose reading is only a guess. */
  doubt({ file, start, end }: Place): void {
    const marks = this.doubtful.get(file) ?? new Uint8Array(file.text.length + 1);
    this.doubtful.set(file, marks.fill(1, start, end + 1));
  }

  get isEmpty(): boolean {
    return this.found.size === 0;
  }

  get errors(): number {
    return this.errorKeys.length;
  }

  /** By file, then from the top down. */
  get diagnostics(): Diagnostic[] {
    const byName = (a: string, b: string): number => Number(a > b) - Number(a < b);
    return [...this.found.values()]
      .filter((each) => !this.lost.explain(each))
      .sort(
        ({ place: a }, { place: b }) =>
          byName(nameOf(a.file), nameOf(b.file)) || rowOf(a) - rowOf(b) || a.start - b.start,
      );
  }
}

const JOINERS = { or: { en: " or ", fr: " ou " }, and: { en: " and ", fr: " et " } };

/** "a, b or c", or nothing when there is no item. */
export function listed(
  items: readonly (string | InEach<string>)[],
  joiner: "or" | "and" = "or",
): InEach<string> | undefined {
  if (items.length === 0) return undefined;
  return inEach((language) => {
    const words = items.map((item) => (typeof item === "string" ? item : item[language]));
    return words.length === 1
      ? words.join("")
      : words.slice(0, -1).join(", ") + JOINERS[joiner][language] + words.at(-1);
  });
}

export function quoted(text: string): InEach<string> {
  return { en: `“${text}”`, fr: `« ${text} »` };
}

const QUOTATION = /(?<=“)[^“”]*(?=”)|(?<=«\s)[^«»]*(?=\s»)/g;

/** Keeps a hint's quotations in `language`, whatever the language of the message, since they are words to type on the card. */
export function quotingIn(hint: InEach<string>, language: LanguageCode): InEach<string> {
  const wanted = hint[language].match(QUOTATION) ?? [];
  return inEach((code) => {
    const left = [...wanted];
    const isParallel = hint[code].match(QUOTATION)?.length === wanted.length;
    return isParallel ? hint[code].replace(QUOTATION, (own) => left.shift() ?? own) : hint[code];
  });
}

export function quotedList(items: Iterable<string>, joiner?: "or" | "and"): InEach<string> | undefined {
  return listed([...items].map(quoted), joiner);
}
