cards:
  - name: Study
    kind: spell
    effect: Draw 2 cards (never on a Sunday).
