cards:
  - name: Cinder Lance
    kind: spell
    cost: 2
    effect: "Cinder Lance deals 3 damage to target creature and 1 damage to that creature's controller."
  - name: Forked Flame
    kind: spell
    cost: 3
    effect: "Deal 4 damage divided as you choose among any number of enemy creatures."
  - name: Ashen Veil
    kind: spell
    cost: 1
    effect: "Prevent the next 3 damage that would be dealt to target creature this turn."
  - name: Read the Smoke
    kind: spell
    cost: 1
    effect: "Look at the top 3 cards of your deck. Put one of them into your hand and the rest into your discard pile."
  - name: Borrowed Fury
    kind: spell
    cost: 3
    effect: "Gain control of target enemy creature until end of turn. It is no longer tired."
  - name: Harvest of Cinders
    kind: spell
    cost: 5
    effect: "Destroy all damaged creatures. Gain 1 mana for each creature destroyed this way."
  - name: Toll of Fire
    kind: spell
    cost: 2
    effect: "Your opponent takes 4 damage unless they discard a card."
  - name: Rake the Coals
    kind: spell
    cost: 2
    effect: "Return up to two creature cards from your discard pile to your hand."
  - name: Savage Lunge
    kind: spell
    cost: 2
    effect: "Target creature you control deals damage equal to its attack to target enemy creature."
  - name: Updraft
    kind: spell
    cost: 2
    effect: "Return target creature with cost 3 or less to its owner's hand."
  - name: Kindling Rite
    kind: spell
    cost: 0
    effect: "The next spell you play this turn costs 2 less."
  - name: Rally the Hearth
    kind: spell
    cost: 2
    effect: "Creatures you control get +1/+1 until end of turn."
  - name: Finishing Blow
    kind: spell
    cost: 1
    effect: "Deal 1 damage to a creature. If it was already damaged, deal 3 damage instead."
  - name: Soul Tinder
    kind: spell
    cost: 2
    effect: "Deal 2 damage to a creature. If that kills it, draw a card."
  - name: Clean Slate
    kind: spell
    cost: 1
    effect: "Discard any number of cards, then draw that many cards."
  - name: Hearth Charm
    kind: spell
    cost: 2
    effect: |
      Choose one —
      • Deal 3 damage to your opponent.
      • Draw two cards.
      • Destroy target tired creature.
  - name: Grim Tithe
    kind: spell
    cost: 3
    effect: "Each player chooses a creature they control and destroys it."
  - name: Call from the Pyre
    kind: spell
    cost: 4
    effect: "Put a creature card from your discard pile onto the field tired."
  - name: Scout Ahead
    kind: spell
    cost: 2
    effect: "Search your deck for a creature card, reveal it, and put it into your hand. Then shuffle your deck."
  - name: Burden of Knowledge
    kind: spell
    cost: 3
    effect: "Deal damage to your opponent equal to the number of cards in their hand."
  - name: Smoke Screen
    kind: spell
    cost: 2
    effect: "Enemy creatures can't attack until your next turn."
  - name: Topple the Mighty
    kind: spell
    cost: 4
    effect: "Destroy the enemy creature with the highest attack."
  - name: Lucky Ember
    kind: spell
    cost: 1
    effect: "Reveal the top card of your deck. If it's a spell, put it into your hand. Otherwise, put it on the bottom of your deck."
  - name: Warm Broth
    kind: spell
    cost: 1
    effect: "Restore a friendly creature to full health and give it +1 attack."
  - name: Slow Fuse
    kind: spell
    cost: 1
    effect: "At the start of your next turn, deal 4 damage to your opponent."
  - name: Avalanche of Ash
    kind: spell
    cost: 5
    effect: |
      This spell costs 1 less for each creature card in your discard pile.
      Deal 5 damage to your opponent.
  - name: Briar Mantle
    kind: spell
    cost: 1
    effect: "Target creature gets +2 health and gains Thorns 2."
  - name: Prying Wind
    kind: spell
    cost: 2
    effect: "Look at your opponent's hand and choose a spell from it. They discard that card."
  - name: Night Study
    kind: spell
    cost: 3
    effect: "Draw until you have 4 cards in hand."
  - name: Torch Runner
    kind: creature
    cost: 2
    attack: 2
    health: 1
    rules: "When this creature enters the field, it deals 1 damage to target enemy creature."
  - name: Powder Imp
    kind: creature
    cost: 2
    attack: 1
    health: 1
    rules: "When Powder Imp dies, deal 2 damage to all enemies."
  - name: Kiln Apprentice
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: "Spells you play cost 1 less."
  - name: Basalt Wall
    kind: creature
    cost: 2
    attack: 3
    health: 6
    rules: "Warded. This creature can't attack."
  - name: Ember Scribe
    kind: creature
    cost: 3
    attack: 1
    health: 3
    rules: "The first time each turn you play a spell, draw a card."
  - name: Soot Phoenix
    kind: creature
    cost: 4
    attack: 3
    health: 1
    rules: "When this creature dies, you may pay 2 mana. If you do, return it to your hand."
  - name: Timid Ogre
    kind: creature
    cost: 3
    attack: 5
    health: 4
    rules: "Timid Ogre can't attack unless you control another creature."
  - name: Scarred Berserker
    kind: creature
    cost: 3
    attack: 2
    health: 5
    rules: "Has +3 attack while damaged."
  - name: Cinder Thief
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: "Whenever this creature deals damage to your opponent, steal 1 mana from them."
  - name: Camp Medic
    kind: creature
    cost: 3
    attack: 1
    health: 4
    rules: "At the end of your turn, heal 2 damage from each other friendly creature."
  - name: Slag Tortoise
    kind: creature
    cost: 3
    attack: 1
    health: 4
    rules: "Damage dealt to this creature is reduced by 1."
  - name: Grave Glutton
    kind: creature
    cost: 3
    attack: 2
    health: 2
    rules: "Whenever an enemy creature dies, this creature gets +1/+1."
  - name: Library Wyrm
    kind: creature
    cost: 4
    attack: 0
    health: 5
    rules: "Library Wyrm's attack is equal to the number of spells in your discard pile."
  - name: Flash Hound
    kind: creature
    cost: 3
    attack: 3
    health: 1
    rules: "This creature can attack the turn it's played."
  - name: Gate Warden
    kind: creature
    cost: 3
    attack: 1
    health: 5
    rules: "Enemy creatures must attack this creature if they attack at all."
  - name: Tax Collector
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: "Your opponent's creatures cost 1 more to play."
  - name: Hungry Salamander
    kind: creature
    cost: 2
    attack: 4
    health: 4
    rules: "At the start of your turn, destroy this creature unless you pay 2 mana."
  - name: Bellows Adept
    kind: creature
    cost: 3
    attack: 1
    health: 3
    rules: "If a spell you control would deal damage, it deals that much damage plus 1 instead."
  - name: Homesick Giant
    kind: creature
    cost: 3
    attack: 5
    health: 5
    rules: "When you play this creature, return another creature you control to your hand."
  - name: War Drummer
    kind: creature
    cost: 3
    attack: 1
    health: 3
    rules: "Whenever this creature attacks, your other creatures get +2 attack this turn."
  - name: Ash Viper
    kind: creature
    cost: 3
    attack: 1
    health: 2
    rules: "Destroy any creature damaged by this creature."
  - name: Mirror Golem
    kind: creature
    cost: 4
    attack: 1
    health: 5
    rules: "Whenever this creature takes damage, it deals that much damage to your opponent."
  - name: Lone Ranger
    kind: creature
    cost: 2
    attack: 2
    health: 2
    rules: "As long as you control no other creatures, this creature has +2 attack and Warded."
  - name: Sandman
    kind: creature
    cost: 4
    attack: 2
    health: 3
    rules: "When this creature enters the field, each enemy creature with 2 or more attack becomes tired."
  - name: Innkeeper
    kind: creature
    cost: 2
    attack: 1
    health: 3
    rules: "Whenever another creature enters the field under your control, gain 1 mana."
  - name: Dusk Oracle
    kind: creature
    cost: 3
    attack: 2
    health: 2
    rules: "When this creature enters the field, if you have no cards in hand, draw two cards."

scenarios:
  - name: Cinder Lance
    given: |
      Ann's mana is 2.
      Cinder Lance is in Ann's hand.
      Bodyguard is in Bob's field.
      Captain is in Ann's field.
      Wolf is in Ann's field.
    steps:
      - do: Ann plays Cinder Lance.
        choose: [Captain]
      - expect: |
          Captain is in Ann's discard pile.
          Ann's damage is 1.
          Bodyguard's damage is 0.
          Wolf's damage is 0.

  - name: Forked Flame
    given: |
      Ann's mana is 3.
      Forked Flame is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Bodyguard is in Bob's field.
    steps:
      - do: Ann plays Forked Flame.
        choose: [Wolf, Wolf, Captain, Bodyguard]
      - expect: |
          Wolf is in Bob's discard pile.
          Captain's damage is 1.
          Bodyguard's damage is 1.

  - name: Ashen Veil
    given: |
      Ann's mana is 1.
      Ashen Veil is in Ann's hand.
      Captain is in Ann's field.
      Wolf is in Ann's field.
    steps:
      - do: Ann plays Ashen Veil.
        choose: [Captain]
      - force: Deal 2 damage to Captain.
      - expect: |
          Captain's damage is 0.
      - force: Deal 2 damage to Captain.
      - expect: |
          Captain's damage is 1.

  - name: Read the Smoke
    given: |
      Ann's mana is 1.
      Read the Smoke is in Ann's hand.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
    steps:
      - do: Ann plays Read the Smoke.
        choose: [Crow]
      - expect: |
          Crow is in Ann's hand.
          Wolf is in Ann's discard pile.
          Spark is in Ann's discard pile.
          Frenzy is in Ann's deck.

  - name: Borrowed Fury
    given: |
      Ann's mana is 3.
      Borrowed Fury is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Wolf is tired.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Borrowed Fury.
        choose: [Wolf]
      - expect: |
          Ann controls Wolf.
      - do: Wolf attacks Bob.
      - do: Ann ends the turn.
      - expect: |
          Bob's damage is 2.
          Bob controls Wolf.

  - name: Harvest of Cinders
    given: |
      Ann's mana is 5.
      Harvest of Cinders is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Bodyguard is in Bob's field.
      Wolf's damage is 1.
      Bodyguard's damage is 2.
    steps:
      - do: Ann plays Harvest of Cinders.
      - expect: |
          Wolf is in Ann's discard pile.
          Bodyguard is in Bob's discard pile.
          Captain is in Bob's field.
          Ann's mana is 2.

  - name: Toll of Fire
    given: |
      Toll of Fire is in Ann's hand.
      Toll of Fire 2 is in Ann's hand.
      Ann's mana is 4.
      Wolf is in Bob's hand.
      Crow is in Bob's hand.
    steps:
      - do: Ann plays Toll of Fire.
        choose: [yes, Crow]
      - expect: |
          Crow is in Bob's discard pile.
          Bob's damage is 0.
      - do: Ann plays Toll of Fire 2.
        choose: [no]
      - expect: |
          Bob's damage is 4.
          Wolf is in Bob's hand.

  - name: Rake the Coals
    given: |
      Ann's mana is 2.
      Rake the Coals is in Ann's hand.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Captain is in Ann's discard pile.
      Spark is in Ann's discard pile.
    steps:
      - do: Ann plays Rake the Coals.
        choose: [[Wolf, Captain]]
      - expect: |
          Wolf is in Ann's hand.
          Captain is in Ann's hand.
          Crow is in Ann's discard pile.
          Spark is in Ann's discard pile.

  - name: Savage Lunge
    given: |
      Ann's mana is 2.
      Savage Lunge is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Ann's field.
      Bodyguard is in Bob's field.
      Crow is in Bob's field.
    steps:
      - do: Ann plays Savage Lunge.
        choose: [Wolf, Bodyguard]
      - expect: |
          Bodyguard's damage is 3.
          Wolf's damage is 0.

  - name: Updraft
    given: |
      Ann's mana is 2.
      Updraft is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Updraft.
        choose: [Crow]
      - expect: |
          Crow is in Bob's hand.
          Wolf is in Bob's field.
          Captain is in Bob's field.

  - name: Kindling Rite
    given: |
      Kindling Rite is in Ann's hand.
      Ann's mana is 2.
      Wildfire is in Ann's hand.
      Spark is in Ann's hand.
      Wolf is in Ann's deck.
    steps:
      - do: Ann plays Kindling Rite.
      - do: Ann plays Wildfire.
      - expect: |
          Ann's mana is 0.
      - refuse: Ann plays Spark.

  - name: Rally the Hearth
    given: |
      Ann's mana is 2.
      Rally the Hearth is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Bob's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Rally the Hearth.
      - expect: |
          Wolf's attack is 3.
          Wolf's health is 3.
          Crow's attack is 1.
      - do: Ann ends the turn.
      - expect: |
          Wolf's attack is 2.
          Wolf's health is 2.

  - name: Finishing Blow
    given: |
      Finishing Blow is in Ann's hand.
      Bodyguard is in Bob's field.
      Captain is in Bob's field.
      Bodyguard's damage is 1.
      Finishing Blow 2 is in Ann's hand.
      Ann's mana is 2.
    steps:
      - do: Ann plays Finishing Blow.
        choose: [Bodyguard]
      - do: Ann plays Finishing Blow 2.
        choose: [Captain]
      - expect: |
          Bodyguard's damage is 4.
          Captain's damage is 1.

  - name: Soul Tinder
    given: |
      Soul Tinder is in Ann's hand.
      Ann's mana is 4.
      Soul Tinder 2 is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
    steps:
      - do: Ann plays Soul Tinder.
        choose: [Captain]
      - expect: |
          Spark is in Ann's deck.
      - do: Ann plays Soul Tinder 2.
        choose: [Wolf]
      - expect: |
          Wolf is in Bob's discard pile.
          Spark is in Ann's hand.
          Frenzy is in Ann's deck.

  - name: Clean Slate
    given: |
      Ann's mana is 1.
      Clean Slate is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Ann's hand.
      Captain is in Ann's hand.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Wildfire is in Ann's deck.
    steps:
      - do: Ann plays Clean Slate.
        choose: [[Wolf, Crow]]
      - expect: |
          Wolf is in Ann's discard pile.
          Crow is in Ann's discard pile.
          Captain is in Ann's hand.
          Spark is in Ann's hand.
          Frenzy is in Ann's hand.
          Wildfire is in Ann's deck.

  - name: Hearth Charm
    given: |
      Ann's mana is 2.
      Hearth Charm is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Captain is tired.
    steps:
      - do: Ann plays Hearth Charm.
        choose: [3, Captain]
      - expect: |
          Captain is in Bob's discard pile.
          Wolf is in Bob's field.
          Bob's damage is 0.

  - name: Grim Tithe
    given: |
      Ann's mana is 3.
      Grim Tithe is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Ann's field.
      Bodyguard is in Bob's field.
      Bramble is in Bob's field.
    steps:
      - do: Ann plays Grim Tithe.
        choose: [Wolf, Bodyguard]
      - expect: |
          Wolf is in Ann's discard pile.
          Captain is in Ann's field.
          Bodyguard is in Bob's discard pile.
          Bramble is in Bob's field.

  - name: Call from the Pyre
    given: |
      Ann's mana is 4.
      Call from the Pyre is in Ann's hand.
      Wolf is in Ann's discard pile.
      Captain is in Ann's discard pile.
      Spark is in Ann's discard pile.
    steps:
      - do: Ann plays Call from the Pyre.
        choose: [Captain]
      - expect: |
          Captain is in Ann's field.
          Captain is tired.
          Wolf is in Ann's discard pile.

  - name: Scout Ahead
    given: |
      Ann's mana is 2.
      Scout Ahead is in Ann's hand.
      Spark is in Ann's deck.
      Wolf is in Ann's deck.
      Captain is in Ann's deck.
    steps:
      - do: Ann plays Scout Ahead.
        choose: [Captain]
      - expect: |
          Captain is in Ann's hand.
          The number of cards in Ann's deck is 2.

  - name: Burden of Knowledge
    given: |
      Ann's mana is 3.
      Burden of Knowledge is in Ann's hand.
      Wolf is in Bob's hand.
      Crow is in Bob's hand.
      Spark is in Bob's hand.
      Frenzy is in Ann's hand.
    steps:
      - do: Ann plays Burden of Knowledge.
      - expect: |
          Bob's damage is 3.

  - name: Smoke Screen
    given: |
      Ann's mana is 2.
      Smoke Screen is in Ann's hand.
      Wolf is in Bob's field.
      Spark is in Bob's deck.
      Frenzy is in Bob's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Smoke Screen.
      - do: Ann ends the turn.
      - refuse: Wolf attacks Ann.
      - do: Bob ends the turn.
      - do: Ann ends the turn.
      - do: Wolf attacks Ann.
      - expect: |
          Ann's damage is 2.

  - name: Topple the Mighty
    given: |
      Ann's mana is 4.
      Topple the Mighty is in Ann's hand.
      Wolf is in Bob's field.
      Bodyguard is in Bob's field.
      Captain is in Ann's field.
      Wolf 2 is in Ann's field.
    steps:
      - do: Ann plays Topple the Mighty.
      - expect: |
          Wolf is in Bob's discard pile.
          Bodyguard is in Bob's field.
          Wolf 2 is in Ann's field.

  - name: Lucky Ember
    given: |
      Lucky Ember is in Ann's hand.
      Ann's mana is 2.
      Lucky Ember 2 is in Ann's hand.
      Wolf is in Ann's deck.
      Spark is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Lucky Ember.
      - expect: |
          Wolf is in Ann's deck.
          The number of cards in Ann's hand is 1.
      - do: Ann plays Lucky Ember 2.
      - expect: |
          Spark is in Ann's hand.
      - force: Ann draws a card.
      - expect: |
          Crow is in Ann's hand.
          Wolf is in Ann's deck.

  - name: Warm Broth
    given: |
      Ann's mana is 1.
      Warm Broth is in Ann's hand.
      Bodyguard is in Ann's field.
      Wolf is in Ann's field.
      Bodyguard's damage is 4.
    steps:
      - do: Ann plays Warm Broth.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 0.
          Bodyguard's attack is 2.
          Wolf's attack is 2.

  - name: Slow Fuse
    given: |
      Ann's mana is 1.
      Slow Fuse is in Ann's hand.
      Wolf is in Ann's deck.
      Crow is in Bob's deck.
    steps:
      - do: Ann plays Slow Fuse.
      - do: Ann ends the turn.
      - expect: |
          Bob's damage is 0.
      - do: Bob ends the turn.
      - expect: |
          Bob's damage is 4.
          Ann's damage is 0.

  - name: Avalanche of Ash
    given: |
      Avalanche of Ash is in Ann's hand.
      Ann's mana is 4.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Spark is in Ann's discard pile.
    steps:
      - do: Ann plays Avalanche of Ash.
      - expect: |
          Ann's mana is 1.
          Bob's damage is 5.

  - name: Briar Mantle
    given: |
      Ann's mana is 1.
      Briar Mantle is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Briar Mantle.
        choose: [Wolf]
      - do: Ann ends the turn.
      - do: Captain attacks Wolf.
      - expect: |
          Wolf's health is 4.
          Wolf's damage is 2.
          Captain's damage is 2.

  - name: Prying Wind
    given: |
      Ann's mana is 2.
      Prying Wind is in Ann's hand.
      Wolf is in Bob's hand.
      Spark is in Bob's hand.
      Frenzy is in Bob's hand.
    steps:
      - do: Ann plays Prying Wind.
        choose: [Frenzy]
      - expect: |
          Frenzy is in Bob's discard pile.
          Wolf is in Bob's hand.
          Spark is in Bob's hand.

  - name: Night Study
    given: |
      Ann's mana is 3.
      Night Study is in Ann's hand.
      Wolf is in Ann's hand.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Crow is in Ann's deck.
      Captain is in Ann's deck.
    steps:
      - do: Ann plays Night Study.
      - expect: |
          The number of cards in Ann's hand is 4.
          Captain is in Ann's deck.

  - name: Torch Runner
    given: |
      Ann's mana is 2.
      Torch Runner is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Torch Runner.
        choose: [Captain]
      - expect: |
          Captain's damage is 1.
          Wolf's damage is 0.

  - name: Powder Imp
    given: |
      Powder Imp is in Ann's field.
      Wolf is in Ann's field.
      Captain is in Bob's field.
    steps:
      - force: Destroy Powder Imp.
      - expect: |
          Bob's damage is 2.
          Captain's damage is 2.
          Wolf's damage is 0.
          Ann's damage is 0.

  - name: Kiln Apprentice
    given: |
      Kiln Apprentice is in Ann's field.
      Ann's mana is 4.
      Wildfire is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Wildfire.
      - expect: |
          Ann's mana is 1.
      - refuse: Ann plays Wolf.

  - name: Basalt Wall
    given: |
      Basalt Wall is in Ann's field.
      Wolf is in Ann's field.
      Wildfire is in Ann's hand.
      Wildfire 2 is in Bob's hand.
      Bob's mana is 1.
      Spark is in Bob's deck.
      Frenzy is in Bob's deck.
    steps:
      - refuse: Basalt Wall attacks Bob.
      - do: Ann ends the turn.
      - do: Bob plays Wildfire 2.
      - expect: |
          Basalt Wall's damage is 0.
          Wolf is in Ann's discard pile.

  - name: Ember Scribe
    given: |
      Ember Scribe is in Ann's field.
      Ann's mana is 2.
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

  - name: Soot Phoenix
    given: |
      Soot Phoenix is in Ann's field.
      Ann's mana is 3.
    steps:
      - force: Destroy Soot Phoenix.
        choose: [yes]
      - expect: |
          Soot Phoenix is in Ann's hand.
          Ann's mana is 1.

  - name: Timid Ogre
    given: |
      Timid Ogre is in Ann's field.
      Crow is in Bob's field.
      Wolf is in Ann's hand.
      Ann's mana is 2.
    steps:
      - refuse: Timid Ogre attacks Bob.
      - do: Ann plays Wolf.
      - do: Timid Ogre attacks Bob.
      - expect: |
          Bob's damage is 5.

  - name: Scarred Berserker
    given: |
      Scarred Berserker is in Ann's field.
    steps:
      - expect: |
          Scarred Berserker's attack is 2.
      - force: Deal 1 damage to Scarred Berserker.
      - expect: |
          Scarred Berserker's attack is 5.

  - name: Cinder Thief
    given: |
      Cinder Thief is in Ann's field.
      Bob's mana is 3.
    steps:
      - do: Cinder Thief attacks Bob.
      - expect: |
          Ann's mana is 1.
          Bob's mana is 2.
          Bob's damage is 1.

  - name: Camp Medic
    given: |
      Camp Medic is in Ann's field.
      Bodyguard is in Ann's field.
      Captain is in Bob's field.
      Camp Medic's damage is 1.
      Bodyguard's damage is 3.
      Captain's damage is 2.
      Spark is in Bob's deck.
    steps:
      - do: Ann ends the turn.
      - expect: |
          Bodyguard's damage is 1.
          Camp Medic's damage is 1.
          Captain's damage is 2.

  - name: Slag Tortoise
    given: |
      Slag Tortoise is in Ann's field.
      Captain is in Ann's field.
    steps:
      - force: Deal 3 damage to Slag Tortoise.
      - force: Deal 2 damage to Captain.
      - expect: |
          Slag Tortoise's damage is 2.
          Captain's damage is 2.

  - name: Grave Glutton
    given: |
      Grave Glutton is in Ann's field.
      Wolf is in Ann's field.
      Captain is in Bob's field.
    steps:
      - force: Destroy Wolf.
      - force: Destroy Captain.
      - expect: |
          Grave Glutton's attack is 3.
          Grave Glutton's health is 3.

  - name: Library Wyrm
    given: |
      Library Wyrm is in Ann's field.
      Spark is in Ann's discard pile.
      Frenzy is in Ann's discard pile.
      Wolf is in Ann's discard pile.
      Wildfire is in Bob's discard pile.
    steps:
      - expect: |
          Library Wyrm's attack is 2.

  - name: Flash Hound
    given: |
      Ann's mana is 3.
      Flash Hound is in Ann's hand.
    steps:
      - do: Ann plays Flash Hound.
      - do: Flash Hound attacks Bob.
      - expect: |
          Bob's damage is 3.
      - refuse: Flash Hound attacks Bob.

  - name: Gate Warden
    given: |
      Gate Warden is in Bob's field.
      Crow is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - refuse: Wolf attacks Bob.
      - refuse: Wolf attacks Crow.
      - do: Wolf attacks Gate Warden.
      - expect: |
          Gate Warden's damage is 2.

  - name: Tax Collector
    given: |
      Tax Collector is in Bob's field.
      Wolf is in Ann's hand.
      Spark is in Ann's hand.
      Ann's mana is 4.
    steps:
      - do: Ann plays Wolf.
      - expect: |
          Ann's mana is 1.
      - do: Ann plays Spark.
        choose: [Bob]
      - expect: |
          Bob's damage is 2.

  - name: Hungry Salamander
    given: |
      Hungry Salamander is in Bob's field.
      Bob's mana is 2.
      Spark is in Bob's deck.
      Frenzy is in Bob's deck.
      Wolf is in Ann's deck.
    steps:
      - do: Ann ends the turn.
        choose: [yes]
      - expect: |
          Hungry Salamander is in Bob's field.
          Bob's mana is 3.
      - do: Bob ends the turn.
      - do: Ann ends the turn.
        choose: [no]
      - expect: |
          Hungry Salamander is in Bob's discard pile.

  - name: Bellows Adept
    given: |
      Bellows Adept is in Ann's field.
      Wolf is in Ann's field.
      Spark is in Ann's hand.
      Ann's mana is 1.
    steps:
      - do: Ann plays Spark.
        choose: [Bob]
      - do: Wolf attacks Bob.
      - expect: |
          Bob's damage is 5.

  - name: Homesick Giant
    given: |
      Ann's mana is 3.
      Homesick Giant is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
    steps:
      - do: Ann plays Homesick Giant.
        choose: [Crow]
      - expect: |
          Crow is in Ann's hand.
          Homesick Giant is in Ann's field.
          Wolf is in Ann's field.

  - name: War Drummer
    given: |
      War Drummer is in Ann's field.
      Wolf is in Ann's field.
      Spark is in Bob's deck.
    steps:
      - do: War Drummer attacks Bob.
      - do: Wolf attacks Bob.
      - expect: |
          Bob's damage is 5.
      - do: Ann ends the turn.
      - expect: |
          Wolf's attack is 2.

  - name: Ash Viper
    given: |
      Ash Viper is in Ann's field.
      Bodyguard is in Bob's field.
      Captain is in Bob's field.
    steps:
      - force: Deal 1 damage to Captain.
      - do: Ash Viper attacks Bodyguard.
      - expect: |
          Bodyguard is in Bob's discard pile.
          Captain is in Bob's field.

  - name: Mirror Golem
    given: |
      Mirror Golem is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - do: Wolf attacks Mirror Golem.
      - expect: |
          Ann's damage is 2.
          Bob's damage is 0.
          Mirror Golem's damage is 2.

  - name: Lone Ranger
    given: |
      Lone Ranger is in Ann's field.
      Wolf is in Ann's hand.
      Ann's mana is 2.
    steps:
      - expect: |
          Lone Ranger's attack is 4.
      - do: Ann plays Wolf.
      - expect: |
          Lone Ranger's attack is 2.

  - name: Sandman
    given: |
      Ann's mana is 4.
      Sandman is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Wolf 2 is in Ann's field.
    steps:
      - do: Ann plays Sandman.
      - expect: |
          Wolf is tired.
          Crow is not tired.
          Wolf 2 is not tired.

  - name: Innkeeper
    given: |
      Innkeeper is in Ann's field.
      Wolf is in Ann's hand.
      Ann's mana is 2.
      Crow is in Bob's hand.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Wolf.
      - expect: |
          Ann's mana is 1.
      - do: Ann ends the turn.
      - do: Bob plays Crow.
      - expect: |
          Ann's mana is 1.
          Bob's mana is 0.

  - name: Dusk Oracle
    given: |
      Ann's mana is 3.
      Dusk Oracle is in Ann's hand.
      Dusk Oracle 2 is in Ann's hand.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
      Spark is in Ann's deck.
    steps:
      - force: Ann gains 3 mana.
      - do: Ann plays Dusk Oracle.
      - expect: |
          The number of cards in Ann's deck is 3.
      - do: Ann plays Dusk Oracle 2.
      - expect: |
          Wolf is in Ann's hand.
          Crow is in Ann's hand.
          Spark is in Ann's deck.

  - name: "Trophy Hunter is refused"
    invalid:
      code: unexpected-word
      card:
        name: Trophy Hunter
        kind: creature
        cost: 4
        attack: 3
        health: 3
        rules: "After this creature attacks and kills a creature, it may attack again."
