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

  - name: All your HP are those of your sheet
    cards:
      - { name: Sample, kind: character, HP: 8, attack dice: 3, resistance: 4 }
    given: Sample is in Ann's sheet. Ann's HP is 2.
    steps:
      - force: Regagnez tous vos PV.
      - expect: Ann's HP is 8.

  - name: Regaining all your HP takes none away
    players: [Ann, Bob]
    given: Ann's HP is 2. Bob's HP is 9.
    steps:
      - force: Each player regains all their HP.
      - expect: Ann's HP is 6. Bob's HP is 9.

  - name: Half of one's HP is lost, and so can be protected
    players: [Ann, Bob]
    given: Ann's HP is 6. Bob's HP is 7.
    steps:
      - force: Until the end of the game, Ann cannot lose HP.
      - force: Chaque joueur perd la moitié de ses PV, arrondie à l'inférieur.
      - force: Each player loses half their HP, rounded up.
      - expect: Ann's HP is 6. Bob's HP is 2.

  - name: An object is dropped on the square where its bearer is
    given: Ann is on Action Square 1. Lantern is in Ann's bag.
    steps:
      - force: Each player has to drop one of their objects on the square they're on.
      - expect: Lantern is on Action Square 1.

  - name: An offensive card that says to roll more dice rolls them
    players: [Ann, Bob]
    cards:
      - { name: Sample, kind: spell, timing: offensive, effect: "Lancez 2 dés d'attaque supplémentaires lors de cette attaque." }
    given: Sample is in Ann's hand.
    steps:
      - { force: Ann attacks Bob., choose: [Play an offensive magic card to end this assault], roll: [6, 6, 6, 6, 6] }
      - expect: Bob's HP is 1.

  - name: A defensive one adds them to the roll that follows
    players: [Ann, Bob]
    cards:
      - { name: Sample, kind: spell, timing: defensive, effect: Roll 2 extra attack dice for this attack. }
    given: Sample is in Ann's hand.
    steps:
      - { force: Ann attacks Bob., choose: [Play a defensive magic card], roll: [6, 6, 6, 6, 6] }
      - expect: Bob's HP is 1.

  - name: That much, after for each, is the sum
    players: [Ann, Bob]
    cards:
      - { name: Sample, kind: potion, timing: offensive, effect: "Roll 3 dice. Deal 1 damage to your opponent for each result of 4+. You gain that much HP." }
    given: Sample is in Ann's hand.
    steps:
      - { force: Ann attacks Bob., choose: [Play an offensive magic card to end this assault], roll: [6, 1, 5] }
      - expect: Bob's HP is 4. Ann's HP is 8.

  - name: She is the pupil, and not the die
    cards:
      - { name: Sample, kind: pupil, HP: 3, riposte: "Roll 1d6. 1-3: she heals 1. 4-6: you lose 2 HP." }
    given: Sample is in the duel deck.
    steps:
      - { force: Resolve Sample's riposte., roll: [2] }
      - expect: Sample's HP is 4.

  - name: 1 card or more in hand counts the cards
    players: [Ann, Bob]
    cards:
      - { name: Sample, kind: spell, timing: defensive, effect: Gain 1 HP. }
    given: Sample is in Bob's hand.
    steps:
      - force: Each player who has 1 card or more in hand gains 5 points.
      - expect: Ann has 0 points. Bob has 5 points.
