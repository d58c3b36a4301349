// Standing rules: which of the runtime's rules each comes to.
import type { Event, NodeOf, Rule, Step } from "../../grammar/tree.ts";
import { changesOf, partsOfRule } from "../check/parts.ts";
import { valueFor } from "./orders.ts";
import { bonusOf, type Footing, RuleWriter, type Wrapper } from "./rule-writer.ts";

/** Each of the events that a rule answers. */
function eventsIn(event: Event): Event[] {
  if (event.type === "circumstance") return eventsIn(event.event).map((each) => ({ ...event, event: each }));
  return event.type === "events" ? [event.first, { ...event.second, subject: event.first.subject }] : [event];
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
      return eventsIn(node.event).map((event) =>
        writer.reaction(
          event,
          [node.body, ...sequel],
          "instead" in node && node.instead === true,
          node.type === "trigger" ? node : undefined,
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
