// A reason why a phrase is refused or warned of, with what to write instead, in each language.
import { type InEach, inEach } from "../../../grammar/vocabulary.ts";

export type Explanation = Readonly<Record<"reason" | "fix", InEach<string>>>;

export function because(pairs: InEach<readonly [reason: string, fix: string]>): Explanation {
  return { reason: inEach((code) => pairs[code][0]), fix: inEach((code) => pairs[code][1]) };
}
