cards:
  - name: Thaw
    kind: spell
    effect: You may shake off the cold, and draw 2 cards.
    effect means: Draw 2 cards.
