// The engine knows no game: no name or keyword of a shipped pack is in its source.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { shippedPacks } from "../compiler/host/disk.ts";
import { loadPack, ROOT } from "./support/packs.ts";

const GAME_WORDS =
  /lucifero|perilium|inferno|black rose|déclencher|infranchissable|poudlard|mangemort|quidditch|veiel|portoloin|\bmages?\b/i;

const sources = ["grammar", "compiler", "runtime"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ts|css|html|yaml)$/.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(ROOT, folder, name), "utf8") })),
);

it("has none of the games' own words", () => {
  expect(sources.length).toBeGreaterThan(100);
  // Among the alternatives of a French wording, « déclencher » is the ordinary verb.
  expect(
    sources.filter(({ text }) => GAME_WORDS.test(text.replace(/(\||se )déclencher/g, ""))).map(({ path }) => path),
  ).toEqual([]);
});

// Comments give their examples in the starter's words, and a name of one word may be any word of the language.
it.each(shippedPacks().filter((name) => name !== "starter"))("has no card or keyword of %s", async (name) => {
  const { cards, keywords } = (await loadPack(name)).definitions;
  const names = [...cards.values(), ...keywords.values()].map(({ written }) =>
    written.text.replace(/\s*<.*/, "").trim(),
  );
  const distinctive = names.filter((each) => each.includes(" ") || each.length > 8);
  expect(distinctive.length).toBeGreaterThan(0);
  expect(
    sources.flatMap(({ path, text }) =>
      distinctive.filter((each) => text.includes(each)).map((each) => `${path}: ${each}`),
    ),
  ).toEqual([]);
});
