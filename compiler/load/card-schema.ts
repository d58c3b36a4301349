// Builds the schema of a card from the properties of its kind.

import { LANGUAGES } from "../../grammar/languages.ts";
import { inEach, LANGUAGE_CODES, type LanguageCode } from "../../grammar/vocabulary.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { folded, scalar } from "./data.ts";
import {
  type Definitions,
  lineageOf,
  type Named,
  type PropertyDefinition,
  propertiesOf,
  type TermDefinition,
} from "./definitions.ts";
import { requiredOf, sidesOf } from "./faces.ts";
import { keySpellings } from "./keys.ts";
import { spellingsOf } from "./loading.ts";
import { PACK_SCHEMA } from "./pack-schema.ts";
import { FLAG, listOf, NAMES, PROSE, PROSES, record, type Schema, spelt, standardSchema, TEXT } from "./schema.ts";

export const CARD_KEYS = record({
  name: TEXT,
  id: TEXT,
  kind: TEXT,
  copies: { type: "integer", minimum: 0, maximum: LIMITS.copies },
  rules: PROSES,
  offers: PROSES,
  note: TEXT,
  art: TEXT,
  invented: NAMES,
  draft: FLAG,
});

const FACE_KEYS = record({ rules: PROSES, invented: NAMES });

/** How each language writes some of the pack's own words as keys or values. */
function writtenOf({ glossary }: Definitions, words: readonly Named[]): NonNullable<Schema["written"]> {
  return words.map(({ id, written }) => [
    id,
    inEach((code) =>
      code === (written?.origin.language ?? "en")
        ? id
        : (glossary.spellingsIn(id, code)[0] ?? coreNounIn(id, code) ?? id),
    ),
  ]);
}

function coreNounIn(id: string, code: LanguageCode): string | undefined {
  const noun = Object.entries(LANGUAGES[code].coreNouns).find(([key]) => key === id)?.[1];
  return noun && LANGUAGES[code].noun(noun).singular;
}

function valueSchema(definitions: Definitions, kind: string, { id, type }: PropertyDefinition): Schema {
  if (type.sort === "flag") return FLAG;
  if ("values" in type) {
    const one: Schema = {
      type: "string",
      enum: type.values,
      spellings: type.values.map((value) => [value, spellingsOf(definitions, value)]),
      written: writtenOf(
        definitions,
        type.values.flatMap((value) => definitions.values.get(value) ?? []),
      ),
    };
    return type.sort === "one of" ? one : { ...listOf(one), commas: true };
  }
  if (type.sort !== "number") return type.sort === "text" || type.sort === "thing" ? TEXT : PROSE;
  const { min, max } =
    lineageOf(definitions, kind)
      .flatMap((each) => definitions.kinds.get(each)?.bounds.get(id) ?? [])
      .at(-1) ?? {};
  return { type: "integer", ...(min !== undefined && { minimum: min }), ...(max !== undefined && { maximum: max }) };
}

/** The values that things of a kind may be given. */
export function valuesSchema(definitions: Definitions, kind: string): Schema {
  const properties = propertiesOf(definitions, kind);
  return {
    type: "object",
    properties: Object.fromEntries(
      properties.map((property) => [property.id, valueSchema(definitions, kind, property)]),
    ),
    additionalProperties: false,
    spellings: properties.map(({ id }) => [id, spellingsOf(definitions, id)]),
    written: writtenOf(definitions, properties),
  };
}

/** `type` is another name for `kind`, unless a property has taken it. */
export function kindKeys(definitions: Definitions): string[] {
  const isTaken = [...definitions.properties.keys()].some((id) =>
    [id, ...spellingsOf(definitions, id).slice(0, 1)].includes("type"),
  );
  return [...keySpellings("kind").slice(1), ...(isTaken ? [] : ["type"])];
}

/** The adjective of a wording such as "<demon> infernal(e)" or "vieux/vieille <unit>", in its first form. */
export function bareAdjective(wording: string): string {
  return wording.replace(/<[^>]*>|\(\p{L}+\)|\/\S+/gu, "").trim();
}

/** The term whose one word is an adjective. */
export function termNamed({ terms }: Definitions, adjective: string): TermDefinition | undefined {
  return [...terms.values()].find(
    ({ slots, meaning, wording }) =>
      slots.length === 1 && meaning.sort === "condition" && bareAdjective(wording.template) === adjective,
  );
}

function faceSpellings(definitions: Definitions, id: string): string[] {
  const entries = definitions.glossary.entries.filter(({ name }) => name.includes("<") && bareAdjective(name) === id);
  return [
    ...spellingsOf(definitions, id),
    ...entries.map(({ value }) => bareAdjective(scalar(value, "word")?.text ?? id)),
  ];
}

function keysOfAnyCard(definitions: Definitions): string[] {
  const faces = [...definitions.kinds.values()].flatMap((kind) => kind.faces.map(({ id }) => id));
  const given = [...definitions.properties.values()].flatMap(({ id, derived, option }) =>
    derived || option ? [] : id,
  );
  return [...given, ...faces].flatMap((id) => [id, ...spellingsOf(definitions, id)]);
}

function nameIn(definitions: Definitions, id: string, language: LanguageCode): string {
  const word = scalar(definitions.glossary.entry(id, language)?.value, "word")?.text.trim();
  return (word === undefined && coreNounIn(id, language)) || LANGUAGES[language].noun(word ?? id).singular;
}

export function cardSchema(definitions: Definitions, kind: string, draft = false): Schema {
  const values = valuesSchema(definitions, kind);
  const lineage = lineageOf(definitions, kind).flatMap((id) => definitions.kinds.get(id) ?? []);
  // Where faces may give a required value, `checkSides` looks for it.
  const required = draft || sidesOf(definitions, kind).length > 0 ? [] : requiredOf(definitions, kind);
  // A property may take a spelling that is only read, such as "flavour".
  const taken = new Set((values.spellings ?? []).flat(2).map(folded));
  const isFree = (known: string, other: string): boolean =>
    !taken.has(folded(other)) || LANGUAGE_CODES.some((code) => spelt(CARD_KEYS, known, code) === other);
  const own = (CARD_KEYS.spellings ?? []).map(
    ([known, others]) =>
      [known, known === "kind" ? kindKeys(definitions) : others.filter((other) => isFree(known, other))] as const,
  );
  const faces = lineage.flatMap((each) => each.faces).map(({ id }) => id);
  const face: Schema = {
    ...values,
    properties: { ...values.properties, ...FACE_KEYS.properties },
    spellings: [...(FACE_KEYS.spellings ?? []), ...(values.spellings ?? [])],
    written: [...(FACE_KEYS.written ?? []), ...(values.written ?? [])],
  };
  return {
    ...values,
    properties: { ...values.properties, ...Object.fromEntries(faces.map((id) => [id, face])), ...CARD_KEYS.properties },
    required: ["name", "kind", ...required],
    kind: { name: inEach((language) => nameIn(definitions, kind, language)), anyKeys: keysOfAnyCard(definitions) },
    written: [
      ...(CARD_KEYS.written ?? []),
      ...writtenOf(
        definitions,
        lineage.flatMap((each) => each.faces),
      ),
      ...(values.written ?? []),
    ],
    spellings: [
      ...own,
      ...faces.map((id) => [id, faceSpellings(definitions, id)] as const),
      ...(values.spellings ?? []),
    ],
  };
}

/** The schema that an editor can check and complete this pack's files with. */
export function editorSchema(definitions: Definitions): object {
  const kinds = [...definitions.kinds.keys()].filter(
    (kind) =>
      kind !== "game" && !definitions.kinds.get(kind)?.table && !lineageOf(definitions, kind).includes("period"),
  );
  const cards = kinds.map((kind) => {
    const schema = cardSchema(definitions, kind);
    const ownKind: Schema = { type: "string", enum: [kind], spellings: [[kind, spellingsOf(definitions, kind)]] };
    return standardSchema({ ...schema, properties: { ...schema.properties, kind: ownKind } });
  });
  const pack = standardSchema({
    ...PACK_SCHEMA,
    properties: { ...PACK_SCHEMA.properties, cards: listOf({ $ref: "#/$defs/card" }) },
  }) as { $defs: object };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: definitions.id,
    ...pack,
    $defs: { ...pack.$defs, card: { anyOf: cards } },
  };
}
