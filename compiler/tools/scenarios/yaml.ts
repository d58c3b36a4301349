// Writes scenarios as YAML, laid out as a person would write them.
import { Document, isScalar, isSeq, visit } from "yaml";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { NOTATIONS } from "../../load/notation.ts";
import { PACK_SCHEMA } from "../../load/pack-schema.ts";
import { spellingIn } from "../../service/yaml-keys.ts";

type Answers = readonly (readonly string[])[];

export interface WrittenStep {
  readonly type: "do" | "refuse" | "force" | "expect";
  readonly text: string;
  readonly choose?: Answers | undefined;
  readonly roll?: readonly number[] | undefined;
}

export interface WrittenScenario {
  readonly name: string;
  readonly players: readonly string[];
  readonly options: Readonly<Record<string, string>>;
  readonly seed: string;
  readonly setup: boolean;
  readonly phase: string | undefined;
  /** The answers to the questions of the setup. */
  readonly choose?: Answers;
  readonly given: string;
  readonly steps: readonly WrittenStep[];
}

/** A YAML list, with the keys of one language. */
export function scenariosYaml(scenarios: readonly WrittenScenario[], language: LanguageCode): string {
  const schema = PACK_SCHEMA.properties?.scenarios?.items ?? {};
  const keyed = (entries: Record<string, unknown>, of = schema): object =>
    Object.fromEntries(
      Object.entries(entries).flatMap(([key, value]) => (value ? [[spellingIn(of, key, language), value]] : [])),
    );
  const answers = (all: Answers = []): unknown =>
    all.length > 0 && all.map((names) => (names.length === 1 ? names[0] : names));
  const lines = (text: string): string => (text.includes("\n") ? `${text}\n` : text);
  const stepOf = ({ type, text, choose, roll = [] }: WrittenStep): object =>
    keyed(
      { [type]: lines(text), choose: answers(choose), roll: roll.length > 0 && roll.map(String) },
      schema.properties?.steps?.items,
    );
  const items = scenarios.map(({ name, players, options, seed, setup, phase, choose, given, steps }) =>
    keyed({
      name,
      players,
      options: Object.keys(options).length > 0 && options,
      seed,
      setup: setup && NOTATIONS[language].answers[0],
      phase,
      choose: answers(choose),
      given: lines(given.replace(/[^\S\n]+$/gm, "").trim()),
      steps: steps.map(stepOf),
    }),
  );
  const document = new Document(items, { schema: "failsafe", aliasDuplicateObjects: false });
  visit(document, {
    Seq: (_, list) => {
      list.flow = list.items.every((item) => isScalar(item) || isSeq(item));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
