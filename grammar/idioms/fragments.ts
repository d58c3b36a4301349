// Builds the tree of each fragment in `fragments.yaml` whose meaning the card language cannot say.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { instructionsOf, isPlural, isThings, nodesOf, replaced, takesAll, withArgument } from "../nodes.ts";
import type {
  Action,
  Amount,
  Condition,
  Event,
  Node,
  NodeOf,
  Qualifier,
  Rule,
  Selection,
  Step,
  Things,
} from "../parsed-tree.ts";
import { kindOf } from "../typing.ts";
import { countSlot, overlaps, type Vocabulary } from "../vocabulary.ts";
import { narrowed } from "./builders.ts";
import { again, doer, isAimed, isDoer, oneByOne } from "./gaps.ts";

const aimedIn = (node: Node): Selection[] => nodesOf(node).filter(isAimed);

const speaksOfAnother = (step: Step): boolean =>
  nodesOf(step).some(
    (node) => (node.type === "by" && !isDoer(node.subject)) || (node.type === "implied" && node.doer === "self"),
  );

/** "Each player: …" is what the orders are aimed at if none has a target, and who does them if none needs one. */
export function headed(
  { thing, range, whole }: { thing: Things; range?: Qualifier; whole: Step },
  { vocabulary }: Lexicon,
): Step | undefined {
  if (whole.type === "block" || speaksOfAnother(whole) || (range && thing.type !== "selection")) return undefined;
  const head = oneByOne(
    range && thing.type === "selection" ? { ...thing, description: narrowed(thing.description, range) } : thing,
  );
  const steps = instructionsOf(whole).filter(({ type }) => type !== "instead");
  const [first, ...others] = aimedIn(whole).filter(({ description }) => description.aimed === "latest");
  if (!first) return { type: "by", subject: head, body: whole };
  if (steps.some((step) => aimedIn(step).length === 0) || first.description.qualifiers.length > 0) return undefined;
  const isLoop =
    head.type === "selection" && head.quantity === "each" && (others.length > 0 || whole.type !== "action");
  const body = [first, ...others].reduce<Step>(
    (step, target) => replaced(step, target, target === first && !isLoop ? head : again(head, vocabulary)),
    whole,
  );
  return isLoop ? { type: "for", loop: { type: "loop", things: head }, body } : body;
}

/** With no colon, a second order may be the subject's or yours, and the two rows then differ. */
export function headedOnce(fields: Parameters<typeof headed>[0], lexicon: Lexicon): Step | undefined {
  return fields.whole.type === "sequence" ? undefined : headed(fields, lexicon);
}

export function aimedAt({ order, thing }: { order: Step; thing: Things }): Step | undefined {
  const [target] = aimedIn(order);
  return target?.description.aimed !== "latest" || isAimed(thing) ? undefined : replaced(order, target, thing);
}

/** "+1 mana to each player". */
export function doneFor({ step, thing }: { step: Step; thing: Things }): Step | undefined {
  return step.type === "by" && isDoer(step.subject) ? { ...step, subject: oneByOne(thing) } : undefined;
}

/** "Range 2" narrows the first thing that the orders pick. */
export function ranged({ range, whole, steps }: { range: Qualifier; whole?: Step; steps?: Step }): Step | undefined {
  const step = (whole ?? steps) as Step;
  const picks = nodesOf(step).filter((node): node is Selection => node.type === "selection");
  const places = nodesOf(step).flatMap((node) =>
    node.type === "action" && node.verb === "create" ? node.args[0] : [],
  );
  const [target, ...others] = picks.filter((pick) => !places.includes(pick));
  if (!target || others.some((other) => !isAimed(other))) return undefined;
  return replaced(step, target.description, narrowed(target.description, range));
}

/** "3 damage, range 2, push 1". */
export function rangedFirst({ range, step, steps }: { range: Qualifier; step: Step; steps: Step }): Step | undefined {
  const first = ranged({ range, steps: step });
  return first && { type: "sequence", joiner: "and", first, second: steps };
}

/** In "heal it for 1 or heal yourself", the second order has the first one's number. */
export function sameCount(
  { first, second }: { first: Action; second: Action },
  { vocabulary }: Lexicon,
): Step | undefined {
  const slot = countSlot(vocabulary, first.verb);
  const count = first.args[slot];
  if (first.verb !== second.verb || count?.type !== "number" || second.args[slot]) return undefined;
  return { type: "either", first, second: withArgument(second, slot, { ...count }) };
}

/** The senses and the core verb by which something is given up. */
const SPENDING = ["lose", "pay", "discard", "exile", "exhaust", "destroy", "damage", "decrease", "sacrifice"];

function isSpent(step: Step, { verbs }: Vocabulary): boolean {
  const spends = ({ verb }: Action): boolean => {
    const { senses = [], wordings = [] } = verbs.get(verb) ?? {};
    return [...senses, wordings[0]?.en.template.split(" ")[0] ?? verb].some((each) => SPENDING.includes(each));
  };
  return nodesOf(step).every((node) => node.type !== "action" || spends(node));
}

/** What comes before an arrow is a cost only if it gives something up. Else the arrow may mean "then" or "if". */
export function spent({ steps }: { steps: Step }, { vocabulary }: Lexicon): Step | undefined {
  return isSpent(steps, vocabulary) ? steps : undefined;
}

/** "Win a fight: …" is a trigger, but "Discard a card: …" is a power that its holder may pay for. */
export function unspent({ action }: { action: Action }, { vocabulary }: Lexicon): Event | undefined {
  const isCost = isSpent(action, vocabulary) && !vocabulary.verbs.get(action.verb)?.senses?.includes("damage");
  return isCost ? undefined : { type: "deed", subject: doer(), action };
}

export function onlyRange({ complement }: { complement: Qualifier }): Qualifier | undefined {
  return complement.type === "term" && complement.args.some((arg) => arg?.type === "number") ? complement : undefined;
}

const isAboutDie = (node: Node): boolean => node.type === "property" && node.property === "value";

/** One row of a table of results. The next row is never a part of it. */
export function onFaces({ faces, effect }: { faces: Condition; effect: Step }): Step | undefined {
  const hasRow = nodesOf(effect).some((node) => node.type === "if" && nodesOf(node.condition).some(isAboutDie));
  return hasRow ? undefined : { type: "if", condition: faces, body: effect };
}

/** "Move 3 squares max". */
export function upTo({ order }: { order: Step }, { vocabulary }: Lexicon): Step | undefined {
  if (order.type !== "action") return undefined;
  const slot = countSlot(vocabulary, order.verb);
  const count = order.args[slot];
  const isLast = order.args.every((arg) => !arg || (arg.span?.end ?? 0) <= (count?.span?.end ?? 0));
  return count?.type === "number" && isLast
    ? withArgument(order, slot, { type: "bound", comparison: "at most", count })
    : undefined;
}

function factorOf(things: Things | Amount): Amount | undefined {
  if (!isThings(things)) return things;
  return things.type === "selection" ? { type: "count", things: { ...things, quantity: "bare" } } : undefined;
}

/** "1 for each demon, max 3" is the lesser of the two. */
export function capped(
  { whole, F: most }: { whole: Step | Rule; F: Amount },
  { vocabulary }: Lexicon,
): Node | undefined {
  const [scaled, more] = nodesOf(whole).filter(
    (node): node is NodeOf<"scaled" | "bonus"> => (node.type === "scaled" || node.type === "bonus") && !!node.things,
  );
  const factor = scaled?.things && factorOf(scaled.things);
  if (!scaled || !factor || more || whole.type === "trigger") return undefined;
  const action = nodesOf(scaled).find((node): node is Action => node.type === "action");
  const slot = action ? countSlot(vocabulary, action.verb) : -1;
  const count = scaled.type === "bonus" ? scaled.count : action?.args[slot];
  if (count?.type !== "number") return undefined;
  const left: Amount = count.value === 1 ? factor : { type: "arithmetic", operator: "*", left: count, right: factor };
  const unscaled = replaced(whole, scaled, scaled.type === "scaled" ? scaled.body : { ...scaled, things: undefined });
  const body = replaced(unscaled, count, { type: "letter", letter: "X" });
  return { type: "where", body, letter: "X", amount: { type: "extreme", order: "lowest", left, right: most } } as Node;
}

/** "You can move, if you want", and "Move, if you want". */
export function optional({ step }: { step: Step }): Step {
  if (nodesOf(step).some(({ type }) => type === "may")) return step;
  if (step.type === "by" && !isDoer(step.subject)) return { ...step, body: { type: "may", body: step.body } };
  return { type: "by", subject: { type: "you" }, body: { type: "may", body: step.type === "by" ? step.body : step } };
}

/** « Ça inflige 2 dégâts à un ennemi » is an order. With no object, the card itself would be doing it. */
export function impersonal({ step }: { step: Step }): Step | undefined {
  const action = step.type === "scaled" ? step.body : step;
  return action.type === "action" && action.args.some(isThings) ? step : undefined;
}

/** "A or B, your choice". */
export function chosen({ priced }: { priced: Step }): Step | undefined {
  const isChoice = (node: Node): boolean => node.type === "either" || (node.type === "pair" && node.joiner === "or");
  return nodesOf(priced).some(isChoice) ? priced : undefined;
}

/** "An enemy is pushed", as an order. */
export function undergoing(
  { thing, action }: { thing: Things; action: Action },
  { vocabulary }: Lexicon,
): Step | undefined {
  const { passive, source, ...active } = action;
  const slots = vocabulary.verbs.get(action.verb)?.slots ?? [];
  const order = passive === undefined || source ? undefined : withArgument(active, passive, thing);
  const isWhole = slots.every(({ optional }, at) => optional || (order?.args[at] && order.args[at].type !== "bound"));
  const isGroup = thing.type === "selection" && (takesAll(thing) || isPlural(thing));
  const fits = overlaps(vocabulary, kindOf(thing, vocabulary), slots[passive ?? -1]?.kind ?? "thing");
  if (!order || !isWhole || !fits) return undefined;
  return isGroup && passive !== undefined ? withArgument(order, passive, oneByOne(thing)) : order;
}
