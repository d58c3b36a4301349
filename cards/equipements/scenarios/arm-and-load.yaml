language: en
scenarios:
  - name: An equipment needs an Arm condition
    tags: [EQ-25]
    invalid:
      card: { nom: Babiole, sorte: équipement, déclencher: Piochez une carte. }
      code: missing-key

  - name: Meeting the condition turns the card upright, and nothing else does
    tags: [EQ-26]
    given: |
      Spiked Cuirass is on Ann's equipment board. Spiked Cuirass is tilted.
      Spiked Cuirass 2 is on Bob's equipment board. Spiked Cuirass 2 is tilted.
      Strike and Parry are in Ann's hand.
    steps:
      - do: Ann plays Strike.
      - expect: Spiked Cuirass is tilted.
      - do: Ann plays Parry.
      - expect: Spiked Cuirass is upright. Spiked Cuirass 2 is tilted.

  - name: An upright card is not armed, and keeps no credit for later
    tags: [EQ-27]
    given: |
      Ann is on A1. Ogre is on B1.
      Piston Gauntlet is on Ann's equipment board.
      Stone Throw and Stone Throw 2 and Lightning and Shot are in Ann's hand.
    steps:
      - do: Ann plays Stone Throw.
      - do: Ann plays Stone Throw 2.
      - force: Ann arms Piston Gauntlet.
      - expect: Piston Gauntlet has not been armed this turn.
      - do: Ann plays Shot.
      - do: Ann triggers Piston Gauntlet.
        choose: [C1, D1]
      - force: Set Ogre's health to 12.
      - do: Ann plays Lightning.
      - expect: Piston Gauntlet is tilted.

  - name: Loading puts a card from the loader's hand under an equipment that has Load
    tags: [EQ-29, EQ-30, EQ-32]
    given: |
      Powder Boots and War Horn are on Bob's equipment board.
      Strike and Parry are in Bob's hand.
      Shot is in Bob's discard pile. Dash is in Ann's hand.
    steps:
      - refuse: Ann ends the turn.
        choose: [yes, Shot]
      - refuse: Ann ends the turn.
        choose: [yes, Dash]
      - refuse: Ann ends the turn.
        choose: [yes, [Strike, Parry]]
      - do: Ann ends the turn.
        choose: [yes, Strike]
      - expect: |
          Strike is under Powder Boots. Parry is in Bob's hand.
          War Horn's load is empty.

  - name: A text may load from somewhere else
    tags: [EQ-31]
    given: |
      Bottomless Satchel is on Bob's equipment board.
      Strike is in Bob's hand.
      Dash and Parry are in Bob's deck.
    steps:
      - do: Ann ends the turn.
        choose: [yes]
      - expect: Dash is under Bottomless Satchel. Parry is in Bob's deck. Strike is in Bob's hand.

  - name: Cards pile up over several chances to load
    tags: [EQ-32]
    given: |
      Frost Orb is on Ann's equipment board.
      Parry and Parry 2 and Dash and Strike are in Ann's hand.
    steps:
      - do: Ann plays Parry.
        choose: [yes, Dash]
      - expect: The number of cards under Frost Orb is 1.
      - do: Ann plays Parry 2.
        choose: [yes]
      - expect: The number of cards under Frost Orb is 2.

  - name: Two heroes, and no more, may each load the sceptre as the heroes' turn starts
    tags: [EQ-33]
    players: [Ann, Bob, Cleo]
    given: |
      Ann is on A1. Bob is on A2. Cleo is on A3. Ogre is on F6. Ogre's speed is 0.
      Sceptre of Absorption is on Ann's equipment board.
      Dash is in Ann's hand. Strike is in Bob's hand. Parry is in Cleo's hand.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
      - refuse: Cleo ends the turn.
        choose: [[Ann, Bob, Cleo], yes, yes, yes, [Ann, Bob, Cleo]]
      - do: Cleo ends the turn.
        choose: [[Bob, Cleo], yes, yes, [Ann, Bob, Cleo]]
      - expect: Strike and Parry are under Sceptre of Absorption. Dash is in Ann's hand.

  - name: A Persistent card is never loaded, from the hand or from the deck
    tags: [EQ-34]
    given: |
      Powder Boots and Bottomless Satchel are on Bob's equipment board.
      Aegis and Strike and Parry are in Bob's hand.
      Rage is in Bob's deck.
    steps:
      - refuse: Ann ends the turn.
        choose: [yes, Aegis]
      - do: Ann ends the turn.
        choose: [yes, Strike]
      - force: Bob loads Rage under Bottomless Satchel.
      - expect: Aegis is in Bob's hand. Rage is in Bob's deck.

  - name: An equipment that was tilted without being triggered is not armed, and turns upright as the turn ends
    tags: [EQ-27]
    cards:
      - { name: Jab, kind: ability, rank: special, types: Attack, effect: Deal 1 damage to an enemy. }
      - { name: Pike, kind: equipment, personal: true, trigger: Gain 1 armour., arming: You play an Attack card. }
    given: Ann is on A1. Rustling is on B1. Pike is on Ann's equipment board. Jab is in Ann's hand. Dash is in Ann's deck.
    steps:
      - force: Rustling attacks Ann.
      - do: Ann plays Jab.
      - expect: Pike has not been armed this game. Pike is tilted.
      - force: Stun Rustling.
      - do: Ann ends the turn.
      - expect: Pike has not been armed this game. Pike is upright.
