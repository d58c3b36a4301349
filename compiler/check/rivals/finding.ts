// Finds the doubts in each sentence of a checked text.

import { childrenOf, isRule, mapChildren, nodesOf } from "../../../grammar/nodes.ts";
import type { Block, Node, TextSort, Tree } from "../../../grammar/tree.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { coreOf } from "../parts.ts";
import type { Scope } from "../scope.ts";
import type { CheckedSentence } from "../surroundings.ts";
import type { Doubt, Surface } from "./doubt.ts";
import { oneOrAny } from "./one-or-any.ts";
import { ownArrivals } from "./own-arrival.ts";
import { sharedQualifiers } from "./shared-qualifier.ts";
import { printedSurface } from "./surfaces.ts";
import { trailingClauses } from "./trailing-clause.ts";

/** These hold a verb that is awaited or asked about, and not ordered. */
const ASKING: ReadonlySet<string> = new Set(["has done", "affected", "measure", "can", "handled"]);

/** Those under its colons too. */
export function sentencesIn(block: Block<Node>, sort: TextSort): CheckedSentence[] {
  return nodesOf(block).flatMap((each) =>
    each.type === "block" ? each.lines.flat().map((node) => ({ node, sort: each === block ? sort : "effect" })) : [],
  );
}

export function doubtsIn({ node: sentence, sort }: CheckedSentence, scope: Scope, surface: Surface): Doubt[] {
  const standing = sort === "rules" && isRule(sentence) ? sentence : undefined;
  const under = (node: Node, parent: Node | undefined, isAsked: boolean): Doubt[] => {
    if (node.type === "block") return [];
    const isPattern = isAsked || (parent !== undefined && "action" in parent && parent.action === node);
    const isOrder =
      !isPattern && !(node.type === "where" && isRule(node)) && ["effect", "rules", "facts"].includes(sort);
    return [
      ...sharedQualifiers(node, scope, surface),
      ...trailingClauses(node, parent, scope, surface),
      ...(isOrder ? oneOrAny(node, scope) : []),
      ...childrenOf(node)
        .filter((child) => !(node.type === "other" && child === node.than))
        .flatMap((child) => under(child, node, isPattern || ASKING.has(node.type))),
    ];
  };
  // A list may be a whole text, as in a property that holds a description.
  const whole = sentence.type === "pair" ? sharedQualifiers({ type: "count", things: sentence }, scope, surface) : [];
  return [...(standing ? ownArrivals(coreOf(standing), scope) : []), ...whole, ...under(sentence, undefined, false)];
}

/** Marks the phrases that each language must print in parentheses, so that no printed text is in doubt. */
export function withDoubtsMarked<N extends Tree>(tree: N, sentences: readonly CheckedSentence[], scope: Scope): N {
  const marks = new Map<Tree | undefined, Set<LanguageCode>>();
  for (const code of LANGUAGE_CODES)
    for (const { bracket } of sentences.flatMap((each) =>
      doubtsIn(each, scope, printedSurface(scope.words.lexicons[code])),
    ))
      marks.set(bracket, new Set(marks.get(bracket)).add(code));
  const marked = <T extends Tree>(node: T): T => {
    const [inner, apart] = [mapChildren<Tree>(node, marked) as T, marks.get(node)];
    return apart ? { ...inner, apart: [...apart] } : inner;
  };
  return marks.size > 0 ? marked(tree) : tree;
}
