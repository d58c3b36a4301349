// What the idioms of standing rules stand for.

import { propertyCounted, subjectSlot } from "../lexicon/layout.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import {
  type Action,
  type Amendment,
  type Amount,
  type Change,
  type Condition,
  copyOf,
  type Deed,
  type Duration,
  type Event,
  fingerprint,
  isRule,
  isThings,
  type KeywordUse,
  type Node,
  type NodeOf,
  nodesOf,
  type Period,
  type Qualifier,
  type Rule,
  type Step,
  type Things,
} from "../tree.ts";
import { filledBySubject, kindOf } from "../typing.ts";
import type { VerbWord } from "../vocabulary.ts";
import { inYours, lasting, whenHandled } from "./effects.ts";
import { act, denial, implied, narrowed, select, targeted } from "./nodes.ts";

/** "Take 1 less damage" is an event with its number left out, and a change to that number. */
export type Adjusted = Action & { adjustment: Amendment };

function replacement(subject: Things, { adjustment, ...action }: Adjusted): Rule {
  return {
    type: "replacement",
    event: { type: "deed", timing: "would", subject, action },
    body: { ...adjustment, verb: action.verb },
  };
}

function singular(things: Things): Things {
  const isAll = things.type === "selection" && ["definite", "bare", "all", "each"].includes(things.quantity);
  return isAll ? select("one", things.description) : targeted(things);
}

/** "Your spells deal 1 more damage". */
export function adjusting({ subject, action }: { subject: Things; action: Adjusted }): Rule {
  return replacement(singular(subject), {
    ...action,
    args: action.args.map((arg) =>
      isThings(arg) && arg.type === "selection" && arg.quantity === "bare" ? singular(arg) : arg,
    ),
  });
}

export function adjustingFor({ duration, ...fields }: { subject: Things; action: Adjusted; duration: Duration }): Step {
  return lasting(adjusting(fields), duration, true);
}

/** "Damage dealt to this creature is reduced by 1". */
export function measured(
  how: Amendment["how"],
): (fields: { action: Action; count?: Amount }, lexicon: Lexicon) => Rule | undefined {
  return ({ action: { source, ...action }, count }, { vocabulary }) => {
    const adjustment: Amendment = { type: "amend", how, ...(count && { count }) };
    const wordings = vocabulary.verbs.get(action.verb)?.wordings ?? [];
    const wording = wordings.findIndex((each) => isThings(action.args[subjectSlot(each) ?? -1]));
    const slot = subjectSlot(wordings[wording]) ?? -1;
    const receiver = action.args[slot];
    if (isThings(receiver))
      return replacement(singular(receiver), {
        ...action,
        wording,
        args: action.args.with(slot, undefined),
        ...(source && { source }),
        adjustment,
      });
    return source && replacement(singular(source), { ...action, adjustment });
  };
}

interface Amending {
  readonly event: Event;
  readonly subject?: Things;
  readonly action: Action & Partial<Adjusted>;
}

/** "If a spell would deal damage, it deals that much damage plus 1 instead": the same event, with another number. */
export function amending({ event, subject, action }: Amending, { vocabulary }: Lexicon): Rule | undefined {
  const deed = event.type === "circumstance" ? event.event : event;
  if (
    deed.type !== "deed" ||
    deed.action.verb !== action.verb ||
    filledBySubject(deed.action, vocabulary) !== filledBySubject(action, vocabulary)
  )
    return undefined;
  const isSame = (again: Node | undefined, first: Node | undefined): boolean =>
    !again || ["pronoun", "that", "demonstrative"].includes(again.type) || fingerprint(again) === fingerprint(first);
  const slots = vocabulary.verbs.get(action.verb)?.slots ?? [];
  const count = action.args[slots.findIndex(({ sort }) => sort === "number")] as Amount | undefined;
  if (
    !isSame(subject, deed.subject) ||
    !action.args.every((arg, index) => arg === count || isSame(arg, deed.action.args[index]))
  )
    return undefined;
  const body =
    action.adjustment ??
    (count && count.type !== "that much" ? ({ type: "amend", how: "set", count } as const) : undefined);
  return body && { type: "replacement", event, body: { ...body, verb: action.verb } };
}

/** "… instead, where X is …". */
export function insteadWhere({
  event,
  body,
  letter,
  amount,
}: {
  event: Event;
  body: Step;
  letter: string;
  amount: Amount;
}): Rule {
  return { type: "replacement", instead: true, event, body: { type: "where", body, letter, amount } };
}

/** "That damage is dealt to this creature instead". */
export function redirecting(
  { event, verb, things }: { event: Event; verb: string; things: Things },
  { vocabulary }: Lexicon,
): Rule | undefined {
  const wordings = vocabulary.verbs.get(verb)?.wordings ?? [];
  const wording = wordings.findIndex((each) => subjectSlot(each) !== undefined);
  const args =
    vocabulary.verbs
      .get(verb)
      ?.slots.map(({ sort }) => (sort === "number" ? ({ type: "that much" } as const) : undefined)) ?? [];
  if (wording < 1 || event.type !== "deed" || event.action.verb !== verb) return undefined;
  return {
    type: "replacement",
    instead: true,
    event,
    body: { type: "by", subject: things, body: { type: "action", verb, wording, args } },
  };
}

/** "If damage would be dealt to you". */
export function awaiting({ action }: { action: Action }, lexicon: Lexicon): Event | undefined {
  const aimed = {
    ...action,
    args: action.args.map((arg) =>
      isThings(arg) && arg.type === "selection" && arg.quantity === "one" ? select("each", arg.description) : arg,
    ),
  };
  const rule = measured("prevent")({ action: aimed }, lexicon);
  return rule?.type === "replacement" ? rule.event : undefined;
}

/** "Whenever this creature is dealt damage", "whenever damage is dealt to you". */
export function suffering(fields: { action: Action }, lexicon: Lexicon): Event | undefined {
  const deed = awaiting(fields, lexicon);
  if (deed?.type !== "deed") return undefined;
  const { timing: _, ...done } = deed;
  return done;
}

export function shielding({ count, action }: { count?: Amount; action: Action }): Rule {
  return {
    type: "shield",
    ...(count && { count }),
    action: { ...action, args: action.args.map((arg) => (isThings(arg) ? targeted(arg) : arg)) },
  };
}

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
    action: { ...active, args: Object.assign([...action.args], { [passive]: others }) },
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

/** "A creature is healed": something does the verb to it. */
function undergoing({ subject, action }: { subject: Things; action: Action }, { vocabulary }: Lexicon): Action {
  const slot = vocabulary.verbs.get(action.verb)?.slots.findLastIndex(({ sort }) => sort === "things") ?? -1;
  return { ...action, args: Object.assign([...action.args], { [slot]: subject }) };
}

const anything = (quantity: "one" | "definite"): Things =>
  select(quantity, { type: "description", kind: "thing", qualifiers: [] });

export function undergone(fields: Parameters<typeof undergoing>[0], lexicon: Lexicon): Event {
  return { type: "deed", subject: anything("one"), action: undergoing(fields, lexicon) };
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

/** A pack's own opening for a trigger about the card itself, as in "On death, …". */
export function opening(verb: string, wording: number): (fields: { body: Step }) => Rule {
  return ({ body }) => ({
    type: "trigger",
    wording: "when",
    event: { type: "deed", subject: implied(), action: { ...act(verb), wording } },
    body,
  });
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

/** "This creature enters the field tired". */
export function entering(
  { event, qualifier }: { event: Event; qualifier: Qualifier },
  { vocabulary }: Lexicon,
): Rule | undefined {
  if (event.type !== "deed" || event.action.verb !== "enter") return undefined;
  const { subject } = event;
  const again: Things =
    subject.type === "selection" ? { type: "that", kind: kindOf(subject, vocabulary) } : copyOf(subject);
  const one = subject.type === "selection" ? select("one", subject.description) : subject;
  return {
    type: "trigger",
    wording: subject.type === "selection" ? "whenever" : "when",
    event: { ...event, subject: one },
    body: act("make", again, qualifier),
  };
}

export function enteringYours({ event }: { event: Event }): Event | undefined {
  if (event.type !== "deed" || event.action.verb !== "enter") return undefined;
  const action = inYours(event);
  if (action) return { ...event, action };
  if (event.action.args[1] || event.subject.type !== "selection") return undefined;
  const description = narrowed(event.subject.description, {
    type: "controlled",
    how: "control",
    subject: { type: "you" },
  });
  return { ...event, subject: { ...event.subject, description } };
}

/** "Whenever you play your second spell each turn". */
export function nthTime({ event, per, body }: { event: Event; per: string; body: Step }): Rule | undefined {
  const copy = copyOf(event);
  const counted = nodesOf(copy).find(
    (node): node is NodeOf<"selection"> => node.type === "selection" && node.nth !== undefined,
  );
  const nth = counted?.nth;
  delete counted?.nth;
  return nth === undefined ? undefined : { type: "trigger", wording: "when", event: copy, body, nth, per };
}

export function firstReplaced(instead: boolean): (fields: { event: Event; per?: string; body: Step }) => Rule {
  return ({ event, per = "game", body }) => ({
    type: "limited",
    times: 1,
    kind: per,
    rule: { type: "replacement", event, body, ...(instead && { instead }) },
  });
}

/** "Whenever a creature dies during your turn". */
export function inPeriod({ event, period }: { event: Deed; period: Period }): Event | undefined {
  return period.which === "whose" ? { type: "circumstance", event, condition: { type: "during", period } } : undefined;
}

export function handledRule(fields: Parameters<typeof whenHandled>[0]): Rule | undefined {
  const node = whenHandled(fields);
  return node && isRule(node) ? node : undefined;
}

export function handledStep(fields: Parameters<typeof whenHandled>[0]): Step | undefined {
  const node = whenHandled(fields);
  return node && !isRule(node) ? node : undefined;
}

/** The node of a pack's own way to say that something has a keyword. */
export function bearing(keyword: string): (fields: { subject?: Things; args: Amount[] }) => Rule {
  return ({ subject = implied(), args }) => having({ subject, keyword: { type: "keyword", keyword, args } });
}

/** Under a heading, "Play a spell" names an event. */
export function yourDeed(fields: { action: Action; within?: string }): Event {
  return { type: "deed", subject: { type: "you" }, ...fields };
}
