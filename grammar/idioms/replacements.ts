// Builds the tree of each idiom that changes or prevents an event.

import type { Lexicon } from "../lexicon/lexicon.ts";
import { subjectSlot } from "../lexicon/verb-layout.ts";
import { fingerprint, isThings } from "../nodes.ts";
import type { Action, Amendment, Amount, Duration, Event, Node, Rule, Step, Things } from "../parsed-tree.ts";
import { filledBySubject } from "../typing.ts";
import { countSlot } from "../vocabulary.ts";
import { select, singular, targeted } from "./builders.ts";
import { lasting } from "./effects.ts";

/** "Take 1 less damage" is an event with its number left out, and a change to that number. */
type Adjusted = Action & { adjustment: Amendment };

function replacement(subject: Things, { adjustment, ...action }: Adjusted): Rule {
  return {
    type: "replacement",
    event: { type: "deed", timing: "would", subject, action },
    body: { ...adjustment, verb: action.verb },
  };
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
  const count = action.args[countSlot(vocabulary, action.verb)] as Amount | undefined;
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

export function firstReplaced(instead: boolean): (fields: { event: Event; per?: string; body: Step }) => Rule {
  return ({ event, per = "game", body }) => ({ type: "replacement", event, body, per, ...(instead && { instead }) });
}
