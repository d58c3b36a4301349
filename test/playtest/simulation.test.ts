import { describe, expect, it } from "vitest";
import { reportHtml } from "../../compiler/tools/playtest/html.ts";
import { step } from "../../runtime/flow/flow.ts";
import { loadGame, matchOf } from "../../runtime/game.ts";
import { Audit } from "../../runtime/simulation/audit.ts";
import { compareReports } from "../../runtime/simulation/compare.ts";
import { gapBetweenShares, meanOf, rate, significantAmong } from "../../runtime/simulation/statistics.ts";
import { layTable } from "../../runtime/state/empty-table.ts";
import { playByHand } from "../bench/starter/by-hand.ts";
import { playInCartouche } from "../bench/starter/in-cartouche.ts";
import { builtPack, simulate } from "../support/games.ts";
import { starterWith, toy } from "./support.ts";

const starter = await builtPack("starter");
const faulty = (fault: string, games = 3) => simulate(toy.pack, { games, options: { fault } });

describe("a simulation", () => {
  it("adds up its games, and lists the cards that none used", () => {
    const report = simulate(toy.pack, { games: 50, players: 3 });
    expect(report).toMatchObject({ games: 50, finished: 50, stalled: 0, errors: 0, unused: ["casket"] });
    expect(report.wins).toHaveLength(3);
    expect(report.wins.reduce((sum, wins) => sum + wins)).toBe(50);
    expect(report.length.mean.value * 50).toBeCloseTo(report.decisions);
    const shown = report.events.find(({ id }) => id.startsWith("show"));
    expect(report.cards.reduce((sum, { uses }) => sum + uses, 0)).toBe(shown?.times);
  });

  it("depends on its seed, and not on its checks", () => {
    const { settings, ...report } = simulate(starter, { games: 10, seed: 5 });
    expect(simulate(starter, { games: 10, seed: 5, audit: false })).toMatchObject(report);
    expect(simulate(starter, { games: 10, seed: 6 }).decisions).not.toBe(report.decisions);
  });

  it("plays the starter just as the version written by hand does", () => {
    for (let game = 1; game <= 50; game++) expect(playInCartouche(starter, `${game}`)).toEqual(playByHand(`${game}`));
  });

  it("refuses settings that no game could have", () => {
    expect(() => simulate(toy.pack, { players: 4 })).toThrow("is for 2 to 3 players, not 4");
    expect(() => simulate(toy.pack, { options: { colour: "red" } })).toThrow("no option “colour”");
    expect(() => simulate(toy.pack, { games: 0 })).toThrow("“games” takes a whole number");
    expect(() => simulate(toy.pack, { bot: "clever" })).toThrow("random, goals, search");
  });
});

describe("a game that fails", () => {
  it("names the broken invariant, with a save that breaks it again", () => {
    const { errors, failures } = faulty("greed");
    expect(errors).toBeGreaterThan(0);
    const [{ seed, game, message, log, save }] = failures;
    expect(seed).toBe(`1-${game}`);
    expect(message).toBe("This invariant is broken: Each player has at most 90 points.");
    expect(log.join("\n")).toContain("scores 100 points");
    expect(new Audit(matchOf(loadGame(toy.pack, save)).engine).check()?.code).toBe("invariant");
  });

  it("reports an endless chain, which its save runs into", () => {
    const { errors, failures } = faulty("loop", 1);
    expect([errors, failures[0].code]).toEqual([1, "endlessRules"]);
    expect(loadGame(toy.pack, failures[0].save).result?.halted).toContain("endless chain");
  });

  it("reports a card that leaves the game under another", () => {
    expect(faulty("burial", 1).failures[0].message).toMatch(/is lost: it lies in Casket's hoard/);
  });

  it("stalls with nothing to decide, or with too much", () => {
    expect(faulty("idle", 1)).toMatchObject({ stalled: 1, errors: 0, finished: 0, failures: [{ code: "idle" }] });
    const { stalled, failures } = simulate(starter, { games: 2, limit: 20 });
    expect([stalled, failures[0].code]).toEqual([2, "overlong"]);
    expect(loadGame(starter, failures[0].save).question).toBeDefined();
  });

  it.each([
    ["doubled", "in two piles", (deck, hand) => Object.assign(hand, { things: [...hand.things, deck.things[0]] })],
    ["doubled", "in one pile", (deck) => Object.assign(deck, { things: [...deck.things, deck.things[0]] })],
    ["lost", "from a pile", (deck) => Object.assign(deck, { things: deck.things.slice(1) })],
  ])("is caught when a card is %s %s", (code, _, corrupt) => {
    const engine = layTable(starter, { players: ["Ann", "Bob"] });
    const audit = new Audit(engine);
    step(engine);
    expect(audit.check()).toBeUndefined();
    corrupt(...engine.state.seats[0].piles);
    expect(audit.check()?.code).toBe(code);
  });
});

describe("the report", async () => {
  const planted = await starterWith(
    "cards: [{ name: Meteor, kind: spell, cost: 1, effect: Deal 10 damage to each enemy player. }]",
  );
  const plain = simulate(starter, { games: 300 });

  it("finds an overpowered card, alone and against the pack without it", () => {
    const report = simulate(planted.pack, { games: 300 });
    const [best] = report.cards.toSorted((a, b) => b.lift.value - a.lift.value);
    expect(best).toMatchObject({ name: "Meteor", significant: true });
    const found = compareReports(report, plain).filter(({ significant }) => significant);
    const change = found.find(({ card }) => card === "meteor");
    expect(change).toMatchObject({ measure: "lift", theirs: null });
    expect(change.gap.low).toBeGreaterThan(0);
    expect(found.find(({ measure }) => measure === "length").gap.high).toBeLessThan(0);
  });

  it("finds no difference between a pack and itself on other seeds", () => {
    const changes = compareReports(simulate(starter, { games: 300, seed: "other" }), plain);
    expect(changes.length).toBeGreaterThan(20);
    expect(changes.filter(({ significant }) => significant)).toEqual([]);
  });

  it("has intervals that hold the truth at least 19 times in 20, where no card matters", () => {
    const lifts = Array.from({ length: 60 }, (_, seed) => simulate(toy.pack, { games: 60, seed }).cards)
      .flat()
      .flatMap(({ lift }) => lift ?? []);
    const covered = lifts.filter(({ low, high }) => low <= 0 && high >= 0).length / lifts.length;
    expect(lifts).toHaveLength(300);
    expect(covered).toBeGreaterThan(0.92);
    expect(covered).toBeLessThan(0.99);
  });

  it("is a page that shows a pack's words as text", () => {
    const report = faulty("greed", 20);
    const page = reportHtml(report, "fr", { report, changes: compareReports(report, report) });
    expect(page).toContain("Toy &#60;Race&#62;");
    expect(page).toContain("Opal &#60;b&#62;");
    expect(page).toContain(report.failures.at(-1).seed);
    expect(page).not.toMatch(/NaN|undefined|Infinity|<script/);
  });
});

describe("the statistics", () => {
  it("give the intervals of Wilson and of Newcombe", () => {
    const { low, high } = rate({ hits: 81, trials: 263 });
    expect([low, high].map((bound) => bound.toFixed(4))).toEqual(["0.2553", "0.3662"]);
    const gap = gapBetweenShares({ hits: 56, trials: 70 }, { hits: 48, trials: 80 });
    expect([gap.low, gap.high, gap.p].map((figure) => figure.toFixed(4))).toEqual(["0.0524", "0.3339", "0.0080"]);
  });

  it("give a mean from counts", () => {
    const mean = meanOf([
      [2, 2],
      [4, 2],
    ]);
    expect([mean.value, mean.high - mean.value]).toEqual([3, expect.closeTo(1.96 * Math.sqrt(1 / 3), 3)]);
  });

  it("ask more of a difference when there are many", () => {
    const tests = [0.04, 0.001, 0.03, 0.012].map((p) => ({ p }));
    expect([...significantAmong(tests)].map(({ p }) => p)).toEqual([0.001, 0.012]);
    expect(significantAmong(tests.slice(0, 1)).size).toBe(1);
  });
});
