// An instruction that the next one changes or looks back on: "… instead", "if it was …".
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Condition, NodeOf, Step } from "../../../grammar/tree.ts";
import { pastClauses, soleDeed, variablesOf } from "../../check/parts.ts";
import { block, type Statements } from "../build.ts";
import { condition } from "../expressions/conditions.ts";
import { type Frame, usesIn } from "../scope.ts";
import { instruction, steps } from "./steps.ts";

/** An instruction, with what the next one must know of it while it runs: whether to stand in for it, or how things were. */
export function withFollowUp(
  frame: Frame,
  step: Step,
  next: Step | undefined,
  otherwise: readonly NodeOf<"otherwise">[],
): Statements {
  if (next?.type === "instead") {
    const choose = (inner: Frame, deed: Statements): Statements => [
      `if (${condition(inner, next.condition)}) ${block(steps(inner.with({ subject: frame.subject, actor: frame.actor }), [next.body], true))} else ${block(deed)}`,
    ];
    const own = variablesOf(step);
    return usesIn(next).some((variable) => own.includes(variable))
      ? instruction(frame.with({ guard: choose }), step)
      : choose(frame, instruction(frame, step));
  }
  return next?.type === "if" ? recalling(frame, step, next.condition) : instruction(frame, step, otherwise);
}

/** An instruction, and just before it, each clause of the next condition that asks how things were. */
function recalling(frame: Frame, step: Step, asked: Condition): Statements {
  const deed = soleDeed(step);
  const found = variablesOf(asked);
  const before: string[] = [];
  const guarded: [name: string, clause: Condition][] = [];
  for (const clause of pastClauses(asked)) {
    // One step may be written twice, each time with names of its own.
    frame.frozen.delete(clause);
    const uses = usesIn(clause).filter(
      (use) => !nodesOf(clause).some((each) => each.type === "description" && each.variable === use),
    );
    // What the condition itself finds, for itself or for its body, is found only when it is tested.
    if (uses.some((use) => found.includes(use)) || variablesOf(clause).some((each) => frame.isUsedOutside(each)))
      continue;
    const isKnown = uses.every((use) => frame.names.has(use) || frame.aliases.has(use));
    if (!isKnown && (!deed || (deed.type === "action" && deed.gives))) continue;
    const name = frame.locals.fresh("was");
    before.push(isKnown ? `const ${name} = ${condition(frame, clause)};` : `let ${name} = false as boolean;`);
    if (isKnown) frame.frozen.set(clause, name);
    else guarded.push([name, clause]);
  }
  // A clause about what the instruction picks is tested once that is picked.
  const guard = (inner: Frame, rest: Statements): Statements => [
    ...guarded.map(([name, clause]) => `${name} = ${condition(inner, clause)};`),
    ...rest,
  ];
  const statements = instruction(guarded.length > 0 ? frame.with({ guard }) : frame, step);
  for (const [name, clause] of guarded) frame.frozen.set(clause, name);
  return [...before, ...statements];
}
