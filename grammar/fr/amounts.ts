// French amounts.

import { batches } from "../common-rows.ts";
import { countedWords } from "../lexicon/verb-layout.ts";
import { isPronominal } from "../nodes.ts";
import { alias, type Phrases, printed, type RowOptions, row, via } from "../phrases.ts";
import { compared, owned } from "./things.ts";

/** « X étant le nombre de munitions de cet équipement ». */
const isNumberOfThem: RowOptions["when"] = (node, { after }, { vocabulary }) =>
  after === "étant" &&
  node.type === "property" &&
  !isPronominal(node.owner) &&
  vocabulary.properties.get(node.property)?.noun.fr.alwaysPlural === true;

/** « Le nombre de cartes piochées » would be read as a count of those cards. */
const measuresThings: RowOptions["when"] = (node, _, { vocabulary, language }) => {
  const verb = node.type === "measure" ? vocabulary.verbs.get(node.action.verb) : undefined;
  const [counted] = (verb && countedWords(verb, language)) ?? [];
  return [...vocabulary.kinds.values()].some(({ noun }) => noun.fr.singular === counted);
};

export const AMOUNTS: Phrases = {
  count: [
    printed(
      { type: "number", value: 1 },
      "un~",
      (_, { beforeNoun, beforePlace, after }) => beforeNoun || (beforePlace && after === "de"),
    ),
    row({ type: "number" }, "<value:integer>"),
    row({ type: "letter" }, "<letter>"),
    row({ type: "that much" }, "autant de"),
  ],
  allowance: [row({ type: "bound", comparison: "at most" }, "(jusque à|au plus) <count>")],
  tally: compared((comparison, count) =>
    row({ type: "bound", comparison }, comparison === "exactly" ? "exactement <count>" : count),
  ),
  batched: [
    row({ type: "count" }, "<things:several>"),
    row({ type: "property" }, "<property:unit plural> (de|sur) <owner:things>"),
    alias({ type: "property" }, "<property:unit> que <owner:things subject> {avoir:present}"),
  ],
  per: [
    batches("chaque tranche de <right:count> <left:batched>"),
    row({ type: "property" }, "chaque <property:unit> (de|sur) <owner:things>"),
    row({ type: "measure" }, "chaque <action:measure singular> <when>"),
    alias({ type: "measure", when: { type: "this way" } }, "chaque <action:justMeasured>"),
  ],
  value: [row({ type: "value" }, "<value:valueName>")],
  operand: [
    row({ type: "number" }, "<value:signed>"),
    row({ type: "letter" }, "<letter>"),
    row({ type: "that much" }, "ce (nombre|montant)"),
    row({ type: "count" }, "le nombre de <things>"),
    printed({ type: "measure" }, "le total des <action:measure> <when>", measuresThings),
    row({ type: "measure" }, "(le nombre de|la quantité de|les|le total des) <action:measure> <when>"),
    alias({ type: "measure", when: { type: "this way" } }, "(le nombre de|la quantité de|les) <action:justMeasured>"),
    row({ type: "size" }, "la taille de <things>"),
    row({ type: "extreme", order: "lowest" }, "le minimum (entre|de) <left:amount> et <right:operand>"),
    row({ type: "extreme", order: "highest" }, "le maximum (entre|de) <left:amount> et <right:operand>"),
    row({ type: "total" }, "le~ <property:scalar subject> total(e) de <things>"),
    row(
      { type: "distance" },
      "la distance (entre <from:things> et|de <from:things> à) <to:things> [en passant par <through:things>]",
    ),
    printed({ type: "property" }, "le nombre de <property:scalar> de <owner:things>", isNumberOfThem),
    ...owned({ type: "property" }, "<property:scalar>"),
    ...owned({ type: "property", printed: true }, "<property:scalar subject> imprimé(e)"),
    row({ type: "property" }, "le~ <property:scalar>"),
    via("<it:value>"),
    alias({ type: "arithmetic", operator: "*", left: { type: "number", value: 2 } }, "le double de <right:operand>"),
    alias(
      { type: "arithmetic", operator: "/", rounding: "up", right: { type: "number", value: 2 } },
      "la moitié de <left:operand> (,|) arrondi(e) (au supérieur|à le unité supérieure)",
    ),
    alias(
      { type: "arithmetic", operator: "/", rounding: "down", right: { type: "number", value: 2 } },
      "la moitié de <left:operand> (,|) arrondi(e) à le (inférieur|unité inférieure)",
    ),
  ],
  product: [
    row({ type: "arithmetic", operator: "*" }, "<left:product> (fois|*|multiplié(e) par) <right:operand>"),
    row(
      { type: "arithmetic", operator: "/", rounding: "up" },
      "<left:product subject> (divisé(e) par|/) <right:operand> (,|) arrondi(e) au supérieur",
    ),
    row(
      { type: "arithmetic", operator: "/", rounding: "down" },
      "<left:product subject> (divisé(e) par|/) <right:operand> (,|) arrondi(e) à le inférieur",
    ),
  ],
  amount: [
    row({ type: "arithmetic", operator: "+" }, "<left:amount> (plus|+) <right:product>"),
    row({ type: "arithmetic", operator: "-" }, "<left:amount> (moins|-) <right:product>"),
  ],
};
