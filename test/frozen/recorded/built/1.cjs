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
  Spell: () => Spell,
  Square: () => Square,
  Thing: () => Thing,
  Turn: () => Turn,
  Unit: () => Unit,
  default: () => stdin_default,
  scenarios: () => scenarios
});
module.exports = __toCommonJS(stdin_exports);
const Thing = { id: "thing", index: 0, name: { en: "thing", fr: "élément" }, lineage: [0] };
const Game = { id: "game", index: 1, name: { en: "game", fr: "partie" }, lineage: [0, 1] };
const Player = { id: "player", index: 2, name: { en: "player", fr: "joueur" }, lineage: [0, 7, 2] };
const Card = { id: "card", index: 3, name: { en: "card", fr: "carte" }, lineage: [0, 3] };
const Place = { id: "place", index: 4, name: { en: "place", fr: "lieu" }, lineage: [0, 4] };
const Period = { id: "period", index: 5, name: { en: "period", fr: "période" }, lineage: [0, 5] };
const Die = { id: "die", index: 6, name: { en: "die", fr: "dé" }, lineage: [0, 6] };
const Unit = { id: "unit", index: 7, name: { en: "unit", fr: "unité" }, lineage: [0, 7] };
const Spell = { id: "spell", index: 8, name: { en: "spell", fr: "sort" }, lineage: [0, 3, 8] };
const Creature = { id: "creature", index: 9, name: { en: "creature", fr: "créature" }, lineage: [0, 3, 7, 9], foundIn: ["field"] };
const Square = { id: "square", index: 10, name: { en: "square", fr: "case" }, lineage: [0, 4, 10] };
const Scout = { id: "scout", index: 11, name: { en: "scout", fr: "éclaireur" }, lineage: [0, 3, 7, 11], foundIn: ["map"] };
const Turn = { id: "turn", index: 12, name: { en: "turn", fr: "tour" }, lineage: [0, 5, 12] };
const Duel = { id: "duel", index: 13, name: { en: "duel", fr: "duel" }, lineage: [0, 5, 13] };
const VALUE = { id: "value", index: 0, name: { en: "value", fr: "valeur" }, initial: 0 };
const HEALTH = { id: "health", index: 1, name: { en: "health", fr: "vie" }, initial: 0 };
const DAMAGE = { id: "damage", index: 2, name: { en: "damage", fr: "dégâts" }, initial: 0 };
const MANA = { id: "mana", index: 3, name: { en: "mana", fr: "mana" }, initial: 0 };
const COST = { id: "cost", index: 4, name: { en: "cost", fr: "coût" }, initial: 0 };
const EFFECT = { id: "effect", index: 5, name: { en: "effect", fr: "effet" }, initial: void 0 };
const ATTACK = { id: "attack", index: 6, name: { en: "attack", fr: "attaque" }, initial: 0 };
const TIRED = { id: "tired", index: 7, name: { en: "tired", fr: "épuisé" }, initial: false };
const LEADER = { id: "leader", index: 8, name: { en: "leader", fr: "meneur" }, initial: void 0 };
const FLOODED = { id: "flooded", index: 9, name: { en: "flooded", fr: "inondé" }, initial: false };
const COLOUR = { id: "colour", index: 10, name: { en: "colour", fr: "couleur" }, initial: void 0, choices: [["red", { en: "red", fr: "rouge" }], ["blue", { en: "blue", fr: "bleu" }]] };
const SPEED = { id: "speed", index: 11, name: { en: "speed", fr: "vitesse" }, initial: 0 };
const ALARM = { id: "alarm", index: 12, name: { en: "alarm", fr: "alarme" }, initial: void 0 };
const OATH = { id: "oath", index: 13, name: { en: "oath", fr: "serment" }, initial: void 0 };
const REPLY = { id: "reply", index: 14, name: { en: "reply", fr: "riposte" }, initial: void 0 };
const PREY = { id: "prey", index: 15, name: { en: "prey", fr: "proie" }, initial: void 0 };
const COINS = { id: "coins", index: 16, name: { en: "coins", fr: "pièces" }, initial: 0 };
const DECK = { id: "deck", index: 0, name: { en: "deck", fr: "deck" }, per: Player, seenBy: "nobody", refillFrom: "discard pile" };
const HAND = { id: "hand", index: 1, name: { en: "hand", fr: "main" }, per: Player, seenBy: "owner" };
const FIELD = { id: "field", index: 2, name: { en: "field", fr: "terrain" }, per: Player, seenBy: "everyone" };
const PLAY_AREA = { id: "play area", index: 3, name: { en: "play area", fr: "zone de jeu" }, per: Player, seenBy: "everyone" };
const DISCARD_PILE = { id: "discard pile", index: 4, name: { en: "discard pile", fr: "défausse" }, per: Player, seenBy: "everyone" };
const MAP = { id: "map", index: 5, name: { en: "map", fr: "carte d'état-major" }, per: Game, seenBy: "everyone" };
const says = {
  deal2DamageToAUnit: { en: "Deal 2 damage to a unit", fr: "Infligez 2 dégâts à une unité" },
  youMayTake2DamageToDraw2: { en: "You may take 2 damage to draw 2 cards", fr: "Vous pouvez subir 2 dégâts pour piocher 2 cartes" },
  youMayDiscardACard: { en: "You may discard a card", fr: "Vous pouvez défausser une carte" },
  dealXDamageToAnEnemyUnitWhere: { en: "Deal X damage to an enemy unit, where X is the number of creatures you control", fr: "Infligez X dégâts à une unité ennemie, X étant le nombre de créatures que vous contrôlez" },
  chooseACreatureYouControl: { en: "Choose a creature you control", fr: "Choisissez une créature que vous contrôlez" },
  eitherHeal4DamageFromADamagedUnit: { en: "Either heal 4 damage from a damaged unit or destroy a creature with at most 2 attack", fr: "Au choix, retirez 4 dégâts d'une unité blessée ou détruisez une créature ayant au plus 2 en attaque" },
  heal4DamageFromADamagedUnit: { en: "Heal 4 damage from a damaged unit", fr: "Retirez 4 dégâts d'une unité blessée" },
  destroyACreatureWithAtMost2Attack: { en: "Destroy a creature with at most 2 attack", fr: "Détruisez une créature ayant au plus 2 en attaque" },
  playACard: { en: "Play a card", fr: "Jouez une carte" },
  aCreatureYouControlAttacksAUnitA: { en: "A creature you control attacks a unit (a creature you control)", fr: "Une créature que vous contrôlez attaque une unité (une créature que vous contrôlez)" },
  aCreatureYouControlAttacksAUnitA2: { en: "A creature you control attacks a unit (a unit)", fr: "Une créature que vous contrôlez attaque une unité (une unité)" },
  drawACreature: { en: "Draw a creature", fr: "Piochez une créature" },
  sacrificeANotTiredCreature: { en: "Sacrifice a not tired creature", fr: "Sacrifiez une créature non épuisée" },
  ifAPlayerControlsEachCreatureThatPlayer: { en: "If a player controls each creature, that player gains 2 mana", fr: "Si un joueur contrôle chaque créature, ce joueur gagne 2 points de mana" },
  discardACard: { en: "Discard a card", fr: "Défaussez une carte" },
  makeACreatureTired: { en: "Make a creature tired", fr: "Rendez une créature épuisée" },
  youMayMakeWolfNotTired: { en: "You may make Wolf not tired", fr: "Vous pouvez rendre Loup non épuisé" }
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
  kind: Spell,
  copies: 1,
  values: [[COST, 0], [EFFECT, bloodPactEffect]]
};
const secondThoughtsEffect = {
  type: "effect",
  runs(c, self) {
    const mark = c.mark();
    c.may(says.youMayDiscardACard, () => c.pick(says.youMayDiscardACard, c.inside(c.pile(HAND, c.you), Card), (card2) => c.do(discard, card2)));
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
  kind: Spell,
  copies: 1,
  values: [[COST, 1], [EFFECT, secondThoughtsEffect]]
};
const packTacticsEffect = {
  type: "effect",
  runs(c, self) {
    const x = c.all(Creature).filter((creature) => c.controls(c.you, creature)).length;
    c.pick(says.dealXDamageToAnEnemyUnitWhere, c.all(Unit).filter((unit) => isEnemy(c, unit)), (unit2) => c.do(dealDamageTo, x, unit2));
  }
};
const packTacticsCard = {
  id: "pack-tactics",
  name: { en: "Pack Tactics", fr: "Tactique de meute" },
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
  }
};
const frenzyCard = {
  id: "frenzy",
  name: { en: "Frenzy", fr: "Frénésie" },
  kind: Spell,
  copies: 1,
  values: [[COST, 1], [EFFECT, frenzyEffect]]
};
const crossroadsEffect = {
  type: "effect",
  runs(c, self) {
    c.modes(says.eitherHeal4DamageFromADamagedUnit, 1, [
      [says.heal4DamageFromADamagedUnit, () => c.pick(says.heal4DamageFromADamagedUnit, c.all(Unit).filter((unit) => isDamaged(c, unit)), (unit2) => c.do(healDamageFrom, 4, unit2))],
      [says.destroyACreatureWithAtMost2Attack, () => c.pick(says.destroyACreatureWithAtMost2Attack, c.all(Creature).filter((creature) => c.get(creature, ATTACK) <= 2), (creature2) => c.do(destroy, creature2))]
    ]);
  }
};
const crossroadsCard = {
  id: "crossroads",
  name: { en: "Crossroads", fr: "Croisée des chemins" },
  kind: Spell,
  copies: 1,
  values: [[COST, 2], [EFFECT, crossroadsEffect]]
};
const wolfCard = {
  id: "wolf",
  name: { en: "Wolf", fr: "Loup" },
  kind: Creature,
  copies: 3,
  values: [[COST, 2], [ATTACK, 2], [HEALTH, 2]]
};
const brambleCard = {
  id: "bramble",
  name: { en: "Bramble", fr: "Ronce" },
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
  kind: Scout,
  copies: 0,
  values: [[HEALTH, 3], [PREY, rangerPrey]]
};
const ratCard = {
  id: "rat",
  name: { en: "Rat", fr: "Rat" },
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
    c.pick(says.aCreatureYouControlAttacksAUnitA, c.all(Creature).filter((creature) => c.controls(c.you, creature)), (creature2) => c.by(creature2).pick(says.aCreatureYouControlAttacksAUnitA2, c.all(Unit).filter((unit) => isEnemy(c.by(creature2), unit)), (unit2) => c.by(creature2).do(attack, creature2, unit2)));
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
    if (!(c.agent(event, (thing2) => c.is(thing2, c.you)) !== void 0 && c.addsUpTo(event, c.numberIn(event, 0), 4, Turn))) return void 0;
    return () => {
      c.do(gainMana, 1);
    };
  }
};
const tallyCard = {
  id: "tally",
  name: { en: "Tally", fr: "Tally" },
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
  kind: Creature,
  copies: 1,
  values: [[ATTACK, 2], [HEALTH, 1]],
  rules: [hunterRule]
};
const briarCard = {
  id: "briar",
  name: { en: "Briar", fr: "Briar" },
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
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 3]],
  rules: [clerkRule, clerkRule2]
};
const scenario36Later = {
  type: "modifier",
  id: "scenario 36, later: add coins",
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
  kind: Creature,
  copies: 1,
  values: [[HEALTH, 1]],
  rules: [bellRule]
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
  kind: Spell,
  copies: 1,
  values: [[EFFECT, pipeEffect]]
};
const pack = {
  build: 1,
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
  log: [
    ["start", { one: { en: "{doer}'s {0} begins.", fr: "{0} : à {doer} de jouer." } }],
    ["show", { one: { en: "The die shows {0}.", fr: "Le dé indique {0}." } }],
    ["set", { one: { en: "{0}'s {1} becomes {2}.", fr: "{0} : {1} passe à {2}." } }],
    ["increase", { one: { en: "{0}'s {1} goes up by {2}.", fr: "{0} : {1} augmente de {2}." } }],
    ["decrease", { one: { en: "{0}'s {1} goes down by {2}.", fr: "{0} : {1} diminue de {2}." } }],
    ["make", { one: { en: "{0} becomes {1}.", fr: "{0} passe à l'état {1}." } }],
    ["unmake", { one: { en: "{0} is no longer {1}.", fr: "{0} quitte l'état {1}." } }],
    ["setOwner", { one: { en: "{0} now belongs to {1}.", fr: "{0} appartient désormais à {1}." } }],
    ["clear", { one: { en: "{0} no longer has any {1}.", fr: "{0} n'a plus de {1}." } }],
    ["clearOwner", { one: { en: "{0} now belongs to nobody.", fr: "{0} n'appartient plus à personne." } }],
    ["create", { one: { en: "{doer} creates {0} {1} in {2}.", fr: "{doer} crée {0} {1} dans {2}." } }],
    ["end", { one: { en: "{doer} ends the {0}.", fr: "{doer} termine : {0}." } }],
    ["move", { one: { en: "{0} moves to {1}.", fr: "{0} se déplace vers {1}." } }],
    ["put", { one: { en: "{doer} puts {0} into {1}.", fr: "{doer} met {0} dans {1}." } }],
    ["putUnder", { one: { en: "{doer} puts {0} on the bottom of {1}.", fr: "{doer} met {0} sous {1}." } }],
    ["shuffleInto", { one: { en: "{doer} shuffles {0} into {1}.", fr: "{doer} mélange {0} dans {1}." } }],
    ["remove", { one: { en: "{doer} removes {0} from the game.", fr: "{doer} retire {0} de la partie." } }],
    ["fill", { one: { en: "{doer} fills {0} with {1}.", fr: "{doer} remplit {0} avec {1}." } }],
    ["copy", { one: { en: "{doer} creates a copy of {0} in {1}.", fr: "{doer} crée une copie de {0} dans {1}." } }],
    ["transform", { one: { en: "{doer} transforms {0} into {1}.", fr: "{doer} transforme {0} en {1}." } }],
    ["takeControl", { one: { en: "{doer} takes control of {0}.", fr: "{doer} prend le contrôle de {0}." } }],
    ["shuffle", { one: { en: "{doer} shuffles {0}.", fr: "{doer} mélange {0}." } }],
    ["shufflePlaces", { one: { en: "{doer} shuffles the positions of {0}.", fr: "{doer} mélange les positions de {0}." } }],
    ["exchange", { one: { en: "{doer} exchanges {0} with {1}.", fr: "{doer} échange {0} avec {1}." } }],
    ["reveal", { one: { en: "{doer} reveals {0}.", fr: "{doer} révèle {0}." } }],
    ["look", { one: { en: "{doer} looks at {0}.", fr: "{doer} regarde {0}." } }],
    ["reorder", { one: { en: "{doer} reorders {0}.", fr: "{doer} réordonne {0}." } }],
    ["roll", { one: { en: "{doer} rolls {0} die.", fr: "{doer} lance {0} dé." }, many: { en: "{doer} rolls {0} dice.", fr: "{doer} lance {0} dés." } }],
    ["resolve", { one: { en: "{doer} resolves {0}.", fr: "{doer} résout {0}." } }],
    ["win", { one: { en: "{doer} wins the game.", fr: "{doer} gagne la partie." } }],
    ["lose", { one: { en: "{doer} loses the game.", fr: "{doer} perd la partie." } }],
    ["endRows", { one: { en: "{doer} breaks every row.", fr: "{doer} interrompt toutes les suites." } }],
    ["choose", { one: { en: "{doer} chooses {0}.", fr: "{doer} choisit {0}." } }],
    ["enter", { one: { en: "{0} enters {1}.", fr: "{0} arrive dans {1}." } }],
    ["leave", { one: { en: "{0} leaves {1}.", fr: "{0} quitte {1}." } }],
    ["deal <N> damage to <unit>", { one: { en: "{doer} deals {0} damage to {1}.", fr: "{doer} inflige {0} dégât à {1}." }, many: { en: "{doer} deals {0} damage to {1}.", fr: "{doer} inflige {0} dégâts à {1}." } }],
    ["heal <N> damage from <unit>", { one: { en: "{doer} heals {0} damage from {1}.", fr: "{doer} retire {0} dégât de {1}." }, many: { en: "{doer} heals {0} damage from {1}.", fr: "{doer} retire {0} dégâts de {1}." } }],
    ["gain <N> mana", { one: { en: "{doer} gains {0} mana.", fr: "{doer} gagne {0} point de mana." }, many: { en: "{doer} gains {0} mana.", fr: "{doer} gagne {0} points de mana." } }],
    ["draw <N> card", { one: { en: "{doer} draws {0} card.", fr: "{doer} pioche {0} carte." }, many: { en: "{doer} draws {0} cards.", fr: "{doer} pioche {0} cartes." } }],
    ["discard <card>", { one: { en: "{doer} discards {0}.", fr: "{doer} défausse {0}." } }],
    ["destroy <creature>", { one: { en: "{doer} destroys {0}.", fr: "{doer} détruit {0}." } }],
    ["play <card>", { one: { en: "{doer} plays {0}.", fr: "{doer} joue {0}." } }],
    ["<creature> attack <unit>", { one: { en: "{0} attacks {1}.", fr: "{0} attaque {1}." } }],
    ["lose <N> mana", { one: { en: "{doer} loses {0} mana.", fr: "{doer} perd {0} point de mana." }, many: { en: "{doer} loses {0} mana.", fr: "{doer} perd {0} points de mana." } }],
    ["pay <N> mana", { one: { en: "{doer} pays {0} mana.", fr: "{doer} paie {0} point de mana." }, many: { en: "{doer} pays {0} mana.", fr: "{doer} paie {0} points de mana." } }],
    ["steal <N> mana from <player>", { one: { en: "{doer} steals {0} mana from {1}.", fr: "{doer} vole {0} point de mana à {1}." }, many: { en: "{doer} steals {0} mana from {1}.", fr: "{doer} vole {0} points de mana à {1}." } }],
    ["<player> gain <N> health", { one: { en: "{0} gains {1} health.", fr: "{0} gagne {1} point de vie." }, many: { en: "{0} gains {1} health.", fr: "{0} gagne {1} points de vie." } }],
    ["<player> lose <N> health", { one: { en: "{0} loses {1} health.", fr: "{0} perd {1} point de vie." }, many: { en: "{0} loses {1} health.", fr: "{0} perd {1} points de vie." } }],
    ["pay <N> health", { one: { en: "{doer} pays {0} health.", fr: "{doer} paie {0} point de vie." }, many: { en: "{doer} pays {0} health.", fr: "{doer} paie {0} points de vie." } }],
    ["<unit> recover <N> health", { one: { en: "{0} recovers {1} health.", fr: "{0} récupère {1} point de vie." }, many: { en: "{0} recovers {1} health.", fr: "{0} récupère {1} points de vie." } }],
    ["heal all damage from <unit>", { one: { en: "{doer} heals all damage from {0}.", fr: "{doer} retire tous les dégâts de {0}." } }],
    ["draw <card>", { one: { en: "{doer} draws {0}.", fr: "{doer} pioche {0}." } }],
    ["keep <card>", { one: { en: "{doer} keeps {0}.", fr: "{doer} garde {0}." } }],
    ["mill <N> card", { one: { en: "{doer} mills {0} card.", fr: "{doer} meule {0} carte." }, many: { en: "{doer} mills {0} cards.", fr: "{doer} meule {0} cartes." } }],
    ["exile <card>", { one: { en: "{doer} exiles {0}.", fr: "{doer} exile {0}." } }],
    ["sacrifice <creature>", { one: { en: "{doer} sacrifices {0}.", fr: "{doer} sacrifie {0}." } }],
    ["tire <creature>", { one: { en: "{doer} tires {0}.", fr: "{doer} épuise {0}." } }],
    ["ready <creature>", { one: { en: "{doer} readies {0}.", fr: "{doer} redresse {0}." } }],
    ["<creature> fight <creature>", { one: { en: "{0} fights {1}.", fr: "{0} combat {1}." } }],
    ["swap the attack and health of <creature>", { one: { en: "{doer} swaps the attack and health of {0}.", fr: "{doer} échange l'attaque et la vie de {0}." } }],
    ["call <creature>", { one: { en: "{doer} calls {0}.", fr: "{doer} appelle {0}." } }],
    ["challenge <player>", { one: { en: "{doer} challenges {0}.", fr: "{doer} défie {0}." } }],
    ["recruit <creature>", { one: { en: "{doer} recruits {0}.", fr: "{doer} recrute {0}." } }]
  ],
  phrases: {
    yes: { en: "Yes", fr: "Oui" },
    no: { en: "No", fr: "Non" },
    hidden: { en: "a hidden card", fr: "une carte cachée" },
    move: { en: "Choose a move", fr: "Choisissez un coup" },
    order: { en: "Choose the order, from first to last", fr: "Choisissez l'ordre, du premier au dernier" },
    heldBy: { en: "{1}'s {0}", fr: "{0} ({1})" }
  },
  lasting: [
    { rule: frenzyEffectLater, keeps: ["held"] },
    { rule: heraldLater, keeps: ["the rival"] },
    { rule: scenario36Later, keeps: ["held"] }
  ],
  remembered: [],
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
          c.last(scenario36Later, void 0, [c.list(c.you)], { edge: "end", kind: Turn, ahead: 0 });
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
        holds(c) {
          return c.anywhere(Card).filter((card2) => c.owns(c.named(Player, "Ann"), card2)).length === 3;
        },
        found(c) {
          return c.list(c.named(Player, "Ann"));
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
        holds(c) {
          return !c.owns(c.named(Player, "Ann"), c.named(Creature, "wolf"));
        },
        found(c) {
          return c.list(c.named(Player, "Ann"));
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
        place: "test/frozen/recorded/arena/readings.yaml:88",
        names: [["rat", 1], ["Bob", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "rat")), c.pile(FIELD, c.named(Player, "Bob")));
        }
      },
      {
        text: "Rat 2 is in Ann's discard pile",
        place: "test/frozen/recorded/arena/readings.yaml:88",
        names: [["rat", 2], ["Ann", 1]],
        runs(c, stage) {
          stage.lay(c.list(c.named(Creature, "rat", 2)), c.pile(DISCARD_PILE, c.named(Player, "Ann")));
        }
      },
      {
        text: "Pipe and Pipe 2 are in Ann's hand",
        place: "test/frozen/recorded/arena/readings.yaml:88",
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
        place: "test/frozen/recorded/arena/readings.yaml:90",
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
        place: "test/frozen/recorded/arena/readings.yaml:91",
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
        place: "test/frozen/recorded/arena/readings.yaml:92",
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
        place: "test/frozen/recorded/arena/readings.yaml:92",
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
