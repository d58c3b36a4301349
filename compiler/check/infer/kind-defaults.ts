// Supplies what a card leaves unsaid and its kind states: who does a fragment, and what an order is aimed at.

import { you } from "../../../grammar/idioms/builders.ts";
import { isAimed, isDoer } from "../../../grammar/idioms/gaps.ts";
import { LANGUAGES } from "../../../grammar/languages.ts";
import { propertyCounted } from "../../../grammar/lexicon/verb-layout.ts";
import { childrenOf, inPlaceOf, isThings, mapChildren, nodesOf, replaced, withSpan } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import { inCanonicalOrder } from "../../../grammar/parser/readings.ts";
import { filledBySubject, kindOf, mismatchOf, subjectMismatch } from "../../../grammar/typing.ts";
import { hasProperty, overlaps } from "../../../grammar/vocabulary.ts";
import { lineageOf, type PhaseDefinition, type Prose } from "../../load/definitions.ts";
import { sentencesOf } from "../definition-bodies.ts";
import type { ParsedText } from "../parse.ts";
import type { Accepts } from "../resolve/things.ts";
import { type Located, type Mention, referenceTo, type Scope, unresolved } from "../scope.ts";

type Context = Pick<Scope, "definitions" | "setting" | "words">;

/** Those of the nearest kind that states any, in order of preference. */
function defaultsOf(scope: Context, key: "targets" | "subjects", { span }: Located): Parsed.Things[] {
  const { definitions, setting } = scope;
  const kinds = setting.self ? lineageOf(definitions, setting.self.kind) : [];
  const stated = kinds.map((kind) => definitions.kinds.get(kind)?.[key] ?? []).findLast(({ length }) => length > 0);
  return (stated ?? []).flatMap((prose) =>
    sentencesOf(scope, prose)
      .filter(isThings)
      .map((things) => withSpan(things, span)),
  );
}

/** In "When an enemy dies: 2 damage", that enemy is no target. */
function hasJustDied({ answered, vocabulary }: Scope, { variable }: Mention): boolean {
  const deed = answered?.deed;
  const senses = vocabulary.verbs.get(deed?.action.verb ?? "")?.senses ?? [];
  if (!deed || deed.timing || !senses.some((sense) => sense === "defeat" || sense === "destroy")) return false;
  const victims = filledBySubject(deed.action, vocabulary) === undefined ? deed.action.args : [deed.subject];
  return victims.some((each) => each?.type === "selection" && each.variable === variable);
}

/** Whether a thing comes from the event that the text responds to, and the text does not add to that event. */
function isOfAnswered({ setting, answered, text }: Scope, { variable }: Mention): boolean {
  if (!setting.answers || !answered?.deed) return false;
  const first = nodesOf(text.block).find((node) => node.type === "action");
  const isInEvent = nodesOf(answered.deed).some((each) => each.type === "selection" && each.variable === variable);
  return isInEvent && first !== undefined && !first.cues?.more;
}

/** In response to an attack, "deal 2 damage" is aimed at a thing of that attack, and not at a new target. */
export function aimsAtEvent([text]: readonly ParsedText[]): boolean {
  const first = text && nodesOf(text.block).find((node) => node.type === "action");
  return first?.args.some((arg) => isAimed(arg) && arg.description.qualifiers.length === 0) === true;
}

/** Gives a target that has no noun: the latest thing that fits, or else the default of the card's kind. */
export function supplyTarget(scope: Scope, node: Parsed.Selection, wanted: string, accepts: Accepts): Parsed.Things {
  const { vocabulary } = scope;
  const { aimed, ...description } = node.description;
  const anything = { ...node, description: { ...description, kind: wanted } };
  if (aimed === "anything") return anything;
  const isPlain = description.qualifiers.length === 0 && node.quantity === "one";
  const fits = (things: Parsed.Things): boolean =>
    overlaps(vocabulary, kindOf(things, vocabulary), wanted) && (isPlain || things.type === "selection");
  const things = defaultsOf(scope, "targets", node).find(fits);
  // Where the verb takes anything, a card's target is still of the sort that its kind aims at.
  const kind = wanted === "thing" && things && aimed !== "mentioned" ? kindOf(things, vocabulary) : wanted;
  const isMeant = (mention: Mention): boolean => {
    const { noun } = mention;
    if (["card", "die"].includes(noun) || scope.is(noun, "period") || !overlaps(vocabulary, noun, kind)) return false;
    // In response to an ally's wound, "deal 2 damage" is not dealt to that ally. "2 more" is.
    const isOfOtherSort = things !== undefined && !overlaps(vocabulary, noun, kindOf(things, vocabulary));
    if (isOfOtherSort && aimed === "latest" && isOfAnswered(scope, mention)) return false;
    return !hasJustDied(scope, mention) && accepts(referenceTo(mention));
  };
  const latest = aimed !== "any" && scope.mentions.findLast(isMeant);
  if (latest && isPlain) return inPlaceOf(node, unresolved(referenceTo(latest)));
  if (aimed === "mentioned") return scope.report("not-mentioned", node) ?? anything;
  // In "3 damage, push 1, range 2", the range may be that of the one target or of a second.
  if (latest || !things) return scope.report("no-target", node) ?? anything;
  if (things.type !== "selection") return things;
  const qualifiers = inCanonicalOrder([...things.description.qualifiers, ...description.qualifiers], vocabulary);
  return { ...node, description: { ...things.description, qualifiers } };
}

/** The kinds of those who have a period each, as players have turns. */
export function ownersOf(scope: Scope, { kind }: Parsed.Period): string[] {
  const within = (phases: readonly PhaseDefinition[], outer?: Prose<"loop">): Prose<"loop">[] =>
    phases.flatMap(({ subjects = outer, ...phase }) => [
      ...(phase.kind === kind && subjects ? [subjects] : []),
      ...within(phase.phases, subjects),
    ]);
  return within(scope.definitions.phases)
    .flatMap((prose) => sentencesOf(scope, prose))
    .flatMap((loop) => (loop.type === "loop" ? kindOf(loop.things, scope.vocabulary) : []));
}

function isPhase(phases: readonly PhaseDefinition[], period: Parsed.Period): boolean {
  return phases.some((phase) => phase.kind === period.kind || isPhase(phase.phases, period));
}

/** Whether a fragment's verb is one that some things can do: it has a slot for them, or counts something that they have. */
function canDo({ vocabulary }: Scope, { body }: Parsed.NodeOf<"by">, kind: string): boolean {
  const verb = body.type === "action" ? vocabulary.verbs.get(body.verb) : undefined;
  if (!verb || body.type !== "action") return true;
  if (filledBySubject(body, vocabulary) !== undefined) return !subjectMismatch(body, kind, body, vocabulary);
  const property = propertyCounted(verb, vocabulary, LANGUAGES.en);
  return property === undefined || hasProperty(vocabulary, kind, property);
}

/** Gives `parent` with its gap for a subject filled. */
function supplySubject(scope: Scope, gap: Parsed.Node, parent: Parsed.Node): Parsed.Node {
  const { definitions, vocabulary, setting } = scope;
  const stated = defaultsOf(scope, "subjects", gap);
  const [first = you()] = stated;
  const owners = parent.type === "period" ? ownersOf(scope, parent) : undefined;
  if (parent.type === "period") {
    // A period that is no phase, as an activation, may be anyone's.
    const isAnyones = stated.length > 0 && !isPhase(definitions.phases, parent);
    if (isAnyones || (owners?.length === 0 && parent.which !== "whose")) return replaced(parent, gap, first);
    if (owners?.length === 0) return inPlaceOf(parent, { type: "period", which: "the", kind: parent.kind });
  }
  const fits = (things: Parsed.Things): boolean => {
    const kind = things.type === "you" ? definitions.players.kind : kindOf(things, vocabulary);
    if (owners) return owners.some((owner) => overlaps(vocabulary, owner, kind));
    if (parent.type === "by") return things.type === "you" || canDo(scope, parent, kind);
    return !mismatchOf(replaced(parent, gap, things), vocabulary);
  };
  const bearer: Parsed.Things[] = setting.self ? [{ type: "this", kind: setting.self.kind }] : [];
  const subject = (stated.length > 0 ? stated : [first, ...bearer]).find(fits);
  if (!subject && (owners || parent.type === "by")) scope.report("not-mentioned", gap);
  return subject?.type === "you" && parent.type === "by"
    ? inPlaceOf(parent, parent.body)
    : replaced(parent, gap, subject ?? first);
}

/** Whether a card's kind states its subjects and leaves you out, as one that no player controls does. */
export function leavesYouOut(scope: Context): boolean {
  const stated = defaultsOf(scope, "subjects", {});
  return stated.length > 0 && stated.every(({ type }) => type !== "you");
}

/** Names whoever a text's fragments are about: the first of its kind's subjects that fits, or else you, or else the card. */
export function supplySubjects<N extends Parsed.Tree>(scope: Scope, tree: N): N;
export function supplySubjects(scope: Scope, node: Parsed.Node): Parsed.Node {
  const gap = childrenOf(node).find(isDoer);
  if (gap) return supplySubjects(scope, supplySubject(scope, gap, node));
  return mapChildren(node, (child) => supplySubjects(scope, child));
}
