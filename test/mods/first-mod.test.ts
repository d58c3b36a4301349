import { join } from "node:path";
import { expect, it } from "vitest";
import { newMod } from "../../compiler/host/new-pack.ts";
import { compileFolder } from "../../compiler/index.ts";
import { packOf, tempFolder } from "../support/packs.ts";

const GAME = `pack: game
kinds:
  player: { has: { gold: number } }
  spell: { is: card, has: { activation: effect } }
zones:
  hand: { per: player }
verbs:
  cast <spell in your hand>: Resolve that spell's activation.
flow:
  phases: [{ name: turn, for: each player, offers: Cast a spell. }]
words:
  activation: { heading: Activate }
cards:
  - { name: Gift, kind: spell, activation: Choose a player. Increase that player's gold by 2. }
scenarios:
  - name: Nothing for the giver
    given: Gift is in Ann's hand.
    steps: [{ do: Ann casts Gift., choose: [Bob] }, expect: Ann's gold is 0.]
  - name: Gold for the other
    given: Gift is in Ann's hand.
    steps: [{ do: Ann casts Gift., choose: [Bob] }, expect: Bob's gold is 2.]
`;

it("starts a mod with a title, the keys that cards are headed with, and a scenario that needs its card", async () => {
  const folder = tempFolder({ "game/pack.yaml": GAME });
  const game = join(folder, "game");
  const files = await newMod(join(folder, "My Mod"), game, packOf(await compileFolder(game)), "en");
  expect(files.get("pack.yaml")).toContain("title: My Mod\n");
  expect(files.get("cards.yaml")).toContain("activate: Choose a player.");
  expect(files.get("scenarios.yaml")).toContain("expect: Bob's gold is 2.");
});
