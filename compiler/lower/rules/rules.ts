// Standing rules: which of the runtime's rules each comes to.
import type { Event, NodeOf, Rule, Step } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { changesOf, partsOfRule } from "../../check/parts.ts";
import { isSummed } from "../../check/resolve/events.ts";
import { eventsIn, runtimeVerb, type SingleEvent } from "../expressions/events.ts";
import { valueFor } from "../steps/orders.ts";
import { bonusOf, type Footing, RuleWriter, type Wrapper } from "./rule-builder.ts";

function isCounted(event: Event): boolean {
  return event.type === "deed" && (event.row === true || isSummed(event));
}

/** Whether one happening could be both events. */
function mayCoincide(first: Event, second: Event): first is SingleEvent {
  if (first.type === "moment") return second.type === "moment" && first.edge === second.edge;
  if (first.type !== "deed" || second.type !== "deed" || isCounted(first)) return false;
  return runtimeVerb(first.action) === runtimeVerb(second.action) && first.timing === second.timing;
}

/** Those of a rule's other events whose own rules answer what also fits this one. */
function overlapping(footing: Footing, whole: Event, index: number): SingleEvent[] {
  if (whole.type === "circumstance") return overlapping(footing, whole.event, index);
  if (whole.type === "events") {
    const { vocabulary } = footing.enter().frame.module.pack;
    const [first, second] = [whole.first, whole.second].map(({ action }) => filledBySubject(action, vocabulary));
    // In "a creature attacks or is attacked", each of the two creatures sets it off.
    if (first !== second && whole.first.subject.type === "selection") return [];
  }
  const events = eventsIn(whole);
  const own = events[index] as Event;
  // A count cannot be tested twice, so it is the one to give way.
  return events.slice(0, isCounted(own) ? undefined : index).filter((other) => mayCoincide(other, own));
}

type Written = Rule | NodeOf<"delayed" | "next time" | "surcharge">;

/** The runtime's rules for one written rule. */
export function rules(
  footing: Footing,
  node: Written,
  followUp: readonly Step[] = [],
  wrappers: readonly Wrapper[] = [],
): string[] {
  const codes = rulesByType(footing, node, followUp, wrappers);
  const { probes } = footing.enter().frame.module;
  return probes ? codes.map((code) => probes.rule(node, code)) : codes;
}

function rulesByType(
  footing: Footing,
  node: Written,
  followUp: readonly Step[],
  wrappers: readonly Wrapper[],
): string[] {
  const writer = new RuleWriter(footing, wrappers);
  switch (node.type) {
    case "while":

    case "limited":
    case "where":
      return rules(footing, node.type === "where" ? node.body : node.rule, followUp, [...wrappers, node]);
    case "trigger":
    case "replacement":
    case "next time":
      return eventsIn(node.event).map((event, index) =>
        writer.reaction(
          event,
          [node.body, ...followUp],
          "instead" in node && node.instead === true,
          node.type === "next time" ? undefined : node,
          overlapping(footing, node.event, index),
        ),
      );
    case "both":
      return partsOfRule(node).flatMap((part) => rules(footing, part, followUp, wrappers));
    case "surcharge":
      return [writer.surcharge(node)];
    case "shield":
      return [writer.shield(node)];
    case "pricing":
      return [writer.pricing(node, footing.isPrinted === true)];
    case "delayed":
      return [writer.delayed(node.body)];
    case "state":
      return [writer.state(node, followUp)];
    case "prohibition":
      return [writer.prohibition(node)];
    case "modifier":
      return changesOf(node.change).map((change) =>
        change.type === "keyword"
          ? writer.grant(node.subject, change)
          : writer.modifier(node.subject, change.property, "add", (frame) => bonusOf(frame, change)),
      );
    case "marking":
      return [writer.modifier(node.subject, node.flag, "set", () => String(!node.negated))];
    case "setting":
      return [
        writer.modifier(node.target.owner, node.target.property, node.times ? "multiply" : "set", (frame) =>
          valueFor(frame, node.target.property, node.amount),
        ),
      ];
    case "chooser":
      return [writer.chooser(node)];
    case "keyword":
      return [writer.grant({ type: "this", kind: "thing" }, node)];
  }
}
