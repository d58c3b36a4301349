// A coverage-guided random search for replays in which each part of a card acts. Those that reach a part are mutated.
import { Rng } from "../../../runtime/bots/bot.ts";
import type { Engine } from "../../../runtime/engine.ts";
import { cached } from "../../cached.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { allPhases } from "../../load/flow.ts";
import { defaultPlayers } from "../../load/scenarios.ts";
import { evidenceIn } from "./evidence.ts";
import { CuriousBot, type Plan } from "./explorer.ts";
import { Layout } from "./layout.ts";
import type { Model } from "./models.ts";
import { Needs } from "./needs.ts";
import { isSide, type Part } from "./parts.ts";
import { type Bench, type Play, play } from "./play.ts";
import { type Fact, type Line, type Move, movesUpTo, type Position, refOf, refsIn } from "./position.ts";
import type { Survey } from "./survey.ts";
import { stateFacts } from "./tables.ts";
import { anyOf, chance, draw, drawBy } from "./weights.ts";

/** A replay, and the parts that it was the first to show acting. */
export interface Find {
  readonly line: Line;
  readonly parts: readonly Part[];
}

export interface Findings {
  readonly finds: readonly Find[];
  readonly reached: ReadonlySet<Part>;
  readonly fault: Play | undefined;
  /** How many positions were played from. */
  readonly positions: number;
}

/** The search is bounded by a count of moves and not by a clock, so that it gives the same result everywhere. */
const MOST_MOVES = 6000;
/** Long moves count as several, by their number of events. */
const EVENTS_IN_A_MOVE = 30;
/** The extra budget for finding better examples. */
const MOVES_TO_POLISH = 1200;
const SHORT_LINE = 6;
/** The first attempts force nothing, so that an example uses a real move whenever one is easy to find. */
const UNFORCED_LINES = 24;
const KEPT_LINES = 12;
const MOST_FACTS = 60;
const NO_HINTS: ReadonlySet<string> = new Set();

interface Attempt extends Line {
  readonly plan: Plan;
}

type Batch = (layout: Layout, engine: Engine) => Fact[];

class Search {
  readonly finds: Find[] = [];
  readonly pending: Set<Part>;
  /** For each part, some replays that reached it. */
  readonly leads = new Map<Part, Model[]>();
  fault: Play | undefined;
  lines = 0;
  positions = 0;
  private spent = 0;
  private mostMoves = Infinity;
  private readonly rng: Rng;
  private readonly needs = new Map<Part, Needs>();

  constructor(
    private readonly bench: Bench,
    private readonly survey: Survey,
    private readonly card: CardDefinition,
    parts: readonly Part[],
    private readonly models: readonly Model[],
  ) {
    this.pending = new Set(parts);
    this.rng = new Rng(card.id);
  }

  /** Adds batches of facts, each generated on the table that the others left, until one cannot be applied. */
  private extended(position: Position, needs: Needs, batches: readonly Batch[]): Position {
    const facts = [...position.facts];
    try {
      const engine = this.bench.tables.lay(position);
      for (const batch of batches) {
        const more = batch(new Layout(this.survey, needs, this.rng, engine, facts), engine);
        if (facts.length + more.length > MOST_FACTS) break;
        stateFacts(engine, more);
        facts.push(...more);
      }
    } catch {
      // The facts so far still make a position.
    }
    return { ...position, facts };
  }

  private withMore(position: Position, needs: Needs, count: number): Position {
    const batches = Array.from({ length: count }, () => (layout: Layout) => layout.facts());
    return this.extended(position, needs, [...this.standings(position), ...batches]);
  }

  /** Sometimes changes the number of players, the seed or an option. */
  private resettled(position: Position, needs: Needs): Position {
    const { rng } = this;
    const { players, properties } = this.survey.pack.definitions;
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
    const forcing = this.lines < UNFORCED_LINES ? 0 : (anyOf(this.rng, [0, 0.3, 0.7]) ?? 0);
    return { extraMoves, forcing, hints };
  }

  /** The players get the roles and the places that a real game would have given them. */
  private standings({ players }: Position): Batch[] {
    const { roles, standing } = this.survey;
    const cast: Batch = (_, { pack, game }) =>
      roles.filter(({ property, value }) => {
        const index = pack.properties.find(({ id }) => id === property)?.index ?? -1;
        return game.values[index] === undefined && refsIn(value).every(({ name }) => players.includes(name));
      });
    const seats = Array.from(
      { length: players.length + 1 },
      (_, seat): Batch =>
        (layout, { state }) => {
          const player = state.seats[seat];
          const ref = player && !player.place && standing.has(player.template.kind.id) && refOf(player);
          return ref ? layout.stand(ref) : [];
        },
    );
    return [cast, ...seats];
  }

  private borrowed({ position, moves, hints }: Model, needs: Needs): Attempt {
    const { rng } = this;
    if (this.lines < this.models.length)
      return { position: this.withMore(position, needs, 0), moves, plan: this.plan(2, hints) };
    const kept = chance(rng, 0.6) ? moves : moves.slice(0, rng.below(moves.length + 1));
    const varied = this.withMore(this.resettled(position, needs), needs, rng.below(5));
    return { position: varied, moves: kept, plan: this.plan(1 + rng.below(4), hints) };
  }

  /** Starts from an empty table: the players, one of each kind that stands on the board, then what the text needs. */
  private laidOut(needs: Needs): Attempt {
    const { rng, survey } = this;
    const phases = allPhases(survey.pack.definitions.phases);
    const phase = chance(rng, 0.3) ? anyOf(rng, phases)?.kind : undefined;
    const start = { ...this.resettled(survey.empty, needs), phase };
    const piece =
      (kind: string) =>
      (layout: Layout): Fact[] =>
        layout.layGroup({ kind, name: undefined, count: 1, zone: survey.pack.definitions.board?.zone });
    const own = (layout: Layout): Fact[] => layout.layCard();
    const seats = this.standings(start);
    const table = survey.is(this.card.kind, "place") ? [own, ...seats] : [...seats, own];
    const position = this.extended(start, needs, [
      ...table,
      ...[...survey.standing].filter((kind) => survey.is(kind, "card")).map(piece),
    ]);
    return {
      position: this.withMore(position, needs, 1 + rng.below(8)),
      moves: [],
      plan: this.plan(2 + rng.below(5)),
    };
  }

  private setUp(needs: Needs): Attempt {
    const { rng } = this;
    const start = this.resettled({ ...this.survey.empty, setup: true }, needs);
    const position = this.withMore(this.extended(start, needs, [(layout) => layout.layCard()]), needs, rng.below(4));
    return { position, moves: [], plan: this.plan(chance(rng, 0.2) ? 30 : 3 + rng.below(8)) };
  }

  /** Mutates a replay: a changed position, and the last move's later answers and dice left open. */
  private varied({ position, moves, hints }: Model, needs: Needs): Attempt {
    const { rng } = this;
    const facts = chance(rng, 0.3)
      ? position.facts.filter(({ type }) => type === "place" || chance(rng, 0.8))
      : position.facts;
    const changed = this.withMore(this.resettled({ ...position, facts }, needs), needs, rng.below(4));
    const loosened = moves.map((move, index) => {
      if (index < moves.length - 1 || chance(rng, 0.3)) return move;
      return {
        ...move,
        answers: move.answers.slice(0, Number(!move.order) + rng.below(move.answers.length + 1)),
        rolls: [],
      };
    });
    if (chance(rng, 0.25)) {
      const order = this.orderFor(changed, needs);
      loosened.splice(Math.max(0, moves.length - 1), 0, { order, answers: [], rolls: [] });
    }
    return { position: changed, moves: loosened, plan: this.plan(chance(rng, 0.4) ? 1 : 2 + rng.below(5), hints) };
  }

  private orderFor(position: Position, needs: Needs): Move["order"] {
    const bot = new CuriousBot(this.survey, needs, this.rng, this.plan(0), position.facts);
    try {
      return bot.force(this.bench.tables.lay(position));
    } catch {
      return undefined;
    }
  }

  private attempt(needs: Needs): Attempt {
    const { rng, models, leads, lines } = this;
    const first = models[lines];
    if (first) return this.borrowed(first, needs);
    const near = [...leads].flatMap(([part, some]) => (part.text === needs.part.text ? some : []));
    const any = [...leads.values()].flat();
    const lead = [leads.get(needs.part) ?? [], near, any].map((some) => anyOf(rng, some)).find(Boolean);
    if (lead && chance(rng, near.length > 0 ? 0.7 : 0.35)) return this.varied(lead, needs);
    const model = anyOf(rng, models);
    if (model && chance(rng, 0.5)) return this.borrowed(model, needs);
    return lines > 8 && chance(rng, 0.2) ? this.setUp(needs) : this.laidOut(needs);
  }

  private keepLeads({ position, moves, trace }: Play, hints: Plan["hints"]): void {
    for (const [part, move] of trace.reached) {
      const kept = cached(this.leads, part, () => []);
      const lead = { position, moves: movesUpTo(moves, move), hints };
      kept[kept.length < KEPT_LINES ? kept.length : 2 + this.rng.below(KEPT_LINES - 2)] = lead;
    }
  }

  private tryOne(target: Part): void {
    const { bench, survey, rng, pending } = this;
    const needs = cached(this.needs, target, () => new Needs(survey, target));
    const attempt = this.attempt(needs);
    const moves = attempt.moves.slice(0, this.mostMoves);
    const plan = { ...attempt.plan, extraMoves: Math.min(attempt.plan.extraMoves, this.mostMoves - moves.length) };
    const explorer = new CuriousBot(survey, needs, rng, plan, attempt.position.facts);
    const played = play(bench, this.card, { ...attempt, moves }, { watched: new Set(pending), explorer });
    this.lines++;
    this.spent++;
    if (!played) return;
    const { found, plays } = evidenceIn(bench, played);
    this.positions++;
    this.spent += (1 + plays) * (1 + played.moves.length + played.events / EVENTS_IN_A_MOVE);
    this.keepLeads(played, attempt.plan.hints);
    if (played.fault) this.fault ??= played;
    if (found.size === 0) return;
    const last = Math.max(...[...found.values()].map(({ move }) => move));
    this.finds.push({
      line: { position: played.position, moves: movesUpTo(played.moves, last) },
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
    this.runUntil(MOST_MOVES, (part) => !isSide(part));
  }

  /** Looks for the false case of each condition, and for short replays to replace long ones. */
  polish(): void {
    const isLong = ({ moves }: Line): boolean => moves.length > SHORT_LINE;
    const long = this.finds.filter(({ line }) => isLong(line));
    for (const part of this.pending)
      if (!isSide(part) || (!this.leads.has(part) && part.type === "skipped")) this.pending.delete(part);
    for (const part of long.flatMap(({ parts }) => parts)) this.pending.add(part);
    for (const leads of this.leads.values()) leads.splice(0, leads.length, ...leads.filter((lead) => !isLong(lead)));
    this.mostMoves = SHORT_LINE;
    this.runUntil(this.spent + MOVES_TO_POLISH, () => true);
    for (const find of long) {
      const parts = find.parts.filter((part) => this.pending.has(part));
      this.finds.splice(this.finds.indexOf(find), 1, ...(parts.length > 0 ? [{ ...find, parts }] : []));
    }
  }
}

export function search(
  bench: Bench,
  survey: Survey,
  card: CardDefinition,
  parts: readonly Part[],
  models: readonly Model[],
  forExamples: boolean,
): Findings {
  const state = new Search(bench, survey, card, parts, models);
  state.run();
  if (forExamples && state.finds.length > 0) state.polish();
  return { finds: state.finds, reached: new Set(state.leads.keys()), fault: state.fault, positions: state.positions };
}
