// The packs that the frozen tests stand on. None of them reads anything of cards/ or test/packs/.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { compileFolder } from "../../compiler/index.ts";
import { packOf, ROOT } from "../support/packs.ts";
import { recordedPath } from "./recorded.ts";

export const FORMAT_1 = join(ROOT, "test/frozen/format-1");

let arena: ReturnType<typeof compileArena> | undefined;

async function compileArena() {
  const folder = await recordedPath("arena", (path) => {
    cpSync(join(ROOT, "test/packs/arena"), path, { recursive: true });
    // A parent inside a mod's folder is found before the shipped pack of that name.
    cpSync(join(ROOT, "cards/starter"), join(path, "starter"), { recursive: true });
  });
  const pack = packOf(await compileFolder(folder, { inherited: true }));
  // The arena's own cards change what the starter's setup deals.
  return { ...pack, scenarios: pack.scenarios.filter(({ setup }) => !setup) };
}

/** A copy of the starter on a board, with the scenarios of both. */
export function frozenArena() {
  arena ??= compileArena();
  return arena;
}

/** What went wrong in some scenarios. To have none to run is wrong too. */
export function failuresOf(outcomes) {
  if (outcomes.length === 0) return ["There is no scenario."];
  return outcomes.filter(({ ok }) => !ok).map(({ name, message }) => `${name}: ${message}`);
}
