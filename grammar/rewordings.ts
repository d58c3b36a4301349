// A rewording is a better sentence for a node whose own row reads badly. This file takes such nodes apart for printing,
// and builds them again when they are read. Each language's `rewordings.ts` has the words.

import type * as Any from "./any-tree.ts";
import { act, select, you } from "./idioms/builders.ts";
import { isCountedByVerb } from "./idioms/rules.ts";
import { anything } from "./idioms/triggers.ts";
import type { Lexicon } from "./lexicon/lexicon.ts";
import { countedWords, mainLayout, propertyCounted } from "./lexicon/verb-layout.ts";
import { copyOf, isPronominal, isSameTree, isThings, nodesOf } from "./nodes.ts";
import type {
  Action,
  Amount,
  Comparison,
  Condition,
  Event,
  Node,
  NodeOf,
  Rule,
  Step,
  Things,
  Zone,
} from "./parsed-tree.ts";
import { inCanonicalOrder } from "./parser/readings.ts";
import type { Parts } from "./phrases.ts";
import { kindOf } from "./typing.ts";
import { countSlot, isSubkind } from "./vocabulary.ts";

/** The node as it is, wherever a test holds. */
export function whole(test: (...given: Parameters<Parts>) => boolean): Parts {
  return (node, around, lexicon) => (test(node, around, lexicon) ? { ...node } : undefined);
}

const isNumber = (node: Any.Node | undefined, value?: number): boolean =>
  node?.type === "number" && (value === undefined || node.value === value);

// Events under a heading

const isGoal: (...given: Parameters<Parts>) => boolean = (_, { heading }, lexicon) =>
  heading !== undefined && lexicon.isUsual("goal", heading);

/** What is under a heading, and is no goal, says when. */
export const timely: Parts = (node, around, lexicon) =>
  around.heading !== undefined && !isGoal(node, around, lexicon) ? { event: node } : undefined;

export const atMoment: Parts = (node, { heading }) => (heading === undefined ? undefined : { moment: node });

export function momentIf(goal: boolean): Parts {
  return (node, around, lexicon) =>
    around.heading !== undefined &&
    isGoal(node, around, lexicon) === goal &&
    node.type === "circumstance" &&
    node.event.type === "moment"
      ? { ...node }
      : undefined;
}

/** A goal is an order to its player. */
export const ordered: Parts = (node, around, lexicon) => {
  const { event, condition } = node.type === "circumstance" ? node : { event: node, condition: undefined };
  if (!isGoal(node, around, lexicon) || event.type !== "deed" || event.subject.type !== "you") return undefined;
  const { subject: _, ...parts } = event;
  return { ...parts, type: node.type, condition };
};

/** A condition that leaves its subject out would be taken to speak of the card, where a goal speaks of its player. */
export function goalWhile(fields: { action?: Action; event?: Event; condition: Condition }): Event | undefined {
  const { action, condition, event = action && { type: "deed", subject: you(), action } } = fields;
  const isWhole = nodesOf(condition).every((node) => node.type !== "holds" || node.subject.type !== "implied");
  return event && isWhole ? { type: "circumstance", event, condition } : undefined;
}

export const orderedState: Parts = (node, around, lexicon) =>
  isGoal(node, around, lexicon) &&
  node.type === "onset" &&
  node.condition.type === "holds" &&
  node.condition.subject.type === "you" &&
  !node.condition.predicate.negated
    ? { predicate: node.condition.predicate }
    : undefined;

// Things

function isAnyThing(node: Any.Node): boolean {
  if (node.type !== "selection") return false;
  return node.description.kind === "thing" && node.description.qualifiers.length === 0 && !node.count;
}

/** The verb of an event or a ban whose subject may be anything. */
export const byAnything: Parts = whole(
  (node) =>
    (node.type === "deed" || node.type === "prohibition") &&
    isAnyThing(node.subject) &&
    node.action.passive === undefined,
);

export const somethingDoes = ({ action }: { action: Action }): Event => ({
  type: "deed",
  subject: anything("one"),
  action,
});

export const nothingCan = ({ action }: { action: Action }): Rule => ({
  type: "prohibition",
  subject: anything("definite"),
  action,
});

/** "You are healed", where the verb is this one and says nothing else. */
export function undergoes(lemma: string): Parts {
  return (node, _, { vocabulary, language }) => {
    if (node.type !== "deed" || !isAnyThing(node.subject) || node.timing) return undefined;
    const verb = vocabulary.verbs.get(node.action.verb);
    const [head] = verb ? mainLayout(verb, 0, language).head : [];
    const [subject, more] = node.action.args.filter(Boolean);
    return head?.part === "verb" && head.lemma === lemma && isThings(subject) && !more ? { subject } : undefined;
  };
}

/** "Choose a creature as the attacker". Only a label of the glossary can be read there. */
export const chosenAs: Parts = (node, _, { vocabulary }) => {
  if (node.type !== "choose" || node.secretly || node.things.type !== "selection") return undefined;
  const { description } = node.things;
  const called = description.qualifiers.find((each) => each.type === "called");
  if (!called || node.things.quantity !== "one" || !vocabulary.labels.has(called.label)) return undefined;
  const qualifiers = description.qualifiers.filter((each) => each !== called);
  return { things: { ...node.things, description: { ...description, qualifiers } }, label: called.label };
};

export function choosingAs({ things, label }: { things: Things; label: string }, lexicon: Lexicon): Step | undefined {
  if (things.type !== "selection" || things.quantity !== "one") return undefined;
  const { description } = things;
  const qualifiers = inCanonicalOrder([{ type: "called", label }, ...description.qualifiers], lexicon.vocabulary);
  return { type: "choose", things: { ...things, description: { ...description, qualifiers } } };
}

// Conditions

/** "Your hand includes 2 spells", for "the spells in your hand include 2 spells". */
export const zoneIncluding: Parts = (node) => {
  if (node.type !== "holds" || node.predicate.type !== "includes" || node.subject.type !== "selection")
    return undefined;
  const [place, more] = node.subject.description.qualifiers;
  const { things, negated } = node.predicate;
  return place?.type === "in" && !more ? { zone: place.zone, things, negated } : undefined;
};

export function including(
  { zone, things, negated }: { zone: Zone; things: Things; negated?: true },
  { vocabulary }: Lexicon,
): Condition {
  const kind = kindOf(things, vocabulary);
  return {
    type: "holds",
    subject: select("definite", { type: "description", kind, qualifiers: [{ type: "in", zone }] }),
    predicate: { type: "includes", things, ...(negated && { negated }) },
  };
}

interface Bounds {
  readonly left: Amount;
  readonly first: Amount;
  readonly second: Amount;
}

/** Two comparisons of one amount with numbers: "is 5 or 6", "is between 1 and 3". */
function comparedTwice(
  operator: "and" | "or",
  ...comparisons: [Comparison, Comparison]
): { parts: Parts; make: (bounds: Bounds) => Condition | undefined } {
  const sideOf = (side: Any.Condition, index: 0 | 1): Any.NodeOf<"compare"> | undefined =>
    side.type === "compare" && side.comparison === comparisons[index] && !side.negated && isNumber(side.right)
      ? side
      : undefined;
  return {
    parts: (node) => {
      if (node.type !== "logic" || node.operator !== operator) return undefined;
      const [one, other] = [sideOf(node.left, 0), sideOf(node.right, 1)];
      return one && other && isSameTree(one.left, other.left)
        ? { left: one.left, first: one.right, second: other.right }
        : undefined;
    },
    make: ({ left, first, second }) =>
      // Said twice, "a creature's attack" would be that of two creatures.
      isNumber(first) && isNumber(second) && left.type === "property" && left.owner?.type !== "selection"
        ? {
            type: "logic",
            operator,
            left: { type: "compare", left, comparison: comparisons[0], right: first },
            right: { type: "compare", left: copyOf(left), comparison: comparisons[1], right: second },
          }
        : undefined,
  };
}

export const EITHER_NUMBER = comparedTwice("or", "exactly", "exactly");
export const BETWEEN = comparedTwice("and", "at least", "at most");

/** "With more mana than you", and "you have more mana than that player". `counts` tells "fewer" from "less". */
export function outdoing(comparison: Comparison, counts?: boolean): Parts {
  return (node, _, { vocabulary, language }) => {
    if ((node.type !== "whose" && node.type !== "compare") || node.comparison !== comparison || node.negated)
      return undefined;
    const { right } = node;
    if (right.type !== "property" || !right.owner || right.printed) return undefined;
    const { property, owner } = right;
    const noun = vocabulary.properties.get(property)?.noun;
    // One has more mana, but not more rank.
    if (!noun || !Object.values(noun).some(({ unit, alwaysPlural }) => unit ?? alwaysPlural)) return undefined;
    if (counts !== undefined && counts !== (noun[language.code].alwaysPlural === true)) return undefined;
    if (node.type === "whose") return node.property === property ? { property, owner } : undefined;
    return node.left.type === "property" && node.left.property === property
      ? { subject: node.left.owner, property, other: owner }
      : undefined;
  };
}

/** A cost has words of its own. */
export const isAtMostNumber: Parts = whole(
  (node, _, { cost }) => "right" in node && isNumber(node.right) && (node.type !== "whose" || node.property !== cost),
);

export const isThisWay: Parts = whole((node) => "when" in node && node.when.type === "this way");

/** The thing that a subject is next to, where that is a pronoun. */
export const neighbourPronoun: Parts = (node) =>
  node.type === "is" && !node.past && node.qualifier.type === "adjacent" && isPronominal(node.qualifier.to)
    ? { to: node.qualifier.to, negated: node.negated }
    : undefined;

export function nextTo({ to, negated }: { to: Things; negated?: true }): Node {
  return { type: "is", qualifier: { type: "adjacent", to }, ...(negated && { negated }) };
}

// Amounts

export const doubled: Parts = (node) =>
  node.type === "arithmetic" && node.operator === "*" && isNumber(node.left, 2) && !isNumber(node.right)
    ? { right: node.right }
    : undefined;

export function halved(rounding: "up" | "down"): Parts {
  return (node, { subject }) =>
    node.type === "arithmetic" && node.rounding === rounding && isNumber(node.right, 2) && !subject
      ? { left: node.left }
      : undefined;
}

/** A player has a number, where a card has it on it. */
export const isPlayers: Parts = whole(
  (node, _, { vocabulary }) =>
    node.type === "property" &&
    node.owner !== undefined &&
    isSubkind(vocabulary, kindOf(node.owner, vocabulary), "player"),
);

/** An order that has its number "equal to" something, without that number. */
function uncounted(node: Any.Node, { vocabulary }: Lexicon): { amount: Any.Amount; action: Any.Action } | undefined {
  if (node.type !== "action" || !node.equal) return undefined;
  const slot = countSlot(vocabulary, node.verb);
  const { equal: _, ...action } = node;
  return slot < 0
    ? undefined
    : { amount: node.args[slot] as Any.Amount, action: { ...action, args: node.args.with(slot, undefined) } };
}

/** "All your mana". With `plural`, only what is counted one by one. */
export function allOfIt(plural = false): Parts {
  return (node, _, lexicon) => {
    const { amount, action } = uncounted(node, lexicon) ?? {};
    const verb = action && lexicon.vocabulary.verbs.get(action.verb);
    if (!verb || amount?.type !== "property" || amount.printed || !isPronominal(amount.owner)) return undefined;
    const { vocabulary, language } = lexicon;
    const { alwaysPlural, unit } = vocabulary.properties.get(amount.property)?.noun[language.code] ?? {};
    const isFit = !plural || alwaysPlural || unit?.[0] !== unit?.[1];
    return isFit && amount.property === propertyCounted(verb, vocabulary, language)
      ? { ...action, owner: amount.owner }
      : undefined;
  };
}

/** « 2 de vos dégâts ». The number is no slot's, so that what it counts stays in the plural. */
export const someOfIt: Parts = (node, _, { vocabulary }) => {
  if (node.type !== "action" || node.equal) return undefined;
  const slot = countSlot(vocabulary, node.verb);
  const count = node.args[slot];
  return count?.type === "number" || count?.type === "letter"
    ? { ...node, count, args: node.args.with(slot, undefined) }
    : undefined;
};

/** "That many cards plus 1". `counts` tells "many" from "much". */
export function thatManyMore(counts?: boolean): Parts {
  return (node, _, lexicon) => {
    const { amount, action } = uncounted(node, lexicon) ?? {};
    const verb = action && lexicon.vocabulary.verbs.get(action.verb);
    if (!verb || amount?.type !== "arithmetic" || amount.operator !== "+" || amount.left.type !== "that much")
      return undefined;
    const [one, many] = countedWords(verb, lexicon.language) ?? [];
    return counts === undefined || counts === (one !== many) ? { ...action, count: amount.right } : undefined;
  };
}

/** « Autant de cartes qu'il y a de créatures », where nothing comes between the two. */
export const asManyAs: Parts = (node, _, lexicon) => {
  const { amount, action } = uncounted(node, lexicon) ?? {};
  if (!action || amount?.type !== "count" || amount.things.type !== "selection") return undefined;
  const { quantity, description } = amount.things;
  const isLast = (node as Any.Action).equal === "after" || !action.args.some(Boolean);
  const isPlain = description.qualifiers.every(({ type }) => type !== "controlled");
  return quantity === "bare" && isLast && isPlain ? { ...action, description } : undefined;
};

/** « De 2 cases au plus », since « de jusqu'à 2 cases » has two prepositions. */
export const upTo: Parts = (node, _, { vocabulary, language }) => {
  const verb = node.type === "action" ? vocabulary.verbs.get(node.verb) : undefined;
  if (!verb || node.type !== "action") return undefined;
  const slot = countSlot(vocabulary, verb.id);
  const bound = node.args[slot];
  const group = mainLayout(verb, node.wording, language).groups.find(({ counted }) => counted.length > 0);
  return bound?.type === "bound" && bound.comparison === "at most" && group?.before.length
    ? { ...node, args: node.args.with(slot, bound.count) }
    : undefined;
};

/** The same parts as `inner` gives, of an order to heal yourself, without the "yourself". */
export function ofYourOwn(inner: Parts): Parts {
  return (node, around, lexicon) => {
    const parts = around.underYou ? (inner(node, around, lexicon) as Action | undefined) : undefined;
    const slot = parts?.args.findLastIndex((arg) => arg?.type === "you") ?? -1;
    return parts && slot >= 0 ? { ...parts, owner: undefined, args: parts.args.with(slot, undefined) } : undefined;
  };
}

/** An object so long that the number after it would seem a part of it. */
export const hasLongObject: Parts = whole((node) => {
  const [object] = node.type === "action" ? node.args.filter((arg) => isThings(arg) || arg?.type === "property") : [];
  if (object?.type === "property") return object.owner !== undefined && !isPronominal(object.owner);
  return (
    object?.type === "selection" &&
    object.description.qualifiers.some((each) =>
      each.type === "term"
        ? each.args.some(Boolean)
        : each.type === "adjacent"
          ? each.to.type !== "implied"
          : !["other", "targeted", "flag", "valued", "opposing", "random"].includes(each.type),
    )
  );
});

// Orders and rules

/** "Make that player the leader", for a property that holds a thing. */
export function appointed(isYou: boolean): Parts {
  return (node, { mood }) => {
    const [target, things] = node.type === "action" && node.verb === "set" ? node.args : [];
    if (!isThings(things)) return undefined;
    if (!isYou) return { target, things };
    return things.type === "you" && mood === "imperative" ? { target } : undefined;
  };
}

export function appointing(
  { target, things = you() }: { target: NodeOf<"property">; things?: Things },
  { vocabulary }: Lexicon,
): Step | undefined {
  return vocabulary.properties.get(target.property)?.type.sort === "thing" ? act("set", target, things) : undefined;
}

/** "Cannot attack or be attacked". */
export const bannedTwice: Parts = (node) =>
  node.type === "both" &&
  node.first.type === "prohibition" &&
  node.second.type === "prohibition" &&
  !node.first.except &&
  !node.second.except
    ? { subject: node.first.subject, first: node.first.action, second: node.second.action }
    : undefined;

/** A bonus below zero. It can be said to be lost, unless a verb of the pack counts that property or the subject is left out. */
export function penalty(isLost: boolean): Parts {
  return (node, _, lexicon) => {
    if (node.type !== "modifier" || !node.gets || node.change.type !== "bonus" || node.change.sign !== "-")
      return undefined;
    const { count, property, things } = node.change;
    const parts = { subject: node.subject, count, property, things };
    const canLose = node.subject.type !== "implied" && !isCountedByVerb(property, lexicon);
    return canLose === isLost ? parts : undefined;
  };
}

export function penalised({ subject, ...bonus }: { subject: Things; count: Amount; property: string }): Rule {
  return { type: "modifier", gets: true, subject, change: { type: "bonus", sign: "-", ...bonus } };
}
