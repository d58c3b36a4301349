// Packs of any size over the starter's words. No two cards have the same text.
import { stringify } from "yaml";

const CARDS_IN_A_FILE = 250;

type Sentence = (n: number) => string;

const EFFECTS: Sentence[] = [
  (n) => `Deal ${n} damage to a unit.`,
  (n) => `Deal ${n} damage to each enemy creature.`,
  (n) => `Draw ${n} cards, then discard a card.`,
  (n) => `You may take ${n} damage to draw 2 cards.`,
  (n) => `If you have at least ${n} mana, draw a card.`,
  (n) => `Either heal ${n} damage from a damaged unit or gain 2 mana.`,
  (n) => `Destroy a creature with at most ${n} attack.`,
  (n) => `Gain ${n} mana for each creature you control.`,
  (n) => `Each player takes ${n} damage.`,
  (n) => `Each creature you control gets +${n} attack until the end of the turn.`,
];

const RULES: Sentence[] = [
  (n) => `Other creatures you control have +${n} attack.`,
  (n) => `Whenever another creature dies, gain ${n} mana.`,
  (n) => `At the start of your turn, heal ${n} damage from this creature.`,
  (n) => `As soon as you have at least ${n} damage, draw 2 cards.`,
  (n) => `Once per turn, whenever you discard a card, gain ${n} mana.`,
  (n) => `Whenever this creature deals damage to a player, draw ${n} cards.`,
  (n) => `At the end of your turn, deal ${n} damage to an enemy unit.`,
];

/** Two different sentences, whose choice and numbers spell out `index`. */
function textOf(sentences: readonly Sentence[], index: number) {
  const first = index % sentences.length;
  const rest = Math.floor(index / sentences.length);
  const second = (first + 1 + (rest % (sentences.length - 1))) % sentences.length;
  const numbers = Math.floor(rest / (sentences.length - 1));
  return `${sentences[first](2 + (numbers % 9))} ${sentences[second](2 + Math.floor(numbers / 9))}`;
}

export function cardAt(index: number) {
  const name = `Card ${[...String(index)].map((digit) => "abcdefghij"[Number(digit)]).join("")}`;
  const [cost, rank] = [index % 7, Math.floor(index / 2)];
  return index % 2 === 0
    ? { name, kind: "spell", cost, effect: textOf(EFFECTS, rank) }
    : { name, kind: "creature", cost, attack: index % 5, health: 1 + (index % 6), rules: textOf(RULES, rank) };
}

export function yamlOf(content: object) {
  return stringify(content, { lineWidth: 0 });
}

/** The files of a mod that adds so many cards to the starter: half spells, half creatures. */
export function largePack(cards: number, id = "large") {
  const files: Record<string, string> = { "pack.yaml": yamlOf({ pack: id, format: 1, extends: "starter" }) };
  for (let first = 0; first < cards; first += CARDS_IN_A_FILE) {
    const batch = Array.from({ length: Math.min(CARDS_IN_A_FILE, cards - first) }, (_, index) => cardAt(first + index));
    files[`cards-${first / CARDS_IN_A_FILE + 1}.yaml`] = yamlOf({ cards: batch });
  }
  return files;
}
