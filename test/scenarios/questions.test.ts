// The steps `asked` and `allow`.
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { testPack } from "../../compiler/index.ts";
import { translatePack } from "../../compiler/tools/rewrite/translate/index.ts";
import { compileFolders, compileMod, packOf } from "../support/packs.ts";
import { failureOf } from "./support.ts";

const given = `Ann has 2 mana. Spark, Crossroads and Wildfire are in Ann's hand.
Wolf, Wolf 2 and Bramble are in Bob's field. Crow and Frenzy are in Bob's hand.`;
const run = (...steps) => failureOf({ given, steps });
const spark = (claims) => run({ do: "Ann plays Spark." }, { asked: "Ann", choose: "Wolf", ...claims });

describe("asked", () => {
  it.each([
    { offered: ["Wolf 2", "Bob"], "not offered": ["Bramble", "Crow"] },
    { "only offered": "Wolf, Wolf 2, Ann, Bob" },
    { expect: "Ann has 1 mana. Spark is in Ann's play area. Wolf is in Bob's field." },
  ])("passes with %j", async (claims) => {
    expect(await spark(claims)).toBe("");
  });

  it.each([
    [{ asked: "Bob" }, /: asked: Bob\nIt is Ann who is asked .*, and not Bob/],
    [{ offered: "Bramble" }, /“Bramble” is not offered.*\n.* is forbidden by Bramble/],
    [{ "not offered": "Wolf 2" }, /“Wolf 2” is offered/],
    [{ "not offered": "Brumble" }, /“Brumble” cannot stand under `not offered`/],
    [{ "not offered": "Captain" }, /“Captain” cannot stand under `not offered`/],
    [{ "only offered": "Wolf, Ann, Bob" }, /More than that is offered/],
    [{ "only offered": [] }, /More than that is offered/],
    [{ "only offered": "Wolf, Wolf 2, Ann, Bob, Bramble" }, /“Bramble” is not offered/],
    [{ expect: "Wolf is in Bob's discard pile." }, /: Wolf is in Bob's discard pile\nThis does not hold/],
    [{ expect: "Captain is not tired." }, /Captain is not on the table/],
    [{ choose: "Bramble" }, /: asked: Ann\n“Bramble” is not an answer/],
  ])("fails with %j", async (claims, message) => {
    expect(await spark(claims)).toMatch(message);
  });

  it("fails if no question comes", async () => {
    const steps = [
      { do: "Ann plays Spark.", choose: "Wolf" },
      { asked: "Ann", choose: "Bob" },
    ];
    expect(await run(...steps)).toMatch(/: asked: Ann\nNo question was left/);
  });

  it("follows each question of a step, whoever is asked", async () => {
    const steps = (player) => [
      { force: "Destroy a creature. Bob discards a card.", choose: "Wolf" },
      { asked: player, "only offered": "Crow, Frenzy", expect: "Wolf is in Bob's discard pile.", choose: "Crow" },
      { expect: "Crow is in Bob's discard pile." },
    ];
    expect(await run(...steps("Bob"))).toBe("");
    expect(await run(...steps("Ann"))).toContain("It is Bob who is asked");
  });

  it("tells one copy from another", async () => {
    const steps = (claims) => [
      { force: "Tire Wolf 2. Destroy a tired creature." },
      { asked: "Ann", choose: "Wolf 2", ...claims },
    ];
    expect(await run(...steps({ "not offered": "Wolf" }))).toBe("");
    expect(await run(...steps({ offered: "Wolf" }))).toContain("“Wolf” is not offered");
  });

  it("knows the modes that are left out", async () => {
    const modes = (claims) =>
      run({ do: "Ann plays Crossroads." }, { asked: "Ann", choose: ["destroy", "Wolf"], ...claims });
    expect(await modes({ offered: "destroy", "not offered": ["heal", "1"] })).toBe("");
    expect(await modes({ offered: "heal" })).toContain("could do nothing now");
    expect(await modes({ "not offered": "destroy" })).toContain("“destroy” is offered");
    expect(await modes({ "not offered": "3" })).toContain("neither the number of a mode");
  });

  it("knows the offers of a running verb that are left out", async () => {
    const verbs = { haggle: { noun: "auction", offers: ["Pay 9 mana.", "Gain 1 mana.", "End this auction."] } };
    const offers = (claims) => {
      const steps = [{ force: "Haggle." }, { asked: "Ann", choose: ["Gain 1 mana", "End this auction"], ...claims }];
      return failureOf({ given, steps }, "en", { verbs });
    };
    expect(await offers({ offered: "End this auction", "not offered": "Pay 9 mana" })).toBe("");
    expect(await offers({ offered: "Pay 9 mana" })).toMatch(/The offer “Pay 9 mana.?” cannot be taken now/);
    expect(await offers({ "not offered": "Pay 8 mana" })).toContain("cannot stand under `not offered`");
  });

  const [play, asked] = [{ do: "Ann plays Spark." }, { asked: "Ann", choose: "Wolf" }];
  it.each([
    ["misplaced-question", [asked]],
    ["misplaced-question", [play, { expect: "Ann has 1 mana." }, asked]],
    ["misplaced-question", [{ refuse: "Ann plays Spark." }, asked]],
    ["misplaced-question", [{ ...play, offered: "Wolf" }, asked]],
    ["misplaced-question", [play, { "not offered": "Wolf" }]],
    ["one-key-of", [{ ...play, ...asked }]],
    ["missing-key", [play, { asked: "Ann", offered: "Wolf" }]],
    ["unknown-word", [play, { ...asked, expect: "Ann has 1 zorkmid." }]],
  ])("gets %s for %j", async (code, steps) => {
    const { diagnostics } = await compileMod({ scenarios: [{ name: "Sample", given, steps }] });
    expect(diagnostics.map((each) => each.code)).toEqual([code]);
  });
});

describe("allow", () => {
  const untouched = { expect: "Ann has 2 mana. Spark is in Ann's hand. Wolf is in Bob's field." };

  it("leaves the move unplayed", async () => {
    const steps = [{ allow: "Ann plays Spark." }, untouched, { allow: "Ann plays Spark.", choose: "Wolf" }, untouched];
    expect(await run(...steps, { do: "Ann plays Spark.", choose: "Wolf" }, { expect: "Ann has 1 mana." })).toBe("");
  });

  it.each([
    [{ allow: "Ann plays Wildfire." }, "does not meet the `requires`"],
    [{ allow: "Bob plays Frenzy." }, "not a legal move now. Ann may"],
    [{ allow: "Ann plays Spark.", choose: "Bramble" }, "is forbidden by Bramble"],
  ])("fails with %j", async (step, message) => {
    expect(await run(step)).toContain(message);
  });
});

it("is translated, and still passes", async () => {
  const steps = [
    { allow: "Ann plays Spark." },
    { do: "Ann plays Crossroads." },
    { asked: "Ann", "not offered": "heal", expect: "Ann has 0 mana.", choose: "destroy" },
    { asked: "Ann", offered: ["Wolf 2"], "only offered": ["Wolf", "Wolf 2", "Bramble"], choose: "Wolf" },
  ];
  const content = stringify({
    pack: "mod",
    extends: "starter",
    language: "en",
    scenarios: [{ name: "Sample", given, steps }],
  });
  const before = packOf(await compileFolders({ mod: { "pack.yaml": content } }));
  const { files, added } = await translatePack(before, [{ path: "mod/pack.yaml", content }], "fr");
  const all = Object.fromEntries([...files, ...added].map(([path, text]) => [path.replace("mod/", ""), text]));
  const [allowed, , mode, pick] = parse(Buffer.from(all["pack.yaml"]).toString()).scénarios[0].étapes;
  expect(allowed).toEqual({ permettre: "Ann joue Étincelle." });
  expect(mode).toMatchObject({
    "demandé à": "Ann",
    "non proposé": "heal",
    vérifier: expect.stringMatching(/^Ann a 0 /),
  });
  expect(pick).toMatchObject({ proposé: ["Loup 2"], "seuls proposés": ["Loup", "Loup 2", expect.any(String)] });
  expect(await testPack(packOf(await compileFolders({ mod: all })))).toMatchObject([{ ok: true }]);
});
