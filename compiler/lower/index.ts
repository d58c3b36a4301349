// All that a built pack declares, in an order in which each constant follows those that it is made of.
import { inEach } from "../../grammar/vocabulary.ts";
import { BUILD_FORMAT } from "../../runtime/build-format.ts";
import type { CheckedPack } from "../check/index.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { array, inline, literal, object } from "./build.ts";
import { declarePhase, goalOf, invariantOf, setupOf } from "./declarations/flow.ts";
import { scenarioOf } from "./declarations/scenarios.ts";
import { boardOf, declareCard, declareTable, kindTraits, storedProperties } from "./declarations/table.ts";
import { declareKeyword, declareTerm, declareVerb, scoresOf } from "./declarations/words.ts";
import { grammars, logLines, messagesOf } from "./messages/log.ts";
import { Module } from "./module.ts";
import type { Probes } from "./probes.ts";

/** What the rest of the file must know of a part. Its lists are given as code. */
export interface PartSummary {
  readonly cards: string;
  readonly lasting: string;
  readonly remembered: readonly string[];
  readonly remembersWholeGame: boolean;
}

function declareCards(module: Module, cards: Iterable<CardDefinition>): string[] {
  return [...cards].filter(({ draft }) => !draft).map((card) => declareCard(module, card));
}

export function partDeclarations(
  pack: CheckedPack,
  cards: readonly CardDefinition[],
  part: number,
  probes?: Probes,
): { module: Module; summary: PartSummary } {
  const module = new Module(pack, part, probes);
  const list = (name: string, type: string, items: readonly string[]): string =>
    module.declare({ name: module.identifiers.fresh(name), type: `readonly ${type}[]`, value: array(items) });
  const summary = {
    cards: `...${list("all cards", "rt.Card", declareCards(module, cards))}`,
    lasting: `...${list("all lasting rules", "rt.Lasting", module.lasting)}`,
    remembered: [...module.remembered],
    remembersWholeGame: module.remembersWholeGame,
  };
  module.constants.unshift(module.sayings);
  return { module, summary };
}

/** With `parts`, the pack's cards are in them, and they go just before the constant `pack`. */
export function declarationsOf(
  pack: CheckedPack,
  withScenarios: boolean,
  parts: readonly PartSummary[],
  probes?: Probes,
): Module {
  const module = new Module(pack, undefined, probes);
  const {
    id,
    title,
    language,
    players,
    glossary,
    kinds,
    properties,
    zones,
    terms,
    verbs,
    keywords,
    cards,
    phases,
    invariants,
  } = pack.definitions;
  declareTable(module);
  const tableLength = module.constants.length;
  for (const property of properties.values())
    if (typeof property.derived === "object")
      declareTerm(module, module.name("properties", property.id), property.derived);
  for (const term of terms.values()) declareTerm(module, module.name("terms", term.id), term);
  for (const verb of verbs.values()) declareVerb(module, verb);
  for (const keyword of keywords.values()) declareKeyword(module, keyword);
  const stored = storedProperties(module);
  const members = {
    build: String(BUILD_FORMAT),
    id: literal(id),
    title: literal(title ? glossary.phrase(title) : inEach(() => id)),
    language: literal(language),
    players: inline({ min: String(players.min), max: String(players.max), kind: module.kind(players.kind) }),
    kinds: array([...kinds.values()].map((kind) => kindTraits(module, kind))),
    properties: array(stored.map((property) => module.name("properties", property.id))),
    options: array(stored.filter(({ option }) => option).map((property) => module.name("properties", property.id))),
    zones: array([...zones.keys()].map((zone) => module.name("zones", zone))),
    board: boardOf(module),
    verbs: array([...verbs.keys()].map((verb) => module.name("verbs", verb))),
    cards: array([
      ...(parts.length > 0 ? parts.map((part) => part.cards) : declareCards(module, cards.values())),
      ...declareCards(
        module,
        [...kinds.values()].flatMap(({ table }) => table?.rows ?? []),
      ),
    ]),
    phases: array(phases.map((phase) => declarePhase(module, phase))),
    invariants: array(invariants.map((prose) => invariantOf(module, prose))),
    goals: array(pack.definitions.goals.map((prose) => goalOf(module, prose))),
    scores: array(scoresOf(module)),
    log: array(logLines(pack).map(literal)),
    grammar: literal(grammars()),
    phrases: object(Object.fromEntries(messagesOf("phrases").map(([key, words]) => [key, literal(words)]))),
  };
  const setup = setupOf(module);
  const scenarios = withScenarios
    ? pack.scenarios.map((scenario, index) => scenarioOf(module, scenario, index))
    : undefined;
  const memory = {
    lasting: array([...parts.map((part) => part.lasting), ...module.lasting]),
    remembered: literal([...new Set([...parts, module].flatMap(({ remembered }) => [...remembered]))]),
    remembersWholeGame: String([...parts, module].some((part) => part.remembersWholeGame)),
  };
  module.declare({ name: "pack", type: "rt.Pack", value: object({ ...members, ...memory }, setup) });
  if (scenarios)
    module.declare({ name: "scenarios", type: "readonly rt.Scenario[]", value: array(scenarios), exported: true });
  module.constants.splice(tableLength, 0, module.sayings);
  return module;
}
