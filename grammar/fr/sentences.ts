// French effects and standing rules.
import { alias, FINITE, HAS_NO_LETTER, type Phrases, printed, row, via } from "../phrases.ts";

const WHERE = "(, <letter> étant|et <letter> étant|(,|) où <letter> (est|vaut)) (|égal à) <amount>";

export const EFFECTS: Phrases = {
  step: [
    row({ type: "may" }, "{pouvoir} <body:effect infinitive>", { moods: ["present"] }),
    row({ type: "either" }, "au choix (,|) <first:priced> (|,) ou <second:options>", FINITE),
    row({ type: "either" }, "(soit|au choix) <first:priced> (, soit|soit|ou) <second:options>", {
      moods: ["present", "infinitive"],
    }),
    alias({ type: "either" }, "soit <first:priced> (, soit|soit) <second:options>", FINITE),
    row({ type: "choose" }, "{choisir} <things>"),
    row({ type: "choose", secretly: true }, "{choisir} (en secret|secrètement) <things>"),
    alias({ type: "choose", secretly: true }, "{choisir} <things> en secret"),
    row(
      { type: "choose number" },
      "{choisir} un nombre <letter> (entre <from:amount> et|de <from:amount> à) <to:amount>",
    ),
    row({ type: "prevent" }, "({annuler}|{prévenir}) cela"),
    row({ type: "prevent" }, "{réduire} cela de <count:operand>"),
    row({ type: "if" }, "si <condition> <body imperative>", FINITE),
    row({ type: "for" }, "pour <loop> <body>", FINITE),
    row({ type: "delayed" }, "à <moment> <body>", FINITE),
    row({ type: "next time" }, "la prochaine fois que <event> [<duration>] <body>", FINITE),
    row(
      { type: "next time", instead: true },
      "la prochaine fois que <event:would> [<duration>] , <body:effect> à la place",
      FINITE,
    ),
    row({ type: "next time" }, "la prochaine fois que <event:would> [<duration>] , <body:effect>", FINITE),
    row({ type: "by" }, "<subject:things subject> <body:effect present>", FINITE),
    row({ type: "by", borrowed: true }, "<subject:things subject> <body:steps present> sous votre contrôle", FINITE),
    row({ type: "lasting", fronted: true }, "<duration> , <rule>", FINITE),
    row({ type: "lasting" }, "<rule:static> [<duration>]", FINITE),
    row({ type: "scaled" }, "<body:step> pour <things:each>"),
    row({ type: "repeat", wording: "after" }, "<body:step> <count> fois"),
    row({ type: "divided" }, "<body:step> (,|) (à répartir|répartis) comme vous le (voulez|souhaitez)"),
  ],
  options: [row({ type: "either" }, "<first:priced> (|,) (ou|soit) <second:options>")],
  steps: [
    row({ type: "sequence", joiner: "and" }, "<first:step> (|,) et <second:steps>"),
    row({ type: "sequence", joiner: "comma" }, "<first:step> , <second:steps>"),
  ],
  priced: [
    row({ type: "price" }, "<cost:steps> (pour|afin de) <body:effect infinitive>"),
    row({ type: "if", wording: "after" }, "<body:steps> si <condition>"),
    row({ type: "if", wording: "unless" }, "<body:steps> (,|) sauf si <condition>"),
  ],
  effect: [
    row({ type: "sequence", joiner: "then" }, "<first:priced> (, puis|puis|et ensuite|, ensuite) <second:effect>"),
  ],
  whole: [row({ type: "where" }, `<body:whole> ${WHERE}`)],
  sentence: [
    row({ type: "otherwise" }, "sinon <body>"),
    row({ type: "let" }, "soit <letter> (égal à|) <amount>"),
    row({ type: "repeat" }, "répétez <count> fois <body>"),
    row({ type: "until" }, "répétez jusque au moment où <condition> <body>"),
    row({ type: "modes", count: 1 }, "(choisissez une option|choisissez un effet|au choix) : <body:block>"),
    row({ type: "modes" }, "choisissez <count:integer> (options|effets) : <body:block>"),
  ],
  loop: [row({ type: "loop" }, "<things> [, <order:sorting>]")],
  sorting: [
    row({ type: "seat order" }, "dans le ordre (du tour|des sièges) à partir de <from:things>"),
    row({ type: "seat order", reversed: true }, "dans le ordre inverse (du tour|des sièges) à partir de <from:things>"),
    row({ type: "chosen order" }, "dans le ordre de votre choix"),
    via("en commençant par <it:ranking>"),
  ],
};

export const RULES: Phrases = {
  change: [
    row({ type: "bonus", sign: "+" }, "+ <count> <property:unit> [pour <things:each>]"),
    row({ type: "bonus", sign: "-" }, "- <count> <property:unit> [pour <things:each>]"),
  ],
  changes: [row({ type: "changes" }, "<first:change> (et|,) <second:changes>")],
  static: [
    row({ type: "modifier" }, "<subject:things subject> {avoir:present} <change:changes>"),
    printed(
      { type: "modifier", gets: true },
      "<subject:things subject> {recevoir:present} <change:changes>",
      (node) => node.type === "modifier" && node.change.type === "bonus" && node.change.sign === "-",
    ),
    row(
      { type: "modifier", gets: true },
      "<subject:things subject> ({gagner:present}|{obtenir:present}|{recevoir:present}) <change:changes>",
    ),
    row({ type: "marking" }, "<subject:things subject> {être?:present} <flag:flagName>"),
    row(
      { type: "prohibition" },
      "<subject:things subject> {pouvoir!:present} <action:pattern infinitive negative> [(,|) sauf (par|de) <except:things>]",
    ),
    row(
      { type: "prohibition" },
      "<subject:things subject> {pouvoir!:present} être <action:pattern passive negative> [(,|) sauf par <except:things>]",
    ),
    row({ type: "chooser" }, "<subject:things subject> {faire:present} les choix de <owner:things>"),
    printed({ type: "setting" }, "<target subject> {être:present} <amount:value>"),
    row({ type: "setting" }, "<target subject> {être:present} (égal(e) à|de|) <amount>"),
    row({ type: "setting", times: true }, "<target subject> {être:present} multiplié(e) par <amount>"),
    alias(
      { type: "setting", times: true, amount: { type: "number", value: 2 } },
      "<target subject> {être:present} doublé(e)",
    ),
  ],
  rule: [
    row({ type: "trigger", wording: "whenever" }, "(chaque fois que|à chaque fois que) <event> <body>"),
    row({ type: "trigger", wording: "when" }, "(quand|lorsque) <event> <body>"),
    row({ type: "trigger", wording: "at" }, "à <event:moment> <body>"),
    row({ type: "state" }, "(dès|des) que <condition> <body>"),
    row(
      { type: "replacement", instead: true },
      "(si|quand|lorsque) <event:would> , <body:effect> à la place",
      HAS_NO_LETTER,
    ),
    row({ type: "replacement", instead: true }, "(si|quand|lorsque) <event:would> , à la place : <body:block>"),
    row({ type: "replacement", instead: true }, "(si|quand|lorsque) <event:would> , à la place (,|) <body:whole>"),
    row({ type: "replacement" }, "(si|quand|lorsque) <event:would> , <body:whole>"),
    row({ type: "while" }, "(tant que|si) <condition> , <rule>"),
    alias({ type: "while" }, "<rule:static> (tant que|si) <condition>"),
    row({ type: "within" }, "(pendant|durant|lors de) <period> , <rule>"),
    alias({ type: "within" }, "<rule:static> (pendant|durant) <period>"),
    row({ type: "limited", times: 1 }, "une fois par <kind:periodKind> , <rule>"),
    row({ type: "limited", times: 2 }, "deux fois par <kind:periodKind> , <rule>"),
    row({ type: "limited" }, "<times:integer> fois par <kind:periodKind> , <rule>"),
    row({ type: "where" }, `<body:rule> ${WHERE}`),
  ],
};
