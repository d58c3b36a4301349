// What a sentence in other wordings leaves unsaid, and takes from itself or from the sentences before it.
import { childrenOf, copyOf, isPlural, isRule, isThings, nodesOf, withArgument } from "../nodes.ts";
import type { Action, Amount, Node, NodeOf, Rule, Selection, Step, When } from "../tree.ts";
import { kindOf } from "../typing.ts";
import { countSlot, overlaps, type Vocabulary } from "../vocabulary.ts";
import { act } from "./builders.ts";
import { isDoubtful } from "./doubtful.ts";
import { again, become, isAimed, isDoer, nameDoers } from "./targets.ts";

/** The last order, with another number if one is given. */
export const sameOrder = (count?: Amount): Action => act("", ...(count ? [count] : []));

/** "This way", where the words did not say so, and an earlier order must have that verb. */
export const EARLIER = (): When => ({ type: "this way", own: true });

/** "1d6", which is rolled just before its sentence. */
export const rolledAmount = (dice: number): Amount => ({
  type: "formula",
  term: "",
  args: [{ type: "number", value: dice }],
});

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
  become(
    rolled,
    count.value === 1
      ? { type: "property", property: "value", owner: dice }
      : { type: "total", property: "value", things: { ...dice, plural: true } },
  );
  return [act("roll", count), sentence];
}

/** Two sentences that one phrase stands for. */
export function twoSentences(first: Node, second: Node): Node {
  return { type: "block", lines: [[first, second]] } as Node;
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
  const isOwn = node.type !== "by" || rest.every((each) => nodesOf(each).some(isSame));
  return first && isOwn ? [{ ...node, [field]: first }, ...rest] : undefined;
}

const isSame = (node: Node): node is Action => node.type === "action" && node.verb === "";

interface Order {
  readonly action: Action;
  readonly by: NodeOf<"by"> | undefined;
}

function ordersIn(node: Node, by?: NodeOf<"by">): Order[] {
  if (node.type === "action") return [{ action: node, by }];
  const steps = childrenOf(node).filter((child) => !("condition" in node && child === node.condition));
  const isHeard = ["deed", "selection", "prohibition"].includes(node.type);
  return isHeard ? [] : steps.flatMap((child) => ordersIn(child, node.type === "by" ? node : by));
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

function fillSameOrders(sentence: Node, earlier: readonly Node[], vocabulary: Vocabulary): boolean {
  for (const parent of nodesOf(sentence)) {
    const same = childrenOf(parent).find(isSame) ?? (parent === sentence && isSame(parent) ? parent : undefined);
    if (!same) continue;
    const last = earlier.flatMap((each) => ordersIn(each)).at(-1);
    const [count] = same.args;
    if (!last) return false;
    if (parent.type === "has done")
      become(same, { ...last.action, args: last.action.args.map(anyOf), short: undefined } as Action);
    else if (parent.type === "repeat") {
      // With several sentences before it, "this effect" could be the last or all.
      const [only, more] = earlier;
      if (!only || more || isRule(only as Rule)) return false;
      become(parent, copyOf(only));
    } else {
      const step = renumbered(last, count as Amount, vocabulary);
      if (!step) return false;
      become(same, step);
    }
  }
  return true;
}

/** In "damage and stun an enemy", the first verb takes the enemy, and the second speaks of it again. */
function shareObjects(sentence: Node, vocabulary: Vocabulary): void {
  for (const node of nodesOf(sentence)) {
    if (node.type !== "sequence" || node.joiner !== "and" || node.first.type !== "action") continue;
    const slot = node.first.args.findIndex(isAimed);
    const target = node.first.args[slot];
    const wanted = vocabulary.verbs.get(node.first.verb)?.slots[slot]?.kind ?? "thing";
    const object = node.second.type === "action" ? node.second.args.findLast(isThings) : undefined;
    if (!isAimed(target) || target.description.aimed !== "latest" || object?.type !== "selection" || isAimed(object))
      continue;
    if (!overlaps(vocabulary, kindOf(object, vocabulary), wanted)) continue;
    const things = { ...object };
    become(object, object.quantity === "each" ? copyOf(things) : again(things, vocabulary));
    become(target, things);
  }
}

/** Different things are what an order picks and a sum of events counts anyway. Nothing can pair two groups. */
function dropDistinct(sentence: Node): boolean {
  const isDistinct = (node: Node | undefined): boolean =>
    node?.type === "selection" && node.description.distinct === true;
  const ordered = [
    ...nodesOf(sentence).flatMap((node) =>
      node.type === "deed" &&
      !node.row &&
      !nodesOf(node.action).some((each) => each === node.action.source || each.type === "relative")
        ? node.action.args
        : [],
    ),
    ...ordersIn(sentence).flatMap(({ action: { args } }) =>
      args.filter(isThings).filter(isPlural).length > 1 ? [] : args,
    ),
    ...nodesOf(sentence).flatMap((node) =>
      node.type === "choose" ? node.things : node.type === "by" ? node.subject : [],
    ),
  ];
  const all = nodesOf(sentence).filter(isDistinct) as NodeOf<"selection">[];
  for (const { description } of all) delete description.distinct;
  return all.every((node) => ordered.includes(node));
}

/** "It is stunned", with no duration, says what happens now, and not what holds for ever. */
function markNow(sentence: Node): void {
  for (const node of nodesOf(sentence)) {
    if (node.type !== "lasting" || node.duration || node.rule.type !== "marking") continue;
    const { subject, flag, negated } = node.rule;
    const becomes = { ...act("make", undefined, { type: "flag", flag, ...(negated && { negated }) }), wording: 1 };
    become(node, subject.type === "implied" && !subject.doer ? becomes : { type: "by", subject, body: becomes });
  }
}

/** In "this card deals 2 damage to you", where the game says only "you lose 2 life", the card does nothing itself. */
function dropCauses(sentence: Node): void {
  for (const node of nodesOf(sentence))
    if (
      node.type === "by" &&
      node.body.type === "by" &&
      !isDoer(node.body.subject) &&
      ["you", "this", "name"].includes(node.subject.type)
    )
      become(node, node.body);
}

/** "You can move if you want" is one choice. */
function dropSecondMay(sentence: Node): void {
  for (const node of nodesOf(sentence))
    if (
      node.type === "may" &&
      node.body.type === "by" &&
      node.body.subject.type === "you" &&
      node.body.body.type === "may"
    )
      become(node, node.body.body);
}

/** "You draw a card" is the order "Draw a card", which a clause of its own can follow. */
function dropYou(sentence: Node): void {
  const asOrder = (step: Step): Step => {
    if (step.type === "sequence") return { ...step, first: asOrder(step.first), second: asOrder(step.second) };
    const needsSubject = nodesOf(step).some((node) => node.type === "may" || node.type === "implied");
    return needsSubject && step.type !== "by" ? { type: "by", subject: { type: "you" }, body: step } : step;
  };
  const visit = (node: Node, isAnothers: boolean): void => {
    for (const child of childrenOf(node))
      visit(child, isAnothers || (node.type === "by" && node.subject.type !== "you"));
    const isClause = (step: Node): boolean =>
      ["delayed", "by", "for", "next time"].includes(step.type) ||
      (step.type === "lasting" && !nodesOf(step).some(({ type }) => type === "implied"));
    if (node.type === "by" && node.subject.type === "you" && !isAnothers && nodesOf(node.body).some(isClause))
      become(node, asOrder(node.body));
  };
  visit(sentence, false);
}

function hasEarlierOrders(sentence: Node, earlier: readonly Node[]): boolean {
  const verbs = [...earlier, sentence].flatMap((each) => ordersIn(each)).map(({ action }) => action.verb);
  return nodesOf(sentence).every((node) => {
    if (node.type === "action" && node.more) {
      delete node.more;
      return verbs.filter((verb) => verb === node.verb).length > 1;
    }
    if (node.type !== "affected" || node.when.type !== "this way" || !node.when.own) return true;
    delete node.when.own;
    return [node.action, ...(node.action.rivals ?? [])].some(({ verb }) => verbs.includes(verb));
  });
}

/** The whole sentences that a reading comes to, or nothing if what it leaves unsaid is nowhere. */
export function completed(reading: Node, before: readonly Node[], vocabulary: Vocabulary): Node[] | undefined {
  const rolled = sentencesOf(copyOf(reading))?.map(withRoll);
  const sentences = rolled?.includes(undefined) ? undefined : (rolled?.flat() as Node[] | undefined);
  const earlier = [...before];
  for (const sentence of sentences ?? []) {
    const isSound =
      fillSameOrders(sentence, earlier, vocabulary) && dropDistinct(sentence) && hasEarlierOrders(sentence, earlier);
    if (!isSound || isDoubtful(sentence, earlier, vocabulary)) return undefined;
    dropCauses(sentence);
    dropSecondMay(sentence);
    shareObjects(sentence, vocabulary);
    markNow(sentence);
    earlier.push(copyOf(sentence));
    nameDoers(sentence, vocabulary);
    dropYou(sentence);
  }
  return sentences;
}
