language: en
scenarios:
  - name: An equipment needs a Trigger effect
    tags: [EQ-10]
    invalid:
      card: { nom: Babiole, sorte: équipement, armer: Votre tour commence. }
      code: missing-key

  - name: An equipment is triggered in its owner's turn, and never has to be
    tags: [EQ-11]
    given: |
      Standard is on Ann's equipment board. War Horn is on Bob's equipment board.
      Ogre is on F6.
    steps:
      - refuse: Bob triggers War Horn.
      - do: Ann ends the turn.
      - refuse: Ann triggers Standard.
      - do: Bob triggers War Horn.
      # Nobody is asked anything during the ogre's turn.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - expect: Standard is upright.

  - name: An equipment with a moment is offered then, and at no other time
    tags: [EQ-12]
    given: |
      Ann is on A1. Ogre is on B1.
      Spiked Cuirass is on Ann's equipment board.
    steps:
      - refuse: Ann triggers Spiked Cuirass.
      - force: Ogre attacks Ann.
        choose: [no]
      - expect: Ogre's health is 12. Spiked Cuirass is upright.
      - force: Ogre attacks Ann.
        choose: [yes]
      - expect: Ogre's health is 9. Spiked Cuirass is tilted.

  - name: Triggering resolves the effect and tilts the card, which cannot be triggered again
    tags: [EQ-13, EQ-14, EQ-15]
    given: |
      Ann is on A1. Ghoul is on C1.
      Longbow is on Ann's equipment board.
    steps:
      - do: Ann triggers Longbow.
      - expect: Ghoul's health is 3. Longbow is tilted.
      - refuse: Ann triggers Longbow.

  - name: A trigger is no played card, so an Opener can follow it
    tags: [EQ-16, EQ-17]
    given: |
      War Horn is on Ann's equipment board.
      Focus and Focus 2 are in Ann's hand.
    steps:
      - do: Ann triggers War Horn.
      - expect: Ann has played no card this turn.
      - do: Ann plays Focus.
      - refuse: Ann plays Focus 2.

  - name: A hero's own trigger does not end their sequence
    tags: [EQ-18]
    given: |
      Powder Boots and War Horn are on Ann's equipment board. Powder Boots is tilted.
      Strike and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
      - do: Ann triggers War Horn.
      - do: Ann plays Parry.
      - expect: Powder Boots is upright.

  - name: Squares moved by a trigger count as moves, and not as a Movement card
    tags: [EQ-19, EQ-20]
    given: |
      Ann is on A1.
      Powder Boots is on Ann's equipment board.
      Dash and Strike and Parry are in Powder Boots's load.
    steps:
      - do: Ann triggers Powder Boots.
        choose: [B1, C1, C2]
      - expect: |
          Ann has moved 3 squares this turn. Ann has not moved 4 squares this turn.
          Ann has played no Movement card this turn.

  - name: Damage dealt by a trigger counts as dealt, and not as an Attack card
    tags: [EQ-21]
    given: |
      Ann is on A1. Ogre is on B1.
      Boomerang is on Ann's equipment board.
    steps:
      - expect: Ann has not dealt damage this turn.
      - do: Ann triggers Boomerang.
      - expect: |
          Ann has dealt 1 damage this turn.
          Ann has played no Attack card this turn.

  - name: Loaded cards go to their own owners' discard piles
    tags: [EQ-22]
    given: |
      Ann is on A1. Ogre is on F6.
      Sceptre of Absorption is on Ann's equipment board.
      Dash is in Ann's hand. Parry is in Bob's hand.
    steps:
      - force: Ann loads Dash under Sceptre of Absorption. Bob loads Parry under Sceptre of Absorption.
      - do: Ann triggers Sceptre of Absorption.
      - expect: |
          Ogre's health is 8.
          Dash is in Ann's discard pile. Parry is in Bob's discard pile.

  - name: Loaded cards stay until a lasting effect has ended
    tags: [EQ-22]
    given: |
      Ann is on A1.
      Whetstone is on Ann's equipment board.
      Dash is in Ann's hand.
    steps:
      - force: Ann loads Dash under Whetstone.
      - do: Ann triggers Whetstone.
      - expect: Dash is under Whetstone.
      - do: Ann ends the turn.
      - expect: Dash is in Ann's discard pile.

  - name: The vial is armed while unresolved, and waits for the end of its enemy's turn
    tags: [EQ-23, EQ-24, EQ-28]
    given: |
      Ann is on A1. Ogre is on C1. Ogre's speed is 0.
      Caustic Vial is on Ann's equipment board.
      Parry is in Ann's hand.
    steps:
      - do: Ann triggers Caustic Vial.
      - do: Ann plays Parry.
      - expect: Caustic Vial is upright. Caustic Vial's trigger is pending.
      - refuse: Ann triggers Caustic Vial.
      - do: Ann ends the turn.
      - expect: Caustic Vial's trigger is pending.
      - do: Bob ends the turn.
        choose: [[Ann, Bob]]
      - do: Ann triggers Caustic Vial.

  - name: An effect that waits for an enemy who has gone counts as resolved
    tags: [EQ-23, EQ-09]
    given: |
      Ann is on A1. Giant Rat is on B1. Ogre is on D1.
      Caustic Vial is on Ann's equipment board.
      Parry and Strike are in Ann's hand.
    steps:
      - do: Ann triggers Caustic Vial.
        choose: [Giant Rat]
      - do: Ann plays Parry.
      - refuse: Ann triggers Caustic Vial.
      - do: Ann plays Strike.
      - do: Ann triggers Caustic Vial.
