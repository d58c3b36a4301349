// What a command writes never costs a user a file.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Snapshot } from "../../compiler/host/snapshot.ts";
import { writeOutputs, writeWhole } from "../../compiler/host/writing.ts";
import { GAME, spell, svgToPng } from "../print/support.ts";
import { cartouche, ROOT, tempFolder } from "../support/packs.ts";

const SHEET = "name\tkind\teffect\nCc\tspell\tGain 3 gold.\n";
const ART = svgToPng('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>');

const packWith = (...names: string[]) => ({
  ...GAME,
  cards: names.map((name) => spell(name, { effect: "Gain 1 gold." })),
});
const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");

describe("a file that a pack reads", () => {
  it.each([
    ["game/cards.tsv", ["print", "game"]],
    ["other/cards.tsv", ["print", "game", "--as", "html"]],
    ["game/art.png", ["print", "game", "--as", "cards"]],
    ["other/cards.tsv", ["export", "game"]],
  ])("such as %s is replaced by %j only with --force", (out, command) => {
    const folder = tempFolder({
      "game/pack.yaml": { ...GAME, cards: [spell("Aa", { art: "art.png" })] },
      "game/cards.tsv": SHEET,
      "game/art.png": ART,
      "other/my-game.yaml": GAME,
      "other/cards.tsv": SHEET,
    });
    const before = read(folder, out);
    const { status, stderr } = cartouche([...command, "--out", out], folder);
    expect([status, read(folder, out)], stderr).toEqual([2, before]);
    expect(stderr).toContain(out);
    expect(cartouche([...command, "--out", out, "--force"], folder).status).toBe(0);
    expect(read(folder, out)).not.toBe(before);
  });

  it("is exported again until someone edits it", () => {
    const folder = tempFolder({ "game/pack.yaml": packWith("Aa"), "other/pack.yaml": GAME });
    const exported = () => cartouche(["export", "game", "--out", "other/cards.csv"], folder).status;
    expect(exported()).toBe(0);
    writeFileSync(join(folder, "game/more.tsv"), SHEET);
    expect([exported(), read(folder, "other/cards.csv").includes("Cc")]).toEqual([0, true]);
    writeFileSync(join(folder, "other/cards.csv"), "Dd,spell\n", { flag: "a" });
    expect([exported(), read(folder, "other/cards.csv").includes("Dd")]).toEqual([2, true]);
  });

  it("is not hidden under a build", () => {
    const folder = tempFolder({ "game/pack.yaml": GAME, "game/cards/spells/more.tsv": SHEET });
    const { status, stderr } = cartouche(["build", "game", "--out", "game/cards"], folder);
    expect([status, readdirSync(join(folder, "game/cards"))]).toEqual([2, ["spells"]]);
    expect(stderr).toContain("more.tsv");
  });
});

describe("a fix", () => {
  it("is refused if its file was saved again since it was read", async () => {
    const folder = tempFolder({ "pack.yaml": "pack: old\n", "more.yaml": "" });
    const snapshot = new Snapshot();
    const paths = (await snapshot.files(folder)).map(({ path }) => path);
    writeFileSync(join(folder, "pack.yaml"), "pack: new\n");
    const fixed = new Map(paths.map((path) => [path, Buffer.from("fixed")]));
    await expect(snapshot.rewrite(fixed)).rejects.toThrow(/pack\.yaml” was changed/);
    expect(readdirSync(folder).map((name) => read(folder, name))).toEqual(["", "pack: new\n"]);
  });

  it("leaves a read-only file alone, and names it", () => {
    const text = "cards:\n  - { name: Aa, kind: spell, cots: 1 }\n";
    const folder = tempFolder({ "pack.yaml": GAME, "cards.yaml": text });
    chmodSync(join(folder, "cards.yaml"), 0o444);
    const { status, stderr } = cartouche(["check", "--fix"], folder);
    expect([status, read(folder, "cards.yaml")]).toEqual([2, text]);
    expect(stderr).toContain("“cards.yaml” is read-only");
  });
});

describe("writing", () => {
  it("keeps a link and permissions", async () => {
    const folder = tempFolder({ "real.txt": "old" });
    chmodSync(join(folder, "real.txt"), 0o640);
    symlinkSync("real.txt", join(folder, "link.txt"));
    await writeWhole(join(folder, "link.txt"), "new");
    expect([read(folder, "real.txt"), statSync(join(folder, "real.txt")).mode & 0o777]).toEqual(["new", 0o640]);
  });

  it("leaves nothing of a run that fails half way", async () => {
    const folder = tempFolder({ "a.txt": "old" });
    const outputs = ["a.txt", "new/deep/b.txt"].map((name) => ({ path: join(folder, name), content: () => "new" }));
    const failing = { path: join(folder, "c.txt"), content: () => Promise.reject(new Error("No picture")) };
    await expect(writeOutputs([...outputs, failing])).rejects.toThrow("No picture");
    expect([readdirSync(folder), read(folder, "a.txt")]).toEqual([["a.txt"], "old"]);
  });

  it("names the file that the disk has no room for, and keeps the old one", () => {
    const folder = tempFolder({ "game/pack.yaml": packWith("Aa"), "aid.pdf": "old" });
    const command = [process.execPath, join(ROOT, "dist/cli.js"), "print", "game", "--out", "aid.pdf", "--lang", "en"];
    const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 4; exec "$@"', "sh", ...command], {
      cwd: folder,
      encoding: "utf8",
    });
    expect(stderr).toContain("“aid.pdf” cannot be read or written");
    expect([readdirSync(folder), read(folder, "aid.pdf")]).toEqual([["aid.pdf", "game"], "old"]);
  });
});

describe("an output folder", () => {
  it.each([["png", "--dpi", "20"], ["tts"]])("of %s holds this run's files, and the user's own", (as, ...flags) => {
    const folder = tempFolder({
      "game/pack.yaml": packWith("Aa", "Bb"),
      "shop/order.txt": "mine",
      "shop/009-mine.png": ART,
    });
    const printed = () => {
      const { stdout } = cartouche(["print", "game", "--as", as, ...flags, "--out", "shop", "--json"], folder);
      return JSON.parse(stdout).files.map((path) => path.slice("shop/".length));
    };
    const first = printed();
    writeFileSync(join(folder, "game/pack.yaml"), JSON.stringify(packWith("Bb")));
    const second = printed();
    expect(first.filter((name) => !second.includes(name))).not.toEqual([]);
    expect(readdirSync(join(folder, "shop"))).toEqual([...second, "009-mine.png", "order.txt"].sort());
  });

  it("has nothing outside it removed, whatever its index says", () => {
    const index = { cards: [{ front: "../keep.png" }] };
    const folder = tempFolder({
      "game/pack.yaml": packWith("Aa"),
      "keep.png": ART,
      "shop/images.json": JSON.stringify(index, null, 2),
    });
    expect(cartouche(["print", "game", "--as", "png", "--dpi", "20", "--out", "shop"], folder).status).toBe(0);
    expect(existsSync(join(folder, "keep.png"))).toBe(true);
  });

  it("is named to Tabletop Simulator by its path, with no sign escaped", () => {
    const folder = tempFolder({ "game/pack.yaml": packWith("Aa") });
    cartouche(["print", "game", "--as", "tts", "--out", "mes cartes é"], folder);
    const [{ FaceURL }] = Object.values<{ FaceURL: string }>(
      JSON.parse(read(folder, "mes cartes é/game.json")).ObjectStates[0].CustomDeck,
    );
    expect(FaceURL).toMatch(/^file:\/\/\/[^/].*\/mes cartes é\/game-faces-1-\w+\.png$/);
    expect(existsSync(FaceURL.slice("file://".length))).toBe(true);
  });
});
