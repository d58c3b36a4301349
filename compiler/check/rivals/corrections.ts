// Where no reader would mean the reading that precedence gives, the tree is given the other before it is checked.

import { isRule, nodesOf } from "../../../grammar/nodes.ts";
import type { Rule, Step } from "../../../grammar/tree.ts";
import { coreOf, instructionsOf } from "../parts.ts";
import { become, type Scope } from "../scope.ts";
import { coordinated, joinedBy } from "./doubt.ts";
import { typedSurface } from "./surfaces.ts";

/** "Deal 2 damage to a creature and draw a card if it is destroyed this way" cannot be tested before anything is done. */
function narrowCondition(scope: Scope, step: Step | undefined): void {
  const [opening] = step ? instructionsOf(step) : [];
  if (opening?.type !== "if" || !opening.wording) return;
  const steps = coordinated(opening.body);
  const last = steps.pop() as Step;
  if (steps.length === 0 || !nodesOf(opening.condition).some(({ type }) => type === "this way")) return;
  if (typedSurface(scope.text.written, opening, scope.words).isBracketed(opening.body)) return;
  const span = last.span && opening.span && { start: last.span.start, end: opening.span.end };
  const narrowed = joinedBy("then", [joinedBy("and", steps), { ...opening, body: last, span }]);
  const rest = step?.type === "sequence" && step.first === opening ? step.second : undefined;
  if (step && rest && narrowed.type === "sequence")
    become(step, joinedBy("then", [narrowed.first, narrowed.second, rest]));
  else become(opening, narrowed);
}

export function correctReadings(scope: Scope): void {
  const { sort, block } = scope.text;
  // In a verb's body, "this way" may ask about the text that ordered the verb.
  if (sort === "effect" && scope.setting.verb === undefined) narrowCondition(scope, block.lines[0]?.[0] as Step);
  for (const sentence of sort === "rules" ? (block.lines.flat() as (Rule | Step)[]) : []) {
    const rule = isRule(sentence) ? coreOf(sentence) : undefined;
    if (rule?.type === "trigger") narrowCondition(scope, rule.body);
  }
}
