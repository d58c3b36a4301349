scenarios:
  - name: A quick game is won alone with one mission and 211 points, not 210
    tags: [HP-01, HP-02, HP-03]
    players: [Ann]
    options: { length: quick }
    given: |
      Knock Out the Troll is in Ann's record.
      Ann's points is 210.
    steps:
      - force: End the round.
      - expect: Ann has not won the game this game.
      - force: Gain 1 point, then end the round.
      - expect: Ann has won the game this game.

  - name: Points without a mission win nothing
    tags: [HP-03]
    given: Ann's points is 400.
    steps:
      - expect: Ann is not qualified.

  - name: A classic game takes two missions and more than 260 points
    tags: [HP-01, HP-04]
    players: [Ann, Bob, Cleo]
    options: { length: classic, mode: expert }
    given: |
      Knock Out the Troll is in Ann's record.
      Ann's points is 400.
      Save Buckbeak and Escape Aragog are in Bob's record.
      Bob's points is 260.
      Erase Riddle and Slay Nagini are in Cleo's record.
      Cleo's points is 261.
    steps:
      - expect: Bob is not qualified.
      - force: End the round.
      - expect: |
          Cleo has won the game this game.
          Ann has not won the game this game.

  - name: A long game takes three missions and more than 320 points
    tags: [HP-01, HP-05]
    players: [Ann, Bob, Cleo]
    options: { length: long }
    given: |
      Knock Out the Troll and Win at Chess are in Ann's record.
      Ann's points is 500.
      Save Buckbeak, Escape Aragog and Defy Umbridge are in Bob's record.
      Bob's points is 320.
      Erase Riddle, Slay Nagini and Expose Crouch are in Cleo's record.
      Cleo's points is 321.
    steps:
      - expect: Bob is not qualified.
      - force: End the round.
      - expect: |
          Cleo has won the game this game.
          Ann has not won the game this game.

  - name: The round is played out, and the best qualified score wins
    players: [Ann, Bob]
    phase: arrival
    given: |
      Knock Out the Troll is in Ann's record.
      Ann's points is 220.
      Save Buckbeak is in Bob's record.
      Bob's points is 230.
    steps:
      - do: Ann ends the turn.
      - expect: The active player is Bob.
      - force: End the turn.
      - expect: |
          Bob has won the game this game.
          Ann has not won the game this game.

  - name: A team pools its missions and points, and wins together
    tags: [HP-02]
    players: [Ann, Bob, Cleo]
    options: { team count: 2 }
    given: |
      Ann's team is 1.
      Bob's team is 2.
      Cleo's team is 1.
      Knock Out the Troll is in Ann's record.
      Ann's points is 100.
      Cleo's points is 111.
      Bob's points is 300.
    steps:
      - force: End the round.
      - expect: |
          Ann has won the game this game.
          Cleo has won the game this game.
          Bob has not won the game this game.

  - name: Winning a duel or a fight with a player scores nothing
    tags: [HP-06]
    players: [Ann, Bob]
    given: |
      Ann and Bob are on Library.
      Luna is in the duel deck.
    steps:
      - force: Start a duel.
        roll: [5, 6, 1]
      - force: Brawl with Bob.
        roll: [6, 1, 6, 1]
      - expect: |
          Bob's HP is 4.
          Ann's points is 0.
