import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Amount, Node, NodeOf, PropertyRead, Things, Variable } from "../../../grammar/tree.ts";
import { inEach } from "../../../grammar/vocabulary.ts";
import { checkCounted } from "../infer/card-zones.ts";
import { repeats } from "../parts.ts";
import type { Scope } from "../scope.ts";
import { checkPast } from "./events.ts";
import { checkArguments } from "./qualifiers.ts";
import { checkOwner, checkThings, type Mode, needsBoard } from "./things.ts";
import { checkFit } from "./type-mismatches.ts";

/** The dice of the last order, if the text has no other use for them. */
function justRolled({ orders, mentions, text }: Scope): Variable | undefined {
  const { verb, gives } = orders.at(-1)?.action ?? {};
  const isRead = nodesOf(text.block as Node).some((each) => "property" in each && each.property === "value");
  return verb === "roll" && !isRead && mentions.some(({ variable }) => variable === gives) ? gives : undefined;
}

/** After an order that was repeated, "that much" is the sum of its numbers, unless other events of its verb would count too. */
function sumRepeated(scope: Scope, node: NodeOf<"that much">, verb: string): void {
  const isOnly = scope.orders.filter(({ action }) => action.verb === verb).length === 1;
  const isInLoop = nodesOf(scope.text.block as Node).some((each) => repeats(each) && nodesOf(each).includes(node));
  node.after = verb;
  if (isOnly && !isInLoop) node.summed = true;
  else scope.surprising(node, "lastRepeat");
}

function resolveThatMuch(scope: Scope, node: NodeOf<"that much">): void {
  const group = scope.mentions.findLast(({ counted, clause }) => counted && clause < scope.clause);
  const isHeard = scope.heard?.hasNumber === true;
  const dice = justRolled(scope);
  if (dice && !isHeard) return void Object.assign(node, { variable: dice, rolled: true });
  if (dice && !group) scope.surprising(node, "notTheRoll");
  // A number that comes with the group, or after it, could as well be meant.
  if (scope.heard?.isAmended || (group && scope.counted && scope.counted.clause >= group.clause))
    scope.misplaced(node, "thatMuch");
  else if (group && !isHeard) node.variable = group.variable;
  else if (scope.counted?.isRepeated && !isHeard) sumRepeated(scope, node, scope.counted.verb);
  else if (scope.counted !== undefined && !isHeard) node.after = scope.counted.verb;
  else if (group || !isHeard) scope.misplaced(node, "thatMuch");
}

export function checkAmount(scope: Scope, node: Amount | undefined, mode: Mode): void {
  if (!node) return;
  switch (node.type) {
    case "letter": {
      const letter = scope.letters.get(node.letter);
      if (letter) letter.used = true;
      else if (mode === "pattern") scope.letters.set(node.letter, { used: true });
      else scope.report("unknown-letter", node, { letter: node.letter });
      return;
    }
    case "that much":
      return resolveThatMuch(scope, node);
    case "property":
      if (node.printed && scope.vocabulary.properties.get(node.property)?.derived) scope.misplaced(node, "notPrinted");
      return checkOwner(scope, node, mode === "pattern" ? "fixed" : mode);
    case "size":
    case "count":
    case "total":
      checkCounted(scope, node.things);
      scope.apart(() =>
        checkThings(scope, node.things, {
          mode: "group",
          parent: node,
          plural: node.type === "count" ? "bare" : "definite",
        }),
      );
      break;
    case "measure":
      return checkPast(scope, node, "thing");
    case "distance":
      needsBoard(scope, node);
      for (const end of [node.from, node.to]) checkThings(scope, end, { mode, single: true, plural: "definite" });
      scope.apart(() => checkThings(scope, node.through, { mode: "pattern", plural: "bare" }));
      break;
    case "formula":
      checkArguments(scope, node, mode);
      break;
    case "extreme":
    case "arithmetic":
      checkAmount(scope, node.left, mode);
      checkAmount(scope, node.right, mode);
      break;
    case "bound":
      return checkAmount(scope, node.count, "fixed");
  }
  checkFit(scope, node);
}

/** Checks what follows "for each". */
export function checkFactor(scope: Scope, node: Things | Amount | undefined): void {
  checkCounted(scope, node);
  scope.apart(() => (isThings(node) ? checkThings(scope, node, { mode: "group" }) : checkAmount(scope, node, "fixed")));
}

/** Checks an amount that must be a number, and not one of a property's listed values. */
export function checkNumber(scope: Scope, node: Amount, mode: Mode): void {
  checkAmount(scope, node, mode);
  checkFit(scope, { type: "arithmetic", operator: "+", left: node, right: node, span: node.span });
}

export function checkWritable(scope: Scope, node: Pick<PropertyRead, "property" | "span">): void {
  const property = scope.vocabulary.properties.get(node.property);
  if (property?.derived) scope.report("read-only", node, { property: inEach((code) => property.noun[code].singular) });
}

/** Checks a body that may use a letter, and the letter's amount once the body has introduced its things. */
export function checkWhere(scope: Scope, node: NodeOf<"where">, mode: Mode, checkBody: () => void): void {
  const outer = scope.letters.get(node.letter);
  const restore = (): void => void (outer ? scope.letters.set(node.letter, outer) : scope.letters.delete(node.letter));
  const letter = {
    used: false,
    define: (): void => {
      // The amount cannot be defined by itself.
      restore();
      scope.inClause(() => checkNumber(scope, node.amount, mode));
      scope.letters.set(node.letter, letter);
    },
  };
  scope.letters.set(node.letter, letter);
  checkBody();
  scope.inClause(() => undefined);
  if (!letter.used) scope.report("unused-letter", node.amount, { letter: node.letter });
  restore();
}
