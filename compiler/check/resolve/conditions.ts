// Conditions. What one finds to be there can be spoken of afterwards, unless it is denied or only one of several ways.

import { select } from "../../../grammar/idioms/builders.ts";
import { isAimed } from "../../../grammar/idioms/targets.ts";
import { isPlural, nodesOf } from "../../../grammar/nodes.ts";
import type { Condition, NodeOf, Predicate, Selection, Step, Variable } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { checkHad } from "../infer/card-zones.ts";
import { become, type Scope } from "../scope.ts";
import { checkAmount, checkWhere } from "./amounts.ts";
import { settleTense } from "./cues.ts";
import { checkPast, checkPeriod } from "./events.ts";
import { warnIfSameAmount } from "./never-happens.ts";
import { checkQualifier } from "./qualifiers.ts";
import { checkSteps } from "./steps.ts";
import { checkStored, checkThings, checkZone, needsBoard } from "./things.ts";
import { checkFit } from "./type-mismatches.ts";

export function checkPredicate(scope: Scope, node: Predicate, subject: Variable): void {
  switch (node.type) {
    case "is":
      if (node.qualifier.type === "in") delete node.qualifier.from;
      if (node.qualifier.type === "called") scope.misplaced(node, "choice");
      return checkQualifier(scope, node.qualifier, subject);
    case "same": {
      const check = (): void => {
        const { length } = scope.referents;
        checkThings(scope, node.things, { mode: "pattern", plural: "bare" });
        // It is the subject under another noun, and no second thing for "it" to be.
        if (node.things.type === "selection") scope.referents.length = length;
      };
      // "Is a Tower" gives no new noun to speak of the thing by.
      return node.things.type === "selection" && node.things.description.name !== undefined
        ? scope.apart(check)
        : check();
    }
    case "has":
    case "has keyword":
      return checkQualifier(scope, node, subject);
    case "relates":
      if (node.how === "hold") needsBoard(scope, node);
      if (node.how === "have") checkHad(scope, node.things, subject.kind);
      return scope.within({ having: node.how === "have" }, () => checkThings(scope, node.things, { mode: "test" }));
    case "includes":
      return scope.apart(() => checkThings(scope, node.things, { mode: "test" }));
    case "has done":
      return checkPast(scope, node, subject.kind);
    case "can":
      return scope.apart(() => checkSteps(scope, [node.body], subject.kind));
    default:
      return;
  }
}

/** On a card, "if you have 3 mana" is as often read as "at least 3". The printed card keeps the "exactly". */
function checkPlainNumber(scope: Scope, node: Condition): void {
  const predicate = node.type === "holds" ? node.predicate : undefined;
  const things = node.type === "exists" ? node.things : predicate?.type === "relates" ? predicate.things : undefined;
  const counted =
    predicate?.type === "has" && predicate.comparison === "exactly"
      ? predicate
      : things?.type === "selection" && things.quantity === "exactly" && !things.description.among
        ? things
        : undefined;
  if (!scope.setting.self || counted?.count?.type !== "number" || counted.count.value === 0) return;
  if (!counted.strict) scope.misplaced(node, "floorOrExact");
}

/** After several targets, "On kill" asks whether any of them died. Any other test with no subject may be meant for each. */
function testOneOfGroup(scope: Scope, node: NodeOf<"holds">): void {
  if (node.predicate.type !== "has done" || node.predicate.negated) return scope.surprising(node, "wholeGroup");
  const among = { ...node.subject };
  become(node.subject, select("one", { type: "description", among, qualifiers: [] }));
  checkThings(scope, node.subject, { mode: "test" });
}

function checkClause(scope: Scope, node: Condition): void {
  switch (node.type) {
    case "holds": {
      const { subject, predicate } = node;
      const isUnsaid = isAimed(subject);
      settleTense(node);
      checkThings(scope, subject, {
        mode: predicate.type === "includes" ? "group" : "test",
        parent: node,
        plural: "definite",
      });
      if (isUnsaid && isPlural(subject)) testOneOfGroup(scope, node);
      const check = (): void =>
        checkPredicate(scope, predicate, scope.variable(kindOf(subject, scope.vocabulary), false));
      // "That card is a creature" speaks of the same thing under a new noun, so its noun wins over the subject's.
      scope.clause++;
      if (predicate.negated) scope.apart(check);
      else check();
      break;
    }
    case "compare":
      checkAmount(scope, node.left, "test");
      checkAmount(scope, node.right, "test");
      warnIfSameAmount(scope, node);
      break;
    case "exists":
      return checkThings(scope, node.things, { mode: "test" });
    case "empty":
      return checkZone(scope, node.zone, "test", true);
    case "variant":
      break;
    case "did":
      return scope.misplaced(node, "did");
    case "during":
      return scope.apart(() => checkPeriod(scope, node.period, "present"));
    case "pending":
      return checkStored(scope, node.stored, "effect", "test");
    case "fulfilled": {
      const isEvent = scope.vocabulary.properties.get(node.stored.property)?.type.sort === "event";
      return checkStored(scope, node.stored, isEvent ? "event" : "condition", "test");
    }
    case "path":
      needsBoard(scope, node);
      checkAmount(scope, node.count, "test");
      for (const end of [node.from, node.to])
        checkThings(scope, end, { mode: "test", single: true, plural: "definite" });
      return scope.apart(() => checkThings(scope, node.through, { mode: "pattern", plural: "bare" }));
    default:
      return;
  }
  checkFit(scope, node);
}

/** The variables that are one definite thing whenever a clause holds. */
function witnessesOf(node: Condition): Set<Variable | undefined> {
  const selections = nodesOf(node).filter((each) => each.type === "selection");
  const isDefinite = ({ quantity, variable }: Selection): boolean =>
    quantity === "one" ||
    quantity === "the" ||
    (!["each", "all", "no"].includes(quantity) && variable?.plural === true);
  // In "a player owns each cube", the player is one and the same whichever the cube.
  const outermost = node.type === "holds" && node.subject.type === "selection" ? [node.subject] : [];
  const found = (selections.every(isDefinite) ? selections : outermost).filter(
    ({ quantity }) => quantity === "one" || quantity === "the",
  );
  return new Set([...found, ...nodesOf(node).filter((each) => each.type === "edge")].map(({ variable }) => variable));
}

/** `afterStep` allows "you do". */
export function checkCondition(scope: Scope, node: Condition, afterStep = false): void {
  if (node.type === "logic") {
    for (const side of [node.left, node.right]) {
      if (node.operator === "and") checkCondition(scope, side, afterStep);
      else scope.apart(() => checkCondition(scope, side, afterStep));
    }
  } else if (node.type === "not") scope.apart(() => checkCondition(scope, node.condition, afterStep));
  else if (node.type === "where") checkWhere(scope, node, "fixed", () => checkCondition(scope, node.body, afterStep));
  else if (node.type !== "did" || !afterStep) {
    const since = scope.mentions.length;
    scope.within({ part: scope.text.sort === "rules" && !scope.heard ? undefined : "condition" }, () =>
      scope.inClause(() => checkClause(scope, node)),
    );
    checkPlainNumber(scope, node);
    const witnesses = witnessesOf(node);
    scope.mentions = scope.mentions.filter(({ variable }, index) => index < since || witnesses.has(variable));
  }
}

/** "If you cannot" is "if you do not" only where nobody could decline, and "if they do" has one answer for all. */
export function checkOutcome(scope: Scope, condition: Condition, previous: Step | undefined): void {
  for (const node of nodesOf(condition)) {
    if (node.type !== "did" || !previous) continue;
    const subject = previous.type === "by" ? previous.subject : undefined;
    const isMany = subject && (isPlural(subject) || (subject.type === "selection" && subject.quantity === "each"));
    if (node.they && isMany) scope.misplaced(node, "didEach");
    if (node.unable && nodesOf(previous).some(({ type }) => type === "may")) scope.misplaced(node, "unable");
    delete node.unable;
  }
}
