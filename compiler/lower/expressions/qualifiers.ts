// Qualifiers, as tests of one thing.

import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Amount, Comparison, Node, NodeOf, Qualifier, Ranking } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { checked } from "../../check/index.ts";
import { isTallied } from "../../check/resolve/events.ts";
import { allOf, anyOf, literal, someArray } from "../build.ts";
import type { Code, Frame } from "../scope.ts";
import { amount } from "./amounts.ts";
import { fits } from "./candidates.ts";
import { compared, ifFound, over, predicate, quantified, signed } from "./conditions.ts";
import { affectedBy } from "./history.ts";
import { one, pile, read, termCall, things } from "./things.ts";

/** "That died this turn" speaks of what a past verb was done to, wherever that is now. */
export function asAffected(frame: Frame, node: Qualifier): NodeOf<"affected"> | undefined {
  if (node.type !== "relative" || node.predicate.type !== "has done" || node.predicate.negated) return undefined;
  const { action, when } = node.predicate;
  const passive = filledBySubject(action, frame.module.pack.vocabulary);
  return passive === undefined ||
    action.args.some((arg) => arg && (!isThings(arg) || (arg.type === "selection" && isTallied(arg))))
    ? undefined
    : { type: "affected", action: { ...action, passive }, when };
}

/** Whether a qualifier says where things are, so that they need not be in play. */
export function locates(frame: Frame, node: Qualifier): boolean {
  const { pack } = frame.module;
  const locatesIn = (part: Node): boolean =>
    nodesOf(part).some((each) => each.type === "is" && !each.negated && locates(frame, each.qualifier));
  const meaning = node.type === "term" ? pack.definitions.terms.get(node.term)?.meaning : undefined;
  if (meaning?.sort !== "condition")
    return (
      node.type === "among" ||
      node.type === "in" ||
      node.type === "anywhere" ||
      node.type === "affected" ||
      (node.type === "relative" && locatesIn(node))
    );
  const { block, slots } = checked(pack, meaning);
  return block.lines
    .flat()
    .flatMap(nodesOf)
    .some(
      (each) =>
        each.type === "holds" &&
        "variable" in each.subject &&
        each.subject.variable === slots[0] &&
        locatesIn(each.predicate),
    );
}

/** Whether things of a kind need not be in play to fit some qualifiers. A card is its owner's wherever it lies. */
export function reachesOutOfPlay(frame: Frame, kind: string, qualifiers: readonly Qualifier[]): boolean {
  const isOwned = (node: Qualifier): boolean => node.type === "controlled" && node.how === "own" && !node.negated;
  return qualifiers.some((each) => locates(frame, each) || (kind === "card" && isOwned(each)));
}

export function qualifier(frame: Frame, node: Qualifier, thing: Code): string {
  const test = signed(node, affirmed(frame, node, thing));
  return thing.mayLack && node.type === "flag" && node.negated ? allOf([`${thing.text} !== undefined`, test]) : test;
}

function affirmed(frame: Frame, node: Qualifier, thing: Code): string {
  const { text } = thing;
  const { module } = frame;
  const measuresUp = (property: string, comparison: Comparison, right: Amount): string =>
    quantified(frame, [right], () => {
      const test = ifFound(frame, [right], compared(frame, read(frame, thing, property), property, comparison, right));
      return thing.mayLack ? allOf([`${text} !== undefined`, test]) : test;
    });
  switch (node.type) {
    case "other":
    case "other than": {
      const others = node.type === "other" ? node.than : node.things;
      return others ? `!c.is(${text}, ${things(frame, others).text})` : "true";
    }
    case "opposing":
      return `!c.is(${text}, ${frame.c}.you)`;
    case "among":
      return `c.is(${text}, ${things(frame, node.things).text})`;
    case "flag":
      return read(frame, thing, node.flag);
    case "valued": {
      const values = node.or === undefined ? [node.value] : [node.value, node.or];
      return anyOf(values.map((value) => measuresUp(node.property ?? "", "exactly", { type: "value", value })));
    }
    case "has":
      return measuresUp(node.property, node.comparison, node.count);
    case "whose":
      return measuresUp(node.property, node.comparison, node.right);
    case "term":
      return quantified(frame, [node], () => termCall(frame, node, thing));
    case "in": {
      const { zone, owner } = node.zone;
      const verb = thing.asFound ? "was" : "is";
      if (!owner) return `c.${verb}InZone(${text}, ${module.name("zones", zone)})`;
      return quantified(frame, [owner], () => `c.${verb}In(${text}, ${pile(frame, node.zone)})`, true);
    }
    case "in play":
      return `c.standsInPlay(${thing.asFound ? text : `c.present(${text})`})`;
    case "at":
      return over(frame, node.place, (place) => `c.isAt(${text}, ${place.text})`, "some");
    case "adjacent":
      return over(
        frame,
        node.to,
        (other) => `c.distance(${text}, ${other.text}) === 1`,
        node.to.type === "selection" && node.to.quantity === "each" ? "every" : "some",
      );
    case "controlled":
      return over(frame, node.subject, (player) => `c.${node.how}s(${player.text}, ${text})`, "some");
    case "has keyword": {
      const numbers = someArray(node.keyword.args.map((arg) => amount(frame, arg)));
      return `c.hasKeyword(${text}, ${module.name("keywords", node.keyword.keyword)}${numbers ? `, ${numbers}` : ""})`;
    }
    case "whose is": {
      const type = module.pack.vocabulary.properties.get(node.property)?.type;
      const kind = type && "kind" in type ? type.kind : "thing";
      return fits(frame, node.things, { text: read(frame, thing, node.property), kind });
    }
    case "namesake":
      return over(frame, node.owner, (other) => `c.shareName(${text}, ${other.text})`, "some");
    case "relative":
      return predicate(frame, node.predicate, thing);
    case "affected":
      return `c.is(${text}, ${affectedBy(frame, node, thing.kind)})`;
    case "best":
      return `c.is(${text}, ${best(frame, `c.all(${module.kind(thing.kind)})`, thing.kind, node.ranking)})`;
    default:
      return "true";
  }
}

/** For each level of a ranking, a function whose highest value comes first. */
export function measures(frame: Frame, ranking: Ranking | undefined, kind: string): string[] {
  if (!ranking) return [];
  const each = frame.local(kind);
  const { property = "", from } = ranking;
  const type = frame.module.pack.vocabulary.properties.get(property)?.type;
  const value = from ? `c.distance(${one(frame, from).text}, ${each.text})` : read(frame, each, property);
  const number =
    type?.sort === "one of"
      ? `c.rank(${literal(type.values)}, ${value})`
      : type?.sort === "some of"
        ? `${value}.length`
        : value;
  return [
    `(${each.text}) => ${ranking.order === "lowest" ? "-" : ""}${number}`,
    ...measures(frame, ranking.next, kind),
  ];
}

export function best(frame: Frame, pool: string, kind: string, ranking: Ranking): string {
  return measures(frame, ranking, kind).reduce((list, measure) => `c.highest(${list}, ${measure})`, pool);
}
