// What every family of the syntax tree is built from.
import type { LanguageCode } from "./vocabulary.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** `apart` lists the languages that must print the node in parentheses, or a reader could take it two ways (checked). */
export type Shape<Type extends string, Fields = unknown> = { type: Type; span?: Span; apart?: LanguageCode[] } & Fields;

export type Comparison = "exactly" | "at least" | "at most" | "more than" | "less than";

/** A thing, or several, that a text has introduced and can speak of again (checked). */
export interface Variable {
  readonly id: number;
  readonly kind: string;
  readonly plural: boolean;
  /** It is all that another variable has been, once a loop over `over` has ended. */
  readonly gathers?: { readonly from: Variable; readonly over: Variable };
}
