// Turns a tally into a report: who wins, how long a game takes, and what each card does to that.
import { BUILT_IN, type Card, inLanguage, type Kind, type Pack, type Phase, type Words } from "../pack.ts";
import { isStall } from "./faults.ts";
import { sidesOf } from "./outcomes.ts";
import type { Plan } from "./plan.ts";
import { type Difference, type Estimate, gapBetweenShares, meanOf, rate, significantAmong } from "./statistics.ts";
import type { Failure, PlainTally } from "./tally.ts";

/** All that a report needs of a pack, so that shards can be merged without it. */
export interface Subject {
  readonly id: string;
  readonly title: Words;
  readonly language: string;
  readonly cards: readonly { readonly id: string; readonly name: Words; readonly kind: string }[];
  /** The ids of the cards that are players. */
  readonly automata: readonly string[];
  /** The flow's phases, outermost first, with their names in the plural. */
  readonly phases: readonly { readonly id: string; readonly name: Words }[];
  /** The ids of the cards that mods add or patch. */
  readonly modded?: readonly string[];
}

interface Spread {
  readonly mean: Estimate;
  readonly min: number;
  readonly median: number;
  readonly max: number;
  readonly counts: readonly (readonly [length: number, games: number])[];
}

export interface CardReport {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly uses: number;
  /** The games in which it was used. */
  readonly games: number;
  /** How often a seat that used a copy of it went on to win. */
  readonly winRate: Estimate | null;
  /** That share, less the same share over all other cards. */
  readonly lift: Difference | null;
  readonly significant: boolean;
}

export interface Report {
  readonly pack: string;
  readonly title: string;
  readonly settings: Plan;
  readonly games: number;
  readonly finished: number;
  readonly stalled: number;
  readonly errors: number;
  readonly decisions: number;
  /** By seat, first seat first. */
  readonly wins: readonly number[];
  /** Finished games that nobody won. */
  readonly draws: number;
  /** The seats, then the players that are cards. */
  readonly seats: readonly { readonly seat: number | string; readonly wins: number; readonly winRate: Estimate }[];
  readonly bots: readonly { readonly bot: string; readonly wins: number; readonly winRate: Estimate }[];
  /** In decisions, over the finished games. */
  readonly length: Spread;
  /** The same, in the number of times that each phase of the flow began. A name is in the plural. */
  readonly phases: readonly (Spread & { readonly id: string; readonly name: string })[];
  readonly cards: readonly CardReport[];
  /** The ids of the cards that no game used, and that no player held at the end of one. */
  readonly unused: readonly string[];
  /** The ids of those that no game used, but that a player held at the end of one. */
  readonly onlyHeld: readonly string[];
  /** The pack's verbs and phases that happened: how many times, and in how many games. */
  readonly events: readonly { readonly id: string; readonly times: number; readonly games: number }[];
  readonly failures: readonly (Omit<Failure, "message"> & { readonly message: string })[];
}

/** The rows of a look-up table are built as cards, and numbered after their kind. */
function isTableRow({ id, kind }: Card): boolean {
  return kind.alwaysPresent === true && id.replace(/ \d+$/, "") === kind.id && id !== kind.id;
}

/** The kinds of the flow's phases, outermost first. */
export function phasesOf({ phases = [] }: Pick<Phase, "phases">): Kind[] {
  return [...new Set([...phases.map(({ kind }) => kind), ...phases.flatMap(phasesOf)])];
}

function pluralOf({ name, nouns }: Kind): Words {
  return Object.fromEntries(Object.entries(name).map(([code, word]) => [code, nouns?.[code]?.plural ?? word]));
}

export function subjectOf({ id, title, language, cards, phases }: Pack): Subject {
  return {
    id,
    title,
    language,
    cards: cards
      .filter((card) => !isTableRow(card))
      .map((card) => ({ id: card.id, name: card.name, kind: card.kind.id })),
    automata: cards.filter(({ kind }) => kind.lineage.includes(BUILT_IN.player)).map((card) => card.id),
    phases: phasesOf({ phases }).map((kind) => ({ id: kind.id, name: pluralOf(kind) })),
  };
}

function lookUp(counts: readonly (readonly [string, number])[]): (key: string | number) => number {
  const known = new Map(counts);
  return (key) => known.get(String(key)) ?? 0;
}

/** Each key of `lengths` starts with a length. */
function spreadOf(lengths: PlainTally["lengths"], finished: number): Spread {
  const counts = lengths
    .map(([length, games]) => [Number.parseInt(length, 10), games] as const)
    .sort(([a], [b]) => a - b);
  let shorter = 0;
  const median = counts.find(([, games]) => {
    shorter += games;
    return shorter * 2 >= finished;
  });
  const [min = 0, max = 0] = [counts[0]?.[0], counts.at(-1)?.[0]];
  return { mean: meanOf(counts), min, median: median?.[0] ?? 0, max, counts };
}

function cardsOf(subject: Subject, tally: PlainTally, language: string): CardReport[] {
  const [uses, games] = [lookUp(tally.cardUses), lookUp(tally.cardGames)];
  const moments = new Map(tally.cardOutcomes);
  const cards = subject.cards.map(({ id, name, kind }) => {
    const { card, others } = sidesOf(moments, id) ?? {};
    const lift = card && others?.trials ? gapBetweenShares(card, others) : null;
    const winRate = card ? rate(card) : null;
    return { id, name: inLanguage(name, language), kind, uses: uses(id), games: games(id), winRate, lift };
  });
  const significant = significantAmong(cards.flatMap(({ lift }) => lift ?? []));
  return cards.map((card) => ({ ...card, significant: card.lift !== null && significant.has(card.lift) }));
}

export function reportOf(subject: Subject, plan: Plan, tally: PlainTally, language: string): Report {
  const [total, seatWins, botWins] = [lookUp(tally.totals), lookUp(tally.seatWins), lookUp(tally.botWins)];
  const eventGames = lookUp(tally.eventGames);
  const finished = total("games") - tally.failures.length;
  const stalled = tally.failures.filter(({ code }) => isStall(code)).length;
  const wins = Array.from({ length: plan.players }, (_, seat) => seatWins(seat + 1));
  const automata = subject.cards.filter(({ id }) => subject.automata.includes(id));
  const seats = [
    ...wins.map((won, seat) => ({ seat: seat + 1, wins: won })),
    ...automata.map(({ id, name }) => ({ seat: inLanguage(name, language), wins: seatWins(`card ${id}`) })),
  ];
  const cards = cardsOf(subject, tally, language);
  const [idle, held] = [cards.filter(({ uses }) => uses === 0).map(({ id }) => id), lookUp(tally.cardsHeld)];
  return {
    pack: subject.id,
    title: inLanguage(subject.title, language),
    settings: plan,
    games: total("games"),
    finished,
    stalled,
    errors: tally.failures.length - stalled,
    decisions: total("decisions"),
    wins,
    draws: total("draws"),
    seats: seats.map((seat) => ({ ...seat, winRate: rate({ hits: seat.wins, trials: finished }) })),
    bots: tally.botSeats.map(([bot, taken]) => {
      // A bot that holds several seats of one game has still played only one game.
      const trials = Math.min(taken, finished);
      return { bot, wins: botWins(bot), winRate: rate({ hits: (botWins(bot) * trials) / taken, trials }) };
    }),
    length: spreadOf(tally.lengths, finished),
    phases: subject.phases.map(({ id, name }) => {
      const lengths = tally.phaseLengths.filter(([key]) => key.replace(/^\d+ /, "") === id);
      return { id, name: inLanguage(name, language), ...spreadOf(lengths, finished) };
    }),
    cards,
    unused: idle.filter((id) => held(id) === 0),
    onlyHeld: idle.filter((id) => held(id) > 0),
    events: tally.events.map(([id, times]) => ({ id, times, games: eventGames(id) })),
    failures: tally.failures.map((failure) => ({ ...failure, message: inLanguage(failure.message, language) })),
  };
}
