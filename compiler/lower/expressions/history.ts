// Questions about past events.
import { joinedIn, nodesOf, withArgument } from "../../../grammar/nodes.ts";
import type { Action, Amount, Comparison, Node, NodeOf, Step, Things, When } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { countSlot } from "../../../grammar/vocabulary.ts";
import { instructionsOf } from "../../check/parts.ts";
import { isTallied } from "../../check/resolve/events.ts";
import { lineageOf } from "../../load/definitions.ts";
import { allOf, literal } from "../build.ts";
import type { Code, Frame } from "../scope.ts";
import { amount } from "./amounts.ts";
import { fits } from "./candidates.ts";
import { OPERATORS, periods } from "./conditions.ts";
import { actionTests, agentFits, numberSlotOf, runtimeSlot, runtimeVerb, subjectTest } from "./events.ts";

/** The verbs that some nodes order, as against those that they only speak of. */
function orderedIn(nodes: readonly Node[]): string[] {
  const spoken = nodes.flatMap((node) => ("action" in node ? node.action : []));
  return nodes.flatMap((node) => (node.type === "action" && !spoken.includes(node) ? runtimeVerb(node) : []));
}

/** The verbs that a loop's body orders, and only then asks about. For those, "this way" starts afresh at each turn. */
export function lookedBackOn(body: Step): string[] {
  const instructions = instructionsOf(body).map(nodesOf);
  const firstAsking = (verb: string): number =>
    instructions.findIndex((nodes) =>
      nodes.some((node) => "when" in node && node.when.type === "this way" && runtimeVerb(node.action) === verb),
    );
  return instructions.flatMap((nodes, index) => orderedIn(nodes).filter((verb) => firstAsking(verb) > index));
}

export function thisWay(frame: Frame, verb: string, isOwn = false): string {
  frame.module.remembered.add(verb);
  const since = frame.laps.get(verb) ?? frame.begun;
  return `c.${isOwn ? "ordered" : "thisWay"}(${literal(verb)}${since ? `, ${since}` : ""})`;
}

export function eventsOf(frame: Frame, action: Action, when: When): string {
  const verb = runtimeVerb(action);
  if (when.type === "this way") return thisWay(frame, verb, when.own);
  frame.module.remembered.add(verb);
  frame.module.remembersWholeGame ||= when.kind === "game";
  return `c.history(${literal(verb)}, ${periods(frame, when)}[0])`;
}

/** A plain number in the past is a floor: whoever has drawn 3 cards has drawn 2. */
export function hasDone(frame: Frame, node: NodeOf<"has done">, subject: Code): string {
  const { action, when } = node;
  const listed = action.args.findIndex((arg) => arg?.type === "pair" && arg.joiner === "and");
  if (listed >= 0) {
    const parts = joinedIn(action.args[listed] as Things).map((part) => withArgument(action, listed, part));
    return allOf(parts.map((part) => hasDone(frame, { ...node, action: part }, subject)));
  }
  const event = frame.locals.fresh("past");
  const inner = frame.with({ past: event });
  const slot = filledBySubject(action, frame.module.pack.vocabulary);
  const agent = frame.local("thing").text;
  const did =
    slot === undefined
      ? `c.isBy(${event}, (${agent}) => c.was(${event}, ${agent}, ${subject.text}))`
      : `c.thingsIn(${event}, ${runtimeSlot(action.verb, slot)}).some((${agent}) => c.was(${event}, ${agent}, ${subject.text}))`;
  const numberSlot = countSlot(frame.module.pack.vocabulary, action.verb);
  const sum = action.args[numberSlot] as Amount | undefined;
  const matching = `${eventsOf(frame, action, when)}.filter((${event}) => ${allOf([did, ...actionTests(inner, action, event, sum)])})`;
  if (sum)
    return `c.total(${matching}, (${event}) => c.numberIn(${event}, ${numberSlot})) ${OPERATORS[sum.type === "bound" ? sum.comparison : "at least"]} ${amount(frame, sum)}`;
  const tally = action.args.find((arg) => arg?.type === "selection" && isTallied(arg));
  if (tally?.type !== "selection") return `${matching}.length > 0`;
  // Two blows to one creature are not two creatures, and one reveal may show several cards.
  const at = action.args.indexOf(tally);
  const each = frame.local("thing");
  const fitting = `c.thingsIn(${event}, ${runtimeSlot(action.verb, at)}).filter((${each.text}) => ${fits(inner, tally, { ...each, asFound: true })})`;
  const kind = tally.variable?.kind ?? "thing";
  const isSameAgain = lineageOf(frame.module.pack.definitions, kind).some(
    (id) => frame.module.pack.definitions.kinds.get(id)?.remembers,
  );
  const counted = isSameAgain ? `${matching}.length` : `new Set(${matching}.flatMap((${event}) => ${fitting})).size`;
  return tally.count
    ? `${counted} ${OPERATORS[tally.quantity as Comparison]} ${amount(frame, tally.count)}`
    : `${matching}.length === 0`;
}

/** The past events that fit a deed. */
export function pastDeeds(frame: Frame, events: string, action: Action, subject?: Things): string {
  const event = frame.locals.fresh("past");
  const inner = frame.with({ past: event });
  const test = allOf([
    ...(subject ? [subjectTest(inner, subject, action, event)] : []),
    ...actionTests(inner, action, event),
  ]);
  return test === "true" ? events : `${events}.filter((${event}) => ${test})`;
}

export function measureOf(frame: Frame, { action, when }: NodeOf<"measure">): string {
  const event = frame.locals.fresh("past");
  return `c.total(${pastDeeds(frame, eventsOf(frame, action, when), action)}, (${event}) => c.numberIn(${event}, ${numberSlotOf(frame, action.verb)}))`;
}

/** The things that a past verb was done to. */
export function affectedBy(frame: Frame, { subject, action, when }: NodeOf<"affected">, kind: string): string {
  const event = frame.locals.fresh("past");
  const inner = frame.with({ past: event });
  const test = allOf([...(subject ? [agentFits(inner, subject, event)] : []), ...actionTests(inner, action, event)]);
  const events = eventsOf(frame, action, when);
  return `c.affected(${test === "true" ? events : `${events}.filter((${event}) => ${test})`}, ${runtimeSlot(action.verb, action.passive ?? 0)}, ${frame.module.kind(kind)})`;
}
