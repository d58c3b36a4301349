// The shortest harmless words for each slot, with which a sentence that has begun is tried to its end.
import type { Mood } from "../../../grammar/language.ts";
import type { Form } from "../../../grammar/lexicon/forms.ts";
import type { Branch } from "../../../grammar/lexicon/trie.ts";
import { MOODED } from "../../../grammar/phrases.ts";
import type { Part, SlotPart } from "../../../grammar/template.ts";
import { keysOf } from "../../../grammar/words.ts";
import { memoized } from "../memoized.ts";
import type { CandidateWords, Phrase } from "./candidate-words.ts";

/** Phrases of one length. The parser is given them all at once, and takes one that fits. */
export type Blank = readonly (readonly string[])[];

export type Filling = readonly Blank[];

/** The frontier does not say in which mood a phrase is, so its verbs are given in all of these. */
const ANY_MOOD: readonly Mood[] = ["imperative", "present", "infinitive"];
/** Slots that take no word, and those that the parser fills by its own rules. */
const WORDLESS = ["block", "implied", "cost"];
const NOMINAL = ["description", "noun", "among", "newLabel"];
const MOST_FILLINGS = 3;
const MOST_FORMS = 2;
const STEP = 0.01;
/** An object is tried in its slot before it is tried as a pronoun. */
const PRONOUN_COST = 3;

/** These fit wherever their category does: the source is of any kind, anyone may win, and anything be revealed. */
function fitsAnywhere({ row: { node }, gapped }: Form): boolean {
  if (node?.type === "role") return node.role === "source";
  if (node?.type === "action") return node.verb === (gapped ? "reveal" : "win");
  return node?.type === "number" || node?.type === "same" || node?.type === "prohibition";
}

export function blanksOf(phrases: readonly Phrase[]): Blank[] {
  const byLength = new Map<number, Map<string, readonly string[]>>();
  for (const { keys } of phrases)
    byLength.set(keys.length, (byLength.get(keys.length) ?? new Map()).set(keys.join(" "), keys));
  return [...byLength].sort(([a], [b]) => a - b).map(([, same]) => [...same.values()]);
}

export class Placeholders {
  readonly stock: CandidateWords;
  private readonly costs = new Map<string, number>();
  private readonly rests = new Map<Branch, number>();
  private readonly fillings = new Map<string, readonly Filling[]>();

  private constructor(stock: CandidateWords) {
    this.stock = stock;
  }

  static readonly of = memoized((stock: CandidateWords): Placeholders => new Placeholders(stock));

  private formsOf(sort: string): Form[] {
    return (this.stock.lexicon.formsOf(sort) ?? []).filter(
      ({ printable, row, direct, dative, parts }) =>
        printable &&
        row.only !== "print" &&
        !row.loose &&
        !direct &&
        !dative &&
        !parts.some((part) => part.part === "slot" && part.sort === "implied"),
    );
  }

  private formCost(form: Form, costOf: (sort: string) => number): number {
    const word = fitsAnywhere(form) ? STEP : 1;
    return form.parts.reduce(
      (sum, part) => sum + (part.part === "slot" ? costOf(part.sort) : word),
      form.row.node && word === 1 ? 1 : STEP,
    );
  }

  /** What it takes to fill a slot, which is infinite where the game has no word for it. */
  cost(sort: string): number {
    if (!this.costs.has(sort)) this.measure(sort);
    return this.costs.get(sort) ?? Infinity;
  }

  private measure(first: string): void {
    const open = new Map<string, Form[]>();
    const visit = (sort: string): void => {
      if (this.costs.has(sort)) return;
      const isFilled = (): boolean => [...WORDLESS, ...NOMINAL].includes(sort) || this.stock.leaf(sort).length > 0;
      this.costs.set(sort, this.stock.isLeaf(sort) && isFilled() ? STEP : Infinity);
      open.set(sort, this.formsOf(sort));
      for (const { parts } of open.get(sort) ?? [])
        for (const part of parts) if (part.part === "slot") visit(part.sort);
    };
    visit(first);
    const costOf = (sort: string): number => this.costs.get(sort) ?? Infinity;
    for (let changed = true; changed; ) {
      changed = false;
      for (const [sort, forms] of open) {
        const least = forms.reduce((best, form) => Math.min(best, this.formCost(form, costOf)), costOf(sort));
        changed ||= least < costOf(sort);
        this.costs.set(sort, least);
      }
    }
  }

  slotCost({ sort }: SlotPart): number {
    return sort === "block" ? PRONOUN_COST : 1 + Math.min(this.cost(sort) / 4, this.cost(sort));
  }

  endCost({ endings }: Branch): number {
    // A loose row is read only when nothing else is, and is never offered.
    const strict = endings.filter(({ row }) => !row.loose);
    if (strict.length === 0) return Infinity;
    return strict.some(({ direct, dative }) => !direct && !dative) ? 0 : PRONOUN_COST;
  }

  /** What it takes to finish a phrase from a branch. */
  rest(branch: Branch): number {
    let least = this.rests.get(branch);
    if (least !== undefined) return least;
    least = this.endCost(branch);
    const after = [
      ...[...branch.words.values()].flat(),
      ...[...branch.verbs.values()].flatMap((each) => [...each.values()]),
    ];
    for (const next of after) least = Math.min(least, 1 + this.rest(next));
    for (const { slot, next } of branch.slots) least = Math.min(least, this.slotCost(slot) + this.rest(next));
    this.rests.set(branch, least);
    return least;
  }

  verb(lemma: string, moods: readonly Mood[], negated: boolean): Filling[] {
    return blanksOf(moods.flatMap((mood) => this.stock.verb(lemma, mood, negated))).map((blank) => [blank]);
  }

  slot(slot: SlotPart, moods: readonly Mood[] = ANY_MOOD): readonly Filling[] {
    const own = slot.mood ? [slot.mood] : MOODED.has(slot.sort) ? moods : (["imperative"] as const);
    const gap = slot.marks.includes("gap") || slot.mood === "passive";
    const name = `${slot.sort} ${own} ${gap} ${slot.marks.includes("none")}`;
    const known = this.fillings.get(name);
    if (known) return known;
    // A phrase that holds one of its own sort finds nothing to put there.
    this.fillings.set(name, []);
    // What is compared with a colour or a level is one of its values, and no number.
    const values = slot.sort === "amount" || slot.sort === "anything" ? this.leaf("valueName") : [];
    const fillings = [...this.fill(slot, own, gap), ...values];
    this.fillings.set(name, fillings);
    return fillings;
  }

  leaf(sort: string): Filling[] {
    // Little can last until the end of the game, or wait for it.
    const phrases = this.stock
      .leaf(sort)
      .filter(({ rare, family }) => !(sort === "kind" && rare) && !family?.startsWith("periodKind game "));
    if (phrases[0]?.sort === "number") return [[[phrases[0].keys]], [[phrases[1]?.keys ?? []]]];
    // The parser keeps one reading of a noun, so its numbers are tried apart. Elsewhere the singular is enough.
    const plurals = sort === "kind" ? phrases.filter(({ plural }) => plural) : [];
    const [singular, plural] = [blanksOf(phrases.filter(({ plural }) => !plural)), blanksOf(plurals)];
    return [singular[0], plural[0], ...singular.slice(1), ...plural.slice(1)].flatMap((blank) =>
      blank ? [[blank]] : [],
    );
  }

  private fill({ sort, marks }: SlotPart, moods: readonly Mood[], gap: boolean): readonly Filling[] {
    if (WORDLESS.includes(sort)) return [[]];
    if (sort === "newLabel") return [[[["label"]]]];
    if (sort === "description" || sort === "noun") return this.leaf("kind");
    const quantity = sort === "among" ? "definite" : marks.includes("none") ? "no" : undefined;
    if (!quantity && this.stock.isLeaf(sort)) return this.leaf(sort);
    const ranked = this.formsOf(quantity ? "things" : sort)
      .filter(({ row, gapped = false }) => moods.every((mood) => row.moods?.includes(mood) ?? true) && gapped === gap)
      .filter(({ row: { node } }) => !quantity || (node?.type === "selection" && node.quantity === quantity))
      .filter(({ parts }) =>
        parts.every((part) => part.part !== "slot" || (part.sort !== sort && part.sort !== "among")),
      )
      .map((form) => ({ form, cost: this.formCost(form, (each) => this.cost(each)) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    const isSure =
      ranked[0] !== undefined && (fitsAnywhere(ranked[0].form) || !ranked[0].form.row.node || ranked[0].cost < 1);
    return ranked.slice(0, isSure ? 1 : MOST_FORMS).flatMap(({ form }) => this.form(form, moods));
  }

  private form({ parts }: Form, moods: readonly Mood[]): Filling[] {
    return parts.reduce<Filling[]>(
      (heads, part) =>
        this.part(part, moods)
          .flatMap((tail) => heads.map((head) => [...head, ...tail]))
          .slice(0, MOST_FILLINGS),
      [[]],
    );
  }

  private part(part: Part, moods: readonly Mood[]): readonly Filling[] {
    if (part.part === "slot") return this.slot(part, moods);
    if (part.part === "verb") return this.verb(part.lemma, part.mood ? [part.mood] : moods, part.negation === "always");
    return [[[keysOf(part.forms[0], this.stock.lexicon.language)]]];
  }
}
