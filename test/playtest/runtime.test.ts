// The runtime skips work that it believes is needless. These are the cases where such a belief would be wrong.

import fc from "fast-check";
import { expect, it } from "vitest";
import { botNamed } from "../../runtime/bots/index.ts";
import { createGame } from "../../runtime/index.ts";
import { BUILT_IN } from "../../runtime/pack.ts";
import { writeValue } from "../../runtime/rules/computed-values.ts";
import { settle } from "../../runtime/rules/settle.ts";
import { saveOf } from "../../runtime/saves/checksum.ts";
import { Audit } from "../../runtime/simulation/audit.ts";
import { BotGame } from "../../runtime/simulation/bot-game.ts";
import { OUT_OF_REACH, pathLength } from "../../runtime/state/board.ts";
import { layTable } from "../../runtime/state/empty-table.ts";
import { starterWith } from "./support.ts";

const { pack } = await starterWith(`
cards:
  - { name: Totem, kind: creature, attack: 1, health: 9, copies: 0, rules: Other creatures you control have +2 attack. }
rules:
  - At the start of the game, for each player, create a Wolf in that player's field.
  - As soon as the active player has at least 3 mana, the active player takes 1 damage.
  - As soon as a creature has at least 4 attack, destroy that creature.
  - Whenever a creature attacks a player, create a Totem in that creature's owner's field.
`);

function played(...labels: string[]) {
  const game = createGame(pack, { players: ["Ann", "Bob"], seed: 1 });
  for (const label of labels) game.answer([game.question.options.find((option) => option.label.includes(label)).id]);
  return game;
}

it("looks at a state rule again when only the turn has changed", () => {
  const damage = (game) => game.view("Ann").players.map(({ values }) => values.damage ?? 0);
  expect(damage(played())).toEqual([1, 0]);
  // The rule is false for a moment as Bob's turn opens, and only that lets it fire again.
  expect(damage(played("End"))).toEqual([1, 1]);
});

it("looks at a state rule again when a modifier arrives, though no value is written", () => {
  expect(played("attacks", "Bob").log("Ann").at(-1)).toMatch(/destroys .*Wolf/);
});

const { pack: withGoals } = await starterWith(`
goals:
  - the total damage of enemy players
  - the total cost of cards in your hand
rules:
  - As soon as a creature has at least 2 damage, that creature's owner may draw a card.
`);

/** Plays a whole game with its log, and gives its answers and how it ends. */
function gameBetween(seed: string, bot) {
  const answers = [];
  const noted = (picks) => picks && answers[answers.push(picks) - 1];
  const bots = [0, 1].map(bot).map(({ quickAnswer, search }) => ({
    quickAnswer: (ask, engine) => noted(quickAnswer(ask, engine)),
    search: search && ((point) => noted(search(point))),
  }));
  const engine = layTable(withGoals, { players: ["Ann", "Bob"], seed });
  expect(new BotGame(engine, { bots, limit: 5000, audits: true }).run()).toBeUndefined();
  return { answers, save: saveOf(engine, []) };
}

it.each(["goals", "search"] as const)("leaves no trace of the %s bot's rollouts in the game", (name) => {
  for (const seed of ["1", "2", "3"]) {
    const searched = gameBetween(seed, (seat) => botNamed(name, `${seed}/${seat}`, 4));
    const left = [...searched.answers];
    expect(gameBetween(seed, () => ({ quickAnswer: () => left.shift() }))).toEqual(searched);
  }
});

it.each(["goals", "search"] as const)("gives the %s bot the same answers when it replays every dry run", (name) => {
  for (const seed of ["4", "5", "6"]) {
    const bot = (seat) => botNamed(name, `${seed}/${seat}`, 4);
    let skipped = 0;
    const thorough = (seat) => {
      const { quickAnswer, search } = bot(seat);
      const searchAnew = (point) => {
        skipped += point.outcomes.length;
        return search({ ...point, outcomes: [] });
      };
      return { quickAnswer, search: searchAnew };
    };
    expect(gameBetween(seed, thorough)).toEqual(gameBetween(seed, bot));
    expect(skipped).toBeGreaterThan(100);
  }
});

it("finds the path that a search of the whole board finds", () => {
  const SITES = 9;
  const site = fc.nat(SITES - 1);
  const edges = fc.array(fc.tuple(site, site), { minLength: 8, maxLength: 18 });
  const property = fc.property(edges, fc.array(site, { maxLength: 3 }), fc.nat(6), (pairs, closed, longest) => {
    const sites = Array.from({ length: SITES }, (_, at) => {
      const neighbours = pairs.flatMap(([a, b]) => (a === b ? [] : a === at ? b : b === at ? a : []));
      return { name: String(at), card: false, neighbours };
    });
    const board = { zone: pack.zones[0], places: pack.kinds[BUILT_IN.place].kind, shape: "graph" as const, sites };
    const engine = layTable({ ...pack, board }, { players: ["Ann", "Bob"] });
    const steps = new Map([[0, 0]]);
    for (const [at, count] of steps)
      for (const next of at > 0 && closed.includes(at) ? [] : sites[at].neighbours)
        if (!steps.has(next)) steps.set(next, count + 1);
    const { places } = engine.state;
    const found = places.map((to) => pathLength(engine, places[0], to, (each) => !closed.includes(each.site), longest));
    expect(found).toEqual(sites.map((_, at) => (steps.get(at) <= longest ? steps.get(at) : OUT_OF_REACH)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("checks an invariant again when only a value that it reads has changed", async () => {
  const { pack: capped } = await starterWith("invariants:\n  - Each player has at most 8 mana.");
  const engine = layTable(capped, { players: ["Ann", "Bob"] });
  const audit = new Audit(engine);
  const mana = capped.properties.find(({ id }) => id === "mana");
  const faults = [1, 8, 9].map((value) => {
    writeValue(engine, engine.state.seats[0], mana, value);
    settle(engine);
    return audit.check()?.code;
  });
  expect(faults).toEqual([undefined, undefined, "invariant"]);
});
