// The rewordings that every language has. A language gives their templates, and adds the rewordings that are its own.

import { FINITE, LOOSE } from "./common-rows.ts";
import { idiom, type Parts, type Phrases, preferred, reworded } from "./phrases.ts";
import * as parts from "./rewordings.ts";

type Templates<Name extends string> = Readonly<Record<Name, string>>;

interface Words {
  /** What is added to "<action>" or "<moment>" in an event that stands alone, such as a goal. */
  readonly events: Templates<"at" | "if" | "inOne" | "inTotal" | "while" | "when">;
  readonly inRow: string;
  readonly healed: readonly [template: string, lemma: string];
  /** "With more life than …" and "… has more life than …", for each word that compares. */
  readonly comparatives: readonly (readonly [qualifier: string, clause: string, parts: Parts])[];
  readonly clauses: Templates<"something" | "nothingCan" | "includes" | "either" | "between">;
  readonly amounts: Templates<"twice" | "halfUp" | "halfDown" | "per" | "batched">;
  readonly steps: Templates<"chooseAs" | "become" | "make">;
  readonly amendments: Templates<(typeof AMENDMENTS)[number]>;
}

const AMENDMENTS = ["prevent", "increase", "double", "cap", "set"] as const;
const UNSAID = "<subject:unsaid subject>";
const ORDER = "<action:pattern imperative>";

export function commonRewordings(words: Words): Phrases {
  const { events, inRow, healed, comparatives, clauses, amounts, steps, amendments } = words;
  return {
    happening: [
      reworded("moment", `${events.at} <moment>`, parts.atMoment),
      reworded("circumstance", `${events.at} <event:moment> , ${events.if} <condition>`, parts.momentIf(false)),
      reworded("circumstance", `<condition alone> ${events.at} <event:moment>`, parts.momentIf(true)),
      idiom(`<condition> ${events.at} <event:moment>`, parts.goalWhile, LOOSE),
      reworded("deed", `${ORDER} [${events.inOne} <within:periodKind>]`, parts.ordered),
      reworded({ type: "deed", total: true }, `${ORDER} ${events.inTotal}`, parts.ordered),
      reworded({ type: "deed", row: true }, `${ORDER} ${inRow}`, parts.ordered),
      reworded("circumstance", `${ORDER} ${events.while} <condition>`, parts.ordered),
      idiom(`${ORDER} ${events.while} <condition>`, parts.goalWhile, LOOSE),
      reworded("onset", "<predicate imperative>", parts.orderedState),
      ...(["deed", "events", "alternatives", "circumstance", "happens", "finishes"] as const).map((type) =>
        reworded(type, `${events.when} <event>`, parts.timely),
      ),
    ],
    heard: [
      reworded("deed", healed[0], parts.undergoes(healed[1])),
      reworded("deed", `${UNSAID} ${clauses.something}`, parts.byAnything),
      idiom(clauses.something, parts.somethingDoes, LOOSE),
    ],
    postfix: comparatives.map(([template, , compared]) => reworded("whose", template, compared)),
    clause: [
      reworded("holds", clauses.includes, parts.zoneIncluding),
      idiom(clauses.includes, parts.including, LOOSE),
      ...comparatives.map(([, template, compared]) => reworded("compare", template, compared)),
      idiom(clauses.either, parts.EITHER_NUMBER.make, LOOSE),
      idiom(clauses.between, parts.BETWEEN.make, LOOSE),
    ],
    condition: [
      reworded("logic", clauses.either, parts.EITHER_NUMBER.parts),
      reworded("logic", clauses.between, parts.BETWEEN.parts),
    ],
    product: [
      reworded("arithmetic", amounts.twice, parts.doubled),
      reworded("arithmetic", amounts.halfUp, parts.halved("up")),
      reworded("arithmetic", amounts.halfDown, parts.halved("down")),
    ],
    per: [reworded("property", amounts.per, parts.isPlayers)],
    batched: [reworded("property", amounts.batched, parts.isPlayers)],
    step: [
      reworded("choose", steps.chooseAs, parts.chosenAs),
      idiom(steps.chooseAs, parts.choosingAs, LOOSE),
      reworded("action", steps.become, parts.appointed(true)),
      idiom(steps.become, parts.appointing, { ...FINITE, ...LOOSE }),
      reworded("action", steps.make, parts.appointed(false)),
      idiom(steps.make, parts.appointing, LOOSE),
      ...AMENDMENTS.flatMap((how) => preferred({ type: "amend", how }, amendments[how])),
    ],
    static: [
      reworded("prohibition", `${UNSAID} ${clauses.nothingCan}`, parts.byAnything),
      idiom(clauses.nothingCan, parts.nothingCan, LOOSE),
    ],
  };
}
