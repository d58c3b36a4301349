// A save keeps whom a lent thing goes back to.
import { expect, it } from "vitest";
import { createGame, loadGame } from "../../runtime/index.ts";
import { answersOf } from "../frozen/answers.ts";
import { builtPack } from "../support/games.ts";

const hasLoan = (game) => game.save().state.leases.some(({ loan }) => loan?.from !== undefined);

function gameWithLoan(pack) {
  for (let seed = 1; seed <= 300; seed++) {
    const game = createGame(pack, { players: ["Ann", "Bob"], seed });
    const answerOf = answersOf(seed);
    for (let asked = 0; game.question && asked < 150; asked++) {
      if (hasLoan(game)) return game;
      game.answer(answerOf(game));
    }
  }
  return expect.fail("No game lent a creature that had been taken.");
}

it("ends a loan in a game that was saved as in one that was not", async () => {
  const pack = await builtPack("test/packs/engine");
  const game = gameWithLoan(pack);
  const games = [game, loadGame(pack, game.save())];
  expect(games.map(hasLoan)).toEqual([true, true]);
  for (const each of games) {
    const answerOf = answersOf(1);
    while (each.question && hasLoan(each)) each.answer(answerOf(each));
  }
  expect(games[1].view("Ann")).toEqual(game.view("Ann"));
});
