scenarios:
  - name: Each moon has its own deck of six events and of ten action cards
    tags: [INF-124, INF-24]
    steps:
      - force: Fill the box with the game's lunar cards. Lucifero changes the decks.
      - expect: The number of current events in the event deck is at least 6. Each card in the event deck is a current event.
      - force: Ann gains 6 PP.
      - expect: |
          The moon is 2. The number of current events in the event deck is at least 6. Each card in the event deck is a current event.
          The number of current action cards in the action deck is at least 10. Each action card in the action deck is current.
      - force: Lucifero gains 18 PP.
      - expect: |
          The moon is 3. The number of current events in the event deck is at least 6.
          The number of current action cards in the action deck is at least 10. Each action card in the action deck is current.

  - name: An empty event deck is rebuilt from its own moon's discards
    tags: [INF-125]
    given: The moon is 2. Sighs and Laments and Walls of Dis are in the event board.
    steps:
      - force: Discard each event. Draw 2 events.
      - expect: Walls of Dis is in the event board. Sighs and Laments is in the box.

  - name: Event 001 sets every Cerbero on the mages, under Lucifero's control
    tags: [INF-126]
    given: |
      Event 001 is in the event board. Ann is in Selva Oscura.
      Cerbero and Cerbero 2 are in Porta dell'Inferno. Ann owns Cerbero. Lucifero owns Cerbero 2.
    steps:
      - do: Ann activates Selva Oscura.
      - expect: The share of Lucifero in Ann is 6. Ann owns Cerbero. Ann controls Cerbero.

  - name: Event 001 works only in the action phase
    tags: [INF-126]
    phase: evocation phase
    given: Event 001 is in the event board. Ann and Cerbero are in Selva Oscura. Lucifero owns Cerbero.
    steps:
      - force: Ann activates Selva Oscura.
      - expect: Ann's perilium is -2. Ann's damage is 0.

  - name: Event 007 turns a hurt Farfarello into a fresh Malacoda
    tags: [INF-127]
    given: |
      Event 007 is in the event board. Ann is in North Cell.
      Farfarello and Farfarello 2 are in Limbo. Lucifero owns Farfarello and Farfarello 2.
      Malacoda and Malacoda 2 are in the demon deck. Ann deals 2 damage to Farfarello 2.
    steps:
      - force: End the action phase.
        choose: [Farfarello 2]
      - expect: |
          Malacoda is in Limbo. Malacoda is infernal. Malacoda's damage is 0.
          Farfarello 2 is in the demon deck. Farfarello is in Limbo. Ann has 0 PP.

  - name: Event 007 leaves a mage's new Malacoda with that mage, and stops when none is left
    tags: [INF-127]
    given: |
      Event 007 is in the event board. Ann is in North Cell. Malacoda is in the demon deck.
      Farfarello is in Limbo. Bob owns Farfarello.
    steps:
      - force: End the action phase.
        choose: [no]
      - expect: Bob owns Malacoda. Malacoda is in Limbo. Farfarello is in the demon deck.
      - force: Lucifero summons a Farfarello in Omicidi. End the action phase.
        choose: [no]
      - expect: Farfarello is in Omicidi.

  - name: Event 016 flips every marker, and resolves no room
    tags: [INF-128]
    given: The moon is 3. Event 016 is in the event deck. Ann is in Selva Oscura. Limbo is used.
    steps:
      - force: Draw an event.
      - expect: The number of used rooms is 19. Ann's perilium is 0. Event 016 is in the event discard.

  - name: A quest pays its reward once its goal is met, and to its holder alone
    tags: [INF-129]
    given: Ann is in Limbo. Among the Sages is in Ann's quest log. Among the Sages 2 is in Bob's quest log.
    steps:
      - do: Ann activates Limbo.
      - expect: Among the Sages is in Ann's quest archive. Ann has 2 PP. Among the Sages 2 is in Bob's quest log.

  - name: Quest 001 replaces Selva Oscura's effect with a drop of 5
    tags: [INF-130]
    given: Ann is in Selva Oscura. Ann's perilium is 3. Quest 001 is in Ann's quest log.
    steps:
      - do: Ann activates Selva Oscura.
      - expect: Ann's perilium is -2. Bob's perilium is 0. Quest 001 is in Ann's quest archive.

  - name: Quest 017 asks for a threat of 3 when the action phase ends
    tags: [INF-131]
    given: Ann is in North Cell. Ann's perilium is 4. Quest 017 is in Ann's quest log.
    steps:
      - force: Ann loses 2 perilium. End the action phase.
      - expect: Quest 017 is in Ann's quest log.
      - force: Ann gains 1 perilium. End the action phase.
      - expect: Quest 017 is in Ann's quest archive.

  - name: Quest 026 replaces the theft of the Crown with a shift of 3 Perilium
    tags: [INF-132]
    given: Ann is in Bolgia dei Ladri. Quest 026 is in Ann's quest log.
    steps:
      - force: Bob takes the Crown.
      - do: Ann activates Bolgia dei Ladri.
      - expect: |
          Ann's perilium is -3. Bob's perilium is 3. The crown holder is Bob. Bob's damage is 0.
          Quest 026 is in Ann's quest archive.
