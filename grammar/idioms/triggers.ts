// Builds the tree of each idiom of an event or a trigger.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { copyOf, isRule, nodesOf, replaced, withArgument } from "../nodes.ts";
import type { Action, Deed, Event, NodeOf, Period, Predicate, Qualifier, Rule, Step, Things } from "../parsed-tree.ts";
import { kindOf } from "../typing.ts";
import { act, implied, narrowed, select, you } from "./builders.ts";
import { inYours, whenHandled } from "./effects.ts";

/** "A creature is healed": something does the verb to it. */
export function undergoing({ subject, action }: { subject: Things; action: Action }, { vocabulary }: Lexicon): Action {
  const slot = vocabulary.verbs.get(action.verb)?.slots.findLastIndex(({ sort }) => sort === "things") ?? -1;
  return withArgument(action, slot, subject);
}

export const anything = (quantity: "one" | "definite"): Things =>
  select(quantity, { type: "description", kind: "thing", qualifiers: [] });

export function undergone(fields: Parameters<typeof undergoing>[0], lexicon: Lexicon): Event {
  return { type: "deed", subject: anything("one"), action: undergoing(fields, lexicon) };
}

/** A pack's own opening for a trigger about the card itself, as in "On death, …". */
export function opening(verb: string, wording: number): (fields: { body: Step }) => Rule {
  return ({ body }) => ({
    type: "trigger",
    wording: "when",
    event: { type: "deed", subject: implied(), action: { ...act(verb), wording } },
    body,
  });
}

/** "This creature enters the field tired". */
export function entering(
  { event, qualifier }: { event: Event; qualifier: Qualifier },
  { vocabulary }: Lexicon,
): Rule | undefined {
  if (event.type !== "deed" || event.action.verb !== "enter") return undefined;
  const { subject } = event;
  const again: Things =
    subject.type === "selection" ? { type: "that", kind: kindOf(subject, vocabulary) } : copyOf(subject);
  const one = subject.type === "selection" ? select("one", subject.description) : subject;
  return {
    type: "trigger",
    wording: subject.type === "selection" ? "whenever" : "when",
    event: { ...event, subject: one },
    body: act("make", again, qualifier),
  };
}

export function enteringYours({ event }: { event: Event }): Event | undefined {
  if (event.type !== "deed" || event.action.verb !== "enter") return undefined;
  const action = inYours(event);
  if (action) return { ...event, action };
  if (event.action.args[1] || event.subject.type !== "selection") return undefined;
  const description = narrowed(event.subject.description, {
    type: "controlled",
    how: "control",
    subject: { type: "you" },
  });
  return { ...event, subject: { ...event.subject, description } };
}

/** "Whenever you play your second spell each turn". */
export function nthTime({ event, per, body }: { event: Event; per: string; body: Step }): Rule | undefined {
  const counted = nodesOf(event).find((node): node is NodeOf<"selection"> => node.type === "selection" && !!node.nth);
  if (!counted) return undefined;
  const { nth, ...things } = counted;
  return { type: "trigger", wording: "when", event: replaced(event, counted, things), body, nth, per };
}

/** "Whenever a creature dies during your turn". */
export function inPeriod(which: Period["which"]): (fields: { event: Deed; period: Period }) => Event | undefined {
  return ({ event, period }) =>
    period.which === which ? { type: "circumstance", event, condition: { type: "during", period } } : undefined;
}

export function handledRule(fields: Parameters<typeof whenHandled>[0]): Rule | undefined {
  const node = whenHandled(fields);
  return node && isRule(node) ? node : undefined;
}

export function handledStep(fields: Parameters<typeof whenHandled>[0]): Step | undefined {
  const node = whenHandled(fields);
  return node && !isRule(node) ? node : undefined;
}

/** Under a heading, "Play a spell" names an event. */
export function yourDeed(fields: { action: Action; within?: string }): Event {
  return { type: "deed", subject: { type: "you" }, ...fields };
}

export function yourTotal({ action }: { action: Action }): Event {
  return { type: "deed", subject: you(), action, total: true };
}

/** Under a heading, "Have 3 mana" names a state of yours. */
export function yourOnset({ predicate }: { predicate: Predicate }): Event {
  return { type: "onset", condition: { type: "holds", subject: you(), predicate } };
}

export function yourRow(fields: { action: Action; followers?: Things }): Event {
  return { type: "deed", subject: you(), row: true, ...fields };
}

/** "You start your turn". */
export function yourStart({ kind }: { kind: string }): Event {
  return { type: "moment", edge: "start", period: { type: "period", which: "whose", kind, owner: you() } };
}

/** "A scout enters this square" is its move there. */
export function steppingIn({ subject, place }: { subject: Things; place: Things }): Event {
  return { type: "deed", subject, action: { ...act("move", undefined, place), wording: 1 } };
}
