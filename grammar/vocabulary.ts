// The types of a vocabulary: the kinds, properties, verbs and names that a pack defines, with their words in each language.

import type { Description } from "./parsed-tree.ts";

export const LANGUAGE_CODES = ["en", "fr"] as const;

export type LanguageCode = (typeof LANGUAGE_CODES)[number];

export type InEach<T> = Readonly<Record<LanguageCode, T>>;

export function inEach<T>(make: (language: LanguageCode) => T): Record<LanguageCode, T> {
  const each = {} as Record<LanguageCode, T>;
  for (const code of LANGUAGE_CODES) each[code] = make(code);
  return each;
}

export interface Noun {
  readonly singular: string;
  readonly plural: string;
  readonly feminine?: boolean;
  /** It has no singular in use, like "les dégâts". */
  readonly alwaysPlural?: boolean;
  /** It begins with an h that blocks elision. */
  readonly aspirated?: boolean;
  /** It is a name that keeps its article in a sentence. */
  readonly article?: boolean;
  /** Other nouns that are read as this one. */
  readonly also?: readonly Noun[];
  /** The preposition for being in it, when that is not the usual one. */
  readonly preposition?: string;
  /** How an amount of it is counted: singular, then plural. */
  readonly unit?: readonly [string, string];
}

/** Masculine singular, masculine plural, feminine singular, feminine plural. */
export type Forms = readonly [string, string, string, string];

export type PropertyType =
  | { readonly sort: "number" | "flag" | "effect" | "event" | "condition" | "text" }
  | { readonly sort: "one of" | "some of"; readonly values: readonly string[] }
  | { readonly sort: "thing" | "description"; readonly kind: string };

interface KindWord {
  readonly id: string;
  /** Its ancestors, farthest first, then itself. */
  readonly lineage: readonly string[];
  readonly noun: InEach<Noun>;
}

export interface PropertyWord {
  readonly id: string;
  readonly type: PropertyType;
  /** The kinds that have it. */
  readonly owners: readonly string[];
  /** It is worked out, by the core or by a term, and is never written. */
  readonly derived?: boolean;
  readonly noun: InEach<Noun>;
  /** A flag's adjective. */
  readonly adjective: InEach<Forms>;
}

interface ValueWord {
  readonly id: string;
  readonly adjective: InEach<Forms>;
}

interface ZoneWord {
  readonly id: string;
  readonly per: string;
  readonly noun: InEach<Noun>;
}

export interface NameWord {
  readonly id: string;
  readonly kind: string;
  /** A card is "it" unless its entry gives a gender, even when it is a player. */
  readonly isCard?: true;
  readonly noun: InEach<Noun>;
}

export interface LabelWord {
  readonly id: string;
  /** Set when a running verb shows this slot to every text. */
  readonly kind?: string;
  readonly noun: InEach<Noun>;
}

type SlotSort =
  | "number"
  | "things"
  | "zone"
  | "destination"
  | "target"
  | "anything"
  | "amount"
  | "flag"
  | "stored"
  | "period"
  | "recipe";

export interface Slot {
  readonly sort: SlotSort;
  /** The letter of a number slot, or the label of a slot for things. */
  readonly name?: string;
  readonly kind?: string;
  readonly optional?: boolean;
  /** It takes its things together, and not one by one. */
  readonly together?: boolean;
  /** It takes one thing, since it would make no sense with each of several in turn. */
  readonly single?: boolean;
  /** What an order may pick for it, when that is narrower than its kind, as it was read before any text was checked. */
  readonly limited?: Description | undefined;
}

/** A wording is a template whose slots are written `<0>`, `<1>`… */
export interface Wording {
  readonly template: string;
  /** A verb's irregular forms, where the language cannot work them out. */
  readonly forms?: readonly string[];
  /** Other templates that are read as this one. */
  readonly also?: readonly string[];
}

export interface VerbWord {
  readonly id: string;
  readonly slots: readonly Slot[];
  readonly wordings: readonly InEach<Wording>[];
  /** The kind of what it produces. */
  readonly gives?: string;
  /** It can be heard, but not ordered. */
  readonly notice?: boolean;
  readonly core?: boolean;
  /** Absent when the pack names none, and it then has the one whose own wording it has. */
  readonly senses?: readonly string[] | undefined;
}

export interface TermWord {
  readonly id: string;
  /** A qualifier describes the thing in its first slot; a formula is a number. */
  readonly sort: "qualifier" | "formula";
  readonly slots: readonly Slot[];
  readonly wording: InEach<Wording>;
  readonly senses?: readonly string[] | undefined;
}

export type HoleSort = "number" | "things" | "effect" | "rule" | "condition" | "event" | "amount" | "zone" | "duration";

/** A pack's own wording for something that the language can say. */
export interface PhraseWord {
  readonly language: LanguageCode;
  readonly pattern: string;
  readonly meaning: string;
  readonly holes: Readonly<Record<string, { readonly sort: HoleSort; readonly kind?: string }>>;
}

export interface KeywordWord {
  readonly id: string;
  readonly slots: readonly Slot[];
  readonly wording: InEach<Wording>;
}

export interface Vocabulary {
  readonly kinds: ReadonlyMap<string, KindWord>;
  readonly properties: ReadonlyMap<string, PropertyWord>;
  readonly values: ReadonlyMap<string, ValueWord>;
  readonly zones: ReadonlyMap<string, ZoneWord>;
  readonly names: ReadonlyMap<string, NameWord>;
  readonly labels: ReadonlyMap<string, LabelWord>;
  readonly verbs: ReadonlyMap<string, VerbWord>;
  readonly terms: ReadonlyMap<string, TermWord>;
  readonly keywords: ReadonlyMap<string, KeywordWord>;
  readonly phrases?: readonly PhraseWord[];
  /** The two properties that "+1/+1" changes. */
  readonly slash?: readonly [string, string] | undefined;
  /** The one verb that a cost is paid for, and the one property that it is paid in, where the pack leaves no doubt. */
  readonly price?: { readonly verb: string | undefined; readonly currency: string | undefined } | undefined;
}

export function isSubkind(vocabulary: Vocabulary, kind: string, ancestor: string): boolean {
  return vocabulary.kinds.get(kind)?.lineage.includes(ancestor) ?? false;
}

/** Whether one thing could be of both kinds. */
export function overlaps(vocabulary: Vocabulary, one: string, other: string): boolean {
  if (isSubkind(vocabulary, one, other) || isSubkind(vocabulary, other, one)) return true;
  for (const { lineage } of vocabulary.kinds.values())
    if (lineage.includes(one) && lineage.includes(other)) return true;
  return false;
}

/** The nearest kind that both are. */
export function commonKind(vocabulary: Vocabulary, one: string, other: string): string {
  return vocabulary.kinds.get(one)?.lineage.findLast((kind) => isSubkind(vocabulary, other, kind)) ?? "thing";
}

export function hasProperty(vocabulary: Vocabulary, kind: string, property: string): boolean {
  return vocabulary.properties.get(property)?.owners.some((owner) => isSubkind(vocabulary, kind, owner)) ?? false;
}

export function mayHaveProperty(vocabulary: Vocabulary, kind: string, property: string): boolean {
  return vocabulary.properties.get(property)?.owners.some((owner) => overlaps(vocabulary, kind, owner)) ?? false;
}

/** The properties that can take a listed value, on things of a kind. */
export function propertiesWithValue(vocabulary: Vocabulary, kind: string, value: string): PropertyWord[] {
  return [...vocabulary.properties.values()].filter(
    ({ id, type }) => "values" in type && type.values.includes(value) && mayHaveProperty(vocabulary, kind, id),
  );
}

/** The slot that says how many of something a verb takes, or -1. */
export function countSlot(vocabulary: Vocabulary, verb: string): number {
  return vocabulary.verbs.get(verb)?.slots.findIndex(({ sort }) => sort === "number") ?? -1;
}

/** The slot that "that much" speaks of: the verb's count, or else the amount by which it changes a property; or -1. */
export function numberSlot(vocabulary: Vocabulary, verb: string): number {
  return vocabulary.verbs.get(verb)?.slots.findIndex(({ sort }) => sort === "number" || sort === "amount") ?? -1;
}
