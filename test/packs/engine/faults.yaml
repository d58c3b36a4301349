# Faults that card engines are known to ship, each with its right result.
kinds:
  creature:
    has:
      counters: number from 0

verbs:
  add <N> counter(s) to <creature>: Increase that creature's counters by N.

scenarios:
  - name: With nothing to draw, "if you do" is false
    cards: [{ name: Sift, kind: spell, effect: "Draw a card. If you do, discard a card." }]
    given: Sift is in Ann's hand. Wolf is in Ann's hand.
    steps:
      - do: Ann plays Sift.
      - expect: Wolf is in Ann's hand. The number of cards in Ann's hand is 1.

  - name: A trigger reads a dead creature's attack as it last was
    cards:
      - name: Martyr
        kind: creature
        attack: 4
        health: 1
        rules: When this creature dies, gain X mana, where X is this creature's attack.
    given: Martyr is in Ann's field. Frenzy is in Ann's hand. Ann's mana is 1.
    steps:
      - do: Ann plays Frenzy.
      - force: Destroy Martyr.
      - expect: Ann's mana is 7.

  - name: A creature that leaves and returns escapes the damage that it was marked for
    cards:
      [
        {
          name: Fuse,
          kind: spell,
          effect: "Choose a creature. At the end of the turn, deal 1 damage to that creature.",
        },
      ]
    given: Fuse is in Ann's hand. Fuse 2 is in Ann's hand. Captain is in Bob's field. Bodyguard is in Bob's field.
    steps:
      - { do: Ann plays Fuse., choose: [Captain] }
      - { do: Ann plays Fuse 2., choose: [Bodyguard] }
      - force: Put Captain into Bob's hand. Put Captain into Bob's field.
      - do: Ann ends the turn.
      - expect: Captain's damage is 0. Bodyguard's damage is 1.

  - name: A watcher that dies in one batch with two others sees both
    given: |
      Crow is in Bob's field. Wolf is in Bob's field. Wolf 2 is in Bob's field.
      Spark is in Bob's deck. Spark 2 is in Bob's deck. Spark 3 is in Bob's deck.
      Wildfire is in Ann's hand. Ann's mana is 4.
    steps:
      - do: Ann plays Wildfire.
      - expect: Crow is in Bob's discard pile. The number of cards in Bob's hand is 2.

  - name: What is wholly prevented is not there for a later replacement
    cards:
      - { name: Aegis, kind: creature, health: 1, rules: "If you would take damage, prevent 3 of it." }
      - { name: Siphon, kind: creature, health: 1, rules: "If you would take damage, gain that much mana instead." }
    given: Aegis is in Ann's field. Siphon is in Ann's field.
    steps:
      - force: Bob deals 3 damage to Ann.
      - expect: Ann's damage is 0. Ann's mana is 0.
      - force: Bob deals 5 damage to Ann.
      - expect: Ann's damage is 0. Ann's mana is 2.

  - name: Doubling counters adds counters, and one more is added once
    cards:
      - name: Mentor
        kind: creature
        health: 1
        rules: If you would add N counters to a creature, instead add X counters to that creature, where X is N plus 1.
      - name: Bloom
        kind: spell
        effect: Choose a creature. Add X counters to that creature, where X is that creature's counters.
    given: Mentor is in Ann's field. Wolf is in Ann's field. Wolf's counters is 2. Bloom is in Ann's hand.
    steps:
      - { do: Ann plays Bloom., choose: [Wolf] }
      - expect: Wolf's counters is 5.

  - name: A long chain that ends runs to its end
    cards:
      [
        {
          name: Leech,
          kind: creature,
          health: 1,
          rules: "Whenever you take damage, if you have less than 200 damage, take 1 damage.",
        },
      ]
    given: Leech is in Ann's field. Ann's health is 201.
    steps:
      - force: Bob deals 1 damage to Ann.
      - expect: Ann's damage is 200.

  - name: Discarding 2 cards does as much as it can
    cards: [{ name: Purge, kind: spell, effect: Discard 2 cards. Gain 1 mana. }]
    given: Purge is in Ann's hand. Purge 2 is in Ann's deck. Wolf is in Ann's deck.
    steps:
      - do: Ann plays Purge.
      - expect: Ann's mana is 1.
      - force: Ann draws 2 cards.
      - do: Ann plays Purge 2.
      - expect: Wolf is in Ann's discard pile. Ann's mana is 2.

  - name: A price of 2 cards is not offered to someone who holds one
    cards: [{ name: Barter, kind: spell, effect: You may discard 2 cards to gain 5 mana. }]
    given: Barter is in Ann's hand. Wolf is in Ann's hand.
    steps:
      - do: Ann plays Barter.
      - expect: Wolf is in Ann's hand. Ann's mana is 0.

  - name: A card that resolves a copy of itself twice asks anew each time
    cards:
      - name: Echo
        kind: spell
        effect: Choose a spell in your hand. Discard that spell. Resolve that spell's effect twice.
      - { name: Zap, kind: spell, effect: Deal 1 damage to a unit. }
      - { name: Jolt, kind: spell, effect: Deal 2 damage to a unit. }
    given: |
      Echo is in Ann's hand. Echo 2 is in Ann's hand. Zap is in Ann's hand. Jolt is in Ann's hand.
      Bodyguard is in Ann's field. Captain is in Bob's field.
    steps:
      - { do: Ann plays Echo., choose: [Echo 2, Zap, Bob, Captain, Bodyguard, Bob] }
      - expect: Bob's damage is 3. Captain's damage is 1. Bodyguard's damage is 2.

  - name: Declining an optional step leaves the rest of the text
    cards: [{ name: Muse, kind: spell, effect: You may draw a card. Gain 2 mana. }]
    given: Muse is in Ann's hand. Wolf is in Ann's deck.
    steps:
      - { do: Ann plays Muse., choose: [no] }
      - expect: Wolf is in Ann's deck. Ann's mana is 2.

  - name: What "for each" picks again and again is spoken of only as a group
    cards:
      - name: Cull
        kind: spell
        effect: For each spell in your hand, destroy a creature. Put those creatures into your hand.
    given: Spark is in Ann's hand. Wolf is in Bob's field. Cull is in Ann's hand.
    steps:
      - invalid:
          card: { name: Purge, kind: spell, effect: Destroy a creature for each spell in your hand. Reveal it. }
          code: misplaced-phrase
      - invalid:
          card: { name: Purge, kind: spell, effect: Discard up to 2 cards for each spell in your hand. Reveal them. }
          code: misplaced-phrase
      - invalid:
          card: { name: Purge, kind: spell, effect: Choose a number X from 1 to 3 for each spell in your hand. Gain X mana. }
          code: misplaced-phrase
      - do: Ann plays Cull.
      - expect: Wolf is in Ann's hand.
