// Fills the gaps of a sentence in other wordings ("4 instead", "damage and stun an enemy") from itself and those before it.
import { act } from "../../../grammar/idioms/builders.ts";
import { again, isAimed, isDoer, isSameOrder, oneByOne } from "../../../grammar/idioms/gaps.ts";
import {
  childrenOf,
  copyOf,
  inPlaceOf,
  isPlural,
  isRule,
  isThings,
  mapChildren,
  nodesOf,
  replaced,
  rewritten,
  withArgument,
} from "../../../grammar/nodes.ts";
import type { Action, Amount, Node, NodeOf, Selection, Step } from "../../../grammar/parsed-tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { countSlot, overlaps, type Vocabulary } from "../../../grammar/vocabulary.ts";
import { isUnlikely } from "./unlikely-readings.ts";

function withRoll(sentence: Node): Node[] | undefined {
  const [rolled, more] = nodesOf(sentence).filter(
    (node): node is NodeOf<"formula"> => node.type === "formula" && node.term === "",
  );
  const [count] = rolled?.args ?? [];
  if (!rolled || count?.type !== "number") return [sentence];
  // Inside a loop or a condition, it could be rolled once or each time.
  const [order, other] = ordersIn(sentence);
  const isOnce =
    sentence.type === "action" ||
    (sentence.type === "by" && (sentence.subject.type !== "selection" || sentence.subject.quantity === "one"));
  if (more || !order || other || !isOnce) return undefined;
  const dice = { type: "that", kind: "die" } as const;
  const result: Amount =
    count.value === 1
      ? { type: "property", property: "value", owner: dice }
      : { type: "total", property: "value", things: { ...dice, plural: true } };
  return [act("roll", count), replaced(sentence, rolled, result)];
}

const isTwo = (node: Node): node is NodeOf<"block"> => node.type === "block" && node.lines[0]?.length === 2;

/** The second sentence of a phrase can follow the sentence that it is in only if nothing there comes after it or governs it. */
function sentencesOf(node: Node): Node[] | undefined {
  if (node.type === "block") {
    const all = node.lines.flat().map(sentencesOf);
    return all.includes(undefined) ? undefined : (all.flat() as Node[]);
  }
  const field =
    node.type === "sequence" ? "second" : node.type === "trigger" || node.type === "by" ? "body" : undefined;
  const inner = field && (node as unknown as Record<string, Node>)[field];
  if (childrenOf(node).some((child) => child !== inner && nodesOf(child).some(isTwo))) return undefined;
  if (!inner || !nodesOf(inner).some(isTwo)) return [node];
  const [first, ...rest] = sentencesOf(inner) ?? [];
  const isOwn = node.type !== "by" || rest.every((each) => nodesOf(each).some(isSameOrder));
  return first && isOwn ? [{ ...node, [field]: first }, ...rest] : undefined;
}

interface Order {
  readonly action: Action;
  readonly by: NodeOf<"by"> | undefined;
}

function ordersIn(node: Node, by?: NodeOf<"by">): Order[] {
  if (node.type === "action") return [{ action: node, by }];
  const steps = childrenOf(node).filter((child) => !("condition" in node && child === node.condition));
  const isPattern = ["deed", "selection", "prohibition"].includes(node.type);
  return isPattern ? [] : steps.flatMap((child) => ordersIn(child, node.type === "by" ? node : by));
}

/** "4 instead" is the last order, with that number. */
function renumbered({ action, by }: Order, count: Amount, vocabulary: Vocabulary): Step | undefined {
  const slot = countSlot(vocabulary, action.verb);
  const [own, isSigned] = [action.args[slot], by !== undefined && isDoer(by.subject)];
  if (own?.type !== "number" || (count.type === "arithmetic" && (count.right.type !== "number" || isSigned)))
    return undefined;
  const more = count.type === "arithmetic" && count.right.type === "number" ? count.right.value : undefined;
  const number: Amount = more === undefined ? count : { type: "number", value: own.value + more };
  const order: Action = { ...withArgument({ ...action, args: [] }, slot, number), short: "partial" };
  return by ? { type: "by", subject: again(by.subject, vocabulary), body: order } : order;
}

/** An order's object with no count, as a question about the past has it. It tells apart verbs of one word. */
function anyOf(argument: Action["args"][number]): Selection | undefined {
  if (argument?.type !== "selection") return undefined;
  const { kind, name } = argument.description;
  return { type: "selection", quantity: "one", description: { type: "description", kind, name, qualifiers: [] } };
}

/** Puts the last order where a phrase stands for it. Gives nothing if there is none that fits. */
function withSameOrders(sentence: Node, earlier: readonly Node[], vocabulary: Vocabulary): Node | undefined {
  const same = nodesOf(sentence).find(isSameOrder);
  if (!same) return sentence;
  const last = earlier.flatMap((each) => ordersIn(each)).at(-1);
  const parent = nodesOf(sentence).find((each) => childrenOf(each).includes(same));
  // With several sentences before it, "this effect" could be the last or all.
  const [only, more] = earlier;
  const filler =
    parent?.type === "has done"
      ? last && { ...last.action, args: last.action.args.map(anyOf), short: undefined }
      : parent?.type === "repeat"
        ? last && only && !more && !isRule(only) && copyOf(only)
        : last && renumbered(last, same.args[0] as Amount, vocabulary);
  const filled = filler && replaced(sentence, parent?.type === "repeat" ? parent : same, filler);
  return filled ? withSameOrders(filled, earlier, vocabulary) : undefined;
}

/** In "damage and stun an enemy", the first verb takes the enemy, and the second speaks of it again. */
function shareObject(node: Node, vocabulary: Vocabulary): Node | undefined {
  if (node.type !== "sequence" || node.joiner !== "and" || node.first.type !== "action") return undefined;
  const slot = node.first.args.findIndex(isAimed);
  const target = node.first.args[slot];
  const wanted = vocabulary.verbs.get(node.first.verb)?.slots[slot]?.kind ?? "thing";
  const object = node.second.type === "action" ? node.second.args.findLast(isThings) : undefined;
  if (!isAimed(target) || target.description.aimed !== "latest" || object?.type !== "selection" || isAimed(object))
    return undefined;
  if (!overlaps(vocabulary, kindOf(object, vocabulary), wanted)) return undefined;
  const second = replaced(node.second, object, object.quantity === "each" ? copyOf(object) : again(object, vocabulary));
  return { ...node, first: replaced(node.first, target, object), second };
}

/** Different things are what an order picks and a sum of events counts anyway. Nothing can pair two groups. */
function canBeDistinct(sentence: Node): boolean {
  const nodes = nodesOf(sentence);
  const isPlain = ({ action }: NodeOf<"deed">): boolean =>
    !nodesOf(action).some((each) => each === action.source || each.type === "relative");
  const ordered = [
    ...nodes.flatMap((node) => (node.type === "deed" && !node.row && isPlain(node) ? node.action.args : [])),
    ...ordersIn(sentence).flatMap(({ action: { args } }) =>
      args.filter(isThings).filter(isPlural).length > 1 ? [] : args,
    ),
    ...nodes.flatMap((node) => (node.type === "choose" ? node.things : node.type === "by" ? node.subject : [])),
  ];
  return nodes.every((node) => node.type !== "selection" || !node.description.distinct || ordered.includes(node));
}

/** "1 more" and "the discarded card" need an earlier order of their verb. */
function hasEarlierOrders(sentence: Node, earlier: readonly Node[]): boolean {
  const verbs = [...earlier, sentence].flatMap((each) => ordersIn(each)).map(({ action }) => action.verb);
  return nodesOf(sentence).every((node) => {
    if (node.type === "action" && node.more) return verbs.filter((verb) => verb === node.verb).length > 1;
    if (node.type !== "affected" || node.when.type !== "this way" || !node.when.earlier) return true;
    return [node.action, ...(node.action.rivals ?? [])].some(({ verb }) => verbs.includes(verb));
  });
}

/** Takes off a mark that has been tested. */
function unmarked(node: Node): Node | undefined {
  if (node.type === "description" && node.distinct) return { ...node, distinct: undefined };
  if (node.type === "action" && node.more) return { ...node, more: undefined };
  return node.type === "this way" && node.earlier ? { ...node, earlier: undefined } : undefined;
}

/** "It is stunned", with no duration, says what happens now, and not what holds for ever. */
function markNow(node: Node): Node | undefined {
  if (node.type !== "lasting" || node.duration || node.rule.type !== "marking") return undefined;
  const { subject, flag, negated } = node.rule;
  const becomes = { ...act("make", undefined, { type: "flag", flag, ...(negated && { negated }) }), wording: 1 };
  return inPlaceOf(
    node,
    subject.type === "implied" && !subject.doer ? becomes : { type: "by", subject, body: becomes },
  );
}

/** In "this card deals 2 damage to you", where the game says only "you lose 2 life", the card does nothing itself. */
function dropCause(node: Node): Node | undefined {
  if (node.type !== "by" || node.body.type !== "by" || isDoer(node.body.subject)) return undefined;
  return ["you", "this", "name"].includes(node.subject.type) ? inPlaceOf(node, node.body) : undefined;
}

/** "You can move if you want" is one choice. */
function dropSecondMay(node: Node): Node | undefined {
  if (node.type !== "may" || node.body.type !== "by" || node.body.subject.type !== "you") return undefined;
  return node.body.body.type === "may" ? inPlaceOf(node, node.body.body) : undefined;
}

function doersIn(node: Node): Node[] {
  if (isDoer(node)) return [node];
  return node.type === "by" ? [] : childrenOf(node).flatMap(doersIn);
}

/** Names the subject wherever a phrase under it spoke of it. The card's kind names the others. */
function nameDoers(written: Node, hasSubject: boolean, vocabulary: Vocabulary): Node {
  const isFragment = written.type === "by" && isDoer(written.subject);
  const isUnder = hasSubject || (written.type === "by" && !isFragment);
  const node = mapChildren(written, (child) => nameDoers(child, isUnder, vocabulary));
  if (node.type !== "by") return node;
  if (isFragment) return hasSubject ? inPlaceOf(node, node.body) : node;
  const { body } = node;
  const [first, ...others] = doersIn(body);
  if (!first) return node;
  const subject = oneByOne(node.subject);
  const isWriting =
    body.type === "action" && ["set", "increase", "decrease"].includes(body.verb) && body.args[1]?.type === "number";
  // "It loses 1 armour" is "Decrease its armour by 1", and some instructions cannot follow a subject.
  if (others.length === 0 && (isWriting || body.type === "delayed" || body.type === "lasting"))
    return inPlaceOf(node, replaced(body, first, subject));
  const shared = rewritten(body, (step) =>
    step.type === "lasting" && "subject" in step.rule && isDoer(step.rule.subject)
      ? replaced(step, step.rule.subject, { type: "implied" })
      : undefined,
  );
  // Several chosen things each do it to themselves, which only a pronoun can say.
  const named = (step: Step, doer: Node): Step =>
    replaced(step, doer, isPlural(subject) ? { type: "pronoun", stands: "itself" } : again(subject, vocabulary));
  return { ...node, subject, body: doersIn(shared).reduce(named, shared) };
}

/** "You draw a card" is the order "Draw a card", which a clause of its own can follow. */
function dropYou(written: Node, isAnothers: boolean): Node {
  const asOrder = (step: Step): Step => {
    if (step.type === "sequence") return { ...step, first: asOrder(step.first), second: asOrder(step.second) };
    const needsSubject = nodesOf(step).some((node) => node.type === "may" || node.type === "implied");
    return needsSubject && step.type !== "by" ? { type: "by", subject: { type: "you" }, body: step } : step;
  };
  const isClause = (step: Node): boolean =>
    ["delayed", "by", "for", "next time"].includes(step.type) ||
    (step.type === "lasting" && !nodesOf(step).some(({ type }) => type === "implied"));
  const isUnder = isAnothers || (written.type === "by" && written.subject.type !== "you");
  const node = mapChildren(written, (child) => dropYou(child, isUnder));
  return node.type === "by" && !isUnder && nodesOf(node.body).some(isClause)
    ? inPlaceOf(node, asOrder(node.body))
    : node;
}

/** The whole sentences that a reading comes to, or nothing if what it leaves unsaid is nowhere. */
export function completed(reading: Node, before: readonly Node[], vocabulary: Vocabulary): Node[] | undefined {
  const parts = sentencesOf(reading)?.flatMap((each) => withRoll(each) ?? [undefined]);
  const earlier = [...before];
  const rewrites = [dropCause, dropSecondMay, (node: Node) => shareObject(node, vocabulary), markNow, unmarked];
  for (const part of parts ?? []) {
    const sentence = part && withSameOrders(part, earlier, vocabulary);
    if (!sentence || !canBeDistinct(sentence) || !hasEarlierOrders(sentence, earlier)) return undefined;
    if (isUnlikely(sentence, earlier, vocabulary)) return undefined;
    earlier.push(rewrites.reduce((node, rewrite) => rewritten(node, rewrite), sentence));
  }
  return parts && earlier.slice(before.length).map((each) => dropYou(nameDoers(each, false, vocabulary), false));
}
