import { type InEach, inEach } from "../../../grammar/vocabulary.ts";

type Pair = readonly [reason: string, fix: string];

export function because(pairs: InEach<Pair>): { reason: InEach<string>; fix: InEach<string> } {
  return { reason: inEach((code) => pairs[code][0]), fix: inEach((code) => pairs[code][1]) };
}
