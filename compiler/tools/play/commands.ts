// The commands that a player can type in `play` instead of an answer. Every language's words are always accepted.

import type { InEach } from "../../../grammar/vocabulary.ts";
import { folded } from "../../load/data.ts";

const COMMANDS = {
  help: { en: ["help", "?"], fr: ["aide"] },
  table: { en: ["table"], fr: ["table"] },
  board: { en: ["board"], fr: ["plateau"] },
  card: { en: ["card"], fr: ["carte"] },
  why: { en: ["why"], fr: ["pourquoi"] },
  log: { en: ["log"], fr: ["journal"] },
  hint: { en: ["hint"], fr: ["conseil"] },
  undo: { en: ["undo"], fr: ["annuler"] },
  save: { en: ["save"], fr: ["sauver"] },
  load: { en: ["load"], fr: ["charger"] },
  lang: { en: ["lang"], fr: ["langue"] },
  quit: { en: ["quit", "exit"], fr: ["quitter"] },
} satisfies Record<string, InEach<string[]>>;

const QUANTITIES = {
  all: { en: ["all"], fr: ["tout"] },
  none: { en: ["none", "nothing"], fr: ["aucun", "aucune", "rien"] },
} satisfies Record<string, InEach<string[]>>;

export type Command = keyof typeof COMMANDS;

const isAmong = (words: InEach<string[]>, typed: string): boolean =>
  Object.values(words).flat().includes(folded(typed));

export function commandOf(typed: string): Command | undefined {
  return (Object.keys(COMMANDS) as Command[]).find((command) => isAmong(COMMANDS[command], typed));
}

export function means(quantity: keyof typeof QUANTITIES, typed: string): boolean {
  return isAmong(QUANTITIES[quantity], typed);
}
