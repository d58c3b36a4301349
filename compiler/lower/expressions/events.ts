// Tests of one event, whether it is happening or past.
import { CORE_VERBS } from "../../../grammar/core.ts";
import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Action, Amount, Argument, Deed, Event, NodeOf, Selection, Things } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { numberSlot } from "../../../grammar/vocabulary.ts";
import { isSummed, stepsOfRow, talliedIn } from "../../check/resolve/events.ts";
import { lineageOf } from "../../load/definitions.ts";
import { allOf, literal } from "../build.ts";
import type { Code, Frame } from "../scope.ts";
import { amount } from "./amounts.ts";
import { fits } from "./candidates.ts";
import { OPERATORS } from "./conditions.ts";

/** Where the runtime keeps a core verb's slots, when that is not in their order. A property takes two places. */
const RUNTIME_SLOTS: Readonly<Record<string, readonly number[]>> = {
  set: [0, 2],
  increase: [0, 2],
  decrease: [0, 2],
  resolve: [0, 2],
  create: [1, 2],
};

export function runtimeSlot(verb: string, slot: number): number {
  return (Object.hasOwn(CORE_VERBS, verb) ? RUNTIME_SLOTS[verb]?.[slot] : undefined) ?? slot;
}

export function runtimeVerb({ verb, args: [first, second] }: Action): string {
  const isOwner = first?.type === "property" && first.property === "owner";
  if (second?.type === "nobody") return isOwner ? "clearOwner" : "clear";
  if (verb === "set" && isOwner) return "setOwner";
  return verb === "make" && second?.type === "flag" && second.negated ? "unmake" : verb;
}

export function numberSlotOf(frame: Frame, verb: string): number {
  return runtimeSlot(verb, numberSlot(frame.module.pack.vocabulary, verb));
}

function argumentOf(frame: Frame, event: string, verb: string, slot: number): Code {
  const { kind = "thing" } = frame.module.pack.vocabulary.verbs.get(verb)?.slots[slot] ?? {};
  return { text: `c.as(${event}.args[${runtimeSlot(verb, slot)}], ${frame.module.kind(kind)})`, kind, asFound: true };
}

/** Tests the one of some things that fits a phrase, which the phrase then stands for. */
function anyFits(frame: Frame, node: Things, find: (lambda: string) => string): string {
  const each = frame.local("thing");
  const found = find(`(${each.text}) => ${fits(frame, node, each)}`);
  const variable = node.type === "selection" || node.type === "pair" ? node.variable : undefined;
  if (variable)
    frame.aliases.set(variable, { text: frame.as({ text: found, kind: "thing" }, variable.kind), kind: variable.kind });
  return `${found} !== undefined`;
}

export function agentFits(frame: Frame, node: Things, event: string): string {
  return anyFits(frame, node, (lambda) => `c.agent(${event}, ${lambda})`);
}

function slotFits(frame: Frame, node: Things, event: string, verb: string, slot: number): string {
  if (!frame.module.pack.vocabulary.verbs.get(verb)?.slots[slot]?.together)
    return fits(frame, node, argumentOf(frame, event, verb, slot));
  return anyFits(frame, node, (lambda) => `c.thingsIn(${event}, ${slot}).find(${lambda})`);
}

function ownerFits(frame: Frame, owner: Things | undefined, text: string, kind = "thing"): string {
  return owner ? fits(frame, owner, { text, kind }) : `${text} !== undefined`;
}

function argumentTest(frame: Frame, { verb }: Action, arg: Argument, slot: number, event: string): string {
  const { module } = frame;
  const raw = `${event}.args[${runtimeSlot(verb, slot)}]`;
  if (isThings(arg)) return slotFits(frame, arg, event, verb, slot);
  if (arg.type === "zone")
    return ownerFits(
      frame,
      arg.owner,
      `c.holderIn(${raw}, ${module.name("zones", arg.zone)})`,
      module.pack.vocabulary.zones.get(arg.zone)?.per,
    );
  if (arg.type === "flag") return `${raw} === ${module.name("properties", arg.flag)}`;
  if (arg.type === "period") return periodTest(frame, arg, raw);
  if (arg.type === "stored" || (arg.type === "property" && slot === 0)) {
    const owner = ownerFits(frame, arg.owner, `c.as(${raw}, ${module.kind("thing")})`);
    return arg.property === "owner"
      ? owner
      : allOf([`${event}.args[1] === ${module.name("properties", arg.property)}`, owner]);
  }
  const number = `c.numberIn(${event}, ${runtimeSlot(verb, slot)})`;
  if (arg.type !== "letter" || frame.letters.has(arg.letter))
    return `${number} ${OPERATORS[arg.type === "bound" ? arg.comparison : "exactly"]} ${amount(frame, arg as Amount)}`;
  frame.letters.set(arg.letter, () => number);
  return "true";
}

function periodTest(frame: Frame, { kind, owner }: NodeOf<"period">, raw: string): string {
  const period = `c.as(${raw}, ${frame.module.kind(kind)})`;
  return ownerFits(frame, owner, owner ? `c.whose(${period})` : period);
}

/** The tests of an action's own words. `skipped` is an argument that the caller tests in its own way. */
export function actionTests(frame: Frame, action: Action, event: string, skipped?: Argument): string[] {
  const args = action.args.flatMap((arg, slot) =>
    arg && arg !== skipped ? argumentTest(frame, action, arg, slot, event) : [],
  );
  const { verb, given, gives, source } = action;
  const kind = frame.module.kind(gives?.kind ?? "thing");
  if (gives) frame.aliases.set(gives, { text: `c.only(${event}.given, ${kind})[0]`, kind: gives.kind });
  return [
    ...args,
    ...((verb === "enter" || verb === "leave") && !action.args[1]
      ? [`c.thingsIn(${event}, 0).some((thing) => c.standsInPlay(thing))`]
      : []),
    ...(given ? [anyFits(frame, given, (lambda) => `c.list(${event}.given).find(${lambda})`)] : []),
    ...(source ? [agentFits(frame, source, event)] : []),
  ];
}

export function subjectTest(frame: Frame, subject: Things, action: Action, event: string): string {
  const slot = filledBySubject(action, frame.module.pack.vocabulary);
  return slot === undefined ? agentFits(frame, subject, event) : slotFits(frame, subject, event, action.verb, slot);
}

function rowTest(frame: Frame, node: Deed): string {
  const { action } = node;
  const slot = action.args.findLastIndex(isThings);
  const steps = stepsOfRow(node);
  const others = actionTests(frame, action, "event", steps[0]);
  // The first step is tested last, so that its noun stands for the thing that completed the row.
  const fitting = steps.toReversed().flatMap((step) => {
    const times = step.type === "selection" && step.count?.type === "number" ? step.count.value : 1;
    return Array.from({ length: times }, () => allOf([...others, slotFits(frame, step, "event", action.verb, slot)]));
  });
  return `c.completesRow(event, [${fitting.reverse().join(", ")}])`;
}

/** The things of an event that a counted phrase takes in. Its tests have been written, so it stands for one of them. */
function countedBy(frame: Frame, { action }: Deed, node: Selection): string {
  const slot = action.args.indexOf(node);
  const isTogether = frame.module.pack.vocabulary.verbs.get(action.verb)?.slots[slot]?.together;
  if (node !== action.given && !isTogether) return `c.list(${frame.lookUp(node.variable).text})`;
  const each = frame.local("thing");
  const test = fits(frame.with({ aliases: new Map(frame.aliases) }), node, each);
  return `${isTogether ? `c.thingsIn(event, ${slot})` : "c.list(event.given)"}.filter((${each.text}) => ${test})`;
}

function tallyTests(frame: Frame, node: Deed): string[] {
  const { action, within } = node;
  const { vocabulary, definitions } = frame.module.pack;
  const [tallied, goal] = talliedIn(vocabulary, node) ?? [];
  const things = tallied?.type === "selection" ? tallied : undefined;
  const tests = actionTests(frame, action, "event", things ? undefined : tallied);
  const slot = filledBySubject(action, vocabulary);
  const subject = slot === undefined ? "event.doer" : `c.thingsIn(event, ${runtimeSlot(action.verb, slot)})[0]`;
  // Two blows to one creature are not two creatures, unless its kind has no other way to come again.
  const isSameAgain = lineageOf(definitions, things?.variable?.kind ?? "thing").some(
    (id) => definitions.kinds.get(id)?.remembers,
  );
  const step = things
    ? `${countedBy(frame, node, things)}${isSameAgain ? ".length" : ""}`
    : `c.numberIn(event, ${numberSlotOf(frame, action.verb)})`;
  const rest = [goal ? amount(frame, goal) : "1", ...(within ? [frame.module.kind(within)] : [])];
  return [...tests, `c.addsUpTo(${things === node.subject ? "undefined" : subject}, ${step}, ${rest.join(", ")})`];
}

export type SingleEvent = Exclude<Event, { type: "circumstance" | "events" | "alternatives" | "onset" }>;

/** Each of the events that a text waits for. */
export function eventsIn(event: Event): Event[] {
  if (event.type === "circumstance") return eventsIn(event.event).map((each) => ({ ...event, event: each }));
  if (event.type === "alternatives") return [event.first, event.second].flatMap(eventsIn);
  return event.type === "events" ? [event.first, { ...event.second, subject: event.first.subject }] : [event];
}

export function hasTotal(event: Event): boolean {
  return nodesOf(event).some((node) => node.type === "deed" && node.total);
}

export interface Hearing {
  /** An expression for the verb's id, or for the property that stores the event. */
  readonly on: string;
  readonly timing: "before" | "after" | "instead";
  readonly test: string;
  /** An expression for the event's number. */
  readonly thatMuch?: string;
  readonly amended?: string;
}

/** What a rule listens to, and its test of a variable called `event`. */
export function hearing(frame: Frame, node: SingleEvent): Hearing {
  const { module } = frame;
  switch (node.type) {
    case "moment":
      return {
        on: node.edge === "start" ? '"start"' : '"close"',
        timing: "after",
        test: periodTest(frame, node.period, "event.args[0]"),
      };
    case "happens": {
      const { property } = node.stored;
      const self = frame.asOwner(frame.self ?? { text: "c.game", kind: "game" }, property);
      return {
        on: module.name("properties", property),
        timing: "after",
        test: `c.happens(${self}, ${module.name("properties", property)}, event)`,
      };
    }
    case "finishes":
      return {
        on: '"finish"',
        timing: "after",
        test: argumentTest(frame, { type: "action", verb: "resolve", wording: 0, args: [] }, node.stored, 0, "event"),
      };
    case "deed": {
      const { subject, action } = node;
      const tests = [
        subjectTest(frame, subject, action, "event"),
        ...(node.row
          ? [rowTest(frame, node)]
          : isSummed(node)
            ? tallyTests(frame, node)
            : actionTests(frame, action, "event")),
      ];
      const timing = node.timing === "would" ? "instead" : node.timing ? "before" : "after";
      return {
        on: literal(runtimeVerb(action)),
        timing,
        test: allOf(tests),
        thatMuch: `c.numberIn(event, ${numberSlotOf(frame, action.verb)})`,
        amended: `c.numberLeft(${numberSlotOf(frame, action.verb)})`,
      };
    }
  }
}
