// Standing rules: which of the runtime's rules each comes to.
import type { Deed, Event, NodeOf, Rule, Step } from "../../grammar/tree.ts";
import { filledBySubject } from "../../grammar/typing.ts";
import { changesOf, partsOfRule } from "../check/parts.ts";
import { valueFor } from "./orders.ts";
import { bonusOf, type Footing, RuleWriter, type Wrapper } from "./rule-writer.ts";

/** Each of the events that a rule answers. */
function eventsIn(event: Event): Event[] {
  if (event.type === "circumstance") return eventsIn(event.event).map((each) => ({ ...event, event: each }));
  return event.type === "events" ? [event.first, { ...event.second, subject: event.first.subject }] : [event];
}

/** The first of two events, where one use of a verb could be both. */
function overlapping(footing: Footing, event: Event): Deed | undefined {
  if (event.type === "circumstance") return overlapping(footing, event.event);
  if (event.type !== "events") return undefined;
  const { first, second } = event;
  const { vocabulary } = footing.enter().frame.module.pack;
  if (first.action.verb !== second.action.verb || first.timing || first.row || first.within) return undefined;
  // In "a creature attacks or is attacked", each of the two creatures sets it off.
  const isSameRole = filledBySubject(first.action, vocabulary) === filledBySubject(second.action, vocabulary);
  return isSameRole || first.subject.type !== "selection" ? first : undefined;
}

/** The runtime's rules for one written rule. */
export function rules(
  footing: Footing,
  node: Rule | NodeOf<"delayed" | "next time" | "surcharge">,
  sequel: readonly Step[] = [],
  wrappers: readonly Wrapper[] = [],
): string[] {
  const writer = new RuleWriter(footing, wrappers);
  switch (node.type) {
    case "while":

    case "limited":
    case "where":
      return rules(footing, node.type === "where" ? node.body : node.rule, sequel, [...wrappers, node]);
    case "trigger":
    case "replacement":
    case "next time":
      return eventsIn(node.event).map((event, index) =>
        writer.reaction(
          event,
          [node.body, ...sequel],
          "instead" in node && node.instead === true,
          node.type === "trigger" ? node : undefined,
          index > 0 ? overlapping(footing, node.event) : undefined,
        ),
      );
    case "both":
      return partsOfRule(node).flatMap((part) => rules(footing, part, sequel, wrappers));
    case "surcharge":
      return [writer.surcharge(node)];
    case "shield":
      return [writer.shield(node)];
    case "pricing":
      return [writer.pricing(node, footing.isPrinted === true)];
    case "delayed":
      return [writer.delayed(node.body)];
    case "state":
      return [writer.state(node, sequel)];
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
