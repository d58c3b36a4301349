// The French rewordings: sentences that are printed in place of a node's own row where that reads badly.

import { commonRewordings } from "../common-rewordings.ts";
import { FINITE, LOOSE } from "../common-rows.ts";
import { idiom, merged, type Phrases, preferred, type Row, reworded } from "../phrases.ts";
import * as parts from "../rewordings.ts";
import { SUBJECT } from "./phrase-idioms.ts";

const ADJACENT = "{être?} adjacent(e) à <to:things>";
const BONUS = "<count> <property:unit> [pour <things:per>]";
const AT_MOST = "{être:present} de <right:amount> ou moins";

const COMPARATIVES = [
  ["plus", parts.outdoing("more than")],
  ["moins", parts.outdoing("less than")],
] as const;

const COMMON = commonRewordings({
  events: { at: "à", if: "si", inOne: "en un~", inTotal: "à le total", while: "alors que", when: "quand" },
  inRow: "[puis <followers>] à la suite",
  healed: [`${SUBJECT} {être:present} soigné(e)`, "soigner"],
  comparatives: COMPARATIVES.map(([word, compared]) => [
    `ayant ${word} de <property:scalar> que <owner:things>`,
    `${SUBJECT} {avoir:present} ${word} de <property:scalar> que <other:things>`,
    compared,
  ]),
  clauses: {
    something: "quelque chose <action:pattern present>",
    nothingCan: "rien ne peut <action:pattern infinitive negative>",
    includes: "<zone subject> {comprendre?:present} <things>",
    either: "<left:amount subject> {être:present} (de|) <first:operand> ou <second:operand>",
    between: "<left:amount subject> {être:present} (compris(e)|) entre <first:operand> et <second:operand>",
  },
  amounts: {
    twice: "le double de <right:operand>",
    halfUp: "la moitié de <left:operand> , arrondie au supérieur",
    halfDown: "la moitié de <left:operand> , arrondie à le inférieur",
    per: "chaque <property:unit> que <owner:things subject> {avoir:present}",
    batched: "<property:unit plural> que <owner:things subject> {avoir:present}",
  },
  steps: {
    chooseAs: "{choisir} <things> comme <label>",
    become: "devenez <target>",
    make: "{faire} de <things tonic> <target>",
  },
  amendments: {
    prevent: "{réduire} ce nombre de <count>",
    increase: "{augmenter} ce nombre de <count>",
    double: "{doubler} ce nombre",
    cap: "{ramener} ce nombre à <count>",
    set: "{fixer} ce nombre à <count>",
  },
});

function penalties(subject: string): Row[] {
  const template = `${subject} {subir:present} un malus de ${BONUS}`;
  return [reworded("modifier", template, parts.penalty(false)), idiom(template, parts.penalised, LOOSE)];
}

const OWN: Phrases = {
  things: (["et", "ou"] as const).map((word) =>
    reworded(
      { type: "pair", joiner: word === "et" ? "and" : "or" },
      `vous-même <first:unsaid> ${word} à <second:things>`,
      parts.whole((node, { after }) => after === "à" && node.type === "pair" && node.first.type === "you"),
    ),
  ),
  postfix: [
    reworded(
      { type: "whose", comparison: "at most" },
      `dont le~ <property:scalar subject> ${AT_MOST}`,
      parts.isAtMostNumber,
    ),
  ],
  predicate: [reworded("is", ADJACENT, parts.neighbourPronoun), idiom(ADJACENT, parts.nextTo, LOOSE)],
  clause: [
    reworded({ type: "compare", comparison: "at most" }, `<left:amount subject> ${AT_MOST}`, parts.isAtMostNumber),
  ],
  step: [
    reworded("search", "{chercher} <things tonic> dans <zone>"),
    ...preferred({ type: "either" }, "{devoir} soit <first:priced infinitive> , soit <second:options infinitive>", {
      moods: ["present"],
    }),
    reworded({ type: "amend", how: "prevent" }, "{réduire} ces <verb:counted> de <count>"),
    ...preferred({ type: "amend", how: "prevent" }, "cela ne a pas lieu", FINITE),
  ],
  predication: penalties("<subject:implied>"),
  static: [
    reworded("modifier", `${SUBJECT} {perdre:present} ${BONUS}`, parts.penalty(true)),
    ...penalties(SUBJECT),
    ...["être <first:pattern passive>", "<first:pattern infinitive>"].flatMap((first) =>
      ["être <second:pattern passive>", "<second:pattern infinitive>"].map((second) =>
        reworded("both", `${SUBJECT} ne {pouvoir:present} ni ${first} ni ${second}`, parts.bannedTwice),
      ),
    ),
  ],
};

export const REWORDINGS: Phrases = merged(OWN, COMMON);
