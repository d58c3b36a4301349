// The English rewordings. One that no row here reads is read by an idiom.

import { FINITE, LOOSE } from "../common-rows.ts";
import { idiom, type Phrases, preferred, reworded } from "../phrases.ts";
import * as parts from "../rewordings.ts";
import { SUBJECT } from "./phrase-idioms.ts";

const EITHER_NUMBER = "<left:amount subject> {be:present} <first:operand> or <second:operand>";
const BETWEEN = "<left:amount subject> {be:present} between <first:operand> and <second:operand>";
const CHOOSE_AS = "{choose} <things> as the <label>";
const INCLUDES = "<zone subject> {include?:present} <things>";
const NOTHING_CAN = "nothing can <action:pattern infinitive>";
const SOMETHING = "something <action:pattern present>";
const UNSAID = "<subject:unsaid subject> ";
const ORDER_WHILE = "<action:pattern imperative> while <condition>";

const AMOUNTS = [
  ["more", parts.outdoing("more than")],
  ["fewer", parts.outdoing("less than", true)],
  ["less", parts.outdoing("less than", false)],
] as const;

export const REWORDINGS: Phrases = {
  happening: [
    reworded("moment", "at <moment>", parts.atMoment),
    reworded("circumstance", "at <event:moment> , if <condition>", parts.momentIf(false)),
    reworded("circumstance", "<condition alone> at <event:moment>", parts.momentIf(true)),
    idiom("<condition> at <event:moment>", parts.goalWhile, LOOSE),
    reworded("deed", "<action:pattern imperative> [in one <within:periodKind>]", parts.ordered),
    reworded({ type: "deed", total: true }, "<action:pattern imperative> in total", parts.ordered),
    reworded({ type: "deed", row: true }, "<action:pattern imperative> [then <followers>] in a row", parts.ordered),
    reworded("circumstance", ORDER_WHILE, parts.ordered),
    idiom(ORDER_WHILE, parts.goalWhile, LOOSE),
    reworded("onset", "<predicate imperative>", parts.orderedState),
    ...(["deed", "events", "alternatives", "circumstance", "happens", "finishes"] as const).map((type) =>
      reworded(type, "when <event>", parts.timely),
    ),
  ],
  heard: [
    reworded("deed", `${SUBJECT} {be:present} healed`, parts.undergoes("heal")),
    reworded("deed", UNSAID + SOMETHING, parts.byAnything),
    idiom(SOMETHING, parts.somethingDoes, LOOSE),
  ],
  things: [
    reworded(
      { type: "selection", quantity: "no" },
      "no <description plural>",
      parts.whole((_, { after = "" }) => /^(have|has|controls?|owns?)$/.test(after)),
    ),
  ],
  postfix: [
    ...AMOUNTS.map(([word, rivals]) => reworded("whose", `with ${word} <property:scalar> than <owner:things>`, rivals)),
    reworded("affected", `${SUBJECT} <action:pattern perfect gap simple> <when>`, parts.isThisWay),
  ],
  predicate: [reworded("has done", "<action:pattern perfect negatable simple> <when>", parts.isThisWay)],
  clause: [
    reworded("holds", INCLUDES, parts.zoneIncluding),
    idiom(INCLUDES, parts.including, LOOSE),
    ...AMOUNTS.map(([word, rivals]) =>
      reworded("compare", `${SUBJECT} {have:present} ${word} <property:scalar> than <other:things>`, rivals),
    ),
    idiom(EITHER_NUMBER, parts.EITHER_NUMBER.make, LOOSE),
    idiom(BETWEEN, parts.BETWEEN.make, LOOSE),
  ],
  condition: [
    reworded("logic", EITHER_NUMBER, parts.EITHER_NUMBER.parts),
    reworded("logic", BETWEEN, parts.BETWEEN.parts),
  ],
  product: [
    reworded("arithmetic", "twice <right:operand>", parts.doubled),
    reworded("arithmetic", "half <left:operand> , rounded up", parts.halved("up")),
    reworded("arithmetic", "half <left:operand> , rounded down", parts.halved("down")),
  ],
  per: [reworded("property", "each <property:unit> <owner:things subject> {have:present}", parts.isPlayers)],
  batched: [reworded("property", "<property:unit plural> <owner:things subject> {have:present}", parts.isPlayers)],
  step: [
    reworded("choose", CHOOSE_AS, parts.chosenAs),
    idiom(CHOOSE_AS, parts.choosingAs, LOOSE),
    reworded("action", "become <target>", parts.appointed(true)),
    idiom("become <target>", parts.appointing, { ...FINITE, ...LOOSE }),
    reworded("action", "{make} <things> <target>", parts.appointed(false)),
    idiom("{make} <things> <target>", parts.appointing, LOOSE),
    ...preferred({ type: "amend", how: "prevent" }, "{reduce} that amount by <count>"),
    ...preferred({ type: "amend", how: "increase" }, "{increase} that amount by <count>"),
    ...preferred({ type: "amend", how: "double" }, "{double} that amount"),
    ...preferred({ type: "amend", how: "cap" }, "{reduce} that amount to <count>"),
    ...preferred({ type: "amend", how: "set" }, "{set} that amount to <count>"),
  ],
  static: [
    reworded("prohibition", UNSAID + NOTHING_CAN, parts.byAnything),
    idiom(NOTHING_CAN, parts.nothingCan, LOOSE),
    ...[
      "be <first:pattern passive> or <second:pattern passive>",
      "<first:pattern infinitive> or be <second:pattern passive>",
      "<first:pattern infinitive> or <second:pattern infinitive>",
    ].map((verbs) => reworded("both", `${SUBJECT} cannot ${verbs}`, parts.bannedTwice)),
  ],
};
