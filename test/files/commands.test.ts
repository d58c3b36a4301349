import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createFolder } from "../../compiler/host/folders.ts";
import { newGame, newMod } from "../../compiler/host/new-pack.ts";
import { compileFolder, testPack, wordDiagnostic } from "../../compiler/index.ts";
import { cartouche, loadPack, packOf, tempFolder } from "../support/packs.ts";
import { GAME } from "./support.ts";

const CARD = "cards:\n  - name: Ember # hot\n    kind: spell\n";

describe("init", () => {
  it.each([
    ["game", "en"],
    ["game", "fr"],
    ["mod", "en"],
    ["mod", "fr"],
  ] as const)("makes a %s in %s that passes check and test at once", async (sort, language) => {
    const folder = join(tempFolder(), "Mon Jeu");
    const starter = await loadPack("starter");
    const files = await (sort === "game"
      ? newGame(folder, starter, language)
      : newMod(folder, "starter", starter, language));
    await createFolder(folder, files);
    const compilation = await compileFolder(folder);
    expect(compilation.diagnostics.map((each) => wordDiagnostic(each, "en").message)).toEqual([]);
    const pack = packOf(compilation);
    expect(pack.definitions).toMatchObject({ id: "mon-jeu", language });
    expect([...files.values()].map((content) => Buffer.from(content).toString()).join("")).not.toMatch(/deck .* 13\./);
    expect(pack.scenarios).toHaveLength(sort === "game" ? starter.scenarios.length : 1);
    expect((await testPack({ ...pack, scenarios: pack.scenarios.slice(0, 2) })).filter(({ ok }) => !ok)).toEqual([]);
  });

  it("never overwrites, but fills a folder that holds only a repository", async () => {
    const folder = tempFolder({ "taken/pack.yaml": "mine", "fresh/.git/HEAD": "" });
    const files = new Map([["pack.yaml", "new"]]);
    await expect(createFolder(join(folder, "taken"), files)).rejects.toThrow("nothing is ever overwritten");
    expect(readFileSync(join(folder, "taken/pack.yaml"), "utf8")).toBe("mine");
    await createFolder(join(folder, "fresh"), files);
    expect(readdirSync(join(folder, "fresh")).sort()).toEqual([".git", "pack.yaml"]);
  });
});

describe("a pack's folder", () => {
  const codesIn = async (folder: string) => (await compileFolder(folder)).diagnostics.map(({ code }) => code);

  it("is read whole, but for lock files, hidden folders, other packs and build output", async () => {
    const folder = tempFolder({
      "pack.yaml": GAME,
      "deep/er/MORE.CSV": "name,kind\nGust,spell\n",
      "~$cards.xlsx": "lock",
      ".~lock.cards.xlsx#": "lock",
      ".old/cards.yaml": "[",
      "node_modules/x/cards.yaml": "[",
      "mod/pack.yaml": "[",
      ...Object.fromEntries(["index.js", "cards.json", "schema.json", "x.yaml"].map((name) => [`out/${name}`, "["])),
    });
    expect(await compileFolder(folder)).toMatchObject({ cards: 1, diagnostics: [] });
  });

  it("is never left through a link", async () => {
    const root = tempFolder({
      "game/pack.yaml": GAME,
      "game/.kept/cards.yaml": CARD,
      "secret/cards.yaml": "hidden: words",
    });
    const link = (target: string, name: string) => symlinkSync(join(root, target), join(root, "game", name));
    link("secret", "folder");
    link("game", "loop");
    link("game/.kept/cards.yaml", "inside.yaml");
    expect(await compileFolder(join(root, "game"))).toMatchObject({ cards: 1, diagnostics: [] });
    link("secret/cards.yaml", "outside.yaml");
    link("gone.yaml", "dangling.yaml");
    expect(await codesIn(join(root, "game"))).toEqual(["unreadable-file", "outside-link"]);
  });
});

describe("the command", () => {
  it("fixes with --fix, keeps comments and permissions, and still fails for what is left", () => {
    const folder = tempFolder({ "pack.yaml": GAME, "cards.yaml": `${CARD}    note: *Hot*\n    cost: many\n` });
    chmodSync(join(folder, "cards.yaml"), 0o640);
    const { status, stdout, stderr } = cartouche(["check", "--fix", "--json"], folder);
    expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      fixed: [{ code: "leading-sign" }],
      diagnostics: [{ code: "wrong-shape", severity: "error", file: "cards.yaml", line: 5, column: 11 }],
    });
    expect(readFileSync(join(folder, "cards.yaml"), "utf8")).toBe(`${CARD}    note: "*Hot*"\n    cost: many\n`);
    expect(statSync(join(folder, "cards.yaml")).mode & 0o777).toBe(0o640);
    expect(readdirSync(folder).sort()).toEqual(["cards.yaml", "pack.yaml"]);
  });

  it.each([
    [["export", "game", "--out", "game/cards.csv"], 2, "inside the pack"],
    [["translate", "game", "--to", "fr", "--out", "game/fr"], 2, "inside the pack"],
    [["export", "game", "--lang", "fr"], 2, "il manque l'option « --out <file> »"],
    [["export", "broken", "--out", "cards.csv"], 1, "wrong-shape"],
  ])("%j ends with status %i, one JSON document and nothing written", (args, status, words) => {
    const folder = tempFolder({ "game/pack.yaml": GAME, "broken/pack.yaml": `${GAME}---\n${CARD}    cost: many\n` });
    const result = cartouche([...args, "--json"], folder);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(words) });
    expect(JSON.parse(result.stdout).ok).toBe(false);
    expect(readdirSync(join(folder, "game"))).toEqual(["pack.yaml"]);
    expect(existsSync(join(folder, "cards.csv"))).toBe(false);
  });
});
