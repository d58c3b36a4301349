// The shortest words that fit each slot of the grammar, with which an unfinished sentence is tried to its end.
import type { Mood } from "../../../grammar/language.ts";
import type { Form } from "../../../grammar/lexicon/forms.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { TrieNode } from "../../../grammar/lexicon/trie.ts";
import { cached, groupBy, memoize } from "../../../grammar/memo.ts";
import { MOODED } from "../../../grammar/phrases.ts";
import type { Part, SlotPart } from "../../../grammar/template.ts";
import { keysOf } from "../../../grammar/words.ts";
import { CandidateWords, type Phrase } from "./candidate-words.ts";

/** The keys of some phrases of one length. The parser is given them all at once, and takes one that fits. */
type Alternatives = readonly (readonly string[])[];

/** A sequence of words that fills a slot, or finishes a sentence. */
export type Placeholder = readonly Alternatives[];

/** The frontier does not say in which mood a phrase is, so its verbs are given in all of these. */
const ANY_MOOD: readonly Mood[] = ["imperative", "present", "infinitive"];
/** Slots that take no word, and those that the parser fills by its own rules. */
export const WORDLESS = ["block", "implied", "cost"];
const NOMINAL = ["description", "noun", "among", "newLabel"];
const MOST_PLACEHOLDERS = 3;
const MOST_FORMS = 2;
/** The cost of a word that fits anywhere, where any other costs 1. */
const LEAST_COST = 0.01;
/** An object is tried in its slot before it is tried as a pronoun. */
const PRONOUN_COST = 3;

/** These fit wherever their category does: the source is of any kind, anyone may win, and anything be revealed. */
function fitsAnywhere({ row: { node }, gapped }: Form): boolean {
  if (node?.type === "role") return node.role === "source";
  if (node?.type === "action") return node.verb === (gapped ? "reveal" : "win");
  return node?.type === "number" || node?.type === "same" || node?.type === "prohibition";
}

function byLength(phrases: readonly Phrase[]): Alternatives[] {
  const distinct = new Map(phrases.map(({ keys }) => [keys.join(" "), keys])).values();
  return [...groupBy(distinct, ({ length }) => length)].sort(([a], [b]) => a - b).map(([, same]) => same);
}

export class Placeholders {
  private readonly costs = new Map<string, number>();
  private readonly rests = new Map<TrieNode, number>();
  private readonly placeholders = new Map<string, readonly Placeholder[]>();

  private constructor(readonly words: CandidateWords) {}

  static readonly of = memoize((lexicon: Lexicon): Placeholders => new Placeholders(CandidateWords.of(lexicon)));

  private formsOf(sort: string): Form[] {
    const hasImplied = ({ parts }: Form): boolean =>
      parts.some((part) => part.part === "slot" && part.sort === "implied");
    return (this.words.lexicon.formsOf(sort) ?? [])
      .filter(
        ({ printable, row, direct, dative }) => printable && row.only !== "print" && !row.loose && !direct && !dative,
      )
      .filter((form) => !hasImplied(form));
  }

  private formCost(form: Form, costOf: (sort: string) => number): number {
    const word = fitsAnywhere(form) ? LEAST_COST : 1;
    return form.parts.reduce(
      (sum, part) => sum + (part.part === "slot" ? costOf(part.sort) : word),
      form.row.node && word === 1 ? 1 : LEAST_COST,
    );
  }

  /** What it takes to fill a slot, which is infinite where the game has no word for it. */
  private cost(sort: string): number {
    if (!this.costs.has(sort)) this.measure(sort);
    return this.costs.get(sort) ?? Infinity;
  }

  private measure(first: string): void {
    const open = new Map<string, Form[]>();
    const visit = (sort: string): void => {
      if (this.costs.has(sort)) return;
      const isFilled = (): boolean => [...WORDLESS, ...NOMINAL].includes(sort) || this.words.leaf(sort).length > 0;
      this.costs.set(sort, this.words.isLeaf(sort) && isFilled() ? LEAST_COST : Infinity);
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
    return sort === "block" ? PRONOUN_COST : 1 + this.cost(sort) / 4;
  }

  endCost({ endings }: TrieNode): number {
    // A loose row is read only when nothing else is, and is never offered.
    const strict = endings.filter(({ row }) => !row.loose);
    if (strict.length === 0) return Infinity;
    return strict.some(({ direct, dative }) => !direct && !dative) ? 0 : PRONOUN_COST;
  }

  /** What it takes to finish a phrase from a trie node. */
  rest(trieNode: TrieNode): number {
    let least = this.rests.get(trieNode);
    if (least !== undefined) return least;
    least = this.endCost(trieNode);
    const after = [...trieNode.words.values(), ...trieNode.verbs.values()].flatMap((each) => [...each.values()]);
    for (const next of after) least = Math.min(least, 1 + this.rest(next));
    for (const { slot, next } of trieNode.slots) least = Math.min(least, this.slotCost(slot) + this.rest(next));
    this.rests.set(trieNode, least);
    return least;
  }

  verb(lemma: string, moods: readonly Mood[], negated: boolean): Placeholder[] {
    return byLength(moods.flatMap((mood) => this.words.verb(lemma, mood, negated))).map((alternatives) => [
      alternatives,
    ]);
  }

  slot(slot: SlotPart, moods: readonly Mood[] = ANY_MOOD): readonly Placeholder[] {
    const own = slot.mood ? [slot.mood] : MOODED.has(slot.sort) ? moods : (["imperative"] as const);
    const gap = slot.marks.includes("gap") || slot.mood === "passive";
    const name = `${slot.sort} ${own} ${gap} ${slot.marks.includes("none")}`;
    const known = this.placeholders.get(name);
    if (known) return known;
    // A phrase that holds one of its own sort finds nothing to put there.
    this.placeholders.set(name, []);
    // What is compared with a colour or a level is one of its values, and no number.
    const values = slot.sort === "amount" || slot.sort === "anything" ? this.leaf("valueName") : [];
    const placeholders = [...this.fill(slot, own, gap), ...values];
    this.placeholders.set(name, placeholders);
    return placeholders;
  }

  leaf(sort: string): readonly Placeholder[] {
    return cached(this.placeholders, sort, () => this.fillLeaf(sort));
  }

  private fillLeaf(sort: string): Placeholder[] {
    // Little can last until the end of the game, or wait for it.
    const phrases = this.words
      .leaf(sort)
      .filter(({ rare, family }) => !(sort === "kind" && rare) && !family?.startsWith("periodKind game "));
    if (phrases[0]?.sort === "number") return [[[phrases[0].keys]], [[phrases[1]?.keys ?? []]]];
    // The parser keeps one reading of a noun, so its numbers are tried apart. Elsewhere the singular is enough.
    const plurals = sort === "kind" ? phrases.filter(({ plural }) => plural) : [];
    const [singular, plural] = [byLength(phrases.filter(({ plural }) => !plural)), byLength(plurals)];
    return [singular[0], plural[0], ...singular.slice(1), ...plural.slice(1)].flatMap((each) => (each ? [[each]] : []));
  }

  private fill({ sort, marks }: SlotPart, moods: readonly Mood[], gap: boolean): readonly Placeholder[] {
    if (WORDLESS.includes(sort)) return [[]];
    if (sort === "newLabel") return [[[["label"]]]];
    if (sort === "description" || sort === "noun") return this.leaf("kind");
    const quantity = sort === "among" ? "definite" : marks.includes("none") ? "no" : undefined;
    if (!quantity && this.words.isLeaf(sort)) return this.leaf(sort);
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

  private form({ parts }: Form, moods: readonly Mood[]): Placeholder[] {
    return parts.reduce<Placeholder[]>(
      (heads, part) =>
        this.part(part, moods)
          .flatMap((tail) => heads.map((head) => [...head, ...tail]))
          .slice(0, MOST_PLACEHOLDERS),
      [[]],
    );
  }

  private part(part: Part, moods: readonly Mood[]): readonly Placeholder[] {
    if (part.part === "slot") return this.slot(part, moods);
    if (part.part === "verb") return this.verb(part.lemma, part.mood ? [part.mood] : moods, part.negation === "always");
    return [[[keysOf(part.forms[0], this.words.lexicon.language)]]];
  }
}
