// An event that stands alone, in a property or as a scenario's move, and what an effect in response to it can speak of.

import { copyOf, nodesOf } from "../../../grammar/nodes.ts";
import type { ReadText } from "../../../grammar/parser/text.ts";
import type { Condition, Deed, Event, Node, TextSort, Variable } from "../../../grammar/tree.ts";
import { Reporter } from "../../diagnostics/diagnostic.ts";
import { supplySubjects } from "../infer/kind-defaults.ts";
import type { Scope } from "../scope.ts";
import { checkEvent, countsIn } from "./events.ts";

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
function makeFloors(node: Condition): void {
  if (node.type === "logic") for (const side of [node.left, node.right]) makeFloors(side);
  if (node.type === "not") makeFloors(node.condition);
  if (node.type === "where") makeFloors(node.body);
  const parts: Node[] =
    node.type === "exists"
      ? [node.things]
      : node.type === "holds"
        ? [node.subject, node.predicate.type === "relates" ? node.predicate.things : node.predicate]
        : [];
  for (const part of parts) {
    if (part.type !== "has" && part.type !== "selection") continue;
    if (part.strict || part.count?.type !== "number" || part.count.value === 0) continue;
    if (part.type === "has" && part.comparison === "exactly") part.comparison = "at least";
    if (part.type === "selection" && part.quantity === "exactly") part.quantity = "at least";
  }
}

/** "You draw 2 cards" can be no single event, so it is a sum. */
function makeTotal(scope: Scope, node: Deed): void {
  if (node.row || node.timing || node.within !== undefined) return;
  if (countsIn(scope.definitions, scope.vocabulary, node).length > 0) node.total = true;
}

export function checkStoredEvent(scope: Scope, node: Event): void {
  for (const each of nodesOf(node)) {
    if (!scope.setting.self) {
      const isSeveral = each.type === "events" || each.type === "alternatives" || (each.type === "deed" && each.total);
      if (isSeveral || each.type === "onset") scope.misplaced(each, "oneMove");
    } else if (each.type === "onset") makeFloors(each.condition);
    else if (each.type === "deed") makeTotal(scope, each);
  }
  checkEvent(scope, node);
}

/** Puts in scope the event that an effect responds to, as a trigger's own words would. */
export function hearAnswered(scope: Scope, { block, faults }: ReadText<TextSort>): Response | undefined {
  const { reporter, setting } = scope;
  if (!setting.answers) return undefined;
  const event = copyOf(block.lines.flat()[0]) as Event | undefined;
  // The event's own passage reports its mistakes.
  const silent = new Reporter();
  scope.reporter = silent;
  scope.text = { ...setting.answers.event, block: { ...block, lines: event ? [[event]] : [] }, partial: false };
  scope.sentence++;
  if (event) supplySubjects(scope, event);
  if (event) checkStoredEvent(scope, event);
  scope.reporter = reporter;
  const deed = event?.type === "circumstance" ? event.event : event;
  if (deed?.type === "deed" && scope.heard) {
    const isAwaited = deed.timing === "about to";
    const isSum = deed.total === true || deed.within !== undefined;
    scope.heard = { ...scope.heard, hasNumber: scope.heard.hasNumber && !isSum, replaced: isAwaited, isAwaited };
  }
  return {
    ...findingsOf(scope),
    property: setting.answers.property,
    verb: scope.heard?.verb,
    isFaulty: faults.length > 0 || silent.errors > 0,
  };
}
