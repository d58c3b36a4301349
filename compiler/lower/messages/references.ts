// Decides which things and letters a prompt may show by their name or value, without giving a secret away.
import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Node, Variable } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { usesIn } from "../../check/parts.ts";
import * as ir from "../build.ts";
import { things } from "../expressions/things.ts";
import type { Expression } from "../ir.ts";
import type { Scope } from "../scope.ts";

export function variableOf(node: Node | undefined): Variable | undefined {
  return isThings(node) && "variable" in node ? node.variable : undefined;
}

/** The parameter of a prompt: a function that tells whether its reader sees some things. */
export const SEES = ir.local("sees");

/** Whether it refers to something chosen secretly. Everyone may see that thing, and yet not know that it was chosen. */
function isSecret({ source }: Scope, node: Node): boolean {
  const picked = source.nodes.flatMap((each) =>
    each.type === "choose" && each.secretly ? nodesOf(each.things).flatMap((part) => variableOf(part) ?? []) : [],
  );
  return [variableOf(node), ...usesIn(node)].some((variable) => variable && picked.includes(variable));
}

/** The expression of one thing that is known by now. Whether its reader may see it is for the runtime to say. */
export function thingNamed(scope: Scope, node: Node): Expression | undefined {
  if (!isThings(node)) return undefined;
  const variable = variableOf(node);
  const isRole = node.type === "label" || (node.type === "role" && ["doer", "source"].includes(node.role));
  if (variable ? variable.plural || !scope.isKnown(variable) || isSecret(scope, node) : !isRole) return undefined;
  const kind = kindOf(node, scope.vocabulary);
  if (scope.is(kind, "die") || scope.is(kind, "period")) return undefined;
  return (variable ? scope.lookUp(variable) : things(scope, node)).code;
}

/** Whether working an amount out may read what some player cannot see, beside the things that it refers to. */
function mayReadHidden({ module: { pack } }: Scope, node: Node): boolean {
  const { zones, kinds, properties } = pack.definitions;
  const isOpen = (zone: string): boolean => zones.get(zone)?.seenBy === "everyone";
  if (node.type === "zone") return !isOpen(node.zone);
  if (node.type === "description") return !kinds.get(node.kind ?? "")?.foundIn?.every(isOpen);
  if (node.type === "property") return typeof properties.get(node.property)?.derived === "object";
  return ["formula", "term", "letter", "possession", "rest", "measure"].includes(node.type);
}

/** The expression of a letter's value, which is undefined for a reader who could not work it out. */
export function letterNamed(scope: Scope, letter: string): Expression | undefined {
  const { nodes } = scope.source;
  const definitions = nodes.filter((node) => node.type !== "letter" && "letter" in node && node.letter === letter);
  const isShared = nodes.some(
    (node) => node.type === "chosen by" || (node.type === "by" && node.subject.type !== "you"),
  );
  const sources: Expression[] = [];
  for (const definition of definitions) {
    // The log does not tell which number was chosen, so only its chooser knows.
    if (!("amount" in definition) && isShared) return undefined;
    for (const node of "amount" in definition ? nodesOf(definition.amount) : []) {
      if (mayReadHidden(scope, node)) return undefined;
      if (node.type !== "that" && node.type !== "label" && node.type !== "this") continue;
      if (usesIn(node).some((variable) => !scope.isKnown(variable)) || isSecret(scope, node)) return undefined;
      sources.push(things(scope, node).code);
    }
  }
  const value = scope.letters.get(letter)?.(scope);
  if (!value || (value.type !== "local" && ir.wholeNumberIn(value) === undefined)) return undefined;
  return sources.length > 0 ? ir.onlyIf(ir.call(SEES, ...sources), value) : value;
}
