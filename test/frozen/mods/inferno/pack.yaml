pack: of-inferno
format: 1
language: en
extends: inferno@^1

cards:
  - name: My First Card
    kind: spell
    effect: Choose a room within range 1. Deal 2 damage to each enemy unit in that room.
    reverse: Deal 1 damage to each enemy unit within range 2.
  - name: Cornice
    kind: room
    colour: yellow
    capacity: 5
    effect: Invoquez un Cerbero. Gagnez 1 PP.

patches:
  - { card: Selva Oscura, set: { capacity: 9 } }

scenarios:
  - name: My first card does what it says
    players: [Ann, Bob]
    given: |
      Ann, Barbariccia and Landsknecht are in Limbo. Lucifero owns Barbariccia. Ann owns Landsknecht.
      My First Card is in Ann's spell slots.
    steps:
      - do: Ann casts My First Card.
        choose: [Limbo]
      - expect: Barbariccia's damage is 0.
      - do: Ann attacks Barbariccia.
      - force: Landsknecht attacks Barbariccia.
      - expect: Barbariccia's damage is 4.
  - name: The patch works
    steps:
      - expect: Selva Oscura's capacity is 9.
