// The English ways to say any verb that counts something.

import { better, read } from "../common-rows.ts";
import type { Phrasing } from "../language.ts";
import { allOfIt, ofYourOwn, thatManyMore } from "../rewordings.ts";

const A_NUMBER = "(|a number of|an amount of)";
const MORE = "(more|additional|extra)";

export const PHRASINGS: readonly Phrasing[] = [
  { category: "action", template: `VERB ${A_NUMBER} UNIT equal to <N:amount> REST`, fields: { equal: "before" } },
  { category: "action", template: `VERB ${A_NUMBER} UNIT REST equal to <N:amount>`, fields: { equal: "after" } },
  read("action", "VERB as (many|much) UNIT as <N:asMany> REST", { fields: { equal: "before" } }),
  read("action", "VERB as (many|much) UNIT REST as <N:asMany>", { fields: { equal: "after" } }),
  {
    category: "action",
    template:
      "VERB <N:count> UNIT (|,) (divided|split) (as you choose|any way you choose|as you wish|) (among|between) <T>",
    fields: { divided: "by choice" },
  },
  {
    category: "action",
    template:
      "VERB <N:count> UNIT (|,) (split at random|randomly split|split randomly|divided randomly|divided at random) (among|between) <T>",
    fields: { divided: "at random" },
  },
  { category: "action", template: "VERB <N:allowance> UNIT REST" },
  read("action", "VERB <N:figure> REST", { fields: { short: "bare" }, loose: true }),
  read("action", "VERB <T> <N:count> UNIT", { loose: true }),
  read("action", `VERB (<N:count> ${MORE}|a (other|additional|extra) <N:count>|<N:count> other) UNIT REST`, {
    loose: true,
  }),
  read("partial", `VERB (<N:count> (|${MORE}) UNIT|<N:figure> (|more))`, { fields: { short: "partial" } }),
  read("partial", "VERB UNIT equal to <N:amount>", { fields: { short: "partial", equal: "before" } }),
  read("action", "VERB all (|of) <owner:possessive> (|remaining) UNIT REST", { amount: "all" }),
  read("action", "VERB that (much|many) UNIT plus <count> REST", { amount: "more" }),
  read("action", "VERB all your UNIT", { amount: "all", ownHealing: true }),
  better("VERB all your UNIT", ofYourOwn(allOfIt()), { ownHealing: true }),
  better("VERB all <owner:possessive> UNIT REST", allOfIt()),
  better("VERB that many UNIT plus <count> REST", thatManyMore(true)),
  better("VERB that much UNIT plus <count> REST", thatManyMore(false)),
  read("undergone", "DONE"),
  read("unnumbered", "VERB REST"),
  { category: "elided", template: "<N:count> UNIT REST" },
  read("elided", "<N:figure> REST", { loose: true }),
  read("adjusted", "VERB (<count> (less|fewer) UNIT|<count> UNIT less|that (much|many) UNIT minus <count>) SOME", {
    how: "prevent",
  }),
  read(
    "adjusted",
    `VERB (<count> ${MORE} UNIT|a ${MORE} <count> UNIT|+ <count> UNIT|<count> UNIT more|that (much|many) (|UNIT) plus <count>) SOME`,
    { how: "increase" },
  ),
  read(
    "adjusted",
    "VERB (double|double that|twice that much|twice that many|twice as much|twice as many) (UNIT|) SOME",
    { how: "double" },
  ),
  read("adjusted", "VERB no UNIT SOME", { how: "prevent" }),
  read("adjusted", "VERB (only|at most|no more than) <count> UNIT SOME (|at a time)", { how: "cap" }),
  { category: "measure", template: "UNIT DONE SOME" },
  read("measure", "UNIT (|that) <S> (PAST|NOW) SOME"),
  { category: "awaited", template: "UNIT that would be DONE SOME" },
  read("awaited", "UNIT (|that) <S> would BASE SOME"),
  read("threatened", "(UNIT would be DONE SOME|<T> would be DONE UNIT)"),
  read("suffered", "(UNIT (is|are) DONE SOME|<T> (is|are) DONE UNIT)"),
];
