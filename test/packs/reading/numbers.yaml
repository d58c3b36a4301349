# Changes to an event's number, numbers that are chosen, and numbers that are shared out.
scenarios:
  - name: Doubling and then increasing
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Si cette créature devait infliger des dégâts, doublez ces dégâts, puis augmentez ces dégâts de 1." }
    given: Sample is in Ann's field.
    steps:
      - force: Sample deals 2 damage to Bob.
      - expect: Bob's damage is 5.

  - name: Preventing and then doubling
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "If you would take damage, prevent 1 of that damage, then double that damage." }
    given: Sample is in Ann's field.
    steps:
      - force: Take 3 damage.
      - expect: Ann's damage is 4.

  - name: Doubling twice
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "If you would take damage, double that damage, then double that damage." }
    given: Sample is in Ann's field.
    steps:
      - force: Take 1 damage.
      - expect: Ann's damage is 4.

  - name: A ceiling holds after an increase
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "If this creature would deal damage, increase that damage by 2, then reduce that damage to 3." }
    given: Sample is in Ann's field.
    steps:
      - force: Sample deals 2 damage to Bob.
      - expect: Bob's damage is 3.

  - name: « Répartis entre 2 » gives some to each
    cards:
      - { name: Sample, kind: spell, effect: "Infligez 3 dégâts répartis comme vous le souhaitez entre 2 créatures." }
    given: Sample is in Ann's hand. Bodyguard and Captain are in Bob's field.
    steps:
      - do: Ann plays Sample.
        choose: [Bodyguard, Bodyguard]
      - expect: Bodyguard's damage is 2. Captain's damage is 1.

  - name: Among up to 2, all may go to one
    cards:
      - { name: Sample, kind: spell, effect: "Deal 2 damage divided as you choose among up to 2 creatures." }
    given: Sample is in Ann's hand. Bodyguard and Captain are in Bob's field.
    steps:
      - do: Ann plays Sample.
        choose: [Bodyguard, Bodyguard]
      - expect: Bodyguard's damage is 2.

  - name: Among at least 2, there may be 3
    cards:
      - { name: Sample, kind: spell, effect: "Deal 3 damage divided as you choose among at least 2 creatures." }
    given: Sample is in Ann's hand. Bodyguard, Wolf and Captain are in Bob's field.
    steps:
      - do: Ann plays Sample.
        choose: [Bodyguard, Wolf, Captain]
      - expect: Captain's damage is 1.

  - name: Among 2, a lone creature takes it all
    cards:
      - { name: Sample, kind: spell, effect: "Deal 3 damage divided as you choose among 2 creatures." }
    given: Sample is in Ann's hand. Bodyguard is in Bob's field.
    steps:
      - do: Ann plays Sample.
      - expect: Bodyguard's damage is 3.

  - name: Split at random among 2 gives some to each
    cards:
      - { name: Sample, kind: spell, effect: "Deal 2 damage split at random among 2 creatures." }
    given: Sample is in Ann's hand. Bodyguard and Captain are in Bob's field.
    steps:
      - do: Ann plays Sample.
      - expect: Bodyguard's damage is 1. Captain's damage is 1.

  - name: « Un adversaire choisit un nombre » asks that player
    cards:
      - { name: Sample, kind: spell, effect: "Un adversaire choisit un nombre X entre 1 et 3. Gagnez X points de mana." }
    given: Sample is in Ann's hand.
    steps:
      - do: Ann plays Sample.
        choose: [3]
      - expect: Ann's mana is 3.

  - name: Choosing a number can be offered
    cards:
      - { name: Sample, kind: spell, effect: "You may choose a number X from 1 to 3. If you do, gain X mana." }
    given: Sample is in Ann's hand.
    steps:
      - do: Ann plays Sample.
        choose: [yes, 2]
      - expect: Ann's mana is 2.

  - name: 1 more adds to the event, and sets off nothing
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Whenever you gain mana, gain 1 more mana." }
    given: Sample is in Ann's field.
    steps:
      - force: Gain 2 mana.
      - expect: Ann's mana is 3.

  - name: « 1 de plus » does too
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Gagnez 1 mana de plus quand vous gagnez du mana." }
    given: Sample is in Ann's field.
    steps:
      - force: Gain 2 mana.
      - expect: Ann's mana is 3.

  - name: An additional card is drawn once
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Whenever you draw a card, draw an additional card." }
    given: Sample is in Ann's field. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - force: Draw a card.
      - expect: The number of cards in Ann's hand is 2.

  - name: 1 more damage from the card itself is dealt once
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Whenever this creature deals damage to a creature, deal 1 more damage to that creature." }
    given: Sample is in Ann's field. Bodyguard is in Bob's field.
    steps:
      - force: Sample deals 1 damage to Bodyguard.
      - expect: Bodyguard's damage is 2.

  - name: Until you have 2 counts the cards in your hand
    cards:
      - { name: Sample, kind: spell, effect: "Draw cards until you have 2." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck. Captain is in Ann's field.
    steps:
      - do: Ann plays Sample.
      - expect: The number of cards in Ann's hand is 2.

  - name: « N'avoir aucune carte » is said of the hand
    cards:
      - { name: Sample, kind: spell, effect: "Si votre adversaire n'a aucune carte, gagnez 2 points de mana." }
    given: Sample is in Ann's hand. Spark is in Bob's deck. Wolf is in Bob's field.
    steps:
      - do: Ann plays Sample.
      - expect: Ann's mana is 2.
