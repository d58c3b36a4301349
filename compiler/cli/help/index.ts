// Puts what commander says in French: its help and its complaints about a call.
import type { Command } from "commander";
import { FRENCH_HELP, SHARED_HELP } from "./fr.ts";

const HELP_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^Usage:/m, "Usage :"],
  [/^Arguments:/m, "Arguments :"],
  [/^Options:/m, "Options :"],
  [/^Commands:/m, "Commandes :"],
  [/\bchoices:/g, "au choix :"],
  [/\bdefault:/g, "par défaut :"],
  [/\bpreset:/g, "sans valeur :"],
];

const COMPLAINTS: readonly (readonly [RegExp, string])[] = [
  [/^error:/, "erreur :"],
  [/unknown command '(.*)'/, "la commande « $1 » n'existe pas"],
  [/unknown option '(.*)'/, "l'option « $1 » n'existe pas"],
  [/missing required argument '(.*)'/, "il manque l'argument « $1 »"],
  [/required option '(.*)' not specified/, "il manque l'option « $1 »"],
  [/option '(.*)' argument missing/, "il manque la valeur de l'option « $1 »"],
  [/option '(.*?)' argument '(.*?)' is invalid\./, "l'option « $1 » ne peut pas valoir « $2 »."],
  [/option '(.*?)' cannot be used with option '(.*)'/, "l'option « $1 » ne va pas avec « $2 »"],
  [
    /too many arguments(?: for '.*')?\. Expected (\d+) arguments? but got (\d+).*/,
    "trop d'arguments : $2 au lieu de $1.",
  ],
  [/Allowed choices are/, "Les valeurs permises sont"],
  [/\(Did you mean (?:one of )?(.*)\?\)/, "(Vouliez-vous dire $1 ?)"],
];

function replaced(text: string, changes: typeof HELP_WORDS): string {
  return changes.reduce((result, [english, french]) => result.replace(english, french), text);
}

export const frenchComplaint = (message: string): string => replaced(message, COMPLAINTS);

/** What has no French description keeps its English one. */
export function speakFrench(command: Command): void {
  const own = { ...SHARED_HELP, ...FRENCH_HELP[command.name()] };
  command.description(own[""] ?? command.description()).helpOption("-h, --help", "affiche cette aide");
  for (const argument of command.registeredArguments)
    argument.description = own[argument.name()] ?? argument.description;
  for (const option of command.options) option.description = own[option.long ?? ""] ?? option.description;
  command.configureOutput({
    writeOut: (text) => process.stdout.write(replaced(text, HELP_WORDS)),
    writeErr: (text) => process.stderr.write(replaced(text, HELP_WORDS)),
    outputError: (text, write) => write(frenchComplaint(text)),
  });
  if (command.commands.length > 0) command.helpCommand("help [command]", "affiche l'aide d'une commande");
  for (const inner of command.commands) speakFrench(inner);
}
