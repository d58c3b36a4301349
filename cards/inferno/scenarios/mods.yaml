# What a mod's rooms and demons can count on.
scenarios:
  - name: A new room takes the place of the room of its colour that the fewest cards name
    cards:
      - { name: Amber Hall, kind: room, colour: yellow, capacity: 4, effect: Gain 1 PP. }
    given: Amber Hall is in the spare rooms. Among the Sages and Quest 001 are in the box.
    steps:
      - force: Lucifero finds a place for Amber Hall.
      - expect: Amber Hall is laid. There is no Simoniaci. Limbo is laid. Selva Oscura is laid.

  - name: New rooms never replace each other, and those with no room of their colour left take another's place
    setup: true
    cards:
      - { name: Cloister, kind: room, colour: yellow, copies: 4, capacity: 4, effect: Gain 1 PP. }
      - { name: Black Pit, kind: room, colour: black, capacity: 4, effect: Gain 1 PP. }
    steps:
      - expect: |
          The number of laid Cloisters is 4. Black Pit is laid. Tartaro is laid. Bolgia dei Ladri is laid.
          The number of rooms is 19.

  - name: Rooms beyond the lodge's 17 outer places are left out
    setup: true
    cards:
      - { name: Cloister, kind: room, colour: yellow, copies: 18, capacity: 4, effect: Gain 1 PP. }
    steps:
      - expect: The number of added rooms is 17. The number of rooms is 19. Tartaro is laid.

  - name: A new room may name the room that goes, whatever its colour, and the cards of that site go too
    setup: true
    cards:
      - { name: Black Pit, kind: room, colour: black, replaces: Limbo, capacity: 4, effect: Gain 1 PP. }
    steps:
      - expect: |
          Black Pit is laid. There is no Limbo.
          There is no Gardien des Âmes in the action deck. There is a Beat of Wings in the action deck.
          There is no Among the Sages in the quest deck. There is no Among the Sages in Ann's quest log.
          Lucifero has withdrawn at least 4 lunar cards with its site this game.

  - name: A room that is asked for by name is not given to another newcomer
    setup: true
    cards:
      - { name: Amber Hall, kind: room, colour: yellow, capacity: 4, effect: Gain 1 PP. }
      - { name: Black Pit, kind: room, colour: black, replaces: Simoniaci, capacity: 4, effect: Gain 1 PP. }
    steps:
      - expect: The number of yellow rooms is 2. Amber Hall is laid. Black Pit is laid.

  - name: A demon in the deck answers to either face, and shows its summoner's
    given: Ann is in Limbo. Arpia and Cerbero are in the demon deck. Lucifero owns Arpia.
    steps:
      - force: Ann summons a standard Arpia. Lucifero summons an infernal Cerbero in Omicidi.
      - expect: Arpia is in Limbo. Arpia is not infernal. Arpia's attack is 1. Cerbero is in Omicidi. Cerbero is not standard.

  - name: Lucifero's Malacoda does not turn over on its way back to the deck
    given: Malacoda is in Limbo. Lucifero owns Malacoda. Lucifero has 3 PP.
    steps:
      - force: Lucifero dismisses Malacoda.
      - expect: Malacoda is in the demon deck. Lucifero has 3 PP.

  - name: Half a demon is refused
    invalid:
      card: { name: Halfling, kind: demon, standard: { movement: 2, attack: 1, health: 3 } }
      code: face-lacks-value
