// Whole games of Une année à Poudlard, and what its cards must keep true of each other.
import { describe, expect, it } from "vitest";
import { cardRecords } from "../../compiler/print/text/card-records.ts";
import { faultsOf, simulatePack } from "../support/games.ts";
import { loadPack } from "../support/packs.ts";

const cards = cardRecords(await loadPack("poudlard"), "en");
const ofKind = (kind) => cards.filter((card) => card.kind === kind);

describe("the cards of poudlard", () => {
  it("number the missions and their enemies from 1 to 30", () => {
    const serials = Array.from({ length: 30 }, (_, index) => index + 1);
    for (const kind of ["mission", "enemy"])
      expect(ofKind(kind).map((card) => card.properties.serial)).toEqual(serials);
  });

  it("need every object for some mission", () => {
    const needs = ofKind("mission").map((card) => card.properties["required objects"]);
    expect(ofKind("object").filter(({ name }) => !needs.some((need) => need.includes(name)))).toEqual([]);
  });

  it("give or take points on Action cards only", () => {
    const scoring = cards.filter(({ text }) => /\bpoints?\b/.test(text));
    expect([...new Set(scoring.map(({ kind }) => kind))]).toEqual(["action"]);
  });

  it.each(["spell", "potion", "book", "action", "event", "pupil"])(
    "make the %s deck at least half distinct",
    (kind) => {
      const size = ofKind(kind).reduce((sum, { copies }) => sum + copies, 0);
      expect(size).toBeGreaterThan(0);
      expect(ofKind(kind).length * 2).toBeGreaterThanOrEqual(size);
    },
  );
});

describe("bots play poudlard to its end", () => {
  it.each([
    { players: 4, bot: "random", options: { length: "quick", mode: "beginner" } },
    { players: 1, bot: "random", options: { length: "classic", mode: "beginner", trial: "included" } },
    { players: 2, bot: "goals", options: { length: "quick", mode: "expert", "team count": 1 } },
  ])("$players, $bot, $options", async (settings) => {
    const report = await simulatePack("poudlard", { ...settings, games: 1, seed: 1, limit: 200_000 });
    expect(faultsOf(report)).toEqual([]);
    expect(report).toMatchObject({ finished: 1, draws: 0 });
    expect(report.events.find(({ id }) => id === "complete <mission>").times).toBeGreaterThan(0);
  });
});
