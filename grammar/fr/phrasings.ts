// The French ways to say any verb that counts something.

import { better, read } from "../common-rows.ts";
import type { Phrasing } from "../language.ts";
import { isPronominal } from "../nodes.ts";
import { allOfIt, asManyAs, ofYourOwn, someOfIt, thatManyMore, upTo } from "../rewordings.ts";

const A_NUMBER = "(un nombre de|des|une quantité de|un montant de|du|de la)";
const EQUAL = "(égal|égale|égaux|égales|équivalents|équivalent) à";
const AS_YOU_LIKE = "(comme vous le souhaitez|comme vous (|le) voulez|à votre (guise|convenance)|librement|)";

export const PHRASINGS: readonly Phrasing[] = [
  { category: "action", template: `VERB ${A_NUMBER} UNIT ${EQUAL} <N:amount> REST`, fields: { equal: "before" } },
  { category: "action", template: `VERB ${A_NUMBER} UNIT REST ${EQUAL} <N:amount>`, fields: { equal: "after" } },
  read("action", `VERB REST ${A_NUMBER} UNIT ${EQUAL} <N:amount>`, { fields: { equal: "after" } }),
  read("action", "VERB autant de UNIT que <N:asMany> REST", { fields: { equal: "before" } }),
  read("action", "(VERB autant de UNIT REST|VERB REST autant de UNIT) que <N:asMany>", { fields: { equal: "after" } }),
  read("action", "VERB REST <N:count> UNIT"),
  { category: "action", template: "VERB <N:allowance> UNIT REST" },
  {
    category: "action",
    template: `VERB <N:count> UNIT (|,) (répartis|à répartir) ${AS_YOU_LIKE} (entre|parmi|sur) <T>`,
    fields: { divided: "by choice" },
  },
  {
    category: "action",
    template: "VERB <N:count> UNIT (|,) répartis (au hasard|aléatoirement|de façon aléatoire) (entre|parmi|sur) <T>",
    fields: { divided: "at random" },
  },
  read("action", "VERB (<N:count>|<N:count> autre(s)|<N:much>) REST", { fields: { short: "bare" }, loose: true }),
  read(
    "action",
    "VERB (<N:count> autre(s) UNIT|<N:count> UNIT (de plus|supplémentaire(s))|encore <N:count> UNIT) REST",
    { loose: true },
  ),
  read("partial", "VERB (|que) <N:count> (|seul(e)) (UNIT|) (|de plus|supplémentaire(s))", {
    fields: { short: "partial" },
  }),
  read("action", "VERB (tout|tous|toute|toutes) <owner:possessive> UNIT (|restant(e)) REST", { amount: "all" }),
  read("action", "VERB autant de UNIT (|,) plus <count> REST", { amount: "more" }),
  read("action", "VERB (tous|toutes) vos UNIT", { amount: "all", ownHealing: true }),
  better("VERB tout~ vos NOUN", ofYourOwn(allOfIt(true)), { ownHealing: true }),
  better("VERB tout~ <owner:possessive> NOUN REST", allOfIt(true)),
  read("action", "VERB <N:count> de vos UNIT", { ownHealing: true }),
  better("VERB <count:operand> de vos NOUN", ofYourOwn(someOfIt), { ownHealing: true }),
  better("VERB autant de UNIT , plus <count> REST", thatManyMore()),
  better("VERB REST autant de UNIT que il y a de <description plural>", asManyAs),
  better("VERB REST un nombre de UNIT égal à <N:amount>", (node) => node, { fields: { equal: "after" } }),
  read("action", "VERB <N:ceiling> UNIT au plus REST", { loose: true }),
  better("VERB <N:count> UNIT au plus REST", upTo),
  read("undergone", "DONE"),
  read("unnumbered", "VERB REST"),
  { category: "elided", template: "<N:count> UNIT REST" },
  read("elided", "<N:count> REST", { loose: true }),
  read("adjusted", "VERB (<count> (UNIT|) (de|en) moins|autant de UNIT moins <count>) SOME", { how: "prevent" }),
  read(
    "adjusted",
    "VERB (<count> (UNIT|) (de plus|en plus|supplémentaire(s))|+ <count> UNIT|autant (de UNIT|) plus <count>) SOME",
    { how: "increase" },
  ),
  read("adjusted", "VERB (le double|deux fois plus) (|de UNIT|de ces UNIT) SOME", { how: "double" }),
  read("adjusted", "VERB aucun UNIT SOME", { how: "prevent" }),
  read("adjusted", "VERB (au plus|au maximum) <count> UNIT SOME (|à la fois)", { how: "cap" }),
  {
    category: "measure",
    template: "UNIT qui {être:perfect} DONE SOME",
    when: (node) => node.type === "action" && node.args.some(isPronominal),
  },
  { category: "measure", template: "UNIT DONE SOME" },
  read("measure", "(UNIT que <S> (PAST|NOW) SOME|UNIT que NOW <S> SOME|UNIT qui {être:present} DONE SOME)"),
  read("justMeasured", "UNIT ainsi DONE SOME"),
  { category: "awaited", template: "UNIT qui (devraient|devrait) {être:infinitive} DONE SOME" },
  read("awaited", "UNIT qui {serait:present} DONE SOME"),
  read("awaited", "(UNIT que <S> {devrait:present} BASE SOME|UNIT que {devrait:present} BASE <S>)"),
  read("threatened", "des UNIT (devaient|devraient) {être:infinitive} DONE SOME"),
  read("suffered", "des UNIT {être:present} DONE SOME"),
];
