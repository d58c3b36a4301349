// One verb, ordered.

import { copyOf, isPlural, isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Action, Amount, Argument, Node, Things } from "../../../grammar/tree.ts";
import { filledBySubject, holdsDescription, kindOf } from "../../../grammar/typing.ts";
import type { Slot } from "../../../grammar/vocabulary.ts";
import { numberSlot } from "../../../grammar/vocabulary.ts";
import { placeCards } from "../infer/card-zones.ts";
import { placeEach } from "../infer/destinations.ts";
import { complete, settleWording } from "../infer/order-arguments.ts";
import { supplyDefaults } from "../infer/slot-defaults.ts";
import type { Scope } from "../scope.ts";
import { checkAmount, checkWritable } from "./amounts.ts";
import { says } from "./cues.ts";
import { checkPeriod } from "./events.ts";
import { warnIfIdle } from "./never-happens.ts";
import { checkOwner, checkStored, checkThings, checkZone, needsBoard } from "./things.ts";
import { checkFit } from "./type-mismatches.ts";
import { fitsSomeVerb, settleVerb, slotsOf } from "./verbs.ts";

function checkArgument(scope: Scope, action: Action, arg: Argument, { sort, together, single, kind }: Slot): void {
  if (sort === "recipe") return arg.type === "selection" ? checkAmount(scope, arg.count, "order") : undefined;
  if (arg.type === "nobody") return;
  if (arg.type === "selection" && arg === placeEach(action, scope.vocabulary)) {
    arg.quantity = "one";
    scope.apart(() => checkThings(scope, arg, { mode: "order", wanted: kind }));
    return void Object.assign(arg, { quantity: "bare" });
  }
  if (sort === "flag")
    return arg.type === "flag" ? checkWritable(scope, { property: arg.flag, span: arg.span }) : undefined;
  if (isThings(arg)) placeCards(scope, arg, action);
  if (isThings(arg))
    return checkThings(scope, arg, {
      mode: "order",
      fits: () => fitsSomeVerb(scope, action),
      besides: action.args.filter(isThings),
      plural: action.divided ? "definite" : undefined,
      together,
      wanted: action.rivals ? undefined : kind,
      single: single || sort === "anything",
    });
  if (arg.type === "zone") return checkZone(scope, arg, "order", true);
  if (arg.type === "stored") return checkStored(scope, arg, "effect", "order");
  if (arg.type === "period")
    return arg.kind === "game" ? scope.misplaced(arg, "endGame") : checkPeriod(scope, arg, "present");
  if (sort !== "target" || arg.type !== "property") return checkAmount(scope, arg as Amount, "order");
  checkOwner(scope, arg, "order", false);
  if (arg.property !== "owner" || action.verb !== "set") checkWritable(scope, arg);
}

/** Runs `check`, then ends the loop of each "each" that it met, innermost first. */
export function inOrder(scope: Scope, node: Node, check: () => void): void {
  const since = scope.mentions.length;
  scope.inClause(check);
  const loops = nodesOf(node).flatMap((each) =>
    each.type === "selection" && each.quantity === "each" && !each.variable?.plural ? (each.variable ?? []) : [],
  );
  for (let index = scope.mentions.length - 1; index >= since; index--) {
    const variable = scope.mentions[index]?.variable;
    if (variable && loops.includes(variable)) scope.gather(variable, index);
  }
}

function kindGiven(scope: Scope, action: Action): string | undefined {
  const { verb, args } = action;
  const [first] = args;
  if ((verb === "create" || verb === "copy") && isThings(first)) return kindOf(first, scope.vocabulary);
  const gives = scope.vocabulary.verbs.get(verb)?.gives;
  // A verb that gives what it took gives a thing of its argument's kind.
  const taken = args[slotsOf(scope, action).findIndex(({ kind }) => kind !== undefined && kind === gives)];
  const kind = isThings(taken) ? kindOf(taken, scope.vocabulary) : undefined;
  return gives !== undefined && kind !== undefined && scope.is(kind, gives) ? kind : gives;
}

function isOneAtATime(scope: Scope, { verb }: Action): boolean {
  return scope.definitions.verbs.get(verb)?.oneAtATime === true;
}

/** Notes an order's number for "that much". No one event of "draw 3 cards" has it: the cards that it gives do. */
function noteNumber(scope: Scope, action: Action, clause: number): void {
  const slot = numberSlot(scope.vocabulary, action.verb);
  if (slot < 0 || (action.args[slot]?.type === "that much" && !isOneAtATime(scope, action))) return;
  scope.counted = isOneAtATime(scope, action) ? undefined : { verb: action.verb, clause };
}

function introduceGiven(scope: Scope, action: Action, since: number): void {
  const kind = kindGiven(scope, action);
  if (kind === undefined) return;
  const slots = slotsOf(scope, action);
  const isMany = (arg: Argument | undefined, index: number): boolean =>
    isThings(arg) ? isPlural(arg) : slots[index]?.sort === "number" && (arg?.type !== "number" || arg.value !== 1);

  const gives =
    scope.definitions.verbs.get(action.verb)?.givesMany === true ||
    action.args.some((arg, index) => isMany(arg, index) || holdsDescription(arg, scope.vocabulary));
  // "Summon a Wolf" speaks of one wolf: the one that the verb gives.
  const [replaced] = scope.mentions
    .slice(since)
    .filter(({ noun, variable }) => scope.is(noun, kind) && variable.plural === gives && action.verb !== "copy");
  scope.mentions = scope.mentions.filter((mention) => mention !== replaced);
  scope.clause++;
  action.gives = scope.introduce(scope.variable(kind, gives), {
    label: replaced?.label,
    counted: gives && (replaced?.counted || (isOneAtATime(scope, action) && !scope.heard?.hasNumber)),
  });
}

/** `subject` is the kind of the thing that does it, when that is not you. */
export function checkOrder(scope: Scope, action: Action, subject: string | undefined): void {
  complete(scope, action);
  const written = copyOf(action.args);
  const since = scope.mentions.length;
  const slots = slotsOf(scope, action);
  const clause = scope.clause + 1;
  // An amount that comes last may speak of the things before it.
  const args = [...action.args.entries()].sort(([, a], [, b]) =>
    action.equal === "after" ? Number(!isThings(a)) - Number(!isThings(b)) : 0,
  );
  inOrder(scope, action, () => {
    checkThings(scope, action.source, { mode: "order", single: true });
    for (const [index, arg] of args) if (arg && slots[index]) checkArgument(scope, action, arg, slots[index]);
    if (subject === undefined && !scope.setting.you && filledBySubject(action, scope.vocabulary) !== undefined)
      scope.report("no-you", action);
    if (["move", "exchange", "shufflePlaces"].includes(action.verb) && !action.rivals) needsBoard(scope, action);
    settleVerb(scope, action, subject ?? "player");
    for (const index of supplyDefaults(scope, action)) {
      written[index] = copyOf(action.args[index]);
      checkArgument(scope, action, action.args[index] as Argument, slotsOf(scope, action)[index] as Slot);
      checkFit(scope, action);
    }
    settleWording(scope, action, subject);
    warnIfIdle(scope, action);
    if (
      action.verb === "roll" &&
      !scope.orders.some((each) => each.action.verb === "roll") &&
      says(scope, action, "more")
    )
      scope.surprising(action, "ownRoll");
    if (action.divided && action.args.filter((arg) => isThings(arg) && isPlural(arg)).length !== 1)
      scope.misplaced(action, "unscaled");
    const flag = action.args[1];
    if (subject !== undefined && flag?.type === "flag" && !action.args[0])
      checkFit(scope, { ...action, args: [{ type: "that", kind: subject } satisfies Things, flag] });
    introduceGiven(scope, action, since);
  });
  scope.orders.push({ action, written });
  noteNumber(scope, action, clause);
}
