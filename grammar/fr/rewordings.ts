// The French rewordings. One that no row here reads is read by an idiom.

import { FINITE, LOOSE } from "../common-rows.ts";
import { idiom, type Phrases, preferred, type Row, reworded } from "../phrases.ts";
import * as parts from "../rewordings.ts";
import { SUBJECT } from "./phrase-idioms.ts";

const ADJACENT = "{être?} adjacent(e) à <to:things>";
const EITHER_NUMBER = "<left:amount subject> {être:present} (de|) <first:operand> ou <second:operand>";
const BETWEEN = "<left:amount subject> {être:present} (compris(e)|) entre <first:operand> et <second:operand>";
const CHOOSE_AS = "{choisir} <things> comme <label>";
const INCLUDES = "<zone subject> {comprendre?:present} <things>";
const NOTHING_CAN = "rien ne peut <action:pattern infinitive negative>";
const SOMETHING = "quelque chose <action:pattern present>";
const UNSAID = "<subject:unsaid subject> ";
const ORDER_WHILE = "<action:pattern imperative> alors que <condition>";
const MAKE = "{faire} de <things tonic> <target>";
const BONUS = "<count> <property:unit> [pour <things:per>]";

const AMOUNTS = [
  ["plus", parts.outdoing("more than")],
  ["moins", parts.outdoing("less than")],
] as const;

function penalties(subject: string): Row[] {
  const template = `${subject} {subir:present} un malus de ${BONUS}`;
  return [reworded("modifier", template, parts.penalty(false)), idiom(template, parts.penalised, LOOSE)];
}

export const REWORDINGS: Phrases = {
  happening: [
    reworded("moment", "à <moment>", parts.atMoment),
    reworded("circumstance", "à <event:moment> , si <condition>", parts.momentIf(false)),
    reworded("circumstance", "<condition alone> à <event:moment>", parts.momentIf(true)),
    idiom("<condition> à <event:moment>", parts.goalWhile, LOOSE),
    reworded("deed", "<action:pattern imperative> [en un~ <within:periodKind>]", parts.ordered),
    reworded({ type: "deed", total: true }, "<action:pattern imperative> à le total", parts.ordered),
    reworded({ type: "deed", row: true }, "<action:pattern imperative> [puis <followers>] à la suite", parts.ordered),
    reworded("circumstance", ORDER_WHILE, parts.ordered),
    idiom(ORDER_WHILE, parts.goalWhile, LOOSE),
    reworded("onset", "<predicate imperative>", parts.orderedState),
    ...(["deed", "events", "alternatives", "circumstance", "happens", "finishes"] as const).map((type) =>
      reworded(type, "quand <event>", parts.timely),
    ),
  ],
  heard: [
    reworded("deed", `${SUBJECT} {être:present} soigné(e)`, parts.undergoes("soigner")),
    reworded("deed", UNSAID + SOMETHING, parts.byAnything),
    idiom(SOMETHING, parts.somethingDoes, LOOSE),
  ],
  things: (["et", "ou"] as const).map((word) =>
    reworded(
      { type: "pair", joiner: word === "et" ? "and" : "or" },
      `vous-même <first:unsaid> ${word} à <second:things>`,
      parts.whole((node, { after }) => after === "à" && node.type === "pair" && node.first.type === "you"),
    ),
  ),
  postfix: [
    ...AMOUNTS.map(([word, rivals]) =>
      reworded("whose", `ayant ${word} de <property:scalar> que <owner:things>`, rivals),
    ),
    reworded(
      { type: "whose", comparison: "at most" },
      "dont le~ <property:scalar subject> {être:present} de <right:amount> ou moins",
      parts.isAtMostNumber,
    ),
  ],
  predicate: [reworded("is", ADJACENT, parts.neighbourPronoun), idiom(ADJACENT, parts.nextTo, LOOSE)],
  clause: [
    reworded("holds", INCLUDES, parts.zoneIncluding),
    idiom(INCLUDES, parts.including, LOOSE),
    ...AMOUNTS.map(([word, rivals]) =>
      reworded("compare", `${SUBJECT} {avoir:present} ${word} de <property:scalar> que <other:things>`, rivals),
    ),
    reworded(
      { type: "compare", comparison: "at most" },
      "<left:amount subject> {être:present} de <right:amount> ou moins",
      parts.isAtMostNumber,
    ),
    idiom(EITHER_NUMBER, parts.EITHER_NUMBER.make, LOOSE),
    idiom(BETWEEN, parts.BETWEEN.make, LOOSE),
  ],
  condition: [
    reworded("logic", EITHER_NUMBER, parts.EITHER_NUMBER.parts),
    reworded("logic", BETWEEN, parts.BETWEEN.parts),
  ],
  product: [
    reworded("arithmetic", "le double de <right:operand>", parts.doubled),
    reworded("arithmetic", "la moitié de <left:operand> , arrondie au supérieur", parts.halved("up")),
    reworded("arithmetic", "la moitié de <left:operand> , arrondie à le inférieur", parts.halved("down")),
  ],
  per: [reworded("property", "chaque <property:unit> que <owner:things subject> {avoir:present}", parts.isPlayers)],
  batched: [reworded("property", "<property:unit plural> que <owner:things subject> {avoir:present}", parts.isPlayers)],
  step: [
    reworded("choose", CHOOSE_AS, parts.chosenAs),
    idiom(CHOOSE_AS, parts.choosingAs, LOOSE),
    reworded("search", "{chercher} <things tonic> dans <zone>"),
    ...preferred({ type: "either" }, "{devoir} soit <first:priced infinitive> , soit <second:options infinitive>", {
      moods: ["present"],
    }),
    reworded("action", "devenez <target>", parts.appointed(true)),
    idiom("devenez <target>", parts.appointing, { ...FINITE, ...LOOSE }),
    reworded("action", MAKE, parts.appointed(false)),
    idiom(MAKE, parts.appointing, LOOSE),
    reworded({ type: "amend", how: "prevent" }, "{réduire} ces <verb:counted> de <count>"),
    ...preferred({ type: "amend", how: "prevent" }, "cela ne a pas lieu", FINITE),
    ...preferred({ type: "amend", how: "prevent" }, "{réduire} ce nombre de <count>"),
    ...preferred({ type: "amend", how: "increase" }, "{augmenter} ce nombre de <count>"),
    ...preferred({ type: "amend", how: "double" }, "{doubler} ce nombre"),
    ...preferred({ type: "amend", how: "cap" }, "{ramener} ce nombre à <count>"),
    ...preferred({ type: "amend", how: "set" }, "{fixer} ce nombre à <count>"),
  ],
  predication: penalties("<subject:implied>"),
  static: [
    reworded("modifier", `${SUBJECT} {perdre:present} ${BONUS}`, parts.penalty(true)),
    ...penalties(SUBJECT),
    reworded("prohibition", UNSAID + NOTHING_CAN, parts.byAnything),
    idiom(NOTHING_CAN, parts.nothingCan, LOOSE),
    ...["être <first:pattern passive>", "<first:pattern infinitive>"].flatMap((first) =>
      ["être <second:pattern passive>", "<second:pattern infinitive>"].map((second) =>
        reworded("both", `${SUBJECT} ne {pouvoir:present} ni ${first} ni ${second}`, parts.bannedTwice),
      ),
    ),
  ],
};
