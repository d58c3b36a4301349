// Questions about past events.
import type { Action, Amount, Comparison, NodeOf, Things, When } from "../../grammar/tree.ts";
import { filledBySubject } from "../../grammar/typing.ts";
import { countSlot } from "../../grammar/vocabulary.ts";
import { isTallied } from "../check/events.ts";
import { amount } from "./amounts.ts";
import { allOf, literal } from "./code.ts";
import { OPERATORS, periods } from "./conditions.ts";
import { actionTests, agentFits, numberSlotOf, runtimeSlot, runtimeVerb, subjectTest } from "./events.ts";
import type { Code, Frame } from "./frame.ts";

export function thisWay(frame: Frame, verb: string): string {
  frame.module.remembered.add(verb);
  return `c.thisWay(${literal(verb)}${frame.begun ? `, ${frame.begun}` : ""})`;
}

export function eventsOf(frame: Frame, action: Action, when: When): string {
  const verb = runtimeVerb(action);
  if (when.type === "this way") return thisWay(frame, verb);
  frame.module.remembered.add(verb);
  frame.module.remembersWholeGame ||= when.kind === "game";
  return `c.history(${literal(verb)}, ${periods(frame, when)}[0])`;
}

/** A plain number in the past is a floor: whoever has drawn 3 cards has drawn 2. */
export function hasDone(frame: Frame, { action, when }: NodeOf<"has done">, subject: Code): string {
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
  return tally.count
    ? `${matching}.length ${OPERATORS[tally.quantity as Comparison]} ${amount(frame, tally.count)}`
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
