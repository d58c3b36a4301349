// Shorthands that build the intermediate form. A string given to one is always a literal, and never code.
import type * as rt from "../../runtime/generated.ts";
import type * as IR from "./ir.ts";
import type { Call, Expression, Local, Operator, Parameter, Statement, Statements, Type } from "./ir.ts";
import { withSettledLocals } from "./locals.ts";

/** An expression, a value that stands for its literal, or a record that has an expression as its `code`. */
export type Operand = Expression | string | number | boolean | { readonly code: Expression };

/** An `undefined` among them is left out. `NOTHING` is the literal. */
type Operands = readonly (Operand | undefined)[];

export const local = (name: string): Local => ({ type: "local", name });
export const global = (name: string): IR.Global => ({ type: "global", name });

/** The runtime's context, which every handler takes first, and the thing that bears the text. */
export const C = local("c");
export const SELF = local("self");
/** The event, or the thing, that the runtime asks a rule about. */
export const EVENT = local("event");
export const THING = local("thing");

export const NOTHING: Expression = { type: "literal", value: undefined };
export const TRUE: Expression = { type: "literal", value: true };
export const FALSE: Expression = { type: "literal", value: false };
export const ZERO: Expression = { type: "literal", value: 0 };

function expressionOf(operand: Operand): Expression {
  if (typeof operand !== "object") return { type: "literal", value: operand };
  return "type" in operand ? operand : operand.code;
}

const expressionsOf = (operands: Operands): Expression[] =>
  operands.filter((operand) => operand !== undefined).map(expressionOf);

/** Plain data, as literals. Fields that are `undefined` are left out. */
export function literal(value: unknown): Expression {
  if (Array.isArray(value)) return array(value.map(literal));
  if (typeof value !== "object" || value === null) return { type: "literal", value: value as string | undefined };
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return { type: "object", members: given.map(([name, each]) => ({ type: "field", name, value: literal(each) })) };
}

export const array = (items: Operands): Expression => ({ type: "array", items: expressionsOf(items) });

/** An array, or nothing when it would be empty. */
export const someArray = (items: Operands): Expression | undefined => (items.length > 0 ? array(items) : undefined);

export type Fields = Readonly<Record<string, Operand | undefined>>;

/** Fields that are `undefined` or `false` are left out. */
export function object(fields: Fields, ...methods: (IR.Method | undefined)[]): Expression {
  const given = Object.entries(fields).flatMap(([name, value]): IR.Member[] =>
    value === undefined || value === false ? [] : [{ type: "field", name, value: expressionOf(value) }],
  );
  return { type: "object", members: [...given, ...methods.filter((each) => each !== undefined)] };
}

export const member = (of: Operand, name: string): Expression => ({ type: "member", of: expressionOf(of), name });
export const item = (of: Operand, index: number): Expression => ({ type: "item", of: expressionOf(of), index });
export const lengthOf = (list: Operand): Expression => member(list, "length");
export const spread = (list: Operand): Expression => ({ type: "unary", operator: "...", operand: expressionOf(list) });

export function call(callee: Expression, ...args: Operands): Call {
  return { type: "call", callee, args: expressionsOf(args) };
}

export const invoke = (on: Operand, name: string, ...args: Operands): Call => call(member(on, name), ...args);
export const math = (name: "min" | "max", ...args: Operands): Call => invoke(global("Math"), name, ...args);
export const setOf = (list: Operand): Call => ({ ...call(global("Set"), list), isNew: true });

/** A call into the runtime. The type checker holds its name to the runtime's own. */
export const runtime = (name: keyof rt.Context, ...args: Operands): Call => invoke(C, name, ...args);

/** The same, on a context that has another "you", doer or source. */
export const runtimeOn: (context: Expression, name: keyof rt.Context, ...args: Operands) => Call = invoke;
export const fieldOf: (context: Expression, name: keyof rt.Context) => Expression = member;
export const coreVerb = (name: string): Expression => member(fieldOf(C, "core"), name);

export function lambda(parameters: Operands, body: Operand | Statements): Expression {
  const head = { type: "lambda", parameters: expressionsOf(parameters) as Local[] } as const;
  if (!isStatements(body)) return { ...head, body: expressionOf(body) };
  const [only, more] = body;
  return { ...head, body: only?.type === "perform" && !more ? only.value : { type: "block", statements: body } };
}

const isStatements = (body: Operand | Statements): body is Statements => Array.isArray(body);

/** A function of nothing that gives only what its statements return. */
export function thunk(statements: Statements): Expression {
  return { type: "lambda", parameters: [], body: { type: "block", statements } };
}

export function operation(left: Operand, operator: Operator, right: Operand): Expression {
  return { type: "operation", operator, operands: [expressionOf(left), expressionOf(right)] };
}

/** Some operands with an operator between each and the next. */
export function joined(operator: "??" | "||" | "&&" | "+", operands: readonly Expression[]): Expression {
  const [first = NOTHING, second] = operands;
  return second ? { type: "operation", operator, operands } : first;
}

export function allOf(tests: readonly (Expression | undefined)[]): Expression {
  const needed = expressionsOf(tests).flatMap((test) =>
    test.type === "operation" && test.operator === "&&" ? test.operands : isTrue(test) ? [] : test,
  );
  return needed.length > 0 ? joined("&&", needed) : TRUE;
}

export const anyOf = (tests: readonly Expression[]): Expression => joined("||", tests);
export const not = (test: Operand): Expression => ({ type: "unary", operator: "!", operand: expressionOf(test) });
export const isDefined = (value: Operand): Expression => operation(value, "!==", NOTHING);
export const isEmpty = (list: Operand): Expression => operation(lengthOf(list), "===", 0);
export const hasAny = (list: Operand): Expression => operation(lengthOf(list), ">", 0);

export function negative(operand: Expression): Expression {
  const number = wholeNumberIn(operand);
  return number === undefined ? { type: "unary", operator: "-", operand } : literal(-number);
}

/** A value where a test holds, and `undefined` elsewhere. */
export function onlyIf(test: Expression, value: Operand): Expression {
  return { type: "conditional", test, yes: expressionOf(value), no: NOTHING };
}

/** The items of a list that pass a test of `each`. */
export function filtered(list: Expression, each: Operand, test: Expression): Expression {
  return isTrue(test) ? list : invoke(list, "filter", lambda([each], test));
}

export const isTrue = (value: Expression): boolean => value.type === "literal" && value.value === true;

/** The value of a literal 0, 1, 2… */
export function wholeNumberIn(code: Expression): number | undefined {
  const value = code.type === "literal" ? code.value : undefined;
  return typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : undefined;
}

/** Whether two expressions have the same shape and the same locals. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (Reflect.get(one, "type") === "local" || Object.keys(one).length !== Object.keys(other).length) return false;
  return Object.entries(one).every(([field, part]) => isSame(part, Reflect.get(other, field)));
}

// Statements

export const perform = (value: Expression): Statement => ({ type: "perform", value });
export const SETTLE = perform(runtime("settle"));
export const BREAK: Statement = { type: "break" };

export function constant(name: Local, value: Expression, annotation?: Type): IR.LocalDeclaration {
  return { type: "declare", local: name, value, annotation };
}

/** A constant that only reads the game, and vanishes if nothing uses it. */
export const fetched = (name: Local, value: Expression): Statement => ({ ...constant(name, value), isPure: true });

/** A variable that starts false. Without the cast, TypeScript would miss that a callback sets it. */
export function flag(name: Local): Statement {
  return { ...constant(name, { type: "cast", value: FALSE, to: named("boolean") }), isMutable: true };
}

export const assign = (name: Local, value: Expression): Statement => ({ type: "assign", local: name, value });

export function returns(value?: Operand): Statement {
  return { type: "return", value: value === undefined ? undefined : expressionOf(value) };
}

export function when(test: Expression, body: Statements, otherwise: Statements = []): Statement {
  return { type: "if", test, body, otherwise };
}

export function forEach(each: Local, list: Expression, body: Statements): Statement {
  return { type: "for each", local: each, list, body };
}

// Types and handlers

export const named = (name: string, ...args: Type[]): Type => ({ type: "named", name, args });
export const runtimeType = (name: string, ...args: Type[]): Type => named(`rt.${name}`, ...args);
export const listOf = (each: Type): Type => ({ type: "list", item: each });
export const optional = (type: Type): Type => ({ type: "union", members: [type, named("undefined")] });
export const NUMBER = named("number");

export const parameter = (binds: Local, annotation: Type): Parameter => ({ binds, annotation });
export const CONTEXT_PARAMETER = parameter(C, named("Context"));
export const EVENT_PARAMETER = parameter(EVENT, runtimeType("EventRecord"));
export const THING_PARAMETER = parameter(THING, runtimeType("Thing"));

/** A method that the runtime calls. It takes the context before its other parameters. */
export function method(name: string, others: readonly (Parameter | undefined)[], body: Statements): IR.Method {
  const parameters = [CONTEXT_PARAMETER, ...others.filter((each) => each !== undefined)];
  return { type: "method", name, ...withSettledLocals({ parameters, body }) };
}
