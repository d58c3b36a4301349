// Builds the tree of each idiom of a standing rule.

import type { Lexicon } from "../lexicon/lexicon.ts";
import { propertyCounted } from "../lexicon/verb-layout.ts";
import { copyOf, isThings, nodesOf, withArgument } from "../nodes.ts";
import type { Action, Amount, Change, Condition, KeywordUse, Rule, Things } from "../parsed-tree.ts";
import { mayShareObject } from "../parser/attachment.ts";
import { kindOf } from "../typing.ts";
import { isSubkind, type Vocabulary } from "../vocabulary.ts";
import { act, denial, implied, narrowed, select, singular } from "./builders.ts";
import { anything, undergoing } from "./triggers.ts";

/** "This creature has +1 attack while it is damaged" prints its condition first, so the noun moves there. */
function nounFirst(condition: Condition, rule: Rule, vocabulary: Vocabulary): Rule {
  const plain: Rule = { type: "while", condition, rule };
  if (condition.type !== "holds" || !("subject" in rule)) return plain;
  const [pronoun, { subject }] = [condition.subject, rule];
  const isIt =
    pronoun.type === "implied" || (pronoun.type === "pronoun" && !pronoun.plural && !pronoun.person && !pronoun.stands);
  if (!isIt || !["this", "demonstrative", "name", "implied"].includes(subject.type) || subject.type === "handled")
    return plain;
  const hasRival = nodesOf(condition.predicate).some(
    (each) =>
      isThings(each) &&
      each.type !== "you" &&
      (rule.type !== "modifier" || !isSubkind(vocabulary, kindOf(each, vocabulary), "place")),
  );
  const again: Things = hasRival ? copyOf(subject) : { type: "pronoun", plural: false };
  return { type: "while", condition: { ...condition, subject }, rule: { ...rule, subject: again } };
}

function provided(condition: Condition, rule: Rule, { vocabulary }: Lexicon): Rule {
  const subject = "subject" in rule ? rule.subject : undefined;
  // "Creatures cannot attack unless they are damaged" narrows its subject.
  if (subject?.type !== "selection" || condition.type !== "holds" || condition.subject.type !== "pronoun")
    return nounFirst(condition, rule, vocabulary);
  const description = narrowed(subject.description, { type: "relative", predicate: condition.predicate });
  return { ...rule, subject: { ...subject, description } } as Rule;
}

export function whileSo({ rule, condition }: { rule: Rule; condition: Condition }, lexicon: Lexicon): Rule {
  return provided(condition, rule, lexicon);
}

export function unlessSo({ rule, condition }: { rule: Rule; condition: Condition }, lexicon: Lexicon): Rule {
  return provided(denial(condition), rule, lexicon);
}

/** "It can attack only if …". */
export function onlyIf(
  {
    subject,
    action,
    condition,
  }: {
    subject: Things;
    action: Action;
    condition: Condition;
  },
  lexicon: Lexicon,
): Rule {
  return provided(denial(condition), { type: "prohibition", subject, action }, lexicon);
}

/** "It can attack only creatures". */
export function onlyThose(
  { subject, action, things }: { subject: Things; action: Action; things: Things },
  { vocabulary }: Lexicon,
): Rule | undefined {
  const { passive, ...active } = action;
  const kind = vocabulary.verbs.get(action.verb)?.slots[passive ?? -1]?.kind;
  if (passive === undefined || kind === undefined) return undefined;
  const others = select("bare", { type: "description", kind, qualifiers: [{ type: "other than", things }] });
  return {
    type: "prohibition",
    subject,
    action: withArgument(active, passive, others),
  };
}

export function having({ subject, keyword }: { subject: Things; keyword: KeywordUse }): Rule {
  return { type: "modifier", subject, change: keyword };
}

/** Where a verb of the pack counts a property, "gains 2 …" is that verb's wording or nobody's. */
export function isCountedByVerb(property: string, { vocabulary, language }: Lexicon): boolean {
  return [...vocabulary.verbs.values()].some(
    (verb) => !verb.core && verb.slots.length === 1 && propertyCounted(verb, vocabulary, language) === property,
  );
}

type Changed = { subject: Things; count: Amount; property: string; things?: Things | Amount };

/** "Gains 2 attack", with no sign. */
export function changing(sign: "+" | "-"): (fields: Changed, lexicon: Lexicon) => Rule | undefined {
  return ({ subject, ...bonus }, lexicon) =>
    isCountedByVerb(bonus.property, lexicon)
      ? undefined
      : { type: "modifier", gets: true, subject, change: { type: "bonus", sign, ...bonus } };
}

export function spared({ subject, action }: Parameters<typeof undergoing>[0], lexicon: Lexicon): Rule {
  return {
    type: "prohibition",
    subject: anything("definite"),
    action: undergoing({ subject: singular(subject), action }, lexicon),
  };
}

export function untargetable({ subject, source }: { subject: Things; source?: Things }): Rule {
  return { type: "prohibition", subject, action: { ...act("choose"), passive: 0, ...(source && { source }) } };
}

type Bonus = Extract<Change, { type: "bonus" }>;

/** "+1/+1", in a game that says which two properties those are. */
export function slashed(
  { first, second, things }: { first: Bonus; second: Bonus; things?: Things | Amount },
  { vocabulary: { slash } }: Lexicon,
): Change | undefined {
  const half = (bonus: Bonus, property: string): Bonus => ({
    ...bonus,
    property,
    ...(things && { things: copyOf(things) }),
  });
  return slash && { type: "changes", slash: true, first: half(first, slash[0]), second: half(second, slash[1]) };
}

export function halfOf(sign: "+" | "-"): (fields: { count: Amount }) => Change {
  return ({ count }) => ({ type: "bonus", sign, count, property: "" });
}

/** The node of a pack's own way to say that something has a keyword. */
export function bearing(keyword: string): (fields: { subject?: Things; args: Amount[] }) => Rule {
  return ({ subject = implied(), args }) => having({ subject, keyword: { type: "keyword", keyword, args } });
}

/** "It cannot attack or be attacked". */
export function neither(
  { subject, first, second }: { subject: Things; first: Action; second: Action },
  { vocabulary }: Lexicon,
): Rule | undefined {
  const [object, more] = second.args.filter(Boolean);
  const { slots = [] } = vocabulary.verbs.get(first.verb) ?? {};
  // In "discard or play cards", the first verb is forbidden whole whether or not the cards are its own.
  const isWhole =
    !more &&
    object?.type === "selection" &&
    object.quantity === "bare" &&
    object.description.qualifiers.length === 0 &&
    slots.length === 1 &&
    slots[0]?.kind === object.description.kind;
  if (second.source || (mayShareObject(first, second, vocabulary) && !isWhole)) return undefined;
  return {
    type: "both",
    first: { type: "prohibition", subject, action: first },
    second: { type: "prohibition", subject: implied(), action: second },
  };
}
