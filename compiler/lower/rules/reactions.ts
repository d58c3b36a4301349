// Lowers the bodies of triggers and replacements. One that is declined, or whose condition fails, has not been used.
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Step } from "../../../grammar/tree.ts";
import { didIn, mayBePassed } from "../../check/parts.ts";
import * as ir from "../build.ts";
import { runtime } from "../build.ts";
import type { Local, Statements } from "../ir.ts";
import type { Scope } from "../scope.ts";

/** Whether nothing at all happens when the first step is declined, since all the others say "if you do". */
function dependsOnFirst([first, ...rest]: readonly Step[]): boolean {
  const follows = (step: Step): boolean =>
    step.type !== "otherwise" && didIn(step) !== undefined && !didIn(step)?.negated;
  return first !== undefined && mayBePassed(first) && rest.every(follows);
}

function mayBeDeclined(body: readonly Step[], isInstead: boolean): boolean {
  const [first, second] = body;
  return isInstead ? first !== undefined && mayBePassed(first) && second?.type !== "otherwise" : dependsOnFirst(body);
}

/** Whether a replacement may let all of its event happen, so that a dry run cannot count on it. */
export function mayLeaveAsItIs(body: readonly Step[], isInstead: boolean): boolean {
  const lessens = (step: Step): boolean =>
    nodesOf(step).some((node) => node.type === "amend" && node.how !== "increase" && node.how !== "double");
  return mayBeDeclined(body, isInstead) || (!isInstead && !body.some(lessens));
}

/** The first step, which sets `taken` unless it is declined. */
function firstStep(scope: Scope, body: readonly Step[], taken: Local): Statements {
  const inner = scope.with({ taken, isAskedAbout: didIn(body[1]) !== undefined });
  return [ir.flag(taken), ...inner.steps(body.slice(0, 1), true)];
}

export function triggerBody(scope: Scope, body: readonly Step[], isLimited: boolean): Statements {
  if (!isLimited || !dependsOnFirst(body)) return scope.steps(body, true);
  const [mark, taken, did] = [ir.local("mark"), ir.local("taken"), ir.local("did")];
  const first = [...firstStep(scope, body, taken), ir.when(ir.not(taken), [ir.returns(runtime("giveUseBack"))])];
  if (body.length === 1) return first;
  return [
    ir.constant(mark, runtime("mark")),
    ...first,
    ir.constant(did, runtime("happenedSince", mark)),
    ir.SETTLE,
    ...scope.with({ did }).steps(body.slice(1), true),
  ];
}

/** Without "instead", the event still happens, less what the body prevents. */
export function replacementBody(scope: Scope, body: readonly Step[], isInstead: boolean): Statements {
  const keepEvent = isInstead ? [] : [ir.perform(runtime("prevent", 0))];
  if (!mayBeDeclined(body, isInstead)) return [...keepEvent, ...scope.steps(body, true)];
  const [taken, rest] = [ir.local("taken"), body.slice(1)];
  const answersRefusal = rest.some((step) => step.type === "otherwise" || didIn(step)?.negated);
  return [
    ...firstStep(scope.with({ isInstead }), body, taken),
    ...(answersRefusal ? [] : [ir.when(ir.not(taken), [ir.returns(false)])]),
    ...keepEvent,
    ...scope.with({ did: taken }).steps(rest, true),
    ir.returns(taken),
  ];
}
