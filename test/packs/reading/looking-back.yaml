# A roll's result, and how things were before the last instruction.
scenarios:
  - name: That much, after a roll, is what the die shows
    steps:
      - { force: Roll a die. Deal that much damage to Bob., roll: [5] }
      - expect: Bob's damage is 5.

  - name: « Autant », after 2 dice, is their total
    steps:
      - { force: Lancez 2 dés. Infligez autant de dégâts à Bob., roll: [3, 4] }
      - expect: Bob's damage is 7.

  - name: Already asks about before the instruction
    given: Wolf is in Bob's field.
    steps:
      - force: Make Wolf tired. If Wolf is already tired, take 2 damage.
      - expect: Ann's damage is 0.
      - force: Rendez Loup épuisé. Si Loup est déjà épuisé, subissez 2 dégâts.
      - expect: Ann's damage is 2.
