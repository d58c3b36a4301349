// Finds why one YAML value is invalid, and the edit that fixes it.
import type { Code } from "../../diagnostics/catalogue.ts";
import { type Fields, quoted } from "../../diagnostics/diagnostic.ts";
import type { Edit } from "./edits.ts";
import { parseYaml } from "./yaml-parse.ts";
import { inQuotes } from "./yaml-text.ts";

export interface Mistake {
  readonly code: Code;
  readonly start: number;
  readonly end: number;
  readonly fields?: Fields;
  /** What makes it readable. */
  readonly edits: readonly Edit[];
  /** The edits are what was meant, and not a guess. */
  readonly safe: boolean;
}

export interface Line {
  readonly start: number;
  readonly text: string;
  readonly indent: number;
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}", '"': '"', "'": "'" };
const COLON = /:(?=\s|$)/;

export function isReadable(value: string): boolean {
  const mayNotBe = /^[-?:,[\]{}&*!|>'"%@`]|:(\s|$)|#.*\n/.test(value);
  return !mayNotBe || parseYaml(`key: ${value}`).errors.length === 0;
}

export function signMistake(start: number, typed: string): Mistake {
  const text = inQuotes(typed);
  const fields = { sign: quoted(typed.charAt(0)), text };
  const edits = [{ start, end: start + typed.length, text }];
  return { code: "leading-sign", start, end: start + 1, fields, edits, safe: true };
}

function colonMistake(start: number, typed: string): Mistake {
  const at = start + typed.search(COLON);
  const text = inQuotes(typed);
  const edits = [{ start, end: start + typed.length, text }];
  return { code: "colon-in-text", start: at, end: at + 1, fields: { text }, edits, safe: true };
}

function unclosedMistake(start: number, typed: string, closer: string): Mistake {
  const text = isReadable(typed + closer) ? typed + closer : inQuotes(typed);
  const fields = { sign: quoted(typed.charAt(0)), closer: quoted(closer), text: inQuotes(typed) };
  const edits = [{ start, end: start + typed.length, text }];
  return { code: "unclosed", start, end: start + 1, fields, edits, safe: false };
}

function quoteMistake(start: number, typed: string, mark: string): Mistake {
  const inner = typed.slice(1, -1);
  const at = inner.search(mark === "'" ? /'/ : /["\\]/);
  // In `"Run," she said. "Now."` the first inner mark closes a quotation, so the outer marks are part of the text.
  const closesQuotation =
    inner[at] === mark && /\S/.test(inner[at - 1] ?? "") && !/[\p{L}\p{N}]/u.test(inner[at + 1] ?? "");
  const isApostrophe = mark === "'" && inner[at - 1] === "s";
  if (!typed.endsWith(mark) || at < 0 || (closesQuotation && !isApostrophe)) return signMistake(start, typed);
  const text = inQuotes(inner);
  const fields = { sign: quoted(inner.charAt(at)), text };
  const edits = [{ start, end: start + typed.length, text }];
  return { code: "quote-in-text", start: start + at + 1, end: start + at + 2, fields, edits, safe: true };
}

/** The values of `{ key: value, … }` that are at fault. Where that does not fix it, it is read as empty. */
function bracesMistakes(start: number, typed: string): Mistake[] {
  const pairs = typed.matchAll(/(?<=[{,]\s{0,9}[^,:{}[\]]{1,40}:\s)\s*(\S.*?)(?=\s*,\s*[^,:]{1,40}:\s|\s*\}$)/dg);
  let [fixed, from] = ["", 0];
  const mistakes = Array.from(pairs).flatMap(({ 1: value = "", indices }) => {
    const at = indices?.[1]?.[0] ?? 0;
    const found = /^[[{]/.test(value) || isReadable(value) ? [] : lineMistakes(start + at, value);
    fixed += typed.slice(from, at) + (found[0]?.edits[0]?.text ?? value);
    from = at + value.length;
    return found;
  });
  if (mistakes.length > 0 && isReadable(fixed + typed.slice(from))) return mistakes;
  const edits = [{ start, end: start + typed.length, text: "{}" }];
  return [{ code: "bad-yaml", start, end: start + typed.length, edits, safe: false }];
}

/** What is wrong with an unreadable value of one line. */
export function lineMistakes(start: number, value: string): Mistake[] {
  const comment = value.search(/\s#(\s|$)/);
  const typed = (comment < 0 ? value : value.slice(0, comment)).trimEnd();
  const sign = typed.charAt(0);
  const closer = CLOSERS[sign];
  if (closer && !typed.includes(closer, 1)) return [unclosedMistake(start, typed, closer)];
  if (sign === closer) return [quoteMistake(start, typed, sign)];
  if (/^\{[^}]*:\s.*\}$/.test(typed)) return bracesMistakes(start, typed);
  return [/^[,[\]{}&*!|>%@`]|^[-?:](\s|$)/.test(typed) ? signMistake(start, typed) : colonMistake(start, typed)];
}

/** An unreadable value of several lines becomes a "|" text, or a ">" one when its lines only wrap. */
export function blockMistake(start: number, first: string, rest: readonly Line[], column: number): Mistake {
  const opens = /:\s*$/.test(first);
  const style = opens || rest.some(({ text }) => /:\s*$/.test(text)) ? "|" : ">-";
  const least = rest.reduce((min, { indent }) => Math.min(min, indent), Infinity);
  const margin = (indent: number): string => " ".repeat(column + 2 + indent);
  const edits = [
    { start, end: start, text: `${style}\n${margin(0)}` },
    ...rest.map(({ start: from, indent }) => ({
      start: from,
      end: from + indent,
      text: margin(indent - least + (opens ? 2 : 0)),
    })),
  ];
  return { code: "several-lines", start, end: start + first.length, edits, safe: !/^["'[{]/.test(first) };
}
