// The English rewordings: sentences that are printed in place of a node's own row where that reads badly.

import { commonRewordings } from "../common-rewordings.ts";
import { merged, type Phrases, reworded } from "../phrases.ts";
import * as parts from "../rewordings.ts";
import { SUBJECT } from "./phrase-idioms.ts";

const COMPARATIVES = [
  ["more", parts.outdoing("more than")],
  ["fewer", parts.outdoing("less than", true)],
  ["less", parts.outdoing("less than", false)],
] as const;

const COMMON = commonRewordings({
  events: { at: "at", if: "if", inOne: "in one", inTotal: "in total", while: "while", when: "when" },
  inRow: "[then <followers>] in a row",
  healed: [`${SUBJECT} {be:present} healed`, "heal"],
  comparatives: COMPARATIVES.map(([word, compared]) => [
    `with ${word} <property:scalar> than <owner:things>`,
    `${SUBJECT} {have:present} ${word} <property:scalar> than <other:things>`,
    compared,
  ]),
  clauses: {
    something: "something <action:pattern present>",
    nothingCan: "nothing can <action:pattern infinitive>",
    includes: "<zone subject> {include?:present} <things>",
    either: "<left:amount subject> {be:present} <first:operand> or <second:operand>",
    between: "<left:amount subject> {be:present} between <first:operand> and <second:operand>",
  },
  amounts: {
    twice: "twice <right:operand>",
    halfUp: "half <left:operand> , rounded up",
    halfDown: "half <left:operand> , rounded down",
    per: "each <property:unit> <owner:things subject> {have:present}",
    batched: "<property:unit plural> <owner:things subject> {have:present}",
  },
  steps: { chooseAs: "{choose} <things> as the <label>", become: "become <target>", make: "{make} <things> <target>" },
  amendments: {
    prevent: "{reduce} that amount by <count>",
    increase: "{increase} that amount by <count>",
    double: "{double} that amount",
    cap: "{reduce} that amount to <count>",
    set: "{set} that amount to <count>",
  },
});

const OWN: Phrases = {
  things: [
    reworded(
      { type: "selection", quantity: "no" },
      "no <description plural>",
      parts.whole((_, { after = "" }) => /^(have|has|controls?|owns?)$/.test(after)),
    ),
  ],
  postfix: [reworded("affected", `${SUBJECT} <action:pattern perfect gap simple> <when>`, parts.isThisWay)],
  predicate: [reworded("has done", "<action:pattern perfect negatable simple> <when>", parts.isThisWay)],
  static: [
    "be <first:pattern passive> or <second:pattern passive>",
    "<first:pattern infinitive> or be <second:pattern passive>",
    "<first:pattern infinitive> or <second:pattern infinitive>",
  ].map((verbs) => reworded("both", `${SUBJECT} cannot ${verbs}`, parts.bannedTwice)),
};

export const REWORDINGS: Phrases = merged(OWN, COMMON);
