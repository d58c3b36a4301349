// The sentences of a checked text, and the doubts of each.

import { childrenOf, isRule, nodesOf } from "../../../grammar/nodes.ts";
import type { Block, Node, Rule, TextSort } from "../../../grammar/tree.ts";
import { LANGUAGE_CODES } from "../../../grammar/vocabulary.ts";
import { coreOf } from "../parts.ts";
import type { Scope } from "../scope.ts";
import type { Doubt, Surface } from "./doubt.ts";
import { oneOrAny } from "./one-or-any.ts";
import { ownArrivals } from "./own-arrival.ts";
import { sharedQualifiers } from "./shared-qualifier.ts";
import { printedSurface } from "./surfaces.ts";
import { trailingClauses } from "./trailing-clause.ts";

export interface Sentence {
  readonly node: Node;
  readonly sort: TextSort;
}

/** These hold a verb that is heard or asked about, and not ordered. */
const ASKING: ReadonlySet<string> = new Set(["has done", "affected", "measure", "can", "handled"]);

/** Those under its colons too. */
export function sentencesIn(block: Block<Node>, sort: TextSort): Sentence[] {
  return nodesOf(block as Block).flatMap((each) =>
    each.type === "block" ? each.lines.flat().map((node) => ({ node, sort: each === block ? sort : "effect" })) : [],
  );
}

export function doubtsIn({ node: sentence, sort }: Sentence, scope: Scope, surface: Surface): Doubt[] {
  const standing = sort === "rules" && isRule(sentence as Rule) ? (sentence as Rule) : undefined;
  const under = (node: Node, parent: Node | undefined, isAsked: boolean): Doubt[] => {
    if (node.type === "block") return [];
    const isHeard = isAsked || (parent !== undefined && "action" in parent && parent.action === node);
    const isOrder =
      !isHeard && !(node.type === "where" && isRule(node as Rule)) && ["effect", "rules", "facts"].includes(sort);
    return [
      ...sharedQualifiers(node, scope, surface),
      ...trailingClauses(node, parent, scope, surface),
      ...(isOrder ? oneOrAny(node, scope) : []),
      ...childrenOf(node)
        .filter((child) => !(node.type === "other" && child === node.than))
        .flatMap((child) => under(child, node, isHeard || ASKING.has(node.type))),
    ];
  };
  // A list may be a whole text, as in a property that holds a description.
  const whole = sentence.type === "pair" ? sharedQualifiers({ type: "count", things: sentence }, scope, surface) : [];
  return [...(standing ? ownArrivals(coreOf(standing), scope) : []), ...whole, ...under(sentence, undefined, false)];
}

/** Notes the phrases that each language must print in parentheses, so that no printed text is in doubt. */
export function markDoubts(sentence: Sentence, scope: Scope): void {
  const marks = LANGUAGE_CODES.flatMap((code) =>
    doubtsIn(sentence, scope, printedSurface(scope.words.lexicons[code])).map(({ bracket }) => ({ code, bracket })),
  );
  for (const { code, bracket } of marks) if (bracket) bracket.apart = [...new Set(bracket.apart).add(code)];
}
