// `cartouche build`: compiles a pack to TypeScript and JavaScript files.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { build } from "../../../bundle/index.ts";
import { FolderCache } from "../../../host/build-cache.ts";
import { compileFolder } from "../../../host/disk.ts";
import { CommandError } from "../../../host/failures.ts";
import { refuseHiding } from "../../../host/overwrite-guard.ts";
import { writeFiles } from "../../../host/writing.ts";
import { Call, type CommonOptions } from "../call.ts";
import { packCommand } from "../command.ts";

const textOf = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/** index.ts and index.js are common names, and those of a program must not be lost. */
function checkIsOurs(folder: string, files: ReadonlyMap<string, string>): void {
  const [firstLine = ""] = files.get("index.ts")?.split("\n", 1) ?? [];
  const taken = [...files.keys()].map((name) => join(folder, name)).find(existsSync);
  if (!taken || textOf(join(folder, "index.ts"))?.startsWith(firstLine)) return;
  throw new CommandError({
    en: `“${taken}” is not from an earlier build, and would be lost. Give --out a folder of its own.`,
    fr: `« ${taken} » ne vient pas d'une compilation précédente, et serait perdu. Donnez à --out un dossier à part.`,
  });
}

/** Whether Node would take a .js file there for CommonJS, as it does in a project that `npm init` has made. */
function isCommonJs(folder: string): boolean {
  const manifest = textOf(join(folder, "package.json"));
  if (manifest !== undefined) return !/"type"\s*:\s*"module"/.test(manifest);
  return dirname(folder) !== folder && isCommonJs(dirname(folder));
}

export function register(program: Command): void {
  packCommand(program, "build", "compile a pack to typed TypeScript and JavaScript")
    .option("--out <folder>", "where to write", "out")
    .option("--force", "write there even if other files would be lost or hidden")
    .action(async (reference: string, options: CommonOptions & { out: string; force?: boolean }) => {
      const call = new Call(options);
      const { out } = options;
      if (!options.force) await refuseHiding(out);
      const cache = new FolderCache(out, options.lang);
      const mods = options.with ?? [];
      const quick = await compileFolder(reference, { mods, trust: cache.trust, readFile: cache.documentsOf });
      // Only a check of every card counts the warnings as `check` does.
      const pack = call.accept(
        quick.pack || cache.partsRecalled === 0 ? quick : await compileFolder(reference, { mods }),
      );
      const files = await build(pack, call.languageOf(pack), cache);
      if (!options.force) checkIsOurs(out, files);
      if (!existsSync(join(out, "package.json")) && isCommonJs(resolve(out)))
        files.set("package.json", '{ "type": "module" }\n');
      await writeFiles(out, files);
      await cache.save();
      const paths = [...files.keys()].map((name) => join(out, name));
      call.result({ ok: true, files: paths }, () => paths.join("\n"));
    });
}
