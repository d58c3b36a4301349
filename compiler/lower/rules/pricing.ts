// Which cards a change of price applies to.
import { deedOf } from "../../../grammar/idioms/effects.ts";
import { isBearer } from "../../../grammar/nodes.ts";
import type { Handled, NodeOf, Selection } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import { allOf, anyOf, literal } from "../build.ts";
import { fits } from "../expressions/candidates.ts";
import { over } from "../expressions/conditions.ts";
import { eventsOf, pastDeeds } from "../expressions/history.ts";
import type { Code, Frame } from "../scope.ts";

/** "The next spell you play" is any that you hold, until you have played one. */
function isStillToCome(frame: Frame, node: Handled): string {
  const { subject, action } = deedOf(node);
  const events =
    node.which === "first" && node.period
      ? eventsOf(frame, action, node.period)
      : `c.thisWay(${literal(action.verb)}, ${frame.frozen.get(node)})`;
  frame.module.remembered.add(action.verb);
  frame.module.remembersWholeGame ||= !node.period;
  return `${pastDeeds(frame, events, action, subject)}.length === 0`;
}

export function isPriced(frame: Frame, { subject }: NodeOf<"pricing">, thing: Code): string {
  if (isBearer(subject) || (frame.frozen.has(subject) && subject.type !== "handled"))
    return fits(frame, subject, thing);
  const { definitions, vocabulary } = frame.module.pack;
  const staying = [...definitions.kinds.values()].filter(
    ({ id, foundIn }) => foundIn && overlaps(vocabulary, id, kindOf(subject, vocabulary)),
  );
  // What has been paid for and is in play has its printed cost again.
  const unpaid =
    staying.length === 0
      ? "true"
      : `!(c.isInPlay(${thing.text}) && ${anyOf(staying.map(({ id }) => `c.isA(${thing.text}, ${frame.module.kind(id)})`))})`;
  if (subject.type !== "handled") return allOf([fits(frame, subject, thing), unpaid]);
  const { description } = subject;
  const any: Selection = { type: "selection", quantity: "one", description, variable: description.variable };
  return allOf([
    fits(frame, any, thing),
    unpaid,
    over(frame, subject.subject, (player) => `c.controls(${player.text}, ${thing.text})`, "some"),
    subject.which ? isStillToCome(frame, subject) : "true",
  ]);
}
