// Wordings that are printed otherwise than they were typed, and wordings that could mean two things.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { loadPack } from "../support/packs.ts";
import { readPassage, roundTrip } from "../support/texts.ts";

const groups = parse(readFileSync(new URL("wordings.yaml", import.meta.url), "utf8"));
const pack = await loadPack("test/packs/arena");

describe.each(groups)("$sort of a $kind", ({ sort, kind, printed = [], refused = {} }) => {
  const setting = { self: { kind, exact: true }, you: true };
  const read = (text) => readPassage(pack, setting, [{ sort, text }], "en");

  it.each(printed)("%s", (...[typed, language, expected = typed]) => {
    const { checked, error } = read(typed);
    expect(error).toBeUndefined();
    const { printed, before, after } = roundTrip(pack, setting, checked, language);
    expect(printed.replaceAll("\u00a0", " ")).toBe(expected);
    expect(after).toBe(before);
  });

  it.each(Object.entries(refused))("refuses: %s", (typed, code) => expect(read(typed).error?.code).toBe(code));
});

it("takes a listed value with its capital for no verb", async () => {
  const equipment = await loadPack("equipements");
  const setting = { self: { kind: "equipment", exact: true }, you: true };
  const errorOf = (text) => readPassage(equipment, setting, [{ sort: "event", text }], "fr").error?.code;
  expect(["Une carte attaque.", "Une carte Attaque."].map(errorOf)).toEqual([undefined, "wrong-sort"]);
});
