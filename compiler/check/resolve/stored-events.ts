// Checks an event that stands alone, in a property or as a scenario's move, and finds what an effect in response to it can speak of.

import { isCondition, mapChildren, nodesOf, rewritten } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import type { ReadText } from "../../../grammar/parser/text.ts";
import type { Event, TextSort, Variable } from "../../../grammar/tree.ts";
import { Reporter } from "../../diagnostics/diagnostic.ts";
import { supplySubjects } from "../infer/kind-defaults.ts";
import type { Scope } from "../scope.ts";
import { checkEvent, isSummed, needsSeveralEvents } from "./events.ts";

/** The things and the letters that an event introduces, in an order that is the same each time that it is checked. */
export interface Findings {
  readonly variables: readonly Variable[];
  readonly letters: readonly string[];
}

export interface Response extends Findings {
  /** The property that holds the event. */
  readonly property: string;
  /** The event's verb, where it has just one. */
  readonly verb: string | undefined;
  readonly isFaulty: boolean;
}

export function findingsOf({ mentions, letters }: Scope): Findings {
  return { variables: mentions.map(({ variable }) => variable), letters: [...letters.keys()] };
}

/** Whoever must reach 2 creatures has done so with 3. */
function withFloors(node: Parsed.Condition): Parsed.Condition {
  if (node.type === "logic" || node.type === "not" || node.type === "where")
    return mapChildren(node, (child) => (isCondition(child) ? withFloors(child) : child));
  const raised = (part: Parsed.Node): Parsed.Node => {
    if (part.type === "relates") return mapChildren(part, raised);
    if (part.type !== "has" && part.type !== "selection") return part;
    if (part.strict || part.count?.type !== "number" || part.count.value === 0) return part;
    if (part.type === "has") return part.comparison === "exactly" ? { ...part, comparison: "at least" } : part;
    return part.quantity === "exactly" ? { ...part, quantity: "at least" } : part;
  };
  return node.type === "exists" || node.type === "holds" ? mapChildren(node, raised) : node;
}

export function checkStoredEvent(scope: Scope, node: Parsed.Event): Event {
  if (!scope.setting.self) {
    const isNoMove = (each: Parsed.Node): boolean =>
      ["events", "alternatives", "onset"].includes(each.type) || (each.type === "deed" && each.total === true);
    const part = nodesOf(node).find(isNoMove);
    if (part) scope.misplaced(part, "oneMove");
    return checkEvent(scope, node);
  }
  const asGoal = (each: Parsed.Node): Parsed.Node | undefined => {
    if (each.type === "onset") return { ...each, condition: withFloors(each.condition) };
    // "You draw 2 cards" can be no single event, so it is a sum.
    const isPlain = each.type === "deed" && !each.row && !each.timing && each.within === undefined;
    return isPlain && needsSeveralEvents(scope, each) ? { ...each, total: true } : undefined;
  };
  return checkEvent(scope, rewritten(node, asGoal));
}

/** Puts in scope the event that an effect responds to, as a trigger's own words would. */
export function introduceAnswered(scope: Scope, { block, faults }: ReadText<TextSort>): Response | undefined {
  const { reporter, setting } = scope;
  if (!setting.answers) return undefined;
  // The event's own passage reports its mistakes.
  const silent = new Reporter();
  scope.reporter = silent;
  scope.text = { ...setting.answers.event, block, partial: false };
  scope.sentence++;
  scope.text = { ...scope.text, block: supplySubjects(scope, block) };
  const [written] = scope.text.block.lines.flat();
  const event = written && checkStoredEvent(scope, written as Parsed.Event);
  scope.reporter = reporter;
  const deed = event?.type === "circumstance" ? event.event : event;
  if (deed?.type === "deed" && scope.answered) {
    const isAwaited = deed.timing === "about to";
    scope.answered = {
      ...scope.answered,
      hasNumber: scope.answered.hasNumber && !isSummed(deed),
      replaced: isAwaited,
      isAwaited,
    };
  }
  return {
    ...findingsOf(scope),
    property: setting.answers.property,
    verb: scope.answered?.verb,
    isFaulty: faults.length > 0 || silent.errors > 0,
  };
}
