// Patches of cards. They wait for the kinds, which say what keys a card has and how each may be spelt.
import { CARD_KEYS, cardSchema, kindKeys } from "../card-schema.ts";
import { slugOf } from "../cards.ts";
import { type Data, type Entry, entriesOf, folded, type Mapping, type Scalar, scalarsOf, wordOf } from "../data.ts";
import { allItems, type Loading, lookUp } from "../loading.ts";
import { knownSpelling, type Schema } from "../schema.ts";
import { truthOf, validate } from "../validate.ts";
import { copyOf } from "./definitions.ts";
import { FieldEditor, type Patching } from "./fields.ts";
import { Finder } from "./finder.ts";
import type { Patch } from "./patch.ts";

/** The keys of a card that are not values which its `invented` mark could be about. */
const UNMARKED = ["name", "id", "kind", "note", "art", "invented", "draft"];

function textUnder(card: Data | undefined, isKey: (name: string) => boolean): Scalar | undefined {
  const value = entriesOf(card).find(({ name }) => isKey(name))?.value;
  return value?.type === "scalar" ? value : undefined;
}

const cardKey = (card: Data, key: string): Scalar | undefined =>
  textUnder(card, (name) => knownSpelling(CARD_KEYS, name) === key);

/** The schema for the kind that some data names, with no key required: a later patch may give it. */
function schemaFor({ definitions }: Loading, data: Data | undefined): Schema | undefined {
  const keys = ["kind", ...kindKeys(definitions)];
  const written = textUnder(data, (name) => keys.includes(folded(name)));
  const kind = written && lookUp(definitions, "kinds", written);
  if (kind === undefined) return undefined;
  const { required: _, ...schema } = cardSchema(definitions, kind);
  return schema;
}

/** A value that a mod sets is no longer a stand-in. Those that it leaves still are. */
function clearMarks(card: Mapping, given: readonly Entry[], changed: ReadonlySet<string>, schema: Schema): void {
  const mark = card.entries.find(({ name }) => name === "invented");
  if (mark?.value.type !== "list" || changed.has("invented")) return;
  const names = scalarsOf(mark.value);
  const isWhole = names.length === 1 && truthOf(names[0]?.text ?? "") === true;
  const marked = isWhole ? given.filter(({ name }) => !UNMARKED.includes(name)).map(({ key }) => key) : names;
  const left = marked.filter((name) => !changed.has(knownSpelling(schema, wordOf(name)) ?? ""));
  if (left.length < marked.length) mark.value = { ...mark.value, items: left };
}

function patchCard(loading: Loading, patch: Patch, card: Mapping, patching: Patching): void {
  const schema = schemaFor(loading, card);
  // A card of no known kind is reported when it is read.
  if (!schema || !validate(card, schema, patching.reporter)) return;
  const given = [...card.entries];
  const editor = new FieldEditor(patching, patch, {
    identity: card,
    parts: [card],
    schema,
    path: [],
    fixed: ["name", "id"],
  });
  editor.apply(schemaFor(loading, patch.set));
  clearMarks(card, given, editor.changed, schema);
}

/** The cards of every layer as they are written, once all patches have applied. */
export function patchedCards(loading: Loading, patches: readonly Patch[], patching: Patching): Data[] {
  const own = patches.filter(({ sort }) => sort === "card");
  if (own.length === 0) return allItems(loading, "cards");
  const cards = allItems(loading, "cards").map(copyOf);
  const named = cards.flatMap((card) => {
    const written = cardKey(card, "name");
    if (!written || card.type !== "mapping") return [];
    const names = Object.values(patching.glossary.properNoun(written)).map(({ singular }) => folded(singular));
    return [{ written, identity: card, names, id: cardKey(card, "id")?.text.trim() ?? slugOf(wordOf(written)) }];
  });
  const finder = new Finder(patching);
  for (const patch of own) {
    const [typed, plain] = [wordOf(patch.name), folded(wordOf(patch.name))];
    const fitOf = ({ written, names, id }: (typeof named)[number]): number =>
      wordOf(written) === typed
        ? 3
        : id === typed
          ? 2
          : Number(names.includes(plain) || folded(wordOf(written)) === plain);
    const [found] = finder.find(
      patch,
      named.map((card) => ({ ...card, fit: fitOf(card) })),
    );
    if (found && !patch.drops) patchCard(loading, patch, found.identity, patching);
  }
  return cards.filter((card) => !finder.isRemoved(card));
}
