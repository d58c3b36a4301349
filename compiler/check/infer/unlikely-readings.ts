// Drops the readings in other wordings that parse and check, but that their writer may well not have meant.

import { isDoer } from "../../../grammar/idioms/gaps.ts";
import { subjectSlot } from "../../../grammar/lexicon/verb-layout.ts";
import { childrenOf, isThings, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Node, Qualifier, Selection } from "../../../grammar/parsed-tree.ts";
import type { Vocabulary } from "../../../grammar/vocabulary.ts";

/** In "it gets +1 attack and is destroyed", and "opponent -1 life and -1 attack", the second part could be yours. */
function hasStraySubject(node: Node, isGoverned = false): boolean {
  const isAnothers = (step: Node): boolean =>
    (step.type === "by" && !isDoer(step.subject) && step.subject.type !== "you") ||
    (step.type === "lasting" && "subject" in step.rule && !["implied", "you"].includes(step.rule.subject.type));
  const isUnsaid = (step: Node): boolean =>
    (step.type === "by" && isDoer(step.subject)) ||
    (step.type === "lasting" && "subject" in step.rule && step.rule.subject.type === "implied") ||
    (step.type === "action" && step.verb === "make" && !step.args[0]);
  if (node.type === "sequence" && !isGoverned && isAnothers(node.first) && isUnsaid(node.second)) return true;
  return childrenOf(node).some((child) => hasStraySubject(child, isGoverned || node.type === "by"));
}

/** "An enemy is pushed and takes 2 damage" has become an order to push, and the damage would then be yours. */
function hasLostSubject(sentence: Node): boolean {
  return nodesOf(sentence).some((node) => {
    if (node.type !== "sequence" || node.joiner !== "and" || node.first.type !== "action") return false;
    const { args, span } = node.first;
    const opens = (each: Node | undefined): boolean =>
      isThings(each) && each.type !== "you" && each.span?.start === span?.start && each.span?.end !== span?.end;
    const next = node.second.type === "sequence" ? node.second.first : node.second;
    return args.some(opens) && next.type === "action" && !next.args.some(isThings);
  });
}

/** « Vous vous défaussez d'une carte » has an object, and no source. */
function hasLeftoverSource(sentence: Node, { verbs }: Vocabulary): boolean {
  return nodesOf(sentence).some(
    (node) =>
      node.type === "action" &&
      node.source &&
      node.passive === undefined &&
      !node.args.some(Boolean) &&
      verbs.get(node.verb)?.slots.every(({ sort }) => sort === "things") &&
      verbs.get(node.verb)?.wordings.every((each) => subjectSlot(each) === undefined),
  );
}

/** After "each wounded unit", "each other unit" is the rest, where the standard wording means those other than you. */
function speaksOfTheRest(sentence: Node, earlier: readonly Node[]): boolean {
  const groups = [...earlier, sentence]
    .flatMap(nodesOf)
    .filter((node): node is Selection => node.type === "selection" && takesAll(node));
  const isOther = ({ description }: Selection): boolean => description.qualifiers.some(({ type }) => type === "other");
  const own = nodesOf(sentence);
  return groups.some(
    (group, at) =>
      own.includes(group) &&
      isOther(group) &&
      groups.slice(0, at).some((first) => !isOther(first) && first.description.kind === group.description.kind),
  );
}

/** In "discard a card from your hand to your pile", the second zone is where it goes. */
function hasTwoZones(sentence: Node): boolean {
  return nodesOf(sentence).some(
    (node) =>
      node.type === "description" &&
      new Set(node.qualifiers.flatMap((each) => (each.type === "in" ? each.zone.zone : each.type === "at" ? "" : [])))
        .size > 1,
  );
}

/** In "pull an ally on an empty square next to you", the square is where it goes. What is summoned is placed later. */
function picksOnEmptyPlace(sentence: Node, { terms, verbs }: Vocabulary): boolean {
  const isEmpty = (each: Qualifier): boolean =>
    each.type === "term" && terms.get(each.term)?.senses?.includes("empty") === true;
  const has = (things: Node | undefined, test: (qualifier: Qualifier) => boolean): boolean =>
    things?.type === "selection" && things.description.qualifiers.some(test);
  return nodesOf(sentence).some(
    (node) =>
      node.type === "action" &&
      !verbs.get(node.verb)?.senses?.includes("summon") &&
      node.args.some((arg) => has(arg, (each) => each.type === "at" && has(each.place, isEmpty))),
  );
}

/** In "draw 2, keep 1", nothing says what becomes of the other. */
function keepsUnseen(sentence: Node, earlier: readonly Node[]): boolean {
  const actions = [...earlier, sentence].flatMap(nodesOf).filter((node) => node.type === "action");
  const keeps = actions.some(
    ({ verb, args: [what] }) => verb === "put" && what?.type === "selection" && what.description.elided,
  );
  return keeps && !actions.some(({ verb }) => verb === "look" || verb === "reveal");
}

/** In "2 attacks in 1 turn", the 1 is no thing whose noun went unsaid. */
function hasEventWithNoNoun(sentence: Node): boolean {
  return nodesOf(sentence).some(
    (node) => node.type === "deed" && nodesOf(node).some((each) => each.type === "description" && each.elided),
  );
}

export function isUnlikely(sentence: Node, earlier: readonly Node[], vocabulary: Vocabulary): boolean {
  return (
    hasLeftoverSource(sentence, vocabulary) ||
    hasLostSubject(sentence) ||
    hasStraySubject(sentence) ||
    hasTwoZones(sentence) ||
    hasEventWithNoNoun(sentence) ||
    keepsUnseen(sentence, earlier) ||
    picksOnEmptyPlace(sentence, vocabulary) ||
    speaksOfTheRest(sentence, earlier)
  );
}
