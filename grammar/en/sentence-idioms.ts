// The ways in which published English cards word effects and rules, beside those that are printed.

import { FINITE, LOOSE } from "../common-rows.ts";
import * as effects from "../idioms/effects.ts";
import * as replacements from "../idioms/replacements.ts";
import * as rules from "../idioms/rules.ts";
import * as things from "../idioms/things.ts";
import * as triggers from "../idioms/triggers.ts";
import * as until from "../idioms/until.ts";
import { alias, idiom, type Phrases, via } from "../phrases.ts";
import { SUBJECT, WHEN } from "./phrase-idioms.ts";

const IF = "(if|when|whenever)";

const PER = "(each|every|in a|in each|per|on each|during each) <per:periodKind>";

const CAN = "(can|may)";

export const EFFECT_IDIOMS: Phrases = {
  order: [
    idiom("<action> (,|) (divided|split) as you choose", effects.dividing),
    idiom("<action> under your control", effects.inYours),
    idiom("<action> under (its owner 's|their owners 's|their owner 's) control", effects.inItsOwners),
  ],
  step: [
    via("each <it:step>", { moods: ["present"], only: "read" }),
    idiom("<first:action> (and|, and) <second:elided>", effects.gapped),
    idiom("<first:action> , <second:elided> (and|, and) <third:elided>", effects.gapped),
    idiom("<action> , plus <count:figure> (|more) for <things:per>", effects.plusEach),
    idiom("<action:order> <qualifier:flag>", effects.arrivingAs, LOOSE),
    idiom("({return}|{add}|{put}) <things> (to|into|in) <zone:zoneName>", effects.putting(2)),
    idiom("{return} to <zone> <things>", effects.putting(2)),
    idiom("({give}|{grant}) <subject:things> <change:changes> [<duration>]", effects.giving),
    idiom("({give}|{grant}) <change:changes> to <subject:things> [<duration>]", effects.giving),
    idiom("{double} <target> [<duration>]", effects.settingFor),
    idiom("({set}|{change}) <target> to <amount> <duration>", effects.settingFor),
    idiom("{change} <target> to <amount>", effects.becoming),
    idiom("{reduce} <target> to <amount> [<duration>]", effects.emptying),
    idiom("<target subject> {become:present} (|equal to) <amount> <duration>", effects.settingFor, FINITE),
    idiom("<target subject> {become:present} (|equal to) <amount>", effects.becoming, FINITE),
    idiom("{be} no longer <flag:flagName>", effects.ceasing, { moods: ["present"] }),
    idiom("(|on your) next <kind:periodKind> , <body:effect>", effects.whenItComes, { ...FINITE, ...LOOSE }),
    idiom("<body:step> (|on your) next <kind:periodKind>", effects.whenItComes, { ...FINITE, ...LOOSE }),
    idiom(`${SUBJECT} {become:present} <qualifier:flag> <duration>`, effects.markingFor, FINITE),
    idiom("({become}|{make} <subject:things>) <qualifier:flag> <duration>", effects.markingFor),
    idiom("<action> <duration>", effects.borrowing),
    idiom("<action:unnumbered> until <condition>", until.untilThen),
    idiom("<action:pattern> until <condition>", until.untilThen),
    idiom("<action:pattern> down to <things>", until.downTo),
    idiom(
      `if ${SUBJECT} <action:pattern present negatable> (|this way|as a result) <body imperative>`,
      effects.ifItDid,
      { ...FINITE, ...LOOSE },
    ),
    idiom(`if ${SUBJECT} {be?:present} <action:pattern passive> (|this way) <body imperative>`, effects.ifItDid, {
      ...FINITE,
      ...LOOSE,
    }),
    idiom("if (that|this|this <_:counted>) <action:pattern present negatable> <body imperative>", effects.ifThatDid, {
      ...FINITE,
      ...LOOSE,
    }),
    idiom("(whenever|each time) <event> <duration> <body>", effects.listening, FINITE),
    alias({ type: "next time" }, "(when|if) <event> <duration> <body>", { ...FINITE, ...LOOSE }),
    alias({ type: "if" }, "when <condition:clause> <body imperative>", {
      ...FINITE,
      requires: (node) => node.type === "if" && node.condition.type === "did",
    }),
    idiom(`${SUBJECT} <action:adjusted present> <duration>`, replacements.adjustingFor, FINITE),
    idiom("<handled> <rule:predication>", triggers.handledStep, FINITE),
    alias({ type: "delayed" }, "<body:step> at <moment>"),
    alias({ type: "scaled" }, "<body:step> per <things:apiece>"),
    alias({ type: "choose" }, "({target}|{pick}|{select}) <things>"),
    alias({ type: "by" }, "{have} <subject:things> <body:steps infinitive>"),
    alias({ type: "action", verb: "shuffle", wording: 0 }, "{shuffle}", LOOSE),
    alias(
      { type: "amend", how: "prevent" },
      "({reduce}|{decrease}) (it|that <verb:counted>|the <verb:counted>) by <count>",
    ),
    alias({ type: "amend", how: "prevent" }, "{prevent} (all of it|all of that <verb:counted>|the <verb:counted>)"),
    alias({ type: "amend", how: "prevent" }, "{prevent} <count> <verb:counted>", LOOSE),
  ],
  effect: [idiom("<first:action> (|,) then <second:elided>", effects.gappedThen, LOOSE)],
  apiece: [idiom("<description>", things.eachOne)],
  priced: [alias({ type: "either" }, "<first:steps> (|,) or <second:options>", LOOSE)],
  sentence: [
    via("(then|next|afterwards|after that|finally) (|,) <it:whole>", { only: "read" }),
    alias({ type: "instead" }, "if <condition> , instead <body:whole>"),
    alias({ type: "instead" }, "<body:steps> instead if <condition>"),
    idiom("now and at <moment> , <body:steps>", effects.nowAndThen),
    alias({ type: "otherwise" }, "(else|if not) <body>"),
  ],
};

export const RULE_IDIOMS: Phrases = {
  half: [idiom("+ <count>", rules.halfOf("+")), idiom("- <count>", rules.halfOf("-"))],
  change: [
    idiom("<first:half> / <second:half> [for <things:per>]", rules.slashed),
    alias({ type: "bonus", sign: "+" }, "+ <count> (to its|to their) <property:unit> [for <things:per>]"),
  ],
  changes: [alias({ type: "changes" }, "<first:change> , and <second:changes>")],
  static: [
    idiom("<subject:implied> <action:adjusted present>", replacements.adjusting, LOOSE),
    idiom(`${SUBJECT} ({be:present}|{become:present}) <keyword>`, rules.having),
    idiom(`${SUBJECT} {gain:present} <count> <property:unit> [for <things:per>]`, rules.changing("+"), LOOSE),
    idiom(`${SUBJECT} {lose:present} <count> <property:unit> [for <things:per>]`, rules.changing("-"), LOOSE),
    idiom(`${SUBJECT} <action:adjusted present>`, replacements.adjusting),
    idiom(`${SUBJECT} cannot be <action:undergone>`, rules.spared),
    idiom(
      `${SUBJECT} cannot (<first:pattern infinitive>|be <first:pattern passive>) (or|nor) (<second:pattern infinitive>|be <second:pattern passive>)`,
      rules.neither,
    ),
    idiom(`${SUBJECT} cannot be <first:pattern passive> (or|nor) <second:pattern passive>`, rules.neither),
    idiom(`${SUBJECT} cannot be the target (of|for) <source:things>`, rules.untargetable),
    idiom("<subject:implied> cannot be the target (of|for) <source:things>", rules.untargetable, LOOSE),
    idiom("(|all|the) <action:measure> {be:present} (reduced|decreased) by <count>", replacements.measured("prevent")),
    idiom("(|all|the) <action:measure> {be:present} increased by <count>", replacements.measured("increase")),
    idiom("(|all|the) <action:measure> {be:present} doubled", replacements.measured("double")),
    idiom("(|all|the) <action:measure> {be:present} prevented", replacements.measured("prevent")),
    idiom("reduce (|all|the) (<action:measure>|<action:awaited>) by <count>", replacements.measured("prevent")),
    idiom("increase (|all|the) (<action:measure>|<action:awaited>) by <count>", replacements.measured("increase")),
    idiom("double (|all|the) (<action:measure>|<action:awaited>)", replacements.measured("double")),
    idiom("prevent the next <count> (<action:awaited>|<action:measure>)", replacements.shielding),
    idiom("prevent (all|any) (<action:awaited>|<action:measure>)", replacements.shielding),

    idiom(
      `${SUBJECT} (${CAN} only <action:pattern infinitive gap>|${CAN} <action:pattern infinitive gap> only) <things>`,
      rules.onlyThose,
    ),
  ],
  predication: [
    idiom("<subject:implied> ({be:present}|{become:present}) <keyword>", rules.having),
    idiom("<subject:implied> {gain:present} <count> <property:unit> [for <things:per>]", rules.changing("+"), LOOSE),
    idiom("<subject:implied> {lose:present} <count> <property:unit> [for <things:per>]", rules.changing("-"), LOOSE),
  ],
  rule: [
    idiom("<rule:static> (|,) (while|as long as|if|when|so long as) <condition>", rules.whileSo),
    idiom("<rule:static> (|,) unless <condition>", rules.unlessSo),
    idiom(
      `${SUBJECT} (${CAN} only <action:pattern infinitive>|${CAN} <action:pattern infinitive> only) (if|while|when) <condition>`,
      rules.onlyIf,
    ),
    idiom(`<subject:implied> ${CAN} only <action:pattern infinitive> (if|while|when) <condition>`, rules.onlyIf, LOOSE),
    idiom(`<subject:implied> ${CAN} only <action:pattern infinitive gap> <things>`, rules.onlyThose, LOOSE),
    alias({ type: "while", wording: "during" }, "on <condition:ongoing> , <rule>"),
    alias({ type: "while", wording: "during" }, "<rule:static> on <condition:ongoing>"),
    alias({ type: "trigger", wording: "whenever" }, `<body:steps> (whenever|each time) <event>`),
    alias({ type: "trigger", wording: "when" }, `<body:steps> (when|after) <event>`),
    alias({ type: "trigger", wording: "when" }, "as <event> <body>"),
    alias({ type: "trigger", wording: "when" }, `the <nth:ordinal> time ${PER} (|that) <event> <body>`),
    idiom(`${WHEN} <event> ${PER} <body>`, triggers.nthTime),
    alias({ type: "trigger", wording: "when", nth: 1 }, `${WHEN} <event> for the first time ${PER} <body>`),
    idiom(
      `the first time (${PER} <event:would>|<event:would> [${PER}]) , (<body:effect> instead|instead <body:effect>)`,
      replacements.firstReplaced(true),
    ),
    idiom(
      `the first time (${PER} <event:would>|<event:would> [${PER}]) , <body:effect>`,
      replacements.firstReplaced(false),
    ),
    idiom("<event:heard> <qualifier:flag>", triggers.entering),
    idiom("<handled> <rule:predication>", triggers.handledRule),
    idiom(
      `${IF} <event:would> , (|instead) (${SUBJECT} <action:adjusted present>|<action:adjusted imperative>) (|instead)`,
      replacements.amending,
    ),
    idiom(
      `${IF} <event:would> , (|instead) (${SUBJECT} <action:partial present>|<action:partial imperative>) (|instead)`,
      replacements.amending,
      LOOSE,
    ),
    idiom(`${IF} <event:would> , (that|the) <verb:counted> is dealt to <things> instead`, replacements.redirecting),
    idiom(`${IF} <event:would> , redirect (it|that <verb:counted>) to <things> (|instead)`, replacements.redirecting),
    idiom(
      `${IF} <event:would> , <body:effect> instead , where <letter> is (|equal to) <amount>`,
      replacements.insteadWhere,
    ),
  ],
};
