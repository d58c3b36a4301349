// What the idioms of standing rules stand for.

import { propertyCounted } from "../lexicon/layout.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { copyOf, withArgument } from "../nodes.ts";
import type { Action, Amount, Change, Condition, KeywordUse, Rule, Things } from "../tree.ts";
import type { VerbWord } from "../vocabulary.ts";
import { act, denial, implied, narrowed, select, singular } from "./builders.ts";
import { anything, undergoing } from "./triggers.ts";

function provided(condition: Condition, rule: Rule): Rule {
  const subject = "subject" in rule ? rule.subject : undefined;
  // "Creatures cannot attack unless they are damaged" narrows its subject.
  if (subject?.type !== "selection" || condition.type !== "holds" || condition.subject.type !== "pronoun")
    return { type: "while", condition, rule };
  const description = narrowed(subject.description, { type: "relative", predicate: condition.predicate });
  return { ...rule, subject: { ...subject, description } } as Rule;
}

export function whileSo({ rule, condition }: { rule: Rule; condition: Condition }): Rule {
  return provided(condition, rule);
}

export function unlessSo({ rule, condition }: { rule: Rule; condition: Condition }): Rule {
  return provided(denial(condition), rule);
}

/** "It can attack only if …". */
export function onlyIf({
  subject,
  action,
  condition,
}: {
  subject: Things;
  action: Action;
  condition: Condition;
}): Rule {
  return provided(denial(condition), { type: "prohibition", subject, action });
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

/** "Gains 2 attack", with no sign. */
export function changing(
  sign: "+" | "-",
): (
  fields: { subject: Things; count: Amount; property: string; things?: Things | Amount },
  lexicon: Lexicon,
) => Rule | undefined {
  return ({ subject, ...bonus }, { vocabulary, language }) => {
    // Where a verb of the pack counts that property, these words are that verb's or nobody's.
    const isCounted = (verb: VerbWord): boolean =>
      !verb.core && verb.slots.length === 1 && propertyCounted(verb, vocabulary, language) === bonus.property;
    return [...vocabulary.verbs.values()].some(isCounted)
      ? undefined
      : { type: "modifier", gets: true, subject, change: { type: "bonus", sign, ...bonus } };
  };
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
