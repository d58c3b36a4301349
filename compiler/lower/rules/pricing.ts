// Tests which cards a change of price applies to: "spells cost 1 less", "the next spell you play costs 0".
import { deedOf } from "../../../grammar/idioms/effects.ts";
import { isBearer } from "../../../grammar/nodes.ts";
import type { Handled, NodeOf, Selection } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import * as ir from "../build.ts";
import { runtime } from "../build.ts";
import { eventsOf, pastEvents } from "../expressions/history.ts";
import { fits } from "../expressions/matching.ts";
import { over } from "../expressions/quantifiers.ts";
import type { Expression } from "../ir.ts";
import type { Ref, Scope } from "../scope.ts";

/** "The next spell you play" is any that you hold, until you have played one. */
function isStillToCome(scope: Scope, node: Handled): Expression {
  const { subject, action } = deedOf(node);
  const events =
    node.which === "first" && node.period
      ? eventsOf(scope, action, node.period)
      : runtime("thisWay", action.verb, scope.precomputed.get(node));
  scope.module.remembered.add(action.verb);
  scope.module.remembersWholeGame ||= !node.period;
  return ir.isEmpty(pastEvents(scope, events, action, subject));
}

export function isPriced(scope: Scope, { subject }: NodeOf<"pricing">, thing: Ref): Expression {
  if (isBearer(subject) || (scope.precomputed.has(subject) && subject.type !== "handled"))
    return fits(scope, subject, thing);
  const { module, vocabulary } = scope;
  const permanents = [...module.pack.definitions.kinds.values()]
    .filter(({ id, foundIn }) => foundIn && overlaps(vocabulary, id, kindOf(subject, vocabulary)))
    .map(({ id }) => runtime("isA", thing, module.kind(id)));
  // What has been paid for and is in play has its printed cost again.
  const unpaid =
    permanents.length > 0 ? ir.not(ir.allOf([runtime("isInPlay", thing), ir.anyOf(permanents)])) : undefined;
  if (subject.type !== "handled") return ir.allOf([fits(scope, subject, thing), unpaid]);
  const { description } = subject;
  const any: Selection = { type: "selection", quantity: "one", description, variable: description.variable };
  return ir.allOf([
    fits(scope, any, thing),
    unpaid,
    over(scope, subject.subject, (player) => runtime("controls", player, thing), "some"),
    subject.which && isStillToCome(scope, subject),
  ]);
}
