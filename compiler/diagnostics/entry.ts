// An entry of the catalogue: a severity, with a message and its hints in each language.
import type { InEach } from "../../grammar/vocabulary.ts";

export type Severity = "error" | "warning";

/** A message, then its hints. The first hint whose `{fields}` all have a value is shown. */
type Wording = readonly [message: string, ...hints: string[]];

export interface Entry {
  readonly severity: Severity;
  readonly wording: InEach<Wording>;
}

export function error(wording: InEach<Wording>): Entry {
  return { severity: "error", wording };
}

export function warning(wording: InEach<Wording>): Entry {
  return { severity: "warning", wording };
}
