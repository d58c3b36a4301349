// Descriptions, and the qualifiers that narrow their nouns.

import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Description, Node, NodeOf, Qualifier, Ranking, Things, Variable } from "../../../grammar/tree.ts";
import { kindOfDescription, qualifierMismatch } from "../../../grammar/typing.ts";
import { mayHaveProperty, overlaps, propertiesWithValue } from "../../../grammar/vocabulary.ts";
import { supplyNeighbour } from "../infer/adjacency.ts";
import { supplyArguments } from "../infer/slot-defaults.ts";
import type { Scope } from "../scope.ts";
import { checkAmount } from "./amounts.ts";
import { checkPredicate } from "./conditions.ts";
import { inPresent } from "./cues.ts";
import { checkPast } from "./events.ts";
import { warnIfNothingFits, warnIfOnEmptyPlace, warnIfOutOfBounds, warnIfPlayerInHand } from "./never-happens.ts";
import { otherThan, spellOutPronouns } from "./references.ts";
import { checkThings, checkZone, type Mode, needsBoard } from "./things.ts";
import { checkFit } from "./type-mismatches.ts";

/** Gives the variable that stands for each thing being described. */
export function checkDescription(scope: Scope, node: Description, wanted?: string): Variable {
  checkThings(scope, node.among, { mode: "group", parent: node, plural: "definite" });
  const variable = scope.variable(kindOfDescription(node, scope.vocabulary), false);
  node.variable = variable;
  scope.apart(() => {
    for (const qualifier of node.qualifiers) checkQualifier(scope, qualifier, variable, wanted);
  });
  warnIfNothingFits(scope, node);
  for (const each of node.qualifiers) if (each.type === "at") warnIfOnEmptyPlace(scope, each, variable.kind);
  checkFit(scope, node);
  return variable;
}

export function checkRanking(scope: Scope, node: Ranking | undefined): void {
  if (node?.from) needsBoard(scope, node);
  checkThings(scope, node?.from, { mode: "fixed", single: true });
  if (node?.next) checkRanking(scope, node.next);
}

export function checkArguments(scope: Scope, node: NodeOf<"term" | "formula" | "keyword">, mode: Mode): void {
  supplyArguments(scope, node);
  for (const arg of node.args) {
    if (isThings(arg)) checkThings(scope, arg, { mode, parent: node, plural: "definite", single: true });
    else checkAmount(scope, arg, mode);
  }
}

/** Finds the property that a listed value is of. `wanted` is the kind that the phrase's slot takes. */
function checkValued(scope: Scope, node: NodeOf<"valued">, kind: string, wanted: string): void {
  const { vocabulary } = scope;
  const [property, other] = propertiesWithValue(vocabulary, kind, node.value).filter(
    ({ id }, _, all) => all.length === 1 || mayHaveProperty(vocabulary, wanted, id),
  );
  if (other || (!property && !qualifierMismatch(node, kind, vocabulary))) scope.misplaced(node, "value");
  node.property = property?.id;
  if (node.or !== undefined && !propertiesWithValue(vocabulary, kind, node.or).some(({ id }) => id === node.property))
    scope.report("wrong-value", node);
}

/** A card whose kind names no zone works wherever it is, which nobody would call being in play. */
export function checkCanBeInPlay(scope: Scope, node: Node, kind: string): void {
  const { definitions } = scope;
  if (definitions.board || !scope.is(kind, "card") || scope.is(kind, "player")) return;
  const related = [...definitions.kinds.values()].filter(({ id }) => overlaps(scope.vocabulary, id, kind));
  if (!related.some(({ foundIn }) => foundIn?.length)) scope.misplaced(node, "nowhere");
}

function checkParts(scope: Scope, node: Qualifier, thing: Variable, wanted: string): void {
  const related = (things: Things): void =>
    checkThings(scope, things, { mode: "test", parent: node, plural: "definite" });
  const aboutItself = (check: () => void): void => {
    const referent = scope.refer({ type: "that", kind: thing.kind, variable: thing }, { described: true });
    check();
    scope.referents = scope.referents.filter((other) => other !== referent);
  };
  switch (node.type) {
    case "other":
      node.than = otherThan(scope, thing.kind) ?? scope.misplaced(node, "other");
      return;
    case "among":
    case "other than": {
      const { things } = node;
      checkThings(scope, things, { mode: "group", plural: "definite" });
      if (node.type === "among" || things.type !== "selection" || things.quantity !== "one") return;
      const { name, qualifiers } = things.description;
      const coversAll =
        !name &&
        qualifiers.length === 0 &&
        scope.is(thing.kind, kindOfDescription(things.description, scope.vocabulary));
      return coversAll ? scope.surprising(things, "exceptAny") : undefined;
    }
    case "valued":
      return checkValued(scope, node, thing.kind, wanted);
    case "term":
      return checkArguments(scope, node, "test");
    case "in":
      warnIfPlayerInHand(scope, node, thing.kind);
      return checkZone(scope, node.zone, "test");
    case "at":
    case "adjacent":
      needsBoard(scope, node);
      if (node.type === "adjacent" && node.to.type === "implied" && !supplyNeighbour(scope, node)) return;
      return related(node.type === "at" ? node.place : node.to);
    case "controlled":
      return related(node.subject);
    case "namesake":
      return related(node.owner);
    case "has":
      warnIfOutOfBounds(scope, node, thing.kind);
      return checkAmount(scope, node.count, "test");
    case "has keyword":
      return checkArguments(scope, node.keyword, "test");
    case "whose": {
      const check = (): void => checkAmount(scope, node.right, "test");
      // Nothing is compared with itself, so in "whose cost is at most its cost plus 3", "its" is another thing's.
      const isAnother = nodesOf(node.right).some(
        (each) => each.type === "property" && each.property === node.property && !each.printed,
      );
      if (!isAnother) return aboutItself(check);
      check();
      return spellOutPronouns(scope, node.right);
    }
    case "in play":
      return checkCanBeInPlay(scope, node, thing.kind);
    case "whose is":
      return aboutItself(() => checkThings(scope, node.things, { mode: "pattern", plural: "bare" }));
    case "relative":
      return aboutItself(() => checkPredicate(scope, inPresent(node.predicate), thing));
    case "affected":
      return checkPast(scope, node, thing.kind);
    case "best":
      return checkRanking(scope, node.ranking);
    case "chosen by":
      return checkThings(scope, node.owner, { mode: "fixed", parent: node, single: true });
    default:
      return;
  }
}

export function checkQualifier(scope: Scope, node: Qualifier, thing: Variable, wanted = "thing"): void {
  checkParts(scope, node, thing, wanted);
  checkFit(scope, node);
}
