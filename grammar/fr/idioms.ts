// The ways in which published French cards say things, beside the wordings that are printed.
import * as effects from "../idioms/effects.ts";
import * as rules from "../idioms/rules.ts";
import * as things from "../idioms/things.ts";
import { alias, FINITE, idiom, LOOSE, type Phrases, via } from "../phrases.ts";

const WHEN = "(chaque fois que|à chaque fois que|quand|lorsque)";
const IF = "(si|quand|lorsque|chaque fois que)";
const PER = "(à chaque|chaque|de chaque|par|lors de chaque|pendant un~|en un~|de un~) <per:periodKind>";
const SUBJECT = "<subject:things subject>";
const INSTEAD = "(à la place|à sa place|à votre place|plutôt)";
const THOSE = "(ces|les) <verb:counted>";

export const NOUN_IDIOMS: Phrases = {
  things: [
    alias({ type: "pronoun", stands: "itself" }, "(lui-même|elle-même|eux-mêmes|elles-mêmes)"),
    alias({ type: "pronoun", stands: "latter", feminine: false }, "(celui -ci|ce dernier)"),
    alias({ type: "pronoun", stands: "latter", feminine: true }, "(celle -ci|cette dernière)"),
    alias({ type: "pronoun", stands: "latter", plural: true }, "(ceux|celles) -ci"),
    alias({ type: "rest" }, "(les autres|le autre|les cartes restantes)"),
    alias({ type: "that" }, "(le|la) <kind> choisi(e)"),
    alias({ type: "that", plural: true }, "les <kind> choisi(e)"),
    alias({ type: "selection", quantity: "one" }, "n'importe quel(le) <description>"),
    alias({ type: "selection", quantity: "all" }, "les deux <description plural>"),
    alias({ type: "selection", quantity: "any" }, "autant de <description plural> que vous (|le) (voulez|souhaitez)"),
    alias({ type: "selection", quantity: "one" }, "(|le) un~ de entre <description:among>"),
    alias({ type: "selection", quantity: "exactly" }, "<count> de entre <description:among>"),
    alias({ type: "selection", quantity: "each" }, "chacun~ de entre <description:among>"),
    alias({ type: "selection", quantity: "bare" }, "de <description only-singular>", LOOSE),
    alias({ type: "edge", end: "top" }, "(|le~) [<count>] <kind> (du dessus|au-dessus|du sommet|au sommet) de <zone>"),
    alias({ type: "edge", end: "bottom" }, "le~ [<count>] dernier(ère) <kind counted> de <zone>"),
    alias({ type: "role", role: "source" }, "cette source"),
    alias(
      { type: "selection", quantity: "one", description: { type: "description", kind: "thing", qualifiers: [] } },
      "une source",
    ),
    idiom("<owner:possessive> <description only-plural>", things.theirs),
    idiom("les <description only-plural> de <owner:things>", things.ownerLast(things.theirs)),
    idiom("(|le) un~ de <owner:possessive> <description>", things.someOfTheirs("one")),
    idiom("un~ <description> de <owner:things>", things.ownerLast(things.someOfTheirs("one"))),
    idiom("un~ autre de <owner:possessive> <description>", things.anotherOfTheirs),
    idiom("<count> de <owner:possessive> <description>", things.someOfTheirs("exactly")),
    idiom("jusque à <count> de <owner:possessive> <description>", things.someOfTheirs("up to")),
    idiom("chacun~ de <owner:possessive> <description>", things.someOfTheirs("each")),
    idiom("chaque <description> de <owner:things>", things.ownerLast(things.someOfTheirs("each"))),
    idiom("tout~ <owner:possessive> <description>", things.someOfTheirs("all")),
    idiom("tout~ les <description> de <owner:things>", things.ownerLast(things.someOfTheirs("all"))),
    idiom("un~ (ou|, deux ou) <count> <description>", things.upTo),
    idiom("ce~ <description only-singular>", things.thatOne, LOOSE),
    idiom("<owner:possessive> <nth:ordinal> <description>", things.nthOne, LOOSE),
    idiom("<count>", things.elided("exactly"), LOOSE),
    idiom("jusque à <count>", things.elided("up to"), LOOSE),
  ],
  postfix: [
    alias({ type: "random" }, "((choisi(e)|pris(e)) au hasard|aléatoirement)"),
    alias({ type: "controlled", how: "control" }, "sous <subject:possessive> contrôle"),
    idiom("(de|de un~|ayant un~|avec un~) <property:scalar> (|de) <bound:threshold>", things.bounded),
    idiom("(coûtant|valant) <property:cost> <bound:threshold> (|<_:unit>)", things.bounded),
    idiom("coûtant <property:cost> <bound:priceBound>", things.bounded),
    idiom("(ayant|avec) moins (de|en) <property:unit> que <owner:things>", things.rivalling("less than")),
    idiom("(ayant|avec) plus (de|en) <property:unit> que <owner:things>", things.rivalling("more than")),
    idiom(
      "dont le~ <property:scalar> est inférieur(e) à (celui|celle) de <owner:things>",
      things.rivalling("less than"),
    ),
    idiom(
      "dont le~ <property:scalar> est supérieur(e) à (celui|celle) de <owner:things>",
      things.rivalling("more than"),
    ),
    idiom(
      "dont le~ <property:scalar> est inférieur(e) ou égal(e) à (celui|celle) de <owner:things>",
      things.rivalling("at most"),
    ),
    idiom(
      "dont le~ <property:scalar> est supérieur(e) ou égal(e) à (celui|celle) de <owner:things>",
      things.rivalling("at least"),
    ),
  ],
  complement: [via("(situé(e)|se trouvant|présent(e)) <it:complement>", LOOSE)],
  threshold: [
    alias({ type: "bound", comparison: "exactly" }, "(|égal(e) à|exactement) <count:operand>"),
    alias(
      { type: "bound", comparison: "at most" },
      "(<count:operand> ou moins|(au plus|inférieur(e) ou égal(e) à) <count:operand>)",
    ),
    alias(
      { type: "bound", comparison: "at least" },
      "(<count:operand> ou plus|(au moins|supérieur(e) ou égal(e) à) <count:operand>)",
    ),
    alias({ type: "bound", comparison: "less than" }, "(inférieur(e) à|moins de) <count:operand>"),
    alias({ type: "bound", comparison: "more than" }, "(supérieur(e) à|plus de) <count:operand>"),
  ],
  priceBound: [
    alias({ type: "bound", comparison: "at most" }, "<count> <_:unit> ou moins"),
    alias({ type: "bound", comparison: "at least" }, "<count> <_:unit> ou plus"),
  ],
  count: [via("\\( <it:count> \\)", LOOSE), idiom("deux fois <count>", things.doubled, LOOSE)],
  operand: [
    alias(
      { type: "property" },
      "(le nombre|la quantité) de <property:unit> ((de|sur) <owner:things>|que <owner:things subject> {avoir:present})",
    ),
    alias({ type: "property" }, "<owner:possessive> (|nombre de) <property:unit> "),
    alias({ type: "property" }, "les <property:unit> (de|sur) <owner:things>"),
    alias({ type: "arithmetic", operator: "*", left: { type: "number", value: 2 } }, "deux fois <right:operand>"),
  ],
  per: [
    alias(
      { type: "property" },
      "chaque <property:unit> que <owner:things subject> ({avoir:present}|{posséder:present})",
    ),
  ],
  asMany: [
    idiom("(il y a de|de|le nombre de) <description plural>", things.countAll),
    idiom("<owner:things subject> ({contrôler:present}|{avoir:present}) de <description plural>", things.countHeld),
    alias({ type: "property" }, "<owner:things subject> {avoir:present} de <property:unit>"),
    via("<it:amount>"),
  ],
};

export const CLAUSE_IDIOMS: Phrases = {
  duration: [idiom("jusque à <period>", effects.atNext), idiom("(à|lors de) <period>", effects.during)],
  happening: [
    via(`${WHEN} <it:event>`, LOOSE),
    via("à <it:moment>", LOOSE),
    idiom("<action:pattern>", rules.yourDeed, LOOSE),
    idiom("<action:pattern> en un~ (|seul(e)) <within:periodKind>", rules.yourDeed, LOOSE),
  ],
  period: [alias({ type: "period", which: "next" }, "le~ <kind:periodKind> suivant(e)")],
  heard: [
    idiom("<event:heard> sous votre contrôle", rules.enteringYours),
    idiom("<action:suffered>", rules.suffering),
    idiom(`${SUBJECT} {être:present} <action:undergone>`, rules.undergone),
  ],
  event: [idiom("<event:heard> (pendant|durant|lors de) <period>", rules.inPeriod)],
  would: [idiom("<action:threatened>", rules.awaiting)],
  predicate: [
    idiom("{survivre?}", things.survives),
    idiom("<action:pattern present negatable> (ainsi|de cette façon|de cette manière)", things.justDid, LOOSE),
    idiom("({coûter?}|coûtait) <property:cost> (<bound:threshold> (|<_:unit>)|<bound:priceBound>)", things.hasBound),
    idiom("({avoir?}|avait) un~ <property:scalar> (|de) <bound:threshold>", things.hasBound),
    idiom("avait <bound:threshold> <property:unit>", things.hasBound),
    alias({ type: "has", comparison: "at least" }, "{avoir?} <count> <property:unit> ou plus"),
    alias({ type: "has", comparison: "at most" }, "{avoir?} <count> <property:unit> ou moins"),
    alias({ type: "has", comparison: "exactly", count: { type: "number", value: 0 } }, "{avoir!} de <property:unit>"),
    alias({ type: "same" }, "{était?} <things tonic>"),
    alias({ type: "has keyword" }, "{être?} <keyword>"),
  ],
  clause: [
    alias({ type: "did", negated: true }, "(vous ne (|le) pouvez pas|(il|elle) ne (|le) peut pas)"),
    alias({ type: "did" }, "(vous faites ainsi|ce est le cas)"),
    alias({ type: "holds" }, "<subject:it> <predicate present>"),
    idiom(
      `${SUBJECT} ({contrôler?:present}|{avoir?:present}) plus de <description plural> que <other:things>`,
      things.contest("more than"),
    ),
    idiom(
      `${SUBJECT} ({contrôler?:present}|{avoir?:present}) moins de <description plural> que <other:things>`,
      things.contest("less than"),
    ),
    idiom(`${SUBJECT} {avoir?:present} plus de <property:unit> que <other:things>`, things.contest("more than")),
    idiom(`${SUBJECT} {avoir?:present} moins de <property:unit> que <other:things>`, things.contest("less than")),
    idiom("il se agit de <things>", things.itIsOne),
    idiom("il ne y a pas de <description>", things.thereIsNo),
  ],
  it: [alias({ type: "pronoun", plural: false, person: false }, "ce")],
};

export const EFFECT_IDIOMS: Phrases = {
  order: [
    idiom("<action> (,|) (à répartir|répartis) comme vous (|le) (voulez|souhaitez)", effects.dividing),
    idiom("<action> sous votre contrôle", effects.inYours),
    idiom("<action> sous le contrôle de (son|leur) propriétaire", effects.inItsOwners),
  ],
  step: [
    idiom("<first:action> (et|, et) (|en) <second:elided>", effects.gapped),
    idiom("<first:action> , <second:elided> et <third:elided>", effects.gapped),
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
    idiom("({fixer}|{réduire}|{ramener}) <target> à <amount> <duration>", effects.settingFor),
    idiom("({réduire}|{ramener}) <target> à <amount>", effects.becoming),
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
    idiom("<action:pattern> jusque (à ce que|au moment où) <condition>", effects.untilThen),
    idiom(`${SUBJECT} {devenir:present} <qualifier:flag> <duration>`, effects.markingFor, FINITE),
    idiom("({devenir}|{rendre} <subject:things>) <qualifier:flag> <duration>", effects.markingFor),
    idiom("<action> <duration>", effects.borrowing),
    idiom("<action:unnumbered> jusque à ce que <condition>", effects.untilThen),
    idiom("<action:unnumbered> jusque à (|en) avoir <things>", effects.untilHaving),
    idiom("<action:pattern> jusque à (|en) avoir <things>", effects.untilHaving),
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
    idiom(`${SUBJECT} <action:adjusted present> <duration>`, rules.adjustingFor, FINITE),
    idiom("<handled> <rule:predication>", rules.handledStep, FINITE),
    alias({ type: "delayed" }, "<body:step> à <moment>"),
    alias({ type: "scaled" }, "<body:step> par <things:apiece>"),
    alias({ type: "toll" }, "<body:step> (|,) à moins que <subject:things subject> (|ne) <cost:steps present>"),
    alias({ type: "toll", subject: { type: "you" } }, "<body:step> (|,) à moins de <cost:steps infinitive>"),
    alias({ type: "choose" }, "({cibler}|{désigner}) <things>"),
    alias({ type: "search" }, "({chercher}|{rechercher}) <things> dans <zone>"),
    alias({ type: "action", verb: "shuffle", wording: 0 }, "{mélanger}", LOOSE),
    alias({ type: "amend", how: "prevent" }, `{réduire} ${THOSE} de <count>`),
    alias({ type: "amend", how: "prevent" }, "(prévenez|annulez|évitez|ignorez) -les"),
    alias({ type: "amend", how: "prevent" }, "((prévenez|annulez|évitez|ignorez) -en|réduisez -les de) <count>"),
    alias({ type: "amend", how: "increase" }, "augmentez -les de <count>"),
    alias({ type: "amend", how: "double" }, "doublez -les"),
  ],
  apiece: [
    idiom("<description>", things.eachOne),
    alias({ type: "measure" }, "<action:measure> <when>"),
    alias({ type: "measure", when: { type: "this way" } }, "<action:justMeasured>"),
    alias({ type: "property" }, "<property:unit> sur <owner:things>"),
  ],
  priced: [alias({ type: "either" }, "<first:steps> (|,) ou <second:options>", LOOSE)],
  sentence: [
    via("(puis|ensuite|enfin) (|,) <it:whole>", { only: "read" }),
    alias({ type: "instead" }, `si <condition> , ${INSTEAD} (|,) <body:whole>`),
    alias({ type: "instead" }, "<body:steps> à la place si <condition>"),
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
    idiom("<subject:implied> <action:adjusted present>", rules.adjusting, LOOSE),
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
    idiom(`${SUBJECT} <action:adjusted present>`, rules.adjusting),
    idiom(`${SUBJECT} {pouvoir!:present} être <action:undergone>`, rules.spared),
    idiom(`${SUBJECT} {pouvoir!:present} être la cible de <source:things>`, rules.untargetable),
    idiom("<subject:implied> {pouvoir!:present} être la cible de <source:things>", rules.untargetable, LOOSE),
    idiom("(|tous) les <action:measure> sont (réduits|diminués) de <count>", rules.measured("prevent")),
    idiom("(|tous) les <action:measure> sont augmentés de <count>", rules.measured("increase")),
    idiom("(|tous) les <action:measure> sont doublés", rules.measured("double")),
    idiom("(|tous) les <action:measure> sont (prévenus|annulés)", rules.measured("prevent")),
    idiom(
      "réduisez (de <count> (|tous) les <action:measure>|(|tous) les <action:measure> de <count>)",
      rules.measured("prevent"),
    ),
    idiom(
      "augmentez (de <count> (|tous) les <action:measure>|(|tous) les <action:measure> de <count>)",
      rules.measured("increase"),
    ),
    idiom("doublez (|tous) les <action:measure>", rules.measured("double")),
    idiom(
      "(prévenez|annulez|ignorez) (les <count> prochains|les prochains <count>|le prochain <count:one>) (<action:awaited>|<action:measure>)",
      rules.shielding,
    ),
    idiom("(prévenez|annulez|ignorez) (tous les|les) (<action:awaited>|<action:measure>)", rules.shielding),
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
    idiom(`${WHEN} <event> ${PER} <body>`, rules.nthTime),
    alias({ type: "trigger", wording: "when", nth: 1 }, `${WHEN} <event> pour la première fois ${PER} <body>`),
    idiom(
      `la première fois (${PER} que <event:would>|que <event:would> [${PER}]) , <body:effect> à la place`,
      rules.firstReplaced(true),
    ),
    idiom(
      `la première fois (${PER} que <event:would>|que <event:would> [${PER}]) , <body:effect>`,
      rules.firstReplaced(false),
    ),
    idiom("<event:heard> <qualifier:flag>", rules.entering),
    idiom("<handled> <rule:predication>", rules.handledRule),
    idiom(
      `${IF} <event:would> , (${SUBJECT} <action:adjusted present>|<action:adjusted imperative>) (|à la place)`,
      rules.amending,
    ),
    idiom(
      `${IF} <event:would> , (${SUBJECT} (|ne) <action:partial present>|<action:partial imperative>) (|à la place)`,
      rules.amending,
      LOOSE,
    ),
    idiom(`${IF} <event:would> , ${THOSE} sont infligés à <things> à la place`, rules.redirecting),
    idiom(`${IF} <event:would> , <body:effect> à la place , <letter> étant <amount>`, rules.insteadWhere),
    alias({ type: "replacement", instead: true }, `${IF} <event:would> , <body:effect> (à sa place|à votre place)`),
  ],
};
