// Corrects "You each draw a card", which is done by several players and not by you alone.

import { select, you } from "../../../grammar/idioms/builders.ts";
import { copyOf, inPlaceOf, isPlural, nodesOf, rewritten } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { referenceTo, type Scope, unresolved } from "../scope.ts";

/** Makes "your hand" that of a player who is the subject. */
function asTheirs(step: Parsed.Step, kind: string): Parsed.Step {
  return rewritten(step, (node) => (node.type === "you" ? inPlaceOf(node, { type: "that", kind }) : undefined));
}

/** In "You and your opponent discard your hands", each has a hand of their own, so each gets the instruction. */
function giveToBoth(scope: Scope, node: Parsed.NodeOf<"by">): Parsed.Step {
  const { subject, body } = node;
  if (subject.type !== "pair" || subject.joiner !== "and" || subject.first.type !== "you") return node;
  const kind = kindOf(subject.second, scope.vocabulary);
  const isYours = (each: Parsed.Node): boolean => each.type === "zone" && each.owner?.type === "you";
  if (!scope.is(kind, "player") || isPlural(subject.second) || !nodesOf(body).some(isYours) || scope.isOffered)
    return node;
  const yours = body.type === "action" ? body : { ...node, subject: subject.first };
  const first = { ...yours, cues: { ...yours.cues, each: undefined } };
  const second = { ...node, subject: subject.second, body: asTheirs(copyOf(body), kind) };
  return inPlaceOf(node, { type: "sequence", joiner: "then", first, second });
}

/** They are you and the player that the text has named, or else all the players. */
export function correctEachOfYou(scope: Scope, node: Parsed.Step): Parsed.Step {
  const isYours = node.type === "action" || (node.type === "by" && node.subject.type === "you" && !node.borrowed);
  const each = isYours ? node.cues?.each : undefined;
  if (!each) return node.type === "by" ? giveToBoth(scope, node) : node;
  const { kind, max } = scope.definitions.players;
  const other = scope.mentions.findLast(({ noun }) => scope.is(noun, "player"));
  // An offer or a price is one player's, and cannot hold another subject.
  if (scope.isOffered || (!other && each.isBoth && max > 2)) {
    scope.surprising(node, "youAlone");
    return node;
  }
  const span = { start: node.span?.start ?? 0, end: each.end };
  const subject: Parsed.Things = other
    ? { type: "pair", joiner: "and", first: you(), second: { ...unresolved(referenceTo(other)), span }, span }
    : { ...select("each", { type: "description", kind, qualifiers: [] }), span };
  const body = node.type === "by" ? node.body : node;
  return giveToBoth(scope, inPlaceOf(node, { type: "by", subject, body: other ? body : asTheirs(body, kind) }));
}
