// Which of a prompt's references and letters the runtime can name, and by what expression.
import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Node, Variable } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { things } from "../expressions/things.ts";
import { type Frame, usesIn } from "../scope.ts";

export function variableOf(node: Node | undefined): Variable | undefined {
  return isThings(node) && "variable" in node ? node.variable : undefined;
}

function isBound({ names, aliases }: Frame, variable: Variable): boolean {
  return names.has(variable) || aliases.has(variable);
}

/** A thing may be in plain sight, and yet it is a secret that it was picked. */
function isSecret({ origin }: Frame, node: Node): boolean {
  const picked = origin.nodes.flatMap((each) =>
    each.type === "choose" && each.secretly ? nodesOf(each.things).flatMap((part) => variableOf(part) ?? []) : [],
  );
  return [variableOf(node), ...usesIn(node)].some((variable) => variable && picked.includes(variable));
}

/** The expression of one thing that is known by now. Whether its reader may see it is for the runtime to say. */
export function thingNamed(frame: Frame, node: Node): string | undefined {
  if (!isThings(node)) return undefined;
  const variable = variableOf(node);
  const isRole = node.type === "label" || (node.type === "role" && ["doer", "source"].includes(node.role));
  if (variable ? variable.plural || !isBound(frame, variable) || isSecret(frame, node) : !isRole) return undefined;
  const kind = kindOf(node, frame.origin.words.vocabulary);
  if (frame.is(kind, "die") || frame.is(kind, "period")) return undefined;
  return (variable ? frame.lookUp(variable) : things(frame, node)).text;
}

/** Whether working an amount out may read what some player cannot see, beside the things that it refers to. */
function mayPry({ module: { pack } }: Frame, node: Node): boolean {
  const { zones, kinds, properties } = pack.definitions;
  const isOpen = (zone: string): boolean => zones.get(zone)?.seenBy === "everyone";
  if (node.type === "zone") return !isOpen(node.zone);
  if (node.type === "description") return !kinds.get(node.kind ?? "")?.foundIn?.every(isOpen);
  if (node.type === "property") return typeof properties.get(node.property)?.derived === "object";
  return ["formula", "term", "letter", "possession", "rest", "measure"].includes(node.type);
}

/** The expression of a letter's value, which is undefined for a reader who could not work it out. */
export function letterNamed(frame: Frame, letter: string): string | undefined {
  const { nodes } = frame.origin;
  const definitions = nodes.filter((node) => node.type !== "letter" && "letter" in node && node.letter === letter);
  const isShared = nodes.some(
    (node) => node.type === "chosen by" || (node.type === "by" && node.subject.type !== "you"),
  );
  const sources: string[] = [];
  for (const definition of definitions) {
    // The log does not tell which number was chosen, so only its chooser knows.
    if (!("amount" in definition) && isShared) return undefined;
    for (const node of "amount" in definition ? nodesOf(definition.amount) : []) {
      if (mayPry(frame, node)) return undefined;
      if (node.type !== "that" && node.type !== "label" && node.type !== "this") continue;
      if (usesIn(node).some((variable) => !isBound(frame, variable)) || isSecret(frame, node)) return undefined;
      sources.push(things(frame, node).text);
    }
  }
  const value = frame.letters.get(letter)?.(frame);
  if (value === undefined || !/^\w+$/.test(value)) return undefined;
  return sources.length > 0 ? `sees(${sources.join(", ")}) ? ${value} : undefined` : value;
}
