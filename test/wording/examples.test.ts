// Each of the core's phrases and senses has an example, which must need it, and must read back from what is printed.
import { describe, expect, it } from "vitest";
import { SENSES } from "../../grammar/core.ts";
import { LANGUAGES } from "../../grammar/languages.ts";
import { otherWordingsOf } from "../../grammar/other-wordings.ts";
import { loadPack } from "../support/packs.ts";
import { readPassage } from "../support/texts.ts";
import { BEARERS, entriesOf, readExample } from "./examples.ts";

const packs = {};
for (const [name] of BEARERS) packs[name] ??= await loadPack(`cards/${name}`);

describe.each(["en", "fr"] as const)("in %s", (language) => {
  it("has the wordings of every sense", () => {
    const written = [...otherWordingsOf(LANGUAGES[language]).senses.keys()].filter((id) => !id.startsWith("core "));
    expect(written.sort()).toEqual(Object.keys(SENSES).sort());
  });

  it("has an example of each sense and of each phrase", () => {
    const { senses, phrases } = otherWordingsOf(LANGUAGES[language]);
    const shown = entriesOf(language).map(({ wording }) => wording);
    const patterns = [...phrases.values()].flat().map(({ pattern }) => pattern);
    expect([...senses.keys()].filter((id) => !shown.includes(id))).toEqual([]);
    expect(shown.filter((wording) => !senses.has(wording)).sort()).toEqual(patterns.sort());
  });

  // To refresh, once you have read the differences: npx vitest run test/wording --update
  it("reads each entry's example with that entry", async () => {
    const readings = entriesOf(language).map((entry) => ({ ...entry, ...readExample(packs, entry, language) }));
    expect(readings.filter(({ read }) => !read).map(({ example }) => example)).toEqual([]);
    const unread = readings.filter(
      ({ read: { pack, setting, checked, standard } }) =>
        readPassage(pack, setting, [{ sort: checked.sort, text: standard }], language).error,
    );
    expect(unread.map(({ read }) => read.standard)).toEqual([]);
    const lines = readings.map(({ example, read }) => `${example}\n  = ${read.standard.replace(/\n\s*/g, " ")}\n`);
    await expect(lines.join("")).toMatchFileSnapshot(`examples/${language}.txt`);
  });
});
