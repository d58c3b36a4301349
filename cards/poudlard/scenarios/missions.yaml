scenarios:
  - name: A beginner needs the objects and the place, and nothing more
    tags: [HP-42, HP-43]
    phase: arrival
    given: |
      Ann is on Chamber of Secrets.
      Defeat the Basilisk is in Ann's agenda.
      Basilisk is in the combat deck.
      Sword of Gryffindor is in Ann's bag.
      Phoenix is on Rosette 1.
    steps:
      - refuse: Ann attempts Defeat the Basilisk.
      - force: Take Phoenix. Move Ann to Library.
      - refuse: Ann attempts Defeat the Basilisk.
      - force: Move Ann to Chamber of Secrets.
      - expect: Ann can attempt Defeat the Basilisk.

  - name: An expert also needs the potion and the spell, which go under their decks
    tags: [HP-43, HP-49]
    options: { mode: expert }
    phase: arrival
    given: |
      Ann is on Great Hall.
      Knock Out the Troll is in Ann's agenda.
      Mountain Troll is in the combat deck.
      Lantern is in Ann's bag.
      Expelliarmus and Lumos are in Ann's hand.
      Wiggenweld Potion and Amortentia are in the potion deck.
      Accio is in the spell deck.
    steps:
      - refuse: Ann attempts Knock Out the Troll.
      - force: Draw a potion.
      - do: Ann attempts Knock Out the Troll.
        roll: [3, 3, 3, 1, 1, 1, 3, 3, 1, 1]
        choose: [Burrow]
      - expect: |
          The bottom potion of the potion deck is Wiggenweld Potion.
          The bottom spell of the spell deck is Expelliarmus.
          Lumos is in Ann's hand.

  - name: Mission 5 is fought against the Basilisk, of 10 HP, for 200 points
    tags: [HP-47, HP-54, HP-73]
    phase: arrival
    given: |
      Ann is on Chamber of Secrets.
      Defeat the Basilisk is in Ann's agenda.
      Mountain Troll, Basilisk and Fluffy are in the combat deck.
      Sword of Gryffindor and Phoenix are in Ann's bag.
    steps:
      # Three rounds of three hits leave it on 1 HP.
      - do: Ann attempts Defeat the Basilisk.
        roll: [6, 6, 6, 1, 1, 1, 6, 6, 6, 1, 1, 1, 6, 6, 6, 1, 1, 1, 6, 1, 1, 1]
        choose: [Burrow, Hogsmeade]
      - expect: |
          Ann's points is 200.
          Defeat the Basilisk is in Ann's record.

  - name: The objects used go to annexe 2, even both to one place
    tags: [HP-48]
    phase: arrival
    given: |
      Ann is on Headmaster's Office.
      Break the Ring is in Ann's agenda.
      Gaunt Curse is in the combat deck.
      Sword of Gryffindor, Gaunt Ring and Flute are in Ann's bag.
    steps:
      - refuse: Ann attempts Break the Ring.
        roll: [6, 6, 6, 1, 6, 6, 6]
        choose: [Rosette 1, Burrow]
      - do: Ann attempts Break the Ring.
        roll: [6, 6, 6, 1, 6, 6, 6]
        choose: [Burrow, Burrow]
      - expect: |
          Sword of Gryffindor and Gaunt Ring are on Burrow.
          Flute is in Ann's bag.

  - name: A lost mission sends you to the Leaky Cauldron, without potions or spells
    tags: [HP-50, HP-51, HP-75]
    players: [Ann, Bob]
    phase: arrival
    given: |
      Ann is on Great Hall.
      Ann's HP is 2.
      Knock Out the Troll is in Ann's agenda.
      Mountain Troll is in the combat deck.
      Lantern is in Ann's bag.
      Accio, Lumos, Amortentia and Tea Leaves are in Ann's hand.
    steps:
      - do: Ann attempts Knock Out the Troll.
        choose: [1]
        roll: [3, 1, 1, 1, 4, 4]
      - expect: |
          Ann is on Leaky Cauldron.
          Accio and Lumos are in the spell deck.
          Amortentia is in the potion deck.
          Tea Leaves is in Ann's hand.
          Knock Out the Troll is in Ann's agenda.
          Mountain Troll is in the combat deck.
          Mountain Troll's HP is 5.
          Ann's points is 0.

  - name: After a lost mission you keep your objects, powder and Portkeys, and have 6 HP
    tags: [HP-52, HP-53]
    phase: arrival
    given: |
      Ann is on Great Hall.
      Ann's HP is 1.
      Ann's powder is 2.
      Ann's portkeys is 1.
      Knock Out the Troll is in Ann's agenda.
      Mountain Troll is in the combat deck.
      Lantern is in Ann's bag.
    steps:
      - do: Ann attempts Knock Out the Troll.
        roll: [1, 1, 1, 6]
      - expect: |
          Ann's HP is 6.
          Lantern is in Ann's bag.
          Ann's powder is 2.
          Ann's portkeys is 1.

  - name: Each side attacks once a round, and both abilities apply
    tags: [HP-74, HP-75, HP-76]
    phase: arrival
    given: |
      Ann is on Headmaster's Office.
      Ron Weasley is in Ann's sheet.
      Break the Ring is in Ann's agenda.
      Gaunt Curse is in the combat deck.
      Sword of Gryffindor and Gaunt Ring are in Ann's bag.
    steps:
      # Ron rolls a fourth die. The curse takes one HP after each of his two attacks, and one with its die.
      - do: Ann attempts Break the Ring.
        roll: [4, 4, 4, 3, 4, 4, 4, 4, 3]
        choose: [Burrow, Burrow]
      - expect: |
          Ann's HP is 3.
          Ann's points is 160.

  - name: An ability used before your attack is used once more by the dying enemy
    tags: [HP-77]
    phase: arrival
    given: |
      Ann is on Hogsmeade.
      Repel the Dementors is in Ann's agenda.
      Dementor is in the combat deck.
      Deluminator is in Ann's bag.
      Draught of Living Death is in Ann's hand.
    steps:
      - do: Ann attempts Repel the Dementors.
        choose: [3, Burrow]
      - expect: Ann's HP is 4.

  - name: A dying blow that takes your last HP leaves you the mission and 1 HP
    tags: [HP-77]
    phase: arrival
    given: |
      Ann is on Quidditch Pitch.
      Ann's HP is 2.
      Cross the Maze is in Ann's agenda.
      Blast-Ended Skrewt is in the combat deck.
      Goblet of Fire is in Ann's bag.
      Confringo is in Ann's hand.
    steps:
      - do: Ann attempts Cross the Maze.
        choose: [3, Burrow]
      - expect: |
          Ann's HP is 1.
          Ann's points is 90.
          Ann is on Quidditch Pitch.

  - name: A beginner plays five cards in a mission, and no sixth
    tags: [HP-78]
    phase: arrival
    given: |
      Ann is on Great Hall.
      Knock Out the Troll is in Ann's agenda.
      Mountain Troll is in the combat deck.
      Lantern is in Ann's bag.
      Protego, Protego 2 and Protego 3 are in Ann's hand.
      Strengthening Solution, Strengthening Solution 2 and Strengthening Solution 3 are in Ann's hand.
    steps:
      - do: Ann attempts Knock Out the Troll.
        choose: [2, Strengthening Solution, 2, Strengthening Solution, 2, Protego, 2, Protego, 2, Protego, Burrow]
        roll: [3, 3, 3, 3, 3, 1]
      - expect: The number of cards in Ann's hand is 1.

  - name: An expert plays three cards in a mission, and no fourth
    tags: [HP-78]
    options: { mode: expert }
    phase: arrival
    given: |
      Ann is on Great Hall.
      Knock Out the Troll is in Ann's agenda.
      Mountain Troll is in the combat deck.
      Lantern is in Ann's bag.
      Wiggenweld Potion, Expelliarmus, Protego and Protego 2 are in Ann's hand.
      Strengthening Solution and Strengthening Solution 2 are in Ann's hand.
    steps:
      - do: Ann attempts Knock Out the Troll.
        choose: [2, Strengthening Solution, 2, Strengthening Solution, 2, Protego, Burrow]
        roll: [3, 3, 3, 3, 3, 1]
      - expect: The number of cards in Ann's hand is 1.
