// Warns of a phrase that is well formed but can never be true, or never does anything.

import type * as Any from "../../../grammar/any-tree.ts";
import { fingerprint, nodesOf } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import type { Action, Description, NodeOf, Qualifier } from "../../../grammar/tree.ts";
import { FUTILE, FUTILITIES } from "../../diagnostics/reasons.ts";
import { lineageOf } from "../../load/definitions.ts";
import { meaningOfTerm } from "../definition-bodies.ts";
import type { Located, Scope } from "../scope.ts";

function warn(scope: Scope, node: Located, reason: keyof typeof FUTILITIES): void {
  scope.warn("never-happens", node, { ...FUTILE, reason: FUTILITIES[reason] });
}

function exclude(one: Any.Qualifier, other: Any.Qualifier): boolean {
  if (one.type === "flag" && other.type === "flag") return one.flag === other.flag && one.negated !== other.negated;
  if (one.type === "in" && other.type === "in") return one.zone.zone !== other.zone.zone;
  return (
    one.type === "controlled" &&
    other.type === "controlled" &&
    one.how === other.how &&
    one.negated !== other.negated &&
    fingerprint(one.subject) === fingerprint(other.subject)
  );
}

export function warnIfOutOfBounds(scope: Scope, node: Parsed.NodeOf<"has">, kind: string): void {
  const { definitions } = scope;
  const { property, comparison, count } = node;
  const { min = -Infinity, max = Infinity } =
    lineageOf(definitions, kind)
      .flatMap((each) => definitions.kinds.get(each)?.bounds.get(property) ?? [])
      .at(-1) ?? {};
  if (count.type !== "number" || node.negated) return;
  const { value } = count;
  const isPossible = {
    exactly: value >= min && value <= max,
    "at least": value <= max,
    "at most": value >= min,
    "more than": value < max,
    "less than": value > min,
  };
  if (!isPossible[comparison]) warn(scope, node, "bounds");
}

export function warnIfNothingFits(scope: Scope, node: Description, kind: string): void {
  const { qualifiers } = node;
  if (qualifiers.some((one, index) => qualifiers.slice(0, index).some((other) => exclude(one, other))))
    warn(scope, node, "opposite");
  for (const each of qualifiers) if (each.type === "at") warnIfOnEmptyPlace(scope, each, kind);
}

/** "Attack > Attack" is most likely meant as two cards in a row. */
export function warnIfSameAmount(scope: Scope, node: NodeOf<"compare">): void {
  const isPicked = nodesOf(node).some((each) => each.type === "selection" && each.quantity === "one");
  if (!isPicked && fingerprint(node.left) === fingerprint(node.right)) warn(scope, node, "itself");
}

export function warnIfPlayerInHand(scope: Scope, node: Parsed.NodeOf<"in">, kind: string): void {
  const isPlayer = scope.is(kind, "player") && !scope.is(kind, "card");
  if (isPlayer && scope.words.lexicons.en.isUsual("hand", node.zone.zone)) warn(scope, node, "playerInHand");
}

/** "An ally on an empty square", where a square is empty only if there is no such thing on it. */
function warnIfOnEmptyPlace(scope: Scope, node: NodeOf<"at">, kind: string): void {
  const excludesIt = (qualifier: Qualifier): boolean => {
    const meaning = qualifier.type === "term" ? meaningOfTerm(scope, qualifier.term) : undefined;
    if (meaning?.type !== "exists" || meaning.things.type !== "selection") return false;
    const { quantity, description } = meaning.things;
    const isAnyThere = description.qualifiers.every(({ type }) => type === "at");
    return quantity === "no" && isAnyThere && scope.is(kind, description.kind ?? "");
  };
  if (node.place.type === "selection" && node.place.description.qualifiers.some(excludesIt))
    warn(scope, node, "emptyPlace");
}

export function warnIfIdle(scope: Scope, action: Action): void {
  const slots = scope.definitions.verbs.get(action.verb)?.slots ?? [];
  const numbers = action.args.filter((_, index) => slots[index]?.sort === "number");
  if (numbers.length > 0 && numbers.every((arg) => arg?.type === "number" && arg.value === 0))
    warn(scope, action, "zero");
  for (const [index, arg] of action.args.entries()) {
    const limit = slots[index]?.limited?.qualifiers;
    const own = arg?.type === "selection" ? arg.description.qualifiers : [];
    if (limit?.some((one) => one.type === "in" && own.some((other) => exclude(one, other))))
      warn(scope, action, "zone");
  }
}
