// Turns ajv's errors into diagnostics that a designer understands, with a fix where there is one.

import type { ErrorObject } from "ajv";
import { nearWords } from "../../grammar/parser/faults.ts";
import type { InEach } from "../../grammar/vocabulary.ts";
import { type Fix, quoted, quotedList, type Reporter } from "../diagnostics/diagnostic.ts";
import { companionsNamed } from "./companions.ts";
import { type Data, type Entry, entriesOf, folded, type Scalar } from "./data.ts";
import { inQuotes } from "./formats/yaml-text.ts";
import { knownSpelling, type Schema, spelt } from "./schema.ts";
import { inAnyLanguage } from "./value-words.ts";

const SHAPES: Readonly<Record<string, InEach<string>>> = {
  string: { en: "a text", fr: "un texte" },
  integer: { en: "a whole number", fr: "un nombre entier" },
  boolean: { en: "yes or no", fr: "oui ou non" },
  array: { en: "a list", fr: "une liste" },
  object: { en: "a set of “key: value” lines", fr: "un ensemble de lignes « clé: valeur »" },
};

const LONG_NUMBER = { en: "a whole number of at most 9 digits", fr: "un nombre entier d'au plus 9 chiffres" };

/** What people put in a cell to say that its column does not concern the row. */
const NOT_APPLICABLE = new Set([..."/0", ...inAnyLanguage((each) => [...each.notApplicable, ...each.false])]);

/** A file with this many keys is not a pack's, and looking for near spellings would be slow. */
const MOST_KEYS = 200;

export const isBlank = (data: Data): boolean => data.type === "scalar" && data.text.trim() === "";

/** What is near a mistyped key or value, and all that may stand there, in the file's language. */
function suggestions(typed: Scalar, schema: Schema): Record<"near" | "known", InEach<string> | undefined> {
  const { spellings = [] } = schema;
  return {
    near: quotedList(nearWords(typed.text.trim(), spellings.flat(2)).slice(0, 1)),
    known: quotedList(spellings.map(([known]) => spelt(schema, known, typed.origin.language) ?? known)),
  };
}

/** Two letters swapped, one left out or one doubled. A changed letter may be another word. */
function isTypoOf(typed: string, meant: string): boolean {
  const without = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);
  return [...meant].some(
    (letter, at) =>
      typed === without(meant, at) ||
      typed === meant.slice(0, at) + letter + meant.slice(at) ||
      typed === meant.slice(0, at) + meant.charAt(at + 1) + letter + meant.slice(at + 2),
  );
}

function keyFix({ key }: Entry, holder: Data, schema: Schema): Fix | undefined {
  const meant = (schema.spellings ?? []).flat(2).filter((each) => isTypoOf(folded(key.text), folded(each)));
  const [text] = meant;
  const keys = new Set(meant.map((each) => knownSpelling(schema, each)));
  const isSafe = text && text.length > 3 && keys.size === 1 && !entriesOf(holder).some(({ name }) => keys.has(name));
  return isSafe ? { file: key.file, start: key.start, end: key.end, text } : undefined;
}

/** Reports a key that the schema does not have. */
export function reportUnknownKey(unknownKey: Entry, holder: Data, schema: Schema, reporter: Reporter): void {
  const { key, name, value } = unknownKey;
  const { kind, spellings = [] } = schema;
  const meant = [folded(name), ...companionsNamed(name).map(({ of }) => of)].filter(
    (each) => !knownSpelling(schema, each),
  );
  if (kind?.anyKeys.some((other) => meant.includes(folded(other)))) {
    if (key.file.sheet && value.type === "scalar" && NOT_APPLICABLE.has(value.text.toLowerCase())) return;
    reporter.add("other-kind-key", key.file.sheet ? value : key, { key: key.text, kind: kind.name });
  } else if (key.file.sheet) {
    const near = nearWords(name, [...spellings.flat(2), ...(kind?.anyKeys ?? [])]).slice(0, 1);
    reporter.add("unknown-column", key, {
      key: key.text,
      near: quotedList(near),
      known: suggestions(key, schema).known,
    });
  } else if (entriesOf(holder).length > MOST_KEYS) reporter.add("unknown-key", key, { key: key.text });
  else
    reporter.add(
      "unknown-key",
      key,
      { key: key.text, ...suggestions(key, schema) },
      keyFix(unknownKey, holder, schema),
    );
}

function reportMissing(wanted: string, holder: Data, schema: Schema, reporter: Reporter): void {
  const spellings = schema.spellings?.find(([known]) => known === wanted)?.flat() ?? [wanted];
  const key = spelt(schema, wanted, holder.origin.language);
  const blank = holder.type === "mapping" ? holder.blanks?.find(({ name }) => name === wanted) : undefined;
  if (blank) return reporter.add("blank-value", holder.file.sheet ? blank.value : blank.key, { key: blank.key.text });
  if (holder.file.sheet) return reporter.add("missing-column", entriesOf(holder)[0]?.key ?? holder, { key });
  const mistyped = entriesOf(holder).find(
    ({ name }) => !Object.hasOwn(schema.properties ?? {}, name) && nearWords(name, spellings).length > 0,
  );
  if (mistyped) reportUnknownKey(mistyped, holder, schema, reporter);
  else reporter.add("missing-key", entriesOf(holder)[0]?.key ?? holder, { key });
}

/** Lines that YAML read as keys or as a list, where one text was wanted. Tells whether it has reported them. */
function reportMisreadText(data: Data, reporter: Reporter): boolean {
  const { file, start } = data;
  const typed = file.text.slice(start, data.end).trimEnd();
  const [entry] = entriesOf(data);
  const lead = file.text.slice(Math.max(0, start - 200), start);
  if (file.sheet || /^[[{]/.test(typed) || typed.includes("#")) return false;
  if (entry && !typed.includes("\n")) {
    const colon = file.text.indexOf(":", entry.key.end);
    const fix = { file, start, end: start + typed.length, text: inQuotes(typed) };
    return reporter.add("colon-in-text", { file, start: colon, end: colon + 1 }, { text: fix.text }, fix) ?? true;
  }
  const [, margin = "", gap, own = ""] =
    /^( *(?:- +)*)[^\n]*:( *\n( *))$/m.exec(lead.split("\n").slice(-2).join("\n")) ?? [];
  const at = start - (gap?.length ?? 0);
  const fix = gap && own.length > margin.length ? { file, start: at, end: at, text: " |" } : undefined;
  return reporter.add("several-lines", { file, start, end: start + typed.length }, {}, fix) ?? true;
}

function reportShape(data: Data, schema: Schema, reporter: Reporter): void {
  if (schema.type === "string" && data.type !== "scalar" && reportMisreadText(data, reporter)) return;
  const typed = data.file.text.slice(data.start, data.end).trim();
  const found = data.type === "scalar" ? quoted(data.text.trim()) : SHAPES[data.type === "list" ? "array" : "object"];
  const text = schema.type === "string" && !typed.includes("\n") ? inQuotes(typed) : undefined;
  const bare = schema.type === "integer" ? /^[[{]\s*(\d+)\s*[\]}]$/.exec(typed)?.[1] : undefined;
  const wanted =
    schema.type === "integer" && /^[+-]?\d{10,}$/.test(typed) ? LONG_NUMBER : SHAPES[schema.type ?? "string"];
  reporter.add("wrong-shape", data, { wanted, found, text, bare });
}

/** Reports one of ajv's errors, and gives the data to drop. */
export function reportFault(error: ErrorObject, data: Data, reporter: Reporter): Data | undefined {
  const { keyword, params } = error;
  const schema = error.parentSchema as Schema;
  if (keyword === "required") return void reportMissing(params.missingProperty, data, schema, reporter);
  if (keyword === "enum") {
    if (data.type === "scalar") reporter.add("unknown-value", data, { value: data.text, ...suggestions(data, schema) });
  } else if (data.type === "scalar" && (keyword === "minimum" || keyword === "maximum")) {
    const { limit } = params;
    const range =
      keyword === "minimum"
        ? { en: `at least ${limit}`, fr: `d'au moins ${limit}` }
        : { en: `at most ${limit}`, fr: `d'au plus ${limit}` };
    reporter.add("out-of-range", data, { value: data.text, range });
  } else reportShape(data, schema, reporter);
  return data;
}
