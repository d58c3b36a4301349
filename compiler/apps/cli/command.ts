// The arguments and options that several commands share.
import { type Command, Option } from "commander";
import { LANGUAGE_CODES } from "../../../grammar/vocabulary.ts";

export function repeatable(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function withCommonOptions(command: Command): Command {
  return withOutputOptions(command.option("--with <mod>", "lay a mod over the pack (repeatable)", repeatable));
}

export function withOutputOptions(command: Command): Command {
  return command
    .addOption(new Option("--lang <language>", "the language of output and messages").choices(LANGUAGE_CODES))
    .option("--json", "write one JSON document to stdout");
}

export function packCommand(program: Command, name: string, description: string): Command {
  return withCommonOptions(
    program
      .command(name)
      .description(description)
      .argument("[pack]", "a folder, a shipped pack or an installed package", "."),
  );
}

export function wordingOption(): Option {
  const about = "the designer's own words, or the same wording on every card (default: typed)";
  return new Option("--wording <wording>", about).choices(["typed", "standard"]);
}
