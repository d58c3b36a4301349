// Descriptions, and the qualifiers that narrow their nouns.

import { isThings } from "../../grammar/nodes.ts";
import type { Description, NodeOf, Qualifier, Ranking, Things, Variable } from "../../grammar/tree.ts";
import { kindOfDescription, qualifierMisfit } from "../../grammar/typing.ts";
import { mayHaveProperty, propertiesWithValue } from "../../grammar/vocabulary.ts";
import { checkAmount } from "./amounts.ts";
import { checkPredicate } from "./conditions.ts";
import { checkPast } from "./events.ts";
import { warnIfNothingFits } from "./futile.ts";
import { checkFit } from "./misfits.ts";
import { otherThan } from "./references.ts";
import type { Scope } from "./scope.ts";
import { checkThings, checkZone, type Mode, needsBoard } from "./things.ts";

/** Gives the variable that stands for each thing being described. */
export function checkDescription(scope: Scope, node: Description, wanted?: string): Variable {
  checkThings(scope, node.among, { mode: "group", parent: node, plural: "definite" });
  const variable = scope.variable(kindOfDescription(node, scope.vocabulary), false);
  node.variable = variable;
  scope.apart(() => {
    for (const qualifier of node.qualifiers) checkQualifier(scope, qualifier, variable, wanted);
  });
  warnIfNothingFits(scope, node);
  checkFit(scope, node);
  return variable;
}

export function checkRanking(scope: Scope, node: Ranking | undefined): void {
  if (node?.from) needsBoard(scope, node);
  checkThings(scope, node?.from, { mode: "fixed", single: true });
  if (node?.next) checkRanking(scope, node.next);
}

export function checkArguments(scope: Scope, node: NodeOf<"term" | "formula" | "keyword">, mode: Mode): void {
  for (const arg of node.args) {
    if (isThings(arg)) checkThings(scope, arg, { mode, parent: node, plural: "definite", single: true });
    else checkAmount(scope, arg, mode);
  }
}

export function checkQualifier(scope: Scope, node: Qualifier, thing: Variable, wanted = "thing"): void {
  const related = (things: Things | undefined): void =>
    checkThings(scope, things, { mode: "test", parent: node, plural: "definite" });
  const aboutItself = (check: () => void): void => {
    const referent = scope.refer({ type: "that", kind: thing.kind, variable: thing }, { described: true });
    check();
    scope.referents = scope.referents.filter((other) => other !== referent);
  };
  if (node.type === "other") node.than = otherThan(scope, thing.kind) ?? scope.misplaced(node, "other");
  else if (node.type === "among" || node.type === "other than")
    checkThings(scope, node.things, { mode: "group", plural: "definite" });
  else if (node.type === "valued") {
    const [property, other] = propertiesWithValue(scope.vocabulary, thing.kind, node.value).filter(
      ({ id }, _, all) => all.length === 1 || mayHaveProperty(scope.vocabulary, wanted, id),
    );
    if (other || (!property && !qualifierMisfit(node, thing.kind, scope.vocabulary))) scope.misplaced(node, "value");
    node.property = property?.id;
    if (
      node.or !== undefined &&
      !propertiesWithValue(scope.vocabulary, thing.kind, node.or).some(({ id }) => id === node.property)
    )
      scope.report("wrong-value", node);
  } else if (node.type === "term") checkArguments(scope, node, "test");
  else if (node.type === "in") checkZone(scope, node.zone, "test");
  else if (node.type === "at" || node.type === "adjacent") {
    needsBoard(scope, node);
    related(node.type === "at" ? node.place : node.to);
  } else if (node.type === "controlled") related(node.subject);
  else if (node.type === "with") checkAmount(scope, node.count, "test");
  else if (node.type === "with keyword") checkArguments(scope, node.keyword, "test");
  else if (node.type === "whose") aboutItself(() => checkAmount(scope, node.right, "test"));
  else if (node.type === "whose is")
    aboutItself(() => checkThings(scope, node.things, { mode: "pattern", plural: "bare" }));
  else if (node.type === "namesake") related(node.owner);
  else if (node.type === "relative") aboutItself(() => checkPredicate(scope, node.predicate, thing));
  else if (node.type === "affected") checkPast(scope, node, thing.kind);
  else if (node.type === "best") checkRanking(scope, node.ranking);
  else if (node.type === "chosen by") checkThings(scope, node.owner, { mode: "fixed", parent: node, single: true });
  checkFit(scope, node);
}
