// A stranger's mod, whose every name and text tries to become code.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { build, compileFolder, instantiate, printPack } from "../../compiler/index.ts";
import { createGame, loadGame } from "../../runtime/index.ts";
import { randomAnswers, toldToAll } from "../embedding/support.ts";
import { packOf, tempFolder } from "../support/packs.ts";
import { codes, expectScenariosToPass, messages, stack } from "./support.ts";

const RUN = "globalThis.escaped=1";

const NAMES = [
  "__proto__",
  "constructor",
  `A"+(${RUN})+"`,
  `B'+(${RUN})+'`,
  `C\`+(${RUN})+\``,
  `D$\{${RUN}}`,
  `E*/${RUN};/*`,
  `F</script><script>${RUN}</script>`,
  `G\\");${RUN};//`,
  `H\u2028${RUN};//`,
  "I $& $1 {0} {doer}",
  "class",
  "../../J",
];

const WORDS = ["prototype", "toString", "hasOwnProperty", "valueOf", "eval", "import", "arguments", "pack", "rt"];

const hostile = {
  title: NAMES.join(" "),
  kinds: {
    creature: {
      has: { ...Object.fromEntries(WORDS.map((word) => [word, "number"])), ["__proto__"]: "number", motto: "text" },
    },
    constructor: { is: "creature" },
    Object: { is: "creature" },
  },
  zones: { globalThis: { per: "player" }, undefined: {} },
  verbs: { "await <creature>": "Increase that creature's eval by 1.", yield: "Gain 1 mana." },
  keywords: { Function: "At the start of your turn, await this creature." },
  cards: NAMES.map((name, index) => ({
    name,
    id: name,
    kind: ["constructor", "Object"][index % 2],
    health: 1,
    toString: 2,
    ["__proto__"]: 3,
    motto: name,
    note: name,
    rules: `Function. When this creature dies, yield.`,
  })),
  scenarios: NAMES.map((name) => ({
    name,
    tags: [name],
    players: [name.replace(/^/, "P "), "Bob"],
    seed: name,
    steps: [{ expect: "Bob's mana is 0." }],
  })),
};

const compilation = await stack({ mod: hostile });

it("checks, builds and runs scenarios with nothing escaping", async () => {
  const files = await build(packOf(compilation));
  await expectScenariosToPass(compilation, NAMES.length);
  const { default: built } = await import(
    `data:text/javascript;base64,${Buffer.from(files.get("index.js") ?? "").toString("base64")}`
  );
  expect(built.cards.slice(-NAMES.length).map(({ name }) => name.en)).toEqual(NAMES);
  // The file is safe to paste into a page.
  expect(files.get("index.js")).not.toMatch(/<\/script/i);
  expect("escaped" in globalThis).toBe(false);
});

it("plays, saves and loads with nothing escaping", async () => {
  const { pack } = await instantiate(packOf(compilation));
  const players = ["__proto__", "$& {0}"];
  let game = createGame(pack, { players, seed: 3 });
  const answerOf = randomAnswers(3);
  for (let asked = 0; game.question && asked < 40; asked++) game.answer(answerOf(game));
  const before = toldToAll(game);
  game = loadGame(pack, JSON.stringify(game.save()));
  expect(toldToAll(game)).toBe(before);
  expect(game.log("__proto__")).toContain("$& {0}'s turn begins.");
  expect(
    NAMES.filter((name) => game.log("__proto__").some((line) => line.includes(` plays ${name}.`))).length,
  ).toBeGreaterThan(2);
  expect(before).toContain('"__proto__":3');
  expect(["escaped" in globalThis, Object.keys(Object.prototype)]).toEqual([false, []]);
});

it("prints with nothing escaping, and names no file outside its folder", async () => {
  const cards = NAMES.map((name) => packOf(compilation).definitions.cards.get(name.trim())?.id ?? "");
  const print = async (as: "html" | "png" | "reference") =>
    (await printPack(packOf(compilation), { as, cards, dpi: 30 })).files;
  const [[page], images, [pdf]] = [await print("html"), await print("png"), await print("reference")];
  const html = Buffer.from(await page.content()).toString();
  expect(html).toContain("F&#60;/script&#62;");
  expect(html.match(/<script/g)).toHaveLength(1);
  expect(images.length).toBeGreaterThanOrEqual(NAMES.length);
  expect(images.map(({ name }) => name).filter((name) => /\.\.|^\/|[\\<>"*]/.test(name))).toEqual([]);
  expect(Buffer.from(await pdf.content()).toString("latin1")).toMatch(/^%PDF/);
});

it("prints no picture from outside its folder", async () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8z"/></svg>';
  const folder = tempFolder({ "secret.svg": picture, "mod/own.svg": picture });
  symlinkSync(join(folder, "secret.svg"), join(folder, "mod/link.svg"));
  const arts = { Spark: "../secret.svg", Wolf: join(folder, "secret.svg"), Crow: "link.svg", Captain: "own.svg" };
  const patches = Object.entries(arts).map(
    ([card, art]) => `  - { card: ${card}, set: { art: ${JSON.stringify(art)} } }\n`,
  );
  writeFileSync(join(folder, "mod/pack.yaml"), `pack: mod\nextends: starter\npatches:\n${patches.join("")}`);
  const { diagnostics } = await printPack(packOf(await compileFolder(join(folder, "mod"))), {
    as: "png",
  });
  expect(messages({ diagnostics }).map(({ code, line }) => `${line} ${code}`)).toEqual(
    [4, 5, 6].map((line) => `${line} outside-pack`),
  );
});

it("reads no file that a link leads to outside its folder", async () => {
  const folder = tempFolder({ "secret.yaml": "password: hunter2", "mod/pack.yaml": "pack: mod\nextends: starter" });
  mkdirSync(join(folder, "mod/more"));
  symlinkSync(join(folder, "secret.yaml"), join(folder, "mod/more/cards.yaml"));
  const found = await compileFolder(join(folder, "mod"));
  expect(codes(found)).toEqual(["outside-link"]);
  expect(JSON.stringify(found.diagnostics)).not.toContain("hunter2");
});
