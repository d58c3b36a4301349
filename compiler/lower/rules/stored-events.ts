// The event that a property holds, and what it hands on to an effect in response to it.

import { nodesOf } from "../../../grammar/nodes.ts";
import type { Block, Event } from "../../../grammar/tree.ts";
import { numberSlot } from "../../../grammar/vocabulary.ts";
import type { Findings, Response } from "../../check/resolve/stored-events.ts";
import type { CheckedText } from "../../check/text.ts";
import { block, literal, object, type Statements } from "../build.ts";
import { eventsIn, type Hearing, hasTotal, numberSlotOf } from "../expressions/events.ts";
import { Frame, usesIn } from "../scope.ts";
import { provided, selfParameter, whenHeard } from "./rule-builder.ts";

/** Those of an event's findings that its responses speak of. Each response has checked its own copy of the event. */
function wantedOf({ variables, letters }: Findings, responses: readonly CheckedText<"effect">[]): Findings {
  const blocks = responses.flatMap(({ response, block }) => (response ? (block as Block) : []));
  const ids = blocks.flatMap(usesIn).map(({ id }) => id);
  const said = blocks.flatMap(nodesOf).flatMap((node) => (node.type === "letter" ? node.letter : []));
  return {
    variables: variables.filter(({ id }) => ids.includes(id)),
    letters: letters.filter((letter) => said.includes(letter)),
  };
}

/** Things go by the ids of their variables, and numbers by their letters. */
function answerOf(frame: Frame, { variables, letters }: Findings): string {
  const found = [
    ...variables.map((variable) => `${variable.id}: ${frame.lookUp(variable).text}`),
    ...letters.map((letter) => `${letter}: ${frame.letters.get(letter)?.(frame) ?? 0}`),
  ];
  return found.length > 0 ? `return c.finds({ ${found.join(", ")} });` : "return true;";
}

function oneEvent(frame: Frame, event: Event, wanted: Findings, or: string | undefined): string {
  let found: Hearing | undefined;
  const answer = (hearing?: Hearing): Statements => {
    found = hearing;
    return [answerOf(frame, wanted)];
  };
  const body =
    event.type === "onset"
      ? provided(frame, event.condition, "false", answer)
      : whenHeard(frame, event, "false", answer);
  return object(
    { type: '"event"', on: found?.on, timing: literal(found?.timing ?? "after"), total: hasTotal(event) && "true", or },
    `matches(${selfParameter(frame)}, event: rt.EventRecord) ${block(body)}`,
  );
}

export function storedEvent(
  { origin, self }: Frame,
  { block, findings }: CheckedText<"event">,
  responses: readonly CheckedText<"effect">[] = [],
): string {
  const wanted = wantedOf(findings ?? { variables: [], letters: [] }, responses);
  const frame = (): Frame => new Frame({ ...origin, uses: [...origin.uses, ...wanted.variables] }, self?.kind);
  const events = block.lines.flat().flatMap(eventsIn);
  return (
    events.reduceRight<string | undefined>((or, event) => oneEvent(frame(), event, wanted, or), undefined) ??
    "undefined"
  );
}

/** Names in an effect's frame what its event has found, and gives the statements that fetch it. */
export function responding(frame: Frame, { variables, letters, verb }: Response): Statements {
  const { module, origin } = frame;
  const things = variables
    .filter((variable) => origin.uses.includes(variable))
    .map((variable) => {
      const code = { ...frame.local(variable.kind), mayLack: true };
      frame.names.set(variable, code);
      return `const ${code.text} = c.as(c.found(${variable.id}), ${module.kind(variable.kind)});`;
    });
  const number = (hint: string, value: string): readonly [name: string, statement: string] => {
    const name = frame.locals.fresh(hint);
    return [name, `const ${name} = ${value};`];
  };
  const numbers = letters.map((letter) => {
    const [name, statement] = number(letter, `Number(c.found(${literal(letter)}) ?? 0)`);
    frame.letters.set(letter, () => name);
    return statement;
  });
  frame.answered = verb;
  if (verb === undefined || numberSlot(module.pack.vocabulary, verb) < 0) return [...things, ...numbers];
  const [thatMuch, statement] = number("that much", `c.numberLeft(${numberSlotOf(frame, verb)})`);
  frame.thatMuch = thatMuch;
  frame.amended = `c.numberLeft(${numberSlotOf(frame, verb)})`;
  return [...things, ...numbers, statement];
}
