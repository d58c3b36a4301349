// An equipment's events, and the effect that responds to its moment: how they print, and how they are saved.
import { expect, it } from "vitest";
import { cardPassages } from "../../compiler/check/passages.ts";
import { instantiate } from "../../compiler/index.ts";
import { createGame, loadGame } from "../../runtime/index.ts";
import { PLAYERS, randomAnswers, toldToAll } from "../embedding/support.ts";
import { compileMod, loadPack, packOf } from "../support/packs.ts";
import { readPassage, roundTrip } from "../support/texts.ts";

const OWN = { self: { kind: "equipment", exact: true }, you: true };

const equipment = await loadPack("equipements");

it.each([
  ["Votre main est vide.", "Dès que votre main est vide."],
  ["S'il y a 2 ennemis.", "Dès qu'il y a au moins 2 ennemis."],
  ["When you have exactly 3 armour.", "Dès que vous avez exactement 3 points d'armure."],
  ["Avoir 3 cartes en main.", "Dès que vous avez au moins 3 cartes en main."],
  ["Un ennemi est étourdi.", "Un ennemi est étourdi."],
  ["Quand vous jouez une carte Attaque ou qu'un ennemi meurt.", "Vous jouez une carte Attaque ou un ennemi meurt."],
  ["Vous jouez une carte défense ou une carte attaque.", "Vous jouez une carte Défense ou une carte Attaque."],
  ["You are attacked or defeat 2 enemies.", "Vous êtes attaqué ou éliminez 2 ennemis au total."],
  ["Infliger 8 dégâts au total.", "Vous infligez 8 dégâts au total."],
  ["Vous infligez 8 dégâts.", "Vous infligez au moins 8 dégâts."],
])("prints the event “%s”", (text, printed) => {
  const { checked, error } = readPassage(equipment, OWN, [{ sort: "event", text }], "fr");
  expect(error).toBeUndefined();
  expect(roundTrip(equipment, OWN, checked, "fr").printed).toBe(printed);
});

it.each(["Your hand is empty.", "You attack or are attacked.", "You defeat 2 enemies in total."])(
  "refuses “%s” as a scenario's move",
  (text) => {
    const { error } = readPassage(equipment, { you: true }, [{ sort: "event", text }], "en");
    expect(error?.message).toContain("one use of one verb");
  },
);

it("reads back the printed texts of the scenarios' cards", () => {
  const passages = equipment.scenarios.flatMap(({ cards, words }) =>
    cards.flatMap(cardPassages).map((passage) => ({ ...passage, pack: { ...equipment, ...words } })),
  );
  let responses = 0;
  for (const { setting, texts, pack } of passages) {
    const checked = texts.map(({ written }) => pack.texts.get(written));
    if (checked[0].response) responses++;
    for (const language of ["en", "fr"]) {
      const { printed, before, after } = roundTrip(pack, setting, checked, language);
      expect(after, printed).toBe(before);
    }
  }
  expect(responses).toBeGreaterThan(10);
});

const BARBS = `
language: en
cards:
  - name: Barb
    kind: equipment
    personal: true
    copies: 2
    moment: An enemy is about to attack you.
    trigger: Prevent 1 of that damage. You may deal 2 damage to that enemy. At the end of the turn, stun that enemy.
    arming: You play 2 Defence cards in a row or you play 3 cards.
flow:
  setup: Each hero equips a Barb.
`;

it("plays on in the same way when it is saved and loaded at each question, reactions included", async () => {
  const { pack } = await instantiate(packOf(await compileMod(BARBS, "equipements")));
  const straight = createGame(pack, { players: PLAYERS, seed: 1 });
  let reloaded = createGame(pack, { players: PLAYERS, seed: 1 });
  const answerOf = randomAnswers(1);
  const met = { reactions: 0, totals: 0 };
  for (let asked = 0; straight.question && asked < 300 && met.reactions < 3; asked++) {
    if (/deal 2 damage to/i.test(straight.question.text) && /Barb/.test(straight.question.text)) met.reactions++;
    const save = JSON.parse(JSON.stringify(reloaded.save()));
    if (save.state.memory.some(({ rule, sums }) => rule.endsWith("event 2") && sums?.length)) met.totals++;
    reloaded = loadGame(pack, save);
    const answer = answerOf(straight);
    for (const game of [straight, reloaded]) game.answer(answer);
    expect(toldToAll(reloaded)).toBe(toldToAll(straight));
  }
  expect(met.reactions).toBe(3);
  expect(met.totals).toBeGreaterThan(0);
});
