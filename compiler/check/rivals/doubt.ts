// What the families of rival readings share.

import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { copyOf, nodesOf } from "../../../grammar/nodes.ts";
import type { Node, Qualifier, Selection, Step, Variable } from "../../../grammar/tree.ts";
import type { RIVALRIES } from "../../diagnostics/reasons.ts";

/** The words of a sentence, as they were typed or as they would be printed. */
export interface Surface {
  readonly lexicon: Lexicon;
  isBracketed(node: Node): boolean;
  /** Whether a node has words of its own, and was not made up by the idiom around it. */
  isSaid(node: Node, around: Node): boolean;
  /** The qualifiers that come after a phrase's noun, in their order. */
  trailing(selection: Selection): Qualifier[];
}

/** A node, and what takes its place. */
export type Rewrite = readonly [Node, Node];

/** A part of a sentence that reads two ways. Each reading has its rewordings, the best first. */
export interface Doubt {
  readonly reason: keyof typeof RIVALRIES;
  /** The phrase whose parentheses would settle it on the reading that is played. */
  readonly bracket?: Node;
  readonly taken: readonly Rewrite[];
  readonly other: readonly Rewrite[];
}

/** A copy of a tree with another node in place of one. */
export function replaced<T>(tree: T, old: Node, replacement: Node): T {
  if (tree === old) return copyOf(replacement) as T;
  if (Array.isArray(tree)) return tree.map((item: unknown) => replaced(item, old, replacement)) as T;
  if (typeof tree !== "object" || tree === null || !("type" in tree)) return tree;
  return Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, replaced(value, old, replacement)])) as T;
}

export function joinedBy(joiner: "and" | "then", [first, ...rest]: readonly Step[]): Step {
  if (!first) throw new Error("There is no instruction to join.");
  if (rest.length === 0) return first;
  return {
    type: "sequence",
    joiner: joiner === "and" && rest.length > 1 ? "comma" : joiner,
    first,
    second: joinedBy(joiner, rest),
  };
}

/** The instructions that "and" and commas join. */
export function coordinated(step: Step): Step[] {
  return step.type === "sequence" && step.joiner !== "then" ? [step.first, ...coordinated(step.second)] : [step];
}

/** The last items of a list, as far back as all pass a test. */
export function lastWhile<T>(items: readonly T[], test: (item: T) => boolean): T[] {
  return items.slice(items.findLastIndex((item) => !test(item)) + 1);
}

export function originOf(variable: Variable): Variable {
  return variable.gathers ? originOf(variable.gathers.from) : variable;
}

export function referencesIn(node: Node): Variable[] {
  return nodesOf(node).flatMap((each) =>
    (each.type === "that" || each.type === "label" || each.type === "that much") && each.variable
      ? originOf(each.variable)
      : [],
  );
}

/** Whether a phrase speaks of something that some others introduce. */
export function leansOn(node: Node, others: readonly Node[]): boolean {
  const used = referencesIn(node);
  return others.flatMap(nodesOf).some((each) => {
    if (each.type === "that" || each.type === "label") return false;
    const own = each.type === "action" ? each.gives : "variable" in each ? each.variable : undefined;
    return own !== undefined && used.includes(own);
  });
}
