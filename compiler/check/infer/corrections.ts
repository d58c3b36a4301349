// Where no reader would mean the reading that precedence gives, the tree is given the other before it is checked.

import { act } from "../../../grammar/idioms/builders.ts";
import { again } from "../../../grammar/idioms/targets.ts";
import { copyOf, isRule, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Node, NodeOf, Rule, Step, Things } from "../../../grammar/tree.ts";
import { kindOf, mentionOf } from "../../../grammar/typing.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import { verbThatSets } from "../definition-bodies.ts";
import { coreOf, instructionsOf } from "../parts.ts";
import { coordinated, joinedBy } from "../rivals/doubt.ts";
import { typedSurface } from "../rivals/surfaces.ts";
import { become, type Scope } from "../scope.ts";

/** "Deal 2 damage to a creature and draw a card if it is destroyed this way" cannot be tested before anything is done. */
function narrowCondition(scope: Scope, step: Step | undefined): void {
  const [opening] = step ? instructionsOf(step) : [];
  if (opening?.type !== "if" || !opening.wording) return;
  const steps = coordinated(opening.body);
  const last = steps.pop() as Step;
  if (steps.length === 0 || !nodesOf(opening.condition).some(({ type }) => type === "this way")) return;
  if (typedSurface(scope.text.written, opening, scope.words).isBracketed(opening.body)) return;
  const span = last.span && opening.span && { start: last.span.start, end: opening.span.end };
  const narrowed = joinedBy("then", [joinedBy("and", steps), { ...opening, body: last, span }]);
  const rest = step?.type === "sequence" && step.first === opening ? step.second : undefined;
  if (step && rest && narrowed.type === "sequence")
    become(step, joinedBy("then", [narrowed.first, narrowed.second, rest]));
  else become(opening, narrowed);
}

/** In "one of your Wolves or Crows", the second noun has no determiner of its own, so it is yours too. */
function sharePossessive({ vocabulary }: Scope, { first, second }: NodeOf<"pair">): void {
  const next = second.type === "pair" ? second.first : second;
  if (first.type !== "selection" || next.type !== "selection") return;
  const own = first.description.among?.type === "selection" ? first.description.among : first;
  // A possessive has no words of its own, as "that you control" has.
  const whose = own.description.qualifiers.find(
    ({ type, span }) => type === "controlled" && (!span || span.start <= (own.span?.start ?? 0)),
  );
  const { description } = next;
  const isBare = description.unarticled === true || (next.quantity === "bare" && description.qualifiers.length === 0);
  if (whose?.type !== "controlled" || whose.subject.type === "selection" || !isBare) return;
  if (overlaps(vocabulary, kindOf(next, vocabulary), "player")) return;
  delete description.unarticled;
  description.qualifiers.push(copyOf(whose));
  if (!first.count) next.quantity = first.quantity;
}

/** In "a player who has 5 cards or more in hand", it is the cards that are in hand. */
function moveZoneToCards(scope: Scope, node: NodeOf<"description">): void {
  const [relative, zone] = node.qualifiers
    .filter(({ type }) => type === "relative" || type === "in")
    .slice(-2)
    .sort(byPosition);
  const had =
    relative?.type === "relative" && relative.predicate.type === "relates" ? relative.predicate.things : undefined;
  const kind = node.kind ?? "thing";
  if (zone?.type !== "in" || had?.type !== "selection" || !scope.is(kind, "player") || scope.is(kind, "card")) return;
  node.qualifiers = node.qualifiers.filter((each) => each !== zone);
  had.description.qualifiers.push(zone);
}

const byPosition = (one: Node, other: Node): number => (one.span?.start ?? 0) - (other.span?.start ?? 0);

/** "It is stunned" and "it becomes stunned", as orders, go through the game's own verb, which a rule may hear or forbid. */
function useVerb(scope: Scope, node: NodeOf<"by">): void {
  const { subject, body } = node;
  // A game's own rules and verbs may say "becomes" so as to pass by the verb.
  const isSupplied = (body.span?.start ?? 0) <= (subject.span?.start ?? -1);
  if (subject.type === "implied" || !(isSupplied || scope.setting.self?.exact)) return;
  const verbOf = (step: Step): string | undefined => {
    const flag = step.type === "action" && step.verb === "make" && !step.args[0] ? step.args[1] : undefined;
    const verb = flag?.type === "flag" ? verbThatSets(scope, flag) : undefined;
    return verb === scope.setting.verb ? undefined : verb;
  };
  const steps = coordinated(body);
  // A condition is tested first, so it cannot speak of a subject that is yet to be picked.
  const orderIn = (step: Step, index: number): Step =>
    step.type === "if" && (index > 0 || subject.type !== "selection") ? step.body : step;
  if (!steps.map(orderIn).some(verbOf)) return;
  const isGroup = subject.type === "selection" && takesAll(subject);
  const first: Things = isGroup && subject.quantity === "bare" ? { ...subject, quantity: "definite" } : subject;
  const same = (): Things =>
    isGroup ? { ...mentionOf(subject, scope.vocabulary), plural: true } : again(subject, scope.vocabulary);
  const clauses = steps.map((step, index): Step => {
    const [verb, things] = [verbOf(orderIn(step, index)), index === 0 ? first : { ...same(), span: subject.span }];
    if (verb === undefined) return { ...node, subject: things, body: step };
    const order = { ...act(verb, things), span: step.span };
    return step.type === "if" ? { ...step, body: order } : order;
  });
  become(node, joinedBy("then", clauses));
}

export function correctReadings(scope: Scope): void {
  const { sort, block } = scope.text;
  for (const node of nodesOf(block as Node)) {
    if (node.type === "pair") sharePossessive(scope, node);
    if (node.type === "description") moveZoneToCards(scope, node);
    if (node.type === "by") useVerb(scope, node);
  }
  // In a verb's body, "this way" may ask about the text that ordered the verb.
  if (sort === "effect" && scope.setting.verb === undefined) narrowCondition(scope, block.lines[0]?.[0] as Step);
  for (const sentence of sort === "rules" ? (block.lines.flat() as (Rule | Step)[]) : []) {
    const rule = isRule(sentence) ? coreOf(sentence) : undefined;
    if (rule?.type === "trigger") narrowCondition(scope, rule.body);
  }
}
