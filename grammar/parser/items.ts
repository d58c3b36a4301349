// An item of the chart parser, which is a phrase partly read, and what it requires of the readings that fill its slots.
import type { Clitic, Person } from "../language.ts";
import type { Goal } from "../lexicon/lexicon.ts";
import type { SlotEdge, TrieNode } from "../lexicon/trie.ts";
import { isPlural, isThings } from "../nodes.ts";
import type { Reading } from "./readings.ts";

export interface Item {
  readonly goal: Goal;
  /** The goal's category. */
  readonly sort: string;
  /** The trie node that the words from `start` to `position` have led to. */
  readonly trieNode: TrieNode;
  readonly start: number;
  readonly position: number;
  /** The readings of its slots so far. */
  filled: readonly Reading[];
  negated: boolean;
  clitics: readonly Clitic[];
  /** The person of its subject, which the verbs in its later slots must agree with. */
  subject: Person | undefined;
  /** Where the goal's readings are collected. */
  readonly found: Reading[];
}

/** The fields are listed, since a spread is far slower and this is the parser's commonest step. */
export function advanced(item: Item, trieNode: TrieNode, position: number): Item {
  const { goal, sort, start, filled, negated, clitics, subject, found } = item;
  return { goal, sort, trieNode, start, position, filled, negated, clitics, subject, found };
}

export function personOf(subject: Reading["value"]): Person | undefined {
  if (
    typeof subject !== "object" ||
    !isThings(subject) ||
    ["pronoun", "label", "pair", "implied"].includes(subject.type)
  )
    return undefined;
  return subject.type === "you" ? "you" : isPlural(subject) ? "many" : "one";
}

export function suits(
  { marks }: SlotEdge["slot"],
  { value, negated, singular, plural, qualifier }: Reading,
  sort: string,
): boolean {
  if (qualifier?.type === "valued") return false;
  if (negated && sort !== "pattern" && !marks.includes("negatable")) return false;
  if (marks.includes("none")) return typeof value === "object" && value.type === "selection" && value.quantity === "no";
  return !(marks.includes("only-plural") && !plural) && !(marks.includes("only-singular") && !singular);
}
