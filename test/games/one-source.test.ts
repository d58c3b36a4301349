// A card's sentence is the one source of its handler, its printed texts and its behaviour.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { emit } from "../../compiler/bundle/index.ts";
import type { CheckedPack } from "../../compiler/check/index.ts";
import { cardRecords, compileFolder, testPack } from "../../compiler/index.ts";
import { packOf, ROOT, tempFolder } from "../support/packs.ts";

const SCENARIO = `
  - name: Probe
    given: Ann is in Selva Oscura. Bob has 0 perilium.
    steps:
      - do: Ann activates Selva Oscura.
      - expect: Bob has 2 perilium.
`;

async function outputsOf(pack: CheckedPack) {
  const [en, fr] = (["en", "fr"] as const).map((language) =>
    JSON.stringify(cardRecords(pack, language).find(({ name }) => name === "Selva Oscura")),
  );
  return { en, fr, code: (await emit(pack)).split("\n"), passes: (await testPack(pack, { filter: "Probe" }))[0].ok };
}

it("changes a room's handler, both of its texts and its scenario when a 2 becomes a 3", async () => {
  const folder = tempFolder();
  const edit = (name: string, change: (text: string) => string) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  cpSync(join(ROOT, "cards/inferno"), folder, { recursive: true });
  rmSync(join(folder, "scenarios"), { recursive: true });
  writeFileSync(join(folder, "probe.yaml"), `scenarios:${SCENARIO}`);
  const before = await outputsOf(packOf(await compileFolder(folder)));
  edit("rooms.yaml", (text) => text.replace("mage gains 2 perilium", "mage gains 3 perilium"));
  const after = await outputsOf(packOf(await compileFolder(folder)));

  expect([before.passes, after.passes]).toEqual([true, false]);
  expect([before.en, after.en]).toEqual([expect.stringMatching(/gains\s2/), expect.stringMatching(/gains\s3/)]);
  expect([before.fr, after.fr]).toEqual([expect.stringMatching(/gagne\s2/), expect.stringMatching(/gagne\s3/)]);
  const changed = after.code.filter((line, index) => line !== before.code[index] && !/^\s*(\/\/|\/?\*)/.test(line));
  expect(changed.join("\n")).toMatch(/\(3, |, 3[,)]/);
});
