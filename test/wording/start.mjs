// `npm run wording -- FILE… [--json] [--try]`: how many of a corpus's cards are accepted, how each is read, and how it plays.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: flag, try: flag } });
if (positionals.length === 0) {
  console.error("Give a JSON list of { pack, lang, voice, card, intent }, such as test/wording/batches/round-1.json.");
  process.exit(2);
}

const folder = fileURLToPath(new URL(".", import.meta.url));
const outfile = resolve(folder, "../../out/.wording/measure.js");
const contents = 'export * from "./corpus.ts"; export * from "./report.ts";';
const bundling = { bundle: true, format: "esm", platform: "node", target: "node20", packages: "external" };
await build({ ...bundling, stdin: { contents, resolveDir: folder }, outfile, logLevel: "warning" });

const { readCorpus, report } = await import(pathToFileURL(outfile));
const results = [];
// npm runs a script in the package's folder, and the files were named from the caller's.
for (const file of positionals)
  results.push(
    ...(await readCorpus(JSON.parse(readFileSync(resolve(process.env.INIT_CWD ?? ".", file), "utf8")), values.try)),
  );
console.log(values.json ? JSON.stringify(results, undefined, 1) : report(results));
