// The example of each code: examples/<code>.yaml, or examples/<code>.ts where a file cannot show it.
//
// A .yaml example is the cards.yaml of a mod of the starter. A line "#> name" starts another file: "#> pack.yaml"
// replaces the mod's own, and "#> base/pack.yaml" is in a second folder, which "extends: base" finds.
// A .ts example exports an `Example` by default.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isError } from "../../compiler/diagnostics/diagnostic.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import { compileFolders } from "../support/packs.ts";

export interface Example {
  /** What the reference shows above the message, in Markdown. */
  about: string;
  run(): Promise<readonly Diagnostic[]>;
}

const FOLDER = join(import.meta.dirname, "examples");

export const exampleCodes = () => readdirSync(FOLDER).map((name) => name.replace(/\.\w+$/, ""));

function foldersOf(source: string) {
  const folders: Record<string, Record<string, string>> = {
    mod: { "pack.yaml": "pack: mod\nformat: 1\nextends: starter\n" },
  };
  for (const part of source.split(/^(?=#> )/m)) {
    const [header, folder = "mod", name = "cards.yaml"] = /^(?:#> (?:(\S+)\/)?(\S+)\n)?/.exec(part) ?? [""];
    folders[folder] = { ...folders[folder], [name]: part.slice(header.length) };
  }
  return folders;
}

export async function exampleOf(code: string): Promise<Example | undefined> {
  if (existsSync(join(FOLDER, `${code}.ts`))) return (await import(`./examples/${code}.ts`)).default;
  if (!existsSync(join(FOLDER, `${code}.yaml`))) return undefined;
  const source = readFileSync(join(FOLDER, `${code}.yaml`), "utf8");
  return {
    about: `\`\`\`text\n${source}\`\`\``,
    run: async () => (await compileFolders(foldersOf(source))).diagnostics,
  };
}

const found = new Map<string, Promise<readonly Diagnostic[]>>();

/** What a code's example gets: that code, and any other error. Each example runs once. */
export async function faultsOf(code: string) {
  const all = found.get(code) ?? exampleOf(code).then((example) => example?.run() ?? []);
  found.set(code, all);
  return (await all).filter((each) => each.code === code || isError(each));
}
