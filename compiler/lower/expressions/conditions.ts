// Conditions, as expressions.
import { narrowed } from "../../../grammar/idioms/builders.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import type {
  Amount,
  Comparison,
  Condition,
  Node,
  NodeOf,
  Period,
  Predicate,
  Selection,
  Things,
} from "../../../grammar/tree.ts";
import { isDivisible, variablesOf } from "../../check/parts.ts";
import { allOf, anyOf, arrow, literal, not } from "../build.ts";
import { type Code, type Frame, usesIn } from "../scope.ts";
import { steps } from "../steps/steps.ts";
import { amount } from "./amounts.ts";
import { candidates, fits, wishes } from "./candidates.ts";
import { unboundWitnesses } from "./condition-bindings.ts";
import { hasDone } from "./history.ts";
import { qualifier } from "./qualifiers.ts";
import { bindersIn, many, one, pile, read, things } from "./things.ts";

export const OPERATORS: Readonly<Record<Comparison | "up to", string>> = {
  exactly: "===",
  "at least": ">=",
  "at most": "<=",
  "up to": "<=",
  "more than": ">",
  "less than": "<",
};

/** Compares a value, read from `property` if it is from one, with an amount. Listed values rank in their order. */
export function compared(
  frame: Frame,
  left: string,
  property: string | undefined,
  comparison: Comparison,
  right: Amount,
): string {
  const typeOf = (id: string | undefined): { sort: string; values?: readonly string[] } | undefined =>
    frame.module.pack.vocabulary.properties.get(id ?? "")?.type;
  const [type, other] = [typeOf(property), typeOf(right.type === "property" ? right.property : undefined)];
  const [operator, value] = [OPERATORS[comparison], amount(frame, right)];
  if (type?.sort === "some of" && other?.sort === "some of") {
    const [holds, isHeld] = [`c.covers(${left}, ${value})`, `c.covers(${value}, ${left})`];
    return {
      exactly: `${holds} && ${isHeld}`,
      "at least": holds,
      "at most": isHeld,
      "more than": `${holds} && !${isHeld}`,
      "less than": `${isHeld} && !${holds}`,
    }[comparison];
  }
  if (type?.sort === "some of" || other?.sort === "some of")
    return type?.sort === "some of" ? `c.rank(${left}, ${value}) >= 0` : `c.rank(${value}, ${left}) >= 0`;
  if (type?.values && comparison !== "exactly")
    return `c.rank(${literal(type.values)}, ${left}) ${operator} c.rank(${literal(type.values)}, ${value})`;
  // TypeScript refuses to compare two different literals.
  return /^[-\d"]/.test(left) && /^[-\d"]/.test(value) && comparison === "exactly"
    ? `Object.is(${left}, ${value})`
    : `${left} ${operator} ${value}`;
}

/** A comparison is false when a thing that it reads from was never found. */
export function ifFound(frame: Frame, amounts: readonly Amount[], comparison: string): string {
  const owners = amounts
    .flatMap(nodesOf)
    .flatMap(
      (node) =>
        (node.type === "property" && node.owner && "variable" in node.owner ? node.owner.variable : undefined) ?? [],
    )
    .flatMap((variable) => frame.names.get(variable) ?? []);
  const tests = owners.filter(({ mayLack }) => mayLack).map(({ text }) => `${text} !== undefined`);
  return allOf([...new Set(tests), comparison]);
}

export function isBound(frame: Frame, { variable }: Selection): boolean {
  return variable !== undefined && frame.names.has(variable);
}

/** Wraps a test in "some", "every" or a count, for each selection that it depends on. With `loosely`, "each" is "some". */
export function quantified(
  frame: Frame,
  nodes: readonly (Node | undefined)[],
  test: () => string,
  loosely = false,
): string {
  const [first, ...rest] = nodes
    .flatMap(bindersIn)
    .filter((node): node is Selection => node.type === "selection" && !isBound(frame, node));
  if (!first) return test();
  const { quantity, count, variable } = first;
  const pool = candidates(frame, first);
  const each = frame.local(variable?.kind ?? "thing");
  const inner = frame.binding([variable], each, () => quantified(frame, rest, test, loosely));
  const lambda = `((${each.text}) => ${inner})`;
  if (count)
    return `${inner === "true" ? pool : `${pool}.filter${lambda}`}.length ${OPERATORS[quantity as Comparison]} ${amount(frame, count)}`;
  if (inner === "true") return `${pool}.length ${quantity === "no" ? "===" : ">"} 0`;
  if (quantity === "no") return `!${pool}.some${lambda}`;
  return `${pool}.${!loosely && ["each", "all", "definite"].includes(quantity) ? "every" : "some"}${lambda}`;
}

/** A test of whatever a phrase speaks of. `group` says how it applies to several things named together. */
export function over(
  frame: Frame,
  node: Things,
  test: (thing: Code) => string,
  group: "every" | "some" = "every",
): string {
  if (node.type === "pair") {
    const join = (): string => {
      const parts = [node.first, node.second].map((part) => over(frame, part, test, group));
      return node.joiner === "or" || group === "some" ? anyOf(parts) : allOf(parts);
    };
    // In "a creature and another creature", the second is tested with the first in sight.
    const leans = usesIn(node.second).some((use) => variablesOf(node.first).includes(use));
    return quantified(frame, leans ? [node.first] : [], join);
  }
  const apply = (): string => {
    const code = things(frame, node);
    if (!code.plural) return test(code);
    const each = frame.local(code.kind);
    return `${code.text}.${group}((${each.text}) => ${test(each)})`;
  };
  return quantified(frame, [node], apply, group === "some");
}

const RELATIONS = { control: "controls", have: "controls", own: "owns", see: "sees" };

/** A card is its owner's wherever it lies. */
function inAnyZone(node: Things): Things {
  if (node.type !== "selection" || node.description.kind !== "card") return node;
  return { ...node, description: narrowed(node.description, { type: "anywhere" }) };
}

function affirmed(frame: Frame, node: Predicate, subject: Code): string {
  switch (node.type) {
    case "is":
      return qualifier(frame, node.qualifier, subject);
    case "same":
      return fits(frame, node.things, subject);
    case "has":
    case "has keyword":
      return qualifier(frame, { ...node, negated: undefined }, subject);
    case "has property":
      return `${read(frame, subject, node.property)} !== undefined`;
    case "relates": {
      const { how } = node;
      return over(frame, how === "own" ? inAnyZone(node.things) : node.things, ({ text }) =>
        how === "hold" ? `c.isAt(${text}, ${subject.text})` : `c.${RELATIONS[how]}(${subject.text}, ${text})`,
      );
    }
    case "includes":
      return `c.include(${subject.plural ? subject.text : `c.list(${subject.text})`}, ${wishes(frame, node.things)})`;
    case "has done":
      return hasDone(frame, node, subject);
    case "can": {
      const actor = subject.text === `${frame.c}.you` ? frame.c : `${frame.c}.by(${subject.text})`;
      return `c.can(${arrow(
        "",
        frame.with({ actor, subject, settles: false, taken: undefined }).body((inner) => steps(inner, [node.body])),
      )}${isDivisible(node.body) ? ", true" : ""})`;
    }
  }
}

export function predicate(frame: Frame, node: Predicate, subject: Code): string {
  return signed(node, affirmed(frame, node, subject));
}

/** A test, or its opposite where its node is negated. */
export function signed(node: Node, test: string): string {
  return "negated" in node && node.negated ? not(test) : test;
}

/** The periods under way that a phrase speaks of, innermost first. */
export function periods(frame: Frame, { kind, owner }: Period): string {
  if (kind === "game") return "[c.game]";
  const all = `c.periods(${frame.module.kind(kind)})`;
  const each = frame.local(kind);
  return owner
    ? `${all}.filter((${each.text}) => ${fits(frame, owner, { text: `c.whose(${each.text})`, kind: "thing" })})`
    : all;
}

function pathTest(frame: Frame, node: NodeOf<"path">): string {
  const place = frame.local("thing");
  const ends = [node.from, node.to].map((end) => one(frame, end).text).join(", ");
  const open = node.through ? `(${place.text}) => ${fits(frame, node.through, place)}` : "() => true";
  if (node.line) return `c.inLine(${ends}, ${open})`;
  return `c.hasPath(${ends}, ${open}${node.count ? `, ${amount(frame, node.count)}` : ""})`;
}

/** A thing that was never found is neither a spell nor not one, and no things are not all spells. */
function foundTests(frame: Frame, { subject, predicate }: NodeOf<"holds">): string[] {
  if (!["is", "same", "has", "has keyword"].includes(predicate.type)) return [];
  const isEdge = subject.type === "edge" && bindersIn(subject.zone).length === 0;
  if (!isEdge && subject.type !== "that" && subject.type !== "label") return [];
  const { text, plural, mayLack } = things(frame, subject);
  if (plural) return [`${text}.length > 0`];
  return predicate.negated && (mayLack || isEdge) ? [`${text} !== undefined`] : [];
}

function clause(frame: Frame, node: Condition): string {
  const recalled = frame.frozen.get(node);
  if (recalled) return recalled;
  const sign = (test: string): string => signed(node, test);
  switch (node.type) {
    case "holds":
      if (node.predicate.type === "includes") return predicate(frame, node.predicate, many(frame, node.subject));
      return allOf([
        ...foundTests(frame, node),
        over(frame, node.subject, (subject) => predicate(frame, node.predicate, subject)),
      ]);
    case "compare": {
      const [left, right] =
        node.left.type === "value" && node.comparison === "exactly" ? [node.right, node.left] : [node.left, node.right];
      const property = left.type === "property" ? left.property : undefined;
      return quantified(frame, [node.left, node.right], () =>
        sign(ifFound(frame, [left, right], compared(frame, amount(frame, left), property, node.comparison, right))),
      );
    }
    case "exists":
      return over(frame, node.things, ({ text }) =>
        node.things.type === "selection" ? "true" : `c.present(${text}) !== undefined`,
      );
    case "empty":
      return quantified(frame, [node.zone], () =>
        sign(`c.inside(${pile(frame, node.zone)}, ${frame.module.kind("thing")}).length === 0`),
      );
    case "did":
      return sign(frame.did);
    case "variant":
      return sign(read(frame, { text: "c.game", kind: "game" }, node.flag));
    case "during":
      return sign(`${periods(frame, node.period)}.length > 0`);
    case "pending":
    case "fulfilled": {
      const { owner, property } = node.stored;
      const isEvent = frame.module.pack.vocabulary.properties.get(property)?.type.sort === "event";
      const call = node.type === "pending" ? "c.isPending" : `${frame.c}.${isEvent ? "stateHolds" : "holds"}`;
      return quantified(frame, [owner], () =>
        sign(`${call}(${frame.asOwner(one(frame, owner), property)}, ${frame.module.name("properties", property)})`),
      );
    }
    case "path":
      return quantified(frame, [node.count, node.from, node.to], () => pathTest(frame, node));
    case "not":
      return not(condition(frame, node.condition));
    case "where":
      return condition(withWhere(frame, node), node.body);
    case "logic":
      return node.operator === "or"
        ? anyOf([node.left, node.right].map((side) => condition(frame, side)))
        : allOf([node.left, node.right].map((side) => clause(frame, side)));
  }
}

/** A frame in which a letter is worked out wherever it is used. */
export function withWhere(frame: Frame, { letter, amount: value }: NodeOf<"where">): Frame {
  return frame.withLetter(letter, (user) => {
    const text = amount(user.with({ letters: frame.letters, c: frame.c }), value);
    return / [-+*] /.test(text) ? `(${text})` : text;
  });
}

export function condition(frame: Frame, node: Condition): string {
  return quantified(frame, node.type === "logic" ? unboundWitnesses(frame, node) : [], () => clause(frame, node));
}
