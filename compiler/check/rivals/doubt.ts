// A doubt is a part of a sentence that reads two ways. These are the types and helpers that every sort of doubt uses.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Node, Qualifier, Selection, Variable } from "../../../grammar/tree.ts";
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
