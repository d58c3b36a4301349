// A phrase on its way through a trie, and what it asks of the readings that fill its slots.
import type { Person } from "../language.ts";
import type { Goal } from "../lexicon/lexicon.ts";
import type { Branch, SlotEdge } from "../lexicon/trie.ts";
import { isPlural, isThings } from "../nodes.ts";
import type { Gathered, Reading } from "./readings.ts";

/** A phrase that is part read. */
export interface Walk extends Gathered {
  readonly goal: Goal;
  readonly branch: Branch;
  readonly start: number;
  readonly position: number;
  readonly person: Person | undefined;
  readonly found: Reading[];
}

/** Spelt out, since a spread is far slower and this is the parser's commonest step. */
export function moved(
  { goal, start, filled, negated, clitics, person, found }: Walk,
  branch: Branch,
  position: number,
): Walk {
  return { goal, branch, start, position, filled, negated, clitics, person, found };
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
