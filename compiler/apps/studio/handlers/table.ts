// Trying a card: laying out a position, playing from it, and keeping what happened.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { isBotName } from "../../../../runtime/bots/index.ts";
import { GameError } from "../../../../runtime/errors.ts";
import { testPack } from "../../../bundle/index.ts";
import { CommandError } from "../../../host/failures.ts";
import { field, itemsOf, wordOf } from "../../../load/data.ts";
import { cardName } from "../../../print/card-text.ts";
import { lineStartOf } from "../../../service/pieces.ts";
import { sentenceOf } from "../../../tools/scenarios/sentences.ts";
import { wordsWith } from "../../../tools/scenarios/words.ts";
import { fieldProblemOf } from "../preview.ts";
import type { FieldProblem, Position, Staged, Table } from "../protocol.ts";
import { REFUSALS } from "../refusals.ts";
import { keysById, stampOf } from "../state.ts";
import type { Handlers, Studio } from "../studio.ts";
import { Sitting } from "../table/game-session.ts";
import { emptyPosition, positionFor, positionOf } from "../table/positions.ts";
import { recordScenario } from "../table/recording.ts";
import { buildScripts, checkScript } from "../table/staging.ts";
import { conditionFor, tableOf } from "../table/view.ts";

function sittingOf({ sitting }: Studio): Sitting {
  if (!sitting) throw new CommandError(REFUSALS.noTable);
  return sitting;
}

function drawn({ workshop }: Studio, sitting: Sitting, reveal: boolean, language: LanguageCode): Table {
  const keys = keysById(workshop, sitting.checked);
  return tableOf(sitting, reveal, language, (id) => ({
    key: keys.get(id) ?? id,
    stamp: stampOf(workshop, keys.get(id) ?? id),
  }));
}

async function stage(studio: Studio, position: Position, reveal: boolean, language: LanguageCode): Promise<Staged> {
  const pack = await studio.workshop.sound();
  const script = checkScript(pack, { position });
  const problems = script.diagnostics.map((diagnostic) =>
    fieldProblemOf(diagnostic, { given: position.given }, language),
  );
  if (!script.isSound) return { position, problems, table: undefined };
  const built = await buildScripts(pack, [script]);
  try {
    const seats = position.seats.map((seat) => (isBotName(seat) ? seat : "person"));
    studio.sitting = new Sitting(
      pack,
      { ...position, seats },
      built.pack,
      built.scenarios[0] as (typeof built.scenarios)[number],
      language,
    );
    return { position, problems, table: drawn(studio, studio.sitting, reveal, language) };
  } catch (error) {
    if (!(error instanceof CommandError || error instanceof GameError)) throw error;
    const [message = "", hint = ""] = error.words[language].replace(/^given:\d+: /, "").split("\n");
    const failure: FieldProblem = {
      severity: "error",
      code: "",
      message,
      hint,
      field: undefined,
      from: 0,
      to: 0,
      mends: [],
    };
    return { position, problems: [failure], table: undefined };
  }
}

export const TABLE_HANDLERS: Handlers<"suggest" | "stage" | "play" | "keep" | "scenarios"> = {
  async suggest({ card: key }, { studio: { workshop }, language }) {
    const pack = await workshop.sound();
    const card = key === undefined ? undefined : workshop.cardIn(pack, key);
    if (card?.draft) throw new CommandError(REFUSALS.draft);
    if (card) return positionFor(pack, card, language);
    const empty = emptyPosition(pack.definitions);
    return {
      ...empty,
      setup: true,
      seed: String(Math.floor(Math.random() * 10_000)),
      seats: empty.seats.map((seat, index) => (index === 0 ? seat : "search")),
    };
  },

  async stage({ position, fact, reveal }, { studio, language }) {
    if (!fact) return stage(studio, position, reveal, language);
    const pack = await studio.workshop.sound();
    const stated = "card" in fact ? { ...fact, card: studio.workshop.cardIn(pack, fact.card)?.id ?? fact.card } : fact;
    const sentence =
      sentenceOf(conditionFor(sittingOf(studio), stated), wordsWith(pack, position.players), language) ?? "";
    // A number that is set again replaces its sentence.
    const outline = (line: string): string => line.trim().replace(/-?\d+\.$/, "");
    const lines = position.given
      .split("\n")
      .filter((line) => line.trim() !== "" && ("card" in fact || outline(line) !== outline(sentence)));
    return stage(studio, { ...position, given: [...lines, sentence].join("\n") }, reveal, language);
  },

  async play({ answer, undo, reveal }, { studio, language }) {
    const sitting = sittingOf(studio);
    sitting.speak(language);
    if (undo) sitting.undo();
    if (answer) sitting.answer(answer);
    else sitting.playBots();
    return drawn(studio, sitting, reveal, language);
  },

  async keep({ card: key }, { studio, language }) {
    const { workshop } = studio;
    if (workshop.settings.installed) throw new CommandError(REFUSALS.installed);
    const sitting = sittingOf(studio);
    const card = key === undefined ? undefined : workshop.cardIn(sitting.checked, key);
    const taken = new Set([
      ...workshop.pack.scenarios.map(({ written }) => wordOf(written)),
      ...workshop.scenarios.keys(),
    ]);
    const nameFrom = (move: string): string => {
      const [title, stem] = [card && cardName(sitting.checked, card, language), move.replace(/\.$/, "")];
      const wanted = title && !stem.includes(title) ? `${title} — ${stem}` : stem;
      let name = wanted;
      for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
      return name;
    };
    const { name, text } = await recordScenario(sitting, language, nameFrom);
    workshop.scenarios.set(name, text);
    return { name };
  },

  async scenarios(_, { studio: { workshop }, language }) {
    const pack = await workshop.sound();
    const items = pack.definitions.layers.flatMap(({ documents }) =>
      documents.flatMap((document) => itemsOf(field(document, "scenarios"))),
    );
    const outcomes = await testPack(pack, { language });
    return pack.scenarios.flatMap((scenario, index) => {
      const outcome = outcomes[index];
      const item = items.find((each) => field(each, "name") === scenario.written);
      const source = item?.file.text.slice(lineStartOf(item.file.text, item.start), item.end).trimEnd() ?? "";
      const text = source.replace(new RegExp(`^ {0,${source.search(/\S/)}}`, "gm"), "");
      const position = scenario.cards.length === 0 ? positionOf(scenario) : undefined;
      return outcome ? [{ ...outcome, text, position, unsaved: workshop.scenarios.has(outcome.name) }] : [];
    });
  },
};
