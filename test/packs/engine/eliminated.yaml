# What becomes of the effects and the cards of a player who has lost.
cards:
  - { name: Truce, kind: spell, effect: Creatures cannot attack until the start of your next turn. }
  - { name: Doom, kind: spell, effect: Take 15 damage. }

scenarios:
  - name: An effect ends when its eliminated player's turn would have begun, and no sooner
    players: [Ann, Bob, Cleo]
    given: Truce and Doom are in Ann's hand. Wolf is in Bob's field. Crow is in Cleo's field.
    steps:
      - do: Ann plays Truce.
      - do: Ann plays Doom.
      - refuse: Wolf attacks Cleo.
      - do: Bob ends the turn.
      - refuse: Crow attacks Bob.
      - do: Cleo ends the turn.
      - do: Wolf attacks Cleo.

  - name: An effect ends in the same round if its player is eliminated before their turn
    players: [Ann, Bob, Cleo]
    given: Crow is in Cleo's field.
    steps:
      - force: Creatures cannot attack until the end of Bob's next turn.
      - force: Bob takes 15 damage.
      - do: Ann ends the turn.
      - do: Crow attacks Ann.

  - name: A rule says what becomes of an eliminated player's cards
    players: [Ann, Bob, Cleo]
    cards:
      - name: Reaper
        kind: creature
        health: 1
        rules: Whenever a player loses the game, remove each creature that player controls from the game.
    given: Doom is in Ann's hand. Wolf is in Ann's field. Reaper is in Bob's field.
    steps:
      - do: Ann plays Doom.
      - expect: The number of creatures is 1.
