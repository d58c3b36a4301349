// Turns a phrase into rows and forms: its pattern gives their parts, and its meaning builds their node.
import { denial } from "../idioms/builders.ts";
import type { Language, Mood } from "../language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Placed } from "../lexicon/pack-forms.ts";
import { isCondition, isThings } from "../nodes.ts";
import type { Condition, Node } from "../parsed-tree.ts";
import { type Category, MOODED, type Row } from "../phrases.ts";
import { moodAmong, type Part, type SlotPart } from "../template.ts";
import { kindOf } from "../typing.ts";
import { overlaps } from "../vocabulary.ts";
import { type Fillers, type Goals, type Meaning, meaningOf, readMeaning } from "./meaning.ts";
import { readNested } from "./nesting.ts";

export interface Hole {
  /** The category or the leaf that fills it. */
  readonly sort: string;
  /** What it holds must be able to be of this kind. */
  readonly kind?: string | undefined;
}

export interface Placement {
  readonly category: Category;
  readonly sequences: readonly (readonly Part[])[];
  readonly moods?: readonly Mood[] | undefined;
  /** What the meaning is read as, where that is not the category. */
  readonly reads?: string | undefined;
  /** Holes that the pattern does not fill. */
  readonly fillers?: Fillers | undefined;
  /** Makes the row's node of the meaning's tree, or refuses. */
  readonly finish?: ((node: Node) => Node | undefined) | undefined;
}

export interface Phrase {
  readonly pattern: string;
  readonly meaning: string;
  readonly holes: ReadonlyMap<string, Hole>;
  readonly weight: number;
  readonly mismatches?: Goals["mismatches"];
}

/** A meaning may be wider than the place of its pattern, as a phrase in parentheses may. */
const READ_AS: Readonly<Partial<Record<Category, string>>> = {
  step: "whole",
  steps: "whole",
  priced: "whole",
  effect: "whole",
  clause: "test",
  condition: "test",
  operand: "amount",
  product: "amount",
  count: "amount",
  heard: "event",
  static: "rule",
  opener: "happening",
  timing: "happening",
  head: "description",
  state: "predicate",
  faces: "test",
  bound: "threshold",
  bonus: "changes",

  apiece: "per",
  prefix: "quality",
  adjective: "quality",
  postfix: "quality",
  complement: "quality",
  predicative: "quality",
};

const MEANING_MOODS: Readonly<Partial<Record<string, readonly Mood[]>>> = {
  whole: ["imperative", "present"],
  predicate: ["present", "infinitive"],
  pattern: ["infinitive", "imperative"],
};

export function holePart(name: string, sort: string, marks: readonly string[] = []): SlotPart {
  return { part: "slot", field: name === "_" ? name : `hole ${name}`, sort, marks, mood: moodAmong(marks) };
}

/** An order with no verb to conjugate cannot follow a subject. */
function moodsOf(category: Category, [first]: readonly Part[]): readonly Mood[] | undefined {
  const agrees = first?.part === "verb" || (first?.part === "slot" && MOODED.has(first.sort));
  return MOODED.has(category) && category !== "predicate" && (!agrees || first.mood !== undefined)
    ? ["imperative"]
    : undefined;
}

function negated(node: Node, category: Category): Node | undefined {
  if (category !== "predicate") return isCondition(node as Condition) ? denial(node as Condition) : undefined;
  const { negated: wasNegated, ...rest } = node as Node & { negated?: true };
  return (wasNegated ? rest : { ...rest, negated: true }) as Node;
}

function maker(phrase: Phrase, placement: Placement, language: Language): NonNullable<Row["make"]> {
  const { category, reads, finish } = placement;
  const sort = reads ?? READ_AS[category] ?? category;
  const goals: Goals = { sort, moods: MEANING_MOODS[sort] ?? ["imperative"], mismatches: phrase.mismatches };
  let meaning: Meaning | undefined;
  return (fields: Readonly<Record<string, Node | string | number | true | undefined>>, lexicon: Lexicon) => {
    const { vocabulary } = lexicon;
    const fillers = { ...placement.fillers };
    for (const [name, hole] of phrase.holes) {
      const value = fields[`hole ${name}`];
      if (value === undefined || value === true) continue;
      const things = typeof value === "object" && isThings(value) ? value : undefined;
      if (things && hole.kind && !overlaps(vocabulary, kindOf(things, vocabulary), hole.kind)) return undefined;
      fillers[name] = { sort: hole.sort, value };
    }
    const read = (): Node | undefined => {
      meaning ??= meaningOf(phrase.meaning, language);
      return readMeaning(meaning, fillers, goals, lexicon);
    };
    const node = readNested(phrase.pattern, `${sort} ${phrase.meaning}`, fillers, read);
    const made = node && finish ? finish(node) : node;
    return made && fields.negated ? negated(made, category) : made;
  };
}

/** After a label's colon, the instructions may be the lines under it. */
function withBlock(parts: readonly Part[]): Part[] | undefined {
  const [colon, last] = parts.slice(-2);
  const isLabel = colon?.part === "word" && colon.forms[0] === ":" && last?.part === "slot" && last.sort === "whole";
  return isLabel ? parts.with(-1, { ...last, sort: "block", marks: [], mood: undefined }) : undefined;
}

export function rowForms(base: Row, { category, sequences, moods }: Placement): Placed[] {
  const rows = new Map<string, Row>();
  const place = (parts: readonly Part[], label: boolean): Placed => {
    const own = moods ?? moodsOf(category, parts);
    const row = rows.get(`${own} ${label}`) ?? { ...base, label, ...(own && { moods: own }) };
    rows.set(`${own} ${label}`, row);
    return [category, { row, parts, printable: false }];
  };
  return sequences.flatMap((parts) => {
    const opening = withBlock(parts);
    return parts.length === 0 ? [] : [place(parts, false), ...(opening ? [place(opening, true)] : [])];
  });
}

export function phraseForms(phrase: Phrase, placement: Placement, language: Language): Placed[] {
  const { pattern: template, weight } = phrase;
  const make = maker(phrase, placement, language);
  return rowForms({ node: undefined, template, only: "read", weight, phrase: true, make }, placement);
}
