// French noun phrases.

import type { Comparison, Node, Pronoun } from "../any-tree.ts";
import {
  comparing,
  costing,
  HAS_ONE,
  IS_CLAUSE,
  IS_HAND,
  IS_NO_NAME,
  IS_TARGET,
  qualified,
  ranksByNumber,
} from "../common-rows.ts";
import { chosenBySome, contentsOf } from "../idioms/things.ts";
import { alias, idiom, type Phrases, printed, type Row, row, via } from "../phrases.ts";

/** « votre main », « la main d'Ann ». */
export function owned(node: Parameters<typeof row>[0], rest: string): Row[] {
  return [row(node, `<owner:possessive> ${rest}`), row(node, `le~ ${rest} de <owner:things>`)];
}

export const compared = comparing([
  [
    "at least",
    "(au moins @|@ ou plus|au minimum @)",
    "((au moins égal(e) à|de au moins|au moins|supérieur(e) ou égal(e) à) @|(|de) @ ou plus)",
  ],
  [
    "at most",
    "(au plus @|@ ou moins|au maximum @)",
    "((au plus égal(e) à|de au plus|au plus|inférieur(e) ou égal(e) à) @|(|de) @ ou moins)",
  ],
  ["more than", "plus de @", "(|strictement) supérieur(e) à @"],
  ["less than", "moins de @", "(|strictement) inférieur(e) à @"],
  ["exactly", "(@|exactement @)", "(égal(e) à|de|) @"],
]);

/** « est d'au moins 5 », where a phrase takes « est au moins égale à … ». */
export function comparedToNumber(type: "compare" | "whose", before: string): Row[] {
  const words = { "at least": "de au moins", "at most": "de au plus", exactly: "de" };
  return Object.entries(words).map(([comparison, word]) =>
    printed(
      { type, comparison: comparison as Comparison },
      `${before} ${word} <right:amount>`,
      (node) => "right" in node && node.right.type === "number",
    ),
  );
}

function pronouns(words: readonly string[], subject: boolean): Row[] {
  return words.flatMap((word, index) => {
    const features = { plural: index % 2 === 1, feminine: index > 1 };
    const fits = ({ plural = false, feminine = false }: Pronoun): boolean =>
      plural === features.plural && feminine === features.feminine;
    return [
      printed(
        { type: "pronoun" },
        word,
        (node, around) => node.type === "pronoun" && fits(node) && around.subject === subject,
      ),
      printed(
        { type: "pronoun", stands: "itself" },
        `${word}-même${features.plural ? "s" : ""}`,
        (node) => node.type === "pronoun" && fits(node) && !subject,
      ),
      alias({ type: "pronoun", ...features }, word),
    ];
  });
}

const isPlural = (node: Node): boolean => node.type === "pronoun" && node.plural === true;

export const THINGS: Phrases = {
  things: [
    printed({ type: "you" }, "vous-même", (_, around) => around.underYou && !around.subject),
    row({ type: "you" }, "(vous|vous-même)"),
    ...pronouns(["il", "ils", "elle", "elles"], true),
    ...pronouns(["lui", "eux", "elle", "elles"], false),
    row({ type: "role", role: "doer" }, "le auteur"),
    row({ type: "role", role: "source" }, "la source"),
    row({ type: "role", role: "game" }, "la partie"),
    row({ type: "role", role: "active player" }, "le joueur actif"),
    row({ type: "rest" }, "le reste"),
    row({ type: "this", contested: true }, "ce~ <kind> -ci"),
    row({ type: "that", contested: true }, "ce~ <kind> (-là|-la)"),
    printed({ type: "this" }, "ce~ <kind>"),
    printed({ type: "that" }, "ce~ <kind>"),
    row({ type: "that", plural: true }, "ces <kind plural> (|-là)"),
    alias({ type: "demonstrative" }, "(ce|cette) <kind>"),
    row({ type: "label" }, "le~ <label>"),
    ...owned({ type: "possession" }, "<property:thingProperty>"),
    row({ type: "possession" }, "le~ <property:thingProperty>"),
    ...owned({ type: "place" }, "<kind:placeKind>"),
    row({ type: "neighbour", side: "left" }, "le joueur à <owner:possessive feminine> gauche"),
    row({ type: "neighbour", side: "right" }, "le joueur à <owner:possessive feminine> droite"),
    row({ type: "neighbour", side: "left" }, "le joueur à gauche de <owner:things>"),
    row({ type: "neighbour", side: "right" }, "le joueur à droite de <owner:things>"),
    row({ type: "edge", end: "top" }, "le~ [<count>] <kind counted> (du dessus|de dessus) de <zone>"),
    alias({ type: "edge", end: "top" }, "le~ [<count>] premier(ère) <kind counted> de <zone>"),
    row({ type: "edge", end: "bottom" }, "le~ [<count>] <kind counted> (du dessous|de dessous) de <zone>"),
    row({ type: "selection", quantity: "catalogue" }, "les <description plural> du jeu"),
    row({ type: "name" }, "le~ <name:articledName only-singular>"),
    row({ type: "name" }, "<name only-singular> [<copy:digits>]"),
    printed(
      { type: "selection", quantity: "one" },
      "le un~ de <description:among>",
      (node) => node.type === "selection" && "pronoun" in (node.description.among ?? {}),
    ),
    row({ type: "selection", quantity: "one" }, "(|le) un~ de <description:among>"),
    row({ type: "selection", quantity: "one" }, "le~ <description only-singular>", IS_TARGET),
    row({ type: "selection", quantity: "one" }, "un~ <description>"),
    row({ type: "selection", quantity: "the" }, "votre <description only-singular>", {
      requires: qualified("opposing"),
    }),
    printed({ type: "selection", quantity: "definite" }, "vos <description plural>", qualified("opposing")),
    printed({ type: "contents" }, "<zone>"),
    idiom("(|toute|tout) (<owner:possessive> <zone:zoneName>|le~ <zone:zoneName> [de <owner:things>])", contentsOf),
    row({ type: "selection", quantity: "up to" }, "jusque à <count> de <description:among>"),
    row({ type: "selection", quantity: "up to" }, "jusque à <count> <description counted>"),
    row({ type: "selection", quantity: "any" }, "(un nombre quelconque|n'importe quel nombre) de <description:among>"),
    row({ type: "selection", quantity: "any" }, "(un nombre quelconque|n'importe quel nombre) de <description plural>"),
    row({ type: "selection", quantity: "all" }, "tout~ les <description plural>"),
    row({ type: "selection", quantity: "no" }, "aucun~ de <description:among>"),
    row({ type: "selection", quantity: "no" }, "aucun~ <description>"),
    row({ type: "selection", quantity: "exactly", strict: true }, "exactement <count> <description counted>"),
    ...compared((quantity, count) => row({ type: "selection", quantity }, `${count} de <description:among>`)),
    ...compared((quantity, count) => row({ type: "selection", quantity }, `${count} <description counted>`)),
    via("<it:each>"),
    printed({ type: "selection", quantity: "the" }, "le~ <description>"),
    alias({ type: "selection", quantity: "the" }, "(le|la) <description>", IS_NO_NAME),
    row({ type: "selection", quantity: "definite" }, "les <description plural>"),
    printed({ type: "selection", quantity: "bare" }, "de <description plural>", (_, around) => around.afterNegation),
    row({ type: "selection", quantity: "bare" }, "(des|de|) <description plural only-plural>"),
    row({ type: "pair", joiner: "and" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "or" }, "<first:things> , <second:list>"),
    printed(
      { type: "pair", joiner: "and" },
      "<first:things> et à <second:things>",
      (_, around) => around.after === "à",
    ),
    printed({ type: "pair", joiner: "or" }, "<first:things> ou à <second:things>", (_, around) => around.after === "à"),
    row({ type: "pair", joiner: "and" }, "<first:things> et <second:things>"),
    row({ type: "pair", joiner: "or" }, "<first:things> ou <second:things>"),
    alias({ type: "pair", joiner: "and" }, "<first:things> et (à|de) <second:things>"),
    alias({ type: "pair", joiner: "or" }, "<first:things> ou (à|de) <second:things>"),
  ],
  list: [
    row({ type: "pair", joiner: "and" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "or" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "and" }, "<first:things> et <second:things>"),
    row({ type: "pair", joiner: "or" }, "<first:things> ou <second:things>"),
  ],
  each: [
    row({ type: "selection", quantity: "each" }, "chacun~ de les <description plural only-plural>", {
      requires: qualified("other"),
      when: (node) => node.type === "selection" && node.description.qualifiers.length === 1,
    }),
    row({ type: "selection", quantity: "each" }, "chacun~ de <description:among>"),
    row({ type: "selection", quantity: "each" }, "chaque <description>"),
  ],
  recipe: [
    row({ type: "selection", quantity: "one" }, "un~ <description:noun>"),
    row({ type: "selection", quantity: "exactly" }, "<count> <description:noun counted>"),
  ],
  followers: [row({ type: "pair", joiner: "then" }, "<first:things> puis <second:followers>"), via("<it:things>")],
  possessive: [
    row({ type: "you" }, "votre~"),
    printed({ type: "pronoun" }, "leur~", isPlural),
    printed({ type: "pronoun" }, "son~"),
    alias({ type: "pronoun", plural: false }, "son~"),
    alias({ type: "pronoun", plural: true }, "leur~"),
  ],
  dative: [
    row({ type: "you" }, "vous"),
    printed({ type: "pronoun" }, "leur", isPlural),
    printed({ type: "pronoun" }, "lui"),
    alias({ type: "pronoun", plural: false }, "lui"),
    alias({ type: "pronoun", plural: true }, "leur"),
  ],
  bareZone: [row({ type: "zone", bare: true }, "<zone:zoneName>", IS_HAND)],
  handled: [
    row(
      { type: "handled" },
      "les <description plural> que <subject:things subject> <action:pattern present gap> [<period:when>]",
    ),
    row(
      { type: "handled", which: "next" },
      "(le~|votre) prochain~ <description> que <subject:things subject> <action:pattern present gap> [<period:when>]",
    ),
    row(
      { type: "handled", which: "first" },
      "le~ premier~ <description> que <subject:things subject> <action:pattern present gap> (à|pendant|lors de|) <period>",
    ),
  ],
  zone: [
    printed({ type: "zone", home: "one" }, "le~ <zone:zoneName> de son propriétaire"),
    printed({ type: "zone", home: "many" }, "le~ <zone:zoneName> de leur propriétaire"),
    ...owned({ type: "zone" }, "<zone:zoneName>"),
    row({ type: "zone" }, "le~ <zone:zoneName>"),
  ],
  stored: owned({ type: "stored" }, "<property:textProperty>"),
  target: [
    ...owned({ type: "property" }, "<property:anyProperty>"),
    row({ type: "property" }, "le~ <property:anyProperty>"),
  ],
  prefix: [row({ type: "other" }, "autre(s)")],
  flag: [row({ type: "flag" }, "<flag:flagName>"), row({ type: "flag", negated: true }, "non <flag:flagName>")],
  adjective: [row({ type: "valued" }, "<value:valueName> [ou <or:valueName>]")],
  anything: [row({ type: "nobody" }, "(personne|rien)")],
  complement: [
    row({ type: "in play" }, "en jeu"),
    row({ type: "anywhere" }, "(dans n'importe quelle zone|dans toutes les zones|n'importe où)"),
    row({ type: "in" }, "en <zone:bareZone>"),
    row({ type: "in" }, "(^dans|sur|à) <zone>"),
    row({ type: "in", from: true }, "(de|depuis) <zone>"),
    row({ type: "at" }, "(^dans|sur|à) <place:things>"),
    row({ type: "adjacent" }, "adjacent(e) à <to:things>"),
  ],
  postfix: [
    row({ type: "adjacent" }, "qui <to:dative> {être:present} adjacent(e)"),
    via("<it:adjective>"),
    row({ type: "random" }, "(au hasard|aléatoire(s))"),
    row({ type: "other than" }, "(autre(s) que|sauf) <things>"),
    row({ type: "targeted" }, "(ciblé(e)|cible(s))"),
    row({ type: "among" }, "parmi <things tonic>"),
    row({ type: "called" }, "(|,) appelé(e) le~ <label:newLabel>"),
    row({ type: "best" }, "(ayant|avec) <ranking>"),
    alias(HAS_ONE, "(ayant|avec) un~ <property:unit>"),
    ...compared((comparison, count) => row({ type: "has", comparison }, `(ayant|avec) ${count} <property:unit>`)),
    row({ type: "has keyword" }, "(avec|ayant) <keyword>"),
    row({ type: "has keyword", negated: true }, "sans <keyword>"),
    row({ type: "namesake" }, "du même nom que <owner:things>"),
    printed(
      { type: "whose", comparison: "exactly" },
      "dont le~ <property:scalar subject> {être?:present} <right:value>",
    ),
    ...costing("whose", "coûtant", "ou moins", "ou plus"),
    ...comparedToNumber("whose", "dont le~ <property:scalar subject> {être?:present}"),
    ...compared((comparison, _, right) =>
      row({ type: "whose", comparison }, `dont le~ <property:scalar subject> {être?:present} ${right}`),
    ),
    row({ type: "whose is" }, "dont le~ <property:thingProperty subject> {être?:present} <things tonic>"),
    printed({ type: "chosen by" }, "de <owner:possessive masculine> choix"),
    alias({ type: "chosen by" }, "de <owner:possessive> choix"),
    idiom("au choix de <owner:things>", chosenBySome),
    row({ type: "chosen by" }, "au choix de <owner:things>"),
    row({ type: "controlled", how: "control" }, "que <subject:things subject> {contrôler?:present}"),
    row({ type: "controlled", how: "own" }, "que <subject:things subject> {posséder?:present}"),
    alias({ type: "controlled", how: "control" }, "(que {contrôler:present}|contrôlé(e) par) <subject:things>"),
    row({ type: "relative" }, "qui <predicate present>"),
    row({ type: "affected" }, "<action:pattern passive> <when>"),
    alias({ type: "affected", when: { type: "this way" } }, "ainsi <action:pattern passive>"),
    row({ type: "affected" }, "que <subject:things subject> <action:pattern perfect gap> <when>"),
  ],
  joined: [via("et <it:postfix>", IS_CLAUSE)],
  ranking: [
    printed(
      { type: "ranking", order: "highest" },
      "le plus de <property:scalar plural> [, puis <next:ranking>]",
      ranksByNumber("fr"),
    ),
    printed(
      { type: "ranking", order: "lowest" },
      "le moins de <property:scalar plural> [, puis <next:ranking>]",
      ranksByNumber("fr"),
    ),
    row(
      { type: "ranking", order: "highest" },
      "le~ <property:scalar subject> le/les/la/les plus (élevé(e)|haut(e)|grand(e)) [, puis <next:ranking>]",
    ),
    row(
      { type: "ranking", order: "lowest" },
      "le~ <property:scalar subject> le/les/la/les plus (faible(s)|bas(se)|petit(e)) [, puis <next:ranking>]",
    ),
    alias(
      { type: "ranking", order: "highest" },
      "(le plus de|le~ plus (grand(e)|haut(e)|fort(e))) <property:scalar> [, puis <next:ranking>]",
    ),
    alias(
      { type: "ranking", order: "lowest" },
      "(le moins de|le~ plus (petit(e)|bas(se)|faible(s))) <property:scalar> [, puis <next:ranking>]",
    ),
    row({ type: "ranking", order: "highest" }, "la plus grande distance depuis <from:things> [, puis <next:ranking>]"),
    row({ type: "ranking", order: "lowest" }, "la plus courte distance depuis <from:things> [, puis <next:ranking>]"),
  ],
};
