// A failed `expect` says what a value is computed from.
import { expect, it } from "vitest";
import { failureOf } from "./support.ts";

const given = "Frenzy is in Ann's hand. Ann has 1 mana. Wolf and Captain are in Ann's field. Captain's damage is 1.";
const detailsOf = async (scenario, language = "en") =>
  (await failureOf({ given, ...scenario }, language)).split("\n").slice(1);

it("names each rule and lasting effect that changes a value", async () => {
  const steps = [{ do: "Ann plays Frenzy.", choose: ["Wolf"] }, { expect: "Wolf's attack is 2." }];
  expect(await detailsOf({ steps })).toEqual([
    "This does not hold. Found: 6.",
    "  Wolf, attack: 6 (base 2, +1 from Captain, +3 from Frenzy)",
  ]);
  expect((await detailsOf({ steps }, "fr"))[1]).toMatch(/^ {2}Loup, attaque : 6 \(base 2, \+1 par Capitaine, \+3 par /);
});

it("lists the changes in the order in which they apply", async () => {
  const cards = [{ name: "Idol", kind: "creature", health: 1, rules: "The attack of each creature is 5." }];
  const steps = [{ expect: "Wolf's attack is 2." }];
  expect((await detailsOf({ cards, given: `${given} Idol is in Bob's field.`, steps }))[1]).toBe(
    "  Wolf, attack: 6 (base 2, set to 5 by Idol, +1 from Captain)",
  );
});

it("gives the numbers behind a term", async () => {
  expect(await detailsOf({ steps: [{ expect: "Captain's remaining health is 3." }] })).toEqual([
    "This does not hold. Found: 2.",
    "  Captain, health: 3",
    "  Captain, damage: 1",
  ]);
});

it("adds nothing to a plain value", async () => {
  expect(await detailsOf({ steps: [{ expect: "Captain's attack is 3." }] })).toEqual(["This does not hold. Found: 2."]);
});
