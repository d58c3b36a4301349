// Collects edits to the keys and values of one file being translated, and keeps its comments and layout.
import type { SourceFile } from "../../../diagnostics/diagnostic.ts";
import type { Data, Entry, Mapping, Scalar } from "../../../load/data.ts";
import type { Edit } from "../../../load/formats/edits.ts";
import { asYamlText, inQuotes } from "../../../load/formats/yaml-text.ts";
import { lineStartOf } from "../../../service/sections.ts";

export class FileEditor {
  readonly edits: Edit[] = [];
  /** The offsets of the values that are in YAML's flow style, between brackets or braces. */
  private readonly bracketed = new Set<number>();

  constructor(
    readonly file: SourceFile,
    documents: readonly Data[],
  ) {
    const visit = (data: Data, inside: boolean): void => {
      if (inside) this.bracketed.add(data.start);
      if (data.type === "scalar") return;
      const children = data.type === "list" ? data.items : data.entries.flatMap(({ key, value }) => [key, value]);
      for (const child of children) visit(child, inside || this.hasBrackets(data));
    };
    if (!file.sheet) for (const document of documents) visit(document, false);
  }

  hasBrackets({ start }: Data): boolean {
    return /[[{]/.test(this.file.text.charAt(start));
  }

  lineStart(offset: number): number {
    return lineStartOf(this.file.text, offset);
  }

  /** Where a scalar's last character ends. A block scalar's own range includes its line break. */
  private endOf({ start, end }: Data): number {
    return start + this.file.text.slice(start, end).trimEnd().length;
  }

  /** The offset of the line break after some data. */
  lineEnd(data: Data): number {
    const { text } = this.file;
    const found = text.indexOf("\n", this.endOf(data));
    return found < 0 ? text.length : found;
  }

  private blockOf(written: Scalar, text: string): string | undefined {
    const source = this.file.text;
    const [header, comment = "", margin] =
      /^[|>][-+\d]*( *#.*)?\n(?: *\n)*( +)/.exec(source.slice(written.start, written.end)) ?? [];
    const lead = /^[ -]*/.exec(source.slice(this.lineStart(written.start), written.start))?.[0] ?? "";
    const isAlone = source.slice(written.end, this.lineEnd(written)).trim() === "";
    if (!header && (!text.includes("\n") || this.bracketed.has(written.start) || !isAlone)) return undefined;
    const indent = margin ?? " ".repeat(lead.length + 2);
    return `|${comment}\n${text.replace(/^(?=.)/gm, indent)}`;
  }

  set(written: Scalar, text: string | undefined): void {
    if (text === undefined || text === written.text.trim()) return;
    const { start } = written;
    const typed = this.file.sheet ? text : (this.blockOf(written, text) ?? asYamlText(text, this.bracketed.has(start)));
    this.edits.push({ start, end: this.endOf(written), text: typed });
  }

  /** Does nothing in a spreadsheet, whose headers are translated separately. */
  setKey({ key }: Entry, text: string | undefined): void {
    if (text === undefined || text === key.text.trim() || this.file.sheet) return;
    const typed = text.includes("\n") ? inQuotes(text) : asYamlText(text, this.bracketed.has(key.start));
    this.edits.push({ start: key.start, end: key.end, text: typed });
  }

  addAfter(holder: Mapping, entry: Entry, key: string, value: string): void {
    const isBracketed = this.hasBrackets(holder);
    const at = isBracketed ? entry.value.end : this.lineEnd(entry.value);
    const margin = " ".repeat(entry.key.start - this.lineStart(entry.key.start));
    const text = `${isBracketed ? ", " : `\n${margin}`}${key}: ${asYamlText(value, isBracketed)}`;
    this.edits.push({ start: at, end: at, text });
  }

  /** Inserts a new entry before `entry`, and renames the key of `entry`. */
  addBefore(holder: Mapping, entry: Entry, [key, value]: readonly [string, string | string[]], renamed: string): void {
    const isBracketed = this.hasBrackets(holder);
    const margin = `\n${" ".repeat(entry.key.start - this.lineStart(entry.key.start))}`;
    const one = (text: string, indent: string): string =>
      isBracketed || !text.includes("\n") ? asYamlText(text, isBracketed) : `|${`\n${text}`.replaceAll("\n", indent)}`;
    const list = (items: readonly string[]): string =>
      isBracketed
        ? ` [${items.map((item) => one(item, "")).join(", ")}]`
        : items.map((item) => `${margin}  - ${one(item, `${margin}    `)}`).join("");
    const added = `${asYamlText(key, isBracketed)}:${Array.isArray(value) ? list(value) : ` ${one(value, `${margin}  `)}`}`;
    const text = added + (isBracketed ? ", " : margin) + asYamlText(renamed, isBracketed);
    this.edits.push({ start: entry.key.start, end: entry.key.end, text });
  }

  /** Puts a mapping in the place of a text. */
  setFields(written: Scalar, fields: Readonly<Record<string, string>>): void {
    const pairs = Object.entries(fields).map(([key, text]) => `${key}: ${asYamlText(text, true)}`);
    this.edits.push({ start: written.start, end: this.endOf(written), text: `{ ${pairs.join(", ")} }` });
  }

  /** Removes an entry that has a line to itself, but for any comment, or that a comma follows. Tells whether it did. */
  remove({ key, value }: Entry): boolean {
    const { text } = this.file;
    const comma = this.bracketed.has(key.start) && /^\s*,\s*/.exec(text.slice(value.end, value.end + 200))?.[0];
    if (comma) return this.edits.push({ start: key.start, end: value.end + comma.length, text: "" }) > 0;
    const [start, end] = [this.lineStart(key.start), this.lineEnd(value)];
    if (text.slice(start, key.start).trim() !== "" || this.bracketed.has(key.start)) return false;
    const comment = text.slice(value.end, end).trim();
    this.edits.push(
      comment ? { start: key.start, end, text: comment } : { start, end: Math.min(end + 1, text.length), text: "" },
    );
    return true;
  }
}
