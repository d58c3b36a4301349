// Supplies the default of a required slot that a synonym or a translation leaves unsaid, or reports that it has none.

import { inPlaceOf, isThings, nodesOf, rewritten, withQualifiers, withSpan } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import type { Action } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { type Scalar, wordOf } from "../../load/data.ts";
import type { SlotDefinition } from "../../load/definitions.ts";
import { sentencesOf } from "../definition-bodies.ts";
import type { Located, Scope } from "../scope.ts";

function reportMissing(scope: Scope, node: Located, slot: SlotDefinition, wording: Scalar): undefined {
  return scope.report("missing-slot", node, { slot: `<${wordOf(slot.written)}>`, wording: wordOf(wording) });
}

/** A default says "you" of whoever does the verb, and a text says it of its own player. */
function saidOfSubject(scope: Scope, usual: Parsed.Things): Parsed.Things | undefined {
  // The emitter picks from the default's zone, as the subject sees it, wherever an order names none.
  const things =
    usual.type === "selection"
      ? withQualifiers(
          usual,
          usual.description.qualifiers.filter(({ type }) => type !== "in"),
        )
      : usual;
  if (nodesOf(things).some(({ type }) => type === "you") && !scope.is(scope.implied ?? "thing", "player"))
    return undefined;
  return rewritten(things, (node) =>
    node.type === "you" ? inPlaceOf(node, { type: "pronoun", person: true, stands: "itself" }) : undefined,
  );
}

function defaultOf(scope: Scope, action: Action, { sort, fallback }: SlotDefinition): Parsed.Argument | undefined {
  if (sort === "number") return { type: "number", value: 1, span: action.span };
  const [usual] = sentencesOf(scope, fallback);
  if (!isThings(usual)) return undefined;
  const things = withSpan(usual, action.span);
  const onlyFills = action.wording > 0 && filledBySubject(action, scope.vocabulary) !== undefined;
  return scope.anotherActs && !onlyFills ? saidOfSubject(scope, things) : things;
}

/** The arguments for the required slots that an order leaves empty, each with its slot. Its verb must be settled. */
export function defaultArguments(scope: Scope, action: Action): [slot: number, argument: Parsed.Argument][] {
  const verb = scope.definitions.verbs.get(action.verb);
  const [wording] = verb?.wordings ?? [];
  if (!verb || !wording) return [];
  return verb.slots.flatMap((slot, index): [number, Parsed.Argument][] => {
    if (slot.optional || action.args[index] || index === filledBySubject(action, scope.vocabulary)) return [];
    const argument = defaultOf(scope, action, slot) ?? reportMissing(scope, action, slot, wording.written);
    return argument ? [[index, argument]] : [];
  });
}

/** A term's number is 0 when it is left out. Its other slots, and those of a keyword, have no default. */
export function supplyArguments(
  scope: Scope,
  node: Parsed.NodeOf<"term" | "formula" | "keyword">,
): Parsed.NodeOf<"term">["args"] {
  const { terms, keywords } = scope.definitions;
  const word = node.type === "keyword" ? keywords.get(node.keyword) : terms.get(node.term);
  const args = [...node.args];
  for (const [index, slot] of word?.slots.entries() ?? []) {
    if (!word || slot.optional || args[index] || (node.type === "term" && index === 0)) continue;
    if (slot.sort !== "number" || node.type === "keyword") reportMissing(scope, node, slot, word.wording.written);
    else args[index] = { type: "number", value: 0, span: node.span };
  }
  return args;
}
