// The syntax tree. It is the same for every human language. Fields marked "checked" are filled in by the checker.
import type { Comparison, Shape, Variable } from "./tree-basics.ts";
import type { LanguageCode } from "./vocabulary.ts";

export type { Comparison, Span, Variable } from "./tree-basics.ts";

// Things

type Quantity =
  "one" | "up to" | "any" | "each" | "all" | "the" | "definite" | "bare" | "no" | "catalogue" | Comparison;

export type Description = Shape<
  "description",
  {
    kind?: string;
    name?: string;
    among?: Things;
    qualifiers: Qualifier[];
    variable?: Variable;
    /** Its noun is left out, as in "discard one". The checker supplies it. */
    elided?: true;
    /** The checker supplies its noun: the latest thing's (`mentioned` needs one), a default target's, or its slot's. */
    aimed?: "latest" | "mentioned" | "any" | "anything";
    /** It says "different". */
    distinct?: true;
    /** It is a singular noun with no article. The checker settles whether it is one that the text already has. */
    unarticled?: true;
  }
>;
export type Selection = Shape<
  "selection",
  {
    quantity: Quantity;
    count?: Amount;
    description: Description;
    variable?: Variable;
    /** It is a target, chosen before the instruction that it is a part of (checked). */
    early?: true;
    /** It says "exactly", which a card's condition must. */
    strict?: true;
    /** "Your second spell", which only a trigger can say. */
    nth?: number;
  }
>;
export type That = Shape<
  "that",
  {
    kind: string;
    plural?: true;
    pronoun?: true;
    /** It is written "itself" (checked). */
    reflexive?: true;
    contested?: true;
    variable?: Variable;
    /** What its noun says besides its kind, as in "that ally". The checker holds it against what was introduced. */
    said?: Qualifier;
    /** It is written "both", which in a game of two may be said of the players with no mention before. */
    both?: true;
  }
>;
export type This = Shape<"this", { kind: string; pronoun?: true; reflexive?: true; contested?: true; period?: true }>;
export type Pronoun = Shape<
  "pronoun",
  {
    plural?: boolean;
    person?: boolean;
    feminine?: boolean;
    masculine?: true; // « le », which prefers a masculine noun and does not need one.
    gendered?: true; // Its noun has a gender, so it is printed "he" or "she".
    language?: LanguageCode; // The one that it was read in, whose genders it goes by.
    stands?: "latter" | "itself";
  }
>;
/** A thing or a description that a property holds. The game's properties have no owner. */
type Possession = Shape<"possession", { property: string; owner?: Things }>;
type Edge = Shape<"edge", { end: "top" | "bottom"; count?: Amount; kind: string; zone: Zone; variable?: Variable }>;

export type Things =
  | Shape<"you">
  | Shape<"role", { role: "doer" | "source" | "game" | "active player" }>
  | This
  | That
  /** Either `this` or `that`, in a language that has one word for both. The checker settles it. */
  | Shape<"demonstrative", { kind: string; said?: Qualifier }>
  | Pronoun
  | Shape<"label", { label: string; pronoun?: true; variable?: Variable; kind?: string }>
  | Shape<"name", { name: string; copy?: number; pronoun?: true; self?: true }>
  /** A subject that is left out: that of the clause before, or else the card itself. A `doer` is that of a fragment. */
  | Shape<"implied", { kind?: string; doer?: true | "self" }>
  /** All that is in a zone: "discard your hand". */
  | Shape<"contents", { zone: Zone; variable?: Variable }>
  | Handled
  | Selection
  | Possession
  | Shape<"place", { kind: string; owner: Things }>
  | Shape<"neighbour", { side: "left" | "right"; owner: Things }>
  | Edge
  | Shape<"rest", { whole?: Variable; taken?: Variable[] }>
  | Shape<"pair", { joiner: "and" | "or" | "then"; first: Things; second: Things; variable?: Variable }>;

/** With `home`, it is the zone of the owner of each thing that is put there (checked). */
export type Zone = Shape<
  "zone",
  {
    zone: string;
    owner?: Things;
    home?: "one" | "many";
    /** It has no article, as in "in hand". */
    bare?: true;
  }
>;

/** "The next spell you play this turn". */
export type Handled = Shape<
  "handled",
  { description: Description; subject: Things; action: Action; which?: "next" | "first"; period?: Period }
>;

/** A property that holds a text. */
export type Stored = Shape<"stored", { property: string; owner: Things }>;

export type Ranking = Shape<
  "ranking",
  { order: "highest" | "lowest"; property?: string; from?: Things; next?: Ranking }
>;

export type KeywordUse = Shape<"keyword", { keyword: string; args: Amount[] }>;

/** What a thing has. It is worded as a qualifier, "with Guard", or as a predicate, "has Guard". */
type Trait =
  | Shape<"has", { comparison: Comparison; count: Amount; property: string; negated?: true; strict?: true }>
  | Shape<"has keyword", { keyword: KeywordUse; negated?: true }>;

export type Qualifier =
  | Shape<"other", { than?: Things }>
  | Shape<"other than", { things: Things }>
  | Shape<"random">
  | Shape<"targeted">
  /** It is a player other than you, and is called an opponent. */
  | Shape<"opposing">
  | Shape<"among", { things: Things }>
  | Shape<"flag", { flag: string; negated?: true }>
  | Shape<"valued", { value: string; or?: string; property?: string }>
  | Shape<"term", { term: string; args: (Things | Amount | undefined)[] }>
  | Shape<"in", { zone: Zone; from?: true }>
  | Shape<"in play">
  | Shape<"anywhere">
  | Shape<"at", { place: Things }>
  | Shape<"adjacent", { to: Things }>
  | Shape<"controlled", { how: "control" | "own"; subject: Things; negated?: true }>
  | Trait
  | Shape<"whose", { property: string; comparison: Comparison; right: Amount; negated?: true }>
  | Shape<"whose is", { property: string; things: Things; negated?: true }>
  | Shape<"namesake", { owner: Things }>
  | Shape<"relative", { predicate: Predicate }>
  | Shape<"affected", { subject?: Things; action: Action; when: When }>
  | Shape<"best", { ranking: Ranking }>
  | Shape<"chosen by", { owner: Things }>
  | Shape<"called", { label: string }>;

// Amounts

export type PropertyRead = Shape<"property", { property: string; owner?: Things; printed?: true }>;

export type Amount =
  | Shape<"number", { value: number }>
  | Shape<"letter", { letter: string }>
  /** A group's size, a roll's result, the last number or the sum of a verb that the text has ordered, or else the event's (checked). */
  | Shape<"that much", { variable?: Variable; rolled?: true; after?: string; summed?: true }>
  | Shape<"value", { value: string }>
  | PropertyRead
  | Shape<"count", { things: Things }>
  /** The sum of the numbers of some past events: "the damage dealt this way". */
  | Shape<"measure", { action: Action; when: When }>
  | Shape<"total", { property: string; things: Things }>
  | Shape<"distance", { from: Things; to: Things; through?: Things }>
  | Shape<"formula", { term: string; args: (Things | Amount)[] }>
  /** How many things a stored description asks for. */
  | Shape<"size", { things: Things }>
  | Shape<"extreme", { order: "highest" | "lowest"; left: Amount; right: Amount }>
  | Shape<"arithmetic", { operator: "+" | "-" | "*" | "/"; left: Amount; right: Amount; rounding?: "up" | "down" }>
  /** Only in an event's number slot. */
  | Shape<"bound", { comparison: Comparison; count: Amount }>;

// Time

export type Period = Shape<
  "period",
  {
    kind: string;
    which: "the" | "this" | "each" | "a" | "whose" | "next";
    owner?: Things;
    ahead?: number;
    /** It is "next turn" with no article, which may be its subject's. The checker takes this off. */
    bare?: true;
  }
>;
type Moment = Shape<"moment", { edge: "start" | "end"; period: Period }>;
/** With `own`, the text has just ordered that verb, and what its triggers have added is left out (checked). */
export type When = Period | Shape<"this way", { own?: true }>;
export type Duration = Period | Moment;

// Verbs and events

/** What a property that holds a thing is set to, so that it holds none. */
export type Nobody = Shape<"nobody">;

export type Argument = Things | Nobody | Amount | Zone | Stored | Period | Qualifier;

export type Action = Shape<
  "action",
  {
    verb: string;
    /** Which of the verb's wordings was used. */
    wording: number;
    args: (Argument | undefined)[];
    /** In the passive, the slot that the subject fills. */
    passive?: number;
    /** Its number is written "equal to …", before or after its other slots. */
    equal?: "before" | "after";
    source?: Things;
    /** Its things are taken in the order that its doer chooses. */
    anyOrder?: true;
    /** It is said to be done again, which changes nothing but its words. */
    again?: true;
    /** It says "more", so an earlier order must have its verb. The parser takes this off. */
    more?: true;
    /** Its number is shared out among its things. */
    divided?: "by choice" | "at random";
    /** In an event, what it produced: "whenever you draw a spell". */
    given?: Things;
    /** Its number has no noun, or its other slots are left out. The checker completes it. */
    short?: "bare" | "partial";
    /** Other verbs with the same words, for the checker to choose from. */
    rivals?: { verb: string; wording: number }[];
    /** What it produces (checked). */
    gives?: Variable;
  }
>;

export type Deed = Shape<
  "deed",
  {
    subject: Things;
    action: Action;
    timing?: "about to" | "would";
    row?: true;
    followers?: Things;
    /** Its number is reached by adding up the events of one period of this kind. */
    within?: string;
    /** Its number is reached by adding up the events since its rule came into force. */
    total?: true;
  }
>;

export type Event =
  | Deed
  | Moment
  | Shape<"happens", { stored: Stored }>
  | Shape<"finishes", { stored: Stored }>
  /** One subject, and either of two verbs. */
  | Shape<"events", { first: Deed; second: Deed }>
  /** Either of two events, each with its own subject. */
  | Shape<"alternatives", { first: Event; second: Event }>
  /** A condition that becomes true, which only a property can hold. */
  | Shape<"onset", { condition: Condition }>
  | Shape<"circumstance", { event: Event; condition: Condition }>;

// Conditions

export type Predicate = {
  negated?: true;
} /** With `past`, it asks how things were just before the last instruction. */ & (
  | Shape<"is", { qualifier: Qualifier; past?: true }>
  | Shape<"same", { things: Things; variable?: Variable; past?: true }>
  | Trait
  | Shape<"has property", { property: string }>
  | Shape<"relates", { how: "control" | "own" | "have" | "see" | "hold"; things: Things }>
  | Shape<"includes", { things: Things }>
  | Shape<"has done", { action: Action; when: When }>
  | Shape<"can", { body: Step }>
);

export type Condition =
  | Shape<"holds", { subject: Things; predicate: Predicate }>
  | Shape<"compare", { left: Amount; comparison: Comparison; right: Amount; negated?: true }>
  | Shape<"exists", { things: Things }>
  | Shape<"empty", { zone: Zone; negated?: true }>
  /** With `they`, it is said of somebody else. `unable` is "cannot", which the checker takes for "do not" or refuses. */
  | Shape<"did", { negated?: true; they?: true; unable?: true }>
  | Shape<"variant", { flag: string; negated?: true }>
  | Shape<"during", { period: Period; negated?: true }>
  | Shape<"pending", { stored: Stored; negated?: true }>
  | Shape<"fulfilled", { stored: Stored; negated?: true }>
  | Shape<"path", { line?: true; count?: Amount; from: Things; to: Things; through?: Things }>
  | Shape<"logic", { operator: "and" | "or"; left: Condition; right: Condition }>
  | Shape<"not", { condition: Condition }>
  | Shape<"where", { body: Condition; letter: string; amount: Amount }>;

// Effects

type Order = Shape<"seat order", { from: Things; reversed?: true }> | Shape<"chosen order"> | Ranking;

export type Loop = Shape<"loop", { things: Things; order?: Order; variable?: Variable }>;

/** A text, or the indented lines under a colon. */
export type Block<Sentence = Step> = Shape<"block", { lines: Sentence[][] }>;

export type Step =
  | Action
  | Shape<"block", { lines: Step[][] }>
  | Shape<"by", { subject: Things; body: Step; borrowed?: true; variable?: Variable }>
  | Shape<"may", { body: Step }>
  | Shape<"price", { cost: Step; body: Step }>
  | Shape<"sequence", { joiner: "then" | "and" | "comma"; first: Step; second: Step }>
  | Shape<"either", { first: Step; second: Step }>
  | Shape<"modes", { count: number; body: Block }>
  | Shape<"if", { condition: Condition; body: Step; wording?: "after" | "unless" }>
  | Shape<"otherwise", { body: Step }>
  | Shape<"for", { loop: Loop; body: Step }>
  | Shape<"scaled", { body: Step; things: Things | Amount }>
  | Shape<"repeat", { count: Amount; body: Step; wording?: "after" | "more" }>
  | Shape<"until", { condition: Condition; body: Step; wording?: "after" }>
  /** The instruction before it gives way to its body, when its condition holds. */
  | Shape<"instead", { condition: Condition; body: Step }>
  /** Its body is done unless somebody chooses to pay. */
  | Shape<"unless pays", { body: Step; subject: Things; cost: Step }>
  /** A price without which its card cannot be the object of `action`. */
  | Shape<"surcharge", { action: Action; cost: Step }>
  | Shape<"search", { zone: Zone; things: Things }>
  | Shape<"where", { body: Step; letter: string; amount: Amount }>
  | Shape<"let", { letter: string; amount: Amount }>
  | Shape<"choose", { things: Things; secretly?: true }>
  | Shape<"choose number", { letter: string; from: Amount; to: Amount }>
  | Amendment
  | Shape<"lasting", { rule: Rule; duration?: Duration; fronted?: true }>
  | Shape<"delayed", { moment: Moment; body: Step }>
  | Shape<"next time", { event: Event; duration?: Duration; body: Step; instead?: true }>;

/** A change to the number of the event being replaced. `verb` is that event's, when its number counts something. */
export type Amendment = Shape<
  "amend",
  { how: "prevent" | "increase" | "double" | "cap" | "set"; count?: Amount; verb?: string }
>;

// Standing rules

export type Change =
  | Shape<"bonus", { sign: "+" | "-"; count: Amount; property: string; things?: Things | Amount }>
  | KeywordUse
  | Shape<"changes", { first: Change; second: Change; slash?: true }>;

export type Rule =
  | Shape<"trigger", { wording: "whenever" | "when" | "at"; event: Event; body: Step; nth?: number; per?: string }>
  | Shape<"state", { condition: Condition; body: Step }>
  /** With `per`, it has one chance in each such period, and declining it uses that up. */
  | Shape<"replacement", { event: Event; body: Step; instead?: true; per?: string }>
  | Shape<"prohibition", { subject: Things; action: Action; except?: Things }>
  | Shape<"modifier", { subject: Things; change: Change; gets?: true }>
  /** "Costs 1 less", which holds of a card before it is in play. */
  | Shape<
      "pricing",
      { subject: Things; property: string; sign: "+" | "-" | "="; count: Amount; things?: Things | Amount }
    >
  /** "Prevent the next 3 damage that would be dealt to …", or all of it. */
  | Shape<"shield", { count?: Amount; action: Action }>
  | Shape<"both", { first: Rule; second: Rule }> // Two things said of one subject.
  | Shape<"marking", { subject: Things; flag: string; negated?: true }>
  | Shape<"setting", { target: PropertyRead; amount: Amount; times?: true }>
  | Shape<"chooser", { subject: Things; owner: Things }>
  | Shape<"while", { condition: Condition; rule: Rule; wording?: "during" }>
  | Shape<"limited", { times: number; kind: string; rule: Rule }>
  | KeywordUse
  | Shape<"where", { body: Rule; letter: string; amount: Amount }>;

export type Node =
  Argument | Description | Ranking | When | Event | Predicate | Condition | Order | Loop | Step | Change | Rule;

export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

/** What one sentence holds, for each sort of text. In `rules`, steps carry on the rule before them. */
export interface Sentences {
  effect: Step;
  rules: Rule | Step;
  event: Event;
  condition: Condition;
  facts: Condition | Step;
  amount: Amount;
  things: Things;
  description: Things;
  slot: Description;
  loop: Loop;
}

export type TextSort = keyof Sentences;
