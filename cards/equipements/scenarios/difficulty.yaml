language: en
scenarios:
  - name: The first two waves of Nightmare
    tags: [EQ-64, EQ-65, EQ-66]
    options: { difficulty: nightmare }
    setup: true
    steps:
      - expect: |
          The number of basic enemies is 4.
          The number of intermediate enemies is 2.
          The number of powerful enemies is 0.
          The number of boss enemies is 0.
      - force: Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The number of basic enemies is 4.
          The number of intermediate enemies is 3.
          The number of powerful enemies is 1.
          The number of boss enemies is 0.

  - name: The last two waves of Nightmare
    tags: [EQ-67, EQ-68]
    options: { difficulty: nightmare }
    setup: true
    given: The battle number is 2.
    steps:
      - force: Remove The Profaned from the game. Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The number of basic enemies is 2.
          The number of intermediate enemies is 2.
          The number of powerful enemies is 4.
          The number of boss enemies is 0.
      - force: Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The number of basic enemies is 2.
          The number of intermediate enemies is 2.
          The number of powerful enemies is 2.
          The number of boss enemies is 1.

  - name: The first two waves of Impossible
    tags: [EQ-64, EQ-69, EQ-70]
    options: { difficulty: impossible }
    setup: true
    steps:
      - expect: |
          The number of basic enemies is 6.
          The number of intermediate enemies is 1.
          The number of powerful enemies is 0.
          The number of boss enemies is 0.
      - force: Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The number of basic enemies is 4.
          The number of intermediate enemies is 0.
          The number of powerful enemies is 2.
          The number of boss enemies is 0.

  - name: The last two waves of Impossible
    tags: [EQ-71, EQ-72]
    options: { difficulty: impossible }
    setup: true
    given: The battle number is 2.
    steps:
      - force: Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The number of basic enemies is 3.
          The number of intermediate enemies is 2.
          The number of powerful enemies is 1.
          The number of boss enemies is 0.
      - force: Defeat each enemy.
        choose: [no, no, Ann, [Ann, Bob]]
      - expect: |
          The number of basic enemies is 0.
          The number of intermediate enemies is 0.
          The number of powerful enemies is 0.
          The number of boss enemies is 2.
