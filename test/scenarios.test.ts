// Every scenario of every shipped pack, and of every pack in test/packs.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { shippedPacks } from "../compiler/host/disk.ts";
import { describeScenarios, loadPack, ROOT } from "./support/packs.ts";

const folder = join(ROOT, "test/packs");
const samples = readdirSync(folder)
  .filter((name) => existsSync(join(folder, name, "pack.yaml")))
  .map((name) => `test/packs/${name}`);

for (const reference of [...shippedPacks(), ...samples]) {
  if ((await loadPack(reference)).scenarios.length > 0) await describeScenarios(reference);
}
