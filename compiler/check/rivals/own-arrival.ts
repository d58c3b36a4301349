// Finds the doubt in "Whenever you play a card", on a card that is in play in time to be triggered by its own play.

import type * as Any from "../../../grammar/any-tree.ts";
import { isBearer, isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Comparison, Deed, Event, Node, Qualifier, Selection, Things, Variable } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf } from "../../../grammar/typing.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import { type Given, lineageOf } from "../../load/definitions.ts";
import { bodyOfVerb, foundIn, meaningOfTerm, sentencesOf } from "../definition-bodies.ts";
import { filledSlots } from "../parts.ts";
import { isTallied } from "../resolve/events.ts";
import type { Scope } from "../scope.ts";
import type { Doubt, Rewrite } from "./doubt.ts";

/** It is undefined where only the game can tell. */
type Truth = boolean | undefined;

const PUTTING: ReadonlySet<string> = new Set(["put", "putUnder", "shuffleInto"]);
const REFERENCES: ReadonlySet<string> = new Set(["that", "demonstrative", "label", "pronoun"]);

const COMPARISONS: Readonly<Record<Comparison, (left: number, right: number) => boolean>> = {
  exactly: (left, right) => left === right,
  "at least": (left, right) => left >= right,
  "at most": (left, right) => left <= right,
  "more than": (left, right) => left > right,
  "less than": (left, right) => left < right,
};

/** Whether a verb puts into play a thing of some kind that fills one of its slots. */
function bringsIn(scope: Scope, action: Any.Action, slot: number, kind: string, seen = new Set<string>()): boolean {
  const [, zone] = action.args;
  const isInPlay = zone?.type === "zone" && foundIn(scope.definitions, kind).includes(zone.zone);
  if (action.verb === "enter") return slot === 0 && (!zone || isInPlay);
  if (PUTTING.has(action.verb)) return slot === 0 && isInPlay;
  const verb = scope.definitions.verbs.get(action.verb);
  const own = verb?.slots[slot];
  if (!verb || !own || seen.has(`${slot} ${verb.id}`)) return false;
  seen.add(`${slot} ${verb.id}`);
  const isIt = (node: Any.Node | undefined): boolean =>
    isThings(node) &&
    REFERENCES.has(node.type) &&
    (node.type === "label" ? node.label === own.name : scope.is(kind, kindOf(node, scope.vocabulary)));
  return bodyOfVerb(scope, verb.id).some(
    (node) =>
      node.type === "action" && node.args.some((arg, index) => isIt(arg) && bringsIn(scope, node, index, kind, seen)),
  );
}

function mayBeYou(things: Any.Things): boolean {
  if (things.type === "pair") return mayBeYou(things.first) || mayBeYou(things.second);
  if (things.type !== "selection") return things.type === "you" || things.type === "role";
  return !things.description.qualifiers.some(({ type }) => type === "opposing" || type === "other");
}

function printedValue({ definitions, setting: { self } }: Scope, property: string): Given | undefined {
  const kinds = lineageOf(definitions, self?.kind ?? "thing").map((id) => definitions.kinds.get(id));
  return [definitions.cards.get(self?.card ?? ""), ...kinds].flatMap((each) => each?.values.get(property) ?? [])[0];
}

function withNegation(node: Any.Node, truth: Truth): Truth {
  return truth !== undefined && "negated" in node && node.negated ? !truth : truth;
}

/** Whether a clause of a term's meaning is true of the card. `seen` are the terms that are being unfolded. */
function meaningHolds(scope: Scope, node: Any.Node | undefined, seen: readonly string[]): Truth {
  if (node?.type === "logic") {
    const truths = [node.left, node.right].map((side) => meaningHolds(scope, side, seen));
    const decisive = node.operator === "or";
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
  }
  if (node?.type !== "holds") return undefined;
  const { subject, predicate } = node;
  if (REFERENCES.has(subject.type)) {
    if (predicate.type === "is") return withNegation(predicate, holdsOfBearer(scope, predicate.qualifier, seen));
    return predicate.type === "has" || predicate.type === "has keyword"
      ? holdsOfBearer(scope, predicate, seen)
      : undefined;
  }
  if (subject.type !== "you" || !("things" in predicate) || !REFERENCES.has(predicate.things.type)) return undefined;
  if (predicate.type === "same") return predicate.negated === true;
  return predicate.type === "relates" && predicate.how !== "see" ? !predicate.negated : undefined;
}

/** Whether a qualifier is true of the card as it comes into play on your side. */
function holdsOfBearer(scope: Scope, node: Any.Qualifier, seen: readonly string[] = []): Truth {
  return withNegation(node, affirms(scope, node, seen));
}

function affirms(scope: Scope, node: Any.Qualifier, seen: readonly string[]): Truth {
  const card = scope.definitions.cards.get(scope.setting.self?.card ?? "");
  const plain = (property = ""): unknown => {
    const given = printedValue(scope, property);
    return given?.sort === "plain" ? given.value : undefined;
  };
  switch (node.type) {
    case "other":
    case "opposing":
      return false;
    case "other than":
      return nodesOf(node.things).some((each) => isThings(each) && isBearer(each)) ? false : undefined;
    case "controlled":
      return node.subject.type === "you" || (mayBeYou(node.subject) ? undefined : false);
    case "flag":
      return card && plain(node.flag) === true;
    case "valued":
      return card && [plain(node.property) ?? []].flat().some((value) => value === node.value || value === node.or);
    case "has":
    case "whose": {
      const [value, bound] = [plain(node.property), node.type === "has" ? node.count : node.right];
      return typeof value === "number" && bound.type === "number"
        ? COMPARISONS[node.comparison](value, bound.value)
        : undefined;
    }
    case "has keyword":
      return (
        card?.rules
          .flatMap((rules) => sentencesOf(scope, rules))
          .some((rule) => rule.type === "keyword" && rule.keyword === node.keyword.keyword) ?? undefined
      );
    case "term":
      return seen.includes(node.term)
        ? undefined
        : meaningHolds(scope, meaningOfTerm(scope, node.term), [...seen, node.term]);
    case "random":
    case "targeted":
    case "among":
    case "in":
    case "in play":
    case "anywhere":
    case "at":
    case "adjacent":
    case "whose is":
    case "namesake":
    case "relative":
    case "affected":
    case "best":
    case "chosen by":
    case "called":
      return undefined;
  }
}

function mayBeBearer(scope: Scope, things: Node | undefined, kind: string): things is Selection {
  if (things?.type !== "selection" || isTallied(things)) return false;
  const { name, qualifiers } = things.description;
  const isNamed =
    name === undefined ? scope.is(kind, kindOf(things, scope.vocabulary)) : name === scope.setting.self?.card;
  return isNamed && qualifiers.every((each) => holdsOfBearer(scope, each) !== false);
}

function deedsOf(event: Event): Deed[] {
  if (event.type === "circumstance") return deedsOf(event.event);
  return event.type === "events" ? [event.first, event.second] : event.type === "deed" ? [event] : [];
}

function alternativesOf(things: Things): Things[] {
  return things.type === "pair" ? [things.first, things.second].flatMap(alternativesOf) : [things];
}

function namesBearer({ description }: Selection): boolean {
  return description.qualifiers.some(
    (each) => each.type === "relative" && each.predicate.type === "same" && isBearer(each.predicate.things),
  );
}

function eitherOf([first, ...rest]: readonly Things[], variable?: Variable): Things {
  if (rest.length === 0) return first as Things;
  return { type: "pair", joiner: "or", first: first as Things, second: eitherOf(rest), variable };
}

/** `own` are the parts of an event's things that the card itself may be. */
function rewordings(scope: Scope, things: Things, own: readonly Selection[], kind: string): Doubt {
  const self: Things = { type: "this", kind };
  const variable = "variable" in things ? things.variable : undefined;
  const having = (part: Selection, qualifiers: Qualifier[]): Selection => ({
    ...part,
    variable: undefined,
    description: { ...part.description, qualifiers, variable: undefined },
  });
  const excluding = (other: Qualifier): Things[] =>
    alternativesOf(things).map((part) =>
      part.type === "selection" && own.includes(part) ? having(part, [...part.description.qualifiers, other]) : part,
    );
  // After another noun, "another" may be other than that one.
  const lists = [excluding({ type: "other", than: self }), excluding({ type: "other than", things: self })];
  // "This creature or another tired creature" would drop the card's own test, unless it is sure to pass it.
  const isSure = own.some(({ description }) => description.qualifiers.every((each) => holdsOfBearer(scope, each)));
  const isIt: Qualifier = { type: "relative", predicate: { type: "same", things: self } };
  const tested = own.map((part) => having(part, [...part.description.qualifiers, isIt]));
  const rewrite = (parts: readonly Things[]): Rewrite => {
    const all = eitherOf(parts, variable);
    return [
      things,
      all.type === "selection" ? { ...all, variable, description: { ...all.description, variable } } : all,
    ];
  };
  return {
    reason: "arrival",
    taken: lists.map((others) => rewrite(isSure ? [self, ...others] : [...others, ...tested])),
    other: lists.map(rewrite),
  };
}

function doubtsOf({ subject, action, timing, row, within }: Deed, scope: Scope, kind: string): Doubt[] {
  const filled = filledBySubject(action, scope.vocabulary);
  const isYours = mayBeYou(subject) && overlaps(scope.vocabulary, kindOf(subject, scope.vocabulary), "player");
  if (timing || row || within !== undefined || (filled === undefined && !isYours)) return [];
  return filledSlots(scope.vocabulary, action, subject).flatMap((things, slot) => {
    const parts = isThings(things) ? alternativesOf(things) : [];
    const own = parts.filter((part) => mayBeBearer(scope, part, kind));
    const isSaid = parts.some((part) => isBearer(part) || (part.type === "selection" && namesBearer(part)));
    if (!isThings(things) || own.length === 0 || isSaid || !bringsIn(scope, action, slot, kind)) return [];
    return rewordings(scope, things, own, kind);
  });
}

/** `node` must be a standing rule: one that an effect sets up is triggered by nothing that began before it. */
export function ownArrivals(node: Node, scope: Scope): Doubt[] {
  const { self } = scope.setting;
  if (node.type !== "trigger" || !self || foundIn(scope.definitions, self.kind).length === 0) return [];
  return deedsOf(node.event).flatMap((deed) => doubtsOf(deed, scope, self.kind));
}
