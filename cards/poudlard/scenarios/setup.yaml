scenarios:
  - name: There are three boards, with thirty objects face up on them
    tags: [HP-07, HP-08, HP-09]
    players: [Ann, Bob]
    setup: true
    steps:
      - expect: |
          The number of Towers is 18.
          The number of distant squares is 8.
          Leaky Cauldron is alley.
          The number of objects is 30.
          Each player sees each object.
          The number of objects on castle squares is 18.
          The number of objects on alley squares is 3.
          The number of objects on distant squares is 9.
          Each Rosette holds an object.
          Each Stall holds an object.
          Each distant square holds an object.
          There is a path from Hogwarts Entrance to Gringotts.
          Not (there is a path from Hogwarts Entrance to a distant square).

  - name: No path is a dead end, since nobody may turn back
    steps:
      - expect: Each square that is not distant is adjacent to at least 2 squares.

  - name: Beginners start with two powders, a Portkey and no Death Eater in sight
    tags: [HP-10, HP-12, HP-13]
    players: [Ann, Bob]
    setup: true
    steps:
      - expect: |
          The number of Death Eater tokens is 0.
          Each player's powder is 2.
          Each player's portkeys is 1.

  - name: Experts start with one powder and a Portkey, and post six Death Eaters
    tags: [HP-10, HP-12, HP-13]
    players: [Ann]
    options: { mode: expert }
    setup: true
    choose: [Harry Potter, Tower 2, Tower 3, Tower 5, Tower 8, Tower 13, Tower 18]
    steps:
      - expect: |
          The number of Death Eater tokens is 6.
          Tower 13 holds a Death Eater token.
          Tower 1 holds no Death Eater token.
          Ann's powder is 1.
          Ann's portkeys is 1.

  - name: Teams of beginners face Death Eaters too, and team-mates sit apart
    tags: [HP-10, HP-02]
    players: [Ann, Bob, Cleo, Dan]
    options: { team count: 2 }
    setup: true
    steps:
      - expect: |
          The number of Death Eater tokens on Towers is 6.
          Ann is allied with Cleo.
          Bob is allied with Dan.
          Ann is not allied with Bob.

  - name: Every deck is shuffled but the Combat deck
    tags: [HP-11]
    players: [Ann]
    setup: true
    steps:
      - expect: |
          The total serial of the top 5 enemies of the combat deck is 140.
          The total serial of the bottom 5 missions of the mission deck is not 15.
          The bottom 5 potions of the potion deck do not include 5 Wiggenweld Potions.
          The bottom 5 spells of the spell deck do not include 5 Accios.
          The bottom 4 books of the book deck do not include 4 books whose subject is Potions Classroom.
          The bottom 4 events of the event deck do not include 2 Banquets and 2 Owl Posts.
          The bottom 6 actions of the action deck do not include Floo Powder, Floo Powder 2, Floo Powder 3, Floo Powder 4 and Floo Powder 5.
          The bottom 4 pupils of the duel deck do not include Harry, Hermione, Ron and Ginny.

  - name: A character sheet gives its HP, dice, resistance and cards
    tags: [HP-14, HP-15, HP-16]
    players: [Ann, Bob, Cleo]
    setup: true
    choose: [Ann, Harry Potter, Ginny Weasley, Luna Lovegood]
    steps:
      - expect: |
          Harry Potter is in Ann's sheet.
          Ann's HP is 8.
          The number of books in Ann's hand is 1.
          The number of spells in Ann's hand is 2.
          The number of potions in Ann's hand is 1.
          A player's attack dice is 4.
          A player's resistance is 5.
          Each player is on Hogwarts Entrance.
          The number of missions in Bob's agenda is 5.
          The number of missions in the mission deck is 15.

  - name: Eight players get three missions each, and may change one on a tower
    players: [Ann, Bob, Cleo, Dan, Eve, Fred, Gus, Hal]
    setup: true
    phase: arrival
    given: |
      Ann is on Tower 1.
      Put the top 2 cards of Ann's agenda into the mission deck.
    steps:
      - expect: The number of missions in Hal's agenda is 3.
      - do: Ann swaps a mission.
      - expect: The number of missions in Ann's agenda is 1.
      - refuse: Ann swaps a mission.

  - name: The youngest player goes first
    tags: [HP-17]
    players: [Ann, Bob, Cleo]
    setup: true
    choose: [Bob, Harry Potter, Ginny Weasley, Luna Lovegood]
    steps:
      - expect: The active player is Bob.

  - name: A sheet has 3 or 4 attack dice and a resistance of 2 to 5
    tags: [HP-62]
    steps:
      - invalid: { code: out-of-range, card: { name: Odd, kind: character, HP: 8, attack dice: 5, resistance: 3 } }
      - invalid: { code: out-of-range, card: { name: Odd, kind: character, HP: 8, attack dice: 2, resistance: 3 } }
      - invalid: { code: out-of-range, card: { name: Odd, kind: character, HP: 8, attack dice: 3, resistance: 6 } }
      - invalid: { code: out-of-range, card: { name: Odd, kind: character, HP: 8, attack dice: 3, resistance: 1 } }
