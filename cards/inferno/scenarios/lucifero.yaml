scenarios:
  # His turn

  - name: Lucifero keeps his seat when the Crown changes hands
    tags: [INF-22, INF-23]
    players: [Ann, Bob, Cleo]
    given: |
      The crown holder is Bob. Ann, Bob and Cleo are in Limbo. Lucifero is in Tartaro.
      Morning Star and Morning Star 2 are in the action deck.
    steps:
      - do: Bob attacks Ann.
      - expect: Lucifero has 0 PP.
      - do: Cleo attacks Ann.
      - expect: Lucifero has 1 PP. The active player is Ann.
      - do: Ann attacks Bob.
      - do: Bob attacks Ann.
      - expect: Lucifero has 1 PP.
      - do: Cleo attacks Bob.
      - expect: Lucifero has 2 PP.

  - name: The top card wakes him, summons, acts, and is discarded
    tags: [INF-25, INF-26, INF-28]
    given: |
      Lucifero is in Antinferno. Lucifero is incapacitated.
      Action 010 and Humilier are in the action deck. Farfarello and Arpia are in the demon deck.
    steps:
      # The Farfarello arrives next to where he stood before his main action moved him.
      - force: Draw an action card.
        choose: [Limbo]
      - expect: |
          Farfarello is in Limbo. Arpia is in the demon deck. Lucifero is in Tartaro.
          Action 010 is in the action discard. Humilier is in the action deck.

  - name: Four players use the second column of summons
    tags: [INF-26]
    players: [Ann, Bob, Cleo, Dan]
    given: Lucifero is in Tartaro. Action 010 is in the action deck. Farfarello and Arpia are in the demon deck.
    steps:
      - force: Draw an action card.
        choose: [Cerchio dei Golosi, Bolgia dei Ladri]
      - expect: Farfarello is in Cerchio dei Golosi. Arpia is in Bolgia dei Ladri.

  - name: Three players use the first column of summons
    tags: [INF-26]
    players: [Ann, Bob, Cleo]
    given: Lucifero is in Tartaro. Action 010 is in the action deck. Farfarello and Arpia are in the demon deck.
    steps:
      - force: Draw an action card.
        choose: [Cerchio dei Golosi]
      - expect: Arpia is in the demon deck.

  - name: What cannot be done is skipped, and the rest of the card applies
    tags: [INF-27]
    given: Lucifero is in Porta dell'Inferno. Action 026 and Morning Star are in the action deck.
    steps:
      # He is already there, and there is no event to draw.
      - force: Draw an action card.
      - expect: Lucifero has 1 PP.

  - name: An empty action deck is rebuilt from its discard pile
    tags: [INF-29]
    given: Lucifero is in Tartaro. Gardien des Âmes and Gardien des Âmes 2 are in the action discard.
    steps:
      - force: Draw an action card.
      - expect: Lucifero is in Limbo. The number of cards in the action deck is 1. The number of cards in the action discard is 1.

  # His figure

  - name: Nobody enters his room, or walks through it
    tags: [INF-31]
    given: Lucifero is in Tartaro. Ann is in Cerchio degli Eretici. Arpia is in the demon deck.
    steps:
      - expect: Ann cannot walk to Tartaro. Ann cannot walk to Bolgia dei Ladri. Ann can walk to Cerchio dei Golosi.
      - force: Move Ann to Tartaro. Ann summons Arpia in Tartaro.
      - expect: Ann is in Cerchio degli Eretici. Arpia is in the demon deck.

  - name: When he enters a room, each player in turn from his seat moves their figures out
    tags: [INF-32]
    given: |
      The crown holder is Bob. Lucifero is in Tartaro. Gardien des Âmes is in the action deck.
      Ann, Bob and Landsknecht are in Limbo. Ann owns Landsknecht.
    steps:
      - force: Draw an action card.
        choose: [Antinferno, Iracondi, Cerchio degli Eretici]
      - expect: Ann is in Antinferno. Landsknecht is in Iracondi. Bob is in Cerchio degli Eretici.

  - name: His own demons are spread over as many rooms as possible
    tags: [INF-33]
    given: |
      Lucifero is in Tartaro. Ann is in Omicidi. Gardien des Âmes is in the action deck.
      Arpia, Arpia 2 and Arpia 3 are in Limbo. Lucifero owns Arpia, Arpia 2 and Arpia 3.
    steps:
      - refuse: Ann walks to Simoniaci.
        choose: [no, Iracondi, Iracondi, Antinferno]
      - do: Ann walks to Simoniaci.
        choose: [no, Iracondi, Cerchio degli Eretici, Antinferno]
      - expect: The number of rooms adjacent to Lucifero that hold a demon is 3.

  - name: A mage's demon that has just fled does not count in that spread
    tags: [INF-33]
    given: |
      Lucifero is in Tartaro. Gardien des Âmes is in the action deck.
      Arpia and Cerbero are in Limbo. Lucifero owns Arpia. Ann owns Cerbero.
    steps:
      - force: Draw an action card.
        choose: [Iracondi, Iracondi]
      - expect: Arpia and Cerbero are in Iracondi.

  - name: His room cannot be activated by a spell, nor copied
    tags: [INF-34]
    given: Lucifero is in Suicidi. Ann is in Bolgia dei Maghi. Far Hand is in Ann's spell slots. Arpia is in the demon deck.
    steps:
      - refuse: Ann casts Far Hand.
        choose: [Suicidi, no]
      - refuse: Ann activates Bolgia dei Maghi.
        choose: [Suicidi, no]
      - do: Ann casts Far Hand.
        choose: [Bolgia dei Barattieri]

  - name: Only he puts instability in his room
    tags: [INF-35]
    given: Lucifero is in Tartaro.
    steps:
      - force: Ann places 2 instability in Tartaro. Lucifero places 1 instability in Tartaro.
      - expect: Tartaro's instability is 1. The share of Lucifero in Tartaro is 1.

  - name: A mage next to him can attack him, and one further off cannot
    tags: [INF-36]
    given: Lucifero is in Tartaro. Ann is in Bolgia dei Ladri. Bob is in Omicidi.
    steps:
      - refuse: Ann attacks Bob.
      - do: Ann attacks Lucifero.
      - expect: Lucifero's damage is 2.
      - refuse: Bob attacks Lucifero.

  - name: He blocks the line of sight
    tags: [INF-37]
    players: [Ann, Bob, Cleo]
    given: |
      Ann is in Cerchio degli Eretici. Lucifero is in Tartaro. Bob is in Bolgia dei Ladri. Cleo is in Porta dell'Inferno.
      Firebolt is in Ann's spell slots.
    steps:
      - refuse: Ann casts Firebolt.
        choose: [Bob]
      - do: Ann casts Firebolt.
        choose: [Cleo]
      - expect: Cleo's damage is 3.

  - name: Spells that target a mage damage him and convert his damage, but do not push him
    tags: [INF-38, INF-39]
    given: |
      Ann is in Bolgia dei Ladri. Lucifero is in Tartaro. Bob deals 3 damage to Lucifero.
      Gust and False Witness are in Ann's spell slots.
    steps:
      - do: Ann casts Gust.
      - expect: The share of Ann in Lucifero is 2. Lucifero is in Tartaro.
      - do: Ann casts False Witness.
      - expect: The share of Ann in Lucifero is 4. The share of Bob in Lucifero is 1.

  - name: Instability in his room can be converted
    tags: [INF-38]
    given: Lucifero is in Tartaro. Lucifero places 2 instability in Tartaro.
    steps:
      - force: Ann converts 2 instability in Tartaro.
      - expect: The share of Ann in Tartaro is 2.

  # Incapacitation

  - name: He is active at 16 damage, and incapacitated, not defeated, at 17
    tags: [INF-41, INF-43, INF-45]
    given: Lucifero is in Tartaro.
    steps:
      - force: Ann deals 16 damage to Lucifero.
      - expect: Lucifero is not incapacitated. Lucifero's damage is 16.
      - force: Ann deals 3 damage to Lucifero.
      - expect: Lucifero is incapacitated. Lucifero's damage is 0. Lucifero is in Tartaro. Ann has 10 PP.

  - name: "The booklet's example: 7, 6 and 4 damage score 6, 4 and 2 PP"
    tags: [INF-42, INF-44]
    players: [Tessa, Nero, Telmia, Dan]
    given: Lucifero is in Tartaro.
    steps:
      - force: Tessa deals 7 damage to Lucifero. Nero deals 6 damage to Lucifero. Telmia deals 4 damage to Lucifero.
      - expect: |
          Tessa has 6 PP. Nero has 4 PP. Telmia has 2 PP. Dan has 0 PP.
          Telmia has 1 trophy. Tessa has 0 trophies. The trophy tokens is 3.

  - name: Tied mages take the lower place, and no trophy is left after the fourth
    tags: [INF-42, INF-44]
    players: [Ann, Bob, Cleo]
    given: Lucifero is in Tartaro. The trophy tokens is 0.
    steps:
      - force: Ann deals 7 damage to Lucifero. Bob deals 7 damage to Lucifero. Cleo deals 3 damage to Lucifero.
      - expect: Ann has 4 PP. Bob has 4 PP. Cleo has 2 PP. Cleo has 0 trophies.

  - name: While incapacitated he takes no damage, and his room stays closed
    tags: [INF-46, INF-47]
    given: Lucifero is in Tartaro. Lucifero is incapacitated. Ann is in Bolgia dei Ladri.
    steps:
      - force: Ann deals 3 damage to Lucifero. Move Ann to Tartaro. Move Lucifero to Limbo.
      - expect: Lucifero's damage is 0. Ann is in Bolgia dei Ladri. Lucifero is in Tartaro.

  - name: A card without the Awakening icon is drawn and does nothing
    tags: [INF-48]
    given: |
      Lucifero is in Tartaro. Lucifero is incapacitated. Ann is in Omicidi.
      Beat of Wings is in the action deck. Arpia is in the demon deck.
    steps:
      - do: Ann walks to Simoniaci.
        choose: [no]
      - expect: Beat of Wings is in the action discard. Arpia is in the demon deck. Lucifero is in Tartaro.

  - name: His demons act while he is incapacitated, and the next round wakes him
    tags: [INF-50, INF-51]
    given: Lucifero is in Tartaro. Lucifero is incapacitated. Ann and Arpia are in Limbo. Lucifero owns Arpia.
    steps:
      - force: End the action phase.
      - expect: Ann's damage is 2. Lucifero is not incapacitated.

  - name: A shipped spell can be aimed at the immune Barbariccia
    given: |
        Ann, Barbariccia and Cerbero are in Limbo. Lucifero owns Barbariccia. Bob owns Cerbero.
        Firebolt is in Ann's spell slots. Firebolt is reversed.
    steps:
      - do: Ann casts Firebolt.
        choose: [Barbariccia]
      - {expect: Barbariccia's damage is 0. Cerbero is in Limbo.}

  - name: A shipped spell can be aimed at the sleeping Lucifero
    given: |
        Lucifero is in Tartaro. Lucifero is incapacitated. Ann and Bob are in Bolgia dei Ladri. Firebolt is in Ann's spell slots.
    steps:
      - do: Ann casts Firebolt.
        choose: [Lucifero]
      - {expect: Lucifero's damage is 0. Bob's damage is 0.}

  - name: Antinferno aimed at the sleeping Lucifero does not hit its user
    given: Lucifero is in Limbo. Lucifero is incapacitated. Ann is in Antinferno. Bob is in Omicidi.
    steps:
      - do: Ann activates Antinferno.
        choose: [Lucifero]
      - {expect: Ann's damage is 0.}
