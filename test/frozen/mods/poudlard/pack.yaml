pack: of-poudlard
format: 1
language: en
extends: poudlard

cards:
  - name: My First Card
    kind: spell
    timing: start-of-turn
    effect: Take an object within 4 squares.
  - name: Longue-vue
    kind: spell
    timing: start-of-turn
    effect: Déplacez-vous vers un lieu nommé à 3 cases ou moins.

patches:
  - { card: Accio, set: { effect: Take an object within 9 squares. } }

scenarios:
  - name: My first card does what it says
    players: [Ann]
    given: |
      Ann is in the Great Hall.
      The Flute is in Rosette 3.
      The Lantern is in Rosette 1.
      My First Card and Alohomora are in Ann's hand.
      Protego is in the spell deck.
    steps:
      - do: Ann plays My First Card.
      - expect: |
          The Lantern is in Ann's bag.
          The Flute is in Rosette 3.
          The bottom spell of the spell deck is My First Card.
      - do: Ann rolls to move.
        choose: [Potion Square 1]
        roll: [1, 1]
      - refuse: Ann plays Alohomora.
  - name: The patch works
    players: [Ann]
    given: Ann is in the Great Hall. The Flute is in Rosette 3. Accio is in Ann's hand.
    steps:
      - do: Ann plays Accio.
      - expect: The Flute is in Ann's bag.
