// Prints the expressions and the types of the intermediate form on one line. Both outputs are made with it.
// A pack's own text gets into code only through `stringLiteral`, as a name from lower/names.ts, or in a doc comment.
import type { Call, Expression, Lambda, Member, Operator, Parameter, Statements, Type } from "../lower/ir.ts";

/** It is safe inside a page's script element too. */
function stringLiteral(text: string): string {
  return JSON.stringify(text).replace(
    /[<\u2028\u2029](?![\p{L}\p{N} ]*>)|<(?=script)/giu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function typeText(node: Type): string {
  switch (node.type) {
    case "named":
      return node.args.length > 0 ? `${node.name}<${node.args.map(typeText).join(", ")}>` : node.name;
    case "string":
      return stringLiteral(node.value);
    case "union":
      return node.members.map(typeText).join(" | ");
    case "list":
      return node.item.type === "union" ? `readonly (${typeText(node.item)})[]` : `readonly ${typeText(node.item)}[]`;
    case "tuple":
      return `${node.isReadonly ? "readonly " : ""}[${node.items.map(typeText).join(", ")}]`;
  }
}

/** In brackets, even `__proto__` is an ordinary field. */
export function fieldName({ name }: Member): string {
  return /^([a-z]\w*|_\d\w*|\d+)$/i.test(name) ? name : `[${stringLiteral(name)}]`;
}

export function bindingText({ binds }: Parameter): string {
  return Array.isArray(binds) ? `[${binds.map(({ name }) => name).join(", ")}]` : binds.name;
}

export function lambdaHead({ parameters }: Lambda): string {
  return `(${parameters.map(({ name }) => name).join(", ")}) =>`;
}

const PRECEDENCE: Readonly<Record<Operator, number>> = {
  "??": 1,
  "||": 2,
  "&&": 3,
  "===": 4,
  "!==": 4,
  "<": 5,
  "<=": 5,
  ">": 5,
  ">=": 5,
  "+": 6,
  "-": 6,
  "*": 7,
};
const [LOOSEST, UNARY, TIGHTEST] = [0, 8, 9];

function precedenceOf(node: Expression): number {
  if (node.type === "operation") return PRECEDENCE[node.operator];
  if (node.type === "conditional" || node.type === "lambda" || node.type === "cast") return LOOSEST;
  return node.type === "unary" || (node.type === "literal" && typeof node.value === "number") ? UNARY : TIGHTEST;
}

/** Whether the callee, the test, the body or the operand at `index` of an expression needs parentheses. */
export function needsParentheses(part: Expression, whole: Expression, index = 0): boolean {
  const own = precedenceOf(part);
  if (whole.type === "lambda") return part.type === "object";
  if (whole.type === "conditional") return own === LOOSEST;
  if (whole.type !== "operation") return own < TIGHTEST;
  // JavaScript refuses to mix `??` with `||` or `&&`.
  const outer = whole.operator === "??" ? PRECEDENCE["&&"] : PRECEDENCE[whole.operator];
  return own < outer || (own === outer && (index > 0 || whole.operator === "??"));
}

/** What differs between the outputs. */
export interface Syntax {
  readonly hasTypes: boolean;
  block(statements: Statements): string;
}

export function argumentsHead({ typeArgument }: Call, { hasTypes }: Syntax): string {
  return typeArgument && hasTypes ? `<${typeText(typeArgument)}>(` : "(";
}

function memberText(node: Member, syntax: Syntax): string {
  if (node.type === "field") return `${fieldName(node)}: ${expressionText(node.value, syntax)}`;
  return `${node.isGetter ? "get " : ""}${node.name}(${node.parameters.map(bindingText).join(", ")}) ${syntax.block(node.body)}`;
}

export function expressionText(node: Expression, syntax: Syntax): string {
  const text = (each: Expression): string => expressionText(each, syntax);
  const part = (each: Expression, index = 0): string =>
    needsParentheses(each, node, index) ? `(${text(each)})` : text(each);
  switch (node.type) {
    case "local":
    case "global":
      return node.name;
    case "literal":
      return typeof node.value === "string" ? stringLiteral(node.value) : String(node.value);
    case "member":
      return `${part(node.of)}${node.isOptional ? "?." : "."}${node.name}`;
    case "item":
      return `${part(node.of)}[${node.index}]`;
    case "call":
      return `${node.isNew ? "new " : ""}${part(node.callee)}${argumentsHead(node, syntax)}${node.args.map(text).join(", ")})`;
    case "unary":
      return node.operator + part(node.operand);
    case "operation":
      return node.operands.map(part).join(` ${node.operator} `);
    case "conditional":
      return `${part(node.test)} ? ${text(node.yes)} : ${text(node.no)}`;
    case "cast":
      return syntax.hasTypes ? `${part(node.value)} as ${typeText(node.to)}` : text(node.value);
    case "array":
      return `[${node.items.map(text).join(", ")}]`;
    case "object":
      return node.members.length > 0 ? `{ ${node.members.map((each) => memberText(each, syntax)).join(", ")} }` : "{}";
    case "lambda":
      return `${lambdaHead(node)} ${node.body.type === "block" ? syntax.block(node.body.statements) : part(node.body)}`;
  }
}
