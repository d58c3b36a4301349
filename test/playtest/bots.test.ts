import { describe, expect, it } from "vitest";
import { BOT_NAMES } from "../../runtime/bots/index.ts";
import { Deal } from "../../runtime/bots/redeal.ts";
import { matchOf } from "../../runtime/game.ts";
import { botAnswer, createGame, loadGame } from "../../runtime/index.ts";
import { saveOf } from "../../runtime/saves/checksum.ts";
import { builtPack, simulate } from "../support/games.ts";
import { starterWith } from "./support.ts";

const PLAYERS = ["Ann", "Bob"];
const starter = await builtPack("starter");
const { pack: withGoals } = await starterWith(`
goals:
  - the total damage of enemy players
  - the total attack of creatures you control
  - the total cost of cards in your hand
`);

const winsOf = (bot: string, report) => report.bots.find((each) => each.bot === bot).wins;

function gameAfter(pack, seed: number, answers: number) {
  const game = createGame(pack, { players: PLAYERS, seed });
  for (let left = answers; left > 0 || game.question.kind !== "move"; left--)
    game.answer(botAnswer(game, { bot: "random", seed }));
  return game;
}

/** The same game to the player who must answer, with other dice to come, other decks and another hand opposite. */
function lookAlike(pack, game) {
  const match = matchOf(game);
  const { engine, aliases } = match;
  const { seat } = match.ask.player;
  const save = match.atStepStart(() => {
    const { journal, state } = engine;
    const [[mine], [deck, hand]] = [state.seats[seat].piles, state.seats[1 - seat].piles];
    const theirs = [...deck.things, ...hand.things];
    const lay = (pile, things) => {
      journal.set(pile, "things", things);
      for (const thing of things) journal.set(thing, "pile", pile);
    };
    lay(mine, mine.things.toReversed());
    lay(deck, theirs.slice(hand.things.length));
    lay(hand, theirs.slice(0, hand.things.length));
    journal.set(state, "seed", (state.seed ^ 12345) >>> 0);
    return saveOf(engine, [], aliases);
  });
  return loadGame(pack, save);
}

describe("a bot", () => {
  it("that searches beats the random one at least 8 times in 10", () => {
    const report = simulate(starter, { games: 10, bot: ["search", "random"], playouts: 12 });
    expect(winsOf("search", report)).toBeGreaterThanOrEqual(8);
  });

  it("that has goals beats the random one by them", async () => {
    const { pack } = await starterWith(
      "goals: [the total damage of enemy players, the number of creatures you control]",
    );
    expect(winsOf("goals", simulate(pack, { games: 40, bot: ["goals", "random"] }))).toBeGreaterThanOrEqual(34);
  });

  it.each(BOT_NAMES)("called %s answers every question of a game, and leaves the game as it was", (bot) => {
    const game = gameAfter(withGoals, 4, 6);
    for (let left = 25; left > 0 && game.question; left--) {
      const before = JSON.stringify([game.save(), game.question]);
      const answer = botAnswer(game, { bot, playouts: 4 });
      expect(JSON.stringify([game.save(), game.question])).toBe(before);
      game.answer(answer);
    }
  });

  it.each([
    ["search", starter],
    ["goals", withGoals],
  ])("called %s answers alike wherever the hidden cards lie", (bot, pack) => {
    const answers = new Set();
    for (let seed = 1; seed <= 30; seed++) {
      const game = gameAfter(pack, seed, seed % 9);
      const twin = lookAlike(pack, game);
      const { player } = game.question;
      expect(twin.view(player)).toEqual(game.view(player));
      expect(twin.save().state.piles).not.toEqual(game.save().state.piles);
      const answer = botAnswer(game, { bot, playouts: 2 });
      expect(botAnswer(twin, { bot, playouts: 2 })).toEqual(answer);
      answers.add(String(answer));
    }
    expect(answers.size).toBeGreaterThan(1);
  });
});

describe("a new deal", () => {
  const namesIn = (pile) => pile.things.map(({ template }) => template.card.id);

  it("mixes what a player cannot see, within each player's own cards, and is taken back whole", () => {
    const match = matchOf(gameAfter(starter, 1, 0));
    const { engine } = match;
    const [ann, bob] = engine.state.seats;
    const cards = () => [ann, bob].map(({ piles: [deck, hand] }) => ({ deck: namesIn(deck), hand: namesIn(hand) }));
    const before = cards();
    const after = match.atStepStart(() => {
      new Deal(7).redeal(engine, ann);
      return cards();
    });
    expect(after[0].hand).toEqual(before[0].hand);
    expect(after[0].deck).not.toEqual(before[0].deck);
    expect(after[1].hand).not.toEqual(before[1].hand);
    const sorted = ({ deck, hand }) => [...deck, ...hand].sort();
    expect(after.map(sorted)).toEqual(before.map(sorted));
    expect(cards()).toEqual(before);
  });
});
