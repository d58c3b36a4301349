// The intermediate form: what a pack comes to once its sentences are lowered. It is plain data, shaped like a small
// subset of TypeScript, and knows nothing of cards. build.ts makes it, and compiler/emit/ prints it.

export type Type =
  | { readonly type: "named"; readonly name: string; readonly args: readonly Type[] }
  | { readonly type: "string"; readonly value: string }
  | { readonly type: "union"; readonly members: readonly Type[] }
  | { readonly type: "list"; readonly item: Type }
  | { readonly type: "tuple"; readonly items: readonly Type[]; readonly isReadonly?: true };

/** A parameter or a local variable. It is told from others by identity: its name is only a hint until locals.ts settles it. */
export interface Local {
  readonly type: "local";
  readonly name: string;
}

/** A declaration of the module, or one of JavaScript's own. */
export interface Global {
  readonly type: "global";
  readonly name: string;
}

export type Operator = "??" | "||" | "&&" | "===" | "!==" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*";

export type Expression =
  | Local
  | Global
  | { readonly type: "literal"; readonly value: string | number | boolean | undefined }
  | { readonly type: "member"; readonly of: Expression; readonly name: string; readonly isOptional?: true }
  | { readonly type: "item"; readonly of: Expression; readonly index: number }
  | Call
  | { readonly type: "unary"; readonly operator: "!" | "-" | "..."; readonly operand: Expression }
  | { readonly type: "operation"; readonly operator: Operator; readonly operands: readonly Expression[] }
  | { readonly type: "conditional"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  | { readonly type: "cast"; readonly value: Expression; readonly to: Type }
  | { readonly type: "array"; readonly items: readonly Expression[] }
  | { readonly type: "object"; readonly members: readonly Member[] }
  | Lambda;

export interface Lambda {
  readonly type: "lambda";
  readonly parameters: readonly Local[];
  readonly body: Expression | { readonly type: "block"; readonly statements: Statements };
}

export interface Call {
  readonly type: "call";
  readonly callee: Expression;
  readonly args: readonly Expression[];
  readonly typeArgument?: Type;
  readonly isNew?: true;
}

export type Member = { readonly type: "field"; readonly name: string; readonly value: Expression } | Method;

export interface Parameter {
  /** Several locals take a tuple apart. */
  readonly binds: Local | Local[];
  readonly annotation: Type;
}

/** A method or a function. Every local belongs to one. */
export interface Handler {
  readonly parameters: readonly Parameter[];
  readonly body: Statements;
}

export interface Method extends Handler {
  readonly type: "method";
  readonly name: string;
  readonly isGetter?: true;
}

export type Statement =
  | { readonly type: "perform"; readonly value: Expression }
  | LocalDeclaration
  | { readonly type: "assign"; readonly local: Local; readonly value: Expression }
  | { readonly type: "if"; readonly test: Expression; readonly body: Statements; readonly otherwise: Statements }
  | { readonly type: "while"; readonly test: Expression; readonly body: Statements }
  | { readonly type: "for each"; readonly local: Local; readonly list: Expression; readonly body: Statements }
  | Countdown
  | { readonly type: "return"; readonly value: Expression | undefined }
  | { readonly type: "break" };

export type Statements = readonly Statement[];

export interface LocalDeclaration {
  readonly type: "declare";
  readonly local: Local;
  readonly value: Expression | undefined;
  readonly annotation?: Type | undefined;
  readonly isMutable?: true;
  /** Working its value out does nothing else, so that is left out too when nothing reads it. */
  readonly isPure?: true;
}

/** A loop that takes 1 off its local after each turn. */
export interface Countdown {
  readonly type: "countdown";
  readonly local: Local;
  readonly from: Expression;
  readonly test: Expression;
  readonly body: Statements;
}

interface Named {
  readonly name: string;
  /** The sentences that it came from. */
  readonly doc?: string | undefined;
  readonly isExported?: boolean;
}

export interface Constant extends Named {
  readonly type: "constant";
  readonly annotation?: Type;
  readonly value: Expression;
}

export type Declaration =
  | Constant
  | (Named & Handler & { readonly type: "function"; readonly returns: Type })
  | (Named & { readonly type: "alias"; readonly of: Type })
  /** The type of a kind's members. No other kind can stand for it. */
  | (Named & { readonly type: "kind"; readonly bases: readonly Type[] })
  | { readonly type: "comment"; readonly text: string }
  /** Brings in the runtime's types, as `rt`. */
  | { readonly type: "runtime import" }
  | { readonly type: "default export"; readonly name: string };
