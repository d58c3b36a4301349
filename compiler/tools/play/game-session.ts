// One game of `play`: which seats are people or bots, undo, saving and loading.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { type BotName, isBotName } from "../../../runtime/bots/index.ts";
import type { Match } from "../../../runtime/flow/match.ts";
import { type Game, loadGame, matchOf } from "../../../runtime/game.ts";
import type { Pack } from "../../../runtime/pack.ts";
import type { Save } from "../../../runtime/saves/format.ts";

export type Role = BotName | "person";

interface UndoPoint {
  readonly save: Save;
  readonly things: number;
}

const MOST_UNDO_POINTS = 100;

/** The strongest bot that is fast enough for interactive play. */
export function defaultBot(pack: Pack): BotName {
  return pack.goals.length > 0 ? "goals" : "search";
}

export class GameSession {
  private readonly undoPoints: UndoPoint[] = [];

  constructor(
    public game: Game,
    /** By seat. */
    readonly roles: readonly Role[],
  ) {}

  /** A save that names no roles, such as that of a failed simulation, gives its question to a person. */
  static load(pack: Pack, text: string, lang: LanguageCode, bot: BotName): GameSession {
    const game = loadGame(pack, text, { lang });
    const { seats } = JSON.parse(text.trim()) as { readonly seats?: unknown };
    const asked = game.question?.player ?? game.players[0];
    const roles = game.players.map((name, seat): Role => {
      const role: unknown = Array.isArray(seats) ? seats[seat] : undefined;
      if (typeof role === "string" && (role === "person" || isBotName(role))) return role;
      return name === asked ? "person" : bot;
    });
    return new GameSession(game, roles);
  }

  get match(): Match {
    return matchOf(this.game);
  }

  get people(): string[] {
    return this.game.players.filter((_, seat) => this.roles[seat] === "person");
  }

  /** Who must answer, or nothing once the game is over. */
  get asked(): { readonly name: string; readonly role: Role } | undefined {
    const player = this.match.ask?.player;
    return player && { name: player.name ?? "", role: this.roles[player.seat] ?? "person" };
  }

  answer(ids: readonly string[]): void {
    const things = this.match.engine.state.things.length;
    const save = this.asked?.role === "person" ? this.game.save() : undefined;
    this.game.answer(ids);
    if (save && this.undoPoints.push({ save, things }) > MOST_UNDO_POINTS) this.undoPoints.shift();
  }

  /** Whether undoing would cheat: chance was used, or a person saw a hidden thing (and so got a new id for it). */
  private hasSeenMoreSince({ save, things }: UndoPoint): boolean {
    const { engine, aliases } = this.match;
    if (engine.state.draws !== save.state.draws) return true;
    return (aliases?.save() ?? []).some(([given, inUse], seat) => {
      const created = inUse.filter(([id]) => id >= things).length;
      return this.roles[seat] === "person" && given - (save.ids[seat]?.[0] ?? 0) > created;
    });
  }

  /** Takes back a person's last answer, with all that the bots have answered since. */
  undo(): "undone" | "nothingToUndo" | "seenTooMuch" {
    const last = this.undoPoints.at(-1);
    if (!last) return "nothingToUndo";
    if (this.hasSeenMoreSince(last)) return "seenTooMuch";
    this.game = loadGame(this.match.engine.pack, last.save, { lang: this.match.language });
    this.undoPoints.pop();
    return "undone";
  }

  saveText(): string {
    return `${JSON.stringify({ ...this.game.save(), seats: this.roles })}\n`;
  }
}
