// The starter written by hand: one mutable state, a switch for the spells, and no log, undo, events or checks.
import { drawBelow, seedFrom } from "../../../runtime/state/random.ts";
import { Picker, type Played } from "./picker.ts";

interface Unit {
  id: number;
  owner: number;
  name: string;
  cost: number;
  attack: number;
  health: number;
  damage: number;
  frenzy: number;
  tired: boolean;
}

interface Side {
  hero: Unit;
  mana: number;
  deck: Unit[];
  hand: Unit[];
  /** In the order of their ids. */
  field: Unit[];
  discard: Unit[];
}

export interface Duel {
  seed: number;
  draws: number;
  active: number;
  loser: number;
  sides: Side[];
}

/** Things are named by id, as boardgame.io wants its moves to be plain data. */
export type Move =
  | { type: "end" }
  | { type: "attack"; attacker: number; target: number }
  | { type: "play"; card: number; target: number; option: boolean };

/** A spell has no health. */
const DECK: readonly [name: string, copies: number, cost: number, attack: number, health: number][] = [
  ["Spark", 3, 1, 0, 0],
  ["Wildfire", 1, 4, 0, 0],
  ["Blood Pact", 1, 0, 0, 0],
  ["Second Thoughts", 1, 1, 0, 0],
  ["Pack Tactics", 1, 2, 0, 0],
  ["Frenzy", 1, 1, 0, 0],
  ["Crossroads", 1, 2, 0, 0],
  ["Wolf", 3, 2, 2, 2],
  ["Bramble", 1, 2, 1, 4],
  ["Captain", 1, 4, 2, 3],
  ["Crow", 1, 3, 1, 2],
  ["Bodyguard", 1, 3, 1, 5],
];

const NONE = -1;

function unit(id: number, owner: number, name: string, cost: number, attack: number, health: number): Unit {
  return { id, owner, name, cost, attack, health, damage: 0, frenzy: 0, tired: false };
}

function shuffle(duel: Duel, cards: Unit[]) {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = drawBelow(duel.seed, ++duel.draws, last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

function draw(duel: Duel, side: Side) {
  if (side.deck.length === 0) [side.deck, side.discard] = [shuffle(duel, side.discard).reverse(), []];
  const card = side.deck.pop();
  if (card) side.hand.push(card);
}

export function setUp(seed: string) {
  const duel: Duel = { seed: seedFrom(seed), draws: 0, active: 0, loser: NONE, sides: [] };
  let id = 2;
  for (const owner of [0, 1]) {
    const deck: Unit[] = [];
    for (const [name, copies, cost, attack, health] of DECK) {
      for (let copy = 0; copy < copies; copy++) deck.push(unit(id++, owner, name, cost, attack, health));
    }
    const side = { hero: unit(owner, owner, "Hero", 0, 0, 15), mana: 0, deck, hand: [], field: [], discard: [] };
    duel.sides.push(side);
    shuffle(duel, deck);
    for (let drawn = 0; drawn < 3; drawn++) draw(duel, side);
  }
  startTurn(duel);
  return duel;
}

function startTurn(duel: Duel) {
  const side = duel.sides[duel.active];
  side.mana = Math.min(10, side.mana + 3);
  draw(duel, side);
  for (const creature of side.field) creature.tired = false;
}

const unitsOf = ({ sides: [a, b] }: Duel) => [a.hero, b.hero, ...a.field, ...b.field];
const find = (units: Unit[], id: number) => units.find((each) => each.id === id) as Unit;
const take = (cards: Unit[], id: number) => cards.splice(cards.indexOf(find(cards, id)), 1)[0];
const isUnwarded = (target: Unit) => target.name !== "Bramble";

function attackOf(duel: Duel, creature: Unit) {
  const isLed = duel.sides[creature.owner].field.some((other) => other.name === "Captain" && other !== creature);
  return creature.attack + creature.frenzy + (isLed ? 1 : 0);
}

function hurt(duel: Duel, target: Unit, amount: number) {
  const guard = target.name === "Hero" && duel.sides[target.owner].field.find(({ name }) => name === "Bodyguard");
  (guard || target).damage += amount;
}

/** Gives how many cards each side's Crow is owed. */
function bury(duel: Duel, dead: Unit[]) {
  const owed = duel.sides.map(({ field }) => {
    const crow = field.find(({ name }) => name === "Crow");
    return crow ? dead.filter((creature) => creature !== crow).length : 0;
  });
  for (const creature of dead) {
    const side = duel.sides[creature.owner];
    side.discard.push(take(side.field, creature.id));
    creature.damage = creature.frenzy = 0;
  }
  return owed;
}

function settle(duel: Duel, destroyed?: Unit) {
  const [a, b] = duel.sides;
  if (a.hero.damage >= a.hero.health) duel.loser = 0;
  if (b.hero.damage >= b.hero.health) duel.loser = 1;
  const dead = [...a.field, ...b.field].filter(
    (creature) => creature.damage >= creature.health || creature === destroyed,
  );
  if (dead.length === 0) return;
  const owed = bury(duel, dead);
  for (const seat of [duel.active, 1 - duel.active]) {
    for (let drawn = 0; drawn < owed[seat]; drawn++) draw(duel, duel.sides[seat]);
  }
}

function cast(duel: Duel, { name }: Unit, target: number, option: boolean) {
  const [side, enemy] = [duel.sides[duel.active], duel.sides[1 - duel.active]];
  const aimed = find(unitsOf(duel), target);
  switch (name) {
    case "Spark":
      hurt(duel, aimed, 2);
      break;
    case "Wildfire":
      for (const creature of enemy.field) if (isUnwarded(creature)) creature.damage += 2;
      settle(duel);
      draw(duel, side);
      break;
    case "Blood Pact":
      draw(duel, side);
      if (!option) break;
      hurt(duel, side.hero, 2);
      settle(duel);
      draw(duel, side);
      draw(duel, side);
      break;
    case "Second Thoughts":
      if (!option) break;
      side.discard.push(take(side.hand, target));
      side.mana = Math.min(10, side.mana + 3);
      break;
    case "Pack Tactics":
      hurt(duel, aimed, side.field.length);
      break;
    case "Frenzy":
      if (aimed) aimed.frenzy += 3;
      break;
    case "Crossroads":
      if (aimed && option) aimed.damage = Math.max(0, aimed.damage - 4);
      else if (aimed) settle(duel, aimed);
  }
  settle(duel);
}

export function makeMove(duel: Duel, move: Move) {
  const side = duel.sides[duel.active];
  if (move.type === "end") {
    for (const creature of side.field) creature.frenzy = 0;
    duel.active = 1 - duel.active;
    startTurn(duel);
  } else if (move.type === "attack") {
    const [attacker, target] = [find(side.field, move.attacker), find(unitsOf(duel), move.target)];
    attacker.tired = true;
    hurt(duel, target, attackOf(duel, attacker));
    settle(duel);
    if (target.name !== "Bramble") return;
    attacker.damage += 1;
    settle(duel);
  } else {
    const card = take(side.hand, move.card);
    side.mana -= card.cost;
    if (card.health === 0) {
      cast(duel, card, move.target, move.option);
      side.discard.push(card);
    } else {
      card.tired = true;
      side.field.push(card);
      side.field.sort((one, other) => one.id - other.id);
    }
  }
}

/** Copies of one card leave nothing to decide. */
function pickCard(picker: Picker, cards: Unit[]) {
  const areAlike = cards.every(({ name }) => name === cards[0].name);
  return areAlike ? cards.reduce((first, card) => (card.id < first.id ? card : first)) : picker.among(cards);
}

function choosePlay(duel: Duel, picker: Picker, card: Unit): Move {
  const [side, enemy] = [duel.sides[duel.active], duel.sides[1 - duel.active]];
  let targets: Unit[] = [];
  let option = false;
  switch (card.name) {
    case "Spark":
      targets = unitsOf(duel).filter(isUnwarded);
      break;
    case "Blood Pact":
      option = side.deck.length + side.discard.length > 1 && picker.below(2) === 0;
      break;
    case "Second Thoughts":
      option = side.hand.length > 1 && picker.below(2) === 0;
      if (option) targets = [pickCard(picker, side.hand.toSpliced(side.hand.indexOf(card), 1))];
      break;
    case "Pack Tactics":
      targets = [enemy.hero, ...enemy.field].filter((target) => side.field.length === 0 || isUnwarded(target));
      break;
    case "Frenzy":
      targets = side.field;
      break;
    case "Crossroads": {
      const damaged = unitsOf(duel).filter(({ damage }) => damage > 0);
      const weak = unitsOf(duel).filter((target) => target.name !== "Hero" && attackOf(duel, target) <= 2);
      option = weak.length === 0 || (damaged.length > 0 && picker.below(2) === 0);
      targets = option ? damaged : weak;
    }
  }
  return { type: "play", card: card.id, target: targets.length > 0 ? picker.among(targets).id : NONE, option };
}

export function chooseMove(duel: Duel, picker: Picker): Move {
  const [side, enemy] = [duel.sides[duel.active], duel.sides[1 - duel.active]];
  const playable = side.hand.filter(({ cost }) => cost <= side.mana);
  const ready = side.field.filter(({ tired }) => !tired);
  const offers = [];
  if (playable.length > 0) offers.push("play");
  if (ready.length > 0) offers.push("attack");
  offers.push("end");
  const offer = picker.among(offers);
  if (offer === "play") return choosePlay(duel, picker, pickCard(picker, playable));
  if (offer === "end") return { type: "end" };
  return { type: "attack", attacker: picker.among(ready).id, target: picker.among([enemy.hero, ...enemy.field]).id };
}

export function playedOf({ loser, sides }: Duel, picker: Picker): Played {
  return picker.played(loser, [sides[0].hero.damage, sides[1].hero.damage]);
}

export function playByHand(seed: string) {
  const [duel, picker] = [setUp(seed), new Picker(seed)];
  while (duel.loser === NONE) makeMove(duel, chooseMove(duel, picker));
  return playedOf(duel, picker);
}
