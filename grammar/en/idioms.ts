// The ways in which published English cards say things, beside the wordings that are printed.
import * as effects from "../idioms/effects.ts";
import * as rules from "../idioms/rules.ts";
import * as things from "../idioms/things.ts";
import { alias, FINITE, idiom, LOOSE, type Phrases, via } from "../phrases.ts";

const OWNER = "(<owner:possessive>|<owner:things> 's)";
const WHEN = "(whenever|when|after|each time|every time)";
const IF = "(if|when|whenever)";
const PER = "(each|every|in a|in each|per|on each|during each) <per:periodKind>";
const SUBJECT = "<subject:things subject>";
const CAN = "(can|may)";
const ZERO = { type: "number", value: 0 } as const;

export const NOUN_IDIOMS: Phrases = {
  things: [
    alias({ type: "pronoun", stands: "itself" }, "(itself|himself|herself|themselves|themself)"),
    alias({ type: "pronoun", stands: "latter" }, "the latter"),
    alias({ type: "rest" }, "the (other|others|rest of them|rest of the cards|remaining cards)"),
    alias({ type: "that" }, "the (chosen|same) <kind only-singular>"),
    alias({ type: "that", plural: true }, "the chosen <kind only-plural>"),
    alias({ type: "selection", quantity: "one" }, "any <description only-singular>"),
    alias({ type: "selection", quantity: "all" }, "(both|all of the) <description plural>"),
    alias({ type: "selection", quantity: "all" }, "(all|both) (|of) <description:among>"),
    alias({ type: "edge", end: "top" }, "[<count>] <kind> from the top of <zone>"),
    alias({ type: "edge", end: "top" }, "the top [<count>] <kind> (from|in) <zone>"),
    alias({ type: "role", role: "source" }, "that source"),
    alias(
      { type: "selection", quantity: "one", description: { type: "description", kind: "thing", qualifiers: [] } },
      "(a|any) source",
    ),
    idiom(`${OWNER} <description only-plural>`, things.theirs),
    idiom(`one of ${OWNER} <description>`, things.someOfTheirs("one")),
    idiom(`<count> of ${OWNER} <description>`, things.someOfTheirs("exactly")),
    idiom(`up to <count> of ${OWNER} <description>`, things.someOfTheirs("up to")),
    idiom(`(each|every one) of ${OWNER} <description>`, things.someOfTheirs("each")),
    idiom(`all (|of) ${OWNER} <description>`, things.someOfTheirs("all")),
    idiom(`a other (|one) of ${OWNER} <description>`, things.anotherOfTheirs),
    idiom("each of up to <count> <description>", things.upTo),
    idiom("(one or|one , two , or|one , two or) <count> <description>", things.upTo),
    idiom("(that|this) <description only-singular>", things.thatOne, LOOSE),
    idiom("<owner:possessive> <nth:ordinal> <description>", things.nthOne, LOOSE),
    idiom("<count>", things.elided("exactly"), LOOSE),
    idiom("up to <count>", things.elided("up to"), LOOSE),
  ],
  prefix: [alias({ type: "random" }, "randomly chosen")],
  postfix: [
    alias({ type: "random" }, "chosen at random"),
    alias(
      { type: "controlled", how: "control" },
      "(controlled by <subject:things>|under <subject:possessive> control)",
    ),
    alias({ type: "namesake" }, "that (has|have|shares|share) (the same name as|a name with) <owner:things>"),
    idiom("with (|a) <property:scalar> (|of) <bound:threshold>", things.bounded),
    idiom("costing <property:cost> <bound:threshold> (|<_:unit>)", things.bounded),
    idiom("with (less|lower|fewer) <property:unit> than <owner:things>", things.rivalling("less than")),
    idiom("with (more|greater|higher) <property:unit> than <owner:things>", things.rivalling("more than")),
    alias({ type: "with", comparison: "exactly", count: ZERO }, "with no <property:unit>"),
  ],
  threshold: [
    alias({ type: "bound", comparison: "exactly" }, "(|equal to|exactly) <count:operand>"),
    alias(
      { type: "bound", comparison: "at most" },
      "(<count:operand> or (less|lower|fewer)|(at most|less than or equal to|equal to or less than) <count:operand>)",
    ),
    alias(
      { type: "bound", comparison: "at least" },
      "(<count:operand> or (more|greater|higher)|(at least|greater than or equal to|equal to or greater than) <count:operand>)",
    ),
    alias({ type: "bound", comparison: "less than" }, "(less|lower) than <count:operand>"),
    alias({ type: "bound", comparison: "more than" }, "(more|greater|higher) than <count:operand>"),
  ],
  count: [via("\\( <it:count> \\)", LOOSE), idiom("(twice|double) <count>", things.doubled, LOOSE)],
  operand: [
    alias({ type: "that much" }, "that amount"),
    alias(
      { type: "property" },
      "the (amount|number) of <property:unit> (on <owner:things>|<owner:things subject> {have:present})",
    ),
    alias({ type: "property" }, "the <property:unit> (on <owner:things>|<owner:things subject> {have:present})"),
    alias({ type: "property" }, `${OWNER} unspent <property:scalar>`),
    alias({ type: "property" }, `${OWNER} (number|amount) of <property:unit>`),
    idiom("the size of <zone>", things.sizeOfZone),
  ],
  per: [
    alias({ type: "property" }, "(each|every) (|1|point of) <property:unit> <owner:things subject> {have:present}"),
  ],
  asMany: [
    idiom("(there (is|are)|the number of|) <things>", things.countOf),
    idiom("<owner:things subject> ({control:present}|{have:present}) <description plural>", things.countHeld),
    alias({ type: "property" }, "<owner:things subject> {have:present} <property:unit>"),
    via("<it:amount>"),
  ],
};

export const CLAUSE_IDIOMS: Phrases = {
  duration: [idiom("until <period>", effects.atNext), idiom("(|on|for) <period>", effects.during)],
  happening: [
    via(`${WHEN} <it:event>`, LOOSE),
    via("at <it:moment>", LOOSE),
    idiom("<action:pattern>", rules.yourDeed, LOOSE),
    idiom("<action:pattern> in (one|a single|the same|a) <within:periodKind>", rules.yourDeed, LOOSE),
  ],
  period: [alias({ type: "period", which: "next" }, "next <kind:periodKind>")],
  when: [alias({ type: "this way" }, "(in this way|by this effect)")],
  heard: [
    idiom("<event:heard> under your control", rules.enteringYours),
    idiom("<action:suffered>", rules.suffering),
    idiom(`${SUBJECT} {be:present} <action:undergone>`, rules.undergone),
  ],
  event: [
    idiom("<event:heard> (during|on) <period>", rules.inPeriod),
    alias({ type: "circumstance" }, "<event:heard> , (while|as long as) <condition>", LOOSE),
  ],
  would: [idiom("<action:threatened>", rules.awaiting)],
  predicate: [
    idiom("{survive?}", things.survives),
    idiom("<action:pattern present negatable> this way", things.justDid, LOOSE),
    idiom("({cost?}|{cost?:perfect}) <property:cost> <bound:threshold> (|<_:unit>)", things.hasBound),
    idiom("({have?}|had) (|a) <property:scalar> (|of) <bound:threshold>", things.hasBound),
    idiom("had <bound:threshold> <property:unit>", things.hasBound),
    alias({ type: "same" }, "{be?:perfect} <things>"),
    alias({ type: "has keyword" }, "{be?} <keyword>"),
  ],
  clause: [
    alias({ type: "did", negated: true }, "(you|they|it) can not"),
    alias({ type: "did" }, "(you did|they did|so|you do so)"),
    alias({ type: "did", negated: true }, "(you|they) did not"),
    idiom(
      `${SUBJECT} ({control?:present}|{have?:present}) more <description plural> than <other:things> (|do|does)`,
      things.contest("more than"),
    ),
    idiom(
      `${SUBJECT} ({control?:present}|{have?:present}) (fewer|less) <description plural> than <other:things> (|do|does)`,
      things.contest("less than"),
    ),
    idiom(
      `${SUBJECT} {have?:present} more <property:unit> than <other:things> (|do|does)`,
      things.contest("more than"),
    ),
    idiom(
      `${SUBJECT} {have?:present} (less|fewer) <property:unit> than <other:things> (|do|does)`,
      things.contest("less than"),
    ),
    idiom("<qualifier:predicative>", things.itIs, LOOSE),
  ],
};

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
    idiom("<action:order> <qualifier:flag>", effects.arrivingAs, LOOSE),
    idiom("({return}|{add}|{put}) <things> (to|into|in) <zone:zoneName>", effects.putting(2)),
    idiom("{return} to <zone> <things>", effects.putting(2)),
    idiom("({give}|{grant}) <subject:things> <change:changes> [<duration>]", effects.giving),
    idiom("({give}|{grant}) <change:changes> to <subject:things> [<duration>]", effects.giving),
    idiom("{double} <target> [<duration>]", effects.settingFor),
    idiom("({set}|{change}|{reduce}) <target> to <amount> <duration>", effects.settingFor),
    idiom("({change}|{reduce}) <target> to <amount>", effects.becoming),
    idiom("<target subject> {become:present} (|equal to) <amount> <duration>", effects.settingFor, FINITE),
    idiom("<target subject> {become:present} (|equal to) <amount>", effects.becoming, FINITE),
    idiom("{be} no longer <flag:flagName>", effects.ceasing, { moods: ["present"] }),
    idiom("(|on your) next <kind:periodKind> , <body:effect>", effects.whenItComes, { ...FINITE, ...LOOSE }),
    idiom("<body:step> (|on your) next <kind:periodKind>", effects.whenItComes, { ...FINITE, ...LOOSE }),
    idiom(`${SUBJECT} {become:present} <qualifier:flag> <duration>`, effects.markingFor, FINITE),
    idiom("({become}|{make} <subject:things>) <qualifier:flag> <duration>", effects.markingFor),
    idiom("<action> <duration>", effects.borrowing),
    idiom("<action:unnumbered> until <condition>", effects.untilThen),
    idiom("<action:pattern> until <condition>", effects.untilThen),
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
    idiom(`${SUBJECT} <action:adjusted present> <duration>`, rules.adjustingFor, FINITE),
    idiom("<handled> <rule:predication>", rules.handledStep, FINITE),
    alias({ type: "delayed" }, "<body:step> at <moment>"),
    alias({ type: "repeat", wording: "after" }, "<body:step> <count> more time(s)"),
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
  apiece: [idiom("<description>", things.eachOne)],
  priced: [alias({ type: "either" }, "<first:steps> (|,) or <second:options>", LOOSE)],
  sentence: [
    via("(then|next|afterwards|after that|finally) (|,) <it:whole>", { only: "read" }),
    alias({ type: "instead" }, "if <condition> , instead <body:whole>"),
    alias({ type: "instead" }, "<body:steps> instead if <condition>"),
    alias({ type: "otherwise" }, "(else|if not) <body>"),
  ],
};

export const RULE_IDIOMS: Phrases = {
  half: [idiom("+ <count>", rules.halfOf("+")), idiom("- <count>", rules.halfOf("-"))],
  change: [
    idiom("<first:half> / <second:half> [for <things:per>]", rules.slashed),
    alias({ type: "bonus", sign: "+" }, "+ <count> (to its|to their|maximum|max) <property:unit> [for <things:per>]"),
  ],
  changes: [alias({ type: "changes" }, "<first:change> , and <second:changes>")],
  static: [
    idiom("<subject:implied> <action:adjusted present>", rules.adjusting, LOOSE),
    idiom(`${SUBJECT} ({be:present}|{become:present}) <keyword>`, rules.having),
    idiom(`${SUBJECT} {gain:present} <count> <property:unit> [for <things:per>]`, rules.changing("+"), LOOSE),
    idiom(`${SUBJECT} {lose:present} <count> <property:unit> [for <things:per>]`, rules.changing("-"), LOOSE),
    idiom(`${SUBJECT} <action:adjusted present>`, rules.adjusting),
    idiom(`${SUBJECT} cannot be <action:undergone>`, rules.spared),
    idiom(`${SUBJECT} cannot be the target (of|for) <source:things>`, rules.untargetable),
    idiom("<subject:implied> cannot be the target (of|for) <source:things>", rules.untargetable, LOOSE),
    idiom("(|all|the) <action:measure> {be:present} (reduced|decreased) by <count>", rules.measured("prevent")),
    idiom("(|all|the) <action:measure> {be:present} increased by <count>", rules.measured("increase")),
    idiom("(|all|the) <action:measure> {be:present} doubled", rules.measured("double")),
    idiom("(|all|the) <action:measure> {be:present} prevented", rules.measured("prevent")),
    idiom("reduce (|all|the) (<action:measure>|<action:awaited>) by <count>", rules.measured("prevent")),
    idiom("increase (|all|the) (<action:measure>|<action:awaited>) by <count>", rules.measured("increase")),
    idiom("double (|all|the) (<action:measure>|<action:awaited>)", rules.measured("double")),
    idiom("prevent the next <count> (<action:awaited>|<action:measure>)", rules.shielding),
    idiom("prevent (all|any) (<action:awaited>|<action:measure>)", rules.shielding),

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
    alias({ type: "within" }, "on <period> , <rule>"),
    alias({ type: "within" }, "<rule:static> on <period>"),
    alias({ type: "trigger", wording: "whenever" }, `<body:steps> (whenever|each time) <event>`),
    alias({ type: "trigger", wording: "when" }, `<body:steps> (when|after) <event>`),
    alias({ type: "trigger", wording: "when" }, "as <event> <body>"),
    alias({ type: "trigger", wording: "when" }, `the <nth:ordinal> time ${PER} (|that) <event> <body>`),
    idiom(`${WHEN} <event> ${PER} <body>`, rules.nthTime),
    alias({ type: "trigger", wording: "when", nth: 1 }, `${WHEN} <event> for the first time ${PER} <body>`),
    idiom(
      `the first time (${PER} <event:would>|<event:would> [${PER}]) , (<body:effect> instead|instead <body:effect>)`,
      rules.firstReplaced(true),
    ),
    idiom(`the first time (${PER} <event:would>|<event:would> [${PER}]) , <body:effect>`, rules.firstReplaced(false)),
    idiom("<event:heard> <qualifier:flag>", rules.entering),
    idiom("<handled> <rule:predication>", rules.handledRule),
    idiom(
      `${IF} <event:would> , (|instead) (${SUBJECT} <action:adjusted present>|<action:adjusted imperative>) (|instead)`,
      rules.amending,
    ),
    idiom(
      `${IF} <event:would> , (|instead) (${SUBJECT} <action:partial present>|<action:partial imperative>) (|instead)`,
      rules.amending,
      LOOSE,
    ),
    idiom(`${IF} <event:would> , (that|the) <verb:counted> is dealt to <things> instead`, rules.redirecting),
    idiom(`${IF} <event:would> , redirect (it|that <verb:counted>) to <things> (|instead)`, rules.redirecting),
    idiom(`${IF} <event:would> , <body:effect> instead , where <letter> is (|equal to) <amount>`, rules.insteadWhere),
  ],
};
