// "The attacker": the label of a running verb's slot, which means nothing while that verb is not running.

import { subjectSlot } from "../../../grammar/lexicon/layout.ts";
import { lemmaOf } from "../../../grammar/lexicon/lemmas.ts";
import { childrenOf, isBearer, isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Action, Block, Deed, Node, NodeOf, Rule, Step, Things } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf } from "../../../grammar/typing.ts";
import { inEach, overlaps } from "../../../grammar/vocabulary.ts";
import type { Reporter } from "../../diagnostics/diagnostic.ts";
import { placeIn } from "../../load/data.ts";
import type { Definitions, Prose, Traits, VerbDefinition } from "../../load/definitions.ts";
import type { CheckedPack } from "../index.ts";
import { coreOf, heldBy, paragraphsOf } from "../parts.ts";
import type { Scope } from "../scope.ts";
import { nodesIn } from "./index.ts";
import { orderedBy } from "./responses.ts";

function verbsWith({ verbs }: Definitions, label: string): VerbDefinition[] {
  return [...verbs.values()].filter(({ period, slots }) => period && slots.some(({ name }) => name === label));
}

/** Under "Whenever a hero attacks …", the attacker is that hero, though the label is that of another verb "attack". */
export function roleInEvent(scope: Scope, label: string): Things | undefined {
  const { deed } = scope.heard ?? {};
  const labelled = verbsWith(scope.definitions, label);
  if (!deed || deed.action.passive !== undefined || labelled.some(({ id }) => id === deed.action.verb))
    return undefined;
  const { en } = scope.words.lexicons;
  const verb = labelled.find(
    ({ id }) => lemmaOf({ ...deed.action, verb: id, wording: 0 }, en) === lemmaOf(deed.action, en),
  );
  if (!verb) return undefined;
  const isSubject = verb.slots[subjectSlot(scope.vocabulary.verbs.get(verb.id)?.wordings[0]) ?? -1]?.name === label;
  const things = isSubject ? deed.subject : deed.action.args.find(isThings);
  if (things?.type === "you") return { type: "you" };
  if (things && isBearer(things)) return { type: "this", kind: kindOf(things, scope.vocabulary) };
  return things?.type === "selection" && things.variable ? { type: "that", kind: things.variable.kind } : undefined;
}

function kindsIn({ vocabulary }: CheckedPack, action: Action, subject?: Things): string[] {
  const filler = filledBySubject(action, vocabulary) === undefined ? undefined : subject;
  return [...action.args, filler].filter(isThings).map((things) => kindOf(things, vocabulary));
}

/** Whether an event can be a verb, or something that its body does to the things that it is about. */
function isPartOf(pack: CheckedPack, { action, subject }: Deed, verb: VerbDefinition): boolean {
  const heard = kindsIn(pack, action, subject);
  const mayBe = (order: Action): boolean => {
    const [kinds, inside] = [kindsIn(pack, order), orderedBy(pack, order.verb)];
    // A card's effect may do anything.
    if (inside.has("resolve")) return true;
    const isAboutThem = heard.some((kind) => kinds.some((other) => overlaps(pack.vocabulary, kind, other)));
    return inside.has(action.verb) && (isAboutThem || heard.length === 0 || kinds.length === 0);
  };
  return action.verb === verb.id || nodesIn(pack, verb.does).some((node) => node.type === "action" && mayBe(node));
}

/** Whether a verb's body, or a rule of the game that it sets off, resolves a property of a kind. */
export function resolves(pack: CheckedPack, verb: VerbDefinition, kind: string, property: string): boolean {
  const { verbs, kinds } = pack.definitions;
  const inside = orderedBy(pack, verb.id);
  const rules = [...kinds.values()].flatMap(({ rules }) => rules.flatMap((each) => nodesIn(pack, each)));
  const setOff = rules.filter(
    (node) =>
      "event" in node && nodesOf(node.event).some((each) => each.type === "deed" && inside.has(each.action.verb)),
  );
  const bodies = [...inside].flatMap((id) => [verbs.get(id)?.does ?? [], verbs.get(id)?.offers ?? []].flat());
  return [...setOff.flatMap(nodesOf), ...bodies.flatMap((each) => nodesIn(pack, each))].some(
    (node) =>
      node.type === "stored" &&
      node.property === property &&
      overlaps(pack.vocabulary, kindOf(node.owner, pack.vocabulary), kind),
  );
}

/** Each label of a running verb under a node, with the events that it is spoken of under. A standing rule may hold at any time. */
function labelsIn(node: Node, events: readonly Node[], isTimed: boolean): [NodeOf<"label">, readonly Node[]][] {
  if (node.type === "label") return node.variable || !isTimed ? [] : [[node, events]];
  const event = "event" in node && "body" in node ? node.event : undefined;
  const isStanding = node.type === "lasting" && !heldBy(node.rule);
  return childrenOf(node).flatMap((child) =>
    labelsIn(child, event ? [...events, event] : events, event !== undefined || (isTimed && !isStanding)),
  );
}

/** The sentences after a trigger are under its event too. */
function labelsInRules(block: Block<Rule | Step>): [NodeOf<"label">, readonly Node[]][] {
  return paragraphsOf(block).flatMap(({ rule, followUp }) => {
    const core = coreOf(rule);
    const later = "event" in core ? followUp.flatMap((step) => labelsIn(step, [core.event], true)) : [];
    return [...labelsIn(rule, [], false), ...later];
  });
}

export function warnOfAbsentRoles(
  pack: CheckedPack,
  kind: string,
  { rules, values = new Map() }: Pick<Traits, "rules"> & Partial<Pick<Traits, "values">>,
  reporter: Reporter,
): void {
  const check = (prose: Prose, property?: string, answered: readonly Node[] = []): void => {
    const nodes = nodesIn(pack, prose);
    const [block] = nodes;
    if (block?.type !== "block" || !nodes.some(({ type }) => type === "label")) return;
    const labels = property === undefined ? labelsInRules(block) : labelsIn(block, answered, true);
    for (const [label, events] of labels) {
      const heard = events.flatMap(nodesOf);
      const mayRun = (verb: VerbDefinition): boolean =>
        [...nodes, ...heard].some(
          (node) =>
            (node.type === "period" || node.type === "this") &&
            overlaps(pack.vocabulary, node.kind, verb.period ?? "") &&
            node.kind !== "thing",
        ) ||
        heard.some(
          (node) =>
            node.type === "happens" || node.type === "onset" || (node.type === "deed" && isPartOf(pack, node, verb)),
        ) ||
        (property !== undefined && answered.length === 0 && resolves(pack, verb, kind, property));
      const verbs = verbsWith(pack.definitions, label.label);
      if (!verbs[0] || verbs.some(mayRun)) continue;
      const noun = pack.vocabulary.kinds.get(verbs[0].period ?? "")?.noun;
      reporter.add("absent-role", placeIn(prose.written, label.span), {
        phrase: prose.written.text.slice(label.span?.start, label.span?.end).trim(),
        period: inEach((code) => noun?.[code].singular ?? ""),
      });
    }
  };
  for (const prose of rules) check(prose);
  for (const [property, given] of values) {
    if (given.sort !== "effect") continue;
    const event = "answers" in given ? values.get(given.answers ?? "") : undefined;
    check(given, property, event?.sort === "event" ? nodesIn(pack, event).slice(0, 1) : []);
  }
}
