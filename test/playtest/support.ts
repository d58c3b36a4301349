import { instantiate } from "../../compiler/index.ts";
import { compileFolders, compileMod, packOf } from "../support/packs.ts";

async function ready(compilation) {
  const checked = packOf(await compilation);
  return { checked, pack: (await instantiate(checked)).pack };
}

export const starterWith = (mod: string) => ready(compileMod(mod));

/** A small game whose options each plant one fault. Its cards do nothing, so none of them is better than another. */
export const toy = await ready(
  compileFolders({
    toy: {
      "pack.yaml": `
pack: toy
title: Toy <Race>
format: 1
language: en
players: 2 to 3
options:
  fault: one of absent, greed, loop, burial, idle
kinds:
  player: { has: { points: number } }
  gem: { is: card }
  chest: { is: card, found in: table }
zones:
  deck: { per: player, seen by: nobody }
  hand: { per: player, seen by: owner }
  table: { per: game, seen by: everyone }
  hoard: { per: chest, seen by: everyone }
verbs:
  score <N> point(s):
    does: Increase your points by N.
  show <card in your hand>:
    does: Put that card into the table.
rules:
  - Whenever a player scores points, if the game's fault is loop, that player scores 1 point.
invariants:
  - Each player has at most 90 points.
flow:
  setup: |
    Fill the table with the game's chests.
    For each player:
      Fill that player's deck with the game's gems.
      Shuffle that player's deck.
      Put the top 4 cards of that player's deck into that player's hand.
  phases:
    - name: turn
      for: each player
      skip if: the game's fault is idle
      offers:
        - Show a card, then end the turn.
      end: |
        Roll a die.
        Score X points, where X is that die's value.
        If the game's fault is greed and you have at least 7 points, score 100 points.
        If the game's fault is burial:
          Put the top card of your deck into Casket's hoard.
          Remove Casket from the game.
        If you have at least 10 points, win the game.
        If there is no card in your hand, lose the game.
cards:
  - { name: Casket, kind: chest }
  - { name: Amber, kind: gem }
  - { name: Beryl, kind: gem }
  - { name: Coral, kind: gem, copies: 2 }
  - { name: Jade, kind: gem }
  - { name: "Opal <b>", kind: gem }
`,
    },
  }),
);
