// What a suite gives, and the clocks that it measures with.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../../../compiler/host/disk.ts";

export interface Row {
  readonly work: string;
  /** What was measured, in words: "1.2 s against 3.4 s". */
  readonly figures: string;
  /** A ratio, unless there is a unit. */
  readonly value: number;
  readonly unit?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
}

export const CLI = join(PACKAGE_ROOT, "dist", "cli.js");

/** How many times to repeat a measurement: once with `--quick`. */
export const ROUNDS = process.env.BENCH_QUICK ? 1 : 3;

/** With `--cpu`, times are processor times, which a busy machine disturbs less. */
const BY_CPU = Boolean(process.env.BENCH_CPU);

/** In seconds. */
export function now() {
  const { user, system } = process.cpuUsage();
  return BY_CPU ? (user + system) / 1e6 : performance.now() / 1e3;
}

export function median(values: readonly number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function duration(seconds: number) {
  if (seconds < 1e-3) return `${(seconds * 1e6).toPrecision(3)} µs`;
  return seconds < 1 ? `${(seconds * 1e3).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;
}

export function rounded(count: number) {
  return Number(count.toPrecision(3)).toLocaleString("en");
}

const USAGE_AT_EXIT = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

/** Runs Node from start to exit. It must end with that code. */
export function timeNode(args: readonly string[], cwd = PACKAGE_ROOT, code = 0) {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ["--import", USAGE_AT_EXIT, ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const wall = (performance.now() - start) / 1e3;
  if (status !== code) throw new Error(`node ${args.join(" ")} failed:\n${`${stderr}${stdout}`.slice(0, 4000)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] ?? "");
  return { stdout, seconds: BY_CPU ? (userCPUTime + systemCPUTime) / 1e6 : wall, megabytes: maxRSS / 1024 };
}

const YAML_ALONE = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { parseAllDocuments } = require("yaml");
  for (const folder of process.argv.slice(1))
    for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith(".yaml")))
      for (const document of parseAllDocuments(readFileSync(folder + "/" + name, "utf8"))) document.toJS();`;

/** The seconds of a process that only parses the YAML files of some folders. */
export function timeYaml(folders: readonly string[]) {
  return timeNode(["-e", YAML_ALONE, ...folders]).seconds;
}

/** A folder with some files, removed when the process ends. */
export function scratchFolder(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cartouche-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

// One exit handler for each scratch folder.
process.setMaxListeners(0);
