// "Whenever you gain mana, gain 1 more": the word "more" adds to the event, and orders no second one that would be heard in turn.

import { isAimed } from "../../../grammar/idioms/targets.ts";
import { isBearer, isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Action, Deed, Node, NodeOf, Rule, Step, Things } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { countSlot } from "../../../grammar/vocabulary.ts";
import { verbsUnder } from "../definition-bodies.ts";
import type { ParsedText } from "../parse.ts";
import { says } from "../resolve/cues.ts";
import { become, type Scope } from "../scope.ts";

function isSameDoer(scope: Scope, heard: Things, acting: Things | undefined, isFilled: boolean): boolean {
  const isItself = (things: Things): boolean => isBearer(things) || things.type === "demonstrative";
  // An order has you for its doer, and the card for its source.
  if (!acting || acting.type === "you") return heard.type === "you" || (isItself(heard) && !isFilled);
  if (isItself(heard) && isItself(acting)) return true;
  return heard.type !== "you" && !scope.setting.slots && ["pronoun", "that", "demonstrative"].includes(acting.type);
}

function isAimedElsewhere({ args }: Action): boolean {
  const isSame = (things: Things): boolean =>
    ["pronoun", "that", "demonstrative"].includes(things.type) ||
    (things.type === "selection" && !!things.description.aimed);
  return !args.filter(isThings).every(isSame);
}

/** Whether a trigger's own order is an event that it hears. */
function setsItselfOff(scope: Scope, { action: heard }: Deed, order: Action): boolean {
  if (heard.source || heard.given) return false;
  if (heard.verb !== order.verb) return !heard.args.some(Boolean) && verbsUnder(scope, order.verb).has(heard.verb);
  const isSameWording = filledBySubject(heard, scope.vocabulary) === filledBySubject(order, scope.vocabulary);
  return isSameWording && !(isAimedElsewhere(order) && heard.args.some(isThings));
}

function asReplacement(scope: Scope, node: NodeOf<"trigger">, deed: Deed, order: Action): Rule | undefined {
  const slot = countSlot(scope.vocabulary, order.verb);
  const [count, heardCount] = [order.args[slot], deed.action.verb === order.verb ? deed.action.args[slot] : undefined];
  const isOneAtATime = scope.definitions.verbs.get(order.verb)?.oneAtATime === true;
  const isAnyNumber = !heardCount || (isOneAtATime && heardCount.type === "number" && heardCount.value === 1);
  if (count?.type !== "number" || !isAnyNumber || isAimedElsewhere(order)) return undefined;
  const action: Action =
    deed.action.verb === order.verb
      ? deed.action
      : { type: "action", verb: order.verb, wording: order.wording, args: [], span: deed.action.span };
  const event: Deed = { ...deed, action, timing: "would" };
  const increase: Step = { type: "amend", how: "increase", count, verb: order.verb, span: order.span };
  if (!isOneAtATime) return { type: "replacement", event, body: increase };
  count.value++;
  return { type: "replacement", event, body: node.body, instead: true };
}

/** It is given the whole of a rule, so one that has a limit, and therefore ends, is left as it is. */
export function correctExtra(scope: Scope, { rule, followUp }: { rule: Rule; followUp: readonly Step[] }): void {
  if (rule.type === "while") return correctExtra(scope, { rule: rule.rule, followUp });
  if (rule.type !== "trigger" || rule.nth) return;
  const deed = rule.event.type === "circumstance" ? rule.event.event : rule.event;
  if (deed.type !== "deed" || deed.timing || deed.row || deed.within || deed.total) return;
  const nodes = [rule.body, ...followUp].flatMap(nodesOf);
  const subjectOf = (order: Node): Things | undefined =>
    nodes.findLast((each): each is NodeOf<"by"> => each.type === "by" && nodesOf(each).includes(order))?.subject;
  const order = nodes.find(
    (each): each is Action =>
      each.type === "action" &&
      isSameDoer(scope, deed.subject, subjectOf(each), filledBySubject(deed.action, scope.vocabulary) !== undefined) &&
      says(scope, each, "more") &&
      setsItselfOff(scope, deed, each),
  );
  if (!order) return;
  const isAlone =
    followUp.length === 0 && (rule.body === order || (rule.body.type === "by" && rule.body.body === order));
  const meant = isAlone ? asReplacement(scope, rule, deed, order) : undefined;
  if (meant?.type !== "replacement") return scope.surprising(order, "setsItselfOff");
  become(rule, rule.event.type === "circumstance" ? { ...meant, event: { ...rule.event, event: meant.event } } : meant);
}

/** In response to an attack, "deal 2 damage" is aimed at a thing of that attack, and not at a new target. */
export function aimsAtEvent([text]: readonly ParsedText[]): boolean {
  const first = text && nodesOf(text.block as Node).find((node) => node.type === "action");
  return first?.args.some((arg) => isAimed(arg) && arg.description.qualifiers.length === 0) === true;
}
