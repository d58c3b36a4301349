# Model-written cards for a large game, that are easy to play as no reader expects.
pack: reading-poudlard
format: 1
language: en
extends: poudlard

scenarios:
  - name: « Élève » is the pupil that bears the text
    cards:
      - { name: Sample, kind: pupil, HP: 3, riposte: "Élève +1 PV" }
    given: Sample and Luna are in the duel deck.
    steps:
      - force: Resolve Sample's riposte.
      - expect: Sample's HP is 4.

  - name: « 2 cases de plus » lengthens the move
    cards:
      - { name: Sample, kind: object, rules: "Avances de 2 cases de plus quand tu te déplaces." }
    given: Sample is in Ann's bag. Ann is on Action Square 1.
    steps:
      - force: Advance 5 squares.
        choose: [Rosette 1, no, no, Tower 6, no]
      - expect: Ann is on Potions Classroom.

  - name: You each, among 3 players, is all of them
    players: [Ann, Bob, Cleo]
    steps:
      - force: You each gain 5 points.
      - expect: Ann has 5 points. Bob has 5 points. Cleo has 5 points.
