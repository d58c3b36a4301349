// Packs for tests: written inline, or read from a folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { transform } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { emit } from "../../compiler/bundle/index.ts";
import { type Playable, runScript } from "../../compiler/bundle/script.ts";
import { PACKAGE_ROOT } from "../../compiler/host/disk.ts";
import {
  type Compilation,
  type CompileOptions,
  compile,
  compileFolder,
  diskHost,
  renderDiagnostic,
} from "../../compiler/index.ts";
import { runScenario } from "../../runtime/scenarios/run.ts";
import { NODE_FLAGS } from "./node-flags.mjs";

export const ROOT = PACKAGE_ROOT;

type Content = string | Uint8Array | object;

const contentOf = (content: Content) =>
  typeof content === "string" || content instanceof Uint8Array ? content : stringify(content);

/** Compiles packs held in memory, by folder and file name. The first is the one asked for; shipped packs can be extended. */
export function compileFolders(folders: Record<string, Record<string, Content>>, options?: CompileOptions) {
  const isHeld = (folder: string) => Object.hasOwn(folders, folder);
  return compile(
    Object.keys(folders)[0],
    {
      ...diskHost,
      locate: async (reference, from) =>
        isHeld(reference) ? reference : diskHost.locate(reference, isHeld(from) ? ROOT : from),
      files: async (folder) =>
        isHeld(folder)
          ? Object.entries(folders[folder]).map(([name, content]) => ({
              path: `${folder}/${name}`,
              content: contentOf(content),
            }))
          : diskHost.files(folder),
    },
    options,
  );
}

/** Compiles one file as a mod of a shipped pack. */
export function compileMod(content: Content, base = "starter") {
  return compileFolders({ mod: { "pack.yaml": { pack: "mod", format: 1, extends: base }, "cards.yaml": content } });
}

/** The pack of a compilation that must have no error. */
export function packOf({ pack, diagnostics }: Compilation) {
  if (!pack) throw new Error(diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, "en")).join("\n\n"));
  return pack;
}

const compiled = new Map<string, Promise<Compilation>>();

/** A shipped pack by name, or a folder of the project. It is compiled once for all tests. */
export async function loadPack(reference: string) {
  const compilation =
    compiled.get(reference) ?? compileFolder(reference.includes("/") ? join(ROOT, reference) : reference);
  compiled.set(reference, compilation);
  return packOf(await compilation);
}

const emitted = new Map<string, Promise<Playable & { typescript: string }>>();

/** A pack's generated code, with its scenarios. It is emitted once for all tests. */
export function playable(reference: string) {
  const make = async () => {
    const typescript = await emit(await loadPack(reference), { scenarios: true });
    return { typescript, ...runScript((await transform(typescript, { loader: "ts", format: "cjs" })).code) };
  };
  if (!emitted.has(reference)) emitted.set(reference, make());
  return emitted.get(reference);
}

/** Makes a test of each scenario of a pack. Await it at the top of a test file. */
export async function describeScenarios(reference: string) {
  const { pack, scenarios } = await playable(reference);
  const outcomes = scenarios.map((scenario) => runScenario(pack, scenario, "en"));
  describe(reference, () => {
    for (const { name, message } of outcomes) it(name, () => expect(message).toBe(""));
  });
}

/** A folder with some files, removed when the test ends. */
export function tempFolder(files: Record<string, Content> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cartouche-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contentOf(content));
  }
  return folder;
}

/** Runs the built command. */
export function cartouche(args: string[], cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...NODE_FLAGS, join(ROOT, "dist/cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}
