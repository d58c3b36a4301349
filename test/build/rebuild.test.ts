// A rebuild keeps the parts that an edit has left alone, and gives exactly the files of a cold build.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { build, emit, instantiate } from "../../compiler/bundle/index.ts";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { CACHE_FOLDER, compilerDigest, FolderCache } from "../../compiler/host/build-cache.ts";
import { documentsOf } from "../../compiler/load/documents.ts";
import { cardAt, yamlOf } from "../bench/support/large-pack.ts";
import { cartouche, compileFolders, packOf, tempFolder } from "../support/packs.ts";
import { strictProgram } from "../support/types.ts";

// Most cards have no text, which keeps the test short. The same sentences are in several parts.
const cards = Array.from({ length: 310 }, (_, index) =>
  index % 50 < 2 ? cardAt(18 + (index % 50)) : { kind: "creature", cost: 1, attack: 1, health: 1 },
).map((card, index) => ({ ...card, name: cardAt(index).name }));

const PACKS = {
  "large/pack.yaml": "{ pack: large, format: 1, extends: parent }",
  "large/cards.yaml": yamlOf({ cards }),
  "large/last.yaml": `
cards:
  - { name: Zap, kind: spell, cost: 1, effect: Zap a creature. Create a Wolfling in your hand. }
  - { name: Spare, kind: spell, cost: 1, effect: Draw 7 cards. }
  - { name: Wolfling, kind: creature, cost: 1, attack: 1, health: 1 }`,
  "large/fr.yaml": "{ language: fr, words: { Zap: Zappe } }",
  "parent/pack.yaml": `
pack: parent
format: 1
extends: starter
verbs:
  zap <creature>: Deal 2 damage to that creature.
cards:
  - { name: Elder, kind: spell, cost: 1, effect: Draw 5 cards. }`,
};

type Files = Record<string, string>;

function edited(files: Files, name: string, from: string, to: string) {
  expect(files[name]).toContain(from);
  return { ...files, [name]: files[name].replace(from, to) };
}

async function compiled(files: Files, cache?: FolderCache) {
  const folders: Record<string, Files> = { large: {}, parent: {} };
  for (const [path, text] of Object.entries(files)) folders[path.split("/")[0]][path.split("/")[1]] = text;
  return compileFolders(folders, { trust: cache?.trust, readFile: cache?.documentsOf });
}

async function rebuilt(files: Files, out: string, compiler = "1", language?: "fr") {
  const cache = new FolderCache(out, language, compiler);
  const built = await build(packOf(await compiled(files, cache)), language, cache);
  await cache.save();
  return { built, kept: cache.partsRecalled };
}

it("gives the files of a cold build after each edit, and keeps the parts that the edit leaves alone", async () => {
  const out = tempFolder();
  let files: Files = PACKS;
  let last = (await rebuilt(files, out)).built;
  const entries = readdirSync(join(out, CACHE_FOLDER)).length;
  const edits = [
    ["large/last.yaml", "Draw 7 cards.", '"If you discarded a card this game, draw 7 cards."', 6],
    ["parent/pack.yaml", "Draw 5", "Draw 6", 6],
    ["large/cards.yaml", "attack: 1", "attack: 2", 6],
  ] as const;
  for (const [name, from, to, kept] of edits) {
    files = edited(files, name, from, to);
    const next = await rebuilt(files, out);
    expect(next.kept).toBe(kept);
    expect(next.built).toEqual(await build(packOf(await compiled(files))));
    expect(next.built).not.toEqual(last);
    expect(readdirSync(join(out, CACHE_FOLDER))).toHaveLength(entries);
    last = next.built;
  }
});

it("keeps nothing after a change that could alter how any card reads", async () => {
  const out = tempFolder();
  await rebuilt(PACKS, out);
  const kept = async (files: Files, compiler = "1", language?: "fr") => {
    const cache = new FolderCache(out, language, compiler);
    packOf(await compiled(files, cache));
    return cache.partsRecalled;
  };
  expect({
    comment: await kept(edited(PACKS, "parent/pack.yaml", "verbs:", "# Our words.\nverbs:")),
    verb: await kept(edited(PACKS, "parent/pack.yaml", "Deal 2", "Deal 3")),
    glossary: await kept(edited(PACKS, "large/fr.yaml", "Zappe", "Éclat")),
    name: await kept(edited(PACKS, "large/last.yaml", "Spare", "Extra")),
    patch: await kept({ ...PACKS, "large/patch.yaml": "patches: [{ card: Elder, set: { cost: 2 } }]" }),
    compiler: await kept(PACKS, "2"),
    language: await kept(PACKS, "1", "fr"),
  }).toEqual({ comment: 7, verb: 0, glossary: 0, name: 0, patch: 0, compiler: 0, language: 0 });
  // An untouched card may be the one that an edit breaks.
  const cache = new FolderCache(out, undefined, "1");
  const broken = await compiled(edited(PACKS, "parent/pack.yaml", "zap <", "shock <"), cache);
  expect(broken.pack).toBeUndefined();

  const entries = readdirSync(join(out, CACHE_FOLDER)).map((name) => join(out, CACHE_FOLDER, name));
  const path = entries.find((entry) => readFileSync(entry, "utf8").includes("Draw 7")) ?? "";
  writeFileSync(path, readFileSync(path, "utf8").replace("Draw 7", "Draw 8"));
  expect(await kept(PACKS)).toBe(6);
});

it("recalls a file's data with its places, and warns again of a file that had a warning", async () => {
  const out = tempFolder();
  const files = {
    ...PACKS,
    "large/last.yaml": `${PACKS["large/last.yaml"]}\n  - name: Odd #one\n    kind: spell\n    cost: 1\n    effect: Draw a card.\n${"# padding\n".repeat(100)}`,
  };
  await rebuilt(files, out);
  const cache = new FolderCache(out, undefined, "1");
  const file = { path: "cards.yaml", content: files["large/cards.yaml"] };
  expect(await cache.documentsOf(file, new Reporter())).toEqual(await documentsOf(file, new Reporter()));
  expect((await compiled(files, cache)).diagnostics.map(({ code }) => code)).toContain("lost-text");
});

it("tells two builds of Cartouche apart by their code or their version", () => {
  const digest = (version: string, code: string) =>
    compilerDigest(tempFolder({ "package.json": JSON.stringify({ version }), "dist/cli.js": code }));
  expect(new Set([digest("1", "a"), digest("1", "a"), digest("1", "b"), digest("2", "a")]).size).toBe(3);
});

it("emits parts that are strictly typed together", async () => {
  const source = await emit(packOf(await compiled(PACKS)));
  const path = join(tempFolder({ "index.mts": `${source}const planted: rt.Card = allCards_p7;\n` }), "index.mts");
  const program = strictProgram([path]);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(path));
  expect(faults.map(({ start, code }) => [start, code])).toEqual([[source.length + "const ".length, 2739]]);
});

it("writes a module with every card and lasting rule, and nothing from a pack with errors", async () => {
  const folder = tempFolder(edited(PACKS, "large/pack.yaml", "parent", "../parent"));
  const written = () =>
    readdirSync(join(folder, "out"), { recursive: true, encoding: "utf8" })
      .filter((name) => name !== CACHE_FOLDER)
      .map((name) => [name, readFileSync(join(folder, "out", name), "utf8")]);
  expect(cartouche(["build", "large"], folder).status).toBe(0);
  const before = written();
  const script = readFileSync(join(folder, "out/index.js")).toString("base64");
  const { default: pack } = await import(`data:text/javascript;base64,${script}`);
  const checked = packOf(await compiled(PACKS));
  const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id);
  expect(ids(pack.cards)).toEqual([...checked.definitions.cards.keys()]);
  const lastingOf = ({ lasting }) => ids(lasting.map(({ rule }) => rule));
  expect(lastingOf(pack).filter((id) => id.startsWith("card-"))).toHaveLength(7);
  expect(lastingOf(pack)).toEqual(lastingOf((await instantiate(checked)).pack));

  writeFileSync(join(folder, "large/last.yaml"), PACKS["large/last.yaml"].replace("Draw 7", "Drow 7"));
  const { status, stderr } = cartouche(["build", "large"], folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining("Drow")]);
  expect(written()).toEqual(before);
});
