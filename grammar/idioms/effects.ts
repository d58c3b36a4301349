// Builds the tree of each idiom of an instruction. An idiom is a wording that is read and never printed.

import type * as Any from "../any-tree.ts";
import { lemmaOf } from "../lexicon/lemmas.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { copyOf, isPlural, isThings, nodesOf, withArgument } from "../nodes.ts";
import type {
  Action,
  Amount,
  Change,
  Duration,
  Event,
  Handled,
  NodeOf,
  Period,
  PropertyRead,
  Qualifier,
  Rule,
  Step,
  Things,
  Zone,
} from "../parsed-tree.ts";
import type { Deed, StageOf } from "../tree.ts";
import { countSlot } from "../vocabulary.ts";
import { act, and, number, you } from "./builders.ts";
import { again } from "./gaps.ts";

export function lasting(rule: Rule, duration?: Duration, fronted?: true): Step {
  return { type: "lasting", rule, ...(duration && { duration }), ...(duration && fronted && { fronted }) };
}

/** "Give it +1 attack". */
export function giving({ subject, change, duration }: { subject: Things; change: Change; duration?: Duration }): Step {
  return lasting({ type: "modifier", subject, change }, duration);
}

export function settingFor({
  target,
  amount,
  duration,
}: {
  target: PropertyRead;
  amount?: Amount;
  duration?: Duration;
}): Step {
  return lasting({ type: "setting", target, amount: amount ?? number(2), ...(!amount && { times: true }) }, duration);
}

export function becoming({ target, amount }: { target: PropertyRead; amount: Amount }): Step {
  return act("set", target, amount);
}

/** "Reduce its attack to 0". With another number, setting it would raise what was lower. */
export function emptying(fields: { target: PropertyRead; amount: Amount; duration?: Duration }): Step | undefined {
  if (fields.amount.type !== "number" || fields.amount.value !== 0) return undefined;
  return fields.duration ? settingFor(fields) : becoming(fields);
}

/** "It is no longer tired". */
export function ceasing({ flag }: { flag: string }): Step {
  return { ...act("make", undefined, { type: "flag", flag, negated: true }), wording: 1 };
}

/** "Next turn, gain 2 mana". */
export function whenItComes({ kind, body }: { kind: string; body: Step }): Step | undefined {
  const period: Period = { type: "period", which: "next", kind, owner: you() };
  return body.type === "action" || body.type === "sequence"
    ? { type: "delayed", moment: { type: "moment", edge: "start", period }, body }
    : undefined;
}

/** "Deal 3 damage to a creature and 1 damage to yourself": the verb is said once. */
export function gapped(
  { first, second, third }: { first: Action; second: Action; third?: Action },
  lexicon: Lexicon,
): Step | undefined {
  const lemmas = (action: Action): string => (action.verb.startsWith("put") ? "put" : lemmaOf(action, lexicon));
  if ([second, third ?? second].some((action) => lemmas(action) !== lemmas(first))) return undefined;
  // "Put the cards in your hand and the cards in your deck into …" puts both in one place.
  const isLocated = ({ args: [things] }: Action): boolean =>
    things?.type === "selection" && things.description.qualifiers.some((each) => each.type === "in" && !each.from);
  if (isLocated(second) && !isLocated(first)) return undefined;
  // "Create 2 Wolves and a Crow in your deck" creates them all there.
  const place = (third ?? second).args[1];
  const placed = (action: Action): Action =>
    ["create", "copy"].includes(action.verb) && place && !action.args[1]
      ? withArgument(action, 1, copyOf(place))
      : action;
  return third
    ? { type: "sequence", joiner: "comma", first: placed(first), second: and(placed(second), third) }
    : and(placed(first), second);
}

/** "Put it onto the field tired". */
export function arrivingAs(
  { action, qualifier }: { action: Action; qualifier: Qualifier },
  lexicon: Lexicon,
): Step | undefined {
  const [things] = action.args;
  return ["put", "create"].includes(action.verb) && isThings(things)
    ? and(action, act("make", again(things, lexicon.vocabulary), qualifier))
    : undefined;
}

/** "… onto the field under your control". */
export function inYours({ action }: { action: Action }): Action | undefined {
  const zone = action.args[1];
  return zone?.type === "zone" && !zone.owner
    ? { ...action, args: action.args.with(1, { ...zone, owner: you() }) }
    : undefined;
}

export function inItsOwners({ action }: { action: Action }): Action | undefined {
  const zone = action.args[1];
  return zone?.type === "zone" && !zone.owner
    ? { ...action, args: action.args.with(1, { ...zone, home: "one" }) }
    : undefined;
}

export function putting(wording: number): (fields: { things: Things; zone: Zone | string }) => Step {
  return ({ things, zone }) => ({
    ...act("put", things, typeof zone === "string" ? { type: "zone", zone } : zone),
    wording,
  });
}

export function dividing({ action }: { action: Action }): Action | undefined {
  return action.divided || action.equal ? undefined : { ...action, divided: "by choice" };
}

interface Outcome {
  readonly subject: Things;
  readonly action: Action;
  readonly body: Step;
  readonly negated?: true;
}

/** "If it dies" asks about what this text has just done. */
export function ifItDid({ subject, action, body, negated }: Outcome): Step {
  const predicate = { type: "has done", action, when: { type: "this way" }, ...(negated && { negated }) } as const;
  return { type: "if", condition: { type: "holds", subject, predicate }, body };
}

/** "If that kills it". */
export function ifThatDid({ action, ...rest }: Omit<Outcome, "subject">): Step | undefined {
  const [subject, more] = action.args.filter(isThings);
  if (!subject || more || action.args.length > 1) return undefined;
  return ifItDid({ ...rest, subject, action: { ...action, args: [], passive: 0 } });
}

export function atNext({ period }: { period: Period }): Duration | undefined {
  return period.which === "next" ? { type: "moment", edge: "start", period } : undefined;
}

export function during({ period }: { period: Period }): Duration | undefined {
  return period.which === "next" ? period : undefined;
}

/** "Whenever a creature dies this turn, …", and "When that creature dies this turn, …". */
export function listening({ event, duration, body }: { event: Event; duration: Duration; body: Step }): Step {
  return lasting({ type: "trigger", wording: "whenever", event, body }, duration, true);
}

/** The event that "the next spell you play" waits for. */
export function deedOf<N extends Any.Handled>(handled: N): Deed<StageOf<N>>;
export function deedOf({ description, subject, action }: Any.Handled): Any.Deed {
  const { passive = 0, ...active } = action;
  return {
    type: "deed",
    subject,
    action: withArgument(active, passive, { type: "selection", quantity: "one", description }),
  };
}

/** "The next creature you play this turn gets +1 attack". */
export function whenHandled({ handled, rule }: { handled: Handled; rule: Rule }): Step | Rule | undefined {
  const { kind } = handled.description;
  if (rule.type !== "modifier" || kind === undefined) return undefined;
  const [event, duration] = [deedOf(handled), handled.period];
  const body = lasting({ ...rule, subject: { type: "that", kind } });
  if (handled.which === "next") return { type: "next time", event, body, ...(duration && { duration }) };
  if (handled.which) return duration && { type: "trigger", wording: "when", event, body, nth: 1, per: duration.kind };
  const trigger: NodeOf<"trigger"> = { type: "trigger", wording: "whenever", event, body };
  return duration ? lasting(trigger, duration, true) : trigger;
}

/** "It becomes tired until the end of the turn". */
export function markingFor({
  subject = you(),
  qualifier,
  duration,
}: {
  subject?: Things;
  qualifier: NodeOf<"flag">;
  duration: Duration;
}): Step {
  return lasting(
    { type: "marking", subject, flag: qualifier.flag, ...(qualifier.negated && { negated: true }) },
    duration,
  );
}

/** "Gain control of it until the end of the turn": its owner then takes it back. */
export function borrowing(
  { action, duration }: { action: Action; duration: Duration },
  lexicon: Lexicon,
): Step | undefined {
  const [things] = action.args;
  if (action.verb !== "takeControl" || !isThings(things) || isPlural(things)) return undefined;
  const moment: Duration = duration.type === "moment" ? duration : { type: "moment", edge: "end", period: duration };
  const owner: Things = { type: "possession", property: "owner", owner: again(things, lexicon.vocabulary) };
  const body: Step = { type: "by", subject: owner, body: act("takeControl", again(things, lexicon.vocabulary)) };
  return { type: "sequence", joiner: "then", first: action, second: { type: "delayed", moment, body } };
}

/** "Deal 3 damage to a creature, then 1 damage to a player". */
export function gappedThen(fields: { first: Action; second: Action }, lexicon: Lexicon): Step | undefined {
  const step = gapped(fields, lexicon);
  return step?.type === "sequence" ? { ...step, first: fields.first, joiner: "then" } : undefined;
}

/** "Gain 2 mana, plus 1 for each creature" is one gain. */
export function plusEach(
  { action, count, things }: { action: Action; count: Amount; things: Things | Amount },
  { vocabulary }: Lexicon,
): Step | undefined {
  const slot = countSlot(vocabulary, action.verb);
  const left = action.args[slot];
  if (left?.type !== "number" || action.divided || (isThings(things) && things.type !== "selection")) return undefined;
  const factor: Amount = isThings(things) ? { type: "count", things: { ...things, quantity: "bare" } } : things;
  const isOne = count.type === "number" && count.value === 1;
  const right: Amount = isOne ? factor : { type: "arithmetic", operator: "*", left: count, right: factor };
  const equal = action.args.some(isThings) ? "after" : "before";
  return withArgument({ ...action, equal }, slot, { type: "arithmetic", operator: "+", left, right });
}

/** "Now and at the start of your next turn, gain 2 mana". A choice could be made once or twice, so there is none. */
export function nowAndThen({ moment, body }: { moment: NodeOf<"moment">; body: Step }): Step | undefined {
  return nodesOf(body).every(({ type }) => ["action", "sequence", "number"].includes(type))
    ? { type: "sequence", joiner: "then", first: body, second: { type: "delayed", moment, body: copyOf(body) } }
    : undefined;
}

/** An infinitive has the subject of the verb before it: « chaque joueur perd 1 mana à moins de défausser une carte ». */
export function unlessOwnPayment({ body, cost }: { body: Step; cost: Step }): Step {
  if (body.type !== "by" || body.subject.type === "you")
    return { type: "unless pays", body, cost, subject: { type: "you" } };
  const subject = { type: "pronoun", plural: isPlural(body.subject) } as const;
  return { ...body, body: { type: "unless pays", body: body.body, cost, subject } };
}
