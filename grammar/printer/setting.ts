// The options that a phrase is printed with, and what the words around it ask of it.

import type { Node } from "../any-tree.ts";
import type { Features } from "../language.ts";
import type { Surroundings } from "../phrases.ts";

/** What the words around a phrase ask of it. */
export interface Setting extends Surroundings {
  readonly subjunctive: boolean;
  readonly simple: boolean;
  /** What its verbs and adjectives agree with. */
  readonly agreed: Features;
  readonly negated: boolean;
  readonly negative: boolean;
  /** Its clause's subject says "none". */
  readonly denied: boolean;
  /** Its verb's object is the noun before it. */
  readonly gap: boolean;
  /** What its verb counts is in the singular. */
  readonly singular: boolean;
  readonly antecedent?: Features | undefined;
}

export const PLAIN_SETTING: Setting = {
  mood: "imperative",
  agreed: {},
  negated: false,
  negative: false,
  denied: false,
  subject: false,
  underYou: true,
  beforeNoun: false,
  beforePlace: false,
  subjunctive: false,
  afterNegation: false,
  alone: true,
  last: false,
  after: undefined,
  singular: false,
  gap: false,
  simple: false,
  ofPerson: false,
  heading: undefined,
};

export interface Style {
  /** Whether to put a node in parentheses where it could do without. */
  brackets?(node: Node): boolean;
  /** Whether to put a name in quotation marks. */
  quotes?(name: string): boolean;
  /** The kinds whose "this" is told from "that" somewhere in the sentence, and so is everywhere in it. */
  readonly contested?: ReadonlySet<string>;
  /** Whether to reword a node that has a rewording. */
  rewords?(node: Node): boolean;
  /** The property under whose heading the phrase is printed. */
  readonly heading?: string | undefined;
  /** Words to print in place of a node, or after it. */
  replaces?(node: Node): string | undefined;
  annotates?(node: Node): string | undefined;
}
