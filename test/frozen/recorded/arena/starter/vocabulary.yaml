# More of what a designer of this game would say. None of it changes how the cards of cards.yaml play.
slash: attack/health

terms:
  friendly <unit>:
    if: you are that unit or you control that unit
  enemy <card>:
    if: you do not control that card
  friendly <card>:
    if: you control that card
  undamaged <unit>:
    if: that unit has 0 damage
  remaining health of <unit>:
    is: that unit's health - that unit's damage

verbs:
  lose <N> mana: Decrease your mana by N.
  pay <N> mana:
    requires: you have at least N mana
    does: Decrease your mana by N.
  steal <N> mana from <player>: |
    Let X be the lesser of N and that player's mana.
    Decrease that player's mana by X.
    Gain X mana.
  <player> gain <N> health: Increase that player's health by N.
  <player> lose <N> health: Decrease that player's health by N.
  pay <N> health:
    requires: your remaining health is more than N
    does: Decrease your health by N.
  <unit> recover <N> health: Heal N damage from that unit.
  heal all damage from <unit>: Heal X damage from that unit, where X is that unit's damage.
  draw <card in your deck>:
    does: Put that card on top of your deck. Draw a card.
    gives: that card
  keep <card>: Put that card into your hand.
  mill <N> card(s):
    one at a time: true
    does: Put the top card of your deck into your discard pile.
    gives: that card
  exile <card>: Remove that card from the game.
  sacrifice <creature you control>: Destroy that creature.
  tire <creature>: Make that creature tired.
  ready <creature>: Make that creature not tired.
  <creature called challenger> fight <creature called defender>: |
    The challenger deals damage equal to its attack to the defender.
    The defender deals damage equal to its attack to the challenger.
  swap the attack and health of <creature>: |
    Let X be that creature's attack.
    Set that creature's attack to that creature's health.
    Set that creature's health to X.

keywords:
  Rush: When this creature enters play, make it not tired.
  Guard: Enemy creatures cannot attack units without Guard.
  Lifesteal: Whenever this creature deals damage, heal that much damage from yourself.
  Deadly: Whenever this creature deals damage to a creature, destroy that creature.

synonyms:
  unit: [character, target]
  creature: minion
  field: [battlefield, board]
  deck: [library, draw pile]
  discard pile: [graveyard, discard]
  health: [life, hit point, health point]
  attack: power
  mana: remaining mana
  remaining health: current health
  <unit> recover <N> health: regain
  pay <N> health: pay <N> life
  <player> gain <N> health: <player> gain <N> life
  <player> lose <N> health: <player> lose <N> life
  <creature> die: ["on death,", "upon death,", "Deathrattle,"]
  enter: ["on arrival,", "on entry,", "Battlecry,"]
  cost: mana cost
  tired: [exhausted, tapped]
  enemy <unit>: [opposing <unit>, enemy]
  enemy <card>: opposing <card>
  friendly <unit>: [allied <unit>, ally]
  damaged <unit>: [wounded <unit>, injured <unit>]
  undamaged <unit>: <unit> at full health
  deal <N> damage to <unit>: [inflict, do, damage <unit>]
  <unit> take <N> damage: [suffer, receive]
  heal <N> damage from <unit>:
    - remove
    - heal <N> damage (on|to) <unit>
    - (restore|heal) <N> health to <unit>
    - heal <unit> (for|by) <N> (|damage|health)
    - heal <unit>
  heal all damage from <unit>:
    - remove
    - heal all damage on <unit>
    - (restore|heal) <unit> to full (|health)
    - heal <unit> (fully|completely)
  gain <N> mana: add
  pay <N> mana: spend
  draw <N> card(s): draw <N> card(s) from your deck
  destroy <creature>: [kill, slay]
  play <card>: cast
  exile <card>: banish
  tire <creature>: [exhaust, tap]
  ready <creature>: [untire, refresh, untap]
  swap the attack and health of <creature>: (swap|switch|exchange) <creature> 's attack and (|its) health
  create: summon
  Rush:
    - Haste
    - Charge
    - <creature> (can|may) attack (immediately|right away|as soon as (it is played|it enters the field))
    - <creature> (can|may) attack (|on|during) the (|same) turn (it is played|it enters (|the field)|they are played|they enter (|the field)|you play it)
    - <creature> (does|do) not enter (|the field) tired
  Guard:
    - Taunt
    - (enemy creatures|enemies) must attack <creature> (|first|if able|if possible|if they attack (|at all))
  Deadly:
    - Deathtouch
    - destroy any creature (damaged|that is dealt damage) by <creature>

scenarios:
  - name: Mana is paid, lost and stolen
    given: Ann's mana is 3. Bob's mana is 2.
    steps:
      - force: Pay 5 mana. Pay 1 mana. Lose 1 mana. Steal 3 mana from Bob.
      - expect: Ann's mana is 3. Bob's mana is 0.

  - name: Health is gained, lost and restored
    given: Captain is in Ann's field. Captain's damage is 2.
    steps:
      - force: Ann gains 2 health. Bob loses 1 health. Heal all damage from each friendly creature.
      - expect: Ann's health is 17. Bob's health is 14. Captain is undamaged.
      - force: Pay 3 health. Take 4 damage. Recover 1 health.
      - expect: Ann's remaining health is 11.

  - name: Cards are drawn by kind, milled, kept and exiled
    given: Spark is in Ann's deck. Frenzy is in Ann's deck. Wolf is in Ann's deck. Wildfire is in Bob's hand.
    steps:
      - force: Draw a creature. Mill a card. Keep each friendly spell in your deck. Exile each enemy spell.
      - expect: Wolf and Frenzy are in Ann's hand. Spark is in Ann's discard pile. Bob's hand is empty.

  - name: Creatures fight, tire, swap their figures and are sacrificed
    given: Captain is in Ann's field. Bodyguard is in Bob's field. Wolf is in Ann's field. Wolf is tired.
    steps:
      - force: Captain fights Bodyguard. Tire Captain. Ready Wolf. Swap the attack and health of Captain.
      - expect: Bodyguard's damage is 2. Captain's damage is 1. Captain is tired. Wolf is not tired. Captain's attack is 3.
      - force: Sacrifice a not tired creature.
      - expect: Wolf is in Ann's discard pile.

  - name: Rush, Deadly, Lifesteal and Guard
    cards:
      - { name: Viper, kind: creature, attack: 1, health: 1, rules: Rush. Deadly. Lifesteal. }
      - { name: Sentry, kind: creature, health: 9, rules: Guard. }
    given: Viper is in Ann's hand. Sentry is in Bob's field. Ann's damage is 2.
    steps:
      - do: Ann plays Viper.
      - refuse: Viper attacks Bob.
      - do: Viper attacks Sentry.
      - expect: Sentry is in Bob's discard pile. Ann's damage is 1.
