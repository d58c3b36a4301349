// A coverage-guided random search for replays in which each part of a card acts. Those that reach a part are mutated.
import { cached } from "../../../../grammar/memo.ts";
import { Rng } from "../../../../runtime/bots/bot.ts";
import type { Engine } from "../../../../runtime/engine.ts";
import type { CardDefinition } from "../../../load/definitions.ts";
import { allPhases } from "../../../load/flow.ts";
import { defaultPlayers } from "../../../load/scenarios.ts";
import { isFalseCase, type Part } from "../parts.ts";
import { stateFacts } from "../replay/engines.ts";
import { evidenceIn } from "../replay/evidence.ts";
import { type ProbedBuild, play, type ReplayResult } from "../replay/play.ts";
import { type Fact, type Move, movesUpTo, type Replay, refOf, refsIn, type StartPosition } from "../replay/replay.ts";
import { PositionGenerator } from "./generator.ts";
import { GuidedBot, type Plan } from "./guided-bot.ts";
import { Needs } from "./needs.ts";
import type { PackProfile } from "./pack-profile.ts";
import { anyOf, chance, draw, drawBy } from "./random.ts";
import type { Template } from "./templates.ts";

/** A replay, and the parts that it was the first to show acting. */
export interface Discovery {
  readonly replay: Replay;
  readonly parts: readonly Part[];
}

export interface SearchResult {
  readonly discoveries: readonly Discovery[];
  readonly reached: ReadonlySet<Part>;
  readonly fault: ReplayResult | undefined;
  /** How many positions were played from. */
  readonly positions: number;
}

/** The search is bounded by a count of moves and not by a clock, so that it gives the same result everywhere. */
const MOST_MOVES = 6000;
/** Long moves count as several, by their number of events. */
const EVENTS_IN_A_MOVE = 30;
/** The extra budget for finding better examples. */
const MOVES_TO_POLISH = 1200;
const SHORT_REPLAY = 6;
/** The first attempts force nothing, so that an example uses a real move whenever one is easy to discovery. */
const UNFORCED_ATTEMPTS = 24;
const CORPUS_SIZE = 12;
const MOST_FACTS = 60;
const NO_HINTS: ReadonlySet<string> = new Set();

interface Attempt extends Replay {
  readonly plan: Plan;
}

type Batch = (generator: PositionGenerator, engine: Engine) => Fact[];

class Search {
  readonly discoveries: Discovery[] = [];
  readonly pending: Set<Part>;
  /** For each part, some replays that reached it. */
  readonly corpus = new Map<Part, Template[]>();
  fault: ReplayResult | undefined;
  attempts = 0;
  positions = 0;
  private spent = 0;
  private mostMoves = Infinity;
  private readonly rng: Rng;
  private readonly needs = new Map<Part, Needs>();

  constructor(
    private readonly build: ProbedBuild,
    private readonly profile: PackProfile,
    private readonly card: CardDefinition,
    parts: readonly Part[],
    private readonly templates: readonly Template[],
  ) {
    this.pending = new Set(parts);
    this.rng = new Rng(card.id);
  }

  /** Adds batches of facts, each generated on the table that the others left, until one cannot be applied. */
  private extended(position: StartPosition, needs: Needs, batches: readonly Batch[]): StartPosition {
    const facts = [...position.facts];
    try {
      const engine = this.build.engines.lay(position);
      for (const batch of batches) {
        const more = batch(new PositionGenerator(this.profile, needs, this.rng, engine, facts), engine);
        if (facts.length + more.length > MOST_FACTS) break;
        stateFacts(engine, more);
        facts.push(...more);
      }
    } catch {
      // The facts so far still make a position.
    }
    return { ...position, facts };
  }

  private withMore(position: StartPosition, needs: Needs, count: number): StartPosition {
    const batches = Array.from({ length: count }, () => (generator: PositionGenerator) => generator.facts());
    return this.extended(position, needs, [...this.playerFacts(position), ...batches]);
  }

  /** Sometimes changes the number of players, the seed or an option. */
  private withVariedSettings(position: StartPosition, needs: Needs): StartPosition {
    const { rng } = this;
    const { players, properties } = this.profile.pack.definitions;
    const seats = Math.min(players.max, position.players.length + 1 + rng.below(3));
    const names = [...new Set([...position.players, ...defaultPlayers(seats)])].slice(0, seats);
    const options = [...properties.values()].filter((property) => property.option).map(({ id }) => id);
    const option = drawBy(rng, options, (id) => 0.2 + (needs.properties.get(id) ?? 0));
    const isWanted = needs.properties.has(option ?? "");
    const type = properties.get(option ?? "")?.type;
    const plain = (): string => (type?.sort === "flag" ? "true" : `${draw(rng, needs.numbers)}`);
    const value = type && "values" in type ? anyOf(rng, type.values) : plain();
    return {
      ...position,
      ...(chance(rng, 0.15) && { players: names }),
      ...(chance(rng, 0.15) && { seed: String(1 + rng.below(position.setup ? 2 : 6)) }),
      ...(option &&
        value &&
        chance(rng, isWanted ? 0.3 : 0.05) && { options: { ...position.options, [option]: value } }),
    };
  }

  private plan(extraMoves: number, hints = NO_HINTS): Plan {
    const forcing = this.attempts < UNFORCED_ATTEMPTS ? 0 : (anyOf(this.rng, [0, 0.3, 0.7]) ?? 0);
    return { extraMoves, forcing, hints };
  }

  /** The players get the roles and the places that a real game would have given them. */
  private playerFacts({ players }: StartPosition): Batch[] {
    const { roles, standing } = this.profile;
    const cast: Batch = (_, { pack, game }) =>
      roles.filter(({ property, value }) => {
        const index = pack.properties.find(({ id }) => id === property)?.index ?? -1;
        return game.values[index] === undefined && refsIn(value).every(({ name }) => players.includes(name));
      });
    const seats = Array.from(
      { length: players.length + 1 },
      (_, seat): Batch =>
        (generator, { state }) => {
          const player = state.seats[seat];
          const ref = player && !player.place && standing.has(player.template.kind.id) && refOf(player);
          return ref ? generator.stand(ref) : [];
        },
    );
    return [cast, ...seats];
  }

  private fromTemplate({ position, moves, hints }: Template, needs: Needs): Attempt {
    const { rng } = this;
    if (this.attempts < this.templates.length)
      return { position: this.withMore(position, needs, 0), moves, plan: this.plan(2, hints) };
    const kept = chance(rng, 0.6) ? moves : moves.slice(0, rng.below(moves.length + 1));
    const mutated = this.withMore(this.withVariedSettings(position, needs), needs, rng.below(5));
    return { position: mutated, moves: kept, plan: this.plan(1 + rng.below(4), hints) };
  }

  /** Starts from an empty table: the players, one of each kind that stands on the board, then what the text needs. */
  private fromEmptyTable(needs: Needs): Attempt {
    const { rng, profile } = this;
    const phases = allPhases(profile.pack.definitions.phases);
    const phase = chance(rng, 0.3) ? anyOf(rng, phases)?.kind : undefined;
    const start = { ...this.withVariedSettings(profile.empty, needs), phase };
    const piece =
      (kind: string) =>
      (generator: PositionGenerator): Fact[] =>
        generator.layGroup({ kind, name: undefined, count: 1, zone: profile.pack.definitions.board?.zone });
    const own = (generator: PositionGenerator): Fact[] => generator.layCard();
    const seats = this.playerFacts(start);
    const table = profile.is(this.card.kind, "place") ? [own, ...seats] : [...seats, own];
    const position = this.extended(start, needs, [
      ...table,
      ...[...profile.standing].filter((kind) => profile.is(kind, "card")).map(piece),
    ]);
    return {
      position: this.withMore(position, needs, 1 + rng.below(8)),
      moves: [],
      plan: this.plan(2 + rng.below(5)),
    };
  }

  private fromSetup(needs: Needs): Attempt {
    const { rng } = this;
    const start = this.withVariedSettings({ ...this.profile.empty, setup: true }, needs);
    const position = this.withMore(
      this.extended(start, needs, [(generator) => generator.layCard()]),
      needs,
      rng.below(4),
    );
    return { position, moves: [], plan: this.plan(chance(rng, 0.2) ? 30 : 3 + rng.below(8)) };
  }

  /** Mutates a replay: a changed position, and the last move's later answers and dice left open. */
  private mutated({ position, moves, hints }: Template, needs: Needs): Attempt {
    const { rng } = this;
    const facts = chance(rng, 0.3)
      ? position.facts.filter(({ type }) => type === "place" || chance(rng, 0.8))
      : position.facts;
    const changed = this.withMore(this.withVariedSettings({ ...position, facts }, needs), needs, rng.below(4));
    const loosened = moves.map((move, index) => {
      if (index < moves.length - 1 || chance(rng, 0.3)) return move;
      return {
        ...move,
        answers: move.answers.slice(0, Number(!move.call) + rng.below(move.answers.length + 1)),
        rolls: [],
      };
    });
    if (chance(rng, 0.25)) {
      const call = this.callFor(changed, needs);
      loosened.splice(Math.max(0, moves.length - 1), 0, { call, answers: [], rolls: [] });
    }
    return { position: changed, moves: loosened, plan: this.plan(chance(rng, 0.4) ? 1 : 2 + rng.below(5), hints) };
  }

  private callFor(position: StartPosition, needs: Needs): Move["call"] {
    const bot = new GuidedBot(this.profile, needs, this.rng, this.plan(0), position.facts);
    try {
      return bot.force(this.build.engines.lay(position));
    } catch {
      return undefined;
    }
  }

  private attempt(needs: Needs): Attempt {
    const { rng, templates, corpus, attempts } = this;
    const first = templates[attempts];
    if (first) return this.fromTemplate(first, needs);
    const near = [...corpus].flatMap(([part, some]) => (part.text === needs.part.text ? some : []));
    const any = [...corpus.values()].flat();
    const parent = [corpus.get(needs.part) ?? [], near, any].map((some) => anyOf(rng, some)).find(Boolean);
    if (parent && chance(rng, near.length > 0 ? 0.7 : 0.35)) return this.mutated(parent, needs);
    const template = anyOf(rng, templates);
    if (template && chance(rng, 0.5)) return this.fromTemplate(template, needs);
    return attempts > 8 && chance(rng, 0.2) ? this.fromSetup(needs) : this.fromEmptyTable(needs);
  }

  private addToCorpus({ position, moves, trace }: ReplayResult, hints: Plan["hints"]): void {
    for (const [part, move] of trace.reached) {
      const kept = cached(this.corpus, part, () => []);
      const parent = { position, moves: movesUpTo(moves, move), hints };
      kept[kept.length < CORPUS_SIZE ? kept.length : 2 + this.rng.below(CORPUS_SIZE - 2)] = parent;
    }
  }

  private tryOne(target: Part): void {
    const { build, profile, rng, pending } = this;
    const needs = cached(this.needs, target, () => new Needs(profile, target));
    const attempt = this.attempt(needs);
    const moves = attempt.moves.slice(0, this.mostMoves);
    const plan = { ...attempt.plan, extraMoves: Math.min(attempt.plan.extraMoves, this.mostMoves - moves.length) };
    const explorer = new GuidedBot(profile, needs, rng, plan, attempt.position.facts);
    const played = play(build, this.card, { ...attempt, moves }, { watched: new Set(pending), explorer });
    this.attempts++;
    this.spent++;
    if (!played) return;
    const { found, plays } = evidenceIn(build, played);
    this.positions++;
    this.spent += (1 + plays) * (1 + played.moves.length + played.events / EVENTS_IN_A_MOVE);
    this.addToCorpus(played, attempt.plan.hints);
    if (played.fault) this.fault ??= played;
    if (found.size === 0) return;
    const last = Math.max(...[...found.values()].map(({ move }) => move));
    this.discoveries.push({
      replay: { position: played.position, moves: movesUpTo(played.moves, last) },
      parts: [...found.keys()],
    });
    for (const part of found.keys()) pending.delete(part);
  }

  private runUntil(limit: number, isWanted: (part: Part) => boolean): void {
    while (this.spent < limit) {
      const target = anyOf(this.rng, [...this.pending].filter(isWanted));
      if (!target) return;
      this.tryOne(target);
    }
  }

  run(): void {
    this.runUntil(MOST_MOVES, (part) => !isFalseCase(part));
  }

  /** Looks for the false case of each condition, and for short replays to replace long ones. */
  polish(): void {
    const isLong = ({ moves }: Replay): boolean => moves.length > SHORT_REPLAY;
    const long = this.discoveries.filter(({ replay }) => isLong(replay));
    for (const part of this.pending)
      if (!isFalseCase(part) || (!this.corpus.has(part) && part.type === "skipped")) this.pending.delete(part);
    for (const part of long.flatMap(({ parts }) => parts)) this.pending.add(part);
    for (const corpus of this.corpus.values())
      corpus.splice(0, corpus.length, ...corpus.filter((parent) => !isLong(parent)));
    this.mostMoves = SHORT_REPLAY;
    this.runUntil(this.spent + MOVES_TO_POLISH, () => true);
    for (const discovery of long) {
      const parts = discovery.parts.filter((part) => this.pending.has(part));
      this.discoveries.splice(
        this.discoveries.indexOf(discovery),
        1,
        ...(parts.length > 0 ? [{ ...discovery, parts }] : []),
      );
    }
  }
}

export function search(
  build: ProbedBuild,
  profile: PackProfile,
  card: CardDefinition,
  parts: readonly Part[],
  templates: readonly Template[],
  forExamples: boolean,
): SearchResult {
  const state = new Search(build, profile, card, parts, templates);
  state.run();
  if (forExamples && state.discoveries.length > 0) state.polish();
  return {
    discoveries: state.discoveries,
    reached: new Set(state.corpus.keys()),
    fault: state.fault,
    positions: state.positions,
  };
}
