// The things that make a condition true, named so that the text can go on to speak of them.

import { nodesOf } from "../../../grammar/nodes.ts";
import type { Condition, Node, NodeOf, Selection } from "../../../grammar/tree.ts";
import { allOf, type Statements } from "../build.ts";
import type { Frame } from "../scope.ts";
import { candidates } from "./candidates.ts";
import { condition, isBound } from "./conditions.ts";
import { bindersIn } from "./things.ts";

/** The phrases of a condition that introduce something which is spoken of after their own clause. */
function witnessesOf(frame: Frame, node: Condition): NodeOf<"selection" | "edge">[] {
  if (node.type === "where") return witnessesOf(frame, node.body);
  if (node.type === "logic")
    return node.operator === "and" ? [node.left, node.right].flatMap((side) => witnessesOf(frame, side)) : [];
  if (
    node.type === "not" ||
    !nodesOf(node).some(
      (each) => (each.type === "selection" || each.type === "edge") && frame.isUsedOutside(each.variable, node),
    )
  )
    return [];
  const object =
    node.type === "holds" && !node.predicate.negated && node.predicate.type === "relates"
      ? node.predicate.things
      : undefined;
  const parts = Object.values(node).flatMap((part: unknown) =>
    typeof part === "object" && part !== null && "type" in part ? [part as Node] : [],
  );
  return [...parts, object]
    .flatMap(bindersIn)
    .filter(
      (each): each is NodeOf<"selection" | "edge"> =>
        each.type === "edge" || (each.type === "selection" && ["one", "the"].includes(each.quantity)),
    );
}

export function unboundWitnesses(frame: Frame, node: Condition): Selection[] {
  return witnessesOf(frame, node).filter(
    (each): each is Selection => each.type === "selection" && !isBound(frame, each),
  );
}

/**
 * Gives names to the things that make a condition true, then writes what depends on them. `bind` writes the
 * statements that get one from the list of those that would do, around the statements that follow.
 */
export function witnessed(
  frame: Frame,
  node: Condition,
  bind: (name: string, list: string, rest: Statements) => Statements,
  then: (test: string, witnesses: readonly string[]) => Statements,
  named: readonly string[] = [],
): Statements {
  const [first] = unboundWitnesses(frame, node);
  if (first) {
    const pool = candidates(frame, first);
    const [each, code] = [frame.local(first.variable?.kind ?? "thing"), frame.local(first.variable?.kind ?? "thing")];
    const list = `${pool}.filter((${each.text}) => ${frame.binding([first.variable], each, () => condition(frame, node))})`;
    return bind(
      code.text,
      list,
      frame.binding([first.variable], code, () => witnessed(frame, node, bind, then, [...named, code.text])),
    );
  }
  const full = condition(frame, node);
  const test = named.length > 0 ? allOf(named.map((name) => `${name} !== undefined`)) : full;
  return [...fixAliases(frame, node), ...then(test, named)];
}

/** Declares what a node's phrases were found to be, so that later changes to the game cannot alter it. */
export function fixAliases(frame: Frame, node: Node): Statements {
  return nodesOf(node).flatMap((each) => {
    const variable =
      each.type === "selection" || each.type === "edge" || each.type === "pair" ? each.variable : undefined;
    const alias = variable && !frame.names.has(variable) ? frame.aliases.get(variable) : undefined;
    if (!alias || !frame.isUsedOutside(variable, node)) return [];
    const code = frame.local(alias.kind, alias.plural);
    frame.aliases.set(variable, code);
    return `const ${code.text} = ${alias.text};`;
  });
}
