// A pack that an earlier release built either plays as it did, or is refused.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { scriptOf } from "../../compiler/bundle/index.ts";
import { runScript } from "../../compiler/bundle/script.ts";
import { BUILD_FORMAT } from "../../runtime/build-format.ts";
import { createGame } from "../../runtime/index.ts";
import { runScenario } from "../../runtime/scenarios/run.ts";
import { failuresOf, frozenArena } from "./packs.ts";
import { BROKEN, expectKept, recordedPath } from "./recorded.ts";
import { savedIdsOf } from "./saved-ids.ts";

const script = await scriptOf(await frozenArena(), { scenarios: true });

const outcomesOf = ({ pack, scenarios }) => scenarios.map((scenario) => runScenario(pack, scenario, "en"));

it("passes the scenarios of the frozen starter and arena, and keeps the ids that their saves hold", async () => {
  const built = runScript(script);
  expect(failuresOf(outcomesOf(built)), BROKEN).toEqual([]);
  await expectKept("saved-ids.txt", savedIdsOf(built.pack));
});

it("plays what was built with its own build format, and refuses the others", async () => {
  const folder = dirname(await recordedPath(`built/${BUILD_FORMAT}.cjs`, (path) => writeFileSync(path, script)));
  for (const name of readdirSync(folder)) {
    const built = runScript(readFileSync(join(folder, name), "utf8"));
    if (built.pack.build === BUILD_FORMAT) expect(failuresOf(outcomesOf(built)), "Raise BUILD_FORMAT").toEqual([]);
    else expect(() => createGame(built.pack, { players: ["Ann", "Bob"] })).toThrow("cartouche build");
  }
});
