// Finds the doubt in "Gain 1 mana and draw a card if …": the last clause may cover one instruction, or all.

import type * as Any from "../../../grammar/any-tree.ts";
import { denial } from "../../../grammar/idioms/builders.ts";
import { borrowing } from "../../../grammar/idioms/effects.ts";
import { isThings, nodesOf, replaced, rewritten } from "../../../grammar/nodes.ts";
import type { Amount, Change, Duration, Node, NodeOf, Step, Things } from "../../../grammar/tree.ts";
import { numberSlot } from "../../../grammar/vocabulary.ts";
import { changesOf, coordinated, durationOf, isPayment, joinedBy } from "../parts.ts";
import { type Scope, UNKNOWN, unresolved } from "../scope.ts";
import { type Doubt, lastWhile, leansOn, type Surface } from "./doubt.ts";

type If = NodeOf<"if">;

/** Some instructions joined by "and" or commas. */
interface Chain {
  readonly node: Step;
  readonly earlier: readonly Step[];
  readonly last: Step;
}

/** These may stand for a thing that was never found, of which a condition and its opposite are both false. */
const MAY_LACK: ReadonlySet<string> = new Set(["that", "label", "edge", "possession", "place", "name", "rest"]);

/** An instruction, then what its subject or its "may" leads to. */
function inward(step: Step): Step[] {
  return step.type === "by" || step.type === "may" ? [step, ...inward(step.body)] : [step];
}

function tailOf(step: Step): Step {
  return inward(step).at(-1) as Step;
}

/** It only finds a thing for the next instruction, so it matters little whether a clause covers it. */
function onlyFinds(step: Step): boolean {
  return ["choose", "choose number", "search"].includes(tailOf(step).type);
}

function looksBack(node: Node): boolean {
  return nodesOf(node).some((each) => each.type === "this way" || each.type === "did");
}

/** The condition put first, where that can be said with the same meaning. */
function fronted({ condition, wording }: If, body: Step): Step[] {
  if (wording !== "unless") return [{ type: "if", condition, body }];
  const mayLack = nodesOf(condition).some(
    (each) => MAY_LACK.has(each.type) || (each.type === "selection" && each.quantity === "the"),
  );
  return mayLack ? [] : [{ type: "if", condition: denial(condition), body }];
}

function rewrites(node: Node, steps: readonly Node[]): Doubt["taken"] {
  return steps.map((step) => [node, step]);
}

/** "You may … if …" is "If …, you may …". With several subjects, the condition is tested anew for each. */
function frontedPast(whole: Step, node: If): Step[] {
  const subjects = inward(whole).flatMap((step) => (step.type === "by" ? step : []));
  const isFree = subjects.every(({ subject, variable }) => !variable && !leansOn(node.condition, [subject]));
  return isFree ? fronted(node, replaced(whole, node, node.body)) : [];
}

function conditionOnAll(whole: Step, node: If, surface: Surface): Doubt[] {
  const steps = coordinated(node.body);
  const [earlier, last] = [steps.slice(0, -1), steps.at(-1) as Step];
  if (earlier.every(onlyFinds) || surface.isBracketed(node.body) || !surface.isSaid(last, node.body)) return [];
  const lastOnly = [{ ...node, body: last }, ...fronted(node, last)].map((step) =>
    joinedBy("then", [joinedBy("and", earlier), step]),
  );
  return [
    {
      reason: "condition",
      bracket: node.body,
      taken: rewrites(whole, frontedPast(whole, node)),
      other: rewrites(node, lastOnly),
    },
  ];
}

function onLast({ node, earlier, last }: Chain, reason: Doubt["reason"], other: readonly Step[], own = last): Doubt[] {
  const taken = [own, last].map((step) => joinedBy("then", [joinedBy("and", earlier), step]));
  return other.length > 0
    ? [{ reason, bracket: last, taken: rewrites(node, taken), other: rewrites(node, other) }]
    : [];
}

function conditionOnLast(chain: Chain, tail: If): Doubt[] {
  const { node, earlier, last } = chain;
  if (earlier.every(onlyFinds) || leansOn(tail.condition, [replaced(node, tail, tail.body)])) return [];
  if (looksBack(tail.condition)) return [];
  const body = joinedBy("and", [...earlier, replaced(last, tail, tail.body)]);
  return onLast(chain, "condition", [...fronted(tail, body), { ...tail, body }]);
}

/** Only one instruction can be waived, so the rival offers the payment first. */
function paymentOnLast(chain: Chain, tail: NodeOf<"unless pays">): Doubt[] {
  const { node, earlier, last } = chain;
  const { subject, cost } = tail;
  if (earlier.every(onlyFinds) || leansOn(tail.subject, [replaced(node, tail, tail.body)])) return [];
  const offer: Step = { type: "by", subject, body: { type: "may", body: cost } };
  const declined: Step = {
    type: "if",
    condition: { type: "did", negated: true, ...(subject.type !== "you" && { they: true }) },
    body: joinedBy("and", [...earlier, replaced(last, tail, tail.body)]),
  };
  return onLast(chain, "condition", [joinedBy("then", [offer, declined])]);
}

/** The chain with a clause said of each instruction before the last, as far back as they can take it. */
function repeated({ earlier, last }: Chain, extend: (tail: Step) => Step | undefined): Step[] {
  const covered = lastWhile(earlier, (step) => extend(tailOf(step)) !== undefined);
  const extended = covered.map((step) => replaced(step, tailOf(step), extend(tailOf(step)) as Step));
  const steps = [...earlier.slice(0, -covered.length), ...extended, last];
  return covered.length > 0 ? [joinedBy("and", steps), joinedBy("then", steps)] : [];
}

function bonusesOf(step: Step): NodeOf<"bonus">[] {
  return step.type === "lasting" && step.rule.type === "modifier"
    ? changesOf(step.rule.change).filter((change) => change.type === "bonus")
    : [];
}

function factorOnLast(chain: Chain, things: Things | Amount, scope: Scope): Doubt[] {
  const { earlier, last } = chain;
  const subjects = inward(last).flatMap((step) => (step.type === "by" ? step.subject : []));
  if (looksBack(things) || leansOn(things, [...earlier, ...subjects])) return [];
  const scaled = (step: Step): Step | undefined => {
    const [bonus, more] = bonusesOf(step);
    if (bonus) return more || bonus.things ? undefined : replaced(step, bonus, { ...bonus, things });
    if (step.type !== "action") return undefined;
    const hasNumber = step.verb === "create" || step.args[numberSlot(scope.vocabulary, step.verb)]?.type === "number";
    return hasNumber ? { type: "scaled", body: step, things } : undefined;
  };
  return onLast(chain, "factor", repeated(chain, scaled));
}

function durationOnLast(chain: Chain, tail: NodeOf<"lasting">, duration: Duration, scope: Scope): Doubt[] {
  const timed = (step: Step): Step | undefined => {
    if (step.type === "lasting")
      return durationOf(step) || isPayment(step, scope.vocabulary) ? undefined : { ...step, duration };
    if (step.type !== "action") return undefined;
    const [target, amount] = step.args;
    if (step.verb === "set" && target?.type === "property" && amount && !isThings(amount) && amount.type !== "nobody")
      return { type: "lasting", rule: { type: "setting", target, amount: amount as Amount }, duration };
    const borrowed = borrowing({ action: unresolved(step), duration: unresolved(duration) }, scope.words.lexicons.en);
    if (borrowed?.type !== "sequence") return undefined;
    // What it gives back is the thing that was picked.
    const variable = (target && "variable" in target && target.variable) || UNKNOWN;
    const second = rewritten<Any.Step>(borrowed.second, (each) =>
      each.type === "that" ? { ...each, variable } : undefined,
    );
    return joinedBy("then", [step, second as Step]);
  };
  const own = chain.last === tail ? { ...tail, fronted: true as const } : chain.last;
  return onLast(chain, "duration", repeated(chain, timed), own);
}

function clauseOnLast(node: NodeOf<"sequence">, scope: Scope, surface: Surface): Doubt[] {
  const steps = coordinated(node);
  const last = steps.at(-1) as Step;
  const tail = tailOf(last);
  if (steps.length < 2 || inward(last).some(surface.isBracketed) || !surface.isSaid(last, node)) return [];
  const chain = { node, earlier: steps.slice(0, -1), last };
  if (tail.type === "if") return tail.wording ? conditionOnLast(chain, tail) : [];
  if (tail.type === "unless pays") return paymentOnLast(chain, tail);
  if (tail.type === "scaled") return factorOnLast(chain, tail.things, scope);
  if (tail.type !== "lasting") return [];
  const things = bonusesOf(tail).at(-1)?.things;
  return [
    ...(things ? factorOnLast(chain, things, scope) : []),
    ...(tail.duration && !tail.fronted ? durationOnLast(chain, tail, tail.duration, scope) : []),
  ];
}

function listOf([first, ...rest]: readonly Change[]): Change {
  return rest.length === 0 ? (first as Change) : { type: "changes", first: first as Change, second: listOf(rest) };
}

/** "+1 attack and +1 health for each …". */
function factorOnLastBonus({ change }: NodeOf<"modifier">): Doubt[] {
  const changes = changesOf(change);
  const [earlier, last] = [changes.slice(0, -1), changes.at(-1)];
  if (last?.type !== "bonus" || !last.things || nodesOf(change).some((each) => "slash" in each)) return [];
  const covered = lastWhile(earlier, (each) => each.type === "bonus" && !each.things);
  if (covered.length === 0) return [];
  const kept = earlier.slice(0, -covered.length);
  const all = [...kept, ...covered.map((each) => ({ ...each, things: last.things })), last];
  return [{ reason: "factor", taken: [[change, listOf([...kept, last, ...covered])]], other: [[change, listOf(all)]] }];
}

export function trailingClauses(node: Node, parent: Node | undefined, scope: Scope, surface: Surface): Doubt[] {
  if (node.type === "modifier") return factorOnLastBonus(node);
  if (node.type === "sequence") {
    // The rest of a chain has been looked at with its start.
    const isRest = parent?.type === "sequence" && parent.joiner !== "then" && parent.second === node;
    return isRest && !surface.isBracketed(node) ? [] : clauseOnLast(node, scope, surface);
  }
  if (parent?.type === "by" || parent?.type === "may") return [];
  const tail = tailOf(node as Step);
  return tail.type === "if" && tail.wording ? conditionOnAll(node as Step, tail, surface) : [];
}
