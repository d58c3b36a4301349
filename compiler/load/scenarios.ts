// Loads a pack's scenarios: their players, cards, starting facts and steps.
import { Reporter } from "../diagnostics/diagnostic.ts";
import { type CardReader, checkLinks } from "./cards.ts";
import {
  type Data,
  entriesOf,
  field,
  isSet,
  itemsOf,
  type Scalar,
  scalar,
  scalars,
  scalarsOf,
  wordOf,
} from "./data.ts";
import { type Answers, type AskedStep, type CardDefinition, prose, type ScenarioStep } from "./definitions.ts";
import { allPhases } from "./flow.ts";
import { keyNamed } from "./keys.ts";
import { allItems, define, type Loading, lookUp, reportUnknown } from "./loading.ts";
import { quotedKeys } from "./pack-schema.ts";

const STEP_KEYS = ["do", "allow", "refuse", "force", "expect", "asked", "invalid"] as const;
const OPTION_KEYS = ["offered", "not offered", "only offered"];

const DEFAULT_PLAYERS = ["Ann", "Bob", "Cleo", "Dan", "Eve", "Fred"];

export function defaultPlayers(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => DEFAULT_PLAYERS[seat] ?? `P${seat + 1}`);
}

function answersIn(data: Data): Answers {
  return {
    choose: itemsOf(field(data, "choose")).map((answer) => scalarsOf(answer).map(wordOf)),
    roll: scalars(data, "roll").map(({ value }) => Number(value)),
  };
}

function invalidStep(data: Data | undefined, reader: CardReader): ScenarioStep[] {
  const [written, code] = [field(data, "card"), scalar(data, "code")];
  if (!written || !code) return [];
  const reporter = new Reporter();
  const card = reader.read(written, { reporter });
  return [
    { type: "invalid", code: wordOf(code), card, faults: reporter.diagnostics.map((diagnostic) => diagnostic.code) },
  ];
}

function stepOf({ reporter }: Loading, data: Data, reader: CardReader): ScenarioStep[] {
  const [type, ...others] = STEP_KEYS.filter((key) => field(data, key));
  const stray =
    type === "expect" || type === "invalid"
      ? entriesOf(data).find(({ name }) => name === "choose" || name === "roll")
      : undefined;
  const options = entriesOf(data).find(({ name }) => OPTION_KEYS.includes(name));
  if (options && !field(data, "asked"))
    return reporter.add("misplaced-question", options.key, { key: options.key.text }) ?? [];
  if (!type || type === "asked" || others.length > 0)
    return reporter.add("one-key-of", entriesOf(data)[0]?.key ?? data, { keys: quotedKeys(...STEP_KEYS) }) ?? [];
  if (stray) reporter.add("unknown-key", stray.key, { key: stray.key.text, known: quotedKeys(type) });
  const written = scalar(data, type);
  if (type === "invalid" || !written) return invalidStep(field(data, type), reader);
  if (type === "expect") return [{ type, prose: prose("condition", written) }];
  return [
    type === "force"
      ? { type, prose: prose("effect", written), ...answersIn(data) }
      : { type, prose: prose("event", written), ...answersIn(data) },
  ];
}

/** A step, with the answers and the claims of an `asked` step that follows it. */
function continued(
  { reporter }: Loading,
  step: ScenarioStep | undefined,
  data: Data,
  key: Scalar,
  player: Scalar,
): ScenarioStep | undefined {
  if (step?.type !== "do" && step?.type !== "allow" && step?.type !== "force")
    return reporter.add("misplaced-question", key, { key: key.text }) ?? step;
  const { choose, roll } = answersIn(data);
  if (choose.length === 0) return reporter.add("missing-key", key, { key: keyNamed("choose") }) ?? step;
  const names = (name: string): string[] => scalars(data, name).map(wordOf);
  const question: AskedStep = {
    key,
    player,
    answer: step.choose.length,
    offered: names("offered"),
    notOffered: names("not offered"),
    onlyOffered: field(data, "only offered") && names("only offered"),
    expect: prose("condition", scalar(data, "expect")),
  };
  return {
    ...step,
    choose: [...step.choose, ...choose],
    roll: [...step.roll, ...roll],
    questions: [...(step.questions ?? []), question],
  };
}

function stepsOf(loading: Loading, items: readonly Data[], reader: CardReader): ScenarioStep[] {
  const steps: ScenarioStep[] = [];
  // After a faulty step, those that continue it would only repeat its error.
  let isLost = false;
  for (const data of items) {
    const [asked, player] = [entriesOf(data).find(({ name }) => name === "asked"), scalar(data, "asked")];
    const isAlone = STEP_KEYS.every((key) => key === "asked" || key === "expect" || !field(data, key));
    if (asked && player && isAlone) {
      const step = isLost ? undefined : continued(loading, steps.pop(), data, asked.key, player);
      if (step) steps.push(step);
      continue;
    }
    const own = stepOf(loading, data, reader);
    isLost = own.length === 0;
    steps.push(...own);
  }
  return steps;
}

export function loadScenarios(loading: Loading, reader: CardReader): void {
  const { definitions, reporter } = loading;
  const phases = allPhases(definitions.phases).map(({ kind }) => kind);
  for (const data of allItems(loading, "scenarios")) {
    const written = scalar(data, "name");
    if (!written) continue;
    const own = itemsOf(field(data, "cards")).flatMap((card) => reader.read(card, loading) ?? []);
    const known = new Map<string, CardDefinition>(own.length > 0 ? definitions.cards : []);
    const cards = own.filter((card) => define(loading, known, card));
    checkLinks(loading, cards);
    const players = scalars(data, "players").map(wordOf);
    const phaseName = scalar(data, "phase");
    const phase = phaseName && lookUp(definitions, "kinds", phaseName);
    if (phaseName && !phases.includes(phase ?? "")) reportUnknown(reporter, "phases", phaseName, phases);
    if (!field(data, "steps") && !field(data, "invalid"))
      reporter.add("missing-key", written, { key: keyNamed("steps") });
    definitions.scenarios.push({
      written,
      tags: scalars(data, "tags").map(wordOf),
      players: players.length > 0 ? players : defaultPlayers(definitions.players.min),
      options: entriesOf(field(data, "options")).flatMap(({ name, value }) =>
        value.type === "scalar" ? [[name, wordOf(value)] as const] : [],
      ),
      seed: scalar(data, "seed")?.text.trim(),
      setup: isSet(data, "setup"),
      phase,
      cards,
      given: scalars(data, "given").map((text) => prose("facts", text)),
      steps: [
        ...invalidStep(field(data, "invalid"), reader),
        ...stepsOf(loading, itemsOf(field(data, "steps")), reader),
      ],
      ...answersIn(data),
    });
  }
}
