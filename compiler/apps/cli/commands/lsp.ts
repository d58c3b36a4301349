// `cartouche lsp`: starts the language server.
import { type Command, Option } from "commander";
import { LANGUAGE_CODES, type LanguageCode } from "../../../../grammar/vocabulary.ts";
import { localeLanguage } from "../call.ts";

export function register(program: Command): void {
  program
    .command("lsp")
    .description("run the language server, for an editor")
    .option("--stdio", "speak over stdin and stdout, which is the only way")
    .addOption(new Option("--clientProcessId <id>", "the editor's process, which some editors give").hideHelp())
    .addOption(new Option("--lang <language>", "the language of messages").choices(LANGUAGE_CODES))
    .action(async ({ lang }: { lang?: LanguageCode }) => {
      (await import("../../lsp/server.ts")).serve(lang, localeLanguage());
    });
}
