import { describe, expect, it } from "vitest";
import { printPack } from "../../compiler/host/printing.ts";
import { MM } from "../../compiler/load/measures.ts";
import { bytesOf, game, type Item, printPdf, spell, strokesIn } from "./support.ts";

const LETTERS = ["Aa", "Bb", "Cc", "Dd"];
const [LEFT, TOP] = [(210 * MM - 540) / 2, (297 * MM - 756) / 2];

const lettered = game(
  LETTERS.map((name) => spell(name)),
  { style: { cards: Object.fromEntries(LETTERS.map((name) => [name, { back: { title: `${name} back` } }])) } },
);

/** The rows of an A4 sheet of poker cards, by the first letter of each title. */
function rowsOf(items: Item[]) {
  const rows = [0, 1, 2].map(() => ["_", "_", "_"]);
  for (const { text, x, y } of items.filter(({ text }) => /^(Aa|Bb|Cc|Dd)/.test(text)))
    rows[Math.floor((y - TOP) / 252)][Math.floor((x - LEFT) / 180)] = text[0];
  return rows.map((row) => row.join(" "));
}

describe("two-sided sheets", () => {
  it("mirror the columns for a flip on the long edge, and say so", async () => {
    const { pages, source } = await printPdf(await lettered, { as: "cards", duplex: "long" });
    expect(pages.map(({ items }) => rowsOf(items))).toEqual([
      ["A B C", "D _ _", "_ _ _"],
      ["C B A", "_ _ D", "_ _ _"],
    ]);
    for (const { text } of pages) expect(text).toContain("flip on the long edge");
    expect(source).toContain("/Duplex /DuplexFlipLongEdge");
  });

  it("mirror the rows and turn the backs for a flip on the short edge", async () => {
    const [, backs] = (await printPdf(await lettered, { as: "cards", duplex: "short" })).pages;
    expect(rowsOf(backs.items)).toEqual(["_ _ _", "D _ _", "A B C"]);
    expect(backs.items.find(({ text }) => text === "Aa back")?.upright).toBe(false);
    expect(backs.text).toContain("flip on the short edge");
  });

  it("move the backs alone by an offset", async () => {
    const plain = await printPdf(await lettered, { as: "cards", duplex: "long" });
    const moved = await printPdf(await lettered, { as: "cards", duplex: "long", offset: [1.5 * MM, -1 * MM] });
    expect(moved.pages[0].items).toEqual(plain.pages[0].items);
    const [before, after] = [plain, moved].map(({ pages }) =>
      pages[1].items.filter(({ text }) => text.endsWith(" back")),
    );
    expect(after).toHaveLength(4);
    for (const [index, { x, y }] of after.entries()) {
      expect(x - before[index].x).toBeCloseTo(1.5 * MM, 2);
      expect(y - before[index].y).toBeCloseTo(-1 * MM, 2);
    }
  });
});

it.each([
  [9, 1],
  [10, 2],
  [18, 2],
])("puts %i cards on %i pages, on A4 and on Letter", async (copies, count) => {
  const pack = await game([spell("Aa", { copies })]);
  for (const [paper, width] of [
    ["a4", 595.28],
    ["letter", 612],
  ] as const) {
    const { pages, text } = await printPdf(pack, { as: "cards", paper });
    expect(pages).toHaveLength(count);
    expect(pages[0].width).toBeCloseTo(width, 1);
    expect(text.match(/Aa/g)).toHaveLength(copies);
  }
});

it("marks each cut exactly on its trim line, at the sheet's edge and at every corner of a card", async () => {
  const { source } = await printPdf(await game([spell("Aa", { copies: 9 })]), { as: "cards" });
  const [ticks, crosses] = strokesIn(source);
  const fixed = (value: number) => value.toFixed(1);
  const [xs, ys] = [
    [0, 1, 2, 3].map((column) => fixed(LEFT + column * 180)),
    [0, 1, 2, 3].map((row) => fixed(TOP + row * 252)),
  ];
  expect(ticks.filter(([x1, , x2]) => x1 === x2).map(([x]) => fixed(x))).toEqual(xs.flatMap((x) => [x, x]));
  expect(ticks.filter(([, y1, , y2]) => y1 === y2).map(([, y]) => fixed(y))).toEqual(ys.flatMap((y) => [y, y]));
  // Whichever way the first cut goes, a cross's arms stay on both sides of it.
  const centres = crosses.map(([x1, y1, x2, y2]) => `${fixed((x1 + x2) / 2)} ${fixed((y1 + y2) / 2)}`);
  expect(centres.sort()).toEqual(xs.flatMap((x) => ys.flatMap((y) => [`${x} ${y}`, `${x} ${y}`])).sort());
});

it("gives a print shop one card a page, with its bleed and its trim box", async () => {
  const { pages, source } = await printPdf(await game([spell("Aa")]), { as: "cards", paper: "card" });
  expect(pages).toHaveLength(1);
  expect(source).toContain("/MediaBox [0 0 198 270]");
  expect(source).toContain("/TrimBox [9 9 189 261]");
  for (const { x, y, width } of pages[0].items)
    expect([x >= 18, x + width <= 180, y >= 18, y <= 252.5]).toEqual([true, true, true, true]);
});

it("spaces cards out when a sheet has bleed", async () => {
  const { pages } = await printPdf(await game([spell("Aa", { copies: 9 })]), { as: "cards", bleed: 3 * MM });
  expect(pages.map(({ text }) => text.match(/Aa/g)?.length)).toEqual([6, 3]);
});

it("gives each size its own sheets, and refuses a card that is larger than the paper", async () => {
  const cards = [spell("Aa", { copies: 16 }), spell("Bb", { copies: 4 })];
  const { pages } = await printPdf(await game(cards, { style: { size: "mini", cards: { Bb: { size: "tarot" } } } }), {
    as: "cards",
  });
  expect(pages.map(({ text }) => [text.match(/Aa/g)?.length, text.match(/Bb/g)?.length])).toEqual([
    [16, undefined],
    [undefined, 4],
  ]);
  await expect(printPack(await game(cards, { style: { size: "25 x 25 cm" } }), { as: "cards" })).rejects.toThrow(
    "250 × 250 mm",
  );
});

it("tells of each page as it is done", async () => {
  const heard: number[][] = [];
  await printPack(await game([spell("Aa", { copies: 20 })]), { as: "cards", onPage: (...told) => heard.push(told) });
  expect(heard).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
});

it.each(["reference", "cards", "html", "png", "tts"] as const)(
  "gives the same bytes for the same input: %s",
  async (as) => {
    const print = async () => {
      const printed = await printPack(
        await game([spell("Épée", { art: "broadsword", effect: "Gain 2 gold." })], { style: { size: "mini" } }),
        { as, dpi: 30 },
      );
      return Buffer.concat(await Promise.all(printed.files.map(({ name }) => bytesOf(printed, name))));
    };
    const first = await print();
    expect(first.equals(await print())).toBe(true);
    if (as === "cards") expect(first.toString("latin1")).toContain("(D:19700101000000Z)");
  },
);
