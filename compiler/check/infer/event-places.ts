// Settles whose place an event speaks of: "Whenever an enemy moves adjacent", "Cast a spell in the Tower".

import { you } from "../../../grammar/idioms/builders.ts";
import { inPlaceOf, replaced, withoutQualifiers, withQualifiers } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import type { Event } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { isSubkind, overlaps } from "../../../grammar/vocabulary.ts";
import { foundIn } from "../definition-bodies.ts";
import { isSummed } from "../resolve/events.ts";
import type { Scope } from "../scope.ts";

/** Whether a kind is one of cards that are never on a place. */
export function isOffBoard(
  { definitions, vocabulary }: Pick<Scope, "definitions" | "vocabulary">,
  kind: string,
): boolean {
  const { board, kinds } = definitions;
  if (!board || !isSubkind(vocabulary, kind, "card")) return false;
  if (overlaps(vocabulary, kind, "place") || overlaps(vocabulary, kind, "player")) return false;
  return ![...kinds.keys()]
    .filter((each) => isSubkind(vocabulary, each, kind))
    .some((each) => foundIn(definitions, each).includes(board.zone));
}

function isPlacing({ vocabulary }: Scope, qualifier: Parsed.Qualifier): boolean {
  if (qualifier.type !== "term") return qualifier.type === "at" || qualifier.type === "adjacent";
  const senses = vocabulary.terms.get(qualifier.term)?.senses ?? [];
  return senses.includes("adjacent") || senses.includes("range");
}

/** In "you attack while on a trap's square", it is you who are there, and not the card. */
export function supplyMover(scope: Scope, event: Event, condition: Parsed.Condition): Parsed.Condition {
  if (event.type !== "deed" || condition.type !== "holds") return condition;
  const [{ subject: doer }, { subject, predicate }] = [event, condition];
  if (subject.type !== "implied" || predicate.type !== "is" || !isPlacing(scope, predicate.qualifier)) return condition;
  // A figure's own card may well mean that figure, unless the place is measured from it.
  const isMeant =
    isOffBoard(scope, scope.setting.self?.kind ?? "card") ||
    (doer.type === "you") !== (predicate.qualifier.type === "term");
  if (!isMeant || (doer.type !== "you" && doer.type !== "selection")) return condition;
  return replaced(
    condition,
    subject,
    doer.type === "you" ? you() : { type: "that", kind: kindOf(doer, scope.vocabulary) },
  );
}

/** A spell is in no room, so "casts a spell in the Tower" says where the caster is. */
export function placeSubject(scope: Scope, node: Parsed.Deed): Parsed.Event {
  const { subject, action } = node;
  const canBePlaced = subject.type === "you" ? !isSummed(node) && !node.row : subject.type === "selection";
  if (action.passive !== undefined || !canBePlaced) return node;
  for (const arg of action.args) {
    const at = arg?.type === "selection" && arg.description.qualifiers.find(({ type }) => type === "at");
    if (!at || !isOffBoard(scope, kindOf(arg, scope.vocabulary))) continue;
    const event = replaced(node, arg, withoutQualifiers(arg, [at]));
    if (subject.type === "selection")
      return { ...event, subject: withQualifiers(subject, [...subject.description.qualifiers, at]) };
    const condition = { type: "holds", subject: you(), predicate: { type: "is", qualifier: at } } as const;
    return inPlaceOf(node, { type: "circumstance", event, condition });
  }
  return node;
}
