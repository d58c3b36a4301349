// A game as a program sees it: a question, and the answer that moves it on.
import { checkBuild } from "./build-format.ts";
import type { Engine } from "./engine.ts";
import { GameError, rangeOf } from "./errors.ts";
import { indexesOfIds, Match } from "./flow/match.ts";
import type { Pack } from "./pack.ts";
import { type Question, questionOf } from "./questions/question.ts";
import { saveOf, verifiedSave } from "./saves/checksum.ts";
import type { Save } from "./saves/format.ts";
import { arePicksKept, picksOf } from "./saves/picks.ts";
import { readState } from "./saves/read.ts";
import { checkPlayers, languageFor, layTable, type TableSettings } from "./state/empty-table.ts";
import type { Result } from "./state/state.ts";
import type { Message } from "./text/languages.ts";
import { readLog } from "./text/log.ts";
import { Aliases } from "./views/aliases.ts";
import { EventCollector, type GameEvent } from "./views/ui-events.ts";
import { type View, Viewpoint } from "./views/view.ts";

export type GameSettings = TableSettings;

const OVER: Message = {
  en: "The game is over: there is no question to answer.",
  fr: "La partie est finie : il n'y a plus de question à laquelle répondre.",
};

const matches = new WeakMap<Game, Match>();

/** The inside of a game, for bots and other tools that may see everything. */
export function matchOf(game: Game): Match {
  return matches.get(game) as Match;
}

export class Game {
  /** What the load had to give up, if anything. */
  notice: string | undefined = undefined;
  // The match holds every secret, so it is a private field, which JSON.stringify and logs cannot reach.
  readonly #match: Match;
  #worded: { readonly ask: unknown; readonly question: Question } | undefined;

  /** Without aliases, ids are the engine's own. */
  constructor(engine: Engine, language: string | undefined, aliases?: Aliases) {
    this.#match = new Match(engine, language, aliases);
    matches.set(this, this.#match);
  }

  /** The names of the people, in seat order. */
  get players(): string[] {
    return this.#match.engine.state.seats.flatMap(({ name }) => name ?? []);
  }

  /** What must be decided next, or nothing once the game is over. It is for its own player's eyes only. */
  get question(): Question | undefined {
    const { ask, engine, language, aliases } = this.#match;
    if (ask && this.#worded?.ask !== ask)
      this.#worded = { ask, question: questionOf(engine, ask, language, aliases?.of(ask.player)) };
    return ask && this.#worded?.question;
  }

  get result(): Result | undefined {
    const { ask, engine } = this.#match;
    const { result } = engine.state;
    return ask || !result ? undefined : { ...result, winners: [...result.winners], losers: [...result.losers] };
  }

  /** Answers the question with the ids of the chosen options. An answer that is refused changes nothing. */
  answer(ids: readonly string[]): void {
    const match = this.#match;
    if (!match.ask) throw new GameError("answer", OVER, match.language);
    const idOf = match.aliases?.of(match.ask.player);
    const indexes = Array.isArray(ids) ? indexesOfIds(match.engine, match.ask, [...ids], idOf) : undefined;
    if (indexes) return match.decide(indexes);
    const count = rangeOf(match.ask.min, match.ask.max);
    const known = this.question?.options.map(({ id }) => JSON.stringify(id)).join(", ");
    const words = {
      en: `That is not an answer to this question. Give a list of ${count.en} of these ids: ${known}.`,
      fr: `Ce n'est pas une réponse à cette question. Donnez une liste de ${count.fr} de ces identifiants : ${known}.`,
    };
    throw new GameError("answer", words, match.language);
  }

  get canUndo(): boolean {
    return this.#match.canUndo;
  }

  /** Takes back the last answer, unless chance or a hidden thing has been seen since. Tells whether it did. */
  undo(): boolean {
    return this.#match.undo();
  }

  view(player: string): View {
    return this.#viewpoint(player).view();
  }

  log(player: string): string[] {
    const { engine, person, language } = this.#viewpoint(player);
    return readLog(engine, person, language);
  }

  /** What a player saw happen since the last answer, or since the game began. After an undo or a load there is nothing. */
  events(player: string): GameEvent[] {
    const viewpoint = this.#viewpoint(player);
    const events = this.#match.replayLastAnswer(() => {
      const collector = new EventCollector(viewpoint);
      return { observer: collector.observer, read: () => collector.finish(this.result) };
    });
    return events ?? [];
  }

  /** All of the game, secrets included, as data for JSON. */
  save(): Save {
    const match = this.#match;
    const { engine, answers, aliases } = match;
    const picks = picksOf(engine, answers);
    return match.atStepStart(() => saveOf(engine, answers, aliases, picks));
  }

  #viewpoint(name: string): Viewpoint {
    const { engine, language, aliases } = this.#match;
    const person = engine.state.seats[this.players.indexOf(name)];
    if (person) return new Viewpoint(engine, person, language, aliases?.of(person));
    const names = this.players.join(", ");
    const words = {
      en: `Nobody called “${String(name)}” is in this game. Its players are: ${names}.`,
      fr: `Personne ne s'appelle « ${String(name)} » dans cette partie. Ses joueurs sont : ${names}.`,
    };
    throw new GameError("players", words, language);
  }
}

export function createGame(pack: Pack, settings: GameSettings): Game {
  checkBuild(pack, settings?.lang);
  const language = languageFor(pack, settings?.lang);
  checkPlayers(pack, settings?.players, language);
  const engine = layTable(pack, { ...settings, seed: settings.seed ?? Math.random() });
  return new Game(engine, language, new Aliases(engine));
}

/** Opens what `save` gave, or its JSON text. The pack may have been edited since. */
export function loadGame(pack: Pack, saved: Save | string, settings: Pick<GameSettings, "lang"> = {}): Game {
  checkBuild(pack, settings.lang);
  const language = languageFor(pack, settings.lang);
  const save = verifiedSave(saved, language);
  const engine = readState(pack, save, language);
  const game = new Game(engine, language, new Aliases(engine, save.ids));
  game.notice = matchOf(game).resume(save.answers, () => arePicksKept(engine, save));
  return game;
}
