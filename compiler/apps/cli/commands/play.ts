// `cartouche play`: starts or loads a game, and plays it in the terminal.
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { BOT_NAMES, type BotName, isBotName } from "../../../../runtime/bots/index.ts";
import { createGame } from "../../../../runtime/game.ts";
import type { Pack } from "../../../../runtime/pack.ts";
import { playerNames, usualPlayers } from "../../../../runtime/simulation/plan.ts";
import { instantiate } from "../../../bundle/index.ts";
import { CommandError } from "../../../host/failures.ts";
import { Dialogue } from "../../../tools/play/dialogue.ts";
import { defaultBot, GameSession, type Role } from "../../../tools/play/game-session.ts";
import { say } from "../../../tools/play/messages.ts";
import { Call, type CommonOptions, Exit } from "../call.ts";
import { packCommand } from "../command.ts";
import { playCommand, playerCount, withGameOptions } from "../game-options.ts";
import { freshSavePath, openConsole, openSave } from "../play-console.ts";

interface Seat {
  readonly name: string | undefined;
  readonly role: Role;
}

interface Options extends CommonOptions {
  readonly seats?: readonly Seat[];
  readonly players?: number;
  readonly bot?: BotName;
  readonly seed?: string;
  readonly save?: string;
  readonly load?: string;
  readonly option?: Readonly<Record<string, string>>;
  readonly playouts?: number;
}

/** One game can afford more playouts than a simulation of thousands. */
const PLAYOUTS = 200;

function parseSeats(typed: string): Seat[] {
  return typed.split(",").map((entry) => {
    const [name = "", role, extra] = entry.split("=").map((part) => part.trim());
    if (role === undefined && (name === "person" || isBotName(name))) return { name: undefined, role: name };
    if (name && role === undefined) return { name, role: "person" };
    if (name && extra === undefined && role && (role === "person" || isBotName(role))) return { name, role };
    throw new InvalidArgumentError(`Write each seat as NAME, BOT or NAME=BOT, where BOT is ${BOT_NAMES.join(", ")}.`);
  });
}

const rolesOf = (seats: readonly Seat[]): Role[] => seats.map(({ role }) => role);

function newSession(pack: Pack, options: Options, lang: LanguageCode, bot: BotName): GameSession {
  const usual = (seat: number): Seat => ({ name: undefined, role: seat === 0 ? "person" : bot });
  const seats =
    options.seats ?? Array.from({ length: options.players ?? usualPlayers(pack) }, (_, seat) => usual(seat));
  const spare = playerNames(seats.length * 2).filter((name) => !seats.some((seat) => seat.name === name));
  const players = seats.map(({ name }) => name ?? (spare.shift() as string));
  const game = createGame(pack, { players, seed: options.seed, options: options.option, lang });
  return new GameSession(game, rolesOf(seats));
}

async function loadedSession(
  pack: Pack,
  { load = "", seats }: Options,
  lang: LanguageCode,
  bot: BotName,
): Promise<GameSession> {
  const gameSession = GameSession.load(pack, await openSave(load), lang, bot);
  const { length } = gameSession.roles;
  if (!seats) return gameSession;
  if (seats.length === length) return new GameSession(gameSession.game, rolesOf(seats));
  throw new CommandError({
    en: `The seats of ${load} number ${length}, and --seats gives ${seats.length}.`,
    fr: `Places dans ${load} : ${length}. --seats en donne ${seats.length}.`,
  });
}

function checkSavePath({ save, load }: Options): void {
  if (save === undefined || !existsSync(save) || (load !== undefined && resolve(load) === resolve(save))) return;
  throw new CommandError({
    en: `${save} already exists. Add “--load ${save}” to go on with that game, or save to another file.`,
    fr: `${save} existe déjà. Ajoutez « --load ${save} » pour reprendre cette partie, ou choisissez un autre fichier.`,
  });
}

async function play(reference: string, given: Options): Promise<void> {
  const call = new Call(given);
  const options = { ...given, seed: given.seed ?? String(randomInt(1e6)) };
  checkSavePath(options);
  const checked = await call.pack(reference);
  const { pack } = await instantiate(checked);
  const [language, bot] = [call.languageOf(checked), options.bot ?? defaultBot(pack)];
  const gameSession = await (options.load === undefined ? newSession : loadedSession)(pack, options, language, bot);
  const autosave = options.save ?? freshSavePath(pack.id);
  const console = openConsole(call, pack.id);
  const settings = { language, autosave, bot, playouts: options.playouts ?? PLAYOUTS };
  const dialogue = new Dialogue(checked, gameSession, console, settings);
  try {
    if (options.load === undefined) console.print(say(language, "seed", options.seed));
    await dialogue.run();
  } finally {
    console.close();
  }
  const { result } = dialogue.session.game;
  const resume = playCommand(reference, options.with, "--load", autosave);
  if (dialogue.isSaved && !result) console.print(say(dialogue.language, "resume", resume));
  call.result({ ok: dialogue.isSaved, result: result ?? null, save: autosave }, () => "");
  if (!dialogue.isSaved || result?.halted) throw new Exit(1);
}

export function register(program: Command): void {
  withGameOptions(packCommand(program, "play", "play a game in the terminal, with people and bots"))
    .option("--seats <list>", "who plays, as in Ann,Bob=search,random (default: you, then bots)", parseSeats)
    .addOption(new Option("--players <count>", "how many seats to fill").argParser(playerCount).conflicts("seats"))
    .addOption(new Option("--bot <name>", "the bot of the other seats, and of hints").choices(BOT_NAMES))
    .option("--seed <seed>", "the same seed gives the same shuffles and dice")
    .option("--save <file>", "where to keep the game (default: a new file in .cartouche/saves)")
    .addOption(new Option("--load <file>", "go on with a saved game").conflicts(["seed", "players", "option"]))
    .action(play);
}
