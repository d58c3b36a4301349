// Supplies, or warns of, the zone of "a card" where neither the sentence nor its verb names one.

import type * as Any from "../../../grammar/any-tree.ts";
import { inPlaceOf, isPlural, takesAll, withQualifiers } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import { kindOf, kindOfDescription } from "../../../grammar/typing.ts";
import { hasOwnZone } from "../definition-bodies.ts";
import { groupInHand } from "../resolve/things.ts";
import { latestKind } from "../resolve/verbs.ts";
import { referenceTo, type Scope, unresolved } from "../scope.ts";

/** These narrow a noun, and say nothing of where its things are. */
const PLACELESS: ReadonlySet<string> = new Set([
  "flag",
  "has",
  "has keyword",
  "whose",
  "valued",
  "random",
  "targeted",
  "best",
]);

function isUnplaced(scope: Scope, description: Parsed.Description): boolean {
  const { among, name, elided, aimed, qualifiers } = description;
  const kind = kindOfDescription(description, scope.vocabulary);
  if (among || name || elided || aimed || !qualifiers.every(({ type }) => PLACELESS.has(type))) return false;
  return scope.is(kind, "card") && !scope.is(kind, "place") && !scope.is(kind, "player");
}

/** The cards that the order just before has shown, if nothing has been picked among them yet. */
function justShown(scope: Scope): Parsed.Things | undefined {
  const { verb, args } = scope.orders.at(-1)?.action ?? {};
  const [shown] = args ?? [];
  if ((verb !== "look" && verb !== "reveal") || (shown?.type !== "edge" && shown?.type !== "contents"))
    return undefined;
  const mention = scope.mentions.findLast(({ variable }) => variable.plural);
  const isUntouched =
    mention !== undefined && mention.variable === shown.variable && !scope.picks.has(mention.variable);
  return isUntouched ? unresolved(referenceTo(mention)) : undefined;
}

function speaksOfGroupLater(scope: Scope, { span }: Parsed.Selection): boolean {
  const isGroup = (node: Any.Node): boolean =>
    node.type === "rest" ||
    node.type === "pronoun" ||
    (node.type === "that" && isPlural(node)) ||
    (node.type === "description" && !!node.elided);
  return scope.nodes.some((node) => isGroup(node) && (node.span?.start ?? 0) >= (span?.end ?? 0));
}

function isCandidate(scope: Scope, node: Parsed.Node | undefined): node is Parsed.Selection {
  if (!scope.setting.self?.exact || node?.type !== "selection" || scope.early.has(node)) return false;
  return node.quantity !== "the" && node.quantity !== "catalogue" && isUnplaced(scope, node.description);
}

export function handOf({ definitions, words }: Scope): string | undefined {
  return [...definitions.zones.keys()].find((zone) => words.lexicons.en.isUsual("hand", zone));
}

/** Only a game with hands makes a reader think of one. */
function warnOfAnyZone(scope: Scope, node: Parsed.Selection): void {
  if (handOf(scope) && !hasOwnZone(scope.definitions, kindOf(node, scope.vocabulary)))
    scope.surprising(node, "anyZone");
}

/** "Return a creature to your hand", and not to its owner's. */
function isReturnedToPlayer(action: Parsed.Action | undefined): boolean {
  const zone = action?.verb === "put" && action.wording === 2 ? action.args[1] : undefined;
  return zone?.type === "zone" && zone.owner !== undefined && zone.owner.type !== "possession";
}

/** The cards that a player has are in their hand. "A spell" that they have may be in their deck, and is only warned of. */
export function placeHeld(scope: Scope, written: Parsed.Things, holder: string): Parsed.Things {
  if (written.type !== "selection") return written;
  // "Draw cards until you have 3".
  const isCards = written.description.elided && !groupInHand(scope) && latestKind(scope, written, "thing") === "card";
  const node = isCards
    ? { ...written, description: { ...written.description, elided: undefined, kind: "card" } }
    : written;
  const zone = handOf(scope);
  if (!zone || !scope.is(holder, "player") || !isCandidate(scope, node)) return node;
  if (node.description.kind === "card")
    return narrowedBy(node, { type: "in", zone: { type: "zone", zone, bare: true } });
  const zones = [...scope.definitions.zones.values()];
  if (zones.some(({ per, seenBy }) => per !== "game" && seenBy === "nobody")) warnOfAnyZone(scope, node);
  return node;
}

function narrowedBy(node: Parsed.Selection, qualifier: Parsed.Qualifier): Parsed.Selection {
  return withQualifiers(node, [...node.description.qualifiers, inPlaceOf(node, qualifier)]);
}

/** "For each spell" counts those in the decks too. */
export function checkCounted(scope: Scope, node: Parsed.Node | undefined): void {
  if (isCandidate(scope, node) && node.quantity !== "definite") warnOfAnyZone(scope, node);
}

/**
 * After "Look at the top 3 cards of your deck", a card is one of those. Where the verb or the kind has a zone of its own,
 * and where nothing was shown, the reading is kept with a warning. There is no `action` for "choose".
 */
export function placeCards(scope: Scope, node: Parsed.Things, action?: Parsed.Action): Parsed.Things {
  if (!isCandidate(scope, node) || action?.rivals?.length) return node;
  const slot = action && scope.definitions.verbs.get(action.verb)?.slots[action.args.indexOf(node)];
  const isLimited = slot?.limited !== undefined || slot?.fallback !== undefined;
  // A creature that is destroyed, or returned, is one in play whatever has been shown.
  const takesAnyCard = !action || slot?.kind === "card" || (action.verb.startsWith("put") && action.wording !== 2);
  const shown = justShown(scope);
  const stays = hasOwnZone(scope.definitions, kindOf(node, scope.vocabulary));
  if (stays && isReturnedToPlayer(action) && !takesAll(node)) scope.surprising(node, "anyones");
  else if (!shown && !isLimited && !takesAll(node)) warnOfAnyZone(scope, node);
  else if (shown && !isLimited && !stays) return narrowedBy(node, { type: "among", things: shown });
  else if (shown && (isLimited ? !stays && !speaksOfGroupLater(scope, node) : takesAnyCard))
    scope.surprising(node, "notShown");
  return node;
}
