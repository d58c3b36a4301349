scenarios:
  - name: The setup follows its options, its dice and its answers
    tags: [setup]
    players: [Ann, Bob, Cleo]
    options: { purse: 3, tide: high }
    seed: gull
    setup: true
    roll: [1]
    choose: [Cleo]
    steps:
      - expect: Ann has 5 coins. Bob has 3 coins. Cleo has 4 coins. The purse is 4. Bob's renown is 1.
      - expect: The number of cards in Ann's hand is 4. Ann does not see the top card of Ann's deck.

  - name: A card from the CSV file is paid for and played
    phase: turn
    given: Ann has 1 coin. Salvage and Barge are in Ann's hand. Sextant is in Ann's locker.
    steps:
      - refuse: Ann plays Barge.
      - do: Ann plays Salvage.
      - expect: Ann has 4 coins. Ann's renown is 2. The number of cards in Ann's deck is 1.

  - name: A face gives its values and its rules, and a limit holds
    options: { gulls: true }
    given: Sloop is in Ann's quay. Sextant and Salvage are in Ann's deck.
    steps:
      - expect: Sloop's speed is 3. Sloop is red. Sloop is salt. Sloop is cheap. Ann's fleet is 1.
      - force: Make Sloop refitted. Draw 2 cards.
      - expect: Sloop's speed is 5. Ann has 1 coin. The size of Sloop's escort is 2.

  - name: Stored texts are waited for and tested
    given: Ann has 3 coins. Sloop is in Ann's quay. Barge is in Ann's deck.
    steps:
      - force: Draw a card.
      - expect: Ann's renown is 2.

  - name: A kind's offer, a second wording, and a card that is always present
    given: Barge is in Ann's quay.
    steps:
      - force: Barge founders.
      - expect: Barge is in Ann's chest. Ann has 1 coin.

  - name: A kind that remembers keeps its values, and a default picks from the hand
    given: Sextant is in Ann's hand. Barge is in Ann's deck. Sextant's wear is 2.
    steps:
      - force: Stow a card.
      - expect: Sextant is in Ann's locker. Sextant's wear is 2.

  - name: A running verb offers its moves
    given: Ann has 1 coin. Sextant, Salvage and Barge are in Ann's deck.
    steps:
      - force: Haggle.
        choose: [1, 2]
      - expect: The number of cards in Ann's hand is 2.

  - name: A table is looked up, a die is rolled, and a slash names two numbers
    options: { tide: high }
    cards:
      - name: Eel
        kind: order
        cost: 0
        effect: |
          Choose the tariff whose tide is the tide. Gain X coins, where X is that tariff's bounty.
          Roll a die. Gain Y coins, where Y is that die's value.
          A boat gets +1/+2 until the end of the turn.
    given: Eel is in Ann's hand. Barge is in Ann's quay.
    steps:
      - { do: Ann plays Eel., roll: [2] }
      - expect: Ann has 5 coins. Barge's cost is 3. Barge's speed is 3.
      - do: Ann ends the turn.
      - expect: Barge's speed is 1. Barge is moored. Bob has 2 coins.
      - invalid: { card: { name: Odd, kind: order, cost: 0, effect: Juggle the moon. }, code: unknown-word }

  - name: The grid gives distances
    given: Ann is in A1.
    steps:
      - expect: The distance from Ann to C2 is 3.

  - name: An order has no speed
    invalid:
      card: { name: Wrong, kind: order, cost: 0, effect: "Gain X coins, where X is this order's speed." }
      code: no-such-property
