// Finds the doubt in "a Wolf or a creature you control": the last qualifier may also cover the things before it.

import type * as Any from "../../../grammar/any-tree.ts";
import { childrenOf, fingerprint, isPlural, takesAll, withQualifiers } from "../../../grammar/nodes.ts";
import { featuresOfDescription } from "../../../grammar/printer/agreement.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { Node, NodeOf, Qualifier, Selection, Things } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf, qualifierMismatch } from "../../../grammar/typing.ts";
import { overlaps } from "../../../grammar/vocabulary.ts";
import { foundIn, sentencesOf, throughTerms } from "../definition-bodies.ts";
import type { Scope } from "../scope.ts";
import { type Doubt, lastWhile, leansOn, type Rewrite, type Surface } from "./doubt.ts";

type Pair = NodeOf<"pair">;

/** These say where a thing is or whose it is, which is often said once for a whole list. */
const LOCATING: ReadonlySet<string> = new Set(["in", "in play", "anywhere", "at", "adjacent", "among", "controlled"]);
const OF_CARDS: ReadonlySet<string> = new Set(["in", "in play", "anywhere", "has keyword", "namesake"]);
const PICKING: ReadonlySet<string> = new Set(["random", "chosen by"]);
const NAMING: ReadonlySet<string> = new Set(["called", "targeted", "other", "opposing"]);
/** The order of their things is that of the pile. */
const STACKING: ReadonlySet<string> = new Set(["put", "putUnder"]);

function partsOf(things: Things, joiner: Pair["joiner"]): Things[] {
  return things.type === "pair" && things.joiner === joiner
    ? [things.first, ...partsOf(things.second, joiner)]
    : [things];
}

function listOf(pair: Pair, [first, ...rest]: readonly Things[]): Things {
  if (!first || rest.length === 0) return first ?? pair;
  return { ...pair, first, second: listOf({ ...pair, variable: undefined }, rest) };
}

/** What some qualifiers test. "An enemy creature" has already said whose it is. */
function topicsOf(scope: Scope, qualifiers: readonly Qualifier[]): string[] {
  return throughTerms(scope, qualifiers).flatMap((node) => {
    if (node.type === "controlled" || node.type === "opposing") return "side";
    if (node.type === "relates") return node.how === "control" || node.how === "own" ? "side" : [];
    if (node.type === "in") return node.zone.owner ? ["zone", "side"] : "zone";
    if (["in play", "anywhere", "among"].includes(node.type)) return "zone";
    if (["at", "adjacent", "distance"].includes(node.type)) return ["zone", "place"];
    if (PICKING.has(node.type)) return "pick";
    if (node.type === "has keyword") return "keyword";
    return "flag" in node ? `.${node.flag}` : "property" in node ? `.${node.property}` : [];
  });
}

function isAdjective(qualifier: Qualifier): boolean {
  return qualifier.type === "term" ? qualifier.args.length === 0 : ["flag", "valued"].includes(qualifier.type);
}

/** In « un Loup ou une créature épuisée », the adjective's ending says which noun it is of. */
function agrees(qualifier: Qualifier, part: Selection, last: Selection, pair: Pair, { lexicon }: Surface): boolean {
  if (!isAdjective(qualifier)) return true;
  const form = (feminine: boolean | undefined, plural: boolean): string =>
    plainText(printPhrase(qualifier, "postfix", lexicon, {}, "imperative", { feminine, plural }) ?? []);
  const [one, other] = [part, last].map(({ description }) => featuresOfDescription(description, lexicon).feminine);
  const isMany = isPlural(part) || (pair.joiner === "and" && last.quantity !== "each");
  return form(other, isPlural(last)) === form(one && other, isMany || isPlural(last));
}

function fitsKind(scope: Scope, qualifier: Qualifier, kind: string, lastKind: string): boolean {
  if (qualifierMismatch(qualifier, kind, scope.vocabulary)) return false;
  if (scope.is(kind, "player") && !scope.is(lastKind, "player") && OF_CARDS.has(qualifier.type)) return false;
  const isAlike = overlaps(scope.vocabulary, kind, lastKind);
  if (qualifier.type === "has keyword") return isAlike || foundIn(scope.definitions, kind).length > 0;
  // "A creature or a card in your hand" sets the one in play against the other.
  return !(
    qualifier.type === "in" &&
    kind !== lastKind &&
    lastKind === "card" &&
    foundIn(scope.definitions, kind).length > 0
  );
}

/** What the verb's slot says of all its things, so that saying it of one more changes nothing. */
function impliedBy(scope: Scope, parent: Node, pair: Pair): Any.Qualifier[] {
  const action = parent.type === "by" ? parent.body : parent;
  if (action.type !== "action") return [];
  const index = parent.type === "by" ? filledBySubject(action, scope.vocabulary) : action.args.indexOf(pair);
  const slot = scope.definitions.verbs.get(action.verb)?.slots[index ?? -1];
  const [usual] = slot?.optional ? [] : sentencesOf(scope, slot?.fallback);
  const zones = usual?.type === "selection" ? usual.description.qualifiers.filter(({ type }) => type === "in") : [];
  return [...(slot?.limited?.qualifiers ?? []), ...zones];
}

function gistOf(qualifier: Any.Qualifier): string {
  return fingerprint(qualifier.type === "in" ? { type: "in", zone: qualifier.zone } : qualifier);
}

function doubtOf(pair: Pair, parent: Node, scope: Scope, surface: Surface): Doubt | undefined {
  const parts = partsOf(pair, pair.joiner);
  const [last, earlier] = [parts.at(-1), parts.slice(0, -1)];
  if (last?.type !== "selection" || surface.isBracketed(last) || surface.isBracketed(pair.second)) return undefined;
  const kind = (things: Things): string => kindOf(things, scope.vocabulary);
  const trailing = surface.trailing(last);
  const covers = (qualifier: Qualifier, part: Things): boolean => {
    if (part.type !== "selection" || takesAll(part) !== takesAll(last) || surface.isBracketed(part)) return false;
    if (NAMING.has(qualifier.type) || (PICKING.has(qualifier.type) && pair.joiner === "or")) return false;
    if (!fitsKind(scope, qualifier, kind(part), kind(last)) || leansOn(qualifier, earlier)) return false;
    // A list whose things each have a clause of their own is read thing by thing.
    const hasOwn = surface.trailing(part).some((each) => !isAdjective(each) && !NAMING.has(each.type));
    if (hasOwn && !LOCATING.has(qualifier.type)) return false;
    const said = topicsOf(scope, part.description.qualifiers);
    const isSaid = said.length > 0 && topicsOf(scope, [qualifier]).some((topic) => said.includes(topic));
    return !isSaid && agrees(qualifier, part, last, pair, surface);
  };
  const before = earlier.at(-1) as Things;
  const shared = lastWhile(trailing, (qualifier) => covers(qualifier, before));
  if (shared.length === 0) return undefined;
  const implied = impliedBy(scope, parent, pair).map(gistOf);
  const covered = lastWhile(earlier, (part) => shared.every((each) => covers(each, part))) as Selection[];
  const isIdle = (qualifier: Qualifier): boolean =>
    implied.includes(gistOf(qualifier)) ||
    (qualifier.type === "in play" &&
      implied.length === 0 &&
      covered.every((part) => foundIn(scope.definitions, kind(part)).length));
  // In "a tired creature or a creature with Guard", the qualifier is all that tells the last noun from the one before.
  const { kind: noun, name } = (before as Selection).description;
  const isContrast =
    noun === last.description.kind &&
    name === last.description.name &&
    last.description.qualifiers.every((each) => shared.includes(each) || NAMING.has(each.type));
  if (isContrast || shared.every(isIdle)) return undefined;

  const widened = parts.map((part) =>
    part.type === "selection" && covered.includes(part)
      ? withQualifiers(part, [...part.description.qualifiers, ...shared])
      : part,
  );
  const reordered = [...earlier.slice(0, -covered.length), last, ...covered];
  const keepsOrder = pair.joiner === "and" && parent.type === "action" && STACKING.has(parent.verb);
  const taken: Rewrite[] = keepsOrder ? [] : [[pair, listOf(pair, reordered)]];
  return { reason: "qualifier", bracket: last, taken, other: [[pair, listOf(pair, widened)]] };
}

/** A list is looked at from the node that holds it, whose verb may narrow all its things. */
export function sharedQualifiers(node: Node, scope: Scope, surface: Surface): Doubt[] {
  const lists = childrenOf(node).filter(
    (each): each is Pair =>
      each.type === "pair" &&
      each.joiner !== "then" &&
      !(node.type === "pair" && node.joiner === each.joiner && node.second === each),
  );
  return lists.flatMap((pair) => doubtOf(pair, node, scope, surface) ?? []);
}
