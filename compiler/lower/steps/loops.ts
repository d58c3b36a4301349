// Steps that run their body again and again.
import type { Loop, NodeOf, Step } from "../../../grammar/tree.ts";
import { block, not, type Statements } from "../build.ts";
import { condition } from "../expressions/conditions.ts";
import { lookedBackOn } from "../expressions/history.ts";
import { measures } from "../expressions/qualifiers.ts";
import { many, one } from "../expressions/things.ts";
import type { Code, Frame } from "../scope.ts";
import { choosing, looping, type Rest } from "./choices.ts";
import { SETTLE, steps } from "./steps.ts";

export function until(frame: Frame, node: NodeOf<"until">): Statements {
  const mark = frame.locals.fresh("mark");
  const body = frame.body(repeated(frame, node.body));
  // "Draw until you have 5 cards" stops when there is nothing left to draw.
  const turn = node.wording ? [`const ${mark} = c.mark();`, ...body, `if (!c.happenedSince(${mark})) break;`] : body;
  return [`while (c.goesOn() && ${not(condition(frame, node.condition))}) ${block(turn)}`];
}

export function loopList(frame: Frame, { order: sorting }: Loop, list: Code): string {
  if (sorting?.type === "seat order")
    return `c.inSeatOrder(${list.text}, ${one(frame, sorting.from).text}${sorting.reversed ? ", -1" : ""})`;
  if (sorting?.type === "ranking") return `c.sorted(${[list.text, ...measures(frame, sorting, list.kind)].join(", ")})`;
  return sorting ? `${frame.actor}.inChosenOrder(${list.text})` : list.text;
}

function repeated(frame: Frame, body: Step): Rest {
  const verbs = lookedBackOn(body);
  return (inner) => {
    const lap = verbs.length > 0 ? inner.locals.fresh("lap") : "";
    const laps = new Map([...inner.laps, ...verbs.map((verb) => [verb, lap] as const)]);
    return [
      ...(lap ? [`const ${lap} = c.clock;`] : []),
      ...steps(inner.with({ laps }), [body]),
      ...(frame.settles ? [SETTLE] : []),
    ];
  };
}

export function loop(frame: Frame, node: NodeOf<"for">): Statements {
  const { things: looped, variable } = node.loop;
  const isOwnLoop = looped.type === "selection" && looped.variable === variable && looped.quantity === "each";
  const write: Rest = (inner) => {
    const list = many(inner, looped);
    const each = inner.local(list.kind);
    const head = `for (const ${each.text} of ${loopList(inner, node.loop, list)})`;
    return looping(
      inner,
      variable,
      each,
      repeated(frame, node.body),
      (body) => `${head} ${block(["if (!c.goesOn()) break;", ...body])}`,
    );
  };
  return choosing(frame, isOwnLoop ? [] : [[looped]], node, write);
}

export function times(frame: Frame, count: string, body: Step): Statements {
  const left = frame.locals.fresh("left");
  return [
    `for (let ${left} = ${count}; ${left} > 0 && c.goesOn(); ${left}--) ${block(frame.body(repeated(frame, body)))}`,
  ];
}
