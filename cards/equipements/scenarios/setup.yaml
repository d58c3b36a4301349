language: en
scenarios:
  # "At least", so that adding a card does not fail it. The exact counts are in test/games/equipements.test.ts.
  - name: The box adds its cards to the base game's
    tags: [EQ-01, EQ-55]
    setup: true
    steps:
      - expect: |
          The number of equipment in the armoury plus the number of equipment in the profaned pile is at least 55.
          The number of strange explosives in the supply is at least 12.
          The number of Shoots in the supply is 7.
          The number of enemies plus the number of enemies in the bestiary is at least 16 plus 9 plus 1.
          The number of boss actions is at least 3 plus 8.
          The number of battlefields plus the number of battlefields in the atlas is at least 5 plus 5.

  - name: Equipment is kept apart, and the other new cards are mixed in
    tags: [EQ-02]
    options: { difficulty: easy }
    setup: true
    steps:
      - expect: |
          Stone Golem is in the bestiary.
          Ambush is in the reward pile.
          Fine Tuning is in the supply.
          The Stranger is in the roster.
          The number of equipment in the armoury is at least 50.
          The number of equipment in the profaned pile is at least 5.
          There is no equipment in the supply and there is no equipment in the reward pile.

  - name: A note does nothing
    tags: [EQ-03]
    cards:
      - { name: Plain Blade, kind: equipment, trigger: Deal 2 damage to an enemy., arming: An enemy dies. }
      - name: Annotated Blade
        kind: equipment
        trigger: Deal 2 damage to an enemy.
        arming: An enemy dies.
        note: Deal 5 damage to an enemy.
    given: |
      Ann is on A1. Ogre is on B1.
      Plain Blade and Annotated Blade are on Ann's equipment board.
    steps:
      - do: Ann triggers Plain Blade.
      - expect: Ogre's health is 10.
      - do: Ann triggers Annotated Blade.
      - expect: Ogre's health is 8.

  - name: Equipment is picked after every hero's novice cards, and lies beside the deck
    tags: [EQ-04, EQ-05, EQ-07]
    players: [Ann, Bob, Cleo]
    setup: true
    choose:
      - The Fury
      - The Scholar
      - The Sentinel
      - [Lunge, Tumble]
      - [Focus, Counter]
      - [Rush, Bandage]
      - [Longbow, Piston Gauntlet]
      - [Censer]
      - []
      - [Ann, Bob, Cleo]
    steps:
      - expect: |
          Longbow and Piston Gauntlet are on Ann's equipment board.
          The number of equipment on Bob's equipment board is 1.
          Cleo's equipment board is empty.
          The number of cards in Ann's deck plus the number of cards in Ann's hand is 13.
          The number of cards in Cleo's deck plus the number of cards in Cleo's hand is 13.

  - name: A hero picks at most two equipment, colourless or of their colours
    tags: [EQ-05, EQ-06]
    cards:
      - { name: Outfitter, kind: ability, rank: special, effect: Gear up. }
    given: |
      Ann's character is The Fury.
      Outfitter is in Ann's hand.
      Piston Gauntlet and Longbow and Caltrops and Censer and Revolver are in the armoury.
    steps:
      - refuse: Ann plays Outfitter.
        choose: [[Piston Gauntlet, Longbow, Caltrops]]
      - refuse: Ann plays Outfitter.
        choose: [[Censer]]
      - refuse: Ann plays Outfitter.
        choose: [[Revolver]]
      - do: Ann plays Outfitter.
        choose: [[Longbow, Caltrops]]
      - expect: Longbow and Caltrops are on Ann's equipment board.

  - name: Equipment arrives upright
    tags: [EQ-08]
    given: |
      War Horn is in the armoury. War Horn is tilted.
      Dash is in Bob's deck.
    steps:
      - force: Ann equips War Horn.
      - expect: War Horn is upright.
      - do: Ann triggers War Horn.

  - name: Equipment keeps its state from one battle to the next
    tags: [EQ-09]
    setup: true
    given: |
      War Horn and Hand Ballista are on Ann's equipment board. Revolver is on Bob's equipment board.
      War Horn is tilted.
      Revolver's ammunition is 1.
      Prayer is in Hand Ballista's load.
    steps:
      - force: Defeat each enemy.
        choose: [no, no, [Ann, Bob]]
      - expect: |
          The battle number is 2.
          War Horn is tilted. Hand Ballista is upright.
          Revolver's ammunition is 1.
          Prayer is under Hand Ballista.
