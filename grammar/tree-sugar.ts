// What only a parsed tree holds: pronouns, marks of what is left out, and cues. The checker resolves and removes them.
import type { Absent, Shape, Stage } from "./tree-basics.ts";
import type { LanguageCode } from "./vocabulary.ts";

/** Fields that the parser may set and the checker removes. */
export type Sugar<S extends Stage, Fields> = S extends "checked" ? Absent<Fields> : Readonly<Fields>;

/** A node that the checker replaces with another. */
export type SugarNode<S extends Stage, Node> = S extends "checked" ? never : Node;

export type Pronoun = Shape<
  "pronoun",
  {
    plural?: boolean;
    person?: boolean;
    feminine?: boolean;
    masculine?: true; // « le », which prefers a masculine noun and does not need one.
    gendered?: true; // Its noun has a gender, so it is printed "he" or "she".
    language?: LanguageCode; // The one that it was read in, whose genders it goes by.
    stands?: "latter" | "itself";
  }
>;

export interface DescriptionSugar {
  /** Its noun is left out, as in "discard one". */
  elided?: true;
  /** Its noun is the latest thing's (`mentioned` needs one), a default target's, or its slot's. */
  aimed?: "latest" | "mentioned" | "any" | "anything";
  /** It says "different". */
  distinct?: true;
  /** It is a singular noun with no article, which may be one that the text already has. */
  unarticled?: true;
}

export interface ActionSugar {
  /** It says "more", so an earlier order must have its verb. */
  more?: true;
  /** Its number has no noun, or its other slots are left out. */
  short?: "bare" | "partial";
  /** Other verbs with the same words, for the checker to choose from. */
  rivals?: readonly { readonly verb: string; readonly wording: number }[];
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
