import { describe, expect, it } from "vitest";
import { instantiate, testPack } from "../../compiler/index.ts";
import { Dialogue } from "../../compiler/tools/play/dialogue.ts";
import { GameSession } from "../../compiler/tools/play/game-session.ts";
import { reportText } from "../../compiler/tools/playtest/terminal.ts";
import { ReportWording } from "../../compiler/tools/playtest/wording.ts";
import { Rng } from "../../runtime/bots/bot.ts";
import { candidateAnswers } from "../../runtime/bots/random.ts";
import { matchOf } from "../../runtime/game.ts";
import { createGame, loadGame, simulate } from "../../runtime/index.ts";
import { compileFolders, packOf } from "../support/packs.ts";

const FAIR = `
pack: fair
format: 1
language: en
players: 2
kinds:
  player: { has: { coins: number from 0 } }
  ware: { is: card, has: { cost: number, colour: "one of green, black", worn: flag } }
  charm: { is: ware, found in: hand }
zones:
  deck: { per: player, seen by: nobody, refill from: discard pile }
  discard pile: { per: player, seen by: everyone }
  hand: { per: player, seen by: owner }
  stall: { per: game, seen by: everyone }
  town: { per: game, seen by: everyone }
board: { zone: town, graph: [[Gate, Well]] }
terms:
  score of <player>:
    is: the number of cards in that player's discard pile
verbs:
  spend <N> coin(s):
    does: Decrease your coins by N.
  buy <ware in the stall>:
    does: Put that ware into your discard pile.
  sting <player>:
    does: Increase that player's coins by 1.
flow:
  setup: |
    Create 12 Drops in the stall.
    Create an Orchard in the stall.
    For each player:
      Set that player's coins to 1.
      Create a Veil in that player's discard pile.
      That player puts the top card of their deck into their hand.
      Create a Pebble in that player's deck.
  phases:
    - name: turn
      for: each player
      offers:
        - Buy 2 wares, then win the game.
        - If you have at least 1 coins, spend 3 coins.
        - Sting another player.
        - Choose a random ware in the stall. Make that ware worn. Set that ware's colour to green.
        - Choose a ware in the stall. Another player may spend X coins, where X is that ware's cost.
        - Choose a ware in your hand. Another player may put that ware into their hand.
        - Secretly choose a ware in the stall. Another player may buy that ware.
        - Choose a ware in the stall. Each other player puts that ware into their hand or buys a ware.
        - Choose a ware in the stall. That ware gets +2 cost until the end of the turn.
        - Move to a place.
        - End the turn.
cards:
  - { name: Drop, kind: ware, cost: 1 }
  - { name: Orchard, kind: ware, cost: 5 }
  - { name: Pebble, kind: ware }
  - { name: Relic, kind: ware }
  - { name: Veil, kind: charm, rules: "If a player would sting you, you may reveal this charm instead." }
scenarios:
  - { name: Owning, given: Orchard is in the stall., steps: [{ expect: Ann owns Orchard. }] }
---
language: fr
words:
  coins: { noun: les pièces, gender: f }
  ware: une denrée
  cost: un coût
  colour: une couleur
  green: vert(e)
  black: noir(e)
  worn: usé(e)
  charm: un charme
  deck: une pioche
  discard pile: une défausse
  hand: une main
  stall: { noun: un étal, preposition: sur }
  turn: un tour
  score of <player>: le score de <player>
  spend <N> coin(s): dépenser <N> pièce(s)
  buy <ware>: acheter <ware>
  sting <player>: piquer <player>
  Gate: une Porte
  Well: { noun: le Puits, article: true }
  Drop: une Goutte
  Orchard: { noun: le Verger, article: true }
  Pebble: un Caillou
  Relic: une Relique
  Veil: un Voile
`;

const checked = packOf(await compileFolders({ fair: { "pack.yaml": FAIR } }));
const { pack } = await instantiate(checked);

/** A number is a move, from 1; a text is the label of an option. */
function play(lang, ...answers) {
  const game = createGame(pack, { players: ["Ann", "Bob"], seed: 1, lang });
  for (const answer of answers) {
    const { options } = game.question;
    game.answer([(options[answer - 1] ?? options.find(({ label }) => label === answer)).id]);
  }
  return game;
}

async function sit(...lines) {
  let screen = "";
  const terminal = {
    paint: (_, text) => text,
    columns: 200,
    print: (text) => (screen += `${text}\n`),
    read: async () => {
      if (lines.length > 0) screen = "";
      return lines.shift();
    },
    write: async (_, path) => path,
  };
  const gameSession = new GameSession(play("en"), ["person", "random"]);
  await new Dialogue(checked, gameSession, terminal, { language: "en", autosave: "auto", bot: "random" }).run();
  return screen;
}

describe("the log", () => {
  it("has articles, possessives, plurals and agreement, and tells of a refill", () => {
    expect(play("en").log("Bob").slice(0, 6)).toEqual([
      "The game creates 12 Drops in the stall.",
      "The game creates 1 Orchard in the stall.",
      "Ann's coins become 1.",
      "The game creates 1 Veil in Ann's discard pile.",
      "Ann shuffles their discard pile to refill their deck.",
      "Ann puts a hidden card into their hand.",
    ]);
    expect(play("fr").log("Ann").slice(0, 6)).toEqual([
      "Le jeu crée 12 Gouttes sur l'étal.",
      "Le jeu crée 1 Verger sur l'étal.",
      "Les pièces d'Ann passent à 1.",
      "Le jeu crée 1 Voile dans la défausse d'Ann.",
      "Ann mélange sa défausse pour refaire sa pioche.",
      "Ann met Voile dans sa main.",
    ]);
  });

  it("tells what comes of a pick by chance and not the pick, the same after a save", () => {
    const game = play("fr", 4);
    const lines = ["Le tour d'Ann commence.", "Goutte devient usée.", "La couleur de Goutte devient verte."];
    expect(game.log("Bob").slice(-3)).toEqual(lines);
    expect(loadGame(pack, JSON.stringify(game.save()), { lang: "fr" }).log("Bob").slice(-3)).toEqual(lines);
  });

  it("gives places their names in each language", () => {
    expect(play("fr", 10, "Puits").log("Bob").at(-1)).toBe("Ann se déplace vers le Puits.");
  });

  it("tells of a lasting bonus", () => {
    expect(play("en", 9, "Orchard").log("Bob").at(-1)).toBe("Orchard gets +2 cost until the end of the turn.");
  });

  it("tells what was really spent", () => {
    expect(play("en", 2).log("Bob").at(-1)).toBe("Ann spends 1 coin.");
  });
});

describe("a question", () => {
  const asked = (...answers) => play(...answers).question.text;

  it("lists a move without the condition that it has met", () => {
    expect(play("en").question.options[1].label).toBe("Spend 3 coins");
  });

  it("is headed by the bearer of a replacement, and says what it answers", () => {
    expect(asked("en", 3)).toBe("Veil — Ann is about to sting Bob. You may reveal this charm instead");
    expect(asked("fr", 3)).toBe("Voile — Ann va piquer Bob. Vous pouvez révéler ce charme à la place");
  });

  it("speaks to whoever acts, and names letters and things", () => {
    expect(asked("en", 5, "Drop")).toBe("You may spend 1 coin");
    expect(asked("en", 5, "Orchard")).toBe("You may spend 5 coins");
    expect(play("fr", 8, "Verger").question.options.map(({ label }) => label)).toEqual([
      "Mettez le Verger dans votre main",
      "Achetez une denrée",
    ]);
  });

  it("names neither a hidden card nor a secret pick", () => {
    expect(asked("en", 6)).toBe("You may put that ware into your hand");
    expect(asked("en", 7, "Orchard")).toBe("You may buy that ware");
  });
});

describe("play", () => {
  it("shows identical copies as one line, and their cards on request", async () => {
    expect(await sit("1")).toMatch(/\(pick 2\)\n {2}1\. (12 × Drop|Orchard).*\n {2}2\. .*\n$/);
    expect(await sit("1", "card")).toMatch(/^(?=.*Drop — .*1)(?=.*Orchard — .*5)/s);
  });

  it("takes a copy for each time that a number is given, and ends with the scores", async () => {
    const number = /(\d)\. 12 × Drop/.exec(await sit("1"))[1];
    const screen = await sit("1", `${number} ${number}`);
    expect(screen).toContain("Ann buys Drop. (×2)");
    expect(screen).toContain("── End of the game ─");
    expect(screen).toMatch(/Won by: Ann\.\n {2}Ann: score 2\n {2}Bob: score 0\n$/);
  });
});

it("has a bot weigh the only copy of a card beside many of another", () => {
  const { engine, ask } = matchOf(play("en", 5));
  const names = candidateAnswers(engine, ask, new Rng("1"), 2).map(([at]) => ask.options[at].template.card.id);
  expect(names.sort()).toEqual(["drop", "orchard"]);
});

describe("a simulation", () => {
  const report = simulate(pack, { games: 30, lang: "en" });
  const text = (some, modded = []) =>
    reportText({ words: new ReportWording("en"), paint: (_, words) => words }, some, "", new Set(modded));

  it("counts a card that is bought or that replaces, and tells one that is only held from one that is never there", () => {
    expect(report.cards.find(({ id }) => id === "drop").games).toBe(30);
    expect(report).toMatchObject({ finished: 30, unused: ["relic"], onlyHeld: ["pebble"] });
  });

  it("does not count a reaction for being drawn", () => {
    // Each turn starts by drawing as the setup does, and its only move wins the game.
    const drawn = simulate(
      { ...pack, phases: [{ ...pack.phases[0], offers: pack.phases[0].offers.slice(0, 1), start: pack.setup }] },
      { games: 1 },
    );
    expect(drawn.onlyHeld).toContain("veil");
  });

  it("gives a game's length in turns", () => {
    const [{ mean }] = report.phases;
    expect(mean.value * 30).toBeCloseTo(report.events.find(({ id }) => id === "turn").times);
    expect(text(report)).toMatch(/Game length\n.* turns on average.*\n.* decisions on average/);
  });

  it("lists a mod's cards however many others there are", () => {
    const [card] = report.cards;
    const cards = Array.from({ length: 60 }, (_, at) => ({ ...card, id: `${at}`, name: `Card ${at}.` }));
    expect(text({ ...report, cards })).not.toContain("Card 30.");
    expect(text({ ...report, cards }, ["30"])).toContain("Card 30.");
  });
});

it("shows who owns a card, when a scenario is wrong about that", async () => {
  const [{ message }] = await testPack(checked, { language: "en" });
  expect(message).toContain("Found: Orchard (stall, owned by nobody).");
});
