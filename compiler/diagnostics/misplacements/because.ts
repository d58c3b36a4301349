import { type InEach, inEach } from "../../../grammar/vocabulary.ts";

type Pair = readonly [reason: string, mend: string];

export function because(pairs: InEach<Pair>): { reason: InEach<string>; mend: InEach<string> } {
  return { reason: inEach((code) => pairs[code][0]), mend: inEach((code) => pairs[code][1]) };
}
