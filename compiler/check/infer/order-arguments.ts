// What an order may leave unsaid, and the checker supplies: the printed card then says it.

import { LANGUAGES } from "../../../grammar/languages.ts";
import { copyOf, isPlural, isThings, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Action, Argument, Step, Things, Zone } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf, mentionOf } from "../../../grammar/typing.ts";
import type { VerbWord } from "../../../grammar/vocabulary.ts";
import { countSlot } from "../../../grammar/vocabulary.ts";
import { quotedList } from "../../diagnostics/diagnostic.ts";
import { lineageOf } from "../../load/definitions.ts";
import { groupInHand } from "../resolve/things.ts";
import { slotsOf } from "../resolve/verbs.ts";
import { become, type Scope } from "../scope.ts";
import { shownWordings } from "../wording/verb-wordings.ts";
import { handOf } from "./card-zones.ts";

const PUTTING = ["put", "putUnder", "shuffleInto"];
const CREATING = ["create", "copy"];

function reportUnfinished(scope: Scope, action: Action): undefined {
  const verb = scope.vocabulary.verbs.get(action.verb);
  const wordings = shownWordings(verb ? [verb] : [], scope.words.lexicons[scope.text.written.origin.language]);
  return scope.report("unfinished-sentence", action, { wordings: quotedList(wordings) });
}

/** "Deal 3 damage instead" is dealt to what the last such order was about. */
function supplySlots(scope: Scope, action: Action): void {
  const last = scope.orders.findLast((order) =>
    [action, ...(action.rivals ?? [])].some(({ verb }) => verb === order.action.verb),
  );
  if (last && action.rivals) Object.assign(action, { verb: last.action.verb, rivals: undefined });
  for (const [index, { sort, optional }] of slotsOf(scope, action).entries()) {
    if (sort === "number" || action.args[index] || index === filledBySubject(action, scope.vocabulary)) continue;
    const [written, checked] = [last?.written[index], last?.action.args[index]];
    if (!written && !optional) reportUnfinished(scope, action);
    const isChosen = written?.type === "selection" && !["each", "all", "definite", "the"].includes(written.quantity);
    action.args[index] =
      isChosen || written?.type === "pronoun" ? again(scope, checked as Things, action) : copyOf(written);
  }
}

function again(scope: Scope, things: Things, { span }: Action): Things {
  if (things.type !== "selection") return { ...things, pronoun: undefined, reflexive: undefined } as Things;
  return { ...mentionOf(things, scope.vocabulary), span };
}

/** « Regardez 3 cartes. Piochez-en une » takes one of those, by the verb of that word that takes a thing. */
function supplyNoun(scope: Scope, action: Action): void {
  const { verbs } = scope.vocabulary;
  const among = verbs.get(action.verb)?.gives === undefined ? undefined : groupInHand(scope);
  const [count] = action.args;
  if (!among || count?.type !== "number") return;
  const lemmaOf = (verb: VerbWord | undefined): string =>
    LANGUAGES.en.splitVerb(verb?.wordings[0]?.en.template ?? "")[0];
  const other = [...verbs.values()].find(
    (verb) =>
      lemmaOf(verb) === lemmaOf(verbs.get(action.verb)) && verb.slots.length === 1 && verb.slots[0]?.sort === "things",
  );
  if (!other) return scope.misplaced(action, "among");
  const description = { type: "description", among, qualifiers: [] };
  const pick = {
    type: "selection",
    description,
    span: count.span,
    ...(count.value === 1 ? { quantity: "one" } : { quantity: "exactly", count }),
  };
  Object.assign(action, { verb: other.id, wording: 0, args: [pick], rivals: undefined });
}

function isOwnersOfIt({ owner }: Zone): boolean {
  return owner?.type === "possession" && owner.property === "owner" && owner.owner?.type === "pronoun";
}

/** A thing goes into play on your side, and anywhere else on its owner's. */
function supplyZone(scope: Scope, action: Action): void {
  const { definitions, vocabulary } = scope;
  const [things] = action.args;
  if (action.verb === "shuffle" && !things) action.args[0] = copyOf(scope.searched) ?? reportUnfinished(scope, action);
  if (!isThings(things) || ![...PUTTING, ...CREATING].includes(action.verb)) return;
  // "Put the rest on the bottom" puts them back where they were looked at.
  if (PUTTING.includes(action.verb) && !action.args[1]) {
    action.args[1] = copyOf(scope.searched) ?? reportUnfinished(scope, action);
    return;
  }
  const kinds = [...definitions.kinds.keys()].filter((kind) => scope.is(kind, kindOf(things, vocabulary)));
  const inPlay = new Set(
    [...lineageOf(definitions, kindOf(things, vocabulary)), ...kinds].flatMap(
      (kind) => definitions.kinds.get(kind)?.foundIn ?? [],
    ),
  );
  const [only, more] = inPlay;
  if (!action.args[1] && (only === undefined || more !== undefined)) return reportUnfinished(scope, action);
  action.args[1] ??= { type: "zone", zone: only as string, span: action.span };
  const zone: Argument = action.args[1];
  if (zone.type !== "zone" || !scope.is(vocabulary.zones.get(zone.zone)?.per ?? "game", "player")) return;
  const isPut = PUTTING.includes(action.verb) && action.verb !== "shuffleInto";
  if (isPut && (zone.home || isOwnersOfIt(zone) || (!zone.owner && !inPlay.has(zone.zone))))
    action.args[1] = { type: "zone", zone: zone.zone, home: "one", span: zone.span };
  else if (!zone.owner && inPlay.has(zone.zone) && scope.setting.you && !scope.anotherActs)
    zone.owner = { type: "you", span: zone.span };
}

/** What is summoned "under your control" is not yours before, so those words do not narrow what is picked. */
function dropController({ vocabulary }: Scope, { verb, args }: Action): void {
  const [things] = args;
  const { senses, slots = [] } = vocabulary.verbs.get(verb) ?? {};
  if (things?.type !== "selection" || !senses?.includes("summon")) return;
  const { description } = things;
  const yours = description.qualifiers.find(
    (each) => each.type === "controlled" && each.subject.type === "you" && !each.negated,
  );
  const at = yours && slots[1] && !args[1] ? description.qualifiers.find((each) => each.type === "at") : undefined;
  if (at) args[1] = at.place;
  description.qualifiers = description.qualifiers.filter((each) => each !== yours && each !== at);
}

/** Nobody reveals what is already on the table, so "reveal an opponent's cards" is about their hand. */
function supplyHand(scope: Scope, { verb, args }: Action): void {
  const [picked] = args;
  if ((verb !== "reveal" && verb !== "look") || picked?.type !== "selection") return;
  const things = picked.description.among?.type === "selection" ? picked.description.among : picked;
  const { kind, qualifiers } = things.description;
  const hand = handOf(scope);
  const whose = qualifiers.find((each) => each.type === "controlled");
  if (
    kind !== "card" ||
    !hand ||
    !whose ||
    qualifiers.some(({ type }) => /^(in|in play|at|anywhere|among)$/.test(type))
  )
    return;
  // A possessive has no words of its own, as "that an opponent controls" has.
  const isPossessive = !whose.span || whose.span.start <= (things.span?.start ?? 0);
  if (!isPossessive || !scope.is(kindOf(whose.subject, scope.vocabulary), "player")) return;
  const zone: Zone = { type: "zone", zone: hand, owner: whose.subject, span: things.span };
  if (things === picked && takesAll(things) && qualifiers.length === 1) become(things, { type: "contents", zone });
  else become(whose, { type: "in", zone });
}

export function complete(scope: Scope, action: Action): void {
  const { short } = action;
  delete action.short;
  if (short) supplyNoun(scope, action);
  if (short === "partial") supplySlots(scope, action);
  supplyZone(scope, action);
  dropController(scope, action);
  supplyHand(scope, action);
}

/** Keeps one of two wordings that some language cannot tell apart, and one that can say every amount. */
export function settleWording(scope: Scope, action: Action, subject: string | undefined): void {
  const isPronoun = (arg: Argument | undefined): boolean =>
    arg?.type === "you" || (arg !== undefined && "pronoun" in arg);
  const [first, zone] = action.args;
  const number = action.args[countSlot(scope.vocabulary, action.verb)];
  if (number && !["number", "letter", "that much", "bound"].includes(number.type)) action.equal ??= "before";
  if (action.equal && action.args.filter(isThings).every(isPronoun) && zone?.type !== "zone") action.equal = "before";
  if (zone?.type === "zone" && zone.home && isThings(first)) zone.home = isPlural(first) ? "many" : "one";
  if (action.verb !== "move" || first?.type !== "you" || subject !== undefined) return;
  action.wording = 1;
  action.args[0] = undefined;
}

/** "Down to 3 cards" is said of the subject of its instruction, or else of you. */
export function supplyHolder(step: Step, subject: Things): void {
  for (const each of nodesOf(step)) {
    if (each.type !== "until" || each.condition.type !== "holds") continue;
    const { subject: holder, predicate } = each.condition;
    if (holder.type === "implied" && predicate.type === "relates")
      become(holder, subject.type === "you" ? { type: "you" } : { type: "pronoun", person: true });
  }
}
