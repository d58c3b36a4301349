// Reads a condition as the facts that a scenario's `given` can set up.
import type { Amount, Condition, Things, Zone } from "../../grammar/tree.ts";

export type Fact =
  | { readonly fact: "zone"; readonly thing: Things; readonly zone: Zone }
  | { readonly fact: "place"; readonly thing: Things; readonly place: Things }
  | {
      readonly fact: "value";
      readonly thing: Things | undefined;
      readonly property: string;
      readonly value: Amount | Things | boolean;
    }
  | { readonly fact: "control" | "own"; readonly player: Things; readonly thing: Things };

function isDefinite(things: Things | undefined): boolean {
  if (things?.type === "pair") return things.joiner === "and" && isDefinite(things.first) && isDefinite(things.second);
  return things?.type !== "selection" && things?.type !== "edge";
}

function factOf(node: Condition): Fact | undefined {
  if (node.type === "compare") {
    const { left, right, comparison, negated } = node;
    return left.type === "property" && !left.printed && comparison === "exactly" && !negated
      ? { fact: "value", thing: left.owner, property: left.property, value: right }
      : undefined;
  }
  if (node.type !== "holds") return undefined;
  const { subject: thing, predicate } = node;
  const qualifier = predicate.type === "is" ? predicate.qualifier : undefined;
  if (qualifier?.type === "flag")
    return { fact: "value", thing, property: qualifier.flag, value: !predicate.negated === !qualifier.negated };
  if (predicate.negated) return undefined;
  if (qualifier?.type === "in") return { fact: "zone", thing, zone: qualifier.zone };
  if (qualifier?.type === "at") return { fact: "place", thing, place: qualifier.place };
  if (qualifier?.type === "valued")
    return {
      fact: "value",
      thing,
      property: qualifier.property,
      value: { type: "value", value: qualifier.value },
    };
  if (predicate.type === "has" && predicate.comparison === "exactly")
    return { fact: "value", thing, property: predicate.property, value: predicate.count };
  if (predicate.type === "relates" && (predicate.how === "control" || predicate.how === "own"))
    return { fact: predicate.how, player: thing, thing: predicate.things };
  if (predicate.type !== "same") return undefined;
  const [held, value] = thing.type === "possession" ? [thing, predicate.things] : [predicate.things, thing];
  if (held.type !== "possession" || !isDefinite(value)) return undefined;
  return held.property === "owner" && held.owner
    ? { fact: "own", player: value, thing: held.owner }
    : { fact: "value", thing: held.owner, property: held.property, value };
}

/** Nothing, if some part of the condition is no fact that could be made true in just one way. */
export function factsOf(node: Condition): Fact[] | undefined {
  if (node.type === "logic" && node.operator === "and") {
    const [left, right] = [factsOf(node.left), factsOf(node.right)];
    return left && right && [...left, ...right];
  }
  const fact = factOf(node);
  const others =
    fact?.fact === "zone"
      ? fact.zone.owner
      : fact?.fact === "place"
        ? fact.place
        : fact && "player" in fact
          ? fact.player
          : undefined;
  return fact && isDefinite(fact.thing) && isDefinite(others) ? [fact] : undefined;
}
