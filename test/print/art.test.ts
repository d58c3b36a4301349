import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardSvg, printPack } from "../../compiler/host/printing.ts";
import { compileFolder } from "../../compiler/index.ts";
import { packOf, ROOT, tempFolder } from "../support/packs.ts";
import { bytesOf, GAME, messagesOf, pixelsOf, printPdf, spell, svgToPng } from "./support.ts";

const svg = (inside: string) => `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">${inside}</svg>`;
const GREEN = svg('<rect width="4" height="4" fill="#00ff00"/>');

/** 16 × 8 pixels, black on the left and white on the right. */
const JPEG = Buffer.from(
  "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAALCAAIABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAC//EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP/P8P//Z",
  "base64",
);

/** The same, with the mark of a camera that was held on its side. */
const TURNED = Buffer.concat([
  JPEG.subarray(0, 2),
  Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex"),
  JPEG.subarray(2),
]);

/** A game in `game/`, beside a picture that is not its own. */
async function onDisk(cards: object[], files: Record<string, string | Uint8Array> = {}, style = {}, links = {}) {
  const own = Object.fromEntries(Object.entries(files).map(([name, content]) => [`game/${name}`, content]));
  const folder = tempFolder({ "secret.png": svgToPng(GREEN), "game/pack.yaml": { ...GAME, cards, style }, ...own });
  for (const [name, target] of Object.entries<string>(links)) symlinkSync(target, join(folder, "game", name));
  return { folder, pack: packOf(await compileFolder(join(folder, "game"))) };
}

/** The colours at the top and at the bottom of the first card's art, left of its centre. */
async function artOf(pack: Parameters<typeof printPack>[0]) {
  const printed = await printPack(pack, { as: "png", dpi: 36 });
  const pixel = pixelsOf(await bytesOf(printed));
  return { colours: [pixel(15, 25), pixel(15, 95)], messages: messagesOf(printed) };
}

it.each([
  ["art/a.png", svgToPng(GREEN), ["#00ff00", "#00ff00"]],
  ["art/a.svg", GREEN, ["#00ff00", "#00ff00"]],
  ["art/a.jpg", JPEG, ["#000000", "#000000"]],
  ["art/turned.jpg", TURNED, ["#000000", "#ffffff"]],
])("fills the window with %s", async (art, content, colours) => {
  const { pack } = await onDisk([spell("Aa", { art, copies: 2 })], { [art]: content });
  expect(await artOf(pack)).toEqual({ colours, messages: [] });
  const { source } = await printPdf(pack, { as: "cards" });
  expect(source.match(/\/Subtype \/Image/g)?.length).toBe(source.includes("/SMask") ? 2 : 1);
});

it("names the card whose art is missing or broken, and prints it all the same", async () => {
  const cards = [
    spell("Lost", { art: "art/lost.png" }),
    spell("Misspelt", { art: "broadswrod" }),
    spell("Cut", { art: "cut.png" }),
    spell("Lettered", { art: "text.svg" }),
    spell("Prototype", { art: "constructor" }),
  ];
  const { pack } = await onDisk(cards, {
    "cut.png": svgToPng(GREEN).subarray(0, 50),
    "text.svg": svg("<text>Hi</text>"),
  });
  const { messages, text } = await printPdf(pack, { as: "cards" });
  expect(messages).toEqual([
    expect.stringMatching(/^missing-art: “Lost”.*art\/lost\.png/),
    expect.stringMatching(/^unknown-icon: “Misspelt”/),
    expect.stringMatching(/^unreadable-art: “Cut”.*not a whole/),
    expect.stringMatching(/^unreadable-art: “Lettered”.*text/),
    expect.stringMatching(/^unknown-icon: “Prototype”/),
  ]);
  expect(text).toMatch(/Lost.*Misspelt.*Cut.*Lettered/);
});

describe("a stranger's pack", () => {
  it("reads nothing outside its folder, by a path or by a link", async () => {
    const arts = [
      "../secret.png",
      "..\\secret.png",
      "link.png",
      "up/secret.png",
      "/nowhere/a.png",
      "https://example.org/a.png",
    ];
    const cards = arts.map((art, index) => spell(`Card ${index}`, { art }));
    const { pack } = await onDisk(
      cards,
      {},
      { fonts: { title: "../secret.png" } },
      { "link.png": "../secret.png", up: ".." },
    );
    const { printed, source } = await printPdf(pack, { as: "cards" });
    expect(printed.diagnostics.map(({ code }) => code)).toEqual(Array(7).fill("outside-pack"));
    expect(source).not.toContain("/Subtype /Image");
  });

  it.each([
    (path: string) => svg(`<image width="4" height="4" href="${path}"/>`),
    (path: string) => svg(`<image width="4" height="4" xmlns:l="http://www.w3.org/1999/xlink" l:href = '${path}'/>`),
    (path: string) => `<!DOCTYPE svg [<!ENTITY p "${path}">]>${svg('<image width="4" height="4" href="&p;"/>')}`,
    (path: string) =>
      svg(
        `<image width="4" height="4" href="data:image/svg+xml,${encodeURIComponent(svg(`<image href="${path}"/>`))}"/>`,
      ),
  ])("has no link of an SVG followed (%#)", async (content) => {
    const secret = join(tempFolder({ "secret.png": svgToPng(GREEN) }), "secret.png");
    const { colours, messages } = await artOf(
      (await onDisk([spell("Aa", { art: "a.svg" })], { "a.svg": content(secret) })).pack,
    );
    expect(messages).toEqual([expect.stringContaining("links to another file")]);
    expect(colours).not.toContain("#00ff00");
  });

  it("has none of its SVG's markup passed on", async () => {
    const content = svg('<script>alert(1)</script><rect width="4" height="4" onclick="alert(2)"/>');
    const { pack } = await onDisk([spell("Aa", { art: "a.svg" })], { "a.svg": content });
    const [picture] = (await cardSvg(pack, [...pack.definitions.cards.values()][0], "en")).svgs;
    expect(picture).toContain('href="data:image/png;base64,');
    expect(picture).not.toMatch(/alert|svg\+xml/);
  });
});

it("looks for art in the folder of the pack that names it", async () => {
  const folder = tempFolder({
    "game/pack.yaml": { ...GAME, cards: [spell("Aa", { art: "a.svg" })] },
    "game/a.svg": svg('<rect width="4" height="4" fill="#0000ff"/>'),
    "mod/pack.yaml": { pack: "mod", extends: "../game", patches: [{ card: "Aa", set: { art: "a.svg" } }] },
    "mod/a.svg": GREEN,
  });
  expect((await artOf(packOf(await compileFolder(join(folder, "mod"))))).colours[0]).toBe("#00ff00");
});

it("embeds a pack's own font, and refuses a file that is not one", async () => {
  const font = readFileSync(join(ROOT, "node_modules/source-sans/TTF/SourceSans3-BlackIt.ttf"));
  const { pack } = await onDisk(
    [spell("Aa")],
    { "title.ttf": font, "text.ttf": "not a font" },
    { fonts: { title: "title.ttf", text: "text.ttf" } },
  );
  const { source, messages } = await printPdf(pack, { as: "cards" });
  expect(source).toContain("+SourceSans3-BlackIt");
  expect(messages).toEqual([expect.stringMatching(/^bad-font: “text\.ttf”/)]);
});
