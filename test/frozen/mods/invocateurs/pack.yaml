pack: of-invocateurs
format: 1
language: en
extends: invocateurs

cards:
  - name: My First Card
    kind: spell
    effect: Heal 3 damage from yourself.
    reverse: Heal 3 damage from an evocation you control.

scenarios:
  - name: My first card does what it says
    players: [Ann, Bob]
    given: |
      Ann and Bob are in Forge. My First Card, Firebolt and Tremor are in Ann's spell slots.
      Firebolt's slot is 1. Tremor's slot is 2.
    steps:
      - refuse: Ann casts Tremor.
      - do: Ann casts My First Card.
      - do: Ann casts Firebolt.
      - expect: Bob's damage is 3. The active player is Bob.
