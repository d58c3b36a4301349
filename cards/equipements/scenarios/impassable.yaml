language: en
scenarios:
  - name: No hero moves through an impassable entity
    tags: [EQ-35]
    given: |
      Ann is on A1. Stone Golem is on B1. Ghoul is on A2.
      Dash is in Ann's hand.
    steps:
      - refuse: Ann plays Dash.
        choose: [B1, C1, D1]
      - do: Ann plays Dash.
        choose: [A2, B2, C2]
      - expect: Ann is on C2.

  - name: No enemy walks or is pushed through one either
    tags: [EQ-35]
    given: |
      Ann is on A1. Ogre is on C1.
    steps:
      - force: Create a rock on B1 and D1.
      - force: Ann pushes Ogre 1 square.
      - expect: Ogre is on C2.
      - force: Create a rock on B2 and C1. Ogre moves 1 square.
      - expect: Ogre is on C3 or Ogre is on D2.

  - name: Whoever stands on an entity that becomes impassable moves exactly one square
    tags: [EQ-36]
    given: |
      Ann is on C3. Gargoyle is on C3.
      Shot is in Ann's hand.
    steps:
      - refuse: Ann plays Shot.
        choose: [C3]
      - refuse: Ann plays Shot.
        choose: [C5]
      - do: Ann plays Shot.
        choose: [C4]
      - expect: Ann is on C4. Gargoyle is on C3.

  - name: A portcullis that falls drives off a hero and an enemy
    tags: [EQ-36]
    given: |
      Ann is on A1. Bob is on C1. Ogre is on F6. Ogre's speed is 0.
    steps:
      - force: Create a portcullis on C1 and F6.
      - do: Ann ends the turn.
      - expect: Bob is on C1. Ogre is on F6.
      - do: Bob ends the turn.
        choose: [D1, [Ann, Bob]]
      - expect: Bob is on D1. The distance from Ogre to F6 is 1.

  - name: A figure with no square to go to stays
    tags: [EQ-36]
    given: Ann is on A1.
    steps:
      - force: Create a rock on A2 and B1. Create a rock on A1.
      - expect: Ann is on A1.

  - name: A limited range needs a clear path inside its pattern
    tags: [EQ-37, EQ-38, EQ-39]
    cards:
      - { name: Corner Shot, kind: ability, rank: special, range: "@x/xx", effect: Deal 1 damage to an enemy. }
    given: |
      Ann is on C3. Ogre is on D4.
      Corner Shot and Corner Shot 2 are in Ann's hand.
    steps:
      - force: Create a rock on D3.
      - do: Ann plays Corner Shot.
      - expect: Ogre's health is 11.
      # The way round the two rocks is open, but it leaves the pattern.
      - force: Create a rock on C4.
      - do: Ann plays Corner Shot 2.
      - expect: Ogre's health is 11.

  - name: An impassable entity shields from an area, from an equipment and from an enemy
    tags: [EQ-37, EQ-39]
    given: |
      Ann is on A1. Ogre is on C1. Skeleton Archer is on D1. Ghoul is on A3.
      Rocket is in Ann's hand. Blowpipe is on Ann's equipment board.
      Dash is in Ann's deck.
    steps:
      - force: Create a rock on B1.
      - do: Ann plays Rocket.
      - expect: Ogre's health is 12. Ghoul's health is 3.
      - refuse: Ann triggers Blowpipe.
        choose: [Ogre]
      - do: Ann triggers Blowpipe.
        choose: [Ghoul]
      - force: Skeleton Archer attacks a hero.
      - expect: Ann has no wounds.

  - name: An infinite range needs an orthogonal path, of any length
    tags: [EQ-40]
    given: |
      Ann is on A1. Ogre is on C3.
      Stone Throw and Stone Throw 2 are in Ann's hand.
    steps:
      - force: Create a rock on B3 and C2 and D3.
      - do: Ann plays Stone Throw.
      - expect: Ogre's health is 10.
      - force: Create a rock on C4.
      - do: Ann plays Stone Throw 2.
      - expect: Ogre's health is 10.

  - name: An impassable enemy or hero can be targeted
    tags: [EQ-41]
    given: |
      Ann is on A1. Stone Golem is on B1. Ann is impassable.
      Strike is in Ann's hand.
      Dash and Parry and Shot are in Ann's deck.
    steps:
      - do: Ann plays Strike.
      - expect: Stone Golem's health is 10.
      - force: Stone Golem attacks a hero.
      - expect: Ann has 3 wounds.

  - name: A wall stops an effect on each enemy
    cards:
      - {name: Quake, kind: equipment, range: xxx/x@x/xxx, trigger: Deal 1 damage to each enemy., arming: An enemy dies.}
    given: Ann is on A1. Ogre is on F6. Quake is on Ann's equipment board.
    steps:
      - {force: Create a rock on B1 and A2.}
      - {do: Ann triggers Quake.}
      - {expect: Ogre's health is 12.}

  - name: A wall stops the shipped War Horn
    given: Ann is on A1. Bob is on F1. Ogre is on F6. War Horn is on Ann's equipment board. Dash is in Bob's deck.
    steps:
      - {force: Create a rock on B1 and A2.}
      - {do: Ann triggers War Horn.}
      - {expect: Dash is in Bob's deck.}
