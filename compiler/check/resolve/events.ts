// Periods, and verbs as they are heard: in a trigger, a replacement, a prohibition or a question about the past.

import { isPlural, isThings, nodesOf } from "../../../grammar/nodes.ts";
import type {
  Action,
  Amount,
  Argument,
  Deed,
  Event,
  NodeOf,
  Period,
  Selection,
  Things,
} from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import type { Vocabulary } from "../../../grammar/vocabulary.ts";
import { countSlot, numberSlot } from "../../../grammar/vocabulary.ts";
import type { Definitions } from "../../load/definitions.ts";
import { placeSubject, supplyMover } from "../infer/event-places.ts";
import type { Scope } from "../scope.ts";
import { checkAmount } from "./amounts.ts";
import { checkCondition } from "./conditions.ts";
import { warnIfSummedOverAll } from "./cues.ts";
import { checkCanBeInPlay } from "./qualifiers.ts";
import { checkOwner, checkStored, checkThings, checkZone } from "./things.ts";
import { fitsSomeVerb, settleVerb, slotsOf } from "./verbs.ts";

/** A period is under way, or is any that a rule hears of, or is the one that an effect waits for. */
export function checkPeriod(scope: Scope, node: Period, use: "present" | "heard" | "awaited"): void {
  delete node.bare;
  if (node.which === "next" && use !== "awaited") scope.misplaced(node, "future");
  if (node.which === "each" && use === "awaited") scope.misplaced(node, "recurring");
  // "Their controller's next turn" is each one's own.
  if (use === "awaited" && node.owner?.type === "possession") return checkOwner(scope, node.owner, "fixed", false);
  checkThings(scope, node.owner, { mode: use === "awaited" ? "fixed" : "pattern", plural: "definite", single: true });
}

/** How many events a phrase in a pattern asks for, when that is not just one. */
export function isTallied({ quantity, count }: Selection): boolean {
  const isOne = count?.type === "number" && count.value === 1 && (quantity === "exactly" || quantity === "at least");
  return quantity === "no" || (count !== undefined && !isOne);
}

/** A rule hears of each thing apart, so it cannot wait for "one or more", or for "a spell and a creature". */
function checkOneByOne(scope: Scope, things: Things): void {
  if (scope.part !== "event" && scope.part !== "subject of event") return;
  if (things.type === "selection" && things.quantity === "at least") scope.misplaced(things, "several");
  if (things.type === "pair" && things.joiner === "and" && !isPlural(things.first)) scope.misplaced(things, "together");
}

function checkHeardThings(
  scope: Scope,
  things: Things | undefined,
  action: Action,
  tallies: boolean,
  plural: "bare" | "definite",
): void {
  const wanted = action.rivals ? undefined : slotsOf(scope, action)[things ? action.args.indexOf(things) : -1]?.kind;
  checkThings(scope, things, { mode: "pattern", plural, wanted, fits: () => fitsSomeVerb(scope, action) });
  if (things?.type === "selection" && isTallied(things) && !tallies) scope.misplaced(things, "several");
  if (things && !tallies) checkOneByOne(scope, things);
}

function isPastOneEvent({ verbs }: Definitions, verb: string, number: Amount): boolean {
  const least = number.type === "bound" && number.comparison === "at least" ? number.count : number;
  const isOne = least.type === "letter" || (least.type === "number" && least.value === 1);
  return !isOne && verbs.get(verb)?.oneAtATime === true;
}

function checkHeardNumber(scope: Scope, number: Amount, action: Action, tallies: boolean): void {
  checkAmount(scope, number, tallies ? "fixed" : "pattern");
  if (!tallies && isPastOneEvent(scope.definitions, action.verb, number)) scope.misplaced(number, "several");
}

function talliedThings({ subject, action }: Deed): Selection[] {
  return [...action.args, action.given, subject].filter(
    (each): each is Selection => each?.type === "selection" && isTallied(each),
  );
}

/** The counts of a deed that no single event can reach. */
export function countsIn(definitions: Definitions, vocabulary: Vocabulary, node: Deed): Argument[] {
  const { verb, args } = node.action;
  const number = args[countSlot(vocabulary, verb)] as Amount | undefined;
  return [...(number && isPastOneEvent(definitions, verb, number) ? [number] : []), ...talliedThings(node)];
}

export function isSummed({ within, total }: Deed): boolean {
  return within !== undefined || total === true;
}

/** The argument that says how much must add up, and that amount. */
export function talliedIn(vocabulary: Vocabulary, node: Deed): readonly [Argument, Amount] | undefined {
  const number = node.action.args[countSlot(vocabulary, node.action.verb)] as Amount | undefined;
  if (number)
    return number.type !== "bound"
      ? [number, number]
      : number.comparison === "at least"
        ? [number, number.count]
        : undefined;
  const [things] = talliedThings(node);
  return things?.count && ["exactly", "at least"].includes(things.quantity) ? [things, things.count] : undefined;
}

function checkSum(scope: Scope, node: Deed): void {
  const [tallied] = talliedIn(scope.vocabulary, node) ?? [];
  if (!tallied) return scope.misplaced(node, "untallied");
  const other = talliedThings(node).find((each) => each !== tallied);
  // Release 1.0.0 reads a second count among a verb's slots in a period, and such a sentence stays valid.
  if (other && (node.total || !node.action.args.includes(other))) scope.misplaced(other, "twoCounts");
}

/** With `tallies`, its slots may be counted, and with `sums`, what it gives too. */
export function checkPattern(scope: Scope, action: Action, subject: string, tallies = false, sums = false): void {
  const slots = slotsOf(scope, action);
  for (const [index, arg] of action.args.entries()) {
    const sort = slots[index]?.sort;
    if (!arg) continue;
    if (sort === "things" && isThings(arg)) checkHeardThings(scope, arg, action, tallies, "bare");
    else if (sort === "number" || sort === "amount") checkHeardNumber(scope, arg as Amount, action, tallies);
    else if (arg.type === "zone" && sort === "zone") checkZone(scope, arg, "pattern");
    else if (arg.type === "period") checkPeriod(scope, arg, "heard");
    else if (arg.type === "stored") checkStored(scope, arg, "effect", "pattern");
    else if (arg.type === "property" && sort === "target") checkOwner(scope, arg, "pattern");
    else if (sort !== "flag") scope.misplaced(arg, "unheard");
  }
  // With its zone left out, every wording of "put" has the same words in some language.
  if (action.verb === "put" && !action.args[1] && action.wording === 1) action.wording = 0;
  if (action.verb === "make" && !action.args[1]) scope.misplaced(action, "unheard");
  if ((action.verb === "enter" || action.verb === "leave") && !action.args[1]) {
    action.wording = 1;
    checkCanBeInPlay(scope, action, subject);
  }
  // What a verb gives is known only where it has put it.
  const origin =
    action.given?.type === "selection" && action.given.description.qualifiers.find(({ type }) => type === "in");
  if (origin) scope.misplaced(origin, "unheard");
  checkHeardThings(scope, action.given, action, sums, "bare");
  checkHeardThings(scope, action.source, action, false, "bare");
  settleVerb(scope, action, subject);
}

export function checkSubject(
  scope: Scope,
  node: NodeOf<"deed" | "prohibition">,
  mode: "pattern" | "order" = "pattern",
): string {
  const { subject } = node;
  const part = node.type === "deed" && scope.part === "event" ? "subject of event" : scope.part;
  scope.within({ part }, () => checkThings(scope, subject, { mode, parent: node, plural: "definite" }));
  if (node.type === "deed" && subject.type === "selection" && isSummed(node) && isTallied(subject))
    return kindOf(subject, scope.vocabulary);
  if (mode === "pattern" && subject.type === "selection" && isTallied(subject)) scope.misplaced(subject, "several");
  if (node.type === "deed" && subject.type === "selection") checkOneByOne(scope, subject);
  return kindOf(subject, scope.vocabulary);
}

export function checkPast(scope: Scope, node: NodeOf<"has done" | "affected" | "measure">, thing: string): void {
  if (
    node.type !== "affected" &&
    node.when.type === "this way" &&
    scope.orders.length === 0 &&
    scope.setting.verb === undefined &&
    scope.text.sort === "effect"
  )
    scope.misplaced(node, "did");
  const every = node.action.args.find((arg) => arg?.type === "selection" && ["each", "all"].includes(arg.quantity));
  if (every && node.type === "has done") scope.misplaced(every, "eachInPast");
  scope.apart(() => {
    if (node.type === "affected") checkThings(scope, node.subject, { mode: "pattern", plural: "definite" });
    checkPattern(scope, node.action, thing, node.type === "has done");
    if (node.when.type === "period") checkPeriod(scope, node.when, "present");
    else if (node.type !== "has done" && scope.orders.at(-1)?.action.verb === node.action.verb) node.when.own = true;
  });
}

/** The things that each step of a row is about. */
export function stepsOfRow({ action, followers }: NodeOf<"deed">): Things[] {
  const chain = (things: Things | undefined): Things[] =>
    things?.type === "pair" && things.joiner === "then"
      ? [things.first, ...chain(things.second)]
      : things
        ? [things]
        : [];
  return [action.args.findLast(isThings) ?? [], chain(followers)].flat();
}

function checkRow(scope: Scope, node: NodeOf<"deed">): void {
  const steps = stepsOfRow(node);
  scope.apart(() => {
    for (const step of steps.slice(1)) checkHeardThings(scope, step, node.action, true, "bare");
  });
  const lengths = steps.map((step) =>
    step.type !== "selection" || !isTallied(step)
      ? 1
      : step.quantity === "exactly" && step.count?.type === "number"
        ? step.count.value
        : Number.NaN,
  );
  const length = lengths.reduce((sum, each) => sum + each, 0);
  if (!(length >= 2 && length <= 20) || lengths.includes(0)) scope.misplaced(node, "row");
}

/**
 * Whoever takes 3 damage has taken 2, so a plain number is a floor, and is printed as one. Where the event is stopped, 2
 * may as well be the most that is stopped.
 */
export function settleCount(scope: Scope, action: Action, isStopped: boolean): void {
  const slot = countSlot(scope.vocabulary, action.verb);
  const count = action.args[slot];
  const isInScenario = !scope.setting.self && !scope.setting.slots;
  if (count?.type !== "number" || scope.definitions.verbs.get(action.verb)?.oneAtATime !== false || isInScenario)
    return;
  if (isStopped) scope.misplaced(count, "plainNumber");
  else action.args[slot] = { type: "bound", comparison: "at least", count, span: count.span };
}

export function checkStoppable(scope: Scope, node: NodeOf<"deed" | "prohibition">): void {
  if (node.action.verb === "enter" || node.action.verb === "leave") scope.misplaced(node, "onlyAfter");
}

/** "Whenever you draw a card" can go on to speak of that card. */
function introduceGiven(scope: Scope, { action, timing }: NodeOf<"deed">): void {
  const { gives, slots = [] } = scope.vocabulary.verbs.get(action.verb) ?? {};
  const [count] = action.args;
  if (gives && !timing && slots.length === 1 && count?.type === "number" && count.value === 1)
    action.gives = scope.introduce(scope.variable(gives, false));
}

export function checkEvent(scope: Scope, node: Event): void {
  scope.within({ part: "event" }, () => checkHeard(scope, node));
}

function checkHeard(scope: Scope, node: Event): void {
  if (node.type === "deed" && scope.setting.self) placeSubject(scope, node);
  if (node.type === "deed") warnIfSummedOverAll(scope, node);
  const { heard } = scope;
  scope.heard = { hasNumber: false, replaced: false };
  switch (node.type) {
    case "circumstance":
      scope.heard = heard;
      if (node.event.type === "deed" && node.event.total) scope.misplaced(node, "totalWhile");
      checkEvent(scope, node.event);
      supplyMover(scope, node);
      return checkCondition(scope, node.condition);
    case "events":
      checkEvent(scope, node.first);
      scope.within({ implied: kindOf(node.first.subject, scope.vocabulary) }, () =>
        scope.apart(() => checkEvent(scope, node.second)),
      );
      scope.mentions = scope.mentions.filter(
        ({ variable }) =>
          !nodesOf(node.first.action).some(
            (each) => "variable" in each && each.type === "selection" && each.variable === variable,
          ),
      );
      scope.heard = { hasNumber: false, replaced: false };
      return talliedThings(node.first).some((each) => each === node.first.subject)
        ? scope.misplaced(node, "countedEvents")
        : undefined;
    case "alternatives":
      // What follows cannot know which of the two has happened.
      for (const event of [node.first, node.second]) scope.apart(() => checkEvent(scope, event));
      scope.heard = { hasNumber: false, replaced: false };
      return;
    case "onset":
      return checkCondition(scope, node.condition);
    case "moment":
      if (node.period.kind === "game" && node.edge === "end") scope.misplaced(node, "gameEnd");
      return scope.inClause(() => checkPeriod(scope, node.period, "heard"));
    case "happens":
      checkStored(scope, node.stored, "event", "fixed");
      return node.stored.owner.type === "this" && scope.text.sort === "rules"
        ? undefined
        : scope.misplaced(node.stored, "storedOwner");
    case "finishes":
      return scope.inClause(() => checkStored(scope, node.stored, "effect", "pattern"));
    case "deed":
      scope.heard = heard;
      scope.inClause(() =>
        checkPattern(scope, node.action, checkSubject(scope, node), node.row || isSummed(node), isSummed(node)),
      );
      if (node.timing) checkStoppable(scope, node);
      if (node.action.verb === "choose" && scope.setting.self) scope.misplaced(node, "unheardChoice");
      if (isSummed(node)) checkSum(scope, node);
      else if (node.row) checkRow(scope, node);
      else settleCount(scope, node.action, node.timing === "would");
      introduceGiven(scope, node);
      scope.heard = {
        hasNumber: numberSlot(scope.vocabulary, node.action.verb) >= 0,
        replaced: node.timing === "would",
        verb: node.action.verb,
        deed: node,
      };
  }
}

/** Each event of "… or …" is heard by a rule of its own, and those two cannot keep one count. */
export function checkSingleEvent(scope: Scope, node: Event): void {
  if (node.type === "circumstance") checkSingleEvent(scope, node.event);
  else if (node.type === "events" || node.type === "alternatives") scope.misplaced(node, "countedEvents");
}

/** Two rules that share a limit share all that they remember, and so cannot each keep a count. */
export function checkSharedLimit(scope: Scope, node: Event): void {
  const counted = nodesOf(node).filter((each) => each.type === "deed" && (each.row || isSummed(each)));
  const hasRow = counted.some((each) => each.type === "deed" && each.row);
  if (counted.length > 1 || (hasRow && node.type === "alternatives")) scope.misplaced(node, "countedEvents");
}
