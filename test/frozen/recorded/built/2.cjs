var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Card: () => Card,
  Creature: () => Creature,
  Die: () => Die,
  Duel: () => Duel,
  Game: () => Game,
  Period: () => Period,
  Place: () => Place,
  Player: () => Player,
  Scout: () => Scout,
  Ship: () => Ship,
  Spell: () => Spell,
  Square: () => Square,
  Thing: () => Thing,
  Turn: () => Turn,
  Unit: () => Unit,
  default: () => stdin_default,
  scenarios: () => scenarios
});
module.exports = __toCommonJS(stdin_exports);
const Thing = { id: "thing", index: 0, name: { en: "thing", fr: "élément" }, nouns: { en: { definite: "the thing", indefinite: "a thing", held: "{0}'s thing", own: "their thing", plural: "things" }, fr: { definite: "l'élément", indefinite: "un élément", held: "l'élément de {0}", own: "son élément", plural: "éléments" } }, lineage: [0] };
const Game = { id: "game", index: 1, name: { en: "game", fr: "partie" }, nouns: { en: { definite: "the game", indefinite: "a game", held: "{0}'s game", own: "their game", plural: "games" }, fr: { definite: "la partie", indefinite: "une partie", held: "la partie de {0}", own: "sa partie", form: 2, plural: "parties" } }, lineage: [0, 1] };
const Player = { id: "player", index: 2, name: { en: "player", fr: "joueur" }, nouns: { en: { definite: "the player", indefinite: "a player", held: "{0}'s player", own: "their player", plural: "players" }, fr: { definite: "le joueur", indefinite: "un joueur", held: "le joueur de {0}", own: "son joueur", plural: "joueurs" } }, lineage: [0, 7, 2] };
const Card = { id: "card", index: 3, name: { en: "card", fr: "carte" }, nouns: { en: { definite: "the card", indefinite: "a card", held: "{0}'s card", own: "their card", plural: "cards" }, fr: { definite: "la carte", indefinite: "une carte", held: "la carte de {0}", own: "sa carte", form: 2, plural: "cartes" } }, lineage: [0, 3] };
const Place = { id: "place", index: 4, name: { en: "place", fr: "lieu" }, nouns: { en: { definite: "the place", indefinite: "a place", held: "{0}'s place", own: "their place", plural: "places" }, fr: { definite: "le lieu", indefinite: "un lieu", held: "le lieu de {0}", own: "son lieu", plural: "lieux" } }, lineage: [0, 4] };
const Period = { id: "period", index: 5, name: { en: "period", fr: "période" }, nouns: { en: { definite: "the period", indefinite: "a period", held: "{0}'s period", own: "their period", plural: "periods" }, fr: { definite: "la période", indefinite: "une période", held: "la période de {0}", own: "sa période", form: 2, plural: "périodes" } }, lineage: [0, 5] };
const Die = { id: "die", index: 6, name: { en: "die", fr: "dé" }, nouns: { en: { definite: "the die", indefinite: "a die", held: "{0}'s die", own: "their die", plural: "dice" }, fr: { definite: "le dé", indefinite: "un dé", held: "le dé de {0}", own: "son dé", plural: "dés" } }, lineage: [0, 6] };
const Unit = { id: "unit", index: 7, name: { en: "unit", fr: "unité" }, nouns: { en: { definite: "the unit", indefinite: "a unit", held: "{0}'s unit", own: "their unit", plural: "units" }, fr: { definite: "l'unité", indefinite: "une unité", held: "l'unité de {0}", own: "son unité", form: 2, plural: "unités" } }, lineage: [0, 7] };
const Spell = { id: "spell", index: 8, name: { en: "spell", fr: "sort" }, nouns: { en: { definite: "the spell", indefinite: "a spell", held: "{0}'s spell", own: "their spell", plural: "spells" }, fr: { definite: "le sort", indefinite: "un sort", held: "le sort de {0}", own: "son sort", plural: "sorts" } }, lineage: [0, 3, 8] };
const Creature = { id: "creature", index: 9, name: { en: "creature", fr: "créature" }, nouns: { en: { definite: "the creature", indefinite: "a creature", held: "{0}'s creature", own: "their creature", plural: "creatures" }, fr: { definite: "la créature", indefinite: "une créature", held: "la créature de {0}", own: "sa créature", form: 2, plural: "créatures" } }, lineage: [0, 3, 7, 9], foundIn: ["field"] };
const Square = { id: "square", index: 10, name: { en: "square", fr: "case" }, nouns: { en: { definite: "the square", indefinite: "a square", held: "{0}'s square", own: "their square", plural: "squares" }, fr: { definite: "la case", indefinite: "une case", held: "la case de {0}", own: "sa case", form: 2, prepositions: [["dans ", "", "sur "]], plural: "cases" } }, lineage: [0, 4, 10] };
const Scout = { id: "scout", index: 11, name: { en: "scout", fr: "éclaireur" }, nouns: { en: { definite: "the scout", indefinite: "a scout", held: "{0}'s scout", own: "their scout", plural: "scouts" }, fr: { definite: "l'éclaireur", indefinite: "un éclaireur", held: "l'éclaireur de {0}", own: "son éclaireur", plural: "éclaireurs" } }, lineage: [0, 3, 7, 11], foundIn: ["map"] };
const Ship = { id: "ship", index: 12, name: { en: "ship", fr: "navire" }, nouns: { en: { definite: "the ship", indefinite: "a ship", held: "{0}'s ship", own: "their ship", plural: "ships" }, fr: { definite: "le navire", indefinite: "un navire", held: "le navire de {0}", own: "son navire", plural: "navires" } }, lineage: [0, 3, 7, 9, 12] };
const Turn = { id: "turn", index: 13, name: { en: "turn", fr: "tour" }, nouns: { en: { definite: "the turn", indefinite: "a turn", held: "{0}'s turn", own: "their turn", plural: "turns" }, fr: { definite: "le tour", indefinite: "un tour", held: "le tour de {0}", own: "son tour", plural: "tours" } }, lineage: [0, 5, 13] };
const Duel = { id: "duel", index: 14, name: { en: "duel", fr: "duel" }, nouns: { en: { definite: "the duel", indefinite: "a duel", held: "{0}'s duel", own: "their duel", plural: "duels" }, fr: { definite: "le duel", indefinite: "un duel", held: "le duel de {0}", own: "son duel", plural: "duels" } }, lineage: [0, 5, 14] };
const VALUE = { id: "value", index: 0, name: { en: "value", fr: "valeur" }, nouns: { en: { definite: "the value", held: "{0}'s value", own: "their value" }, fr: { definite: "la valeur", held: "la valeur de {0}", own: "sa valeur", form: 2 } }, initial: 0 };
const HEALTH = { id: "health", index: 1, name: { en: "health", fr: "vie" }, nouns: { en: { definite: "the health", held: "{0}'s health", own: "their health" }, fr: { definite: "la vie", held: "la vie de {0}", own: "sa vie", form: 2 } }, initial: 0 };
const DAMAGE = { id: "damage", index: 2, name: { en: "damage", fr: "dégâts" }, nouns: { en: { definite: "the damage", held: "{0}'s damage", own: "their damage" }, fr: { definite: "les dégâts", held: "les dégâts de {0}", own: "ses dégâts", form: 1 } }, initial: 0 };
const MANA = { id: "mana", index: 3, name: { en: "mana", fr: "mana" }, nouns: { en: { definite: "the mana", held: "{0}'s mana", own: "their mana" }, fr: { definite: "le mana", held: "le mana de {0}", own: "son mana" } }, initial: 0 };
const COST = { id: "cost", index: 4, name: { en: "cost", fr: "coût" }, nouns: { en: { definite: "the cost", held: "{0}'s cost", own: "their cost" }, fr: { definite: "le coût", held: "le coût de {0}", own: "son coût" } }, initial: 0 };
const EFFECT = { id: "effect", index: 5, name: { en: "effect", fr: "effet" }, nouns: { en: { definite: "the effect", held: "{0}'s effect", own: "their effect" }, fr: { definite: "l'effet", held: "l'effet de {0}", own: "son effet" } }, initial: void 0 };
const ATTACK = { id: "attack", index: 6, name: { en: "attack", fr: "attaque" }, nouns: { en: { definite: "the attack", held: "{0}'s attack", own: "their attack" }, fr: { definite: "l'attaque", held: "l'attaque de {0}", own: "son attaque", form: 2 } }, initial: 0 };
const TIRED = { id: "tired", index: 7, name: { en: "tired", fr: "épuisé" }, nouns: { en: { adjective: ["tired", "tired", "tired", "tired"] }, fr: { adjective: ["épuisé", "épuisés", "épuisée", "épuisées"] } }, initial: false };
const LEADER = { id: "leader", index: 8, name: { en: "leader", fr: "meneur" }, nouns: { en: { definite: "the leader", held: "{0}'s leader", own: "their leader" }, fr: { definite: "le meneur", held: "le meneur de {0}", own: "son meneur" } }, initial: void 0 };
const FLOODED = { id: "flooded", index: 9, name: { en: "flooded", fr: "inondé" }, nouns: { en: { adjective: ["flooded", "flooded", "flooded", "flooded"] }, fr: { adjective: ["inondé", "inondés", "inondée", "inondées"] } }, initial: false };
const COLOUR = { id: "colour", index: 10, name: { en: "colour", fr: "couleur" }, nouns: { en: { definite: "the colour", held: "{0}'s colour", own: "their colour" }, fr: { definite: "la couleur", held: "la couleur de {0}", own: "sa couleur", form: 2 } }, initial: void 0, choices: [
  ["red", { en: "red", fr: "rouge" }, { en: { adjective: ["red", "red", "red", "red"] }, fr: { adjective: ["rouge", "rouges", "rouge", "rouges"] } }],
  ["blue", { en: "blue", fr: "bleu" }, { en: { adjective: ["blue", "blue", "blue", "blue"] }, fr: { adjective: ["bleu", "bleus", "bleue", "bleues"] } }]
] };
const SPEED = { id: "speed", index: 11, name: { en: "speed", fr: "vitesse" }, nouns: { en: { definite: "the speed", held: "{0}'s speed", own: "their speed" }, fr: { definite: "la vitesse", held: "la vitesse de {0}", own: "sa vitesse", form: 2 } }, initial: 0 };
const ALARM = { id: "alarm", index: 12, name: { en: "alarm", fr: "alarme" }, nouns: { en: { definite: "the alarm", held: "{0}'s alarm", own: "their alarm" }, fr: { definite: "l'alarme", held: "l'alarme de {0}", own: "son alarme", form: 2 } }, initial: void 0 };
const OATH = { id: "oath", index: 13, name: { en: "oath", fr: "serment" }, nouns: { en: { definite: "the oath", held: "{0}'s oath", own: "their oath" }, fr: { definite: "le serment", held: "le serment de {0}", own: "son serment" } }, initial: void 0 };
const REPLY = { id: "reply", index: 14, name: { en: "reply", fr: "riposte" }, nouns: { en: { definite: "the reply", held: "{0}'s reply", own: "their reply" }, fr: { definite: "la riposte", held: "la riposte de {0}", own: "sa riposte", form: 2 } }, initial: void 0 };
const PREY = { id: "prey", index: 15, name: { en: "prey", fr: "proie" }, nouns: { en: { definite: "the prey", held: "{0}'s prey", own: "their prey" }, fr: { definite: "la proie", held: "la proie de {0}", own: "sa proie", form: 2 } }, initial: void 0 };
const REFITTED = { id: "refitted", index: 16, name: { en: "refitted", fr: "radoubé" }, nouns: { en: { adjective: ["refitted", "refitted", "refitted", "refitted"] }, fr: { adjective: ["radoubé", "radoubés", "radoubée", "radoubées"] } }, initial: false };
const COINS = { id: "coins", index: 17, name: { en: "coins", fr: "pièces" }, nouns: { en: { definite: "the coins", held: "{0}'s coins", own: "their coins", form: 1 }, fr: { definite: "les pièces", held: "les pièces de {0}", own: "ses pièces", form: 3 } }, initial: 0 };
const DECK = { id: "deck", index: 0, name: { en: "deck", fr: "deck" }, nouns: { en: { definite: "the deck", held: "{0}'s deck", own: "their deck" }, fr: { definite: "le deck", held: "le deck de {0}", own: "son deck" } }, per: Player, seenBy: "nobody", refillFrom: "discard pile" };
const HAND = { id: "hand", index: 1, name: { en: "hand", fr: "main" }, nouns: { en: { definite: "the hand", held: "{0}'s hand", own: "their hand" }, fr: { definite: "la main", held: "la main de {0}", own: "sa main", form: 2 } }, per: Player, seenBy: "owner" };
const FIELD = { id: "field", index: 2, name: { en: "field", fr: "terrain" }, nouns: { en: { definite: "the field", held: "{0}'s field", own: "their field" }, fr: { definite: "le terrain", held: "le terrain de {0}", own: "son terrain", prepositions: [["dans ", "", "sur "]] } }, per: Player, seenBy: "everyone" };
const PLAY_AREA = { id: "play area", index: 3, name: { en: "play area", fr: "zone de jeu" }, nouns: { en: { definite: "the play area", held: "{0}'s play area", own: "their play area" }, fr: { definite: "la zone de jeu", held: "la zone de jeu de {0}", own: "sa zone de jeu", form: 2 } }, per: Player, seenBy: "everyone" };
const DISCARD_PILE = { id: "discard pile", index: 4, name: { en: "discard pile", fr: "défausse" }, nouns: { en: { definite: "the discard pile", held: "{0}'s discard pile", own: "their discard pile" }, fr: { definite: "la défausse", held: "la défausse de {0}", own: "sa défausse", form: 2 } }, per: Player, seenBy: "everyone" };
const MAP = { id: "map", index: 5, name: { en: "map", fr: "carte d'état-major" }, nouns: { en: { definite: "the map", held: "{0}'s map", own: "their map" }, fr: { definite: "la carte d'état-major", held: "la carte d'état-major de {0}", own: "sa carte d'état-major", form: 2 } }, per: Game, seenBy: "everyone" };
const says = {
  deal2DamageToAUnit: { en: "Deal 2 damage to a unit", fr: "Infligez 2 dégâts à une unité" },
  youMayTake2DamageToDraw2: { en: "You may take 2 damage to draw 2 cards", fr: "Vous pouvez subir 2 dégâts pour piocher 2 cartes" },
  youMayDiscardACard: { en: "You may discard a card", fr: "Vous pouvez défausser une carte" },
  discardACard: { en: "Discard a card", fr: "Défaussez une carte" },
  dealXDamageToAnEnemyUnitWhere: { en: "Deal X damage to an enemy unit, where X is the number of creatures you control", fr: "Infligez X dégâts à une unité ennemie, X étant le nombre de créatures que vous contrôlez" },
  deal0DamageToAnEnemyUnit: { en: "Deal {0} damage to an enemy unit", fr: "Infligez {0} {0:dégât|dégâts} à une unité ennemie" },
  chooseACreatureYouControl: { en: "Choose a creature you control", fr: "Choisissez une créature que vous contrôlez" },
  thatCreatureGets3AttackUntilTheEnd: { en: "That creature gets +3 attack until the end of the turn", fr: "Cette créature gagne +3 en attaque jusqu'à la fin du tour" },
  _0Gets3AttackUntilTheEndOf: { en: "{0} gets +3 attack until the end of the turn", fr: "{0} gagne +3 en attaque jusqu'à la fin du tour" },
  chooseOne: { en: "Choose one", fr: "Choisissez une option" },
  heal4DamageFromADamagedUnit: { en: "Heal 4 damage from a damaged unit", fr: "Retirez 4 dégâts d'une unité blessée" },
  destroyACreatureWithAtMost2Attack: { en: "Destroy a creature with at most 2 attack", fr: "Détruisez une créature ayant au plus 2 en attaque" },
  playACard: { en: "Play a card", fr: "Jouez une carte" },
  aCreatureYouControlAttacksAUnit: { en: "A creature you control attacks a unit", fr: "Une créature que vous contrôlez attaque une unité" },
  thatCreatureAttacksAUnit: { en: "That creature attacks a unit", fr: "Cette créature attaque une unité" },
  _0AttacksAUnit: { en: "{0} attacks a unit", fr: "{0} attaque une unité" },
  drawACreature: { en: "Draw a creature", fr: "Piochez une créature" },
  sacrificeANotTiredCreature: { en: "Sacrifice a not tired creature", fr: "Sacrifiez une créature non épuisée" },
  ifAPlayerControlsEachCreatureThatPlayer: { en: "If a player controls each creature, that player gains 2 mana", fr: "Si un joueur contrôle chaque créature, ce joueur gagne 2 points de mana" },
  makeACreatureTired: { en: "Make a creature tired", fr: "Rendez une créature épuisée" },
  youMayMakeWolfNotTired: { en: "You may make Wolf not tired", fr: "Vous pouvez rendre Loup non épuisé" },
  youMayTake1Damage: { en: "You may take 1 damage", fr: "Vous pouvez subir 1 dégât" },
  youMayDrawACard: { en: "You may draw a card", fr: "Vous pouvez piocher une carte" },
  discard2Cards: { en: "Discard 2 cards", fr: "Défaussez 2 cartes" },
  youMayPay2ManaAndDiscardA: { en: "You may pay 2 mana and discard a card", fr: "Vous pouvez payer 2 points de mana et défausser une carte" },
  ifYouCanDiscard2CardsGain1: { en: "If you can discard 2 cards, gain 1 mana", fr: "Si vous pouvez défausser 2 cartes, gagnez 1 point de mana" },
  ifYouCanDiscardACardGain2: { en: "If you can discard a card, gain 2 mana", fr: "Si vous pouvez défausser une carte, gagnez 2 points de mana" },
  tireACreature: { en: "Tire a creature", fr: "Épuisez une créature" },
  readyAnotherCreature: { en: "Ready another creature", fr: "Redressez une autre créature" },
  destroyAnotherCreature: { en: "Destroy another creature", fr: "Détruisez une autre créature" },
  chooseACreature: { en: "Choose a creature", fr: "Choisissez une créature" },
  eachOtherCreatureGets1Attack: { en: "Each other creature gets +1 attack", fr: "Chacune des autres créatures gagne +1 en attaque" },
  eachOtherCreatureGets1Health: { en: "Each other creature gets +1 health", fr: "Chacune des autres créatures gagne +1 point de vie" },
  youMayLose2ManaToTake3: { en: "You may lose 2 mana to take 3 damage", fr: "Vous pouvez perdre 2 points de mana pour subir 3 dégâts" },
  youMayGain2ManaInstead: { en: "You may gain 2 mana instead", fr: "Vous pouvez gagner 2 points de mana à la place" },
  youMayGain1ManaInstead: { en: "You may gain 1 mana instead", fr: "Vous pouvez gagner 1 point de mana à la place" },
  untilTheEndOfTheTurnYouGet: { en: "Until the end of the turn, you get +2 coins", fr: "Jusqu'à la fin du tour, vous gagnez +2 pièces" },
  untilTheEndOfTheTurn0Gets: { en: "Until the end of the turn, {0} gets +2 coins", fr: "Jusqu'à la fin du tour, {0} gagne +2 pièces" }
};
const remainingHealthOf = (c, unit) => c.get(unit, HEALTH) - c.get(unit, DAMAGE);
const vigourOf = (c, unit) => c.get(unit, HEALTH) - c.get(unit, DAMAGE);
const isDamaged = (c, unit) => unit !== void 0 && c.get(unit, DAMAGE) >= 1;
const isEnemy = (c, unit) => unit !== void 0 && !c.is(c.you, unit) && !c.controls(c.you, unit);
const isFriendly = (c, unit) => unit !== void 0 && (c.is(c.you, unit) || c.controls(c.you, unit));
const isEnemy2 = (c, card) => card !== void 0 && !c.controls(c.you, card);
const isFriendly2 = (c, card) => card !== void 0 && c.controls(c.you, card);
const isUndamaged = (c, unit) => unit !== void 0 && c.get(unit, DAMAGE) === 0;
const isWithinRange = (c, unit, n) => unit !== void 0 && c.distance(c.source, unit) <= n;
const isNearby = (c, unit) => unit !== void 0 && c.distance(c.doer, unit) === 1;
const dealDamageTo = {
  id: "deal <N> damage to <unit>",
  slots: ["count", "each"],
  does(c, n, unit) {
    c.do(c.core.increase, unit, DAMAGE, n);
  }
};
const healDamageFrom = {
  id: "heal <N> damage from <unit>",
  slots: ["count", "each"],
  does(c, n, unit) {
    c.do(c.core.decrease, unit, DAMAGE, n);
  }
};
const gainMana = {
  id: "gain <N> mana",
  slots: ["count"],
  does(c, n) {
    c.do(c.core.increase, c.you, MANA, n);
  }
};
const drawCard = {
  id: "draw <N> card",
  slots: ["count"],
  oneAtATime: true,
  does(c, n) {
    let card;
    card = c.take(c.pile(DECK, c.you), "top", 1, Card)[0];
    c.do(c.core.put, card, c.pile(HAND, c.you));
    return card;
  }
};
const discard = {
  id: "discard <card>",
  slots: ["each"],
  does(c, card) {
    c.do(c.core.put, card, c.pile(DISCARD_PILE, c.you));
  }
};
const destroy = {
  id: "destroy <creature>",
  slots: ["each"],
  does(c, creature) {
    c.do(c.core.put, creature, c.pile(DISCARD_PILE, c.owner(creature)));
  }
};
const play = {
  id: "play <card>",
  slots: ["each"],
  allows(c, card) {
    return c.get(card, COST) <= c.get(c.you, MANA);
  },
  does(c, card) {
    c.do(c.core.decrease, c.you, MANA, c.get(card, COST));
    const creature = c.as(card, Creature);
    if (c.isA(card, Creature)) {
      c.do(c.core.put, creature, c.pile(FIELD, c.you));
      c.do(c.core.make, creature, TIRED);
    }
    const spell = c.as(card, Spell);
    if (c.isA(card, Spell)) {
      c.do(c.core.put, spell, c.pile(PLAY_AREA, c.you));
      c.do(c.core.resolve, spell, EFFECT, void 0);
      c.do(c.core.put, spell, c.pile(DISCARD_PILE, c.you));
    }
  }
};
const attack = {
  id: "<creature> attack <unit>",
  slots: ["each", "each"],
  allows(c, creature, unit) {
    return !c.get(creature, TIRED);
  },
  does(c, creature, unit) {
    c.do(c.core.make, creature, TIRED);
    const x = c.get(creature, ATTACK);
    c.with(creature, (creature2) => c.by(creature2).do(dealDamageTo, x, unit));
  }
};
const loseMana = {
  id: "lose <N> mana",
  slots: ["count"],
  does(c, n) {
    c.do(c.core.decrease, c.you, MANA, n);
  }
};
const payMana = {
  id: "pay <N> mana",
  slots: ["count"],
  allows(c, n) {
    return c.get(c.you, MANA) >= n;
  },
  does(c, n) {
    c.do(c.core.decrease, c.you, MANA, n);
  }
};
const stealManaFrom = {
  id: "steal <N> mana from <player>",
  slots: ["count", "each"],
  does(c, n, player) {
    let x = 0;
    x = Math.min(n, c.get(player, MANA));
    c.do(c.core.decrease, player, MANA, x);
    c.do(gainMana, x);
  }
};
const gainHealth = {
  id: "<player> gain <N> health",
  slots: ["each", "count"],
  does(c, player, n) {
    c.do(c.core.increase, player, HEALTH, n);
  }
};
const loseHealth = {
  id: "<player> lose <N> health",
  slots: ["each", "count"],
  does(c, player, n) {
    c.do(c.core.decrease, player, HEALTH, n);
  }
};
const payHealth = {
  id: "pay <N> health",
  slots: ["count"],
  allows(c, n) {
    return remainingHealthOf(c, c.you) > n;
  },
  does(c, n) {
    c.do(c.core.decrease, c.you, HEALTH, n);
  }
};
const recoverHealth = {
  id: "<unit> recover <N> health",
  slots: ["each", "count"],
  does(c, unit, n) {
    c.do(healDamageFrom, n, unit);
  }
};
const healAllDamageFrom = {
  id: "heal all damage from <unit>",
  slots: ["each"],
  does(c, unit) {
    const x = c.get(unit, DAMAGE);
    c.do(healDamageFrom, x, unit);
  }
};
const draw = {
  id: "draw <card>",
  slots: ["each"],
  does(c, card) {
    let card2;
    c.do(c.core.put, card, c.pile(DECK, c.you));
    card2 = c.do(drawCard, 1)[0];
    return card2;
  }
};
const keep = {
  id: "keep <card>",
  slots: ["each"],
  does(c, card) {
    c.do(c.core.put, card, c.pile(HAND, c.you));
  }
};
const millCard = {
  id: "mill <N> card",
  slots: ["count"],
  oneAtATime: true,
  does(c, n) {
    let card;
    card = c.take(c.pile(DECK, c.you), "top", 1, Card)[0];
    c.do(c.core.put, card, c.pile(DISCARD_PILE, c.you));
    return card;
  }
};
const exile = {
  id: "exile <card>",
  slots: ["each"],
  does(c, card) {
    c.do(c.core.remove, card);
  }
};
const sacrifice = {
  id: "sacrifice <creature>",
  slots: ["each"],
  does(c, creature) {
    c.do(destroy, creature);
  }
};
const tire = {
  id: "tire <creature>",
  slots: ["each"],
  does(c, creature) {
    c.do(c.core.make, creature, TIRED);
  }
};
const ready = {
  id: "ready <creature>",
  slots: ["each"],
  does(c, creature) {
    c.do(c.core.unmake, creature, TIRED);
  }
};
const fight = {
  id: "<creature> fight <creature>",
  slots: ["each", "each"],
  does(c, challenger, defender) {
    c.with(challenger, (creature) => c.by(creature).do(dealDamageTo, c.get(challenger, ATTACK), defender));
    c.with(defender, (creature2) => c.by(creature2).do(dealDamageTo, c.get(defender, ATTACK), challenger));
  }
};
const swapTheAttackAndHealthOf = {
  id: "swap the attack and health of <creature>",
  slots: ["each"],
  does(c, creature) {
    let x = 0;
    x = c.get(creature, ATTACK);
    c.do(c.core.set, creature, ATTACK, c.get(creature, HEALTH));
    c.do(c.core.set, creature, HEALTH, x);
  }
};
const call = {
  id: "call <creature>",
  slots: ["each"],
  does(c, creature) {
    c.do(c.core.put, creature, c.pile(FIELD, c.you));
    return creature;
  }
};
const challenge = {
  id: "challenge <player>",
  slots: ["each"],
  period: Duel,
  labels: ["rival"],
  does(c, rival) {
    c.do(dealDamageTo, 1, rival);
  }
};
const recruit = {
  id: "recruit <creature>",
  slots: ["each"],
  does(c, creature) {
    c.do(c.core.put, creature, c.pile(FIELD, c.you));
  }
};
const keywordThornsNRule = {
  type: "reaction",
  id: "keyword Thorns <N>: after <creature> attack <unit>",
  on: "<creature> attack <unit>",
  timing: "after",
  hears(c, self, event, [n]) {
    if (!(c.isA(c.as(event.args[0], Creature), Creature) && c.is(c.as(event.args[1], Unit), self))) return void 0;
    const creature = c.as(event.args[0], Creature);
    return () => {
      c.do(dealDamageTo, n, creature);
    };
  }
};
const thornsKeyword = { id: "Thorns <N>", rules: [keywordThornsNRule] };
const keywordWardedRule = {
  type: "prohibition",
  id: "keyword Warded: cannot deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  forbids(c, self, event) {
    return c.is(c.as(event.args[1], Unit), self) && c.agent(event, (thing2) => c.isA(thing2, Spell)) !== void 0;
  }
};
const wardedKeyword = { id: "Warded", rules: [keywordWardedRule] };
const keywordRushRule = {
  type: "reaction",
  id: "keyword Rush: after enter",
  on: "enter",
  timing: "after",
  hears(c, self, event) {
    if (!(c.is(c.as(event.args[0], Thing), self) && c.thingsIn(event, 0).some((thing) => c.standsInPlay(thing)))) return void 0;
    return () => {
      c.do(c.core.unmake, self, TIRED);
    };
  }
};
const rushKeyword = { id: "Rush", rules: [keywordRushRule] };
const keywordGuardRule = {
  type: "prohibition",
  id: "keyword Guard: cannot <creature> attack <unit>",
  on: "<creature> attack <unit>",
  forbids(c, self, event) {
    return c.isA(c.as(event.args[0], Creature), Creature) && isEnemy(c, c.as(event.args[0], Creature)) && c.isA(c.as(event.args[1], Unit), Unit) && !c.hasKeyword(c.as(event.args[1], Unit), guardKeyword);
  }
};
const guardKeyword = { id: "Guard", rules: [keywordGuardRule] };
const keywordLifestealRule = {
  type: "reaction",
  id: "keyword Lifesteal: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, self)) !== void 0)) return void 0;
    return () => {
      c.do(healDamageFrom, c.numberIn(event, 0), c.you);
    };
  }
};
const lifestealKeyword = { id: "Lifesteal", rules: [keywordLifestealRule] };
const keywordDeadlyRule = {
  type: "reaction",
  id: "keyword Deadly: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, self)) !== void 0 && c.isA(c.as(event.args[1], Unit), Creature))) return void 0;
    const creature = c.as(c.as(event.args[1], Unit), Creature);
    return () => {
      c.do(destroy, creature);
    };
  }
};
const deadlyKeyword = { id: "Deadly", rules: [keywordDeadlyRule] };
const anyGameRule = {
  type: "state",
  id: "any game: state destroy <creature>",
  watches(c, self, fire) {
    for (const creature3 of c.all(Creature).filter((creature2) => c.get(creature2, DAMAGE) >= c.get(creature2, HEALTH))) {
      fire([creature3], () => {
        c.do(destroy, creature3);
      });
    }
  }
};
const anyGameRule2 = {
  type: "state",
  id: "any game: state lose",
  watches(c, self, fire) {
    for (const player3 of c.all(Player).filter((player2) => c.get(player2, DAMAGE) >= c.get(player2, HEALTH))) {
      fire([player3], () => {
        c.with(player3, (player4) => c.by(player4).do(c.core.lose));
      });
    }
  }
};
const sparkEffect = {
  type: "effect",
  runs(c, self) {
    c.pick(says.deal2DamageToAUnit, c.all(Unit), (unit2) => c.do(dealDamageTo, 2, unit2));
  }
};
const sparkCard = {
  id: "spark",
  name: { en: "Spark", fr: "Étincelle" },
  nouns: { en: { plural: "Sparks" }, fr: { plural: "Étincelles" } },
  kind: Spell,
  copies: 3,
  values: [[COST, 1], [EFFECT, sparkEffect]]
};
const wildfireEffect = {
  type: "effect",
  runs(c, self) {
    c.each(c.all(Creature).filter((creature) => isEnemy(c, creature)), (creature2) => c.do(dealDamageTo, 2, creature2));
    c.settle();
    c.do(drawCard, 1);
  }
};
const wildfireCard = {
  id: "wildfire",
  name: { en: "Wildfire", fr: "Feu de forêt" },
  nouns: { en: { plural: "Wildfires" }, fr: { plural: "Feux de forêt" } },
  kind: Spell,
  copies: 1,
  values: [[COST, 4], [EFFECT, wildfireEffect]]
};
const bloodPactEffect = {
  type: "effect",
  runs(c, self) {
    c.do(drawCard, 1);
    c.settle();
    c.pay(says.youMayTake2DamageToDraw2, () => c.do(dealDamageTo, 2, c.you), () => {
      c.settle();
      c.do(drawCard, 2);
    });
  }
};
const bloodPactCard = {
  id: "blood-pact",
  name: { en: "Blood Pact", fr: "Pacte de sang" },
  nouns: { en: { plural: "Blood Pacts" }, fr: { plural: "Pactes de sang" } },
  kind: Spell,
  copies: 1,
  values: [[COST, 0], [EFFECT, bloodPactEffect]]
};
const secondThoughtsEffect = {
  type: "effect",
  runs(c, self) {
    const mark = c.mark();
    c.may(says.youMayDiscardACard, () => c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2)));
    const did = c.happenedSince(mark);
    c.settle();
    if (did) {
      c.do(gainMana, 3);
    }
  }
};
const secondThoughtsCard = {
  id: "second-thoughts",
  name: { en: "Second Thoughts", fr: "Remords" },
  nouns: { en: {}, fr: {} },
  kind: Spell,
  copies: 1,
  values: [[COST, 1], [EFFECT, secondThoughtsEffect]]
};
const packTacticsEffect = {
  type: "effect",
  runs(c, self) {
    const x = c.all(Creature).filter((creature) => c.controls(c.you, creature)).length;
    c.pick(() => [says.dealXDamageToAnEnemyUnitWhere, says.deal0DamageToAnEnemyUnit, x], c.all(Unit).filter((unit) => isEnemy(c, unit)), (unit2) => c.do(dealDamageTo, x, unit2));
  }
};
const packTacticsCard = {
  id: "pack-tactics",
  name: { en: "Pack Tactics", fr: "Tactique de meute" },
  nouns: { en: {}, fr: { plural: "Tactiques de meute" } },
  kind: Spell,
  copies: 1,
  values: [[COST, 2], [EFFECT, packTacticsEffect]]
};
const frenzyEffectLater = {
  type: "modifier",
  id: "frenzy effect, later: add attack",
  on: ATTACK,
  layer: "add",
  changes(c, self, thing, [held]) {
    return c.is(thing, held) ? 3 : void 0;
  }
};
const frenzyEffect = {
  type: "effect",
  runs(c, self) {
    let creature3;
    creature3 = c.pick(says.chooseACreatureYouControl, c.all(Creature).filter((creature) => c.controls(c.you, creature)), (creature2) => c.chose(creature2));
    c.settle();
    c.last(frenzyEffectLater, self, [c.list(creature3)], { edge: "end", kind: Turn, ahead: 0 });
    c.tell(() => [says.thatCreatureGets3AttackUntilTheEnd, says._0Gets3AttackUntilTheEndOf, creature3]);
  }
};
const frenzyCard = {
  id: "frenzy",
  name: { en: "Frenzy", fr: "Frénésie" },
  nouns: { en: { plural: "Frenzies" }, fr: { plural: "Frénésies" } },
  kind: Spell,
  copies: 1,
  values: [[COST, 1], [EFFECT, frenzyEffect]]
};
const crossroadsEffect = {
  type: "effect",
  runs(c, self) {
    c.modes(says.chooseOne, 1, [
      [says.heal4DamageFromADamagedUnit, () => c.pick(says.heal4DamageFromADamagedUnit, c.all(Unit).filter((unit) => isDamaged(c, unit)), (unit2) => c.do(healDamageFrom, 4, unit2))],
      [says.destroyACreatureWithAtMost2Attack, () => c.pick(says.destroyACreatureWithAtMost2Attack, c.all(Creature).filter((creature) => c.get(creature, ATTACK) <= 2), (creature2) => c.do(destroy, creature2))]
    ]);
  }
};
const crossroadsCard = {
  id: "crossroads",
  name: { en: "Crossroads", fr: "Croisée des chemins" },
  nouns: { en: {}, fr: { plural: "Croisées des chemins" } },
  kind: Spell,
  copies: 1,
  values: [[COST, 2], [EFFECT, crossroadsEffect]]
};
const wolfCard = {
  id: "wolf",
  name: { en: "Wolf", fr: "Loup" },
  nouns: { en: { plural: "Wolves" }, fr: { plural: "Loups" } },
  kind: Creature,
  copies: 3,
  values: [[COST, 2], [ATTACK, 2], [HEALTH, 2]]
};
const brambleCard = {
  id: "bramble",
  name: { en: "Bramble", fr: "Ronce" },
  nouns: { en: { plural: "Brambles" }, fr: { form: 2, plural: "Ronces" } },
  kind: Creature,
  copies: 1,
  values: [[COST, 2], [ATTACK, 1], [HEALTH, 4]],
  keywords: [{ keyword: thornsKeyword, numbers: [1] }, { keyword: wardedKeyword, numbers: [] }]
};
const captainRule = {
  type: "modifier",
  id: "captain: add attack",
  on: ATTACK,
  layer: "add",
  changes(c, self, thing) {
    return c.isA(thing, Creature) && c.isInPlay(thing) && !c.is(c.as(thing, Creature), self) && c.controls(c.you, c.as(thing, Creature)) ? 1 : void 0;
  }
};
const captainCard = {
  id: "captain",
  name: { en: "Captain", fr: "Capitaine" },
  nouns: { en: { plural: "Captains" }, fr: { plural: "Capitaines" } },
  kind: Creature,
  copies: 1,
  values: [[COST, 4], [ATTACK, 2], [HEALTH, 3]],
  rules: [captainRule]
};
const crowRule = {
  type: "reaction",
  id: "crow: after destroy <creature>",
  on: "destroy <creature>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.isA(c.as(event.args[0], Creature), Creature) && !c.is(c.as(event.args[0], Creature), self))) return void 0;
    return () => {
      c.do(drawCard, 1);
    };
  }
};
const crowCard = {
  id: "crow",
  name: { en: "Crow", fr: "Corbeau" },
  nouns: { en: { plural: "Crows" }, fr: { plural: "Corbeaux" } },
  kind: Creature,
  copies: 1,
  values: [[COST, 3], [ATTACK, 1], [HEALTH, 2]],
  rules: [crowRule]
};
const bodyguardRule = {
  type: "reaction",
  id: "bodyguard: instead deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "instead",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      c.asReplaced().do(dealDamageTo, c.numberIn(event, 0), self);
    };
  }
};
const bodyguardCard = {
  id: "bodyguard",
  name: { en: "Bodyguard", fr: "Garde du corps" },
  nouns: { en: { plural: "Bodyguards" }, fr: { plural: "Gardes du corps" } },
  kind: Creature,
  copies: 1,
  values: [[COST, 3], [ATTACK, 1], [HEALTH, 5]],
  rules: [bodyguardRule]
};
const rangerPrey = {
  type: "description",
  wishes(c, self) {
    return [{ count: 2, fits: (thing2) => c.isNamed(thing2, "wolf") }, { count: 1, fits: (thing3) => c.isNamed(thing3, "crow") }];
  }
};
const rangerCard = {
  id: "ranger",
  name: { en: "Ranger", fr: "Rôdeur" },
  nouns: { en: { plural: "Rangers" }, fr: { plural: "Rôdeurs" } },
  kind: Scout,
  copies: 0,
  values: [[HEALTH, 3], [PREY, rangerPrey]]
};
const ratCard = {
  id: "rat",
  name: { en: "Rat", fr: "Rat" },
  nouns: { en: { plural: "Rats" }, fr: { plural: "Rats" } },
  kind: Creature,
  copies: 3,
  values: [[HEALTH, 1]]
};
const turnPhaseOffer = {
  type: "offer",
  id: "turn phase: offer play <card>",
  number: 1,
  text: { en: "Play a card", fr: "Jouez une carte" },
  runs(c, self) {
    c.pick(says.playACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(play, card2));
  }
};
const turnPhaseOffer2 = {
  type: "offer",
  id: "turn phase: offer <creature> attack <unit>",
  number: 2,
  text: { en: "A creature you control attacks a unit", fr: "Une créature que vous contrôlez attaque une unité" },
  runs(c, self) {
    c.pick(says.aCreatureYouControlAttacksAUnit, c.all(Creature).filter((creature) => c.controls(c.you, creature)), (creature2) => c.by(creature2).pick(() => [says.thatCreatureAttacksAUnit, says._0AttacksAUnit, creature2], c.all(Unit).filter((unit) => isEnemy(c.by(creature2), unit)), (unit2) => c.by(creature2).do(attack, creature2, unit2)));
  }
};
const turnPhaseOffer3 = {
  type: "offer",
  id: "turn phase: offer end",
  number: 3,
  text: { en: "End the turn", fr: "Terminez le tour" },
  runs(c, self) {
    c.do(c.core.end, c.periods(Turn)[0]);
  }
};
const turnPhase = {
  kind: Turn,
  offers: [turnPhaseOffer, turnPhaseOffer2, turnPhaseOffer3],
  subjects(c) {
    return c.all(Player);
  },
  start(c, thing) {
    c.do(gainMana, 3);
    c.settle();
    c.do(drawCard, 1);
    c.settle();
    c.each(c.all(Creature).filter((creature) => c.controls(c.you, creature)), (creature2) => c.do(c.core.unmake, creature2, TIRED));
  }
};
const viperCard = {
  id: "viper",
  name: { en: "Viper", fr: "Vipère" },
  nouns: { en: { plural: "Vipers" }, fr: { form: 2, plural: "Vipères" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 1]],
  keywords: [
    { keyword: rushKeyword, numbers: [] },
    { keyword: deadlyKeyword, numbers: [] },
    { keyword: lifestealKeyword, numbers: [] }
  ]
};
const sentryCard = {
  id: "sentry",
  name: { en: "Sentry", fr: "Sentinelle" },
  nouns: { en: { plural: "Sentries" }, fr: { form: 2, plural: "Sentinelles" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 9]],
  keywords: [{ keyword: guardKeyword, numbers: [] }]
};
const tallyRule = {
  type: "reaction",
  id: "tally: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.addsUpTo(event.doer, c.numberIn(event, 0), 4, Turn))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const tallyCard = {
  id: "tally",
  name: { en: "Tally", fr: "Tally" },
  nouns: { en: { plural: "Tallies" }, fr: { plural: "Tallies" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [tallyRule]
};
const drummerRule = {
  type: "reaction",
  id: "drummer: after discard <card>",
  on: "discard <card>",
  timing: "after",
  hears(c, self, event) {
    if (!c.get(self, TIRED)) return void 0;
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.completesRow(event, [c.isA(c.as(event.args[0], Card), Spell), c.isA(c.as(event.args[0], Card), Spell)]))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const drummerCard = {
  id: "drummer",
  name: { en: "Drummer", fr: "Drummer" },
  nouns: { en: { plural: "Drummers" }, fr: { plural: "Drummers" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [drummerRule]
};
const decoyRule = {
  type: "reaction",
  id: "decoy: instead call <creature>",
  on: "call <creature>",
  timing: "instead",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.isNamed(c.as(event.args[0], Creature), "wolf"))) return void 0;
    return () => {
      c.do(call, c.named(Creature, "crow"));
    };
  }
};
const decoyCard = {
  id: "decoy",
  name: { en: "Decoy", fr: "Decoy" },
  nouns: { en: { plural: "Decoys" }, fr: { plural: "Decoys" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [decoyRule]
};
const lookoutRule = {
  type: "reaction",
  id: "lookout: after move",
  on: "move",
  timing: "after",
  hears(c, self, event) {
    if (!(c.isNamed(c.as(event.args[0], Thing), "Ann") && c.isA(c.as(event.args[1], Place), Square))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const lookoutCard = {
  id: "lookout",
  name: { en: "Lookout", fr: "Lookout" },
  nouns: { en: { plural: "Lookouts" }, fr: { plural: "Lookouts" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [lookoutRule]
};
const heraldLater = {
  type: "delayed",
  id: "herald, later: delayed",
  runs(c, self, [theRival]) {
    c.do(dealDamageTo, 5, theRival ?? c.role("rival", Player));
  }
};
const heraldRule = {
  type: "reaction",
  id: "herald: after start",
  on: "start",
  timing: "after",
  hears(c, self, event) {
    if (!(c.as(event.args[0], Duel) !== void 0)) return void 0;
    return () => {
      c.last(heraldLater, self, [c.role("rival", Player)], { edge: "end", kind: Turn, ahead: 0 }, true);
    };
  }
};
const heraldCard = {
  id: "herald",
  name: { en: "Herald", fr: "Herald" },
  nouns: { en: { plural: "Heralds" }, fr: { plural: "Heralds" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [heraldRule]
};
const hunterRule = {
  type: "reaction",
  id: "hunter: after destroy <creature>",
  on: "destroy <creature>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, self)) !== void 0 && c.isA(c.as(event.args[0], Creature), Creature))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const hunterCard = {
  id: "hunter",
  name: { en: "Hunter", fr: "Hunter" },
  nouns: { en: { plural: "Hunters" }, fr: { plural: "Hunters" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 2], [HEALTH, 1]],
  rules: [hunterRule]
};
const briarCard = {
  id: "briar",
  name: { en: "Briar", fr: "Briar" },
  nouns: { en: { plural: "Briars" }, fr: { plural: "Briars" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 3]],
  keywords: [{ keyword: thornsKeyword, numbers: [1] }]
};
const gardenerRule = {
  type: "grant",
  id: "gardener: grant Thorns <N>",
  get keyword() {
    return thornsKeyword;
  },
  grants(c, self, thing) {
    return c.isA(thing, Creature) && c.isInPlay(thing) && c.controls(c.you, c.as(thing, Creature)) ? [3] : void 0;
  }
};
const gardenerCard = {
  id: "gardener",
  name: { en: "Gardener", fr: "Gardener" },
  nouns: { en: { plural: "Gardeners" }, fr: { plural: "Gardeners" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 3]],
  rules: [gardenerRule]
};
const clerkRule = {
  type: "reaction",
  id: "clerk: after draw <N> card",
  limit: { times: 1, per: Turn },
  on: "draw <N> card",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.numberIn(event, 0) === 1)) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const clerkRule2 = {
  type: "reaction",
  id: "clerk: after discard <card>",
  limit: { times: 1, per: Turn, sharedWith: "clerk: after draw <N> card" },
  on: "discard <card>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.isA(c.as(event.args[0], Card), Card))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const clerkCard = {
  id: "clerk",
  name: { en: "Clerk", fr: "Clerk" },
  nouns: { en: { plural: "Clerks" }, fr: { plural: "Clerks" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 3]],
  rules: [clerkRule, clerkRule2]
};
const sloopCard = {
  id: "sloop",
  name: { en: "Sloop", fr: "Sloop" },
  nouns: { en: { plural: "Sloops" }, fr: { plural: "Sloops" } },
  kind: Ship,
  copies: 1,
  values: [[ATTACK, 0], [HEALTH, 1]],
  rules: [
    {
      type: "modifier",
      id: "sloop refitted attack",
      on: ATTACK,
      layer: "face",
      changes(c, self, thing) {
        return thing === self && c.get(self, REFITTED) ? 3 : void 0;
      }
    }
  ]
};
const totemRule = {
  type: "reaction",
  id: "totem: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      c.do(dealDamageTo, 1, c.named(Player, "Bob"));
    };
  }
};
const totemCard = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule]
};
const totemLater = {
  type: "prohibition",
  id: "totem, later: cannot <creature> attack <unit>",
  on: "<creature> attack <unit>",
  forbids(c, self, event, [held]) {
    return c.is(c.as(event.args[0], Creature), held);
  }
};
const totemRule2 = {
  type: "reaction",
  id: "totem: after gain <N> mana",
  on: "gain <N> mana",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0)) return void 0;
    return () => {
      c.with(c.named(Creature, "wolf"), (creature) => {
        c.do(dealDamageTo, 1, creature);
        c.settle();
        c.last(totemLater, self, [c.list(creature)], { edge: "end", kind: Turn, ahead: 0 });
      });
    };
  }
};
const totemCard2 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule2]
};
const scenario49Later = {
  type: "delayed",
  id: "scenario 49, later: delayed",
  runs(c, self) {
    c.with(c.named(Player, "Bob"), (player) => c.do(dealDamageTo, 1, player));
  }
};
const scenario51Later = {
  type: "modifier",
  id: "scenario 51, later: add attack",
  on: ATTACK,
  layer: "add",
  changes(c, self, thing, [held]) {
    return c.is(thing, held) ? 1 : void 0;
  }
};
const scenario51Later2 = {
  type: "modifier",
  id: "scenario 51, later: add health",
  on: HEALTH,
  layer: "add",
  changes(c, self, thing, [held]) {
    return c.is(thing, held) ? 1 : void 0;
  }
};
const totemRule3 = {
  type: "modifier",
  id: "totem: add attack",
  on: ATTACK,
  layer: "add",
  changes(c, self, thing) {
    for (const creature3 of c.all(Creature).filter((creature2) => isDamaged(c, creature2))) {
      const answer = (() => {
        if (!(creature3 !== void 0)) return void 0;
        return c.is(thing, creature3) ? 2 : void 0;
      })();
      if (answer !== void 0) return answer;
    }
    return void 0;
  }
};
const totemCard3 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule3]
};
const totemRule4 = {
  type: "reaction",
  id: "totem: after discard <card>",
  on: "discard <card>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.isA(c.as(event.args[0], Card), Card) && c.wasIn(c.as(event.args[0], Card), c.pile(HAND, c.you)))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const totemRule5 = {
  type: "reaction",
  id: "totem: after destroy <creature>",
  on: "destroy <creature>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.isA(c.as(event.args[0], Creature), Creature) && c.standsInPlay(c.as(event.args[0], Creature)))) return void 0;
    return () => {
      c.do(gainMana, 2);
    };
  }
};
const totemCard4 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule4, totemRule5]
};
const totemRule6 = {
  type: "reaction",
  id: "totem: after discard <card> (2)",
  on: "discard <card>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.isA(c.as(event.args[0], Card), Card))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const totemRule7 = {
  type: "reaction",
  id: "totem: after discard <card> (3)",
  on: "discard <card>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.agent(event, (thing3) => c.is(thing3, c.you)) !== void 0 && c.isA(c.as(event.args[0], Card), Creature))) return void 0;
    if (c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.isA(c.as(event.args[0], Card), Card)) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const totemCard5 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule6, totemRule7]
};
const totemRule8 = {
  type: "reaction",
  id: "totem: after deal <N> damage to <unit> (2)",
  limit: { times: 1, per: Turn },
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      const mark = c.mark();
      let taken = false;
      if (c.may(says.youMayDiscardACard, () => c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2)))) taken = true;
      if (!taken) return c.giveUseBack();
      const did = c.happenedSince(mark);
      c.settle();
      if (did) {
        c.do(gainMana, 1);
      }
    };
  }
};
const totemCard6 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule8]
};
const totemRule9 = {
  type: "reaction",
  id: "totem: after deal <N> damage to <unit> (3)",
  limit: { times: 1, per: Turn },
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      let taken = false;
      if (c.get(c.you, MANA) >= 1) {
        taken = true;
        c.do(drawCard, 1);
      }
      if (!taken) return c.giveUseBack();
    };
  }
};
const totemCard7 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule9]
};
const totemRule10 = {
  type: "reaction",
  id: "totem: instead destroy <creature>",
  on: "destroy <creature>",
  timing: "instead",
  optional: true,
  hears(c, self, event) {
    if (!c.is(c.as(event.args[0], Creature), self)) return void 0;
    return () => {
      c.prevent(0);
      c.do(gainMana, 1);
    };
  }
};
const totemCard8 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule10]
};
const totemRule11 = {
  type: "reaction",
  id: "totem: instead lose <N> mana",
  on: "lose <N> mana",
  timing: "instead",
  optional: true,
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0)) return void 0;
    return () => {
      c.prevent(0);
      c.asReplaced().do(dealDamageTo, 1, c.you);
    };
  }
};
const totemCard9 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule11]
};
const totemRule12 = {
  type: "reaction",
  id: "totem: instead deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "instead",
  optional: true,
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      let taken = false;
      if (c.get(c.you, MANA) >= 3) {
        taken = true;
        c.do(gainMana, 1);
      }
      if (!taken) return false;
      return taken;
    };
  }
};
const totemCard10 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule12]
};
const totemRule13 = {
  type: "reaction",
  id: "totem: instead draw <N> card",
  on: "draw <N> card",
  timing: "instead",
  optional: true,
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.isA(thing2, Player)) !== void 0 && c.numberIn(event, 0) === 1)) return void 0;
    const player = c.as(c.agent(event, (thing2) => c.isA(thing2, Player)), Player);
    return () => {
      let taken = false;
      c.with(player, (player2) => {
        if (c.by(player2).may(says.youMayGain2ManaInstead, () => c.by(player2).do(gainMana, 2))) taken = true;
      });
      if (!taken) return false;
      return taken;
    };
  }
};
const totemCard11 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule13]
};
const totemRule14 = {
  type: "reaction",
  id: "totem: instead deal <N> damage to <unit> (2)",
  on: "deal <N> damage to <unit>",
  timing: "instead",
  optional: true,
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      let taken = false;
      if (c.may(says.youMayGain1ManaInstead, () => c.do(gainMana, 1))) taken = true;
      if (!taken) {
        c.do(drawCard, 1);
      }
      return taken;
    };
  }
};
const totemCard12 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule14]
};
const totemRule15 = {
  type: "reaction",
  id: "totem: before deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "before",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const totemRule16 = {
  type: "reaction",
  id: "totem: instead deal <N> damage to <unit> (3)",
  on: "deal <N> damage to <unit>",
  timing: "instead",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      c.prevent(0);
      c.prevent(1);
    };
  }
};
const totemCard13 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule15, totemRule16]
};
const totemRule17 = {
  type: "reaction",
  id: "totem: instead deal <N> damage to <unit> (4)",
  on: "deal <N> damage to <unit>",
  timing: "instead",
  hears(c, self, event) {
    if (!c.is(c.as(event.args[1], Unit), c.you)) return void 0;
    return () => {
      c.prevent(0);
      const x = 2 - c.get(c.you, MANA);
      c.prevent(Math.max(0, x));
    };
  }
};
const totemCard14 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule17]
};
const totemRule18 = {
  type: "state",
  id: "totem: state gain <N> mana",
  watches(c, self, fire) {
    if (c.get(c.you, DAMAGE) >= 1) fire([], () => {
      const x = c.get(c.named(Player, "Bob"), MANA);
      c.do(gainMana, 1);
      c.settle();
      c.do(dealDamageTo, x, c.you);
    });
  }
};
const totemRule19 = {
  type: "reaction",
  id: "totem: instead gain <N> mana",
  on: "gain <N> mana",
  timing: "instead",
  optional: true,
  hears(c, self, event) {
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0)) return void 0;
    return () => {
      c.prevent(0);
      c.prevent(-1);
    };
  }
};
const totemCard15 = {
  id: "totem",
  name: { en: "Totem", fr: "Totem" },
  nouns: { en: { plural: "Totems" }, fr: { plural: "Totems" } },
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 1], [HEALTH, 5]],
  rules: [totemRule18, totemRule19]
};
const scenario71Later = {
  type: "modifier",
  id: "scenario 71, later: add coins",
  on: COINS,
  layer: "add",
  changes(c, self, thing, [held]) {
    return c.is(thing, held) ? 2 : void 0;
  }
};
const usherRule = {
  type: "reaction",
  id: "usher: after enter",
  on: "enter",
  timing: "after",
  hears(c, self, event) {
    if (!(c.isA(c.as(event.args[0], Thing), Card) && !c.is(c.as(c.as(event.args[0], Thing), Card), self) && c.thingsIn(event, 0).some((thing) => c.standsInPlay(thing)))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const usherCard = {
  id: "usher",
  name: { en: "Usher", fr: "Usher" },
  nouns: { en: { plural: "Ushers" }, fr: { plural: "Ushers" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [usherRule]
};
const gongRule = {
  type: "reaction",
  id: "gong: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.is(c.as(event.args[1], Unit), c.you) && c.numberIn(event, 0) >= 2)) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const gongCard = {
  id: "gong",
  name: { en: "Gong", fr: "Gong" },
  nouns: { en: { plural: "Gongs" }, fr: { plural: "Gongs" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [gongRule]
};
const bellRule = {
  type: "reaction",
  id: "bell: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.is(c.as(event.args[1], Unit), c.you) && c.numberIn(event, 0) === 2)) return void 0;
    return () => {
      c.do(gainMana, 4);
    };
  }
};
const bellCard = {
  id: "bell",
  name: { en: "Bell", fr: "Bell" },
  nouns: { en: { plural: "Bells" }, fr: { plural: "Bells" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [bellRule]
};
const leechRule = {
  type: "reaction",
  id: "leech: after deal <N> damage to <unit>",
  on: "deal <N> damage to <unit>",
  timing: "after",
  hears(c, self, event) {
    if (!(c.isA(c.as(event.args[1], Unit), Player) && c.addsUpTo(c.thingsIn(event, 1)[0], c.numberIn(event, 0), 3, Turn))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const leechCard = {
  id: "leech",
  name: { en: "Leech", fr: "Leech" },
  nouns: { en: { plural: "Leeches" }, fr: { plural: "Leeches" } },
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [leechRule]
};
const pipeEffect = {
  type: "effect",
  runs(c, self) {
    c.do(recruit, c.inside(c.pile(DISCARD_PILE, c.you), Creature).filter((creature) => c.isNamed(creature, "rat"))[0]);
  }
};
const pipeCard = {
  id: "pipe",
  name: { en: "Pipe", fr: "Pipe" },
  nouns: { en: { plural: "Pipes" }, fr: { plural: "Pipes" } },
  kind: Spell,
  copies: 1,
  values: [[EFFECT, pipeEffect]]
};
const pack = {
  build: 2,
  id: "arena",
  title: { en: "arena", fr: "arena" },
  language: "en",
  players: { min: 2, max: 4, kind: Player },
  kinds: [
    { kind: Thing },
    { kind: Game, rules: [anyGameRule, anyGameRule2] },
    { kind: Player, bounds: [{ property: MANA, min: 0, max: 10 }, { property: COINS, min: 0 }], values: [[HEALTH, 15]] },
    { kind: Card, bounds: [{ property: COST, min: 0 }] },
    { kind: Place },
    { kind: Period },
    { kind: Die, bounds: [{ property: VALUE, min: 1, max: 6 }] },
    { kind: Unit, bounds: [{ property: DAMAGE, min: 0 }] },
    { kind: Spell },
    { kind: Creature, bounds: [{ property: ATTACK, min: 0 }] },
    { kind: Square },
    { kind: Scout, bounds: [{ property: SPEED, min: 0 }] },
    { kind: Ship },
    { kind: Turn },
    { kind: Duel }
  ],
  properties: [
    VALUE,
    HEALTH,
    DAMAGE,
    MANA,
    COST,
    EFFECT,
    ATTACK,
    TIRED,
    LEADER,
    FLOODED,
    COLOUR,
    SPEED,
    ALARM,
    OATH,
    REPLY,
    PREY,
    REFITTED,
    COINS
  ],
  options: [],
  zones: [DECK, HAND, FIELD, PLAY_AREA, DISCARD_PILE, MAP],
  board: {
    zone: MAP,
    places: Square,
    shape: "grid",
    sites: [
      { name: "A1", card: false, at: [0, 0], neighbours: [1, 4] },
      { name: "B1", card: false, at: [1, 0], neighbours: [0, 2, 5] },
      { name: "C1", card: false, at: [2, 0], neighbours: [1, 3, 6] },
      { name: "D1", card: false, at: [3, 0], neighbours: [2, 7] },
      { name: "A2", card: false, at: [0, 1], neighbours: [0, 5, 8] },
      { name: "B2", card: false, at: [1, 1], neighbours: [1, 4, 6, 9] },
      { name: "C2", card: false, at: [2, 1], neighbours: [2, 5, 7, 10] },
      { name: "D2", card: false, at: [3, 1], neighbours: [3, 6, 11] },
      { name: "A3", card: false, at: [0, 2], neighbours: [4, 9] },
      { name: "B3", card: false, at: [1, 2], neighbours: [5, 8, 10] },
      { name: "C3", card: false, at: [2, 2], neighbours: [6, 9, 11] },
      { name: "D3", card: false, at: [3, 2], neighbours: [7, 10] }
    ]
  },
  verbs: [
    dealDamageTo,
    healDamageFrom,
    gainMana,
    drawCard,
    discard,
    destroy,
    play,
    attack,
    loseMana,
    payMana,
    stealManaFrom,
    gainHealth,
    loseHealth,
    payHealth,
    recoverHealth,
    healAllDamageFrom,
    draw,
    keep,
    millCard,
    exile,
    sacrifice,
    tire,
    ready,
    fight,
    swapTheAttackAndHealthOf,
    call,
    challenge,
    recruit
  ],
  cards: [
    sparkCard,
    wildfireCard,
    bloodPactCard,
    secondThoughtsCard,
    packTacticsCard,
    frenzyCard,
    crossroadsCard,
    wolfCard,
    brambleCard,
    captainCard,
    crowCard,
    bodyguardCard,
    rangerCard,
    ratCard
  ],
  phases: [turnPhase],
  invariants: [],
  goals: [],
  scores: [],
  log: [
    ["start", { text: { en: "{0 of doer} {0:begins|begin}.", fr: "{0 of doer} {0:commence|commencent}." } }],
    ["show", { text: { en: "The die shows {0}.", fr: "Le dé indique {0}." } }],
    ["set", { text: { en: "{1 of 0} {1:becomes|become} {2}.", fr: "{1 of 0} {1:passe|passent} à {2}." } }],
    ["become", { text: { en: "{1 of 0} {1:becomes|become} {2}.", fr: "{1 of 0} {1:devient|deviennent} {2}." } }],
    ["increase", { text: { en: "{1 of 0} {1:goes|go} up by {2}.", fr: "{1 of 0} {1:augmente|augmentent} de {2}." }, measured: true }],
    ["decrease", { text: { en: "{1 of 0} {1:goes|go} down by {2}.", fr: "{1 of 0} {1:diminue|diminuent} de {2}." }, measured: true }],
    ["make", { text: { en: "{0} {0:becomes|become} {1}.", fr: "{0} {0:devient|deviennent} {1}." } }],
    ["unmake", { text: { en: "{0} {0:is|are} no longer {1}.", fr: "{0} {0:n'est|ne sont} plus {1}." } }],
    ["setOwner", { text: { en: "{0} now {0:belongs|belong} to {1}.", fr: "{0} {0:appartient|appartiennent} désormais à {1}." } }],
    ["disown", { text: { en: "{0} no longer {0:belongs|belong} to anyone.", fr: "{0} {0:n'appartient|n'appartiennent} plus à personne." } }],
    ["create", { text: { en: "{doer} creates {0} {1 by 0} in {2}.", fr: "{doer} crée {0} {1 by 0} dans {2}." } }],
    ["end", { text: { en: "{doer} ends {0}.", fr: "{doer} termine {0}." } }],
    ["move", { text: { en: "{0} {0:moves|move} to {1}.", fr: "{0} se {0:déplace|déplacent} vers {1}." }, soon: { en: "{doer} is about to move {0} to {1}.", fr: "{doer} va déplacer {0} vers {1}." } }],
    ["last", { text: { en: "{0}.", fr: "{0}." } }],
    ["refill", { text: { en: "{doer} shuffles {1} to refill {0}.", fr: "{doer} mélange {1} pour refaire {0}." } }],
    ["put", { text: { en: "{doer} puts {0} into {1}.", fr: "{doer} met {0} dans {1}." }, soon: { en: "{doer} is about to put {0} into {1}.", fr: "{doer} va mettre {0} dans {1}." } }],
    ["putUnder", { text: { en: "{doer} puts {0} on the bottom of {1}.", fr: "{doer} met {0} sous {1}." }, soon: { en: "{doer} is about to put {0} on the bottom of {1}.", fr: "{doer} va mettre {0} sous {1}." } }],
    ["shuffleInto", { text: { en: "{doer} shuffles {0} into {1}.", fr: "{doer} mélange {0} dans {1}." }, soon: { en: "{doer} is about to shuffle {0} into {1}.", fr: "{doer} va mélanger {0} dans {1}." } }],
    ["remove", { text: { en: "{doer} removes {0} from the game.", fr: "{doer} retire {0} de la partie." }, soon: { en: "{doer} is about to remove {0} from the game.", fr: "{doer} va retirer {0} de la partie." } }],
    ["fill", { text: { en: "{doer} fills {0} with {1}.", fr: "{doer} remplit {0} avec {1}." }, soon: { en: "{doer} is about to fill {0} with {1}.", fr: "{doer} va remplir {0} avec {1}." } }],
    ["copy", { text: { en: "{doer} creates a copy of {0} in {1}.", fr: "{doer} crée une copie de {0} dans {1}." }, soon: { en: "{doer} is about to create a copy of {0} in {1}.", fr: "{doer} va créer une copie de {0} dans {1}." } }],
    ["transform", { text: { en: "{doer} transforms {0} into {1}.", fr: "{doer} transforme {0} en {1}." }, soon: { en: "{doer} is about to transform {0} into {1}.", fr: "{doer} va transformer {0} en {1}." } }],
    ["takeControl", { text: { en: "{doer} takes control of {0}.", fr: "{doer} prend le contrôle de {0}." }, soon: { en: "{doer} is about to take control of {0}.", fr: "{doer} va prendre le contrôle de {0}." } }],
    ["shuffle", { text: { en: "{doer} shuffles {0}.", fr: "{doer} mélange {0}." }, soon: { en: "{doer} is about to shuffle {0}.", fr: "{doer} va mélanger {0}." } }],
    ["shufflePlaces", { text: { en: "{doer} shuffles the positions of {0}.", fr: "{doer} mélange les positions de {0}." }, soon: { en: "{doer} is about to shuffle the positions of {0}.", fr: "{doer} va mélanger les positions de {0}." } }],
    ["exchange", { text: { en: "{doer} exchanges {0} with {1}.", fr: "{doer} échange {0} avec {1}." }, soon: { en: "{doer} is about to exchange {0} with {1}.", fr: "{doer} va échanger {0} avec {1}." } }],
    ["reveal", { text: { en: "{doer} reveals {0}.", fr: "{doer} révèle {0}." }, soon: { en: "{doer} is about to reveal {0}.", fr: "{doer} va révéler {0}." } }],
    ["look", { text: { en: "{doer} looks at {0}.", fr: "{doer} regarde {0}." }, soon: { en: "{doer} is about to look at {0}.", fr: "{doer} va regarder {0}." } }],
    ["reorder", { text: { en: "{doer} reorders {0}.", fr: "{doer} réordonne {0}." }, soon: { en: "{doer} is about to reorder {0}.", fr: "{doer} va réordonner {0}." } }],
    ["roll", { text: { en: "{doer} rolls {0} {0:die.|dice.}", fr: "{doer} lance {0} {0:dé.|dés.}" }, soon: { en: "{doer} is about to roll {0} {0:die.|dice.}", fr: "{doer} va lancer {0} {0:dé.|dés.}" } }],
    ["resolve", { text: { en: "{doer} resolves {0}.", fr: "{doer} résout {0}." }, soon: { en: "{doer} is about to resolve {0}.", fr: "{doer} va résoudre {0}." } }],
    ["win", { text: { en: "{doer} wins the game.", fr: "{doer} gagne la partie." }, soon: { en: "{doer} is about to win the game.", fr: "{doer} va gagner la partie." } }],
    ["lose", { text: { en: "{doer} loses the game.", fr: "{doer} perd la partie." }, soon: { en: "{doer} is about to lose the game.", fr: "{doer} va perdre la partie." } }],
    ["endRows", { text: { en: "{doer} breaks every row.", fr: "{doer} interrompt toutes les suites." }, soon: { en: "{doer} is about to break every row.", fr: "{doer} va interrompre toutes les suites." } }],
    ["choose", { text: { en: "{doer} chooses {0}.", fr: "{doer} choisit {0}." }, soon: { en: "{doer} is about to choose {0}.", fr: "{doer} va choisir {0}." } }],
    ["enter", { text: { en: "{0} enters {1}.", fr: "{0} arrive dans {1}." }, soon: { en: "{0} is about to enter {1}.", fr: "{0} va arriver dans {1}." } }],
    ["leave", { text: { en: "{0} leaves {1}.", fr: "{0} quitte {1}." }, soon: { en: "{0} is about to leave {1}.", fr: "{0} va quitter {1}." } }],
    ["deal <N> damage to <unit>", { text: { en: "{doer} deals {0} damage to {1}.", fr: "{doer} inflige {0} {0:dégât|dégâts} à {1}." }, soon: { en: "{doer} is about to deal {0} damage to {1}.", fr: "{doer} va infliger {0} {0:dégât|dégâts} à {1}." } }],
    ["heal <N> damage from <unit>", { text: { en: "{doer} heals {0} damage from {1}.", fr: "{doer} retire {0} {0:dégât|dégâts} de {1}." }, soon: { en: "{doer} is about to heal {0} damage from {1}.", fr: "{doer} va retirer {0} {0:dégât|dégâts} de {1}." }, measured: true }],
    ["gain <N> mana", { text: { en: "{doer} gains {0} mana.", fr: "{doer} gagne {0} {0:point|points} de mana." }, soon: { en: "{doer} is about to gain {0} mana.", fr: "{doer} va gagner {0} {0:point|points} de mana." } }],
    ["draw <N> card", { text: { en: "{doer} draws {0} {0:card.|cards.}", fr: "{doer} pioche {0} {0:carte.|cartes.}" }, soon: { en: "{doer} is about to draw {0} {0:card.|cards.}", fr: "{doer} va piocher {0} {0:carte.|cartes.}" } }],
    ["discard <card>", { text: { en: "{doer} discards {0}.", fr: "{doer} défausse {0}." }, soon: { en: "{doer} is about to discard {0}.", fr: "{doer} va défausser {0}." } }],
    ["destroy <creature>", { text: { en: "{doer} destroys {0}.", fr: "{doer} détruit {0}." }, soon: { en: "{doer} is about to destroy {0}.", fr: "{doer} va détruire {0}." } }],
    ["play <card>", { text: { en: "{doer} plays {0}.", fr: "{doer} joue {0}." }, soon: { en: "{doer} is about to play {0}.", fr: "{doer} va jouer {0}." } }],
    ["<creature> attack <unit>", { text: { en: "{0} attacks {1}.", fr: "{0} attaque {1}." }, soon: { en: "{0} is about to attack {1}.", fr: "{0} va attaquer {1}." } }],
    ["lose <N> mana", { text: { en: "{doer} loses {0} mana.", fr: "{doer} perd {0} {0:point|points} de mana." }, soon: { en: "{doer} is about to lose {0} mana.", fr: "{doer} va perdre {0} {0:point|points} de mana." }, measured: true }],
    ["pay <N> mana", { text: { en: "{doer} pays {0} mana.", fr: "{doer} paie {0} {0:point|points} de mana." }, soon: { en: "{doer} is about to pay {0} mana.", fr: "{doer} va payer {0} {0:point|points} de mana." }, measured: true }],
    ["steal <N> mana from <player>", { text: { en: "{doer} steals {0} mana from {1}.", fr: "{doer} vole {0} {0:point|points} de mana à {1}." }, soon: { en: "{doer} is about to steal {0} mana from {1}.", fr: "{doer} va voler {0} {0:point|points} de mana à {1}." } }],
    ["<player> gain <N> health", { text: { en: "{0} gains {1} health.", fr: "{0} gagne {1} {1:point|points} de vie." }, soon: { en: "{0} is about to gain {1} health.", fr: "{0} va gagner {1} {1:point|points} de vie." } }],
    ["<player> lose <N> health", { text: { en: "{0} loses {1} health.", fr: "{0} perd {1} {1:point|points} de vie." }, soon: { en: "{0} is about to lose {1} health.", fr: "{0} va perdre {1} {1:point|points} de vie." }, measured: true }],
    ["pay <N> health", { text: { en: "{doer} pays {0} health.", fr: "{doer} paie {0} {0:point|points} de vie." }, soon: { en: "{doer} is about to pay {0} health.", fr: "{doer} va payer {0} {0:point|points} de vie." }, measured: true }],
    ["<unit> recover <N> health", { text: { en: "{0} recovers {1} health.", fr: "{0} récupère {1} {1:point|points} de vie." }, soon: { en: "{0} is about to recover {1} health.", fr: "{0} va récupérer {1} {1:point|points} de vie." } }],
    ["heal all damage from <unit>", { text: { en: "{doer} heals all damage from {0}.", fr: "{doer} retire tous les dégâts de {0}." }, soon: { en: "{doer} is about to heal all damage from {0}.", fr: "{doer} va retirer tous les dégâts de {0}." } }],
    ["draw <card>", { text: { en: "{doer} draws {0}.", fr: "{doer} pioche {0}." }, soon: { en: "{doer} is about to draw {0}.", fr: "{doer} va piocher {0}." } }],
    ["keep <card>", { text: { en: "{doer} keeps {0}.", fr: "{doer} garde {0}." }, soon: { en: "{doer} is about to keep {0}.", fr: "{doer} va garder {0}." } }],
    ["mill <N> card", { text: { en: "{doer} mills {0} {0:card.|cards.}", fr: "{doer} meule {0} {0:carte.|cartes.}" }, soon: { en: "{doer} is about to mill {0} {0:card.|cards.}", fr: "{doer} va meuler {0} {0:carte.|cartes.}" } }],
    ["exile <card>", { text: { en: "{doer} exiles {0}.", fr: "{doer} exile {0}." }, soon: { en: "{doer} is about to exile {0}.", fr: "{doer} va exiler {0}." } }],
    ["sacrifice <creature>", { text: { en: "{doer} sacrifices {0}.", fr: "{doer} sacrifie {0}." }, soon: { en: "{doer} is about to sacrifice {0}.", fr: "{doer} va sacrifier {0}." } }],
    ["tire <creature>", { text: { en: "{doer} tires {0}.", fr: "{doer} épuise {0}." }, soon: { en: "{doer} is about to tire {0}.", fr: "{doer} va épuiser {0}." } }],
    ["ready <creature>", { text: { en: "{doer} readies {0}.", fr: "{doer} redresse {0}." }, soon: { en: "{doer} is about to ready {0}.", fr: "{doer} va redresser {0}." } }],
    ["<creature> fight <creature>", { text: { en: "{0} fights {1}.", fr: "{0} combat {1}." }, soon: { en: "{0} is about to fight {1}.", fr: "{0} va combattre {1}." } }],
    ["swap the attack and health of <creature>", { text: { en: "{doer} swaps the attack and health of {0}.", fr: "{doer} échange l'attaque et la vie de {0}." }, soon: { en: "{doer} is about to swap the attack and health of {0}.", fr: "{doer} va échanger l'attaque et la vie de {0}." } }],
    ["call <creature>", { text: { en: "{doer} calls {0}.", fr: "{doer} appelle {0}." }, soon: { en: "{doer} is about to call {0}.", fr: "{doer} va appeler {0}." } }],
    ["challenge <player>", { text: { en: "{doer} challenges {0}.", fr: "{doer} défie {0}." }, soon: { en: "{doer} is about to challenge {0}.", fr: "{doer} va défier {0}." } }],
    ["recruit <creature>", { text: { en: "{doer} recruits {0}.", fr: "{doer} recrute {0}." }, soon: { en: "{doer} is about to recruit {0}.", fr: "{doer} va recruter {0}." } }]
  ],
  grammar: { en: { singular: [1], joins: [] }, fr: { singular: [0, 1], joins: [["de ", "[Ll]e ", "du "], ["de ", "[Ll]es ", "des "], ["à ", "[Ll]e ", "au "], ["à ", "[Ll]es ", "aux "], ["de ", "(?=[aeiouhàâäéèêëîïôöùûœAEIOUHÀÂÄÉÈÊËÎÏÔÖÙÛŒ])(?![A-Z]\\d*(?!\\p{L}))", "d'"], ["que ", "(?=[aeiouhàâäéèêëîïôöùûœAEIOUHÀÂÄÉÈÊËÎÏÔÖÙÛŒ])(?![A-Z]\\d*(?!\\p{L}))", "qu'"]] } },
  phrases: {
    yes: { en: "Yes", fr: "Oui" },
    no: { en: "No", fr: "Non" },
    hidden: { en: "a hidden card", fr: "une carte cachée" },
    allHidden: { en: "{0} hidden cards", fr: "{0} cartes cachées" },
    move: { en: "Choose a move", fr: "Choisissez un coup" },
    order: { en: "Choose the order, from first to last", fr: "Choisissez l'ordre, du premier au dernier" },
    heldBy: { en: "{1}'s {0}", fr: "{0} ({1})" },
    game: { en: "the game", fr: "le jeu" },
    and: { en: "{0} and {1}", fr: "{0} et {1}" },
    behalf: { en: "for {0}", fr: "pour {0}" },
    instead: { en: "{0} instead", fr: "{0} à la place" }
  },
  lasting: [
    { rule: frenzyEffectLater, keeps: ["held"] },
    { rule: heraldLater, keeps: ["the rival"] },
    { rule: totemLater, keeps: ["held"] },
    { rule: scenario49Later, keeps: [] },
    { rule: scenario51Later, keeps: ["held"] },
    { rule: scenario51Later2, keeps: ["held"] },
    { rule: scenario71Later, keeps: ["held"] }
  ],
  remembered: ["deal <N> damage to <unit>", "draw <N> card", "reveal", "discard <card>"],
  remembersWholeGame: false,
  setup(c) {
    for (const player2 of c.all(Player)) {
      if (!c.goesOn()) break;
      const cards = c.catalogue(Card);
      c.do(c.core.fill, c.pile(DECK, player2), cards);
      c.settle();
      c.do(c.core.shuffle, c.pile(DECK, player2));
      c.settle();
      c.with(player2, (player3) => c.by(player3).do(drawCard, 3));
      c.settle();
    }
  }
};
const scenarios = [
  {
    name: "Spark kills a wolf, and the crow notices",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:5",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 1);
        }
      },
      {
        text: "Spark is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:6",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Bob's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:7",
        names: [["wolf", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Crow is in Bob's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:8",
        names: [["crow", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Frenzy is in Bob's deck",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:9",
        names: [["frenzy", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "frenzy")), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Spark.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:11",
        names: [["Ann", 1], ["spark", 1]],
        choose: [["Wolf"]],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "spark")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Wolf is in Bob's discard pile",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:14",
        names: [["wolf", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "wolf"), c.pile(DISCARD_PILE, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      },
      {
        type: "expect",
        text: "Frenzy is in Bob's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:15",
        names: [["frenzy", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Spell, "frenzy"), c.pile(HAND, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Spell, "frenzy"));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 0",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:16",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A card that costs too much cannot be played",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 3",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:21",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 3);
        }
      },
      {
        text: "Wildfire is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:22",
        names: [["wildfire", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "wildfire")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "refuse",
        text: "Ann plays Wildfire.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:24",
        names: [["Ann", 1], ["wildfire", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "wildfire")))) return false;
            return true;
          }
        }
      }
    ]
  },
  {
    name: "Frenzy and the captain add up, and frenzy wears off",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:29",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 1);
        }
      },
      {
        text: "Frenzy is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:30",
        names: [["frenzy", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "frenzy")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:31",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Captain is in Ann's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:32",
        names: [["captain", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "captain")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Frenzy.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:34",
        names: [["Ann", 1], ["frenzy", 1]],
        choose: [["Wolf"]],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "frenzy")))) return false;
            return true;
          }
        }
      },
      {
        type: "do",
        text: "Wolf attacks Bob.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:36",
        names: [["wolf", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "wolf")) && c.is(c.as(event.args[1], Unit), c.named(Player, "Bob")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Bob's damage is 6",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:37",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE) === 6;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE);
        }
      },
      {
        type: "do",
        text: "Ann ends the turn.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:38",
        names: [["Ann", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "end",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.as(event.args[0], Turn) !== void 0)) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Wolf's attack is 3",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:39",
        names: [["wolf", 1]],
        holds(c) {
          return c.get(c.named(Creature, "wolf"), ATTACK) === 3;
        },
        found(c) {
          return c.get(c.named(Creature, "wolf"), ATTACK);
        }
      }
    ]
  },
  {
    name: "A creature arrives tired",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 2",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:53",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 2);
        }
      },
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:54",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Wolf.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:56",
        names: [["Ann", 1], ["wolf", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Creature, "wolf")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Wolf is tired",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:57",
        names: [["wolf", 1]],
        holds(c) {
          return c.get(c.named(Creature, "wolf"), TIRED);
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      },
      {
        type: "refuse",
        text: "Wolf attacks Bob.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:58",
        names: [["wolf", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "wolf")) && c.is(c.as(event.args[1], Unit), c.named(Player, "Bob")))) return false;
            return true;
          }
        }
      }
    ]
  },
  {
    name: "Thorns hurt the attacker, and spells do not hurt the bramble",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 4",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:63",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 4);
        }
      },
      {
        text: "Wildfire is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:64",
        names: [["wildfire", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "wildfire")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:65",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Bramble is in Bob's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:66",
        names: [["bramble", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "bramble")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "refuse",
        text: "Bramble attacks Ann.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:68",
        names: [["bramble", 1], ["Ann", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "bramble")) && c.is(c.as(event.args[1], Unit), c.named(Player, "Ann")))) return false;
            return true;
          }
        }
      },
      {
        type: "do",
        text: "Wolf attacks Bramble.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:69",
        names: [["wolf", 1], ["bramble", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "wolf")) && c.is(c.as(event.args[1], Unit), c.named(Creature, "bramble")))) return false;
            return true;
          }
        }
      },
      {
        type: "do",
        text: "Ann plays Wildfire.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:70",
        names: [["Ann", 1], ["wildfire", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "wildfire")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Wolf's damage is 1",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:72",
        names: [["wolf", 1]],
        holds(c) {
          return c.get(c.named(Creature, "wolf"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Creature, "wolf"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Bramble's damage is 2",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:73",
        names: [["bramble", 1]],
        holds(c) {
          return c.get(c.named(Creature, "bramble"), DAMAGE) === 2;
        },
        found(c) {
          return c.get(c.named(Creature, "bramble"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A spell cannot discard itself",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:78",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 1);
        }
      },
      {
        text: "Second Thoughts is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:79",
        names: [["second-thoughts", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "second-thoughts")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Second Thoughts.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:81",
        names: [["Ann", 1], ["second-thoughts", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "second-thoughts")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 0",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:82",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "The bodyguard pays the pact's price",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Blood Pact is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:87",
        names: [["blood-pact", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "blood-pact")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Bodyguard is in Ann's field",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:88",
        names: [["bodyguard", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "bodyguard")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Spark is in Ann's deck",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:89",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's deck",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:90",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Crow is in Ann's deck",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:91",
        names: [["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(DECK, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Blood Pact.",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:93",
        names: [["Ann", 1], ["blood-pact", 1]],
        choose: [["yes"]],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "blood-pact")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Ann's damage is 0",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:96",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Bodyguard's damage is 2",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:97",
        names: [["bodyguard", 1]],
        holds(c) {
          return c.get(c.named(Creature, "bodyguard"), DAMAGE) === 2;
        },
        found(c) {
          return c.get(c.named(Creature, "bodyguard"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "The number of cards in Ann's hand is 3",
        place: "test/frozen/recorded/arena/starter/scenarios.yaml:98",
        names: [["Ann", 1]],
        holds(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Card).length === 3;
        },
        found(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Card).length;
        }
      }
    ]
  },
  {
    name: "Mana is paid, lost and stolen",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann's mana is 3",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:119",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 3);
        }
      },
      {
        text: "Bob's mana is 2",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:119",
        names: [["Bob", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Bob")), MANA, 2);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Pay 5 mana. Pay 1 mana. Lose 1 mana. Steal 3 mana from Bob.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:121",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(payMana, 5);
          c.settle();
          c.do(payMana, 1);
          c.settle();
          c.do(loseMana, 1);
          c.settle();
          c.do(stealManaFrom, 3, c.named(Player, "Bob"));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 3",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:122",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 3;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "expect",
        text: "Bob's mana is 0",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:122",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), MANA);
        }
      }
    ]
  },
  {
    name: "Health is gained, lost and restored",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Captain is in Ann's field",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:125",
        names: [["captain", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "captain")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Captain's damage is 2",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:125",
        names: [["captain", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "captain")), DAMAGE, 2);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Ann gains 2 health. Bob loses 1 health. Heal all damage from each friendly creature.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:127",
        names: [["Ann", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Ann"), (player) => c.by(player).do(gainHealth, player, 2));
          c.settle();
          c.with(c.named(Player, "Bob"), (player2) => c.by(player2).do(loseHealth, player2, 1));
          c.settle();
          c.each(c.all(Creature).filter((creature) => isFriendly(c, creature)), (creature2) => c.do(healAllDamageFrom, creature2));
        }
      },
      {
        type: "expect",
        text: "Ann's health is 17",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:128",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), HEALTH) === 17;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), HEALTH);
        }
      },
      {
        type: "expect",
        text: "Bob's health is 14",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:128",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), HEALTH) === 14;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), HEALTH);
        }
      },
      {
        type: "expect",
        text: "Captain is undamaged",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:128",
        names: [["captain", 1]],
        holds(c) {
          return isUndamaged(c, c.named(Creature, "captain"));
        },
        found(c) {
          return c.list(c.named(Creature, "captain"));
        }
      },
      {
        type: "force",
        text: "Pay 3 health. Take 4 damage. Recover 1 health.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:129",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(payHealth, 3);
          c.settle();
          c.do(dealDamageTo, 4, c.you);
          c.settle();
          c.do(recoverHealth, c.you, 1);
        }
      },
      {
        type: "expect",
        text: "Ann's remaining health is 11",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:130",
        names: [["Ann", 1]],
        holds(c) {
          return remainingHealthOf(c, c.named(Player, "Ann")) === 11;
        },
        found(c) {
          return remainingHealthOf(c, c.named(Player, "Ann"));
        }
      }
    ]
  },
  {
    name: "Cards are drawn by kind, milled, kept and exiled",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Spark is in Ann's deck",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:133",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Frenzy is in Ann's deck",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:133",
        names: [["frenzy", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "frenzy")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's deck",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:133",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wildfire is in Bob's hand",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:133",
        names: [["wildfire", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "wildfire")), c.pile(HAND, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Draw a creature. Mill a card. Keep each friendly spell in your deck. Exile each enemy spell.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:135",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.pick(says.drawACreature, c.inside(c.pile(DECK, c.you), Creature), (creature2) => c.do(draw, creature2));
          c.settle();
          c.do(millCard, 1);
          c.settle();
          c.each(c.inside(c.pile(DECK, c.you), Spell).filter((spell) => isFriendly2(c, spell)), (spell2) => c.do(keep, spell2));
          c.settle();
          c.each(c.all(Spell).filter((spell3) => isEnemy2(c, spell3)), (spell4) => c.do(exile, spell4));
        }
      },
      {
        type: "expect",
        text: "Wolf and Frenzy are in Ann's hand",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:136",
        names: [["wolf", 1], ["frenzy", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "wolf"), c.pile(HAND, c.named(Player, "Ann"))) && c.isIn(c.named(Spell, "frenzy"), c.pile(HAND, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"), c.named(Spell, "frenzy"));
        }
      },
      {
        type: "expect",
        text: "Spark is in Ann's discard pile",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:136",
        names: [["spark", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Spell, "spark"), c.pile(DISCARD_PILE, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Spell, "spark"));
        }
      },
      {
        type: "expect",
        text: "Bob's hand is empty",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:136",
        names: [["Bob", 1]],
        holds(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Bob")), Thing).length === 0;
        },
        found(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Bob")), Thing);
        }
      }
    ]
  },
  {
    name: "Creatures fight, tire, swap their figures and are sacrificed",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Captain is in Ann's field",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:139",
        names: [["captain", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "captain")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Bodyguard is in Bob's field",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:139",
        names: [["bodyguard", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "bodyguard")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:139",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is tired",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:139",
        names: [["wolf", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "wolf")), TIRED, true);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Captain fights Bodyguard. Tire Captain. Ready Wolf. Swap the attack and health of Captain.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:141",
        names: [["captain", 1], ["bodyguard", 1], ["captain", 1], ["wolf", 1], ["captain", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Creature, "captain"), (creature) => c.by(creature).do(fight, creature, c.named(Creature, "bodyguard")));
          c.settle();
          c.do(tire, c.named(Creature, "captain"));
          c.settle();
          c.do(ready, c.named(Creature, "wolf"));
          c.settle();
          c.do(swapTheAttackAndHealthOf, c.named(Creature, "captain"));
        }
      },
      {
        type: "expect",
        text: "Bodyguard's damage is 2",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:142",
        names: [["bodyguard", 1]],
        holds(c) {
          return c.get(c.named(Creature, "bodyguard"), DAMAGE) === 2;
        },
        found(c) {
          return c.get(c.named(Creature, "bodyguard"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Captain's damage is 1",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:142",
        names: [["captain", 1]],
        holds(c) {
          return c.get(c.named(Creature, "captain"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Creature, "captain"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Captain is tired",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:142",
        names: [["captain", 1]],
        holds(c) {
          return c.get(c.named(Creature, "captain"), TIRED);
        },
        found(c) {
          return c.list(c.named(Creature, "captain"));
        }
      },
      {
        type: "expect",
        text: "Wolf is not tired",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:142",
        names: [["wolf", 1]],
        holds(c) {
          return !c.get(c.named(Creature, "wolf"), TIRED);
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      },
      {
        type: "expect",
        text: "Captain's attack is 3",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:142",
        names: [["captain", 1]],
        holds(c) {
          return c.get(c.named(Creature, "captain"), ATTACK) === 3;
        },
        found(c) {
          return c.get(c.named(Creature, "captain"), ATTACK);
        }
      },
      {
        type: "force",
        text: "Sacrifice a not tired creature.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:143",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.pick(says.sacrificeANotTiredCreature, c.all(Creature).filter((creature) => !c.get(creature, TIRED) && c.controls(c.you, creature)), (creature2) => c.do(sacrifice, creature2));
        }
      },
      {
        type: "expect",
        text: "Wolf is in Ann's discard pile",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:144",
        names: [["wolf", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "wolf"), c.pile(DISCARD_PILE, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      }
    ]
  },
  {
    name: "Rush, Deadly, Lifesteal and Guard",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [viperCard, sentryCard],
    given: [
      {
        text: "Viper is in Ann's hand",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:150",
        names: [["viper", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "viper")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Sentry is in Bob's field",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:150",
        names: [["sentry", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "sentry")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Ann's damage is 2",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:150",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), DAMAGE, 2);
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Viper.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:152",
        names: [["Ann", 1], ["viper", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Creature, "viper")))) return false;
            return true;
          }
        }
      },
      {
        type: "refuse",
        text: "Viper attacks Bob.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:153",
        names: [["viper", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "viper")) && c.is(c.as(event.args[1], Unit), c.named(Player, "Bob")))) return false;
            return true;
          }
        }
      },
      {
        type: "do",
        text: "Viper attacks Sentry.",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:154",
        names: [["viper", 1], ["sentry", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "viper")) && c.is(c.as(event.args[1], Unit), c.named(Creature, "sentry")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Sentry is in Bob's discard pile",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:155",
        names: [["sentry", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "sentry"), c.pile(DISCARD_PILE, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "sentry"));
        }
      },
      {
        type: "expect",
        text: "Ann's damage is 1",
        place: "test/frozen/recorded/arena/starter/vocabulary.yaml:155",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "Events add up within one turn, and the sum starts again once it is reached",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [tallyCard],
    given: [
      {
        text: "Tally is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:12",
        names: [["tally", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "tally")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Deal 3 damage to Bob.",
        place: "test/frozen/recorded/arena/constructs.yaml:14",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 3, c.named(Player, "Bob"));
        }
      },
      {
        type: "do",
        text: "Ann ends the turn.",
        place: "test/frozen/recorded/arena/constructs.yaml:15",
        names: [["Ann", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "end",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.as(event.args[0], Turn) !== void 0)) return false;
            return true;
          }
        }
      },
      {
        type: "force",
        text: "Ann deals 3 damage to Bob.",
        place: "test/frozen/recorded/arena/constructs.yaml:16",
        names: [["Ann", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Ann"), (player) => c.by(player).do(dealDamageTo, 3, c.named(Player, "Bob")));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 0",
        place: "test/frozen/recorded/arena/constructs.yaml:17",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Ann deals 1 damage to Bob. Ann deals 3 damage to Bob.",
        place: "test/frozen/recorded/arena/constructs.yaml:18",
        names: [["Ann", 1], ["Bob", 1], ["Ann", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Ann"), (player) => c.by(player).do(dealDamageTo, 1, c.named(Player, "Bob")));
          c.settle();
          c.with(c.named(Player, "Ann"), (player2) => c.by(player2).do(dealDamageTo, 3, c.named(Player, "Bob")));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:19",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A trigger cannot wait for 2 of what happens one at a time",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      }
    ]
  },
  {
    name: "A row is broken by what happens while its condition is false",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [drummerCard],
    given: [
      {
        text: "Drummer is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:33",
        names: [["drummer", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "drummer")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Drummer is tired",
        place: "test/frozen/recorded/arena/constructs.yaml:33",
        names: [["drummer", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "drummer")), TIRED, true);
        }
      },
      {
        text: "Spark is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:34",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:34",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Frenzy is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:34",
        names: [["frenzy", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "frenzy")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wildfire is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:34",
        names: [["wildfire", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "wildfire")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard Spark. Make Drummer not tired. Discard Wolf. Make Drummer tired. Discard Frenzy.",
        place: "test/frozen/recorded/arena/constructs.yaml:36",
        names: [["spark", 1], ["drummer", 1], ["wolf", 1], ["drummer", 1], ["frenzy", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(discard, c.named(Spell, "spark"));
          c.settle();
          c.do(c.core.unmake, c.named(Creature, "drummer"), TIRED);
          c.settle();
          c.do(discard, c.named(Creature, "wolf"));
          c.settle();
          c.do(c.core.make, c.named(Creature, "drummer"), TIRED);
          c.settle();
          c.do(discard, c.named(Spell, "frenzy"));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 0",
        place: "test/frozen/recorded/arena/constructs.yaml:37",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Discard Wildfire.",
        place: "test/frozen/recorded/arena/constructs.yaml:38",
        names: [["wildfire", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(discard, c.named(Spell, "wildfire"));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:39",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A loop may go round the table backwards",
    tags: [],
    players: ["Ann", "Bob", "Cleo"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "force",
        text: "For each player, in reverse seat order from Ann, set the leader to that player.",
        place: "test/frozen/recorded/arena/constructs.yaml:44",
        names: [["Ann", 1]],
        choose: [],
        roll: [],
        runs(c) {
          for (const player2 of c.inSeatOrder(c.all(Player), c.named(Player, "Ann"), -1)) {
            if (!c.goesOn()) break;
            c.do(c.core.set, c.game, LEADER, player2);
            c.settle();
          }
        }
      },
      {
        type: "expect",
        text: "The leader is Bob",
        place: "test/frozen/recorded/arena/constructs.yaml:45",
        names: [["Bob", 1]],
        holds(c) {
          return c.is(c.get(c.game, LEADER), c.named(Player, "Bob"));
        },
        found(c) {
          return c.list(c.get(c.game, LEADER));
        }
      }
    ]
  },
  {
    name: "The lesser and the greater of two amounts, and the size of a description",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ranger is on A1",
        place: "test/frozen/recorded/arena/constructs.yaml:48",
        names: [["ranger", 1], ["A1", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Scout, "ranger")), c.named(Square, "A1"));
        }
      }
    ],
    steps: [
      {
        type: "expect",
        text: "The size of Ranger's prey is 3",
        place: "test/frozen/recorded/arena/constructs.yaml:51",
        names: [["ranger", 1]],
        holds(c) {
          return c.total(c.wishes(c.named(Scout, "ranger"), PREY), ({ count = 1 }) => count) === 3;
        },
        found(c) {
          return c.total(c.wishes(c.named(Scout, "ranger"), PREY), ({ count = 1 }) => count);
        }
      },
      {
        type: "expect",
        text: "The lesser of Ann's health and 4 is 4",
        place: "test/frozen/recorded/arena/constructs.yaml:52",
        names: [["Ann", 1]],
        holds(c) {
          return Math.min(c.get(c.named(Player, "Ann"), HEALTH), 4) === 4;
        },
        found(c) {
          return Math.min(c.get(c.named(Player, "Ann"), HEALTH), 4);
        }
      },
      {
        type: "expect",
        text: "The greater of Ann's health and 4 is 15",
        place: "test/frozen/recorded/arena/constructs.yaml:53",
        names: [["Ann", 1]],
        holds(c) {
          return Math.max(c.get(c.named(Player, "Ann"), HEALTH), 4) === 15;
        },
        found(c) {
          return Math.max(c.get(c.named(Player, "Ann"), HEALTH), 4);
        }
      }
    ]
  },
  {
    name: "A list of things has commas",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Captain is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:56",
        names: [["captain", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "captain")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Deal 1 damage to Ann, Bob and Captain.",
        place: "test/frozen/recorded/arena/constructs.yaml:58",
        names: [["Ann", 1], ["Bob", 1], ["captain", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.named(Player, "Ann"));
          c.do(dealDamageTo, 1, c.named(Player, "Bob"));
          c.do(dealDamageTo, 1, c.named(Creature, "captain"));
        }
      },
      {
        type: "expect",
        text: "Ann's damage is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:59",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Bob's damage is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:59",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Captain's damage is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:59",
        names: [["captain", 1]],
        holds(c) {
          return c.get(c.named(Creature, "captain"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Creature, "captain"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "Several cards go on a pile in the chosen order, top first",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:62",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Crow is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:62",
        names: [["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Put all cards in your hand on top of your deck in any order.",
        place: "test/frozen/recorded/arena/constructs.yaml:64",
        names: [],
        choose: [["Crow", "Wolf"]],
        roll: [],
        runs(c) {
          const cards = c.inside(c.pile(HAND, c.you), Card);
          c.do(c.core.put, c.inChosenOrder(cards).toReversed(), c.pile(DECK, c.you));
        }
      },
      {
        type: "expect",
        text: "The top card of Ann's deck is Crow",
        place: "test/frozen/recorded/arena/constructs.yaml:66",
        names: [["Ann", 1], ["crow", 1]],
        holds(c) {
          return c.is(c.peek(c.pile(DECK, c.named(Player, "Ann")), "top", 1, Card)[0], c.named(Creature, "crow"));
        },
        found(c) {
          return c.list(c.peek(c.pile(DECK, c.named(Player, "Ann")), "top", 1, Card)[0]);
        }
      }
    ]
  },
  {
    name: "A verb that is replaced by itself gives what the replacement gave",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [decoyCard],
    given: [
      {
        text: "Decoy is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:70",
        names: [["decoy", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "decoy")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:70",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Crow is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:70",
        names: [["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Call Wolf. Make that creature tired.",
        place: "test/frozen/recorded/arena/constructs.yaml:72",
        names: [["wolf", 1]],
        choose: [],
        roll: [],
        runs(c) {
          let creature;
          creature = c.do(call, c.named(Creature, "wolf"))[0];
          c.settle();
          c.do(c.core.make, creature, TIRED);
        }
      },
      {
        type: "expect",
        text: "Crow is tired",
        place: "test/frozen/recorded/arena/constructs.yaml:73",
        names: [["crow", 1]],
        holds(c) {
          return c.get(c.named(Creature, "crow"), TIRED);
        },
        found(c) {
          return c.list(c.named(Creature, "crow"));
        }
      },
      {
        type: "expect",
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/constructs.yaml:73",
        names: [["wolf", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "wolf"), c.pile(HAND, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      }
    ]
  },
  {
    name: "A property is set on each of several things",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:76",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Crow is in Bob's field",
        place: "test/frozen/recorded/arena/constructs.yaml:76",
        names: [["crow", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Set each creature's attack to 7.",
        place: "test/frozen/recorded/arena/constructs.yaml:78",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.each(c.all(Creature), (creature2) => c.do(c.core.set, creature2, ATTACK, 7));
        }
      },
      {
        type: "expect",
        text: "Wolf's attack is 7",
        place: "test/frozen/recorded/arena/constructs.yaml:79",
        names: [["wolf", 1]],
        holds(c) {
          return c.get(c.named(Creature, "wolf"), ATTACK) === 7;
        },
        found(c) {
          return c.get(c.named(Creature, "wolf"), ATTACK);
        }
      },
      {
        type: "expect",
        text: "Crow's attack is 7",
        place: "test/frozen/recorded/arena/constructs.yaml:79",
        names: [["crow", 1]],
        holds(c) {
          return c.get(c.named(Creature, "crow"), ATTACK) === 7;
        },
        found(c) {
          return c.get(c.named(Creature, "crow"), ATTACK);
        }
      }
    ]
  },
  {
    name: "A subject that holds for each of several things can be spoken of afterwards",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Bob's field",
        place: "test/frozen/recorded/arena/constructs.yaml:82",
        names: [["wolf", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Crow is in Bob's field",
        place: "test/frozen/recorded/arena/constructs.yaml:82",
        names: [["crow", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Choose Ann. If a player controls each creature, that player gains 2 mana.",
        place: "test/frozen/recorded/arena/constructs.yaml:84",
        names: [["Ann", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.chose(c.named(Player, "Ann"));
          c.settle();
          const player3 = c.among(says.ifAPlayerControlsEachCreatureThatPlayer, c.all(Player).filter((player2) => c.all(Creature).every((creature2) => c.controls(player2, creature2))));
          if (player3 !== void 0) {
            c.with(player3, (player4) => c.by(player4).do(gainMana, 2));
          }
        }
      },
      {
        type: "expect",
        text: "Bob's mana is 2",
        place: "test/frozen/recorded/arena/constructs.yaml:85",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), MANA);
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 0",
        place: "test/frozen/recorded/arena/constructs.yaml:85",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A thing that moves is not one that moves something",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [lookoutCard],
    given: [
      {
        text: "Lookout is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:89",
        names: [["lookout", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "lookout")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Ann moves Bob to A1.",
        place: "test/frozen/recorded/arena/constructs.yaml:91",
        names: [["Ann", 1], ["Bob", 1], ["A1", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Ann"), (player) => c.by(player).do(c.core.move, c.named(Player, "Bob"), c.named(Square, "A1")));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 0",
        place: "test/frozen/recorded/arena/constructs.yaml:92",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Bob moves Ann to B1.",
        place: "test/frozen/recorded/arena/constructs.yaml:93",
        names: [["Bob", 1], ["Ann", 1], ["B1", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Bob"), (player) => c.by(player).do(c.core.move, c.named(Player, "Ann"), c.named(Square, "B1")));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:94",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A distance may go round what blocks it",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann is on A1",
        place: "test/frozen/recorded/arena/constructs.yaml:97",
        names: [["Ann", 1], ["A1", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Ann")), c.named(Square, "A1"));
        }
      },
      {
        text: "Bob is on C1",
        place: "test/frozen/recorded/arena/constructs.yaml:97",
        names: [["Bob", 1], ["C1", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Bob")), c.named(Square, "C1"));
        }
      },
      {
        text: "B1 is flooded",
        place: "test/frozen/recorded/arena/constructs.yaml:97",
        names: [["B1", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Square, "B1")), FLOODED, true);
        }
      }
    ],
    steps: [
      {
        type: "expect",
        text: "The distance from Ann to Bob through not flooded squares is 4",
        place: "test/frozen/recorded/arena/constructs.yaml:99",
        names: [["Ann", 1], ["Bob", 1]],
        holds(c) {
          return c.pathLength(c.named(Player, "Ann"), c.named(Player, "Bob"), (thing2) => c.isA(thing2, Square) && !c.get(c.as(thing2, Square), FLOODED)) === 4;
        },
        found(c) {
          return c.pathLength(c.named(Player, "Ann"), c.named(Player, "Bob"), (thing2) => c.isA(thing2, Square) && !c.get(c.as(thing2, Square), FLOODED));
        }
      }
    ]
  },
  {
    name: "What a lasting effect calls by a running verb's label stays that thing",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [heraldCard],
    given: [
      {
        text: "Herald is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:107",
        names: [["herald", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "herald")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Challenge Bob.",
        place: "test/frozen/recorded/arena/constructs.yaml:109",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(challenge, c.named(Player, "Bob"));
        }
      },
      {
        type: "do",
        text: "Ann ends the turn.",
        place: "test/frozen/recorded/arena/constructs.yaml:110",
        names: [["Ann", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "end",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.as(event.args[0], Turn) !== void 0)) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Bob's damage is 6",
        place: "test/frozen/recorded/arena/constructs.yaml:111",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE) === 6;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A death by damage comes from the source of that damage",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [hunterCard],
    given: [
      {
        text: "Hunter is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:115",
        names: [["hunter", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "hunter")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Bob's field",
        place: "test/frozen/recorded/arena/constructs.yaml:115",
        names: [["wolf", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Wolf 2 is in Bob's field",
        place: "test/frozen/recorded/arena/constructs.yaml:115",
        names: [["wolf", 2], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf", 2)), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Deal 2 damage to Wolf 2.",
        place: "test/frozen/recorded/arena/constructs.yaml:117",
        names: [["wolf", 2]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 2, c.named(Creature, "wolf", 2));
        }
      },
      {
        type: "do",
        text: "Hunter attacks Wolf.",
        place: "test/frozen/recorded/arena/constructs.yaml:118",
        names: [["hunter", 1], ["wolf", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "hunter")) && c.is(c.as(event.args[1], Unit), c.named(Creature, "wolf")))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:119",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "Nothing moves to several places at once",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "one-thing",
        faults: ["one-thing"]
      }
    ]
  },
  {
    name: "A keyword is tested with its number",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [briarCard, gardenerCard],
    given: [
      {
        text: "Briar is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:130",
        names: [["briar", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "briar")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Gardener is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:130",
        names: [["gardener", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "gardener")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "expect",
        text: "Briar has Thorns 1",
        place: "test/frozen/recorded/arena/constructs.yaml:132",
        names: [["briar", 1]],
        holds(c) {
          return c.hasKeyword(c.named(Creature, "briar"), thornsKeyword, [1]);
        },
        found(c) {
          return c.list(c.named(Creature, "briar"));
        }
      },
      {
        type: "expect",
        text: "Briar has Thorns 3",
        place: "test/frozen/recorded/arena/constructs.yaml:132",
        names: [["briar", 1]],
        holds(c) {
          return c.hasKeyword(c.named(Creature, "briar"), thornsKeyword, [3]);
        },
        found(c) {
          return c.list(c.named(Creature, "briar"));
        }
      },
      {
        type: "expect",
        text: "Briar does not have Thorns 2",
        place: "test/frozen/recorded/arena/constructs.yaml:132",
        names: [["briar", 1]],
        holds(c) {
          return !c.hasKeyword(c.named(Creature, "briar"), thornsKeyword, [2]);
        },
        found(c) {
          return c.list(c.named(Creature, "briar"));
        }
      },
      {
        type: "force",
        text: "Destroy each creature with Thorns 2.",
        place: "test/frozen/recorded/arena/constructs.yaml:133",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.each(c.all(Creature).filter((creature) => c.hasKeyword(creature, thornsKeyword, [2])), (creature2) => c.do(destroy, creature2));
        }
      },
      {
        type: "expect",
        text: "Briar is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:134",
        names: [["briar", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "briar"), c.pile(FIELD, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "briar"));
        }
      },
      {
        type: "force",
        text: "Destroy each creature without Thorns 1.",
        place: "test/frozen/recorded/arena/constructs.yaml:135",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.each(c.all(Creature).filter((creature) => !c.hasKeyword(creature, thornsKeyword, [1])), (creature2) => c.do(destroy, creature2));
        }
      },
      {
        type: "expect",
        text: "Briar is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:136",
        names: [["briar", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "briar"), c.pile(FIELD, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "briar"));
        }
      },
      {
        type: "expect",
        text: "Gardener is not in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:136",
        names: [["gardener", 1], ["Ann", 1]],
        holds(c) {
          return !c.isIn(c.named(Creature, "gardener"), c.pile(FIELD, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "gardener"));
        }
      }
    ]
  },
  {
    name: "One limit covers both events of a rule",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [clerkCard],
    given: [
      {
        text: "Clerk is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:144",
        names: [["clerk", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "clerk")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's deck",
        place: "test/frozen/recorded/arena/constructs.yaml:144",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(DECK, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Draw a card. Discard a card.",
        place: "test/frozen/recorded/arena/constructs.yaml:146",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(drawCard, 1);
          c.settle();
          c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:147",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "The next time waits for one event",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      }
    ]
  },
  {
    name: "The second time counts one event",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      }
    ]
  },
  {
    name: "A limit that an effect sets up counts one event",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      }
    ]
  },
  {
    name: "A rule has one limit",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      }
    ]
  },
  {
    name: 'Only the clause that says "was" looks back',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:176",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is tired",
        place: "test/frozen/recorded/arena/constructs.yaml:176",
        names: [["wolf", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "wolf")), TIRED, true);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Make Wolf not tired. If Wolf was tired and you control a creature, gain 1 mana.",
        place: "test/frozen/recorded/arena/constructs.yaml:178",
        names: [["wolf", 1], ["wolf", 1]],
        choose: [],
        roll: [],
        runs(c) {
          const was = c.get(c.named(Creature, "wolf"), TIRED);
          c.do(c.core.unmake, c.named(Creature, "wolf"), TIRED);
          c.settle();
          if (was && c.all(Creature).some((creature2) => c.controls(c.you, creature2))) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:179",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Make a creature tired. If it was not tired and it is tired, gain 1 mana.",
        place: "test/frozen/recorded/arena/constructs.yaml:180",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let creature3;
          let was = false;
          creature3 = c.pick(says.makeACreatureTired, c.all(Creature), (creature2) => {
            was = !c.get(creature2, TIRED);
            c.do(c.core.make, creature2, TIRED);
          });
          c.settle();
          if (was && c.get(creature3, TIRED)) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 2",
        place: "test/frozen/recorded/arena/constructs.yaml:181",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A clause may look back on any sort of instruction",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/constructs.yaml:184",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is tired",
        place: "test/frozen/recorded/arena/constructs.yaml:184",
        names: [["wolf", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "wolf")), TIRED, true);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "You may make Wolf not tired. If a creature was tired, gain 1 mana.",
        place: "test/frozen/recorded/arena/constructs.yaml:186",
        names: [["wolf", 1]],
        choose: [["yes"]],
        roll: [],
        runs(c) {
          const was = c.all(Creature).some((creature2) => c.get(creature2, TIRED));
          c.may(says.youMayMakeWolfNotTired, () => c.do(c.core.unmake, c.named(Creature, "wolf"), TIRED));
          c.settle();
          if (was) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Ann's mana is 1",
        place: "test/frozen/recorded/arena/constructs.yaml:188",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "expect",
        text: "Wolf is not tired",
        place: "test/frozen/recorded/arena/constructs.yaml:188",
        names: [["wolf", 1]],
        holds(c) {
          return !c.get(c.named(Creature, "wolf"), TIRED);
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      }
    ]
  },
  {
    name: "What is added to a face's value stays when the card turns over",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [sloopCard],
    given: [
      {
        text: "Sloop is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:11",
        names: [["sloop", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Ship, "sloop")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Make Sloop refitted. Decrease Sloop's attack by 1.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:13",
        names: [["sloop", 1], ["sloop", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.make, c.named(Ship, "sloop"), REFITTED);
          c.settle();
          c.do(c.core.decrease, c.named(Ship, "sloop"), ATTACK, 1);
        }
      },
      {
        type: "expect",
        text: "Sloop's attack is 2",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:14",
        names: [["sloop", 1]],
        holds(c) {
          return c.get(c.named(Ship, "sloop"), ATTACK) === 2;
        },
        found(c) {
          return c.get(c.named(Ship, "sloop"), ATTACK);
        }
      },
      {
        type: "force",
        text: "Set Sloop's attack to 4. Increase Sloop's attack by 1.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:15",
        names: [["sloop", 1], ["sloop", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.set, c.named(Ship, "sloop"), ATTACK, 4);
          c.settle();
          c.do(c.core.increase, c.named(Ship, "sloop"), ATTACK, 1);
        }
      },
      {
        type: "expect",
        text: "Sloop's attack is 5",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:16",
        names: [["sloop", 1]],
        holds(c) {
          return c.get(c.named(Ship, "sloop"), ATTACK) === 5;
        },
        found(c) {
          return c.get(c.named(Ship, "sloop"), ATTACK);
        }
      },
      {
        type: "force",
        text: "Make Sloop not refitted.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:17",
        names: [["sloop", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.unmake, c.named(Ship, "sloop"), REFITTED);
        }
      },
      {
        type: "expect",
        text: "Sloop's attack is 2",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:18",
        names: [["sloop", 1]],
        holds(c) {
          return c.get(c.named(Ship, "sloop"), ATTACK) === 2;
        },
        found(c) {
          return c.get(c.named(Ship, "sloop"), ATTACK);
        }
      }
    ]
  },
  {
    name: '"If you do" follows a stronger version',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:21",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:21",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Draw a card. If you have 0 mana, draw 2 cards instead. If you do, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:23",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          const mark = c.mark();
          if (c.get(c.you, MANA) === 0) {
            c.do(drawCard, 2);
          } else {
            c.do(drawCard, 1);
          }
          const did = c.happenedSince(mark);
          c.settle();
          if (did) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:24",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: 'A second "if you do" asks about the second option',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:27",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:27",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "You may take 1 damage. If you do, you may draw a card. If you do, gain 3 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:29",
        names: [],
        choose: [["yes"], ["no"]],
        roll: [],
        runs(c) {
          const mark = c.mark();
          c.may(says.youMayTake1Damage, () => c.do(dealDamageTo, 1, c.you));
          const did = c.happenedSince(mark);
          c.settle();
          const mark2 = c.mark();
          if (did) {
            c.may(says.youMayDrawACard, () => c.do(drawCard, 1));
          }
          const did2 = c.happenedSince(mark2);
          c.settle();
          if (did2) {
            c.do(gainMana, 3);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:31",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "One card discarded is not two",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:34",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard 2 cards. If you do, gain 3 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:36",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          const mark = c.mark();
          const did = c.inFull(() => c.pickSome(says.discard2Cards, c.inside(c.pile(HAND, c.you), Card), (cards) => c.do(discard, cards), { min: 2, max: 2 })) && c.happenedSince(mark);
          c.settle();
          if (did) {
            c.do(gainMana, 3);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:37",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "expect",
        text: "Ann's hand is empty",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:37",
        names: [["Ann", 1]],
        holds(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Thing).length === 0;
        },
        found(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Thing);
        }
      }
    ]
  },
  {
    name: "An option that is asked about is offered only in full",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:40",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "You may pay 2 mana and discard a card. If you do, take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:42",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          const mark = c.mark();
          c.may(says.youMayPay2ManaAndDiscardA, () => {
            c.do(payMana, 2);
            c.settle();
            c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          }, true);
          const did = c.happenedSince(mark);
          c.settle();
          if (did) {
            c.do(dealDamageTo, 1, c.you);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 0 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:43",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      }
    ]
  },
  {
    name: '"Can" asks about all of it',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:46",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "If you can discard 2 cards, gain 1 mana. If you can discard a card, gain 2 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:48",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          if (c.can(() => c.pickSome(says.ifYouCanDiscard2CardsGain1, c.inside(c.pile(HAND, c.you), Card), (cards) => c.do(discard, cards), { min: 2, max: 2 }), true)) {
            c.do(gainMana, 1);
          }
          c.settle();
          if (c.can(() => c.pick(says.ifYouCanDiscardACardGain2, c.inside(c.pile(HAND, c.you), Card), (card3) => c.do(discard, card3)))) {
            c.do(gainMana, 2);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 2 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:49",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: '"That many" is all the cards drawn',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:52",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:52",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Draw 3 cards, then gain that much mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:54",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let cards = [];
          cards = c.list(cards, c.kept(c.do(drawCard, 3)));
          c.settle();
          c.do(gainMana, cards.length);
        }
      },
      {
        type: "expect",
        text: "Ann has 3 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:55",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 3;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: '"That much" and "this way" leave out what a trigger adds',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:64",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 4 damage. Gain that much mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:66",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 4, c.you);
          c.settle();
          c.do(gainMana, c.numberIn(c.ordered("deal <N> damage to <unit>").at(-1), 0));
        }
      },
      {
        type: "force",
        text: "Take 2 damage. Gain mana equal to the damage dealt this way.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:67",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 2, c.you);
          c.settle();
          c.do(gainMana, c.total(c.ordered("deal <N> damage to <unit>"), (past) => c.numberIn(past, 0)));
        }
      },
      {
        type: "expect",
        text: "Ann has 6 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:68",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 6;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: '"This way" starts afresh at each turn of a loop',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:71",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:71",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Repeat 2 times:\n  Draw a card.\n  Gain 1 mana for each card drawn this way.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:73",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          for (let left = 2; left > 0 && c.goesOn(); left--) {
            const lap = c.clock;
            c.do(drawCard, 1);
            c.settle();
            c.do(gainMana, 1 * c.total(c.ordered("draw <N> card", lap), (past) => c.numberIn(past, 0)));
            c.settle();
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 2 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:74",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: '"The rest" leaves out what an "each" took',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Spark, Wolf and Frenzy are in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:77",
        names: [["spark", 1], ["wolf", 1], ["frenzy", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark"), c.list(c.named(Creature, "wolf"), c.named(Spell, "frenzy"))), c.pile(DECK, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Reveal the top 3 cards of your deck. Keep each spell revealed this way. Exile the rest.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:79",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let cards = [];
          let spells = [];
          cards = c.take(c.pile(DECK, c.you), "top", 3, Card);
          c.do(c.core.reveal, cards);
          c.settle();
          spells = [];
          c.each(c.affected(c.ordered("reveal"), 0, Spell), (spell2) => {
            c.do(keep, spell2);
            spells = c.list(spells, spell2);
          });
          c.settle();
          c.do(exile, cards.filter((card) => !c.is(card, c.list(spells))));
        }
      },
      {
        type: "expect",
        text: "Spark and Frenzy are in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:80",
        names: [["spark", 1], ["frenzy", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Spell, "spark"), c.pile(HAND, c.named(Player, "Ann"))) && c.isIn(c.named(Spell, "frenzy"), c.pile(HAND, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Spell, "spark"), c.named(Spell, "frenzy"));
        }
      },
      {
        type: "expect",
        text: "Ann's deck is empty",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:80",
        names: [["Ann", 1]],
        holds(c) {
          return c.inside(c.pile(DECK, c.named(Player, "Ann")), Thing).length === 0;
        },
        found(c) {
          return c.inside(c.pile(DECK, c.named(Player, "Ann")), Thing);
        }
      }
    ]
  },
  {
    name: "A value is set to so much for each thing",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf and Crow are in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:83",
        names: [["wolf", 1], ["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Set your mana to 2 for each creature.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:85",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.set, c.you, MANA, 2 * c.all(Creature).length);
        }
      },
      {
        type: "expect",
        text: "Ann has 4 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:86",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 4;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A doubled value can be spent",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann has 2 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:89",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 2);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Double your mana. Pay 3 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:91",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.increase, c.you, MANA, c.get(c.you, MANA) * (2 - 1));
          c.settle();
          c.do(payMana, 3);
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:92",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A left-out subject is bound by its prohibition",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard2],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:101",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:101",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:103",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(gainMana, 1);
        }
      },
      {
        type: "refuse",
        text: "Wolf attacks Bob.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:104",
        names: [["wolf", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "wolf")) && c.is(c.as(event.args[1], Unit), c.named(Player, "Bob")))) return false;
            return true;
          }
        }
      },
      {
        type: "do",
        text: "Totem attacks Bob.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:105",
        names: [["totem", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "<creature> attack <unit>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.is(c.as(event.args[0], Creature), c.named(Creature, "totem")) && c.is(c.as(event.args[1], Unit), c.named(Player, "Bob")))) return false;
            return true;
          }
        }
      }
    ]
  },
  {
    name: "A subject still acts when its deed is put off",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:108",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:108",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Bob takes 1 damage at the end of the turn.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:110",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.last(scenario49Later, void 0, [], { edge: "end", kind: Turn, ahead: 0 }, true);
        }
      },
      {
        type: "do",
        text: "Ann ends the turn.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:111",
        names: [["Ann", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "end",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.as(event.args[0], Turn) !== void 0)) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 0 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:112",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Bob has 1 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:112",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE);
        }
      }
    ]
  },
  {
    name: 'A third "another" is neither of the first two',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf, Bramble and Captain are in Bob's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:115",
        names: [["wolf", 1], ["bramble", 1], ["captain", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.list(c.named(Creature, "bramble"), c.named(Creature, "captain"))), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Tire a creature. Ready another creature. Destroy another creature.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:117",
        names: [],
        choose: [["Wolf"], ["Bramble"]],
        roll: [],
        runs(c) {
          let creature3;
          let creature6;
          creature3 = c.pick(says.tireACreature, c.all(Creature), (creature2) => c.do(tire, creature2));
          c.settle();
          creature6 = c.pick(() => [says.readyAnotherCreature, says.readyAnotherCreature, creature3], c.all(Creature).filter((creature4) => !c.is(creature4, creature3)), (creature5) => c.do(ready, creature5));
          c.settle();
          c.pick(() => [says.destroyAnotherCreature, says.destroyAnotherCreature, creature3, creature6], c.all(Creature).filter((creature7) => !c.is(creature7, c.list(creature3, creature6))), (creature8) => c.do(destroy, creature8));
        }
      },
      {
        type: "expect",
        text: "Captain is in Bob's discard pile",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:119",
        names: [["captain", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "captain"), c.pile(DISCARD_PILE, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "captain"));
        }
      }
    ]
  },
  {
    name: '"Each other creature" twice is the same creatures',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf and Crow are in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:122",
        names: [["wolf", 1], ["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Choose a creature. Each other creature gets +1 attack. Each other creature gets +1 health.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:124",
        names: [],
        choose: [["Wolf"]],
        roll: [],
        runs(c) {
          let creature3;
          creature3 = c.pick(says.chooseACreature, c.all(Creature), (creature2) => c.chose(creature2));
          c.settle();
          c.each(c.all(Creature).filter((creature4) => !c.is(creature4, creature3)), (creature5) => {
            c.last(scenario51Later, void 0, [c.list(creature5)], void 0);
            c.tell(() => [says.eachOtherCreatureGets1Attack, says.eachOtherCreatureGets1Attack, creature3]);
          });
          c.settle();
          c.each(c.all(Creature).filter((creature6) => !c.is(creature6, creature3)), (creature7) => {
            c.last(scenario51Later2, void 0, [c.list(creature7)], void 0);
            c.tell(() => [says.eachOtherCreatureGets1Health, says.eachOtherCreatureGets1Health, creature3]);
          });
        }
      },
      {
        type: "expect",
        text: "Crow's health is 3",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:126",
        names: [["crow", 1]],
        holds(c) {
          return c.get(c.named(Creature, "crow"), HEALTH) === 3;
        },
        found(c) {
          return c.get(c.named(Creature, "crow"), HEALTH);
        }
      },
      {
        type: "expect",
        text: "Wolf's health is 2",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:126",
        names: [["wolf", 1]],
        holds(c) {
          return c.get(c.named(Creature, "wolf"), HEALTH) === 2;
        },
        found(c) {
          return c.get(c.named(Creature, "wolf"), HEALTH);
        }
      }
    ]
  },
  {
    name: '"A creature and another creature" are two',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:129",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "If you control a creature and another creature, gain 1 mana. Create a Crow.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:131",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          if (c.all(Creature).some((creature2) => c.controls(c.you, creature2) && c.all(Creature).filter((creature3) => !c.is(creature3, creature2)).some((creature4) => c.controls(c.you, creature4)))) {
            c.do(gainMana, 1);
          }
          c.settle();
          c.do(c.core.create, 1, c.card("crow"), c.pile(FIELD, c.you));
        }
      },
      {
        type: "force",
        text: "If you control a creature and another creature, gain 2 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:132",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          if (c.all(Creature).some((creature2) => c.controls(c.you, creature2) && c.all(Creature).filter((creature3) => !c.is(creature3, creature2)).some((creature4) => c.controls(c.you, creature4)))) {
            c.do(gainMana, 2);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 2 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:133",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "What was never found is neither a spell nor not one",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "force",
        text: "Discard a card. If it is not a spell, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:137",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let card3;
          card3 = c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          if (card3 !== void 0 && !c.isA(card3, Spell)) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "force",
        text: "Discard 2 cards. If those cards are spells, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:138",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let cards2 = [];
          cards2 = c.pickSome(says.discard2Cards, c.inside(c.pile(HAND, c.you), Card), (cards) => c.do(discard, cards), { min: 2, max: 2 });
          c.settle();
          if (cards2.length > 0 && cards2.every((card2) => c.isA(card2, Spell))) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "force",
        text: "If the top card of your deck is not a spell, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:139",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          if (c.peek(c.pile(DECK, c.you), "top", 1, Card)[0] !== void 0 && !c.isA(c.peek(c.pile(DECK, c.you), "top", 1, Card)[0], Spell)) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:140",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: '"A spell and a creature" in the past is both',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Spark is in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:143",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard a card. If you have discarded a spell and a creature this turn, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:145",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          if (c.history("discard <card>", c.periods(Turn)[0]).filter((past) => c.isBy(past, (thing2) => c.was(past, thing2, c.you)) && c.isA(c.as(past.args[0], Card), Spell)).length > 0 && c.history("discard <card>", c.periods(Turn)[0]).filter((past2) => c.isBy(past2, (thing3) => c.was(past2, thing3, c.you)) && c.isA(c.as(past2.args[0], Card), Creature)).length > 0) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:146",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "The past counts things, and not events",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:149",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:149",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Deal 1 damage to Bob 2 times. If you have dealt damage to at least 2 players this turn, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:151",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          for (let left = 2; left > 0 && c.goesOn(); left--) {
            c.do(dealDamageTo, 1, c.named(Player, "Bob"));
            c.settle();
          }
          c.settle();
          if (new Set(c.history("deal <N> damage to <unit>", c.periods(Turn)[0]).filter((past) => c.isBy(past, (thing2) => c.was(past, thing2, c.you)) && c.isA(c.as(past.args[1], Unit), Player)).flatMap((past) => c.thingsIn(past, 1).filter((thing3) => c.isA(thing3, Player)))).size >= 2) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "force",
        text: "Reveal the top 3 cards of your deck. If you have revealed at least 2 cards this turn, gain 2 mana.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:152",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          const cards = c.take(c.pile(DECK, c.you), "top", 3, Card);
          c.do(c.core.reveal, cards);
          c.settle();
          if (new Set(c.history("reveal", c.periods(Turn)[0]).filter((past) => c.isBy(past, (thing2) => c.was(past, thing2, c.you)) && c.thingsIn(past, 0).find((thing3) => c.isA(thing3, Card)) !== void 0).flatMap((past) => c.thingsIn(past, 0).filter((thing4) => c.isA(thing4, Card)))).size >= 2) {
            c.do(gainMana, 2);
          }
        }
      },
      {
        type: "expect",
        text: "Ann has 2 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:153",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: 'A rule under "while a creature is" holds for each of them',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard3],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:162",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf and Crow are in Bob's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:162",
        names: [["wolf", 1], ["crow", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Wolf's damage is 1",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:162",
        names: [["wolf", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "wolf")), DAMAGE, 1);
        }
      },
      {
        text: "Crow's damage is 1",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:162",
        names: [["crow", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Creature, "crow")), DAMAGE, 1);
        }
      }
    ],
    steps: [
      {
        type: "expect",
        text: "Wolf's attack is 4",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:164",
        names: [["wolf", 1]],
        holds(c) {
          return c.get(c.named(Creature, "wolf"), ATTACK) === 4;
        },
        found(c) {
          return c.get(c.named(Creature, "wolf"), ATTACK);
        }
      },
      {
        type: "expect",
        text: "Crow's attack is 3",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:164",
        names: [["crow", 1]],
        holds(c) {
          return c.get(c.named(Creature, "crow"), ATTACK) === 3;
        },
        found(c) {
          return c.get(c.named(Creature, "crow"), ATTACK);
        }
      },
      {
        type: "expect",
        text: "Totem's attack is 1",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:164",
        names: [["totem", 1]],
        holds(c) {
          return c.get(c.named(Creature, "totem"), ATTACK) === 1;
        },
        found(c) {
          return c.get(c.named(Creature, "totem"), ATTACK);
        }
      }
    ]
  },
  {
    name: "An event's thing is in the zone where the event found it",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard4],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:173",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:173",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Captain is in Bob's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:173",
        names: [["captain", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "captain")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard a card. Destroy Captain.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:175",
        names: [["captain", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          c.do(destroy, c.named(Creature, "captain"));
        }
      },
      {
        type: "expect",
        text: "Ann has 3 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:176",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 3;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: 'One event that fits both halves of an "or" is answered once',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard5],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:185",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:185",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard a card.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:187",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:188",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A limited trigger that is declined is not used up",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard6],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:197",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf and Crow are in Ann's hand",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:197",
        names: [["wolf", 1], ["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.named(Creature, "crow")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:199",
        names: [],
        choose: [["no"]],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
        }
      },
      {
        type: "force",
        text: "Take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:201",
        names: [],
        choose: [["yes"], ["Wolf"]],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
        }
      },
      {
        type: "force",
        text: "Take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:203",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:204",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A limited trigger whose condition fails is not used up",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard7],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:213",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:213",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:213",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 1 damage. Gain 1 mana. Take 1 damage. Take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:215",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
          c.settle();
          c.do(gainMana, 1);
          c.settle();
          c.do(dealDamageTo, 1, c.you);
          c.settle();
          c.do(dealDamageTo, 1, c.you);
        }
      },
      {
        type: "expect",
        text: "The number of cards in Ann's hand is 1",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:216",
        names: [["Ann", 1]],
        holds(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Card).length === 1;
        },
        found(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Card).length;
        }
      }
    ]
  },
  {
    name: 'Without "instead", an event with no number goes on',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard8],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:225",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Destroy Totem.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:227",
        names: [["totem", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(destroy, c.named(Creature, "totem"));
        }
      },
      {
        type: "expect",
        text: "Totem is in Ann's discard pile",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:228",
        names: [["totem", 1], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "totem"), c.pile(DISCARD_PILE, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "totem"));
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:228",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: 'Without "instead", a replacement pays no price',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard9],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:237",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "You may lose 2 mana to take 3 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:239",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.pay(says.youMayLose2ManaToTake3, () => c.do(loseMana, 2), () => {
            c.settle();
            c.do(dealDamageTo, 3, c.you);
          });
        }
      },
      {
        type: "expect",
        text: "Ann has 0 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:240",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A replacement whose condition fails replaces nothing",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard10],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:249",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 2 damage. Gain 3 mana. Take 2 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:251",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 2, c.you);
          c.settle();
          c.do(gainMana, 3);
          c.settle();
          c.do(dealDamageTo, 2, c.you);
        }
      },
      {
        type: "expect",
        text: "Ann has 2 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:252",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Ann has 4 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:252",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 4;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A replacement that another player declines replaces nothing",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard11],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:261",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:261",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:261",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Bob draws a card.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:263",
        names: [["Bob", 1]],
        choose: [["no"]],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Bob"), (player) => c.by(player).do(drawCard, 1));
        }
      },
      {
        type: "expect",
        text: "The number of cards in Bob's hand is 1",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:265",
        names: [["Bob", 1]],
        holds(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Bob")), Card).length === 1;
        },
        found(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Bob")), Card).length;
        }
      }
    ]
  },
  {
    name: '"If you do not" follows a declined replacement',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard12],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:274",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Ann's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:274",
        names: [["Ann", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Create 6 Sparks in Bob's deck",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:274",
        names: [["Bob", 1]],
        runs(c, stage) {
          c.do(c.core.create, 6, c.card("spark"), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:276",
        names: [],
        choose: [["no"]],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
        }
      },
      {
        type: "expect",
        text: "The number of cards in Ann's hand is 1",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:278",
        names: [["Ann", 1]],
        holds(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Card).length === 1;
        },
        found(c) {
          return c.inside(c.pile(HAND, c.named(Player, "Ann")), Card).length;
        }
      },
      {
        type: "expect",
        text: "Ann has 1 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:278",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A lessened event is about to happen once",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard13],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:287",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 3 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:289",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 3, c.you);
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:290",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "expect",
        text: "Ann has 2 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:290",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "Preventing less than nothing adds nothing",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard14],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:299",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Ann has 3 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:299",
        names: [["Ann", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Player, "Ann")), MANA, 3);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:301",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
        }
      },
      {
        type: "expect",
        text: "Ann has 1 damage",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:302",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A state rule whose order is changed, or is for 0, fires once",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [totemCard15],
    given: [
      {
        text: "Totem is in Ann's field",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:311",
        names: [["totem", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "totem")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 1 damage. Bob takes 1 damage. Bob takes 1 damage.",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:313",
        names: [["Bob", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
          c.settle();
          c.with(c.named(Player, "Bob"), (player) => c.do(dealDamageTo, 1, player));
          c.settle();
          c.with(c.named(Player, "Bob"), (player2) => c.do(dealDamageTo, 1, player2));
        }
      },
      {
        type: "expect",
        text: "Ann has 2 mana",
        place: "test/frozen/recorded/arena/readings-in-context.yaml:314",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "An effect that leaves a doubt is refused",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "whose-zone",
        faults: ["whose-zone"]
      }
    ]
  },
  {
    name: "A rule that leaves a doubt, or could never work, is reported",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "never-happens",
        faults: ["never-happens"]
      },
      {
        type: "invalid",
        code: "never-happens",
        faults: ["never-happens"]
      }
    ]
  },
  {
    name: "A player's bonus with no duration can be spent",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "force",
        text: "You get +2 coins. Decrease your coins by 2.",
        place: "test/frozen/recorded/arena/readings.yaml:19",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.increase, c.you, COINS, 2);
          c.settle();
          c.do(c.core.decrease, c.you, COINS, 2);
        }
      },
      {
        type: "expect",
        text: "Ann has 0 coins",
        place: "test/frozen/recorded/arena/readings.yaml:20",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), COINS) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), COINS);
        }
      },
      {
        type: "force",
        text: "Until the end of the turn, you get +2 coins. Decrease your coins by 2.",
        place: "test/frozen/recorded/arena/readings.yaml:21",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.last(scenario71Later, void 0, [c.list(c.you)], { edge: "end", kind: Turn, ahead: 0 });
          c.tell(() => [says.untilTheEndOfTheTurnYouGet, says.untilTheEndOfTheTurn0Gets, c.you]);
          c.settle();
          c.do(c.core.decrease, c.you, COINS, 2);
        }
      },
      {
        type: "expect",
        text: "Ann has 2 coins",
        place: "test/frozen/recorded/arena/readings.yaml:22",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), COINS) === 2;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), COINS);
        }
      }
    ]
  },
  {
    name: "The cards that a player owns are in any zone, and their creatures are in play",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's deck",
        place: "test/frozen/recorded/arena/readings.yaml:25",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Spark is in Ann's hand",
        place: "test/frozen/recorded/arena/readings.yaml:25",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Crow is in Ann's field",
        place: "test/frozen/recorded/arena/readings.yaml:25",
        names: [["crow", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Captain is in Bob's deck",
        place: "test/frozen/recorded/arena/readings.yaml:25",
        names: [["captain", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "captain")), c.pile(DECK, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "expect",
        text: "The number of cards Ann owns is 3",
        place: "test/frozen/recorded/arena/readings.yaml:28",
        names: [["Ann", 1]],
        holds(c) {
          return c.anywhere(Card).filter((card) => c.owns(c.named(Player, "Ann"), card)).length === 3;
        },
        found(c) {
          return c.anywhere(Card).filter((card) => c.owns(c.named(Player, "Ann"), card)).length;
        }
      },
      {
        type: "expect",
        text: "Ann owns 3 cards",
        place: "test/frozen/recorded/arena/readings.yaml:28",
        names: [["Ann", 1]],
        link: "own",
        holds(c) {
          return c.anywhere(Card).filter((card2) => c.owns(c.named(Player, "Ann"), card2)).length === 3;
        },
        found(c) {
          return c.all(Card);
        }
      },
      {
        type: "expect",
        text: "The number of creatures Ann owns is 1",
        place: "test/frozen/recorded/arena/readings.yaml:29",
        names: [["Ann", 1]],
        holds(c) {
          return c.all(Creature).filter((creature) => c.owns(c.named(Player, "Ann"), creature)).length === 1;
        },
        found(c) {
          return c.all(Creature).filter((creature) => c.owns(c.named(Player, "Ann"), creature)).length;
        }
      },
      {
        type: "expect",
        text: "The number of creatures Ann owns in any zone is 2",
        place: "test/frozen/recorded/arena/readings.yaml:29",
        names: [["Ann", 1]],
        holds(c) {
          return c.anywhere(Creature).filter((creature) => c.owns(c.named(Player, "Ann"), creature)).length === 2;
        },
        found(c) {
          return c.anywhere(Creature).filter((creature) => c.owns(c.named(Player, "Ann"), creature)).length;
        }
      }
    ]
  },
  {
    name: "A spell in a deck is not in play, and does not enter play by being drawn",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [usherCard],
    given: [
      {
        text: "Usher is in Ann's field",
        place: "test/frozen/recorded/arena/readings.yaml:33",
        names: [["usher", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "usher")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Spark is in Ann's deck",
        place: "test/frozen/recorded/arena/readings.yaml:33",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf is in Ann's hand",
        place: "test/frozen/recorded/arena/readings.yaml:33",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Draw a card.",
        place: "test/frozen/recorded/arena/readings.yaml:35",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(drawCard, 1);
        }
      },
      {
        type: "expect",
        text: "The number of cards in play is 1",
        place: "test/frozen/recorded/arena/readings.yaml:36",
        names: [],
        holds(c) {
          return c.all(Card).filter((card) => c.standsInPlay(c.present(card))).length === 1;
        },
        found(c) {
          return c.all(Card).filter((card) => c.standsInPlay(c.present(card))).length;
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings.yaml:36",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Put Wolf into your field.",
        place: "test/frozen/recorded/arena/readings.yaml:37",
        names: [["wolf", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.put, c.named(Creature, "wolf"), c.pile(FIELD, c.you));
        }
      },
      {
        type: "expect",
        text: "The number of cards in play is 2",
        place: "test/frozen/recorded/arena/readings.yaml:38",
        names: [],
        holds(c) {
          return c.all(Card).filter((card) => c.standsInPlay(c.present(card))).length === 2;
        },
        found(c) {
          return c.all(Card).filter((card) => c.standsInPlay(c.present(card))).length;
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings.yaml:38",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "An owner and a property can be set to nobody",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Ann's deck",
        place: "test/frozen/recorded/arena/readings.yaml:41",
        names: [["wolf", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(DECK, c.named(Player, "Ann")));
        }
      },
      {
        text: "The leader is Bob",
        place: "test/frozen/recorded/arena/readings.yaml:41",
        names: [["Bob", 1]],
        runs(c, stage) {
          stage.state([c.game], LEADER, c.named(Player, "Bob"));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Set Wolf's owner to nobody. Set the leader to nobody.",
        place: "test/frozen/recorded/arena/readings.yaml:43",
        names: [["wolf", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.do(c.core.clearOwner, c.named(Creature, "wolf"));
          c.settle();
          c.do(c.core.clear, c.game, LEADER);
        }
      },
      {
        type: "expect",
        text: "Ann does not own Wolf",
        place: "test/frozen/recorded/arena/readings.yaml:44",
        names: [["Ann", 1], ["wolf", 1]],
        link: "own",
        holds(c) {
          return !c.owns(c.named(Player, "Ann"), c.named(Creature, "wolf"));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      },
      {
        type: "expect",
        text: "The game has no leader",
        place: "test/frozen/recorded/arena/readings.yaml:44",
        names: [],
        holds(c) {
          return !(c.get(c.game, LEADER) !== void 0);
        },
        found(c) {
          return c.list(c.game);
        }
      }
    ]
  },
  {
    name: `"Its cost" in a comparison of costs is the earlier thing's`,
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Spark is in Ann's hand",
        place: "test/frozen/recorded/arena/readings.yaml:47",
        names: [["spark", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "spark")), c.pile(HAND, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf and Captain are in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:47",
        names: [["wolf", 1], ["captain", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.named(Creature, "captain")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard a card. Destroy each creature whose cost is at most its cost plus 1.",
        place: "test/frozen/recorded/arena/readings.yaml:49",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let card3;
          card3 = c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          c.each(c.all(Creature).filter((creature) => card3 !== void 0 && c.get(creature, COST) <= c.get(card3, COST) + 1), (creature2) => c.do(destroy, creature2));
        }
      },
      {
        type: "expect",
        text: "Wolf is in Bob's discard pile",
        place: "test/frozen/recorded/arena/readings.yaml:50",
        names: [["wolf", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "wolf"), c.pile(DISCARD_PILE, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      },
      {
        type: "expect",
        text: "Captain is in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:50",
        names: [["captain", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "captain"), c.pile(FIELD, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "captain"));
        }
      }
    ]
  },
  {
    name: "A comparison with a thing that was never found is false",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Wolf is in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:53",
        names: [["wolf", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Discard a card. Destroy each creature whose cost is at most that card's cost plus 2.",
        place: "test/frozen/recorded/arena/readings.yaml:55",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let card3;
          card3 = c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          c.each(c.all(Creature).filter((creature) => card3 !== void 0 && c.get(creature, COST) <= c.get(card3, COST) + 2), (creature2) => c.do(destroy, creature2));
        }
      },
      {
        type: "force",
        text: "Discard a card. If that card's cost is 0, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings.yaml:56",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let card3;
          card3 = c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          if (card3 !== void 0 && c.get(card3, COST) === 0) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "force",
        text: "Discard a card. If that card has at most 2 cost, gain 1 mana.",
        place: "test/frozen/recorded/arena/readings.yaml:57",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          let card3;
          card3 = c.pick(says.discardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2));
          c.settle();
          if (card3 !== void 0 && c.get(card3, COST) <= 2) {
            c.do(gainMana, 1);
          }
        }
      },
      {
        type: "expect",
        text: "Wolf is in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:58",
        names: [["wolf", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "wolf"), c.pile(FIELD, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "wolf"));
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings.yaml:58",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: '"In A or B" names two places',
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann is in A1",
        place: "test/frozen/recorded/arena/readings.yaml:61",
        names: [["Ann", 1], ["A1", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Ann")), c.named(Square, "A1"));
        }
      },
      {
        text: "Bob is in C2",
        place: "test/frozen/recorded/arena/readings.yaml:61",
        names: [["Bob", 1], ["C2", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Bob")), c.named(Square, "C2"));
        }
      },
      {
        text: "C2 is flooded",
        place: "test/frozen/recorded/arena/readings.yaml:61",
        names: [["C2", 1]],
        runs(c, stage) {
          stage.state(c.list(c.named(Square, "C2")), FLOODED, true);
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Each player in A1 or a flooded square takes 1 damage.",
        place: "test/frozen/recorded/arena/readings.yaml:63",
        names: [["A1", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.each(c.all(Player).filter((player) => c.isAt(player, c.named(Square, "A1")) || c.all(Square).filter((square) => c.get(square, FLOODED)).some((square2) => c.isAt(player, square2))), (player2) => c.do(dealDamageTo, 1, player2));
        }
      },
      {
        type: "expect",
        text: "Ann has 1 damage",
        place: "test/frozen/recorded/arena/readings.yaml:64",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), DAMAGE);
        }
      },
      {
        type: "expect",
        text: "Bob has 1 damage",
        place: "test/frozen/recorded/arena/readings.yaml:64",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A term is measured from the subject who acts, and not from one who only suffers",
    tags: [],
    players: ["Ann", "Bob", "Cy"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [
      {
        text: "Ann is in A1",
        place: "test/frozen/recorded/arena/readings.yaml:68",
        names: [["Ann", 1], ["A1", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Ann")), c.named(Square, "A1"));
        }
      },
      {
        text: "Bob is in C2",
        place: "test/frozen/recorded/arena/readings.yaml:68",
        names: [["Bob", 1], ["C2", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Bob")), c.named(Square, "C2"));
        }
      },
      {
        text: "Cy is in C3",
        place: "test/frozen/recorded/arena/readings.yaml:68",
        names: [["Cy", 1], ["C3", 1]],
        runs(c, stage) {
          c.do(c.core.move, c.list(c.named(Player, "Cy")), c.named(Square, "C3"));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Bob deals 1 damage to each nearby unit.",
        place: "test/frozen/recorded/arena/readings.yaml:70",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Bob"), (player) => c.each(c.all(Unit).filter((unit) => isNearby(c.withDoer(player), unit)), (unit2) => c.by(player).do(dealDamageTo, 1, unit2)));
        }
      },
      {
        type: "expect",
        text: "Cy has 1 damage",
        place: "test/frozen/recorded/arena/readings.yaml:71",
        names: [["Cy", 1]],
        holds(c) {
          return c.get(c.named(Player, "Cy"), DAMAGE) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Cy"), DAMAGE);
        }
      },
      {
        type: "force",
        text: "Bob takes 1 damage for each nearby unit.",
        place: "test/frozen/recorded/arena/readings.yaml:72",
        names: [["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Player, "Bob"), (player) => c.do(dealDamageTo, 1 * c.all(Unit).filter((unit) => isNearby(c, unit)).length, player));
        }
      },
      {
        type: "expect",
        text: "Bob has 0 damage",
        place: "test/frozen/recorded/arena/readings.yaml:73",
        names: [["Bob", 1]],
        holds(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Bob"), DAMAGE);
        }
      }
    ]
  },
  {
    name: "A plain number in a trigger is a floor",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [gongCard, bellCard],
    given: [
      {
        text: "Gong and Bell are in Ann's field",
        place: "test/frozen/recorded/arena/readings.yaml:79",
        names: [["gong", 1], ["bell", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "gong"), c.named(Creature, "bell")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Take 1 damage. Take 3 damage.",
        place: "test/frozen/recorded/arena/readings.yaml:81",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 1, c.you);
          c.settle();
          c.do(dealDamageTo, 3, c.you);
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings.yaml:82",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Take 2 damage.",
        place: "test/frozen/recorded/arena/readings.yaml:83",
        names: [],
        choose: [],
        roll: [],
        runs(c) {
          c.do(dealDamageTo, 2, c.you);
        }
      },
      {
        type: "expect",
        text: "Ann has 6 mana",
        place: "test/frozen/recorded/arena/readings.yaml:84",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 6;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "What one victim takes adds up, whoever deals it",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [leechCard],
    given: [
      {
        text: "Leech is in Ann's field",
        place: "test/frozen/recorded/arena/readings.yaml:88",
        names: [["leech", 1], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "leech")), c.pile(FIELD, c.named(Player, "Ann")));
        }
      },
      {
        text: "Wolf and Crow are in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:88",
        names: [["wolf", 1], ["crow", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "wolf"), c.named(Creature, "crow")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      }
    ],
    steps: [
      {
        type: "force",
        text: "Wolf deals 2 damage to Ann. Wolf deals 2 damage to Bob.",
        place: "test/frozen/recorded/arena/readings.yaml:90",
        names: [["wolf", 1], ["Ann", 1], ["wolf", 1], ["Bob", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Creature, "wolf"), (creature) => c.by(creature).do(dealDamageTo, 2, c.named(Player, "Ann")));
          c.settle();
          c.with(c.named(Creature, "wolf"), (creature2) => c.by(creature2).do(dealDamageTo, 2, c.named(Player, "Bob")));
        }
      },
      {
        type: "expect",
        text: "Ann has 0 mana",
        place: "test/frozen/recorded/arena/readings.yaml:91",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 0;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      },
      {
        type: "force",
        text: "Crow deals 1 damage to Ann.",
        place: "test/frozen/recorded/arena/readings.yaml:92",
        names: [["crow", 1], ["Ann", 1]],
        choose: [],
        roll: [],
        runs(c) {
          c.with(c.named(Creature, "crow"), (creature) => c.by(creature).do(dealDamageTo, 1, c.named(Player, "Ann")));
        }
      },
      {
        type: "expect",
        text: "Ann has 1 mana",
        place: "test/frozen/recorded/arena/readings.yaml:93",
        names: [["Ann", 1]],
        holds(c) {
          return c.get(c.named(Player, "Ann"), MANA) === 1;
        },
        found(c) {
          return c.get(c.named(Player, "Ann"), MANA);
        }
      }
    ]
  },
  {
    name: "A name picks a copy that its slot can take",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [pipeCard],
    given: [
      {
        text: "Rat is in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:97",
        names: [["rat", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "rat")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Rat 2 is in Ann's discard pile",
        place: "test/frozen/recorded/arena/readings.yaml:97",
        names: [["rat", 2], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "rat", 2)), c.pile(DISCARD_PILE, c.named(Player, "Ann")));
        }
      },
      {
        text: "Pipe and Pipe 2 are in Ann's hand",
        place: "test/frozen/recorded/arena/readings.yaml:97",
        names: [["pipe", 1], ["pipe", 2], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Spell, "pipe"), c.named(Spell, "pipe", 2)), c.pile(HAND, c.named(Player, "Ann")));
        }
      }
    ],
    steps: [
      {
        type: "do",
        text: "Ann plays Pipe.",
        place: "test/frozen/recorded/arena/readings.yaml:99",
        names: [["Ann", 1], ["pipe", 1]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "pipe")))) return false;
            return true;
          }
        }
      },
      {
        type: "do",
        text: "Ann plays Pipe 2.",
        place: "test/frozen/recorded/arena/readings.yaml:100",
        names: [["Ann", 1], ["pipe", 2]],
        choose: [],
        roll: [],
        numbers: [],
        describes: false,
        move: {
          type: "event",
          on: "play <card>",
          timing: "after",
          matches(c, self, event) {
            if (!(c.agent(event, (thing2) => c.is(thing2, c.named(Player, "Ann"))) !== void 0 && c.is(c.as(event.args[0], Card), c.named(Spell, "pipe", 2)))) return false;
            return true;
          }
        }
      },
      {
        type: "expect",
        text: "Rat is in Bob's field",
        place: "test/frozen/recorded/arena/readings.yaml:101",
        names: [["rat", 1], ["Bob", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "rat"), c.pile(FIELD, c.named(Player, "Bob")));
        },
        found(c) {
          return c.list(c.named(Creature, "rat"));
        }
      },
      {
        type: "expect",
        text: "Rat 2 is in Ann's field",
        place: "test/frozen/recorded/arena/readings.yaml:101",
        names: [["rat", 2], ["Ann", 1]],
        holds(c) {
          return c.isIn(c.named(Creature, "rat", 2), c.pile(FIELD, c.named(Player, "Ann")));
        },
        found(c) {
          return c.list(c.named(Creature, "rat", 2));
        }
      }
    ]
  },
  {
    name: "What could be read in two ways is refused",
    tags: [],
    players: ["Ann", "Bob"],
    options: [],
    seed: void 0,
    setup: false,
    phase: void 0,
    choose: [],
    roll: [],
    cards: [],
    given: [],
    steps: [
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "misplaced-phrase",
        faults: ["misplaced-phrase"]
      },
      {
        type: "invalid",
        code: "wrong-target",
        faults: ["wrong-target"]
      },
      {
        type: "invalid",
        code: "one-thing",
        faults: ["one-thing"]
      }
    ]
  }
];
var stdin_default = pack;
