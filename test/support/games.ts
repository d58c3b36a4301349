// Whole games for tests.
import { instantiate } from "../../compiler/index.ts";
import { simulate } from "../../dist/runtime.js";
import type { Pack } from "../../runtime/pack.ts";
import type { Report, SimulationSettings } from "../../runtime/simulation/index.ts";
import { loadPack } from "./packs.ts";

// The bundle plays several times faster than the same source does through Vitest's module loader.
export { simulate };

const built = new Map<string, Promise<{ pack: Pack }>>();

/** A shipped pack by name, or a folder of the project, built as users get it. */
export async function builtPack(reference: string) {
  if (!built.has(reference)) built.set(reference, loadPack(reference).then(instantiate));
  return (await built.get(reference)).pack;
}

export async function simulatePack(reference: string, settings: SimulationSettings) {
  return simulate(await builtPack(reference), { ...settings, lang: "en" });
}

/** Each error and stall with its seed and the end of its log. Expect it to equal `[]`. */
export function faultsOf({ failures }: Report) {
  return failures.map(({ seed, message, log }) => [`${seed}: ${message}`, ...log].join("\n"));
}
