// Nodes that mark what a sentence leaves out: its target, its subject, its verb. The checker fills each gap.
import type * as Any from "../any-tree.ts";
import { copyOf, takesAll } from "../nodes.ts";
import type { Action, Amount, Description, Node, Selection, Things, When } from "../parsed-tree.ts";
import { mentionOf } from "../typing.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { act, number } from "./builders.ts";

/** The checker makes it the latest thing that fits, or one of the default targets of its card's kind. */
export function anyTarget(aimed: NonNullable<Description["aimed"]>): Selection {
  return { type: "selection", quantity: "one", description: { type: "description", qualifiers: [], aimed } };
}

type Aimed = Selection & { description: { aimed: string } };

export function isAimed(node: Node | undefined): node is Aimed {
  return node?.type === "selection" && node.description.aimed !== undefined;
}

/** Whoever does the instruction: the subject before it, or else the one that the card's kind states. */
export const doer = (): Things => ({ type: "implied", doer: true });

export const isDoer = (node: Any.Node): boolean => node.type === "implied" && node.doer !== undefined;

/** The last order, with another number if one is given. */
export const sameOrder = (count?: Amount): Action => act("", ...(count ? [count] : []));

export const isSameOrder = (node: Node): node is Action => node.type === "action" && node.verb === "";

/** "The discarded card" was discarded by an earlier order. */
export const earlier = (): When => ({ type: "this way", earlier: true });

/** "1d6", which is rolled just before its sentence. */
export const rolledAmount = (dice: number): Amount => ({ type: "formula", term: "", args: [number(dice)] });

/** Two sentences that one phrase stands for. */
export function twoSentences(first: Node, second: Node): Node {
  return { type: "block", lines: [[first, second]] } as Node;
}

/** How a text speaks again of things that it has just named. */
export function again(things: Things, vocabulary: Vocabulary): Things {
  return ["selection", "edge", "pair"].includes(things.type) ? mentionOf(things, vocabulary) : copyOf(things);
}

/** "All enemies" as "each enemy", so that what follows can speak of one. */
export function oneByOne(things: Things): Things {
  return things.type === "selection" && takesAll(things) ? { ...things, quantity: "each" } : things;
}
