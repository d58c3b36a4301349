// What counts as acting, on model-written cards for the starter.
import { describe, expect, it } from "vitest";
import { emit } from "../../compiler/bundle/index.ts";
import { tryCards } from "../../compiler/index.ts";
import { TryReport } from "../../compiler/tools/try/output/report.ts";
import { changesOf, effectsOf, idleOf, triedIn } from "./support.ts";

const spell = (name, effect, cost = 1) => ({ name, kind: "spell", cost, effect });
const creature = (name, rules) => ({ name, kind: "creature", cost: 1, attack: 1, health: 3, rules });
// No position that is laid out has this many cards.
const NEVER = "the number of cards in your hand is at least 900";

const { pack, cards } = await triedIn({
  cards: [
    spell("Windfall", "Draw 3 cards."),
    spell("Bolt", "Deal 3 damage to an enemy unit."),
    spell("Fork", "Choose one:\n  Gain 2 mana.\n  Draw a card.\n  Destroy a creature."),
    spell("Gate", "If you control a creature, draw a card. Otherwise, gain 1 mana."),
    spell("Toll Road", "If you control a creature, gain 2 mana."),
    spell("Lucky Six", "Roll a die. If that die's value is 6, gain 4 mana."),
    spell("Slow Fuse", "At the start of your next turn, deal 2 damage to each enemy creature."),
    spell("Truce", "Creatures cannot attack until the end of the turn."),
    spell("Finisher", `Deal 1 damage to a creature. If ${NEVER}, deal 4 damage to it instead.`),
    spell("Always More", "Deal 1 damage to a creature. If you have at least 0 mana, deal 4 damage to it instead."),
    spell("Half Dud", `Gain 1 mana. If ${NEVER}, draw 2 cards.`),
    spell("Dud", "Destroy a creature with at least 900 attack.", 3),
    spell("Too Dear", "Draw a card.", 11),
    spell("Only Chooses", "Choose a creature."),
    spell("Bad Deal", "Take 1 damage to gain 0 mana."),
    creature("Banner", "Other creatures you control have +2 health."),
    creature("Blank Banner", "Other creatures you control have +0 attack."),
    creature("Pacifist", "This creature cannot attack."),
    creature("Padded", "If this creature would take damage, prevent 1 of that damage."),
    creature("Prickly", "Thorns 2."),
    creature("Smooth", "Thorns 0."),
    creature("Deaf", `Whenever a creature dies, if ${NEVER}, gain 1 mana.`),
    creature("Echo", "Whenever you gain mana, decrease your mana by 1, then gain 1 mana."),
  ],
});

describe("a card that acts", () => {
  it("is told with the values before and after", () => {
    const [{ what, before, after }] = changesOf(cards.Bolt);
    expect(what).toMatch(/'s damage$/);
    expect(Number(after) - Number(before)).toBe(3);
    expect(cards.Bolt.examples[0].given).toMatch(/Bolt is in \w+'s hand\./);
    expect(cards.Bolt.examples[0].log[0]).toMatch(/plays Bolt\./);
  });

  it("is given enough to do all that it says", () => {
    expect(cards.Windfall.examples[0].log.filter((line) => line.includes("draws"))).toHaveLength(3);
  });

  it("is shown in each mode", () => {
    expect(new Set(effectsOf(cards.Fork).map(({ text }) => text))).toEqual(
      new Set(["Gain 2 mana", "Draw a card", "Destroy a creature"]),
    );
  });

  it("is shown on each side of a condition", () => {
    expect(effectsOf(cards.Gate).map(({ text }) => text)).toEqual(
      expect.arrayContaining(["draw a card", "gain 1 mana"]),
    );
    for (const name of ["Toll Road", "Lucky Six"])
      expect(
        effectsOf(cards[name])
          .map(({ sort }) => sort)
          .sort(),
      ).toEqual(["instruction", "skipped"]);
  });

  it("is followed until what it set up has happened", () => {
    expect(cards["Slow Fuse"].examples[0].moves.length).toBeGreaterThan(1);
    expect(effectsOf(cards["Slow Fuse"])[0].text).toBe("deal 2 damage to each enemy creature");
  });

  it("is compared with the same position without its standing rule", () => {
    for (const name of ["Banner", "Padded", "Prickly"])
      expect(effectsOf(cards[name]), name).toMatchObject([{ contrast: true }]);
    const [{ what, before, after }] = changesOf(cards.Banner);
    expect([what.endsWith("'s health"), Number(after) - Number(before)]).toEqual([true, 2]);
  });

  it("says what its prohibition takes away", () => {
    expect(effectsOf(cards.Pacifist)[0].restriction).toMatch(/Pacifist/);
    expect(cards.Truce.acts).toBe(true);
  });
});

describe("a card that does nothing", () => {
  it.each(["Dud", "Too Dear", "Only Chooses", "Bad Deal", "Blank Banner", "Smooth", "Deaf"])(
    "%s does not act",
    (name) => {
      expect(cards[name]).toMatchObject({ acts: false, examples: [] });
    },
  );

  it("tells an instruction that ran in vain from one that never ran", () => {
    expect(cards.Dud.idle).toMatchObject([{ text: "Destroy a creature with at least 900 attack", reached: true }]);
    expect(cards["Too Dear"].idle).toMatchObject([{ text: "Draw a card", reached: false }]);
  });

  it("has each idle instruction quoted at its place", () => {
    const [{ text, file, line, column }] = cards["Half Dud"].idle;
    const { written } = pack.definitions.cards.get("half-dud");
    expect([cards["Half Dud"].acts, text, file]).toEqual([true, "draw 2 cards", written.file.path]);
    expect(written.file.text.split("\n")[line - 1].slice(column - 1)).toMatch(/^draw/);
  });

  it("gets no credit for what was done instead", () => {
    expect(idleOf(cards.Finisher)).toEqual([expect.stringContaining("deal 4 damage")]);
    expect(idleOf(cards["Always More"])).toEqual(["Deal 1 damage to a creature"]);
  });
});

it("reports an endless chain", () => {
  expect(cards.Echo.fault.message).toMatch(/endless chain.*Echo/);
});

it("gives a card the same result alone as among others", async () => {
  expect(await tryCards(pack, { cards: ["Gate", "Pacifist"], language: "en" })).toEqual([cards.Gate, cards.Pacifist]);
});

it("refuses a card that the pack does not have", async () => {
  await expect(tryCards(pack, { cards: ["Nope"] })).rejects.toThrow(/no card “Nope”/);
});

it("tells in French too", async () => {
  const [bolt, dud] = await tryCards(pack, { cards: ["Bolt", "Dud"], language: "fr" });
  const report = new TryReport(pack, "fr");
  expect(report.card(bolt)).toMatch(/Soit\u00a0: .*dans la main d.*joue Bolt.*dégâts.* → /s);
  expect(report.card(dud)).toMatch(/n'a jamais rien fait.*n'a jamais rien changé/s);
});

it("leaves an ordinary build without probes", async () => {
  const code = await emit(pack);
  expect(code).toContain("Windfall");
  expect(code).not.toContain("$probes");
});
