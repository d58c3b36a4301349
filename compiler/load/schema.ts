// JSON Schema, with a few keywords of our own for the other ways in which a designer may write the same thing.

import { memoize } from "../../grammar/memo.ts";
import type { InEach, LanguageCode } from "../../grammar/vocabulary.ts";
import { folded } from "./data.ts";
import { type Key, keyNamed, keySpellings } from "./keys.ts";

export interface Schema {
  readonly type?: "string" | "integer" | "boolean" | "array" | "object";
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  /** Other ways to write each of its keys or values. */
  readonly spellings?: readonly (readonly [known: string, others: readonly string[]])[];
  /** The spelling that each language writes, where that is not the known one. */
  readonly written?: readonly (readonly [known: string, spelling: InEach<string>])[];
  /** The key that a lone text stands for. */
  readonly shorthand?: string;
  /** A lone text is a list whose items commas separate. */
  readonly commas?: boolean;
  /** A text in the card language, which may have [companions](companions.ts). */
  readonly prose?: true;
  /** The keys whose free words `text` may give. */
  readonly main?: readonly string[];
  /** For the keys of one kind of card: its name, and every spelling of the keys that any kind has. */
  readonly kind?: { readonly name: InEach<string>; readonly anyKeys: readonly string[] };
}

export const TEXT: Schema = { type: "string" };
export const FLAG: Schema = { type: "boolean" };
export const TEXTS: Schema = { type: "array", items: TEXT };
export const PROSE: Schema = { type: "string", prose: true };
export const PROSES: Schema = { type: "array", items: PROSE };
export const NAMES: Schema = { ...TEXTS, commas: true };
export const ANYTHING: Schema = {};

export function listOf(items: Schema): Schema {
  return { type: "array", items };
}

export function mapOf(values: Schema): Schema {
  return { type: "object", additionalProperties: values };
}

function spellingsOf(keys: readonly Key[]): Pick<Schema, "spellings" | "written"> {
  return {
    spellings: keys.map((key) => [keyNamed(key).en, keySpellings(key).slice(1)]),
    written: keys.map((key) => [keyNamed(key).en, keyNamed(key)]),
  };
}

export function record<Keys extends string>(
  fields: { readonly [Each in Keys]: Each extends Key ? Schema : never },
  more: Schema = {},
): Schema {
  const keys = Object.keys(fields) as (Keys & Key)[];
  const properties = Object.fromEntries(keys.map((key) => [keyNamed(key).en, fields[key]]));
  return { type: "object", properties, additionalProperties: false, ...spellingsOf(keys), ...more };
}

/** A text that has no key of its own, such as a rule in a list, written with its companions. */
export const ONE_TEXT = record(
  { text: PROSE },
  { shorthand: "text", main: ["text"], spellings: [["text", [...keySpellings("text"), ...keySpellings("rule")]]] },
);

export function oneOf(...values: Key[]): Schema {
  return { type: "string", enum: values, ...spellingsOf(values) };
}

/** A keyboard has no dash, so "2-3 players" is "2–3 players". */
const loose = (name: string): string => folded(name).replace(/[–—−]/g, "-");

const lookupOf = memoize(({ spellings = [] }: Schema): ReadonlyMap<string, string> => {
  const pairs = spellings.toReversed().flatMap(([known, others]) => others.map((other) => [other, known] as const));
  const all = [...pairs, ...spellings.toReversed().map(([known]) => [known, known] as const)];
  return new Map([...all.map(([other, known]) => [loose(other), known] as const), ...all]);
});

/** The spelling that the compiler knows for a key or a value. An exact one wins over a loose one. */
export function knownSpelling(schema: Schema, typed: string): string | undefined {
  return lookupOf(schema).get(typed) ?? lookupOf(schema).get(loose(typed));
}

/** How a language spells a known key or value. */
export function spelt({ written }: Schema, known: string | undefined, language: LanguageCode): string | undefined {
  return written?.find(([each]) => each === known)?.[1][language] ?? known;
}

const COMPANION_KEYS = String.raw` (${[...keySpellings("means"), ...keySpellings("mean")].join("|")}|\(\w\w\))$`;
const MAIN_KEYS = `^(${[...keySpellings("text"), ...keySpellings("means")].join("|")})$`;

/** The same schema in standard keywords alone, allowing all that the compiler does, for editors. */
export function standardSchema(schema: Schema): object {
  const {
    spellings = [],
    shorthand,
    commas,
    prose,
    main,
    kind: _kind,
    written: _written,
    properties,
    additionalProperties,
    items,
    $defs,
    required,
    ...rest
  } = schema;
  const namesOf = (key: string): string[] => [key, ...(spellings.find(([known]) => known === key)?.[1] ?? [])];
  const each = (schemas: Readonly<Record<string, Schema>>): object =>
    Object.fromEntries(
      Object.entries(schemas).flatMap(([key, value]) => namesOf(key).map((name) => [name, standardSchema(value)])),
    );
  const standard = {
    ...rest,
    ...(rest.type === "string" && !rest.enum && { type: ["string", "number", "boolean"] }),
    ...(prose && { type: ["string", "number", "boolean", "object"] }),
    ...(Object.values(properties ?? {}).some((each) => each.prose ?? each.items?.prose) && {
      patternProperties: { [COMPANION_KEYS]: {}, ...(main && { [MAIN_KEYS]: {} }) },
    }),
    ...(rest.enum && { enum: [...new Set(rest.enum.flatMap(namesOf))] }),
    ...(properties && { properties: each(properties) }),
    ...(additionalProperties !== undefined && {
      additionalProperties: additionalProperties && standardSchema(additionalProperties),
    }),
    ...(items && { items: standardSchema(items) }),
    ...($defs && { $defs: each($defs) }),
    ...(required?.length && {
      allOf: required.map((key) => ({ anyOf: namesOf(key).map((name) => ({ required: [name] })) })),
    }),
  };
  const short = shorthand !== undefined || commas ? TEXT : items?.type === "object" ? undefined : items;
  return short ? { anyOf: [standard, standardSchema(short)] } : standard;
}
