import { expect, it } from "vitest";
import { printPack } from "../../compiler/host/printing.ts";
import { paletteOf } from "../../compiler/print/draw/colours.ts";
import { PRINTERS } from "../../compiler/print/options.ts";
import { bytesOf, GAME, game, pixelsOf, sizeOfPng, spell } from "./support.ts";

it.each([
  ["game-crafter", [825, 1125]],
  ["mpc", [822, 1122]],
] as const)("makes a PNG of the size that %s asks for, inked to its edge", async (printer, size) => {
  const pack = await game([spell("Aa")], { style: { kinds: { spell: { colour: "ff0000" } } } });
  const png = await bytesOf(await printPack(pack, { as: "png", bleed: PRINTERS[printer] }));
  expect(sizeOfPng(png)).toEqual(size);
  expect(png.readUInt32BE(png.indexOf("pHYs") + 4)).toBe(11811);
  expect(pixelsOf(png)(size[0] - 1, size[1] - 1)).toBe(paletteOf("#ff0000", false).border);
});

it("lists the pictures with their copies, under names that cannot leave the folder, and credits the icons", async () => {
  const pack = await game([
    spell("Aa", { id: "../../up", copies: 3, art: "broadsword" }),
    spell("Bb", { id: "../.." }),
  ]);
  const printed = await printPack(pack, { as: "png" });
  expect(printed.files.map(({ name }) => name)).toEqual([
    "001-up.png",
    "back-1.png",
    "002-card.png",
    "images.json",
    "credits.txt",
  ]);
  expect(JSON.parse(String(await bytesOf(printed, "images.json"))).cards[0]).toMatchObject({
    copies: 3,
    front: "001-up.png",
    back: "back-1.png",
  });
  expect(String(await bytesOf(printed, "credits.txt"))).toMatch(/Lorc, Delapouite.*game-icons\.net.*CC BY 3\.0/);
});

it("leaves nearly all of a card white when it saves ink", async () => {
  const pack = await game([spell("Aa", { art: "broadsword", cost: 2, effect: "Gain 1 gold." })]);
  const inkOf = async (savesInk: boolean) => {
    const pixel = pixelsOf(await bytesOf(await printPack(pack, { as: "png", dpi: 40, savesInk })));
    const greens = Array.from({ length: 100 * 140 }, (_, index) =>
      Number.parseInt(pixel(index % 100, index / 100).slice(3, 5), 16),
    );
    return 1 - greens.reduce((sum, green) => sum + green) / greens.length / 255;
  };
  expect(await inkOf(false)).toBeGreaterThan(0.5);
  expect(await inkOf(true)).toBeLessThan(0.1);
});

it("gives each of 71 cards in Tabletop Simulator its own cell, with no strip of a neighbour", async () => {
  const colourOf = (index: number) =>
    `#${[1, 5, 25].map((step) => ((Math.floor(index / step) % 5) * 60).toString(16).padStart(2, "0")).join("")}`;
  const names = Array.from({ length: 71 }, (_, index) => `Card ${index}`);
  const style = { cards: Object.fromEntries(names.map((name, index) => [name, { colour: colourOf(index) }])) };
  const pack = await game(
    names.map((name, index) => spell(name, { copies: index === 0 ? 2 : 1 })),
    { style },
  );
  const printed = await printPack(pack, { as: "tts", baseUrl: "https://example.org/game" });
  const [deck] = JSON.parse(String(await bytesOf(printed, "game.json"))).ObjectStates;
  expect(deck.DeckIDs).toEqual([100, ...names.slice(0, 70).map((_, slot) => 100 + slot), 200]);
  expect(deck.ContainedObjects.map(({ CardID }) => CardID)).toEqual(deck.DeckIDs);
  expect(deck.CustomDeck).toMatchObject({
    1: {
      FaceURL: expect.stringMatching(/^https:\/\/example\.org\/game\/game-faces-1-\w+\.png$/),
      NumWidth: 10,
      NumHeight: 7,
      BackIsHidden: true,
      UniqueBack: false,
    },
    2: { NumWidth: 2, NumHeight: 2, BackURL: deck.CustomDeck[1].BackURL },
  });
  const sheet = await bytesOf(printed, deck.CustomDeck[1].FaceURL.split("/").at(-1));
  const [width, height] = sizeOfPng(sheet).map((side, axis) => side / [10, 7][axis]);
  expect([width, height]).toEqual([409, 573]);
  const pixel = pixelsOf(sheet);
  expect(new Set(names.map((_, index) => paletteOf(colourOf(index), false).border)).size).toBe(71);
  for (const { Nickname, CardID } of deck.ContainedObjects.slice(0, -1)) {
    const [x, y] = [(CardID % 10) * width, Math.floor((CardID % 100) / 10) * height];
    const corners = [x, x + width - 1].flatMap((across) => [y, y + height - 1].map((down) => pixel(across, down)));
    expect(corners).toEqual(Array(4).fill(paletteOf(colourOf(names.indexOf(Nickname)), false).border));
  }
});

it("gives two-faced cards a deck of their own, with a sheet of their other faces", async () => {
  const kinds = { ...GAME.kinds, beast: { is: "card", faces: ["wild"], has: { wild: "flag" } } };
  const pack = await game([spell("Aa"), { name: "Wolf", kind: "beast", copies: 2, wild: { cost: 2 } }], { kinds });
  const printed = await printPack(pack, { as: "tts", baseUrl: "file:///game/" });
  expect(JSON.parse(String(await bytesOf(printed, "game.json"))).ObjectStates).toMatchObject([
    { Name: "Card", Nickname: "Aa", CardID: 100 },
    {
      Name: "DeckCustom",
      DeckIDs: [200, 200],
      CustomDeck: {
        2: { UniqueBack: true, BackURL: expect.stringMatching(/^file:\/\/\/game\/game-reverses-2-\w+\.png$/) },
      },
    },
  ]);
});
