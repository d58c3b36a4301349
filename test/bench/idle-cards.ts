// What 1,000 cards cost a move when they are in the pack, and even on the table, but not in play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../../compiler/host/disk.ts";
import { step } from "../../runtime/flow/flow.ts";
import type { Pack } from "../../runtime/pack.ts";
import { layTable } from "../../runtime/state/empty-table.ts";
import { playOn } from "./starter/in-cartouche.ts";
import { built } from "./support/games.ts";
import { cardAt, yamlOf } from "./support/large-pack.ts";
import { duration, median, now, ROUNDS, type Row, scratchFolder } from "./support/measure.ts";

const IDLE_CARDS = 1000;
const GAMES_IN_A_BATCH = 10;
const BATCHES = 40;

/** The starter, whose decks are filled as before, with a box that holds so many other cards. */
function starterWithBox(cards: number) {
  const read = (name: string) => parse(readFileSync(join(PACKAGE_ROOT, "cards", "starter", name), "utf8"));
  const rules = read("rules.yaml");
  rules.kinds.card.has.boxed = "flag";
  rules.zones.box = { per: "game", "seen by": "nobody" };
  rules.flow.setup = `${rules.flow.setup.replace("game's cards", "game's cards that are not boxed")}Fill the box with the game's boxed cards.\n`;
  const boxed = Array.from({ length: cards }, (_, index) => ({ ...cardAt(index), boxed: true }));
  const files = {
    "pack.yaml": read("pack.yaml"),
    "rules.yaml": rules,
    "cards.yaml": { cards: [...read("cards.yaml").cards, ...boxed] },
  };
  return built(
    scratchFolder(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, yamlOf(content)]))),
  );
}

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

/** The setup is no move, so it is left out, with the two collections that move what it made out of the nursery. */
function batch(pack: Pack, first: number) {
  const seeds = Array.from({ length: GAMES_IN_A_BATCH }, (_, game) => String(first + game));
  const engines = seeds.map((seed) => layTable(pack, { players: ["Ann", "Bob"], seed }));
  for (const engine of engines) {
    engine.logging = engine.journal.records = false;
    step(engine);
  }
  collect({ type: "minor" });
  collect({ type: "minor" });
  const start = now();
  const played = engines.map((engine, game) => playOn(engine, seeds[game]));
  const seconds = (now() - start) / played.reduce((sum, { decisions }) => sum + decisions, 0);
  return { played, seconds, things: engines[0].state.things.length };
}

export async function measure(): Promise<Row[]> {
  const packs = [await starterWithBox(IDLE_CARDS), await starterWithBox(0)];
  const pairs = Array.from({ length: BATCHES * (ROUNDS + 2) }, (_, index) => {
    const [large, small] = packs.map((pack) => batch(pack, index * GAMES_IN_A_BATCH));
    assert.deepEqual(large.played, small.played);
    assert.equal(large.things - small.things, IDLE_CARDS);
    return [large.seconds, small.seconds];
  }).slice(2 * BATCHES);
  const [large, small] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const figures = `${duration(large)} a decision against ${duration(small)}`;
  return [{ work: "A move with 1,000 more cards out of play", figures, value: large / small, atMost: 1.2 }];
}
