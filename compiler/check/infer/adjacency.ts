// What "an adjacent square" is adjacent to. The printed card then says it.

import { isBearer, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Node, NodeOf, Selection, Things } from "../../../grammar/tree.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import { listed } from "../../diagnostics/diagnostic.ts";
import { lineageOf } from "../../load/definitions.ts";
import { distinct } from "../resolve/pronouns.ts";
import { said } from "../resolve/references.ts";
import { become, type Scope } from "../scope.ts";

/** The move whose destination the qualifier describes, if that move is ordered and not heard. */
function moveTo(scope: Scope, node: NodeOf<"adjacent">): NodeOf<"action"> | undefined {
  const nodes = nodesOf(scope.text.block as Node);
  const move = nodes.find((each): each is NodeOf<"action"> => {
    const place = each.type === "action" && each.verb === "move" ? each.args[1] : undefined;
    return place?.type === "selection" && place.description.qualifiers.includes(node);
  });
  return nodes.some((each) => "action" in each && each.action === move) ? undefined : move;
}

/** The card that bears the text, if it is a place or can stand on one. */
function bearerOnBoard(scope: Scope): Things[] {
  const { definitions, setting } = scope;
  const kind = setting.self?.kind ?? "game";
  const stands = lineageOf(definitions, kind).some((each) =>
    definitions.kinds.get(each)?.foundIn?.includes(definitions.board?.zone ?? ""),
  );
  return stands || scope.is(kind, "place") ? [{ type: "this", kind }] : [];
}

function candidatesFor(scope: Scope, node: NodeOf<"adjacent">): Things[] {
  const you: Things[] = scope.setting.you ? [{ type: "you" }] : [];
  const named = distinct(scope.referents.filter(({ described }) => !described));
  const own = named.filter(({ clause }) => clause === scope.clause).map(({ things }) => things);
  const move = moveTo(scope, node);
  if (move && own.length === 1) return own;
  if (move && scope.implied === undefined && (move.args[0]?.type ?? "you") === "you") return you;
  if (scope.implied !== undefined && named.length === 1 && own.length === 1) return own;
  const things = named.map((each) => each.things);
  return [...things, ...(things.some(isBearer) ? [] : bearerOnBoard(scope)), ...you];
}

/** It is adjacent to what moves there, or else to whoever acts, provided that nothing else could be meant. */
export function supplyNeighbour(scope: Scope, node: NodeOf<"adjacent">): boolean {
  const candidates = candidatesFor(scope, node);
  const [only, more] = candidates;
  if (!only) scope.report("no-you", node);
  else if (more)
    scope.report("ambiguous-reference", node, { candidates: listed(candidates.map((each) => said(scope, each))) });
  else become(node.to, { ...only });
  return only !== undefined && !more;
}

/** A pack's own word for "adjacent" measures from whoever acts. After "Choose an enemy", a reader may measure from that. */
export function warnOfNeighbours(scope: Scope, node: Selection): void {
  const isAdjacent = (each: Node): boolean =>
    each.type === "term" &&
    !each.args.some(Boolean) &&
    scope.vocabulary.terms.get(each.term)?.senses?.includes("adjacent") === true;
  const { qualifiers, kind = "thing" } = node.description;
  const isAround = takesAll(node) || qualifiers.some(({ type }) => type === "other");
  if (!isAround || scope.anotherActs || !qualifiers.some(isAdjacent)) return;
  const isCentre = (each: Node): boolean =>
    each.type === "selection" &&
    each !== node &&
    each.quantity === "one" &&
    overlaps(scope.vocabulary, each.variable?.kind ?? "", kind) &&
    !scope.is(kind, "place") &&
    // One adjacent enemy, and then another, are both next to you.
    !each.description.qualifiers.some(isAdjacent) &&
    scope.referents.some(({ things, part }) => !part && "variable" in things && things.variable === each.variable);
  if (nodesOf(scope.text.block as Node).some(isCentre)) scope.surprising(node, "adjacentToYou");
}
