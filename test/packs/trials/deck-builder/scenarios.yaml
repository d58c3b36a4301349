scenarios:
  - name: Setup
    setup: true
    steps:
      - expect: The number of cards in Ann's hand is 5. The number of cards in Bob's hand is 5. The number of cards in the row is 4. Ann's score is 3. Bob's score is 3.
  - name: Setup, then a purchase scores
    setup: true
    steps:
      - do: Ann ends the work phase.
      - force: Get 7 coins.
      - do: Ann buys Orchard.
      - expect: Ann's score is 8. Bob's score is 3.
  - name: The row refills
    phase: market phase
    given: Ann has 4 coins. Ann has 1 buy. Joiner is in the row. Grafter is in the cart. Jar is in the supply.
    steps:
      - do: Ann buys Joiner.
      - expect: Grafter is in the row. Joiner is in Ann's discard pile. Ann has 1 coin. Ann owns Joiner.
      - refuse: Ann buys Jar.
  - name: The dance plays one helper twice
    given: Ann has 1 action. Waggle Dance, Hornet and Forager are in Ann's hand.
    steps:
      - do: Ann uses Waggle Dance.
        choose: [yes, Hornet]
      - expect: Ann has 4 coins. Forager is in Ann's hand.
  - name: The hornet cuts a hand to three
    given: Ann has 1 action. Hornet is in Ann's hand. Jar, Cask, Drop, Mite and Orchard are in Bob's hand.
    steps:
      - do: Ann uses Hornet.
        choose: [Mite, Orchard]
      - expect: The number of cards in Bob's hand is 3.
  - name: The veil stops the hornet
    given: Ann has 1 action. Hornet is in Ann's hand. Jar, Cask, Drop, Mite and Veil are in Bob's hand.
    steps:
      - do: Ann uses Hornet.
        choose: [yes]
      - expect: The number of cards in Bob's hand is 5.
  - name: The veil stops the robber
    given: Ann has 1 action. Robber Bee is in Ann's hand. Veil is in Bob's hand. Mite is in the supply.
    steps:
      - do: Ann uses Robber Bee.
        choose: [yes]
      - expect: Mite is in the supply.
  - name: The robber gives a mite
    given: Ann has 1 action. Robber Bee is in Ann's hand. Mite is in the supply. Mite 2 is in the supply.
    steps:
      - do: Ann uses Robber Bee.
      - expect: Bob's score is -1. Ann's score is 0.
  - name: A trashed card does not score
    given: Ann has 1 action. Smoker and Mite are in Ann's hand.
    steps:
      - do: Ann uses Smoker.
        choose: [[Mite]]
      - expect: Mite is in the compost. Ann's score is 0.
  - name: The grafter trades up
    given: Ann has 1 action. Grafter and Jar are in Ann's hand. Cask, Hornet and Forager are in the supply.
    steps:
      - { refuse: Ann uses Grafter., choose: [Cask] }
      - { do: Ann uses Grafter., choose: [Hornet] }
      - expect: Hornet is in Ann's discard pile.
  - name: The grafter needs a card to trash
    given: Ann has 1 action. Grafter is in Ann's hand. Veil is in the supply.
    steps:
      - do: Ann uses Grafter.
      - expect: Veil is in the supply.
  - name: The store stays until the next turn
    given: Ann has 1 action. Winter Store is in Ann's hand. Orchard is in the supply. Joiner is in the cart. Create 12 Drops in Ann's deck.
    steps:
      - do: Ann uses Winter Store.
      - do: Ann ends the work phase.
      - do: Ann ends the market phase.
      - expect: Winter Store is in Ann's play area.
      - do: Bob ends the work phase.
      - do: Bob ends the market phase.
      - expect: Ann has 2 coins.
      - do: Ann ends the work phase.
      - do: Ann ends the market phase.
      - expect: Winter Store is in Ann's discard pile.
  - name: The fair lowers costs
    given: Ann has 1 action. Ann has 2 coins. Honey Fair is in Ann's hand. Jar is in the supply.
    steps:
      - expect: Jar's cost is 3.
      - do: Ann uses Honey Fair.
      - expect: Jar's cost is 2.
  - name: The meadow counts its owner's cards
    given: Wild Meadow is in Bob's deck. Create 15 Drops in Bob's discard pile.
    steps:
      - expect: Bob's score is 2.
  - name: The guard bee draws before the attack
    given: Ann has 1 action. Hornet is in Ann's hand. Guard Bee, Jar and Cask are in Bob's hand. Mite and Orchard are in Bob's deck.
    steps:
      - do: Ann uses Hornet.
        choose: [yes, Mite]
      - expect: The number of cards in Bob's hand is 3.
  - name: A tie goes to the fewest turns
    given: Orchard is in Ann's deck. Orchard 2 is in Bob's deck. Joiner is in the cart.
    steps:
      - do: Ann ends the work phase.
      - do: Ann ends the market phase.
      - expect: Bob has won the game. Ann has not won the game.
  - name: A full tie is shared
    given: Orchard is in Ann's deck. Orchard 2 is in Bob's deck. Joiner is in the cart. Bob's turns taken is 1.
    steps:
      - do: Ann ends the work phase.
      - do: Ann ends the market phase.
      - expect: Bob has won the game. Ann has won the game.
  - name: Used helpers are cleaned up
    given: Ann has 1 action. Forager is in Ann's hand. Orchard is in the supply. Joiner is in the cart. Create 12 Drops in Ann's deck.
    steps:
      - do: Ann uses Forager.
      - do: Ann ends the work phase.
      - do: Ann ends the market phase.
      - expect: Forager is in Ann's discard pile. The number of cards in Ann's hand is 5.
  - name: The meadow counts reactions and fixtures too
    given: Wild Meadow is in Ann's hand. Create 4 Veils in Ann's deck. Create 3 Winter Stores in Ann's deck.
    steps:
      - expect: Ann's score is 1.
  - name: A fair in the row lowers nothing
    given: Honey Fair is in the row. Jar is in the supply.
    steps:
      - expect: Jar's cost is 3.
