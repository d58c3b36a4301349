// Supplies the arguments that an order leaves unsaid, from the orders before it and from the pack. The printed card says them.

import { select, you } from "../../../grammar/idioms/builders.ts";
import {
  inPlaceOf,
  isThings,
  replaced,
  rewritten,
  takesAll,
  withArgument,
  withoutQualifiers,
} from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import { filledBySubject, kindOf, mentionOf } from "../../../grammar/typing.ts";
import { quotedList } from "../../diagnostics/diagnostic.ts";
import { foundIn } from "../definition-bodies.ts";
import { groupInHand } from "../resolve/things.ts";
import { hasLemmaOf, slotsOf } from "../resolve/verbs.ts";
import { type Scope, unresolved } from "../scope.ts";
import { shownWordings } from "../wording/verb-wordings.ts";
import { handOf } from "./card-zones.ts";

const PUTTING = ["put", "putUnder", "shuffleInto"];
const CREATING = ["create", "copy"];

function reportUnfinished(scope: Scope, action: Parsed.Action): undefined {
  const verb = scope.vocabulary.verbs.get(action.verb);
  const wordings = shownWordings(verb ? [verb] : [], scope.words.lexicons[scope.text.written.origin.language]);
  return scope.report("unfinished-sentence", action, { wordings: quotedList(wordings) });
}

/** "Deal 3 damage instead" is dealt to what the last such order was about. */
function supplySlots(scope: Scope, typed: Parsed.Action): Parsed.Action {
  const last = scope.orders.findLast((order) =>
    [typed, ...(typed.rivals ?? [])].some(({ verb }) => verb === order.action.verb),
  );
  const action = last ? { ...typed, verb: last.action.verb, rivals: undefined } : typed;
  const args = slotsOf(scope, action).map(({ sort, optional }, index) => {
    const own = action.args[index];
    if (sort === "number" || own || index === filledBySubject(action, scope.vocabulary)) return own;
    const [written, checked] = [last?.written[index], last?.action.args[index]];
    if (!written && !optional) reportUnfinished(scope, action);
    const isChosen = written?.type === "selection" && !["each", "all", "definite", "the"].includes(written.quantity);
    if (!isThings(checked) || !(isChosen || written?.type === "pronoun")) return written;
    if (checked.type === "selection") return inPlaceOf(action, mentionOf(checked, scope.vocabulary));
    return { ...unresolved(checked), pronoun: undefined, reflexive: undefined };
  });
  return { ...action, args };
}

/** « Regardez 3 cartes. Piochez-en une » takes one of those, by the verb of that word that takes a thing. */
function pickAmongShown(scope: Scope, action: Parsed.Action): Parsed.Action {
  const { verbs } = scope.vocabulary;
  const among = verbs.get(action.verb)?.gives === undefined ? undefined : groupInHand(scope);
  const [count] = action.args;
  if (!among || count?.type !== "number") return action;
  const other = [...verbs.values()].find(
    ({ id, slots }) =>
      slots.length === 1 &&
      slots[0]?.sort === "things" &&
      hasLemmaOf(id, { ...action, wording: 0 }, scope.words.lexicons.en),
  );
  if (!other) return scope.misplaced(action, "among") ?? action;
  const description: Parsed.Description = { type: "description", among, qualifiers: [] };
  const pick = count.value === 1 ? select("one", description) : select("exactly", description, count);
  return { ...action, verb: other.id, wording: 0, args: [inPlaceOf(count, pick)], rivals: undefined };
}

/** The zones where things of a kind, or of one under it, are in play. */
function zonesInPlay(scope: Scope, kind: string): Set<string> {
  const subkinds = [...scope.definitions.kinds.values()].filter(({ id }) => scope.is(id, kind));
  return new Set([...foundIn(scope.definitions, kind), ...subkinds.flatMap((each) => each.foundIn ?? [])]);
}

/** A thing goes into play on your side, and anywhere else on its owner's. */
function supplyZone(scope: Scope, action: Parsed.Action): Parsed.Action {
  const { verb, span } = action;
  const [things, written] = action.args;
  const filled = (slot: number, zone: Parsed.Argument | undefined): Parsed.Action =>
    zone ? withArgument(action, slot, zone) : (reportUnfinished(scope, action) ?? action);
  if (verb === "shuffle" && !things) return filled(0, scope.searched);
  if (!isThings(things) || ![...PUTTING, ...CREATING].includes(verb)) return action;
  // "Put the rest on the bottom" puts them back where they were looked at.
  if (PUTTING.includes(verb) && !written) return filled(1, scope.searched);
  const inPlay = zonesInPlay(scope, kindOf(things, scope.vocabulary));
  const [only, more] = inPlay;
  const zone =
    written ??
    (only === undefined || more !== undefined ? undefined : ({ type: "zone", zone: only, span } as Parsed.Zone));
  if (zone?.type !== "zone" || !scope.is(scope.vocabulary.zones.get(zone.zone)?.per ?? "game", "player"))
    return filled(1, zone);
  const { owner } = zone;
  const isItsOwners = owner?.type === "possession" && owner.property === "owner" && owner.owner?.type === "pronoun";
  if ((verb === "put" || verb === "putUnder") && (zone.home || isItsOwners || (!owner && !inPlay.has(zone.zone))))
    return filled(1, { type: "zone", zone: zone.zone, home: "one", span: zone.span });
  const isYours = !owner && inPlay.has(zone.zone) && scope.setting.you && !scope.anotherActs;
  return filled(1, isYours ? { ...zone, owner: { type: "you", span: zone.span } } : zone);
}

/** What is summoned "under your control" is not yours before, so those words do not narrow what is picked. */
function dropController({ vocabulary }: Scope, action: Parsed.Action): Parsed.Action {
  const [things, place] = action.args;
  const { senses, slots = [] } = vocabulary.verbs.get(action.verb) ?? {};
  if (things?.type !== "selection" || !senses?.includes("summon")) return action;
  const { qualifiers } = things.description;
  const yours = qualifiers.find((each) => each.type === "controlled" && each.subject.type === "you" && !each.negated);
  if (!yours) return action;
  const at = slots[1] && !place ? qualifiers.find((each) => each.type === "at") : undefined;
  const picked = withoutQualifiers(things, [yours, at]);
  return withArgument(at ? withArgument(action, 1, at.place) : action, 0, picked);
}

/** Nobody reveals what is already on the table, so "reveal an opponent's cards" is about their hand. */
function supplyHand(scope: Scope, action: Parsed.Action): Parsed.Action {
  const [picked] = action.args;
  if ((action.verb !== "reveal" && action.verb !== "look") || picked?.type !== "selection") return action;
  const things = picked.description.among?.type === "selection" ? picked.description.among : picked;
  const { kind, qualifiers } = things.description;
  const hand = handOf(scope);
  const whose = qualifiers.find((each) => each.type === "controlled");
  const isPlaced = qualifiers.some(({ type }) => ["in", "in play", "at", "anywhere", "among"].includes(type));
  if (kind !== "card" || !hand || !whose || isPlaced || !isPossessive(whose, things)) return action;
  if (!scope.is(kindOf(whose.subject, scope.vocabulary), "player")) return action;
  const zone: Parsed.Zone = { type: "zone", zone: hand, owner: whose.subject, span: things.span };
  const isWhole = things === picked && takesAll(things) && qualifiers.length === 1;
  return isWhole ? replaced(action, things, { type: "contents", zone }) : replaced(action, whose, { type: "in", zone });
}

/** A possessive has no words of its own after its noun, as "that you control" has. */
export function isPossessive({ type, span }: Parsed.Qualifier, things: Parsed.Selection): boolean {
  return type === "controlled" && (!span || span.start <= (things.span?.start ?? 0));
}

export function supplyUnsaid(scope: Scope, typed: Parsed.Action): Parsed.Action {
  const picked = typed.short ? pickAmongShown(scope, typed) : typed;
  const whole = typed.short === "partial" ? supplySlots(scope, picked) : picked;
  return supplyHand(scope, dropController(scope, supplyZone(scope, whole)));
}

/** "Down to 3 cards" is said of the subject of its instruction, or else of you. */
export function supplyHolder<N extends Parsed.Step>(step: N, subject: Parsed.Things): N;
export function supplyHolder(step: Parsed.Step, subject: Parsed.Things): Parsed.Step {
  return rewritten(step, (node) => {
    if (node.type !== "until" || node.condition.type !== "holds") return undefined;
    const { subject: holder, predicate } = node.condition;
    if (holder.type !== "implied" || predicate.type !== "relates") return undefined;
    return replaced(node, holder, subject.type === "you" ? you() : { type: "pronoun", person: true });
  });
}
