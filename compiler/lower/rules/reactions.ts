// The bodies of triggers and replacements. One that is declined, or whose condition fails, has not been used.

import { nodesOf } from "../../../grammar/nodes.ts";
import type { Step } from "../../../grammar/tree.ts";
import { didIn, mayBePassed } from "../../check/parts.ts";
import type { Statements } from "../build.ts";
import type { Frame } from "../scope.ts";
import { SETTLE, steps } from "../steps/steps.ts";

/** Whether nothing at all happens when the first step is passed. */
function hangsOnFirst([first, ...rest]: readonly Step[]): boolean {
  const follows = (step: Step): boolean =>
    step.type !== "otherwise" && didIn(step) !== undefined && !didIn(step)?.negated;
  return first !== undefined && mayBePassed(first) && rest.every(follows);
}

function mayNotReplace(body: readonly Step[], mustReplace: boolean): boolean {
  const [first, second] = body;
  return mustReplace ? first !== undefined && mayBePassed(first) && second?.type !== "otherwise" : hangsOnFirst(body);
}

/** Whether a replacement may let all of its event happen, so that a dry run cannot count on it. */
export function mayLeaveAsItIs(body: readonly Step[], mustReplace: boolean): boolean {
  const lessens = (step: Step): boolean =>
    nodesOf(step).some((node) => node.type === "amend" && node.how !== "increase" && node.how !== "double");
  return mayNotReplace(body, mustReplace) || (!mustReplace && !body.some(lessens));
}

/** The first step, and the name of a variable that tells whether it was taken. */
function opening(frame: Frame, [first, second]: readonly Step[]): [taken: string, statements: Statements] {
  const taken = frame.locals.fresh("taken");
  const inner = frame.with({ taken, isAsked: didIn(second) !== undefined });
  return [taken, [`let ${taken} = false as boolean;`, ...steps(inner, first ? [first] : [], true)]];
}

export function triggered(frame: Frame, body: readonly Step[], isLimited: boolean): Statements {
  if (!isLimited || !hangsOnFirst(body)) return steps(frame, body, true);
  const mark = frame.locals.fresh("mark");
  const [taken, first] = opening(frame, body);
  const kept = [...first, `if (!${taken}) return c.giveUseBack();`];
  if (body.length === 1) return kept;
  const did = frame.locals.fresh("did");
  return [
    `const ${mark} = c.mark();`,
    ...kept,
    `const ${did} = c.happenedSince(${mark});`,
    SETTLE,
    ...steps(frame.with({ did }), body.slice(1), true),
  ];
}

export function replacing(frame: Frame, body: readonly Step[], mustReplace: boolean): Statements {
  const goesOn = mustReplace ? [] : ["c.prevent(0);"];
  if (!mayNotReplace(body, mustReplace)) return [...goesOn, ...steps(frame, body, true)];
  const [taken, first] = opening(frame.with({ isInstead: mustReplace }), body);
  const rest = body.slice(1);
  const answersRefusal = rest.some((step) => step.type === "otherwise" || didIn(step)?.negated);
  return [
    ...first,
    ...(answersRefusal ? [] : [`if (!${taken}) return false;`]),
    ...goesOn,
    ...steps(frame.with({ did: taken }), rest, true),
    `return ${taken};`,
  ];
}
