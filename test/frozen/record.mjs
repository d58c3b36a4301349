// Adds to recorded/ what it lacks, and changes nothing that is there. See docs/promises.md.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("../..", import.meta.url));

function run(...args) {
  const env = { ...process.env, CARTOUCHE_RECORD: "1" };
  const { status } = spawnSync(process.execPath, args, { cwd, env, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const files = process.argv.slice(2).filter((arg) => arg.startsWith("test/frozen/"));
run("build.mjs");
// One worker compiles each pack once, and no two tests write the same file.
run("node_modules/vitest/vitest.mjs", "run", "--maxWorkers=1", ...(files.length > 0 ? files : ["test/frozen/"]));
