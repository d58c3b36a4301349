// Instructions that lean on another: "… instead", "if you do", "if it was …". Each must leave no doubt about which.

import { copyOf, fingerprint, isPlural, isThings, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Action, Argument, Condition, Description, Node, NodeOf, Selection, Step } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { mayWrite } from "../definition-bodies.ts";
import { coreOf, didIn, instructionsOf, openIf, pastClauses, soleDeed, variablesOf } from "../parts.ts";
import type { Scope } from "../scope.ts";

/** An instruction, and the sentence that it is a part of. */
export interface Instruction {
  readonly step: Step;
  readonly sentence: Step;
}

/** Whether an order leaves out a slot that an earlier one of its verb has filled. The slot's default is then not meant. */
function leavesOutSlot({ vocabulary }: Scope, order: Action, earlier: Action): boolean {
  const isLeftOut = (slot: number): boolean => !order.args[slot] && slot !== filledBySubject(order, vocabulary);
  return order.verb === earlier.verb && earlier.args.some((arg, slot) => isThings(arg) && isLeftOut(slot));
}

/** "It gets +4 attack instead" lasts as long as what it stands in for, and "deal 4 damage instead" has its target. */
export function prepareInstead(scope: Scope, node: NodeOf<"instead">, before: readonly Instruction[]): void {
  const previous = before.at(-1);
  const [first, second] = [soleDeed(previous?.step), soleDeed(node.body)];
  if (!first) return scope.misplaced(node, "instead");
  const verbOf = (deed: typeof second): string | undefined => (deed?.type === "action" ? deed.verb : deed?.rule.type);
  const isRival = ({ step, sentence }: Instruction): boolean =>
    sentence === previous?.sentence || (second !== undefined && verbOf(soleDeed(step)) === verbOf(second));
  const isLikeFirst = verbOf(first) === verbOf(second);
  if (!isLikeFirst && before.slice(0, -1).some(isRival)) scope.misplaced(node, "insteadOfWhich");
  if (first.type === "lasting" && second?.type === "lasting" && first.duration)
    second.duration ??= copyOf(first.duration);
  if (first.type === "action" && second?.type === "action" && leavesOutSlot(scope, second, first))
    second.short = "partial";
}

function isSamePick({ description }: Selection, other: Argument | undefined): boolean {
  const words = ({ kind, qualifiers }: Description): string => fingerprint([kind, qualifiers.map(({ type }) => type)]);
  return other?.type === "selection" && words(description) === words(other.description);
}

/** What an instruction would have gone through is not gathered when it gives way. */
export function checkStandIn(scope: Scope, node: NodeOf<"instead">, previous: Step): void {
  const own = variablesOf(previous);
  const group = nodesOf(node).find(
    (each) => each.type === "that" && each.variable?.gathers && own.includes(each.variable.gathers.from),
  );
  if (group) scope.misplaced(group, "neverGathered");
  // Its picks are made either way only where the stand-in speaks of them.
  const isAimedFirst = nodesOf(node).some(
    (each) => (each.type === "that" || each.type === "label") && own.some((variable) => variable === each.variable),
  );
  const [first, second] = [soleDeed(previous), soleDeed(node.body)];
  if (isAimedFirst && first?.type === "action" && second?.type === "action" && first.verb === second.verb) {
    const isPickedAgain = (arg: Argument | undefined, slot: number): boolean =>
      arg?.type === "selection" && !takesAll(arg) && isSamePick(arg, first.args[slot]);
    const again = second.args.find(isPickedAgain);
    if (again) scope.surprising(again, "pickedAgain");
  }
  const given = nodesOf(previous).flatMap((each) => (each.type === "action" && each.gives) || []);
  const lost = isAimedFirst ? given : [...own, ...given];
  for (const { variable } of scope.mentions)
    if (lost.includes(variable.gathers?.from ?? variable)) scope.unsure.add(variable);
}

/** "If it was tired" is tested just before the last instruction's deed, so that must be a single one. */
export function checkLookingBack(scope: Scope, condition: Condition, previous: Step): void {
  if (soleDeed(previous)) return;
  const picked = variablesOf(previous);
  const isPicked = (node: Node): boolean =>
    (node.type === "that" || node.type === "label") && picked.some((variable) => variable === node.variable);
  const clause = pastClauses(condition).find((each) => nodesOf(each).some(isPicked));
  if (clause) scope.misplaced(clause, "lookingBack");
}

function isOptional(step: Step): boolean {
  return nodesOf(step).some(({ type }) => type === "may" || type === "price");
}

/** Whether a step is done here and now, once, so that it has one outcome. */
function hasOneOutcome(step: Step): boolean {
  switch (step.type) {
    case "by":
      return (
        !isPlural(step.subject) &&
        !(step.subject.type === "selection" && takesAll(step.subject)) &&
        instructionsOf(step.body).every(hasOneOutcome)
      );
    case "where":
    case "if":
      return instructionsOf(step.body).every(hasOneOutcome);
    case "lasting":
      return !("body" in coreOf(step.rule));
    default:
      return !["for", "repeat", "until", "delayed", "next time", "unless pays", "otherwise"].includes(step.type);
  }
}

function isClear(step: Step, did: NodeOf<"did">, next: Step | undefined, before: readonly Instruction[]): boolean {
  const last = before.findLast((each) => each.step.type !== "instead");
  if (!last) return true;
  const earlier = didIn(last.step);
  if (earlier && earlier.negated !== did.negated) return !isOptional(last.step);
  if (!hasOneOutcome(last.step)) return false;
  // Nothing is done where a condition fails, and nothing is declined either.
  if (openIf(last.step)) return !did.negated && next?.type !== "otherwise";
  const isJoined = (node: Node): boolean =>
    node.type === "sequence" && node.joiner !== "then" && node.second === last.step && !nodesOf(node).includes(step);
  return isOptional(last.step) || !nodesOf(last.sentence).some(isJoined);
}

export function checkDid(scope: Scope, step: Step, next: Step | undefined, before: readonly Instruction[]): void {
  const did = step.type === "otherwise" ? undefined : didIn(step);
  if (did && !isClear(step, did, next, before)) scope.misplaced(did, "didWhat");
}

/** In "Destroy a creature if it is tired", the condition is tested first, so "it" cannot be that creature. */
export function checkTrailing(scope: Scope, node: NodeOf<"if">, pronouns: readonly Node[], since: number): void {
  const nouns = scope.mentions.slice(since).map(({ noun }) => noun);
  const doubtful = nodesOf(node.condition).find((each) => {
    const isPronoun = pronouns.includes(each);
    if (each.type !== "that" && !(each.type === "this" && isPronoun)) return false;
    if (
      each.type === "that" &&
      nodesOf(node.condition).some((own) => own.type === "description" && own.variable === each.variable)
    )
      return false;
    return nouns.some(
      (noun) => scope.is(noun, each.kind) || (isPronoun && noun !== "card" && scope.is(each.kind, noun)),
    );
  });
  if (doubtful) scope.misplaced(doubtful, "testedFirst");
}

/** In "If it is tired, ready it. If it is not tired, tire it", the second test is made once the first order is done. */
export function warnIfBothRun(scope: Scope, node: NodeOf<"if">, previous: NodeOf<"if">): void {
  const [first, second] = [previous.condition, node.condition];
  if (first.type !== "holds" || second.type !== "holds") return;
  const identity = (things: Node): unknown => ("variable" in things && things.variable) || things.type;
  const [one, other] = [first, second].map(({ predicate }) =>
    predicate.type === "is" && predicate.qualifier.type === "flag" && !predicate.past
      ? { flag: predicate.qualifier.flag, holds: !predicate.negated === !predicate.qualifier.negated }
      : undefined,
  );
  if (!one || !other || one.flag !== other.flag || one.holds === other.holds) return;
  const isIt = (each: Node | undefined): boolean => isThings(each) && identity(each) === identity(first.subject);
  const writes = (each: Node): boolean =>
    each.type === "action" && each.args.some(isIt) && mayWrite(scope, each, one.flag);
  if (isIt(second.subject) && nodesOf(previous.body).some(writes)) scope.surprising(second, "bothRun");
}
