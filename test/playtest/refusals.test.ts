import { expect, it } from "vitest";
import { testPack } from "../../compiler/index.ts";
import { compileMod, packOf } from "../support/packs.ts";

const GIVEN =
  "Ann has 1 mana. Spark, Second Thoughts and Wildfire are in Ann's hand. Wolf and Bramble are in Bob's field.";

const CASES: [move: string, choose: unknown[], verdict: RegExp][] = [
  ["Wildfire", [], /^$/],
  ["Wildfire", ["Wolf"], /^$/],
  ["Spark", ["Bramble"], /^$/],
  ["Spark", [["Wolf", "Bob"]], /^$/],
  ["Second Thoughts", ["yes", "Wolf"], /^$/],
  ["Spark", ["Wolf"], /it is legal/],
  ["Spark", ["Wlof"], /“Wlof” names nothing/],
  ["Wildfire", ["Wlof"], /“Wlof” names nothing/],
  ["Spark", ["Bramble", "Wlof"], /“Wlof” names nothing/],
  ["Spark", ["Wolf", "Bob"], /No question was left for the answer “Bob”/],
  ["Spark", ["yes"], /“yes” is not an answer/],
  ["Spark", ["Crow"], /“Crow” is not an answer/],
  ["Second Thoughts", ["Wolf"], /“Wolf” is not an answer/],
];

const scenarios = CASES.map(([move, choose], index) => ({
  name: `Case ${index}`,
  given: GIVEN,
  steps: [{ refuse: `Ann plays ${move}.`, choose }],
}));
const outcomes = await testPack(packOf(await compileMod({ scenarios })), { language: "en" });

it.each(CASES.map((each, index) => [...each, index] as const))(
  "judges a refusal of %s with %j",
  (_, __, verdict, index) => {
    expect(outcomes[index].message).toMatch(verdict);
  },
);
