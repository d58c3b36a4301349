// Leaves are the grammar's terminals: tables of a pack's nouns, adjectives and names, indexed by their first word.
import type { Language } from "../language.ts";
import { LANGUAGES } from "../languages.ts";
import type { Qualifier } from "../parsed-tree.ts";
import {
  type Forms,
  isSubkind,
  type NameWord,
  type Noun,
  type PropertyType,
  type PropertyWord,
  type Vocabulary,
} from "../vocabulary.ts";
import { keysOf } from "../words.ts";
import { countedWords } from "./layout.ts";

export interface Entry {
  readonly keys: readonly string[];
  readonly id: string;
  readonly singular: boolean;
  readonly plural: boolean;
  /** What its noun says besides its kind: an opponent is a player who is not you. */
  readonly qualifier?: Qualifier | undefined;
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
function isAt(phrases: readonly string[], phrase: string, parity: number): boolean {
  for (let index = parity; index < phrases.length; index += 2) if (phrases[index] === phrase) return true;
  return false;
}

function leafOf(
  words: Iterable<readonly [id: string, phrases: readonly string[], qualifier?: Qualifier]>,
  language: Language,
): Leaf {
  const leaf: Leaf = new Map();
  for (const [id, phrases, qualifier] of words) {
    for (const [first, phrase] of phrases.entries()) {
      if (phrases.indexOf(phrase) < first) continue;
      const keys = keysOf(phrase, language);
      const entries = leaf.get(keys[0] ?? "") ?? [];
      entries.push({ keys, id, singular: isAt(phrases, phrase, 0), plural: isAt(phrases, phrase, 1), qualifier });
      leaf.set(keys[0] ?? "", entries);
    }
  }
  return leaf;
}

const numbersOf = ({ singular, plural, also }: Noun): string[] =>
  also ? [singular, plural, ...also.flatMap(numbersOf)] : [singular, plural];

/** "Creature card". */
function asCard(noun: Noun, { cardNouns }: Language): string[] {
  return [noun, ...(noun.also ?? [])].flatMap(({ singular, plural }) =>
    cardNouns.flatMap(([one, many]) =>
      [one, many, one, many].map((phrase, index) =>
        phrase.replace("#", () => (index === 3 && !phrase.startsWith("#") ? plural : singular)),
      ),
    ),
  );
}

/** A pack that has its own word "opponent", in any language, keeps it. */
function hasOpponents({ kinds, labels, properties }: Vocabulary): boolean {
  const nouns = [kinds, labels, properties].flatMap((words) => [...words.values()].map(({ noun }) => noun));
  return Object.values(LANGUAGES).every(({ code, noun, opponent }) =>
    nouns.every((each) => each[code].singular !== noun(opponent).singular),
  );
}

/** A listed value that is written with a capital is a noun too: "an Attack" is an Attack card. */
function valueNouns(
  { properties, values }: Vocabulary,
  language: Language,
): (readonly [string, string[], Qualifier])[] {
  return [...properties.values()].flatMap(({ type, owners: [owner, other] }) =>
    ("values" in type && owner !== undefined && other === undefined ? type.values : []).flatMap((value) => {
      const [word = ""] = values.get(value)?.adjective[language.code] ?? [];
      return /^\p{Lu}/u.test(word)
        ? [[owner ?? "", numbersOf(language.noun(word)), { type: "valued", value }] as const]
        : [];
    }),
  );
}

/** The nouns of the kinds, and those that stand for a kind and an adjective. */
function kindLeaf(vocabulary: Vocabulary, language: Language): Leaf {
  const { code } = language;
  const kinds = [...vocabulary.kinds.values()].filter(({ id }) => id !== "game");
  const opponent = language.noun(language.opponent);
  const taken = new Set(kinds.flatMap(({ noun }) => numbersOf(noun[code])));
  const isTaken = !hasOpponents(vocabulary);
  const adjectives = [...vocabulary.terms.values()].flatMap(({ id, slots: [slot], wording }) =>
    (wording[code].also ?? [])
      .filter((each) => !each.includes("<"))
      .map(
        (each) =>
          [
            slot?.kind ?? "thing",
            numbersOf(language.noun(each)),
            { type: "term", term: id, args: [] } satisfies Qualifier,
          ] as const,
      ),
  );
  return leafOf(
    [
      ...kinds.map(
        ({ id, lineage, noun }) =>
          [
            id,
            [
              ...numbersOf(noun[code]),
              ...(id !== "card" && lineage.includes("card")
                ? asCard(noun[code], language).map((phrase) => (taken.has(phrase) ? "" : phrase))
                : []),
            ],
          ] as const,
      ),
      ...adjectives,
      ...valueNouns(vocabulary, language),
      ...(isTaken ? [] : [["player", numbersOf(opponent), { type: "opposing" }] as const]),
    ],
    language,
  );
}

/** The property that the verb "to cost" speaks of. */
export function costOf({ properties }: Vocabulary): string | undefined {
  return [...properties.values()].find(
    ({ noun, type }) =>
      type.sort === "number" &&
      Object.values(LANGUAGES).some(({ code, usualWords }) => usualWords.cost.includes(noun[code].singular)),
  )?.id;
}

/** A name is read in every language, since designers keep the names that they know. */
export function nameLeaf(names: Iterable<NameWord>, language: Language): Leaf {
  const words = [...names].map(({ id, noun }) => {
    const phrases = numbersOf(noun[language.code]);
    for (const other of Object.values(noun)) phrases.push(...numbersOf(other));
    return [id, phrases] as const;
  });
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
  const units = (numbers: readonly PropertyWord[]): Leaf =>
    leafOf(
      numbers.map((each) => [
        each.id,
        [...unitOf(each, language), ...language.unit(each.noun[code]), ...numbersOf(each.noun[code])],
      ]),
      language,
    );
  return new Map([
    ["kind", kindLeaf(vocabulary, language)],
    [
      "counted",
      leafOf(
        [...vocabulary.verbs.values()].map((verb) => [verb.id, countedWords(verb, language) ?? []]),
        language,
      ),
    ],
    ["placeKind", nouns(kinds.filter(({ id }) => isSubkind(vocabulary, id, "place")))],
    ["periodKind", nouns(kinds.filter(({ id }) => id === "game" || isSubkind(vocabulary, id, "period")))],
    ...Object.entries(PROPERTY_LEAVES).map(([leaf, sorts]): [string, Leaf] => [leaf, nouns(ofSort(...sorts))]),
    ["unit", units(ofSort("number"))],
    ["currency", units(properties.filter(({ id }) => id === vocabulary.price?.currency))],
    [
      "flagName",
      leafOf(
        ofSort("flag")
          .map(({ id, adjective }) => [id, adjective[code]])
          .concat(
            ofSort("flag").flatMap(({ id, noun }) =>
              (noun[code].also ?? []).map(({ singular }) => [id, language.adjective(singular)]),
            ),
          ) as [string, Forms][],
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
