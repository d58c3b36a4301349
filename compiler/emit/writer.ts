// Writes statements and expressions with ts-morph's writer. What does not fit in a line is broken over several.
import type { CodeBlockWriter } from "ts-morph";
import type { Call, Expression, Lambda, Member, Statement, Statements, Type } from "../lower/ir.ts";
import {
  argumentsHead,
  bindingText,
  expressionText,
  fieldName,
  lambdaHead,
  needsParentheses,
  typeText,
} from "./syntax.ts";

export const WIDTH = 120;
const INDENT = 2;

/** A block always takes several lines, so it counts as wider than any. */
const TYPESCRIPT = { hasTypes: true, block: (): string => " ".repeat(WIDTH) };

export const oneLine = (node: Expression): string => expressionText(node, TYPESCRIPT);

/** It is broken at its operators, and so goes on lines of its own. */
const isChain = (node: Expression): boolean =>
  node.type === "conditional" || (node.type === "operation" && ["&&", "||", "??", "+"].includes(node.operator));

/** In each method, `after` is how many columns follow the expression on its last line. */
export class CodeWriter {
  constructor(private readonly out: CodeBlockWriter) {}

  /** How many columns are left in the present line. */
  private room(): number {
    if (this.out.isLastNewLine()) return WIDTH - this.out.getIndentationLevel() * INDENT;
    let used = 0;
    this.out.iterateLastChars((char) => (char === "\n" ? true : void used++));
    return WIDTH - used;
  }

  /** Writes a text if it fits in the line. */
  private tryLine(text: string, after = 0): boolean {
    const fits = text.length + after <= this.room();
    this.out.conditionalWrite(fits, text);
    return fits;
  }

  private indented(open: string, write: () => void, close: string): void {
    this.out.write(open).indent(write).write(close);
  }

  private lines<T>(open: string, items: readonly T[], write: (item: T) => void, close: string): void {
    const writeAll = (): void => {
      for (const item of items) {
        write(item);
        this.out.write(",").newLine();
      }
    };
    if (items.length > 0) this.indented(open, writeAll, close);
    else this.out.write(open + close);
  }

  private parenthesised(node: Expression, after: number): void {
    if (this.tryLine(`(${oneLine(node)})`, after)) return;
    if (isChain(node)) return this.indented("(", () => this.expression(node, 0), ")");
    this.out.write("(");
    this.expression(node, after + 1);
    this.out.write(")");
  }

  private part(node: Expression, whole: Expression, after: number, index = 0): void {
    if (needsParentheses(node, whole, index)) this.parenthesised(node, after);
    else this.expression(node, after);
  }

  private block(statements: Statements): void {
    if (statements.length > 0) this.out.inlineBlock(() => this.statements(statements));
    else this.out.write("{}");
  }

  private member(node: Member): void {
    if (node.type === "field") {
      this.out.write(`${fieldName(node)}: `);
      return this.expression(node.value, 1);
    }
    const parameters = node.parameters.map((each) => `${bindingText(each)}: ${typeText(each.annotation)}`);
    this.out.conditionalWrite(node.isGetter, "get ").write(node.name);
    if (!this.tryLine(`(${parameters.join(", ")}) `, 1))
      this.lines("(", parameters, (each) => this.out.write(each), ") ");
    this.block(node.body);
  }

  private lambda(node: Lambda, after: number): void {
    const { body } = node;
    this.out.write(lambdaHead(node));
    if (body.type !== "block" && body.type !== "array")
      return void this.out.hangingIndent(() => {
        this.out.newLine();
        this.part(body, node, after);
      });
    this.out.space();
    if (body.type === "block") this.block(body.statements);
    else this.expression(body, after);
  }

  private call(node: Call, after: number): void {
    const { callee, args } = node;
    const open = argumentsHead(node, TYPESCRIPT);
    this.out.conditionalWrite(node.isNew, "new ");
    this.part(callee, node, open.length);
    if (this.tryLine(`${open}${args.map(oneLine).join(", ")})`, after)) return;
    // A last argument that opens a block starts on the line of the call.
    const last = args.at(-1);
    const isBlock = last?.type === "object" || (last?.type === "lambda" && last.body.type === "block");
    const before = open + args.slice(0, -1).reduce((text, each) => `${text}${oneLine(each)}, `, "");
    if (!isBlock || !this.tryLine(before, last.type === "lambda" ? lambdaHead(last).length + 2 : 1))
      return this.lines(open, args, (each) => this.expression(each, 1), ")");
    this.expression(last, after + 1);
    this.out.write(")");
  }

  private operation(node: Extract<Expression, { type: "operation" }>, after: number): void {
    for (const [index, operand] of node.operands.entries()) {
      const next = node.operands[index + 1];
      const rest = next && !isChain(node) ? Math.min(oneLine(next).length + 1 + after, WIDTH / 4) : 0;
      this.part(operand, node, next ? node.operator.length + 1 + rest : after, index);
      if (next) this.out.write(` ${node.operator}${isChain(node) ? "\n" : " "}`);
    }
  }

  expression(node: Expression, after: number): void {
    if (this.tryLine(oneLine(node), after)) return;
    if (isChain(node) && !this.out.isLastNewLine()) return this.parenthesised(node, after);
    switch (node.type) {
      case "local":
      case "global":
      case "literal":
      case "cast":
        return void this.out.write(oneLine(node));
      case "member":
      case "item": {
        const access = node.type === "item" ? `[${node.index}]` : `${node.isOptional ? "?." : "."}${node.name}`;
        this.part(node.of, node, after + access.length);
        return void this.out.write(access);
      }
      case "call":
        return this.call(node, after);
      case "unary":
        this.out.write(node.operator);
        return this.part(node.operand, node, after);
      case "operation":
        return this.operation(node, after);
      case "conditional":
        this.part(node.test, node, 0);
        return void this.out.hangingIndent(() => {
          this.out.newLine().write("? ");
          this.expression(node.yes, 0);
          this.out.newLine().write(": ");
          this.expression(node.no, after);
        });
      case "array":
        return this.lines("[", node.items, (each) => this.expression(each, 1), "]");
      case "object":
        return this.lines("{", node.members, (each) => this.member(each), "}");
      case "lambda":
        return this.lambda(node, after);
    }
  }

  /** Writes a statement that ends with an expression. */
  private line(head: string, value: Expression | undefined): true {
    this.out.write(head);
    if (value) this.expression(value, 1);
    this.out.write(";");
    return true;
  }

  declaration(head: string, type: Type | undefined, value: Expression | undefined): true {
    this.out.write(head);
    if (type && !this.tryLine(`: ${typeText(type)}`, " = {".length)) {
      const args = type.type === "named" ? type.args.map(typeText).join(",\n") : "";
      if (type.type === "named" && args) this.indented(`: ${type.name}<`, () => this.out.write(args), ">");
      else this.out.write(`: ${typeText(type)}`);
    }
    return this.line(value ? " = " : "", value);
  }

  private headed(keyword: string, test: Expression, body: Statements): true {
    this.out.write(`${keyword} `);
    this.parenthesised(test, 2);
    this.out.space();
    this.block(body);
    return true;
  }

  private branch({ test, body, otherwise }: Extract<Statement, { type: "if" }>): true {
    const [only, more] = body;
    const exit = only?.type === "return" ? `return${only.value ? ` ${oneLine(only.value)}` : ""}` : only?.type;
    const isExit = (only?.type === "return" || only?.type === "break") && !more && otherwise.length === 0;
    if (isExit && this.tryLine(`if (${oneLine(test)}) ${exit};`)) return true;
    this.headed("if", test, body);
    const [next, further] = otherwise;
    if (next) this.out.write(" else ");
    if (next?.type === "if" && !further) this.branch(next);
    else if (next) this.block(otherwise);
    return true;
  }

  /** It gives a value so that the type checker asks for a case of each type. */
  private statement(node: Statement): true {
    switch (node.type) {
      case "perform":
        return this.line("", node.value);
      case "declare":
        return this.declaration(`${node.isMutable ? "let" : "const"} ${node.local.name}`, node.annotation, node.value);
      case "assign":
        return this.line(`${node.local.name} = `, node.value);
      case "return":
        return this.line(node.value ? "return " : "return", node.value);
      case "break":
        return this.line("break", undefined);
      case "if":
        return this.branch(node);
      case "while":
        return this.headed("while", node.test, node.body);
      case "for each":
      case "countdown": {
        const { name } = node.local;
        const rest = node.type === "countdown" ? `; ${oneLine(node.test)}; ${name}--) ` : ") ";
        this.out.write(node.type === "countdown" ? `for (let ${name} = ` : `for (const ${name} of `);
        this.expression(node.type === "countdown" ? node.from : node.list, rest.length + 1);
        this.out.write(rest);
        this.block(node.body);
        return true;
      }
    }
  }

  statements(nodes: Statements): void {
    for (const node of nodes) {
      this.statement(node);
      this.out.newLine();
    }
  }
}
