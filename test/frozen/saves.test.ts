// A game that was saved in the middle of an effect opens, whole, against today's pack and runtime.
import { describe, expect, it } from "vitest";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { defaultPlayers } from "../../compiler/load/scenarios.ts";
import { matchOf } from "../../runtime/game.ts";
import { createGame, type Game, loadGame, type Pack } from "../../runtime/index.ts";
import { builtPack } from "../support/games.ts";
import { answersOf } from "./answers.ts";
import { BROKEN, recordedJson, recordedLines } from "./recorded.ts";

const PROSE = new Set(["name", "text", "label", "periods"]);

/** All that the players are told, but for its prose. */
function toldBy(game: Game) {
  const { question, result, players } = game;
  const told = { question, result, players, views: players.map((player) => game.view(player)) };
  const lines = players.map((player) => game.log(player).length);
  return JSON.parse(JSON.stringify({ ...told, lines }, (key, value) => (PROSE.has(key) ? undefined : value)));
}

/** How much is under way. Effects that last count most. */
function busynessOf({ leases, memory, history }) {
  const effects = new Set(leases.map(({ rule }) => rule)).size;
  return 2 * Math.min(2, effects) + Math.sign(memory.size ?? memory.length) + Math.sign(history.length);
}

const SEARCH = { questions: 4000, inOneGame: 300, enough: 5 };

/** Among some random games, the save in the middle of a move that has the most under way. */
function busiestSave(pack: Pack) {
  let best = { score: -1, save: undefined };
  for (let seed = 1, left = SEARCH.questions; left > 0 && best.score < SEARCH.enough; seed++) {
    const game = createGame(pack, { players: defaultPlayers(Math.max(2, pack.players.min)), seed });
    const { state } = matchOf(game).engine;
    const answerOf = answersOf(seed);
    for (let asked = 0; game.question && asked < SEARCH.inOneGame; asked++, left--) {
      const { kind, source } = game.question;
      const save = kind !== "move" && source !== undefined && busynessOf(state) > best.score ? game.save() : undefined;
      if (save?.state.frames && save.answers.length > 0 && busynessOf(save.state) > best.score)
        best = { score: busynessOf(save.state), save };
      game.answer(answerOf(game));
    }
  }
  if (!best.save) throw new Error(`No game of ${pack.id} stopped in the middle of an effect.`);
  return best.save;
}

async function opened(name: string, pack: Pack) {
  const save = await recordedJson(`saves/${name}.json`, () => busiestSave(pack));
  const game = loadGame(pack, save);
  expect(game.notice, BROKEN).toBeUndefined();
  // What was seen has a file of its own, since a corrected card changes it and must not change the save.
  expect(toldBy(game), BROKEN).toMatchObject(await recordedJson(`saves/${name}.seen.json`, () => toldBy(game)));
  const again = game.save();
  if (again.format === save.format) expect({ ...again, checksum: "" }, BROKEN).toMatchObject({ ...save, checksum: "" });
  return game;
}

function playOn(game: Game, questions: number) {
  const answerOf = answersOf(1);
  for (let asked = 0; game.question && asked < questions; asked++) game.answer(answerOf(game));
}

describe("a saved game", async () => {
  it.each(await recordedLines("shipped.txt", shippedPacks))("of %s opens whole, and plays on", async (name) => {
    const game = await opened(name, await builtPack(name));
    const lines = game.log("Ann").length;
    playOn(game, 12);
    expect(game.result?.halted).toBeUndefined();
    expect(game.log("Ann").length).toBeGreaterThan(lines);
  });

  it("of a pack that never changes goes on exactly as it did", async () => {
    const game = await opened("lighthouse", await builtPack("test/frozen/format-1/lighthouse"));
    const { leases, memory } = game.save().state;
    expect([leases.length, memory.length]).not.toContain(0);
    playOn(game, 30);
    // The log may come to say more, or less.
    const { lines: _, ...later } = toldBy(game);
    expect(later, BROKEN).toMatchObject(await recordedJson("saves/lighthouse.later.json", () => later));
  });
});
