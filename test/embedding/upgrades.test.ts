// What a later release may do to a save, a built pack or a format.
import { describe, expect, it } from "vitest";
import { cardSvg, explainCard, instantiate } from "../../compiler/index.ts";
import { createGame, loadGame, simulate } from "../../runtime/index.ts";
import { verifiedSave } from "../../runtime/saves/checksum.ts";
import { compileFolders, packOf } from "../support/packs.ts";
import { choose, PLAYERS, refusalOf } from "./support.ts";

const GAME = `
pack: game
kinds: { player: { has: { gold: number, luck: number } }, card: { has: { effect: effect } } }
zones: { hand: { per: player }, box: {} }
verbs:
  play <card in your hand>: Resolve that card's effect.
  earn <N> gold: Increase your gold by N.
flow:
  setup: Fill the box with the game's cards. Put a card in the box into a player's hand.
  phases:
    - name: turn
      for: each player
      offers: [Play a card., End the turn.]
cards:
  - { name: Dud, kind: card }
  - name: Loan
    kind: card
    rules: Once per turn, whenever you earn gold, increase your luck by 1.
    effect: Choose a player. Let X be 3. Earn 1 gold. At the end of the turn, that player earns X gold.
`;

const compiled = (text: string) => compileFolders({ game: { "pack.yaml": text } });

async function gameWith(...edits: [string, string][]) {
  const text = edits.reduce((all, [before, after]) => {
    expect(all).toContain(before);
    return all.replace(before, after);
  }, GAME);
  return (await instantiate(packOf(await compiled(text)))).pack;
}

const pack = await gameWith();

/** Ann has played Loan on Bob, and is choosing a player for it again. */
function lent() {
  const game = createGame(pack, { players: PLAYERS, seed: 1 });
  for (const word of ["Loan", "Ann", "Play", "Bob", "Play"]) choose(game, word);
  return game.save();
}

describe("a save", () => {
  it("goes on the same when offers, rules, sentences and cards are put before its own", async () => {
    const later = await gameWith(
      ["[Play a card.", "[Earn 9 gold., Play a card."],
      ["rules: ", "rules: Once per turn, whenever a player loses the game, increase your luck by 5. "],
      ["Let X be 3.", "Let X be 3. Let Y be 0. You get +Y luck until the end of the turn."],
      ["that player earns X gold", "earn X gold and that player earns X gold"],
      ["cards:", "cards:\n  - { name: New, kind: card }"],
    );
    const game = loadGame(later, lent());
    expect(game.notice).toBeUndefined();
    for (const word of ["Bob", "End"]) choose(game, word);
    expect(game.view("Ann").players.map(({ values }) => values)).toEqual([{ gold: 8, luck: 1 }, { gold: 6 }]);
  });

  it("is refused when a lasting effect now needs what it did not keep", async () => {
    const later = await gameWith(["Let X be 3.", "Let Z be 3."], ["X gold", "Z gold"]);
    expect(refusalOf(() => loadGame(later, lent()))).toMatchObject({
      reason: "outdated",
      message: expect.stringContaining("the lasting effect “loan effect, later: delayed”"),
    });
  });

  it("gives up an answer that would now pick another card", async () => {
    const game = createGame(pack, { players: PLAYERS, seed: 1 });
    choose(game, "Loan");
    expect(loadGame(pack, game.save()).notice).toBeUndefined();
    const later = await gameWith(["cards:", "cards:\n  - { name: New, kind: card }"]);
    expect(loadGame(later, game.save()).notice).toContain("resumes at the start of that move");
  });

  it("goes through each migration from its own format on, once its checksum is verified", () => {
    const save = lent();
    const steps = [(old) => ({ ...old, pack: `${old.pack} 2` }), (old) => ({ ...old, pack: `${old.pack} 3` })];
    expect(verifiedSave(save, "en", steps)).toMatchObject({ format: 3, pack: "game 2 3", state: save.state });
    expect(refusalOf(() => verifiedSave({ ...save, format: 2 }, "en", steps)).reason).toBe("edited");
    expect(refusalOf(() => verifiedSave({ ...save, format: 4 }, "en", steps)).message).toContain("reads up to 3");
  });
});

it("refuses a pack of another build format, or what is no built pack, wherever one is taken", () => {
  const other = { ...pack, build: pack.build + 1 };
  for (const call of [
    () => createGame(other, { players: PLAYERS }),
    () => loadGame(other, lent()),
    () => simulate(other),
  ])
    expect(refusalOf(call)).toMatchObject({ code: "pack", message: expect.stringContaining("another version") });
  expect(refusalOf(() => createGame({ default: pack }, { players: PLAYERS })).message).toContain("default export");
});

it.each(["2", "two"])("says of a pack of format %s that it is too new, and blames none of its keys", async (format) => {
  const { diagnostics } = await compiled(`format: ${format}\nquests: []\n${GAME}`);
  expect(diagnostics.map(({ code }) => code)).toEqual(["newer-format"]);
});

it("explains and draws a card by its id or its name", async () => {
  const checked = packOf(await compiled(GAME));
  expect(explainCard(checked, "loan", "en")).toContain("that player [= #1]");
  expect(explainCard(checked, "Loan", "en")).toBe(explainCard(checked, "loan", "en"));
  await expect(cardSvg(checked, "Lone", "en")).rejects.toThrow("has no card “Lone”");
});
