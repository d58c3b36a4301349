// What "it", "its" and "they" stand for. The nearest part of the text that has a candidate decides, and two there are an error.

import { fingerprint, isBearer, isPlural, nodesOf } from "../../../grammar/nodes.ts";
import { featuresOf } from "../../../grammar/printer/agreement.ts";
import type { Node, NodeOf, Pronoun, Things } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import { listed } from "../../diagnostics/diagnostic.ts";
import { lineageOf } from "../../load/definitions.ts";
import { become, type Referent, type Scope } from "../scope.ts";
import { mentionsOf, resolveThat, resolveThis, said } from "./references.ts";

interface Standing {
  /** Whether the phrase around the pronoun makes sense with what the pronoun has become. */
  readonly fits: () => boolean;
  /** It is a possessive, and so may be anything that its own clause has named. */
  readonly owns?: boolean | undefined;
  /** It is the subject of an instruction. */
  readonly acts?: boolean | undefined;
  /** What its clause names besides, which it therefore is not. */
  readonly besides?: readonly Things[] | undefined;
  /** The node that it is a part of. */
  readonly parent?: Node | undefined;
  /** The kind that its slot takes. */
  readonly wanted?: string | undefined;
}

function identityOf(things: Things): unknown {
  if (isBearer(things)) return "this";
  return ("variable" in things && things.variable) || fingerprint({ ...things, pronoun: undefined });
}

export function distinct(referents: readonly Referent[]): Referent[] {
  return [...new Map(referents.map((each) => [identityOf(each.things), each])).values()];
}

function agrees(scope: Scope, pronoun: Pronoun, { things, isPile }: Referent): boolean {
  const plural = isPlural(things);
  const kind = kindOf(things, scope.vocabulary);
  if (isPile && !pronoun.feminine) return true;
  if (pronoun.person === true)
    return (
      plural || scope.is(kind, "player") || (!scope.is(kind, "card") && overlaps(scope.vocabulary, kind, "player"))
    );
  if (
    (pronoun.plural ?? false) !== plural ||
    (pronoun.person === false && scope.is(kind, "player") && things.type !== "name")
  )
    return false;
  if (pronoun.language === undefined || things.type === "name") return true;
  const { feminine = false } = featuresOf(things, scope.words.lexicons[pronoun.language]);
  return pronoun.feminine === feminine || (!pronoun.feminine && things.type === "this");
}

function agreeingWith(scope: Scope, pronoun: Pronoun, candidates: readonly Referent[]): Referent[] {
  const alike = candidates.filter((referent) => agrees(scope, pronoun, referent));
  const masculine = alike.filter(
    ({ things }) => pronoun.masculine && !featuresOf(things, scope.words.lexicons.fr).feminine,
  );
  return masculine.some(({ things }) => !isBearer(things)) ? masculine : alike;
}

/** The candidates of the nearest part of the text that has any. */
function nearest(scope: Scope, all: readonly Referent[], owns: boolean): Referent[] {
  if (all.some(({ described }) => described))
    return distinct(all.filter(({ sentence }) => sentence === scope.sentence));
  const isOfEvent = ({ part }: Referent): boolean => part === "event" || part === "subject of event";
  const tierOf = (each: Referent): number =>
    owns && each.clause === scope.clause ? 0 : (scope.sentence - each.sentence) * 2 + Number(isOfEvent(each)) + 1;
  const tiers = [...new Set(all.map(tierOf))]
    .sort((a, b) => a - b)
    .map((tier) => all.filter((each) => tierOf(each) === tier));
  // What a condition merely finds does not hide what came before it.
  const settled = tiers.findIndex((tier) =>
    tier.some(
      ({ part, things }) =>
        part !== "condition" || things.type !== "that" || !tier.every((other) => other.part === "condition"),
    ),
  );
  const found = tiers.slice(0, settled < 0 ? undefined : settled + 1).flat();
  const others = distinct(found.filter(({ things }) => !isBearer(things)));
  // In "Whenever a creature attacks this creature, destroy it", the card would have said "this creature" of itself.
  return found.every(isOfEvent) && others.length === 1 && others[0]?.part === "subject of event"
    ? others
    : distinct(found);
}

function isNamedBy(scope: Scope, { things }: Referent, other: Things): boolean {
  if (other.type === "this" || (other.type === "name" && other.name === scope.setting.self?.card))
    return isBearer(things);
  const isThat = other.type === "that" || (other.type === "demonstrative" && !other.kind);
  return isThat && "variable" in things && mentionsOf(scope, other.kind, false).at(-1)?.variable === things.variable;
}

function candidatesFor(scope: Scope, node: Pronoun, { fits, owns, besides = [] }: Standing): Referent[] {
  const { stands } = node;
  const isInSight = ({ things, described }: Referent): boolean =>
    described === true ||
    !("variable" in things) ||
    !things.variable ||
    scope.mentions.some(({ variable }) => variable === things.variable);
  const own = scope.referents.filter(({ clause, described }) => clause === scope.clause && !described);
  const isOwn = (referent: Referent): boolean =>
    own.some(({ things }) => identityOf(things) === identityOf(referent.things));
  const fitting = scope.referents.filter((referent) => isInSight(referent) && become(node, referent.things) && fits());
  if (stands === "itself") return fitting.filter(isOwn).slice(0, 1);
  if (stands === "latter") return fitting.filter(({ things }) => !isBearer(things));
  const apart = fitting.filter(
    (referent) =>
      owns || (!isOwn(referent) && !besides.some((other) => other !== node && isNamedBy(scope, referent, other))),
  );
  return apart.length > 0 ? apart : fitting;
}

/**
 * An order's object is the latest thing. It is an earlier one where only that is sure to fit the slot, as in "Choose a
 * creature. Draw a card. Destroy it", or where one clause names both, or where the latest is the card itself.
 */
function asObject(scope: Scope, candidates: Referent[], last: Things, wanted = "thing"): Referent[] {
  const latest = candidates.filter((each) => isNamedBy(scope, each, last));
  const earlier = candidates.filter((each) => !latest.includes(each));
  const [one, other] = [latest.at(-1), earlier.at(-1)];
  if (!one || !other) return candidates;
  const isSure = ({ things }: Referent): boolean => scope.is(kindOf(things, scope.vocabulary), wanted);
  const isBeside = isBearer(one.things) ? one.sentence === other.sentence : one.clause === other.clause;
  if (isBeside || (isSure(other) && !isSure(one))) return earlier;
  return one === candidates.at(-1) ? latest : candidates;
}

/** Whether one clause has introduced a second thing, which the pronoun fits as well. */
function isTwinOf(scope: Scope, other: Referent, taken: Referent, wanted = "thing"): boolean {
  if (other.things.type !== "that" || taken.things.type !== "that" || other.clause !== taken.clause) return false;
  const isSure = scope.is(other.things.kind, wanted) && scope.is(other.things.kind, taken.things.kind);
  return isSure && identityOf(other.things) !== identityOf(taken.things);
}

/** A player who has just done something to a thing is the one who goes on: "Whenever a mage summons a demon, he …". */
function sameActor(scope: Scope, near: readonly Referent[]): readonly Referent[] {
  const [actor, ...others] = near;
  const isPlayer = ({ things }: Referent): boolean => scope.is(kindOf(things, scope.vocabulary), "player");
  const isSubject = (node: Node): boolean =>
    (node.type === "by" || node.type === "deed") &&
    actor !== undefined &&
    identityOf({ ...node.subject, span: undefined }) === identityOf(actor.things);
  const isActor =
    actor && actor.part !== "condition" && isPlayer(actor) && nodesOf(scope.text.block as Node).some(isSubject);
  return isActor && !others.some(isPlayer) ? [actor] : near;
}

/** The card itself, for a pronoun or a left-out subject that nothing comes before. */
function bearerOf({ setting: { self } }: Scope): Things | undefined {
  return self && self.kind !== "game" ? { type: "this", kind: self.kind } : undefined;
}

export function resolvePronoun(scope: Scope, node: Pronoun, standing: Standing): void {
  const pronoun = { ...node };
  const candidates = candidatesFor(scope, node, standing);
  // Trying each candidate has left the node as the last thing in sight.
  const isObject = !pronoun.stands && standing.besides?.includes(node) === true;
  const narrowed = (referents: Referent[]): Referent[] =>
    isObject ? asObject(scope, referents, node, standing.wanted) : referents;
  const all = narrowed(candidates);
  const alike = agreeingWith(scope, pronoun, candidates);
  // "One of them" is one of several, and so not of a player who is called "they".
  const groups = standing.parent?.type === "description" ? alike.filter(({ things }) => isPlural(things)) : [];
  const fitting = narrowed(groups.length > 0 ? groups : alike);
  // What does a deed, or has a hand, is a person before it is a heap of cards.
  const people = standing.acts
    ? fitting.filter(({ things }) => scope.is(kindOf(things, scope.vocabulary), "player"))
    : [];
  const agreeing =
    pronoun.person && people.length > 0
      ? fitting.filter(
          (each) =>
            people.includes(each) ||
            !scope.mentions.some(({ laidOut, variable }) => laidOut && identityOf(each.things) === variable),
        )
      : fitting;
  const near = pronoun.stands === "latter" ? agreeing.slice(-1) : nearest(scope, agreeing, standing.owns === true);
  const meant = standing.acts ? sameActor(scope, near) : near;
  const [referent] = meant;
  become(node, pronoun);
  // A card that stays in play may call itself "it" or "he" from the first.
  const stays = lineageOf(scope.definitions, scope.setting.self?.kind ?? "thing").some(
    (kind) => scope.definitions.kinds.get(kind)?.foundIn !== undefined,
  );
  const self = pronoun.plural ? undefined : bearerOf(scope);
  const isOwn =
    self &&
    stays &&
    !scope.setting.responds &&
    !scope.setting.answers &&
    pronoun.person !== true &&
    become(node, self) &&
    standing.fits();
  become(node, pronoun);
  const bearer = scope.aboutItself || isOwn ? self : undefined;
  if (!referent)
    return bearer ? resolveThis(scope, become(node, bearer) as NodeOf<"this">) : scope.report("not-mentioned", node);
  // Number or gender may settle in one language what they would not in another, so the noun is then printed.
  const [first, rival] = nearest(scope, all, standing.owns === true);
  const isSafe =
    !pronoun.stands &&
    !referent.isPile &&
    !rival &&
    first !== undefined &&
    identityOf(first.things) === identityOf(referent.things);
  const things = { ...referent.things } as Things;
  const isNameable =
    things.type !== "that" ||
    (!referent.described &&
      mentionsOf(scope, things.kind, things.plural === true).every(({ variable }) => variable === things.variable));
  if (meant.length > 1 || (!isSafe && !isNameable))
    scope.report("ambiguous-reference", node, {
      candidates: listed((meant.length > 1 ? meant : distinct(all)).map((each) => said(scope, each.things))),
    });
  else if (isObject && alike.some((each) => isTwinOf(scope, each, referent, standing.wanted)))
    scope.surprising(node, "firstOfTwo");
  if (things.type === "this" || things.type === "that") delete things.contested;
  const resolved = become(node, isSafe ? ({ ...things, pronoun: true } as Things) : things);
  if (!isSafe && resolved.type === "this") resolveThis(scope, resolved);
  if (!isSafe && resolved.type === "that") resolveThat(scope, resolved);
  if (pronoun.stands === "itself" && (resolved.type === "this" || resolved.type === "that")) resolved.reflexive = true;
}

/** A subject that is left out is that of the clause before. With none, it is whichever of the card and you can be meant. */
export function resolveImplied(scope: Scope, node: NodeOf<"implied">, fits: () => boolean, isOrder: boolean): void {
  if (scope.implied !== undefined) return void Object.assign(node, { kind: scope.implied });
  const you: Things[] = isOrder && scope.setting.you ? [{ type: "you" }] : [];
  const candidates = [bearerOf(scope) ?? [], you].flat();
  const fitting = candidates.filter((things) => become(node, things) && fits());
  const [meant] = fitting.length > 0 ? fitting : candidates;
  if (!meant) return scope.report("not-mentioned", node);
  const resolved = become(node, meant);
  if (fitting.length > 1)
    scope.report("ambiguous-reference", node, { candidates: listed(fitting.map((each) => said(scope, each))) });
  if (resolved.type === "this") resolveThis(scope, resolved);
}
