// Descriptions: the things that fit one, and whether one thing does.
import {
  type Description,
  isThings,
  type Node,
  type NodeOf,
  nodesOf,
  type Qualifier,
  type Ranking,
  type Selection,
  type Things,
} from "../../grammar/tree.ts";
import { filledBySubject, kindOfDescription } from "../../grammar/typing.ts";
import { isTallied } from "../check/events.ts";
import { checked } from "../check/index.ts";
import { groupOf } from "../check/things.ts";
import type { SlotDefinition } from "../load/definitions.ts";
import { allOf, anyOf, literal, not } from "./code.ts";
import { compared, over, predicate, quantified } from "./conditions.ts";
import type { Code, Frame } from "./frame.ts";
import { affectedBy } from "./patterns.ts";
import { amount, bindersIn, isWished, many, one, pile, read, termCall, things, wishesIn } from "./things.ts";

/** The slot that an order picks for, and the context of whoever fills it. */
export interface Purpose {
  readonly slot: Partial<SlotDefinition>;
  readonly context: string;
}

/** "That died this turn" speaks of what a past verb was done to, wherever that is now. */
function asAffected(frame: Frame, node: Qualifier): NodeOf<"affected"> | undefined {
  if (node.type !== "relative" || node.predicate.type !== "has done" || node.predicate.negated) return undefined;
  const { action, when } = node.predicate;
  const passive = filledBySubject(action, frame.module.pack.vocabulary);
  return passive === undefined ||
    action.args.some((arg) => arg && (!isThings(arg) || (arg.type === "selection" && isTallied(arg))))
    ? undefined
    : { type: "affected", action: { ...action, passive }, when };
}

/** Whether a qualifier says where things are, so that they need not be in play. */
function locates(frame: Frame, node: Qualifier): boolean {
  const { pack } = frame.module;
  const locatesIn = (part: Node): boolean =>
    nodesOf(part).some((each) => each.type === "is" && !each.negated && locates(frame, each.qualifier));
  const meaning = node.type === "term" ? pack.definitions.terms.get(node.term)?.meaning : undefined;
  if (meaning?.sort !== "condition")
    return (
      node.type === "among" ||
      node.type === "in" ||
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

export function qualifier(frame: Frame, node: Qualifier, thing: Code): string {
  const { text } = thing;
  const { module } = frame;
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
      return `${node.not ? "!" : ""}${read(frame, thing, node.flag)}`;
    case "valued":
    case "with":
    case "whose": {
      if (node.type === "valued" && node.or !== undefined)
        return anyOf(
          [node.value, node.or].map((value) =>
            qualifier(frame, { type: "valued", value, property: node.property }, thing),
          ),
        );
      const right =
        node.type === "valued"
          ? ({ type: "value", value: node.value } as const)
          : node.type === "with"
            ? node.count
            : node.right;
      const property = node.property ?? "";
      const test = quantified(frame, [right], () =>
        compared(
          frame,
          read(frame, thing, property),
          property,
          node.type === "valued" ? "exactly" : node.comparison,
          right,
        ),
      );
      return node.type === "whose" && node.negated ? not(test) : test;
    }
    case "term":
      return quantified(frame, [node], () => termCall(frame, node, thing));
    case "in": {
      const { zone, owner } = node.zone;
      if (!owner) return `c.isInZone(${text}, ${module.name("zones", zone)})`;
      return quantified(frame, [owner], () => `c.isIn(${text}, ${pile(frame, node.zone)})`, true);
    }
    case "in play":
      return `c.isInPlay(${text})`;
    case "at":
      return over(frame, node.place, (place) => `c.isAt(${text}, ${place.text})`, "some");
    case "adjacent":
      return over(
        frame,
        node.to,
        (other) => `c.distance(${text}, ${other.text}) === 1`,
        node.to.type === "selection" && node.to.quantity === "each" ? "every" : "some",
      );
    case "controlled": {
      const test = over(frame, node.subject, (player) => `c.${node.how}s(${player.text}, ${text})`, "some");
      return node.negated ? not(test) : test;
    }
    case "with keyword":
      return `${node.not ? "!" : ""}c.hasKeyword(${text}, ${module.name("keywords", node.keyword.keyword)})`;
    case "whose is": {
      const type = module.pack.vocabulary.properties.get(node.property)?.type;
      const test = fits(frame, node.things, {
        text: read(frame, thing, node.property),
        kind: type && "kind" in type ? type.kind : "thing",
      });
      return node.negated ? not(test) : test;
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

function best(frame: Frame, pool: string, kind: string, ranking: Ranking): string {
  return measures(frame, ranking, kind).reduce((list, measure) => `c.highest(${list}, ${measure})`, pool);
}

/** A qualifier, and the frame whose "you" it means. */
type Narrowing = readonly [Qualifier, Frame];

function narrowings(
  frame: Frame,
  description: Description,
  purpose: Purpose | undefined,
): { all: Narrowing[]; limit?: Description | undefined } {
  const own = description.qualifiers.map((each): Narrowing => [asAffected(frame, each) ?? each, frame]);
  if (!purpose) return { all: own };
  const { pack } = frame.module;
  const filler = frame.with({ c: purpose.context });
  const { limit: limitText, fallback, optional } = purpose.slot;
  const limit = limitText && checked(pack, limitText).block.lines[0]?.[0];
  const usual = fallback && !optional ? checked(pack, fallback).block.lines[0]?.[0] : undefined;
  const saysWhere =
    description.among !== undefined ||
    description.qualifiers.some((each) => each.type === "in play" || locates(frame, each));
  const defaults =
    usual?.type === "selection" && !saysWhere ? usual.description.qualifiers.filter((each) => each.type === "in") : [];
  // "Discard one of those cards" takes it from wherever those are.
  const limits = (limit?.qualifiers ?? []).filter(({ type }) => type !== "in" || !groupOf(description));
  return {
    all: [...own, ...[...limits, ...defaults].map((each): Narrowing => [each, filler])],
    limit,
  };
}

/** The narrowest list to start from, and the qualifier that it makes needless. */
function poolOf(
  frame: Frame,
  { quantity, description }: Selection,
  kind: string,
  all: readonly Narrowing[],
): [string, Qualifier?] {
  const name = frame.module.kind(kind);
  if (description.among) return [frame.as(many(frame, description.among), kind)];
  if (quantity === "catalogue") return [`c.catalogue(${name})`];
  for (const [each, own] of all) {
    const isOnePile =
      each.type === "in" &&
      (each.zone.owner !== undefined || frame.module.pack.vocabulary.zones.get(each.zone.zone)?.per === "game");
    if (isOnePile && bindersIn(each.zone).every(({ variable }) => variable && frame.names.has(variable)))
      return [`c.inside(${pile(own, each.zone)}, ${name})`, each];
    const holders = each.type === "in" ? each.zone.owner : undefined;
    if (
      each.type === "in" &&
      holders?.type === "selection" &&
      !holders.count &&
      holders.quantity !== "no" &&
      !frame.origin.uses.some((use) => use === holders.variable)
    ) {
      const holder = frame.local(holders.variable?.kind ?? "thing");
      const inside = frame.binding([holders.variable], holder, () => pile(own, each.zone));
      return [`${candidates(own, holders)}.flatMap((${holder.text}) => c.inside(${inside}, ${name}))`, each];
    }
    if (each.type === "among") return [frame.as(many(own, each.things), kind), each];
    if (each.type === "affected") return [affectedBy(own, each, kind), each];
  }
  if (frame.is(kind, "period")) return [`c.periods(${name})`];
  return [`c.${all.some(([each]) => locates(frame, each)) ? "anywhere" : "all"}(${name})`];
}

export function candidates(frame: Frame, selection: Selection, purpose?: Purpose): string {
  const { description } = selection;
  const kind = kindOfDescription(description, frame.origin.words.vocabulary);
  const { all, limit } = narrowings(frame, description, purpose);
  const [pool, needless] = poolOf(frame, selection, kind, all);
  const each = frame.local(kind);
  const wanted = purpose?.slot.kind ?? "thing";
  const test = frame.binding([description.variable, limit?.variable], each, () =>
    allOf([
      ...(frame.is(kind, wanted) ? [] : [`c.isA(${each.text}, ${frame.module.kind(wanted)})`]),
      ...[description.name, limit?.name].flatMap((name) =>
        name === undefined ? [] : `c.isNamed(${each.text}, ${literal(name)})`,
      ),
      ...all.flatMap(([node, own]) => (node === needless || node.type === "best" ? [] : qualifier(own, node, each))),
    ]),
  );
  const fitting = test === "true" ? pool : `${pool}.filter((${each.text}) => ${test})`;
  return all.reduce(
    (list, [node, own]) => (node.type === "best" ? best(own, list, kind, node.ranking) : list),
    fitting,
  );
}

/** Whether a thing is what a phrase speaks of. The phrase's variable stands for that thing from then on. */
export function fits(frame: Frame, node: Things, thing: Code, mustBeInPlay = false): string {
  const held = frame.frozen.get(node);
  if (held) return `c.is(${thing.text}, ${held})`;
  const remember = ({ variable }: NodeOf<"selection" | "pair">): Code => {
    const code = variable ? { text: frame.as(thing, variable.kind), kind: variable.kind } : thing;
    if (variable) frame.aliases.set(variable, code);
    return code;
  };
  if (node.type === "pair") {
    remember(node);
    return anyOf([node.first, node.second].map((part) => fits(frame, part, thing, mustBeInPlay)));
  }
  if (node.type === "selection" && node.early)
    return `c.${frame.past ? `was(${frame.past}, ` : "is("}${thing.text}, ${frame.lookUp(node.variable).text})`;
  if (node.type === "name" && node.copy === undefined && !node.self && !frame.origin.id.startsWith("scenario"))
    return `c.isNamed(${thing.text}, ${literal(node.name)})`;
  if (isWished(frame, node))
    return quantified(
      frame,
      [node],
      () => `c.fitting(c.list(${thing.text}), ${wishesIn(frame, node)}).length > 0`,
      true,
    );
  if (node.type !== "selection") {
    return quantified(
      frame,
      [node],
      () => `c.${frame.past ? `was(${frame.past}, ` : "is("}${thing.text}, ${things(frame, node).text})`,
      true,
    );
  }
  const { description } = node;
  const { name, among, qualifiers, variable } = description;
  const code = remember(node);
  if (qualifiers.some(({ type }) => type === "best")) return `c.is(${thing.text}, ${candidates(frame, node)})`;
  const test = frame.binding([variable], code, () =>
    allOf([
      name === undefined
        ? `c.isA(${thing.text}, ${frame.module.kind(variable?.kind ?? "thing")})`
        : `c.isNamed(${thing.text}, ${literal(name)})`,
      ...(among ? [`c.is(${thing.text}, ${things(frame, among).text})`] : []),
      ...(mustBeInPlay && !among && !qualifiers.some((each) => locates(frame, each))
        ? [`c.isInPlay(${thing.text})`]
        : []),
      ...qualifiers.map((each) => qualifier(frame, each, code)),
    ]),
  );
  return node.quantity === "no" && !frame.past ? not(test) : test;
}

/** A list of wishes: so many things that fit, for each part of a phrase. */
export function wishes(frame: Frame, node: Things): string {
  if (isWished(frame, node)) return wishesIn(frame, node);
  const parts = (each: Things): Things[] =>
    each.type === "pair" && each.joiner === "and" ? [each.first, each.second].flatMap(parts) : [each];
  const wish = (part: Things): string => {
    if (isWished(frame, part)) return `...${wishesIn(frame, part)}`;
    const thing = frame.local("thing");
    const isAll = part.type === "selection" && ["each", "all", "definite", "bare", "any"].includes(part.quantity);
    const count = part.type === "selection" && part.count ? amount(frame, part.count) : "1";
    return `{ ${isAll ? "" : `count: ${count}, `}fits: (${thing.text}) => ${fits(frame, part, thing)} }`;
  };
  return `[${parts(node).map(wish).join(", ")}]`;
}
