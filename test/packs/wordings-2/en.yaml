cards:
  - name: Cinder Lance
    kind: spell
    cost: 2
    effect: Deal 3 damage to target creature. If it dies this way, deal 2 damage to its controller.
  - name: Scattering Embers
    kind: spell
    cost: 3
    effect: Deal 4 damage divided as you choose among any number of enemy creatures.
  - name: Smoke Screen
    kind: spell
    cost: 2
    effect: Return an enemy creature that costs 3 or less to its owner's hand.
  - name: Rekindle
    kind: spell
    cost: 3
    effect: Return a creature card from your discard pile to the field. It gets +1 attack.
  - name: Feed the Furnace
    kind: spell
    cost: 1
    effect: As an additional cost to play this spell, sacrifice a creature. Draw two cards and gain 2 mana.
  - name: Read the Ashes
    kind: spell
    cost: 1
    effect: Look at the top three cards of your deck. Put one of them into your hand and the rest into your discard pile.
  - name: Bellows Blast
    kind: spell
    cost: 3
    effect: Creatures you control get +2 attack this turn.
  - name: Smith's Bargain
    kind: spell
    cost: 2
    effect: |-
      Choose one —
      • Restore 4 health to yourself.
      • Give a friendly creature +1/+2.
      • Your opponent discards a card.
  - name: Fevered Loyalty
    kind: spell
    cost: 4
    effect: Gain control of target enemy creature until end of turn. It is no longer tired.
  - name: Ashfall
    kind: spell
    cost: 5
    effect: Destroy all damaged creatures. Draw a card for each creature destroyed this way.
  - name: Trial by Fire
    kind: spell
    cost: 2
    effect: Target creature you control deals damage equal to its attack to target creature you don't control.
  - name: Last Ember
    kind: spell
    cost: 2
    effect: Deal 2 damage to your opponent. If you have no cards in hand, deal 5 damage instead.
  - name: Kiln Imp
    kind: creature
    cost: 2
    attack: 2
    health: 1
    rules: When Kiln Imp enters the field, it deals 1 damage to any target.
  - name: Flashfire Colt
    kind: creature
    cost: 3
    attack: 3
    health: 1
    rules: This creature can attack the turn it is played.
  - name: Basalt Gatekeeper
    kind: creature
    cost: 3
    attack: 0
    health: 6
    rules: |-
      Thorns 1.
      Enemy creatures can't attack you.
  - name: Candle Scribe
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: Spells you play cost 1 less.
  - name: Soot Phoenix
    kind: creature
    cost: 5
    attack: 3
    health: 2
    rules: When this creature dies, you may pay 2 mana. If you do, return it to your hand.
  - name: Forge Berserker
    kind: creature
    cost: 3
    attack: 2
    health: 4
    rules: Has +3 attack while damaged.
  - name: Hearth Tender
    kind: creature
    cost: 3
    attack: 1
    health: 4
    rules: At the end of your turn, heal 1 damage from each other friendly creature.
  - name: Glowmoth Thief
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: Whenever this creature deals damage to a player, that player loses 1 mana and you gain 1 mana.
  - name: Obsidian Tortoise
    kind: creature
    cost: 4
    attack: 1
    health: 4
    rules: If this creature would take damage, prevent 1 of that damage.
  - name: Pyre Wraith
    kind: creature
    cost: 4
    attack: 0
    health: 4
    rules: Pyre Wraith's attack is equal to the number of creature cards in your discard pile.
  - name: Storm Lantern Adept
    kind: creature
    cost: 3
    attack: 1
    health: 3
    rules: The first time you play a spell each turn, draw a card.
  - name: Slag Colossus
    kind: creature
    cost: 8
    attack: 6
    health: 6
    rules: |-
      This card costs 1 less for each creature your opponent controls.
      Warded.
  - name: Caldera Tyrant
    kind: creature
    cost: 7
    attack: 5
    health: 5
    rules: |-
      At the start of your turn, destroy this creature unless you discard a card.
      Whenever this creature attacks, deal 1 damage to all other creatures.
scenarios:
  - name: Cinder Lance
    given: |
      Ann's mana is 4.
      Cinder Lance is in Ann's hand.
      Cinder Lance 2 is in Ann's hand.
      Wolf is in Bob's field.
      Bodyguard is in Bob's field.
    steps:
      - do: Ann plays Cinder Lance.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 3.
          Bob's damage is 0.
      - do: Ann plays Cinder Lance 2.
        choose: [Bodyguard]
      - expect: |
          Bodyguard is in Bob's discard pile.
          Bob's damage is 2.
          Wolf's damage is 0.
  - name: Scattering Embers
    given: |
      Ann's mana is 3.
      Scattering Embers is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Bodyguard is in Bob's field.
    steps:
      - do: Ann plays Scattering Embers.
        choose: [Wolf, Wolf, Captain, Bodyguard]
      - expect: |
          Wolf is in Bob's discard pile.
          Captain's damage is 1.
          Bodyguard's damage is 1.
  - name: Smoke Screen
    given: |
      Ann's mana is 2.
      Smoke Screen is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Smoke Screen.
        choose: [Crow]
      - expect: |
          Crow is in Bob's hand.
          Captain is in Bob's field.
          Wolf is in Ann's field.
  - name: Rekindle
    given: |
      Ann's mana is 3.
      Rekindle is in Ann's hand.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Spark is in Ann's discard pile.
    steps:
      - do: Ann plays Rekindle.
        choose: [Wolf]
      - expect: |
          Wolf is in Ann's field.
          Wolf's attack is 3.
          Crow is in Ann's discard pile.
  - name: Feed the Furnace
    given: |
      Ann's mana is 2.
      Feed the Furnace is in Ann's hand.
      Feed the Furnace 2 is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Feed the Furnace.
        choose: [Wolf]
      - expect: |
          Wolf is in Ann's discard pile.
          Spark is in Ann's hand.
          Frenzy is in Ann's hand.
          Crow is in Ann's deck.
          Ann's mana is 3.
      - refuse: Ann plays Feed the Furnace 2.
  - name: Read the Ashes
    given: |
      Ann's mana is 1.
      Read the Ashes is in Ann's hand.
      Spark is in Ann's deck.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
      Captain is in Ann's deck.
    steps:
      - do: Ann plays Read the Ashes.
        choose: [Wolf]
      - expect: |
          Wolf is in Ann's hand.
          Spark is in Ann's discard pile.
          Crow is in Ann's discard pile.
          Captain is in Ann's deck.
  - name: Bellows Blast
    given: |
      Ann's mana is 3.
      Bellows Blast is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
      Wolf 2 is in Bob's field.
    steps:
      - do: Ann plays Bellows Blast.
      - expect: |
          Wolf's attack is 4.
          Crow's attack is 3.
          Wolf 2's attack is 2.
      - do: Ann ends the turn.
      - expect: Wolf's attack is 2.
  - name: Smith's Bargain
    given: |
      Ann's mana is 2.
      Smith's Bargain is in Ann's hand.
      Ann's damage is 5.
      Wolf is in Ann's field.
      Crow is in Ann's field.
      Spark is in Bob's hand.
    steps:
      - do: Ann plays Smith's Bargain.
        choose: [2, Wolf]
      - expect: |
          Wolf's attack is 3.
          Wolf's health is 4.
          Ann's damage is 5.
          Spark is in Bob's hand.
  - name: Fevered Loyalty
    given: |
      Ann's mana is 4.
      Fevered Loyalty is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Wolf is tired.
    steps:
      - do: Ann plays Fevered Loyalty.
        choose: [Wolf]
      - expect: Ann controls Wolf.
      - do: Wolf attacks Bob.
      - do: Ann ends the turn.
      - expect: |
          Bob's damage is 2.
          Bob controls Wolf.
  - name: Ashfall
    given: |
      Ann's mana is 5.
      Ashfall is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Bramble is in Bob's field.
      Wolf 2 is in Bob's field.
      Wolf's damage is 1.
      Captain's damage is 1.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Ashfall.
      - expect: |
          Wolf is in Ann's discard pile.
          Captain is in Bob's discard pile.
          Bramble is in Bob's field.
          Wolf 2 is in Bob's field.
          The number of cards in Ann's hand is 2.
  - name: Trial by Fire
    given: |
      Ann's mana is 2.
      Trial by Fire is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
      Captain is in Bob's field.
      Bodyguard is in Bob's field.
    steps:
      - do: Ann plays Trial by Fire.
        choose: [Wolf, Bodyguard]
      - expect: |
          Bodyguard's damage is 2.
          Wolf's damage is 0.
          Wolf is not tired.
  - name: Last Ember
    given: |
      Ann's mana is 4.
      Last Ember is in Ann's hand.
      Last Ember 2 is in Ann's hand.
    steps:
      - do: Ann plays Last Ember.
      - expect: Bob's damage is 2.
      - do: Ann plays Last Ember 2.
      - expect: Bob's damage is 7.
  - name: Kiln Imp
    given: |
      Ann's mana is 2.
      Kiln Imp is in Ann's hand.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Kiln Imp.
        choose: [Wolf]
      - expect: |
          Wolf's damage is 1.
          Bob's damage is 0.
          Kiln Imp is in Ann's field.
  - name: Flashfire Colt
    given: |
      Ann's mana is 5.
      Flashfire Colt is in Ann's hand.
      Wolf is in Ann's hand.
    steps:
      - do: Ann plays Flashfire Colt.
      - do: Flashfire Colt attacks Bob.
      - expect: Bob's damage is 3.
      - refuse: Flashfire Colt attacks Bob.
      - do: Ann plays Wolf.
      - refuse: Wolf attacks Bob.
  - name: Basalt Gatekeeper
    given: |
      Basalt Gatekeeper is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - refuse: Wolf attacks Bob.
      - do: Wolf attacks Basalt Gatekeeper.
      - expect: |
          Wolf's damage is 1.
          Basalt Gatekeeper's damage is 2.
  - name: Candle Scribe
    given: |
      Ann's mana is 5.
      Candle Scribe is in Ann's field.
      Wildfire is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Wildfire.
      - expect: Ann's mana is 2.
      - do: Ann plays Wolf.
      - expect: Ann's mana is 0.
  - name: Soot Phoenix
    given: |
      Ann's mana is 3.
      Soot Phoenix is in Ann's field.
    steps:
      - force: Destroy Soot Phoenix.
        choose: [yes]
      - expect: |
          Soot Phoenix is in Ann's hand.
          Ann's mana is 1.
  - name: Forge Berserker
    given: Forge Berserker is in Ann's field.
    steps:
      - expect: Forge Berserker's attack is 2.
      - force: Deal 1 damage to Forge Berserker.
      - expect: Forge Berserker's attack is 5.
      - force: Heal 1 damage from Forge Berserker.
      - expect: Forge Berserker's attack is 2.
  - name: Hearth Tender
    given: |
      Hearth Tender is in Ann's field.
      Bodyguard is in Ann's field.
      Captain is in Bob's field.
      Hearth Tender's damage is 2.
      Bodyguard's damage is 3.
      Captain's damage is 1.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
      - expect: |
          Bodyguard's damage is 2.
          Hearth Tender's damage is 2.
          Captain's damage is 1.
  - name: Glowmoth Thief
    given: |
      Glowmoth Thief is in Ann's field.
      Bob's mana is 3.
    steps:
      - do: Glowmoth Thief attacks Bob.
      - expect: |
          Bob's damage is 1.
          Bob's mana is 2.
          Ann's mana is 1.
  - name: Obsidian Tortoise
    given: |
      Obsidian Tortoise is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - do: Wolf attacks Obsidian Tortoise.
      - expect: Obsidian Tortoise's damage is 1.
      - force: Deal 3 damage to Bob.
      - expect: Bob's damage is 3.
  - name: Pyre Wraith
    given: |
      Pyre Wraith is in Ann's field.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Spark is in Ann's discard pile.
      Captain is in Bob's discard pile.
      Bramble is in Ann's field.
    steps:
      - expect: Pyre Wraith's attack is 2.
      - force: Destroy Bramble.
      - expect: Pyre Wraith's attack is 3.
  - name: Storm Lantern Adept
    given: |
      Ann's mana is 2.
      Storm Lantern Adept is in Ann's field.
      Spark is in Ann's hand.
      Spark 2 is in Ann's hand.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Spark.
        choose: [Bob]
      - do: Ann plays Spark 2.
        choose: [Bob]
      - expect: |
          Wolf is in Ann's hand.
          Crow is in Ann's deck.
  - name: Slag Colossus
    given: |
      Ann's mana is 7.
      Slag Colossus is in Ann's hand.
      Spark is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Bramble is in Ann's field.
    steps:
      - do: Ann plays Slag Colossus.
      - expect: |
          Slag Colossus is in Ann's field.
          Ann's mana is 1.
      - refuse: Ann plays Spark.
        choose: [Slag Colossus]
  - name: Caldera Tyrant
    given: |
      Caldera Tyrant is in Ann's field.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Spark is in Ann's hand.
      Frenzy is in Ann's deck.
      Crow is in Bob's deck.
    steps:
      - do: Caldera Tyrant attacks Bob.
      - expect: |
          Bob's damage is 5.
          Wolf's damage is 1.
          Captain's damage is 1.
          Caldera Tyrant's damage is 0.
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [no]
      - expect: |
          Caldera Tyrant is in Ann's discard pile.
          Spark is in Ann's hand.
