// Writes scenarios as YAML, laid out as a person would write them.
import { Document, isScalar, isSeq, visit } from "yaml";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { PACK_SCHEMA } from "../../load/pack-schema.ts";
import { type Schema, spelt } from "../../load/schema.ts";
import { NOTATIONS } from "../../load/value-words.ts";

export type Answers = readonly (readonly string[])[];

export interface WrittenStep {
  readonly type: "do" | "refuse" | "force" | "expect";
  readonly text: string;
  readonly choose?: Answers | undefined;
  readonly roll?: readonly number[] | undefined;
}

export interface WrittenScenario {
  readonly name: string;
  readonly players?: readonly string[];
  readonly options?: Readonly<Record<string, string>>;
  readonly seed?: string | undefined;
  readonly setup?: boolean;
  readonly phase?: string | undefined;
  /** The answers to the questions of the setup. */
  readonly choose?: Answers;
  readonly given: string;
  readonly steps: readonly WrittenStep[];
}

export const YAML_OPTIONS = { schema: "failsafe", aliasDuplicateObjects: false };
export const YAML_LAYOUT = { lineWidth: 0, flowCollectionPadding: false };
const SCENARIO = PACK_SCHEMA.properties?.scenarios?.items ?? {};
const STEP = SCENARIO.properties?.steps?.items ?? {};

/** Spells the keys of some fields in a language, and leaves out those with no value. */
export function keyed(schema: Schema, fields: Record<string, unknown>, language: LanguageCode): object {
  const given = Object.entries(fields).filter(([, value]) => value);
  return Object.fromEntries(given.map(([key, value]) => [spelt(schema, key, language), value]));
}

const answers = (all: Answers = []): unknown =>
  all.length > 0 && all.map((names) => (names.length === 1 ? names[0] : names));
const lines = (text: string): string => (text.includes("\n") ? `${text}\n` : text);

export function scenarioFields(scenario: WrittenScenario, language: LanguageCode): object {
  const { name, players, options = {}, seed, setup, phase, choose, given, steps } = scenario;
  const stepOf = ({ type, text, choose, roll = [] }: WrittenStep): object =>
    keyed(STEP, { [type]: lines(text), choose: answers(choose), roll: roll.length > 0 && roll.map(String) }, language);
  const fields = {
    name,
    players,
    options: Object.keys(options).length > 0 && options,
    seed,
    setup: setup && NOTATIONS[language].answers[0],
    phase,
    choose: answers(choose),
    given: lines(given.replace(/[^\S\n]+$/gm, "").trim()),
    steps: steps.map(stepOf),
  };
  return keyed(SCENARIO, fields, language);
}

/** A YAML list, with the keys of one language. */
export function scenariosYaml(scenarios: readonly WrittenScenario[], language: LanguageCode): string {
  const items = scenarios.map((scenario) => scenarioFields(scenario, language));
  const document = new Document(items, YAML_OPTIONS);
  visit(document, {
    Seq: (_, list) => {
      list.flow = list.items.every((item) => isScalar(item) || isSeq(item));
    },
  });
  return document.toString(YAML_LAYOUT);
}
