scenarios:
  - name: The two forgotten spells join the deck with their option
    tags: [INF-90]
    options: { Inferno spells: true }
    setup: true
    steps:
      - expect: Forgotten Spell 001 and Forgotten Spell 002 are in the forgotten deck.

  - name: The two forgotten spells stay out without it
    tags: [INF-90]
    setup: true
    steps:
      - expect: Forgotten Spell 001 and Forgotten Spell 002 are in the box.

  - name: Spell 001 summons Lucifero anywhere; the mages there leave in turn order, and he strikes next door
    tags: [INF-91, INF-87]
    players: [Ann, Bob, Cleo]
    given: |
      Ann is in Archive. Bob and Cleo are in Well. Lucifero is in the demon deck.
      Forgotten Spell 001 is in Ann's spell slots.
    steps:
      - force: Cleo takes the Crown.
      - do: Ann casts Forgotten Spell 001.
        choose: [Well, Treasury, Observatory, yes, no, yes, Bob]
      - expect: Lucifero is in Well. Cleo is in Treasury. Bob is in Observatory. The share of Ann in Bob is 4.

  - name: Lucifero as an evocation keeps his room to himself, and spells do not move him
    tags: [INF-87]
    given: Lucifero is in Well. Ann owns Lucifero. Bob and Landsknecht are in Treasury. Bob owns Landsknecht.
    steps:
      - expect: Bob cannot walk to Well. Bob cannot activate Well. Lucifero cannot attack Landsknecht. Lucifero can attack Bob.
      - force: Bob moves Lucifero to Forge.
      - expect: Lucifero is in Well.
      - force: Ann activates Lucifero.
        choose: [yes, Treasury, Kennels, Scriptorium, no]
      - expect: Lucifero is in Treasury. Bob is in Kennels. Landsknecht is in Scriptorium.

  - name: Lucifero as an evocation cannot be targeted or damaged
    tags: [INF-86]
    given: |
      Ann is in Treasury. Lucifero is in Well. Bob owns Lucifero.
      Exile and Flame Wave are in Ann's spell slots.
    steps:
      - do: Ann casts Exile.
      - do: Ann casts Flame Wave.
        choose: [Well]
      - expect: Lucifero is in Well. Lucifero's damage is 0.
      - refuse: Ann attacks Lucifero.

  - name: Lucifero wanes, and is gone in the second upkeep
    tags: [INF-89]
    given: Ann is in Archive. Lucifero is in the demon deck.
    steps:
      - force: Ann summons Lucifero in Well.
      - expect: Lucifero's decline is 2.
      - force: End the action phase.
        choose: [no]
      - expect: Lucifero is in Well. Lucifero's decline is 1.
      - force: End the action phase.
        choose: [no]
      - expect: Lucifero is in the demon deck.

  - name: Whoever holds Lucifero at the end scores for it
    tags: [INF-88]
    given: The moon is 3. The crown holder is Bob. Bob has 30 PP. Lucifero is in Well. Ann owns Lucifero. Lucifero's decline is 2.
    steps:
      - force: End the action phase.
        choose: [no]
      - expect: Ann has 2 PP.

  - name: Spell 001 reversed summons three lesser demons in three rooms
    tags: [INF-92]
    given: |
      Ann is in Archive. Bob is in Crypt. Forgotten Spell 001 is in Ann's spell slots. Forgotten Spell 001 is reversed.
      Lucifero, Barbariccia, Arpia and Cerbero are in the demon deck. Lodge Malacoda is in the evocation deck.
    steps:
      - refuse: Ann casts Forgotten Spell 001.
        choose: [Arpia, Forge, Cerbero, Forge, Well, no, no, no]
      - refuse: Ann casts Forgotten Spell 001.
        choose: [Barbariccia, Forge, Cerbero, Crypt, Arpia, Well, no, no, no]
      - do: Ann casts Forgotten Spell 001.
        choose: [Arpia, Forge, Cerbero, Crypt, Well, no, yes, no, yes, no]
      - expect: Arpia is in Forge. Cerbero is in Crypt. Lodge Malacoda is in Well. Bob's damage is 3.

  - name: Spell 002 summons Barbariccia anywhere, who may act at once
    tags: [INF-93]
    given: Ann is in Archive. Bob is in Well. Barbariccia is in the demon deck. Forgotten Spell 002 is in Ann's spell slots.
    steps:
      - do: Ann casts Forgotten Spell 002.
        choose: [Well, yes, no, yes]
      - expect: Ann controls Barbariccia. Barbariccia is in Well. Bob's damage is 3.

  - name: Spell 002 reversed takes three evocations, and you choose which to keep
    tags: [INF-94, INF-95]
    players: [Ann, Bob, Cleo]
    given: |
      Ann is in Archive. Forgotten Spell 002 is in Ann's spell slots. Forgotten Spell 002 is reversed.
      Arpia, Cerbero, Centauro, Farfarello, Landsknecht and Clay Golem are in Well.
      Ann owns Arpia and Cerbero. Bob owns Centauro and Farfarello. Cleo owns Landsknecht and Clay Golem.
    steps:
      - refuse: Ann casts Forgotten Spell 002.
        choose: [[Arpia, Centauro, Landsknecht], Cerbero]
      - do: Ann casts Forgotten Spell 002.
        choose: [[Centauro, Farfarello, Landsknecht], [Arpia, Farfarello]]
      - expect: |
          Ann owns Cerbero, Centauro and Landsknecht. Ann controls Cerbero, Centauro and Landsknecht.
          Arpia and Farfarello are in the demon deck. Cleo controls Clay Golem. Ann has 1 PP.

  - name: The number of Arpia counts every Arpia
    given: Ann, Arpia and Arpia 2 are in Forge. Ann owns Arpia and Arpia 2.
    steps:
      - {expect: The number of Arpia is 2.}
