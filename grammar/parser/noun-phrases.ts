// Parses noun phrases: adjectives, a noun, then qualifiers. They have no trie, since the noun's kind decides what may follow.
import { isThings } from "../nodes.ts";
import type { Description, Node, Qualifier } from "../parsed-tree.ts";
import type { Row } from "../phrases.ts";
import { kindOfDescription, mismatchOf, qualifierMismatch } from "../typing.ts";
import { overlaps } from "../vocabulary.ts";
import { isGroup } from "./attachment.ts";
import { inCanonicalOrder, keep, type Reading, weightOf } from "./readings.ts";
import type { Sentence } from "./sentence.ts";

export const NOUN_PHRASES: ReadonlySet<string> = new Set(["description", "noun", "among"]);

/** A noun phrase that is partly read. Before its noun, it has no `noun`. */
interface NounItem {
  readonly start: number;
  readonly position: number;
  readonly noun?: Pick<Description, "kind" | "name" | "among" | "aimed"> & Pick<Reading, "singular" | "plural">;
  readonly qualifiers: readonly Qualifier[];
  readonly rows?: readonly Row[] | undefined;
  readonly found: Reading[];
}

type ReadingsAt = (category: string, position: number) => readonly Reading[];

const NONE: readonly never[] = [];

/** The categories that may come next. */
function nextCategories(sort: string, { noun, qualifiers }: NounItem): readonly string[] {
  if (sort === "noun") return NONE;
  if (!noun) return [sort === "among" ? "things" : "prefix"];
  return qualifiers.length > 0 ? ["postfix", "joined"] : ["postfix"];
}

export class NounPhraseParser {
  constructor(
    private readonly sentence: Sentence,
    private readonly readingsAt: ReadingsAt,
  ) {}

  parse(sort: string, start: number): Reading[] {
    const found: Reading[] = [];
    this.step({ start, position: start, qualifiers: [], found }, sort);
    return found;
  }

  /** Each qualifier is tried on the nearest noun first. */
  private step(item: NounItem, sort: string): void {
    if (!item.noun && sort !== "among") for (const next of this.withNoun(item)) this.step(next, sort);
    for (const category of nextCategories(sort, item)) {
      const readings = this.readingsAt(category, item.position);
      for (const next of readings.flatMap((reading) => this.withQualifier(item, category, reading) ?? NONE))
        this.step(next, sort);
    }
    this.complete(item);
  }

  private withNoun(item: NounItem): NounItem[] {
    const { loose, others, holes } = this.sentence.allowances;
    const hole = holes?.get(item.position);
    const heads: readonly Reading[] = [
      ...(hole ? [{ value: hole.value, end: item.position + 1 }] : NONE),
      ...(others ? this.readingsAt("head", item.position) : NONE),
    ];
    const items: NounItem[] = [];
    for (const leaf of ["kind", "name"])
      for (const { value, end, singular = true, plural = true, qualifier } of this.sentence.leaf(leaf, item.position)) {
        if (!loose && qualifier?.type === "valued") continue;
        const qualifiers = qualifier ? [...item.qualifiers, { ...qualifier }] : item.qualifiers;
        items.push({ ...item, qualifiers, position: end, noun: { [leaf]: value, singular, plural } });
      }
    for (const { value, end, rows = NONE } of heads) {
      if (typeof value !== "object" || value.type !== "description") continue;
      const { type: _, span: __, qualifiers, ...noun } = value;
      const all = { qualifiers: [...item.qualifiers, ...qualifiers], rows: [...(item.rows ?? NONE), ...rows] };
      // A phrase that stands for a noun is plural if it ends as a plural does.
      const plural = /[sx]$/.test(this.sentence.lexemes[end - 1]?.key ?? "");
      items.push({ ...item, ...all, position: end, noun: hole ? noun : { ...noun, plural, singular: !plural } });
    }
    return items;
  }

  private withQualifier(item: NounItem, category: string, { value, end, rows: own }: Reading): NounItem | undefined {
    const { vocabulary } = this.sentence.lexicon;
    const node = value as Node;
    const rows = own && [...(item.rows ?? NONE), ...own];
    if (category === "things")
      return isGroup(node) && isThings(node) ? { ...item, rows, position: end, noun: { among: node } } : undefined;
    const kind = item.noun && kindOfDescription({ type: "description", qualifiers: [], ...item.noun }, vocabulary);
    // A phrase gives the qualifiers of its meaning, with the kind that they are for.
    const added = node.type === "description" ? node.qualifiers : [node as Qualifier];
    if (kind && node.type === "description" && !overlaps(vocabulary, kind, node.kind ?? "thing")) return undefined;
    if (kind && !this.sentence.allowances.mismatches && added.some((each) => qualifierMismatch(each, kind, vocabulary)))
      return undefined;
    // An earlier reading that ends at this word has already tried all that can follow it.
    const isAsGood = (other: Reading): boolean =>
      other.end === end &&
      kindOfDescription(other.value as Description, vocabulary) === kind &&
      weightOf(other.rows) <= weightOf(rows);
    if (item.noun && item.found.some(isAsGood)) return undefined;
    return { ...item, rows, position: end, qualifiers: [...item.qualifiers, ...added] };
  }

  private complete({ noun, qualifiers, rows = NONE, start, position, found }: NounItem): void {
    if (!noun) return;
    const { lexicon, allowances } = this.sentence;
    const { singular = true, plural = true, ...head } = noun;
    const value: Description = {
      type: "description",
      ...head,
      qualifiers: inCanonicalOrder(qualifiers, lexicon.vocabulary),
      span: this.sentence.span(start, position),
    };
    const reading = { value, end: position, singular, plural, rows: allowances.others && rows };
    if (allowances.mismatches || !mismatchOf(value, lexicon.vocabulary))
      keep(found, reading, "description", lexicon.vocabulary);
  }
}
