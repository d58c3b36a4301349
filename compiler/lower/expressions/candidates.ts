// Descriptions: the things that fit one, and whether one thing does.

import { joinedIn, takesAll } from "../../../grammar/nodes.ts";
import type { Description, NodeOf, Qualifier, Selection, Things } from "../../../grammar/tree.ts";
import { kindOfDescription } from "../../../grammar/typing.ts";
import { checked } from "../../check/index.ts";
import { groupOf } from "../../check/resolve/things.ts";
import type { SlotDefinition } from "../../load/definitions.ts";
import { allOf, anyOf, literal, not } from "../build.ts";
import type { Code, Frame } from "../scope.ts";
import { amount } from "./amounts.ts";
import { quantified } from "./conditions.ts";
import { affectedBy } from "./history.ts";
import { asAffected, best, locates, qualifier, reachesOutOfPlay } from "./qualifiers.ts";
import { bindersIn, isWished, many, namedGroup, pile, stillThere, things, wishesIn } from "./things.ts";

/** The slot that an order picks for, and the context of whoever fills it. */
export interface Purpose {
  readonly slot: Partial<SlotDefinition>;
  readonly context: string;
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
  const filler = frame.with({ c: purpose.context, doer: undefined });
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
  isActedOn: boolean,
): [string, Qualifier?] {
  const name = frame.module.kind(kind);
  const members = (own: Frame, group: Things): string =>
    frame.as(isActedOn && namedGroup(own, group) ? stillThere(own, group) : many(own, group), kind);
  if (description.among) return [members(frame, description.among)];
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
    if (each.type === "among") return [members(own, each.things), each];
    if (each.type === "affected") return [affectedBy(own, each, kind), each];
  }
  if (frame.is(kind, "period")) return [`c.periods(${name})`];
  const qualifiers = all.map(([each]) => each);
  return [`c.${reachesOutOfPlay(frame, kind, qualifiers) ? "anywhere" : "all"}(${name})`];
}

export function candidates(frame: Frame, selection: Selection, purpose?: Purpose): string {
  const { description } = selection;
  const kind = kindOfDescription(description, frame.origin.words.vocabulary);
  const { all, limit } = narrowings(frame, description, purpose);
  const [pool, needless] = poolOf(frame, selection, kind, all, purpose !== undefined);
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
  if (node.type === "name" && node.copy === undefined && !node.self && !frame.origin.staged)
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
      ...(mustBeInPlay && !among && !reachesOutOfPlay(frame, description.kind ?? "thing", qualifiers)
        ? [`c.isInPlay(${thing.text})`]
        : []),
      ...qualifiers.map((each) => qualifier(frame, each, { ...code, asFound: thing.asFound })),
    ]),
  );
  return node.quantity === "no" && !frame.past ? not(test) : test;
}

/** A list of wishes: so many things that fit, for each part of a phrase. */
export function wishes(frame: Frame, node: Things): string {
  if (isWished(frame, node)) return wishesIn(frame, node);

  const wish = (part: Things): string => {
    if (isWished(frame, part)) return `...${wishesIn(frame, part)}`;
    const thing = frame.local("thing");
    const isAll = part.type === "selection" && (takesAll(part) || part.quantity === "any");
    const count = part.type === "selection" && part.count ? amount(frame, part.count) : "1";
    return `{ ${isAll ? "" : `count: ${count}, `}fits: (${thing.text}) => ${fits(frame, part, thing)} }`;
  };
  return `[${joinedIn(node).map(wish).join(", ")}]`;
}
