import { expect, it } from "vitest";
import { diskPrintHost } from "../../compiler/host/print-host.ts";
import { printPack } from "../../compiler/host/printing.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { cardSizeOf, colourOf, lengthOf, MM } from "../../compiler/load/measures.ts";
import { Designer } from "../../compiler/print/cards/design.ts";
import { PrintContext } from "../../compiler/print/context.ts";
import { compileFolders, packOf } from "../support/packs.ts";
import { bytesOf, GAME, game, printPdf, spell } from "./support.ts";

const kinds = {
  ...GAME.kinds,
  relic: {
    is: "card",
    has: { hue: "one of red, murky", weight: "number", age: "number", cursed: "flag", maker: "text" },
  },
};
const relic = (name: string, more = {}) => ({ name, kind: "relic", cost: 1, weight: 2, age: 3, ...more });

async function designsOf(pack: Parameters<typeof printPack>[0]) {
  const designer = new Designer(await PrintContext.open(pack, diskPrintHost, { language: "en" }));
  return Promise.all([...pack.definitions.cards.values()].map((card) => designer.design(card)));
}

const placesOf = ({ sides: [{ corner, badges, ribbon, body }] }) =>
  [corner, badges, ribbon, body].map((parts) => parts.map(({ key }) => key).join(" "));

it("gives each value a place, and a card the colour that it names, with no style at all", async () => {
  const [design] = await designsOf(await game([relic("Orb", { hue: "red", cursed: true, maker: "Ann" })], { kinds }));
  expect(placesOf(design)).toEqual(["cost", "weight age", "hue cursed", "maker"]);
  expect(design.sides[0].colours).toEqual([colourOf("red")]);
});

it("lays a card's style over its kind's, and a mod's over its parent's, key by key and in either language", async () => {
  const style = {
    badges: "cost",
    colours: { murky: "123" },
    kinds: { relic: { colour: "blue", art: "anvil", corner: "age", size: "tarot" } },
  };
  const modStyle = {
    sortes: { relic: { couleur: "vert", masquer: "weight" } },
    cartes: { Urn: { couleur: "#ABCDEF", corps: "age" } },
  };
  const pack = packOf(
    await compileFolders({
      mod: { "pack.yaml": { pack: "mod", extends: "game", style: modStyle } },
      game: {
        "pack.yaml": {
          ...GAME,
          kinds,
          style,
          cards: [relic("Orb"), relic("Urn", { hue: "red" }), relic("Pot", { hue: "murky" })],
        },
      },
    }),
  );
  const designs = await designsOf(pack);
  expect(designs.map(({ sides }) => sides[0].colours[0])).toEqual([colourOf("green"), "#abcdef", "#112233"]);
  expect(designs.slice(0, 2).map(placesOf)).toEqual([
    ["age", "cost", "", ""],
    ["", "cost", "hue", "age"],
  ]);
  expect(designs[0]).toMatchObject({ art: { name: "anvil" }, look: { size: { width: 198, height: 342 } } });
});

it("gives a mod's cards the very back of the base game, whatever the mod's title, colour and emblem", async () => {
  const base = { "pack.yaml": { ...GAME, cards: [spell("Aa")], style: { colour: "red", emblem: "anvil" } } };
  const mod = {
    "pack.yaml": {
      pack: "mod",
      title: "More",
      extends: "game",
      cards: [spell("Bb")],
      style: { colour: "blue", emblem: "owl" },
    },
  };
  const backOf = async (folders, packs: string[]) =>
    bytesOf(await printPack(packOf(await compileFolders(folders)), { as: "png", dpi: 30, packs }), "back-1.png");
  expect((await backOf({ mod, game: base }, ["mod"])).equals(await backOf({ game: base }, ["game"]))).toBe(true);
});

it("names a kind's own back after it, with the value that tells its decks apart, and sorts its cards", async () => {
  const style = { order: "relic", kinds: { relic: { "sort by": "age", back: { by: "age" } } } };
  const pack = await game([spell("Aa"), relic("Urn", { age: 9 }), relic("Orb")], { kinds, style });
  const { pages } = await printPdf(pack, { as: "cards", paper: "card", duplex: "long" });
  expect(pages.map(({ text }) => /Aa|Urn|Orb|Relic Age \d|Test Game$/.exec(text)?.[0])).toEqual([
    "Orb",
    "Relic Age 3",
    "Urn",
    "Relic Age 9",
    "Aa",
    "Test Game",
  ]);
});

it("reports every mistake of a style in its place, and a colour that YAML would drop", async () => {
  const style =
    "style:\n  colur: red\n  kinds:\n    spel: { colour: red }\n    spell:\n      corner: cots\n      colour: #a33\n  cards:\n    Ab: owl\n";
  const { diagnostics } = await compileFolders({
    game: { "pack.yaml": { ...GAME, cards: [spell("Aa")] }, "style.yaml": style },
  });
  const told = diagnostics.map((diagnostic) => wordDiagnostic(diagnostic, "en"));
  expect(told.map(({ line, column, hint }) => `${line}:${column} ${hint}`)).toEqual([
    "2:3 Did you mean “colour”?",
    "4:5 Did you mean “spell”?",
    "6:15 Did you mean “cost”?",
    expect.stringMatching(/^7:15 .*"#a33"/),
    "9:5 Did you mean “Aa”?",
  ]);
});

it("reads lengths and sizes as people write them", () => {
  expect(["1/8in", "3", "1,5 mm", "0.3cm", "3 miles"].map((text) => lengthOf(text, "mm"))).toEqual([
    9,
    3 * MM,
    1.5 * MM,
    expect.closeTo(3 * MM),
    undefined,
  ]);
  expect(["Poker", "2.5 × 3.5 in", "2,5in x 3,5in", "2.5 x 3.5"].map(cardSizeOf)).toEqual([
    ...Array(3).fill({ width: 180, height: 252 }),
    undefined,
  ]);
});
