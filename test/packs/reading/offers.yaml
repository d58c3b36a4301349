# What is offered, to whom, and how often.
scenarios:
  - name: Discarding and drawing is not offered with no card to discard
    cards:
      - { name: Sample, kind: spell, effect: "You may discard a card and draw a card." }
    given: Sample is in Ann's hand. Wolf is in Ann's deck.
    steps:
      - do: Ann plays Sample.
      - expect: Wolf is in Ann's deck.

  - name: « Payer et piocher » is not offered with too little
    cards:
      - { name: Sample, kind: spell, effect: "Vous pouvez payer 2 points de mana et piocher une carte." }
    given: Sample is in Ann's hand. Wolf is in Ann's deck. Ann has 1 mana.
    steps:
      - do: Ann plays Sample.
      - expect: Wolf is in Ann's deck. Ann has 1 mana.

  - name: Nor is paying, then drawing
    cards:
      - { name: Sample, kind: spell, effect: "You may pay 2 mana, then draw a card." }
    given: Sample is in Ann's hand. Wolf is in Ann's deck.
    steps:
      - do: Ann plays Sample.
      - expect: Wolf is in Ann's deck.

  - name: What is given up may come last
    cards:
      - { name: Sample, kind: spell, effect: "You may gain 3 mana and sacrifice a creature." }
    given: Sample is in Ann's hand.
    steps:
      - do: Ann plays Sample.
      - expect: Ann has 0 mana.

  - name: What is gained need not be possible in full
    cards:
      - { name: Sample, kind: spell, effect: "You may draw 3 cards and discard a card." }
    given: Sample is in Ann's hand. Wolf is in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [yes]
      - expect: Wolf is in Ann's discard pile.

  - name: An empty hand can be discarded
    cards:
      - { name: Sample, kind: spell, effect: "You may discard your hand and draw a card." }
    given: Sample is in Ann's hand. Wolf is in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [yes]
      - expect: Wolf is in Ann's hand.

  - name: With then, what can be done is offered
    cards:
      - { name: Sample, kind: spell, effect: "You may discard a card, then draw a card." }
    given: Sample is in Ann's hand. Wolf is in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [yes]
      - expect: Wolf is in Ann's hand.

  - name: « La première fois » is used up when it is declined, until the next turn
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "La première fois que vous devriez subir des dégâts à chaque tour, vous pouvez gagner 1 point de mana à la place." }
    given: Sample is in Ann's field.
    steps:
      - force: Take 1 damage.
        choose: [no]
      - force: Take 1 damage.
      - do: Ann ends the turn.
      - force: Ann takes 1 damage.
        choose: [yes]
      - expect: Ann's damage is 2. Ann's mana is 1.

  - name: The first time is used up when its condition fails
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "The first time you would take damage each turn, if you have at least 1 mana, prevent that damage." }
    given: Sample is in Ann's field.
    steps:
      - force: Take 1 damage. Gain 1 mana. Take 1 damage.
      - expect: Ann's damage is 2.

  - name: Once per turn waits until it is taken
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Once per turn, if you would take damage, you may gain 1 mana instead." }
    given: Sample is in Ann's field.
    steps:
      - force: Take 1 damage.
        choose: [no]
      - force: Take 1 damage.
        choose: [yes]
      - expect: Ann's damage is 1.

  - name: The next time is used up when it is declined
    cards:
      - { name: Sample, kind: spell, effect: "The next time you would take damage this turn, you may prevent that damage." }
    given: Sample is in Ann's hand.
    steps:
      - do: Ann plays Sample.
      - force: Take 1 damage.
        choose: [no]
      - force: Take 1 damage.
      - expect: Ann's damage is 2.

  - name: You each is every player
    cards:
      - { name: Sample, kind: spell, effect: "You each gain 1 mana." }
    given: Sample is in Ann's hand.
    steps:
      - do: Ann plays Sample.
      - expect: Ann's mana is 1. Bob's mana is 1.

  - name: « Chacun » after an order is too
    cards:
      - { name: Sample, kind: spell, effect: "Subissez chacun 1 dégât." }
    given: Sample is in Ann's hand.
    steps:
      - do: Ann plays Sample.
      - expect: Ann's damage is 1. Bob's damage is 1.

  - name: You each is you and the player named, each with their own hand
    cards:
      - { name: Sample, kind: spell, effect: "Choose an opponent. You each discard a card from your hand." }
    given: Sample is in Ann's hand. Wolf is in Ann's hand. Crow is in Bob's hand.
    steps:
      - do: Ann plays Sample.
      - expect: Wolf is in Ann's discard pile. Crow is in Bob's discard pile.

  - name: Each after several things is said of them
    cards:
      - { name: Sample, kind: spell, effect: "Deal 1 damage to 2 creatures each." }
    given: Sample is in Ann's hand. Bodyguard and Captain are in Bob's field.
    steps:
      - do: Ann plays Sample.
      - expect: Bodyguard's damage is 1. Captain's damage is 1.

  - name: You and your opponent each have a hand
    cards:
      - { name: Sample, kind: spell, effect: "You and your opponent discard your hands." }
    given: Sample is in Ann's hand. Wolf is in Ann's hand. Crow is in Bob's hand.
    steps:
      - do: Ann plays Sample.
      - expect: Wolf is in Ann's discard pile. Crow is in Bob's discard pile.
