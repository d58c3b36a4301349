# What docs/wording.md gives in place of a refused wording, and wordings whose meaning their print does not prove.
synonyms:
  gain <N> mana: +<N> mana
  draw <N> card(s): +<N> card(s)
cards:
  - name: Tireless Hunter
    kind: creature
    cost: 4
    attack: 3
    health: 3
    rules: Whenever this creature destroys a creature, ready this creature.
scenarios:
  - name: A kill readies the hunter, and a blow to a player does not
    given: Tireless Hunter is in Ann's field. Crow is in Bob's field.
    steps:
      - do: Tireless Hunter attacks Crow.
      - do: Tireless Hunter attacks Bob.
      - refuse: Tireless Hunter attacks Bob.

  - name: A synonym that starts with a sign is an order
    given: Wolf is in Ann's deck.
    steps:
      - force: +1 card, +2 mana.
      - expect: Wolf is in Ann's hand. Ann's mana is 2.

  - name: A price before a colon is paid whole, or nothing after it is done
    cards: [{ name: Bolt, kind: spell, effect: "Pay 2 mana: deal 1 damage to your opponent. Gain 1 health." }]
    given: Bolt is in Ann's hand. Ann's mana is 3.
    steps:
      - force: Ann resolves Bolt's effect. Ann resolves Bolt's effect.
      - expect: Ann's mana is 1. Bob's damage is 1. Ann's health is 16.

  - name: Batches are rounded down, and “plus” adds to one event
    given: Wolf is in Ann's hand. Crow is in Ann's hand. Spark is in Ann's hand.
    steps:
      - force: Gain 3 mana for every 2 cards in your hand. Deal 1 damage to Bob, plus 2 for each card in your hand.
      - expect: Ann's mana is 3. Bob's damage is 7.

  - name: “Down to” counts the subject's hand
    given: Wolf is in Bob's hand. Crow is in Bob's hand.
    steps:
      - { force: Each opponent discards down to 1 card., choose: [Wolf] }
      - expect: Wolf is in Bob's discard pile. Crow is in Bob's hand.
