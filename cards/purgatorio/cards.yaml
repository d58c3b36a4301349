cards:
  # At setup, Inferno lays a new room in place of one of its colour.
  - name: Cornice dei Superbi
    kind: room
    colour: yellow
    effect: Repent. You may lose 1 PP to repent again.
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    note: The stone is lighter for those who look down.
    art: atlas

  - name: Serpente
    kind: demon
    copies: 2
    art: snake
    standard: { movement: 3, attack: 1, health: 3, rules: Tempter 1. }
    infernal:
      code: SE
      precedence: 7
      aggressiveness: 0
      movement: 3
      attack: 1
      health: 3
      bounty: 1
      rules: Tempter 2.

  - name: Dusk in the Valley
    kind: action card
    moon: 1
    small summons: a Serpente
    large summons: 2 Serpente
    effect: Each enemy mage with at least 1 perilium takes 1 damage. Each enemy mage with less than 0 perilium gains 1 PP.
    art: sunset
