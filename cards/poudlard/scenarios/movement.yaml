scenarios:
  - name: Two dice move you by their total, the way you choose
    tags: [HP-18]
    given: Ann is on Action Square 1.
    steps:
      - do: Ann rolls to move.
        roll: [3, 4]
        choose: [Rosette 1, no, no, Tower 6, no]
      - expect: Ann is on Potions Classroom.
      - refuse: Ann rolls to move.

  - name: You cannot turn back within a move, but can on the next turn
    tags: [HP-19]
    given: Ann is on Rosette 1.
    steps:
      - refuse: Ann rolls to move.
        roll: [1, 1]
        choose: [Action Square 1, Rosette 1]
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Action Square 1]
      - expect: Ann is on Hogwarts Entrance.
      - do: Ann ends the turn.
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Action Square 1]
      - expect: Ann is on Rosette 1.

  - name: You cannot stop short on a pictogram, and passing it draws nothing
    tags: [HP-20, HP-26]
    given: |
      Ann is on Rosette 11.
      Tea Leaves is in the book deck.
      Owl Post is in the event deck.
      Protego is in the spell deck.
    steps:
      # The only question about stopping comes at the classroom between the two squares.
      - do: Ann rolls to move.
        roll: [1, 2]
        choose: [Event Square 2, no, Book Square 2]
      - expect: |
          Ann is on Book Square 2.
          Tea Leaves is in Ann's hand.
          The number of cards in Ann's hand is 1.

  - name: You may stop early on a named place, and the rest of the roll is lost
    tags: [HP-21]
    given: Ann is on Rosette 2.
    steps:
      - do: Ann rolls to move.
        roll: [4, 5]
        choose: [Potion Square 1, yes]
      - expect: Ann is on Great Hall.
      - refuse: Ann rolls to move.

  - name: You may stop early for a mission that you can carry out
    tags: [HP-22]
    given: |
      Ann is on Duel Square 2.
      Lull Fluffy to Sleep is in Ann's agenda.
      Flute is in Ann's bag.
    steps:
      - do: Ann rolls to move.
        roll: [4, 5]
        choose: [Trapdoor, yes]
      - expect: Ann is on Trapdoor.

  - name: You cannot stop early for a mission whose object you lack
    tags: [HP-22, HP-20]
    given: |
      Ann is on Duel Square 2.
      Lull Fluffy to Sleep is in Ann's agenda.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Trapdoor]
      - expect: Ann is on Action Square 4.

  - name: You may stop early on a tower
    tags: [HP-23]
    given: Ann is on Action Square 1.
    steps:
      - do: Ann rolls to move.
        roll: [6, 6]
        choose: [Rosette 1, yes]
      - expect: Ann is on Tower 1.

  - name: Meeting a rival forces a fight, and the move goes on even after a loss
    tags: [HP-24, HP-60]
    players: [Ann, Bob]
    given: |
      Ann is on Great Hall.
      Bob is on Rosette 2.
    steps:
      - do: Ann rolls to move.
        roll: [2, 3, 1, 6, 1, 6]
        choose: [Potion Square 1, no]
      - expect: |
          Ann's HP is 4.
          Ann is on Transfiguration Classroom.

  - name: Nobody fights on the start square
    players: [Ann, Bob]
    given: |
      Ann is on Rosette 1.
      Bob is on Hogwarts Entrance.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Action Square 1]
      - expect: Each player's HP is 6.

  - name: Play passes to the right
    tags: [HP-25]
    players: [Ann, Bob, Cleo]
    phase: arrival
    steps:
      - do: Ann ends the turn.
      - expect: The active player is the player on Ann's right.

  - name: Objects are picked up on the way, if you wish
    tags: [HP-32]
    given: |
      Ann is on Action Square 1.
      Flute and Lantern are on Rosette 1.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 1, yes, Flute, no]
      - expect: |
          Ann is on Tower 1.
          Flute is in Ann's bag.
          Lantern is on Rosette 1.

  - name: The third object of a turn stays where it is
    tags: [HP-33]
    given: |
      Ann is on Tower 3.
      Flute and Lantern are on Rosette 3.
      Mandrake is on Rosette 4.
    steps:
      - do: Ann rolls to move.
        roll: [2, 3]
        choose: [Rosette 3, yes, Flute, yes, no, Book Square 1]
      - expect: |
          Ann is on Tower 4.
          The number of objects in Ann's bag is 2.
          Mandrake is on Rosette 4.
      - do: Ann ends the turn.
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 4, yes]
      - expect: Mandrake is in Ann's bag.

  - name: A powder takes you from a tower to annexe 2, but not to the graveyard
    tags: [HP-37, HP-38]
    phase: arrival
    given: |
      Ann is on Great Hall.
      Ann's powder is 1.
    steps:
      - refuse: Ann takes the Floo Network to Hogsmeade.
      - force: Move Ann to Tower 1.
      - refuse: Ann takes the Floo Network to Graveyard.
      - refuse: Ann takes the Floo Network to Library.
      - do: Ann takes the Floo Network to Hogsmeade.
      - expect: |
          Ann is on Hogsmeade.
          Ann's powder is 0.
      - force: Move Ann to Tower 1.
      - refuse: Ann takes the Floo Network to Hogsmeade.

  - name: A Portkey takes you from the pitch to the graveyard, and back
    tags: [HP-38]
    phase: arrival
    given: |
      Ann is on Tower 1.
      Ann's portkeys is 1.
    steps:
      - refuse: Ann takes a Portkey.
      - force: Move Ann to Quidditch Pitch.
      - do: Ann takes a Portkey.
      - expect: |
          Ann is on Graveyard.
          Ann's portkeys is 0.
      - do: Ann ends the turn.
      - expect: Ann is on Quidditch Pitch.
      - force: End the departure.
      - refuse: Ann takes a Portkey.

  - name: In annexe 2 you take the object, fight your mission and go back to your tower
    tags: [HP-39]
    players: [Ann, Bob]
    phase: arrival
    given: |
      Ann is on Tower 7.
      Ann's powder is 1.
      Mirror of Erised is on Grimmauld Place.
      Banish the Boggart is in Ann's agenda.
      Boggart is in the combat deck.
    steps:
      - do: Ann takes the Floo Network to Grimmauld Place.
        choose: [yes]
      - do: Ann attempts Banish the Boggart.
        roll: [6, 6, 6, 1, 1, 6, 1, 1]
        choose: [Burrow]
      - do: Ann ends the turn.
      - expect: |
          Ann's points is 90.
          Ann is on Tower 7.
