// Why a sentence could not be read, in the game's words.
import { distance } from "fastest-levenshtein";
import type { Form } from "../lexicon/forms.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Span } from "../tree.ts";
import type { LanguageCode } from "../vocabulary.ts";
import { isWord, type Lexeme, Quoted, withoutAccents } from "../words.ts";
import type { Frontier } from "./parser.ts";

/** A word, or a slot with the kind that it takes. */
export type Expected = string | { readonly sort: string; readonly kind?: string | undefined };

export type Fault = { readonly span: Span; readonly language: LanguageCode } & (
  | {
      readonly problem: "unknown word";
      readonly word: string;
      readonly near: readonly string[];
      /** The sentence reads with the first near word, and in no other way. */
      readonly isSure: boolean;
    }
  | { readonly problem: "unexpected word"; readonly word: string; readonly next: readonly (readonly Expected[])[] }
  | { readonly problem: "unfinished"; readonly next: readonly (readonly Expected[])[] }
  | { readonly problem: "accents"; readonly word: string; readonly near: readonly string[] }
  | { readonly problem: "mixed logic" | "no block" | "stray block" | "too long" | "rule" }
);

export function isKnown({ key, token }: Lexeme, lexicon: Lexicon): boolean {
  return (
    token.tokenType !== Quoted && (!isWord(key) || /^(\d+|\p{L})$/u.test(key) || lexicon.words.has(withoutAccents(key)))
  );
}

/** Known words that are a slip or two away, nearest first. */
export function nearWords(word: string, known: Iterable<string>): string[] {
  const plain = withoutAccents(word.toLowerCase());
  const sorted = (text: string): string => [...text].sort().join("");
  const gapTo = (other: string): number => {
    const gap = distance(plain, other);
    return gap === 2 && sorted(plain) === sorted(other) ? 1 : gap;
  };
  const limit = plain.length > 8 ? 3 : plain.length > 4 ? 2 : 1;
  return [...known]
    .map((other) => ({ other, gap: gapTo(withoutAccents(other.toLowerCase())) }))
    .filter(({ gap }) => gap <= limit)
    .sort((a, b) => a.gap - b.gap)
    .map(({ other }) => other);
}

function remainder(form: Form, behind: number, lexicon: Lexicon): Expected[] {
  const { node } = form.row;
  const slots = node?.type === "action" ? lexicon.vocabulary.verbs.get(node.verb ?? "")?.slots : undefined;
  return form.parts.slice(behind).map((part) => {
    if (part.part === "slot") return { sort: part.sort, kind: slots?.[Number(part.field)]?.kind };
    return part.part === "verb" ? part.lemma : part.forms[part.agrees === "count" ? 1 : 0];
  });
}

/** What could come next. A phrase that has begun and is not whole says more than one that might begin. */
export function continuations({ position, walks }: Frontier, lexicon: Lexicon): Expected[][] {
  const begun = walks.filter(({ start, branch }) => start < position && branch.passing.length > 0);
  const open = begun.filter(
    ({ branch }) =>
      branch.endings.length === 0 && branch.passing.some(([, behind]) => behind > 1 || branch.slots.length > 0),
  );
  const orders = open.filter(({ sort }) => sort === "action");
  const chosen = [orders, open, begun, walks.slice(0, 1)].find((some) => some.length > 0) ?? [];
  const plain = chosen
    .flatMap(({ branch }) => branch.passing)
    .filter(([form]) => !form.direct && !form.dative && !(form.row.node && "equal" in form.row.node));
  const all = plain.map(([form, behind]) => remainder(form, behind, lexicon));
  return [...new Map(all.map((parts) => [JSON.stringify(parts[0]), parts])).values()];
}
