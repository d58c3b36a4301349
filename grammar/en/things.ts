// English noun phrases.

import type { Node, Pronoun } from "../any-tree.ts";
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
import { alias, idiom, type Phrases, printed, type Row, type RowOptions, row, via } from "../phrases.ts";
import { LANGUAGE_CODES } from "../vocabulary.ts";

/** Whether "'s" can follow it without ambiguity: it does not end in a qualifier. */
function isShort(node: Node | undefined): boolean {
  if (node?.type === "selection")
    return (
      !node.description.among &&
      node.description.qualifiers.every(({ type }) => /^(other|random|flag|valued|opposing|targeted)$/.test(type))
    );
  if (node?.type === "possession" || node?.type === "place") return node.owner === undefined || isShort(node.owner);
  return node?.type !== "edge" && node?.type !== "pair" && node?.type !== "neighbour";
}

const SHORT_OWNER: RowOptions = { when: (node) => "owner" in node && isShort(node.owner) };

/** "your hand", "Ann's hand", "the hand of a tired creature". */
export function owned(node: Parameters<typeof row>[0], rest: string, before = ""): Row[] {
  return [
    row(node, `${before} <owner:possessive> ${rest}`),
    row(node, `${before} <owner:things> 's ${rest}`, SHORT_OWNER),
    row(node, `${before} the ${rest} of <owner:things>`),
  ];
}

export const compared = comparing([
  ["at least", "(at least @|@ or more|@ or greater)", "(at least @|@ or more|@ or greater|greater than or equal to @)"],
  [
    "at most",
    "(at most @|@ or less|@ or fewer|no more than @)",
    "(at most @|@ or less|@ or fewer|less than or equal to @)",
  ],
  ["more than", "more than @", "(greater than|more than|higher than) @"],
  ["less than", "(less than|fewer than) @", "(less than|fewer than|lower than) @"],
  ["exactly", "(@|exactly @)", "(@|equal to @|exactly @)"],
]);

const isThey = (node: Node): boolean => node.type === "pronoun" && Boolean(node.plural || node.person);

/** A name or a noun whose entry gives a gender is "he" or "she". */
function gendered(masculine: string, feminine: string, fixed: Partial<Pronoun> = {}, subject?: true): Row[] {
  return [masculine, feminine].map((word) =>
    printed(
      { type: "pronoun", ...fixed },
      word,
      (node, around) =>
        node.type === "pronoun" &&
        node.gendered === true &&
        node.feminine === (word === feminine) &&
        (!subject || around.subject),
    ),
  );
}

export const THINGS: Phrases = {
  things: [
    printed({ type: "you" }, "yourself", (_, around) => around.underYou && !around.subject),
    row({ type: "you" }, "(you|yourself)"),
    ...gendered("himself", "herself", { stands: "itself" }),
    ...gendered("he", "she", {}, true),
    ...gendered("him", "her"),
    printed({ type: "pronoun", stands: "itself" }, "themselves", isThey),
    printed({ type: "pronoun", stands: "itself" }, "itself"),
    printed({ type: "pronoun" }, "they", (node, around) => isThey(node) && around.subject),
    printed({ type: "pronoun" }, "them", isThey),
    printed({ type: "pronoun" }, "it"),
    alias({ type: "pronoun", plural: false, person: false }, "it"),
    alias({ type: "pronoun", plural: false }, "(he|she|him|her)"),
    alias({ type: "pronoun", person: true }, "(they|them)"),
    row({ type: "role", role: "doer" }, "the doer"),
    row({ type: "role", role: "source" }, "the source"),
    row({ type: "role", role: "game" }, "the game"),
    row({ type: "role", role: "active player" }, "the active player"),
    row({ type: "rest" }, "the rest"),
    row({ type: "this" }, "this <kind>"),
    row({ type: "that" }, "that <kind>"),
    row({ type: "that", plural: true }, "(those|these) <kind plural>"),
    row({ type: "label" }, "the <label>"),
    ...owned({ type: "possession" }, "<property:thingProperty>"),
    row({ type: "possession" }, "the <property:thingProperty>"),
    ...owned({ type: "place" }, "<kind:placeKind>"),
    ...owned({ type: "neighbour", side: "left" }, "left", "the player on"),
    ...owned({ type: "neighbour", side: "right" }, "right", "the player on"),
    row({ type: "edge", end: "top" }, "the top [<count>] <kind counted> of <zone>"),
    row({ type: "edge", end: "bottom" }, "the bottom [<count>] <kind counted> of <zone>"),
    row({ type: "selection", quantity: "catalogue" }, "the game 's <description plural>"),
    row({ type: "name" }, "the <name:articledName only-singular>"),
    row({ type: "name" }, "<name only-singular> [<copy:digits>]"),
    row({ type: "selection", quantity: "one" }, "one of <description:among>"),
    row({ type: "selection", quantity: "one" }, "(|the) <description only-singular>", IS_TARGET),
    row({ type: "selection", quantity: "one" }, "a <description>"),
    row({ type: "selection", quantity: "the" }, "your <description only-singular>", {
      requires: qualified("opposing"),
    }),
    printed({ type: "selection", quantity: "definite" }, "your <description plural>", qualified("opposing")),
    printed({ type: "contents" }, "<zone>"),
    idiom("(<owner:possessive>|<owner:things> 's|the) (|entire|whole) <zone:zoneName>", contentsOf),
    row({ type: "selection", quantity: "up to" }, "up to <count> of <description:among>"),
    row({ type: "selection", quantity: "up to" }, "up to <count> <description counted>"),
    row({ type: "selection", quantity: "any" }, "any number of <description:among>"),
    row({ type: "selection", quantity: "any" }, "any number of <description plural>"),
    row({ type: "selection", quantity: "all" }, "all (|the) <description plural>"),
    row({ type: "selection", quantity: "no" }, "none of <description:among>"),
    row({ type: "selection", quantity: "no" }, "no <description>"),
    row({ type: "selection", quantity: "exactly", strict: true }, "exactly <count> <description counted>"),
    ...compared((quantity, count) => row({ type: "selection", quantity }, `${count} of <description:among>`)),
    ...compared((quantity, count) =>
      row(
        { type: "selection", quantity },
        `${count.replace("less than|fewer than", "fewer than|less than")} <description counted>`,
      ),
    ),
    via("<it:each>"),
    row({ type: "selection", quantity: "the" }, "the <description only-singular>", IS_NO_NAME),
    printed({ type: "selection", quantity: "definite" }, "<description plural>", (_, around) => around.subject),
    row({ type: "selection", quantity: "definite" }, "the <description plural only-plural>"),
    row({ type: "selection", quantity: "bare" }, "<description plural only-plural>"),
    row({ type: "pair", joiner: "and" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "or" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "and" }, "<first:things> and <second:things>"),
    row({ type: "pair", joiner: "or" }, "<first:things> or <second:things>"),
  ],
  list: [
    row({ type: "pair", joiner: "and" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "or" }, "<first:things> , <second:list>"),
    row({ type: "pair", joiner: "and" }, "<first:things> (|,) and <second:things>"),
    row({ type: "pair", joiner: "or" }, "<first:things> (|,) or <second:things>"),
  ],
  each: [
    alias({ type: "selection", quantity: "each" }, "each of the <description only-plural>", {
      requires: qualified("other"),
    }),
    row({ type: "selection", quantity: "each" }, "each of <description:among>"),
    row({ type: "selection", quantity: "each" }, "(each|every) <description>"),
  ],
  recipe: [
    row({ type: "selection", quantity: "one" }, "a <description:noun>"),
    row({ type: "selection", quantity: "exactly" }, "<count> <description:noun counted>"),
  ],
  followers: [row({ type: "pair", joiner: "then" }, "<first:things> then <second:followers>"), via("<it:things>")],
  possessive: [
    row({ type: "you" }, "your"),
    ...gendered("his", "her"),
    printed({ type: "pronoun" }, "their", isThey),
    printed({ type: "pronoun" }, "its"),
    alias({ type: "pronoun", plural: false, person: false }, "its"),
    alias({ type: "pronoun", plural: false }, "(his|her)"),
    alias({ type: "pronoun", person: true }, "(their|his or her)"),
  ],
  bareZone: [row({ type: "zone", bare: true }, "<zone:zoneName>", IS_HAND)],
  handled: [
    row(
      { type: "handled" },
      "<description plural only-plural> (|that) <subject:things subject> <action:pattern present gap> [<period:when>]",
    ),
    row(
      { type: "handled", which: "next" },
      "(the|your) next <description> (|that) <subject:things subject> <action:pattern present gap> [<period:when>]",
    ),
    row(
      { type: "handled", which: "first" },
      "the first <description> (|that) <subject:things subject> <action:pattern present gap> (|in|on|during) <period>",
    ),
  ],
  zone: [
    printed({ type: "zone", home: "one" }, "its owner 's <zone:zoneName>"),
    printed({ type: "zone", home: "many" }, "their owners' <zone:zoneName plural>"),
    ...owned({ type: "zone" }, "<zone:zoneName>"),
    row({ type: "zone" }, "the <zone:zoneName>"),
  ],
  stored: owned({ type: "stored" }, "<property:textProperty>"),
  target: [
    ...owned({ type: "property" }, "<property:anyProperty>"),
    row({ type: "property" }, "the <property:anyProperty>"),
  ],
  prefix: [
    row({ type: "other" }, "other"),
    row({ type: "targeted" }, "(target|targeted)"),
    row({ type: "random" }, "random"),
    via("<it:adjective>"),
  ],
  flag: [row({ type: "flag" }, "<flag:flagName>"), row({ type: "flag", negated: true }, "not <flag:flagName>")],
  adjective: [row({ type: "valued" }, "<value:valueName> [or <or:valueName>]")],
  anything: [row({ type: "nobody" }, "(nobody|no one|nothing|none)")],
  complement: [
    row({ type: "in play" }, "in play"),
    row({ type: "anywhere" }, "(in any zone|in all zones|anywhere)"),
    row({ type: "in" }, "in <zone:bareZone>"),
    row({ type: "in" }, "(^in|on|at) <zone>"),
    row({ type: "in", from: true }, "from <zone>"),
    row({ type: "at" }, "(^in|on|at) <place:things>"),
    row({ type: "adjacent" }, "(adjacent|next) to <to:things>"),
  ],
  postfix: [
    alias({ type: "random" }, "at random"),
    row({ type: "other than" }, "(other than|except) <things>"),
    row({ type: "among" }, "(among|from among|from) <things>"),
    row({ type: "called" }, "(|,) called the <label:newLabel>"),
    row({ type: "best" }, "with <ranking>"),
    alias(HAS_ONE, "with a <property:unit>"),
    ...compared((comparison, count) => row({ type: "has", comparison }, `with ${count} <property:unit>`)),
    row({ type: "has keyword" }, "with <keyword>"),
    row({ type: "has keyword", negated: true }, "without <keyword>"),
    row({ type: "namesake" }, "with the same name as <owner:things>"),
    ...costing("whose", "costing", "or less", "or more"),
    ...compared((comparison, _, right) =>
      row({ type: "whose", comparison }, `whose <property:scalar subject> {be?:present} ${right}`),
    ),
    row({ type: "whose is" }, "whose <property:thingProperty subject> {be?:present} <things>"),
    idiom("of <owner:things> 's choice", chosenBySome),
    ...owned({ type: "chosen by" }, "choice", "of"),
    row({ type: "controlled", how: "control" }, "(|that) <subject:things subject> {control?:present}"),
    row({ type: "controlled", how: "own" }, "(|that) <subject:things subject> {own?:present}"),
    printed({ type: "relative" }, "who <predicate present>", (_, around) => around.ofPerson),
    row({ type: "relative" }, "(that|which|who) <predicate present>"),
    row({ type: "affected" }, "<action:pattern passive> <when>"),
    row({ type: "affected" }, "(|that) <subject:things subject> <action:pattern perfect gap> <when>"),
  ],
  joined: [via("and <it:postfix>", IS_CLAUSE)],
  ranking: [
    printed(
      { type: "ranking", order: "highest" },
      "the most <property:scalar> [, then <next:ranking>]",
      ranksByNumber(...LANGUAGE_CODES),
    ),
    printed(
      { type: "ranking", order: "lowest" },
      "the fewest <property:scalar> [, then <next:ranking>]",
      ranksByNumber("en"),
    ),
    printed(
      { type: "ranking", order: "lowest" },
      "the least <property:scalar> [, then <next:ranking>]",
      ranksByNumber(...LANGUAGE_CODES),
    ),
    row({ type: "ranking", order: "highest" }, "the (highest|most|greatest) <property:scalar> [, then <next:ranking>]"),
    row({ type: "ranking", order: "lowest" }, "the (lowest|least|fewest) <property:scalar> [, then <next:ranking>]"),
    row(
      { type: "ranking", order: "highest" },
      "the (greatest|highest) distance from <from:things> [, then <next:ranking>]",
    ),
    row(
      { type: "ranking", order: "lowest" },
      "the (shortest|lowest) distance from <from:things> [, then <next:ranking>]",
    ),
  ],
};
