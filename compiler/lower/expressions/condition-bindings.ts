// Puts in locals the things that make a condition true, so that the text can go on to speak of them.
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Condition, Node } from "../../../grammar/tree.ts";
import * as ir from "../build.ts";
import type { Expression, Local, Statements } from "../ir.ts";
import type { Scope } from "../scope.ts";
import { candidates } from "./candidates.ts";
import { condition, firstEscaping, scopeAround } from "./conditions.ts";

/**
 * For each thing that a condition introduces, `bind` gives the statements that take one from the list of those that
 * would do, around those that follow. `then` gives what depends on the condition.
 */
export function withConditionBound(
  scope: Scope,
  node: Condition,
  bind: (local: Local, list: Expression, rest: Statements) => Statements,
  then: (test: Expression, bound: readonly Local[]) => Statements,
  bound: readonly Local[] = [],
): Statements {
  const first = firstEscaping(scope, node);
  if (!first) {
    // It is lowered even where its test is not needed, since that defines its aliases.
    const test = condition(scope, node);
    return [
      ...declareAliases(scope, node),
      ...then(bound.length > 0 ? ir.allOf(bound.map(ir.isDefined)) : test, bound),
    ];
  }
  const { variable } = first;
  const pool = candidates(scopeAround(scope, node, first), first);
  const [each, found] = [scope.local(variable?.kind ?? "thing"), scope.local(variable?.kind ?? "thing", false, "that")];
  const test = scope.binding([variable], each, () => condition(scope, node));
  const rest = scope.binding([variable], found, () =>
    withConditionBound(scope, node, bind, then, [...bound, found.code]),
  );
  return bind(found.code, ir.filtered(pool, each, test), rest);
}

/** Puts in constants what a node's phrases were found to be, so that later changes to the game cannot alter it. */
export function declareAliases(scope: Scope, node: Node): Statements {
  return nodesOf(node).flatMap((each) => {
    const variable =
      each.type === "selection" || each.type === "edge" || each.type === "pair" ? each.variable : undefined;
    const alias = variable && !scope.variables.has(variable) ? scope.aliases.get(variable) : undefined;
    if (!alias || !scope.isUsedOutside(variable, node)) return [];
    const ref = scope.local(alias.kind, alias.plural);
    scope.aliases.set(variable, ref);
    return ir.constant(ref.code, alias.code);
  });
}
