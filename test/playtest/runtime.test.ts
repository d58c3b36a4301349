// The runtime skips work that it believes is needless. These are the cases where such a belief would be wrong.
import { expect, it } from "vitest";
import { createGame } from "../../runtime/index.ts";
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
