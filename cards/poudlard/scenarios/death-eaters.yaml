scenarios:
  - name: Beating a Death Eater scores 20 points and removes its token, and the move goes on
    tags: [HP-24, HP-95, HP-96]
    players: [Ann, Bob]
    options: { mode: expert }
    given: |
      Ann is on Rosette 2.
      Lucius Malfoy is in the reserve.
      Create a Death Eater token on Tower 2.
      Create a Death Eater token on Tower 9.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1, 4, 4, 4, 6, 1, 4, 1, 1]
        choose: [Tower 2, no]
      - expect: |
          Ann's points is 20.
          Ann's HP is 5.
          Ann is on Spell Square 1.
          The number of Death Eater tokens is 1.
          Tower 9 holds a Death Eater token.
          Lucius Malfoy is in the reserve.

  - name: The player on your right plays an unmarked sheet, with its cards
    tags: [HP-60, HP-93, HP-94]
    players: [Ann, Bob, Cleo]
    options: { mode: expert }
    given: |
      Bellatrix Lestrange and Lucius Malfoy are in the reserve.
      Stupefy and Accio are in the spell deck.
      Wiggenweld Potion is in the potion deck.
      Create a Death Eater token on Tower 2.
    steps:
      # Lucius, on 1 HP, drinks the potion and casts Stupefy.
      - force: Confront a Death Eater token.
        choose: [2, 3]
        roll: [4, 4, 4, 4, 4, 4, 1, 1, 4, 1, 1]
      - expect: |
          Cleo has fielded a Death Eater this turn.
          Cleo has taken control of a Death Eater this turn.
          Ann's HP is 3.
          Ann's points is 20.
          The top spell of the spell deck is Accio.

  - name: A Death Eater who wins sends you to the Leaky Cauldron, and stays where it is
    tags: [HP-92, HP-97, HP-98]
    players: [Ann, Bob]
    options: { mode: expert }
    given: |
      Ann is on Rosette 2.
      Ann's HP is 2.
      Ann's powder is 1.
      Ann's portkeys is 1.
      Flute is in Ann's bag.
      Accio, Amortentia and Tea Leaves are in Ann's hand.
      Lucius Malfoy is in the reserve.
      Create a Death Eater token on Tower 2.
    steps:
      - do: Ann rolls to move.
        roll: [6, 6, 1, 1, 1, 4, 4]
        choose: [Tower 2, 1]
      - expect: |
          Ann is on Leaky Cauldron.
          Ann's HP is 6.
          Accio is in the spell deck.
          Amortentia is in the potion deck.
          Tea Leaves is in Ann's hand.
          Flute is in Ann's bag.
          Ann's powder is 1.
          Ann's portkeys is 1.
          Ann's points is 0.
          The active player is Bob.
      - force: End the round.
      - expect: Tower 2 holds a Death Eater token.
