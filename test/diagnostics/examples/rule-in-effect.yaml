cards:
  - name: Vigil
    kind: spell
    effect: Whenever a creature dies, draw a card.
