import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, it } from "vitest";
import { HELP } from "../../compiler/apps/cli/help/index.ts";
import { ROOT } from "../support/packs.ts";

const program = new Command("cartouche");
for (const file of readdirSync(join(ROOT, "compiler/apps/cli/commands")))
  (await import(`../../compiler/apps/cli/commands/${file.replace(/\.ts$/, "")}.ts`)).register(program);

const SHARED = ["--with", "--lang", "--json", "--help"];

/** A command's help, without what the top of the page says of all commands. */
function helpOf(command: Command) {
  command.configureHelp({
    helpWidth: 116,
    visibleOptions: ({ options }) => options.filter(({ long = "", hidden }) => !hidden && !SHARED.includes(long)),
    visibleArguments: ({ registeredArguments }) => registeredArguments.filter((each) => each.name() !== "pack"),
  });
  return command
    .helpInformation()
    .replace(/\n\n(Arguments|Options):\n/g, "\n")
    .replace("\n\n", "\n");
}

// To refresh the page: npx vitest run test/files/help.test.ts -u
it("docs/commands.md has the help of every command", async () => {
  const page = readFileSync(join(ROOT, "docs/commands.md"), "utf8");
  const fresh = program.commands.reduce((text, command) => {
    const block = new RegExp(`^Usage: cartouche ${command.name()}\\b[^]*?(?=^\`\`\`)`, "m");
    return block.test(text)
      ? text.replace(block, () => helpOf(command))
      : `${text}\n## ${command.name()}\n\n\`\`\`text\n${helpOf(command)}\`\`\`\n`;
  }, page);
  await expect(fresh).toMatchFileSnapshot("../../docs/commands.md");
});

it.each(Object.entries(HELP))("every command, argument and option has its help in %s", (code, { shared, commands }) => {
  const missing = program.commands.flatMap((command) => {
    const keys = [
      "",
      ...command.registeredArguments.map((each) => each.name()),
      ...command.options.filter(({ hidden }) => !hidden).map(({ long = "" }) => long),
    ];
    return keys
      .filter((key) => !(key in { ...shared, ...commands[command.name()] }))
      .map((key) => `${command.name()} ${key}`);
  });
  expect(missing, `Add them to compiler/apps/cli/help/${code}.ts`).toEqual([]);
});
