import { describe, expect, it } from "vitest";
import { createGame, type Game, loadGame } from "../../runtime/index.ts";
import { builtPack } from "../support/games.ts";
import { choose, PLAYERS, refusalOf, starterWith, toldTo, toldToAll } from "./support.ts";

const OPENINGS = `
options:
  opening: one of duel, loop, vote, recall, scout
  rival: one of wolves, crows
board: { zone: map, grid: 2 x 1 }
cards:
  - { name: Ping, kind: creature, health: 9, rules: "Whenever you gain mana, heal 1 damage from you. Take 1 damage." }
  - { name: Pong, kind: creature, health: 9, rules: "Whenever you take damage, decrease your mana by 1. Gain 1 mana." }
  - { name: Kindle, kind: spell, effect: Either take 1 damage or draw a card. }
  - { name: Recall, kind: spell, effect: Put a creature you control into your hand. }
  - { name: Disguise, kind: spell, effect: Transform a creature you control into a Bramble. }
  - name: Scout
    kind: spell
    effect: |
      Choose a number X from 2 to 3. Take X damage.
      Look at the top 2 cards of your deck and reorder those cards.
      Shuffle your deck.
      Move yourself to B1.
  - name: Ballot
    kind: spell
    effect: Each player chooses a card in their hand in secret. Reveal those cards.
patches:
  - { phase: turn, set: { start: Set your mana to 9. } }
  - flow: setup
    set: |
      For each player:
        If the opening is duel:
          Create a Spark in that player's hand.
          Create a Disguise in that player's hand.
          Create a Wolf in that player's field.
          Create a Crow in that player's field.
        If the opening is loop:
          Create a Ping in that player's field.
          Create a Pong in that player's field.
          Create a Kindle in that player's hand.
        If the opening is vote:
          Create a Ballot in that player's hand.
          Create a Wolf in that player's hand.
          Create a Crow in that player's hand.
        If the opening is scout:
          Create a Scout in that player's hand.
          Move that player to A1.
        If the opening is recall:
          Create a Wolf in that player's hand.
          Create a Recall in that player's hand.
          Create a Wolf in that player's field.
        Fill that player's deck with the game's cards.
        Shuffle that player's deck.
`;

const [starter, pack] = [await builtPack("starter"), await starterWith(OPENINGS)];
const open = (opening: string, more = {}) =>
  createGame(pack, { players: PLAYERS, seed: 1, options: { opening }, ...more });
const reloaded = (game: Game) => loadGame(pack, JSON.stringify(game.save()));

function play(game: Game, card: string, ...answers: string[]) {
  choose(game, "Play a card");
  if (game.question?.text === "Play a card") choose(game, card);
  for (const answer of answers) choose(game, answer);
}

describe("a question", () => {
  it("says its kind, the card that asks, and the things that its options are about", () => {
    const game = open("duel");
    expect(game.question).toMatchObject({ player: "Ann", kind: "move" });
    play(game, "Spark");
    const things = game
      .view("Ann")
      .zones.flatMap((zone) => zone.things.map((thing, index) => ({ zone, thing, index })));
    const { kind, source, options = [] } = game.question ?? {};
    expect(kind).toBe("things");
    expect(things.find(({ thing }) => thing?.id === source)?.thing?.name).toBe("Spark");
    const option = options.find(({ label }) => label === "Crow (Bob's field)");
    const { zone, thing, index } = things.find((each) => each.thing?.id === option?.thing) ?? {};
    expect(thing).toMatchObject({ name: "Crow", owner: "Bob" });
    expect(option?.pile).toEqual({ zone: "field", holder: zone?.holder, index });
    expect(game.log("Bob").at(-1)).toBe("Ann plays Spark.");
  });

  it.each([
    [[]],
    [["nope"]],
    [["turn phase: offer play <card>", "turn phase: offer play <card>"]],
    [["turn phase: offer play <card>", "turn phase: offer end"]],
    ["turn phase: offer play <card>"],
    [[0]],
    [undefined],
    [Array(1)],
  ])("refuses %j and changes nothing", (answer) => {
    const game = open("duel");
    const before = [toldToAll(game), game.save()];
    expect(refusalOf(() => game.answer(answer as string[]))).toMatchObject({
      code: "answer",
      message: expect.stringContaining('1 of these ids: "turn phase: offer play <card>"'),
    });
    expect([toldToAll(game), game.save(), game.canUndo]).toEqual([...before, false]);
  });
});

it("refuses wrong settings in the game's language", () => {
  const refusal = (settings: object) => refusalOf(() => createGame(pack, { players: PLAYERS, ...settings }));
  expect(refusal({ players: ["Ann"], lang: "fr" }).message).toContain("est prévu pour 2 joueurs, et non 1");
  expect(refusal({ players: ["Ann", "Ann"] }).code).toBe("players");
  expect(refusal({ players: "AB" }).code).toBe("players");
  expect(refusal({ lang: "de" }).message).toContain("en, fr");
  expect(refusal({ options: { opening: "siege" } }).words.fr).toContain("ne peut pas valoir « siege »");
  expect(refusal({ options: { pace: 1 } }).message).toContain("opening, rival");
  expect(refusalOf(() => open("duel", { lang: "fr" }).view("Eve")).message).toContain("Personne ne s'appelle « Eve »");
});

it("deals differently each time when it has no seed", () => {
  const seeds = Array.from({ length: 3 }, () => createGame(starter, { players: PLAYERS }).save().state.seed);
  expect(new Set(seeds).size).toBe(3);
});

it("gives events in order, with a rival's draw hidden", () => {
  const game = open("duel");
  play(game, "Spark", "Wolf (Bob's field)");
  const before = toldToAll(game);
  const told = (player: string) =>
    game.events(player).map((event) => {
      if (event.type === "move") return `${event.thing?.name ?? "?"}: ${event.from?.zone} > ${event.to?.zone}`;
      return event.type === "change" ? `${event.property} ${event.to}` : event.type === "verb" && event.text;
    });
  const [annsDraw, bobsDraw] = [1, 2].map(
    (holder) => game.view("Ann").zones.find((zone) => zone.zone === "hand" && zone.holder === holder)?.things[0],
  );
  expect(bobsDraw).toBeNull();
  expect(told("Ann")).toEqual([
    "Ann deals 2 damage to Wolf.",
    "damage 2",
    "The game destroys Wolf.",
    "Wolf: field > discard pile",
    "Ann draws 1 card.",
    `${annsDraw?.name}: deck > hand`,
    "Bob draws 1 card.",
    "?: deck > hand",
    "Spark: play area > discard pile",
  ]);
  expect(told("Bob")[5]).toBe("?: deck > hand");
  expect(toldToAll(game)).toBe(before);
});

it("asks for numbers and orders, and tells of what is shown, hidden, shuffled and moved on the board", () => {
  const game = open("scout");
  const told = (player: string) => game.events(player).filter(({ type }) => !["verb", "move", "change"].includes(type));
  play(game, "Scout");
  expect(game.question).toMatchObject({ kind: "number", options: [{ id: "2" }, { id: "3" }] });
  game.answer(["3"]);
  expect([told("Ann").map(({ type }) => type), told("Bob")]).toEqual([["show", "show"], []]);
  expect(game.question).toMatchObject({ kind: "order", min: 2 });
  game.answer(game.question?.options.map(({ id }) => id) ?? []);
  const [from, to] = game.view("Bob").places.map(({ id }) => id);
  expect(told("Bob")).toEqual([
    { type: "shuffle", pile: { zone: "deck", holder: 1 } },
    { type: "step", thing: 1, from, to },
  ]);
  expect(told("Ann").map(({ type }) => type)).toEqual(["hide", "hide", "shuffle", "step"]);
});

it("keeps the name that a thing had when its line was written", () => {
  const game = open("duel");
  choose(game, "attacks");
  choose(game, "Wolf");
  choose(game, "Bob");
  play(game, "Disguise", "Wolf");
  expect(game.events("Bob")).toContainEqual(
    expect.objectContaining({ type: "become", thing: expect.objectContaining({ name: "Bramble" }) }),
  );
  expect(game.log("Bob")).toContainEqual(expect.stringMatching(/^Wolf attacks/));
});

it("stops an endless chain, names both cards, and withdraws the whole move", () => {
  const game = open("loop", { lang: "fr" });
  const before = [toldToAll(game), game.save()];
  choose(game, "Jouez");
  expect(game.question?.kind).toBe("mode");
  const { code, message, words } = refusalOf(() => choose(game, "ubissez"));
  expect([code, message]).toEqual([
    "endless",
    "Un enchaînement sans fin a été arrêté. Il passe par Ping, Pong. Le coup est annulé.",
  ]);
  expect(words.en).toContain("Ping, Pong");
  expect([toldToAll(game), game.save(), game.canUndo]).toEqual([...before, false]);
});

describe("secrets", () => {
  it("are the same to me whatever the seed and a rival's hidden cards", () => {
    const [one, other] = [1, 2].map((seed) => {
      const game = open("duel", { seed });
      choose(game, "End the turn");
      play(game, "Disguise", "Wolf");
      choose(game, "End the turn");
      return game;
    });
    expect(one.save().state.piles).not.toEqual(other.save().state.piles);
    expect(toldTo(one, "Ann")).toBe(toldTo(other, "Ann"));
  });

  it("include which copy of a card a player has drawn", () => {
    const byHand = new Map<string, { told: string; copies: string }[]>();
    for (let seed = 0; seed < 60; seed++) {
      const game = createGame(starter, { players: PLAYERS, seed });
      const hand = game.view("Bob").zones.find(({ zone, holder }) => zone === "hand" && holder === 2);
      const { forms, piles } = game.save().state;
      const copies = String(
        piles
          .find(({ zone, holder }) => zone === "hand" && holder === 2)
          ?.things.map((serial) => forms.find((form) => form.serial === serial)?.id),
      );
      const names = String(hand?.things.map((thing) => thing?.name));
      byHand.set(names, [
        ...(byHand.get(names) ?? []),
        { told: toldTo(game, "Bob") + JSON.stringify(game.events("Bob")), copies },
      ]);
    }
    const twins = [...byHand.values()].filter((games) => new Set(games.map(({ copies }) => copies)).size > 1);
    expect(twins.length).toBeGreaterThan(0);
    for (const games of twins) expect(new Set(games.map(({ told }) => told)).size).toBe(1);
  });

  it("include whether a card that comes out of a hand is the one that went in", () => {
    const game = open("recall");
    const wolf = () =>
      game.view("Bob").zones.find(({ zone, holder }) => zone === "field" && holder === 1)?.things[0]?.id;
    const first = wolf();
    play(game, "Recall");
    choose(game, "Play a card");
    while (game.question?.kind === "things") choose(game, "Wolf");
    expect(wolf()).toBeGreaterThan(first ?? Infinity);
  });

  it("include a first pick, across a save", () => {
    const [afterWolf, afterCrow] = ["Wolf", "Crow"].map((pick) => {
      const game = open("vote");
      play(game, "Ballot", pick);
      return reloaded(game);
    });
    expect(afterWolf.question).toMatchObject({ player: "Bob", kind: "things" });
    expect(toldTo(afterWolf, "Bob")).toBe(toldTo(afterCrow, "Bob"));
    choose(afterWolf, "Crow");
    expect(afterWolf.question).toMatchObject({ player: "Ann", kind: "move" });
    expect(afterWolf.log("Bob").at(-1)).toBe("Ann reveals Wolf and Crow.");
  });

  it("do not come out when a game is printed or sent", () => {
    expect(JSON.stringify(open("duel"))).toBe("{}");
  });
});

it("cannot undo the showing of a card", () => {
  const game = open("duel");
  choose(game, "Play a card");
  expect(game.canUndo).toBe(true);
  choose(game, "Spark");
  expect([game.canUndo, game.undo()]).toEqual([false, false]);
});

describe("a save", () => {
  const game = open("duel");
  play(game, "Spark");
  const save = game.save();
  const text = JSON.stringify(save);

  it.each([
    ["cut short", text.slice(0, -40), "truncated", "stops short"],
    ["empty", "", "truncated", "stops short"],
    ["without its answers", { ...save, answers: undefined }, "truncated", "lacks answers"],
    ["with another number", text.replace('"mana",9', '"mana",8'), "edited", "checksum"],
    ["with another answer", { ...save, answers: [] }, "edited", "checksum"],
    ["with broken JSON inside", text.replace('"forms":', '"forms"'), "edited", "checksum"],
    ["of a later format", { ...save, format: 2 }, "newer", "Upgrade"],
    ["that is other JSON", '{"name": "x"}', "not-a-save", "not a saved game"],
    ["that is no JSON", "pack: starter", "not-a-save", "not a saved game"],
    ["that is nothing", undefined, "not-a-save", "not a saved game"],
  ])("is refused: %s", (_, saved, reason, words) => {
    expect(refusalOf(() => loadGame(pack, saved as string))).toMatchObject({
      code: "save",
      reason,
      message: expect.stringContaining(words),
    });
  });

  it("lists what a pack no longer has", () => {
    const { reason, message } = refusalOf(() => loadGame(starter, save, { lang: "fr" }));
    expect(reason).toBe("outdated");
    expect(message).toMatch(/la carte « disguise ».*Ouvrez-la avec « mod »/);
  });

  it("opens with its keys in another order, and with a program's own beside them", () => {
    const reversed = JSON.parse(text, (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(toldToAll(loadGame(pack, { ...reversed, room: 12 }))).toBe(toldToAll(game));
  });

  it("opens against an edited pack, from the start of the move if an answer no longer fits", async () => {
    const edited = await starterWith(
      `${OPENINGS}  - { card: Spark, set: { cost: 10 } }\n  - { card: Wolf, set: { attack: 5 } }\n`,
    );
    const again = loadGame(edited, save);
    expect(again.notice).toContain("resumes at the start of that move");
    expect(again.question?.kind).toBe("move");
    expect(JSON.stringify(again.view("Ann"))).toContain('"attack":5');
  });
});
