scenarios:
  - name: Potions and fighting spells cannot be played outside a fight
    tags: [HP-55, HP-57]
    given: Wiggenweld Potion, Protego and Stupefy are in Ann's hand.
    steps:
      - refuse: Ann plays Wiggenweld Potion.
      - refuse: Ann plays Protego.
      - refuse: Ann plays Stupefy.

  - name: Some spells are cast before the roll, and not after it
    tags: [HP-56, HP-58]
    given: |
      Ann is on Great Hall.
      Flute is on Rosette 3.
      Lantern is on Rosette 1.
      Accio and Alohomora are in Ann's hand.
      Protego is in the spell deck.
    steps:
      - do: Ann plays Accio.
      - expect: |
          Lantern is in Ann's bag.
          Flute is on Rosette 3.
          The bottom spell of the spell deck is Accio.
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Potion Square 1]
      - refuse: Ann plays Alohomora.

  - name: A start-of-turn spell is not offered in a fight
    tags: [HP-56]
    given: |
      Episkey is in Ann's hand.
      Luna is in the duel deck.
    steps:
      - force: Start a duel.
        roll: [5, 5, 5]
      - expect: Episkey is in Ann's hand.

  - name: An attack card is your whole attack, and no dice are rolled
    tags: [HP-57, HP-61, HP-64]
    given: |
      Stupefy is in Ann's hand.
      Goyle is in the duel deck.
    steps:
      # Stupefy takes 3 of Goyle's 4 HP, so he answers before Ann's dice finish him.
      - force: Start a duel.
        choose: [3]
        roll: [6, 6, 2, 1, 1]
      - expect: |
          Ann's HP is 4.
          Ann has played a spell this turn.

  - name: After a defence card you still roll the dice
    tags: [HP-55, HP-65]
    given: |
      Wiggenweld Potion is in Ann's hand.
      Luna is in the duel deck.
    steps:
      - force: Start a duel.
        choose: [2]
        roll: [5, 5, 1]
      - expect: Ann's HP is 9.

  - name: After a defence card you may play an attack card
    tags: [HP-55, HP-65]
    given: |
      Protego and Exploding Fluid are in Ann's hand.
      Luna is in the duel deck.
    steps:
      - force: Start a duel.
        choose: [2, Protego, 3, Exploding Fluid]
      - expect: |
          Luna has not attacked Ann this turn.
          Ann has not rolled the attack dice this turn.
          Ann's resistance is 4.

  - name: Polyjuice stops the next wound and no other
    given: |
      Polyjuice Potion is in Ann's hand.
      Luna is in the duel deck.
    steps:
      - force: Start a duel.
        choose: [2]
        roll: [1, 1, 1, 6, 6, 1, 1, 1, 6, 1, 5, 5, 1]
      - expect: Ann's HP is 5.

  - name: Each die that reaches the resistance takes one HP
    tags: [HP-61, HP-63]
    players: [Ann, Bob]
    steps:
      - force: Ann attacks Bob.
        roll: [2, 4, 6]
      - expect: Bob's HP is 4.

  - name: Harry shrugs off one HP once a fight
    given: |
      Harry Potter is in Ann's sheet.
      Luna is in the duel deck.
    steps:
      - force: Start a duel.
        roll: [1, 1, 1, 6, 6, 1, 1, 1, 6, 6, 5, 5, 1]
      - expect: Ann's HP is 3.

  - name: Expelliarmus wounds the opponent and takes one of its dice
    given: |
      Expelliarmus is in Ann's hand.
      Goyle is in the duel deck.
    steps:
      - force: Start a duel.
        choose: [3]
        roll: [6, 2, 2, 1]
      - expect: Ann's HP is 5.
