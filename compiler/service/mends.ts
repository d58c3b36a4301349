// What a mistake might be mended with. Unlike a diagnostic's own fix, a guess is never applied without being chosen.
import { capitalised } from "../../grammar/printer/text.ts";
import type { Diagnostic, Field, Fix } from "../diagnostics/diagnostic.ts";
import { FILE_ENTRIES } from "../diagnostics/files.ts";

function quotedIn(field: Field): string[] {
  const text = typeof field === "object" && "en" in field ? field.en : "";
  return Array.from(text.matchAll(/“(.+?)”(?=,| or | and |$)/g), ([, word = ""]) => word);
}

function guessesFor({ code, fields }: Diagnostic, typed: string): string[] {
  if (code === "this-or-that") return [`${typed}-ci`, `${typed}-là`];
  if (code === "not-mentioned" && typeof fields.suggestion === "string") return [fields.suggestion];
  return quotedIn(fields.near);
}

/** The whole sentence, as its message repairs it. */
function repairOf({ place: { file, start, end }, fields: { sentence, repaired } }: Diagnostic): Fix[] {
  if (typeof sentence !== "string" || typeof repaired !== "string") return [];
  const from = file.text.lastIndexOf(sentence, start);
  const text = repaired.replace(/\.$/, "");
  // A new sign could end the text where it stands: in a cell, between braces or between quotation marks.
  const addsSign = [...',:;"'].some((sign) => text.includes(sign) && !sentence.includes(sign));
  return from < 0 || from + sentence.length < end || addsSign
    ? []
    : [{ file, start: from, end: from + sentence.length, text }];
}

/** Its safe fix first, if it has one. */
export function mendsOf(diagnostic: Diagnostic): Fix[] {
  const { place, fix } = diagnostic;
  const typed = place.file.text.slice(place.start, place.end);
  const guesses = guessesFor(diagnostic, typed)
    .map((text) => ({ ...place, text: /^\p{Lu}/u.test(typed) ? capitalised(text) : text }))
    .filter(({ text }) => text !== typed && !fix?.text.toLowerCase().includes(text.toLowerCase()));
  return [...(fix ? [fix] : []), ...guesses, ...repairOf(diagnostic)];
}

/** A mend as its file must spell it: between single quotation marks, YAML doubles an apostrophe. */
export function escapedIn({ file, start, text }: Fix, { code }: Diagnostic): string {
  const line = file.text.slice(file.text.lastIndexOf("\n", start) + 1, start);
  const isQuoted = !file.sheet && !(code in FILE_ENTRIES) && /(^\s*-|[:[,])\s*'(?:[^']|'')*$/.test(line);
  return isQuoted ? text.replaceAll("'", "''") : text;
}
