// The cache of the shipped packs never changes a result.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { compile } from "../../compiler/compile.ts";
import { renderDiagnostic } from "../../compiler/diagnostics/render.ts";
import { HostCache, withDigest } from "../../compiler/host/cache.ts";
import { diskHost } from "../../compiler/host/disk.ts";
import { ROOT, tempFolder } from "../support/packs.ts";

const GAME = {
  pack: "game",
  format: 1,
  extends: "starter",
  cards: [
    { name: "Gift", kind: "spell", cost: 1, effect: "The opponent draws a card." },
    { name: "Zap", kind: "spell", cost: 1, effect: "Deal 2 damage to a unit. Draw a card." },
    { name: "Nap", kind: "spell", cost: 1, effect: "Draw 2 cards.", "effect (fr)": "Piochez 2 cartes." },
  ],
};

const CARD = { name: "Hex", kind: "spell", cost: 1, effect: "Gain 3 mana." };

/** All that a compilation gives, for a mod of `game`, which counts as shipped. */
async function resultOf(cache, mod = {}, game: object = GAME, folder = "game") {
  const packs = { mod: { pack: "mod", format: 1, extends: "game", ...mod }, game };
  const { partial, diagnostics } = await compile("mod", {
    cache,
    isShipped: (each) => each !== "mod",
    locate: async (name) => (name in packs ? name : diskHost.locate(name, ROOT)),
    files: async (name) =>
      name in packs
        ? [{ path: `${name === "game" ? folder : name}/pack.yaml`, content: stringify(packs[name]) }]
        : diskHost.files(name),
  });
  return {
    diagnostics: diagnostics.map((each) => renderDiagnostic(each, "en")),
    texts: [...partial.texts.values()].map(({ written, translations, ...text }) => ({
      ...text,
      where: [
        written.file.path,
        written.start,
        [written, ...(written.translations ?? [])].map(({ origin }) => ({ ...origin })),
      ],
      translations: translations?.map(({ block }) => block),
    })),
  };
}

class CountingCache extends HostCache {
  writes = 0;

  protected override store(name: string, bytes: Uint8Array) {
    this.writes++;
    super.store(name, bytes);
  }
}

class WritingCache extends HostCache {
  protected override store(name: string, bytes: Uint8Array) {
    writeFileSync(join(this.folder, name), withDigest(name, bytes));
  }
}

async function warmCache() {
  const cache = new CountingCache(tempFolder());
  await resultOf(cache);
  expect(cache.writes).toBeGreaterThan(0);
  cache.writes = 0;
  return cache;
}

describe("the cache in memory", () => {
  it("serves all of the parents of a mod that only adds cards", async () => {
    const cache = await warmCache();
    expect(await resultOf(cache, { cards: [CARD] })).toEqual(await resultOf(undefined, { cards: [CARD] }));
    expect(cache.writes).toBe(0);
  });

  it.each([
    ["more players, which makes a parent's text unclear", { players: "2-4" }, GAME],
    ["a patch of a parent's card", { patches: [{ card: "Zap", set: { effect: "Draw 4 cards." } }] }, GAME],
    ["an edit of the parent", {}, { ...GAME, cards: [{ ...GAME.cards[1], effect: "Draw a dragon." }] }],
  ])("follows %s", async (_, mod, game) => {
    const expected = await resultOf(undefined, mod, game);
    expect(expected).not.toEqual(await resultOf(undefined));
    const cache = await warmCache();
    expect(await resultOf(cache, mod, game)).toEqual(expected);
    expect(await resultOf(cache, mod, game)).toEqual(expected);
  });

  it("shows a parent's files under their present paths", async () => {
    const cache = await warmCache();
    expect(await resultOf(cache, {}, GAME, "../elsewhere")).toEqual(
      await resultOf(undefined, {}, GAME, "../elsewhere"),
    );
    expect(cache.writes).toBe(0);
  });
});

describe("the cache on disk", () => {
  async function filled() {
    const scripts = tempFolder({ "cli.js": "one compiler" });
    mkdirSync(join(scripts, "cache"));
    const expected = await resultOf(new WritingCache(scripts));
    const paths = readdirSync(join(scripts, "cache")).map((name) => join(scripts, "cache", name));
    /** How many entries a new process has to make again. It must give the same result, and leave the files alone. */
    const misses = async () => {
      const [cache, before] = [new CountingCache(scripts), paths.map((path) => readFileSync(path, "hex"))];
      expect(await resultOf(cache)).toEqual(expected);
      expect(readdirSync(cache.folder).map((name) => readFileSync(join(cache.folder, name), "hex"))).toEqual(before);
      return cache.writes;
    };
    return { scripts, paths, misses };
  }

  it("serves the code that filled it, and no other", async () => {
    const { scripts, paths, misses } = await filled();
    expect(await misses()).toBe(0);
    writeFileSync(join(scripts, "cli.js"), "another compiler");
    expect(await misses()).toBe(paths.length);
  });

  it.each([
    ["changed", (bytes) => bytes.with(bytes.length >> 1, bytes[bytes.length >> 1] ^ 1)],
    ["cut short", (bytes) => bytes.subarray(0, -1)],
    ["in an unknown format", (_, name) => withDigest(name, Buffer.from([0xff, 0x7f, 0x30]))],
  ])("ignores an entry that is %s", async (_, damage) => {
    const { paths, misses } = await filled();
    for (const path of paths) writeFileSync(path, damage(readFileSync(path), path.slice(-64)));
    expect(await misses()).toBe(paths.length);
  });
});
