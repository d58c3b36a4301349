// Builds the forms of a pack's phrases. Each is added to every category that its pattern could belong to, and is
// read only where its meaning parses too.
import type { Language } from "../language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Placed } from "../lexicon/pack-forms.ts";
import { parseKnownNotation, sequencesOf } from "../notation.ts";
import type { Node } from "../parsed-tree.ts";
import type { Category } from "../phrases.ts";
import type { Part, SlotPart } from "../template.ts";
import { literalPart } from "../template.ts";
import type { HoleSort, PhraseWord } from "../vocabulary.ts";
import { type Hole, holePart, type Phrase, type Placement, phraseForms } from "./rows.ts";

const CATEGORY_OF: Readonly<Record<HoleSort, string>> = {
  number: "count",
  things: "things",
  effect: "whole",
  rule: "rule",
  condition: "condition",
  event: "event",
  amount: "amount",
  zone: "zone",
  duration: "duration",
};

/** Where a pattern may stand, by the hole that it begins with, and the category that this hole then has. */
const LED_BY: Readonly<Record<HoleSort, readonly (readonly [Category, string])[]>> = {
  effect: [
    ["step", "step"],
    ["priced", "steps"],
    ["rule", "steps"],
  ],
  rule: [["rule", "rule"]],
  condition: [
    ["step", "condition"],
    ["rule", "condition"],
    ["condition", "clause"],
  ],
  event: [
    ["event", "heard"],
    ["rule", "event"],
    ["step", "event"],
  ],
  things: (["things", "operand", "clause", "heard", "would", "step", "static"] as const).map((at) => [at, "things"]),
  number: (["things", "clause", "happening", "step", "static"] as const).map((at) => [at, "count"]),
  amount: [
    ["amount", "amount"],
    ["clause", "amount"],
    ["step", "amount"],
  ],
  zone: [
    ["clause", "zone"],
    ["step", "zone"],
  ],
  duration: [["step", "duration"]],
};

const SORTS = "step static things operand clause heard would happening zone duration period head per apiece";

/** A pack's wording is preferred to the core's, and the one with more words of its own to another. */
const weightOf = (parts: readonly Part[]): number => 0.8 - 0.02 * parts.filter(({ part }) => part !== "slot").length;

const nameOf = ({ field }: SlotPart): string => field.slice("hole ".length);

/** The same with its first word conjugated, if that may be a verb. */
function conjugated(
  [first, ...rest]: readonly Part[],
  language: Language,
  negation: "never" | "optional" = "never",
): Part[][] {
  if (first?.part === "verb") return [[first, ...rest]];
  const words = [first, ...rest].slice(0, 2).map((part) => (part?.part === "word" ? part.forms[0] : "<>"));
  const [lemma, after] = language.splitVerb(words.join(" "));
  if (!language.mayBeInfinitive(lemma)) return [];
  return [[{ part: "verb", lemma, negation, mood: undefined }, ...(after || !rest[0] ? rest : rest.slice(1))]];
}

/** An instruction at the end of a pattern may be an order or an infinitive. */
function withMoods(parts: readonly Part[]): (readonly Part[])[] {
  const isInner = (part: Part, index: number): boolean => index > 0 && part.part === "slot" && part.sort === "whole";
  if (!parts.some(isInner)) return [parts];
  return (["imperative", "infinitive"] as const).map((mood) =>
    parts.map((part, index) => (isInner(part, index) ? { ...part, marks: [mood], mood } : part)),
  );
}

/** "<unit> next door" and "sleepy <unit>" are qualifiers, when their meaning is that unit with qualifiers. */
function asQualifier(word: PhraseWord, parts: readonly Part[]): Placement[] {
  return ([0, parts.length - 1] as const).flatMap((at) => {
    const part = parts[at];
    const kind = part?.part === "slot" ? word.holes[nameOf(part)]?.kind : undefined;
    if (part?.part !== "slot" || kind === undefined) return [];
    // An adjective that began with a noun phrase would be a part of itself, and the parser would lose other readings.
    const [first] = parts;
    if (at > 0 && first?.part === "slot" && word.holes[nameOf(first)]?.sort !== "number") return [];
    const noun: Node = { type: "description", kind, qualifiers: [] };
    const shared = {
      sequences: [parts.toSpliced(at, 1)],
      reads: "description",
      fillers: { [nameOf(part)]: { sort: "description", value: noun } },
    };
    const all = (node: Node): Node | undefined =>
      node.type === "description" && node.kind === kind && node.qualifiers.length > 0 ? node : undefined;
    // After "is", nothing holds a qualifier to its noun, and any card or player could be in a zone.
    const only = (node: Node): Node | undefined => {
      const [qualifier, more] = node.type === "description" && all(node) ? node.qualifiers : [];
      return more || qualifier?.type === "in" ? undefined : qualifier;
    };
    return [
      { ...shared, category: at === 0 ? "postfix" : "prefix", finish: all },
      { ...shared, category: "predicative", finish: only },
    ];
  });
}

function placementsOf(word: PhraseWord, parts: readonly Part[], language: Language): Placement[] {
  const [first, ...rest] = parts;
  if (!first) return [];
  const qualifiers = asQualifier(word, parts);
  if (first.part === "slot") {
    const verbs = (category: Category): Part[][] =>
      conjugated(rest, language, category === "clause" ? "optional" : "never").map(([verb, ...after]) => [
        { ...verb, mood: "present" } as Part,
        ...after,
      ]);
    const led = LED_BY[word.holes[nameOf(first)]?.sort ?? "things"].map(([category, sort]) => ({
      category,
      sequences: [rest, ...verbs(category)].flatMap((tail) => withMoods([{ ...first, sort }, ...tail])),
    }));
    return [...qualifiers, ...led];
  }
  const plain = first.part === "verb" ? [] : withMoods(parts);
  return [
    ...qualifiers,
    ...SORTS.split(" ").map((category) => ({ category: category as Category, sequences: plain })),
    ...(["step", "pattern", "predicate"] as const).map((category) => ({
      category,
      sequences: conjugated(parts, language, category === "predicate" ? "optional" : "never").flatMap(withMoods),
    })),
  ];
}

export function packPhraseForms(word: PhraseWord, language: Language, mismatches = false): Placed[] {
  const holes = new Map(
    Object.entries(word.holes).map(([name, { sort, kind }]): [string, Hole] => [
      name,
      { sort: CATEGORY_OF[sort], kind },
    ]),
  );
  const sequences = sequencesOf<Part>(parseKnownNotation(word.pattern), (piece) => [
    piece.piece === "hole" ? holePart(piece.text, holes.get(piece.text)?.sort ?? "") : literalPart(piece, language),
  ]);
  return sequences.flatMap((parts) => {
    const phrase: Phrase = { pattern: word.pattern, meaning: word.meaning, holes, weight: weightOf(parts), mismatches };
    return placementsOf(word, parts, language).flatMap((placement) => phraseForms(phrase, placement, language));
  });
}

const you: Node = { type: "you" };
const sure: Node = { type: "did" };

/** Something of each sort, to read a meaning with before any card fills its holes. */
function sampleOf({ sort, kind = "thing" }: PhraseWord["holes"][string], { vocabulary }: Lexicon): Node {
  const step: Node = { type: "action", verb: "win", wording: 0, args: [] };
  switch (sort) {
    case "things":
      return { type: "selection", quantity: "one", description: { type: "description", kind, qualifiers: [] } };
    case "effect":
      return step;
    case "rule":
      return { type: "prohibition", subject: you as never, action: step };
    case "condition":
      return sure;
    case "event":
      return { type: "deed", subject: you as never, action: step };
    case "zone":
      return { type: "zone", zone: [...vocabulary.zones.keys()][0] ?? "" };
    case "duration":
      return { type: "period", kind: "game", which: "this" };
    default:
      return { type: "number", value: 2 };
  }
}

/** A phrase's meaning in each place where its pattern can stand, with a sample in each hole. */
export function* meaningsOf(word: PhraseWord, lexicon: Lexicon, mismatches = false): Generator<[Category, Node]> {
  const tried = new Set<string>();
  for (const [category, { row, parts }] of packPhraseForms(word, lexicon.language, mismatches)) {
    const filled = parts.flatMap((part) => {
      const hole = part.part === "slot" ? word.holes[nameOf(part)] : undefined;
      return part.part === "slot" && hole ? [[part.field, sampleOf(hole, lexicon)]] : [];
    });
    // The wordings of a pattern that fill the same holes have the same meaning.
    const name = `${category} ${filled.map(([field]) => field)}`;
    const node = tried.has(name) ? undefined : row.make?.(Object.fromEntries(filled) as never, lexicon);
    tried.add(name);
    if (node) yield [category, node];
  }
}
