scenarios:
  - name: A team holds the objects and the cards between its members, even as beginners
    tags: [HP-44]
    players: [Ann, Bob, Cleo]
    options: { team count: 2 }
    phase: arrival
    given: |
      Cleo's team is 2.
      Ann and Bob are on Chamber of Secrets.
      Defeat the Basilisk is in Bob's agenda.
      Sword of Gryffindor is in Ann's bag.
      Phoenix is in Bob's bag.
      Wiggenweld Potion is in Ann's hand.
      Accio is in Cleo's hand.
    steps:
      - refuse: Ann attempts Defeat the Basilisk.
      - force: Put Accio into Bob's hand.
      - expect: Ann can attempt Defeat the Basilisk.

  - name: Members wait at the place until the last one arrives
    tags: [HP-45, HP-46]
    players: [Ann, Bob]
    options: { team count: 1 }
    phase: arrival
    given: |
      Ann is on Great Hall.
      Bob is on Tower 2.
      Knock Out the Troll is in Ann's agenda.
      Lantern is in Bob's bag.
      Wiggenweld Potion and Expelliarmus are in Ann's hand.
    steps:
      - refuse: Ann attempts Knock Out the Troll.
      - do: Ann waits.
      - refuse: Bob waits.
      - do: Bob rolls to move.
        roll: [1, 1]
        choose: [Rosette 2]
      - do: Bob ends the turn.
      - do: Ann waits.
      - expect: Ann is on Great Hall.
      - do: Bob rolls to move.
        roll: [1, 1]
        choose: [Great Hall, yes]
      - expect: Bob can attempt Knock Out the Troll.

  - name: A member waits in annexe 2, and goes back to the tower when the waiting is over
    tags: [HP-46, HP-39]
    players: [Ann, Bob]
    options: { team count: 1 }
    phase: arrival
    given: |
      Ann is on Tower 1.
      Ann's powder is 1.
      Bob is on Tower 2.
      Repel the Dementors is in Ann's agenda.
      Deluminator is in Bob's bag.
      Exploding Fluid and Expelliarmus are in Ann's hand.
    steps:
      - do: Ann takes the Floo Network to Hogsmeade.
      - do: Ann waits.
      - expect: Ann is on Hogsmeade.
      - force: Move Deluminator to Graveyard. End the turn.
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Rosette 1]
      - expect: Ann is on Action Square 1.

  - name: Against two, the enemy has twice the HP and uses its ability on each
    tags: [HP-45, HP-79, HP-80]
    players: [Ann, Bob]
    options: { team count: 1 }
    phase: arrival
    given: |
      Ann and Bob are on Headmaster's Office.
      Break the Ring is in Ann's agenda.
      Gaunt Curse is in the combat deck.
      Sword of Gryffindor is in Ann's bag.
      Gaunt Ring is in Bob's bag.
      Wiggenweld Potion and Expelliarmus are in Bob's hand.
    steps:
      # Twelve hits in two rounds. Between them, the curse rolls its one die against Bob.
      - do: Ann attempts Break the Ring.
        roll: [4, 4, 4, 4, 4, 4, 6, 4, 4, 4, 4, 4, 4]
        choose: [Bob, Burrow, Burrow]
      - expect: |
          Ann's HP is 4.
          Bob's HP is 3.
          Bob's score is 160.
          Bob's hand is empty.
          Gaunt Ring is on Burrow.

  - name: Each member plays two cards at most
    tags: [HP-81]
    players: [Ann, Bob]
    options: { team count: 1 }
    phase: arrival
    given: |
      Ann and Bob are on Great Hall.
      Knock Out the Troll is in Ann's agenda.
      Mountain Troll is in the combat deck.
      Lantern is in Ann's bag.
      Wiggenweld Potion and Expelliarmus are in Ann's hand.
      Strengthening Solution, Strengthening Solution 2 and Strengthening Solution 3 are in Ann's hand.
      Strengthening Solution 4, Strengthening Solution 5 and Protego are in Bob's hand.
    steps:
      - do: Ann attempts Knock Out the Troll.
        choose: [2, 2, 2, Strengthening Solution, 2, Strengthening Solution, Burrow]
        roll: [3, 3, 3, 3, 3, 1, 3, 3, 3, 3, 3, 1]
      - expect: |
          The number of cards in Ann's hand is 1.
          Protego is in Bob's hand.

  - name: A fallen member sits out, and gets up if the others win
    players: [Ann, Bob]
    options: { team count: 1 }
    phase: arrival
    given: |
      Ann and Bob are on Headmaster's Office.
      Ann's HP is 1.
      Break the Ring is in Ann's agenda.
      Gaunt Curse is in the combat deck.
      Sword of Gryffindor and Gaunt Ring are in Ann's bag.
      Wiggenweld Potion and Expelliarmus are in Bob's hand.
    steps:
      - do: Ann attempts Break the Ring.
        roll: [4, 4, 4, 4, 4, 4, 1, 4, 4, 4, 1, 4, 4, 4]
        choose: [Burrow, Burrow]
      - expect: |
          Ann's HP is 1.
          Bob's HP is 3.
          Ann's score is 160.

  - name: Team-mates cannot face each other at Quidditch for a sure 40 points
    players: [Ann, Bob]
    options: {team count: '1'}
    phase: arrival
    given: Ann is on Quidditch Pitch. Bob is on Library.
    steps:
      - refuse: Ann challenges Bob to Quidditch.
        roll: ['6', '1', '6', '1', '6']

  - name: A member who waits at the place moves no more
    players: [Ann, Bob]
    options: {team count: '1'}
    phase: arrival
    given: |
        Ann is on Great Hall. Bob is on Tower 2.
        Knock Out the Troll is in Ann's agenda. Lantern is in Bob's bag.
        Wiggenweld Potion and Expelliarmus are in Ann's hand.
    steps:
      - {do: Ann waits.}
      - {force: End the turn.}
      - refuse: Ann rolls to move.
        roll: ['1', '1']
        choose: [Potion Square 1]

  - name: A team needs each card that a mission requires
    tags: [HP-44]
    players: [Ann, Bob]
    options: { team count: 1 }
    phase: arrival
    given: |
      Ann and Bob are on Secret Passage.
      Flee the Inferi is in Ann's agenda.
      Slytherin's Locket and Gillyweed are in Bob's bag.
      Polyjuice Potion is in Ann's hand. Alohomora is in the spell deck.
    steps:
      - refuse: Ann attempts Flee the Inferi.
      - force: Put Alohomora into Bob's hand.
      - expect: Ann can attempt Flee the Inferi.
