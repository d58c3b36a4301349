// Holds data to a schema: reads each text as its key asks, lets ajv judge the result, and drops what it faults.
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { LANGUAGES } from "../../grammar/languages.ts";
import { nearWords } from "../../grammar/parser/faults.ts";
import type { InEach } from "../../grammar/vocabulary.ts";
import { quotedList, type Reporter } from "../diagnostics/diagnostic.ts";
import { type Data, type Entry, entriesOf, folded, itemsOf, type Scalar, splitScalar } from "./data.ts";
import { knownSpelling, OWN_KEYWORDS, type Schema } from "./schema.ts";

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["oui", true],
  ["vrai", true],
  ["false", false],
  ["no", false],
  ["non", false],
  ["faux", false],
]);

const SHAPES: Readonly<Record<string, InEach<string>>> = {
  string: { en: "a text", fr: "un texte" },
  integer: { en: "a whole number", fr: "un nombre entier" },
  boolean: { en: "yes or no", fr: "oui ou non" },
  array: { en: "a list", fr: "une liste" },
  object: { en: "a set of “key: value” lines", fr: "un ensemble de lignes « clé: valeur »" },
};

function integerOf(text: string): number | undefined {
  const digits = text.replace(/^[−–]/, "-");
  if (/^[+-]?\d{1,9}$/.test(digits)) return Number(digits);
  return Object.values(LANGUAGES)
    .map(({ numberWords }) => numberWords.get(text.toLowerCase()))
    .find((value) => value !== undefined);
}

export function truthOf(text: string): boolean | undefined {
  return TRUTHS.get(folded(text));
}

function scalarValue({ text }: Scalar, schema: Schema): Scalar["value"] {
  if (schema.type === "integer") return integerOf(text.trim());
  if (schema.type === "boolean") return truthOf(text);
  return schema.enum && knownSpelling(schema, text.trim());
}

const isBlank = (data: Data): boolean => data.type === "scalar" && data.text.trim() === "";

/** Spells out what was written short, and gives each key and value the spelling that the schema knows. */
function expand(data: Data, given: Schema, root: Schema, reporter: Reporter): Data {
  const schema = given.$ref ? (root.$defs?.[given.$ref.replace("#/$defs/", "")] ?? given) : given;
  const { file, start, end, origin } = data;
  if (data.type === "scalar" && schema.items) {
    const items = isBlank(data) ? [] : schema.commas ? splitScalar(data, /,/) : [data];
    return expand({ type: "list", file, start, end, origin, items }, schema, root, reporter);
  }
  if (data.type === "scalar" && schema.type === "object" && (isBlank(data) || schema.shorthand)) {
    const entries = isBlank(data) || !schema.shorthand ? [] : [{ key: data, name: schema.shorthand, value: data }];
    return expand({ type: "mapping", file, start, end, origin, entries }, schema, root, reporter);
  }
  const { items } = schema;
  if (data.type === "scalar") data.value = scalarValue(data, schema);
  else if (data.type === "list" && items) data.items = data.items.map((item) => expand(item, items, root, reporter));
  else if (data.type === "mapping" && schema.type === "object") {
    const seen = new Map<string, Entry>();
    for (const entry of data.entries) {
      entry.name = knownSpelling(schema, entry.name) ?? entry.name;
      const known =
        schema.properties && Object.hasOwn(schema.properties, entry.name) ? schema.properties[entry.name] : undefined;
      const other = seen.get(entry.name);
      if (other) reporter.add("duplicate-key", entry.key, { key: entry.key.text, other: other.key });
      // A key left blank is a key left out.
      else if (!known || !isBlank(entry.value)) seen.set(entry.name, entry);
      entry.value = expand(entry.value, known ?? (schema.additionalProperties || {}), root, reporter);
    }
    data.entries = [...seen.values()];
  }
  return data;
}

function plain(data: Data): unknown {
  if (data.type === "scalar") return data.value ?? data.text;
  if (data.type === "list") return data.items.map(plain);
  return Object.fromEntries(data.entries.map(({ name, value }) => [name, plain(value)]));
}

/** What is near a mistyped key or value, and all that may stand there, in the file's language. */
function suggestions(typed: Scalar, { spellings = [] }: Schema): Record<"near" | "known", InEach<string> | undefined> {
  const near = nearWords(typed.text.trim(), spellings.flat(2)).slice(0, 1);
  return {
    near: quotedList(near),
    known: quotedList(
      spellings.map(([known, others]) => (typed.origin.language === "en" ? known : (others[0] ?? known))),
    ),
  };
}

/** Reports one of ajv's errors, and gives the data that it makes useless. */
function report({ keyword, params, parentSchema }: ErrorObject, data: Data, reporter: Reporter): Data | undefined {
  const schema = parentSchema as Schema;
  const stranger = entriesOf(data).find(({ name }) => name === params.additionalProperty);
  if (keyword === "additionalProperties" && stranger) {
    reporter.add("unknown-key", stranger.key, { key: stranger.key.text, ...suggestions(stranger.key, schema) });
    return stranger.value;
  }
  if (keyword === "required") {
    const others = schema.spellings?.find(([known]) => known === params.missingProperty)?.[1] ?? [];
    const isMistyped = entriesOf(data).some(
      ({ name }) =>
        !Object.hasOwn(schema.properties ?? {}, name) &&
        nearWords(name, [params.missingProperty, ...others]).length > 0,
    );
    const key = data.origin.language === "en" ? params.missingProperty : (others[0] ?? params.missingProperty);
    return isMistyped ? undefined : reporter.add("missing-key", entriesOf(data)[0]?.key ?? data, { key });
  }
  if (keyword === "enum" && data.type === "scalar")
    reporter.add("unknown-value", data, { value: data.text, ...suggestions(data, schema) });
  else if (data.type === "scalar" && (keyword === "minimum" || keyword === "maximum")) {
    const [en, fr] = keyword === "minimum" ? ["at least", "d'au moins"] : ["at most", "d'au plus"];
    reporter.add("out-of-range", data, {
      value: data.text,
      range: { en: `${en} ${params.limit}`, fr: `${fr} ${params.limit}` },
    });
  } else {
    const source = data.file.text.slice(data.start, data.end).trim();
    const found =
      data.type === "scalar" ? quotedList([data.text.trim()]) : SHAPES[data.type === "list" ? "array" : "object"];
    const text = schema.type === "string" && !source.includes("\n") ? JSON.stringify(source) : undefined;
    reporter.add("wrong-shape", data, { wanted: SHAPES[schema.type ?? "string"], found, text });
  }
  return data;
}

function dataAt(root: Data, pointer: string): Data | undefined {
  const steps = pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return steps.reduce<Data | undefined>(
    (data, step) => itemsOf(data)[Number(step)] ?? entriesOf(data).find(({ name }) => name === step)?.value,
    root,
  );
}

function prune(data: Data, faulty: ReadonlySet<Data>): void {
  if (data.type === "list") data.items = data.items.filter((item) => !faulty.has(item));
  if (data.type === "mapping") data.entries = data.entries.filter(({ value }) => !faulty.has(value));
  for (const child of [...itemsOf(data), ...entriesOf(data).map(({ value }) => value)]) prune(child, faulty);
}

const validators = new WeakMap<Schema, ValidateFunction>();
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
  const validator = ajv.compile(schema);
  // ajv would keep every pack's schemas for good.
  ajv.removeSchema(schema);
  validators.set(schema, validator);
  return validator;
}

/** Gives what is left of the data once its faults are reported and taken out. */
export function validate(written: Data, schema: Schema, reporter: Reporter): Data | undefined {
  const data = expand(written, schema, schema, reporter);
  const validator = validatorOf(schema);
  if (validator(plain(data))) return data;
  const faulty = new Set(
    (validator.errors ?? []).flatMap(
      (error) => report(error, dataAt(data, error.instancePath) ?? data, reporter) ?? [],
    ),
  );
  prune(data, faulty);
  return faulty.has(data) ? undefined : data;
}
