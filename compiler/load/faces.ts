// Checks a card's faces against its own values: faces can supply a required value, or always hide one.
import { quotedList, type Reporter } from "../diagnostics/diagnostic.ts";
import { type Data, type Entry, entriesOf, type Scalar, wordOf } from "./data.ts";
import { type Definitions, lineageOf } from "./definitions.ts";
import { knownSpelling, type Schema, spelt } from "./schema.ts";
import { isBlank } from "./schema-faults.ts";

/**
 * The sets of faces of which a card always shows one: two or more terms that one pack lists for one kind.
 * A flag is left out, since a card can be without it.
 */
export function sidesOf(definitions: Definitions, kind: string): string[][] {
  return lineageOf(definitions, kind).flatMap((each) => {
    const faces = definitions.kinds.get(each)?.faces ?? [];
    const terms = faces.filter(({ id }) => definitions.properties.get(id)?.type.sort !== "flag");
    return definitions.layers
      .map((layer) => terms.filter(({ written }) => written?.origin.pack === layer.id).map(({ id }) => id))
      .filter((sides) => sides.length > 1);
  });
}

/** The properties that each card of a kind must give. */
export function requiredOf(definitions: Definitions, kind: string): string[] {
  const lineage = lineageOf(definitions, kind).flatMap((id) => definitions.kinds.get(id) ?? []);
  const required = new Set(lineage.flatMap((each) => [...each.required]));
  return [...required].filter((id) => !lineage.some((each) => each.values.has(id)));
}

function entryUnder(holder: Data | undefined, schema: Schema | undefined, id: string): Entry | undefined {
  return schema && entriesOf(holder).find(({ name, value }) => knownSpelling(schema, name) === id && !isBlank(value));
}

/** A card as it is written: validation takes a faulty value out, which would then seem to be missing too. */
interface WrittenCard {
  readonly name: Scalar;
  readonly data: Data;
  readonly schema: Schema;
}

/** Those of some faces under which a card gives a key. */
function facesGiving({ data, schema }: WrittenCard, faces: readonly string[], id: string): string[] {
  return faces.filter((face) => entryUnder(entryUnder(data, schema, face)?.value, schema.properties?.[face], id));
}

export function checkSides(
  card: WrittenCard,
  sets: readonly (readonly string[])[],
  required: readonly string[],
  reporter: Reporter,
): void {
  const { name, data, schema } = card;
  const [first] = sets;
  if (!first) return;
  const spell = (id: string): string => spelt(schema, id, name.origin.language) ?? id;
  for (const id of Object.keys(schema.properties ?? {})) {
    const own = entryUnder(data, schema, id);
    const whole = sets.find((sides) => facesGiving(card, sides, id).length === sides.length);
    // A face adds to a card's rules and `invented` marks, and does not hide them.
    if (own && whole && id !== "rules" && id !== "invented") {
      const fields = { name: wordOf(name), key: own.key.text, faces: quotedList(whole.map(spell), "and") };
      reporter.add("hidden-value", data.file.sheet ? own.value : own.key, fields);
    } else if (!own && !whole && required.includes(id)) {
      const giving = facesGiving(card, first, id);
      const faces = quotedList(first.filter((face) => !giving.includes(face)).map(spell));
      reporter.add("face-lacks-value", name, { name: wordOf(name), key: spell(id), faces });
    }
  }
}
