import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Dialogue } from "../../compiler/tools/play/dialogue.ts";
import { GameSession } from "../../compiler/tools/play/game-session.ts";
import { createGame, loadGame } from "../../runtime/index.ts";
import { builtPack } from "../support/games.ts";
import { cartouche, ROOT, tempFolder } from "../support/packs.ts";
import { starterWith } from "./support.ts";

const { checked, pack } = await starterWith(`
zones:
  arena: { per: game, seen by: everyone }
board:
  zone: arena
  grid: 2 x 2
cards:
  - { name: Gamble, kind: spell, effect: "Choose a number X from 2 to 4. Gain X mana." }
  - { name: Purge, kind: spell, effect: Discard up to 2 cards. }
rules:
  - |
    At the start of the game:
      For each player:
        Move that player to A1.
        Create a Bramble in that player's field.
        Create a Gamble in that player's hand.
        Create a Purge in that player's hand.
        Create a Spark in that player's hand.
        Create a Captain in that player's hand.
`);

/** Types some lines, and gives what came after each. */
async function sit(lines: string[], roles = ["person", "random"], files = new Map()) {
  const screens = [""];
  const terminal = {
    paint: (_, text) => text,
    columns: 300,
    print: (text) => screens.push(`${screens.pop()}${text}\n`),
    clear: () => terminal.print("<clear>"),
    async read(prompt) {
      terminal.print(prompt);
      screens.push("");
      return lines[screens.length - 2];
    },
    isInterrupted: async () => false,
    async write(text, path = `fresh-${files.size}`) {
      if (path === "locked") throw new Error("The disk is full.");
      files.set(path, text);
      return path;
    },
    open: async (path) => files.get(path),
  };
  const gameSession = new GameSession(createGame(pack, { players: ["Ann", "Bob"], seed: 1 }), roles);
  const dialogue = new Dialogue(checked, gameSession, terminal, { language: "en", autosave: "auto", bot: "random" });
  await dialogue.run();
  return { screens, last: screens[lines.length], files, game: dialogue.session.game };
}

const typing = async (...lines: string[]) => (await sit(lines)).last;

describe("play", () => {
  it("shows the table and the board as one player sees them, then the moves", async () => {
    const screen = await typing();
    expect(screen).toMatch(/Bob \(health 15\)\n {2}deck: \d+ hidden\n {2}hand: 7 hidden\n {2}field: Bramble/);
    expect(screen).toMatch(/Ann \(health 15, mana 3\)\n.*\n {2}hand: .*Gamble/);
    expect(screen).toMatch(/A1 .* B1 .*\n.*Ann Bob/);
    expect(screen).toMatch(/1\. Play a card\n.*attacks.*\n {2}3\. End the turn/);
  });

  it("takes a number, a name or several of either, and refuses what does not fit", async () => {
    expect(await typing("play", "purge", "gamble, captain")).toMatch(/discards Gamble.\n.*discards Captain/);
    expect(await typing("1", "purge", "none")).toContain("Choose a move");
    expect(await typing("1", "purge", "1 2 3")).toContain("Pick 0 to 2, not 3.");
    expect(await typing("1", "purge", "captain, captain")).toContain("There is no other “Captain”");
    expect(await typing("1 2")).toContain("Give one answer.");
    expect(await typing("7")).toContain("give a number from 1 to 3");
    expect(await typing("a")).toMatch(/could be any of: 1\. Play a card, 2\./);
    expect(await typing("dance")).toContain("“dance” is no answer");
  });

  it("reads a number as itself where a number is asked for", async () => {
    expect(await typing("1", "gamble", "1")).toContain("give a number from 2 to 4");
    expect(await typing("1", "gamble", "2")).toContain("Ann gains 2 mana");
  });

  it("says why a move is refused", async () => {
    expect(await typing("captain")).toMatch(
      /“Ann plays Captain” is possible only if: .*cost is at most your mana.\n.*cost 4.*mana 3/,
    );
    expect(await typing("1", "spark", "why")).toMatch(/deals 2 damage to Bramble” is forbidden by Bramble\n.*Warded/);
    expect(await typing("2", "bob", "why attack")).toMatch(/Not on offer: A creature .*\n.*only if: .*not tired/);
    expect(await typing("why gamble")).toContain("For Gamble, first answer: Play a card");
  });

  it("shows a card and the log in either language", async () => {
    expect(await typing("card wildf")).toContain("Deal 2 damage to each enemy creature.");
    expect(await typing("lang fr", "carte feu")).toContain("Infligez 2 dégâts à chaque créature ennemie.");
    expect(await typing("2", "bob", "lang fr", "journal 2")).toMatch(/│ (La )?Ronce attaque Bob/);
  });

  it("takes back answers until something hidden has been seen", async () => {
    const { screens } = await sit(["1", "spark", "bob", "undo", "undo", "undo", "undo"]);
    expect(screens[3]).toContain("Bob (health 15, damage 2)");
    expect(screens[6]).toContain(screens[0].slice(screens[0].indexOf("──")));
    expect(screens[7]).toContain("no answer to take back");
    expect(await typing("end", "undo")).toContain("cannot be taken back");
  });

  it("hides one person's hand from the next", async () => {
    const { screens } = await sit(["", "end", ""], ["person", "person"]);
    expect(screens[2]).toMatch(/^<clear>\nPass the keyboard to Bob/);
    expect(screens[3]).toMatch(/Ann \(health 15, mana 3\)\n.*\n {2}hand: 8 hidden/);
  });

  it("keeps the game that it leaves for another, and says when it cannot save or load", async () => {
    const lines = ["save start", "2", "bob", "load start", "save locked", "load bad"];
    const { screens, files } = await sit(lines, undefined, new Map([["bad", "{"]]));
    const damageIn = (path) => loadGame(pack, files.get(path)).view("Ann").players[1].values.damage;
    expect([damageIn(/kept in (\S+)\./.exec(screens[4])[1]), damageIn("auto")]).toEqual([1, undefined]);
    expect(screens[5]).toContain("could not be saved. The disk is full.");
    expect(screens[6]).toContain("This save is incomplete");
  });

  it("lets bots play to the end", async () => {
    const { last, game } = await sit([], ["random", "random"]);
    expect(last).toContain(`The game is over. Won by: ${game.result.winners[0]}.`);
  });
});

describe("the play command", () => {
  it("loses nothing to Ctrl-C, and will not start another game over the save", async () => {
    const cwd = tempFolder();
    const call = ["play", "starter", "--seed", "3", "--save", "game.json", "--lang", "en"];
    const child = spawn(process.execPath, [join(ROOT, "dist/cli.js"), ...call], { cwd });
    let output = "";
    child.stdin.write("play\nwolf\n");
    child.stdout.on("data", (chunk) => {
      output += chunk;
      if (!child.killed && output.split("Ann> ").length > 3) child.kill("SIGINT");
    });
    expect(await once(child, "close")).toEqual([0, null]);
    expect(output).toContain("To go on: cartouche play starter --load game.json");
    const game = loadGame(await builtPack("starter"), readFileSync(join(cwd, "game.json"), "utf8"));
    expect(game.log("Ann").at(-1)).toBe("Ann plays Wolf.");
    expect(cartouche(call, cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining("already exists") });
  });
});
