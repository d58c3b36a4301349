// The last step of lowering a handler: its locals get their final names, and those that nothing reads are dropped.
// Generated code goes into other people's projects, whose compiler may refuse an unused name.
import type { Expression, Handler, Local, Parameter, Statement, Statements } from "./ir.ts";
import { identifier, KEYWORDS, wordsIn } from "./names.ts";

/** A local whose name is taken in its scope gets one of these before it: `card`, `otherCard`, `thirdCard`. */
const ORDINALS = ["other", "third", "fourth", "fifth", "sixth"];

/** One copy of a handler. It goes by what the copy before it found to be read. */
class Pass {
  /** The locals that are read, and the names of the globals. */
  readonly reads = new Set<Local | string>();
  private readonly known: ReadonlySet<Local | string> | undefined;
  private readonly inScope: [original: Local, renamed: Local][] = [];

  constructor(previous?: Pass) {
    this.known = previous?.reads;
  }

  private isRead(local: Local): boolean {
    return this.known?.has(local) ?? true;
  }

  private nameFor(local: Local): string {
    const words = wordsIn(local.name).slice(0, 8);
    for (let tries = 0; ; tries++) {
      const ordinal = ORDINALS[tries - 1];
      const base = identifier(ordinal ? [ordinal, ...words] : tries > 0 ? [...words, String(tries + 1)] : words);
      const name = this.isRead(local) ? (KEYWORDS.has(base) ? identifier(["the", ...words]) : base) : `_${base}`;
      if (!this.known?.has(name) && this.inScope.every(([, other]) => other.name !== name)) return name;
    }
  }

  private declare(local: Local): Local {
    const renamed: Local = this.known ? { type: "local", name: this.nameFor(local) } : local;
    this.inScope.push([local, renamed]);
    return renamed;
  }

  private find(local: Local): Local {
    const found = this.inScope.findLast(([original]) => original === local);
    if (!found) throw new Error(`The local "${local.name}" is used outside its scope.`);
    return found[1];
  }

  private scoped<T>(copy: () => T): T {
    const depth = this.inScope.length;
    const copied = copy();
    this.inScope.length = depth;
    return copied;
  }

  handler({ parameters, body }: Handler): Handler {
    const declared = ({ binds, annotation }: Parameter): Parameter => ({
      binds: Array.isArray(binds) ? binds.map((each) => this.declare(each)) : this.declare(binds),
      annotation,
    });
    return { parameters: parameters.map(declared), body: this.block(body) };
  }

  private block(statements: Statements): Statements {
    return this.scoped(() => statements.flatMap((each) => this.statement(each)));
  }

  /** What is left of setting a local that nothing reads. */
  private effectsOf(value: Expression | undefined): Statements {
    const isInert = !value || value.type === "literal" || (value.type === "array" && value.items.length === 0);
    return isInert ? [] : [{ type: "perform", value: this.expression(value) }];
  }

  private statement(node: Statement): Statement | Statements {
    switch (node.type) {
      case "perform":
        return { ...node, value: this.expression(node.value) };
      case "declare":
        if (!this.isRead(node.local)) return node.isPure ? [] : this.effectsOf(node.value);
        // The name is declared first, so that no local inside the value takes it.
        return { ...node, local: this.declare(node.local), value: node.value && this.expression(node.value) };
      case "assign":
        if (!this.isRead(node.local)) return this.effectsOf(node.value);
        return { ...node, local: this.find(node.local), value: this.expression(node.value) };
      case "if": {
        const test = this.expression(node.test);
        return { ...node, test, body: this.block(node.body), otherwise: this.block(node.otherwise) };
      }
      case "while":
        return { ...node, test: this.expression(node.test), body: this.block(node.body) };
      case "for each": {
        const list = this.expression(node.list);
        return this.scoped(() => ({ ...node, list, local: this.declare(node.local), body: this.block(node.body) }));
      }
      case "countdown":
        return this.scoped(() => {
          const [local, from] = [this.declare(node.local), this.expression(node.from)];
          return { ...node, local, from, test: this.expression(node.test), body: this.block(node.body) };
        });
      case "return":
        return { ...node, value: node.value && this.expression(node.value) };
      case "break":
        return node;
    }
  }

  private readonly expression = (node: Expression): Expression => {
    const copy = this.expression;
    switch (node.type) {
      case "literal":
        return node;
      case "global":
        this.reads.add(node.name);
        return node;
      case "local":
        this.reads.add(node);
        return this.find(node);
      case "member":
      case "item":
        return { ...node, of: copy(node.of) };
      case "call":
        return { ...node, callee: copy(node.callee), args: node.args.map(copy) };
      case "unary":
        return { ...node, operand: copy(node.operand) };
      case "operation":
        return { ...node, operands: node.operands.map(copy) };
      case "conditional":
        return { ...node, test: copy(node.test), yes: copy(node.yes), no: copy(node.no) };
      case "cast":
        return { ...node, value: copy(node.value) };
      case "array":
        return { ...node, items: node.items.map(copy) };
      case "object": {
        const members = node.members.map((each) =>
          each.type === "field" ? { ...each, value: copy(each.value) } : each,
        );
        return { ...node, members };
      }
      case "lambda": {
        const { body } = node;
        const needed = node.parameters.slice(0, node.parameters.findLastIndex((each) => this.isRead(each)) + 1);
        return this.scoped(() => ({
          ...node,
          parameters: needed.map((each) => this.declare(each)),
          body: body.type === "block" ? { ...body, statements: this.block(body.statements) } : copy(body),
        }));
      }
    }
  };
}

/** Dropping a local may leave another unread, so this goes on until a pass drops no more. */
export function withSettledLocals(handler: Handler): Handler {
  let previous = new Pass();
  previous.handler(handler);
  for (;;) {
    const pass = new Pass(previous);
    const settled = pass.handler(handler);
    if (pass.reads.size === previous.reads.size) return settled;
    previous = pass;
  }
}
