import { join } from "node:path";
import type { Command } from "commander";
import { build } from "../../build.ts";
import { Call, type CommonOptions } from "../call.ts";
import { packCommand } from "../command.ts";
import { writeFiles } from "../disk.ts";

export function register(program: Command): void {
  packCommand(program, "build", "compile a pack to typed TypeScript and JavaScript")
    .option("--out <folder>", "where to write", "out")
    .action(async (reference: string, options: CommonOptions & { out: string }) => {
      const call = new Call(options);
      const pack = await call.pack(reference);
      const files = await build(pack, call.languageOf(pack));
      await writeFiles(options.out, files);
      const paths = [...files.keys()].map((name) => join(options.out, name));
      call.result({ ok: true, files: paths }, () => paths.join("\n"));
    });
}
