// The words of the shipped games are what mods are written with, so they are promised too.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { compileFolder, testPack } from "../../compiler/index.ts";
import { builtPack } from "../support/games.ts";
import { loadPack, packOf, ROOT } from "../support/packs.ts";
import { readPassage } from "../support/texts.ts";
import { failuresOf } from "./packs.ts";
import { BROKEN, expectKept, recordedLines } from "./recorded.ts";
import { savedIdsOf } from "./saved-ids.ts";

const LANGUAGES = ["en", "fr"];

const nounsOf = (noun) =>
  LANGUAGES.flatMap((code) => [noun[code], ...(noun[code].also ?? [])].map(({ singular }) => `${code} ${singular}`));

const templatesOf = (wording) =>
  LANGUAGES.flatMap((code) => [wording[code].template, ...(wording[code].also ?? [])].map((each) => `${code} ${each}`));

function typeOf({ sort, kind, values }) {
  return [`is ${[sort, kind ?? []].flat().join(" ")}`, ...(values ?? []).map((value) => `takes ${value}`)];
}

/** Each word by its id, then with each way to write it. A wording may become a synonym. */
function wordsOf({ vocabulary }) {
  const facts = {
    kinds: ({ noun, lineage }) => [...nounsOf(noun), ...lineage.slice(1, -1).map((kind) => `is ${kind}`)],
    properties: ({ noun, type, owners }) => [...nounsOf(noun), ...typeOf(type), ...owners.map((kind) => `of ${kind}`)],
    values: ({ adjective }) => LANGUAGES.map((code) => `${code} ${adjective[code][0]}`),
    zones: ({ noun, per }) => [...nounsOf(noun), `per ${per}`],
    names: ({ noun, kind }) => [...nounsOf(noun), `is ${kind}`],
    verbs: ({ wordings, core }) => (core ? [] : wordings.flatMap(templatesOf)),
    terms: ({ wording }) => templatesOf(wording),
    keywords: ({ wording }) => templatesOf(wording),
  };
  return Object.entries(facts).flatMap(([table, factsOf]) =>
    [...vocabulary[table].values()].flatMap((word) => factsOf(word).map((fact) => `${table} ${word.id}: ${fact}`)),
  );
}

const namesOf = async (name: string) => [...wordsOf(await loadPack(name)), ...savedIdsOf(await builtPack(name))];

describe.each(await recordedLines("shipped.txt", shippedPacks))("%s", (name) => {
  it("keeps its words, cards, saved ids, numbers of players and major version", async () => {
    const pack = await loadPack(name);
    const { players, layers } = pack.definitions;
    const inherited = new Set(layers.length > 1 ? await namesOf(layers.at(-2).id) : []);
    const version = layers.at(-1).manifest.entries.find((entry) => entry.name === "version")?.value.text;
    await expectKept(
      `words/${name}.txt`,
      [
        ...(await namesOf(name)),
        ...(version ? [`version ${version.split(".")[0]}`] : []),
        ...Array.from({ length: players.max - players.min + 1 }, (_, more) => `players ${players.min + more}`),
        ...layers.map(({ id }) => `holds ${id}`),
      ],
      // Its parent's file has those.
      (fact) => !inherited.has(fact),
    );
  });
});

const MODS = join(ROOT, "test/frozen/mods");

describe.each(readdirSync(MODS))("a mod of %s", (name) => {
  const folder = join(MODS, name);

  it("has cards whose sentences the game still reads", async () => {
    const pack = await loadPack(name);
    const { cards } = parse(readFileSync(join(folder, "pack.yaml"), "utf8"));
    const texts = cards.flatMap(({ kind, ...values }) =>
      Object.entries<string>(values).flatMap(([key, text]) => {
        const sort = key === "rules" ? key : pack.vocabulary.properties.get(key)?.type.sort;
        return ["rules", "effect", "event"].includes(sort) ? { kind, sort, text } : [];
      }),
    );
    const errors = texts.flatMap(
      ({ kind, ...text }) => readPassage(pack, { self: { kind, exact: true }, you: true }, [text], "en").error ?? [],
    );
    expect(texts.length).toBeGreaterThan(1);
    expect(errors, BROKEN).toEqual([]);
  });

  // This compiles the whole game again, so only the smallest does it at every run.
  it("passes its scenarios", async () => {
    expect(failuresOf(await testPack(packOf(await compileFolder(folder)))), BROKEN).toEqual([]);
  });
});
