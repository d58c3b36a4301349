// Model-written spells for a mod of Inferno. Each line is one idea: in the standard wording, in another that is read, and in one
// that is refused. The refusals are a designer's usual ones: a word that the game lacks, a typo, a clause that is left open, a
// notion that the language does not have.
import { yamlOf } from "./large-pack.ts";

const ENGLISH = [
  [
    "Deal 2 damage to a mage within range 1.",
    "2 dmg to a mage, range 1",
    "Fling a fireball at a mage within range 1 for 2 damage.",
  ],
  [
    "Draw 2 spells, then discard a spell.",
    "Draw 2 spell cards; discard a spell, if able.",
    "Draw 2 spells, then ditch the one you like least.",
  ],
  [
    "Gain 1 PP for each evocation you control.",
    "+1 PP / evocation you control",
    "Gain 1 PP for each evocation you lost since your last turn.",
  ],
  ["Increase your perilium by 2.", "Your perilium goes up by 2.", "Increse your perilium by 2."],
  [
    "Each other mage discards a spell.",
    "All other mages must discard 1 spell card.",
    "Each other mage discards a spell or else.",
  ],
  [
    "Summon an Arpia in your room.",
    "Summon an Arpia under your control.",
    "Summon an Arpia in the room where you were at the start of the round.",
  ],
  ["Heal 3 damage.", "Heal 3 dmg", "Heal 3 damage, and the mage who gave it to you takes it back."],
  [
    "Place 2 instability in your room.",
    "Put 2 instability in your room.",
    "Place 2 instability in your room, one of your colour and one not.",
  ],
  [
    "If you have at least 4 damage, draw a spell.",
    "4+ damage: draw a spell",
    "If you are the first to have 4 damage, draw a spell.",
  ],
  [
    "Activate an evocation you control.",
    "Activate one of your evocations.",
    "Activate an evocation as if you controlled it.",
  ],
  [
    "Deal 1 damage to each unit in your room.",
    "Units in your room: 1 damage",
    "Inflict 1 damage on each unit between you and the nearest mage.",
  ],
  ["A mage loses 2 PP.", "Make a mage lose 2 PP.", "A mage loses the PP that you would have lost."],
  [
    "You may discard a spell to gain 2 PP.",
    "Discard a spell -> +2 PP",
    "You may discard any number of spells, and gain that many PP twice over.",
  ],
  ["Set your perilium to 0.", "Perilium = 0", "Set your perilium to what it was before."],
  [
    "Choose a mage. That mage takes 2 damage.",
    "Pick a mage. They take 2 dmg.",
    "Choose a mage. That mage takes 2 damage for not having moved.",
  ],
  ["Each mage draws a spell.", "All mages draw 1 spell each.", "Each mage passes a spell to the left."],
  ["Deal 3 damage to a demon.", "A demon: 3 dmg", "Inflict 3 damage on a demon, ignoring its rules."],
  [
    "Draw a spell for each demon in your room.",
    "Draw 1 spell / demon in your room",
    "Draw a spell for each demon in your room, but no more than you have in your hand.",
  ],
  [
    "Decrease your perilium by 1. Gain 1 PP.",
    "Perilium -1, +1 PP",
    "Decrease your perilium by 1 or gain 1 PP, whichever is lower.",
  ],
  [
    "Activate an evocation within range 2.",
    "Activate an evocation, range 2",
    "Destroy an evocation within range 2 and put it back where it was.",
  ],
];

const FRENCH = [
  [
    "Infligez 2 dégâts à chaque démon.",
    "Tous les démons : 2 dégâts",
    "Infligez 2 dégâts à chaque démon qui vous regarde.",
  ],
  ["Piochez 3 sorts.", "Tu pioches 3 cartes Sort.", "Piochez 3 sorts et gardez-en le meilleur."],
  ["Gagnez 2 PP.", "Gagne 2 points de pouvoir.", "Gagnez 2 PP par salle où vous êtes déjà passé."],
  [
    "Chaque mage perd 1 PP.",
    "Tous les mages doivent perdre 1 PP.",
    "Chaque mage perd 1 PP, sauf celui qui vient de jouer.",
  ],
  [
    "Soignez 2 dégâts, puis piochez un sort.",
    "Soigne 2 dégâts ; pioche un sort.",
    "Soignez 2 dégâts, puis piochez un sort de plus que lui en a.",
  ],
];

const WORDINGS = ["standard", "other", "refused"] as const;

export type Wording = (typeof WORDINGS)[number];

export const CARDS = 2 * (ENGLISH.length + FRENCH.length);

/** Each idea twice, the second time after another sentence and with other numbers. */
function fileOf(ideas: readonly string[][], wording: Wording, language: string, opening: string) {
  const texts = ideas.map((idea) => idea[WORDINGS.indexOf(wording)]);
  const again = texts.map((text) => `${opening}\n${text.replace(/[1-9]/g, (digit) => String(Number(digit) + 1))}`);
  const cards = [...texts, ...again].map((effect, index) => ({
    name: `Hex${language}${[...String(index)].map((digit) => "klmnopqrst"[Number(digit)]).join("")}`,
    kind: "spell",
    effect,
  }));
  return yamlOf({ language, cards });
}

export function infernoMod(wording: Wording) {
  return {
    "pack.yaml": yamlOf({ pack: "hexes", format: 1, extends: "inferno" }),
    "cards.yaml": fileOf(ENGLISH, wording, "en", "Gain 1 PP."),
    "cartes.yaml": fileOf(FRENCH, wording, "fr", "Gagnez 1 PP."),
  };
}
