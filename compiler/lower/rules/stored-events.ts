// Lowers an event that a property holds, such as a trap's trigger, and hands what it finds to the effect that responds.
import { nodesOf } from "../../../grammar/nodes.ts";
import { numberSlot } from "../../../grammar/vocabulary.ts";
import { usesIn } from "../../check/parts.ts";
import type { Findings, Response } from "../../check/resolve/stored-events.ts";
import type { CheckedText } from "../../check/text.ts";
import * as ir from "../build.ts";
import { runtime } from "../build.ts";
import { amount } from "../expressions/amounts.ts";
import { numberSlotOf } from "../expressions/events.ts";
import type { Expression, Statement, Statements } from "../ir.ts";
import { Scope } from "../scope.ts";
import { hasTotal, listenedTo, triggersIn, whenTriggered } from "./triggers.ts";

/** Those of an event's findings that its responses speak of. Each response has checked its own copy of the event. */
function neededBy(responses: readonly CheckedText<"effect">[], { variables, letters }: Findings): Findings {
  const blocks = responses.flatMap(({ response, block }) => (response ? block : []));
  const ids = blocks.flatMap(usesIn).map(({ id }) => id);
  const said = blocks.flatMap(nodesOf).flatMap((node) => (node.type === "letter" ? node.letter : []));
  return {
    variables: variables.filter(({ id }) => ids.includes(id)),
    letters: letters.filter((letter) => said.includes(letter)),
  };
}

/** Things go by the ids of their variables, and numbers by their letters. */
function report(scope: Scope, { variables, letters }: Findings): Statements {
  const found = [
    ...variables.map((variable) => [variable.id, scope.lookUp(variable)]),
    ...letters.map((letter) => [letter, amount(scope, { type: "letter", letter })]),
  ];
  return [ir.returns(found.length > 0 ? runtime("finds", ir.object(Object.fromEntries(found))) : true)];
}

/** Where the text has several events, each has the next as its `or`. */
export function storedEvent(
  { source, self }: Scope,
  { block, findings }: CheckedText<"event">,
  responses: readonly CheckedText<"effect">[] = [],
): Expression {
  const needed = neededBy(responses, findings ?? { variables: [], letters: [] });
  let or: Expression | undefined;
  for (const trigger of block.lines.flat().flatMap(triggersIn).reverse()) {
    const scope = new Scope({ ...source, uses: [...source.uses, ...needed.variables] }, self?.kind);
    const body = whenTriggered(scope, trigger, ir.FALSE, () => report(scope, needed));
    or = ir.object(
      { type: "event", ...listenedTo(source.module, trigger.event), total: hasTotal(trigger.event), or },
      ir.method("matches", [scope.selfParameter, ir.EVENT_PARAMETER], body),
    );
  }
  return or ?? ir.NOTHING;
}

/** Fetches into the scope of a responding effect what its event has found. */
export function fetchFindings(scope: Scope, { variables, letters, verb }: Response): Statements {
  const statements: Statement[] = [];
  for (const variable of variables.filter((each) => scope.isUsedOutside(each))) {
    const ref = { ...scope.local(variable.kind), mayBeMissing: true };
    scope.variables.set(variable, ref);
    statements.push(ir.fetched(ref.code, runtime("as", runtime("found", variable.id), scope.module.kind(ref.kind))));
  }
  for (const letter of letters) {
    const local = ir.local(letter);
    scope.letters.set(letter, () => local);
    statements.push(ir.fetched(local, ir.call(ir.global("Number"), ir.operation(runtime("found", letter), "??", 0))));
  }
  scope.answeredVerb = verb;
  if (verb === undefined || numberSlot(scope.vocabulary, verb) < 0) return statements;
  const thatMuch = ir.local("that much");
  scope.thatMuch = thatMuch;
  scope.numberLeft = runtime("numberLeft", numberSlotOf(scope, verb));
  return [...statements, ir.fetched(thatMuch, scope.numberLeft)];
}
