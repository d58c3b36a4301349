// Each YAML example of the manual compiles, and its scenarios pass.
import { describe, expect, it } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { testPack } from "../../compiler/index.ts";
import { compileFolders, packOf } from "../support/packs.ts";
import { examplesIn, PAGES } from "./pages.ts";

async function failuresOf(folders) {
  const pack = packOf(await compileFolders(folders));
  const outcomes = pack.scenarios.length > 0 ? await testPack(pack, { language: "en" }) : [];
  return outcomes.filter(({ ok }) => !ok).map(({ name, message }) => `${name}: ${message}`);
}

describe.each(PAGES.filter((page) => examplesIn(page).length > 0))("%s", (page) => {
  const examples = examplesIn(page);
  const fenced = (wanted) => examples.filter(({ fence }) => fence === wanted);
  const packs = Object.fromEntries(fenced("pack").map(({ source }) => [parse(source).pack, { "pack.yaml": source }]));
  const parents = new Set(examples.flatMap(({ fence }) => /^mod=(.+)/.exec(fence)?.[1] ?? []));

  it("says how each example is compiled", () => {
    expect(examples.filter(({ fence }) => !/^(pack|fragment|mod=\S+)$/.test(fence))).toEqual([]);
  });

  for (const { place, source } of fenced("fragment"))
    it(`${place} is YAML`, () => expect(parseAllDocuments(source).flatMap(({ errors }) => errors)).toEqual([]));

  for (const [id, files] of Object.entries(packs))
    it(`the pack ${id}`, async () => expect(await failuresOf({ [id]: files })).toEqual([]));

  for (const parent of parents)
    it(`the mod of ${parent}`, async () => {
      const language = page === "docs/tutoriel.md" ? "fr" : "en";
      const files = fenced(`mod=${parent}`).map(({ place, source }) => [`line-${place.split(":")[1]}.yaml`, source]);
      const mod = { "pack.yaml": { pack: "mod", format: 1, language, extends: parent }, ...Object.fromEntries(files) };
      expect(await failuresOf({ mod, ...packs })).toEqual([]);
    });
});
