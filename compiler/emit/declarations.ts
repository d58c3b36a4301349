// All that a built pack declares, in an order in which each constant follows those that it is made of.
import { inEach } from "../../grammar/vocabulary.ts";
import type { CheckedPack } from "../check/index.ts";
import { array, block, inline, literal, object } from "./code.ts";
import { declarePhase, goalOf, invariantOf, setupOf } from "./flow.ts";
import { logLines, PHRASES } from "./log.ts";
import { Module } from "./module.ts";
import { scenarioOf } from "./scenarios.ts";
import { boardOf, declareCard, declareTable, kindTraits, storedProperties } from "./table.ts";
import { declareKeyword, declareTerm, declareVerb } from "./words.ts";

export function declarationsOf(pack: CheckedPack, withScenarios: boolean): Module {
  const module = new Module(pack);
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
    cards: array(
      [...cards.values(), ...[...kinds.values()].flatMap(({ table }) => table?.rows ?? [])]
        .filter(({ draft }) => !draft)
        .map((card) => declareCard(module, card)),
    ),
    phases: array(phases.map((phase) => declarePhase(module, phase))),
    invariants: array(invariants.map((prose) => invariantOf(module, prose))),
    goals: array(pack.definitions.goals.map((prose) => goalOf(module, prose))),
    log: array(logLines(pack).map(literal)),
    phrases: object(Object.fromEntries(Object.entries(PHRASES).map(([key, words]) => [key, literal(words)]))),
  };
  const setup = setupOf(module);
  const scenarios = withScenarios
    ? pack.scenarios.map((scenario, index) => scenarioOf(module, scenario, index))
    : undefined;
  const memory = {
    lasting: array(module.lasting),
    remembered: literal([...module.remembered]),
    remembersWholeGame: String(module.remembersWholeGame),
  };
  module.declare({ name: "pack", type: "rt.Pack", value: object({ ...members, ...memory }, setup) });
  if (scenarios)
    module.declare({ name: "scenarios", type: "readonly rt.Scenario[]", value: array(scenarios), exported: true });
  module.constants.splice(tableLength, 0, {
    name: "says",
    type: "",
    value: block(module.sayings),
    doc: "What players are asked.",
  });
  return module;
}
