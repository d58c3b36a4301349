// What a simulation is asked to play. A game depends on the plan and on its own number, and on nothing else.
import { BOT_NAMES, type BotName, isBotName } from "../bots/index.ts";
import { DEFAULT_PLAYOUTS } from "../bots/search.ts";
import type { Pack } from "../pack.ts";
import { checkPlayers, layTable, type OptionValue } from "../state/empty-table.ts";

export interface Plan {
  readonly games: number;
  readonly seed: string;
  readonly players: number;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** They take the seats in turn, and move round by one seat at each game. */
  readonly bots: readonly BotName[];
  /** How many games the search bot plays out for each decision. */
  readonly playouts: number;
  /** The number of decisions after which a game counts as stalled. */
  readonly limit: number;
  /** Whether to check the invariants, and that no card is lost or doubled, after every step. */
  readonly audit: boolean;
}

export type SimulationSettings = {
  readonly [Key in keyof Omit<Plan, "seed" | "bots">]?: Plan[Key] | undefined;
} & {
  readonly seed?: number | string | undefined;
  /** The language of the report. */
  readonly lang?: string | undefined;
  readonly bot?: BotName | readonly BotName[] | undefined;
};

export const DEFAULTS = { games: 1000, seed: "1", playouts: DEFAULT_PLAYOUTS, limit: 20_000 } as const;

const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];

export function playerNames(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => NAMES[seat] ?? `P${seat + 1}`);
}

/** Two where the game allows it. */
export function usualPlayers({ players: { min, max } }: Pack): number {
  return Math.min(max, Math.max(min, 2));
}

/** Fills in the defaults, and refuses what no game could be played with. */
export function planOf(pack: Pack, settings: SimulationSettings): Plan {
  const { games = DEFAULTS.games, playouts = DEFAULTS.playouts, limit = DEFAULTS.limit } = settings;
  const { players = usualPlayers(pack), options = {}, audit = true } = settings;
  const bots = [settings.bot ?? "random"].flat();
  for (const [name, count] of Object.entries({ games, playouts, limit, players })) {
    if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`“${name}” takes a whole number from 1.`);
  }
  if (bots.length === 0 || !bots.every(isBotName)) throw new RangeError(`“bot” takes ${BOT_NAMES.join(", ")}.`);
  checkPlayers(pack, playerNames(players), settings.lang);
  layTable(pack, { players: playerNames(players), options, lang: settings.lang });
  return { games, seed: String(settings.seed ?? DEFAULTS.seed), players, options, bots, playouts, limit, audit };
}

/** Games are numbered from 1. */
export function seedOfGame(plan: Plan, game: number): string {
  return `${plan.seed}-${game}`;
}

export function botAt({ bots }: Plan, game: number, seat: number): BotName {
  return bots[(seat + game - 1) % bots.length] as BotName;
}
