// Kinds, properties, zones, cards and the board: the data that handlers are typed by.
import { type InEach, inEach, type Noun, type PropertyType } from "../../../grammar/vocabulary.ts";
import type { Words } from "../../check/parse.ts";
import { termNamed } from "../../load/card-schema.ts";
import { linkedName } from "../../load/cards.ts";
import {
  type CardDefinition,
  type Face,
  type KindDefinition,
  lineageOf,
  type PropertyDefinition,
  type Traits,
} from "../../load/definitions.ts";
import { array, block, inline, literal, object, someArray } from "../build.ts";
import { qualifier } from "../expressions/qualifiers.ts";
import { adjectiveNouns, heldNouns, kindNouns, nameNouns } from "../messages/nouns.ts";
import type { Module } from "../module.ts";
import { selfParameter } from "../rules/rule-builder.ts";
import { Frame } from "../scope.ts";
import { type Owner, offers, originOf, ruleTexts, standingRules, storedText, storedType } from "./handlers.ts";

function singular(noun: InEach<Noun> | undefined): string {
  return literal(inEach((language) => noun?.[language].singular));
}

function lineageNouns({ vocabulary }: Words, kind: string): InEach<Noun>[] {
  return vocabulary.kinds.get(kind)?.lineage.flatMap((id) => vocabulary.kinds.get(id)?.noun ?? []) ?? [];
}

/** The places of a kind that are no cards, if their names are more than their ids. */
function placesOf({ pack }: Module, kind: string): string | undefined {
  const { board } = pack.definitions;
  const kinds = lineageNouns(pack, kind);
  const places = (board?.places === kind ? board.sites : []).flatMap(({ name, card }) => {
    const noun = card ? undefined : pack.vocabulary.names.get(name)?.noun;
    const isPlain = Object.values(noun ?? {}).every(
      (each) => each.singular === name && !each.article && !each.preposition,
    );
    return isPlain ? [] : `[${literal(name)}, ${inline({ name: singular(noun), nouns: nameNouns(noun, kinds) })}]`;
  });
  return someArray(places);
}

/** The properties that things carry. Text is only printed, and what is worked out is not stored. */
export function storedProperties({ pack }: Module): PropertyDefinition[] {
  return [...pack.definitions.properties.values()].filter(({ derived, type }) => !derived && type.sort !== "text");
}

function valueType(module: Module, type: PropertyType): [type: string, initial: string] {
  if ("values" in type) {
    const union = type.values.map(literal).join(" | ");
    return type.sort === "one of" ? [`${union} | undefined`, "undefined"] : [`readonly (${union})[]`, "[]"];
  }
  if (type.sort === "number" || type.sort === "text") return ["number", "0"];
  if (type.sort === "flag") return ["boolean", "false"];
  return [`${type.sort === "thing" ? module.kind(type.kind) : storedType(type.sort)} | undefined`, "undefined"];
}

export function declareTable(module: Module): void {
  const { definitions, vocabulary } = module.pack;
  const kinds = [...definitions.kinds.keys()];
  for (const [index, { id, foundIn, remembers, numbered, alwaysPresent }] of [
    ...definitions.kinds.values(),
  ].entries()) {
    const lineage = literal(lineageOf(definitions, id).map((ancestor) => kinds.indexOf(ancestor)));
    const flags = {
      foundIn: foundIn && literal(foundIn),
      remembers: remembers && "true",
      numbered: numbered && "true",
      alwaysPresent: alwaysPresent && "true",
    };
    module.declare({
      name: module.kind(id),
      type: `rt.Kind<${module.kind(id)}>`,
      value: inline({
        id: literal(id),
        index: String(index),
        name: singular(vocabulary.kinds.get(id)?.noun),
        nouns: kindNouns(vocabulary.kinds.get(id)?.noun, lineageNouns(module.pack, id)),
        places: placesOf(module, id),
        lineage,
        ...flags,
      }),
    });
  }
  for (const [index, { id, type, owners }] of storedProperties(module).entries()) {
    const [value, initial] = valueType(module, type);
    const word = vocabulary.properties.get(id);
    const name =
      type.sort === "flag" ? literal(inEach((language) => word?.adjective[language][0])) : singular(word?.noun);
    const nouns = type.sort === "flag" ? adjectiveNouns(word?.adjective) : heldNouns(word?.noun);
    const choices =
      "values" in type &&
      array(
        type.values.map((each) => {
          const adjective = vocabulary.values.get(each)?.adjective;
          const names = literal(inEach((language) => adjective?.[language][0]));
          return `[${[literal(each), names, adjectiveNouns(adjective) ?? []].flat().join(", ")}]`;
        }),
      );
    const owner = [...new Set(owners.map((each) => module.kind(each.id)))].join(" | ");
    module.declare({
      name: module.name("properties", id),
      type: `rt.Property<${owner}, ${value}>`,
      value: inline({ id: literal(id), index: String(index), name, nouns, initial, choices }),
    });
  }
  for (const [index, { id, per, seenBy, refillFrom }] of [...definitions.zones.values()].entries()) {
    const members = {
      id: literal(id),
      index: String(index),
      name: singular(vocabulary.zones.get(id)?.noun),
      nouns: heldNouns(vocabulary.zones.get(id)?.noun),
      per: module.kind(per),
      seenBy: literal(seenBy),
      refillFrom: refillFrom && literal(refillFrom),
    };
    module.declare({ name: module.name("zones", id), type: `rt.Zone<${module.kind(per)}>`, value: inline(members) });
  }
}

/** A face's values replace the card's own, and its rules work, while its adjective describes the card. */
function faceRules(owner: Owner, { id, values, rules }: Face): string[] {
  const { module } = owner;
  const frame = new Frame(originOf(owner), owner.kind);
  const term = termNamed(module.pack.definitions, id);
  const face = qualifier(frame, term ? { type: "term", term: term.id, args: [] } : { type: "flag", flag: id }, {
    text: "self",
    kind: owner.kind ?? "thing",
  });
  const own = { ...owner, id: `${owner.id} ${id}`, face };
  const modifiers = [...values].flatMap(([property, given]) => {
    if (given.sort === "text") return [];
    const value =
      given.sort === "plain"
        ? literal(given.value)
        : given.sort === "link"
          ? `c.named(${module.kind("thing")}, ${literal(linkedName(module.pack.definitions, given.written))})`
          : storedText({ ...own, id: `${own.id} ${property}` }, given as Parameters<typeof storedText>[1]);
    const members = {
      type: '"modifier"',
      id: literal(`${own.id} ${property}`),
      on: module.name("properties", property),
      layer: '"face"',
    };
    return object(
      members,
      `changes(${selfParameter(frame)}, thing: rt.Thing) ${block([`return thing === self && ${face} ? ${value} : undefined;`])}`,
    );
  });
  return [...modifiers, ...ruleTexts(own, rules).rules];
}

function traitsOf(owner: Owner, traits: Traits, faces: readonly Face[] = []): Record<string, string | undefined> {
  const { module } = owner;
  const [values, links]: [string[], string[]] = [[], []];
  const effects = [...traits.values.values()].filter((given) => given.sort === "effect");
  for (const [id, given] of traits.values) {
    const responses = effects.filter(({ answers }) => answers === id);
    const add = (list: string[], value: string): void => void list.push(`[${module.name("properties", id)}, ${value}]`);
    if (given.sort === "plain") add(values, literal(given.value));
    else if (given.sort === "link") add(links, literal(linkedName(module.pack.definitions, given.written)));
    else if (given.sort !== "text")
      add(
        values,
        storedText({ ...owner, id: `${owner.id} ${id}` }, given as Parameters<typeof storedText>[1], responses),
      );
  }
  const { rules, keywords } = ruleTexts(owner, traits.rules);
  for (const [id, given] of traits.values)
    if (given.sort === "effect") rules.push(...standingRules({ ...owner, id: `${owner.id} ${id}` }, given));
  return {
    values: someArray(values),
    links: someArray(links),
    rules: someArray([...rules, ...faces.flatMap((face) => faceRules(owner, face)), ...offers(owner, traits.offers)]),
    keywords: someArray(keywords),
  };
}

export function kindTraits(module: Module, kind: KindDefinition): string {
  const bounds = [...kind.bounds].map(([id, { min, max }]) =>
    inline({ property: module.name("properties", id), min: min?.toString(), max: max?.toString() }),
  );
  return inline({
    kind: module.kind(kind.id),
    bounds: someArray(bounds),
    ...traitsOf({ module, words: module.pack, id: `any ${kind.id}`, kind: kind.id }, kind),
  });
}

export function declareCard(module: Module, card: CardDefinition, words: Words = module.pack): string {
  const { id, kind, copies } = card;
  const members = {
    id: literal(id),
    name: singular((words.vocabulary.names.get(id) ?? words.vocabulary.kinds.get(kind))?.noun),
    nouns: nameNouns(words.vocabulary.names.get(id)?.noun, lineageNouns(words, kind)),
    kind: module.kind(kind),
    copies: String(copies),
  };
  const value = object({ ...members, ...traitsOf({ module, words, id, kind }, card, card.faces) });
  return module.declare({ name: module.identifiers.fresh(`${id} card`), type: "rt.Card", value });
}

export function boardOf(module: Module): string | undefined {
  const { board } = module.pack.definitions;
  return (
    board &&
    object({
      zone: module.name("zones", board.zone),
      places: module.kind(board.places),
      shape: literal(board.shape),
      sites: array(board.sites.map((site) => literal(site))),
    })
  );
}
