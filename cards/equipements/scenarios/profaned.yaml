language: en
scenarios:
  - name: As the battle against the Profaned starts, each hero is cursed and one is blessed
    tags: [EQ-60, EQ-63]
    players: [Ann, Bob, Cleo]
    setup: true
    given: |
      The battle number is 3.
      War Horn and Longbow are on Ann's equipment board.
    steps:
      - force: Remove The Carrion King from the game. Defeat each enemy.
        choose: [no, no, no, Bob, [Ann, Bob, Cleo]]
      - expect: |
          The number of cards in the profaned pile is 2.
          Ann controls exactly 1 profaned equipment. Bob controls exactly 1 profaned equipment.
          The number of equipment on Ann's equipment board is 3.
          Cleansing Blessing is in Bob's deck or Cleansing Blessing is in Bob's hand.
          The number of cards in Bob's deck plus the number of cards in Bob's hand is 14.
          The number of cards in Ann's deck plus the number of cards in Ann's hand is 13.

  - name: Another boss curses nobody
    tags: [EQ-60, EQ-63]
    setup: true
    given: The battle number is 3.
    steps:
      - force: Remove The Profaned from the game. Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The Carrion King is in play.
          The number of cards in the profaned pile is at least 5.
          Cleansing Blessing is in the supply.

  - name: Only an effect of the Profaned triggers a profaned equipment
    tags: [EQ-61, EQ-62]
    given: |
      The Profaned is on F6.
      Command is in the action pile.
      Crown of Thorns is on Ann's equipment board.
      Dash is in Ann's hand.
    steps:
      - refuse: Ann triggers Crown of Thorns.
      - force: Ann triggers Crown of Thorns. Bob triggers Crown of Thorns.
      - expect: Crown of Thorns is upright.
      - do: Ann ends the turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Crown of Thorns is tilted. Ann has 1 wound.
