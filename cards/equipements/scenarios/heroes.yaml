language: en
scenarios:
  - name: The Stranger alone starts with Shoot, and has his two pistols and nothing else
    tags: [EQ-48, EQ-49, EQ-50]
    setup: true
    # Only the second hero is asked for equipment.
    choose: [The Stranger, The Ranger, [Tumble, Bandage], [Focus, Counter], [Longbow], [Ann, Bob]]
    steps:
      - expect: |
          The number of Shoots that Ann owns is 7.
          Bob owns no Shoot.
          Revolver and Hidden Pistol are on Ann's equipment board.
          The number of equipment on Ann's equipment board is 2.
          Longbow is on Bob's equipment board.

  - name: Both pistols start loaded, and each counts its own ammunition
    tags: [EQ-52, EQ-53]
    setup: true
    choose: [The Stranger, The Ranger, [Tumble, Bandage], [Focus, Counter], [], [Ann, Bob]]
    steps:
      - expect: Revolver's ammunition is 4. Hidden Pistol's ammunition is 2.
      - force: Remove each terrain from the game. Move Ann to A1. Move each enemy to F6. Move Ogre to B1.
      - do: Ann triggers Revolver.
      - expect: Revolver's ammunition is 3. Hidden Pistol's ammunition is 2.

  - name: The hidden pistol sleeps through the first battle
    tags: [EQ-51]
    given: |
      Ann is on A1. Ogre is on B1.
      Hidden Pistol is on Ann's equipment board.
    steps:
      - force: Ogre attacks Ann.
      - expect: Hidden Pistol is upright.
      - force: Set the battle number to 2. Ogre attacks Ann.
        choose: [yes]
      - expect: Ogre's health is 7. Hidden Pistol's ammunition is 0.

  - name: The Stranger reveals two green rewards and a colourless one, and gains no adept card
    tags: [EQ-54, EQ-51]
    given: |
      Ann's character is The Stranger. Bob's character is The Fury.
      Volley and Ambush and Tactics and Cleave and Frost and Prayer are in the reward pile.
      Whirlwind is in the supply.
      Ghoul is on F6. Giant Rat and Giant Rat 2 are in the bestiary.
    steps:
      - force: Defeat Ghoul.
        choose: [yes, Volley, no, [Ann, Bob]]
      - expect: |
          Ann has offered exactly 3 abilities during the game.
          Ann has offered exactly 2 green abilities during the game.
          Ann has offered a colourless ability during the game.
          The number of abilities that Ann owns is 1.
          Bob owns Whirlwind.

  - name: The Artificer takes three explosives of her choice, and has her bag unasked
    tags: [EQ-55, EQ-56, EQ-57]
    setup: true
    choose:
      - The Artificer
      - Rocket
      - Mine
      - Greek Fire
      - The Ranger
      - [Lunge, Bandage]
      - [Focus, Counter]
      - []
      - []
      - [Ann, Bob]
    steps:
      - expect: |
          Ann owns Rocket and Mine and Greek Fire.
          The number of strange explosives that Ann owns is 3.
          The number of strange explosives in the supply is at least 9.
          Bag of Explosives is on Ann's equipment board.

  - name: The Artificer picks one equipment besides her bag
    tags: [EQ-58]
    cards:
      - { name: Outfitter, kind: ability, rank: special, effect: Gear up. }
    given: |
      Ann's character is The Artificer.
      Outfitter is in Ann's hand.
      Bag of Explosives and Censer and Caltrops are in the armoury.
    steps:
      - refuse: Ann plays Outfitter.
        choose: [[Censer, Caltrops]]
      - do: Ann plays Outfitter.
        choose: [[Censer]]
      - expect: Bag of Explosives and Censer are on Ann's equipment board.

  - name: The Artificer's adept card brings her more explosives
    tags: [EQ-59]
    given: |
      Ann's character is The Artificer. Bob's character is The Fury.
      Makeshift Workshop and Rocket and Mine are in the supply.
      Ghoul is on F6.
    steps:
      - force: Defeat Ghoul.
        choose: [[Ann, Bob]]
      - do: Ann plays Makeshift Workshop.
        choose: [Mine]
      - expect: Ann owns Mine. The number of strange explosives in the supply is 1.
