// Noun phrases: what each introduces, and whether its quantity makes sense where it stands.

import { select } from "../../../grammar/idioms/builders.ts";
import { copyOf, isPlural, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Description, Node, NodeOf, Selection, Stored, Things, Variable, Zone } from "../../../grammar/tree.ts";
import { holdsDescription, kindOf, mismatchOf } from "../../../grammar/typing.ts";
import { inEach, overlaps } from "../../../grammar/vocabulary.ts";
import { warnOfNeighbours } from "../infer/adjacency.ts";
import { supplyTarget } from "../infer/kind-defaults.ts";
import { become, referenceTo, type Scope } from "../scope.ts";
import { checkAmount } from "./amounts.ts";
import { isTargeted } from "./early-targets.ts";
import { resolveImplied, resolvePronoun } from "./pronouns.ts";
import { checkDescription } from "./qualifiers.ts";
import {
  checkOtherThan,
  mentionsOf,
  narrowingOf,
  noteReference,
  resolveDemonstrative,
  resolveLabel,
  resolveName,
  resolveThat,
  resolveThis,
  resolveUnarticled,
} from "./references.ts";
import { checkFit } from "./type-mismatches.ts";
import { latestKind } from "./verbs.ts";

/**
 * What "a creature" does where it stands. In an order it is chosen, in a test some creature will do, in a pattern it
 * is whichever the event is about, in a group it is all of them, and in a fixed place it has no meaning.
 */
export type Mode = "order" | "test" | "pattern" | "group" | "fixed";

interface Position {
  readonly mode: Mode;
  /** The node that must make sense with it. */
  readonly parent?: Node;
  readonly fits?: () => boolean;
  /** Languages word a plural with or without its article by position, so the tree keeps one of the two. */
  readonly plural?: "bare" | "definite" | undefined;
  readonly single?: boolean;
  /** It is the owner of something. */
  readonly owns?: boolean;
  /** It is the subject of an instruction. */
  readonly acts?: boolean;
  /** What its clause names besides. */
  readonly besides?: readonly Things[];
  /** The kind that its slot takes. */
  readonly wanted?: string | undefined;
  /** Its things are taken together, and not one by one. */
  readonly together?: boolean;
}

export function checkThings(scope: Scope, node: Things | undefined, position: Position): void {
  if (!node) return;
  resolve(scope, node, position);
  noteReference(scope, node);
  if ((node.type === "that" || node.type === "label") && node.variable && scope.unsure.has(node.variable))
    scope.misplaced(node, "mayGiveWay");
  const isGroup = isPlural(node) || holdsDescription(node, scope.vocabulary);
  const isQuantified = node.type === "selection" && (position.mode === "test" || position.mode === "pattern");
  if (position.single && isGroup && !isQuantified) scope.report("one-thing", node);
}

export function checkOwner(scope: Scope, node: Node & { owner?: Things | undefined }, mode: Mode, single = true): void {
  checkThings(scope, node.owner, {
    mode: mode === "group" ? "fixed" : mode,
    parent: node,
    plural: "definite",
    single,
    owns: true,
  });
  checkFit(scope, node);
}

export function needsBoard(scope: Scope, node: Node): void {
  if (!scope.definitions.board) scope.misplaced(node, "board");
}

function fitting(scope: Scope, { parent, fits }: Position): () => boolean {
  return fits ?? ((): boolean => !parent || !mismatchOf(parent, scope.vocabulary));
}

function resolve(scope: Scope, node: Things, position: Position): void {
  const { mode } = position;
  const fits = fitting(scope, position);
  switch (node.type) {
    case "you":
      return scope.setting.you ? undefined : scope.report("no-you", node);
    case "this":
      return resolveThis(scope, node);
    case "that":
      if (node.both && node.kind === "player" && scope.definitions.players.max === 2)
        return checkSelection(
          scope,
          become(node, select("all", { type: "description", kind: "player", qualifiers: [] })),
          position,
        );
      delete node.both;
      return resolveThat(scope, node);
    case "demonstrative":
      return resolveDemonstrative(scope, node, position.wanted);
    case "pronoun":
      return resolvePronoun(scope, node, { ...position, fits });
    case "implied":
      return resolveImplied(scope, node, fits, mode === "order");
    case "name":
      return resolveName(scope, node);
    case "contents":
      checkZone(scope, node.zone, mode === "order" ? mode : "test", true);
      node.variable = scope.introduce(scope.variable("card", true), { laidOut: true, counted: true });
      return void Object.assign(scope.referents.at(-1) ?? {}, { isPile: true });
    case "label":
      return resolveLabel(scope, node);
    case "selection":
      return checkSelection(scope, node, position);
    case "place":
    case "possession":
    case "neighbour":
      if (node.type === "place") needsBoard(scope, node);
      return mode === "pattern" ? scope.apart(() => checkOwner(scope, node, "test")) : checkOwner(scope, node, mode);
    case "edge":
      checkAmount(scope, node.count, "fixed");
      if (mode === "pattern") return scope.apart(() => checkZone(scope, node.zone, "test", true));
      scope.searched =
        node.zone.owner?.type === "selection" && node.zone.owner.quantity !== "the" ? undefined : copyOf(node.zone);
      checkZone(scope, node.zone, mode, true);
      node.variable = scope.introduce(scope.variable(node.kind, isPlural(node)), { laidOut: true });
      return;
    case "rest": {
      const whole = scope.mentions.findLast(({ variable }) => scope.picks.has(variable))?.variable;
      const taken = (whole && scope.picks.get(whole)?.map((pick) => inSight(scope, pick))) ?? [];
      if (taken.includes(undefined)) scope.misplaced(node, "restOfWhat");
      if (whole) Object.assign(node, { whole, taken: taken.filter((pick) => pick !== undefined) });
      return whole ? undefined : scope.report("not-mentioned", node);
    }
    case "pair":
      return checkPair(scope, node, position);
    default:
      return;
  }
}

/** A pick as the text can speak of it now: after a loop, that is all that it has been. */
function inSight(scope: Scope, pick: Variable): Variable | undefined {
  const comesFrom = (variable: Variable | undefined): boolean =>
    variable !== undefined && (variable === pick || comesFrom(variable.gathers?.from));
  const found = scope.mentions.findLast(({ variable }) => comesFrom(variable))?.variable;
  return found ?? (scope.closed.has(pick) ? undefined : pick);
}

function checkPair(scope: Scope, node: NodeOf<"pair">, position: Position): void {
  const isOneOfThem = node.joiner === "or" ? position.mode !== "test" : position.mode === "pattern";
  const parts = (): void => {
    for (const part of [node.first, node.second]) {
      checkThings(scope, part, { ...position, single: false, together: true });
      const isMany = isPlural(part) || (part.type === "selection" && takesAll(part));
      if (position.mode === "order" && node.joiner === "or" && isMany) scope.report("one-thing", part);
    }
  };
  if (isOneOfThem || position.mode !== "order") scope.apart(parts);
  else parts();
  if (isOneOfThem && position.mode === "fixed") scope.misplaced(node, "choice");
  if (isOneOfThem) node.variable = scope.introduce(scope.variable(kindOf(node, scope.vocabulary), false));
}

/** "Choose a creature. Destroy the creature." means that one, and never a new choice. */
function resolvesAsReference(scope: Scope, node: Selection): boolean {
  const { kind, qualifiers } = node.description;
  if (kind === undefined || qualifiers.length > 0 || (node.quantity !== "the" && node.quantity !== "definite"))
    return false;
  const plural = node.quantity === "definite";
  const isMentioned = mentionsOf(scope, kind, plural).length > 0;
  if (!plural && !isMentioned && scope.is(kind, "period")) resolveThis(scope, become(node, { type: "this", kind }));
  else if (!plural) resolveThat(scope, become(node, { type: "that", kind }));
  return !plural;
}

/** The group that a description picks among. */
export function groupOf({ among, qualifiers }: Description): Things | undefined {
  return among ?? qualifiers.find((each) => each.type === "among")?.things;
}

/** The latest group, if a pick with no noun is made among it: one that was laid out, or whose rest the text speaks of. */
export function groupInHand(scope: Scope): Things | undefined {
  const hasRest = nodesOf(scope.text.block as Node).some(({ type }) => type === "rest");
  const mention = scope.mentions.findLast(({ variable }) => variable.plural);
  return mention && (mention.laidOut || hasRest)
    ? ({ type: "that", kind: mention.noun, plural: true, ...(mention.label && referenceTo(mention)) } as Things)
    : undefined;
}

/** "Draw 2 cards, then discard one" discards any card, but "Look at 2 cards, then discard one" one of those. */
function supplyNoun(scope: Scope, node: Description, wanted = "thing"): void {
  const among = groupInHand(scope);
  const noun =
    scope.mentions.findLast(({ noun }) => overlaps(scope.vocabulary, noun, wanted) && !scope.is(noun, "player"))
      ?.noun ?? latestKind(scope, node, wanted);
  if (!among && noun === undefined) scope.report("not-mentioned", node);
  delete node.elided;
  Object.assign(node, among ? { among } : { kind: noun ?? wanted });
}

function checkOpponent(scope: Scope, node: Selection): void {
  if (!scope.setting.you) scope.report("no-you", node);
  else if (node.quantity === "the" && node.description.qualifiers.length === 1 && scope.definitions.players.max > 2)
    scope.misplaced(node, "opponents");
}

/** Whether a phrase such as "an opponent" leaves open which player it is. */
export function isAnyOfSeveralPlayers(scope: Scope, node: Things | undefined): node is Selection {
  if (node?.type !== "selection" || node.quantity !== "one" || isTargeted(node)) return false;
  const isOpponent = node.description.qualifiers.some(({ type }) => type === "opposing" || type === "other");
  return scope.is(kindOf(node, scope.vocabulary), "player") && (!isOpponent || scope.definitions.players.max > 2);
}

/** What is doubtful only where a phrase speaks of several things. */
function checkSeveral(scope: Scope, node: Selection, mode: Mode): void {
  const isCounted = node.count !== undefined && isPlural(node);
  for (const each of node.description.qualifiers) {
    if (each.type === "best" && isCounted && mode === "order") scope.misplaced(node, "onlyTies");
    const isWhole = mode === "test" ? isCounted : mode !== "pattern" && takesAll(node);
    if (each.type === "in" && isWhole && isAnyOfSeveralPlayers(scope, each.zone.owner))
      scope.misplaced(each.zone.owner, "oneOrAll");
  }
}

function isSubjectOf(parent: Node | undefined, node: Things): boolean {
  return parent !== undefined && "subject" in parent && parent.subject === node && parent.type !== "deed";
}

function checkSelection(scope: Scope, node: Selection, position: Position): void {
  const { mode, plural, together, wanted } = position;
  if (node.early && node.variable) return;
  if (
    node.description.unarticled &&
    resolveUnarticled(scope, node, position.acts === true || isSubjectOf(position.parent, node))
  )
    return checkThings(scope, node, position);
  if (node.description.aimed && supplyTarget(scope, node, wanted, fitting(scope, position)))
    return checkThings(scope, node, position);
  if (node.description.elided) supplyNoun(scope, node.description, wanted);
  if (resolvesAsReference(scope, node)) return;
  if (node.nth || (isTargeted(node) && mode !== "order")) scope.misplaced(node, "choice");
  if (isTargeted(node) && (node.quantity === "bare" || node.quantity === "definite")) scope.report("how-many", node);
  if (plural && (node.quantity === "bare" || node.quantity === "definite")) node.quantity = plural;
  const { quantity, description } = node;
  const isChoice = quantity !== "the" && quantity !== "catalogue" && !takesAll(node);
  if (mode === "order" && ["bare", "no"].includes(quantity)) scope.report("how-many", node);
  if (mode === "fixed" && quantity !== "the") scope.report("one-thing", node);
  if (mode === "group" && isChoice && quantity !== "one") scope.misplaced(node, "choice");
  if (description.qualifiers.some(({ type }) => type === "opposing")) checkOpponent(scope, node);
  const choice = description.qualifiers.find(({ type }) => type === "random" || type === "chosen by");
  if (choice && (mode !== "order" || (!isChoice && quantity !== "the"))) scope.misplaced(choice, "choice");
  checkAmount(scope, node.count, "fixed");
  // Only what is picked out of a zone is "from" it.
  if (mode !== "order" || !isChoice)
    for (const each of description.qualifiers) if (each.type === "in") delete each.from;
  const element = checkDescription(scope, description, wanted);
  checkSeveral(scope, node, mode);
  if (mode === "order") warnOfNeighbours(scope, node);
  const isOne = mode === "pattern" || (quantity === "each" ? !together : !isPlural(node));
  node.variable = isOne ? element : scope.variable(element.kind, true);
  const label = description.qualifiers.find((qualifier) => qualifier.type === "called")?.label;
  const than = description.qualifiers.find((qualifier) => qualifier.type === "other")?.than;
  if (than) checkOtherThan(scope, node, than);
  if (mode !== "group")
    scope.introduce(node.variable, {
      label,
      narrowing: narrowingOf(description),
      apartFrom: than && { things: than, isAll: takesAll(node) },
      name: description.name,
      counted: !isOne && (quantity !== "exactly" || mode === "order"),
    });
  const among = groupOf(description);
  const isShown = description.qualifiers.some(
    (each) => each.type === "affected" && ["reveal", "look"].includes(each.action.verb),
  );
  const shown = isShown ? scope.mentions.findLast(({ laidOut }) => laidOut)?.variable : undefined;
  const whole = among?.type === "rest" ? among.whole : among && "variable" in among ? among.variable : shown;
  if (whole && mode === "order") scope.picks.set(whole, [...(scope.picks.get(whole) ?? []), node.variable]);
}

/** `exact` is for a zone that must be one pile. Elsewhere, a zone with no owner is anybody's. */
export function checkZone(scope: Scope, node: Zone, mode: Mode, exact = false): void {
  const { zones, kinds } = scope.vocabulary;
  // "In hand" is in yours, unless it follows somebody who "has".
  const isInDoubt = node.bare === true && !scope.having && scope.anotherActs;
  if (node.bare && !scope.having && !isInDoubt) node.owner = { type: "you", span: node.span };
  if (node.owner) delete node.bare;
  const zone = zones.get(node.zone);
  checkOwner(scope, node, mode);
  if (!(exact || isInDoubt) || node.owner || node.home || !zone || zone.per === "game") return;
  scope.report("whose-zone", node, {
    zone: inEach((code) => zone.noun[code].singular),
    holder: inEach((code) => kinds.get(zone.per)?.noun[code].singular ?? ""),
  });
}

export function checkStored(scope: Scope, node: Stored, sort: "effect" | "event" | "condition", mode: Mode): void {
  checkOwner(scope, node, mode, mode !== "order");
  if (scope.vocabulary.properties.get(node.property)?.type.sort !== sort) scope.misplaced(node, "storedSort");
}
