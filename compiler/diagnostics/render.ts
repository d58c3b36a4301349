// A diagnostic in words: as data for programs, and as text for a terminal.
import { capitalised } from "../../grammar/printer/text.ts";
import { inEach, type LanguageCode } from "../../grammar/vocabulary.ts";
import { CATALOGUE, type Code } from "./catalogue.ts";
import { type Diagnostic, type Field, type Place, quotingIn } from "./diagnostic.ts";
import type { Severity } from "./entry.ts";
import { cellName, positionOf } from "./position.ts";

export { positionOf };

export interface WordedDiagnostic {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly hint: string;
  /** What else helps with a refused text, one line each: how the game says such things, and the `means` line. */
  readonly notes: readonly string[];
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The name of the sheet, in a workbook. */
  readonly sheet?: string;
  /** The line that it is on, and how many of its characters come before the fault and are at fault. */
  readonly source: string;
  readonly before: number;
  readonly length: number;
  /** `check --fix` can fix it. */
  readonly fixable: boolean;
}

export const isPlace = (field: Field): field is Place => typeof field === "object" && "file" in field;

/** A text that a message quotes is cut short past this many characters. */
const LONGEST_FIELD = 400;

function wordField(field: Field, language: LanguageCode): string {
  if (isPlace(field)) {
    const { line, column } = positionOf(field);
    return `${field.file.path}:${line}${field.file.sheet ? `:${column}` : ""}`;
  }
  if (typeof field === "object") return field[language];
  const text = String(field);
  return text.length > LONGEST_FIELD ? `${text.slice(0, LONGEST_FIELD)}…` : text;
}

/** A workbook is never rewritten: its formulas and its looks would be lost. */
export function isFixable({ fix }: Diagnostic): boolean {
  return fix !== undefined && fix.file.sheet?.name === undefined;
}

/** Past this many characters, a line is shown only around the fault. */
const LONGEST_LINE = 240;

function excerptOf(place: Place): Pick<WordedDiagnostic, "line" | "column" | "source" | "before" | "length"> {
  const { line, column, source, before } = positionOf(place);
  const fault = place.file.text.slice(place.start, Math.min(place.end, place.start + LONGEST_LINE));
  const length = [...(fault.split("\n")[0] ?? "")].length;
  if (source.length <= LONGEST_LINE) return { line, column, source, before, length };
  const from = Math.max(0, before - LONGEST_LINE / 2);
  const [lead, tail] = [from > 0 ? "…" : "", from + LONGEST_LINE < source.length ? "…" : ""];
  const shown = lead + source.slice(from, from + LONGEST_LINE) + tail;
  const shift = before - from + lead.length;
  return { line, column, source: shown, before: shift, length: Math.min(length, shown.length - shift) };
}

const FIELD = /\{(\w+)\}/g;
/** A text that was typed inside quotation marks, which a message has put inside its own. */
const QUOTED_TWICE = /(«\s|“)[«“"]\s?([^«»“”"]*?)\s?[»”"](\s»|”)/g;

/** What the catalogue says of a diagnostic, before any advice. */
export function catalogued(
  { code, fields }: Diagnostic,
  language: LanguageCode,
): Pick<WordedDiagnostic, "message" | "hint"> {
  const [message, ...hints] = CATALOGUE[code].wording[language];
  const isComplete = (template: string): boolean =>
    [...template.matchAll(FIELD)].every(([, name = ""]) => fields[name] !== undefined);
  const fill = (template = ""): string =>
    capitalised(
      template.replace(FIELD, (_, name: string) => wordField(fields[name], language)).replace(QUOTED_TWICE, "$1$2$3"),
    );
  return { message: fill(message), hint: fill(hints.find(isComplete)) };
}

export function wordDiagnostic(diagnostic: Diagnostic, language: LanguageCode): WordedDiagnostic {
  const { code, place } = diagnostic;
  const advice = diagnostic.advice?.();
  const hints = inEach((each) => catalogued(diagnostic, each).hint);
  return {
    code,
    severity: CATALOGUE[code].severity,
    message: advice?.message?.[language] ?? catalogued(diagnostic, language).message,
    hint: (advice?.hint ?? quotingIn(hints, advice?.language ?? language))[language],
    notes: advice?.notes.map((note) => note[language]) ?? [],
    file: place.file.path,
    ...(place.file.sheet?.name !== undefined && { sheet: place.file.sheet.name }),
    ...excerptOf(place),
    fixable: isFixable(diagnostic),
  };
}

export type Paint = (style: "red" | "yellow" | "bold" | "italic" | "dim" | "green", text: string) => string;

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
  const { code, severity, message, hint, notes, file, line, column, sheet } = wordDiagnostic(diagnostic, language);
  const { place, fields } = diagnostic;
  const colour = severity === "error" ? "red" : "yellow";
  // Another place of the same file that the message speaks of is shown too.
  const others = Object.values(fields).filter((field) => isPlace(field) && field.file === place.file) as Place[];
  const excerpts = [...others, place]
    .toSorted((a, b) => a.start - b.start)
    .map((each) => {
      const excerpt = excerptOf(each);
      const label = each.file.sheet ? cellName(excerpt.line, excerpt.column) : String(excerpt.line);
      return { ...excerpt, label, isFault: each === place };
    })
    .filter(
      ({ source, label, isFault }, _, all) =>
        source !== "" && (isFault || all.every((other) => !other.isFault || other.label !== label)),
    );
  const width = Math.max(0, ...excerpts.map(({ label }) => label.length));
  const margin = (label = ""): string => `  ${paint("dim", `${label.padStart(width)} |`)} `;
  const cell = place.file.sheet ? ` (${sheet === undefined ? "" : `${sheet}!`}${cellName(line, column)})` : "";
  return [
    `${printable(`${file}:${line}:${column}${cell}`)} ${paint(colour, `${SEVERITIES[severity][language]} ${code}`)}`,
    `  ${paint("bold", printable(message))}`,
    ...excerpts.flatMap(({ label, source, before, length, isFault }) => [
      margin(label) + printable(source),
      ...(isFault ? [margin() + " ".repeat(before) + paint(colour, "^".repeat(Math.max(1, length)))] : []),
    ]),
    ...[hint, ...notes].map((text) => `  ${printable(text)}`),
  ].join("\n");
}
