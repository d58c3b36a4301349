// The options that `play` and `simulate` share.
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { BOT_NAMES, type BotName, isBotName } from "../../../runtime/bots/index.ts";

/** The default folder for saves. It can be inside a pack, since the loader skips dot-folders. */
export const SAVES = join(".cartouche", "saves");

export function fileName(text: string): string {
  return text.replace(/[^\p{L}\d.-]/gu, "_");
}

export function playerCount(typed: string): number {
  if (/^[1-9]\d?$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give the number of players, from 1.");
}

export function wholeNumber(typed: string): number {
  if (/^[1-9]\d{0,8}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number from 1.");
}

export function botList(typed: string): BotName[] {
  const names = typed.split(",").map((name) => name.trim());
  if (names.every(isBotName)) return names;
  throw new InvalidArgumentError(`Give one of ${BOT_NAMES.join(", ")}, or several with commas between them.`);
}

function gameOption(typed: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(typed) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [name.trim()]: value.trim() };
}

export function withGameOptions(command: Command): Command {
  return command
    .option("--option <name=value>", "set an option of the game (repeatable)", gameOption)
    .option("--playouts <count>", "how many games the search bot imagines for each decision", wholeNumber);
}

/** The command that plays a pack with its mods, quoted for a shell. */
export function playCommand(reference: string, mods: readonly string[] = [], ...more: readonly string[]): string {
  const words = [reference, ...mods.flatMap((mod) => ["--with", mod]), ...more];
  const quoted = (word: string): string =>
    /^[\p{L}\d@./:_-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["cartouche", "play", ...words.map(quoted)].join(" ");
}
