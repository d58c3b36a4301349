// Loads a pack's scenarios: their players, cards, starting facts and steps.
import { Reporter } from "../diagnostics/diagnostic.ts";
import { type CardReader, checkLinks } from "./cards.ts";
import { type Data, entriesOf, field, isSet, itemsOf, scalar, scalars, scalarsOf, wordOf } from "./data.ts";
import { type Answers, type CardDefinition, prose, type ScenarioStep } from "./definitions.ts";
import { allPhases } from "./flow.ts";
import { keyNamed } from "./keys.ts";
import { allItems, define, type Loading, lookUp, reportUnknown } from "./loading.ts";
import { quotedKeys } from "./pack-schema.ts";

const STEP_KEYS = ["do", "refuse", "force", "expect", "invalid"] as const;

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
  if (!type || others.length > 0)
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
        ...itemsOf(field(data, "steps")).flatMap((step) => stepOf(loading, step, reader)),
      ],
      ...answersIn(data),
    });
  }
}
