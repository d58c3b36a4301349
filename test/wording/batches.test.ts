// Each round's model-written cards, and how each is read. A change to a reading shows in the batch's text file.
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readCorpus } from "./corpus.ts";

const FOLDER = "test/wording/batches";
const oneLine = (text: string) => text.replace(/\n\s*/g, " ");

// To refresh, once you have read the differences: npx vitest run test/wording -u
it.each(readdirSync(FOLDER).filter((name) => name.endsWith(".json")))(
  "%s reads as it did",
  async (name) => {
    const results = await readCorpus(JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8")));
    const lines = results
      .flatMap(({ texts }) => texts)
      .map(({ typed, standard }) => `${oneLine(typed)}\n  ${standard ? `= ${oneLine(standard.en)}` : "refused"}\n`);
    await expect(lines.join("")).toMatchFileSnapshot(`batches/${name.replace(".json", ".txt")}`);
  },
  400_000,
);
