// What must hold at every question of every shipped game, on seeded random play.
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { defaultPlayers } from "../../compiler/load/scenarios.ts";
import { matchOf } from "../../runtime/game.ts";
import { createGame, type Game, type GameEvent, loadGame, type Pack, type View } from "../../runtime/index.ts";
import { saveOf } from "../../runtime/saves/checksum.ts";
import { sees } from "../../runtime/state/control.ts";
import type { Thing } from "../../runtime/state/thing.ts";
import { builtPack } from "../support/games.ts";
import { randomAnswers, toldTo, toldToAll } from "./support.ts";

/** How many questions of each game each property is checked at. */
const CHECKS = 20;
const STRIDE = 9;

/**
 * Plays random games, and hands questions to `check` with their answers. It must give the answer, and tell whether it had
 * anything to check. Returns how often it had.
 */
function checkQuestions(pack: Pack, seed: number, check: (game: Game, answer: string[]) => boolean) {
  let checked = 0;
  const players = fc.integer({ min: pack.players.min, max: pack.players.max });
  const property = fc.property(fc.nat(), players, (gameSeed, count) => {
    if (checked === CHECKS) return;
    const game = createGame(pack, { players: defaultPlayers(count), seed: gameSeed });
    const answerOf = randomAnswers(gameSeed);
    for (let wait = gameSeed % STRIDE; game.question && checked < CHECKS && wait > -200; wait--) {
      if (wait > 0) game.answer(answerOf(game));
      else if (check(game, answerOf(game))) [checked, wait] = [checked + 1, STRIDE];
    }
  });
  fc.assert(property, { seed, numRuns: CHECKS, endOnFailure: true });
  return checked;
}

/** The same game with another seed, and with each card that a player cannot see turned into another such card. */
function twinFor(pack: Pack, game: Game, player: string) {
  const match = matchOf(loadGame(pack, game.save()));
  const { engine } = match;
  const person = engine.state.seats[game.players.indexOf(player)];
  const save = match.atStepStart(() => {
    const hidden = engine.state.things.filter(
      (thing) => thing.template.card && !thing.inPlay && !sees(engine, person, thing),
    );
    const faces = new Map(
      hidden.map((thing) => [thing, { template: thing.template, values: thing.values, copy: thing.copy }]),
    );
    const alike = (thing: Thing) => hidden.filter((other) => other.template.kind === thing.template.kind);
    for (const thing of hidden) {
      const face = faces.get(alike(thing).at(alike(thing).indexOf(thing) - 1) ?? thing);
      for (const key of ["template", "values", "copy"] as const)
        engine.journal.set(thing, key, face?.[key] ?? thing[key]);
    }
    engine.journal.set(engine.state, "seed", engine.state.seed + 1);
    return saveOf(engine, [], match.aliases);
  });
  return loadGame(pack, save);
}

/** What a user interface would show after it has applied some events to a view: pile sizes, and each thing's values. */
function afterEvents(view: View, events: readonly GameEvent[]) {
  const key = (pile?: { zone: string; holder: number }) => `${pile?.holder} ${pile?.zone}`;
  const sizes = new Map(view.zones.map((zone) => [key(zone), zone.things.length]));
  const all = [
    view.game,
    ...view.players,
    ...view.places,
    ...view.elsewhere,
    ...view.zones.flatMap(({ things }) => things),
  ];
  const things = new Map(
    all.flatMap((thing) => (thing ? [[thing.id, { ...thing.values, place: thing.place }] as const] : [])),
  );
  for (const event of events) {
    if (event.type === "move") {
      sizes.set(key(event.from), (sizes.get(key(event.from)) ?? 0) - 1);
      sizes.set(key(event.to), (sizes.get(key(event.to)) ?? 0) + 1);
    }
    if (event.type === "change")
      things.set(event.thing, { place: undefined, ...things.get(event.thing), [event.property]: event.to });
    else if (event.type === "step") things.set(event.thing, { ...things.get(event.thing), place: event.to });
    else if ("thing" in event && event.thing)
      things.set(event.thing.id, { ...event.thing.values, place: event.thing.place });
  }
  sizes.delete(key());
  return { sizes: new Map([...sizes].filter(([, size]) => size !== 0)), things };
}

describe.each(shippedPacks())("%s", (name) => {
  let pack: Pack;
  beforeAll(async () => {
    pack = await builtPack(name);
  });

  it("is the same after a save and a load, and goes on the same", () => {
    const questions = checkQuestions(pack, 1, (game, answer) => {
      const again = loadGame(pack, JSON.stringify(game.save()));
      expect(again.notice).toBeUndefined();
      expect(toldToAll(again)).toBe(toldToAll(game));
      for (const each of [game, again]) each.answer(answer);
      expect(JSON.stringify(again.save())).toBe(JSON.stringify(game.save()));
      return true;
    });
    expect(questions).toBeGreaterThan(0);
  });

  it("is exactly as it was after an undo", () => {
    const undone = checkQuestions(pack, 2, (game, answer) => {
      const before = toldToAll(game) + JSON.stringify(game.save());
      game.answer(answer);
      if (!game.undo()) return false;
      expect(toldToAll(game) + JSON.stringify(game.save())).toBe(before);
      game.answer(answer);
      return true;
    });
    expect(undone).toBeGreaterThan(0);
  });

  it("tells a player nothing of hidden cards or of the seed", () => {
    let turn = 0;
    const compared = checkQuestions(pack, 3, (game, answer) => {
      const { ask, answers } = matchOf(game);
      const player = game.players[turn++ % game.players.length];
      const twin = ask?.sort === "move" && answers.length === 0 ? twinFor(pack, game, player) : undefined;
      // With other cards, a rival may have no move to make.
      const isAlike = twin && matchOf(twin).ask?.sort === "move" && twin.question?.player === game.question?.player;
      if (isAlike) expect(toldTo(twin, player)).toBe(toldTo(game, player));
      game.answer(answer);
      return isAlike === true;
    });
    expect(compared).toBeGreaterThan(0);
  });

  it("gives events that lead from each view to the next", () => {
    const questions = checkQuestions(pack, 4, (game, answer) => {
      const player = game.players.at(-1) ?? "";
      const before = game.view(player);
      game.answer(answer);
      const [shown, wanted] = [afterEvents(before, game.events(player)), afterEvents(game.view(player), [])];
      expect(shown.sizes).toEqual(wanted.sizes);
      expect(new Map([...wanted.things.keys()].map((id) => [id, shown.things.get(id)]))).toEqual(wanted.things);
      return true;
    });
    expect(questions).toBeGreaterThan(0);
  });
});
