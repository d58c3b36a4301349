// A diagnostic in words: as data for programs, and as text for a terminal.
import { capitalised } from "../../grammar/printer/text.ts";
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import { CATALOGUE, type Code } from "./catalogue.ts";
import type { Diagnostic, Field, Place, SourceFile } from "./diagnostic.ts";
import type { Severity } from "./entry.ts";

export interface WordedDiagnostic {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly hint: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The line that it is on, and how many of its characters are at fault. */
  readonly source: string;
  readonly length: number;
}

const lineStarts = new WeakMap<SourceFile, number[]>();

export function positionOf({ file, start }: Place): { line: number; column: number; source: string } {
  const starts = lineStarts.get(file) ?? [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)];
  lineStarts.set(file, starts);
  const index = starts.findLastIndex((offset) => offset <= start);
  const from = starts[index] ?? 0;
  const source = file.text.slice(from, (starts[index + 1] ?? Infinity) - 1);
  return { line: index + 1, column: [...file.text.slice(from, start)].length + 1, source };
}

function wordField(field: Field, language: LanguageCode): string {
  if (typeof field !== "object") return String(field);
  return "file" in field ? `${field.file.path}:${positionOf(field).line}` : field[language];
}

const FIELD = /\{(\w+)\}/g;

export function wordDiagnostic({ code, place, fields }: Diagnostic, language: LanguageCode): WordedDiagnostic {
  const { severity, wording } = CATALOGUE[code];
  const [message, ...hints] = wording[language];
  const isComplete = (template: string): boolean =>
    [...template.matchAll(FIELD)].every(([, name = ""]) => fields[name] !== undefined);
  const fill = (template = ""): string =>
    capitalised(template.replace(FIELD, (_, name: string) => wordField(fields[name], language)));
  const length = [...(place.file.text.slice(place.start, place.end).split("\n")[0] ?? "")].length;
  return {
    code,
    severity,
    message: fill(message),
    hint: fill(hints.find(isComplete)),
    file: place.file.path,
    ...positionOf(place),
    length,
  };
}

export type Paint = (style: "red" | "yellow" | "bold" | "dim" | "green", text: string) => string;

const SEVERITIES = { error: { en: "error", fr: "erreur" }, warning: { en: "warning", fr: "avertissement" } };

// A pack's text must not steer the terminal that shows it.
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (control) => (control === "\t" ? " " : "\ufffd"));
}

export function renderDiagnostic(
  diagnostic: Diagnostic,
  language: LanguageCode,
  paint: Paint = (_, text) => text,
): string {
  const { code, severity, message, hint, file, line, column, source, length } = wordDiagnostic(diagnostic, language);
  const colour = severity === "error" ? "red" : "yellow";
  const margin = " ".repeat(String(line).length);
  const excerpt = [
    `  ${paint("dim", `${line} |`)} ${printable(source)}`,
    `  ${paint("dim", `${margin} |`)} ${" ".repeat(column - 1)}${paint(colour, "^".repeat(Math.max(1, length)))}`,
  ];
  return [
    `${printable(file)}:${line}:${column} ${paint(colour, `${SEVERITIES[severity][language]} ${code}`)}`,
    `  ${paint("bold", printable(message))}`,
    ...(source === "" ? [] : excerpt),
    `  ${printable(hint)}`,
  ].join("\n");
}
