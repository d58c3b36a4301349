// Playing the games of a plan, and counting what happens in them.
import { botNamed } from "../bots/index.ts";
import { step } from "../flow/flow.ts";
import type { Pack } from "../pack.ts";
import { optionId } from "../questions/question.ts";
import { saveOf } from "../saves/checksum.ts";
import type { Save } from "../saves/format.ts";
import { layTable } from "../state/empty-table.ts";
import { readLog } from "../text/log.ts";
import { BotGame } from "./bot-game.ts";
import type { Fault } from "./faults.ts";
import { countOutcomes, type Outcome } from "./outcomes.ts";
import { botAt, type Plan, playerNames, seedOfGame } from "./plan.ts";
import { phasesOf } from "./report.ts";
import { count, emptyTally, type Failure, type Tally } from "./tally.ts";
import { Usage } from "./usage.ts";

const LOG_LINES = 15;
const OUT_OF_ANSWERS = new Error("The step has used all of its answers.");

function setUp(pack: Pack, plan: Plan, game: number): { play: BotGame; usage: Usage } {
  const seed = seedOfGame(plan, game);
  const players = playerNames(plan.players);
  const engine = layTable(pack, { players, seed, options: plan.options });
  const bots = players.map((_, seat) => botNamed(botAt(plan, game, seat), `${seed}/${seat}`, plan.playouts));
  const usage = new Usage(engine);
  return { play: new BotGame(engine, { bots, usage, limit: plan.limit, audits: plan.audit }), usage };
}

/** The start of the step in which a game stopped, with that step's answers by id. */
function saveAtFault({ engine, answers }: BotGame): Save {
  engine.journal.rollBack(0);
  const ids: string[][] = [];
  engine.decider = (ask) => {
    const picks = answers[ids.length];
    if (!picks) throw OUT_OF_ANSWERS;
    ids.push(picks.map((index) => optionId(engine, ask, index)));
    return picks;
  };
  try {
    if (answers.length > 0) step(engine);
  } catch {
    // The step fails as it did before, and its answers are all that is wanted of it.
  }
  engine.journal.rollBack(0);
  return saveOf(engine, ids);
}

/** Plays a failed game again, this time with its log. */
function failureOf(pack: Pack, plan: Plan, game: number, { code, message }: Fault): Failure {
  const { play } = setUp(pack, plan, game);
  play.engine.journal.records = true;
  play.run();
  const log = readLog(play.engine, undefined, pack.language).slice(-LOG_LINES);
  return { game, seed: seedOfGame(plan, game), code, message, log, save: saveAtFault(play) };
}

function countResult(tally: Tally, plan: Plan, game: number, { engine, decisions }: BotGame, usage: Usage): void {
  const { seats, won, lost } = engine.state;
  const winners = won.length > 0 ? won : seats.filter((seat) => !seat.template.card && !lost.includes(seat));
  const people = (1 << plan.players) - 1;
  const winning = winners.reduce((bits, { seat }) => bits | (1 << seat), 0) & people;
  for (const { seat, template } of winners)
    count(tally.seatWins, template.card ? `card ${template.card.id}` : seat + 1);
  for (let seat = 0; seat < plan.players; seat++) {
    count(tally.botSeats, botAt(plan, game, seat));
    if (winning & (1 << seat)) count(tally.botWins, botAt(plan, game, seat));
  }
  if (winners.length === 0) count(tally.totals, "draws");
  count(tally.lengths, decisions);
  for (const { id } of usage.heldUnused()) count(tally.cardsHeld, id);
  const outcomes = new Map<string, Outcome>();
  for (const [{ id }, { bySeat }] of usage.cards) {
    const usesBy = (seats: number): number => bySeat.reduce((sum, uses, seat) => sum + ((seats >> seat) & 1) * uses, 0);
    if (usesBy(people) > 0) outcomes.set(id, { uses: usesBy(people), wins: usesBy(winning) });
  }
  countOutcomes(tally.cardOutcomes, outcomes);
}

/** Plays the games with these numbers. */
export function playGames(pack: Pack, plan: Plan, games: Iterable<number>, tally: Tally = emptyTally()): Tally {
  const phases = phasesOf(pack);
  for (const game of games) {
    const { play, usage } = setUp(pack, plan, game);
    play.engine.logging = false;
    const fault = play.run();
    count(tally.totals, "games");
    count(tally.totals, "decisions", play.decisions);
    for (const [{ id }, { uses }] of usage.cards) {
      count(tally.cardUses, id, uses);
      count(tally.cardGames, id);
    }
    for (const [id, times] of usage.events) {
      count(tally.events, id, times);
      count(tally.eventGames, id);
    }
    if (fault) {
      tally.failures.push(failureOf(pack, plan, game, fault));
      continue;
    }
    countResult(tally, plan, game, play, usage);
    for (const { id } of phases) count(tally.phaseLengths, `${usage.events.get(id) ?? 0} ${id}`);
  }
  return tally;
}
