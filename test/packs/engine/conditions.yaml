# A text goes on to speak of what its condition found, wherever in the condition that is.
verbs:
  salvage: >-
    If the doer is a player and there is a creature in that player's discard pile,
    gain X mana, where X is that creature's health.

scenarios:
  - name: A clause finds a thing through what the clause before it found
    cards:
      - { name: Ox, kind: creature, health: 5 }
      - { name: Elk, kind: creature, health: 7 }
    given: Ox is in Ann's discard pile. Elk is in Bob's discard pile. Ann's mana is 0. Bob's mana is 0.
    steps:
      - force: Salvage.
      - expect: Ann's mana is 5.
      - force: Bob salvages.
      - expect: Ann's mana is 5. Bob's mana is 7.

  - name: Nothing is done when the second clause finds nothing
    given: Wolf is in Bob's discard pile. Ann's mana is 0.
    steps:
      - force: Salvage.
      - expect: Ann's mana is 0.

  - name: Each of three clauses speaks of the one before it
    cards:
      - { name: Ox, kind: creature, health: 5 }
      - { name: Gnat, kind: creature, health: 1 }
    given: Gnat is in Bob's hand. Ox is in Bob's hand. Spark is in Bob's discard pile.
    steps:
      - force: >-
          If Spark's owner is a player and there is a creature in that player's hand and that creature has at least 2 health,
          put that creature into Bob's field.
      - expect: Ox is in Bob's field. Gnat is in Bob's hand.

  - name: The holder of the zone that a thing is in can be spoken of
    given: Wolf is in Bob's hand. Ann's mana is 0. Bob's mana is 0.
    steps:
      - force: If Wolf is in a player's hand, that player gains 2 mana.
      - expect: Ann's mana is 0. Bob's mana is 2.
