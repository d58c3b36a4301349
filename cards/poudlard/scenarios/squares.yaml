scenarios:
  - name: Potions, spells and books that you draw are kept
    tags: [HP-26, HP-27]
    given: |
      Ann is on Tower 2.
      Polyjuice Potion is in the potion deck.
      Protego is in the spell deck.
      Tea Leaves is in the book deck.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 2]
      - do: Ann ends the turn.
      - do: Ann rolls to move.
        roll: [1, 2]
        choose: [Rosette 2, no]
      - do: Ann ends the turn.
      - force: Move Ann to Tower 4.
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 4]
      - do: Ann ends the turn.
      - expect: Polyjuice Potion, Protego and Tea Leaves are in Ann's hand.

  - name: An event applies at once and goes under its deck
    tags: [HP-26, HP-28]
    given: |
      Ann is on Rosette 3.
      Chocolate Frog and Owl Post are in the event deck.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Tower 3, no]
      - expect: |
          Ann is on an Event Square.
          Ann's HP is 9.
          Ann's hand is empty.
          The bottom event of the event deck is Chocolate Frog.

  - name: An action adds or removes points at once, never below zero
    tags: [HP-26, HP-29]
    given: |
      Ann is on Tower 1.
      Ann's points is 30.
      Late for Class, Right Answer, Out after Dark and Melted Cauldron are in the action deck.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 1]
      - expect: |
          Ann's points is 20.
          The bottom action of the action deck is Late for Class.
      - force: Draw an action.
      - expect: Ann's points is 30.
      - force: Draw 2 actions.
      - expect: Ann's points is 0.

  - name: A Floo Powder card is kept until it is spent
    tags: [HP-30]
    phase: arrival
    given: |
      Ann is on Tower 1.
      Floo Powder is in the action deck.
    steps:
      - force: Draw an action.
      - expect: |
          Floo Powder is in Ann's bag.
          Ann's points is 0.
          Ann's powder is 1.
      - do: Ann takes the Floo Network to Burrow.
      - expect: Floo Powder is in the action deck.

  - name: A Duel square starts a duel with the pupil drawn
    tags: [HP-31, HP-60]
    given: |
      Ann is on Tower 5.
      Luna and Goyle are in the duel deck.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1, 5, 5, 1]
        choose: [Rosette 5]
      - expect: The bottom pupil of the duel deck is Luna.

  - name: A book scores in its own classroom only
    tags: [HP-34]
    phase: arrival
    given: |
      Ann is on Potions Classroom.
      Treatise on Antidotes and Tea Leaves are in Ann's hand.
    steps:
      - refuse: Ann hands in Tea Leaves.
      - refuse: Ann risks Treatise on Antidotes in the trial.
      - do: Ann hands in Treatise on Antidotes.
      - expect: |
          Ann's points is 15.
          Treatise on Antidotes is in the book deck.

  - name: With the trial included, a book may be risked for more points
    tags: [HP-35]
    options: { trial: included }
    phase: arrival
    given: |
      Ann is on Potions Classroom.
      Treatise on Antidotes and My First Cauldron are in Ann's hand.
    steps:
      - do: Ann risks Treatise on Antidotes in the trial.
        roll: [3]
      - do: Ann risks My First Cauldron in the trial.
        roll: [2]
      - expect: |
          Ann's points is 30.
          Ann's hand is empty.

  - name: An HP square gives what it shows
    tags: [HP-36]
    given: |
      Ann is on Tower 8.
      Ann's HP is 4.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 8]
      - expect: Ann's HP is 6.

  - name: On the pitch you challenge any player, once a turn, and the winner scores 40
    tags: [HP-40, HP-41]
    players: [Ann, Bob, Cleo]
    phase: arrival
    given: |
      Ann and Cleo are on Library.
      Ann's points is 50.
    steps:
      - refuse: Ann challenges Cleo to Quidditch.
      - force: Move Ann to Quidditch Pitch.
      - refuse: Ann challenges Ann to Quidditch.
      - do: Ann challenges Cleo to Quidditch.
        roll: [6, 1, 3, 3, 6, 1, 4, 4, 5]
      - expect: |
          Ann's points is 90.
          Cleo's points is 0.
          Cleo is on Quidditch Pitch.
      - refuse: Ann challenges Bob to Quidditch.

  - name: The challenged player can win the match
    tags: [HP-41]
    players: [Ann, Bob]
    phase: arrival
    given: Ann is on Quidditch Pitch.
    steps:
      - do: Ann challenges Bob to Quidditch.
        roll: [1, 6, 1, 6, 6]
      - expect: |
          Bob's points is 40.
          Ann's points is 0.
