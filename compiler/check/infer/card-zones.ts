// "A card", where neither the sentence nor its verb says which zone it is taken from.

import { isPlural, nodesOf, takesAll } from "../../../grammar/nodes.ts";
import type { Action, Description, Node, Selection, Things } from "../../../grammar/tree.ts";
import { kindOfDescription } from "../../../grammar/typing.ts";
import { lineageOf } from "../../load/definitions.ts";
import { groupInHand } from "../resolve/things.ts";
import { latestKind } from "../resolve/verbs.ts";
import { referenceTo, type Scope } from "../scope.ts";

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

function isUnplaced(scope: Scope, description: Description): boolean {
  const { among, name, elided, aimed, qualifiers } = description;
  const kind = kindOfDescription(description, scope.vocabulary);
  if (among || name || elided || aimed || !qualifiers.every(({ type }) => PLACELESS.has(type))) return false;
  return scope.is(kind, "card") && !scope.is(kind, "place") && !scope.is(kind, "player");
}

/** The cards that the order just before has shown, if nothing has been picked among them yet. */
function justShown(scope: Scope): Things | undefined {
  const { verb, args } = scope.orders.at(-1)?.action ?? {};
  const [shown] = args ?? [];
  if ((verb !== "look" && verb !== "reveal") || (shown?.type !== "edge" && shown?.type !== "contents"))
    return undefined;
  const mention = scope.mentions.findLast(({ variable }) => variable.plural);
  const isUntouched =
    mention !== undefined && mention.variable === shown.variable && !scope.picks.has(mention.variable);
  return isUntouched ? referenceTo(mention) : undefined;
}

function speaksOfGroupLater(scope: Scope, { span }: Selection): boolean {
  const isGroup = (node: Node): boolean =>
    node.type === "rest" ||
    node.type === "pronoun" ||
    (node.type === "that" && isPlural(node)) ||
    (node.type === "description" && !!node.elided);
  return nodesOf(scope.text.block as Node).some((node) => isGroup(node) && (node.span?.start ?? 0) >= (span?.end ?? 0));
}

/** Whether a kind's cards are in play only in some zones. Those of any other kind are in play wherever they lie. */
function hasOwnZone({ definitions, vocabulary }: Scope, { description }: Selection): boolean {
  const kinds = lineageOf(definitions, kindOfDescription(description, vocabulary));
  return kinds.some((each) => definitions.kinds.get(each)?.foundIn !== undefined);
}

function isCandidate(scope: Scope, node: Node | undefined): node is Selection {
  if (!scope.setting.self?.exact || node?.type !== "selection" || node.variable) return false;
  return node.quantity !== "the" && node.quantity !== "catalogue" && isUnplaced(scope, node.description);
}

export function handOf({ definitions, words }: Scope): string | undefined {
  return [...definitions.zones.keys()].find((zone) => words.lexicons.en.isUsual("hand", zone));
}

/** Only a game with hands makes a reader think of one. */
function warnOfAnyZone(scope: Scope, node: Selection): void {
  if (handOf(scope) && !hasOwnZone(scope, node)) scope.surprising(node, "anyZone");
}

/** "Return a creature to your hand", and not to its owner's. */
function isReturnedToPlayer(action: Action | undefined): boolean {
  const zone = action?.verb === "put" && action.wording === 2 ? action.args[1] : undefined;
  return zone?.type === "zone" && zone.owner !== undefined && zone.owner.type !== "possession";
}

/** The cards that a player has are in their hand. "A spell" that they have may be in their deck, and is only warned of. */
export function checkHad(scope: Scope, node: Things, holder: string): void {
  const zone = handOf(scope);
  // "Draw cards until you have 3".
  if (
    node.type === "selection" &&
    node.description.elided &&
    !groupInHand(scope) &&
    latestKind(scope, node, "thing") === "card"
  ) {
    delete node.description.elided;
    node.description.kind = "card";
  }
  if (!zone || !scope.is(holder, "player") || !isCandidate(scope, node)) return;
  const hasOwnDeck = [...scope.definitions.zones.values()].some(
    ({ per, seenBy }) => per !== "game" && seenBy === "nobody",
  );
  if (node.description.kind === "card")
    node.description.qualifiers.push({ type: "in", zone: { type: "zone", zone, bare: true }, span: node.span });
  else if (hasOwnDeck) warnOfAnyZone(scope, node);
}

/** "For each spell" counts those in the decks too. */
export function checkCounted(scope: Scope, node: Node | undefined): void {
  if (isCandidate(scope, node) && node.quantity !== "definite") warnOfAnyZone(scope, node);
}

/**
 * After "Look at the top 3 cards of your deck", a card is one of those. Where the verb or the kind has a zone of its own,
 * and where nothing was shown, the reading is kept with a warning. There is no `action` for "choose".
 */
export function placeCards(scope: Scope, node: Things, action?: Action): void {
  if (!isCandidate(scope, node) || action?.rivals?.length) return;
  const slot = action && scope.definitions.verbs.get(action.verb)?.slots[action.args.indexOf(node)];
  const isLimited = slot?.limited !== undefined || slot?.fallback !== undefined;
  // A creature that is destroyed, or returned, is one in play whatever has been shown.
  const takesAnyCard = !action || slot?.kind === "card" || (action.verb.startsWith("put") && action.wording !== 2);
  const shown = justShown(scope);
  if (hasOwnZone(scope, node) && isReturnedToPlayer(action) && !takesAll(node))
    return scope.surprising(node, "anyones");
  if (!shown) return isLimited || takesAll(node) ? undefined : warnOfAnyZone(scope, node);
  if (!isLimited && !hasOwnZone(scope, node))
    node.description.qualifiers.push({ type: "among", things: shown, span: node.span });
  else if (isLimited ? !hasOwnZone(scope, node) && !speaksOfGroupLater(scope, node) : takesAnyCard)
    scope.surprising(node, "notShown");
}
