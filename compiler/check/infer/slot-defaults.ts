// A synonym, a second wording or a translation may let a required slot go unsaid. It takes its default, or is refused.

import { nodesOf } from "../../../grammar/nodes.ts";
import { readText } from "../../../grammar/parser/text.ts";
import type { Action, Argument, NodeOf, Things } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { wordOf } from "../../load/data.ts";
import type { SlotDefinition } from "../../load/definitions.ts";
import { become, type Scope } from "../scope.ts";

function reportMissing(
  scope: Scope,
  node: Pick<Action, "span">,
  slot: SlotDefinition,
  { written }: Pick<SlotDefinition, "written">,
): undefined {
  return scope.report("missing-slot", node, { slot: `<${wordOf(slot.written)}>`, wording: wordOf(written) });
}

/** A default says "you" of whoever does the verb, and a text says it of its own player. */
function saidOfSubject(scope: Scope, things: Things): Things | undefined {
  // The emitter picks from the default's zone, as the subject sees it, wherever an order names none.
  if (things.type === "selection")
    things.description.qualifiers = things.description.qualifiers.filter(({ type }) => type !== "in");
  const yous = nodesOf(things).filter(({ type }) => type === "you");
  if (yous.length > 0 && !scope.is(scope.implied ?? "thing", "player")) return undefined;
  for (const you of yous) become(you, { type: "pronoun", person: true, stands: "itself" });
  return things;
}

function defaultOf(scope: Scope, action: Action, { sort, fallback }: SlotDefinition): Argument | undefined {
  if (sort === "number") return { type: "number", value: 1, span: action.span };
  if (!fallback) return undefined;
  const { text, origin } = fallback.written;
  const things = readText(text, "things", scope.words.lexicons, origin.language).block.lines[0]?.[0];
  if (!things) return undefined;
  for (const node of nodesOf(things)) node.span = action.span;
  const onlyFills = action.wording > 0 && filledBySubject(action, scope.vocabulary) !== undefined;
  return scope.anotherActs && !onlyFills ? saidOfSubject(scope, things) : things;
}

/** Gives the slots that it has filled, whose arguments are yet to be checked. The verb must be settled. */
export function supplyDefaults(scope: Scope, action: Action): number[] {
  const verb = scope.definitions.verbs.get(action.verb);
  const [wording] = verb?.wordings ?? [];
  if (!verb || !wording) return [];
  return verb.slots.flatMap((slot, index) => {
    if (slot.optional || action.args[index] || index === filledBySubject(action, scope.vocabulary)) return [];
    action.args[index] = defaultOf(scope, action, slot) ?? reportMissing(scope, action, slot, wording);
    return action.args[index] ? index : [];
  });
}

/** A term's number is 0 when it is left out. Its other slots, and those of a keyword, have no default. */
export function supplyArguments(scope: Scope, node: NodeOf<"term" | "formula" | "keyword">): void {
  const { terms, keywords } = scope.definitions;
  const word = node.type === "keyword" ? keywords.get(node.keyword) : terms.get(node.term);
  if (!word) return;
  for (const [index, slot] of word.slots.entries()) {
    if (slot.optional || node.args[index] || (node.type === "term" && index === 0)) continue;
    if (slot.sort !== "number" || node.type === "keyword") reportMissing(scope, node, slot, word.wording);
    else node.args[index] = { type: "number", value: 0, span: node.span };
  }
}
