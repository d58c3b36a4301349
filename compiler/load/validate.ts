// Holds data to a schema: reads each text as its key asks, lets ajv judge the result, and drops what it faults.

import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { LANGUAGES } from "../../grammar/languages.ts";
import type { Reporter } from "../diagnostics/diagnostic.ts";
import { foldCompanions, isText } from "./companions.ts";
import { type Data, type Entry, entriesOf, field, itemsOf, type Mapping, type Scalar, splitScalar } from "./data.ts";
import { inAnyLanguage, truthOf } from "./notation.ts";
import { knownSpelling, ONE_TEXT, OWN_KEYWORDS, type Schema } from "./schema.ts";
import { isBlank, reportFault, reportUnknownWord } from "./schema-faults.ts";

/** "2", "+2", "2.0", "2E+00", "1 000" or "two". "1,000" and "1.000" mean different things in different countries. */
export function integerOf(text: string): number | undefined {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const digits = text.replace(/^[−–]/, "-").replace(/(?<=\d)\s(?=\d{3}\b)|[.,]00?$/g, "");
  if (/^[+-]?\d{1,9}$/.test(digits)) return Number(digits) || 0;
  if (/^\d(\.\d+)?E\+\d\d$/.test(digits) && Number(digits) < 1e9 && Number.isInteger(Number(digits)))
    return Number(digits);
  return Object.values(LANGUAGES)
    .map(({ numberWords }) => numberWords.get(text.toLowerCase()))
    .find((value) => value !== undefined);
}

/** In a spreadsheet, people also tick a box with these. */
const TICKS = new Map([
  ...["1", "x", "✓", "✔", ...inAnyLanguage(({ tick }) => tick)].map((sign) => [sign, true] as const),
  ["0", false],
  ["n", false],
]);

function scalarValue({ text, file, lost }: Scalar, schema: Schema): Scalar["value"] {
  if (lost) return undefined;
  if (schema.type === "integer") return integerOf(text.trim());
  if (schema.type === "boolean") return truthOf(text) ?? (file.sheet && TICKS.get(text.toLowerCase()));
  return schema.enum && knownSpelling(schema, text.trim());
}

interface Validation {
  readonly root: Schema;
  /** The data changes some of a definition's fields, and need not give a text beside its companions. */
  readonly isPatch: boolean;
  readonly reporter: Reporter;
}

function expandEntries(data: Mapping, schema: Schema, validation: Validation): void {
  const { isPatch, reporter } = validation;
  if (schema.properties) foldCompanions(data, schema, isPatch, reporter);
  const seen = new Map<string, Entry>();
  for (const entry of data.entries) {
    entry.name = knownSpelling(schema, entry.name) ?? entry.name;
    const known =
      schema.properties && Object.hasOwn(schema.properties, entry.name) ? schema.properties[entry.name] : undefined;
    const other = seen.get(entry.name);
    // A key left blank is a key left out. So is an empty cell, whatever its column.
    if (isBlank(entry.value) && (known || data.file.sheet)) {
      data.blanks ??= [];
      data.blanks.push(entry);
      continue;
    }
    if (other) reporter.add("duplicate-key", entry.key, { key: entry.key.text, other: other.key });
    else seen.set(entry.name, entry);
    const { value } = entry;
    if (known && value.type === "scalar" && value.lost) {
      reporter.add(value.lost === "date" ? "cell-date" : "cell-error", value, { value: value.text });
      reporter.doubt(value);
    }
    entry.value = expand(value, known ?? (schema.additionalProperties || {}), validation);
  }
  data.entries = [...seen.values()];
}

/** `{ text: …, means: … }` is one text. With a single key, it is more likely a sentence that holds a colon. */
function textIn(data: Mapping, { reporter }: Validation): Data {
  if (data.entries.length < 2 || !data.entries.some(({ name }) => knownSpelling(ONE_TEXT, name) ?? isText(name)))
    return data;
  return field(validate(data, ONE_TEXT, reporter), "text") ?? { ...data, type: "scalar", text: "" };
}

/** Spells out what was written short, and gives each key and value the spelling that the schema knows. */
function expand(data: Data, given: Schema, validation: Validation): Data {
  const schema = given.$ref ? (validation.root.$defs?.[given.$ref.replace("#/$defs/", "")] ?? given) : given;
  const { file, start, end, origin } = data;
  if (data.type === "mapping" && (schema.prose ?? schema.items?.prose)) {
    const text = textIn(data, validation);
    if (text !== data) return expand(text, schema, validation);
  }
  if (data.type === "scalar" && schema.items) {
    const items = isBlank(data) ? [] : schema.commas ? splitScalar(data, file.sheet ? /[,;\n]/ : /,/) : [data];
    return expand({ type: "list", file, start, end, origin, items }, schema, validation);
  }
  if (data.type === "scalar" && schema.type === "object" && (isBlank(data) || schema.shorthand)) {
    const entries = isBlank(data) || !schema.shorthand ? [] : [{ key: data, name: schema.shorthand, value: data }];
    return expand({ type: "mapping", file, start, end, origin, entries }, schema, validation);
  }
  const { items } = schema;
  if (data.type === "scalar") data.value = scalarValue(data, schema);
  else if (data.type === "list" && items) data.items = data.items.map((item) => expand(item, items, validation));
  else if (data.type === "mapping" && schema.type === "object") expandEntries(data, schema, validation);
  return data;
}

function plain(data: Data): unknown {
  if (data.type === "scalar") return data.value ?? data.text;
  if (data.type === "list") return data.items.map(plain);
  return Object.fromEntries(data.entries.map(({ name, value }) => [name, plain(value)]));
}

/** Finds entries by name, without going through a large mapping once for each of its faults. */
function entryFinder(): (data: Data | undefined, name: string) => Entry | undefined {
  const indexes = new Map<Data | undefined, Map<string, Entry>>();
  return (data, name) => {
    const index = indexes.get(data) ?? new Map(entriesOf(data).map((entry) => [entry.name, entry]));
    indexes.set(data, index);
    return index.get(name);
  };
}

function reportFaults(root: Data, errors: readonly ErrorObject[], reporter: Reporter): Set<Data> {
  const find = entryFinder();
  const faulty = new Set<Data>();
  for (const error of errors) {
    const steps = error.instancePath
      .split("/")
      .slice(1)
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const data =
      steps.reduce<Data | undefined>((at, step) => itemsOf(at)[Number(step)] ?? find(at, step)?.value, root) ?? root;
    const stranger = error.keyword === "additionalProperties" ? find(data, error.params.additionalProperty) : undefined;
    if (stranger) reportUnknownWord(stranger, data, error.parentSchema as Schema, reporter);
    const useless = stranger?.value ?? reportFault(error, data, reporter);
    if (useless) faulty.add(useless);
  }
  return faulty;
}

function prune(data: Data, faulty: ReadonlySet<Data>): void {
  if (data.type === "list") data.items = data.items.filter((item) => !faulty.has(item));
  if (data.type === "mapping") data.entries = data.entries.filter(({ value }) => !faulty.has(value));
  for (const child of [...itemsOf(data), ...entriesOf(data).map(({ value }) => value)]) prune(child, faulty);
}

const validators = new WeakMap<Schema, ValidateFunction>();
/** A pack that is compiled again, in an editor, has new schemas that say the same. */
const recent = new Map<string, ValidateFunction>();
const MOST_RECENT = 200;
let ajv: Ajv | undefined;

function validatorOf(schema: Schema): ValidateFunction {
  ajv ??= new Ajv({
    allErrors: true,
    verbose: true,
    ownProperties: true,
    keywords: OWN_KEYWORDS,
    meta: false,
    validateSchema: false,
    code: { optimize: false },
  });
  const known = validators.get(schema);
  if (known) return known;
  const text = JSON.stringify(schema);
  const validator = recent.get(text) ?? ajv.compile(schema);
  if (recent.size >= MOST_RECENT) recent.clear();
  recent.set(text, validator);
  // ajv would keep every pack's schemas for good.
  ajv.removeSchema(schema);
  validators.set(schema, validator);
  return validator;
}

/** Gives what is left of the data once its faults are reported and taken out. */
export function validate(written: Data, schema: Schema, reporter: Reporter, isPatch = false): Data | undefined {
  const data = expand(written, schema, { root: schema, isPatch, reporter });
  const validator = validatorOf(schema);
  if (validator(plain(data))) return data;
  const faulty = reportFaults(data, validator.errors ?? [], reporter);
  for (const { key, value } of entriesOf(field(data, "phrases")))
    if (faulty.has(value)) reporter.lost.addPhrase(key.text);
  prune(data, faulty);
  return faulty.has(data) ? undefined : data;
}
