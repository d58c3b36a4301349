// The ways in which published French cards word effects and rules, beside those that are printed.

import { batches, FINITE, LOOSE } from "../common-rows.ts";
import * as effects from "../idioms/effects.ts";
import * as replacements from "../idioms/replacements.ts";
import * as rules from "../idioms/rules.ts";
import * as things from "../idioms/things.ts";
import * as triggers from "../idioms/triggers.ts";
import * as until from "../idioms/until.ts";
import { alias, idiom, type Phrases, via } from "../phrases.ts";
import { SUBJECT, WHEN } from "./phrase-idioms.ts";

const IF = "(si|quand|lorsque|chaque fois que)";

const PER = "(à chaque|chaque|de chaque|par|lors de chaque|pendant un~|en un~|de un~) <per:periodKind>";

const INSTEAD = "(à la place|à sa place|à votre place|plutôt)";

const THOSE = "(ces|les) <verb:counted>";

export const EFFECT_IDIOMS: Phrases = {
  order: [
    idiom("<action> (,|) (à répartir|répartis) comme vous (|le) (voulez|souhaitez)", effects.dividing),
    idiom("<action> sous votre contrôle", effects.inYours),
    idiom("<action> sous le contrôle de (son|leur) propriétaire", effects.inItsOwners),
  ],
  step: [
    idiom("<first:action> (et|, et) (|en) <second:elided>", effects.gapped),
    idiom("<first:action> , <second:elided> et <third:elided>", effects.gapped),
    idiom("<action> , plus <count> (par <things:apiece>|pour <things:per>)", effects.plusEach),
    idiom("<action:order> (|,) <qualifier:flag>", effects.arrivingAs, LOOSE),
    idiom(
      "({reprendre}|{renvoyer}|{remettre}|{prendre}|{mettre}) (<things> en <zone:zoneName>|en <zone:zoneName> <things>)",
      effects.putting(2),
    ),
    idiom("({renvoyer}|{remettre}|{reprendre}) (dans|sur|à) <zone> <things>", effects.putting(2)),
    idiom("({mettre}|{placer}|{ajouter}) (dans|sur|à) <zone> <things>", effects.putting(0)),
    idiom(
      "({donner}|{conférer}|{accorder}|{octroyer}) <change:changes> à <subject:things> [<duration>]",
      effects.giving,
    ),
    idiom("({donner}|{conférer}) à <subject:things> <change:changes> [<duration>]", effects.giving),
    idiom("{doubler} <target> [<duration>]", effects.settingFor),
    idiom("({fixer}|{ramener}) <target> à <amount> <duration>", effects.settingFor),
    idiom("{ramener} <target> à <amount>", effects.becoming),
    idiom("{réduire} <target> à <amount> [<duration>]", effects.emptying),
    idiom(
      "<target subject> ({devenir:present} (|égal(e) à)|{passer:present} à) <amount> <duration>",
      effects.settingFor,
      FINITE,
    ),
    idiom("<target subject> ({devenir:present} (|égal(e) à)|{passer:present} à) <amount>", effects.becoming, FINITE),
    idiom("ne (est|sont) plus <flag:flagName>", effects.ceasing, { moods: ["present"] }),
    idiom("(à|lors de) (le|votre) prochain~ <kind:periodKind> , <body:effect>", effects.whenItComes, {
      ...FINITE,
      ...LOOSE,
    }),
    idiom("<body:step> (à|lors de) (le|votre) prochain~ <kind:periodKind>", effects.whenItComes, {
      ...FINITE,
      ...LOOSE,
    }),
    idiom("<action:pattern> jusque (à ce que|au moment où) <condition>", until.untilThen),
    idiom(`${SUBJECT} {devenir:present} <qualifier:flag> <duration>`, effects.markingFor, FINITE),
    idiom("({devenir}|{rendre} <subject:things>) <qualifier:flag> <duration>", effects.markingFor),
    idiom("<action> <duration>", effects.borrowing),
    idiom("<action:unnumbered> jusque à ce que <condition>", until.untilThen),
    idiom("<action:unnumbered> jusque à (|en) avoir <things>", until.untilHaving),
    idiom("<action:pattern> jusque à (|en) avoir <things>", until.untilHaving),
    idiom("<action:pattern> jusque à ne (en avoir plus|plus avoir|avoir plus) que <things>", until.downTo),
    idiom(
      `si ${SUBJECT} <action:pattern present negatable> (|ainsi|de cette façon|de cette manière) <body imperative>`,
      effects.ifItDid,
      { ...FINITE, ...LOOSE },
    ),
    idiom(
      `si ${SUBJECT} {être?:present} <action:pattern passive> (|ainsi|de cette façon|de cette manière) <body imperative>`,
      effects.ifItDid,
      { ...FINITE, ...LOOSE },
    ),
    idiom("si (cela|ça|ces <_:counted>) <action:pattern present negatable> <body imperative>", effects.ifThatDid, {
      ...FINITE,
      ...LOOSE,
    }),
    idiom("(chaque fois que|à chaque fois que) <event> <duration> <body>", effects.listening, FINITE),
    alias({ type: "next time" }, "(quand|lorsque|si) <event> <duration> <body>", { ...FINITE, ...LOOSE }),
    idiom(`${SUBJECT} <action:adjusted present> <duration>`, replacements.adjustingFor, FINITE),
    idiom("<handled> <rule:predication>", triggers.handledStep, FINITE),
    alias({ type: "delayed" }, "<body:step> à <moment>"),
    alias({ type: "scaled" }, "<body:step> par <things:apiece>"),
    alias({ type: "unless pays" }, "<body:step> (|,) à moins que <subject:things subject> (|ne) <cost:steps present>"),
    idiom("<body:step> (|,) à moins de <cost:steps infinitive>", effects.unlessOwnPayment, { moods: ["imperative"] }),
    alias({ type: "choose" }, "({cibler}|{désigner}) <things>"),
    alias({ type: "search" }, "({chercher}|{rechercher}) <things> dans <zone>"),
    alias({ type: "action", verb: "shuffle", wording: 0 }, "{mélanger}", LOOSE),
    alias({ type: "amend", how: "prevent" }, `{réduire} ${THOSE} de <count>`),
    alias({ type: "amend", how: "prevent" }, "(prévenez|annulez|évitez|ignorez) -les"),
    alias({ type: "amend", how: "prevent" }, "((prévenez|annulez|évitez|ignorez) -en|réduisez -les de) <count>"),
    alias({ type: "amend", how: "increase" }, "augmentez -les de <count>"),
    alias({ type: "amend", how: "double" }, "doublez -les"),
  ],
  effect: [idiom("<first:action> (|,) puis <second:elided>", effects.gappedThen, LOOSE)],
  apiece: [
    idiom("<description>", things.eachOne),
    { ...batches("tranche de <right:count> <left:batched>"), only: "read" },
    alias({ type: "measure" }, "<action:measure> <when>"),
    alias({ type: "measure", when: { type: "this way" } }, "<action:justMeasured>"),
    alias({ type: "property" }, "<property:unit> sur <owner:things>"),
  ],
  priced: [alias({ type: "either" }, "<first:steps> (|,) ou <second:options>", LOOSE)],
  sentence: [
    via("(puis|ensuite|enfin) (|,) <it:whole>", { only: "read" }),
    alias({ type: "instead" }, `si <condition> , ${INSTEAD} (|,) <body:whole>`),
    alias({ type: "instead" }, "<body:steps> à la place si <condition>"),
    idiom("maintenant et à <moment> , <body:steps>", effects.nowAndThen),
    alias({ type: "otherwise" }, "dans le cas contraire <body>"),
  ],
};

export const RULE_IDIOMS: Phrases = {
  half: [idiom("+ <count>", rules.halfOf("+")), idiom("- <count>", rules.halfOf("-"))],
  change: [
    idiom("<first:half> / <second:half> [pour <things:per>]", rules.slashed),
    idiom("<first:half> / <second:half> par <things:apiece>", rules.slashed),
    alias({ type: "bonus", sign: "+" }, "+ <count> (de|point(s) de) <property:unit> [pour <things:per>]"),
    alias({ type: "bonus", sign: "-" }, "- <count> (de|point(s) de) <property:unit> [pour <things:per>]"),
    alias({ type: "bonus", sign: "+" }, "+ <count> (|de) <property:unit> par <things:apiece>"),
    alias({ type: "bonus", sign: "-" }, "- <count> (|de) <property:unit> par <things:apiece>"),
  ],
  static: [
    idiom("<subject:implied> <action:adjusted present>", replacements.adjusting, LOOSE),
    idiom(`${SUBJECT} ({être:present}|{devenir:present}) <keyword>`, rules.having),
    idiom(
      `${SUBJECT} {gagner:present} <count> (|de|point(s) de) <property:unit> [pour <things:per>]`,
      rules.changing("+"),
      LOOSE,
    ),
    idiom(
      `${SUBJECT} {perdre:present} <count> (|de|point(s) de) <property:unit> [pour <things:per>]`,
      rules.changing("-"),
      LOOSE,
    ),
    idiom(`${SUBJECT} <action:adjusted present>`, replacements.adjusting),
    idiom(`${SUBJECT} {pouvoir!:present} être <action:undergone>`, rules.spared),
    idiom(
      `${SUBJECT} ne (peut|peuvent|pouvez) (ni|pas) (<first:pattern infinitive>|être <first:pattern passive>) ni (<second:pattern infinitive>|être <second:pattern passive>)`,
      rules.neither,
    ),
    idiom(`${SUBJECT} {pouvoir!:present} être la cible de <source:things>`, rules.untargetable),
    idiom("<subject:implied> {pouvoir!:present} être la cible de <source:things>", rules.untargetable, LOOSE),
    idiom("(|tous) les <action:measure> sont (réduits|diminués) de <count>", replacements.measured("prevent")),
    idiom("(|tous) les <action:measure> sont augmentés de <count>", replacements.measured("increase")),
    idiom("(|tous) les <action:measure> sont doublés", replacements.measured("double")),
    idiom("(|tous) les <action:measure> sont (prévenus|annulés)", replacements.measured("prevent")),
    idiom(
      "réduisez (de <count> (|tous) les <action:measure>|(|tous) les <action:measure> de <count>)",
      replacements.measured("prevent"),
    ),
    idiom(
      "augmentez (de <count> (|tous) les <action:measure>|(|tous) les <action:measure> de <count>)",
      replacements.measured("increase"),
    ),
    idiom("doublez (|tous) les <action:measure>", replacements.measured("double")),
    idiom(
      "(prévenez|annulez|ignorez) (les <count> prochains|les prochains <count>|le prochain <count:one>) (<action:awaited>|<action:measure>)",
      replacements.shielding,
    ),
    idiom("(prévenez|annulez|ignorez) (tous les|les) (<action:awaited>|<action:measure>)", replacements.shielding),
    idiom(`${SUBJECT} ne (peut|peuvent|pouvez) <action:pattern infinitive gap> que <things>`, rules.onlyThose),
    alias({ type: "prohibition" }, `${SUBJECT} ne (peut|peuvent|pouvez) (plus|jamais) <action:pattern infinitive>`),
  ],
  much: [alias({ type: "that much" }, "autant")],
  one: [alias({ type: "number", value: 1 }, "")],
  predication: [
    idiom("<subject:implied> ({être:present}|{devenir:present}) <keyword>", rules.having),
    idiom(
      "<subject:implied> {gagner:present} <count> (|de|point(s) de) <property:unit> [pour <things:per>]",
      rules.changing("+"),
      LOOSE,
    ),
    idiom(
      "<subject:implied> {perdre:present} <count> (|de|point(s) de) <property:unit> [pour <things:per>]",
      rules.changing("-"),
      LOOSE,
    ),
  ],
  rule: [
    idiom("<rule:static> (|,) (tant que|si|quand|lorsque) <condition>", rules.whileSo),
    idiom("<rule:static> (|,) (sauf si|à moins que) <condition>", rules.unlessSo),
    idiom(
      `${SUBJECT} ne (peut|peuvent|pouvez) <action:pattern infinitive> que (si|lorsque|quand) <condition>`,
      rules.onlyIf,
    ),
    idiom(
      "<subject:implied> ne peut <action:pattern infinitive> que (si|lorsque|quand) <condition>",
      rules.onlyIf,
      LOOSE,
    ),
    alias({ type: "trigger", wording: "whenever" }, "<body:steps> (chaque fois que|à chaque fois que) <event>"),
    alias({ type: "trigger", wording: "when" }, "<body:steps> (quand|lorsque) <event>"),
    alias({ type: "trigger", wording: "when" }, "(dès que|après que|au moment où) <event> <body>", LOOSE),
    alias({ type: "trigger", wording: "when" }, `la <nth:ordinal> fois ${PER} (que|où) <event> <body>`),
    alias(
      { type: "trigger", wording: "when" },
      "(à chaque|chaque) <per:periodKind> , la <nth:ordinal> fois que <event> <body>",
    ),
    idiom(`${WHEN} <event> ${PER} <body>`, triggers.nthTime),
    alias({ type: "trigger", wording: "when", nth: 1 }, `${WHEN} <event> pour la première fois ${PER} <body>`),
    idiom(
      `la première fois (${PER} que <event:would>|que <event:would> [${PER}]) , <body:effect> à la place`,
      replacements.firstReplaced(true),
    ),
    idiom(
      `la première fois (${PER} que <event:would>|que <event:would> [${PER}]) , <body:effect>`,
      replacements.firstReplaced(false),
    ),
    idiom("<event:heard> <qualifier:flag>", triggers.entering),
    idiom("<handled> <rule:predication>", triggers.handledRule),
    idiom(
      `${IF} <event:would> , (${SUBJECT} <action:adjusted present>|<action:adjusted imperative>) (|à la place)`,
      replacements.amending,
    ),
    idiom(
      `${IF} <event:would> , (${SUBJECT} (|ne) <action:partial present>|<action:partial imperative>) (|à la place)`,
      replacements.amending,
      LOOSE,
    ),
    idiom(`${IF} <event:would> , ${THOSE} sont infligés à <things> à la place`, replacements.redirecting),
    idiom(`${IF} <event:would> , <body:effect> à la place , <letter> étant <amount>`, replacements.insteadWhere),
    alias({ type: "replacement", instead: true }, `${IF} <event:would> , <body:effect> (à sa place|à votre place)`),
  ],
};
