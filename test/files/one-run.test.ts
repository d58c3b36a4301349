// One run gives every mistake, and nothing that only follows from one.
import { expect, it } from "vitest";
import { isUnaffected } from "../../compiler/apps/cli/card-errors.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { briefly, compileFiles, messagesOf } from "./support.ts";

it("checks the texts of a card whose name is taken, and the other files of a sheet that it cannot read", async () => {
  const messages = await messagesOf({
    "a.csv": "name,effect\nMist Cloak,Draw a card.\n",
    "b.csv": "name,kind,effect\nGust,spell,Choose a Mist Cloak.\nGust,spell,Draw a crad.\n",
  });
  expect(messages).toEqual(["missing-column 1:1", "defined-twice 3:1", "unknown-word 3:3"]);
});

it("says nothing of the texts that use a verb whose wording is at fault", async () => {
  const more = `verbs:
  gain <card in the supply or the row>: Put that card into your hand.
  banish <crature>: Remove that creature from the game.
cards:
  - { name: Mite, kind: spell, effect: Gain a Mite. Draw a crad. }
  - { name: Exil, kind: spell, effect: Bannissez une créature. }
---
language: fr
words:
  banish <creature>: bannir <créature>
`;
  expect(await messagesOf({ "more.yaml": more })).toEqual([
    "unknown-name 2:9",
    "unknown-name 3:11",
    "unknown-word 5:60",
  ]);
});

it("tells a sound card from those that have an error, or name a card that has", async () => {
  const rows = `name,kind,effect,note,Ink
Good,spell,Draw a card.,,
Bad,spell,Draw a crad.,,red
Odd,spel,,,
Needy,spell,Choose an Odd.,,
Wordy,spell,,,
“Hush”,spell,,,
“Hush”,spell,,,
`;
  const { partial, diagnostics } = await compileFiles({ "cards.csv": rows });
  const cards = [...(partial?.definitions.cards.values() ?? [])].slice(0, 3);
  expect(cards.map((card) => partial && isUnaffected(partial, card, diagnostics))).toEqual([true, false, false]);
  expect(diagnostics.map(briefly)).toEqual([
    "unknown-column 1:5",
    "unknown-word 3:3",
    "unknown-name 4:2",
    "defined-twice 8:1",
  ]);
  const worded = diagnostics.map((each) => wordDiagnostic(each, "fr"));
  expect(worded[0].hint).toMatch(/« name ».*« note ».*« effect »/);
  expect(worded[3].message).toMatch(/^« Hush » est/);
});
