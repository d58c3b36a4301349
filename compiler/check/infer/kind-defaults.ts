// What a card leaves unsaid and its kind states: who does a fragment, and what an order is aimed at.
import { isDoer } from "../../../grammar/idioms/targets.ts";
import { LANGUAGES } from "../../../grammar/languages.ts";
import { propertyCounted } from "../../../grammar/lexicon/layout.ts";
import { childrenOf, nodesOf } from "../../../grammar/nodes.ts";
import { inCanonicalOrder } from "../../../grammar/parser/readings.ts";
import { readText } from "../../../grammar/parser/text.ts";
import type { Node, NodeOf, Period, Selection, Span, Things } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf, mismatchOf, subjectMismatch } from "../../../grammar/typing.ts";
import { hasProperty, overlaps } from "../../../grammar/vocabulary.ts";
import { lineageOf, type PhaseDefinition, type Prose } from "../../load/definitions.ts";
import { says } from "../resolve/cues.ts";
import { become, type Mention, referenceTo, type Scope } from "../scope.ts";

function thingsOf({ words }: Pick<Scope, "words">, { written }: Prose, span: Span | undefined): Things[] {
  const { lines } = readText(written.text, "things", words.lexicons, written.origin.language).block;
  for (const node of lines.flat().flatMap(nodesOf)) node.span = span;
  return lines.flat();
}

/** Those of the nearest kind that states any, in order of preference. */
function defaultsOf(
  scope: Pick<Scope, "definitions" | "setting" | "words">,
  key: "targets" | "subjects",
  { span }: Pick<Node, "span">,
): Things[] {
  const { definitions, setting } = scope;
  const kinds = setting.self ? lineageOf(definitions, setting.self.kind) : [];
  const stated = kinds.map((kind) => definitions.kinds.get(kind)?.[key] ?? []).findLast(({ length }) => length > 0);
  return (stated ?? []).flatMap((prose) => thingsOf(scope, prose, span));
}

/** In "When an enemy dies: 2 damage", that enemy is no target. */
function hasJustDied({ heard, vocabulary }: Scope, { variable }: Mention): boolean {
  const deed = heard?.deed;
  const senses = vocabulary.verbs.get(deed?.action.verb ?? "")?.senses ?? [];
  if (!deed || deed.timing || !senses.some((sense) => sense === "defeat" || sense === "destroy")) return false;
  const victims = filledBySubject(deed.action, vocabulary) === undefined ? deed.action.args : [deed.subject];
  return victims.some((each) => each?.type === "selection" && each.variable === variable);
}

/** Whether a thing comes from the event that the text responds to, and the text does not add to that event. */
function isOfAnswered(scope: Scope, { variable }: Mention): boolean {
  const { setting, heard, text } = scope;
  if (!setting.answers || !heard?.deed) return false;
  const first = nodesOf(text.block as Node).find(({ type }) => type === "action");
  const isHeard = nodesOf(heard.deed).some((each) => each.type === "selection" && each.variable === variable);
  return isHeard && first !== undefined && !says(scope, first, "more");
}

/** Turns a target that has no noun into things that have one. Tells whether it could. */
export function supplyTarget(scope: Scope, node: Selection, wanted = "thing", suits = (): boolean => true): boolean {
  const { vocabulary } = scope;
  const { aimed, qualifiers } = node.description;
  delete node.description.aimed;
  node.description.kind = wanted;
  if (aimed === "anything") return true;
  const isPlain = qualifiers.length === 0 && node.quantity === "one";
  const fits = (things: Things): boolean =>
    overlaps(vocabulary, kindOf(things, vocabulary), wanted) && (isPlain || things.type === "selection");
  const things = defaultsOf(scope, "targets", node).find(fits);
  // Where the verb takes anything, a card's target is still of the sort that its kind aims at.
  const kind = wanted === "thing" && things && aimed !== "mentioned" ? kindOf(things, vocabulary) : wanted;
  const unsaid = { ...node };
  const isMeant = (mention: Mention): boolean => {
    const { noun } = mention;
    if (["card", "die"].includes(noun) || scope.is(noun, "period") || !overlaps(vocabulary, noun, kind)) return false;
    // In response to an ally's wound, "deal 2 damage" is not dealt to that ally. "2 more" is.
    const isOfOtherSort = things !== undefined && !overlaps(vocabulary, noun, kindOf(things, vocabulary));
    if (isOfOtherSort && aimed === "latest" && isOfAnswered(scope, mention)) return false;
    return !hasJustDied(scope, mention) && become(node, referenceTo(mention)) && suits();
  };
  const latest = aimed !== "any" && scope.mentions.findLast(isMeant);
  if (latest && isPlain) return true;
  become(node, unsaid);
  // In "3 damage, push 1, range 2", the range may be that of the one target or of a second.
  if (latest && aimed === "latest") return scope.report("no-target", node) ?? false;
  if (aimed === "mentioned") return scope.report("not-mentioned", node) ?? false;
  if (!things) return scope.report("no-target", node) ?? false;
  if (things.type !== "selection") become(node, things);
  else {
    const all = inCanonicalOrder([...things.description.qualifiers, ...qualifiers], vocabulary);
    node.description = { ...things.description, qualifiers: all };
  }
  return true;
}

/** The kinds of those who have a period each, as players have turns. */
export function ownersOf(scope: Scope, { kind }: Period): string[] {
  const within = (phases: readonly PhaseDefinition[], outer?: Prose<"loop">): Prose<"loop">[] =>
    phases.flatMap(({ subjects = outer, ...phase }) => [
      ...(phase.kind === kind && subjects ? [subjects] : []),
      ...within(phase.phases, subjects),
    ]);
  return within(scope.definitions.phases).flatMap(({ written }) =>
    readText(written.text, "loop", scope.words.lexicons, written.origin.language)
      .block.lines.flat()
      .map(({ things }) => kindOf(things, scope.vocabulary)),
  );
}

function isPhase(phases: readonly PhaseDefinition[], period: Period): boolean {
  return phases.some((phase) => phase.kind === period.kind || isPhase(phase.phases, period));
}

/** Whether a fragment's verb is one that some things can do: it has a slot for them, or counts something that they have. */
function canDo({ vocabulary }: Scope, { body }: NodeOf<"by">, kind: string): boolean {
  const verb = body.type === "action" ? vocabulary.verbs.get(body.verb) : undefined;
  if (!verb || body.type !== "action") return true;
  if (filledBySubject(body, vocabulary) !== undefined) return !subjectMismatch(body, kind, body, vocabulary);
  const property = propertyCounted(verb, vocabulary, LANGUAGES.en);
  return property === undefined || hasProperty(vocabulary, kind, property);
}

function supplySubject(scope: Scope, node: Node, parent: Node): void {
  const stated = defaultsOf(scope, "subjects", node);
  const owners = parent.type === "period" ? ownersOf(scope, parent) : undefined;
  if (parent.type === "period" && owners?.length === 0 && parent.which !== "whose")
    return void become(node, stated[0] ?? { type: "you" });
  // A period that is no phase, as an activation, may be anyone's.
  if (parent.type === "period" && !isPhase(scope.definitions.phases, parent) && stated[0])
    return void become(node, stated[0]);
  if (parent.type === "period" && owners?.length === 0)
    return void become(parent, { type: "period", which: "the", kind: parent.kind });
  const fits = (things: Things): boolean => {
    const kind = things.type === "you" ? scope.definitions.players.kind : kindOf(things, scope.vocabulary);
    become(node, things);
    if (owners) return owners.some((owner) => overlaps(scope.vocabulary, owner, kind));
    return parent.type === "by"
      ? things.type === "you" || canDo(scope, parent, kind)
      : !mismatchOf(parent, scope.vocabulary);
  };
  const candidates: Things[] = stated.length > 0 ? stated : [{ type: "you" }];
  const [first] = candidates as [Things];
  const subject =
    candidates.find(fits) ?? (stated.length === 0 && scope.setting.self ? bearerIf(scope, fits) : undefined);
  become(node, subject ?? first);
  if (!subject && (owners || parent.type === "by")) scope.report("not-mentioned", node);
  if (subject?.type === "you" && parent.type === "by") become(parent, parent.body);
}

function bearerIf({ setting }: Scope, fits: (things: Things) => boolean): Things | undefined {
  const bearer: Things = { type: "this", kind: setting.self?.kind ?? "card" };
  return fits(bearer) ? bearer : undefined;
}

/** Whether a card's kind states its subjects and leaves you out, as one that no player controls does. */
export function leavesYouOut(scope: Pick<Scope, "definitions" | "setting" | "words">): boolean {
  const stated = defaultsOf(scope, "subjects", {});
  return stated.length > 0 && stated.every(({ type }) => type !== "you");
}

/** Names whoever a text's fragments are about: the first of its kind's subjects that fits, or else you, or else the card. */
export function supplySubjects(scope: Scope, parent: Node): void {
  for (const child of childrenOf(parent)) {
    if (isDoer(child)) supplySubject(scope, child, parent);
    else supplySubjects(scope, child);
  }
}
