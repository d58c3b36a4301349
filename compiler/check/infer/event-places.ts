// Whose place an event speaks of: "Whenever an enemy moves adjacent", "Cast a spell in the Tower".

import { isBearer } from "../../../grammar/nodes.ts";
import type { Deed, NodeOf, Qualifier, Things } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { isSubkind, overlaps } from "../../../grammar/vocabulary.ts";
import { lineageOf } from "../../load/definitions.ts";
import { become, type Scope } from "../scope.ts";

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
    .flatMap((each) => lineageOf(definitions, each))
    .some((each) => kinds.get(each)?.foundIn?.includes(board.zone));
}

function isPlacing({ vocabulary }: Scope, qualifier: Qualifier): boolean {
  if (qualifier.type !== "term") return qualifier.type === "at" || qualifier.type === "adjacent";
  const senses = vocabulary.terms.get(qualifier.term)?.senses ?? [];
  return senses.includes("adjacent") || senses.includes("range");
}

function sameAs(scope: Scope, subject: Things): Things | undefined {
  if (subject.type === "you") return { type: "you" };
  const kind = kindOf(subject, scope.vocabulary);
  return subject.type === "selection" && subject.variable ? { type: "that", kind } : undefined;
}

/** In "you attack while on a trap's square", it is you who are there, and not the card. The event has been checked. */
export function supplyMover(scope: Scope, { event, condition }: NodeOf<"circumstance">): void {
  if (event.type !== "deed" || condition.type !== "holds") return;
  const { subject, predicate } = condition;
  if (subject.type !== "implied" || predicate.type !== "is" || !isPlacing(scope, predicate.qualifier)) return;
  // A figure's own card may well mean that figure.
  const isBearerMeant = !isOffBoard(scope, scope.setting.self?.kind ?? "card");
  const isYours = event.subject.type === "you" && predicate.qualifier.type !== "term";
  const isUnanchored = predicate.qualifier.type === "term" && !isBearer(event.subject) && event.subject.type !== "you";
  const mover = isYours || isUnanchored || !isBearerMeant ? sameAs(scope, event.subject) : undefined;
  if (mover) condition.subject = { ...mover, span: subject.span };
}

/** A spell is in no room, so "casts a spell in the Tower" says where the caster is. */
export function placeSubject(scope: Scope, node: Deed): void {
  const { subject, action } = node;
  if (action.passive !== undefined || (subject.type !== "you" && subject.type !== "selection")) return;
  if (subject.type === "you" && (node.total || node.within !== undefined || node.row)) return;
  for (const arg of action.args) {
    if (arg?.type !== "selection" || !isOffBoard(scope, kindOf(arg, scope.vocabulary))) continue;
    const { description } = arg;
    const at = description.qualifiers.find(({ type }) => type === "at");
    if (!at) continue;
    description.qualifiers = description.qualifiers.filter((each) => each !== at);
    if (subject.type === "selection") subject.description.qualifiers.push(at);
    else {
      const condition = { type: "holds", subject: { type: "you" }, predicate: { type: "is", qualifier: at } } as const;
      become(node, { type: "circumstance", event: { ...node }, condition });
    }
    return;
  }
}
