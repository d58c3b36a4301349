// A diagnostic is data: a code, a place, and the values that its message needs. It is worded only when it is shown.
import { type InEach, inEach } from "../../grammar/vocabulary.ts";
import { CATALOGUE, type Code } from "./catalogue.ts";

export interface SourceFile {
  /** As it is shown to the user. */
  readonly path: string;
  readonly text: string;
}

export interface Place {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export type Field = string | number | InEach<string> | Place | undefined;

export type Fields = Readonly<Record<string, Field>>;

/** The one safe mend of a mistake: what to write in place of a stretch of its file. */
export interface Fix extends Place {
  readonly text: string;
}

export interface Diagnostic {
  readonly code: Code;
  readonly place: Place;
  readonly fields: Fields;
  readonly fix?: Fix | undefined;
}

export function isError({ code }: Diagnostic): boolean {
  return CATALOGUE[code].severity === "error";
}

export class Reporter {
  private readonly found = new Map<string, Diagnostic>();

  /** A second report of one code at one place is dropped. */
  add(code: Code, { file, start, end }: Place, fields: Fields = {}, fix?: Fix): undefined {
    const key = `${code} ${start} ${file.path} ${typeof fields.key === "string" ? fields.key : ""}`;
    if (!this.found.has(key)) this.found.set(key, { code, place: { file, start, end }, fields, fix });
    return undefined;
  }

  get errors(): number {
    return [...this.found.values()].filter(isError).length;
  }

  /** By file, then from the top down. */
  get diagnostics(): Diagnostic[] {
    const byPath = (a: string, b: string): number => Number(a > b) - Number(a < b);
    return [...this.found.values()].sort(
      ({ place: a }, { place: b }) => byPath(a.file.path, b.file.path) || a.start - b.start,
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

export function quotedList(items: Iterable<string>, joiner?: "or" | "and"): InEach<string> | undefined {
  return listed([...items].map(quoted), joiner);
}
