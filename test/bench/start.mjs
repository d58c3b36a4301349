// `npm run bench [-- SUITE… --quick --cpu --write]`. A suite is a .ts file of this folder that exports `measure`.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { holds, machine, tablesOf, writeSection } from "./support/tables.mjs";

const folder = fileURLToPath(new URL(".", import.meta.url));
const root = join(folder, "..", "..");
const out = join(root, "dist", "bench");
const suites = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const flag = { type: "boolean", default: false };
const { values, positionals } = parseArgs({ allowPositionals: true, options: { quick: flag, cpu: flag, write: flag } });

const unknown = positionals.find((name) => !suites.includes(name));
if (unknown || (values.write && (values.quick || values.cpu))) {
  console.error(
    unknown
      ? `There is no suite “${unknown}”. Give some of: ${suites.join(", ")}.`
      : "--write cannot go with --quick or --cpu.",
  );
  process.exit(2);
}

const chosen = positionals.length > 0 ? positionals : suites;
if (chosen.includes("engine") && !existsSync(join(folder, "node_modules", "boardgame.io"))) {
  console.error("Installing the benchmark's peers…");
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
}

/** Each suite has a process of its own, so that none inherits another's heap or compiled code. */
async function rowsOf(suite) {
  const [script, results] = [join(out, `${suite}.js`), join(out, `${suite}.json`)];
  const contents = `
    import { writeFileSync as writeRows } from "node:fs";
    import { measure } from "./${suite}.ts";
    writeRows(${JSON.stringify(results)}, JSON.stringify(await measure()));`;
  const bundling = { bundle: true, format: "esm", platform: "node", target: "node20", packages: "external" };
  await build({ ...bundling, stdin: { contents, resolveDir: folder }, outfile: script, logLevel: "warning" });
  console.error(`Measuring ${suite}…`);
  const env = { ...process.env, BENCH_QUICK: values.quick ? "1" : "", BENCH_CPU: values.cpu ? "1" : "" };
  execFileSync(process.execPath, [script], { cwd: root, env, stdio: ["ignore", 2, 2] });
  return JSON.parse(readFileSync(results, "utf8"));
}

mkdirSync(out, { recursive: true });
const rows = [];
const page = join(root, "docs", "performance.md");
if (values.write) writeSection(page, "machine", machine());
for (const suite of chosen) {
  const measured = await rowsOf(suite);
  if (values.write) writeSection(page, suite, tablesOf(measured));
  rows.push(...measured);
}
console.log(`${machine()}\n\n${tablesOf(rows)}`);
process.exitCode = rows.every(holds) ? 0 : 1;
