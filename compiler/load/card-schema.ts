// The schema of a card, derived from its kind.
import { LANGUAGES } from "../../grammar/languages.ts";
import { inEach, type LanguageCode } from "../../grammar/vocabulary.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { scalar } from "./data.ts";
import {
  type Definitions,
  lineageOf,
  type PropertyDefinition,
  propertiesOf,
  type TermDefinition,
} from "./definitions.ts";
import { spellingsOf } from "./loading.ts";
import { PACK_SCHEMA } from "./pack-schema.ts";
import { FLAG, listOf, NAMES, record, type Schema, standardSchema, TEXT, TEXTS } from "./schema.ts";

export const CARD_KEYS = record({
  "name/nom": TEXT,
  id: TEXT,
  "kind/sorte": TEXT,
  "copies/exemplaires/quantity/quantité/qty/qté": { type: "integer", minimum: 0, maximum: LIMITS.copies },
  "rules/règles": TEXTS,
  "offers/offres": TEXTS,
  note: TEXT,
  "art/illustration": TEXT,
  "invented/inventé": NAMES,
  "draft/brouillon": FLAG,
});

function valueSchema(definitions: Definitions, kind: string, { id, type }: PropertyDefinition): Schema {
  if (type.sort === "flag") return FLAG;
  if ("values" in type) {
    const one: Schema = {
      type: "string",
      enum: type.values,
      spellings: type.values.map((value) => [value, spellingsOf(definitions, value)]),
    };
    return type.sort === "one of" ? one : { ...listOf(one), commas: true };
  }
  if (type.sort !== "number") return TEXT;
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
  };
}

/** `type` is another name for `kind`, unless a property has taken it. */
export function kindKeys(definitions: Definitions): string[] {
  const isTaken = [...definitions.properties.keys()].some((id) =>
    [id, ...spellingsOf(definitions, id).slice(0, 1)].includes("type"),
  );
  return isTaken ? ["sorte"] : ["sorte", "type"];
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
  const core = Object.entries(LANGUAGES[language].coreNouns).find(([key]) => key === id)?.[1];
  return LANGUAGES[language].noun(word ?? core ?? id).singular;
}

export function cardSchema(definitions: Definitions, kind: string, draft = false): Schema {
  const values = valuesSchema(definitions, kind);
  const lineage = lineageOf(definitions, kind).flatMap((id) => definitions.kinds.get(id) ?? []);
  const required = lineage
    .flatMap((each) => [...each.required])
    .filter((id) => !draft && !lineage.some((each) => each.values.has(id)));
  const own = (CARD_KEYS.spellings ?? []).map(
    ([known, others]) => [known, known === "kind" ? kindKeys(definitions) : others] as const,
  );
  const faces = lineage.flatMap((each) => each.faces).map(({ id }) => id);
  const face: Schema = {
    ...values,
    properties: { ...values.properties, rules: TEXTS, invented: NAMES },
    spellings: [["rules", ["règles"]], ["invented", ["inventé"]], ...(values.spellings ?? [])],
  };
  return {
    ...values,
    properties: { ...values.properties, ...Object.fromEntries(faces.map((id) => [id, face])), ...CARD_KEYS.properties },
    required: ["name", "kind", ...new Set(required)],
    kind: { name: inEach((language) => nameIn(definitions, kind, language)), anyKeys: keysOfAnyCard(definitions) },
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
