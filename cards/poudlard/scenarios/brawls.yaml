scenarios:
  - name: Beginners roll one die each until one has lost twice, and ties cost nothing
    tags: [HP-82, HP-83, HP-84]
    players: [Ann, Bob]
    given: |
      Ann and Bob are on Library.
      Ann's powder is 1.
      Bob's powder is 1.
    steps:
      - force: Brawl with Bob.
        roll: [2, 5, 3, 3, 6, 1, 4, 3]
      - expect: |
          Ann's HP is 5.
          Bob's HP is 4.
          Ann's powder is 2.
          Bob's powder is 0.

  - name: A beginner on one HP still takes two lost rolls, and does not die
    tags: [HP-66, HP-84]
    players: [Ann, Bob]
    given: |
      Ann and Bob are on Library.
      Ann's HP is 1.
      Bob's HP is 1.
      Ann's portkeys is 1.
    steps:
      - force: Brawl with Bob.
        roll: [6, 1, 1, 6, 1, 6]
      - expect: |
          Each player's HP is 1.
          Bob's portkeys is 1.
          Ann's portkeys is 0.

  - name: A beginner takes one object of their choice, and nothing else
    tags: [HP-85, HP-59]
    players: [Ann, Bob]
    given: |
      Ann and Bob are on Library.
      Stupefy and Protego are in Ann's hand.
      Flute and Lantern are in Bob's bag.
      Bob's powder is 1.
    steps:
      - force: Brawl with Bob.
        roll: [6, 1, 6, 1]
        choose: [1, Lantern]
      - expect: |
          Lantern is in Ann's bag.
          Flute is in Bob's bag.
          Bob's powder is 1.
          The number of cards in Ann's hand is 2.

  - name: A beginner takes one card blind
    tags: [HP-85]
    players: [Ann, Bob]
    given: |
      Ann and Bob are on Library.
      Accio, Lumos and Tea Leaves are in Bob's hand.
    steps:
      - force: Brawl with Bob.
        roll: [6, 1, 6, 1]
      - expect: The number of cards in Ann's hand is 1.

  - name: Experts alternate from the mover, and the one brought to one HP loses two objects
    tags: [HP-86, HP-88, HP-89]
    players: [Ann, Bob]
    options: { mode: expert }
    given: |
      Ann and Bob are on Library.
      Bob's HP is 3.
      Flute, Lantern and Mandrake are in Bob's bag.
    steps:
      - force: Brawl with Bob.
        roll: [4, 1, 1, 6, 6, 6, 4, 1, 1]
        choose: [[Flute, Mandrake]]
      - expect: |
          Ann's HP is 3.
          Bob's HP is 1.
          Flute and Mandrake are in Ann's bag.
          Lantern is in Bob's bag.

  - name: An expert who beats the mover takes two cards blind
    tags: [HP-86, HP-89, HP-66]
    players: [Ann, Bob]
    options: { mode: expert }
    given: |
      Ann and Bob are on Library.
      Ann's HP is 3.
      Accio, Lumos and Tea Leaves are in Ann's hand.
    steps:
      - force: Brawl with Bob.
        roll: [1, 1, 1, 6, 6, 6]
      - expect: |
          Ann's HP is 1.
          The number of cards in Bob's hand is 2.

  - name: Each expert may play one card in the whole fight
    tags: [HP-59, HP-87]
    players: [Ann, Bob]
    options: { mode: expert }
    given: |
      Ann and Bob are on Library.
      Stupefy and Stupefy 2 are in Ann's hand.
      Exploding Fluid is in Bob's hand.
    steps:
      - force: Brawl with Bob.
        choose: [3, 3]
        roll: [4, 4, 1]
      - expect: |
          Ann's HP is 3.
          Bob's HP is 1.
          The number of spells in Ann's hand is 1.

  - name: After a fight, the two ignore each other for two more rounds
    tags: [HP-90]
    players: [Ann, Bob, Cleo]
    given: Ann, Bob and Cleo are on Library.
    steps:
      - force: Brawl with Bob.
        roll: [6, 1, 6, 1]
      - force: Bob brawls with Ann.
      - force: End the round.
      - force: Brawl with Bob.
      - force: End the round.
      - force: Brawl with Bob. Bob brawls with Ann.
      - expect: |
          Ann's HP is 6.
          Bob's HP is 4.
      - force: Brawl with Cleo.
        roll: [6, 1, 6, 1]
      - force: End the round.
      - force: Bob brawls with Ann.
        roll: [6, 1, 6, 1]
      - expect: Ann's HP is 4.

  - name: Team-mates pass each other
    tags: [HP-91]
    players: [Ann, Bob]
    options: { team count: 1 }
    given: |
      Ann is on Great Hall.
      Bob is on Potion Square 1.
    steps:
      - do: Ann rolls to move.
        roll: [1, 1]
        choose: [Potion Square 1]
      - expect: |
          Ann is on Rosette 2.
          Each player's HP is 6.
