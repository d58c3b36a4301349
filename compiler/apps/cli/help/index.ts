// Translates commander's help and usage errors. The English is in each command's file.
import type { Command } from "commander";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { FRENCH_HELP } from "./fr.ts";
import type { Help, Rewordings } from "./help.ts";

export const HELP: Readonly<Record<Exclude<LanguageCode, "en">, Help>> = { fr: FRENCH_HELP };

function reworded(text: string, changes: Rewordings): string {
  return changes.reduce((result, [english, translated]) => result.replace(english, translated), text);
}

export function usageErrorIn(language: LanguageCode, message: string): string {
  return language === "en" ? message : reworded(message, HELP[language].usageErrors);
}

/** What has no translation keeps its English description. */
export function translateHelp(command: Command, language: LanguageCode): void {
  if (language === "en") return;
  const { shared, commands, headings } = HELP[language];
  const own = { ...shared, ...commands[command.name()] };
  command.description(own[""] ?? command.description()).helpOption("-h, --help", own["--help"]);
  for (const argument of command.registeredArguments)
    argument.description = own[argument.name()] ?? argument.description;
  for (const option of command.options) option.description = own[option.long ?? ""] ?? option.description;
  command.configureOutput({
    writeOut: (text) => process.stdout.write(reworded(text, headings)),
    writeErr: (text) => process.stderr.write(reworded(text, headings)),
    outputError: (text, write) => write(usageErrorIn(language, text)),
  });
  if (command.commands.length > 0) command.helpCommand("help [command]", commands.help?.[""]);
  for (const inner of command.commands) translateHelp(inner, language);
}
