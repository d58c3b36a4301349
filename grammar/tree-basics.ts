// What every node of the syntax tree is built from, and how one definition gives the parsed tree and the checked one.
import type { LanguageCode } from "./vocabulary.ts";

/** "any" takes a tree of either stage, for what serves both: the printer, and the questions of `typing.ts`. */
export type Stage = "parsed" | "checked" | "any";

type Absent<Fields> = { readonly [Field in keyof Fields]?: never };

/** Fields that the parser may set and the checker removes. */
export type Sugar<S extends Stage, Fields> = S extends "checked" ? Absent<Fields> : Readonly<Fields>;

/** A node that the checker replaces with another. */
export type SugarNode<S extends Stage, Node> = S extends "checked" ? never : Node;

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

/** A thing, or several, that a text has introduced and can speak of again. */
export interface Variable {
  readonly id: number;
  readonly kind: string;
  readonly plural: boolean;
  /** It is all that another variable has been, once a loop over `over` has ended. */
  readonly gathers?: { readonly from: Variable; readonly over: Variable };
}

/** Words that fill no slot, and yet tell what a node means. The parser notes them, so that the checker reads no word. */
export interface Cues {
  /** "Gain 1 more mana". */
  readonly more?: true;
  /** « Perdez-en 1 ». */
  readonly partitive?: true;
  /** "You each draw a card": where that word ends, and whether it is "both". */
  readonly each?: { readonly end: number; readonly isBoth: boolean };
  /** "If it is already tired". */
  readonly already?: true;
  /** "In a single room". */
  readonly single?: true;
  /** A trigger opens with its verb and has a colon, as a price does. */
  readonly colon?: true;
  /** What a trailing condition covers is in parentheses. */
  readonly bracketed?: true;
}

/** The parsed nodes that may have cues. */
export type Cued<S extends Stage> = Sugar<S, { cues?: Cues }>;
