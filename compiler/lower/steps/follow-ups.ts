// Lowers an instruction that the next one replaces ("… instead") or looks back on ("if it was …").
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Condition, NodeOf, Step } from "../../../grammar/tree.ts";
import { pastClauses, soleDeed, usesIn, variablesOf } from "../../check/parts.ts";
import * as ir from "../build.ts";
import { condition } from "../expressions/conditions.ts";
import type { Local, Statement, Statements } from "../ir.ts";
import type { Scope } from "../scope.ts";
import type { Rest } from "./choices.ts";

/** `lower` lowers the instruction `step` itself. */
export function withFollowUp(scope: Scope, step: Step, next: Step | undefined, lower: Rest): Statements {
  if (next?.type === "instead") return replaceable(scope, step, next, lower);
  return next?.type === "if" ? rememberingPast(scope, step, next.condition, lower) : lower(scope);
}

/** If the replacement speaks of what the instruction picks, that is picked first. If not, nothing is picked in vain. */
function replaceable(scope: Scope, step: Step, next: NodeOf<"instead">, lower: Rest): Statements {
  const { subject, actor } = scope;
  const wrapper = (inner: Scope, usual: Statements): Statements => [
    ir.when(condition(inner, next.condition), inner.with({ subject, actor }).steps([next.body], true), usual),
  ];
  const picked = variablesOf(step);
  return usesIn(next).some((use) => picked.includes(use))
    ? lower(scope.with({ wrapper }))
    : wrapper(scope, lower(scope));
}

/** Tests, just before an instruction, each clause of the next condition that asks how things were. */
function rememberingPast(scope: Scope, step: Step, asked: Condition, lower: Rest): Statements {
  const deed = soleDeed(step);
  const introduced = variablesOf(asked);
  const before: Statement[] = [];
  const afterPicks: [answer: Local, clause: Condition][] = [];
  for (const clause of pastClauses(asked)) {
    // A step may be lowered twice, each time with locals of its own.
    scope.precomputed.delete(clause);
    const uses = usesIn(clause).filter(
      (use) => !nodesOf(clause).some((each) => each.type === "description" && each.variable === use),
    );
    // A clause that speaks of things which the condition itself introduces can only be tested with that condition.
    if (uses.some((use) => introduced.includes(use)) || variablesOf(clause).some((each) => scope.isUsedOutside(each)))
      continue;
    const answer = ir.local("was so");
    if (uses.every((use) => scope.isKnown(use))) {
      before.push(ir.constant(answer, condition(scope, clause)));
      scope.precomputed.set(clause, answer);
    } else if (deed && !(deed.type === "action" && deed.gives)) {
      before.push(ir.flag(answer));
      afterPicks.push([answer, clause]);
    }
  }
  const wrapper = (inner: Scope, effect: Statements): Statements => [
    ...afterPicks.map(([answer, clause]) => ir.assign(answer, condition(inner, clause))),
    ...effect,
  ];
  const statements = lower(afterPicks.length > 0 ? scope.with({ wrapper }) : scope);
  for (const [answer, clause] of afterPicks) scope.precomputed.set(clause, answer);
  return [...before, ...statements];
}
