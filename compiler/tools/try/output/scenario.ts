// `try --keep`: writes a replay as a scenario. It expects what differs with the card muted, so a broken card fails it.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { Choice, Engine } from "../../../../runtime/engine.ts";
import { answerName } from "../../../../runtime/scenarios/answers.ts";
import { Thing } from "../../../../runtime/state/thing.ts";
import type { CheckedPack } from "../../../check/index.ts";
import type { Scalar } from "../../../load/data.ts";
import { type CardDefinition, type Prose, prose } from "../../../load/definitions.ts";
import { checkInScenario, wordsWith } from "../../scenarios/words.ts";
import type { WrittenScenario, WrittenStep } from "../../scenarios/yaml.ts";
import { isFalseCase, type Part } from "../parts.ts";
import { evidenceIn } from "../replay/evidence.ts";
import { type PlayedMove, type ProbedBuild, play, type ReplayResult } from "../replay/play.ts";
import { type Replay, refOf } from "../replay/replay.ts";
import { changesBetween, type Snapshot } from "../replay/snapshot.ts";
import { playForbidden } from "./example.ts";
import { Sentences } from "./sentences.ts";

const MOST_EXPECTATIONS = 10;

const SORTS = { do: "event", refuse: "event", force: "effect", expect: "condition" } as const;

/** A step in its short form, which leaves out the answers that its sentence gives, then in its long one. */
type Forms = readonly [short: WrittenStep, long: WrittenStep];

class ScenarioWriter {
  readonly sentences: Sentences;

  constructor(
    private readonly pack: CheckedPack,
    private readonly replay: Replay,
    private readonly language: LanguageCode,
  ) {
    this.sentences = new Sentences(wordsWith(pack, replay.position.players), language);
  }

  reads(sort: Prose["sort"], text: string): boolean {
    const { pack, language } = this;
    const origin = { pack: pack.definitions.id, language };
    const file = { path: "", text: ` ${text}` };
    const written: Scalar = { type: "scalar", text, file, start: 1, end: text.length + 1, origin };
    return checkInScenario(pack, this.replay.position.players, prose(sort, written)) !== undefined;
  }

  /** With `answers`, only the first so many questions are answered. */
  step(type: WrittenStep["type"], engine: Engine, move: PlayedMove, answers = Infinity): Forms | undefined {
    const text = this.sentences.move(engine, move);
    if (text === undefined || !this.reads(SORTS[type], text)) return undefined;
    const isInSentence = (pick: Choice): boolean =>
      pick instanceof Thing && refOf(pick) !== undefined && move.deed?.args.includes(pick) === true;
    const questions = move.questions
      .filter(({ ask }) => ask.sort !== "forced")
      .slice(0, answers)
      .filter(({ ask }) => ask.sort !== "move")
      .map(({ ask, picks, isEarly }) => {
        const options = picks.map((index) => ask.options[index] as Choice);
        const names = options.map((option) => answerName(engine, ask, option, this.language));
        return { names, isImplied: isEarly && options.length > 0 && options.every(isInSentence) };
      });
    const form = (some: typeof questions): WrittenStep => ({
      type,
      text,
      choose: some.map(({ names }) => names),
      roll: type === "refuse" ? [] : move.rolls,
    });
    return [form(questions.filter(({ isImplied }) => !isImplied)), form(questions)];
  }
}

/** A short and a long form, of which the caller keeps the first that passes. Empty if it would check nothing. */
export function scenariosOf(
  build: ProbedBuild,
  pack: CheckedPack,
  card: CardDefinition,
  { replay, parts }: { readonly replay: Replay; readonly parts: readonly Part[] },
  name: string,
): WrittenScenario[] {
  const writer = new ScenarioWriter(pack, replay, pack.definitions.language);
  const played = play(build, card, replay, { watched: new Set(parts), records: true });
  if (!played) return [];
  const { engine } = played.trace;
  const moves = played.moves.map((move) => writer.step(move.call ? "force" : "do", engine, move));
  const { found } = evidenceIn(build, played);
  const acted = [...found.keys()].filter((part) => part.type !== "skipped");
  const others = [acted.filter((part) => !isFalseCase(part)), ...acted.map((part) => [part])].flatMap(
    (muted): ReplayResult | [] => play(build, card, replay, { muted: new Set(muted), records: true }) ?? [],
  );
  const steps: Forms[] = [];
  const said = new Set<string>();
  const expect = (own: Snapshot | undefined, muted: readonly (Snapshot | undefined)[]): void => {
    if (!own) return;
    const changes = muted.flatMap((other) => (other ? changesBetween(engine, other, own) : []));
    const outcomes = new Set(changes.flatMap((change) => writer.sentences.outcome(engine, change, own) ?? []));
    const texts = [...outcomes].slice(0, 2 * MOST_EXPECTATIONS).filter((text) => writer.reads("condition", text));
    const fresh = texts.filter((text) => !said.has(text)).slice(0, MOST_EXPECTATIONS);
    const step = { type: "expect" as const, text: fresh.join("\n") };
    for (const text of texts) said.add(text);
    if (fresh.length > 0) steps.push([step, step]);
  };
  const mutedStarts = others.map(({ before }) => before);
  expect(played.before, mutedStarts);
  for (const [index, move] of moves.entries()) {
    for (const [part, { move: at, restriction }] of found) {
      const isRefusal = at === index && restriction?.type === "option" && !restriction.move.call;
      const forbidden = isRefusal ? playForbidden(build, replay, part, at, restriction)?.moves[at] : undefined;
      const refusal = forbidden && writer.step("refuse", engine, forbidden, restriction?.move.answers.length);
      if (refusal) steps.push(refusal);
    }
    if (!move) break;
    steps.push(move);
    const own = played.moves[index]?.after;
    const mutedEnds = others.map((other) => other.moves[index]?.after);
    expect(own, mutedEnds);
    // If a false condition skipped the whole card, expect what the move itself did.
    if (index === moves.length - 1 && acted.length === 0) expect(own, [played.before]);
  }
  const given = writer.sentences.given(replay.position.facts).join("\n");
  const checked = steps.slice(0, steps.findLastIndex(([{ type }]) => type === "expect" || type === "refuse") + 1);
  if (checked.length === 0 || (given !== "" && !writer.reads("facts", given))) return [];
  return [0, 1].map((form) => ({
    ...replay.position,
    name,
    given,
    steps: checked.map((forms) => forms[form] as WrittenStep),
  }));
}
