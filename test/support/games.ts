// Whole games for tests.
import { build } from "../../compiler/index.ts";
import { simulate } from "../../dist/runtime.js";
import type { Pack } from "../../runtime/pack.ts";
import type { Report, SimulationSettings } from "../../runtime/simulation/index.ts";
import { loadPack } from "./packs.ts";

// The bundle plays several times faster than the same source does through Vitest's module loader.
export { simulate };

const built = new Map<string, Promise<Map<string, string>>>();

/** What `build` writes for a shipped pack, by name, or a folder of the project. It is built once for all tests. */
export function builtFiles(reference: string) {
  const files = built.get(reference) ?? loadPack(reference).then((checked) => build(checked));
  built.set(reference, files);
  return files;
}

/** The same, ready to play. */
export async function builtPack(reference: string): Promise<Pack> {
  const script = Buffer.from((await builtFiles(reference)).get("index.js"));
  return (await import(`data:text/javascript;base64,${script.toString("base64")}`)).default;
}

export async function simulatePack(reference: string, settings: SimulationSettings) {
  return simulate(await builtPack(reference), { ...settings, lang: "en" });
}

/** Each error and stall with its seed and the end of its log. Expect it to equal `[]`. */
export function faultsOf({ failures }: Report) {
  return failures.map(({ seed, message, log }) => [`${seed}: ${message}`, ...log].join("\n"));
}
