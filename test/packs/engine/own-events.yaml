# A card hears what is done to itself, even out of play.
scenarios:
  - name: A card reacts to its own discard, and not to another's
    cards:
      - { name: Spite, kind: creature, health: 2, rules: "When you discard this creature, each opponent takes 2 damage." }
    given: Spite and Spite 2 and Wolf are in Bob's hand.
    steps:
      - force: Bob discards Wolf.
      - expect: Ann has 0 damage.
      - force: Bob discards Spite.
      - expect: Ann has 2 damage. Bob has 0 damage.

  - name: A card reacts to its own draw
    cards: [{ name: Omen, kind: creature, health: 2, rules: "When you draw this creature, gain 2 mana." }]
    given: Omen is in Ann's deck.
    steps:
      - force: Draw a card.
      - expect: Ann's mana is 2.

  - name: A card reacts to its own reveal
    cards: [{ name: Omen, kind: creature, health: 2, rules: "When this creature is revealed, gain 2 mana." }]
    given: Omen is in Ann's hand.
    steps:
      - force: Reveal Omen.
      - expect: Ann's mana is 2.

  - name: A card that is played hears it once
    cards: [{ name: Omen, kind: creature, health: 2, rules: "When you play this creature, gain 2 mana." }]
    given: Omen is in Ann's hand.
    steps:
      - do: Ann plays Omen.
      - expect: Ann's mana is 2.
