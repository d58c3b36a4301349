// Sentence patterns to show with a refusal. Each has a cue: a regular expression, matched on the refused words without accents.
import type { TextSort } from "../../../../grammar/tree.ts";
import type { InEach } from "../../../../grammar/vocabulary.ts";
import { CONDITIONS } from "./conditions.ts";
import { EVENTS } from "./events.ts";
import { SENTENCES } from "./sentences.ts";

type Wording = readonly [cue: RegExp, ...patterns: string[]];

export interface Pattern extends InEach<Wording> {
  /** The node types by which to find cards that use the pattern. */
  readonly nodes?: readonly string[];
  readonly needs?: "places";
  /** The sorts of text that it is for. By default, an effect or a rule. */
  readonly sorts?: readonly TextSort[];
  /** It shows how to word a condition. */
  readonly role?: "condition";
}

/** The rarest cues come first. A test fills each pattern's slots, and checks it. */
export const PATTERNS: readonly Pattern[] = [...EVENTS, ...SENTENCES, ...CONDITIONS];
