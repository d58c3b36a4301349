// Finds the doubt in "each unit in a room within range 1": the units of one chosen room, or of any such room.

import { targeted } from "../../../grammar/idioms/builders.ts";
import { childrenOf, isThings, replaced, takesAll } from "../../../grammar/nodes.ts";
import type { Node, NodeOf, Qualifier, Selection, Step, Things } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { heldBy, joinedBy } from "../parts.ts";
import { isTargeted } from "../resolve/early-targets.ts";
import { isAnyOfSeveralPlayers } from "../resolve/things.ts";
import type { Scope } from "../scope.ts";
import type { Doubt } from "./doubt.ts";

type Holder = Selection | NodeOf<"pair">;

/** The phrases that an instruction works out as it runs. Nothing can be chosen for a condition or a standing rule. */
function operandsOf(node: Node): readonly (Node | undefined)[] {
  if (node.type === "action") return node.args;
  if (node.type === "by") return [node.subject];
  if (node.type === "for") return [node.loop.things];
  if (node.type === "scaled" || node.type === "choose") return [node.things];
  if (node.type === "where" || node.type === "let") return [node.amount];
  if (node.type !== "lasting") return [];
  if (heldBy(node.rule)) return childrenOf(node.rule);
  return node.rule.type === "prohibition" ? [node.rule.subject] : [];
}

function groupsIn(node: Node | undefined): Selection[] {
  if (node?.type === "selection") return takesAll(node) ? [node] : [];
  return node && node.type !== "action" ? childrenOf(node).flatMap(groupsIn) : [];
}

/** "A creature" in "a creature's square". */
function pickIn(things: Things | undefined): Things | undefined {
  return things?.type === "place" || things?.type === "possession" ? pickIn(things.owner) : things;
}

function holderIn(scope: Scope, qualifier: Qualifier): Things | undefined {
  if (qualifier.type === "relative") {
    const { predicate } = qualifier;
    return predicate.type === "is" && !predicate.negated ? holderIn(scope, predicate.qualifier) : undefined;
  }
  // "Adjacent to a trap" is any trap to every reader, but "adjacent to a room" may well be one room.
  const near = qualifier.type === "adjacent" ? [qualifier.to] : qualifier.type === "term" ? qualifier.args : [];
  const place = near.filter(isThings).find((things) => scope.is(kindOf(things, scope.vocabulary), "place"));
  if (place) return place;
  if (qualifier.type === "at") return qualifier.place;
  if (qualifier.type === "in") return qualifier.zone.owner;
  return qualifier.type === "controlled" && !qualifier.negated ? qualifier.subject : undefined;
}

function isOpen(scope: Scope, things: Things | undefined): things is Holder {
  if (things?.type === "pair")
    return things.joiner === "or" && isOpen(scope, things.first) && isOpen(scope, things.second);
  if (things?.type !== "selection" || things.quantity !== "one" || isTargeted(things)) return false;
  return !scope.is(kindOf(things, scope.vocabulary), "player") || isAnyOfSeveralPlayers(scope, things);
}

function everyOne(things: Things): Things {
  if (things.type === "selection") return { ...things, quantity: "each" };
  return things.type === "pair"
    ? { ...things, joiner: "and", first: everyOne(things.first), second: everyOne(things.second) }
    : things;
}

/** `node` must not be a pattern, whose verb is awaited and not ordered. */
export function oneOrAny(node: Node, scope: Scope): Doubt[] {
  const holders = operandsOf(node)
    .flatMap(groupsIn)
    .flatMap(({ description }) => description.qualifiers.map((each) => pickIn(holderIn(scope, each))))
    .filter((things) => isOpen(scope, things));
  return holders.map((holder) => {
    const kind = kindOf(holder, scope.vocabulary);
    const variable = holder.variable ?? scope.variable(kind, false);
    const rest = replaced(node as Step, holder, { type: "that", kind, variable });
    const chosen = joinedBy("then", [{ type: "choose", things: { ...holder, variable } }, rest]);
    return {
      reason: "holder",
      taken: [[holder, everyOne(holder)]],
      other: [[node, chosen], ...(holder.type === "selection" ? [[holder, targeted(holder)] as const] : [])],
    };
  });
}
