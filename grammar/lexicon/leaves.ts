// The slots that a pack's own nouns and adjectives fill, and the words for each.
import type { Language } from "../language.ts";
import {
  isSubkind,
  type NameWord,
  type Noun,
  type PropertyType,
  type PropertyWord,
  type Vocabulary,
} from "../vocabulary.ts";
import { keysOf } from "../words.ts";

export interface Entry {
  readonly keys: readonly string[];
  readonly id: string;
  readonly singular: boolean;
  readonly plural: boolean;
}

/** Entries by their first word. */
export type Leaf = Map<string, Entry[]>;

const PROPERTY_LEAVES: Readonly<Record<string, readonly PropertyType["sort"][]>> = {
  scalar: ["number", "one of", "some of"],
  thingProperty: ["thing", "description"],
  textProperty: ["effect", "event", "condition"],
  anyProperty: ["number", "one of", "some of", "thing"],
  heldProperty: ["thing", "description", "effect", "event", "condition"],
};

export function isPropertyLeaf(sort: string): boolean {
  return Object.hasOwn(PROPERTY_LEAVES, sort);
}

export function unitOf(property: PropertyWord, language: Language): readonly [string, string] {
  const noun = property.noun[language.code];
  return noun.unit ?? language.unit(noun);
}

/** `phrases` alternate singular and plural. */
function leafOf(words: Iterable<readonly [id: string, phrases: readonly string[]]>, language: Language): Leaf {
  const leaf: Leaf = new Map();
  for (const [id, phrases] of words) {
    for (const phrase of new Set(phrases)) {
      const keys = keysOf(phrase, language);
      const isAt = (parity: number): boolean =>
        phrases.some((other, index) => other === phrase && index % 2 === parity);
      const entries = leaf.get(keys[0] ?? "") ?? [];
      entries.push({ keys, id, singular: isAt(0), plural: isAt(1) });
      leaf.set(keys[0] ?? "", entries);
    }
  }
  return leaf;
}

const numbersOf = ({ singular, plural }: Noun): string[] => [singular, plural];

/** A name is read in every language, since designers keep the names that they know. */
export function nameLeaf(names: Iterable<NameWord>, language: Language): Leaf {
  const words = [...names].map(
    ({ id, noun }) => [id, [noun[language.code], ...Object.values(noun)].flatMap(numbersOf)] as const,
  );
  return leafOf(words, language);
}

export function leavesOf(vocabulary: Vocabulary, language: Language): Map<string, Leaf> {
  const { code } = language;
  const nouns = (words: Iterable<{ id: string; noun: Record<typeof code, Noun> }>): Leaf =>
    leafOf(
      [...words].map(({ id, noun }) => [id, numbersOf(noun[code])]),
      language,
    );
  const kinds = [...vocabulary.kinds.values()];
  const properties = [...vocabulary.properties.values()];
  const ofSort = (...sorts: readonly PropertyType["sort"][]): PropertyWord[] =>
    properties.filter(({ type }) => sorts.includes(type.sort));
  return new Map([
    ["kind", nouns(kinds.filter(({ id }) => id !== "game"))],
    ["placeKind", nouns(kinds.filter(({ id }) => isSubkind(vocabulary, id, "place")))],
    ["periodKind", nouns(kinds.filter(({ id }) => id === "game" || isSubkind(vocabulary, id, "period")))],
    ...Object.entries(PROPERTY_LEAVES).map(([leaf, sorts]): [string, Leaf] => [leaf, nouns(ofSort(...sorts))]),
    [
      "unit",
      leafOf(
        ofSort("number").map((each) => [
          each.id,
          [...unitOf(each, language), ...language.unit(each.noun[code]), ...numbersOf(each.noun[code])],
        ]),
        language,
      ),
    ],
    [
      "flagName",
      leafOf(
        ofSort("flag").map(({ id, adjective }) => [id, adjective[code]]),
        language,
      ),
    ],
    [
      "valueName",
      leafOf(
        [...vocabulary.values.values()].map(({ id, adjective }) => [id, adjective[code]]),
        language,
      ),
    ],
    ["zoneName", nouns(vocabulary.zones.values())],
    ["label", nouns(vocabulary.labels.values())],
  ]);
}
