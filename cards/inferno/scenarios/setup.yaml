# With `setup: true` the game has run to the first move of the first round.
# Decks are counted with “at least”, so that a mod may add to them. test/games/inferno.test.ts has their exact sizes.
scenarios:
  - name: Where the booklet is silent, the base game's rules hold
    tags: [INF-01]
    given: Ann is in Limbo. Bob is in Limbo. Bob's home is East Cell. Ann deals 8 damage to Bob.
    steps:
      - do: Ann attacks Bob.
      - expect: Ann has 5 PP. Ann has 1 trophy. Bob is in East Cell. Bob's damage is 0.

  - name: Inferno's rooms, quests and events replace the base ones, and the rest is added
    tags: [INF-02, INF-12]
    setup: true
    steps:
      - expect: |
          The number of the game's rooms is at least 19. The number of rooms is 19.
          The number of the game's quests is the number of the game's Inferno quests.
          The number of the game's events is at least 12.
          The number of Landsknechts in the evocation deck is 4.
          The number of cards in Ann's grimoire is 5. Ann is in a cell. Ann's home is Ann's cell.

  - name: The lodge has Tartaro and three rooms of each of six colours
    tags: [INF-03]
    setup: true
    steps:
      - expect: |
          The number of laid rooms is 19. Tartaro is black.
          The number of blue rooms is 3. The number of yellow rooms is 3. The number of green rooms is 3.
          The number of red rooms is 3. The number of violet rooms is 3. The number of grey rooms is 3.

  - name: The box holds 30 action cards, 30 quests, 18 events, 13 exorcisms and 4 trophies
    tags: [INF-04]
    steps:
      - force: Fill the box with the game's lunar cards. Fill the box with the game's exorcisms.
      - expect: |
          The number of action cards in the box is at least 30. The number of quests in the box is at least 30.
          The number of events in the box is at least 18. The number of exorcisms in the box is at least 13.
          The trophy tokens is 4.

  - name: What the base game gives the Black Rose goes to Lucifero
    tags: [INF-07]
    given: Walls of Dis is in the event deck.
    steps:
      - force: Ann draws an event.
      - expect: Lucifero has 1 PP. Ann has 0 PP. The number of players is 3.

  - name: Lucifero is one more player, with a mage
    tags: [INF-08, INF-16]
    players: [Ann, Bob, Cleo]
    setup: true
    steps:
      - expect: The number of players is 4. The number of mages is 4. Lucifero is a mage. Lucifero is in Tartaro.

  - name: A round goes through the six phases in order
    tags: [INF-09]
    given: |
      Ann and Arpia are in Limbo. Lucifero owns Arpia. Limbo is used.
      Starlight is in the event deck. Mending is in Ann's grimoire.
    steps:
      - expect: It is the action phase.
      - force: End the action phase.
        choose: [no]
      # The Arpia struck before the new round's event healed, and the spell was drawn before it was prepared.
      - expect: |
          Arpia has dealt 2 damage to Ann this game. Ann's damage is 0. Limbo is not used.
          Mending is in Ann's spell slots. It is the action phase.

  - name: The holder of the Crown plays first, and makes the choices that are left open
    tags: [INF-10, INF-30]
    players: [Ann, Bob, Cleo]
    given: |
      The crown holder is Bob. Ann, Bob and Cleo are in Limbo. Lucifero is in Tartaro.
      Humilier is in the box.
    cards:
      - { name: Spite, kind: action card, moon: 1, effect: Deal 1 damage to an enemy mage. }
    steps:
      - refuse: Ann attacks Cleo.
      - expect: The active player is Bob.
      - force: Create a Spite in the action deck. Cleo draws an action card.
        choose: [Ann]
      - expect: Ann's damage is 1.
      # Whoever chooses for Lucifero is the one who is shown what he looks at.
      - force: Lucifero looks at Humilier.
      - expect: Bob sees Humilier. Ann does not see Humilier. Cleo does not see Humilier.

  - name: The lodge is shuffled around Tartaro and Bolgia dei Ladri
    tags: [INF-11, INF-12]
    setup: true
    seed: "3"
    steps:
      - expect: |
          The distance from Tartaro to Bolgia dei Ladri is 1.
          There is no room whose remoteness is more than 2.
          The number of rooms adjacent to Tartaro is 6.
          The distance from Antinferno to Porta dell'Inferno plus the distance from Limbo to Iracondi plus the distance from Omicidi to Simoniaci is more than 3.

  - name: The base evocations stay in their own deck, without their Malacoda and Cerbero
    tags: [INF-13]
    setup: true
    steps:
      - expect: |
          There is a Landsknecht in the evocation deck. There is no demon in the evocation deck.
          There is no Landsknecht in the demon deck. There is no Lodge Cerbero in the demon deck.

  - name: The first player named takes the Crown, and Lucifero sits between the last and the first
    tags: [INF-14, INF-15, INF-19]
    players: [Cleo, Ann, Bob]
    setup: true
    steps:
      - expect: |
          The crown holder is Cleo. The active player is Cleo.
          The player on Lucifero's left is Cleo. The player on Lucifero's right is Bob.
          The number of cards in the action deck is at least 10. Each action card in the action deck is current.
          Ann's perilium is 0. Bob's perilium is 0. Cleo's perilium is 0.

  - name: Each player places one of Lucifero's demons in its own room next to Tartaro
    tags: [INF-17, INF-40]
    players: [Ann, Bob, Cleo]
    setup: true
    steps:
      - expect: |
          The number of demons is 3. The number of demons Lucifero owns is 3.
          The number of rooms adjacent to Tartaro that hold a demon is 3.
          There is no demon that is not next in line.

  - name: Each player keeps one exorcism of two in secret
    tags: [INF-18]
    setup: true
    steps:
      - expect: |
          The number of exorcisms in Ann's secret is 1. The number of exorcisms in Bob's secret is 1.
          The number of exorcisms in the box is 2. The number of exorcisms in the exorcism deck is at least 9.
          Ann sees the top card of Ann's secret. Bob does not see the top card of Ann's secret.
          Bob sees no exorcism in the box.

  - name: The box's two forgotten spells are never in a game of Inferno
    tags: [INF-90]
    setup: true
    steps:
      - expect: The number of the game's forgotten spells is 3. The number of cards in the forgotten deck is 6.

  - name: Perilium stops at +5 and -5
    tags: [INF-20]
    given: Ann's perilium is 4. Bob's perilium is -4.
    steps:
      - force: Ann gains 2 perilium. Bob loses 2 perilium.
      - expect: Ann's perilium is 5. Bob's perilium is -5.
      - force: Ann gains 2 perilium.
      - expect: Ann's perilium is 5.

  - name: With the strict limit, a change that would pass it is ignored whole
    tags: [INF-20]
    options: { perilium limit: strict }
    given: Ann's perilium is 4. Bob's perilium is -4.
    steps:
      - force: Ann gains 2 perilium. Bob loses 2 perilium.
      - expect: Ann's perilium is 4. Bob's perilium is -4.
      - force: Ann gains 1 perilium. Bob loses 1 perilium.
      - expect: Ann's perilium is 5. Bob's perilium is -5.

  - name: "The booklet's example: 18 PP against 15, with 2 Perilium, is a threat of 5"
    tags: [INF-21]
    given: The moon is 3. Ann has 18 PP. Lucifero has 15 PP. Ann's perilium is 2.
    steps:
      - expect: Ann's threat is 5.

  - name: Threat has no floor
    tags: [INF-21]
    given: The moon is 2. Ann has 4 PP. Lucifero has 10 PP. Ann's perilium is -1.
    steps:
      - expect: Ann's threat is -7.

  - name: At the end the holder of the Crown loses 1 PP, after the base bonuses
    tags: [INF-136, INF-137]
    given: |
      The moon is 3. The crown holder is Ann. Ann has 31 PP. Bob has 27 PP.
      Among the Sages is in Bob's quest archive.
    steps:
      - force: End the action phase.
      - expect: Ann has 30 PP. Bob has 31 PP. Bob has won the game this game. Ann has not won the game this game.

  - name: Each mage reveals an exorcism and scores each objective met
    tags: [INF-138, INF-133, INF-134]
    given: |
      The moon is 3. Lucifero has 30 PP.
      Exorcism 006 is in Ann's secret. Rite of Salt is in Bob's secret.
      Cerbero, Centauro, Malacoda, Farfarello and Farfarello 2 are in Ann's hunting bag.
      Arpia, Arpia 2, Cerbero 2 and Cerbero 3 are in Bob's hunting bag.
    steps:
      - force: End the action phase.
      - expect: Ann has 5 PP. Bob has 6 PP. Bob sees Exorcism 006. Ann has lost the game this game. Lucifero has won the game this game.

  - name: Exorcism 006 pays for three Farfarello, and not for two of its three other demons
    tags: [INF-134]
    given: |
      Exorcism 006 is in Ann's secret.
      Cerbero, Centauro, Farfarello, Farfarello 2 and Farfarello 3 are in Ann's hunting bag.
    steps:
      - force: Ann performs Exorcism 006.
      - expect: Ann has 3 PP.

  - name: Exorcism 010 pays by the tier of trophies, and for five Arpia
    tags: [INF-135]
    players: [Ann, Bob, Cleo]
    given: |
      The moon is 3. Ann has 4 trophies. Bob has 2 trophies. Cleo has 1 trophy.
      Exorcism 010 is in Ann's secret.
      Arpia, Arpia 2, Arpia 3, Arpia 4 and Arpia 5 are in Bob's hunting bag.
    steps:
      - force: Each contender performs Exorcism 010.
      - expect: Ann has 5 PP. Bob has 8 PP. Cleo has 1 PP.
