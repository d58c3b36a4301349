// Applies patches to cards. This comes after kinds are loaded, since a kind says which keys its cards have.

import { quotedList } from "../../diagnostics/diagnostic.ts";
import { CARD_KEYS, cardSchema, kindKeys } from "../card-schema.ts";
import { slugOf } from "../cards.ts";
import {
  type Data,
  type Entry,
  entriesOf,
  field,
  folded,
  type Mapping,
  type Scalar,
  scalar,
  scalars,
  scalarsOf,
  wordOf,
} from "../data.ts";
import { lineageOf } from "../definitions.ts";
import { keyNamed } from "../keys.ts";
import { allItems, type Loading, lookUp, resolve } from "../loading.ts";
import { knownSpelling, type Schema, spelt } from "../schema.ts";
import { validate } from "../validate.ts";
import { truthOf } from "../value-words.ts";
import { copyOf, FieldEditor, type Patching } from "./fields.ts";
import { type Candidate, Finder } from "./finder.ts";
import type { Patch } from "./patch.ts";

/** The keys of a card that are not values which its `invented` mark could be about. */
const UNMARKED = ["name", "id", "kind", "note", "art", "invented", "draft"];

function textUnder(card: Data | undefined, isKey: (name: string) => boolean): Scalar | undefined {
  const value = entriesOf(card).find(({ name }) => isKey(name))?.value;
  return value?.type === "scalar" ? value : undefined;
}

const cardKey = (card: Data, key: string): Scalar | undefined =>
  textUnder(card, (name) => knownSpelling(CARD_KEYS, name) === key);

function kindIn({ definitions }: Loading, data: Data | undefined): string | undefined {
  const keys = ["kind", ...kindKeys(definitions)];
  const written = textUnder(data, (name) => keys.includes(folded(name)));
  return written && lookUp(definitions, "kinds", written);
}

interface CardLoading extends Loading {
  /** By kind, since each takes a while to compile. */
  readonly schemas: Map<string, Schema>;
  readonly renamed: Entry[];
}

/** The schema for the kind that some data names, with no key required: a later patch may give it. */
function schemaFor(loading: CardLoading, data: Data | undefined): Schema | undefined {
  const kind = kindIn(loading, data);
  if (kind === undefined) return undefined;
  const schema = loading.schemas.get(kind) ?? { ...cardSchema(loading.definitions, kind), required: [] };
  loading.schemas.set(kind, schema);
  return schema;
}

/** A value that a mod sets is no longer a stand-in. Those that it leaves still are. */
function clearMarks(holder: Mapping, before: Data, changed: readonly (readonly string[])[], schema: Schema): void {
  const own = changed.filter((path) => path.length === 1).flat();
  for (const { name, value } of holder.entries) {
    const inner = changed.filter(([first]) => first === name).map((path) => path.slice(1));
    const face = field(before, name);
    if (value.type === "mapping" && face) clearMarks(value, face, inner, schema);
  }
  const mark = holder.entries.find(({ name }) => name === "invented");
  if (mark?.value.type !== "list" || own.includes("invented")) return;
  const names = scalarsOf(mark.value);
  const isWhole = names.length === 1 && truthOf(names[0]?.text ?? "") === true;
  const values = entriesOf(before).filter(({ name }) => !UNMARKED.includes(name));
  const marked = isWhole ? values.map(({ key }) => key) : names;
  const left = marked.filter((name) => !own.includes(knownSpelling(schema, wordOf(name)) ?? ""));
  if (left.length < marked.length) mark.value = { ...mark.value, items: left };
}

/** `set` is expected to replace what the card gave, which it does not where only its faces gave it. */
function checkFacesLeft(
  { reporter }: Loading,
  { name }: Patch,
  [before, card]: readonly [Data, Data],
  changed: readonly (readonly string[])[],
  schema: Schema,
): void {
  for (const { key, name: id } of entriesOf(card)) {
    const isSet = changed.some((path) => path.length === 1 && path[0] === id);
    if (!isSet || id === "invented" || field(before, id)) continue;
    const left = entriesOf(card)
      .filter((face) => field(face.value, id))
      .filter((face) => !changed.some(([first, second]) => first === face.name && second === id))
      .map((face) => spelt(schema, face.name, key.origin.language) ?? face.name);
    if (left.length === 0) continue;
    const fields = { name: wordOf(name), key: key.text, faces: quotedList(left, "and"), face: left[0] };
    reporter.add("set-beside-faces", key, fields);
    // This avoids a second message, that the faces hide the value.
    reporter.doubt(key);
  }
}

function patchCard(loading: CardLoading, patch: Patch, card: Mapping, patching: Patching): void {
  const schema = schemaFor(loading, card);
  // A card of no known kind is reported when it is read.
  if (!schema || !validate(card, schema, patching.reporter)) return;
  const before = copyOf(card);
  const editor = new FieldEditor(patching, patch, {
    identity: card,
    parts: [card],
    schema,
    path: [],
    fixed: ["id"],
    growing: [...loading.definitions.properties.values()]
      .filter(({ type }) => type.sort === "effect")
      .map(({ id }) => id),
  });
  editor.apply(schemaFor(loading, patch.set));
  checkFacesLeft(loading, patch, [before, card], editor.changed, schema);
  clearMarks(card, before, editor.changed, schema);
  const [name, written] = [card.entries.find((entry) => entry.name === "name"), field(before, "name")];
  if (written?.type !== "scalar" || name?.value === written) return;
  // The parent's texts still call it by its first name, so a new one is a word of the mod's glossary.
  if (name)
    loading.renamed.push({
      key: { ...written, origin: name.value.origin },
      name: wordOf(written),
      value: { ...name.value, type: "mapping", entries: [{ ...name, name: "word" }] },
    });
  card.entries = [
    ...card.entries.filter((entry) => entry !== name),
    ...entriesOf(before).filter(({ value }) => value === written),
  ];
}

interface Card {
  readonly written: Scalar;
  readonly identity: Mapping;
  readonly id: string;
  /** Folded, in every language. */
  readonly names: readonly string[];
}

function namedBy({ name }: Patch, cards: readonly Card[]): (Card & Candidate)[] {
  const [typed, plain] = [wordOf(name), folded(wordOf(name))];
  return cards.map((card) => ({
    ...card,
    fit: wordOf(card.written) === typed ? 3 : card.id === typed ? 2 : Number(card.names.includes(plain)),
  }));
}

/** The inherited cards that a filter lets through. */
function filteredBy(loading: Loading, { filter, layer, name }: Patch, cards: readonly Card[]): Card[] {
  const pack = scalar(filter, "pack");
  const kinds = scalars(filter, "kind").map((kind) => resolve(loading, "kinds", kind));
  const found = cards.filter(({ written: { origin }, identity }) => {
    if (origin.pack === layer.id || !layer.sees.has(origin.pack) || (pack && wordOf(pack) !== origin.pack))
      return false;
    const lineage = lineageOf(loading.definitions, kindIn(loading, identity) ?? "thing");
    return kinds.length === 0 || kinds.some((kind) => kind !== undefined && lineage.includes(kind));
  });
  if (found.length === 0 && !kinds.includes(undefined)) {
    const wanted = [pack ?? [], scalars(filter, "kind")].flat().map(wordOf);
    loading.reporter.add("missing-target", name, { sort: keyNamed("card"), name: wanted.join(", ") });
  }
  return found;
}

/** The cards of every layer as they are written, once all patches have applied, and the words that rename some. */
export function patchedCards(
  loading: Loading,
  patches: readonly Patch[],
  patching: Patching,
): { cards: Data[]; renamed: Entry[] } {
  const own = patches.filter(({ sort }) => sort === "card");
  if (own.length === 0) return { cards: allItems(loading, "cards"), renamed: [] };
  const all = allItems(loading, "cards").map((card) => copyOf(card));
  const cards = all.flatMap((card): Card[] => {
    const written = cardKey(card, "name");
    if (!written || card.type !== "mapping") return [];
    const translations = Object.values(patching.glossary.properNoun(written)).map(({ singular }) => singular);
    const id = cardKey(card, "id")?.text.trim() ?? slugOf(wordOf(written));
    return [{ written, identity: card, id, names: [wordOf(written), ...translations].map(folded) }];
  });
  const finder = new Finder(patching);
  const schemas = new Map<string, Schema>();
  const renamed: Entry[] = [];
  const apply = (patch: Patch, candidates: readonly (Card & Candidate)[]): void => {
    const [found] = finder.find(patch, candidates);
    if (!found || patch.drops) return;
    patchCard({ ...loading, schemas, renamed }, patch, found.identity, patching);
    const { patchers } = loading.definitions;
    patchers.set(found.id, (patchers.get(found.id) ?? new Set<string>()).add(patch.layer.id));
  };
  for (const patch of own) {
    if (!patch.filter) apply(patch, namedBy(patch, cards));
    for (const card of patch.filter ? filteredBy(loading, patch, cards) : []) {
      const name = { ...patch.name, text: wordOf(card.written) };
      if (!finder.isRemovedFor(patch, card.identity)) apply({ ...patch, name }, [{ ...card, fit: 1 }]);
    }
  }
  return { cards: all.filter((card) => !finder.isRemoved(card)), renamed };
}
