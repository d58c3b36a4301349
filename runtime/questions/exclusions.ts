// Explains why a question leaves out some options, from what its dry runs find.
import type { Match } from "../flow/match.ts";
import type { Words } from "../pack.ts";
import type { EventRecord } from "../rules/rules.ts";
import type { Thing } from "../state/thing.ts";

export type Finding =
  /** The verb could begin, or its `requires` does not hold. */
  | { readonly type: "possible" | "requires"; readonly event: EventRecord }
  | { readonly type: "forbidden"; readonly event: EventRecord; readonly by: Thing }
  /** A choice has no candidate at all, or a price cannot be paid whole. */
  | { readonly type: "nothing" | "price" }
  /** The last finding about one offer. */
  | { readonly type: "offer"; readonly label: Words; readonly about: Thing | undefined; readonly legal: boolean };

/** `read` gets each finding while the game stands as the dry run found it, and gives what to keep of it. */
export function explainOptions<T>(match: Match, read: (finding: Finding) => T): T[] {
  const { engine } = match;
  return match.atStepStart(() => {
    let found: T[] = [];
    // Whatever was tried before the last answer, or before the last real event, was for another question.
    const forget = (): void => {
      found = [];
    };
    engine.onFinding = (finding) => void found.push(read(finding));
    engine.onEvent = forget;
    try {
      match.replayStep(forget);
      return found;
    } finally {
      engine.onFinding = engine.onEvent = undefined;
    }
  });
}
