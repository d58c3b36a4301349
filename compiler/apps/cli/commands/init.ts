// `cartouche init`: creates a new game or a new mod in a folder.
import { join } from "node:path";
import type { Command } from "commander";
import { printable } from "../../../diagnostics/render.ts";
import { createFolder, refuseUnlessEmpty } from "../../../host/folders.ts";
import { Call, type CommonOptions } from "../call.ts";
import { withOutputOptions } from "../command.ts";

export function register(program: Command): void {
  withOutputOptions(program.command("init").description("start a new game from the starter, or a new mod"))
    .argument("<folder>", "a new or empty folder")
    .option("--extends <pack>", "make a mod of this pack, with one card and one scenario")
    .action(async (folder: string, options: CommonOptions & { extends?: string }) => {
      const call = new Call(options);
      refuseUnlessEmpty(folder);
      const { newGame, newMod, STARTER } = await import("../../../host/new-pack.ts");
      const files =
        options.extends === undefined
          ? await newGame(folder, await call.pack(STARTER), call.language)
          : await newMod(folder, options.extends, await call.pack(options.extends, { inherited: true }), call.language);
      await createFolder(folder, files);
      const paths = [...files.keys()].sort().map((name) => join(folder, name));
      call.result({ ok: true, files: paths }, () => printable(paths.join("\n")));
      const typed = /[^\p{L}\p{N}./_-]/u.test(folder) ? JSON.stringify(folder) : folder;
      const next = ["check", "test", "words", "studio"].map((name) => `\n  cartouche ${name} ${typed}`).join("");
      if (!options.json) call.tell({ en: `\nNext:${next}`, fr: `\nEnsuite :${next}` });
    });
}
