import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardRecords } from "../../compiler/index.ts";
import { faultsOf, simulatePack } from "../support/games.ts";
import { compileFolders, loadPack, packOf, ROOT } from "../support/packs.ts";

const pack = await loadPack("equipements");
const own = cardRecords(pack, "fr").filter((card) => card.pack === "equipements");

const EQUIPMENT_KINDS = ["equipment", "pistol", "profaned equipment"];

function groupOf({ kind, properties }) {
  if (EQUIPMENT_KINDS.includes(kind)) return "equipment";
  if (kind === "boss action" || properties.level === "boss") return "boss and boss action";
  if (kind === "enemy" || kind === "battlefield") return kind;
  return properties.rank === "starting" ? "starting deck" : "hero and ability";
}

describe("the equipment expansion", () => {
  it("has the 111 cards of its box, at least half of each group distinct", () => {
    const groups = [...new Set(own.map(groupOf))].map((group) => {
      const cards = own.filter((card) => groupOf(card) === group);
      return { group, distinct: cards.length, size: cards.reduce((sum, { copies }) => sum + copies, 0) };
    });
    expect(Object.fromEntries(groups.map(({ group, size }) => [group, size]))).toEqual({
      "hero and ability": 14,
      enemy: 9,
      "boss and boss action": 9,
      equipment: 55,
      battlefield: 5,
      "starting deck": 19,
    });
    expect(groups.filter(({ distinct, size }) => distinct * 2 < size)).toEqual([]);
  });

  it("has a scenario named after each equipment", () => {
    const scenarios = pack.scenarios.map(({ written }) => written.text);
    const names = own.filter((card) => groupOf(card) === "equipment").map(({ name }) => name);
    expect(names.filter((name) => !scenarios.includes(name))).toEqual([]);
  });

  for (const page of ["README.md", "LISEZMOI.md"])
    it(`reads each row of the spreadsheet in ${page}`, async () => {
      const [, sheet] = /```csv\n(.*?)```/s.exec(readFileSync(join(ROOT, "cards/equipements", page), "utf8"));
      const manifest = { pack: "mod", format: 1, language: "fr", extends: "equipements" };
      const mod = await compileFolders({ mod: { "pack.yaml": manifest, "cartes.csv": sheet } });
      const names = cardRecords(packOf(mod), "fr").flatMap((card) => (card.pack === "mod" ? card.name : []));
      expect(mod.diagnostics.map(({ code }) => code).filter((code) => code !== "missing-translation")).toEqual([]);
      expect(names).toEqual(sheet.match(/(?<=\n)[^;]+/g));
    });

  it.each([
    [2, "easy"],
    [3, "extreme"],
    [4, "nightmare"],
    [5, "impossible"],
  ])("is played to its end by %i random bots on %s", async (players, difficulty) => {
    const report = await simulatePack("equipements", { games: 1, players, options: { difficulty }, seed: 1 });
    expect(faultsOf(report)).toEqual([]);
    expect(report.finished).toBe(1);
  });

  // Impossible always ends on both bosses. Which seed gets there depends on the bot, so games go on until one does.
  it("is won against the Profaned by bots that pursue its goals", async () => {
    const options = { difficulty: "impossible" };
    let won = false;
    for (let seed = 1; seed <= 10 && !won; seed++) {
      const report = await simulatePack("equipements", { games: 1, players: 4, options, bot: "goals", seed });
      expect(faultsOf(report)).toEqual([]);
      won = report.wins[0] === 1 && !report.unused.includes("le-profane");
    }
    expect(won).toBe(true);
  });
});
