import { describe, expect, it } from "vitest";
import { printPack } from "../../compiler/host/printing.ts";
import { GAME, game, printPdf, spell } from "./support.ts";

const namesIn = (text: string) => text.match(/Card \d+/g);

describe("since an older copy", () => {
  const cards = Array.from({ length: 20 }, (_, index) =>
    spell(`Card ${index + 1}`, { cost: 1, effect: "Gain 1 gold." }),
  );
  const old = game(cards);

  it("reprints the one edited card, and lists it and the deleted one to take out", async () => {
    const edited = cards.with(11, { ...cards[11], effect: "Gain 2 gold." }).toSpliced(2, 1);
    const { text, printed } = await printPdf(await game(edited), { as: "cards", since: await old });
    expect(namesIn(text)).toEqual(["Card 12"]);
    expect(printed.takeOut).toEqual([
      { id: "card-3", name: "Card 3", copies: 1, replaced: false },
      { id: "card-12", name: "Card 12", copies: 1, replaced: true },
    ]);
  });

  it("prints only the extra copies, and counts a new look as a change", async () => {
    const pack = await game(cards.with(0, { ...cards[0], copies: 3 }), {
      style: { cards: { "Card 5": "broadsword" } },
    });
    const { text, printed } = await printPdf(pack, { as: "cards", since: await old });
    expect(namesIn(text)).toEqual(["Card 1", "Card 1", "Card 5"]);
    expect(printed.takeOut.map(({ name }) => name)).toEqual(["Card 5"]);
  });

  it("makes no file when a source is retyped, unless it prints as typed", async () => {
    const pack = await game(cards.with(0, { ...cards[0], effect: "gain one gold" }));
    expect((await printPack(pack, { as: "cards", since: await old })).takeOut).toHaveLength(1);
    expect(await printPack(pack, { as: "cards", since: await old, wording: "standard" })).toMatchObject({
      files: [],
      cards: 0,
      takeOut: [],
    });
  });
});

it("picks cards by kind, with subkinds, and leaves out those that are wholly invented", async () => {
  const kinds = { ...GAME.kinds, curse: { is: "spell" }, relic: { is: "card" } };
  const cards = [
    spell("Card 1", { cost: 1, invented: ["cost"] }),
    { name: "Card 2", kind: "curse" },
    { name: "Card 3", kind: "relic" },
    spell("Card 4", { invented: true }),
  ];
  const pack = await game(cards, { kinds });
  expect(namesIn((await printPdf(pack, { kinds: ["spell"] })).text)).toEqual(["Card 1", "Card 4", "Card 2"]);
  expect(namesIn((await printPdf(pack, { as: "cards", invented: false })).text)).toEqual([
    "Card 1",
    "Card 2",
    "Card 3",
  ]);
});

it("keeps to the reference the cards with no copies, and those that the style keeps there", async () => {
  const pack = await game([spell("Card 1"), spell("Card 2", { copies: 0 }), spell("Card 3")], {
    style: { cards: { "Card 3": { "reference only": "yes" } } },
  });
  expect(namesIn((await printPdf(pack, { as: "cards" })).text)).toEqual(["Card 1"]);
  expect(namesIn((await printPdf(pack)).text)).toEqual(["Card 1", "Card 2", "Card 3"]);
});
