// What every node of the syntax tree is built from, and how one definition gives the parsed tree and the checked one.
import type { LanguageCode } from "./vocabulary.ts";

/** "any" takes a tree of either stage, for what serves both: the printer, and the questions of `typing.ts`. */
export type Stage = "parsed" | "checked" | "any";

export type Absent<Fields> = { readonly [Field in keyof Fields]?: never };

/** Fields that only the checker sets. */
export type Resolved<S extends Stage, Fields> = {
  parsed: Absent<Fields>;
  checked: Readonly<Fields>;
  any: { readonly [Field in keyof Fields]?: Fields[Field] };
}[S];

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** `apart` lists the languages that must print the node in parentheses, or a reader could take it two ways. */
export type Shape<Type extends string, Fields = unknown> = {
  readonly type: Type;
  readonly span?: Span;
  readonly apart?: readonly LanguageCode[];
} & Readonly<Fields>;

export type Comparison = "exactly" | "at least" | "at most" | "more than" | "less than";

export type Quantity =
  "one" | "up to" | "any" | "each" | "all" | "the" | "definite" | "bare" | "no" | "catalogue" | Comparison;

/** How a reference is printed: as a pronoun, as "itself", or with what tells « ce …-ci » from « ce …-là ». */
export type Worded = Readonly<{ pronoun?: true; reflexive?: true; contested?: true }>;

/** A thing, or several, that a text has introduced and can speak of again. */
export interface Variable {
  readonly id: number;
  readonly kind: string;
  readonly plural: boolean;
  /** It is all that another variable has been, once a loop over `over` has ended. */
  readonly gathers?: { readonly from: Variable; readonly over: Variable };
}
