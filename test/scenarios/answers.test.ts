// Answers by a mode's words, and why a move or an answer is not offered.
import { describe, expect, it } from "vitest";
import { failureOf } from "./support.ts";

const cards = [
  { name: "Fork", kind: "spell", effect: "Either heal 4 damage from a damaged unit or deal 1 damage to Bob." },
  { name: "Call", kind: "spell", effect: "Either create a Wolf in your field or create a Crow in your field." },
  { name: "Ghost", kind: "creature", health: 1, rules: "This creature cannot be chosen." },
];
const table = `Ann has 2 mana. Crossroads, Spark, Wildfire, Fork and Call are in Ann's hand.
Wolf, Bramble, Ghost and Bodyguard are in Bob's field. Captain is in Ann's field.`;
const hurt = `${table} Ann's damage is 5.`;
const run = (given, ...steps) => failureOf({ cards, given, steps });
const reasons = async (given, step) => (await run(given, step)).split("\n").slice(2);

describe("a mode's words", () => {
  it.each(["destroy", "Destroy a creature", "at most 2 attack", "detruisez", "2"])(
    "%s picks its mode",
    async (words) => {
      const step = { do: "Ann plays Crossroads.", choose: [words, "Wolf"] };
      expect(await run(hurt, step, { expect: "Wolf is in Bob's discard pile. Ann's damage is 5." })).toBe("");
    },
  );

  it("may be a card's name", async () => {
    expect(await run(table, { do: "Ann plays Call.", choose: ["Crow"] }, { expect: "Ann controls Crow." })).toBe("");
  });

  it.each(["destro", "destroy attack", "7"])("%s is no mode", async (words) => {
    expect(await reasons(hurt, { do: "Ann plays Crossroads.", choose: [words] })).toEqual([
      `  “${words}” is neither the number of a mode nor words of one.`,
    ]);
  });

  it("answer nothing if they fit two modes, even when one is left out", async () => {
    const step = { do: "Ann plays Fork.", choose: ["damage"] };
    expect(await run(hurt, step)).toContain("“damage” is in several modes: 1, 2.");
    expect(await run(table, step)).toContain("“damage” is in several modes: 1, 2.");
  });

  it("can be refused only if that mode is left out", async () => {
    const refuse = (words) => ({ refuse: "Ann plays Fork.", choose: [words] });
    expect(await run(table, refuse("heal"))).toBe("");
    expect(await run(hurt, refuse("heal"))).toContain("should have been refused");
    expect(await run(table, refuse("haal"))).toContain("“haal” names nothing");
  });
});

describe("the reason", () => {
  it.each([
    ["Ann plays Spark.", ["Bramble"], "“Ann deals 2 damage to Bramble” is forbidden by Bramble."],
    ["Ann plays Spark.", ["Ghost"], "“Choose Ghost” is forbidden by Ghost."],
    ["Ann plays Spark.", ["Wildfire"], "Wildfire (Ann's hand) does not fit what the text asks for"],
    ["Ann plays Spark.", ["Wolff"], "“Wolff” is nothing that this question could offer."],
    ["Ann plays Crossroads.", ["heal"], "The mode “Heal 4 damage from a damaged unit” could do nothing now."],
    ["Ann plays Fork.", ["heal"], "The mode “Heal 4 damage from a damaged unit” could do nothing now."],
    ["Ann plays Wildfire.", [], "“Ann plays Wildfire” does not meet the `requires` of its verb."],
    ["Captain attacks Ghost.", [], "“Choose Ghost” is forbidden by Ghost."],
  ])("for %s %j", async (move, choose, reason) => {
    expect(await reasons(table, { do: move, choose })).toEqual([expect.stringContaining(reason)]);
  });

  it("is given for a forced effect, and in French", async () => {
    const steps = [{ force: "Deal 1 damage to a creature.", choose: ["Ghost"] }];
    expect(await failureOf({ cards, given: table, steps }, "fr")).toContain(
      "« Choisir Ghost » est interdit par Ghost.",
    );
  });
});
