// Corrects "Whenever you gain mana, gain 1 more": it adds to the event, and orders no second one that would trigger it again.

import { inPlaceOf, isBearer, isThings, nodesOf, replaced } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { countSlot } from "../../../grammar/vocabulary.ts";
import { bodyOfVerb, verbsUnder } from "../definition-bodies.ts";
import type { Paragraph } from "../parts.ts";
import { isSummed } from "../resolve/events.ts";
import type { Scope } from "../scope.ts";

function isSameDoer(
  scope: Scope,
  awaited: Parsed.Things,
  acting: Parsed.Things | undefined,
  isFilled: boolean,
): boolean {
  const isItself = (things: Parsed.Things): boolean => isBearer(things) || things.type === "demonstrative";
  // An order has you for its doer, and the card for its source.
  if (!acting || acting.type === "you") return awaited.type === "you" || (isItself(awaited) && !isFilled);
  if (isItself(awaited) && isItself(acting)) return true;
  return awaited.type !== "you" && !scope.setting.slots && ["pronoun", "that", "demonstrative"].includes(acting.type);
}

function isAimedElsewhere({ args }: Parsed.Action): boolean {
  const isSame = (things: Parsed.Things): boolean =>
    ["pronoun", "that", "demonstrative"].includes(things.type) ||
    (things.type === "selection" && !!things.description.aimed);
  return !args.filter(isThings).every(isSame);
}

/** Whether a trigger's own order would trigger it again. */
function setsItselfOff(scope: Scope, { action: awaited }: Parsed.Deed, order: Parsed.Action): boolean {
  if (awaited.source || awaited.given) return false;
  if (awaited.verb !== order.verb)
    return !awaited.args.some(Boolean) && verbsUnder(order.verb, (verb) => bodyOfVerb(scope, verb)).has(awaited.verb);
  const isSameWording = filledBySubject(awaited, scope.vocabulary) === filledBySubject(order, scope.vocabulary);
  return isSameWording && !(isAimedElsewhere(order) && awaited.args.some(isThings));
}

function asReplacement(
  scope: Scope,
  node: Parsed.NodeOf<"trigger">,
  deed: Parsed.Deed,
  order: Parsed.Action,
): Parsed.NodeOf<"replacement"> | undefined {
  const slot = countSlot(scope.vocabulary, order.verb);
  const [count, awaitedCount] = [
    order.args[slot],
    deed.action.verb === order.verb ? deed.action.args[slot] : undefined,
  ];
  const isOneAtATime = scope.definitions.verbs.get(order.verb)?.oneAtATime === true;
  const isAnyNumber = !awaitedCount || (isOneAtATime && awaitedCount.type === "number" && awaitedCount.value === 1);
  if (count?.type !== "number" || !isAnyNumber || isAimedElsewhere(order)) return undefined;
  const action: Parsed.Action =
    deed.action.verb === order.verb
      ? deed.action
      : { type: "action", verb: order.verb, wording: order.wording, args: [], span: deed.action.span };
  const event: Parsed.Deed = { ...deed, action, timing: "would" };
  const increase: Parsed.Step = { type: "amend", how: "increase", count, verb: order.verb, span: order.span };
  if (!isOneAtATime) return { type: "replacement", event, body: increase };
  const body = replaced(node.body, count, { ...count, value: count.value + 1 });
  return { type: "replacement", event, body, instead: true };
}

/** It is given the whole of a rule, so one that has a limit, and therefore ends, is left as it is. */
export function correctOneMore(scope: Scope, { rule, followUp }: Paragraph<"parsed">): Parsed.Rule {
  if (rule.type === "while") return { ...rule, rule: correctOneMore(scope, { rule: rule.rule, followUp }) };
  if (rule.type !== "trigger" || rule.nth) return rule;
  const deed = rule.event.type === "circumstance" ? rule.event.event : rule.event;
  if (deed.type !== "deed" || deed.timing || deed.row || isSummed(deed)) return rule;
  const nodes = [rule.body, ...followUp].flatMap(nodesOf);
  const subjectOf = (order: Parsed.Node): Parsed.Things | undefined =>
    nodes.filter((each) => each.type === "by").findLast((each) => nodesOf(each).includes(order))?.subject;
  const isFilled = filledBySubject(deed.action, scope.vocabulary) !== undefined;
  const order = nodes
    .filter((each) => each.type === "action")
    .find(
      (each) =>
        each.cues?.more &&
        isSameDoer(scope, deed.subject, subjectOf(each), isFilled) &&
        setsItselfOff(scope, deed, each),
    );
  if (!order) return rule;
  const isAlone =
    followUp.length === 0 && (rule.body === order || (rule.body.type === "by" && rule.body.body === order));
  const meant = isAlone ? asReplacement(scope, rule, deed, order) : undefined;
  if (!meant) scope.surprising(order, "setsItselfOff");
  return meant ? inPlaceOf(rule, { ...meant, event: replaced(rule.event, deed, meant.event) }) : rule;
}
