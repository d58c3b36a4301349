// How far the advice for a refused text leads: what it checks of the rest, and what it shows in place of a guess.
import { describe, expect, it } from "vitest";
import { wordDiagnostic } from "../../compiler/index.ts";
import { cartouche, tempFolder } from "../support/packs.ts";
import { faultsOf, said } from "./refused.ts";

describe("the rest of a refused text", () => {
  it.each([
    ["effect", "Destroy them, then juggle 2 moons.", "“them” refers to nothing"],
    ["effect", "Prevent 2 damage, then juggle 2 moons.", "there is no event to prevent"],
    ["rules", "Draw a card, then juggle 2 moons.", "nothing says when"],
  ])("is not called understood if it does not check in the %s: %s", (sort, text, fault) => {
    const { message, all } = said(text, sort);
    expect(message).toMatch(/^Not understood: “juggle 2 moons”/);
    expect(all).toMatch(new RegExp(`Also refused.*${fault}`));
    expect(all).not.toContain("every row");
  });

  it("has the faults of its other sentences reported with it", () => {
    expect(said("Destroy that spell. Juggle 2 moons.").all).toMatch(/Also refused.*“that spell”/);
  });

  it("is not blamed for a pronoun that may stand for something in the gap", () => {
    const { message, all } = said("Juggle 2 moons, then destroy them.");
    expect(message).toMatch(/^Understood: “destroy them”/);
    expect(all).toContain("says what “them” stands for");
    expect(all).not.toContain("Also refused");
  });

  it("is not shown with a guess at such a pronoun", () => {
    expect(said("Juggle 2 moons, then destroy it.").all).not.toContain("understood as");
  });

  it("is not blamed for a letter that the gap gives", () => {
    expect(said("Draw X cards, X being whatever the moon says.").all).not.toContain("Also refused");
  });

  it("is shown in the standard wording, where it has other words", () => {
    expect(said("+1 mana, then juggle 2 moons.").notes).toContain(
      "Part of it is understood as: Gain 1 mana, then ___.",
    );
    expect(said("Gain 1 mana, then juggle 2 moons.").all).not.toContain("understood as");
  });
});

describe("a sentence of which nothing is understood", () => {
  it("is marked from where reading stops", () => {
    const { at, message } = said("You draw the the card.");
    expect(message).toContain("Reading stops at");
    expect(at).toBe("the card");
  });

  it("is not told to define a verb", () => {
    expect(said("Juggle the moon.").all).not.toMatch(/“verbs”|draft/);
  });
});

describe("a field that holds an event", () => {
  it("is shown events, and no instruction", () => {
    const { hint, notes } = said("Whenever a creature dies, draw a card.", "event");
    expect(hint).toMatch(/only an event, such as “Whenever a creature dies”.*“rules”/);
    expect(notes.join("\n")).not.toMatch(/draw/i);
  });
});

describe("words to type", () => {
  it("name the card itself in place of a nickname", () => {
    const { rewritten } = said("When this wee beastie dies, draw a card.", "rules");
    expect(rewritten).toEqual(["When this creature dies, draw a card."]);
  });

  it("are in the card's language, whatever that of the message", () => {
    const [fault] = faultsOf("Piochez une carte.", "rules", "fr");
    expect(wordDiagnostic(fault, "en").hint).toMatch(/^Begin it with “Chaque fois que …”/);
  });

  it("give a keyword in an effect its own line", () => {
    expect(said("Guard. Draw a card.").hint).toContain("“rules: Guard.”");
  });
});

describe("check", () => {
  const run = (game, ...cards) => {
    const pack = {
      pack: "mod",
      format: 1,
      extends: game,
      cards: cards.map((card, at) => ({ name: `Try ${at}`, ...card })),
    };
    return cartouche(["check", ".", "--lang", "en"], tempFolder({ "pack.yaml": JSON.stringify(pack, null, 1) })).stdout;
  };

  it("lists the game's events once, leaves flavour out, and points to explain", () => {
    const rule = (rules) => ({ kind: "creature", health: 1, rules });
    const output = run(
      "starter",
      rule("Whenever the moon rises, draw a card."),
      rule("Whenever the tide turns, gain 1 mana."),
      { kind: "spell", effect: "What a lovely morning. Draw 2 cards." },
    );
    expect(output.match(/The game's events:/g)).toHaveLength(1);
    expect(output).toContain("you draw <number> cards");
    expect(output).toContain("Listed above: the game's events");
    expect(output).toContain('effect means: "Draw 2 cards."');
    expect(output).toContain("cartouche explain");
  });

  it("quotes a trap's words to type in the card's language", () => {
    const card = { name: "Essai", kind: "spell", effect: "Chaque mage gagne 1 PP." };
    const pack = { pack: "mod", format: 1, extends: "inferno", language: "fr", cards: [card] };
    const { stdout } = cartouche(["check", ".", "--lang", "en"], tempFolder({ "pack.yaml": JSON.stringify(pack) }));
    expect(stdout).toContain("Write “prétendant” to leave him out.");
  });

  it("does not point to explain when nothing was reworded", () => {
    expect(run("starter", { kind: "spell", effect: "Draw 2 cards." })).toMatch(/^\d+ cards, 0 errors[^\n]*\n$/);
  });
});
