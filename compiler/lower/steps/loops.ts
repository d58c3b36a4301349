// Lowers the steps that repeat their body: "for each", "3 times", "until".
import { instructionsOf, nodesOf, ordersAmong } from "../../../grammar/nodes.ts";
import type { Loop, NodeOf, Step } from "../../../grammar/tree.ts";
import { usesIn } from "../../check/parts.ts";
import * as ir from "../build.ts";
import { runtime } from "../build.ts";
import { affectable } from "../expressions/candidates.ts";
import { condition } from "../expressions/conditions.ts";
import { runtimeVerb } from "../expressions/events.ts";
import { sortKeys } from "../expressions/qualifiers.ts";
import { many, one } from "../expressions/things.ts";
import type { Expression, Statements } from "../ir.ts";
import type { Ref, Scope } from "../scope.ts";
import { choosing, looping } from "./choices.ts";

const GOES_ON = runtime("goesOn");

/** The verbs that a loop's body orders and then asks about. For those, "this way" starts afresh at each turn. */
function askedAboutAfterwards(body: Step): string[] {
  const instructions = instructionsOf(body).map(nodesOf);
  const firstAsking = (verb: string): number =>
    instructions.findIndex((nodes) =>
      nodes.some((node) => "when" in node && node.when.type === "this way" && runtimeVerb(node.action) === verb),
    );
  return instructions.flatMap((nodes, index) =>
    ordersAmong(nodes)
      .map(runtimeVerb)
      .filter((verb) => firstAsking(verb) > index),
  );
}

/** One turn of a loop. */
function iteration(scope: Scope, body: Step): Statements {
  const start = ir.local("iteration start");
  const starts = askedAboutAfterwards(body).map((verb) => [verb, start] as const);
  return [
    ir.fetched(start, ir.fieldOf(ir.C, "clock")),
    ...scope.with({ iterationStarts: new Map([...scope.iterationStarts, ...starts]) }).steps([body]),
    ...(scope.settles ? [ir.SETTLE] : []),
  ];
}

export function until(scope: Scope, node: NodeOf<"until">): Statements {
  const mark = ir.local("mark");
  const turn = scope.body((inner) => iteration(inner, node.body));
  // "Draw until you have 5 cards" stops when there is nothing left to draw.
  const body = node.wording
    ? [ir.constant(mark, runtime("mark")), ...turn, ir.when(ir.not(runtime("happenedSince", mark)), [ir.BREAK])]
    : turn;
  return [{ type: "while", test: ir.allOf([GOES_ON, ir.not(condition(scope, node.condition))]), body }];
}

/** A loop's things, in the order that it takes them. */
export function inLoopOrder(scope: Scope, { order }: Loop, list: Ref): Expression {
  switch (order?.type) {
    case "seat order":
      return runtime("inSeatOrder", list, one(scope, order.from), order.reversed && -1);
    case "ranking":
      return runtime("sorted", list, ...sortKeys(scope, order, list.kind));
    case "chosen order":
      return ir.runtimeOn(scope.actor, "inChosenOrder", list);
    case undefined:
      return list.code;
  }
}

export function forEach(outer: Scope, node: NodeOf<"for">): Statements {
  const { things, variable } = node.loop;
  const isOwnLoop = things.type === "selection" && things.variable === variable && things.quantity === "each";
  return choosing(outer, isOwnLoop ? [] : [[things]], node, (scope) => {
    // A loop whose body never speaks of its thing only counts.
    const actsOnEach = isOwnLoop && variable !== undefined && usesIn(node.body).includes(variable);
    const list = actsOnEach ? affectable(scope, things, many(scope, things)) : many(scope, things);
    const [each, ordered] = [scope.local(list.kind), inLoopOrder(scope, node.loop, list)];
    return looping(
      scope,
      variable,
      each,
      (inner) => iteration(inner, node.body),
      (body) => ir.forEach(each.code, ordered, [ir.when(ir.not(GOES_ON), [ir.BREAK]), ...body]),
    );
  });
}

export function repeat(scope: Scope, count: Expression, step: Step): Statements {
  const local = ir.local("times left");
  const test = ir.allOf([ir.operation(local, ">", 0), GOES_ON]);
  return [{ type: "countdown", local, from: count, test, body: scope.body((inner) => iteration(inner, step)) }];
}
