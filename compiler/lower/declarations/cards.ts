// Declares cards, and what a kind gives to its members: values, rules, keywords, faces and offers.
import type { Words } from "../../check/parse.ts";
import { termNamed } from "../../load/card-schema.ts";
import { linkedName } from "../../load/cards.ts";
import type { CardDefinition, Face, KindDefinition, Traits } from "../../load/definitions.ts";
import * as ir from "../build.ts";
import { qualifier } from "../expressions/qualifiers.ts";
import type { Expression } from "../ir.ts";
import { nameNouns } from "../messages/nouns.ts";
import type { Module } from "../module.ts";
import type { Owner, StoredText } from "./handlers.ts";
import { offers, packOwner, ruleTexts, scopeOf, standingRules, storedText } from "./handlers.ts";
import { lineageNouns, singular } from "./table.ts";

/** A face's values replace the card's own, and its rules apply, while its adjective describes the card. */
function faceRules(card: Owner, { id, values, rules }: Face): Expression[] {
  const { module, kind = "thing" } = card;
  const { definitions } = module.pack;
  const [scope, term] = [scopeOf(card), termNamed(definitions, id)];
  const adjective = term ? { type: "term" as const, term: term.id, args: [] } : { type: "flag" as const, flag: id };
  const face = qualifier(scope, adjective, { code: ir.SELF, kind });
  const owner = { ...card, id: `${card.id} ${id}`, face };
  const modifiers = [...values].flatMap(([property, given]) => {
    if (given.sort === "text") return [];
    const id = `${owner.id} ${property}`;
    const value =
      given.sort === "plain"
        ? ir.literal(given.value)
        : given.sort === "link"
          ? ir.runtime("named", module.kind("thing"), linkedName(definitions, given.written))
          : storedText({ ...owner, id }, given as StoredText);
    const applies = ir.allOf([ir.operation(ir.THING, "===", ir.SELF), face]);
    return ir.object(
      { type: "modifier", id, on: module.property(property), layer: "face" },
      ir.method("changes", [scope.selfParameter, ir.THING_PARAMETER], [ir.returns(ir.onlyIf(applies, value))]),
    );
  });
  return [...modifiers, ...ruleTexts(owner, rules).rules];
}

function traitsOf(owner: Owner, traits: Traits, faces: readonly Face[] = []): ir.Fields {
  const { module } = owner;
  const [values, links]: [Expression[], Expression[]] = [[], []];
  const effects = [...traits.values.values()].filter((given) => given.sort === "effect");
  for (const [id, given] of traits.values) {
    const responses = effects.filter(({ answers }) => answers === id);
    const add = (list: Expression[], value: ir.Operand): unknown => list.push(ir.array([module.property(id), value]));
    if (given.sort === "plain") add(values, ir.literal(given.value));
    else if (given.sort === "link") add(links, ir.literal(linkedName(module.pack.definitions, given.written)));
    else if (given.sort !== "text")
      add(values, storedText({ ...owner, id: `${owner.id} ${id}` }, given as StoredText, responses));
  }
  const { rules, keywords } = ruleTexts(owner, traits.rules);
  for (const [id, given] of traits.values)
    if (given.sort === "effect") rules.push(...standingRules({ ...owner, id: `${owner.id} ${id}` }, given));
  rules.push(...faces.flatMap((face) => faceRules(owner, face)), ...offers(owner, traits.offers));
  return {
    values: ir.someArray(values),
    links: ir.someArray(links),
    rules: ir.someArray(rules),
    keywords: ir.someArray(keywords),
  };
}

export function kindTraits(module: Module, kind: KindDefinition): Expression {
  const bounds = [...kind.bounds].map(([id, { min, max }]) => ir.object({ property: module.property(id), min, max }));
  const traits = traitsOf(packOwner(module, `any ${kind.id}`, kind.id), kind);
  return ir.object({ kind: module.kind(kind.id), bounds: ir.someArray(bounds), ...traits });
}

function declareCard(module: Module, card: CardDefinition, words: Words): Expression {
  const { id, kind, copies } = card;
  const { names, kinds } = words.vocabulary;
  const value = ir.object({
    id,
    name: singular((names.get(id) ?? kinds.get(kind))?.noun),
    nouns: nameNouns(names.get(id)?.noun, lineageNouns(words, kind)),
    kind: module.kind(kind),
    copies,
    ...traitsOf({ module, words, id, kind }, card, card.faces),
  });
  return module.declare(module.names.fresh(id, { last: "card" }), ir.runtimeType("Card"), value);
}

/** Drafts are left out. */
export function declareCards(
  module: Module,
  cards: Iterable<CardDefinition>,
  words: Words = module.pack,
): Expression[] {
  return [...cards].filter(({ draft }) => !draft).map((card) => declareCard(module, card, words));
}
