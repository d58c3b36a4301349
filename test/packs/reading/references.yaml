# What a pronoun, a group or a bare noun stands for.
scenarios:
  - name: It is the card revealed, and not the creature of the clause before
    cards:
      - { name: Sample, kind: spell, effect: "Destroy a creature, then reveal the top card of your deck and put it into your hand." }
    given: Sample is in Ann's hand. Wolf is in Bob's field. Spark is in Ann's deck.
    steps:
      - do: Ann plays Sample.
      - expect: Spark is in Ann's hand. Wolf is in Bob's discard pile.

  - name: « La » is the card discarded, and not the card drawn
    cards:
      - { name: Sample, kind: spell, effect: "Piochez une carte. Défaussez une carte. Exilez-la." }
    given: Sample is in Ann's hand. Wolf is in Ann's hand. Spark is in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [Wolf]
      - expect: Spark is in Ann's hand. Wolf is not in Ann's discard pile.

  - name: It is the creature where only that is sure to fit the verb
    cards:
      - { name: Sample, kind: spell, effect: "Choose a creature. Draw a card. Destroy it." }
    given: Sample is in Ann's hand. Wolf is in Bob's field. Crow is in Ann's deck.
    steps:
      - do: Ann plays Sample.
      - expect: Crow is in Ann's hand. Wolf is in Bob's discard pile.

  - name: A card that is put back on top has left its group
    cards:
      - { name: Sample, kind: spell, effect: "Regardez les 3 cartes du dessus de votre deck. Placez une de ces cartes au-dessus de votre deck. Mettez une de ces cartes sous votre deck." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - refuse: Ann plays Sample.
        choose: [Crow, Crow]

  - name: Two players do not take the same card of a group
    cards:
      - { name: Sample, kind: spell, effect: "Reveal the top 2 cards of your deck. Each player keeps one of those cards." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [Wolf]
      - expect: Wolf is in Ann's hand. Crow is in Bob's hand.

  - name: A repeated pick takes a new card each time
    cards:
      - { name: Sample, kind: spell, effect: "Look at the top 3 cards of your deck. Repeat 2 times, discard one of those cards." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - refuse: Ann plays Sample.
        choose: [Wolf, Wolf]

  - name: The whole group no longer holds the card that was kept
    cards:
      - { name: Sample, kind: spell, effect: "Look at the top 3 cards of your deck. Keep one of those cards. Put those cards on the bottom of your deck." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [Crow]
      - expect: Crow is in Ann's hand. Wolf is in Ann's deck.

  - name: A card that was only revealed is still in its group
    cards:
      - { name: Sample, kind: spell, effect: "Look at the top 3 cards of your deck. Reveal one of those cards. Keep one of those cards." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [Crow, Crow]
      - expect: Crow is in Ann's hand.

  - name: « Le reste » shrinks at each pick
    cards:
      - { name: Sample, kind: spell, effect: "Regardez les 3 cartes du dessus de votre deck. Gardez une de ces cartes. Défaussez une carte parmi le reste. Exilez le reste." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - do: Ann plays Sample.
        choose: [Wolf, Crow]
      - expect: Wolf is in Ann's hand. Crow is in Ann's discard pile. Ann's deck is empty.

  - name: « Les cartes d'un adversaire » that are revealed are those in hand
    cards:
      - { name: Sample, kind: spell, effect: "Regardez les cartes d'un adversaire." }
    given: Sample is in Ann's hand. Wolf is in Bob's hand.
    steps:
      - do: Ann plays Sample.
      - expect: Ann sees Wolf.

  - name: One of your opponent's cards is looked at in their hand
    cards:
      - { name: Sample, kind: spell, effect: "Look at one of your opponent's cards." }
    given: Sample is in Ann's hand. Wolf is in Bob's hand. Crow is in Bob's field.
    steps:
      - do: Ann plays Sample.
      - expect: Ann sees Wolf.

  - name: A noun with no article is the one that was named
    cards:
      - { name: Sample, kind: spell, effect: "Tire enemy creature. Deal 1 damage to creature." }
    given: Sample is in Ann's hand. Wolf is in Bob's field. Crow is in Ann's field.
    steps:
      - do: Ann plays Sample.
      - expect: Wolf's damage is 1.

  - name: A subject with no article is the card itself
    cards:
      - { name: Sample, kind: creature, health: 9, attack: 1, rules: "Creature +1 attack" }
    given: Sample is in Ann's field. Wolf is in Ann's field.
    steps:
      - expect: Sample's attack is 2. Wolf's attack is 2.

  - name: A card with no zone is one of those just looked at
    cards:
      - { name: Sample, kind: spell, effect: "Look at the top 2 cards of your deck and put a card into your hand." }
    given: Sample is in Ann's hand. Wolf, Crow and Spark are in Ann's deck. Captain is in Bob's field.
    steps:
      - refuse: Ann plays Sample.
        choose: [Captain]
      - refuse: Ann plays Sample.
        choose: [Spark]
      - do: Ann plays Sample.
        choose: [Crow]
      - expect: Crow is in Ann's hand.

  - name: « Choisissez une carte » after a hand is shown chooses in that hand
    cards:
      - { name: Sample, kind: spell, effect: "Regardez la main de votre adversaire. Choisissez une carte. Exilez cette carte-là." }
    given: Sample is in Ann's hand. Wolf is in Bob's hand. Captain is in Bob's field. Spark is in Ann's deck.
    steps:
      - do: Ann plays Sample.
      - expect: Bob's hand is empty. Captain is in Bob's field.

  - name: All spells are those just revealed
    cards:
      - { name: Sample, kind: spell, effect: "Reveal the top 2 cards of your deck. Put all spells into your hand and discard the rest." }
    given: Sample is in Ann's hand. Spark, Wolf and Frenzy are in Ann's deck.
    steps:
      - do: Ann plays Sample.
      - expect: Spark is in Ann's hand. Wolf is in Ann's discard pile. Frenzy is in Ann's deck.

  - name: A possessive covers the nouns after it
    given: Wolf is in Ann's field. Crow is in Bob's field. Crow's attack is 1. Wolf's attack is 1.
    steps:
      - force: Your Wolves and Crows get +1 attack.
      - expect: Wolf's attack is 2. Crow's attack is 1.
