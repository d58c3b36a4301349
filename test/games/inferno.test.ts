// A seeded part of the long simulations in cards/inferno/README.md, and that page's mod.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardRecords } from "../../compiler/index.ts";
import { faultsOf, simulatePack } from "../support/games.ts";
import { compileMod, loadPack, packOf, ROOT } from "../support/packs.ts";

const EXTRAS = { "Inferno spells": true, "extraordinary summoners": true, "alternative evocations": true };

describe("random bots", () => {
  it.each([
    ["inferno", 4, {}, "unleash the Fallen Angel"],
    ["inferno", 2, { "perilium limit": "strict", "alternative evocations": true }, "<demon> hunt"],
    ["invocateurs", 2, EXTRAS, "hasten <evocation>"],
    ["invocateurs", 2, { variant: "fusion" }, "substitute <room> for <room>"],
    ["invocateurs", 2, { variant: "chaotic" }, "swap <marker>"],
  ])("play %s to its end with %i players and %j", async (pack, players, options, verb) => {
    const report = await simulatePack(pack, { games: 2, players, options, seed: 1 });
    expect(faultsOf(report)).toEqual([]);
    expect(report.events).toContainEqual(expect.objectContaining({ id: "final scoring", games: 2 }));
    expect(report.events.map(({ id }) => id)).toContain(verb);
  });
});

describe("the cards of Inferno", () => {
  it("fill each deck to its real size, at least half of them distinct", async () => {
    const cards = cardRecords(await loadPack("inferno"), "en");
    const demons = cards.filter(({ kind, pack }) => kind === "demon" && pack === "inferno-box");
    expect(demons.reduce((sum, { copies }) => sum + copies, 0)).toBe(23);
    const sizes = { room: 19, "action card": 30, event: 18, "Inferno quest": 30, exorcism: 13 };
    for (const [kind, size] of Object.entries(sizes)) {
      const deck = cards.filter((card) => card.kind === kind);
      expect([kind, deck.reduce((sum, { copies }) => sum + copies, 0)]).toEqual([kind, size]);
      expect(deck.length, kind).toBeGreaterThanOrEqual(size / 2);
    }
  });

  it("name no room that a mod may replace, unless it is their site", async () => {
    const cards = cardRecords(await loadPack("inferno"), "en");
    const rooms = cards.filter(({ kind, properties }) => kind === "room" && !properties.central);
    const named = cards.flatMap(({ id, name, text, properties }) =>
      rooms
        .filter((room) => room.id !== id && text.includes(room.name))
        .map((room) => ({ name, room: room.name, site: properties.site })),
    );
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter(({ room, site }) => room !== site)).toEqual([]);
  });

  it("take their real values from the README's mod, and lose their marks", async () => {
    const readme = readFileSync(join(ROOT, "cards/inferno/README.md"), "utf8");
    const mod = packOf(await compileMod(/```yaml mod=inferno\n(.*?)```/s.exec(readme)[1], "inferno"));
    const limboOf = (pack) => cardRecords(pack, "en").find(({ id }) => id === "limbo");
    expect(limboOf(await loadPack("inferno")).invented).toContain("capacity");
    expect(limboOf(mod)).toMatchObject({ invented: false, properties: { capacity: 5, "first prize": 3 } });
  });
});
