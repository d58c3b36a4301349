scenarios:
  - name: A Duel card that shows your own character is replaced
    tags: [HP-67]
    given: |
      Ron Weasley is in Ann's sheet.
      Ron and Luna are in the duel deck.
    steps:
      - force: Start a duel.
        roll: [5, 5, 1]
      - expect: |
          Ann has attacked a pupil this turn.
          The bottom pupil of the duel deck is Luna.
          The top pupil of the duel deck is Ron.

  - name: You attack first, and the pupil answers with its ability and its dice
    tags: [HP-68, HP-69]
    given: Seamus is in the duel deck.
    steps:
      # Seamus, left on 1 of his 4 HP, takes one HP with his ability and one with his die. Beaten, he takes none.
      - force: Start a duel.
        roll: [3, 3, 3, 4, 3, 1, 1]
      - expect: Ann's HP is 4.

  - name: The winner of a duel draws a potion, a spell and a book
    tags: [HP-69, HP-70]
    given: |
      Luna is in the duel deck.
      Polyjuice Potion and Amortentia are in the potion deck.
      Protego is in the spell deck.
      Tea Leaves is in the book deck.
    steps:
      - force: Start a duel.
        roll: [5, 5, 1]
      - expect: |
          Polyjuice Potion, Protego and Tea Leaves are in Ann's hand.
          The number of cards in Ann's hand is 3.

  - name: On one HP the duel goes on; on none you lose three cards, and live
    tags: [HP-66, HP-71, HP-72]
    given: |
      Ann's HP is 2.
      Luna is in the duel deck.
      Accio, Lumos, Portus, Tea Leaves and Dream Notebook are in Ann's hand.
    steps:
      - force: Start a duel.
        roll: [1, 1, 1, 4, 1, 1, 1, 1, 4, 4]
        choose: [[Accio, Portus, Tea Leaves]]
      - expect: |
          Ann's HP is 1.
          Lumos and Dream Notebook are in Ann's hand.
          The number of cards in Ann's hand is 2.
