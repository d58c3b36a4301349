// The choices and the "each"es of an instruction. Each wraps the rest of the instruction, which it is tried with.

import { takesAll } from "../../../grammar/nodes.ts";
import type { Node, NodeOf, Selection, Variable } from "../../../grammar/tree.ts";
import { groupOf } from "../../check/resolve/things.ts";
import { arrow, inline, type Statements } from "../build.ts";
import { amount } from "../expressions/amounts.ts";
import { candidates, type Purpose } from "../expressions/candidates.ts";
import { bindersIn, edgeOf, namedGroup, one, things } from "../expressions/things.ts";
import { asks } from "../messages/prompts.ts";
import type { Code, Frame } from "../scope.ts";

type Binder = NodeOf<"selection" | "edge" | "pair" | "contents">;

export type Rest = (frame: Frame) => Statements;

/** A phrase to bind, and the slot that it is for. */
export type Wanted = readonly [node: Node | undefined, purpose?: Purpose | undefined];

function isChoice(node: Node): boolean {
  if (node.type === "pair") return node.variable !== undefined;
  return node.type === "selection" && node.quantity !== "catalogue" && !takesAll(node);
}

/** What a selection needs first: the cards that it is among, and "each player" in "a card in each player's hand". */
function prerequisites(node: Binder): Binder[] {
  if (node.type !== "selection") return [];
  const { qualifiers } = node.description;
  const among = groupOf(node.description);
  const related = qualifiers.flatMap((each) =>
    bindersIn(
      each.type === "in"
        ? each.zone
        : each.type === "at"
          ? each.place
          : each.type === "controlled" && !each.negated
            ? each.subject
            : undefined,
    ),
  );
  return [
    ...bindersIn(among).filter(({ type }) => type === "edge"),
    ...related.filter((each) => each.type === "selection" && each.quantity === "each" && isChoice(node)),
  ];
}

/** The fewest and the most things that a pick takes. */
export function rangeOf(frame: Frame, { quantity, count }: Selection): readonly [min: string, max: string] {
  const number = count ? amount(frame, count) : "1";
  const ranges: Readonly<Record<string, readonly [string, string]>> = {
    "up to": ["0", number],
    "at most": ["0", number],
    "less than": ["0", `${number} - 1`],
    any: ["0", "Infinity"],
    "at least": [number, "Infinity"],
    "more than": [`${number} + 1`, "Infinity"],
  };
  return ranges[quantity] ?? [number, number];
}

function quotaOf(frame: Frame, node: Selection): string | undefined {
  const [min, max] = rangeOf(frame, node);
  const random = node.description.qualifiers.some(({ type }) => type === "random");
  return min === "1" && max === "1" && !random ? undefined : inline({ min, max, random: random && "true" });
}

/** Writes a loop's body, and keeps what later instructions ask of all its turns. */
export function looping(
  frame: Frame,
  over: Variable | undefined,
  each: Code,
  body: Rest,
  wrap: (body: Statements) => string,
): Statements {
  const gathered = [...new Set(frame.origin.uses)].filter(({ gathers }) => over && gathers?.over === over);
  const names = gathered.map((variable) => frame.hoist(variable));
  const statements = frame.binding([over], each, () =>
    frame.body((inner) => [
      ...body(inner),
      ...gathered.map(
        ({ gathers, kind }, index) =>
          `${names[index]} = c.list(${names[index]}, ${inner.as(inner.lookUp(gathers?.from), kind)});`,
      ),
    ]),
  );
  return [...names.map((name) => `${name} = [];`), wrap(statements)];
}

export function eachOf(
  frame: Frame,
  list: Code,
  over: Variable | undefined,
  body: (frame: Frame, each: Code) => Statements,
): Statements {
  const each = frame.local(list.kind);
  return looping(
    frame,
    over,
    each,
    (inner) => body(inner, each),
    (statements) => `c.each(${list.text}, ${arrow(each.text, statements)});`,
  );
}

function picking(
  frame: Frame,
  node: NodeOf<"selection" | "pair">,
  variable: Variable,
  purpose: Purpose | undefined,
  whole: Node,
  rest: Rest,
): Statements {
  const chosenBy =
    node.type === "selection" ? node.description.qualifiers.find((each) => each.type === "chosen by") : undefined;
  const chooser = chosenBy ? `c.by(${one(frame, chosenBy.owner).text})` : frame.actor;
  const poolOf = (part: NodeOf<"pair">["first"]): string[] =>
    part.type === "pair"
      ? [part.first, part.second].flatMap(poolOf)
      : [part.type === "selection" ? candidates(frame, part, purpose) : frame.as(things(frame, part), variable.kind)];
  const pool =
    node.type === "pair"
      ? `c.list<${frame.module.kind(variable.kind)}>(${poolOf(node).join(", ")})`
      : candidates(frame, node, purpose ?? { slot: {}, context: frame.c });
  const quota = node.type === "selection" ? quotaOf(frame, node) : undefined;
  const prompt = asks(frame, whole, { pick: node });
  const picked = frame.local(variable.kind, variable.plural);
  const group = node.type === "selection" ? namedGroup(frame, groupOf(node.description)) : undefined;
  const use = arrow(picked.text, [
    ...(group ? [`c.pickedFrom(${group.text}, ${picked.text});`] : []),
    ...frame.binding([variable], picked, () => rest(frame)),
  ]);
  const call = `${chooser}.${variable.plural ? "pickSome" : "pick"}(${[prompt, pool, use, quota ?? (variable.plural ? "{ min: 1, max: 1 }" : [])].flat().join(", ")});`;
  return [frame.isUsedOutside(variable, whole) ? `${frame.hoist(variable)} = ${call}` : call];
}

function bind(frame: Frame, node: Binder, purpose: Purpose | undefined, whole: Node, rest: Rest): Statements {
  const { variable } = node;
  if (!variable || frame.names.has(variable)) return rest(frame);
  if (node.type === "pair" || (node.type === "selection" && isChoice(node)))
    return picking(frame, node, variable, purpose, whole, rest);
  const code =
    node.type === "edge"
      ? edgeOf(frame, node, "take")
      : node.type === "contents"
        ? things(frame, node)
        : { text: candidates(frame, node, purpose), kind: variable.kind, plural: true };
  if (node.type === "selection" && !variable.plural) return eachOf(frame, code, variable, (inner) => rest(inner));
  if (frame.isUsedOutside(variable, whole)) return [`${frame.hoist(variable)} = ${code.text};`, ...rest(frame)];
  const local = frame.local(code.kind, code.plural);
  return [`const ${local.text} = ${code.text};`, ...frame.binding([variable], local, () => rest(frame))];
}

/** Binds what some phrases leave to choose, in order, around the rest of an instruction. `whole` is all that the rest covers. */
export function choosing(frame: Frame, wanted: readonly Wanted[], whole: Node, rest: Rest): Statements {
  const binders = wanted.flatMap(([node, purpose]) =>
    bindersIn(node).flatMap((binder) => [
      ...prerequisites(binder).map((first) => [first, undefined] as const),
      [binder, binder === node ? purpose : undefined] as const,
    ]),
  );
  return binders.reduceRight<Rest>(
    (next, [binder, purpose]) =>
      (outer) =>
        bind(outer, binder, purpose, whole, next),
    rest,
  )(frame);
}
