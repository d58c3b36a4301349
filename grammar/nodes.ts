// What can be asked of a node with no vocabulary: its family, its parts, a copy.
import type { Action, Amount, Argument, Condition, Node, Rule, Selection, Step, Things } from "./tree.ts";

const RULE_TYPES: ReadonlySet<string> = new Set<Rule["type"]>([
  "trigger",
  "state",
  "replacement",
  "prohibition",
  "modifier",
  "pricing",
  "shield",
  "both",
  "marking",
  "setting",
  "chooser",
  "while",

  "limited",
  "keyword",
]);

export function isRule(sentence: Rule | Step): sentence is Rule {
  return sentence.type === "where" ? isRule(sentence.body) : RULE_TYPES.has(sentence.type);
}

const CONDITION_TYPES: ReadonlySet<string> = new Set<Condition["type"]>([
  "holds",
  "compare",
  "exists",
  "empty",
  "did",
  "variant",
  "during",
  "pending",
  "fulfilled",
  "path",
  "logic",
  "not",
]);

export function isCondition(sentence: Condition | Step): sentence is Condition {
  return sentence.type === "where" ? isCondition(sentence.body) : CONDITION_TYPES.has(sentence.type);
}

const THINGS_TYPES: ReadonlySet<string> = new Set<Things["type"]>([
  "you",
  "role",
  "this",
  "that",
  "demonstrative",
  "pronoun",
  "label",
  "name",
  "implied",
  "contents",
  "handled",
  "selection",
  "possession",
  "place",
  "neighbour",
  "edge",
  "rest",
  "pair",
]);

export function isThings(node: Node | undefined): node is Things {
  return node !== undefined && THINGS_TYPES.has(node.type);
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  const add = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(add);
    else if (isNode(value)) children.push(value);
  };
  for (const field in node) add(node[field as keyof Node]);
  return children;
}

function gather(value: unknown, nodes: Node[]): void {
  if (Array.isArray(value)) for (const item of value) gather(item, nodes);
  else if (isNode(value)) {
    nodes.push(value);
    for (const field in value) gather(value[field as keyof Node], nodes);
  }
}

/** A node and all that is under it, parents first. */
export function nodesOf(node: Node): Node[] {
  const nodes: Node[] = [];
  gather(node, nodes);
  return nodes;
}

/** A copy that can be checked apart from the original. Spans and variables are shared. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isNode(value)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const field in copy) copy[field] = copyOf(copy[field]);
  return copy as T;
}

/** A tree as text that ignores positions and the order of fields, so that two readings can be compared. */
export function fingerprint(node: unknown): string {
  return JSON.stringify(node, (key, value: unknown) => {
    if (key === "span") return undefined;
    if (Array.isArray(value)) return value.slice(0, value.findLastIndex((item) => item !== undefined) + 1);
    return typeof value === "object" && value !== null
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });
}

/** Whether two trees differ only by their positions. */
export function isSameTree(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const [first, second] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const field in first) if (field !== "span" && !isSameTree(first[field], second[field])) return false;
  for (const field in second)
    if (field !== "span" && first[field] === undefined && second[field] !== undefined) return false;
  return true;
}

/** Whether a phrase stands for several things. */
export function isPlural(things: Things): boolean {
  const isMany = (count: Amount | undefined): boolean =>
    count !== undefined && (count.type !== "number" || count.value !== 1);
  if (things.type === "selection")
    return things.count ? isMany(things.count) : !["one", "the", "each", "no"].includes(things.quantity);
  if (things.type === "edge") return isMany(things.count);
  if (things.type === "handled") return things.which === undefined;
  if (things.type === "contents") return true;
  if (things.type === "pair") return things.joiner === "and" || isPlural(things.second);
  if (things.type === "label") return things.variable?.plural ?? false;
  return things.type === "rest" || ((things.type === "that" || things.type === "pronoun") && things.plural === true);
}

/** Whether it is printed as a pronoun, which some languages put by the verb. */
export function isPronominal(node: Node | undefined): boolean {
  return (
    node !== undefined &&
    (node.type === "you" || node.type === "pronoun" || ("pronoun" in node && node.pronoun === true))
  );
}

/** Whether it is the thing that bears the text (checked). */
export function isBearer(things: Things | undefined): boolean {
  return (things?.type === "this" && !things.period) || (things?.type === "name" && things.self === true);
}

/** The options of "either … or …". Any other step is its own only one. */
export function optionsOf(step: Step): Step[] {
  return step.type === "either" ? [step.first, ...optionsOf(step.second)] : [step];
}

/** The things that "and" joins. */
export function joinedIn(things: Things): Things[] {
  return things.type === "pair" && things.joiner === "and" ? [things.first, things.second].flatMap(joinedIn) : [things];
}

/** Whether a selection is all that fits its description, so that nothing is left to pick. */
export function takesAll({ quantity }: Selection): boolean {
  return ["each", "all", "definite", "bare"].includes(quantity);
}

/** An action with one more of its slots filled. */
export function withArgument(action: Action, slot: number, argument: Argument): Action {
  return { ...action, args: Object.assign([...action.args], { [slot]: argument }) };
}
