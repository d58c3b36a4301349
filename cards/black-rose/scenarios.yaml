scenarios:
  - name: The game opens with each mage in a cell, spells prepared, a quest and an event
    players: [Ann, Bob, Cleo]
    setup: true
    steps:
      - expect: |
          The number of cells that hold a mage is 3. The crown holder is Ann.
          The number of spells in Ann's spell slots is 2. Ann has at least 2 spells in Ann's hand.
          The number of quests in Bob's quest log is 1. The Black Rose has 1 PP.
          The distance from Rose Chamber to Throne Room is 1.

  - name: A physical action walks up to two rooms, and may activate the last
    given: Ann is in West Cell.
    steps:
      - expect: Ann cannot walk to Crypt.
      - do: Ann walks to Chapel.
        choose: [yes]
      - expect: Ann has 1 PP. Ann has 1 physical action. Chapel is used.

  - name: Standard spells go in order, and the quick spell costs no turn
    given: |
      Ann and Bob are in Forge. Mending, Firebolt and Tremor are in Ann's spell slots.
      Firebolt's slot is 1. Tremor's slot is 2.
    steps:
      - refuse: Ann casts Tremor.
      - do: Ann casts Mending.
      - do: Ann casts Firebolt.
      - expect: Bob's damage is 3. The active player is Bob.

  - name: A reversed spell uses its other text
    given: Ann is in Forge. Tremor is in Ann's spell slots. Tremor is reversed.
    steps:
      - do: Ann casts Tremor.
      - expect: Forge's instability is 3.

  - name: A spell can be burned for one step
    given: Ann is in Forge. Tremor is in Ann's spell slots.
    steps:
      - do: Ann burns Tremor.
        choose: [yes, Gallery]
      - expect: Ann is in Gallery. Tremor is not ready.

  - name: Range is counted along straight rows
    players: [Ann, Bob, Cleo]
    given: Ann is in Forge. Bob is in Rose Chamber. Cleo is in Chapel. Firebolt is in Ann's spell slots.
    steps:
      - do: Ann casts Firebolt.
      - expect: Bob's damage is 3. Cleo's damage is 0.

  - name: A defeat pays by majority, the Black Rose included, and the last blow takes a trophy
    players: [Ann, Bob, Cleo]
    given: Cleo is in Forge. Cleo's home is East Cell. Ann deals 5 damage to Cleo. The Black Rose deals 3 damage to Cleo.
    steps:
      - force: Bob deals 9 damage to Cleo.
      - expect: Ann has 4 PP. The Black Rose has 2 PP. Bob has 1 PP. Bob has 1 trophy. Cleo is in East Cell. Cleo's damage is 0.

  - name: A full room is destroyed in the upkeep, and pays by majority
    given: Ann is in Chapel. Ann places 3 instability in Chapel. Bob places 3 instability in Chapel.
    steps:
      - force: End the action phase.
      - expect: Chapel is destroyed. Ann has 2 PP. Bob has 1 PP.
      - refuse: Ann activates Chapel.

  - name: The upkeep cuts quests to two, and gives the physical actions back
    given: |
      Ann is in Forge. Ann has 0 physical actions.
      Audience, Saboteur and First Blood are in Ann's quest log.
    steps:
      - force: End the action phase.
        choose: [Saboteur]
      - expect: Ann has 2 quests. Saboteur is not in Ann's quest log. Ann has 2 physical actions.

  - name: The moon changes at 6 PP and at 18
    steps:
      - force: Ann gains 5 PP.
      - expect: The moon is 1.
      - force: Ann gains 1 PP. The Black Rose gains 17 PP.
      - expect: The moon is 2.
      - force: The Black Rose gains 1 PP.
      - expect: The moon is 3.

  - name: A lasting event leaves after three rounds
    given: Ann is in Forge. Red Moon is in the event board. Red Moon's age is 1.
    steps:
      - force: End the action phase.
      - expect: Red Moon is in the event board.
      - force: End the action phase.
      - expect: Red Moon is not in the event board.

  - name: The game ends in the upkeep at 30 PP, and the Crown is worth 1
    given: The moon is 3. The crown holder is Bob. Ann has 30 PP. Bob has 30 PP.
    steps:
      - force: End the action phase.
      - expect: Bob has won the game this game. Ann has not won the game this game.

  - name: If the Black Rose leads at the end, it wins and everyone loses
    given: The moon is 3. The Black Rose has 30 PP. Ann has 28 PP.
    steps:
      - force: End the action phase.
      - expect: Ann has lost the game this game. Bob has lost the game this game. The Black Rose has won the game this game.

  - name: A flipped marker uses up a room, and a lost action is gone
    given: Ann is in West Cell. Bob is in Chapel.
    steps:
      - force: Flip the marker of Chapel. Ann loses 1 physical action.
      - expect: Chapel is used. Ann has 1 physical action. Ann has 0 PP.

  - name: A unit is within your movement only if you could walk to it
    players: [Ann, Bob, Cleo]
    given: Ann is in West Cell. Bob is in Chapel. Cleo is in Crypt.
    steps:
      - force: Deal 1 damage to each mage within your movement.
      - expect: Bob's damage is 1. Cleo's damage is 0.

  - name: An adjacent room is next to the room, the figure or the mage whose text it is
    players: [Ann, Bob, Cleo]
    cards:
      - { name: Belfry, kind: room, colour: blue, capacity: 4, effect: Each mage in each adjacent room takes 1 damage. }
      - { name: Sidestep, kind: spell, effect: Move to an adjacent room. }
      - { name: Wisp, kind: evocation, health: 1, rules: "Whenever this evocation attacks, each mage in each adjacent room takes 2 damage." }
    given: |
      Exchange Belfry with Well. Put Belfry into the lodge.
      Ann is in Forge. Bob is in Treasury. Cleo and Wisp are in Scriptorium. Ann owns Wisp.
      Sidestep is in Ann's spell slots.
    steps:
      - force: Ann uses Belfry.
      - expect: Bob's damage is 1. Cleo's damage is 0.
      - force: Wisp attacks Cleo.
      - expect: Bob's damage is 3. Cleo's damage is 0.
      - { refuse: Ann casts Sidestep., choose: [Crypt] }
      - { do: Ann casts Sidestep., choose: [Gallery] }
      - expect: Ann is in Gallery.

  - name: A push into an adjacent room starts from the unit that is pushed
    given: Ann is in Forge. Bob is in Well.
    steps:
      - { force: Push Bob into an adjacent room., choose: [Treasury] }
      - expect: Bob is in Treasury.

  - name: A unit that heals, heals itself
    given: Landsknecht is in Forge. Ann owns Landsknecht. Bob deals 2 damage to Landsknecht. Bob deals 3 damage to Ann.
    steps:
      - force: Each evocation heals 1 damage.
      - expect: Landsknecht's damage is 1. Ann's damage is 3.
      - force: Heal 2 damage.
      - expect: Landsknecht's damage is 1. Ann's damage is 1.

  - name: An evocation whose control is taken counts towards the limit of three, and stays after it acts
    given: |
      Landsknecht, Landsknecht 2, Landsknecht 3 and Clay Golem are in Well.
      Ann owns Landsknecht, Landsknecht 2 and Landsknecht 3. Bob owns Clay Golem.
    steps:
      - { force: Take control of Clay Golem., choose: [Landsknecht] }
      - expect: Landsknecht is in the evocation deck. The number of evocations Ann controls is 3.
      - { force: Activate Clay Golem., choose: [no] }
      - expect: Ann controls Clay Golem.
      - { force: Bob activates Clay Golem., choose: [no, no] }
      - expect: Ann controls Clay Golem.

  - name: A rival's evocation that is only activated does not count towards that limit
    given: |
      Landsknecht, Landsknecht 2 and Landsknecht 3 are in Forge. Clay Golem and Bob are in Well.
      Ann owns Landsknecht, Landsknecht 2 and Landsknecht 3. Bob owns Clay Golem.
    steps:
      - { force: Activate Clay Golem., choose: [no, yes] }
      - expect: The share of Ann in Bob is 2. The number of evocations Ann controls is 3. Bob controls Clay Golem.

  - name: A card can tell who has just lost the Crown, and whether its taker already had it
    cards:
      - name: Coup
        kind: spell
        effect: Take the Crown. If you already had the Crown, gain 2 PP. Whoever loses the Crown gains 1 PP.
    given: The crown holder is Bob. Coup is in Ann's hand.
    steps:
      - force: Ann resolves Coup's effect.
      - expect: The crown holder is Ann. Ann has 0 PP. Bob has 1 PP.
      - force: Ann resolves Coup's effect.
      - expect: The crown holder is Ann. Ann has 2 PP. Bob has 1 PP.

  - name: A thief gains only what the other had
    given: Bob has 1 PP.
    steps:
      - force: Steal 2 PP from another mage.
      - expect: Ann has 1 PP. Bob has 0 PP.

  - name: In French, a mage who moves to a room enters it
    cards:
      - { name: Snare, kind: event, moon: 1, rules: "Chaque fois qu'un mage entre dans la Forge, ce mage subit 1 dégât." }
    given: Ann and Bob are in Well. Snare is in the event board.
    steps:
      - force: Move Ann to Forge. Move Bob to Gallery.
      - expect: Ann's damage is 1. Bob's damage is 0.

  - name: Here is the room of the text, or of whoever casts it
    cards:
      - { name: Stamp, kind: spell, effect: Place 1 instability here. Each mage here takes 1 damage. }
      - { name: Belfry, kind: room, colour: blue, capacity: 4, effect: Place 2 instability here. }
    given: Exchange Belfry with Well. Ann is in Forge. Bob is in Gallery. Stamp is in Ann's spell slots.
    steps:
      - force: Ann uses Belfry.
      - do: Ann casts Stamp.
      - expect: Belfry's instability is 2. Forge's instability is 1. Ann's damage is 1. Bob's damage is 0.

  - name: A range may be counted from another unit, and only your own evocation can be sacrificed
    given: Ann and Bob are in Well. Landsknecht and Clay Golem are in the evocation deck.
    steps:
      - force: Summon Landsknecht. Bob summons Clay Golem. Deal 1 damage to each evocation within range 0 of Bob.
      - expect: Landsknecht's damage is 1.
      - force: Sacrifice an evocation.
      - expect: The number of evocations in Well is 1. Clay Golem is in Well.
