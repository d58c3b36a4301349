// Plays a scenario, and says whether it went as written.
import { EndlessChain, type Engine } from "../engine.ts";
import { GameError } from "../errors.ts";
import { beginStep, freshContext, isEnding, jumpTo } from "../flow/flow.ts";
import { describeChain } from "../flow/match.ts";
import { inLanguage, type Pack } from "../pack.ts";
import { settle } from "../rules/settle.ts";
import { layTable } from "../state/empty-table.ts";
import { readLog } from "../text/log.ts";
import { nameOf } from "../text/names.ts";
import { optionName } from "./answers.ts";
import { Attempt, LEGAL } from "./attempt.ts";
import { absence, unmet } from "./expectations.ts";
import { Failure, say } from "./failure.ts";
import { runToNextMove } from "./next-move.ts";
import { misspelt } from "./refusals.ts";
import type { Answers, MoveStep, Outcome, Scenario, Sentence } from "./scenario.ts";
import { Table } from "./stage.ts";

const MOST_ATTEMPTS = 5000;
const LOG_LINES = 40;
const NO_ANSWERS: Answers = { choose: [], roll: [] };

/** The next way through the questions met, or nothing when all have been tried. */
function nextPath(path: readonly number[], widths: readonly number[]): number[] | undefined {
  const taken = widths.map((_, index) => path[index] ?? 0);
  const open = taken.findLastIndex((way, index) => way + 1 < (widths[index] ?? 0));
  return open < 0 ? undefined : [...taken.slice(0, open), (taken[open] ?? 0) + 1];
}

interface Miss {
  readonly attempt: Attempt;
  readonly failure: Failure;
}

class ScenarioPlayer {
  sentence: Sentence | undefined;

  constructor(
    readonly engine: Engine,
    private readonly language: string,
  ) {}

  /** Tries each way to play something. The first that works stays played; otherwise this gives the one that got furthest. */
  private search(answers: Answers | MoveStep, play: () => void, lenient = false, explains = false): Miss | undefined {
    const { engine, language } = this;
    const { mark } = engine.journal;
    const rank = ({ attempt }: Miss): number =>
      Number(attempt.matched) * 1000 + attempt.answersUsed + Number(attempt.isLeftOut) / 2;
    let best: Miss | undefined;
    for (let path: readonly number[] | undefined = [], tries = 0; path; tries++) {
      if (tries === MOST_ATTEMPTS) throw new Failure("tooOpen");
      const attempt = new Attempt(engine, answers, path, language, lenient);
      engine.driver = attempt;
      engine.decider = (ask) => attempt.decide(ask);
      engine.onFinding = explains ? (finding) => attempt.obstacles.note(finding) : undefined;
      engine.onEvent = explains ? () => attempt.obstacles.forget() : undefined;
      try {
        beginStep(engine);
        play();
        attempt.finish();
        return attempt.mismatch && { attempt, failure: attempt.mismatch };
      } catch (signal) {
        if (signal === LEGAL) throw new Failure("legal");
        const failure = signal instanceof EndlessChain ? new Failure("other", describeChain(signal, language)) : signal;
        if (!(failure instanceof Failure)) throw signal;
        if (!best || rank({ attempt, failure }) > rank(best)) {
          failure.log = attempt.matched ? readLog(engine, undefined, language) : undefined;
          best = { attempt, failure: attempt.mismatch ?? failure };
        }
      } finally {
        engine.onFinding = engine.onEvent = undefined;
      }
      engine.statingFacts = false;
      engine.journal.rollBack(mark);
      path = nextPath(path, attempt.widths);
    }
    return best;
  }

  /** Finding reasons makes dry runs try every candidate, so only a failure or an `asked` step brings it about. */
  private explained(answers: Answers | MoveStep, play: () => void, lenient = false): Miss | undefined {
    if (answers.questions) return this.search(answers, play, lenient, true);
    return this.search(answers, play, lenient) && this.search(answers, play, lenient, true);
  }

  private require(answers: Answers, play: () => void, lenient = false): void {
    const miss = this.explained(answers, play, lenient);
    if (miss) throw miss.failure;
  }

  /** Whether some answers would let a move be made. */
  private isLegal(wanted: MoveStep): boolean {
    try {
      return this.search({ ...wanted, choose: [] }, () => runToNextMove(this.engine), true) === undefined;
    } catch (signal) {
      if (signal instanceof Failure && signal.reason === "legal") return true;
      throw signal;
    }
  }

  /** A refusal is right if the move is illegal, or if a choice that arises leaves out an answer. */
  private judgeRefusal(wanted: MoveStep, miss: Miss | undefined): void {
    if (!miss) throw new Failure("legal");
    const { attempt, failure } = miss;
    const stray = misspelt(this.engine, wanted, new Set(attempt.taken));
    if (stray !== undefined) throw new Failure("misspelt", stray);
    if (!attempt.menu && failure.reason !== "noMove") throw failure;
    const isLeftOut = attempt.isLeftOut && (failure.reason === "notAllowed" || failure.reason === "unused");
    if (attempt.matched ? !isLeftOut : !attempt.isLeftOut && this.isLegal(wanted))
      throw attempt.matched ? failure : new Failure("legal");
  }

  private move(wanted: MoveStep): void {
    const { engine, language } = this;
    const play = (): void => runToNextMove(engine);
    if (wanted.type === "refuse") return this.judgeRefusal(wanted, this.search(wanted, play));
    const miss = this.explained(wanted, play);
    if (!miss) return;
    const { matched, menu, moveObstacles } = miss.attempt;
    if (matched || !menu) throw miss.failure;
    const moves = menu.options.map((option) => optionName(engine, option, language)).join("; ");
    throw new Failure("illegal", nameOf(menu.player, language), moves).because(moveObstacles);
  }

  /** Plays a move and takes it back. With no answers, it is played only as far as it takes to prove it legal. */
  private allow(wanted: MoveStep): void {
    const { journal } = this.engine;
    const { mark } = journal;
    const isBare = wanted.choose.length === 0 && wanted.roll.length === 0;
    if (!isBare || !this.isLegal({ ...wanted, type: "refuse" })) this.move(wanted);
    journal.rollBack(mark);
    beginStep(this.engine);
  }

  private begin(scenario: Scenario): void {
    const { engine, language } = this;
    if (scenario.setup) this.require(scenario, () => runToNextMove(this.engine), scenario.choose.length === 0);
    const table = new Table(engine, language);
    table.createNamed(scenario.given);
    for (const fact of scenario.given) {
      this.sentence = fact;
      this.require(NO_ANSWERS, () => table.apply(fact), true);
    }
    if (!scenario.setup || scenario.phase !== undefined)
      this.require(NO_ANSWERS, () => jumpTo(engine, scenario.phase), true);
  }

  private checkInvariants(): void {
    const { engine } = this;
    const broken = engine.pack.invariants.find((invariant) => !invariant.holds(freshContext(engine, engine.game)));
    if (broken) throw new Failure("invariant", inLanguage(broken.text, this.language));
  }

  play(scenario: Scenario): void {
    const { engine, language } = this;
    this.begin(scenario);
    for (const each of scenario.steps) {
      if (each.type === "invalid") {
        this.sentence = undefined;
        if (!each.faults.includes(each.code))
          throw new Failure("invalid", each.code, each.faults.join(", ") || say("nothing", language));
        continue;
      }
      this.sentence = each;
      const absent = absence(engine, each, language);
      if (absent) throw absent;
      if (each.type === "expect") {
        beginStep(engine);
        const failure = unmet(engine, each, language);
        if (failure) throw failure;
        continue;
      }
      if (each.type === "allow") this.allow(each);
      else if (each.type !== "force") this.move(each);
      else {
        this.require(each, () => {
          each.runs(freshContext(engine));
          settle(engine);
          if (isEnding(engine)) runToNextMove(this.engine);
        });
      }
      this.checkInvariants();
    }
  }
}

function messageOf(failure: Failure, player: ScenarioPlayer | undefined, language: string): string {
  const [sentence, engine] = [failure.quoted ?? player?.sentence, player?.engine];
  const log = failure.log ?? (engine ? readLog(engine, undefined, language) : []);
  const story = [
    say("log", language),
    ...(log.length > LOG_LINES ? ["  …"] : []),
    ...log.slice(-LOG_LINES).map((line) => `  ${line}`),
  ];
  return [
    ...(sentence ? [`${sentence.place}: ${sentence.text}`] : []),
    say(failure.reason, language, failure.fields),
    ...failure.details.map((line) => `  ${line}`),
    ...(log.length > 0 ? story : []),
  ].join("\n");
}

/** Plays a scenario. Gives the game as the scenario leaves it, or else why it failed. */
export function playScenario(base: Pack, scenario: Scenario, language: string): Engine | string {
  const { players, seed, cards } = scenario;
  const pack = cards.length > 0 ? { ...base, cards: [...base.cards, ...cards] } : base;
  let player: ScenarioPlayer | undefined;
  try {
    const engine = layTable(pack, { players, seed, options: Object.fromEntries(scenario.options) });
    player = new ScenarioPlayer(engine, language);
    player.play(scenario);
    engine.driver = undefined;
    return engine;
  } catch (signal) {
    const failure = signal instanceof GameError ? new Failure("other", signal.message) : signal;
    if (!(failure instanceof Failure)) throw signal;
    return messageOf(failure, player, language);
  }
}

export function runScenario(pack: Pack, scenario: Scenario, language: string = pack.language): Outcome {
  const played = playScenario(pack, scenario, language);
  const ok = typeof played !== "string";
  return { name: scenario.name, tags: scenario.tags, ok, message: ok ? "" : played };
}
