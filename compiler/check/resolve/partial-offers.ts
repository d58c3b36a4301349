// Finds the cost in "You may A and B", and warns where B is offered though A cannot be done.

import { instructionsOf, isPlural, isThings, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import type { Action, Node, NodeOf, Step } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import type { Vocabulary } from "../../../grammar/vocabulary.ts";
import { coordinated, didIn } from "../parts.ts";
import { leansOn } from "../rivals/doubt.ts";
import type { Scope } from "../scope.ts";

/** Senses, or the first words of verbs. */
const PAYING = ["pay", "spend"];
const GIVING_UP = [...PAYING, "lose", "discard", "sacrifice"];

function isOneOf(words: readonly string[], step: Step, { verbs }: Vocabulary): boolean {
  if (step.type !== "action") return false;
  const { senses = [], wordings = [], core } = verbs.get(step.verb) ?? {};
  // To give up all that one has is possible with nothing.
  const isAll = step.args.some((arg) => arg?.type === "contents" || (arg?.type === "selection" && takesAll(arg)));
  return (
    !core && !isAll && [...senses, wordings[0]?.en.template.split(" ")[0]].some((word) => words.includes(word ?? ""))
  );
}

/** The instructions by which whoever takes an offer pays for the rest of it. It is made only if those can be done in full. */
export function costsIn({ body }: NodeOf<"may">, vocabulary: Vocabulary): Step[] {
  if (body.type !== "sequence") return [];
  const joined = nodesOf(body).flatMap((each) =>
    each.type === "sequence" && each.joiner !== "then" ? coordinated(each) : [],
  );
  return instructionsOf(body).filter((step) => isOneOf(joined.includes(step) ? GIVING_UP : PAYING, step, vocabulary));
}

/** Whether an order picks a card, of which there may be none. */
function picksCard(scope: Scope, { args }: Action): boolean {
  return args.some(
    (arg) =>
      arg?.type === "selection" &&
      (arg.quantity === "one" || (arg.quantity === "exactly" && isPlural(arg))) &&
      scope.is(kindOf(arg, scope.vocabulary), "card") &&
      !scope.is(kindOf(arg, scope.vocabulary), "place"),
  );
}

/** "You may destroy a creature and draw a card" draws even where there is no creature. */
export function warnIfOfferedInPart(
  scope: Scope,
  step: Step,
  written: Parsed.Step,
  next: Parsed.Step | undefined,
): void {
  const offer = step.type === "by" ? step.body : step;
  if (offer.type !== "may" || didIn(next) || costsIn(offer, scope.vocabulary).length > 0) return;
  // An offer that has a subject is warned of with it.
  if (step === offer && nodesOf(scope.text.block).some((each) => each.type === "by" && each.body === written)) return;
  const [first, ...others] = coordinated(offer.body);
  if (first?.type !== "action" || ["create", "copy"].includes(first.verb) || !picksCard(scope, first)) return;
  const isOfGroup = (node: Node): boolean => isThings(node) && node.type === "rest";
  if (others.some((other) => !leansOn(other, [first]) && !nodesOf(other).some(isOfGroup)))
    scope.surprising(step, "inPart");
}
