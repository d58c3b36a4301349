// The shipped games, and model-written cards in mods of them that have no scenario.
import { expect, it } from "vitest";
import { shippedPacks } from "../../compiler/host/disk.ts";
import { tryCards } from "../../compiler/index.ts";
import { loadPack } from "../support/packs.ts";
import { changesOf, effectsOf, triedIn } from "./support.ts";

it.each(shippedPacks())("shows at least 95% of the cards of %s acting", async (name) => {
  const cards = await tryCards(await loadPack(name), { examples: false });
  const silent = cards.filter(({ acts }) => !acts).map(({ id }) => id);
  expect(cards.length).toBeGreaterThan(10);
  expect(silent.length / cards.length, silent.join(", ")).toBeLessThanOrEqual(0.05);
});

it("lays a new room on the board, and meets a new quest's goal", async () => {
  const { cards } = await triedIn(
    {
      cards: [
        {
          name: "Vault",
          kind: "room",
          colour: "blue",
          capacity: 4,
          requirement: "You have at least 2 trophies.",
          effect: "Gain 3 PP.",
        },
        { name: "Errand", kind: "quest", moon: 1, reward: 2, goal: "You summon a demon." },
      ],
    },
    "inferno",
  );
  expect(changesOf(cards.Vault)).toContainEqual({ what: expect.stringMatching(/'s PP$/), before: "0", after: "3" });
  expect(effectsOf(cards.Vault).map(({ sort }) => sort)).toEqual(expect.arrayContaining(["condition", "unmet"]));
  expect(changesOf(cards.Errand)).toContainEqual(
    expect.objectContaining({ what: "Errand", after: expect.stringContaining("archive") }),
  );
});
