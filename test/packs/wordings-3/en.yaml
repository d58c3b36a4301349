cards:
  - name: Cinder Lance
    kind: spell
    cost: 3
    effect: Deal 3 damage to target creature and 1 damage to its controller.
  - name: Leeching Mist
    kind: spell
    cost: 3
    effect: Each opponent takes 2 damage. Heal 2 damage from yourself.
  - name: Homeward Gust
    kind: spell
    cost: 2
    effect: Return target creature to its owner's hand.
  - name: Ashfall
    kind: spell
    cost: 6
    effect: Destroy all creatures.
  - name: Grave Whistle
    kind: spell
    cost: 2
    effect: Return a creature card from your discard pile to your hand.
  - name: Oakskin
    kind: spell
    cost: 2
    effect: Give a friendly creature +1/+2.
  - name: Finishing Cut
    kind: spell
    cost: 1
    effect: Deal 1 damage to a creature. If that kills it, draw a card.
  - name: Sift the Coals
    kind: spell
    cost: 2
    effect: Draw two cards, then discard a card.
  - name: Horn of Dawn
    kind: spell
    cost: 3
    effect: Creatures you control get +2 attack until end of turn.
  - name: Last Ember
    kind: spell
    cost: 2
    effect: Deal 2 damage to an enemy unit. If you have no cards in hand, deal 4 damage instead.
  - name: Turncoat Charm
    kind: spell
    cost: 5
    effect: Gain control of an enemy creature with 2 or less attack.
  - name: Forked Path
    kind: spell
    cost: 2
    effect: Choose one — Deal 3 damage to your opponent; or draw two cards.
  - name: Harvest of Bones
    kind: spell
    cost: 3
    effect: Draw a card for each creature card in your discard pile.
  - name: Kiln Imp
    kind: creature
    cost: 2
    attack: 2
    health: 1
    rules: When this creature enters the field, deal 1 damage to any unit.
  - name: Powder Beetle
    kind: creature
    cost: 2
    attack: 1
    health: 1
    rules: When this creature dies, it deals 2 damage to each enemy creature.
  - name: Spring Keeper
    kind: creature
    cost: 3
    attack: 1
    health: 4
    rules: At the end of your turn, heal 2 damage from each friendly creature.
  - name: Scarred Boar
    kind: creature
    cost: 3
    attack: 2
    health: 5
    rules: This creature has +2 attack as long as it is damaged.
  - name: Rune Apprentice
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: Spells you play cost 1 less.
  - name: Alley Cutpurse
    kind: creature
    cost: 3
    attack: 2
    health: 2
    rules: Whenever this creature deals damage to a player, draw a card.
  - name: Slate Sentinel
    kind: creature
    cost: 3
    attack: 3
    health: 5
    rules: Warded. This creature can't attack.
  - name: Flame Dancer
    kind: creature
    cost: 3
    attack: 1
    health: 3
    rules: Whenever you cast a spell, this creature gets +1 attack.
  - name: Iron Tortoise
    kind: creature
    cost: 4
    attack: 1
    health: 5
    rules: If this creature would take damage, prevent 1 of that damage.
  - name: Hedge Matron
    kind: creature
    cost: 4
    attack: 2
    health: 4
    rules: Other creatures you control have Thorns 1.
  - name: Marsh Adder
    kind: creature
    cost: 3
    attack: 1
    health: 2
    rules: Whenever this creature deals damage to a creature, destroy that creature.
  - name: Debt Collector
    kind: creature
    cost: 3
    attack: 4
    health: 4
    rules: At the start of your turn, you take 1 damage and gain 1 mana.

scenarios:
  - name: Cinder Lance
    players: [Ann, Bob]
    given: |
      Ann's mana is 3.
      Cinder Lance is in Ann's hand.
      Bodyguard is in Ann's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Cinder Lance.
        choose: [Captain]
      - expect: |
          Captain is in Bob's discard pile.
          Bob's damage is 1.

  - name: Leeching Mist
    players: [Ann, Bob]
    given: |
      Ann's mana is 3.
      Leeching Mist is in Ann's hand.
      Ann's damage is 5.
    steps:
      - do: Ann plays Leeching Mist.
      - expect: |
          Bob's damage is 2.
          Ann's damage is 3.

  - name: Homeward Gust
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Homeward Gust is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Homeward Gust.
        choose: [Captain]
      - expect: |
          Captain is in Bob's hand.
          Wolf is in Bob's field.

  - name: Ashfall
    players: [Ann, Bob]
    given: |
      Ann's mana is 6.
      Ashfall is in Ann's hand.
      Wolf is in Ann's field.
      Bramble is in Bob's field.
    steps:
      - do: Ann plays Ashfall.
      - expect: |
          Wolf is in Ann's discard pile.
          Bramble is in Bob's discard pile.

  - name: Grave Whistle
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Grave Whistle is in Ann's hand.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
    steps:
      - do: Ann plays Grave Whistle.
        choose: [Crow]
      - expect: |
          Crow is in Ann's hand.
          Wolf is in Ann's discard pile.

  - name: Oakskin
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Oakskin is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
    steps:
      - do: Ann plays Oakskin.
        choose: [Wolf]
      - expect: |
          Wolf's attack is 3.
          Wolf's health is 4.

  - name: Finishing Cut
    players: [Ann, Bob]
    given: |
      Ann's mana is 1.
      Finishing Cut is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Wolf's damage is 1.
      Spark is in Ann's deck.
    steps:
      - do: Ann plays Finishing Cut.
        choose: [Wolf]
      - expect: |
          Wolf is in Bob's discard pile.
          Spark is in Ann's hand.

  - name: Sift the Coals
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Sift the Coals is in Ann's hand.
      Wolf is in Ann's deck.
      Spark is in Ann's deck.
    steps:
      - do: Ann plays Sift the Coals.
        choose: [Wolf]
      - expect: |
          Spark is in Ann's hand.
          Wolf is in Ann's discard pile.

  - name: Horn of Dawn
    players: [Ann, Bob]
    given: |
      Ann's mana is 3.
      Horn of Dawn is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Bob's field.
    steps:
      - do: Ann plays Horn of Dawn.
      - expect: |
          Wolf's attack is 4.
          Crow's attack is 1.
      - do: Ann ends the turn.
      - expect: |
          Wolf's attack is 2.

  - name: Last Ember
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Last Ember is in Ann's hand.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Last Ember.
        choose: [Bob]
      - expect: |
          Bob's damage is 4.

  - name: Turncoat Charm
    players: [Ann, Bob]
    given: |
      Ann's mana is 5.
      Turncoat Charm is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
    steps:
      - do: Ann plays Turncoat Charm.
        choose: [Wolf]
      - expect: |
          Ann controls Wolf.
          Bob controls Crow.

  - name: Forked Path
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Forked Path is in Ann's hand.
      Wolf is in Ann's deck.
      Spark is in Ann's deck.
    steps:
      - do: Ann plays Forked Path.
        choose: [1]
      - expect: |
          Bob's damage is 3.
          The number of cards in Ann's hand is 0.

  - name: Harvest of Bones
    players: [Ann, Bob]
    given: |
      Ann's mana is 3.
      Harvest of Bones is in Ann's hand.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Captain is in Ann's deck.
    steps:
      - do: Ann plays Harvest of Bones.
      - expect: |
          The number of cards in Ann's hand is 2.

  - name: Kiln Imp
    players: [Ann, Bob]
    given: |
      Ann's mana is 2.
      Kiln Imp is in Ann's hand.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Kiln Imp.
        choose: [Wolf]
      - expect: |
          Wolf's damage is 1.
          Kiln Imp is in Ann's field.

  - name: Powder Beetle
    players: [Ann, Bob]
    given: |
      Powder Beetle is in Ann's field.
      Bodyguard is in Bob's field.
      Ann's mana is 1.
      Spark is in Ann's hand.
    steps:
      - do: Ann plays Spark.
        choose: [Powder Beetle]
      - expect: |
          Powder Beetle is in Ann's discard pile.
          Bodyguard's damage is 2.

  - name: Spring Keeper
    players: [Ann, Bob]
    given: |
      Spring Keeper is in Ann's field.
      Bodyguard is in Ann's field.
      Bodyguard's damage is 3.
      Spark is in Bob's deck.
    steps:
      - do: Ann ends the turn.
      - expect: |
          Bodyguard's damage is 1.

  - name: Scarred Boar
    players: [Ann, Bob]
    given: |
      Scarred Boar is in Ann's field.
      Ann's mana is 1.
      Spark is in Ann's hand.
    steps:
      - expect: |
          Scarred Boar's attack is 2.
      - do: Ann plays Spark.
        choose: [Scarred Boar]
      - expect: |
          Scarred Boar's attack is 4.

  - name: Rune Apprentice
    players: [Ann, Bob]
    given: |
      Rune Apprentice is in Ann's field.
      Ann's mana is 3.
      Wildfire is in Ann's hand.
      Wolf is in Ann's deck.
    steps:
      - do: Ann plays Wildfire.
      - expect: |
          Ann's mana is 0.
          Wolf is in Ann's hand.

  - name: Alley Cutpurse
    players: [Ann, Bob]
    given: |
      Alley Cutpurse is in Ann's field.
      Spark is in Ann's deck.
    steps:
      - do: Alley Cutpurse attacks Bob.
      - expect: |
          Bob's damage is 2.
          Spark is in Ann's hand.

  - name: Slate Sentinel
    players: [Ann, Bob]
    given: |
      Slate Sentinel is in Ann's field.
      Ann's mana is 1.
      Spark is in Ann's hand.
    steps:
      - refuse: Slate Sentinel attacks Bob.
      - refuse: Ann plays Spark.
        choose: [Slate Sentinel]

  - name: Flame Dancer
    players: [Ann, Bob]
    given: |
      Flame Dancer is in Ann's field.
      Ann's mana is 1.
      Spark is in Ann's hand.
    steps:
      - do: Ann plays Spark.
        choose: [Bob]
      - expect: |
          Flame Dancer's attack is 2.

  - name: Iron Tortoise
    players: [Ann, Bob]
    given: |
      Iron Tortoise is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - do: Wolf attacks Iron Tortoise.
      - expect: |
          Iron Tortoise's damage is 1.

  - name: Hedge Matron
    players: [Ann, Bob]
    given: |
      Hedge Matron is in Bob's field.
      Bodyguard is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - do: Wolf attacks Bodyguard.
      - expect: |
          Wolf's damage is 1.
          Bodyguard's damage is 2.

  - name: Marsh Adder
    players: [Ann, Bob]
    given: |
      Marsh Adder is in Ann's field.
      Bodyguard is in Bob's field.
    steps:
      - do: Marsh Adder attacks Bodyguard.
      - expect: |
          Bodyguard is in Bob's discard pile.

  - name: Debt Collector
    players: [Ann, Bob]
    given: |
      Debt Collector is in Bob's field.
      Bob's mana is 0.
      Spark is in Bob's deck.
    steps:
      - do: Ann ends the turn.
      - expect: |
          Bob's damage is 1.
          Bob's mana is 4.
