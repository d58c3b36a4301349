// Validates data against a schema: normalizes keys and values, runs ajv, then reports and drops what is invalid.

import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { LANGUAGES } from "../../grammar/languages.ts";
import { BoundedMap, cached, memoize } from "../../grammar/memo.ts";
import type { Reporter } from "../diagnostics/diagnostic.ts";
import { foldCompanions, isText } from "./companions.ts";
import { type Data, type Entry, entriesOf, field, itemsOf, type Mapping, type Scalar, splitScalar } from "./data.ts";
import { ANYTHING, knownSpelling, ONE_TEXT, type Schema } from "./schema.ts";
import { isBlank, reportFault, reportUnknownKey } from "./schema-faults.ts";
import { inAnyLanguage, truthOf } from "./value-words.ts";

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
  /** The data is a patch, which may give "effect means" without "effect". */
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

function reportFaults(errors: readonly [Data, ErrorObject][], reporter: Reporter): Set<Data> {
  // A large mapping may have a fault in each entry, so it is indexed.
  const indexOf = memoize((data: Data) => new Map(entriesOf(data).map((entry) => [entry.name, entry])));
  const find = (data: Data | undefined, name: string): Entry | undefined => data && indexOf(data).get(name);
  const faulty = new Set<Data>();
  for (const [root, error] of errors) {
    const steps = error.instancePath
      .split("/")
      .slice(1)
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const data =
      steps.reduce<Data | undefined>((at, step) => itemsOf(at)[Number(step)] ?? find(at, step)?.value, root) ?? root;
    const unknownKey =
      error.keyword === "additionalProperties" ? find(data, error.params.additionalProperty) : undefined;
    if (unknownKey) reportUnknownKey(unknownKey, data, error.parentSchema as Schema, reporter);
    const useless = unknownKey?.value ?? reportFault(error, data, reporter);
    if (useless) faulty.add(useless);
  }
  return faulty;
}

function prune(data: Data, faulty: ReadonlySet<Data>): void {
  if (data.type === "list") data.items = data.items.filter((item) => !faulty.has(item));
  if (data.type === "mapping") data.entries = data.entries.filter(({ value }) => !faulty.has(value));
  for (const child of [...itemsOf(data), ...entriesOf(data).map(({ value }) => value)]) prune(child, faulty);
}

/** By the text of their schemas, since kinds of cards have many parts in common, and an editor loads a pack again and again. */
const validators = new BoundedMap<ValidateFunction>(500);
let ajv: Ajv | undefined;

const validatorOf = memoize(
  (schema: Schema): ValidateFunction =>
    cached(validators, JSON.stringify(schema), () => {
      ajv ??= new Ajv({
        allErrors: true,
        verbose: true,
        messages: false,
        strict: false,
        ownProperties: true,
        meta: false,
        validateSchema: false,
        code: { optimize: false },
      });
      const validator = ajv.compile(schema);
      // ajv would keep every pack's schemas for good.
      ajv.removeSchema(schema);
      return validator;
    }),
);

/** A record's schema in parts: one for its keys, and one for each value. Compiling is slow, and most keys are never used. */
const partsOf = memoize(({ type, properties = {}, additionalProperties, required, $defs }: Schema) => ({
  keys: {
    type,
    additionalProperties,
    required,
    properties: Object.fromEntries(Object.keys(properties).map((key) => [key, ANYTHING])),
  },
  values: new Map(
    Object.entries(properties).map(([key, schema]) => [
      key,
      $defs && JSON.stringify(schema).includes("$ref") ? { ...schema, $defs } : schema,
    ]),
  ),
}));

/** Each error comes with the data that its path starts from. */
function errorsIn(data: Data, schema: Schema): [Data, ErrorObject][] {
  const errors = (root: Data, part: Schema, value: unknown): [Data, ErrorObject][] => {
    const validator = validatorOf(part);
    return validator(value) ? [] : (validator.errors ?? []).map((error) => [root, error]);
  };
  if (data.type !== "mapping" || !schema.properties) return errors(data, schema, plain(data));
  const { keys, values } = partsOf(schema);
  const record = plain(data) as Record<string, unknown>;
  const found = errors(data, keys, record);
  for (const [, error] of found) if (error.instancePath === "") error.parentSchema = schema;
  for (const { name, value } of data.entries) {
    const part = values.get(name);
    if (part) for (const error of errors(value, part, record[name])) found.push(error);
  }
  return found;
}

/** Gives what is left of the data once its faults are reported and taken out. */
export function validate(written: Data, schema: Schema, reporter: Reporter, isPatch = false): Data | undefined {
  const data = expand(written, schema, { root: schema, isPatch, reporter });
  const errors = errorsIn(data, schema);
  if (errors.length === 0) return data;
  const faulty = reportFaults(errors, reporter);
  for (const { key, value } of entriesOf(field(data, "phrases")))
    if (faulty.has(value)) reporter.lost.addPhrase(key.text);
  prune(data, faulty);
  return faulty.has(data) ? undefined : data;
}
