// "Summon a Wolf next to you": what comes from off the board is nowhere yet, so a place says where it goes.

import { select } from "../../../grammar/idioms/builders.ts";
import { lemmaOf } from "../../../grammar/lexicon/lemmas.ts";
import { isPlural } from "../../../grammar/nodes.ts";
import type { Action, Node, Qualifier, Selection, Things } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { isSubkind, type Slot, type VerbWord, type Vocabulary } from "../../../grammar/vocabulary.ts";
import { meaningOfTerm, throughTerms } from "../definition-bodies.ts";
import type { Scope } from "../scope.ts";
import { supplyNeighbour } from "./adjacency.ts";

const SPATIAL: ReadonlySet<string> = new Set(["at", "adjacent", "distance", "path"]);

function isOffBoard(scope: Scope, qualifier: Qualifier): boolean {
  if (qualifier.type === "in") return qualifier.zone.zone !== scope.definitions.board?.zone;
  const [, meaning] = qualifier.type === "term" ? meaningOfTerm(scope, qualifier.term) : [];
  const keepsOff = (node: Node | undefined): boolean => {
    if (node?.type === "logic") return [node.left, node.right][node.operator === "or" ? "every" : "some"](keepsOff);
    if (node?.type !== "holds" || node.predicate.type !== "is" || node.predicate.negated) return false;
    return node.predicate.qualifier.type === "in" && isOffBoard(scope, node.predicate.qualifier);
  };
  return keepsOff(meaning);
}

/** Whether a qualifier tests where on the board a thing is. */
function isSpatial(scope: Scope, qualifier: Qualifier): boolean {
  if (qualifier.type !== "term") return SPATIAL.has(qualifier.type);
  return throughTerms(scope, { ...qualifier, args: [] }).some(({ type }) => SPATIAL.has(type));
}

/** The verb, or another of the same word, that takes the same things and a place. */
function withPlace(scope: Scope, action: Action): VerbWord | undefined {
  const { verbs } = scope.vocabulary;
  const { en } = scope.words.lexicons;
  const own = verbs.get(action.verb);
  const takesPlace = ({ id, slots: [what, where, more] }: VerbWord): boolean =>
    what?.kind === own?.slots[0]?.kind &&
    !more &&
    scope.is(where?.kind ?? "thing", "place") &&
    (id === action.verb || lemmaOf({ ...action, verb: id, wording: 0 }, en) === lemmaOf(action, en));
  return [own ?? [], ...verbs.values()].flat().find(takesPlace);
}

function placeFrom(
  scope: Scope,
  where: readonly Qualifier[],
  { kind = "place" }: Slot,
  isSeveral: boolean,
): Things | undefined {
  const [first, more] = where;
  if (first?.type === "at") return more ? undefined : first.place;
  const fits = (each: Qualifier): boolean =>
    each.type === "adjacent" ||
    (each.type === "term" && scope.is(kind, scope.vocabulary.terms.get(each.term)?.slots[0]?.kind ?? "thing"));
  const place = select(isSeveral ? "bare" : "one", { type: "description", kind, qualifiers: [...where] });
  return where.every(fits) ? { ...place, span: first?.span } : undefined;
}

/** In "summon 2 Rats on adjacent squares", each of the things gets a place of its own. Gives those places. */
export function placeEach({ args: [things, places, more] }: Action, vocabulary: Vocabulary): Selection | undefined {
  if (things?.type !== "selection" || !isPlural(things) || places?.type !== "selection" || more) return undefined;
  return places.quantity === "bare" && isSubkind(vocabulary, kindOf(places, vocabulary), "place") ? places : undefined;
}

export function correctPlacing(scope: Scope, action: Action): void {
  const [things, place] = action.args;
  if (!scope.definitions.board || things?.type !== "selection") return;
  const limits = scope.vocabulary.verbs.get(action.verb)?.slots[0]?.limited?.qualifiers ?? [];
  if (!limits.some((each) => isOffBoard(scope, each))) return;
  const { description } = things;
  const where = description.qualifiers.filter((each) => isSpatial(scope, each));
  const verb = place || where.length === 0 ? undefined : withPlace(scope, action);
  const meant = verb?.slots[1] && placeFrom(scope, where, verb.slots[1], isPlural(things));
  if (verb && meant) {
    // The things that are summoned are not yet there to be adjacent to.
    for (const each of where) if (each.type === "adjacent" && each.to.type === "implied") supplyNeighbour(scope, each);
    description.qualifiers = description.qualifiers.filter((each) => !where.includes(each));
    if (verb.id !== action.verb) Object.assign(action, { verb: verb.id, wording: 0, rivals: undefined });
    action.args = [things, meant];
  } else if (where[0] && !place) scope.surprising(where[0], "placeAsFilter");
}
